# Wording of the kinds that strangers use, in the form of understanding_cases.yaml. Model-written.
en:
  comparisons:
    how do I get to Granada? I'd rather go by car than by train: city destination=Granada transport=car
    how to get to Granada, bus is better than train: city destination=Granada transport=bus
  listed_days:
    a hotel in Vienna for Friday and Saturday night: hotel city=Vienna check_in=01-08 check_out=01-10
    hotel in Vienna Friday night and Saturday night: hotel city=Vienna check_in=01-08 check_out=01-10
    hotel in Vienna tonight and tomorrow night: hotel city=Vienna check_in=01-05 check_out=01-07
    hotel in Prague for the nights of the 12th and 13th: hotel city=Prague check_in=01-12 check_out=01-14
    hotel in Munich Monday, Tuesday and Wednesday night: hotel city=Munich check_in=01-11 check_out=01-14
    hotel in Rome for Thursday and Friday night next week: hotel city=Rome check_in=01-14 check_out=01-16
    hotel in Rome, arriving Friday and leaving Saturday night: hotel city=Rome check_in=01-08 check_out=01-09
    rain in Prague Wed, Thu and Fri?: weather city=Prague date=01-06 end_date=01-08
    weather in Rome / Saturday, the same day: date=01-09
  regions:
    flight to Paris, Texas on Friday: flight ?destination=Paris, Texas date=01-08
    flights to London, Ontario: flight ?destination=London, Ontario
    hotel in Cordoba Argentina: hotel ?city=Cordoba, Argentina
    flight from Toronto, Ontario to Paris, France: flight destination=Paris origin=Toronto
    weather / granada in spain: city=Granada
  counted_days:
    hotel in Rome the first weekend of February: hotel city=Rome check_in=02-06 check_out=02-07
    flight to Oslo on the last Friday of January: flight destination=Oslo date=01-29
    flight to Rome a week from tomorrow: flight destination=Rome date=01-13
    flight to Rome next Wednesday: flight destination=Rome date=01-13
    I want a flight to Paris early tomorrow: flight destination=Paris date=01-06 time=06:00
    wats the weather gonna be on thursday in Rome: weather city=Rome date=01-07
    hotel in Rome / first Wednesday of February: check_in=02-03
    Will Wednesday be sunny in Malaga: weather city=Malaga date=01-06
  slips_and_labels:
    weather in Bilbao from wensday to friday: weather city=Bilbao date=01-06 end_date=01-08
    weather 2day in Paris: weather city=Paris date=01-05
    2 tickets for the glass orchid in London: movie city=London movie=The Glass Orchard
    hotel berlin checkin 15/1 checkout 19/1 guests 2 rooms 1: hotel city=Berlin check_in=01-15 check_out=01-19 people=2 rooms=1
    I don't have a car, how do I get to Malaga: city destination=Malaga
    a van in Rome 22 to 24 jan, im 45 / hotel aswell / same days as the car: check_in=01-22 check_out=01-24
  short_openings:
    we'd like a hotel in Florence 3rd to 7th Feb: hotel city=Florence check_in=02-03 check_out=02-07
    wed like a hotel in Rome: hotel city=Rome
    I sat down and thought I need a flight to Rome: flight destination=Rome
    hotel in Rome sat to sun: hotel city=Rome check_in=01-09 check_out=01-10
    flight to Oslo on sun: flight destination=Oslo date=01-10
    will there be sun in Oslo tomorrow: weather city=Oslo date=01-06
    flight to Rome on Friday, not before 10am: flight destination=Rome date=01-08 time=10:00
    flight to Rome Friday no earlier than 9:15: flight destination=Rome date=01-08 time=09:15
    flight to Rome Friday, can't land after 6pm: flight destination=Rome date=01-08 arrival_time=18:00
    flight to Rome on Friday landing no later than noon: flight destination=Rome date=01-08 arrival_time=12:00
    LON to berlin fri business: flight destination=Berlin origin=London date=01-08 ticket_class=business
    4* hotel florence feb 3-7, 6 guests 3 rooms: hotel city=Florence check_in=02-03 check_out=02-07 people=6 rooms=3 category=4
    madrid > edinburgh flight 19.01: flight destination=Edinburgh origin=Madrid date=01-19
    flight to Rome 19-01: flight destination=Rome date=01-19
    hotel in Rome 24-29: hotel city=Rome check_in=01-24 check_out=01-29
    hotel in Rome from 11 to 13: hotel city=Rome check_in=01-11 check_out=01-13
    hotel in Rome for 2-3 people: hotel city=Rome people=3
    hotel in Rome for 3 to 4 nights: hotel city=Rome
    flight to Rome tomorrow from 9 to 11 am: flight destination=Rome date=01-06 time=09:00
    hotel Rome tomorrow 2 nights 4p 2 rooms: hotel city=Rome check_in=01-06 check_out=01-08 people=4 rooms=2
    getting to a city: city
    flights from London to Berlin on Thursday 8 January: flight destination=Berlin origin=London date=01-08
    bus from Lyon to Geneva, sorry I mean from Geneva to Lyon: city destination=Lyon origin=Geneva transport=bus
    hotel in Rome Friday to Sunday for 3 people, a room each: hotel city=Rome check_in=01-08 check_out=01-10 people=3 rooms=3
    hotel in Rome for 2 adults, separate rooms: hotel city=Rome people=2 rooms=2
    theatre in Milan a week on Saturday: theater city=Milan date=01-16
    theatre in Milan Saturday week: theater city=Milan date=01-16
    films in Barcelona next Tuesday: movie city=Barcelona date=01-12
    weather in Palencia and hotel in Rome: weather ?city=Palencia defer
    i need to get from boston to miami by plane on march 2nd: flight destination=Miami origin=Boston date=03-02
    need to be in Vienna Monday, flying out of Dublin: flight destination=Vienna origin=Dublin date=01-11
    to Paris from Rome, flight, 15th Feb: flight destination=Paris origin=Rome date=02-15
    'Flight: Lisbon - Porto, 2027-02-10': flight destination=Porto origin=Lisbon date=02-10
    flights between Madrid and Oslo on Feb. 14th: flight destination=Oslo origin=Madrid date=02-14
    i want to fly to nyc from sf in two weeks: flight destination=New York origin=San Francisco date=01-19
    fly me to Athens a fortnight from now: flight destination=Athens date=01-19
    a flight to Rome in a week's time: flight destination=Rome date=01-12
    flight to Rome in 10 days: flight destination=Rome date=01-15
    flight to Rome on the first of February: flight destination=Rome date=02-01
    flight to Rome on February first, first class: flight destination=Rome date=02-01 ticket_class=first
    flight to Rome on March twenty third: flight destination=Rome date=03-23
    flight to Rome May 5: flight destination=Rome date=05-05
    may I have a flight to Rome on the 2nd of May: flight destination=Rome date=05-02
    flight to Rome on 5 mar: flight destination=Rome date=03-05
    flight to Rome 12jan: flight destination=Rome date=01-12
    flight to Rome jan12: flight destination=Rome date=01-12
    flight to Rome on 12/01/2027: flight destination=Rome date=01-12
    flight to Rome on 01/25/27: flight destination=Rome date=01-25
    flight to Rome 25-Jan-2027: flight destination=Rome date=01-25
    flight to Rome on the last day of January: flight destination=Rome date=01-31
    flight to Rome at the end of the month: flight destination=Rome date=01-31
    flight to Rome the first Monday of February: flight destination=Rome date=02-01
    flight to Rome on Valentine's Day: flight destination=Rome date=02-14
    flight to Rome on Christmas Eve: flight destination=Rome date=12-24
    flight to Rome in March: flight destination=Rome
    flight to Rome this coming Thursday evening: flight destination=Rome date=01-07 time=18:00
    flight to Rome the Friday after next: flight destination=Rome date=01-15
    flight to Rome Friday of next week: flight destination=Rome date=01-15
    flight to Rome two weeks from Friday: flight destination=Rome date=01-22
    flight to Rome in a couple of days: flight destination=Rome date=01-07
    flight to Rome 2moro: flight destination=Rome date=01-06
    I want 2 fly 2 Rome tomorrow: flight destination=Rome date=01-06
    flight to Rome tomorrow at six thirty pm: flight destination=Rome date=01-06 time=18:30
    flight to Rome tomorrow at 1600: flight destination=Rome date=01-06 time=16:00
    flight to Rome tomorrow after lunch: flight destination=Rome date=01-06 time=14:00
    flight to Rome tomorrow 7a.m.: flight destination=Rome date=01-06 time=07:00
    Berlin-bound flight from Paris tomorrow: flight destination=Berlin origin=Paris date=01-06
    flight with destination Rome and origin Paris: flight destination=Rome origin=Paris
    flying home to Madrid from Rome on Sunday: flight destination=Madrid origin=Rome date=01-10
    get me back to London from Prague on a flight tomorrow: flight destination=London origin=Prague date=01-06
    flight from Madrid to Tokyo via Paris: flight destination=Tokyo origin=Madrid
    I'm from Lisbon and want to fly to Oslo: flight destination=Oslo origin=Lisbon
    flight that gets me to Berlin on the 20th from Milan: flight destination=Berlin origin=Milan date=01-20
    two tickets on a flight to Rome on the 9th: flight destination=Rome date=01-09
    I need a room in Paris for three nights starting next Monday: hotel city=Paris check_in=01-11 check_out=01-14 rooms=1
    3 nights in Lisbon from the 20th for me and my girlfriend: hotel city=Lisbon check_in=01-20 check_out=01-23 people=2
    a double room in Seville for the night of the 15th: hotel city=Seville check_in=01-15 check_out=01-16 rooms=1
    somewhere to stay in Oslo, in on the 9th out on the 12th: hotel city=Oslo check_in=01-09 check_out=01-12
    hotel in Berlin for two couples: hotel city=Berlin people=4
    hotel in Berlin for a couple of nights from Friday: hotel city=Berlin check_in=01-08 check_out=01-10
    a 5-night stay in Rome beginning Jan 30: hotel city=Rome check_in=01-30 check_out=02-04
    hotel in Rome Jan 30 - Feb 2: hotel city=Rome check_in=01-30 check_out=02-02
    hotel in Rome 30/1-2/2: hotel city=Rome check_in=01-30 check_out=02-02
    hotel in Rome 2027-03-03 to 2027-03-07: hotel city=Rome check_in=03-03 check_out=03-07
    hotel in Rome Dec 30 to Jan 2: hotel city=Rome check_in=12-30 check_out=2028-01-02
    hotel in Rome from tomorrow till Saturday, just me: hotel city=Rome check_in=01-06 check_out=01-09 people=1
    hotel in Rome Mon-Thu: hotel city=Rome check_in=01-11 check_out=01-14
    hotel in Rome next week from Tuesday to Friday: hotel city=Rome check_in=01-12 check_out=01-15
    hotel in Rome from Wednesday to Friday next week: hotel city=Rome check_in=01-13 check_out=01-15
    hotel in Rome in March from the 3rd to the 7th: hotel city=Rome check_in=03-03 check_out=03-07
    hotel in Rome on the 3rd and 4th of March: hotel city=Rome check_in=03-03 check_out=03-04
    hotel in Rome arriving March 3 leaving two days later: hotel city=Rome check_in=03-03 check_out=03-05
    hotel in Rome for a week and a half: hotel city=Rome
    hotel in Rome for one night tomorrow, one person: hotel city=Rome check_in=01-06 check_out=01-07 people=1
    hotel in Rome for 3 nights until the 20th: hotel city=Rome check_in=01-17 check_out=01-20
    hotel in Rome, one double and one single: hotel city=Rome rooms=2
    we're 5 and need 3 rooms in Naples: hotel city=Naples people=5 rooms=3
    the three of us need beds in Naples on Friday: hotel city=Naples check_in=01-08 people=3
    hotel in Naples for me and three friends: hotel city=Naples people=4
    hotel in Naples for 2 adults and 2 kids aged 5 and 7: hotel city=Naples people=4
    hotel in Naples for 2 under 100 euros a night: hotel city=Naples people=2
    hotel in Naples for a single traveller: hotel city=Naples people=1
    hotle in amsterdm for 2 nigths from firday: hotel city=Amsterdam check_in=01-08 check_out=01-10
    my train gets into Milan on the 9th, where can I stay: hotel city=Milan check_in=01-09
    I'd like to visit Rome next month, help me find a flight: flight destination=Rome
    it's too cold here, get me a flight to Miami: flight destination=Miami
    my car broke down and I need to rent one in Lyon till Friday: car city=Lyon dropoff_date=01-08
    I have lots of luggage so I need a big van in Palma: car city=Palma car_type=van
    hotel near the theatre in London: hotel city=London
    what museums are near my hotel in Paris: sightseeing city=Paris kind=museum
    is it good weather for sightseeing in Paris tomorrow: weather city=Paris date=01-06
    rent a car in Bilbao from the 8th for 4 days, 29 years old: car city=Bilbao pickup_date=01-08 dropoff_date=01-12 driver_age=29
    car hire Porto, pick up Friday at 10am, return Monday at 6pm: car city=Porto pickup_date=01-08 dropoff_date=01-11
    I need wheels in Porto this weekend: car city=Porto pickup_date=01-09 dropoff_date=01-10
    rent a 7 seater in Porto: car city=Porto car_type=van
    rent a car for 4 people in Porto: car city=Porto
    how's it looking in Dublin tomorrow, wet?: weather city=Dublin date=01-06
    temp in LA rn: weather city=Los Angeles date=01-05
    weather for Thursday and Friday in Bilbao: weather city=Bilbao date=01-07 end_date=01-08
    Is it going to be nice in Nice: weather ?city=Nice
    whats the weather in new york city on the 7th: weather city=New York date=01-07
    weather in Washington, D.C. this Friday: weather city=Washington date=01-08
    weather in Mexico tomorrow: weather ?city=Mexico date=01-06
    weather tomorrow morning in San Fransisco: weather city=San Francisco date=01-06
    what can I see in Lima in one day: sightseeing city=Lima
    things to do with kids in Valencia: sightseeing city=Valencia
    what's playing in Boston tonight: movie city=Boston date=01-05
    any good thrillers showing in Boston: movie city=Boston
    a romcom in Boston on Friday at 9: movie city=Boston date=01-08 time=21:00 genre=romance
    what's the cheapest way from Madrid to Toledo: city ?destination=Toledo origin=Madrid
    Valencia to Córdoba: city destination=Cordoba origin=Valencia
    i gotta get to chicago from DC tmrw, what flights u got: flight destination=Chicago origin=Washington date=01-06
    Sydney to Tokyo, flying March 9: flight destination=Tokyo origin=Sydney date=03-09
    flights leaving for Paris tomorrow: flight destination=Paris date=01-06
    fly into Geneva out of Gatwick 2 Feb: flight destination=Geneva origin=London date=02-02
    return flight to Rome on Friday: flight destination=Rome date=01-08
    a return to Rome by plane on Friday: flight destination=Rome date=01-08
    I need to return to Madrid from Oslo on Friday, any flights: flight destination=Madrid origin=Oslo date=01-08
    flight to Rome on Friday and back on Sunday: flight destination=Rome date=01-08
    I'd like to fly to Lisbon, not Porto, on the 14th: flight destination=Lisbon date=01-14
    can't wait to fly to Lisbon on the 14th: flight destination=Lisbon date=01-14
    I have not been to Lisbon yet, any flights on the 14th?: flight destination=Lisbon date=01-14
    why not fly to Lisbon tomorrow: flight destination=Lisbon date=01-06
    Flight from Munich To Zurich On Wednesday: flight destination=Zurich origin=Munich date=01-06
    flight frm berlin 2 warsaw nxt thurs: flight destination=Warsaw origin=Berlin date=01-07
    fligt from copenhagan to edinborough on febuary 3: flight destination=Edinburgh origin=Copenhagen date=02-03
    flight to Rome on the 5th: flight destination=Rome date=01-05
    flight to Rome on Jan 3: flight destination=Rome date=2028-01-03
    flight to Rome on 31 April: flight destination=Rome ?date=31 April
    flight to Rome on the 32nd: flight destination=Rome ?date=32nd
    flight to Rome on 13/13: flight destination=Rome ?date=13/13
    flight to Rome on Feb 29: flight destination=Rome ?date=Feb 29
    flight to Atlantis from Madrid tomorrow: flight ?destination=Atlantis origin=Madrid date=01-06
    flight from Springfield to Rome: flight destination=Rome ?origin=Springfield
    Flight to Rome in three weeks' time: flight destination=Rome date=01-26
    flight to Rome three days from now: flight destination=Rome date=01-08
    flight to Rome day after tmrw: flight destination=Rome date=01-07
    flight to Rome next week on Wednesday: flight destination=Rome date=01-13
    flight to Rome Wed 13th at 7.45am: flight destination=Rome date=01-13 time=07:45
    flight to Rome on the 13th between 2 and 5 pm: flight destination=Rome date=01-13 time=14:00
    flight to Rome on the 13th, 4pm at the earliest: flight destination=Rome date=01-13 time=16:00
    flight to Rome on the 13th, there by 4pm at the latest: flight destination=Rome date=01-13 arrival_time=16:00
    hotel in Venice 12th-15th March: hotel city=Venice check_in=03-12 check_out=03-15
    hotel in Venice March 12th-15th: hotel city=Venice check_in=03-12 check_out=03-15
    hotel in Venice 12th-15th: hotel city=Venice check_in=01-12 check_out=01-15
    hotel in Venice 28 Feb - 3 Mar 2 rooms: hotel city=Venice check_in=02-28 check_out=03-03 rooms=2
    hotel in Venice from March the third until March the seventh: hotel city=Venice check_in=03-03 check_out=03-07
    hotel in Venice from the third to the seventh of March: hotel city=Venice check_in=03-03 check_out=03-07
    hotel in Venice 3 nights from Friday: hotel city=Venice check_in=01-08 check_out=01-11
    hotel in Venice, 4 days from the 10th: hotel city=Venice check_in=01-10 check_out=01-14
    hotel in Venice for two weeks starting on the 1st of June: hotel city=Venice check_in=06-01 check_out=06-15
    hotel in Venice next Friday for the weekend: hotel city=Venice check_in=01-08 check_out=01-10
    hotel in Venice for tomorrow night only: hotel city=Venice check_in=01-06 check_out=01-07
    hotel in Venice in two days for two nights: hotel city=Venice check_in=01-07 check_out=01-09
    a hotel in Venice from today until the day after tomorrow: hotel city=Venice check_in=01-05 check_out=01-07
    Venice hotel, 1 rm, 2 ppl, 3 nts from 2/20: hotel city=Venice check_in=02-20 check_out=02-23 people=2 rooms=1
    I want a twin room for my brother and myself in Dublin: hotel city=Dublin people=2 rooms=1
    a couple of rooms in Dublin for the 5 of us: hotel city=Dublin people=5 rooms=2
    a room for a couple in Dublin: hotel city=Dublin people=2 rooms=1
    there'll be four of us, need two doubles in Dublin: hotel city=Dublin people=4 rooms=2
    hotel in Dublin for 3 friends: hotel city=Dublin people=3
    hotel in Dublin for 8 students: hotel city=Dublin people=8
    hotel in Dublin for me, my wife and 3 children: hotel city=Dublin people=5
    hotel in Dublin, I'm travelling with my two daughters: hotel city=Dublin people=3
    at least 4 stars, hotel, Dublin, two guests: hotel city=Dublin people=2 category=4
    I live in Boston and I'm looking for a hotel in Dublin: hotel city=Dublin
    going from Boston to Dublin, need a hotel: hotel city=Dublin
    hire car at Lisbon airport 9-16 Jan, small one, driver 23: car city=Lisbon pickup_date=01-09 dropoff_date=01-16 car_type=small driver_age=23 office=airport
    I'm 19 can I rent something in Miami for the weekend: car city=Miami pickup_date=01-09 dropoff_date=01-10 driver_age=19
    35 year old needs a luxury car in Zurich tomorrow for a day: car city=Zurich pickup_date=01-06 dropoff_date=01-07 car_type=luxury driver_age=35
    Will it be chilly in Oslo on Thursday?: weather city=Oslo date=01-07
    how many degrees in Athens rn: weather city=Athens date=01-05
    London weather: weather city=London
    what's tomorrow's forecast for Madrid: weather city=Madrid date=01-06
    what's Madrid's weather like over the next few days: weather city=Madrid date=01-05 end_date=01-07
    wheather 4 paris 2moro: weather city=Paris date=01-06
    should I bring sunglasses to Miami the day after tomorrow: weather city=Miami date=01-07
    is it gonna pour in Manchester again today: weather city=Manchester date=01-05
    What are the must-see places in Istanbul: sightseeing city=Istanbul
    I have a day to kill in Brussels, ideas?: sightseeing city=Brussels
    top ten things to see in NYC: sightseeing city=New York
    what's on at the movies in Chicago this Saturday afternoon: movie city=Chicago date=01-09 time=12:00
    when's the next showing of Iron Tide in Dublin: movie city=Dublin movie=Iron Tide
    is there a play on in Dublin on the 9th: theater city=Dublin date=01-09
    take my mum to the ballet in Vienna on Sunday: theater city=Vienna date=01-10 show_genre=dance
    how long is the drive from Madrid to Valencia: city destination=Valencia origin=Madrid transport=car
    best way from Rome to Florence?: city destination=Florence origin=Rome
    can you get to Porto from Lisbon by rail: city destination=Porto origin=Lisbon transport=train
    lisbon, hotel, thu 14 - sun 17, couple, one room: hotel city=Lisbon check_in=01-14 check_out=01-17 people=2 rooms=1
    horror tues 12 barcelona: movie city=Barcelona date=01-12 genre=horror
    orbit of ashes madrid 6th from 8: movie city=Madrid date=01-06 time=20:00 movie=Orbit of Ashes
    is anything funny showing in Granada tomorrow: movie city=Granada date=01-06 genre=comedy
    granada tomorow whats it gonna be like: weather city=Granada date=01-06
    flight from 5 to Rome: flight destination=Rome time=17:00
    hotel in Rome for a couple of nights: hotel city=Rome
    I'm in Madrid and I need a flight to Rome: flight destination=Rome origin=Madrid
    Rome is my destination, find flights from Oslo: flight destination=Rome origin=Oslo
    what's the weather in Rome, I'm flying from Oslo: weather city=Rome
    hey i wanna go from lisbon to nyc by plane next monday: flight destination=New York origin=Lisbon date=01-11
    What time do planes leave Zaragoza for Palma tomorrow?: flight destination=Palma origin=Zaragoza date=01-06
    Departing Oslo 14 Feb, destination Helsinki, by air: flight destination=Helsinki origin=Oslo date=02-14
    we r flying 2 athens frm milan on sat: flight destination=Athens origin=Milan date=01-09
    Get me on the first plane to Warsaw tomorrow: flight destination=Warsaw date=01-06
    book a one way ticket from Seattle to LA for March 3: flight destination=Los Angeles origin=Seattle date=03-03
    Madrid–Paris flights, Friday 15 January: flight destination=Paris origin=Madrid date=01-15
    Two nights in Prague from the 12th, two rooms, four people: hotel city=Prague check_in=01-12 check_out=01-14 people=4 rooms=2
    Could I get a single room in Geneva, Feb 10–12?: hotel city=Geneva check_in=02-10 check_out=02-12 rooms=1
    staying in Boston 3/15 to 3/18, need a room for 2: hotel city=Boston check_in=03-15 check_out=03-18 people=2 rooms=1
    Book 2 rooms March 3 to March 7 in Rome: hotel city=Rome check_in=03-03 check_out=03-07 rooms=2
    hotel for 4 March 3 to 7 in Rome: hotel city=Rome check_in=03-03 check_out=03-07 people=4
    hotel in Rome on March 3 for 2: hotel city=Rome check_in=03-03 people=2
    hotel in Rome from Friday for 3: hotel city=Rome check_in=01-08 people=3
    hotel in Rome Friday 2 adults: hotel city=Rome check_in=01-08 people=2
    hotel in Rome for a long weekend from Friday until Monday: hotel city=Rome check_in=01-08 check_out=01-11
    Will I need a jumper in Edinburgh on Friday?: weather city=Edinburgh date=01-08
    is it supposed to be nice out in Sydney today: weather city=Sydney date=01-05
    Tell me how warm Seville gets on Thursday: weather city=Seville date=01-07
    chance of thunder in Miami in 2 days: weather city=Miami date=01-07
    What's it like in Berlin right now?: weather city=Berlin date=01-05
    I'd like a hire car waiting for me in Alicante on the 11th: car city=Alicante pickup_date=01-11
    where do I rent a vehicle in Bogota: car city=Bogota
    Which train do I take from Brussels to Amsterdam?: city destination=Amsterdam origin=Brussels transport=train
    how would one travel between Vienna and Budapest: city destination=Budapest origin=Vienna
    what's good to visit around Salamanca: sightseeing city=Salamanca
    show me around Tokyo: sightseeing city=Tokyo
    I fancy seeing a film in Bilbao on Thursday night: movie city=Bilbao date=01-07 time=20:00
    West End shows in London this Saturday: theater city=London date=01-09
  chatty_openings:
    I'll be in Barcelona for a conference on the 13th and need to fly on to Rome, nothing before 4pm: flight destination=Rome origin=Barcelona date=01-13 time=16:00
    I'm visiting my niece in Vienna and have a free afternoon. I love art and history, what would you recommend?: sightseeing city=Vienna kind=museum
    A friend is driving me to Malaga airport on Wednesday, and I want to fly from there to Prague: flight destination=Prague origin=Malaga date=01-06
    I need a flight to New York on 24 January and a hotel there until the 29th: flight destination=New York date=01-24 defer
    Find out how to get to Salamanca by bus. Check the forecast for Thursday.: city destination=Salamanca transport=bus defer
    book me a flight from Los Angeles to Chicago on the 3rd of next month: flight destination=Chicago origin=Los Angeles date=02-03
    Could you find me a plane ticket to Tokyo leaving Seattle the day after tomorrow: flight destination=Tokyo origin=Seattle date=01-07
    I have to be in Berlin on Friday, find me a flight from Milan: flight destination=Berlin origin=Milan date=01-08
    Book two rooms for five people in Prague from 10 to 14 February: hotel city=Prague check_in=02-10 check_out=02-14 people=5 rooms=2
    hotel in Berlin checking out on the 12th, checking in on the 9th: hotel city=Berlin check_in=01-09 check_out=01-12
    hotel in Berlin for a family of four, two bedrooms, March 3rd through the 6th: hotel city=Berlin check_in=03-03 check_out=03-06 people=4 rooms=2
    hotel in Rome arriving on the 3rd and leaving on the 7th of March: hotel city=Rome check_in=03-03 check_out=03-07
    'hotel Rome, guests: 3, rooms: 2, check-in: 12 Jan, check-out: 15 Jan': hotel city=Rome check_in=01-12 check_out=01-15 people=3 rooms=2
    I'm flying in from Boston on Friday and need a hotel in Dublin: hotel city=Dublin check_in=01-08
    I'm going to a concert in Berlin on Saturday. Can you find me a hotel?: hotel city=Berlin check_in=01-09
    My friend and I are finally going to New York! We want to leave Madrid on January 24th: flight destination=New York origin=Madrid date=01-24
    Looking for a flight out of San Francisco heading to Toronto on the 18th of February: flight destination=Toronto origin=San Francisco date=02-18
    Are there any seats left on a plane from Helsinki to Stockholm this Sunday?: flight destination=Stockholm origin=Helsinki date=01-10
    I'm leaving for Paris from Boston on Monday and need a plane ticket: flight destination=Paris origin=Boston date=01-11
    I leave Rome on the 20th for Athens, which flights are there?: flight destination=Athens origin=Rome date=01-20
    I've never been to Lisbon, find me a flight there for the 14th: flight destination=Lisbon date=01-14
    my wife and I want to fly from Miami to Lima on the twelfth of April: flight destination=Lima origin=Miami date=04-12
    I would like to book 3 rooms in Budapest for 6 adults, arriving 2 March and staying 5 nights: hotel city=Budapest check_in=03-02 check_out=03-07 people=6 rooms=3
    Need lodging in Seattle Jan 15th thru Jan 19th, party of three: hotel city=Seattle check_in=01-15 check_out=01-19 people=3
    hotel in Venice from the first to the fifth of February for one: hotel city=Venice check_in=02-01 check_out=02-05 people=1
    Can you get me a rental car in Los Angeles from March 3rd to March 10th?: car city=Los Angeles pickup_date=03-03 dropoff_date=03-10
    rent a car in Zurich, returning it on the 15th, picking it up on the 12th: car city=Zurich pickup_date=01-12 dropoff_date=01-15
    Orbit of Ashes on Wednesday in Madrid, but I can't make it until 8: movie city=Madrid date=01-06 time=20:00 movie=Orbit of Ashes
    I normally take the bus but I'm in a rush, so how do I get to Seville on the train?: city destination=Seville transport=train
    We have to get from Valencia to Córdoba without our car. Are there trains?: city destination=Cordoba origin=Valencia transport=train
    I need a hotel in Rome, my friend from Oslo wants to know which are free: hotel city=Rome
    Please find flights from Frankfurt to Istanbul for the 22nd of January: flight destination=Istanbul origin=Frankfurt date=01-22
    Any chance of a seat to Dublin on Thursday's flights out of Manchester?: flight destination=Dublin origin=Manchester date=01-07
    I must be in Toronto, coming from Chicago, flight on the 30th: flight destination=Toronto origin=Chicago date=01-30
    reserve a hotel in Amsterdam from the 5th of April until the 9th for 3 adults: hotel city=Amsterdam check_in=04-05 check_out=04-09 people=3
    hotel for a week in Naples starting Saturday, we're a family of 5: hotel city=Naples check_in=01-09 check_out=01-16 people=5
    I'll arrive in Lyon on the 20th and stay for four nights, any hotels?: hotel city=Lyon check_in=01-20 check_out=01-24
    accomodation in Copenhagen for six, check in jan 21 check out jan 25: hotel city=Copenhagen check_in=01-21 check_out=01-25 people=6
    a place in Lima for me, my wife and our son from the 2nd to the 6th of May: hotel city=Lima check_in=05-02 check_out=05-06 people=3
  follow_ups:
    flight to Rome / 19.01: date=01-19
    hotel in Rome / 24-29: check_in=01-24 check_out=01-29
    flight from Edinburgh to Madrid on the 19th / sorry, the other way round: destination=Edinburgh origin=Madrid
    train from Lyon to Geneva / swap the cities: destination=Lyon origin=Geneva
    flight to Rome on the 13th / I won't be in Madrid, I'll be in Barcelona: negate origin=Barcelona
    how do I get to Lyon / I'm not in Madrid, I'm in Geneva: negate origin=Geneva
    weather in Granada today / oops wrong date: negate:date
    weather in Granada today / wrong city: negate:city
    flight to Rome on Friday / can I change the date?: negate:date
    flight to Rome on Friday / a different day: negate:date
    flight to Rome on Friday / that's wrong: 'negate:'
    flight to Rome on Friday in business / something cheaper: negate:ticket_class
    flight to Rome on Friday after 10am / earlier: negate:time
    train to Seville / something faster?: negate:transport
    flight to Rome on Friday arriving by 4pm / forget the arrival time: arrival_time=any
    flight to Rome on Friday arriving by 4pm / No, I don't want to arrive by 4, I want to leave after 4pm: negate time=16:00 arrival_time=any
    flight to Edinburgh on the 19th / Thanks. I'll also want a 4x4 from the day after until the 26th, I'm 34: car pickup_date=01-20 dropoff_date=01-26 car_type=suv driver_age=34
    flight to Edinburgh on the 19th / No no, the flight is fine. I need to rent an SUV in Edinburgh from the 20th to the 26th: negate car city=Edinburgh pickup_date=01-20 dropoff_date=01-26 car_type=suv
    flight to Porto on Saturday / Perfect. Lunch is in a garden, so will it stay dry that day?: weather date=01-09
    flight to Prague tomorrow / I want to take photos the next day, will the light be good?: weather date=01-07
    horror film in Barcelona on the 12th / what's on at the Coral Theatre the following night?: theater date=01-13 theater=Coral Theater
    I need to keep the kids busy on Thursday. Any parks in Valencia? / Is there a show for children that day too?: theater date=01-07 show_genre=children
    hotel in Amsterdam tomorrow 1 night for 1, 1 room / I'll have a few hours to spare, what's worth seeing?: sightseeing
    parks in Valencia / what about the show: theater
    movies in Madrid tomorrow / too early, I can't before 8pm: time=20:00
    flight to New York on the 24th / a hotel from the day we land until the 29th: hotel check_in=01-24 check_out=01-29
    flight to New York on the 24th / hotel / when I arrive: check_in=01-24
    hotel in Rome Friday to Sunday for 2 / one each: rooms=2
    theatre in Milan on Saturday / no, the Saturday after that: negate date=01-16
    films in Barcelona on Wednesday / no, next week: negate date=01-13
    I need a flight to New York on 24 January and a hotel there until the 29th / yes: hotel city=New York check_out=01-29 check_in=01-24
    Find parks in Valencia and a children's show on Thursday 7 January / what about the show: theater date=01-07 show_genre=children
    flight to Rome in March / the 12th: date=03-12
    hotel in Rome Friday to Sunday / it's just the wife and me: people=2
    hotel in Rome Friday to Sunday / 2 adults 1 kid: people=3
    hotel in Rome Friday to Sunday for 2 / we'll share: rooms=1
    hotel in Rome Friday to Sunday for 2 / a double: rooms=1
    rent a van in Rome Friday to Sunday / I'll be driving and I'm forty-two: driver_age=42
    rent a car in Rome Friday to Sunday / the cheapest: car_type=any
    flight to Rome / as soon as you can: date=01-05
    flight to Rome / not sure yet: help
    flight / umm Lisbon I think: destination=Lisbon
    flight to Rome on Friday / and back on Sunday?: destination=Madrid origin=Rome date=01-10
    flight to Rome on Friday / ok: affirm
    flight to Rome on Friday / nope that's everything, cheers: negate thanks bye
    flight to Rome on Friday / no that's great thank you: negate thanks
    flight to Rome on Friday / I've got what I needed: bye
    flight to Rome on Friday / how much is it?: repeat
    flight to Rome on Friday / which one is the cheapest?: repeat
    weather in Rome tomorrow / and in Milan?: city=Milan
    weather in Rome tomorrow / so do I need an umbrella?: weather
    flight to Rome / Friday and back on Sunday: date=01-08
    hotel in Rome March 3-7 for 2, 1 room / no, from the 4th: negate check_in=03-04
    hotel in Rome March 3-7 for 2, 1 room / make it 3 people: people=3
    hotel in Rome March 3-7 for 2, 1 room / I need a car for those dates: car pickup_date=03-03 dropoff_date=03-07
    hotel in Rome March 3-7 for 2, 1 room / and a flight on the 3rd: flight date=03-03
    hotel in Rome March 3-7 for 2, 1 room / thanks, see you later: thanks bye
    hotel in Rome March 3-7 for 2, 1 room / another city: negate:city
    hotel in Rome March 3-7 for 2, 1 room / the dates are wrong: negate:check_in
    hotel in Rome March 3-7 for 2, 1 room / I have another question: affirm
    hotel in Rome March 3-7 for 2, 1 room / nothing wrong with that, thanks: thanks
    flight to Rome on Friday / is there a later flight?: negate:time
    flight to Rome on Friday / a day later: date=01-09
    flight to Rome on Friday / go back: back
    flight to Rome on Friday / I need a flight back on the 12th: flight destination=Madrid origin=Rome date=01-12
    flight to Rome / I don't know, what do you suggest: help
    flight / I'm not sure, maybe Rome: destination=Rome
    train to Seville / not by train: negate transport=any
    flight to Prague tomorrow / weather next day: weather date=01-07
    train to Lyon / lookouts: sightseeing kind=viewpoint
    train to Lyon / What else is there to see while I'm in town?: sightseeing
    parks in Valencia / Thanks! And afterwards, is there a children's play tomorrow?: theater date=01-06 show_genre=children
    What's on at Cinema Boreal in Malaga on Wednesday and what's the weather like? / yes: weather date=01-06
    flight to Oslo on the 24th and a hotel until the 29th / yes: hotel check_out=01-29 check_in=01-24
    hotel in Rome Friday to Sunday / myself: people=1
    a van in Rome from Friday to Sunday, I'm 40 / hotel / same: check_in=01-08 check_out=01-10
    flight to Rome on Friday / business: ticket_class=business
    hotel in Rome / Duna: name=Hotel Duna
  near_misses:
    what is the capital of Australia: not_understood
    how many planes does the air force have: not_understood
    who sings the song hotel california: not_understood
    what is the best way to train a dog: not_understood
    how much is my car worth: not_understood
    what channel is the game on: not_understood
    how do you get rid of a cold: not_understood
    what time does the pharmacy close: not_understood
    can you recommend a good book: not_understood
    how is the stock market doing: not_understood
    paint my room blue: not_understood
    is climate change real: not_understood
    how many games did the lakers win: not_understood
    I need a new winter coat, where's a sale: not_understood
    how do birds fly: not_understood
