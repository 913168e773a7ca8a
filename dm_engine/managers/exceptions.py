"""The exception arcs, which every manager follows alike: help, repeat, start over, goodbye, bad values."""

from dm_engine.acts import Act, Acts, find
from dm_engine.dialog import Decision, State

PREAMBLES = ("help", "not_understood", "greet")
NOT_REPEATED = (*PREAMBLES, "reject", "apology")
"""After an apology, "again" means the lookup that failed."""


def exception(state: State, *, nbest: bool) -> Decision | None:
    """The answer to a turn that leaves nothing to decide."""
    said = {act.act for act in state.said}
    frame = state.believed if nbest else state.heard
    if "restart" in said and "start" not in said:
        return _fixed("The user asked to start over.", Act("restart"), Act("request"))
    if len(state.said) == 1 and (wrong := find(state.said, "negate")) and wrong.task in state.domain.tasks:
        values = None if wrong.slot else state.form(wrong.task or "", nbest=nbest).values
        ask = Act("request", wrong.task, wrong.slot, slots=values)
        return _fixed("The user said that something is wrong.", ask)
    summary = find(state.asked, "confirm")
    if frame.verdict is False and summary and summary.slots is not None and summary.task == frame.task:
        ask = Act("request", summary.task, slots=summary.slots)
        return _fixed("The user did not say what is wrong.", ask)
    if frame.changed == len(state.moves) - 1:
        if frame.task not in state.domain.tasks:
            return None
        given, form = {act.slot for act in state.said}, state.form(frame.task or "", nbest=nbest)
        for slot, reject in form.rejected.items():
            # A drawn graph need not have a question for a slot with a default, which this value displaced.
            blocks = (
                not reject.slots and slot in form.missing and slot in state.domain.tasks[form.task].defaulted
            )
            if blocks or slot in given or given & (reject.slots or {}).keys():
                return _fixed(f"The {slot} cannot be used.", reject, Act("request", reject.task, slot))
        return None
    if "repeat" in said and (again := tuple(a for a in state.asked if a.act not in NOT_REPEATED)):
        return _fixed("The user asked to hear it again.", *again)
    if "bye" in said or ("negate" in said and frame.settled):
        return _fixed("The user needs nothing more.", Act("bye"))
    if "thanks" in said and frame.settled:
        return _fixed("The user gave thanks.", Act("thanks"), Act("anything_else"))
    return None


def preamble(state: State, *, nbest: bool) -> Acts:
    """What to say before the chosen action, when the user's turn moved nothing on."""
    frame = state.believed if nbest else state.heard
    if frame.verdict is not None or frame.changed == len(state.moves) - 1:
        return ()
    said = {act.act for act in state.said}
    return tuple(Act(kind) for kind in PREAMBLES if kind in said)[:1]


def _fixed(explanation: str, *acts: Act) -> Decision:
    name = str(Act(acts[0].act, acts[0].task, acts[0].slot))
    return Decision(acts, name, explanation, details={"exception": True})
