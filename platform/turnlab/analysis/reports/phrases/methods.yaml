# The sentences of the methods section.
methods.design:
  en: "We ran a {design} study on turnlab with {count}: {conditions}."
  es: "Realizamos con turnlab un estudio {design} con {count}: {conditions}."
methods.within: {en: within-subjects, es: intrasujetos}
methods.between: {en: between-subjects, es: entre sujetos}
methods.single: {en: single-group, es: de un solo grupo}
methods.each_within:
  en: Each participant was given {dialogs} in every condition, in an order counterbalanced by a Williams design.
  es: Cada participante debía mantener {dialogs} en cada condición, en un orden contrabalanceado con un diseño de Williams.
methods.each_between:
  en: Each participant was given {dialogs} in one condition, allocated in rotation as they arrived.
  es: Cada participante debía mantener {dialogs} en una condición, asignada por turno según el orden de llegada.
methods.each_single:
  en: Each participant was given {dialogs}.
  es: Cada participante debía mantener {dialogs}.
methods.setting:
  en: The study was offered in {languages}. Dialogs were typed, with goals from {scenarios} of the {domain} domain in rotation (seed {seed}).
  es: >-
    El estudio se ofreció en {languages}. Los diálogos eran por escrito, con objetivos tomados por turno de
    {scenarios} del dominio {domain} (semilla {seed}).
methods.unlisted: {en: the scenarios, es: los escenarios}
methods.practice:
  en: A practice dialog came first, and was not analysed.
  es: Antes hubo un diálogo de práctica, que no se analizó.
methods.limits:
  en: A dialog was limited to {limits}, and counted as abandoned after {idle} without activity.
  es: Cada diálogo estaba limitado a {limits} y se consideraba abandonado tras {idle} sin actividad.
methods.questionnaire:
  en: After each dialog, participants answered {questions} on a {points}-point scale.
  es: Tras cada diálogo, los participantes respondieron a {questions} en una escala de {points} puntos.
methods.further: {en: "Besides these, the study had {questions}.", es: "Aparte de estas, el estudio tenía {questions}."}
methods.models: {en: "models of version {version}", es: "modelos de la versión {version}"}
methods.errors:
  en: errors injected into {rate} of the concepts understood
  es: errores inyectados en el {rate} de los conceptos entendidos
methods.delay: {en: "answers delayed by a median of {seconds} s", es: "respuestas con un retardo mediano de {seconds} s"}
methods.pace: {en: answers delayed to match the wizards, es: respuestas retardadas al ritmo de los magos}

manager.rule: {en: a rule-based manager, es: un gestor basado en reglas}
manager.hybrid: {en: a hybrid cost-integrated manager, es: un gestor híbrido con costes integrados}
manager.generic: {en: a generic statistical manager, es: un gestor estadístico genérico}
manager.task: {en: a task-specific statistical manager, es: un gestor estadístico específico de cada tarea}
manager.wizard: {en: a human wizard, es: un mago humano}
manager.bot: {en: an outside bot, es: un bot externo}
control.full: {en: giving every answer, es: que daba todas las respuestas}
control.approve:
  en: approving the proposals of the {assistant} manager
  es: que aprobaba las propuestas del gestor {assistant}
control.on_call:
  en: called when the {assistant} manager was unsure
  es: al que se llamaba cuando el gestor {assistant} dudaba
control.acts_only: {en: seeing only what was understood, es: que solo veía lo entendido}
wizard.suggestions: {en: with suggestions, es: con sugerencias}
wizard.free_text: {en: free to type, es: con texto libre}
wizard.show_scenario: {en: shown the scenario, es: con el escenario a la vista}

methods.target: {en: "The target size was {people}.", es: "El tamaño previsto era de {people}."}
methods.consented:
  en: Consent was given by {people}, of whom {completed} completed the study.
  es: Se obtuvo el consentimiento de {people} ({completed} con el estudio completado).
