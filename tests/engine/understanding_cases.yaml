# By language and phenomenon: a message (after those before " / ") and its best reading.
# Today is Tuesday 5 January 2027. Model-written.
en:
  tasks:
    what's the quickest way of getting to Valencia?: city destination=Valencia
    any planes going to Oslo: flight destination=Oslo
    will I get rained on in Dublin? do I pack an umbrella: weather city=Dublin
    train tickets for Friday: city transport=train
    wanna hire a car: car
    we need somewhere to sleep in Porto: hotel city=Porto
    Which museums are worth it in Vienna?: sightseeing city=Vienna kind=museum
    anything good at the cinema in Lyon: movie city=Lyon
    I fancy a musical in London: theater city=London show_genre=musical
    is Iron Tide showing in Rome: movie city=Rome movie=Iron Tide
  out_of_scope:
    who won the world cup: not_understood
    remind me to book the flight: not_understood
    how many people live in Paris: not_understood
    my suitcase never arrived: not_understood
    bye bye birdie lyrics: not_understood
    "???": not_understood
    flight to Rome / what's your favourite animal: not_understood
  spelling:
    FLIGHT FROM MADRID TO NEW YORK: flight destination=New York origin=Madrid
    wheather in barcelna tmrw: weather city=Barcelona date=01-06
    flihgt to Pairs from madird: flight destination=Paris origin=Madrid
    hotel in sanfrancisco on wendesday: hotel city=San Francisco check_in=01-06
    flights to LA from NYC: flight destination=Los Angeles origin=New York
    weather in Londres: weather city=London
  roles:
    madrid paris flight: flight destination=Paris origin=Madrid
    train to Seville from Granada: city destination=Seville origin=Granada transport=train
    I'm in Bilbao and need to get to Lyon: city destination=Lyon origin=Bilbao
    I live in Madrid, what's the weather in Rome?: weather city=Rome
    My work ends in Geneva. How do I get from there to Lyon?: city destination=Lyon origin=Geneva
    fly to Berlin leaving after 4pm, arriving by 22:00: flight destination=Berlin time=16:00 arrival_time=22:00
    flight to Rome March 3rd returning March 9th: flight destination=Rome date=03-03
    flight for a business trip to Munich: flight destination=Munich
    weather in Paris, France: weather city=Paris
    hire an SUV at Malaga airport on the 12th, back on the 15th, driver is 42:
      car city=Malaga pickup_date=01-12 dropoff_date=01-15 car_type=suv driver_age=42 office=airport
  dates:
    weather the day after tomorrow: weather date=01-07
    flight next Monday: flight date=01-11
    flight on Thursday next week: flight date=01-14
    flight in three days: flight date=01-08
    flight a week from today: flight date=01-12
    flight on the twenty-first of March: flight date=03-21
    flight Feb 2, 2028: flight date=2028-02-02
    flight on the 3rd: flight date=02-03
    flight on the 9th of next month: flight date=02-09
    flight 25/1: flight date=01-25
    flight 2027-04-01: flight date=04-01
    flight Saturday 16: flight date=01-16
    movies this evening: movie date=01-05
    flight yesterday: flight date=01-04
  ranges:
    hotel March 3-7: hotel check_in=03-03 check_out=03-07
    hotel from the 28th to the 3rd of March: hotel check_in=02-28 check_out=03-03
    hotel from Wednesday, March 31 to 4 April: hotel check_in=03-31 check_out=04-04
    hotel between the 10th and 14th: hotel check_in=01-10 check_out=01-14
    hotel from Friday to Wednesday: hotel check_in=01-08 check_out=01-13
    hotel this weekend: hotel check_in=01-09 check_out=01-10
    hotel tonight for three nights: hotel check_in=01-05 check_out=01-08
    rent a car for a week from Friday: car pickup_date=01-08 dropoff_date=01-15
    forecast for the next 3 days: weather date=01-05 end_date=01-07
    hotel in Rome on Friday / two nights: check_out=01-10
    hotel in Rome on the 20th / Sunday: check_out=01-24
    hotel in Rome on Friday / the next day: check_out=01-09
    hotel in Rome for three nights / the 12th: check_in=01-12 check_out=01-15
    hotel in Rome Friday to Sunday for 2, 1 room / one more night: check_out=01-11
    weather in Rome tomorrow / and the day after?: date=01-07
  times:
    flight at 9.30: flight time=09:30
    flight at a quarter to 4 in the afternoon: flight time=15:45
    flight feb 3 in the morning: flight date=02-03 time=06:00
    flight 3 feb 8 in the evening: flight date=02-03 time=20:00
    flight at noon: flight time=12:00
    flight tomorrow morning: flight date=01-06 time=06:00
    films at half past seven: movie time=19:30
    films after 12:30: movie time=12:30
  counts:
    2 rooms for 4 people, 4 stars: hotel people=4 rooms=2 category=4
    a room for two: hotel people=2 rooms=1
    hotel for me and my wife: hotel people=2
    hotel for my wife, my son and me: hotel people=3
    hotel for me, my husband and our two kids: hotel people=4
    hotel for 2 adults and a child: hotel people=3
    hotel for my daughter's graduation: hotel
    hotel for 80 euros: hotel
    rent a car, I'm twenty five: car driver_age=25
  unknown:
    weather in Palencia: weather ?city=Palencia
    weather in Grenada tomorrow: weather ?city=Grenada date=01-06
    hotel in narnia: hotel ?city=narnia
    train from Paris to Nice: city ?destination=Nice origin=Paris transport=train
    flight to Little Whinging: flight ?destination=Little Whinging
    hotel on February 30: hotel ?check_in=February 30
    flight at 25:00: flight ?time=25:00
    weather / gotham: "?city=gotham"
  answers:
    flight / Rome: destination=Rome
    flight to Rome / 15: date=01-15
    weather in Rome / now: date=01-05
    hotel in Rome Friday to Sunday / 3: people=3
    hotel in Rome / my flight lands on the 9th: check_in=01-09
    hotel in Rome Friday to Sunday for 2 / whatever: rooms=any
    flight to Rome on Friday / I don't mind the class: ticket_class=any
    flight to Rome on Friday / any time: time=any
    how do I get to Rome / by plane: transport=plane
  references:
    flight to Rome on Friday / what's the weather there that day: weather city=Rome date=01-08
    hotel in Rome Friday to Sunday for 2, 1 room / a car in the same city, same dates:
      car city=Rome pickup_date=01-08 dropoff_date=01-10
    is it raining here: weather city=Madrid
    flight to Rome on Friday / is there a museum: sightseeing kind=museum
  corrections:
    flight to Paris, sorry, Rome, on Friday no wait Saturday: flight destination=Rome date=01-09
    flight to Paris on Friday / no, I said Rome: negate destination=Rome
    flight from Paris to Oslo on Friday / not Paris, Rome: negate origin=Rome
    flight to Paris on Friday / change the date to the 20th: date=01-20
    flight to Paris on Friday / that's wrong: 'negate:'
  two_tasks:
    I need a flight to Rome on Friday and a hotel there for 3 nights: flight destination=Rome date=01-08 defer
    I'm flying to Paris and need a hotel: hotel city=Paris
    I don't need a hotel, I need a car: car
    hotel in Rome / actually, show me flights to Oslo: flight destination=Oslo
  social:
    yep: affirm
    yesss that's right: affirm
    nah: negate
    that's not right: negate
    hi there: greet
    great, thanks a lot!: thanks
    no thanks, that's all: negate thanks bye
    what can you do?: help
    flight / sorry, say that again: repeat
    flight / what?: repeat
    flight / go back: back
    flight / let's start over: restart
    weather in Rome today / that's it: bye
