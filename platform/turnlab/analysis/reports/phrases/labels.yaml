# Headings and short labels. A noun has its singular and its plural.
table: {en: Table, es: Tabla}
figure: {en: Figure, es: Figura}
continued: {en: Continued., es: Continuación.}
contents: {en: Contents, es: Índice}
configuration: {en: The whole pinned configuration, es: La configuración fijada completa}
transcripts: {en: Transcripts, es: Transcripciones}
transcripts_note:
  en: The first dialogs, and those that the tables link to. The exports hold them all.
  es: Los primeros diálogos y los que enlazan las tablas. Las exportaciones los contienen todos.
copy: {en: Copy for Word, es: Copiar para Word}
copied: {en: Copied, es: Copiada}
download: {en: Download, es: Descargar}
none: {en: n/a, es: n/d}
percent: {en: "{n}%", es: "{n}\u00a0%"}
interval: {en: "[{low},\u00a0{high}]", es: "[{low};\u00a0{high}]"}
more: {en: "{n} more", es: "{n} más"}
simulated_mark: {en: Simulated data., es: Datos simulados.}
simulated:
  en: "Simulated data: programs played the participants, and any ratings are made up."
  es: "Datos simulados: los participantes eran programas y las valoraciones son inventadas."

section.primary: {en: Primary outcome, es: Resultado principal}
section.comparison: {en: Comparison, es: Comparación}
section.participants: {en: Participants and dialogs, es: Participantes y diálogos}
section.exploratory: {en: Exploratory outcomes, es: Resultados exploratorios}
section.adjusted: {en: Scenario and order (exploratory), es: Escenario y orden (exploratorio)}
section.pooled: {en: Measures over dialogs, es: Medidas sobre los diálogos}
section.questionnaire: {en: Questionnaire, es: Cuestionario}
section.success: {en: How success was judged, es: Cómo se juzgó el éxito}
section.paradise: {en: What predicts satisfaction (exploratory), es: Qué predice la satisfacción (exploratorio)}
section.course: {en: How the dialogs went, es: Cómo transcurrieron los diálogos}
section.once: {en: Before and after the study, es: Antes y después del estudio}
section.breakdowns: {en: Breakdowns (exploratory), es: Desgloses (exploratorio)}
section.methods: {en: Methods, es: Método}
section.definitions: {en: Definitions, es: Definiciones}

noun.participant: {en: participant|participants, es: participante|participantes}
noun.dialog: {en: dialog|dialogs, es: diálogo|diálogos}
noun.abandoned: {en: abandoned|abandoned, es: abandonado|abandonados}
noun.condition: {en: condition|conditions, es: condición|condiciones}
noun.scenario: {en: scenario|scenarios, es: escenario|escenarios}
noun.question: {en: question|questions, es: pregunta|preguntas}
noun.minute: {en: minute|minutes, es: minuto|minutos}
noun.user_turn: {en: user turn|user turns, es: turno de usuario|turnos de usuario}
noun.row: {en: row|rows, es: fila|filas}

