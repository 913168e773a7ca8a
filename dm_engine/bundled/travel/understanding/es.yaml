# How people ask for travel tasks in Spanish. Model-written. docs/understanding.md explains the format.
tasks:
  city_approaches:
    keywords: |
      cómo [se|puedo|podemos|podría] (llego|llegar|llega|llegamos|voy|ir|va|vamos|viajar|viajo), (forma|formas|manera|maneras|opciones|modo) (de|para) (ir|llegar|viajar)
      llegar (a|hasta), ruta, rutas, trayecto, itinerario, indicaciones, accesos, tren, trenes, autobús, autobuses, bus, buses, autocar, ave, renfe, en coche, por carretera
      conducir (a|hasta), transporte, transportes, conexiones, combinaciones, a qué distancia, cuánto [tiempo] (se tarda|tardo), cuánto [tiempo] tarda el (tren|autobús|viaje)
    examples: |
      cómo (llego|voy|se llega|puedo llegar|puedo ir|se va) a (Madrid|Lisboa|Ronda) [desde Granada|desde aquí]
      cómo (ir|llegar|viajar) de Sevilla a Málaga [en tren|en autobús|en coche|en avión]
      cuál es la (mejor forma|manera más rápida|forma más barata) de (llegar|ir|viajar) a Bilbao
      (formas|opciones|maneras) (de|para) (llegar a Oporto|ir allí|entrar en Roma)
      (quiero|necesito|tengo que|me gustaría) (ir|llegar|viajar) a (Valencia|Berlín) [desde París] [en tren|en autobús|en coche]
      (quiero|necesito|me gustaría) (ir|viajar) (de Madrid a París|allí|a Roma)
      (ruta|indicaciones|el camino|accesos) (a Zaragoza|de Lyon a Ginebra|para ir a Viena)
      hay (tren|autobús|trenes|algún bus directo) (a Córdoba|de Londres a Edimburgo|hasta allí)
      (necesito|búscame|busco|quiero) un (autobús|tren|billete de tren|billete de autobús) [a Salamanca|para el viernes]
      (quiero|me gustaría) (coger|tomar) (el|un) (tren|autobús) [a Barcelona]
      (cuánto se tarda|qué distancia hay|cuánto hay) (en llegar a Alicante|de Madrid a Bilbao|hasta Lisboa) [en coche|en tren]
      (puedo|quiero|prefiero) (ir conduciendo|conducir) (a Barcelona|hasta allí)
      (transporte|transporte público|conexiones|combinaciones) (a Salamanca|entre Roma y Nápoles)
      (de Madrid a Granada|a Venecia|Oporto Lisboa) en (tren|autobús|coche|bus)
      (cómo llego a Ámsterdam|cómo puedo ir allí|cuál es la mejor forma de ir) en avión
      (dime cómo llegar|formas de llegar|cómo se va|cómo ir) [a Viena|de Roma a Oslo] en avión
      llévame a Dublín
      (de|desde) (Valencia|Berlín|Oslo) a (Oporto|Milán|Madrid)
  flight_schedules:
    keywords: |
      vuelo, vuelos, volar, volando, vuela, vuelan, volamos, avión, aviones, aerolínea, aerolíneas, (billete|billetes|pasaje|pasajes|boleto|boletos) (de avión|aéreo|aéreos)
      pasaje, pasajes, ida y vuelta, solo ida, clase (turista|business|ejecutiva|económica), primera clase
    ignore: ((la|con) vuelta|(y|para) (volver|regresar)|volviendo|vuelvo|(el|con|y) regreso|regresando) ... _, (volver|regresar) el _, (vuelta|regreso) el _
    examples: |
      (quiero|necesito|busco|quisiera) un vuelo [a París|de Madrid a Roma|a Tijuana] [el viernes|mañana por la mañana|para el 3 de marzo]
      (resérvame|búscame|consígueme|quiero reservar) un (vuelo|billete de avión|pasaje) [a Berlín|desde Boston] [para el lunes que viene]
      (muéstrame|busca|dime|consultar) [los] vuelos [desde Londres|a Tokio|entre Lima y Bogotá] [mañana|a partir de las 5]
      (quiero|necesito|tengo que|me gustaría) (volar|ir en avión|viajar en avión) (a Lisboa|de Dublín a Oslo|allí|el día 12)
      (hay|qué|tienes) (vuelos|aviones) (a Viena|que salgan de Chicago|hay para Praga) [esta noche|el domingo]
      (cuándo|a qué hora) sale el (próximo|primer|último) (vuelo|avión) (a Milán|para Atenas)
      (horarios|horario|precios) de (vuelos|aviones) [Madrid París|para mañana]
      un billete (de ida y vuelta|solo ida|en clase turista|en business|en primera clase) a (Miami|Nueva York)
      qué aerolíneas (vuelan|van) a Sídney
      cuánto cuesta (un vuelo|volar|el avión) a Estambul
      tengo que (estar en|llegar a) Zúrich antes de las (9|12) [del martes], (qué vuelos hay|búscame un vuelo)
      vuelos (baratos|directos) [para dos personas]
      (necesito|quiero|busco) un (pasaje|billete|boleto) (a Lima|de Madrid a Miami) (el 4 de mayo|para mañana)
      (queremos salir|salgo|parto) de (Madrid|Bogotá) (el 4 de mayo|el lunes) [hacia Tokio]
      (de Madrid a Roma|a Berlín) (el viernes|mañana|el día 20) en (business|turista|primera)
      un avión (a Varsovia|desde Málaga) (mañana|el sábado a las 10:00)
  weather_forecast:
    keywords: |
      tiempo, (hace|hará|hacer) (bueno|malo|buen día), clima, climático, climáticas, pronóstico, previsión, predicción, meteorológico, meteorológica, meteorología, meteo
      lluvi*, llov*, lluev*, lloverá, lloviznando, chubasco*, aguacero, precipitaci*, nieve*, nevar*, nevará, nieva, nevando, nevada, nevadas, graniz*, nevó, llovió, monzón, ciclón, ráfagas, rachas, brisa, relámpagos, truenos, neblina, bochorno, abrigado, abrigada, bloqueador, gafas de sol, gorro, sombrero, cortavientos, máximos, mínimos, aguanieve, ventisca
      (qué|qué tal) día (hace|hará), (caer|caerá|cae) agua, rasca, rompevientos, poncho, escarch*, granizado, seco, lentes de sol, capas de ropa, (la|el) (alta|baja|alto|bajo) (de|para|{date})
      meteorol*, climát*, climatol*, congel*, congelará, congele, helar, helará, escarcha, inundaci*, refrescar, refrescará, uv, amanecer, atardecer, anochecer, cielo
      sol, soleado, nublado, nubes, despejado, niebla, viento, vientos, ventoso, tormenta, tormentas, huracán, tornado, temperatura, temperaturas, grados, humedad, húmedo
      calor, calorcito, fresquito, frío, fría, caluroso, cálido, caliente, fresco, helada, heladas, paraguas, sombrilla, chubasquero, impermeable, abrigo, chaqueta, suéter, bufanda, protector solar, afuera, máxima, mínima
      fríos, frías, abrigos, chaquetas, chamarra, sudadera, jersey, guantes, botas, sandalias, shorts, pantalones cortos, (manga|mangas) (corta|larga|cortas|largas), abrigarme, mojarme, mojaré, máximas, mínimas
    examples: |
      qué tiempo (hace|hará|va a hacer) [en Granada|en Monterrey|allí] [hoy|mañana|el viernes|este fin de semana]
      (cómo está|cómo estará|cómo va a estar|cuál es|dime|dame|consulta) el (tiempo|clima|pronóstico) [en París|para Londres] [el día 5|los próximos tres días|hoy]
      (tiempo|clima|previsión|el tiempo|pronóstico del tiempo|previsión meteorológica) [Madrid|en Oslo|aquí] [mañana|para el jueves]
      (va a|se espera que vaya a|crees que va a) (llover|nevar|hacer sol|hacer viento|hacer calor|hacer frío|hacer bueno) [en Bilbao|allí] [mañana|el sábado]
      (lloverá|nevará|hará calor|hará frío|habrá tormenta|estará nublado|estará soleado) [en Lyon] [mañana|esta tarde|el lunes]
      (está lloviendo|está nevando|hace frío|hace calor|hace sol|hay niebla) [en Berlín|fuera|afuera] [ahora|hoy]
      (cuánto calor|cuánto frío|cuántos grados|qué temperatura) (hace|hará|habrá) [en Sevilla] [hoy|el lunes]
      qué tan (frío|caluroso|húmedo|caliente) (está|estará) (el día|en Lima|mañana)
      (cuál es|cuál será|dime) la (temperatura|máxima|mínima|probabilidad de lluvia|humedad) (en Roma|para mañana|de hoy)
      (necesito|debería llevar|me llevo|tengo que coger|hará falta) (paraguas|abrigo|una chaqueta|botas|gafas de sol) [en Dublín|hoy|mañana]
      (qué ropa me pongo|cómo debo vestirme|puedo ponerme pantalón corto|debería usar manga larga|puedo llevar sandalias) (en Helsinki|hoy|mañana)
      (hará|es|será) buen día para (ir a la playa|un pícnic|salir a correr) [mañana|el domingo]
      (hay|habrá|se esperan) (lluvias|tormentas|alertas por nieve|avisos de inundación) [en Múnich] [esta semana|esta noche]
      (cómo|qué tal) (estará|está|se presenta) el (día|cielo|fin de semana) [en Praga|mañana]
      voy a Lisboa (mañana|el jueves), qué tiempo hará
      (debería|debo|puedo|tengo que) (usar|ponerme|llevar) (gorro|ropa de verano|zapatos cerrados|una camiseta|algo grueso) (hoy|mañana|esta noche)
      cuál (es|será|va a ser) (la más alta|la más baja|el máximo|el mínimo) (hoy|de mañana|esta noche)
      (cuál es|cuánta|qué) (la temperatura|temperatura hay) [ahora|afuera|de hoy|en Boston]
      [el] tiempo (de|para) (hoy|mañana|el fin de semana|Bogotá)
      cuánto tiempo (va a llover|durará la tormenta|seguirá nevando|hará este calor|falta para que salga el sol)
      (cuál es|cómo es) (el clima|la temperatura|el pronóstico|la humedad) (en Fairview|para Lake County|más alta de la semana|promedio)
      cuándo (se supone que|es la próxima vez que) (llueve|nieva|va a llover)
      cuándo (va a|empezará a|dejará de|volverá a) (nevar|llover|hacer frío)
      cómo (va a estar|estará|va a ser|se presenta) (mañana|el sábado|esta noche|el día en Lima)
      (es buena idea|se puede|podré) ir a la (playa|piscina|montaña) (hoy|mañana|el domingo)
      (comemos en el jardín|tenemos partido|voy andando al trabajo|hay barbacoa) (el domingo|mañana), (lloverá|hará frío|necesito abrigo|estará despejado)
      (se espera|habrá|debo preocuparme por la) (nieve|niebla|lluvia) (en la carretera|en la sierra|donde viven mis padres|durante el paseo)
      a qué hora (amanece|anochece|se pone el sol) [hoy|mañana]
  car_rental:
    keywords: |
      alquilar, alquiler, alquileres, alquilo, alquilan, rentar, renta de, arrendar, rent a car, coche, auto, carro, coches, autos, carros, vehículo, furgoneta, todoterreno, monovolumen, suv, furgo, 4x4, {company}, un (eléctrico|compacto|familiar|utilitario)
      (un|reservar|necesito|quiero|busco) (coche|auto|carro), coche (pequeño|compacto|familiar|eléctrico|de lujo)
    examples: |
      (quiero|necesito|me gustaría|quisiera) (alquilar|rentar) (un coche|un auto|un carro|una furgoneta|un todoterreno) [en Málaga|en Mérida|allí] [del viernes al lunes|por tres días]
      (alquiler de coches|coche de alquiler|renta de autos|alquilar coche) [en Lisboa|en el aeropuerto|Madrid] [mañana|la semana que viene]
      (búscame|resérvame|consígueme|quiero reservar) un (coche|coche de alquiler|vehículo|compacto) [en Oporto|para el fin de semana|hasta el día 9]
      (necesito|quiero|voy a necesitar) un (coche|auto|vehículo) [en Sevilla|allí|una semana|para moverme]
      (hay|tienen|muéstrame) coches (disponibles|de alquiler|para alquilar) [en Múnich|el 3 de marzo]
      (puedo|dónde puedo|cómo puedo|se puede) alquilar un coche [en Roma|en el centro]
      quiero recoger un coche (en la estación|en Milán|el martes a las 10) [y devolverlo el domingo]
      (un coche eléctrico|un coche de lujo|un familiar|un monovolumen) (en Berlín|para cinco días|del 3 al 8) [con Rodavia]
      cuánto (cuesta|vale) alquilar (un coche|una furgoneta) [dos días]
      [un] (coche|auto) [por favor]
      (una furgoneta|un 4x4|un eléctrico|un compacto) (del 3 al 8|hasta el domingo|una semana), (tengo 40 años|conductor de 33)
      (un coche|coche) (en Valencia|para el viernes|de lunes a jueves) [tengo 30 años]
  hotel_booking:
    keywords: |
      hotel, hoteles, hostal, hostales, albergue, pensión, motel, alojamiento, alojamientos, alojarme, alojarnos, alojo, hospedaje, hospedarme, hospedarnos, habitación, habitaciones, recámara, recámaras, suite
      (dónde|donde|para) [puedo|podemos] (dormir|quedarme|quedarnos|pasar la noche), apartamento, estancia, (alquilar|rentar) (una|un) (habitación|apartamento|casa|cuarto), {number} estrellas, un cuarto, {hotel}
    examples: |
      (quiero|necesito|busco|quisiera) (un hotel|una habitación|una habitación de hotel|alojamiento) [en París|en Puebla|allí] [para tres noches|del viernes al domingo|para dos personas]
      (reserva|resérvame|quiero reservar|búscame) (un hotel|una habitación|dos habitaciones|una habitación doble) [en Roma] [para esta noche|del 3 al 7 de marzo|para 4]
      (hotel|hoteles|alojamiento|hospedaje) [en Londres|Madrid|cerca del centro] [mañana|el próximo fin de semana]
      dónde (puedo|podemos) (dormir|alojarme|quedarnos|pasar la noche) [en Lisboa]
      (necesito|buscamos|búscame) (un sitio|un lugar|algo) (para|donde) (dormir|quedarme|alojarnos) [en Berlín] [el sábado]
      (quiero|me gustaría) hacer una reserva (de hotel|en un hotel|de habitación)
      (hay|tienen|quedan) (habitaciones|hoteles) [libres|disponibles] [en Viena] [el día 12]
      un hotel (de cuatro estrellas|de 3 estrellas|barato|bonito) [en Praga] [una semana]
      (nos quedamos|me quedo|voy a estar) en Sevilla (dos noches|del lunes al jueves) [y necesito habitación]
      un sitio en (Lima|Oslo) para (tres|mi mujer y yo) (del 2 al 6 de mayo|de viernes a domingo)
      (tres noches|2 noches|una noche) en (Oporto|Venecia) [desde el viernes|para dos adultos]
      entrada (el viernes|mañana) y salida (el lunes|el 9)
      (reservar|una habitación en|quiero alojarme en) el (Hotel Duna|Hotel Mirlo) [de Granada]
      (quiero|necesito) (dormir|quedarme|hospedarme) (en Milán|allí) [2 noches]
      voy a Boston (la semana que viene|el viernes) y (necesito|busco) (hotel|dónde dormir)
  sightseeing:
    keywords: |
      turismo, turístico, turísticos, turística, turísticas, atracciones, atractivos, castillos, museo, museos, monumento, monumentos, mirador, miradores, parques, mercados, visitas, (algún|un|qué) (parque|mercado|mercadillo|jardín), (buenas|mejores) vistas, lo más bonito, planes, arte y [la] historia, dónde ir
      (qué|qué más|cosas|sitios|lugares|algo) [hay|puedo|podemos|se puede|debería|interesante|interesantes|bonitos] [que|para] (ver|visitar|conocer), (qué|cosas) [hay|puedo|se puede] [que|para] hacer
      (lugares|sitios|puntos) (de interés|interesantes|emblemáticos), imprescindibles, (merece|vale) la pena, explorar
    examples: |
      qué (hay que|puedo|se puede|podemos|debería) (ver|visitar|hacer) en (Granada|Roma|Oaxaca)
      qué (ver|visitar|hacer) (en París|allí|por aquí)
      (cosas|sitios|lugares) (que|para) (ver|visitar|conocer) [en París|allí]
      (muéstrame|busca|recomiéndame|dime) [los|algunos] (lugares de interés|sitios turísticos|monumentos|puntos de interés|atractivos turísticos) [de Londres|en Londres]
      (quiero|me gustaría|voy a) (hacer turismo|conocer la ciudad|explorar|dar una vuelta turística) [en Lisboa|por Lisboa]
      (hay|qué|conoces) (museos|parques|monumentos|mercados|miradores|jardines) [hay] [en Madrid|cerca|allí]
      (museos|monumentos|parques|mercados|miradores) [en|de] (Berlín|Viena)
      (quiero|me gustaría) (visitar|ver|ir a) (un museo|un parque|un mercado|la catedral|un castillo) [en Praga]
      qué (es lo imprescindible|no me puedo perder|merece la pena|me recomiendas ver) (en|de) Florencia
      (voy a estar|paso un día|estoy de visita) en Sevilla, (qué veo|qué me recomiendas visitar|qué atracciones hay)
      (me encanta|nos gusta) (el arte|la historia|la arquitectura|la fotografía), qué (me recomiendas|nos sugieres) [en Viena]
      (qué me recomiendas|alguna recomendación|algún consejo) (en|para) (Praga|Lima)
      (planes|algo que hacer|qué hacemos) (con niños|para una tarde libre) [en Valencia]
      (hay|conoces) (algún mercado|algún parque|algún sitio con buenas vistas) (donde comprar fruta|para pasear|para hacer fotos)
      qué (veo|visito) en (Venecia|Lima)
      dónde están las mejores vistas de Barcelona
      (quiero|me gustaría) (visitar|conocer) (Atenas|algún sitio bonito)
      (quiero|vamos a|me apetece) (visitar|conocer|descubrir) (Roma|Bruselas) [, ideas|, algún consejo]
      (visitar|conocer) (Oslo|Lima) [en un día]
      (información turística|turismo|guía turística) (de|en) (Toronto|Oslo)
  movie_showtimes:
    keywords: película, películas, peli, pelis, cine, cines, film, filme, estreno, estrenos, sesiones, pases, cartelera, cartelera de cine, qué (echan|ponen), (una|algo) de (miedo|terror|acción|dibujos|ciencia ficción), documental, {movie}, {cinema}
    ignore: antes de _
    usual_time: "18:30"
    examples: |
      qué (películas|pelis) (hay|ponen|echan|dan|pasan) [en Madrid|en Rosario|allí] [esta noche|mañana|el sábado]
      qué (hay|ponen|echan|dan) en (el cine|los cines|el Cine Aurora) [de Granada] [hoy|esta tarde]
      (quiero|me gustaría|me apetece) ver una (película|peli|película de terror|peli de risa) [en Londres] [esta noche|a partir de las 8]
      (cartelera|cartelera de cine|horarios de cine|sesiones|entradas de cine|estrenos) [en París|Berlín] [para el viernes]
      (busca|recomiéndame|dime) (una película|alguna peli|una buena película) [para ver|cerca]
      (cuándo|dónde|a qué hora) (ponen|echan|dan|es) (Marea de hierro|El huerto de cristal) [en Roma]
      hay (alguna película|películas|algo) de (acción|animación|ciencia ficción|miedo) [en Lisboa|mañana]
      (vamos|quiero ir|llevar a los niños) al cine [el domingo]
      (quiero|me gustaría) ver (Órbita de cenizas|un documental|dibujos animados|algo de terror)
      qué hay en (cartelera|la cartelera) [hoy|en Sevilla]
  theater_listings:
    keywords: |
      teatro, teatros, teatral, teatrales, obra, obras, musical, musicales, ópera, óperas, ballet, danza, espectáculo, espectáculos, cartelera (de teatro|teatral), funciones, zarzuela, concierto, conciertos, eventos, en escena, {show}, {theater}
    ignore: antes de _
    usual_time: "18:30"
    examples: |
      qué (hay|ponen|echan|representan) en (el teatro|los teatros|el Teatro Alameda|la ópera) [de Madrid|en Cali] [esta noche|el viernes]
      qué (obras|obras de teatro|musicales|espectáculos|funciones de teatro) hay [en Londres|allí] [mañana|este fin de semana]
      (quiero|me gustaría|me apetece) ver (una obra|una obra de teatro|un musical|un espectáculo|una ópera|ballet|danza) [en París] [el sábado]
      (cartelera de teatro|cartelera teatral|entradas de teatro|programación teatral|teatro) [en Viena|Berlín] [para mañana]
      hay (alguna obra|algún musical|ópera|teatro infantil|algún espectáculo de danza) [en Roma|esta noche]
      (vamos|quiero ir|me gustaría ir) (al teatro|a la ópera|al ballet) [el domingo por la tarde]
      (cuándo|dónde|a qué hora) (es|representan|ponen) (La reina de sal|Linternas)
      (busca|muéstrame|busco) (eventos|conciertos|espectáculos en vivo|actuaciones) [en Chicago|cerca|el día 8]
      (quiero|necesito) (comprar|reservar) entradas para (una obra|un concierto|un espectáculo|el teatro)
      (una comedia|un drama|algo para niños) (en el teatro|de teatro) [en Dublín]

