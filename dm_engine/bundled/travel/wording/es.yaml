# Model-written. The `user` entries are the simulated user's; understanding is not trained on them.
phrases:
  welcome: ¡Hola, soy tu asistente de viajes!
  notice: Todos los resultados son ficticios.
  abilities: Puedo informarte sobre cómo llegar a una ciudad, vuelos, el tiempo, alquiler de coches, hoteles, lugares de interés, cine y teatro.

profile: {position: Dónde vives, transport: Transporte preferido, ticket_class: Clase preferida}

slots:
  city:
    name: la ciudad
    phrase: en {city}
    unknown: &city Lo siento, no tengo información sobre {value}. Conozco {count} ciudades, como {examples}.
  destination:
    name: el destino
    phrase: a {destination}
    unknown: *city
    example: a Barcelona
    user: ["a {destination}", "a {destination}", "con destino a {destination}"]
  origin:
    name: la ciudad de origen
    phrase: "[de {origin} a {destination}|desde {origin}]"
    unknown: *city
    example: desde Valencia
    user: ["[de {origin} a {destination}|desde {origin}]", "desde {origin}", "saliendo de {origin}"]
  date:
    name: la fecha
    phrase: para {date:the}
    example: mañana
    user: ["{date:when}", "para {date}"]
  time:
    name: la hora de inicio
    ask: ["¿A partir de qué hora?", "¿Desde qué hora te viene bien?"]
    phrase: a partir de las {time}
    user: ["a partir de las {time}", "después de las {time}", "de las {time} en adelante"]

