# Spanish, for any domain. Model-written. en.yaml explains the entries.
shorthand:
  a el: al
  de el: del
  que: q, k, ke
  porque: xq, pq
  por: x
  para: pa
  para el: pal
  hoy: oy
  quiero: kiero, qiero
  por favor: porfa, porfavor, xfa, porfi, plis, pls
  tambien: tb, tmb
  manana: mñn, mnn, maniana, manyana
  fin de semana: finde
  personas: pers, pax
  habitaciones: hab, habs
  y: '&, +'
  a: '->, →, >'
  numero: '#, num'
  septiembre: setiembre, sep
  lunes: lun
  miercoles: mie, mier
  jueves: jue
  viernes: vie
  sabado: sab
  domingo: dom

acts:
  affirm: |
    sí, sip, s, vale, ok, okay, okey, oki, claro, claro que sí, correcto, correcta, exacto, exactamente, efectivamente, eso, eso es, eso mismo
    así es, de acuerdo, por supuesto, desde luego, perfecto, genial, estupendo, fenomenal, bien, muy bien, está bien, bueno, dale, venga, va, sale
    afirmativo, cierto, es verdad, confirmo, confirmado, adelante, ajá, todo (bien|correcto), me (parece|va|viene) (bien|perfecto|genial), me (vale|sirve)
    (hazlo|resérvalo|resérvala), (creo|supongo) que sí, sin problema, por qué no, cómo no, obvio, seguro, justo, tal cual, entendido, excelente, listo, yes
    [tengo] (otra|una) (pregunta|consulta) [más], una cosa más, no está [nada] mal
  negate: |
    no, nop, nope, n, negativo, incorrecto, incorrecta, falso, mal, error, para nada, qué va, en absoluto, ni hablar, de ninguna manera, nada de eso, tampoco
    [eso] no es (eso|así|correcto|verdad|cierto), [eso] no es lo que (quiero|dije|he dicho|pedí|quería), [eso] está mal, no está bien, (creo|claro) que no
    te (equivocas|has equivocado|equivocaste), no me has entendido, no he dicho eso, ninguno, ninguna, mejor no, ahora no, no hace falta, no exactamente
    (de momento|por ahora) no, no creo, nada, así está bien
  greet: hola, buenas, buenos días, buen día, buenas (tardes|noches), hey, ey, saludos, qué tal, cómo (estás|está|va), hay alguien, hello
  thanks: |
    gracias, (muchas|mil|muchísimas) gracias, grax, thanks, te lo agradezco, se lo agradezco, muy amable, [muchas] gracias por (todo|tu ayuda|la ayuda|su ayuda|la información)
    (has sido|ha sido) de [gran|mucha] ayuda, buen trabajo
  bye: |
    adiós, chao, chau, ciao, bye, hasta (luego|pronto|la próxima|otra|la vista), nos vemos, [eso|esto] (es|sería|era) todo [por (hoy|ahora)], nada más, ya está
    [ya] (he|hemos) (terminado|acabado), [ya] terminé, salir, fin, me (voy|despido|tengo que ir), que tengas [un] buen día, no (necesito|quiero) nada más
    ya (tengo|está) todo, con eso (basta|es suficiente|me vale|me apaño|me basta)
  help: |
    ayuda, ayúdame, necesito ayuda, socorro, qué [más|cosas] (puedes|sabes|puede|puedo) (hacer|decir|preguntar|preguntarte|pedir|pedirte)
    (en qué|cómo|con qué) [me] (puedes|puede) (ayudar|ayudarme), me (puedes|puede) ayudar, (puedes|puede) ayudarme, qué opciones (hay|tengo), cuáles son las opciones
    opciones, menú, cómo funciona [esto], qué (digo|pongo|escribo|hago|tengo que (decir|poner|hacer)), no (entiendo|te entiendo|lo entiendo|sé|lo sé), ni idea
    estoy (perdido|perdida), no estoy (seguro|segura), a qué te refieres, qué quieres decir, dame un ejemplo, por ejemplo, quién eres, qué es esto, para qué sirves
    instrucciones, cuáles (hay|tienes|tienen), qué (ofreces|haces)
  repeat: |
    repite, repítelo, repita, repetir, repítemelo, (puedes|puede|podrías) (repetir|repetirlo|repetírmelo), otra vez, de nuevo, una vez más, (qué|cómo) (has dicho|dijiste|dices|dice|decías)
    no te he (oído|entendido), no te (oí|entendí), (dilo|dímelo|muéstramelo) (otra vez|de nuevo), cuál era la pregunta, mande, eh
    cuánto (cuesta|vale|es|cuestan|sale|tarda), qué precio tiene, cuál es (el|la) más (barato|barata|rápido|rápida)
  back: atrás, (volver|vuelve|ve|ir) atrás, deshacer, deshaz, deshazlo, retrocede, paso anterior, borra eso
  restart: |
    reiniciar, reinicia, reset, (empezar|empieza|empecemos|empezamos|comenzar|comencemos|comienza) (de nuevo|otra vez|de cero|desde (cero|el principio))
    (volver|vuelve|volvamos) a (empezar|comenzar), (volver|vuelve|volvamos) al (principio|inicio), cancelar, cancela, (cancela|cancelar|borra|olvida) todo
    cancélalo, olvídalo, déjalo, nueva (búsqueda|consulta), otra cosa, menú principal

