# Each table's columns, in order. Nothing else is exported, so no secret can slip in.
participants:
  participant: &participant The participant's pseudonym.
  study: The study's name in addresses.
  simulated: &simulated 1 if a program played the participant.
  counted: 1 if any of their dialogs is counted. The report describes these participants alone.
  order: Their planned conditions, in order.
  flags: Signs of low effort, which by themselves exclude nobody.
  language: The language in which they took part.
  status: active, completed, timed_out, no_wizard, technical_failure or withdrawn.
  slot: Their place in the design, from which the order and scenarios follow.
  failed_checks: Attention checks that they failed.
  consent_version: A hash of the consent text that they agreed to.
  consented_at: When they consented. All times are ISO 8601.
  debriefed_at: When they agreed again, after the debrief.
  finished_at: When they completed or left.
  erased_at: When their dialogs and answers were erased, on withdrawal or at the end of retention.
  excluded: &excluded Why the participant is left out of the analysis; empty if they are not.
  excluded_by_rule: 1 if a rule set in advance excluded them, 0 if the experimenter did.
dialogs:
  dialog: &dialog The dialog's id.
  participant: *participant
  condition: &condition The condition's name, or practice.
  simulated: *simulated
  counted: &counted >-
    1 if the dialog enters the report's measures. 0 for practice, an excluded participant, a technical
    failure, no user turn, and a dialog that has not ended.
  manager: The manager, wizard or bot.
  started_at: When it began, after any wait for a wizard.
  ended_at: When it ended.
  error_rate: Errors injected per concept understood.
  position: Which of the participant's dialogs it was, from 1; empty for practice.
  scenario: The scenario's id.
  language: The dialog's language.
  today: The date from which relative dates count.
  status: active, completed, abandoned or technical_failure.
  end_reason: Why it ended.
  excluded: *excluded
  verdict: 1 if the judges settled on a success, 0 on a failure.
  perceived_success: 1 if the participant said that they got what they needed.
  notes: The wizards' notes.
  wizard_events: Who claimed, handed over or dropped the dialog, and after which turn.
  objectives: The scenario's tasks and values.
  objectives_met: How many objectives were delivered with the right values.
  duration_s: Seconds from the first turn to the last.
  latency_ms: The mean wait for an answer, any deliberate delay included.
  outcome: The status, or no_user_turn.
  success: 1 if every objective was met, 0 if not or abandoned; empty if nothing has judged it.
  success_source: acts, verdict, participant or abandonment.
  wrong_goal: 1 if any delivery differed from what the user wanted.
  turns: Turns of both speakers.
  user_turns: The user's turns.
  confirmations: System turns that hold a confirmation.
  errors: Slot values that the system took and the user did not mean.
  corrected_errors: Errors that were put right before their objective's last delivery.
  goal_directed: Acts that are start, inform, request, offer, select or deliver.
  grounding: Acts that are confirm, affirm or negate.
  other_actions: All other acts.
  decisions: System turns that record what the rule-based manager would have done.
  coinciding: Those at which the manager did the same.
  shape: A hash of the sequence of acts without values. Equal dialogs have equal shapes.
turns:
  dialog: *dialog
  participant: *participant
  condition: *condition
  simulated: *simulated
  counted: *counted
  seq: The turn's number in its dialog, from 1.
  time: When it was stored.
  speaker: user or system.
  text: The message. In CSV, an apostrophe is put before text that a spreadsheet would run as a formula.
  card: The results shown with it.
  acts: The system's acts, or the best reading of the user's message.
  confidence: The score of that reading.
  truth: What was understood before errors were injected.
  correction: What the user meant, according to the experimenter.
  latency_ms: From the user's message until this answer was ready.
  delay_ms: For how long the answer was then held back.
  action: The action that the manager chose.
  rule_action: The action that the rule-based manager would have chosen.
  explanation: The manager's reason.
  wizard: The pseudonym of the wizard who answered.
  wizard_via: suggestion, palette, search, text or api.
  suggestions: The suggestions that the wizard saw, best first, one a line.
  suggestion_picked: The rank, from 1, of the suggestion that has the turn's acts.
  edited_from: The wording that the wizard changed.
  wizard_ms: From the user's turn appearing in the console to this answer.
  wizard_keys: Keys that the wizard pressed.
answers:
  dialog: The dialog's id; empty for a question asked before or after the study.
  participant: *participant
  condition: *condition
  simulated: *simulated
  counted: That of the dialog or, for a question asked before or after the study, of the participant.
  stage: before, after_dialog or end.
  question: The question's id. The codebook has its text under the table dialogs or participants.
  value: The answer as given, not reversed; empty if it was skipped or did not apply.
codebook:
  table: The table.
  column: The column.
  description: What it holds. An empty cell is a missing value.
  values: What a question's stored values stand for.