es:
  tasks:
    cuál es la forma más fácil de llegar a Valencia: city destination=Valencia
    hay aviones a Oslo?: flight destination=Oslo
    me llevo el paraguas a Dublín?: weather city=Dublin
    tiempo: weather
    quisiera rentar un carro: car
    buscamos dónde dormir en Oporto: hotel city=Porto
    qué museos hay en Viena: sightseeing city=Vienna kind=museum
    alguna peli de miedo en Lyon: movie city=Lyon genre=horror
    me apetece un musical en Londres: theater city=London show_genre=musical
  out_of_scope:
    quién ganó el mundial: not_understood
    recuérdame reservar el vuelo: not_understood
    cuánto tiempo tarda en hervir la pasta: not_understood
    pon la alarma mañana a las 7: not_understood
  spelling:
    q tiempo hara en sevila pasado manana: weather city=Seville date=01-07
    buelo a nueva yrok: flight destination=New York
    abitacion en MALAGA: hotel city=Malaga
  roles:
    vuelo Madrid-Londres: flight destination=London origin=Madrid
    estoy en Granada y quiero ir a Sevilla en tren: city destination=Seville origin=Granada transport=train
    vuelo a Roma que llegue antes de la 1: flight destination=Rome arrival_time=13:00
    qué películas van a poner en Madrid: movie city=Madrid
    una película de suspense: movie
    alquilar una furgoneta el día 12 y devolverla el 15, tengo cuarenta y dos años:
      car pickup_date=01-12 dropoff_date=01-15 car_type=van driver_age=42
  dates:
    vuelo el lunes que viene: flight date=01-11
    vuelo el jueves de la semana que viene: flight date=01-14
    vuelo dentro de quince días: flight date=01-20
    vuelo el primero de marzo: flight date=03-01
    vuelo el 3/4: flight date=04-03
    cine esta noche: movie date=01-05
    vuelo mañana por la mañana: flight date=01-06 time=06:00
  ranges:
    hotel del 3 al 7 de marzo: hotel check_in=03-03 check_out=03-07
    hotel del 28 de enero al 3 de febrero: hotel check_in=01-28 check_out=02-03
    hotel este finde: hotel check_in=01-09 check_out=01-10
    hotel, entrada el 10 y salida el 14: hotel check_in=01-10 check_out=01-14
    alquilar un coche una semana desde el viernes: car pickup_date=01-08 dropoff_date=01-15
    hotel en Roma el viernes / tres noches: check_out=01-11
  times:
    vuelo a las 4 y media de la tarde: flight time=16:30
    cine a las ocho menos cuarto: movie time=19:45
    vuelo a partir de las 16h: flight time=16:00
  counts:
    dos habitaciones para cuatro personas: hotel people=4 rooms=2
    hotel para mi mujer y yo: hotel people=2
    hotel de cinco estrellas, voy solo: hotel people=1 category=5
  unknown:
    tiempo en Palencia: weather ?city=Palencia
    hotel en la habana: hotel ?city=la habana
    hotel el 31 de febrero: hotel ?check_in=31 de febrero
  answers:
    hotel en Roma del 8 al 10 para 2 / una: rooms=1
    hotel en Roma del 8 al 10 para 2 / me da igual: rooms=any
    vuelo a Roma mañana / a cualquier hora: time=any
    vuelo a Roma mañana / en primera: ticket_class=first
    cine en Roma hoy / el cine me da igual: cinema=any
  references:
    vuelo a Roma el viernes / qué tiempo hará allí ese día: weather city=Rome date=01-08
    Acabo en Ginebra. Cómo voy desde allí a Lyon?: city destination=Lyon origin=Geneva
    llueve aquí?: weather city=Madrid
  corrections:
    vuelo a París mañana / París no, Roma: negate destination=Rome
    vuelo a París mañana / salgo de Málaga, no de Madrid: negate origin=Malaga
    vuelo a París, perdón, a Roma: flight destination=Rome
  two_tasks:
    un vuelo a Roma el viernes y luego un hotel para 3 noches: flight destination=Rome date=01-08 defer
    no quiero hotel, quiero alquilar un coche: car
  social:
    si: affirm
    claro que sí: affirm
    qué va: negate
    buenas tardes: greet
    vale gracias adiós: thanks bye
    qué sabes hacer: help
    vuelo / puedes repetir?: repeat
    vuelo / atrás: back
    vuelo / empezar de nuevo: restart