markers:
  any: |
    [me|nos] da (igual|lo mismo), es (igual|lo mismo), no [me|nos] (importa|importan), [me es] indiferente, cualquiera, (el|la|lo|los|las|cuando|donde|como) [que] (sea|quieras|haya|prefieras)
    (sin|no tengo) (preferencia|preferencias), (elige|decide) tú, tú (eliges|decides), sorpréndeme, me dan igual
  any_of: cualquier, todos, todas, todo, de todo, todos los, todas las, cualquier tipo de, (el|la|lo) más (barato|barata), (olvida|olvídate de|quita|ignora) (la|el)
  not: no (quiero|es|era|dije|he dicho|necesito|voy|estoy|estamos|estaré|salgo|salimos|vivo), en (vez|lugar) de, y no, pero no, que no sea, excepto, olvida, ya no, (cambia|cambiar), nada de, sin, sin (coger|tomar|usar), menos
  than: que, [es] (mejor|antes) que
  correction: (quiero|quería|quise) decir, digo, perdón, perdona, mejor, mejor dicho, espera, o sea, (he dicho|dije), sino, en realidad
  also: y, e, luego, después, también, además, más tarde, aparte, de paso
  aside: mi, mis, nuestro, nuestra, ya (tengo|tenemos|reservé|he reservado), tengo, tenemos, (llego|llegamos|llegaré) en, (cerca|al lado) de, junto a, {date} que, (voy|vamos) a un, (voy|vamos) a una
  dismissed: (está|ya está) (bien|perfecto|reservado), me (vale|sirve)
  wants: |
    quiero, queremos, quería, quisiera, necesito, necesitamos, necesitaré, necesitaremos, gustaría, busco, busca, buscas, buscar, búscame, buscamos, dime, dame, muéstrame
    mira, consulta, averigua, hay, algún, alguna, qué, cómo, dónde, cuál, apetece, recomiendas, recomiéndame
  change: |
    cambiar, cambia, otro, otra, otros, otras, diferente, distinto, distinta, más (tarde|temprano|pronto|barato|barata|baratos|económico|rápido|rápida|grande|pequeño)
    (muy|demasiado) (pronto|temprano|tarde|caro|cara|lento)
  swap: |
    al revés, al contrario, a la inversa, viceversa, (en|el) sentido contrario, (invierte|intercambia) [las ciudades]
    la vuelta, de vuelta, el regreso, de regreso, para volver
  since: desde, de, a partir de, entre, empezando
  until: hasta, a
  inside: en
  article: el, la, los, las, un, una, unos, unas, mi, mis, este, esta, ese, esa
  enough: listo, así está bien, con eso
  complaint: mal, incorrecto, incorrecta, error, equivoc(as|ado|ada|aste), equivoqué, no (es|era) (eso|así|lo que|correcto), no he dicho
  puzzled: qué, cómo, perdón, perdona
  loose: de, por, para, visitar, (voy|vamos|va|ayuda|ayudar|ayudarme|ayúdame) a

