# The names and definitions of measures. Those without English take the engine's.
name.success_rate: {es: Tasa de éxito}
name.mean_turns: {es: Turnos por diálogo}
name.different_dialogs: {es: Diálogos distintos}
name.most_seen_repetitions: {es: Repeticiones del diálogo más visto}
name.actions_per_turn: {es: Acciones por turno}
name.most_seen_user_turns: {es: Turnos de usuario del diálogo más visto}
name.shortest_user_turns: {es: Turnos de usuario del diálogo más corto}
name.longest_user_turns: {es: Turnos de usuario del diálogo más largo}
name.confirmation_rate: {es: Tasa de confirmación}
name.error_correction_rate: {es: Tasa de corrección de errores}
name.goal_directed: {es: Acciones dirigidas al objetivo}
name.grounding: {es: Acciones de confirmación}
name.other_actions: {es: Otras acciones}
name.mean_user_turns: {es: Turnos de usuario por diálogo}
name.mean_turns_successful: {es: Turnos por diálogo con éxito}
name.mean_user_turns_successful: {es: Turnos de usuario por diálogo con éxito}
name.confirmation_rate_per_system_turn: {es: Confirmaciones por turno del sistema}
name.wrong_goal_rate: {es: Tasa de objetivo erróneo}
name.coincidence: {es: Coincidencia con las reglas}
name.dropout_rate: {es: Abandono}
name.perceived_success: {en: Perceived success, es: Éxito percibido}
name.duration: {en: Duration (s), es: Duración (s)}
name.latency: {en: Latency (ms), es: Latencia (ms)}
name.overall: {en: Overall rating, es: Valoración global}
name.dialogs: {en: Dialogs measured, es: Diálogos medidos}

short.success_rate: {en: Success %, es: Éxito %}
short.perceived_success: {en: Perceived %, es: Percibido %}
short.mean_turns: {en: Turns, es: Turnos}
short.mean_user_turns: {en: User turns, es: Turnos usuario}
short.wrong_goal_rate: {en: Wrong goal %, es: Obj. erróneo %}
short.confirmation_rate: {en: M9 %, es: M9 %}
short.error_correction_rate: {en: M10 %, es: M10 %}
short.coincidence: {en: Coinc. %, es: Coinc. %}
short.duration: {en: Time (s), es: Tiempo (s)}
short.latency: {en: Latency (ms), es: Latencia (ms)}
short.dropout_rate: {en: Drop-out %, es: Abandono %}
short.overall rating: {en: Rating, es: Valoración}

predictor.success_rate: {en: Success, es: Éxito}
predictor.mean_turns: {en: Turns, es: Turnos}
predictor.latency: {en: Latency, es: Latencia}
predictor.errors: {en: Understanding errors, es: Errores de comprensión}

definition.success_rate:
  es: >-
    Diálogos en los que la última entrega de cada objetivo tuvo los valores correctos / diálogos que se pueden
    juzgar. Un diálogo abandonado es un fracaso.
definition.mean_turns: {es: Turnos de ambos hablantes / diálogos.}
definition.different_dialogs:
  es: >-
    Formas distintas / diálogos con actos. Una forma es la secuencia de turnos, cada uno con su hablante y sus
    actos, tareas y campos ordenados, sin valores.
definition.most_seen_repetitions: {es: Diálogos con la forma más frecuente.}
definition.actions_per_turn: {es: Todos los actos / todos los turnos.}
definition.most_seen_user_turns:
  es: Turnos de usuario de la forma más frecuente; en caso de empate, de la que tiene menos.
definition.shortest_user_turns: {es: El menor número de turnos de usuario de un diálogo.}
definition.longest_user_turns: {es: El mayor número de turnos de usuario de un diálogo.}
definition.confirmation_rate: {es: Turnos del sistema con una confirmación / turnos de ambos hablantes.}
definition.error_correction_rate:
  es: >-
    Errores corregidos / errores. Un error es un valor que el sistema tomó y el usuario no quiso decir. Se
    corrige si el valor correcto lo sustituye antes de la última entrega de su objetivo.
definition.goal_directed:
  es: Actos start, inform, request, offer, select o deliver / todos los actos.
definition.grounding:
  es: Actos confirm, affirm o negate / todos los actos.
definition.other_actions: {es: El resto de los actos / todos los actos.}
definition.mean_user_turns: {es: Turnos de usuario / diálogos.}
definition.mean_turns_successful:
  es: Turnos de los diálogos con éxito / diálogos con éxito. Los fracasos rápidos no lo acortan.
definition.mean_user_turns_successful: {es: Turnos de usuario de los diálogos con éxito / diálogos con éxito.}
definition.confirmation_rate_per_system_turn: {es: Turnos del sistema con una confirmación / turnos del sistema.}
definition.wrong_goal_rate:
  es: >-
    Diálogos con una entrega que difiere, en tarea o valor, de lo que el usuario quería entonces / diálogos en
    los que eso se sabe. Con personas, el escenario representa lo que querían.
definition.coincidence:
  es: Decisiones que coinciden con la del gestor de reglas en el mismo estado / decisiones.
definition.dropout_rate: {es: Diálogos abandonados / diálogos.}
definition.perceived_success:
  en: Dialogs after which the participant said that they got what they needed / dialogs with an answer.
  es: Diálogos tras los que el participante dijo haber conseguido lo que necesitaba / diálogos con respuesta.
definition.duration:
  en: From a dialog's first turn to its last. A wait for a wizard comes before the first.
  es: Del primer turno de un diálogo al último. La espera de un mago es anterior al primero.
definition.latency:
  en: A dialog's mean time from a message reaching the server to its answer, any deliberate delay included.
  es: >-
    Tiempo medio, en un diálogo, desde que un mensaje llega al servidor hasta su respuesta, incluido cualquier
    retardo deliberado.

digest.study: {en: Hash of the study, es: Huella del estudio}
digest.domain: {en: Hash of the domain, es: Huella del dominio}
digest.models: {en: Hash of the models, es: Huella de los modelos}
