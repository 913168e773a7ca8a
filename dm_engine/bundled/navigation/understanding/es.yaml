# How people talk to a car's navigation in Spanish. Model-written. docs/understanding.md explains the format.
tasks:
  place:
    keywords: |
      {place}, (lugar|punto|sitio) de interés, por [su] nombre, (un|nuevo|otro|poner|introducir|cambiar) destino, (añadir|añade|agregar) [una|otra] parada, (un|otro) (sitio|lugar)
    examples: |
      (llévame|llévanos|guíame|vamos|ve|conduce|navega) (al aeropuerto|al zoo|a la playa|al Faro Viejo|al hospital) [por favor|ahora|ya]
      (quiero|necesito|tengo que|me gustaría) (ir|llegar) (a la biblioteca|a la universidad|al Ayuntamiento|al centro comercial)
      (cómo llego|cómo se va|cómo voy|ruta|indicaciones|ir) (al acuario|al castillo|a la Estación Central)
      (pon|fija|marca|establece) (el aeropuerto|el observatorio|la Terminal de Ferris) como destino
      (cambia el destino|nuevo destino) (al zoo|al Palacio de Congresos)
      (pasa por|para en|pasemos por|quiero parar en|haz una parada en) (la biblioteca|el hospital|el Jardín Botánico) [de camino|primero|de paso|de camino a casa]
      (añade|agrega|incluye|mete) (el museo|la estación|la playa) (como parada|a la ruta|como punto de paso)
      (guarda|guárdame|recuerda|memoriza|apunta) (el faro|las Ruinas del Castillo|la ópera) [para luego|para otro día|en favoritos]
      (añade|agrega) (el zoo|el estadio) a (favoritos|mis lugares guardados)
      (muéstrame|enséñame|muestra|quiero ver) (el aeropuerto|la Playa de la Garza|el campus) [en el mapa]
      (dónde está|dónde queda|a qué distancia está|a cuánto está) (el estadio|el observatorio|el hospital)
      cuánto se tarda (al aeropuerto|en llegar a la playa|hasta el museo)
      (busca|buscar|encuentra|busco|localiza) (el Museo Marítimo|el Centro Comercial Ribera|el zoo)
      (llévame al|busca el|guarda el) (zoo|acuario) de (Brackenby|Hartsea)
      (busca|buscar|busco|quiero encontrar|guarda|muéstrame|ir a|parar en) (un lugar|un sitio|un punto de interés|un lugar por nombre) [en el mapa|como destino|como parada]
      (poner|cambiar|elegir|introducir) [un|un nuevo] destino
      (llévame|quiero ir|vamos) a (un sitio|otro sitio|algún lugar)
      (añade|añadir|quiero hacer|necesito) (una parada|otra parada|un punto de paso)
      (llévame a|ir a|pasa por|dónde está) (la Torre Eiffel|Disneylandia|la Alhambra)
      (llévame a|vamos a|quiero ir a|ruta a) (la catedral|Ikea|la plaza de toros|Villaverde)
  address:
    keywords: |
      {street}, (una|nueva|otra|esta|por|introducir) dirección, código postal, una calle
    examples: |
      (llévame a|vamos a|ir a|navega a|ruta a|quiero ir a) [la] (calle del Molino 12|avenida del Muelle 140|calle del Horno número 7) [en Corvane|, Dunmere|de Galdon]
      (calle de la Capilla 3|Avenida del Alerce, 85|Huerta 9|calle de la Cantera) [en Fenwyck|, Hartsea|Eastwold]
      (Corvane|Kestwick|en Brackenby), (calle del Puente|calle del Prado) [21|número 4]
      (necesito|quiero|tengo que) (ir|llegar) al [número] (30|6) de la avenida del Sauce [en Ivelmouth]
      (pasa por|para en|haz una parada en) [la] (calle Curtidores 44|calle Acacia 5) [en Aldmoor] [de camino|primero]
      (añade|pon) (calle del Molino 61|la avenida del Muelle) [de Galdon] (como parada|como destino|a la ruta)
      (guarda|recuerda|apunta) [la dirección] (calle del Puente 9|calle de la Cantera 210) [, Dunmere] [para luego]
      (muéstrame|dónde está|dónde queda|busca) (la calle del Prado 77|la calle de la Capilla) [en Kestwick] [en el mapa]
      (introducir|meter|escribir|buscar|busca|tengo|te doy|quiero poner) (una dirección|una nueva dirección)
      (ir a|llévame a|parar en|guarda|muéstrame|añade|pon) (una dirección|una calle|esta dirección) [en Corvane|de Hartsea] [en el mapa|como parada|como destino]
      (un amigo|mi clienta) vive en (la calle de la Huerta 15|la calle del Horno) [de Eastwold]
      la dirección es avenida del Alerce 23 [en Fenwyck]
      (ir a|llévame a|busca) (la calle Alcalá 10|la avenida Diagonal 221|calle Mayor 5) [en Corvane]
      dirección
  town_center:
    keywords: |
      {town}, centro (de|urbano|ciudad), el centro, casco (urbano|antiguo), (un|una|otro|otra) (pueblo|ciudad|localidad|población)
    examples: |
      (llévame|vamos|ir|navega|conduce|ruta|guíame) (a|hasta|hacia) (Corvane|Dunmere|Hartsea) [centro]
      (llévame|vamos|ir|quiero ir|cómo llego) al centro de (Galdon|Eastwold)
      (quiero|necesito|me gustaría) (ir|llegar) a (Fenwyck|Kestwick)
      (pon|fija) (Ivelmouth|el centro de Brackenby) como destino
      (para en|pasa por|pasemos por|haz una parada en) (Aldmoor|el centro de Dunmere) [de camino|primero]
      añade (Corvane|el centro de Galdon) (como parada|a la ruta)
      (guarda|recuerda|apunta) (Hartsea|el centro de Kestwick) [para luego|en favoritos]
      (muéstrame|dónde está|a qué distancia está|quiero ver) (Fenwyck|el centro de Ivelmouth) [en el mapa]
      (busca|buscar|busco|encuentra) (Brackenby|el centro de Corvane|un pueblo|una ciudad|una localidad)
      (ir a|llévame a|parar en|guarda|muéstrame|pon|añade) (un pueblo|una ciudad|el centro de una localidad|el centro del pueblo) [en el mapa|como destino|como parada]
      (Aldmoor|Brackenby|Corvane|Dunmere)
      (Eastwold|Fenwyck|Galdon|Hartsea)
      (Ivelmouth|Kestwick) [por favor]
      (Dunmere|Galdon|Hartsea) [centro|por favor]
      (vamos|llévame) al centro [de París|de Madrid|de la ciudad]
  nearby:
    keywords: |
      gasolinera, gasolineras, gasolina, gasoil, diésel, combustible, repostar, depósito, (estación|estaciones) de servicio, cargador, cargadores, electrolinera, electrolineras, recarga, recargar, cargar, carga, batería
      aparcamiento, aparcamientos, parking, parkings, estacionamiento, aparcar, estacionar, restaurante, restaurantes, comer, cenar, almorzar, hambre, cafetería, cafeterías, café, cafés, desayunar
      supermercado, supermercados, súper, la compra, farmacia, farmacias, medicinas, medicamentos, hotel, hoteles, hostal, alojamiento, dormir, cajero, cajeros, efectivo, banco, dinero
      (panadería|panaderías|floristería|ferretería|baño|aseo|aseos|dentista|médico|correos|taller|mecánico|cine|comisaría|peluquería|camping|estanco|área de descanso)
      aparco, dejar el coche, comida, bar, bares, aspirinas, botica, pasar la noche, una habitación
      lavadero, lavaderos, autolavado, lavacoches, lavar, lavado, cerca, cercano, cercana, cercanos, cercanas, por aquí, alrededor, alrededores, un (sitio|lugar) (cerca|cercano|donde|de camino|para (comer|cenar|aparcar|dormir)), (algo|qué hay|sitios) (de camino|en la ruta|a lo largo)
    examples: |
      (busca|búscame|necesito|hay|busco|encuentra) (una gasolinera|una farmacia|un cajero|un lavadero de coches|un hotel) [cerca|cerca de mí|por aquí|por la zona]
      (dónde está|busca|llévame a|ir a) (el supermercado más cercano|la gasolinera más cercana|el cargador más próximo|el parking más cercano)
      (hay|qué|lista de|muéstrame|enséñame) (restaurantes|cafeterías|puntos de recarga|hoteles|gasolineras) [cerca de mi destino|en la ruta|de camino|en la zona]
      (para en|pasa por|añade|quiero parar en) (una cafetería|una gasolinera|un súper|una farmacia) [de camino|de camino a casa|en mi ruta|de camino al trabajo|de camino al aeropuerto]
      (necesito|tengo que|hay que) (repostar|echar gasolina|cargar el coche|sacar dinero|hacer la compra|lavar el coche|aparcar) [pronto|por el camino|al llegar]
      (tengo hambre|me quedo sin gasolina|queda poca batería|me apetece un café|estoy en reserva, busca gasolina)
      dónde (puedo|podemos|se puede) (aparcar|comer|tomar un café|recargar|sacar dinero|dormir|repostar) [cerca del destino|por aquí|cuando llegue|en ruta]
      (un sitio|algún lugar) (para|donde) (comer|aparcar|dormir|cargar) [cerca|en el destino|por el camino]
      (parking|café|gasolina|farmacia|autolavado) [cerca de aquí|en destino|en mi ruta|por favor]
      (guarda|recuerda) (un hotel|un restaurante|un aparcamiento) (cerca de mi destino|cercano|de la ruta) [para luego]
      (muestra|enséñame|quiero ver) (una farmacia|un cargador|la cafetería más cercana) [cerca de mí|de camino] en el mapa
      (pon|fija) (un supermercado|el parking más cercano) como destino
      (qué hay|busca algo|buscar|sitios|lugares|necesito algo) (cerca|por aquí|alrededor|cerca de mi destino|en la ruta|de camino)
      (ir a|parar en|guarda|llévame a|pon|añade) (algo|algún sitio|un lugar) (cercano|por aquí|en la ruta|cerca del destino) [como destino|como parada]
      (un hotel|aparcamiento|un restaurante) (en Corvane|cerca del aeropuerto|cerca del trabajo|cerca de casa|junto al estadio)
      (busca|dónde está) la (panadería|floristería|ferretería) más cercana
  saved_place:
    keywords: |
      (comer|cenar|dormir) (a|en) casa, casa, hogar, trabajo, oficina, curro, trabajar, gimnasio, gym, colegio, escuela, cole, padres, madre, padre, mamá, papá, favoritos, favorito, agenda
      [un] (lugar|lugares|sitio|sitios|dirección|direcciones|destino|destinos) (guardado|guardados|guardada|guardadas|habituales)
    examples: |
      (llévame|llévanos|vamos|ir|volver|vuelve|vámonos|navega) a [mi] casa [por favor|ya]
      (llévame|vamos|ir|ruta|tengo que ir) (al trabajo|a la oficina|al gimnasio|al cole|a casa de mis padres|donde mi madre)
      (a casa|al trabajo|el gimnasio|casa de mis padres|el colegio) [por favor]
      (quiero|necesito|me gustaría) (irme a casa|llegar al trabajo|visitar a mis padres|ir al gimnasio)
      (pon|fija) (mi casa|el trabajo|el colegio) como destino
      (pasa por|para en|tengo que pasar por) (casa|el trabajo|el gimnasio|el colegio|casa de mis padres) [de camino|primero|de camino a casa]
      añade (el gimnasio|mi oficina|mi casa) (como parada|a la ruta)
      tengo que (dejar a los niños en el|recoger a mi hija del) colegio [de camino]
      (guarda|apunta) (mi casa|mi trabajo|el gimnasio|la casa de mis padres) [para luego]
      (muéstrame|dónde está|a qué distancia está|quiero ver) (mi casa|mi oficina|el colegio|la casa de mis padres) [en el mapa]
      (abre|lista|muestra|busca|usa) [uno de] mis (lugares guardados|favoritos|direcciones guardadas|sitios habituales)
      (ir a|llévame a|parar en|guarda|muéstrame|pon|añade) (un lugar guardado|uno de mis favoritos|uno de mis sitios guardados) [en el mapa|como destino|como parada]
      (cuál es|busca) la dirección de (mi casa|mi trabajo)
  recent_place:
    keywords: |
      un (lugar|sitio|destino) (reciente|anterior|del historial), reciente, recientes, recientemente, historial, últimamente, (último|últimos|última|últimas) (destino|destinos|lugar|lugares|sitio|sitios|viajes|búsquedas)
      (destino|destinos|lugar|lugares|sitio|sitios) (anterior|anteriores), (fui|estuve|fuimos|estuvimos|he estado|he ido) (antes|ayer|el otro día|hace poco|la semana pasada)
    examples: |
      (muestra|abre|enséñame|muéstrame|ver|saca) (mis destinos recientes|los lugares recientes|el historial|los destinos anteriores|mis últimos destinos)
      (destinos recientes|recientes|últimos destinos|historial|búsquedas recientes) [por favor]
      (dónde he estado|adónde he ido|adónde fuimos) (últimamente|recientemente|hace poco)
      (llévame a|ir a|volver a|vamos a) (un lugar reciente|uno de mis destinos recientes|un sitio del historial|donde fui el otro día|mi último destino)
      (pasa por|para en|añade|pon) (un destino reciente|uno de los sitios donde estuve hace poco|algo del historial) [como parada|de camino|como destino]
      (guarda|recuerda) (uno de mis lugares recientes|un destino anterior|el sitio al que fui ayer) [para luego]
      (muestra|enséñame|quiero ver) (un lugar reciente|uno de mis últimos destinos) en el mapa
      (ir a|guarda|para en|muéstrame) (el segundo|el tercero|el número 4|el primero) (de mis lugares recientes|del historial)
      (busca|necesito|encuentra) (un lugar reciente|un sitio donde he estado antes|algo en mi historial)
  forget_place:
    keywords: |
      (borra|borrar|bórrame|elimina|eliminar|quita|quitar|suprime|olvida|olvidar) [el|la|mi|un|una|uno de mis|la dirección de [el|mi]] (casa|trabajo|oficina|gimnasio|colegio|cole|escuela|lugar|lugares|sitio|sitios|favorito|favoritos|dirección)
      (borrar|elimina|eliminar|suprime|bórralo|elimínalo), (algo|gimnasio|trabajo|colegio|casa|padres) de [mis|los] (favoritos|guardados|lugares guardados)
    examples: |
      (borra|elimina|quita|suprime) (mi casa|el trabajo|el gimnasio|el colegio|la casa de mis padres) [de mis lugares guardados|de favoritos|de la agenda]
      olvida (mi casa|mi trabajo|el gimnasio|el colegio|la dirección de mis padres)
      (borra|elimina|quita) la dirección (de casa|del trabajo|del gimnasio)
      (borrar|eliminar|quitar|olvidar|borra) (un lugar guardado|uno de mis lugares guardados|un favorito|una dirección guardada|un sitio)
      (quiero|necesito|me gustaría) (borrar|eliminar|quitar) (un sitio guardado|el gimnasio|uno de mis favoritos|el cole)
      saca (el gimnasio|el trabajo|el colegio) de mis (favoritos|lugares guardados)
      (he cambiado de empleo|ya no voy|me he mudado), (borra|elimina) (el trabajo|el gimnasio|mi casa)
      (quita|borra|elimina) (algo|uno|un lugar) de (mis lugares guardados|favoritos)
  route_option:
    keywords: |
      evita, evitar, evitando, evite, peaje, peajes, autopista, autopistas, autovía, autovías, ferri, ferris, ferry, ferries, barco, barcos, transbordador, transbordadores, secundarias
      rápida, rápido, corta, corto, eco, económica, económico, ecológica, ecológico, eficiente, (ahorrar|ahorra|ahorre|menos) (gasolina|combustible|energía|batería), consumo, recalcula, recalcular
      gaste menos, menos (tiempo|kilómetros|km|distancia), más (directa|directo), tengo prisa, dinero para [los] peajes
      (opciones|ajustes|preferencias|tipo) de [la] ruta, (otra ruta|otro camino|ruta alternativa|ruta distinta|ruta diferente), (cambia|cambiar) [la|de|mi] ruta
    examples: |
      (evita|evitar|sin|nada de|evitando) [los] (peajes|ferris|barcos) [por favor]
      (evita|evitar|sin|nada de|sal de) [la|las] (autopista|autopistas|autovías)
      (no quiero|prefiero no) (pagar peajes|ir por autopista|coger el ferry|tomar la autovía)
      (busca|dame|quiero|hay) (una ruta|un camino) (sin peajes|que evite la autopista|sin ferris|libre de peajes)
      (coge|toma|usa|cambia a|dame|quiero|prefiero|ve por|quiero ir por) la ruta más (rápida|corta|económica|ecológica|eficiente)
      (hay|busca|vamos por) un camino más (rápido|corto)
      (quiero|necesito) llegar (cuanto antes|lo antes posible|lo más rápido posible)
      (quiero|una ruta para) (ahorrar gasolina|gastar menos combustible|ahorrar energía)
      (modo eco|la más rápida|ruta corta|solo carreteras secundarias)
      (cambia|cambiar|abre|muestra|ajusta) (las opciones de ruta|los ajustes de la ruta|el tipo de ruta|las preferencias de ruta)
      (quiero|busca|dame|probemos) (otra ruta|otro camino|una ruta alternativa)
      (cambia la ruta|cambiar de ruta|recalcula)
  route_info:
    keywords: |
      llegada, llegamos, llegaremos, llegaré, (cuándo|hora) llego, cuánto (falta|queda|tiempo|tardo|tardamos|tardaré|tardaremos), cuánto (me|nos) (falta|queda), falta mucho, queda mucho, distancia, kilómetros, km, minutos
      tráfico, atasco, atascos, retenciones, retención, obras, accidente, accidentes, retraso, giro, girar, gira, salida, maniobra, tuerzo, por dónde sigo
      caravana, circulación, tan (lento|lentos), (próxima|siguiente) indicación, izquierda o derecha, (vamos|voy) a tardar
      (información|datos|detalles|estado|resumen) de [la|mi|el] (ruta|viaje|trayecto), sobre (la|mi|el) (ruta|viaje|trayecto), (consultar|consulta) (la|mi) ruta
    examples: |
      (cuánto falta|cuánto queda|cuánto tiempo falta|cuántos minutos quedan|falta mucho) [para llegar|hasta el destino]
      (cuándo|a qué hora) (llegamos|llego|llegaremos|voy a llegar)
      (dime|cuál es|dame|consulta) (la hora de llegada|el tiempo restante|la hora estimada de llegada)
      cuánto (vamos a tardar|tardamos|tardaré)
      (cuántos kilómetros|qué distancia|cuántos km) (quedan|faltan|queda|hay hasta el destino)
      (dime|cuál es) la distancia [restante|que falta]
      (cómo está|qué tal|cómo va|mira) el tráfico [más adelante|en mi ruta|por el camino]
      (hay|habrá) (atascos|retenciones|algún accidente|obras|mucho tráfico|retraso) [más adelante|de camino|en la ruta]
      por qué (vamos tan lentos|hay tanto atasco)
      (cuál es|dónde está|cuándo es|dime) (el próximo giro|la siguiente salida|la próxima maniobra|la siguiente indicación)
      (dónde|cuándo|hacia dónde) (giro|tengo que girar|tuerzo|hay que girar)
      (por dónde sigo|izquierda o derecha) [ahora]
      (tráfico|llegada|distancia|próximo giro) [por favor]
      (háblame|tengo una duda|quiero saber algo|una pregunta) sobre (la ruta|mi viaje|el trayecto)
      (información|detalles|estado|resumen) (de la ruta|del viaje)
  cancel:
    keywords: |
      (cancela|cancelar|anula|anular|detén|detener|termina|terminar|finaliza|finalizar|borra|borrar|elimina|eliminar|quita|quitar|apaga|sal de|salir de) [la|el|mi|esta|toda la|todo el] (ruta|navegación|guiado|viaje|trayecto|destino)
      (cancela|cancelar|anula|anular|quita|quitar|borra|borrar|elimina|eliminar|salta|saltar|sáltate|olvida) [la|mi|esa|esta|una|el|las|próxima|mi próxima|la (próxima|siguiente|última)] (parada|paradas|punto de paso|escala|desvío)
      (para|parar) (la navegación|el guiado), deja de (guiarme|navegar), (cancela|cancelar|anula|anular) (algo|una cosa|parte), anular, anula, no (necesito|quiero) [la|las] (parada|parar|indicaciones|navegación)
      (cancela|cancelar|anula|quita|elimina|sáltate) la (parada|ruta) (en|de|a) [el|la] ({place}|{town}|casa|trabajo|gimnasio|colegio)
    examples: |
      (cancela|cancelar|anula|detén|termina|finaliza|apaga) (la ruta|la navegación|el guiado|el viaje)
      (cancela|borra|elimina) (toda la ruta|todo el viaje|mi destino|la ruta actual)
      (deja de guiarme|para la navegación|salir de la navegación)
      (ya me sé el camino|ya no voy), (cancela la ruta|termina la navegación)
      ya no (necesito indicaciones|quiero parar|necesito la parada)
      (cancela|quita|borra|elimina|sáltate|anula|olvida) (la|mi|esa) [próxima|siguiente] parada [de la ruta]
      (cancela|quita) la parada (del zoo|del gimnasio|de la gasolinera|en Corvane)
      (cancela|termina) la ruta (al aeropuerto|al trabajo|a Dunmere)
      (quiero|necesito|me gustaría) (cancelar|anular) (algo|la ruta|una parada|parte del viaje|una cosa)
      cancela algo

