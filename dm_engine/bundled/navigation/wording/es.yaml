# Model-written. The `user` entries are the simulated user's; understanding is not trained on them.
phrases:
  welcome: ¡Hola, soy el navegador de tu coche!
  notice: Todos los lugares son ficticios.
  abilities: >-
    Puedo buscar un lugar, una dirección, una localidad o algo cercano, usar tus lugares guardados y recientes,
    y consultar, cambiar o cancelar la ruta.
  request: ["¿Adónde vamos?", "¿Qué quieres hacer?", Dime en pocas palabras qué necesitas.]
  anything_else: ["¿Algo más?", "¿Puedo ayudarte con otra cosa?", "¿Qué más puedo hacer por ti?"]
  task_begun: Vale, vamos a {goal}.
  pick: ["¿Cuál eliges?", "¿Qué número prefieres?"]
  confirm_value: ["{phrase}, ¿verdad?", "Solo por confirmar: ¿{phrase}?"]
  example_change: Por ejemplo, puedes decir «{example}».
  example_offer: Puedes decir su nombre o «el número 2».

words:
  purpose:
    destination: {verb: poner, as: como destino, done: He puesto, ask: pon, answer: llévame allí}
    waypoint: {verb: añadir, as: como parada, done: He añadido, ask: añade, answer: pasa por allí}
    save: {verb: guardar, as: para más tarde, done: He guardado, ask: guarda, answer: guárdalo}
    show: {verb: ver, as: en el mapa, done: Te muestro, ask: enséñame, answer: muéstralo en el mapa}
  place:
    Aldmoor Airport: {the: el Aeropuerto de Aldmoor}
    Central Station: {the: la Estación Central}
    Ferry Terminal: {the: la Terminal de Ferris}
    Lakeside Stadium: {the: el Estadio del Lago}
    Botanic Garden: {the: el Jardín Botánico}
    Maritime Museum: {the: el Museo Marítimo}
    Old Lighthouse: {the: el Faro Viejo}
    Riverside Mall: {the: el Centro Comercial Ribera}
    University Campus: {the: el Campus Universitario}
    Saint Brida Hospital: {the: el Hospital Santa Brida}
    Convention Center: {the: el Palacio de Congresos}
    Heron Beach: {the: la Playa de la Garza}
    City Zoo: {the: el Zoo Municipal}
    Castle Ruins: {the: las Ruinas del Castillo}
    Opera House: {the: el Teatro de la Ópera}
    Aquarium: {the: el Acuario}
    Town Hall: {the: el Ayuntamiento}
    Public Library: {the: la Biblioteca Pública}
    Golf Club: {the: el Club de Golf}
    Observatory: {the: el Observatorio}
  category:
    gas_station: {a: una gasolinera, one: la gasolinera, plural: gasolineras}
    charging_point: {a: un punto de recarga, one: el punto de recarga, plural: puntos de recarga}
    parking: {a: un aparcamiento, one: el aparcamiento, plural: aparcamientos}
    restaurant: {a: un restaurante, one: el restaurante, plural: restaurantes}
    cafe: {a: una cafetería, one: la cafetería, plural: cafeterías}
    supermarket: {a: un supermercado, one: el supermercado, plural: supermercados}
    pharmacy: {a: una farmacia, one: la farmacia, plural: farmacias}
    hotel: {a: un hotel, one: el hotel, plural: hoteles}
    atm: {a: un cajero, one: el cajero, plural: cajeros}
    car_wash: {a: un lavadero de coches, one: el lavadero de coches, plural: lavaderos de coches}
  area:
    here: {away: de aquí, mine: cerca de mí}
    destination: {away: de tu destino, mine: cerca del destino}
    route: {away: siguiendo tu ruta, mine: a lo largo de la ruta}
  favorite:
    home: {the: tu casa, mine: mi casa}
    work: {the: tu trabajo, mine: mi trabajo}
    gym: {the: el gimnasio, mine: el gimnasio}
    school: {the: el colegio, mine: el colegio}
    parents: {the: la casa de tus padres, mine: la casa de mis padres}
  preference:
    fastest: {do: ir por la ruta más rápida, done: He cambiado a la ruta más rápida}
    shortest: {do: ir por la ruta más corta, done: He cambiado a la ruta más corta}
    eco: {do: ir por la ruta más económica, done: He cambiado a la ruta más económica}
    no_tolls: {do: evitar los peajes, done: Ahora tu ruta evita los peajes}
    no_highways: {do: evitar las autopistas, done: Ahora tu ruta evita las autopistas}
    no_ferries: {do: evitar los ferris, done: Ahora tu ruta evita los ferris}
  topic:
    arrival_time: {the: la hora de llegada, lead: Llegarás en unos, unit: minutos, ask: cuándo llegamos}
    distance: {the: la distancia que queda, lead: Te quedan, unit: km, ask: cuántos kilómetros faltan}
    traffic: {the: el tráfico, lead: "Hay tráfico lento por obras más adelante, con un retraso de unos", unit: minutos, ask: cómo está el tráfico}
    next_turn: {the: el próximo giro, lead: "El próximo giro es a la izquierda, por la Calle de la Cantera, dentro de", unit: metros, ask: dónde tengo que girar}

