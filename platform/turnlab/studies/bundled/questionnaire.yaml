credit:
  en: >-
    Questions from Griol, Callejas and Quesada (2021), “Managing Multi-task Dialogs by Means of a
    Statistical Dialog Management Technique”.
  es: >-
    Preguntas de Griol, Callejas y Quesada (2021), «Managing Multi-task Dialogs by Means of a
    Statistical Dialog Management Technique». La traducción es nuestra, no de los autores.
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