condition: {en: Condition, es: Condición}
participants: {en: Participants, es: Participantes}
dialogs: {en: Dialogs, es: Diálogos}
measure: {en: Measure, es: Medida}
mean: {en: Mean, es: Media}
sd: {en: SD, es: DE}
mean_sd: {en: Mean (SD), es: Media (DE)}
ci: {en: 95% CI, es: "IC 95\u00a0%"}
pair: {en: Pair, es: Par}
difference: {en: Difference, es: Diferencia}
test: {en: Test, es: Prueba}
holm: {en: "p\u00a0(Holm)", es: "p\u00a0(Holm)"}
effect: {en: Effect, es: Efecto}
ranks: {en: "p\u00a0(ranks)", es: "p\u00a0(rangos)"}
too_few: {en: too few, es: muy pocos}
every_pair: {en: every pair, es: todos los pares}
in_points: {en: "{name} (points)", es: "{name} (puntos)"}
per_position: {en: Change per position, es: Cambio por posición}
scenario: {en: Scenario, es: Escenario}
position: {en: Position, es: Posición}
task: {en: Task, es: Tarea}
nothing: {en: nothing, es: nada}
scale: {en: Scale, es: Escala}
items: {en: Items, es: Ítems}
predictor: {en: Predictor, es: Predictor}
answer: {en: Answer, es: Respuesta}
answer.yes: {en: "Yes", es: Sí}
answer.no: {en: "No", es: "No"}
result: {en: Result, es: Resultado}
reason: {en: Reason, es: Motivo}
other_reasons: {en: Other reasons, es: Otros motivos}
decided: {en: Decided, es: Decisión}
by_rule: {en: by a rule set in advance, es: por una regla fijada de antemano}
by_hand: {en: by the experimenter, es: por el experimentador}
action: {en: System's action, es: Acción del sistema}
free_text: {en: (free text), es: (texto libre)}
reached: {en: Reached, es: Alcanzada}
examples: {en: Examples, es: Ejemplos}

test.sign: {en: sign test, es: signos}
test.Fisher: {en: Fisher's, es: Fisher}
test.repeated-measures ANOVA:
  en: repeated-measures ANOVA with the Greenhouse–Geisser correction
  es: ANOVA de medidas repetidas con la corrección de Greenhouse–Geisser
test.Welch ANOVA: {en: Welch's ANOVA, es: ANOVA de Welch}
test.Brown-Forsythe ANOVA: {en: Brown–Forsythe ANOVA, es: ANOVA de Brown–Forsythe}

flow.asked: {en: Answered the consent form, es: Respondieron al consentimiento}
flow.declined: {en: Declined, es: No consintieron}
flow.consented: {en: Consented, es: Consintieron}
flow.withdrawn: {en: Withdrew their data, es: Retiraron sus datos}
flow.erased: {en: Erased when retention ended, es: Borrados al vencer el plazo de conservación}
flow.by_rule: {en: Excluded by a rule set in advance, es: Excluidos por una regla fijada de antemano}
flow.by_hand: {en: Excluded by the experimenter, es: Excluidos por el experimentador}
flow.no_dialog: {en: Had no dialog to measure, es: Sin ningún diálogo que medir}
flow.analysed: {en: Analysed, es: Analizados}
flow.unfinished: {en: unfinished, es: sin terminar}

broke.incomplete: {en: did not finish, es: no terminó}
broke.not_debriefed: {en: did not agree again after the debrief, es: no renovó su consentimiento al final}
broke.failed_attention: {en: failed an attention check, es: falló una prueba de atención}
broke.too_fast: {en: was very fast, es: fue muy rápido}
broke.identical_ratings: {en: gave identical ratings, es: dio siempre la misma valoración}
broke.pasted_card: {en: pasted the scenario's text, es: pegó el texto del escenario}

fate.completed: {en: Completed, es: Completados}
fate.abandoned: {en: Abandoned, es: Abandonados}
fate.technical_failure: {en: "Left out: technical failure", es: "Omitidos: fallo técnico"}
fate.no_user_turn: {en: "Left out: no user turn", es: "Omitidos: sin turno de usuario"}
fate.excluded: {en: "Left out: participant excluded", es: "Omitidos: participante excluido"}

source.acts: {en: Checked against the scenario, es: Comprobados con el escenario}
source.verdict: {en: The judges' verdict, es: Veredicto de los jueces}
source.participant: {en: The participant's answer, es: Respuesta del participante}
source.abandonment: {en: "Abandoned, so failed", es: "Abandonados, y por ello fallidos"}
source.None: {en: Not judged, es: Sin juzgar}
perceived.True.True: {en: "Succeeded, and said so", es: "Con éxito, y así lo dijo"}
perceived.True.False: {en: "Succeeded, but said not", es: "Con éxito, pero dijo que no"}
perceived.False.True: {en: "Failed, but claimed success", es: "Sin éxito, pero dijo que sí"}
perceived.False.False: {en: "Failed, and said so", es: "Sin éxito, y así lo dijo"}
perceived.agree: {en: Agreement, es: Acuerdo}

step.request: {en: request, es: pregunta}
step.confirm: {en: confirm, es: confirma}
step.offer: {en: offer, es: ofrece}
step.deliver: {en: deliver, es: entrega}
step.other: {en: other, es: otra}
step.succeeded: {en: success, es: éxito}
step.failed: {en: failure, es: fracaso}
step.abandoned: {en: abandoned, es: abandono}
step.ended: {en: unjudged, es: sin juzgar}
step.end: {en: End, es: Final}

trouble.not_understood: {en: Not understood, es: No entendido}
trouble.wrong_value: {en: Wrong value, es: Valor erróneo}
trouble.wrong_delivery: {en: Wrong delivery, es: Entrega errónea}
trouble.abandoned: {en: Abandoned, es: Abandono}

wizard.turns: {en: Wizards' turns, es: Turnos de los magos}
wizard.suggested: {en: As suggested, es: Como se sugirió}
wizard.typed: {en: Typed, es: Escritos}
wizard.edited: {en: Reworded, es: Reformulados}