filler: |
  yo, me, mí, nos, nosotros, tú, te, usted, se, le, lo, les, su, tu, es, son, era, soy, está, estoy, están, estar, sea, ser, será, sería, hay, he, ha, has, hemos
  quiero, quería, querría, quisiera, queremos, necesito, necesitamos, necesitaría, gustaría, prefiero, preferiría, puedes, puede, podrías, podría, puedo, tengo, tienes
  por, favor, solo, solamente, también, pues, entonces, ah, oh, mm, mmm, em, y, e, o, u, pero, de, a, en, con, para, desde, hasta, sobre, que, cual, como, ya, ahora
  mejor, muy, más, mucho, quizá, quizás, creo, digo, dicho, dije, dime, dame, decir, decirme, saber, ver, mira, mirar, busca, buscar, busco, buscando, muestra, muéstrame
  ir, voy, vamos, uno, opción, pon, ponme, eso, esto, algo, algún, alguna, perdón, perdona, oye, vez, posible, quedo, elijo, así, todo, día, tipo, aproximadamente
  pongamos, digamos, cambia, cambiar, cámbialo, después, antes, partir, adelante, durante, unos, alguno, iría, apetece, interesa, tal, basta

glue: el, la, los, las, un, una, es, será, sería, sea, día, lo, este, esta, de, a, en, para, sobre

not_values: |
  (mañana|tarde|noche) libre
  buenos días, buenas (tardes|noches), buen día, (al|por lo|más o) menos, un (momento|segundo), una vez, por noche, todo por hoy, lo primero, en primer lugar, un buen día

numbers:
  {0: cero, 1: 'uno, una sola, un solo, una (basta|es suficiente|nos vale|me vale)', 2: 'dos, un par de', 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez, 11: once,
   12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte,
   21: 'veintiuno, veintiún, veintiuna', 22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis,
   27: veintisiete, 28: veintiocho, 29: veintinueve, 30: treinta, 31: treinta y un, 40: cuarenta, 41: cuarenta y un,
   50: cincuenta, 51: cincuenta y un, 60: sesenta, 61: sesenta y un, 70: setenta, 71: setenta y un, 80: ochenta, 90: noventa, 100: cien}
ordinals:
  {1: 'primero, primera, primer', 2: 'segundo, segunda', 3: 'tercero, tercera, tercer', 4: 'cuarta, el cuarto', 5: 'quinto, quinta',
   6: 'sexto, sexta', 7: 'séptimo, séptima', 8: 'octavo, octava', 9: 'noveno, novena', 10: 'décimo, décima'}
tens_joiner: y
ordinal_endings: º, ª, ro, ra, er, do, da
abbreviations: ene, feb, abr, jun, jul, ago, oct, nov, dic, a, p
one: un, una
month_first: 0.01
next_skips: 0.08
sound_alike: b v, c k q, c s z, g j, i y, m n, e i, o u