slots:
  purpose: |
    ({place}|{town}|{street}|{number}|casa|trabajo|oficina|gimnasio|colegio|cole|padres|allí|ahí) _
    (añade|añadir|añádelo|añádela|agrega|agregar|pon|poner|ir|vamos|llévame|muéstrame|enséñame) ... _
  place: lugar, (llévame|llévanos|ir|vamos|navega|ruta|llegar) (a|hasta) _, (pasa|pasar) por _, (para|parar) en _, dónde (está|queda) _
  town: localidad, pueblo, ciudad, en _, centro de _
  street: calle, (calle|avenida|paseo|plaza) _
  number: número, portal, (número|portal|n|nº|no) _, _ de [la] {street}, {street} _
  category: tipo, _ más (cercano|cercana|próximo|próxima)
  area: zona, (gasolinera|gasolineras|hotel|hoteles|parking|aparcamiento|aparcar|restaurante|restaurantes|cafetería|comer|dormir|cargador|farmacia|supermercado) _
  part: |
    (cancela|cancelar|anula|anular|detén|detener|termina|terminar|finaliza|finalizar|apaga|para|parar|sal de|salir de|deja de) [mi] _
    (borra|borrar|elimina|eliminar|quita|quitar|salta|saltar|sáltate|cancela|cancelar|anula|anular) [mi|esa|la] [próxima|siguiente|última] _
  item: (número|opción|n|nº) _, _ de [mis|los] [lugares] recientes