slots:
  destination: destino, a _, hacia _, hasta _, para _, [con] destino [a] _, (ir|voy|vamos|viajar|volar|llegar|llego|llegando) a _, estar en _, visitar _
  origin: |
    origen, ciudad de (origen|salida), de _, desde _, entre _, (salgo|salir|saliendo|salimos|sale|salga|salida|partiendo|parto) (de|desde) _
    (estoy|estamos|vivo|vivimos|me encuentro) en _, _ a {city}, _ {city}
  city: ciudad, lugar, en _, de _, para _, por _, a _, cerca de _, visitar _
  transport: transporte, medio, medio de transporte, en _, más (rápido|rápida|barato|barata), (muy|demasiado) (lento|caro)
  date: fecha, fechas, día, fecha de salida, (salir|salgo|saliendo|salga|sale|salida|salimos|volar|ida) ... _
  time: hora, horario, hora de salida, (salir|salgo|saliendo|salga|sale|salida|salimos|despegue) ... _, (a partir de|después de|desde) _, más (tarde|temprano|pronto), (muy|demasiado) (pronto|temprano), demasiado tarde, (no|nada|nunca) antes de _, no (puedo|quiero) [salir|ir|volar] (antes de|hasta) _, _ no puedo
  arrival_date: fecha de llegada, (llegar|llego|llegue|llegando|llegada|llega|aterrizar|aterrice|estar allí) ... _
  arrival_time: hora de llegada, (llegar|llego|llegue|llegando|llegada|llega|aterrizar|aterrice|estar allí|estar en) ... _, (antes de|como muy tarde [a]) _, no (más tarde|después) de _
  ticket_class: clase, cabina, tarifa, en _, más (barato|barata|baratos|económico), (muy|demasiado) caro
  end_date: último día, fecha final
  pickup_date: fecha de recogida, fecha, fechas, (recoger|recogerlo|recogerla|recojo|recogida|recogiendo|recogiéndolo|retirar|retiro|cogerlo) ... _
  dropoff_date: fecha de (devolución|entrega), (devolver|devolverlo|devolverla|devuelvo|devolución|devolviendo|devolviéndolo|entregar|entregarlo|entrega|entrego|dejarlo|dejo) ... _
  car_type: coche, auto, carro, tipo, tamaño, modelo, tipo de coche, vehículo, más (barato|grande|económico), (muy|demasiado) caro
  driver_age: edad, conductor, conductora, (tengo|tiene) _, _ (años|año|anos)
  company: compañía, empresa, agencia, marca
  office: oficina, sucursal, lugar de recogida
  check_in: fecha de (entrada|llegada), fecha, fechas, (entrada|entrar|entro|entramos|entrando|llegada|llego|llegamos|llegar|llegando|check in) ... _
  check_out: fecha de salida, (salida|salir|salgo|salimos|saliendo|me voy|nos vamos|irme|irnos|me marcho|check out|checkout) ... _
  people: personas, huéspedes, número de personas, _ (estudiantes|amigos|amigas|compañeros|turistas|chicos|chicas), para _, (somos|sois|seremos|seríamos|vamos|iremos|viajamos) _
  rooms: habitaciones, número de habitaciones, _ [sola] (habitación|habitaciones|cuarto|cuartos|recámara|recámaras|doble|dobles|individual|individuales|suite)
  category: categoría, estrellas, _ (estrella|estrellas|*|★), más (barato|baratos|económico), (muy|demasiado) caro
  name: hotel, nombre, hotel llamado _
  kind: tipo, clase, categoría
  genre: género, tipo
  cinema: cine, sala, cine llamado _
  movie: película, peli, título, película (llamada|titulada) _
  show_genre: género, tipo
  theater: teatro, sala
  show: obra, espectáculo, título, obra (llamada|titulada) _