words:
  relative:
    -1: ayer
    0: hoy, hoy mismo, ahora mismo, cuanto antes, lo antes posible, en este momento
    1: mañana
    2: pasado mañana
  week:
    0: esta semana, toda la semana, el resto de la semana
    1: '[la] (próxima|siguiente) semana, [la] semana (que viene|próxima|siguiente|entrante)'
  weekend: {0: '[este|el] fin de semana', 1: '[el] próximo fin de semana, [el] fin de semana (que viene|próximo)'}
  next: {0: 'este, este mismo', 1: 'próximo, que viene, siguiente, este próximo'}
  this_month: {0: '[este|el] mes', 1: 'el (mes que viene|próximo mes|mes próximo)'}
  same_dates:
    1: (ese|mismo|ese mismo|aquel) día, (esa|misma|esa misma) (fecha|noche|tarde), (cuando|día que) (llegue|lleguemos|aterrice|llego|llegamos), día de [la|mi] llegada
    2: (esas|mismas|esas mismas) (fechas|noches), (esos|mismos|esos mismos) días
  unit: {1: 'día, días, noche, noches', 7: 'semana, semanas', 15: quincena, 30: 'mes, meses'}
  early: {6: 'temprano, tempranito, prontito'}
  short_weekday: {1: mar}
  few: {3: próximos}
  ditto: {2: 'igual, las mismas, los mismos'}
  nights: {1: 'noche, noches'}
  after_that: {1: 'de después, posterior'}
  holiday: {101: día de año nuevo, 106: día de reyes, 214: san valentín, 1224: nochebuena, 1225: día de navidad, 1231: 'nochevieja, fin de año'}
  month_end: {0: 'fin, final, finales', 1: último día}
  pairs: {2: 'parejas, matrimonio, matrimonios'}
  part: {2: madrugada, 6: mañana, 15: tarde, 20: noche}
  half: {0: 'am, a m', 12: 'pm, p m, del mediodía'}
  named_hour: {0: medianoche, 12: mediodía, 13: la una, 15: después de (comer|almorzar)}
  fraction: {15: cuarto, 30: media}
  less: {1: 'y, con', -1: menos}
  shift: {1: 'después, más tarde'}
  now: {0: 'ahora, ya'}
  next_day: {1: '(día|noche|tarde) (siguiente|después|de después)', -1: 'día (anterior|antes|de antes)'}
  more: {1: 'más, otra, otro, extra', -1: menos}
  from_end: {-1: 'último, última', -2: 'penúltimo, penúltima'}
  heads: {1: 'adulto, adultos, adulta, adultas, mayores', 0: 'niño, niños, niña, niñas, bebé, bebés, críos, peques, menores'}
  company:
    1: |
      mujer, marido, esposa, esposo, pareja, novia, novio, amigo, amiga, compañero, compañera, colega, jefe, jefa, hijo, hija
      abuela, abuelo, tía, madre, padre, mamá, papá, hermano, hermana, primo, prima, acompañante
    2: padres, abuelos, suegros, amigos, amigas, compañeros, colegas, hijos, hijas, hermanos, hermanas, acompañantes