not_values: |
  número, (ve|ir|vamos|vuelve|volver) atrás, (cuál es|dónde está|dónde es|cuándo es) la próxima parada, uno de (mis|los), (cambia|cambiar) [la|mi] ruta, buen trabajo, a ver, de (la|mi) ruta, vamos a (ver|empezar), volver a (empezar|comenzar), (volver|vuelve) al (principio|inicio)
  (muéstrame|enséñame|muestra|ver) (un|una|unos|unas|algún|alguna|algunos|algunas|qué|uno de|sitios|la lista|el historial|mi historial|mis|los últimos|los recientes|recientes)
  (muéstrame|enséñame|muestra|ver) [los] (destinos|lugares), (usa|coge|toma|ir por|ve por|vamos por) [la|el] (autopista|autovía|ferry|ferri)
  de [mis|los] (favoritos|lugares guardados), destino (reciente|anterior|guardado)

types:
  purpose:
    doubtful: |
      (de|por el|en el) camino [a casa|al trabajo], de paso, primero, antes, ir, vamos, ve, voy, ver, verlo, verla, luego, más tarde, favorito, favoritos, para, empezar, iniciar
    phrases:
      destination: |
        llévame, llévanos, lléveme, llevarme, me llevas, guíame, navega, navegar, conduce, conducir, vámonos, irme, dirígete, ir, vamos, ve, voy, empezar, iniciar, visitar
        (ir|vamos|ve|voy|llegar|volver|vuelve|volvamos|ruta|indicaciones|cómo llego|cómo se va|cómo se llega|cómo voy) (a|hasta|hacia|allí|ahí|allá|para allá)
        (como|es) [mi|el|nuevo] destino, (inicia|iniciar|empieza|empezar) (la ruta|la navegación|el guiado)
      waypoint: |
        (pasa|pasar|pasemos|pasamos|pasando|pasarme|pásate) [antes|primero] por, (para|párate) (en|allí|ahí), parar, paremos, paramos, pararme, para, desvíate, de paso, primero, antes
        añade, añadir, añádelo, añádela, agrega, agregar, agrégalo, incluye, como (parada|escala|punto de paso), a (la|mi) ruta, (de|por el|en el) camino [a casa|al trabajo], punto intermedio
      save: |
        guarda, guárdalo, guárdala, guárdame, guárdamelo, guardarlo, guardarla, guardes, recuerda, recuérdalo, recordar, memoriza, apunta, apúntalo, luego, más tarde, favorito, favoritos
        para (luego|después|más tarde|otro día|otra vez), (a|en|como) [mis] (favorito|favoritos|marcadores|lugares guardados)
      show: |
        muestra, muéstrame, muéstralo, muéstrala, muéstramelo, mostrar, mostrarlo, enseña, enséñame, enséñamelo, enséñamela, ver, verlo, verla, (quiero|déjame) (ver|verlo|verla), en (el mapa|pantalla)
        dónde (está|queda|están|cae), a (qué distancia|cuánto) (está|queda), cuánto se tarda [en llegar] (a|hasta)
  town:
    places: true
    others: Londres, París, Madrid, Barcelona, Sevilla, Valencia, Bilbao, Granada, Málaga, Zaragoza, Roma, Berlín, Lisboa, Nueva York, Buenos Aires, Bogotá, Lima
  category:
    others: (panadería|panaderías|floristería|ferretería|baño|aseo|aseos|dentista|médico|correos|taller|mecánico|cine|comisaría|peluquería|camping|estanco|área de descanso)
    phrases:
      gas_station: |
        (muéstrame|enséñame|muestra|ver) [las] gasolineras, (estación|estaciones) de servicio, llenar el depósito, (sin|echar) (gasolina|combustible)
      charging_point: |
        [(muéstrame|enséñame|muestra|ver) [los]] (cargadores|(punto|puntos|estación|estaciones) de (recarga|carga)), cargar, [sin] batería
      parking: (muéstrame|enséñame|muestra|ver) [los] (aparcamientos|parkings), aparco, dejar el coche
      restaurant: (muéstrame|enséñame|muestra|ver) [los] restaurantes, hambre, comida
      cafe: (muéstrame|enséñame|muestra|ver) [las] cafeterías, bar, bares
      supermarket: (muéstrame|enséñame|muestra|ver) [los] supermercados, la compra, comprar comida
      pharmacy: (muéstrame|enséñame|muestra|ver) [las] farmacias, aspirinas, botica
      hotel: (muéstrame|enséñame|muestra|ver) [los] hoteles, pasar la noche, una habitación
      atm: (muéstrame|enséñame|muestra|ver) [los] cajeros, dinero
      car_wash: (muéstrame|enséñame|muestra|ver) [los] lavaderos [de coches], lavar, lavado
  area:
    doubtful: allí, allá
    phrases:
      here: |
        cerca de (mí|aquí|nosotros|donde estoy|mi (ubicación|posición)), aquí, aquí cerca, (en|por) (la|esta) zona, a mi alrededor, (ubicación|posición) actual
      destination: |
        (cerca de|junto a|en|alrededor de|al lado de|cercano a|cercana a) [el|mi|nuestro] destino, al llegar, cuando (llegue|lleguemos), cerca de (donde voy|allí), allí, allá, al final del (viaje|trayecto)
      route: |
        (de|por el|en el) camino [a casa|al trabajo], (en|por|a lo largo de|sobre|durante) (la|mi|nuestra|el) (ruta|trayecto|viaje|recorrido), de paso, más adelante
  position:
    doubtful: (el|la) más (cercano|cercana|próximo|próxima), (el|la) de arriba
    phrases:
      1: (el|la) más (cercano|cercana|próximo|próxima), (el|la) de arriba, el primero, la primera, el primer, (el|mi) último destino, el más reciente
      2: el segundo, la segunda
      3: el tercero, la tercera, el tercer
      4: el cuarto, la cuarta
      5: el quinto, la quinta, (el|la) más (lejano|lejana)
  favorite:
    phrases:
      home: donde vivo
      work: trabajar
      parents: '[casa de] (mis|los) (padres|papás), [casa de] [mi] (madre|padre|mamá|papá)'
  preference:
    phrases:
      fastest: cuanto antes, lo antes posible, tengo prisa, menos tiempo
      shortest: menos (kilómetros|km|distancia), más directa, más directo
      eco: (ahorrar|ahorra|ahorre|menos) (gasolina|combustible|energía|batería), (menor|menos|bajo) consumo, gaste menos
      no_tolls: (sin|nada de|no [quiero]) [pagar] [los|ningún] (peaje|peajes)
      no_highways: |
        (sin|nada de|no [quiero]) [ir por|coger|tomar|usar|vayas por|cojas|uses] [la|las] (autopista|autopistas|autovía|autovías), secundarias
      no_ferries: |
        (sin|nada de|no [quiero]) [ir en|coger|tomar|usar|cojas|uses] [el|los|un|ningún] (ferri|ferris|ferry|ferries|barco|barcos|transbordador)
  topic:
    phrases:
      arrival_time: |
        cuánto [me|nos] (falta|queda), (falta|queda) mucho, tiempo, minutos, hora, llegamos, llego, llegaremos, llegaré, cuándo (voy|vamos) a llegar, tardo, tardamos, tardar, tardaré, tardaremos
      distance: cuánto [me|nos] (falta|queda) en (kilómetros|km), lejos
      traffic: retraso, tan (lento|lentos), caravana, circulación
      next_turn: girar, gira, tuerzo, (próxima|siguiente|qué) (salida|maniobra|indicación), por dónde sigo, izquierda o derecha
  route_part:
    # On their own these must not cancel anything.
    doubtful: |
      ruta, navegación, guiado, viaje, trayecto, indicaciones, destino, toda, todo, entera, guiarme, navegar, ruta (a|hasta)
      parada, paradas, como parada, escala, punto de paso, desvío
    phrases:
      route: destino, toda, todo, entera, guiarme, navegar, ruta (a|hasta), no (necesito|quiero) [la|las] (indicaciones|navegación)
      waypoint: parada, como parada, escala, punto de paso, (olvida|no (necesito|quiero)) [la|esa] [próxima] (parada|parar)