party: people
last_days: end_date
not_values: mi (coche|auto|carro) (está|se), sin coche, no (tengo|tenemos) (coche|auto|carro), (viaje|reunión) de negocios, centro comercial, un cuarto de hora, (soy|como|de) turista, (alquilar|rentar) (coche|auto|carro)

types:
  hour:
    phrases: {'06:00': primera hora}
  ticket_class:
    doubtful: primera
  car_type:
    phrases: {small: 'pequeña, económico', electric: eléctrica, van: 'furgo, (7|8|9|siete|ocho|nueve) plazas'}
    doubtful: van, chico
  people:
    phrases: {2: '(una|en) pareja, (los|las|nosotros|nosotras) dos solos'}
  rooms:
    phrases:
      1: doble, individual, de matrimonio, compartimos, compartida
      2: una [habitación] (doble|individual) y (una|otra) (doble|individual)
    doubtful: doble, individual, de matrimonio, compartimos, compartida
    each: una [habitación] ([para] cada (uno|una)|por persona|por cabeza), (habitaciones separadas|cuartos separados)
  sight:
    phrases: {museum: 'arte y [la] historia', monument: 'castillos, catedrales, palacios'}
  transport:
    phrases: {train: renfe}
  movie_genre:
    phrases: {comedy: divertida}
  show_genre:
    phrases: {comedy: divertida, children: 'para [los|mis] (peques|pequeños|críos|hijos)'}
  city:
    places: true
    regions:
      (España|Andalucía|Cataluña|Galicia): Madrid, Barcelona, Granada, Seville, Valencia, Bilbao, Malaga, Zaragoza, Alicante, Palma, Santiago de Compostela, Salamanca, Cordoba
      Portugal: Lisbon, Porto
      (Reino Unido|Inglaterra|Escocia): London, Manchester, Edinburgh
      Irlanda: Dublin
      Francia: Paris, Lyon, Marseille
      Bélgica: Brussels
      (Países Bajos|Holanda): Amsterdam
      Alemania: Berlin, Munich, Frankfurt, Hamburg
      Suiza: Zurich, Geneva
      Austria: Vienna
      (Chequia|República Checa): Prague
      Hungría: Budapest
      Polonia: Warsaw
      Dinamarca: Copenhagen
      Suecia: Stockholm
      Noruega: Oslo
      Finlandia: Helsinki
      Italia: Rome, Milan, Venice, Florence, Naples
      Grecia: Athens
      Turquía: Istanbul
      (Estados Unidos|EEUU): New York, Boston, Washington, Chicago, Miami, Los Angeles, San Francisco, Seattle
      California: Los Angeles, San Francisco
      Florida: Miami
      Illinois: Chicago
      Massachusetts: Boston
      (Canadá|Ontario): Toronto
      Colombia: Bogota
      Perú: Lima
      Argentina: Buenos Aires
      Japón: Tokyo
      Australia: Sydney
      (Texas|Ohio|Veracruz|Guanajuato): ''
    same: allí, allá, ahí, (misma|esa|esa misma) ciudad, (mismo|ese|ese mismo) (sitio|lugar|destino)
    profile:
      position: aquí, acá, mi (ciudad|casa|zona|ubicación|área), donde (estoy|vivo), cerca de mí
    others: |
      A Coruña, La Coruña, Coruña, Acapulco, Albacete, Algeciras, Almería, Amberes, Ankara, Arequipa, Argel, Asunción, Atlanta, Ávila, Badajoz, Bangkok, Barranquilla
      Basilea, Belgrado, Benidorm, Berna, Birmingham, Bolonia, Braga, Brasilia, Bratislava, Bremen, Bristol, Brujas, Bucarest, Burdeos, Burgos, Cáceres, Cádiz, El Cairo
      Cali, Cancún, Caracas, Cartagena, Casablanca, Castellón, Ceuta, Ciudad Real, Coímbra, Colonia, Cracovia, Cuenca, Cuzco, Dallas, Denver, Donostia, Dubái, Elche
      Estrasburgo, Filadelfia, Gante, Génova, Gerona, Girona, Gijón, Glasgow, Guadalajara, Guayaquil, La Habana, Hong Kong, Houston, Huelva, Huesca, Ibiza, Jaén, Jerez
      Jerusalén, Kiev, Kioto, La Paz, Lanzarote, La Palma, Las Palmas, Las Vegas, León, Lérida, Lleida, Liverpool, Logroño, Lugo, Managua, Marbella, Marrakech, Medellín
      Melbourne, Melilla, Mendoza, Menorca, Mérida, Monterrey, Montevideo, Montreal, Moscú, Murcia, Nantes, Niza, Nueva Delhi, Nueva Orleans, Nuevo México, Orense, Ourense
      Orlando, Oviedo, Oxford, Palencia, Palermo, Pamplona, Parma, Pekín, Pisa, Pontevedra, Porto Alegre, Puebla, Quito, Río de Janeiro, Rosario, Róterdam, Salzburgo
      San Antonio, San Diego, San José, San Juan, San Petersburgo, San Sebastián, Santa Cruz, Santa Fe, Santander, Santiago de (Chile|Cuba), Santo Domingo, São Paulo
      Segovia, Seúl, Shanghái, Soria, Stuttgart, Tánger, Tarragona, Tenerife, Teruel, Tijuana, Toledo, Toulouse, Turín, Valladolid, Valparaíso, Vancouver, Verona, Vigo
      Vitoria, Zagreb, Zamora, Asturias, Canarias

