# Edit this file, then run: turnlab study open SLUG FILE
name: Rule-based against hybrid dialog management
domain: travel
languages: [en, es]
design: within
conditions:
- name: rule
  manager: rule
  settings: {}
  error_rate: 0.15
  reply_delay: 0.0
- name: hybrid
  manager: hybrid
  settings: {}
  error_rate: 0.15
  reply_delay: 0.0
dialogs_per_condition: 2
scenarios: []
seed: 2014
practice:
  manager: rule
limits:
  minutes: 10
  user_turns: 40
idle_minutes: 30
target_size: 40
primary_outcome: mean_user_turns
exclusions: [failed_attention]
recruitment:
  source: open
  outcomes: {}
  bonus: '0'
  arrivals_per_minute: 3000
outside_services: []
texts:
  en:
    title: Plan a trip with a travel assistant
    consent: |
      We are studying how well automatic assistants help people plan a trip. You will have
      **five short typed conversations** and answer a few questions after most. It takes about 20 minutes.

      ## What we keep

      - Your messages, the assistant's replies, your answers, and when each was sent.
      - They are stored under a number. We do not ask for your name or store your IP address.
      - The research team will analyse them, and may publish results and excerpts.
      - A cookie remembers where you are, so that you can reload the page and carry on.

      Please do not type personal details.

      ## Your choice

      Taking part is voluntary, and you must be 18 or older. If you just close the page, what you have
      sent until then is kept. If you have questions, ask whoever sent you this link.
    instructions: |
      1. Each conversation comes with a **card** that says who you are and what you need.
      2. Ask the assistant for it **in your own words**. If it gets something wrong, correct it.
      3. Finish the conversation when you have all that the card asks for, or when you cannot get further.
      4. Answer a few questions about that conversation.

      We are testing the assistant, not you. Its schedules, prices and forecasts are fictional, and
      nothing is really booked. After 30 minutes without activity your session ends.
    thanks: |
      Your conversations and answers have been saved. They help us compare different ways for an
      assistant to decide what to say next.
  es:
    title: Organiza un viaje con un asistente
    consent: |
      Estudiamos hasta qué punto los asistentes automáticos ayudan a organizar un viaje. Tendrás
      **cinco conversaciones breves por escrito** y responderás a unas preguntas después de casi todas.
      Se tarda unos 20 minutos.

      ## Qué guardamos

      - Tus mensajes, los del asistente, tus respuestas y el momento en que se envió cada uno.
      - Se guardan con un número. No te pedimos el nombre ni guardamos tu dirección IP.
      - El equipo de investigación los analizará y podrá publicar resultados y fragmentos.
      - Una cookie recuerda por dónde vas, para que puedas recargar la página y continuar.

      Por favor, no escribas datos personales.

      ## Tú decides

      La participación es voluntaria y debes tener al menos 18 años. Si solo cierras la página,
      lo que hayas enviado hasta entonces se conserva. Si tienes dudas, pregunta a
      quien te envió este enlace.
    instructions: |
      1. Cada conversación lleva una **ficha** que dice quién eres y qué necesitas.
      2. Pídeselo al asistente **con tus propias palabras**. Si se equivoca, corrígelo.
      3. Termina la conversación cuando tengas todo lo que pide la ficha, o cuando no puedas avanzar.
      4. Responde a unas preguntas sobre esa conversación.

      Evaluamos al asistente, no a ti. Sus horarios, precios y pronósticos son ficticios, y no se
      reserva nada de verdad. Tras 30 minutos sin actividad, la sesión termina.
    thanks: |
      Hemos guardado tus conversaciones y tus respuestas. Nos ayudan a comparar distintas formas en que
      un asistente puede decidir qué decir a continuación.
questionnaire:
  credit:
    en: Questions from Griol, Callejas and Quesada (2021), “Managing Multi-task Dialogs by Means of a Statistical
      Dialog Management Technique”.
    es: Preguntas de Griol, Callejas y Quesada (2021), «Managing Multi-task Dialogs by Means of a Statistical Dialog
      Management Technique». La traducción es nuestra, no de los autores.
  labels:
    en: [Never/Not at all, Seldom/In some measure, Sometimes/Acceptably, Usually/Well, Always/Very well]
    es: [Nunca/Nada, Pocas veces/En cierta medida, A veces/Aceptablemente, Normalmente/Bien, Siempre/Muy bien]
  questions:
  - id: Q1
    text:
      en: How well did the system understand you?
      es: ¿Hasta qué punto te entendió el sistema?
  - id: Q2
    text:
      en: How well did you understand the system messages?
      es: ¿Hasta qué punto entendiste los mensajes del sistema?
  - id: Q3
    text:
      en: Was it easy for you to get the requested information?
      es: ¿Te resultó fácil obtener la información solicitada?
  - id: Q4
    text:
      en: Was the interaction with the system quick enough?
      es: ¿Fue la interacción con el sistema lo bastante rápida?
  - id: Q5
    text:
      en: If there were system errors, was it easy for you to correct them?
      es: Si el sistema cometió errores, ¿te resultó fácil corregirlos?
    not_applicable:
      en: There were no errors
      es: No hubo errores
  - id: Q6
    text:
      en: In general, are you satisfied with the performance of the system?
      es: En general, ¿estás satisfecho/a con el funcionamiento del sistema?
questions:
  before:
  - id: age
    text:
      en: How old are you?
      es: ¿Cuántos años tienes?
    kind: number
    required: false
    min: 18.0
    max: 120.0
  - id: experience
    text:
      en: How often do you use a chatbot or a voice assistant?
      es: ¿Con qué frecuencia usas un chatbot o un asistente de voz?
    kind: choice
    options:
    - value: rarely
      text:
        en: Less than once a month
        es: Menos de una vez al mes
    - value: monthly
      text:
        en: A few times a month
        es: Algunas veces al mes
    - value: weekly
      text:
        en: Every week or more often
        es: Todas las semanas o más
  after_dialog:
  - id: achieved
    text:
      en: Did you get all that you needed?
      es: ¿Conseguiste todo lo que necesitabas?
    kind: yes_no
    success: true
  end:
  - id: attention
    text:
      en: To show that you are reading, choose “Disagree”.
      es: Para mostrar que estás leyendo, elige «En desacuerdo».
    kind: likert
    labels:
      en: [Strongly disagree, Disagree, Neither, Agree, Strongly agree]
      es: [Muy en desacuerdo, En desacuerdo, Ni lo uno ni lo otro, De acuerdo, Muy de acuerdo]
    expect: '2'
  - id: preferred
    text:
      en: You met two assistants. Which did you prefer?
      es: Has hablado con dos asistentes. ¿Cuál prefieres?
    not_applicable:
      en: No preference
      es: Me da igual
    kind: preference
  - id: comments
    text:
      en: Is there anything else that you would like to tell us?
      es: ¿Hay algo más que quieras contarnos?
    kind: text
    required: false
