# Stock wording, model-written. en.yaml explains the format.
articles: [el, la, los, las]
euphony: {" y i": " e i", " y I": " e I", " o o": " u o", " o O": " u O", " o ó": " u ó", " o Ó": " u Ó",
          " o ho": " u ho", " o Ho": " u Ho"}

dates:
  long: EEEE d 'de' MMMM
  with_year: EEEE d 'de' MMMM 'de' y
  short: EEE d MMM
  weekday: EEEE
  short_weekday: EEE
  user: [d 'de' MMMM, EEEE d 'de' MMMM, "'día' d 'de' MMMM"]

phrases:
  # Values
  today: hoy
  tomorrow: mañana
  when_date: el {date}
  the_date: el {date}
  money: "{amount}\u00a0€"
  duration: "[{hours} h {minutes} min|{hours} h|{minutes} min]"
  any: indiferente
  quoted: «{text}»
  labelled: "{label}: {value}"
  all_of: "{first} y {last}"
  one_of: "{first} o {last}"
  more: más cosas
  slot_name: el dato «{name}»
  slot_phrase: ", con {value} para {slot}"

  # Remarks
  welcome: ¡Hola!
  notice: ""
  abilities: Puedo ayudarte con {tasks}.
  commands: En cualquier momento puedes corregirme, o decir «atrás» o «empezar de nuevo».
  greet: [¡Hola!, ¡Buenas!, ¡Hola de nuevo!]
  thanks: [¡De nada!, ¡Un placer!, ¡Para eso estoy!]
  not_understood: ["Perdona, no te he entendido.", "Lo siento, sigo sin entenderte.", Me temo que no te sigo.]
  help: [Claro., Te cuento cómo funciona., Te lo explico.]
  restart: ["De acuerdo, empezamos de nuevo.", "Vale, volvemos al principio.", "Sin problema, empezamos de cero."]
  bye: [¡Hasta luego! Aquí estoy si necesitas algo más., ¡Hasta pronto!, ¡Que vaya bien!]
  apology:
    - Lo siento, ahora mismo no puedo hacerlo. Inténtalo de nuevo o pídeme otra cosa.
    - Lo siento, sigue sin funcionar. Puedes probar con otra consulta.
    - Me temo que ha vuelto a fallar. Puedes decir «empezar de nuevo» para probar otra cosa.

  # Questions
  request: ["¿En qué puedo ayudarte?", "¿Qué te gustaría hacer?", Dime en pocas palabras qué necesitas.]
  anything_else: ["¿Necesitas algo más?", "¿Puedo ayudarte con otra cosa?", "¿Qué más puedo hacer por ti?"]
  deferred:
    - También querías {goal}. ¿Lo hacemos ahora?
    - ¿Todavía quieres {goal}?
    - Di «sí» si quieres {goal}.
  task_begun: Muy bien, vamos a {goal}.
  task_assumed: Vamos a {goal}.
  ask: ["¿Me dices {slot}?", "Todavía necesito saber {slot}."]
  change:
    - He entendido que quieres {goal}. ¿Qué debo cambiar?
    - "Esto es lo que tengo: quieres {goal}. ¿Qué dato está mal?"
  confirm_task: ["¿Quieres {goal}?", "Solo por confirmar: te gustaría {goal}, ¿verdad?"]
  confirm_all:
    - Entonces, quieres {goal}. ¿Es correcto?
    - "Déjame comprobarlo: te gustaría {goal}. ¿Lo he entendido bien?"
  confirm_value: ["{phrase}, ¿verdad?", "Para {slot} he anotado {value}. ¿Es correcto?"]
  confirm_any: ["Entonces te da igual {slot}, ¿verdad?", "Solo por confirmar: ¿puedo elegir yo {slot}?"]
  confirm_odd: ["¿Has dicho {value} para {slot}?", "Para {slot} he entendido {value}. ¿Es lo que querías decir?"]
  pick: ["¿Qué opción prefieres?", "¿Cuál anoto para {slot}?"]
  example: Por ejemplo, puedes decir «{example}».
  example_task: "Por ejemplo, puedes decir: «{example}»."
  example_or_any: Por ejemplo, puedes decir «{example}» o «me da igual».
  example_change: Por ejemplo, puedes decir «{slot} es {example}».
  example_confirm: Basta con decir «sí», o decir «no» y darme el dato correcto.
  example_offer: Puedes decir su nombre o «la primera opción».
  way_out:
    - Si no es esto lo que buscas, di «empezar de nuevo» o pídeme otra cosa.
    - También puedes decir «ayuda» para saber qué sé hacer, o «empezar de nuevo».
    - Si nos hemos atascado, con «empezar de nuevo» lo borro todo.
  way_out_no_task:
    - Di «ayuda» para saber qué sé hacer, o «adiós» si ya has terminado.
    - Si no necesitas nada más, basta con decir «adiós».

  # Results
  found: He encontrado {matches} {matches:resultado|resultados} {values}.
  top: "En primer lugar: {row}."
  none: No he encontrado nada {values}. Prueba a cambiar algún dato.
  done: De acuerdo, voy a {goal}.
  offer: Para {goal}, puedes elegir {choices}.
  relaxed: No hay resultados exactos, así que he buscado sin tener en cuenta {slots}.
  ignored: "{slot} ({value})"
  relaxed_note: Sin tener en cuenta {slots}.
  showing: Se muestran {shown} de {matches}.

  # Values that cannot be used
  reject: Lo siento, no puedo usar {value} para {slot}.
  reject_any: Lo siento, no puedo elegir {slot} por ti.
  reject_name: Lo siento, {value} no está entre mis opciones para {slot}.
  reject_number: Lo siento, {slot} no puede ser {value}.
  reject_time: Lo siento, {value} no es una hora válida.
  reject_date: Lo siento, {value} no existe en el calendario.
  reject_past: Lo siento, {value} ya ha pasado.
  reject_soon: Lo siento, {value} es demasiado pronto.
  reject_far: Lo siento, {value} queda demasiado lejos.
  options_all: Puedes elegir {options}.
  options_some: Prueba, por ejemplo, con {options}.
  options_number: Tiene que estar entre {first} y {last}.
  options_date: Puedo consultar cualquier día desde {first} hasta {last}.
  options_either: Puedes cambiar cualquiera de los dos datos.
  clash: "{slot} ({value}) no encaja con {other} ({other_value})."
  clash_after: "{slot} ({value}) tiene que ser más tarde que {other} ({other_value})."
  clash_not_before: "{slot} ({value}) no puede ser antes que {other} ({other_value})."
  clash_greater: "{slot} ({value}) tiene que ser mayor que {other} ({other_value})."
  clash_not_less: "{slot} ({value}) no puede ser menor que {other} ({other_value})."
  clash_differs: "{slot} ({value}) no puede coincidir con {other} ({other_value})."

  # The simulated user, who picks from each list at random
  user_start: ["quiero {goal}", "me gustaría {goal}", "necesito {goal}", "quisiera {goal}"]
  user_answer: ["{value}", "{value}", "{value}", "{value}, por favor", "pues {value}", "pongamos {value}"]
  user_correct: ["{value}", "he dicho {value}", "quería decir {value}", "mejor {value}", "era {value}"]
  user_phrases: ["{value}", "{value}", "{value}", "{value}, por favor"]
  user_select: ["{choice}", "{choice}, por favor", "me quedo con {choice}", "prefiero {choice}"]
  user_any: [me da igual, no importa, cualquiera, me es indiferente, lo que sea, no tengo preferencia]
  user_any_slot: ["me da igual {slot}", "{slot} no importa", "no me importa {slot}"]
  user_affirm: [sí, "sí, por favor", eso es, correcto, exacto, vale, así es, "sí, perfecto", claro]
  user_affirm_and: [sí, eso es, vale, correcto]
  user_negate: ["no", no es eso, "no, está mal", qué va, para nada, no he dicho eso]
  user_negate_and: ["no", "no", no no, qué va, no es eso]
  user_greet: [hola, buenas, buenos días, buenas tardes]
  user_greet_and: [hola, buenas, buenos días]
  user_thanks: [gracias, muchas gracias, "genial, gracias", mil gracias]
  user_thanks_and: [gracias, muchas gracias]
  user_bye: [adiós, hasta luego, eso es todo, "nada más, adiós", chao]
  user_help: [ayuda, "¿qué sabes hacer?", necesito ayuda, "¿cómo funciona esto?"]
  user_repeat: ["¿puedes repetirlo?", "repite, por favor", "¿cómo has dicho?", dímelo otra vez]
  user_restart: [empezar de nuevo, empecemos otra vez, vamos a empezar de cero, vuelve a empezar]
  user_back: [atrás, vuelve atrás, deshaz eso]
  user_not_understood: [mmm, a ver que piense, tengo al gato en el teclado, asdf, "¿quién ganó el partido?"]
  user_ordinal: [la primera opción, la segunda opción, la tercera opción, la cuarta opción, la quinta opción]
  user_number: [dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez]
  user_day_after_tomorrow: pasado mañana
  user_in_days: dentro de {days} días
  user_morning: "{time} de la mañana"
  user_afternoon: "{time} de la tarde"
  user_evening: "{time} de la noche"