answers: |
  (desde|salgo de|estoy en|vivo en|de) (Madrid|Granada) [por favor]
  (a|en|para|es en) (París|Roma) [el viernes|mañana]
  (del viernes al lunes|hasta el día 9|del 3 al 7 de marzo|entre el 4 y el 6)
  (para|solo|durante|por) (tres días|una semana|2 días)
  (somos|seremos|para|solo) (dos|4|tres personas|mi mujer y yo|2 adultos y un niño)
  tengo (35|veinticinco años)
  (salgo|llego|vuelvo|lo devuelvo) (el domingo|a las 10:30|por la mañana|antes de las 6)
  (y|qué tal|y para|prueba con|lo mismo para) (mañana|Londres|pasado mañana|el fin de semana|más tarde)
  (París no, Roma|no, he dicho el martes|quería decir Berlín|perdón, el sábado en vez del viernes)
  (cambia|pon|mueve) (la fecha|la ciudad|la hora) (al lunes|a Lisboa|a las 9)
  (el segundo|la primera|el número 3|el último|me quedo con el tercero)
  (cualquiera|me da igual|no importa|lo que haya|a cualquier hora|sin preferencia)
  (la misma ciudad|las mismas fechas|allí|ese día|aquí)
  (la fecha|la ciudad|eso|la hora) (está mal|no es correcta)
  (creo que|diría que|prefiero) (el jueves|Viena|el 14) (me va bien|está bien|sería ideal)