es:
  comparisons:
    cómo llego a Granada? Prefiero en coche que en tren: city destination=Granada transport=car
    cómo llego a Granada, en tren antes que en coche: city destination=Granada transport=train
    hotel en Roma mejor que en París: hotel city=Rome
    vuelo a Roma, mejor el viernes que el sábado: flight destination=Rome date=01-08
    un vuelo a Roma que salga de París: flight destination=Rome origin=Paris
  listed_days:
    hotel en Viena para el viernes y el sábado por la noche: hotel city=Vienna check_in=01-08 check_out=01-10
    hotel en Ámsterdam las noches del lunes 11 y el martes 12: hotel city=Amsterdam check_in=01-11 check_out=01-13
    ¿lluvia en Praga miércoles, jueves y viernes?: weather city=Prague date=01-06 end_date=01-08
    hotel en Lisboa las noches del 14, 15 y 16 para 2: hotel city=Lisbon check_in=01-14 check_out=01-17 people=2
  regions:
    hotel en Santiago, Chile: hotel ?city=Santiago, Chile
    clima en Granada, España: weather city=Granada
    bus Madrid - Granada: city destination=Granada origin=Madrid transport=bus
  counted_days:
    vuelo a París mañana temprano: flight destination=Paris date=01-06 time=06:00
    vuelo a Oslo el último viernes de enero: flight destination=Oslo date=01-29
    hotel en Roma el primer fin de semana de febrero: hotel city=Rome check_in=02-06 check_out=02-07
    vuelo a Praga de hoy en quince días: flight destination=Prague date=01-20
  slips_and_labels:
    tiempo en Bilbao del mierc al viern: weather city=Bilbao date=01-06 end_date=01-08
    pasajes a nueva yor el domingo 24: flight destination=New York date=01-24
    alquiler electrico munich sab a mar 51 años: car city=Munich pickup_date=01-09 dropoff_date=01-12 car_type=electric driver_age=51
    coche de alquiler, recogida 12, devolución 15: car pickup_date=01-12 dropoff_date=01-15
    no tengo coche, ¿cómo voy a Málaga?: city destination=Malaga
    cualquier película menos de terror en Oslo hoy: movie city=Oslo date=01-05
    hotel en Madrid de al menos cuatro estrellas: hotel city=Madrid category=4
    alquilar furgoneta en Roma / no, coche no, el hotel: hotel
  chatty_openings:
    tengo una reunión con un cliente en Berlín este viernes. ¿Qué vuelos salen de Londres?: flight destination=Berlin origin=London date=01-08
    Nos vamos a Palma con un montón de maletas y necesitamos una furgo, la recojo el 18 y la devuelvo el 25. Tengo 42 años: car city=Palma pickup_date=01-18 dropoff_date=01-25 car_type=van driver_age=42
    Voy a ver a mi sobrina a Viena y tengo la tarde libre. Me encantan el arte y la historia, ¿qué me recomiendas?: sightseeing city=Vienna kind=museum
    El día 13 estaré en Barcelona en un congreso y de ahí quiero volar a Roma, no antes de las cuatro de la tarde, en turista: flight destination=Rome origin=Barcelona date=01-13 time=16:00 ticket_class=economy
    Aterrizo en Múnich el sábado y necesito un eléctrico esperándome en el aeropuerto hasta el martes. Tengo 51: car city=Munich pickup_date=01-09 dropoff_date=01-12 car_type=electric driver_age=51 office=airport
    Estoy cuidando un piso en Barcelona y el martes 12 me apetece una de miedo: movie city=Barcelona date=01-12 genre=horror
    necesito un pasaje a Buenos Aires saliendo de Santiago el 2 de febrero: flight destination=Buenos Aires origin=Santiago de Compostela date=02-02
    reserva dos habitaciones para cinco personas en Praga del diez al catorce de febrero: hotel city=Prague check_in=02-10 check_out=02-14 people=5 rooms=2
    hotel en Sevilla del 30 de enero al 2 de febrero para mi novia y para mí: hotel city=Seville check_in=01-30 check_out=02-02 people=2
    hotel en Sevilla del miércoles al viernes de la semana que viene: hotel city=Seville check_in=01-13 check_out=01-15
    se me ha roto el coche y necesito alquilar uno en Lyon hasta el viernes: car city=Lyon dropoff_date=01-08
    alquilar un auto en Lima por cuatro días desde el 8, tengo 29: car city=Lima pickup_date=01-08 dropoff_date=01-12 driver_age=29
    coche en Oporto, lo cojo el viernes a las 10 y lo dejo el lunes: car city=Porto pickup_date=01-08 dropoff_date=01-11
    Busco un vuelo que salga de San Francisco rumbo a Toronto el 18 de febrero: flight destination=Toronto origin=San Francisco date=02-18
    ¿Quedan plazas en algún avión de Helsinki a Estocolmo este domingo?: flight destination=Stockholm origin=Helsinki date=01-10
    salgo para París desde Boston el lunes, necesito boleto de avión: flight destination=Paris origin=Boston date=01-11
    mi mujer y yo queremos volar de Miami a Lima el doce de abril: flight destination=Lima origin=Miami date=04-12
    Quisiera reservar 3 habitaciones en Budapest para 6 adultos, llegamos el 2 de marzo y nos quedamos 5 noches: hotel city=Budapest check_in=03-02 check_out=03-07 people=6 rooms=3
    necesito 2 recámaras en Ciudad de México para cuatro huéspedes: hotel city=Mexico City people=4 rooms=2
    Mi ponencia en Barcelona acaba el 13 y no quiero salir antes de las 16:00. ¿Qué vuelos hay a Roma?: flight destination=Rome origin=Barcelona date=01-13 time=16:00
    Normalmente voy en bus pero tengo prisa, ¿cómo llego a Sevilla en tren?: city destination=Seville transport=train
    Por favor, búscame vuelos de Fráncfort a Estambul para el 22 de enero: flight destination=Istanbul origin=Frankfurt date=01-22
    oye quiero ir de lisboa a nueva york en avion el proximo lunes: flight destination=New York origin=Lisbon date=01-11
    ¿A qué hora salen los aviones de Zaragoza hacia Palma mañana?: flight destination=Palma origin=Zaragoza date=01-06
    un billete solo de ida de Seattle a Los Ángeles el tres de marzo: flight destination=Los Angeles origin=Seattle date=03-03
    reserva un hotel en Ámsterdam desde el 5 de abril hasta el 9 para 3 adultos: hotel city=Amsterdam check_in=04-05 check_out=04-09 people=3
    Dos noches en Praga a partir del 12, dos habitaciones, cuatro personas: hotel city=Prague check_in=01-12 check_out=01-14 people=4 rooms=2
    hotel una semana en Nápoles empezando el sábado, somos una familia de 5: hotel city=Naples check_in=01-09 check_out=01-16 people=5
    ¿Tendría una habitación individual en Ginebra, del 10 al 12 de febrero?: hotel city=Geneva check_in=02-10 check_out=02-12 rooms=1
    llegaré a Lyon el 20 y me quedaré cuatro noches, ¿algún hotel?: hotel city=Lyon check_in=01-20 check_out=01-24
    hospedaje en Copenhague para seis, entrada 21 de enero salida 25 de enero: hotel city=Copenhagen check_in=01-21 check_out=01-25 people=6
  short_openings:
    cine comedia oy: movie date=01-05 genre=comedy
    prevision bilbao 6 al 8: weather city=Bilbao date=01-06 end_date=01-08
    coche familiar 22-24 conductor 45: car pickup_date=01-22 dropoff_date=01-24 car_type=family driver_age=45
    planes con niños: sightseeing
    cartelera: movie
    De Valencia a Córdoba: city destination=Cordoba origin=Valencia
    autobús de Lyon a Ginebra, perdón, de Ginebra a Lyon: city destination=Lyon origin=Geneva transport=bus
    hotel en Roma para 2 adultos, habitaciones separadas: hotel city=Rome people=2 rooms=2
    quiero volar de Bogotá a Lima el próximo viernes: flight destination=Lima origin=Bogota date=01-08
    vuelos para londres desde malaga pasado mañana: flight destination=London origin=Malaga date=01-07
    sacame un billete de avion pa paris pal viernes: flight destination=Paris date=01-08
    vuelo Bilbao Bruselas el veintitrés de marzo por la tarde: flight destination=Brussels origin=Bilbao date=03-23 time=15:00
    vuelo a Roma el uno de febrero: flight destination=Rome date=02-01
    vuelo a Roma el 1ro de febrero: flight destination=Rome date=02-01
    vuelo a Roma el treinta y uno de enero: flight destination=Rome date=01-31
    vuelo a Roma dentro de una semana: flight destination=Rome date=01-12
    vuelo a Roma de aquí a tres días: flight destination=Rome date=01-08
    vuelo a Roma el viernes de la próxima semana: flight destination=Rome date=01-15
    vuelo a Roma a fin de mes: flight destination=Rome date=01-31
    vuelo a Roma el primer lunes de febrero: flight destination=Rome date=02-01
    vuelo a Roma en Nochebuena: flight destination=Rome date=12-24
    vuelo a Roma el 15 del mes que viene: flight destination=Rome date=02-15
    vuelo a Roma el 15 del 2: flight destination=Rome date=02-15
    vuelo a Roma el 15-02: flight destination=Rome date=02-15
    vuelo a Roma el 15.02.2027: flight destination=Rome date=02-15
    vuelo a Roma en marzo, el 12: flight destination=Rome date=03-12
    vuelo a Roma mañana a primera hora: flight destination=Rome date=01-06 time=06:00
    vuelo a Roma mañana a las siete de la mañana: flight destination=Rome date=01-06 time=07:00
    vuelo a Roma mañana en la noche: flight destination=Rome date=01-06 time=20:00
    vuelo a Roma mañana después de comer: flight destination=Rome date=01-06 time=15:00
    vuelo a Roma mañana, llegando como muy tarde a las 22: flight destination=Rome date=01-06 arrival_time=22:00
    soy de Valencia y quiero volar a Oslo: flight destination=Oslo origin=Valencia
    vuelo de Madrid a Tokio con escala en París: flight destination=Tokyo origin=Madrid
    vuelo de vuelta de Roma a Madrid el domingo: flight destination=Madrid origin=Rome date=01-10
    vuelo ida y vuelta a Roma del 3 al 7 de marzo: flight destination=Rome date=03-03
    una habitación en París tres noches a partir del lunes: hotel city=Paris check_in=01-11 check_out=01-14 rooms=1
    hotel en Sevilla para la noche del 15: hotel city=Seville check_in=01-15 check_out=01-16
    hotel en Sevilla entrando el 3 y saliendo el 7 de marzo: hotel city=Seville check_in=03-03 check_out=03-07
    hotel en Sevilla los días 3 y 4 de marzo: hotel city=Seville check_in=03-03 check_out=03-04
    hotel en Sevilla en marzo, del 3 al 7: hotel city=Seville check_in=03-03 check_out=03-07
    hotel en Sevilla de viernes a domingo, dos parejas: hotel city=Seville check_in=01-08 check_out=01-10 people=4
    hotel en Sevilla desde mañana hasta el sábado para mí sola: hotel city=Seville check_in=01-06 check_out=01-09 people=1
    hotel en Sevilla para un matrimonio con dos niños: hotel city=Seville people=4
    hotel en Sevilla, una doble y una individual: hotel city=Seville rooms=2
    hotel en Sevilla un par de noches desde el viernes: hotel city=Seville check_in=01-08 check_out=01-10
    hotel en Sevilla para una noche, hoy: hotel city=Seville check_in=01-05 check_out=01-06
    hotel en Sevilla para 4, 2 cuartos, del 12/2 al 15/2: hotel city=Seville check_in=02-12 check_out=02-15 people=4 rooms=2
    hotel en Sevilla para dos del 3 al 7 de marzo: hotel city=Seville check_in=03-03 check_out=03-07 people=2
    hotel en Sevilla para 2 el 3 de marzo: hotel city=Seville check_in=03-03 people=2
    somos 3 y buscamos donde quedarnos en Oporto el finde: hotel city=Porto check_in=01-09 check_out=01-10 people=3
    otel en balencia pa 2 personas: hotel city=Valencia people=2
    kiero un hotel en nueba york el savado: hotel city=New York check_in=01-09
    voy a un concierto en Berlín el sábado, ¿me buscas hotel?: hotel city=Berlin check_in=01-09
    llego en tren a Milán el 9 y necesito alojamiento: hotel city=Milan check_in=01-09
    quiero visitar a mi hermana en Roma, ¿qué vuelos hay?: flight destination=Rome
    no tengo mucho tiempo, dime vuelos a Roma: flight destination=Rome
    hotel cerca del teatro en Londres: hotel city=London
    que tal el clima x bogota mañana: weather city=Bogota date=01-06
    el tiempo en Los Angeles para el jueves y el viernes: weather city=Los Angeles date=01-07 end_date=01-08
    va a hacer rasca en Salamanca esta noche?: weather city=Salamanca date=01-05
    tiempo en granada esta mañana: weather city=Granada date=01-05
    tiempo en León: weather ?city=León
    qué tiempo hará en Santiago de Chile: weather ?city=Santiago de Chile
    qué echan esta noche en Madrid: movie city=Madrid date=01-05
    qué planes hay en Lisboa: sightseeing city=Lisbon
    dónde ir en Lisboa: sightseeing city=Lisbon
    cuánto hay de Madrid a Sevilla: city destination=Seville origin=Madrid
    vuelos a Roma desde Barcelona para el día 3 del próximo mes: flight destination=Rome origin=Barcelona date=02-03
    quiero volver a Madrid desde Oslo el viernes, ¿hay vuelos?: flight destination=Madrid origin=Oslo date=01-08
    nunca he estado en Lisboa, búscame un vuelo para el 14: flight destination=Lisbon date=01-14
    vuelo de mexico a los angeles el 2 de feb: flight destination=Los Angeles origin=Mexico City date=02-02
    buelo de copenage a edinburgo el 3 de febrro: flight destination=Edinburgh origin=Copenhagen date=02-03
    vuelo a Roma el 30 de febrero: flight destination=Rome ?date=30 de febrero
    vuelo a Mordor desde Madrid mañana: flight ?destination=Mordor origin=Madrid date=01-06
    vuelo a Roma en tres semanas: flight destination=Rome date=01-26
    vuelo a Roma el miércoles 13 a las 7 y cuarto: flight destination=Rome date=01-13 time=07:15
    vuelo a Roma el 13 entre las 2 y las 5 de la tarde: flight destination=Rome date=01-13 time=14:00
    vuelo a Roma para pasado mañana por la mañana: flight destination=Rome date=01-07 time=06:00
    vuelo a Roma el 4 de mar: flight destination=Rome date=03-04
    vuelo a Roma el 2 de marzo de 2027: flight destination=Rome date=03-02
    VUELO DE MÁLAGA A BERLÍN EL JUEVES: flight destination=Berlin origin=Malaga date=01-07
    hotel en Venecia del 28 al 3 de marzo: hotel city=Venice check_in=02-28 check_out=03-03
    hotel en Venecia desde el tres hasta el siete de marzo: hotel city=Venice check_in=03-03 check_out=03-07
    hotel en Venecia del primero al cinco de febrero para uno: hotel city=Venice check_in=02-01 check_out=02-05 people=1
    hotel en Venecia del uno al cinco de febrero: hotel city=Venice check_in=02-01 check_out=02-05
    hotel en Venecia entre el 3 y el 7 de marzo: hotel city=Venice check_in=03-03 check_out=03-07
    hotel en Venecia quince días desde el 1 de junio: hotel city=Venice check_in=06-01 check_out=06-16
    hotel en Venecia durante una semana a partir de mañana: hotel city=Venice check_in=01-06 check_out=01-13
    hotel en Venecia de hoy a pasado mañana: hotel city=Venice check_in=01-05 check_out=01-07
    hotel en Venecia el fin de semana del 16: hotel city=Venice check_in=01-16 check_out=01-17
    hotel en Venecia 28 feb - 3 mar, 2 hab: hotel city=Venice check_in=02-28 check_out=03-03 rooms=2
    una habitación doble para mi hermano y para mí en Dublín: hotel city=Dublin people=2 rooms=1
    un par de habitaciones en Dublín para los cinco: hotel city=Dublin people=5 rooms=2
    seremos cuatro, dos dobles en un hotel de Dublín: hotel city=Dublin people=4 rooms=2
    hotel en Dublín para 3 amigos: hotel city=Dublin people=3
    hotel en Dublín, somos 4 amigas: hotel city=Dublin people=4
    hotel en Dublín para 8 estudiantes: hotel city=Dublin people=8
    hotel en Dublín, voy con mis dos hijas: hotel city=Dublin people=3
    hotel en Dublín para una persona, una noche, el viernes: hotel city=Dublin check_in=01-08 check_out=01-09 people=1
    vivo en Boston y busco hotel en Dublín: hotel city=Dublin
    necesito rentar una camioneta en Bogotá del 3 al 10 de marzo: car city=Bogota pickup_date=03-03 dropoff_date=03-10 car_type=van
    tengo 19 años, ¿puedo alquilar algo en Miami el finde?: car city=Miami pickup_date=01-09 dropoff_date=01-10 driver_age=19
    ¿Refrescará en Oslo el jueves?: weather city=Oslo date=01-07
    a cuántos grados estamos en Atenas: weather city=Athens
    como va a estar el dia en lima mañana: weather city=Lima date=01-06
    el tiempo para los próximos días en Madrid: weather city=Madrid date=01-05 end_date=01-07
    q tiempo ase oy en madriz: weather city=Madrid date=01-05
    qué no me puedo perder en Estambul: sightseeing city=Istanbul
    quiero conocer Bruselas, ideas?: sightseeing city=Brussels
    qué puedo visitar mañana en Roma: sightseeing city=Rome
    quiero visitar Roma: sightseeing city=Rome
    qué dan en el cine en Chicago el sábado por la tarde: movie city=Chicago date=01-09 time=15:00
    llevar a mi madre al ballet en Viena el domingo: theater city=Vienna date=01-10 show_genre=dance
    cuánto se tarda en coche de Madrid a Valencia: city destination=Valencia origin=Madrid transport=car
    se puede ir a Oporto desde Lisboa en tren: city destination=Porto origin=Lisbon transport=train
    electrico munich aeropuerto sabado a martes: car city=Munich pickup_date=01-09 dropoff_date=01-12 car_type=electric office=airport
    quiero una obra infantil y parques en Valencia: theater city=Valencia show_genre=children defer
    Origen Oslo, destino Helsinki, vuelo el 14 de febrero: flight destination=Helsinki origin=Oslo date=02-14
    me urge volar a Toronto, salgo de Chicago el 30: flight destination=Toronto origin=Chicago date=01-30
    el primer vuelo a Varsovia de mañana: flight destination=Warsaw date=01-06
    volamos a atenas desde milan este sabado: flight destination=Athens origin=Milan date=01-09
    vuelo a Roma el próximo día 12: flight destination=Rome date=01-12
    vuelo a Roma el viernes próximo: flight destination=Rome date=01-08
    hotel en Roma el 3 de marzo para 2: hotel city=Rome check_in=03-03 people=2
    hotel en Roma el viernes 2 adultos: hotel city=Rome check_in=01-08 people=2
    hotel en Roma del veintiuno al veinticinco de mayo: hotel city=Rome check_in=05-21 check_out=05-25
    hotel en Roma del 3 al 7 del mes que viene: hotel city=Rome check_in=02-03 check_out=02-07
    hotel en Roma por tres días desde el jueves: hotel city=Rome check_in=01-07 check_out=01-10
    ¿Me hará falta un jersey en Edimburgo el viernes?: weather city=Edinburgh date=01-08
    dime qué tal día hace en Sídney hoy: weather city=Sydney date=01-05
    ¿Caerá agua en Bilbao pasado mañana?: weather city=Bilbao date=01-07
    ¿cómo viene el jueves en Sevilla, mucho calor?: weather city=Seville date=01-07
    quisiera un auto de alquiler en Alicante el día 11: car city=Alicante pickup_date=01-11
    ¿Qué tren cojo de Bruselas a Ámsterdam?: city destination=Amsterdam origin=Brussels transport=train
    ¿cómo me desplazo de Viena a Budapest?: city destination=Budapest origin=Vienna
    lo más bonito de Salamanca: sightseeing city=Salamanca
    me apetece ir al cine en Bilbao el jueves por la noche: movie city=Bilbao date=01-07 time=20:00
    funciones en Londres este sábado: theater city=London date=01-09
  follow_ups:
    vuelos de Edimburgo a Madrid el 19 / perdona, al revés: destination=Edinburgh origin=Madrid
    tiempo en Granada hoy / uy, me he equivocado de día: negate:date
    tiempo en Granada hoy / la ciudad está mal: negate:city
    vuelo a Roma el viernes / quiero cambiar la fecha: negate:date
    vuelo a Roma el viernes en business / algo más barato: negate:ticket_class
    vuelo a Roma el viernes a las 10:00 / más tarde: negate:time
    cine en Madrid / el día de Reyes: date=01-06
    vuelo a Praga mañana / Quiero hacer fotos al día siguiente, ¿estará despejado?: weather date=01-07
    tiempo en Praga / ¿Y sitios con buenas vistas?: sightseeing kind=viewpoint
    vuelo a Edimburgo el 19 / 4x4 del 20 al 26, 34 años: car pickup_date=01-20 dropoff_date=01-26 car_type=suv driver_age=34
    cómo llego a Lyon / no estoy en Madrid, estoy en Ginebra: negate origin=Geneva
    cómo llego a Lyon / ¿algún mercado donde comprar queso?: sightseeing kind=market
    cine en Barcelona el 12 / ¿Y qué hay en el Teatro Coral la noche siguiente?: theater date=01-13 theater=Coral Theater
    cine en Barcelona el miércoles / no, el de la semana que viene: negate date=01-13
    hotel en Roma del 8 al 10 para 2 / una cada uno: rooms=2
    vuelo a Nueva York el 24 / hotel / cuando llegue: check_in=01-24
    Necesito un vuelo a Nueva York el 24 de enero y un hotel allí hasta el 29 / sí: hotel city=New York check_out=01-29 check_in=01-24
    hotel en Roma del 8 al 10 / mi marido y yo: people=2
    hotel en Roma del 8 al 10 / los dos: people=2
    hotel en Roma del 8 al 10 para 2 / compartimos: rooms=1
    hotel en Roma del 8 al 10 para 2 / de matrimonio: rooms=1
    alquilar coche en Roma del 8 al 10 / el más barato: car_type=any
    vuelo a Roma el viernes / ¿y la vuelta el domingo?: destination=Madrid origin=Rome date=01-10
    vuelo a Roma el viernes / no, con eso me apaño, gracias: negate thanks bye
    vuelo a Roma el viernes / ¿cuánto cuesta?: repeat
    vuelo a Roma el viernes / no, nada más, muchas gracias: negate thanks bye
    hotel en Roma del 3 al 7 de marzo para 2, una habitación / no, desde el 4: negate check_in=03-04
    hotel en Roma del 3 al 7 de marzo para 2, una habitación / las fechas están mal: negate:check_in
    hotel en Roma del 3 al 7 de marzo para 2, una habitación / tengo otra pregunta: affirm
    hotel en Roma del 3 al 7 de marzo para 2, una habitación / no está mal, gracias: thanks
    vuelo a Roma el viernes / ¿hay otro más tarde?: negate:time
    vuelo a Roma el viernes / otra vez: repeat
    vuelo a Roma el viernes / otro día: negate:date
    vuelo / no sé, Roma quizá: destination=Rome
    vuelo a Roma / el 7: date=01-07
    tren a cordoba / familiar vie 22 - dom 24, 45 años: car pickup_date=01-22 dropoff_date=01-24 car_type=family driver_age=45
    tren a Lyon / mercadillos: sightseeing kind=market
    hotel en Roma del 8 al 10 para 2 / Con una basta: rooms=1
    tren a Lyon / ¿Qué más se puede ver por allí?: sightseeing city=Lyon
    vuelo a Roma / me da igual: date=any
    furgoneta en Roma del 8 al 10, 40 años / hotel / las mismas: check_in=01-08 check_out=01-10
  near_misses:
    cuál es la capital de Australia: not_understood
    cómo quito un resfriado: not_understood
    cuánto tiempo vive un perro: not_understood
    recomiéndame un libro: not_understood
    pinta mi habitación de azul: not_understood
    cómo vuelan los pájaros: not_understood