patterns: |
  ahead: [los|las] (próximos|próximas|siguientes) {count} {unit}
  ahead: [los|las] {count} (próximos|próximas) {unit}
  ahead: [los] {few} {unit}
  date: [el] ({rank}|{from_end}) ({weekday}|{weekend}) de ({month}|{this_month})
  date: {weekday} (a|-|hasta) [el] < {short_weekday}
  date: de {relative} en {count} {unit}
  time: ({relative}|{weekday} [{day}]) [,] [muy|bien] < {early}
  length: y [el] ({weekday} [{day}]|{day}|{relative}) [por la] < {nights}
  time: {weekday} < {part} > (,|$|en|a|para)
  date: el {weekend} de el {day} [de {month}]
  length: {count} {nights} > (en|de|desde|a)
  length: (la|las) {nights} > de el [día] [{weekday}] {day}
  date: (dentro de|en|de aquí a) {count} {unit}
  date: {count} {unit} {shift}
  length: {count} [sola|solo] {unit} [{more}]
  length: {more} {unit}
  date: [a el|el|la] {next_day}
  heads: {count} {pairs}
  party: {count} [sola] (personas|persona|huéspedes|huésped|viajeros|pasajeros|en total)
  party: (personas|huéspedes) {number}
  party: (grupo|familia) de {number}
  party: (solo|solamente) [para] (yo|mí)
  party: (yo|mí|voy|viajo|iré) (solo|sola|sin compañía)
  heads: {count} {heads}
  heads: (mi|mis|los|nuestros) {heads}
  company: (con|y|yo|mí|más) [,] < (mi|mis|nuestro|nuestra|nuestros) {company}
  company: (mi|mis|nuestro|nuestra|nuestros) {company} > ([,] (mi|mis|yo)|y [para] (yo|mí|mis|los|nuestros|{count}))
  company: (con|y|yo|más) [,] [mis|nuestros] < {count} {company}
  company: {count} {company} > y [para] (yo|mí)
  date: [el] [{weekday}] [,] ({numeric}|{odd_clock})
  date: el {dotted}
  date: [el] {holiday}
  date: [a|el] {month_end} de ({month}|{this_month})
  date: el [día] {day} de el {month_number} > (,|$|a|de|en|para|por|y|hasta)
  date: [el] [{weekday} [,]] {day} [de] {month} > {hour} de la {part}
  date: {month} {day} > de la {part}
  time: [las|la] {clock} [h|horas|hs] ({half}|(de|por|en) la {part})
  time: [las|la] {clock} [h|horas|hs]
  time: las {hour} {less} ({fraction}|{minute}) [{half}|(de|por|en) la {part}]
  time: [las] {hour} {less} {fraction} [{half}|(de|por|en) la {part}]
  time: [las|la] {hour} [h|horas|en punto] ({half}|de la {part})
  time: [las] {hour} (h|hs|en punto)
  time: {named_hour} [{less} ({fraction}|{minute})] [{half}|de la {part}]
  date: entre < [el|los] [día|días] [{weekday}] {day} [de {month}] y [el] [día] [{weekday2}] {day2} [[de] {month2}]
  date: [los] días {day} y {day2} [de {month2}]
  date: [el] [día] [{weekday} [,]] {day} [[de] {month}] (a|hasta|-) [el] [día] [{weekday2} [,]] {day2} [de] {month2} [[de] [el] {year}]
  date: [el] [día] [{weekday}] {day} [de] {month} (a el|hasta el|-) [día] [{weekday2}] {day2}
  date: (el|día) [{weekday}] {day} (a|hasta) [el] [día] [{weekday2}] {day2}
  date: [el] [{next}] [día] [{weekday} [,]] [día] {day} [de] {month} [[de] [el] {year}]
  date: [{weekday} [,]] {month} {day} [[,] [de] {year}]
  date: [el] [día] {day} de {this_month}
  date: [el] [{next}] {weekday} [día] {day}
  pick: (el|la) {from_end}
  pick: [la|el] {nth} (opción|resultado)
  pick: [el|la] (número|opción) {number}
  time: las {hour} [horas]
  time: (a|de|hasta|sobre) < la {hour}
  date: [el] {plain_day} - {padded_month}
  date: el {plain_day} - {plain_day2}
  range: {plain_day} (a|-|hasta) [el] {plain_day2}
  date: [el] {weekday} {after_that}
  date: [el] [{next}] día {day}
  date: el {plain_day}
  date: [el] {weekday} de ({week}|{weekend})
  date: {week} [,] [el] {weekday}
  date: [el] [{next}] {weekday} [{next}]
  date: {weekend}
  date: {week}
  date: esta {part}
  time: (por|de|en|a) la {part}
  date: {relative}
  date: ^ [para] {now} [por favor] $
  date: [el|la|los|las] {same_dates}
  date: ^ {ditto} $
  month: (en|para|durante) < {month}
  month: {this_month}

openers: |
  (hola|buenas|buenos días),
  (vale|ok|bueno|pues|genial|gracias|sí|no),
  (por favor|ahora|también|y|oye)
  (puedes|podrías) (ayudarme|decirme|mirar),
  (necesito|quiero|me gustaría) (ayuda|saber|consultar),
  (perdona|una pregunta|otra cosa más|disculpe),
  estoy (preparando un viaje|de vacaciones|con un amigo),
  mi (hermana|jefe|cliente|amiga) (vive fuera|me ha invitado|se casa|me lo ha pedido).
  (salgo pronto del trabajo|es mi cumpleaños|los niños no tienen clase|acabo de cobrar), así que
