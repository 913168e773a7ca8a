# Model-written. Each text states every value that is checked; for a list, which number to pick.
s01:
  title: {en: An early flight, es: Un vuelo temprano}
  story:
    en: Your suitcase is in the boot and check-in closes soon.
    es: Llevas la maleta en el maletero y la facturación cierra pronto.
  objectives:
    - task: place
      slots: {place: Aldmoor Airport, purpose: destination}
      text:
        en: You need to get to {place:the}. Make it your {purpose}.
        es: Tienes que llegar a tiempo. Pon {place:the} como {purpose}.
s02:
  title: {en: The fuel light, es: La luz de la reserva}
  story:
    en: The fuel light has come on in the middle of a trip.
    es: Se ha encendido la luz de la reserva en pleno viaje.
  objectives:
    - task: nearby
      slots: {category: gas_station, area: here, item: 4, purpose: waypoint}
      text:
        en: "Look for {category:a} {area}. Your loyalty card works at number {item} on the list: add it {purpose:as}."
        es: "Busca {category:a} {area}. Tu tarjeta de puntos vale en la número {item} de la lista: añádela {purpose:as}."
s03:
  title: {en: Dinner with friends, es: Cena con amigos}
  story:
    en: Some friends have moved house and invited you round.
    es: Unos amigos se han mudado y te han invitado a cenar.
  objectives:
    - task: address
      slots: {town: Corvane, street: Mill Lane, number: 12, purpose: destination}
      text:
        en: They live at {number} {street} in {town}. Make that your {purpose}.
        es: Viven en la {street}, número {number}, en {town}. Pon esa dirección como {purpose}.
s04:
  title: {en: The end of a long day, es: El final de un día largo}
  story:
    en: You are tired and would rather not think about the way.
    es: El día ha sido agotador y prefieres no pensar en el camino.
  objectives:
    - task: saved_place
      slots: {favorite: home, purpose: destination}
      text:
        en: The car knows where {favorite:the} is. Make it your {purpose}.
        es: El coche sabe dónde está {favorite:the}. Ponla como {purpose}.
s05:
  title: {en: Market day, es: Día de mercado}
  story:
    en: A colleague says that one town's market is worth the drive.
    es: Una compañera dice que hay un mercado que merece el viaje.
  objectives:
    - task: town_center
      slots: {town: Dunmere, purpose: show}
      text:
        en: You do not want to go yet. Just see the centre of {town} {purpose:as}.
        es: Todavía no quieres ir. Solo quieres ver el centro de {town} {purpose:as}.
s06:
  title: {en: The forgotten jacket, es: La chaqueta olvidada}
  story:
    en: You left your jacket somewhere you drove to this week.
    es: Te dejaste la chaqueta en un sitio al que fuiste esta semana.
  objectives:
    - task: recent_place
      slots: {item: 2, purpose: destination}
      text:
        en: Open your recent places and make number {item} your {purpose}.
        es: Abre tus lugares recientes y pon el número {item} como {purpose}.
s07:
  title: {en: No small change, es: Sin suelto}
  story:
    en: You are on your way and have left your wallet at home.
    es: Ya estás en camino y te has dejado la cartera en casa.
  objectives:
    - task: route_option
      slots: {preference: no_tolls}
      text:
        en: You cannot pay for anything, so tell the car to {preference:do}.
        es: No puedes pagar nada, así que dile al coche que quieres {preference:do}.
s08:
  title: {en: A restless passenger, es: Un pasajero impaciente}
  story:
    en: A voice from the back seat keeps asking the same question.
    es: Desde el asiento de atrás te hacen una y otra vez la misma pregunta.
  objectives:
    - task: route_info
      slots: {topic: arrival_time}
      text:
        en: Find out {topic:the}.
        es: Averigua {topic:the}.
s09:
  title: {en: A lapsed membership, es: Una baja}
  story:
    en: You have taken up running and cancelled your membership.
    es: Ahora sales a correr y te has dado de baja.
  objectives:
    - task: forget_place
      slots: {favorite: gym}
      text:
        en: Delete {favorite:the} from your saved places.
        es: Borra {favorite:the} de tus lugares guardados.
s10:
  title: {en: Familiar streets, es: Calles conocidas}
  story:
    en: You know the way from here, and the voice is getting on your nerves.
    es: Desde aquí ya sabes ir, y la voz empieza a cansarte.
  objectives:
    - task: cancel
      slots: {part: route}
      text:
        en: Cancel {part}.
        es: Cancela {part}.
s11:
  title: {en: A tip from the radio, es: Una recomendación de la radio}
  story:
    en: The radio mentions a night of stargazing next month.
    es: En la radio anuncian una noche de estrellas para el mes que viene.
  objectives:
    - task: place
      slots: {place: Observatory, purpose: save}
      text:
        en: You are not going today. Save {place:the} {purpose:as}.
        es: Hoy no vas a ir. Guarda {place:the} {purpose:as}.