answers: |
  (ir allí|llévame allí|vamos|navega|vamos para allá|inicia la ruta|ponlo como destino|como destino) [por favor|ya]
  (añádelo como parada|para allí|hacer una parada|como parada|de camino|solo una parada|pasa por ahí|añádelo a la ruta) [por favor]
  (guárdalo|guardar|guardar el lugar|recuérdalo|guárdalo para luego|añádelo a favoritos|solo guardarlo) [por favor]
  (muéstralo|muéstramelo en el mapa|en el mapa|quiero verlo|verlo en el mapa|dónde está) [por favor]
  (el número 2|la tercera|opción 4|el primero|la última|el 5|la más cercana) [por favor|, vamos allí|como parada|, guárdalo|en el mapa]
  (llévame a|para en|guarda|muéstrame|añade) (la número 3|la segunda|la cuarta|esa)
  (número|el número|es el|en el) (12|48|230)
  (no|mejor|perdona), (como parada|guárdalo|el número 1|vamos allí|la otra)
  mejor (cerca de mi destino|en la ruta|de camino|cerca de mí)

out_of_scope:
  keywords: llama, llamar, radio, música, ventanilla, calefacción, aire acondicionado, velocidad, ruedas, qué tiempo hace, llover
  examples: |
    (enciende|apaga|sube|baja) (el aire acondicionado|la calefacción|las luces|la radio|la música)
    (abre|cierra) (la ventanilla|el techo|el maletero|las puertas)
    (cuál es|mira) (la presión de las ruedas|el nivel de aceite|mi velocidad|el límite de velocidad|la temperatura)
    (reserva|compra|pide) (un vuelo|un billete de tren|entradas de cine|un taxi)
    (llama|escribe) (a mi madre|a casa|al trabajo|a la oficina|a mis padres)
    (va a llover|qué tiempo hace) [hoy|mañana]
    (acerca la imagen|silencia la voz|sube el brillo)