methods.rules:
  en: Rules set in advance excluded anyone who {rules}.
  es: Unas reglas fijadas de antemano excluían a quien {rules}.
rule.incomplete: {en: did not finish, es: no terminara}
rule.not_debriefed: {en: did not agree again after the debrief, es: no renovara su consentimiento al final}
rule.failed_attention: {en: failed an attention check, es: fallara una prueba de atención}
rule.too_fast: {en: was implausibly fast, es: fuera inverosímilmente rápido}
rule.identical_ratings: {en: gave identical ratings throughout, es: diera siempre la misma valoración}
rule.pasted_card: {en: pasted the scenario's text, es: pegara el texto del escenario}
methods.lost:
  en: "Participants were left out of the analysis for these reasons: {reasons}."
  es: "Quedaron participantes fuera del análisis por estos motivos: {reasons}."
methods.analysed:
  en: We analysed {dialogs} ({abandoned}) by {people}, counting an abandoned dialog as a failure.
  es: Analizamos {dialogs} ({abandoned}) de {people} y contamos cada diálogo abandonado como fracaso.
methods.unmeasured:
  en: We left out {dialogs} with a technical failure or no user turn.
  es: Omitimos {dialogs} con un fallo técnico o sin turnos de usuario.

methods.primary:
  en: The primary outcome ({name}) was fixed before the study opened; all other analyses are exploratory.
  es: El resultado principal ({name}) se fijó antes de abrir el estudio; los demás análisis son exploratorios.
methods.overall:
  en: The overall rating is the mean of {items}.
  es: La valoración global es la media de {items}.
methods.unit:
  en: "The participant was the unit of analysis: each participant's dialogs were averaged within each condition."
  es: "La unidad de análisis fue el participante: se promediaron sus diálogos dentro de cada condición."
methods.paired:
  en: >-
    Conditions were compared by two-sided paired t-tests at the 5% level, on the participants who had both, with
    95% intervals and Cohen's dz; Wilcoxon's signed-rank test served as a check.
  es: >-
    Las condiciones se compararon con pruebas t pareadas bilaterales al nivel del 5 %, sobre los participantes que
    tenían ambas, con intervalos del 95 % y la dz de Cohen; la prueba de rangos con signo de Wilcoxon sirvió de
    comprobación.
methods.welch:
  en: >-
    Independent groups were compared by two-sided Welch's t-tests at the 5% level, with 95% intervals and Hedges'
    g; the Mann–Whitney test served as a check.
  es: >-
    Los grupos independientes se compararon con pruebas t de Welch bilaterales al nivel del 5 %, con intervalos
    del 95 % y la g de Hedges; la prueba de Mann–Whitney sirvió de comprobación.
methods.exact:
  en: Where a t-test had no variation to work with, the sign test or, for independent groups, Fisher's exact test stood in.
  es: >-
    Donde no había variación para una prueba t se usó la prueba de los signos o, con grupos independientes, la exacta
    de Fisher.
methods.guarded:
  en: In the tests marked †, the standard error was raised to that of chance variation within participants.
  es: En las pruebas marcadas con †, el error típico se elevó al de la variación aleatoria dentro de los participantes.
methods.repeated:
  en: The omnibus test was a repeated-measures ANOVA with the Greenhouse–Geisser correction.
  es: La prueba global fue un ANOVA de medidas repetidas con la corrección de Greenhouse–Geisser.
methods.anova:
  en: The omnibus test was Welch's ANOVA, or Brown and Forsythe's where a group did not vary.
  es: La prueba global fue el ANOVA de Welch, o el de Brown y Forsythe si un grupo no variaba.
methods.holm:
  en: Holm's method corrected the p-values over all pairs of each measure.
  es: El método de Holm corrigió los valores p sobre todos los pares de cada medida.
methods.software:
  en: The analysis used SciPy {scipy} and statsmodels {statsmodels}.
  es: El análisis usó SciPy {scipy} y statsmodels {statsmodels}.
