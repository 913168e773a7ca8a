# Captions, notes and the sentences that state results.
no_results:
  en: No results yet. They appear as soon as a participant's dialog ends.
  es: Aún no hay resultados. Aparecerán en cuanto termine el diálogo de un participante.
interim:
  en: Data are still coming in, so these results are provisional. Stopping the study because of these p-values would inflate false positives.
  es: Siguen llegando datos, así que estos resultados son provisionales. Detener el estudio a la vista de estos valores p aumentaría los falsos positivos.
primary_is:
  en: "The primary outcome was fixed before the study opened: {name}."
  es: "El resultado principal se fijó antes de abrir el estudio: {name}."
primary_missing:
  en: "There are no data on the primary outcome: {name}."
  es: "No hay datos del resultado principal: {name}."
no_primary:
  en: No primary outcome was named in advance, so every analysis is exploratory.
  es: No se fijó de antemano un resultado principal, así que todos los análisis son exploratorios.
exploratory:
  en: >-
    These analyses suggest hypotheses and confirm none. Holm's correction covers the pairs of one measure, not
    the number of measures. Measures of successful dialogs, of errors and of rated dialogs rest on subsets that
    the condition itself can change.
  es: >-
    Estos análisis sugieren hipótesis y no confirman ninguna. La corrección de Holm abarca los pares de una
    medida, no el número de medidas. Las medidas de diálogos con éxito, de errores y de diálogos valorados se
    basan en subconjuntos que la propia condición puede alterar.
anonymous:
  en: The log names no participant for {dialogs}. The tests hold only if each of those had a different person.
  es: El registro no indica el participante de {dialogs}. Las pruebas solo valen si cada uno es de otra persona.
no_model:
  en: The data are too few, or vary too little, for this model. It needs ten participants.
  es: Los datos son muy pocos, o varían muy poco, para este modelo. Necesita diez participantes.
mixed_sources:
  en: >-
    Success was not judged in the same way in every condition, so a difference in success may come from the
    judging.
  es: >-
    El éxito no se juzgó igual en todas las condiciones, así que una diferencia de éxito puede deberse al modo de
    juzgarlo.
unjudged:
  en: The success rate leaves out {dialogs} that nothing has judged yet. Abandoned dialogs always count.
  es: La tasa de éxito omite {dialogs} aún sin juzgar. Los diálogos abandonados siempre cuentan.
abandoned_fail: {en: An abandoned dialog counts as a failure., es: Un diálogo abandonado cuenta como fracaso.}
success_judged: {en: "Success was judged {ways}.", es: "El éxito se juzgó {ways}."}
by.acts:
  en: by checking what was delivered against the scenario ({dialogs})
  es: comparando lo entregado con el escenario ({dialogs})
by.verdict: {en: "by the judges' verdict ({dialogs})", es: "por el veredicto de los jueces ({dialogs})"}
by.participant:
  en: by the participant's own answer ({dialogs})
  es: por la respuesta del propio participante ({dialogs})