background: |
  voy a (visitar|ver) a (mi tía|mis padres|unos amigos|mis nietos) (la semana que viene|pronto|unos días).
  (quiero|me encantaría|tengo que) (visitar|conocer|recorrer) (Roma|Italia|el norte), así que
  (tengo una boda|hay una feria|tenemos un congreso|tengo una entrevista) (en Oporto|el viernes|dentro de poco) y
  (llevamos muchas maletas|llevo mucho equipaje|mi coche está en el taller|se me ha roto el coche|no tengo mucho tiempo), así que
  (aquí hace mucho frío|estoy harto de la lluvia|necesito sol).
  voy a (un concierto|un festival|un estreno|una exposición) (en Berlín|el sábado|con una amiga).
  (mi vuelo llega|el tren llega|el hotel está reservado) (a mediodía|el día 9|ya).
  (libro|es nuestro aniversario|he acabado los exámenes|se lo prometí a los niños) (esta semana|mañana|por fin) y

out_of_scope:
  keywords: |
    recuérdame, recuérdeme, recordarme, recordatorio, recordatorios, alarma, alarmas, despertador, temporizador, despiértame, calendario, lista de la compra
    equipaje, maleta, maletas, visado, pasaporte, vacuna, vacunas, tráfico, reembolso, sala de reuniones, termostato, horno, calefacción, volumen
    (cuánto|tengo|tienes|a|mucho|poco|sea|más) tiempo, tiempo (libre|restante), banco, hipoteca, impuestos, gasolina, aceite, mi (coche|auto|carro), quién (es|fue|ganó|construyó|dirigió|escribió|inventó), habitantes
  examples: |
    (necesito|cómo consigo|dónde pido) (visado|el pasaporte|vacunas|un seguro de viaje) [para Japón|para ir a Brasil]
    qué (enchufe|moneda|idioma) (se usa|necesito) en (Londres|Italia|Tokio)
    es (seguro|peligroso) viajar a (Egipto|Estambul)
    (he perdido mi maleta|la aerolínea perdió mi equipaje|dónde está mi equipaje)
    (cuántas maletas|qué líquidos|cuánto equipaje) puedo llevar [en el avión]
    mi vuelo (está retrasado|se ha cancelado|sale puntual)
    (anula|confirma|reembolsa) mi reserva [de esta noche|del restaurante]
    (pídeme|llama a|necesito) un (taxi|uber) [al aeropuerto|para 4 personas]
    (cómo está el|hay mucho) tráfico (en el centro|en Madrid|en la autopista)
    (cómo cambio|cuándo reviso) (el aceite|una rueda|la batería) [del coche]
    mi coche (no arranca|necesita una revisión|hace un ruido)
    quiero (comprar|vender|lavar|asegurar) (un|mi) coche
    (pagar|cuánto es|recuérdame pagar) (el alquiler|la hipoteca) [del piso|mañana]
    qué hora es en (Tokio|Londres|Nueva York)
    (cuántos habitantes tiene|quién es el alcalde de|cuéntame la historia de) (París|Madrid|Chicago)
    (busca|recomiéndame|dónde hay) un [buen] (restaurante|bar|dentista|gimnasio|supermercado) en (Roma|Lisboa) [para esta noche|para dos]
    (dónde|qué) (puedo|se puede) comer en (Nápoles|Sevilla)
    (pinta|ordena|mide) (mi|la) habitación
    (cómo|por qué) vuelan (los pájaros|las abejas)
    quién (dirigió|protagoniza) esa película
    (enciende|apaga) la luz de (mi|la) habitación
    (sube|baja|pon) la temperatura (del horno|de la calefacción|del termostato)
    (ganó|ganará|cómo quedó) el (Barcelona|Madrid|Sevilla) [el partido|anoche]
    (recuérdame|pon un recordatorio para|pon una alarma para) (comprar las entradas del cine|reservar el hotel|mi vuelo|coger el tren|lavar el coche|visitar a la abuela) [mañana|a las 6]
    cuánto tiempo (queda|falta|tarda en cocerse un huevo|dura la batería)
    (recuérdame|crea un recordatorio para|borra el recordatorio de) (llevar el paraguas|ir al concierto|ver la película|pagar el alquiler|la visita al médico|tomar el autobús) [hoy|el lunes|a las 8]
    (cuál es la|qué) (película|aerolínea|obra) (más famosa de la historia|tiene más premios)