s12:
  title: {en: Somewhere to leave the car, es: Dónde dejar el coche}
  story:
    en: You are driving to a concert, and the streets there will be full.
    es: Vas a un concierto y las calles de la zona estarán llenas.
  objectives:
    - task: nearby
      slots: {category: parking, area: destination, item: 2, purpose: destination}
      text:
        en: Look for {category:a} {area}, and make number {item} on the list your new {purpose}.
        es: Busca {category:a} {area} y pon el número {item} de la lista como nuevo {purpose}.
s13:
  title: {en: A parcel to hand over, es: Un paquete que entregar}
  story:
    en: You promised to drop off a parcel on your way.
    es: Has prometido dejar un paquete de camino.
  objectives:
    - task: address
      slots: {town: Galdon, street: Orchard Street, number: 148, purpose: waypoint}
      text:
        en: It goes to {number} {street} in {town}. Add that address {purpose:as}.
        es: Va a la {street}, número {number}, en {town}. Añade esa dirección {purpose:as}.
s14:
  title: {en: The school run, es: Camino del colegio}
  story:
    en: It is Monday morning, and your daughter has missed the bus.
    es: Es lunes por la mañana y tu hija ha perdido el autobús.
  objectives:
    - task: saved_place
      slots: {favorite: school, purpose: waypoint}
      text:
        en: Add {favorite:the}, one of your saved places, {purpose:as}.
        es: Añade {favorite:the}, uno de tus lugares guardados, {purpose:as}.
    - task: route_option
      slots: {preference: fastest}
      text:
        en: You are late, so tell the car to {preference:do}.
        es: Llegas tarde, así que dile al coche que quieres {preference:do}.
s15:
  title: {en: A day by the sea, es: Un día de playa}
  story:
    en: The sun is out, and the battery is only half full.
    es: Hace sol y la batería está a la mitad.
  objectives:
    - task: place
      slots: {place: Heron Beach, purpose: destination}
      text:
        en: Make {place:the} your {purpose}.
        es: Pon {place:the} como {purpose}.
    - task: nearby
      slots: {category: charging_point, area: route, item: 3, purpose: waypoint}
      text:
        en: Then look for {category:a} {area}, and add number {item} on the list {purpose:as}.
        es: Después busca {category:a} {area} y añade el número {item} de la lista {purpose:as}.
s16:
  title: {en: Brake lights ahead, es: Luces de freno}
  story:
    en: The cars in front of you are slowing down.
    es: Los coches de delante empiezan a frenar.
  objectives:
    - task: route_info
      slots: {topic: traffic}
      text:
        en: Ask about {topic:the}.
        es: Pregunta por {topic:the}.
    - task: route_option
      slots: {preference: no_highways}
      text:
        en: Whatever the answer, tell the car to {preference:do}.
        es: Sea cual sea la respuesta, dile al coche que quieres {preference:do}.
s17:
  title: {en: A change of plan, es: Cambio de planes}
  story:
    en: The friend you were going to pick up has taken the bus to another town.
    es: La amiga a la que ibas a recoger se ha ido en autobús a otro pueblo.
  objectives:
    - task: cancel
      slots: {part: waypoint}
      text:
        en: Keep your route, but cancel {part}.
        es: Mantén la ruta, pero cancela {part}.
    - task: town_center
      slots: {town: Fenwyck, purpose: waypoint}
      text:
        en: She will wait in the centre of {town}. Add it {purpose:as}.
        es: Te esperará en el centro de {town}. Añádelo {purpose:as}.
s18:
  title: {en: A new job, es: Un empleo nuevo}
  story:
    en: You start at a new company next week.
    es: La semana que viene empiezas en otra empresa.
  objectives:
    - task: forget_place
      slots: {favorite: work}
      text:
        en: Delete {favorite:the} from your saved places.
        es: Borra {favorite:the} de tus lugares guardados.
    - task: address
      slots: {town: Eastwold, street: Tanner Street, number: 35, purpose: save}
      text:
        en: The new company is at {number} {street} in {town}. Save that address {purpose:as}.
        es: La nueva empresa está en la {street}, número {number}, en {town}. Guarda esa dirección {purpose:as}.
s19:
  title: {en: A weekend away, es: Una escapada}
  story:
    en: You are leaving for the weekend with nowhere booked.
    es: Te vas de fin de semana sin haber reservado nada.
  objectives:
    - task: town_center
      slots: {town: Kestwick, purpose: destination}
      text:
        en: Make the centre of {town} your {purpose}.
        es: Pon el centro de {town} como {purpose}.
    - task: nearby
      slots: {category: hotel, area: destination, item: 5, purpose: save}
      text:
        en: Then look for {category:a} {area}, and save number {item} on the list {purpose:as}.
        es: Después busca {category:a} {area} y guarda el número {item} de la lista {purpose:as}.