agreement:
  en: Two judges agreed on {share} of {dialogs} that both judged (Cohen's κ = {kappa}).
  es: Dos jueces coincidieron en el {share} de {dialogs} que ambos juzgaron (κ de Cohen = {kappa}).
omnibus:
  en: "Over all conditions: {result} ({test}; {people})."
  es: "En el conjunto de las condiciones: {result} ({test}; {people})."
no_omnibus:
  en: >-
    There is no test over all conditions: the participants that it could use are too few, or their values do not
    vary.
  es: >-
    No hay prueba global: los participantes que podría usar son muy pocos, o sus valores no varían.
adjusted_for:
  en: "{name}, adjusted for {terms}; {dialogs}, {people}"
  es: "{name}, con ajuste por {terms}; {dialogs}, {people}"

sentence.significant:
  en: The difference {a} − {b} was {gap}, which is statistically significant ({facts}).
  es: La diferencia {a} − {b} fue de {gap}, estadísticamente significativa ({facts}).
sentence.not_significant:
  en: The difference {a} − {b} was {gap}, which is not statistically significant ({facts}).
  es: La diferencia {a} − {b} fue de {gap}, sin significación estadística ({facts}).
sentence.too_few:
  en: There are too few data to test {a} against {b}. A test needs {fewest} participants in each.
  es: Hay muy pocos datos para contrastar {a} con {b}. Una prueba necesita {fewest} participantes en cada una.
sentence.points: {en: "{n} percentage points", es: "{n} puntos porcentuales"}
sentence.ci: {en: "95% CI {ci}", es: "IC 95\u00a0% {ci}"}
sentence.holm: {en: "Holm's {p}", es: "{p} con Holm"}
left_out.paired:
  en: "Left out of {pairs}, for lacking one of the two: {who}."
  es: "Omitidos de {pairs}, por faltarles una de las dos: {who}."
left_out.welch:
  en: "Left out of {pairs}, for being in both groups: {who}."
  es: "Omitidos de {pairs}, por estar en ambos grupos: {who}."

ratings.title: {en: "{name} by condition", es: "{name} por condición"}
ratings.missing: {en: "Left out for having no value: {rows}.", es: "Se omite lo que no tiene valor: {rows}."}
ratings.merged: {en: "Read as the same name: {names}.", es: "Se leen como el mismo nombre: {names}."}
ratings.uncounted:
  en: "Left out because the column “counted” is 0: {rows}."
  es: "Se omite lo que tiene 0 en la columna «counted»: {rows}."

caption.one_mean: {en: "{name} by condition.", es: "{name} por condición."}
caption.one_pair: {en: "{name}: differences between conditions.", es: "{name}: diferencias entre condiciones."}
caption.with_excluded:
  en: "{name}: the same comparison with the excluded participants put back, as a check."
  es: "{name}: la misma comparación con los participantes excluidos, como comprobación."
caption.means: {en: Exploratory outcomes by condition., es: Resultados exploratorios por condición.}
caption.pairs:
  en: "Exploratory outcomes: differences between conditions."
  es: "Resultados exploratorios: diferencias entre condiciones."
caption.forest:
  en: Differences between conditions, with 95% intervals that are not corrected for multiple comparisons.
  es: Diferencias entre condiciones, con intervalos del 95 % sin corregir por comparaciones múltiples.
caption.adjusted:
  en: Differences between conditions in a model of single dialogs.
  es: Diferencias entre condiciones en un modelo de los diálogos individuales.
caption.order: {en: The effect of order., es: El efecto del orden.}
caption.flow: {en: The flow of participants., es: Flujo de participantes.}
caption.fates: {en: "Dialogs that ended, by condition.", es: "Diálogos terminados, por condición."}
caption.exclusions: {en: Excluded participants., es: Participantes excluidos.}
caption.griol-1:
  en: High-level measures over dialogs, as in Table 1 of Griol et al. (2021).
  es: Medidas de alto nivel sobre los diálogos, como en la tabla 1 de Griol et al. (2021).
caption.griol-2:
  en: Shares of actions over dialogs, as in Table 2 of Griol et al. (2021).
  es: Proporciones de acciones sobre los diálogos, como en la tabla 2 de Griol et al. (2021).
caption.griol-3:
  en: Mean answers over dialogs (number of answers), as in Table 3 of Griol et al. (2021).
  es: Respuestas medias sobre los diálogos (número de respuestas), como en la tabla 3 de Griol et al. (2021).
caption.further: {en: Further measures over dialogs., es: Otras medidas sobre los diálogos.}
caption.likert:
  en: Answers after each dialog, as percentages of the n answers given. “Does not apply” is left out.
  es: Respuestas tras cada diálogo, en porcentaje de las n respuestas dadas. Se omite «no procede».
caption.choices: {en: Choices after each dialog., es: Opciones elegidas tras cada diálogo.}
caption.alpha: {en: Cronbach's α of each scale., es: α de Cronbach de cada escala.}
caption.sources: {en: What decided each dialog's success., es: Qué decidió el éxito de cada diálogo.}
caption.perceived:
  en: Checked against perceived success, in dialogs that have both.
  es: Éxito comprobado y éxito percibido, en los diálogos que tienen ambos.
caption.paradise:
  en: "{name}, regressed on success and costs as in PARADISE (Walker et al., 1997)."
  es: "{name}: regresión sobre el éxito y los costes, como en PARADISE (Walker et al., 1997)."
caption.lengths:
  en: The share of dialogs by their number of user turns. The dot is the median.
  es: Proporción de diálogos según su número de turnos de usuario. El punto es la mediana.
caption.paths:
  en: >-
    The paths of dialogs through the system's first {steps} answers after its greeting, and how they ended. A
    band's height is its share of the condition's dialogs.
  es: >-
    Recorridos de los diálogos por las {steps} primeras respuestas del sistema tras el saludo, y su final. La
    altura de una banda es su proporción de los diálogos de la condición.
caption.troubles:
  en: The actions at which most dialogs went wrong, up to {most} for each condition.
  es: Las acciones en las que más diálogos se torcieron, hasta {most} por condición.
caption.wizards: {en: How the wizards answered., es: Cómo respondieron los magos.}
caption.before:
  en: Answers of the analysed participants before their first dialog.
  es: Respuestas de los participantes analizados antes de su primer diálogo.
caption.end:
  en: Answers of the analysed participants after their last dialog.
  es: Respuestas de los participantes analizados tras su último diálogo.
caption.by_position: {en: Measures by position and condition., es: Medidas por posición y condición.}
caption.by_task: {en: Measures by task and condition., es: Medidas por tarea y condición.}
caption.by_scenario: {en: Measures by scenario and condition., es: Medidas por escenario y condición.}

note.cells:
  en: >-
    Each cell has the mean, the number of participants in parentheses, and the 95% interval. Rates are taken
    within each dialog first, so they can differ from those pooled over dialogs.
  es: >-
    Cada celda da la media, el número de participantes entre paréntesis y el intervalo del 95 %. Las tasas se
    calculan primero en cada diálogo, así que pueden diferir de las agregadas sobre los diálogos.
note.means:
  en: >-
    A mean is that of the participants' own means. Intervals are Student's, cut to the measure's range; a rate on
    which every participant has 0 or 100%, or all are equal, has Wilson's.
  es: >-
    Cada media es la de las medias de los participantes. Los intervalos son de Student, recortados al rango de la
    medida; una tasa en la que cada participante tiene 0 o 100 %, o todos la misma, lleva el de Wilson.
note.points: {en: Differences are in percentage points., es: Las diferencias están en puntos porcentuales.}
note.paired:
  en: >-
    Paired t-tests are on the n participants who have both conditions, with Cohen's dz as the effect and
    Wilcoxon's signed-rank test as a check.
  es: >-
    Las pruebas t pareadas usan los n participantes con ambas condiciones, con la dz de Cohen como efecto y la
    prueba de rangos con signo de Wilcoxon como comprobación.
note.subset:
  en: So a difference need not equal that between the conditions' means.
  es: Por eso una diferencia puede no coincidir con la de las medias de las condiciones.
note.welch:
  en: >-
    Welch's t-tests are on the n participants of both groups, with Hedges' g as the effect and the Mann–Whitney
    test as a check.
  es: >-
    Las pruebas t de Welch usan los n participantes de ambos grupos, con la g de Hedges como efecto y la prueba de
    Mann–Whitney como comprobación.
note.exact:
  en: Where nothing varies, an exact test stands in, and the interval allows for people unlike those seen.
  es: Donde nada varía se usa una prueba exacta, y el intervalo admite personas distintas de las observadas.
note.guarded:
  en: >-
    † The outcome is rare and one condition has far fewer dialogs per person, so the standard error was raised to
    that of chance variation within participants.
  es: >-
    † El resultado es infrecuente y una condición tiene muchos menos diálogos por persona, así que el error típico
    se elevó al de la variación aleatoria dentro de los participantes.
note.holm:
  en: Tests are two-sided. Holm's correction is over the pairs of one measure; intervals are not corrected.
  es: Las pruebas son bilaterales. La corrección de Holm abarca los pares de una medida; los intervalos no se corrigen.
note.omnibus:
  en: F tests all conditions together; within subjects, on those who have them all.
  es: F contrasta todas las condiciones a la vez; en un diseño intrasujetos, con quienes las tienen todas.
note.too_few:
  en: With fewer than {fewest} participants there is no test.
  es: Con menos de {fewest} participantes no hay prueba.
note.adjusted:
  en: >-
    Linear generalised estimating equations, with participants as clusters, an exchangeable working correlation,
    bias-corrected robust errors and a t distribution on one less than the pair's participants. Position is
    a linear term. Scenario is left out where there are fewer than three dialogs for each term, and a pair if
    neither condition varies.
  es: >-
    Ecuaciones de estimación generalizadas lineales, con los participantes como conglomerados, correlación de
    trabajo intercambiable, errores robustos con corrección del sesgo y una distribución t con un grado de
    libertad menos que participantes en el par. La posición es un término lineal. El escenario se omite si hay menos
    de tres diálogos por término, y un par, si ninguna de sus condiciones varía.
note.order:
  en: The linear trend over a participant's dialogs, in the same model. It does not test for carry-over.
  es: Tendencia lineal a lo largo de los diálogos de un participante, en el mismo modelo. No contrasta el arrastre.
note.fates:
  en: An abandoned dialog counts as a failure. Practice dialogs and those of people who withdrew are not here.
  es: Un diálogo abandonado cuenta como fracaso. No figuran los de práctica ni los de quienes se retiraron.
note.pooled:
  en: These pool dialogs, not participants, so they describe the sample and carry no test.
  es: Agregan diálogos, no participantes, así que describen la muestra y no llevan prueba.
note.alpha:
  en: Over each participant's mean answers in the condition, with reversed items turned round.
  es: Sobre las respuestas medias de cada participante en la condición, con los ítems inversos recodificados.
note.paradise:
  en: >-
    R² = {r2}; {dialogs} by {people}. All variables are standardised. Errors allow for clustering by participant.
    A predictor that does not vary is left out. The weights are associations, not causes.
  es: >-
    R² = {r2}; {dialogs} de {people}. Todas las variables están tipificadas. Los errores tienen en cuenta la
    agrupación por participante. Se omite el predictor que no varía. Los pesos son asociaciones, no causas.
note.troubles:
  en: >-
    Counts are of dialogs: those that reached the action, and those in which the user's next turn was not
    understood or gave a wrong value, the delivery was wrong, or the user left. An example is a participant and
    the position of their dialog.
  es: >-
    Se cuentan diálogos: los que llegaron a la acción y aquellos en los que el siguiente turno del usuario no se
    entendió o dio un valor erróneo, la entrega fue errónea o el usuario se marchó. Cada ejemplo es un
    participante y la posición de su diálogo.
note.wizards:
  en: “As suggested” is a share of the turns at which suggestions were shown, and the others are of all turns.
  es: «Como se sugirió» se refiere a los turnos con sugerencias a la vista, y el resto, a todos los turnos.
note.breakdown:
  en: Means of the participants' means. M9 is the confirmation rate and M10 the error correction rate.
  es: Medias de las medias de los participantes. M9 es la tasa de confirmación y M10, la de corrección de errores.
note.tasks:
  en: A dialog with several tasks counts whole under each.
  es: Un diálogo con varias tareas cuenta entero en cada una.
note.commonest: {en: "Only the {most} commonest are shown.", es: "Solo se muestran los {most} más frecuentes."}
