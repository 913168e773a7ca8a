# The hybrid manager is after Watanabe et al. (2014). It gains where input is uncertain, so errors are injected.
name: Rule-based against hybrid dialog management
domain: travel
languages: [en, es]
design: within
conditions:
  - {name: rule, manager: rule, error_rate: 0.15}
  - {name: hybrid, manager: hybrid, error_rate: 0.15}
dialogs_per_condition: 2
practice: {manager: rule}
limits: {minutes: 10, user_turns: 40}
target_size: 40
primary_outcome: mean_user_turns
exclusions: [failed_attention]
seed: 2014

# These texts are model-written examples. Replace them with those that your ethics board has approved.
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

questions:
  before:
    - id: age
      kind: number
      min: 18
      max: 120
      required: false
      text: {en: "How old are you?", es: "¿Cuántos años tienes?"}
    - id: experience
      kind: choice
      text: {en: "How often do you use a chatbot or a voice assistant?", es: "¿Con qué frecuencia usas un chatbot o un asistente de voz?"}
      options:
        - {value: rarely, text: {en: Less than once a month, es: Menos de una vez al mes}}
        - {value: monthly, text: {en: A few times a month, es: Algunas veces al mes}}
        - {value: weekly, text: {en: Every week or more often, es: Todas las semanas o más}}
  after_dialog:
    - id: achieved
      kind: yes_no
      success: true
      text: {en: "Did you get all that you needed?", es: "¿Conseguiste todo lo que necesitabas?"}
  end:
    - id: attention
      kind: likert
      expect: 2
      text: {en: "To show that you are reading, choose “Disagree”.", es: "Para mostrar que estás leyendo, elige «En desacuerdo»."}
      labels:
        en: [Strongly disagree, Disagree, Neither, Agree, Strongly agree]
        es: [Muy en desacuerdo, En desacuerdo, Ni lo uno ni lo otro, De acuerdo, Muy de acuerdo]
    - id: preferred
      kind: preference
      text: {en: "You met two assistants. Which did you prefer?", es: "Has hablado con dos asistentes. ¿Cuál prefieres?"}
      not_applicable: {en: No preference, es: Me da igual}
    - id: comments
      kind: text
      required: false
      text: {en: "Is there anything else that you would like to tell us?", es: "¿Hay algo más que quieras contarnos?"}
