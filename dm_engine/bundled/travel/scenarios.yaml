# Model-written. Each text states every value that is checked and every value that the system must ask for.
s01:
  title: {en: Umbrella or sunglasses, es: Paraguas o gafas de sol}
  profile: visitor
  story:
    en: You are packing for a day trip and cannot decide what to wear.
    es: Estás preparando la mochila para una excursión y no sabes qué ponerte.
  objectives:
    - task: weather_forecast
      slots: {city: Granada, date: today+1}
      text:
        en: You will be in {city} tomorrow, {date}. Find out what weather to expect.
        es: Mañana, {date}, estarás en {city}. Averigua qué tiempo te espera.
s02:
  title: {en: A friend's birthday, es: El cumpleaños de una amiga}
  profile: student
  story:
    en: A friend has invited you to her party. You usually take the bus, but this time you are in a hurry.
    es: Una amiga te ha invitado a su fiesta. Sueles ir en autobús, pero esta vez tienes prisa.
  objectives:
    - task: city_approaches
      slots: {destination: Seville, origin: Granada, transport: train}
      text:
        en: She lives in {destination} and you are in {origin}. Find out how to get there by {transport}.
        es: Ella vive en {destination} y tú estás en {origin}. Averigua cómo llegar en {transport}.
s03:
  title: {en: A meeting abroad, es: Una reunión en el extranjero}
  profile: executive
  story:
    en: A client wants to see you in person, and your company pays for the ticket.
    es: Un cliente quiere verte en persona y tu empresa paga el billete.
  objectives:
    - task: flight_schedules
      slots: {destination: Berlin, origin: London, date: today+4, ticket_class: business}
      text:
        en: The client is in {destination}. See which flights leave {origin} on {date}. You travel in {ticket_class}.
        es: El cliente está en {destination}. Mira qué vuelos salen de {origin} el {date}. Viajas en {ticket_class}.
s04:
  title: {en: An anniversary, es: Un aniversario}
  profile: visitor
  story:
    en: You want to surprise your partner with a few days away.
    es: Quieres sorprender a tu pareja con una escapada.
  objectives:
    - task: hotel_booking
      slots: {city: Lisbon, check_in: today+10, check_out: today+13, people: 2, rooms: 1}
      text:
        en: Find a hotel in {city}. You arrive on {check_in} and leave on {check_out}. There are {people} of you, in {rooms} room.
        es: Busca hotel en {city}. Llegáis el {check_in} y os vais el {check_out}. Sois {people} personas, en {rooms} habitación.
s05:
  title: {en: Island roads, es: Carreteras de la isla}
  profile: family
  story:
    en: The family car is staying at home this holiday, and there is a lot of luggage.
    es: Estas vacaciones vuestro coche se queda en casa, y lleváis mucho equipaje.
  objectives:
    - task: car_rental
      slots: {city: Palma, pickup_date: today+14, dropoff_date: today+21, car_type: van, driver_age: 42}
      text:
        en: Find {car_type:a} to rent in {city}. You collect it on {pickup_date} and return it on {dropoff_date}. You will drive, and you are {driver_age}.
        es: Busca {car_type:a} de alquiler en {city}. La recoges el {pickup_date} y la devuelves el {dropoff_date}. Conduces tú, y tienes {driver_age} años.
s06:
  title: {en: A free afternoon, es: Una tarde libre}
  profile: retiree
  story:
    en: You are visiting your niece, who works until the evening. You love art and history.
    es: Vas a visitar a tu sobrina, que trabaja hasta la noche. Te encantan el arte y la historia.
  objectives:
    - task: sightseeing
      slots: {city: Vienna, kind: museum}
      text:
        en: She lives in {city}. Find out which {kind:plural} are worth a visit.
        es: Ella vive en {city}. Averigua qué {kind:plural} merecen una visita.
s07:
  title: {en: Exams are over, es: Se acabaron los exámenes}
  profile: student
  story:
    en: Your last exam is done, and your flatmates want a laugh.
    es: Has terminado el último examen y en tu piso hay ganas de reírse.
  objectives:
    - task: movie_showtimes
      slots: {city: Granada, date: today, genre: comedy}
      text:
        en: You all want to go to the cinema in {city} today. Find out when {genre:a} is showing.
        es: Queréis ir hoy al cine en {city}. Averigua a qué hora ponen {genre:a}.
s08:
  title: {en: A present for your mother, es: Un regalo para tu madre}
  profile: visitor
  story:
    en: Your mother is coming to stay, and she loves the stage.
    es: Tu madre viene a pasar unos días contigo y le encantan los escenarios.
  objectives:
    - task: theater_listings
      slots: {city: Madrid, date: today+6, show_genre: musical}
      text:
        en: Her free evening is {date}. Find {show_genre:a} at a theatre in {city}.
        es: Tiene libre la noche del {date}. Busca {show_genre:a} en algún teatro de {city}.
s09:
  title: {en: After the conference, es: Después del congreso}
  profile: executive
  story:
    en: Your talk ends at lunchtime, and the rest of the trip is at your own expense.
    es: Tu ponencia acaba a mediodía y el resto del viaje corre de tu cuenta.
  objectives:
    - task: flight_schedules
      slots: {destination: Rome, origin: Barcelona, date: today+9, time: "16:00", ticket_class: economy}
      text:
        en: On {date} you will be in {origin}, not at home. Find a flight on to {destination} that leaves at {time} or later. This time you want {ticket_class}.
        es: El {date} no estarás en casa, sino en {origin}. Busca un vuelo a {destination} que salga a partir de las {time}. Esta vez quieres {ticket_class}.
s10:
  title: {en: Three days outdoors, es: Tres días al aire libre}
  profile: family
  story:
    en: You have promised the children a camping trip, unless it rains.
    es: Has prometido a los niños una acampada, salvo que llueva.
  objectives:
    - task: weather_forecast
      slots: {city: Bilbao, date: today+2, end_date: today+4}
      text:
        en: The campsite is just outside {city}. Get one forecast for the whole stay, from {date} to {end_date}.
        es: El camping está a las afueras de {city}. Consigue una sola previsión para toda la estancia, del {date} al {end_date}.
s11:
  title: {en: A reunion, es: Un reencuentro}
  profile: retiree
  story:
    en: Your old classmates have put you in charge of this year's trip, and they like their comfort.
    es: Este año te toca organizar el viaje con tus antiguos compañeros, y les gusta la comodidad.
  objectives:
    - task: hotel_booking
      slots: {city: Florence, check_in: today+30, check_out: today+34, people: 6, rooms: 3, category: 4}
      text:
        en: The group is {people} people, sharing {rooms} rooms. Find a {category}-star hotel in {city} from {check_in} to {check_out}.
        es: Sois {people} personas y necesitáis {rooms} habitaciones. Busca un hotel de {category} estrellas en {city} del {check_in} al {check_out}.
s12:
  title: {en: Straight from the plane, es: Nada más aterrizar}
  profile: executive
  story:
    en: You have several factories to visit, and your company has a low-emissions policy.
    es: Tienes que visitar varias fábricas y tu empresa quiere reducir sus emisiones.
  objectives:
    - task: car_rental
      slots: {city: Munich, pickup_date: today+5, dropoff_date: today+8, car_type: electric, driver_age: 51, office: airport}
      text:
        en: Find {car_type:a} to rent in {city} from {pickup_date} to {dropoff_date}. It must be waiting {office:at}. You are {driver_age} years old.
        es: Busca {car_type:a} de alquiler en {city} del {pickup_date} al {dropoff_date}. Tienes que recogerlo {office:at}. Tienes {driver_age} años.
s13:
  title: {en: The film everyone has seen, es: La película que todos han visto}
  profile: visitor
  story:
    en: Your colleagues keep talking about one film, and you want to see it before they spoil the ending.
    es: En el trabajo solo se habla de una película, y quieres verla antes de que te cuenten el final.
  objectives:
    - task: movie_showtimes
      slots: {city: Madrid, date: today+2, time: "20:00", movie: Orbit of Ashes}
      text:
        en: The film is “{movie}”. Find a screening in {city} on {date}. You are only free from {time}.
        es: La película es «{movie}». Busca una sesión en {city} el {date}. Solo puedes a partir de las {time}.
s14:
  title: {en: A weekend in the north, es: Una escapada al norte}
  profile: student
  story:
    en: Your cousin has a spare sofa, and you have very little money.
    es: Tu primo tiene un sofá libre y tú tienes muy poco dinero.
  objectives:
    - task: city_approaches
      slots: {destination: Salamanca, origin: Granada, transport: bus}
      text:
        en: He lives in {destination}. Find out how to get there from {origin} by {transport}.
        es: Él vive en {destination}. Averigua cómo llegar desde {origin} en {transport}.
    - task: weather_forecast
      slots: {city: Salamanca, date: today+3}
      text:
        en: You will spend {date} walking around {city}. Check the forecast.
        es: Pasarás el {date} paseando por {city}. Consulta la previsión del tiempo.
s15:
  title: {en: Across the Atlantic, es: Al otro lado del Atlántico}
  profile: visitor
  story:
    en: After years of saving, you and a friend are finally making the big trip.
    es: Tras años de ahorro, por fin vas a hacer el gran viaje con un amigo.
  objectives:
    - task: flight_schedules
      slots: {destination: New York, origin: Madrid, date: today+20}
      text:
        en: You want to leave {origin} on {date}. Find the flights to {destination}.
        es: Queréis salir de {origin} el {date}. Busca los vuelos a {destination}.
    - task: hotel_booking
      slots: {city: New York, check_in: today+20, check_out: today+25, people: 2, rooms: 2}
      text:
        en: Find a hotel in {city} from {check_in} to {check_out}. The {people} of you want {rooms} separate rooms.
        es: Busca hotel en {city} del {check_in} al {check_out}. Sois {people} y queréis {rooms} habitaciones separadas.
s16:
  title: {en: A day with the children, es: Un día con los niños}
  profile: family
  story:
    en: There is no school, and the children need to be kept busy from morning to night.
    es: No hay colegio y hay que entretener a los niños de la mañana a la noche.
  objectives:
    - task: sightseeing
      slots: {city: Valencia, kind: park}
      text:
        en: For the morning, find out which {kind:plural} there are to visit in {city}.
        es: Para la mañana, averigua qué {kind:plural} se pueden visitar en {city}.
    - task: theater_listings
      slots: {city: Valencia, date: today+3, show_genre: children}
      text:
        en: The day is {date}. Find {show_genre:a} at a theatre in {city}.
        es: El día es el {date}. Busca {show_genre:a} en algún teatro de {city}.
s17:
  title: {en: A show on tour, es: Una obra de gira}
  profile: retiree
  story:
    en: A production that you have long wanted to see is on tour at last.
    es: Por fin sale de gira un montaje que llevas tiempo queriendo ver.
  objectives:
    - task: theater_listings
      slots: {city: Milan, date: today+12, show: The Salt Queen}
      text:
        en: Ask for “{show}” by its title, to find out at which theatre in {city} it is on {date}.
        es: Pregunta por «{show}», con su título, para saber en qué teatro de {city} está el {date}.
    - task: city_approaches
      slots: {destination: Milan, origin: Paris, transport: train}
      text:
        en: You dislike airports. Find out how to get from {origin} to {destination} by {transport}.
        es: No te gustan los aeropuertos. Averigua cómo ir de {origin} a {destination} en {transport}.
s18:
  title: {en: Fly and drive, es: Avión y volante}
  profile: visitor
  story:
    en: You are going to explore the Scottish Highlands on your own.
    es: Vas a recorrer por tu cuenta las Tierras Altas de Escocia.
  objectives:
    - task: flight_schedules
      slots: {destination: Edinburgh, origin: Madrid, date: today+15}
      text:
        en: The trip starts on {date}. See which flights go from {origin} to {destination}.
        es: El viaje empieza el {date}. Mira qué vuelos hay de {origin} a {destination}.
    - task: car_rental
      slots: {city: Edinburgh, pickup_date: today+16, dropoff_date: today+22, car_type: suv, driver_age: 34}
      text:
        en: The roads are rough, so look for {car_type:a} to rent in {city}, from {pickup_date} to {dropoff_date}. You are {driver_age}.
        es: Las carreteras son malas, así que busca {car_type:a} de alquiler en {city}, del {pickup_date} al {dropoff_date}. Tienes {driver_age} años.
s19:
  title: {en: Plan B, es: Plan B}
  profile: student
  story:
    en: You are meeting friends at the beach, and want another plan in case the weather turns.
    es: Has quedado en la playa con unos amigos y quieres otro plan por si el tiempo se estropea.
  objectives:
    - task: weather_forecast
      slots: {city: Malaga, date: today+2}
      text:
        en: You are meeting in {city} on {date}. Check the forecast.
        es: Habéis quedado en {city} el {date}. Consulta la previsión del tiempo.
    - task: movie_showtimes
      slots: {city: Malaga, date: today+2, cinema: Cinema Boreal}
      text:
        en: You have a voucher for {cinema} in {city}. Find out which films it shows on {date}.
        es: Tienes un vale para el {cinema} de {city}. Averigua qué películas ponen el {date}.
s20:
  title: {en: The usual hotel, es: El hotel de siempre}
  profile: executive
  story:
    en: You are going to a trade fair alone, and you always stay at the same chain.
    es: Vas a una feria sin compañía y siempre te alojas en la misma cadena.
  objectives:
    - task: hotel_booking
      slots: {city: Amsterdam, check_in: today+7, check_out: today+9, people: 1, rooms: 1, name: Hotel Jacaranda}
      text:
        en: Find out what {name} in {city} costs from {check_in} to {check_out}, for {people} person in {rooms} room.
        es: Averigua cuánto cuesta el {name} de {city} del {check_in} al {check_out}, para {people} persona en {rooms} habitación.
    - task: sightseeing
      slots: {city: Amsterdam}
      text:
        en: You will have a few hours to spare. Find out what there is to see in {city}.
        es: Te sobrarán unas horas. Averigua qué se puede ver en {city}.
s21:
  title: {en: In time for lunch, es: A tiempo para comer}
  profile: retiree
  story:
    en: Your grandson is graduating, and the family lunch cannot start without you.
    es: Tu nieto se gradúa y la comida familiar no puede empezar sin ti.
  objectives:
    - task: flight_schedules
      slots: {destination: Porto, origin: Paris, date: today+5, arrival_time: "13:00"}
      text:
        en: Find a flight from {origin} to {destination} on {date}. It has to land by {arrival_time}.
        es: Busca un vuelo de {origin} a {destination} el {date}. Tiene que llegar antes de las {arrival_time}.
    - task: weather_forecast
      slots: {city: Porto, date: today+5}
      text:
        en: The lunch is in a garden. Check the weather in {city} on {date}.
        es: La comida es en un jardín. Mira qué tiempo hará en {city} el {date}.
s22:
  title: {en: A wedding in the south, es: Una boda en el sur}
  profile: family
  story:
    en: Your sister is getting married, and the whole household is going. Your own car is at the garage.
    es: Tu hermana se casa y vais todos. Vuestro coche está en el taller.
  objectives:
    - task: city_approaches
      slots: {destination: Cordoba, origin: Valencia, transport: train}
      text:
        en: The wedding is in {destination}. Find out how to get there from {origin} by {transport}.
        es: La boda es en {destination}. Averigua cómo llegar desde {origin} en {transport}.
    - task: car_rental
      slots: {city: Cordoba, pickup_date: today+18, dropoff_date: today+20, car_type: family, driver_age: 45}
      text:
        en: Once in {city}, you need to rent {car_type:a} from {pickup_date} to {dropoff_date}. The driver is {driver_age}.
        es: Ya en {city}, necesitáis alquilar {car_type:a} del {pickup_date} al {dropoff_date}. Quien conduce tiene {driver_age} años.
    - task: hotel_booking
      slots: {city: Cordoba, check_in: today+18, check_out: today+20, people: 4, rooms: 2}
      text:
        en: Find a hotel in {city} for the same days, {check_in} to {check_out}. There are {people} of you, in {rooms} rooms.
        es: Busca hotel en {city} para esos mismos días, del {check_in} al {check_out}. Sois {people}, en {rooms} habitaciones.
s23:
  title: {en: A last-minute break, es: Una escapada de última hora}
  profile: student
  story:
    en: Your classes have been cancelled, and you want to take photographs somewhere new.
    es: Te han cancelado las clases y quieres hacer fotos en un sitio nuevo.
  objectives:
    - task: flight_schedules
      slots: {destination: Prague, origin: Malaga, date: today+2}
      text:
        en: A friend can drive you to the airport in {origin} on {date}. Find flights from there to {destination}.
        es: Una amiga puede llevarte al aeropuerto de {origin} el {date}. Busca vuelos desde allí a {destination}.
    - task: weather_forecast
      slots: {city: Prague, date: today+3}
      text:
        en: You need good light on {date}. Check the forecast for {city}.
        es: Necesitas buena luz el {date}. Consulta la previsión del tiempo en {city}.
    - task: sightseeing
      slots: {city: Prague, kind: viewpoint}
      text:
        en: Find out which {kind:plural} you could visit in {city}.
        es: Averigua qué {kind:plural} puedes visitar en {city}.
s24:
  title: {en: Two evenings to fill, es: Dos noches por llenar}
  profile: visitor
  story:
    en: You are looking after a friend's flat in another city, and you know nobody there.
    es: Vas a cuidar el piso de un amigo en otra ciudad y no conoces a nadie allí.
  objectives:
    - task: movie_showtimes
      slots: {city: Barcelona, date: today+8, genre: horror}
      text:
        en: The flat is in {city}. On {date} you feel like {genre:a}. Find the showtimes.
        es: El piso está en {city}. El {date} te apetece ver {genre:a} en el cine. Busca los horarios.
    - task: theater_listings
      slots: {city: Barcelona, date: today+9, theater: Coral Theater}
      text:
        en: The {theater} is just around the corner. Find out what is on there, in {city}, on {date}.
        es: El {theater} está a la vuelta de la esquina. Averigua qué hay en ese teatro de {city} el {date}.
s25:
  title: {en: Visiting the vineyards, es: De visita a los viñedos}
  profile: executive
  story:
    en: You are adding a few days of holiday to a work trip.
    es: Vas a alargar un viaje de trabajo con unos días de vacaciones.
  objectives:
    - task: city_approaches
      slots: {destination: Lyon, origin: Geneva, transport: bus}
      text:
        en: Your work ends in {origin}. Find out how to get from there to {destination} by {transport}.
        es: El trabajo termina en {origin}. Averigua cómo ir desde allí a {destination} en {transport}.
    - task: car_rental
      slots: {city: Lyon, pickup_date: today+11, dropoff_date: today+14, car_type: compact, driver_age: 38, company: Rodavia}
      text:
        en: You have a discount with {company}. See what they charge for {car_type:a} in {city} from {pickup_date} to {dropoff_date}. You are {driver_age}.
        es: Tienes descuento con {company}. Mira cuánto cobran por alquilar {car_type:a} en {city} del {pickup_date} al {dropoff_date}. Tienes {driver_age} años.
    - task: sightseeing
      slots: {city: Lyon, kind: market}
      text:
        en: You want to bring some cheese home. Find out which {kind:plural} to visit in {city}.
        es: Quieres llevarte queso a casa. Averigua qué {kind:plural} visitar en {city}.
