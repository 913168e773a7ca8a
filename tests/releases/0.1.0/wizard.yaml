# Edit this file, then run: turnlab study open SLUG FILE
name: Wizard-of-Oz data collection
domain: travel
languages: [en, es]
design: within
conditions:
- name: wizard
  manager: wizard
  settings: {}
  error_rate: 0.0
  reply_delay: 0.0
  wizard:
    control: full
    assistant: hybrid
    suggestions: true
    free_text: true
    show_scenario: false
    unsure_below: 0.6
    wait_seconds: 300
dialogs_per_condition: 3
scenarios: []
seed: 0
limits:
  minutes: 15
  user_turns: 200
idle_minutes: 30
target_size: 30
primary_outcome: achieved
exclusions: []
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
      We are studying how people plan a trip with an assistant. You will have
      **three short typed conversations** and answer a few questions after each. It takes about 20 minutes.

      ## What we keep

      - Your messages, the assistant's replies, your answers, and when each was sent.
      - They are stored under a number. We do not ask for your name or store your IP address.
      - The research team will analyse them, and may publish results and excerpts.
      - A cookie remembers where you are, so that you can reload the page and carry on.

      Please do not type personal details.

      ## Your choice

      Taking part is voluntary, and you must be 18 or older. If you just close the page, what you have
      sent until then is kept. If you have questions, ask whoever sent you this link.
      Some details of the study are only explained at the end, and then we ask for your consent again.
    instructions: |
      1. Each conversation comes with a **card** that says who you are and what you need.
      2. Ask the assistant for it **in your own words**. If it gets something wrong, correct it.
      3. Finish the conversation when you have all that the card asks for, or when you cannot get further.
      4. Answer a few questions about that conversation.

      We are testing the assistant, not you. Its schedules, prices and forecasts are fictional, and
      nothing is really booked. After 30 minutes without activity your session ends.
    thanks: |
      Your conversations and answers have been saved. They help us build an automatic assistant.
  es:
    title: Organiza un viaje con un asistente
    consent: |
      Estudiamos cómo organiza la gente un viaje con un asistente. Tendrás
      **tres conversaciones breves por escrito** y responderás a unas preguntas después de cada una.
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
      quien te envió este enlace. Algunos detalles del estudio solo se explican al final, y entonces
      volvemos a pedirte el consentimiento.
    instructions: |
      1. Cada conversación lleva una **ficha** que dice quién eres y qué necesitas.
      2. Pídeselo al asistente **con tus propias palabras**. Si se equivoca, corrígelo.
      3. Termina la conversación cuando tengas todo lo que pide la ficha, o cuando no puedas avanzar.
      4. Responde a unas preguntas sobre esa conversación.

      Evaluamos al asistente, no a ti. Sus horarios, precios y pronósticos son ficticios, y no se
      reserva nada de verdad. Tras 30 minutos sin actividad, la sesión termina.
    thanks: |
      Hemos guardado tus conversaciones y tus respuestas. Nos ayudan a crear un asistente automático.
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
  before: []
  after_dialog:
  - id: achieved
    text:
      en: Did you get all that you needed?
      es: ¿Conseguiste todo lo que necesitabas?
    kind: yes_no
    success: true
  end:
  - id: impression
    text:
      en: How do you think that the assistant works?
      es: ¿Cómo crees que funciona el asistente?
    kind: text
    required: false