slots:
  purpose:
    name: qué hacer con el lugar
    phrase: ", para {purpose:verb} {purpose:as}"
    example: añádelo como parada
    unknown: Lo siento, eso no puedo hacerlo.
    user: [", {purpose:answer}"]
  town:
    name: la localidad
    phrase: en {town}
    unknown: Lo siento, {value} no está en mi mapa. Tiene {count} localidades, como {examples}.
    user: ["en {town}"]
  item:
    name: el número de la lista
    ask: ["¿Qué número de la lista, del 1 al 5?", "¿Cuál de las cinco opciones prefieres?"]
    phrase: ", el número {item}"
    example: el número 2
    user: [", el número {item}"]
  favorite:
    name: el lugar guardado
    phrase: "{favorite:the}"
    unknown: Lo siento, {value} no está entre tus lugares guardados.
    example: mi casa
    user: ["{favorite:mine}"]

tasks:
  place:
    name: un lugar por su nombre
    goal: "[{purpose:verb}|buscar] [{place:the}|un lugar] [{purpose:as}]"
    example: Llévame al aeropuerto
    found: "{purpose:done} {place:the} {purpose:as}."
    top: El lugar está en {town}, a {km} km, unos {minutes} en coche.
    title: "{place}"
    columns: &drive {Localidad: "{town}", Distancia: "{km} km", Tiempo: "{minutes}"}
    user:
      - "[{purpose:ask}|busca] [{place:the}|un lugar] [{purpose:as}]"
      - quiero [{purpose:verb}|encontrar] [{place:the}|un sitio por su nombre] [{purpose:as}]
      - estoy buscando [{place:the}|un lugar de interés]
    slots:
      place:
        name: el lugar
        ask: ["¿Qué lugar?", "¿Cómo se llama el lugar?"]
        phrase: "{place:the}"
        unknown: Lo siento, no encuentro {value}. Conozco {count} lugares, como {examples}.
        example: el aeropuerto
      purpose:
        ask:
          - "[He encontrado {place:the}.] ¿Quieres ir allí, hacer una parada, guardar el lugar o verlo en el mapa?"
          - &purpose ¿Es tu destino o una parada de camino? También puedo guardarlo o mostrarlo en el mapa.

  address:
    name: una dirección
    goal: "[{purpose:verb}|buscar] [{street} {number}|una dirección de la {street}|una dirección] [en {town}] [{purpose:as}]"
    example: Llévame a la Calle del Molino 12, en Corvane
    found: "{purpose:done} {street} {number}, en {town}, {purpose:as}."
    top: Está a {km} km, unos {minutes} en coche.
    title: "{street} {number}"
    columns: *drive
    user:
      - "[{purpose:ask}|busca] [{street} {number}|una dirección] [{purpose:as}]"
      - quiero [{purpose:verb}|encontrar] [el {number} de la {street}|una dirección] [{purpose:as}]
      - quiero introducir una dirección
    slots:
      street:
        name: la calle
        ask: ["¿Qué calle[ de {town}]?", "¿Cómo se llama la calle?"]
        phrase: en la {street}
        unknown: Lo siento, no encuentro {value}. Conozco calles como {examples}.
        user: ["en la {street}"]
      number:
        name: el número
        ask: ["¿Qué número[ de la {street}]?", "¿Cuál es el número del portal?"]
        phrase: ", en el número {number}"
        example: "12"
        user: [", número {number}", ", el número {number}"]
      town:
        ask: ["¿En qué localidad[ está la {street}]?", "¿De qué localidad es la dirección?"]
      purpose:
        ask:
          - "[He encontrado {street} {number}, en {town}.] ¿Quieres ir allí, hacer una parada, guardar el lugar o verlo en el mapa?"
          - *purpose

  town_center:
    name: el centro de una localidad
    goal: "[{purpose:verb}|buscar] el centro de [{town}|una localidad] [{purpose:as}]"
    example: Vamos al centro de Dunmere
    found: "{purpose:done} el centro de {town} {purpose:as}."
    top: Está a {km} km, unos {minutes} en coche.
    title: Centro de {town}
    columns: *drive
    user:
      - "[{purpose:ask}|busca] el centro de [{town}|una localidad] [{purpose:as}]"
      - quiero [{purpose:verb}|encontrar] [{town}|un pueblo] [{purpose:as}]
      - estoy buscando el centro de [{town}|una ciudad]
    slots:
      town:
        ask: ["¿Qué localidad?", "¿Cómo se llama la localidad?"]
      purpose:
        ask:
          - "[He encontrado el centro de {town}.] ¿Quieres ir allí, hacer una parada, guardar el lugar o verlo en el mapa?"
          - *purpose

  nearby:
    name: lugares cercanos
    goal: >-
      [{purpose:verb}|buscar] [{name} ({category:one} número {item} {area})|{category:one} número {item} {area}|{category:a} {area}|{category:a}|un sitio {area}|un sitio cercano]
      [{purpose:as}]
    example: Busca una gasolinera de camino
    offer: "He encontrado [{category:plural}|sitios] [{area}]{values}: {choices}."
    choice: ({item}) {name}
    found: "{purpose:done} {name} {purpose:as}. Es {category:a} a {km} km {area:away}, el número {item} de la lista."
    title: "{category:plural} {area}"
    columns: {"N.º": "{item}", Nombre: "{name}", Distancia: "{km} km"}
    user:
      - "[{purpose:ask}|busca] [{category:a}|algo] [{area:mine}|cerca] [{purpose:as}]"
      - necesito [{category:a}|algo] [{area:mine}|por aquí]
      - a ver qué [{category:plural}] hay [{area:mine}|en los alrededores]
    slots:
      category:
        name: el tipo de sitio
        ask: ["¿Qué tipo de sitio: una gasolinera, un aparcamiento, un restaurante u otra cosa?", "¿Qué estás buscando?"]
        phrase: "{category:a}"
        unknown: Lo siento, no puedo buscar {value}. Conozco {count} tipos de sitio, como {examples}.
        example: una farmacia
      area:
        name: la zona de búsqueda
        ask: ["¿Busco cerca de ti, cerca de tu destino o en tu ruta?"]
        phrase: "{area}"
        example: en la ruta
        user: ["{area:mine}"]
      purpose:
        ask:
          - &picked "[{name}, de acuerdo.] ¿Quieres ir allí, hacer una parada, guardar el lugar o verlo en el mapa?"
          - *purpose

  saved_place:
    name: tus lugares guardados
    goal: "[{purpose:verb}|buscar] [{favorite:the}|uno de tus lugares guardados] [{purpose:as}]"
    example: Llévame a casa
    found: "{purpose:done} {favorite:the} {purpose:as}."
    top: Está en {street} {number}, en {town}, a {km} km, unos {minutes} en coche.
    title: "{favorite}"
    columns: {Dirección: "{street} {number}, {town}", Distancia: "{km} km", Tiempo: "{minutes}"}
    user:
      - "[{purpose:ask}|busca] [{favorite:mine}|uno de mis lugares guardados] [{purpose:as}]"
      - quiero [{purpose:verb}|encontrar] [{favorite:mine}|un sitio guardado] [{purpose:as}]
    slots:
      favorite:
        ask: ["¿Cuál: tu casa, el trabajo, el gimnasio, el colegio o la casa de tus padres?", "¿Cuál de tus lugares guardados?"]
      purpose:
        ask:
          - "[He encontrado {favorite:the}.] ¿Quieres ir allí, hacer una parada, guardar el lugar o verlo en el mapa?"
          - *purpose

  recent_place:
    name: tus lugares recientes
    goal: "[{purpose:verb}|buscar] [{name} (el lugar reciente número {item})|el lugar reciente número {item}|un lugar reciente] [{purpose:as}]"
    example: Enséñame mis destinos recientes
    offer: "Estos son tus lugares recientes{values}: {choices}."
    choice: ({item}) {name}
    found: "{purpose:done} {name} {purpose:as}. Es el número {item} de tus lugares recientes y está en {town}, a {km} km."
    title: Lugares recientes
    columns: {"N.º": "{item}", Nombre: "{name}", Localidad: "{town}", Distancia: "{km} km"}
    user:
      - "[{purpose:ask}|busca] uno de mis lugares recientes [{purpose:as}]"
      - quiero [{purpose:verb}|encontrar] un sitio del historial [{purpose:as}]
      - abre mis últimos destinos
    slots:
      purpose:
        ask: [*picked, *purpose]

  forget_place:
    name: borrar un lugar guardado
    goal: borrar [{favorite:the} de tus lugares guardados|un lugar guardado]
    example: Borra el gimnasio de mis lugares guardados
    found: He borrado {favorite:the} de tus lugares guardados.
    user:
      - borra [{favorite:mine} de mis lugares guardados|un lugar guardado]
      - quiero eliminar [{favorite:mine}|uno de mis sitios guardados]
      - quita [{favorite:mine}|algo] de mis favoritos
    slots:
      favorite:
        ask: ["¿Cuál: tu casa, el trabajo, el gimnasio, el colegio o la casa de tus padres?", "¿Qué lugar guardado borro?"]

  route_option:
    name: opciones de ruta
    goal: "[{preference:do}|cambiar las opciones de la ruta]"
    example: Evita los peajes
    found: "{preference:done}."
    user: ["quiero [{preference:do}|cambiar las opciones de la ruta]", "prefiero [{preference:do}|otro tipo de ruta]"]
    slots:
      preference:
        name: el tipo de ruta
        ask:
          - ¿Quieres la ruta más rápida, la más corta o la más económica, o evitar peajes, autopistas o ferris?
          - ¿Qué tipo de ruta prefieres?
        phrase: "{preference}"
        unknown: Lo siento, {value} no está entre mis opciones de ruta.
        example: sin peajes
        user: ["{preference:do}"]

  route_info:
    name: datos de tu ruta
    goal: consultar [{topic:the}|tu ruta]
    example: ¿Cuánto falta para llegar?
    found: "{topic:lead} {amount} {topic:unit}."
    title: Tu ruta
    columns: {Dato: "{topic}", Valor: "{amount} {topic:unit}"}
    user: ["[{topic:ask}|dame información de la ruta]", "[dime {topic:the}|tengo una pregunta sobre el viaje]"]
    slots:
      topic:
        name: la consulta
        ask: ["¿La hora de llegada, la distancia que queda, el tráfico o el próximo giro?", "¿Qué quieres saber de tu ruta?"]
        phrase: "{topic:the}"
        unknown: Lo siento, no tengo información sobre {value}.

  cancel:
    name: cancelar la ruta o una parada
    goal: cancelar [{part}|la ruta o una parada]
    example: Cancela la ruta
    found: He cancelado {part}.
    user: ["cancela [{part}|una cosa]", "quiero anular [{part}|algo]"]
    slots:
      part:
        name: lo que hay que cancelar
        ask: ["¿Toda la ruta o solo la próxima parada?", "¿Cancelo la ruta o la parada?"]
        phrase: "{part}"
        unknown: Lo siento, no puedo cancelar {value}.