requests: |
  (quiero|necesito|busco|quisiera) [un|una] _
  (búscame|muéstrame|dame|dime) [el|la|los] _
  (puedes|podrías) (buscar|mirar|consultar) _
  (y|qué hay de) _
  (información de|info) _
  [un|una|el] _ (mañana|para el viernes|el 3 de mayo|a las 8)
  (me interesa|ayúdame a encontrar|estoy buscando) [un|una] _
  (hay|habrá|tienes) [algún|alguna] _ [por la zona|cerca de mí|disponible]
  (cuál es|cómo es|cómo está|cuándo es) (el|la) _ [actual|local] [en Villanueva|para Los Olmos]
  _ por favor
answers: |
  _ por favor
  mejor _
  he dicho _
  no, _
  y _
  es _
  prefiero _
  cámbialo a _
  en _
  para _
  pues _
  que sea _
trivia: |
  (quién|qué empresa|qué país) (inventó|fabrica|diseñó|fundó|vende) (el primer|la primera|más) _
  por qué (el|la|mi) _ (huele mal|cuesta tanto|hace ruido|se llama así|se estropea)
  (cuándo|en qué año) se (construyó|inventó|hizo|descubrió) (el primer|la primera) _
  qué (significa|simboliza|quiere decir) [la palabra] _
  cómo (se limpia|arreglo|pinto|dibujo|se escribe|vendo|lavo|decoro) (un|una|mi) _
  (cuéntame|dame|escribe) (un dato|un chiste|un poema|un artículo|la definición) (sobre|de) _
  cuál es (el|la) _ más (grande|antiguo|largo|caro) (del mundo|de la historia)
  (añade|apunta|borra|quita) [el|la] _ (a|en|de) (mi lista|mis notas|la agenda)
  (escribe|manda un correo|avisa) a (mi jefe|mamá|Pedro) sobre (el|la) _
  (odio|he perdido|he vendido|soñé con) (mi|el|la) _