s20:
  title: {en: Good bread, es: Buen pan}
  story:
    en: You liked a bakery that you found the other day, and you have books to return.
    es: Te gustó una panadería que descubriste el otro día, y tienes libros que devolver.
  objectives:
    - task: recent_place
      slots: {item: 4, purpose: save}
      text:
        en: Open your recent places and save number {item} {purpose:as}.
        es: Abre tus lugares recientes y guarda el número {item} {purpose:as}.
    - task: place
      slots: {place: Public Library, purpose: waypoint}
      text:
        en: Then add {place:the} {purpose:as}.
        es: Después añade {place:the} {purpose:as}.
s21:
  title: {en: A headache, es: Dolor de cabeza}
  story:
    en: Your passenger feels unwell, and you have lost track of the directions.
    es: Tu acompañante no se encuentra bien y has perdido el hilo de las indicaciones.
  objectives:
    - task: route_info
      slots: {topic: next_turn}
      text:
        en: Ask about {topic:the}.
        es: Pregunta por {topic:the}.
    - task: nearby
      slots: {category: pharmacy, area: here, item: 1, purpose: show}
      text:
        en: Then look for {category:a} {area}. Pick number {item} from the list, but only to see it {purpose:as}.
        es: Después busca {category:a} {area}. Solo quieres ver la número {item} de la lista {purpose:as}.
s22:
  title: {en: A flat for sale, es: Un piso en venta}
  story:
    en: You have seen an advert for a flat and wonder how far it is from your family.
    es: Has visto el anuncio de un piso y quieres saber si queda lejos de tu familia.
  objectives:
    - task: address
      slots: {town: Hartsea, street: Willow Avenue, number: 7, purpose: show}
      text:
        en: Without setting off, see {number} {street} in {town} {purpose:as}.
        es: Sin ponerte en marcha, mira {purpose:as} la {street}, número {number}, en {town}.
    - task: saved_place
      slots: {favorite: parents, purpose: show}
      text:
        en: Then see {favorite:the}, one of your saved places, {purpose:as}.
        es: Después mira {purpose:as} {favorite:the}, uno de tus lugares guardados.
s23:
  title: {en: Sunday lunch, es: La comida del domingo}
  story:
    en: Your family is expecting you, and you promised to bring dessert.
    es: Tu familia te espera y has prometido llevar el postre.
  objectives:
    - task: saved_place
      slots: {favorite: parents, purpose: destination}
      text:
        en: Make {favorite:the}, one of your saved places, your {purpose}.
        es: Pon {favorite:the}, uno de tus lugares guardados, como {purpose}.
    - task: nearby
      slots: {category: supermarket, area: route, item: 2, purpose: waypoint}
      text:
        en: Look for {category:a} {area}, and add number {item} on the list {purpose:as}.
        es: Busca {category:a} {area} y añade el número {item} de la lista {purpose:as}.
    - task: route_option
      slots: {preference: eco}
      text:
        en: There is no hurry, so tell the car to {preference:do}.
        es: No hay prisa, así que dile al coche que quieres {preference:do}.
s24:
  title: {en: Rained off, es: Suspendido por la lluvia}
  story:
    en: It starts to pour on your way to a picnic.
    es: Empieza a diluviar cuando vas de camino a una merienda en el campo.
  objectives:
    - task: route_info
      slots: {topic: distance}
      text:
        en: Find out {topic:the}.
        es: Averigua {topic:the}.
    - task: cancel
      slots: {part: route}
      text:
        en: It is not worth it. Cancel {part}.
        es: No merece la pena. Cancela {part}.
    - task: place
      slots: {place: Maritime Museum, purpose: show}
      text:
        en: You might go somewhere dry instead. For now, just see {place:the} {purpose:as}.
        es: Quizá vayas a un sitio cubierto. De momento, solo quieres ver {place:the} {purpose:as}.
s25:
  title: {en: A seasick dog, es: Un perro que se marea}
  story:
    en: You are taking the dog to the coast, and he needs his tablets first.
    es: Te llevas al perro a la costa, y antes necesita sus pastillas.
  objectives:
    - task: town_center
      slots: {town: Ivelmouth, purpose: destination}
      text:
        en: Make the centre of {town} your {purpose}.
        es: Pon el centro de {town} como {purpose}.
    - task: recent_place
      slots: {item: 3, purpose: waypoint}
      text:
        en: The vet is number {item} of your recent places. Add it {purpose:as}.
        es: El veterinario es el número {item} de tus lugares recientes. Añádelo {purpose:as}.
    - task: route_option
      slots: {preference: no_ferries}
      text:
        en: He hates boats, so tell the car to {preference:do}.
        es: Odia los barcos, así que dile al coche que quieres {preference:do}.