tasks:
  city_approaches:
    name: cómo llegar a una ciudad
    goal: ver cómo [viajar de {origin} a {destination}|llegar a {destination}|llegar a tu destino]
    example: ¿Cómo llego a Sevilla en tren?
    found: Así puedes viajar {values}.
    top: La más rápida es en {transport} desde {origin}, que tarda {minutes} y cuesta unos {price}.
    only: El viaje en {transport} dura {minutes} y cuesta unos {price}.
    none: No hay forma de viajar {values}. Prueba con otra ciudad.
    title: Cómo llegar a {destination}
    columns: {Desde: "{origin}", Medio: "{transport}", Duración: "{minutes}", Precio: "{price}"}
    user:
      - ¿cómo llego [a {destination}|hasta allí]?
      - ¿cuál es la mejor forma de llegar?
      - quiero saber cómo ir
      - ¿cómo se llega [a {destination}|a otra ciudad]?
      - dime cómo llegar
    slots:
      origin:
        ask: ["¿Desde dónde sales?", "¿En qué ciudad empieza el viaje?"]
      destination:
        ask: ["¿A qué ciudad quieres ir?", "¿Adónde vas?"]
      transport:
        name: el medio de transporte
        ask: ["¿Cómo prefieres viajar: en avión, tren, autobús o coche?", "¿Avión, tren, autobús o coche?"]
        phrase: en {transport}
        example: en tren

  flight_schedules:
    name: horarios de vuelos
    goal: buscar un vuelo
    example: Necesito un vuelo a Roma para mañana
    found: He encontrado {matches} {matches:vuelo|vuelos} {values}.
    top: "{matches:Sale|El primero sale} a las {departs} y llega a las {arrives}{days_later}, {stops:phrase}, por {price}."
    none: No hay vuelos {values}. Puede que las ciudades estén demasiado cerca; prueba a preguntarme cómo llegar.
    title: De {origin} a {destination}[, {date:short}], {ticket_class}
    columns:
      Salida: "{departs}"
      Llegada: "{arrives}{days_later:mark}"
      Aerolínea: "{airline}"
      Escalas: "{stops}"
      Precio: "{price}"
    user: [necesito un vuelo, quiero volar, enséñame vuelos, "¿hay algún vuelo?", busco un billete de avión, vuelos]
    slots:
      origin:
        ask: ["¿Desde qué ciudad vuelas?", "¿De dónde sales?"]
      destination:
        ask: ["¿Adónde quieres volar?", "¿A qué ciudad vuelas?"]
      date:
        name: la fecha de salida
        ask: ["¿Qué día quieres salir?", "¿Para qué fecha busco el vuelo?"]
        user: ["{date:when}", "para {date}", "saliendo {date:when}"]
      time:
        name: la hora de salida
        ask: ["¿A partir de qué hora quieres salir?", "¿A qué hora podrías despegar, como pronto?"]
        phrase: ", con salida a partir de las {time}"
        user: ["que salga a partir de las {time}", "saliendo después de las {time}", "a partir de las {time}"]
      arrival_date:
        name: la fecha de llegada
        ask: ["¿Qué día tienes que llegar?", "¿En qué fecha debe aterrizar el vuelo?"]
        phrase: ", con llegada {arrival_date:when}[ no más tarde de las {arrival_time}]"
        user: ["llegando {arrival_date:when}", "que llegue {arrival_date:when}"]
      arrival_time:
        name: la hora de llegada
        ask: ["¿A qué hora tienes que llegar, como tarde?", "¿Antes de qué hora necesitas aterrizar?"]
        phrase: ", con llegada no más tarde de las {arrival_time}"
        user: ["que llegue antes de las {arrival_time}", "llegando antes de las {arrival_time}"]
      ticket_class:
        name: la clase
        ask: ["¿En qué clase quieres viajar: turista, business o primera?", "¿Turista, business o primera clase?"]
        phrase: ", en {ticket_class}"
        user: ["en {ticket_class}", ", {ticket_class}"]

  weather_forecast:
    name: previsión del tiempo
    goal: consultar el tiempo
    example: ¿Qué tiempo hará mañana en Granada?
    found: Esta es la previsión del tiempo {values}.
    top: "{matches:Habrá|El primer día habrá} {sky:phrase}, con una mínima de {low} °C y una máxima de {high} °C."
    none: No tengo previsión {values}.
    title: El tiempo en {city}
    columns: {Día: "{date:short}", Cielo: "{sky}", Mín.: "{low} °C", Máx.: "{high} °C", Precip.: "{rain} %"}
    user:
      - ¿qué tiempo hace?
      - ¿qué tiempo va a hacer?
      - quiero la previsión del tiempo
      - ¿va a llover?
      - el tiempo
      - dime el pronóstico
    slots:
      city:
        ask: ["¿En qué ciudad?", "¿De qué ciudad quieres la previsión?"]
      date:
        ask: ["¿Para qué día?", "¿Qué día te interesa? Tengo previsión para los próximos cinco días."]
        phrase: "[desde {date:the} hasta {end_date:the}|para {date:the}]"
        user:
          - "[desde {date} hasta {end_date}|{date:when}]"
          - "[entre {date} y {end_date}|para {date}]"
      end_date:
        name: el último día
        ask: ["¿Hasta qué día?", "¿Cuál es el último día que te interesa?"]
        phrase: hasta {end_date:the}
        user: ["hasta {end_date}"]

  car_rental:
    name: alquiler de coches
    goal: alquilar [{car_type:a}|un coche]
    example: Quiero alquilar un coche en Málaga
    found: He encontrado {matches} {matches:oferta|ofertas} para alquilar [{car_type:a}|un coche] {values}.
    top: "{matches:Es|La más barata es} {car_type:a} con {company}, {office:at}, por {total} en total."
    none: No hay ofertas para alquilar [{car_type:a}|un coche] {values}. Para un todoterreno o una furgoneta hay que tener 21 años, y para un coche de lujo, 25.
    title: Coches de alquiler en {city}[, {days} {days:día|días}]
    columns: {Empresa: "{company}", Coche: "{car_type}", Oficina: "{office}", Por día: "{price}", Total: "{total}"}
    user:
      - quiero alquilar [{car_type:a}|un coche]
      - necesito [{car_type:a}|un coche] de alquiler
      - busco un coche de alquiler
      - ¿puedo alquilar [{car_type:a}|un coche]?
      - alquiler de coches
    slots:
      city:
        ask: ["¿En qué ciudad lo recoges?", "¿En qué ciudad necesitas el coche?"]
      pickup_date:
        name: la fecha de recogida
        ask: ["¿Qué día quieres recoger el vehículo?", "¿En qué fecha empieza el alquiler?"]
        phrase: "[desde {pickup_date:the} hasta {dropoff_date:the}|, con recogida {pickup_date:when}]"
        example: mañana
        user:
          - "[desde {pickup_date} hasta {dropoff_date}|para recogerlo {pickup_date:when}]"
          - "[entre {pickup_date} y {dropoff_date}|desde {pickup_date}]"
          - ", lo recojo {pickup_date:when}"
      dropoff_date:
        name: la fecha de devolución
        ask: ["¿Qué día devuelves el vehículo?", "¿En qué fecha termina el alquiler?"]
        phrase: ", con devolución {dropoff_date:when}"
        example: durante tres días
        user: ["hasta {dropoff_date}", ", lo devuelvo {dropoff_date:when}", ", devolución {dropoff_date:when}"]
      company:
        name: la empresa de alquiler
        ask: ["¿Con qué empresa: Rodavia, Larkwheel, Autolince o Zumbacar?"]
        phrase: ", con {company}"
        user: ["con {company}", "de la empresa {company}"]
      office:
        name: la oficina de recogida
        ask: ["¿Dónde prefieres recogerlo: en el aeropuerto, en la estación de tren o en el centro?"]
        phrase: ", {office:at}"
        user: ["{office:at}", ", recogida {office:at}"]
      car_type:
        name: el tipo de coche
        ask:
          - ¿Qué tipo de coche quieres?
          - ¿Lo prefieres pequeño, compacto, familiar, todoterreno, furgoneta, de lujo o eléctrico?
        phrase: ", {car_type:a}"
        user: [", {car_type:a}", ", que sea {car_type:a}"]
      driver_age:
        name: la edad de quien conduce
        ask: ["¿Qué edad tiene quien va a conducir?", "¿Cuántos años tiene el conductor o la conductora?"]
        phrase: ", para una persona de {driver_age} años"
        example: "35"
        user: [", tengo {driver_age} años", ", el conductor tiene {driver_age} años"]

  hotel_booking:
    name: reserva de hotel
    goal: buscar [habitación en el {name}|un hotel]
    example: Necesito un hotel en Lisboa para dos personas
    found: He encontrado [sitio en el {name}|{matches} {matches:hotel|hoteles}] {values}.
    top: El mejor valorado es el {name}, de {category} {category:estrella|estrellas}, y {nights} {nights:noche cuesta|noches cuestan} {total}.
    only: En el {name}, de {category} {category:estrella|estrellas}, {nights} {nights:noche cuesta|noches cuestan} {total}.
    none: No he encontrado ningún hotel {values}. En una habitación caben cuatro como mucho; prueba con más habitaciones.
    title: Hoteles en {city}[, {nights} {nights:noche|noches}]
    columns: {Hotel: "{name}", Estrellas: "{category}", Nota: "{rating}", Hab. y noche: "{price}", Total: "{total}"}
    user:
      - necesito un hotel
      - quiero reservar hotel
      - búscame dónde dormir
      - busco alojamiento
      - ¿me buscas un hotel?
    slots:
      name:
        name: el hotel
        ask: ["¿Tienes algún hotel en mente?", "¿Cómo se llama el hotel?"]
        phrase: en el {name}
      category:
        name: el número de estrellas
        ask: ["¿De cuántas estrellas?", "¿Qué categoría de hotel buscas, de una a cinco estrellas?"]
        phrase: de {category} {category:estrella|estrellas}
        example: tres estrellas
      city:
        ask: ["¿En qué ciudad?", "¿En qué ciudad te vas a alojar?"]
      check_in:
        name: la fecha de entrada
        ask: ["¿Qué día llegas al hotel?", "¿Cuál es la fecha de entrada?"]
        phrase: "[desde {check_in:the} hasta {check_out:the}|, con entrada {check_in:when}]"
        example: mañana
        user:
          - "[desde {check_in} hasta {check_out}|llegando {check_in:when}]"
          - "[entre {check_in} y {check_out}|desde {check_in}]"
          - ", entrada {check_in:when}"
      check_out:
        name: la fecha de salida
        ask: ["¿Qué día dejas el hotel?", "¿Cuál es la fecha de salida?"]
        phrase: ", con salida {check_out:when}"
        example: tres noches
        user: ["hasta {check_out}", ", salida {check_out:when}", ", me voy {check_out:when}"]
      people:
        name: el número de personas
        ask: ["¿Para cuántas personas?", "¿Cuántas personas se van a alojar?"]
        phrase: ", para {people} {people:persona|personas}"
        example: dos personas
        user: ["para {people} {people:persona|personas}", ", {people} {people:adulto|adultos}"]
      rooms:
        name: el número de habitaciones
        ask: ["¿Cuántas habitaciones necesitas?", "¿Cuántas habitaciones busco?"]
        phrase: en {rooms} {rooms:habitación|habitaciones}
        example: una habitación
        user: [", {rooms} {rooms:habitación|habitaciones}", "con {rooms} {rooms:habitación|habitaciones}"]

  sightseeing:
    name: lugares de interés
    goal: buscar [{kind:plural}|lugares] que visitar
    example: ¿Qué puedo ver en Praga?
    found: He encontrado {matches} [{kind:plural}|lugares] que visitar {values}.
    top: El lugar mejor valorado es «{name_es}», que abre de {opens} a {closes}.
    title: Qué ver en {city}
    columns: {Lugar: "{name_es}", Tipo: "{kind}", Horario: "{opens}–{closes}", Entrada: "{price:entry}", Nota: "{rating}"}
    user:
      - ¿qué [{kind:plural} puedo visitar|hay que ver]?
      - quiero hacer turismo
      - recomiéndame [{kind:plural}|sitios] para visitar
      - ¿qué [{kind:plural}|lugares de interés] merece la pena ver?
      - enséñame atracciones turísticas
    slots:
      city:
        ask: ["¿En qué ciudad?", "¿Qué ciudad quieres conocer?"]
      kind:
        name: el tipo de lugar
        ask: ["¿Qué te interesa: museos, monumentos, parques, miradores o mercados?"]
        phrase: ", solo {kind:plural}"
        user: [", {kind:plural}", ", sobre todo {kind:plural}"]

  movie_showtimes:
    name: cartelera de cine
    goal: buscar sesiones [de «{movie}»|para ver {genre:a}|en el {cinema}|de cine]
    example: ¿Qué películas ponen hoy en Madrid?
    found: He encontrado {matches} {matches:sesión|sesiones} [de «{movie}»|para ver {genre:a}|en el {cinema}|de cine] {values}.
    top: La primera es «{movie}», a las {starts} en el {cinema}, por {price}.
    only: «{movie}» empieza a las {starts} en el {cinema}, y la entrada cuesta {price}.
    title: Cartelera en {city}[, {date:short}]
    columns: {Película: "{movie}", Género: "{genre}", Cine: "{cinema}", Hora: "{starts}", Precio: "{price}"}
    user:
      - quiero ver [la película {movie}|{genre:a} en el cine|una película]
      - ¿qué ponen en el cine?
      - cartelera de cine
      - me apetece ir al cine
      - ¿qué películas echan?
    slots:
      movie:
        name: la película
        ask: ["¿Qué película quieres ver?", "¿Cómo se titula la película?"]
        phrase: ", la película «{movie}»"
        user: [", la película {movie}", ", para ver {movie}"]
      genre:
        name: el género
        ask: ["¿Qué tipo de película te apetece?", "¿Qué género prefieres: comedia, drama, acción u otro?"]
        phrase: ", {genre:a},"
        user: [", {genre:a}", ", que sea {genre:a}"]
      cinema:
        name: el cine
        ask: ["¿En qué cine: Aurora, Boreal o Cometa?"]
        phrase: en el {cinema}[ de {city}]
        user: ["en el {cinema}"]
      city:
        ask: ["¿En qué ciudad?", "¿De qué ciudad quieres la cartelera?"]
      date:
        ask: ["¿Qué día quieres ir?", "¿Para qué fecha busco las sesiones?"]

  theater_listings:
    name: cartelera de teatro
    goal: buscar funciones [de «{show}»|para ver {show_genre:a}|en el {theater}|de teatro]
    example: ¿Qué obras de teatro hay mañana en Madrid?
    found: He encontrado {matches} {matches:función|funciones} [de «{show}»|para ver {show_genre:a}|en el {theater}|de teatro] {values}.
    top: La primera es «{show}», a las {starts} en el {theater}, desde {price}.
    only: «{show}» empieza a las {starts} en el {theater}, con entradas desde {price}.
    title: Teatro en {city}[, {date:short}]
    columns: {Obra: "{show}", Género: "{show_genre}", Teatro: "{theater}", Hora: "{starts}", Desde: "{price}"}
    user:
      - quiero ver [{show}|{show_genre:a}|una obra] en el teatro
      - ¿qué hay en el teatro?
      - cartelera de teatro
      - me apetece ir al teatro
      - ¿qué obras de teatro ponen?
    slots:
      show:
        name: la obra
        ask: ["¿Qué obra quieres ver?", "¿Cómo se titula la obra?"]
        phrase: ", la obra «{show}»"
        user: [", la obra {show}", ", para ver {show}"]
      show_genre:
        name: el tipo de espectáculo
        ask: ["¿Qué tipo de espectáculo: drama, musical, comedia, ópera, danza o infantil?"]
        phrase: ", {show_genre:a},"
        user: [", {show_genre:a}", ", que sea {show_genre:a}"]
      theater:
        name: el teatro
        ask: ["¿En qué teatro: Alameda, Bellavista o Coral?"]
        phrase: en el {theater}[ de {city}]
        user: ["en el {theater}"]
      city:
        ask: ["¿En qué ciudad?", "¿De qué ciudad quieres la programación?"]
      date:
        ask: ["¿Qué día quieres ir?", "¿Para qué fecha busco las funciones?"]