out_of_scope: |
  cuéntame (un chiste|un cuento|algo gracioso|algo de ti|las noticias)
  cuál es (tu nombre|el sentido de la vida|tu color favorito|la capital de Perú|la raíz cuadrada de 81)
  quién (te creó|te ha programado|es el presidente|ganó el partido|escribió ese libro|inventó el teléfono) [ayer]
  eres (un robot|humano|real|tonto|una persona)
  te (gusta|gustan) (la música|los perros|el fútbol)
  (cómo te llamas|cuántos años tienes|de dónde eres|dónde vives)
  dónde (está mi móvil|dejé las llaves|está mi paquete)
  (pon|programa|configura|crea|establece|activa) (una alarma|el despertador|un temporizador) [para las 7|para mañana a las 6 de la mañana|de diez minutos|los lunes]
  (quita|borra|elimina|apaga|desactiva|cancelar|cambiar|posponer) (la alarma|mis alarmas|todas las alarmas) [de mañana|de las 8|del fin de semana|5 minutos]
  (despiértame|avísame|llámame) (a las seis|mañana temprano|en una hora|el lunes a las 8)
  (cuánto tiempo|cuánto) (queda|falta) (para que suene la alarma|en el temporizador|para Navidad)
  (recuérdame|recordarme|acuérdame de|no me dejes olvidar) (llamar a mamá|comprar leche|pagar la luz|regar las plantas|ir al médico|llevar los papeles|recoger a los niños) [mañana|a las 5|el viernes|esta noche|hoy]
  (crea|añade|pon|programar) un recordatorio (para|de) (la reunión|sacar la basura|mi cita|ir al gimnasio) [mañana|el martes a las 3|hoy]
  (borra|elimina|cancela|muestra|ver) (el recordatorio|mis recordatorios|todos los recordatorios) [de hoy|de esta semana|de la compra]
  (qué|cuántas|cuáles son mis) (alarmas|reuniones|citas|tareas) [tengo] [hoy|mañana|esta semana|el 3 de marzo]
  qué (hay en|tengo en) mi (calendario|agenda|lista) [hoy|para el viernes]
  (añade|apunta|quita) (huevos|el dentista|la comida con Ana) (a|en|de) (mi lista|la agenda) [para el lunes]
  (organiza|mueve|anula) (una|la|mi) (reunión|llamada|cita) [con Tomás] [mañana|a las 3]
  (pon|reproduce|salta|para) (algo de jazz|esta canción|mi lista de música|la radio|un podcast)
  (enciende|apaga|sube|baja) (la luz|las luces|el volumen|la calefacción|la tele) [del salón|de la cocina]
  (llama|escribe|manda un mensaje|envía un correo) a (mi hermano|Susana|la oficina)
  (lee|revisa|contesta) mis (correos|mensajes) [de hoy]
  (cuál es|consulta|dime) mi (saldo|sueldo|contraseña|número de cuenta|factura)
  (transfiere|envía|paga) (dinero|cincuenta euros) a (mi cuenta|mi casero)
  (mi tarjeta|mi cuenta|mi móvil|el ordenador) (no funciona|está bloqueada|se ha roto|ha desaparecido)
  (quiero|necesito) (abrir una cuenta|una tarjeta nueva|cambiar mi clave|hacer la declaración|pedir un préstamo|un seguro|pedir vacaciones)
  cuánto (he gastado|debo|dinero tengo|gano) [este mes|en comida]
  cómo (se hace|preparo|cocino) (el arroz|una tortilla|un bizcocho|la paella)
  (dame|busca) una receta de (pan|pollo|galletas)
  cuántas calorías tiene (una manzana|la pizza)
  (pide|quiero|tráeme|quiero pedir) (una pizza|un café|sushi|comida a domicilio|unos zapatos)
  (reserva|quiero reservar|búscame) una mesa (para dos|para 4 personas|en un restaurante) [esta noche|a las 9|el sábado]
  (recomiéndame|busca|hay) un [buen] (restaurante|bar|sitio para comer) [cerca|por aquí|para cenar]
  qué (como|cocino|leo|compro) (hoy|esta noche)
  qué (hora|día|fecha) es [hoy|ahora|en China|mañana]
  cuándo es (mi cumpleaños|el próximo festivo|Semana Santa)
  cómo se (dice|escribe|pronuncia) (hola|perro|necesario) [en francés|en inglés]
  (traduce|define|explícame|qué significa) (esta frase|entropía|la gravedad|la inflación)
  (convierte|cuánto son) (diez dólares|5 millas|100 libras) (a|en) (euros|kilómetros)
  cuánto es (7 por 8|12 más 30|el 15 por ciento de 80)
  (lanza una moneda|tira un dado|canta una canción|escribe un poema)
  cuánto (mide|pesa) (la luna|una ballena|el Everest)
  por qué (el cielo es azul|ronronean los gatos|va lento internet)
  (estoy|me siento) (enfermo|triste|cansada|aburrido de ti) [hoy]
  (me duele la cabeza|tengo hambre|te quiero|odio esto|no tengo tiempo)
  habla más (despacio|rápido|alto)
  (me llamo|mi nombre es) (Roberto|Alicia)
  (cómo puedo|ayúdame a|necesito) (arreglar un grifo|adelgazar|aprender guitarra|limpiar la alfombra|instalar la impresora|encontrar trabajo)
  dónde (puedo comprar|venden|encuentro) (sellos|un portátil|muebles|una farmacia)
  (esto es|eres) (inútil|una basura|lento|un desastre)
  (asdf|qwerty|bla bla|lorem ipsum|prueba|plátano)