words:
  car_type:
    small: {a: un coche pequeño}
    compact: {a: un coche compacto}
    family: {a: un coche familiar}
    suv: {a: un todoterreno}
    van: {a: una furgoneta}
    luxury: {a: un coche de lujo}
    electric: {a: un coche eléctrico}
  office:
    airport: {at: en el aeropuerto}
    station: {at: en la estación de tren}
    downtown: {at: en el centro}
  sight:
    museum: {plural: museos}
    monument: {plural: monumentos}
    park: {plural: parques}
    viewpoint: {plural: miradores}
    market: {plural: mercados}
  movie_genre:
    drama: {a: un drama}
    action: {a: una película de acción}
    animation: {a: una película de animación}
    horror: {a: una película de terror}
    science_fiction: {a: una película de ciencia ficción}
    romance: {a: una película romántica}
    comedy: {a: una comedia}
    documentary: {a: un documental}
  show_genre:
    drama: {a: un drama}
    musical: {a: un musical}
    comedy: {a: una comedia}
    opera: {a: una ópera}
    dance: {a: un espectáculo de danza}
    children: {a: una obra infantil}
  sky:
    sunny: {name: soleado, phrase: sol}
    partly_cloudy: nubes y claros
    cloudy: {name: nublado, phrase: cielo nublado}
    showers: chubascos
    rain: lluvia
    snow: nieve
  stops:
    0: {name: directo, phrase: sin escalas}
    1: {phrase: con una escala}
    2: {phrase: con dos escalas}
  days_later:
    -1: {name: " del día anterior", mark: " (−1)"}
    0: ""
    1: {name: " del día siguiente", mark: " (+1)"}
    2: {name: ", dos días después", mark: " (+2)"}
  price:
    0: {entry: gratis}
