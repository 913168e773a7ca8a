"""Yes, no, and the other acts that carry no value."""

from dm_engine.acts import Act, Acts, find
from dm_engine.understanding.context import Context
from dm_engine.understanding.sentence import Sentence

ORDER = ("restart", "back", "repeat", "help", "affirm", "negate", "thanks", "greet", "bye")
ACTS = {name: Act(name) for name in ORDER}
LEADING = 3
"""Among other words, yes or no counts only this near to the start of the message, or after a pause."""


def beside_content(sentence: Sentence, context: Context, denies: bool) -> Acts:
    """The yes or no that goes with a task or a value. Courtesies around a request are left out."""
    verdict = _verdict(sentence) or ("negate" if denies else None)
    if verdict == "affirm" and denies:
        verdict = "negate"
    if verdict is None or not context.state.asked:
        return ()
    if context.question == "confirm" or (verdict == "negate" and context.task and not context.asked):
        return (ACTS[verdict],)
    return ()


def alone(sentence: Sentence, context: Context, denies: bool) -> tuple[float, Acts]:
    """The acts of a message that names no task and gives no value, with the confidence in them."""
    rest, confirming = len(sentence.rest), context.question == "confirm"
    names = {name for start, end, name in sentence.acts if _is_meant(sentence, start, end, name)}
    if (0, len(sentence.words)) in sentence.markers.get("puzzled", ()):
        names.add("repeat")
    if "enough" in sentence.markers and not (rest or confirming or context.asked):
        names.add("bye")  # "That's it" is a yes only to a confirmation.
    verdict = _verdict(sentence) or ("negate" if denies else None)
    # After "anything else?", a no ends the dialog, which "that's wrong" must not.
    complains = (denies or "complaint" in sentence.markers) and find(context.state.asked, "anything_else")
    if verdict and rest + 2 * bool(sentence.off_topic) <= (4 if confirming else 1) and not complains:
        names.add(verdict)
    for commanding in ORDER[:4]:
        if commanding in names:
            names = {commanding}
    if len(names) > 1:
        names.discard("greet")
    if not confirming and not names.isdisjoint(("bye", "thanks")):
        names.discard("affirm")  # "Great, thanks" answers no question.
    return max(1 - 0.06 * rest, 0.6), tuple(ACTS[name] for name in ORDER if name in names)


def _is_meant(sentence: Sentence, start: int, end: int, name: str) -> bool:
    """A longer phrase vouches for more words around it; but only a plain goodbye ends a dialog."""
    if name in ("affirm", "negate") or sentence.ending("not", start, frozenset()) is not None:
        return False
    if name == "bye" and any(m.symbol and not start <= m.start < end for m in sentence.mentions):
        return False
    return len(sentence.rest) <= {"bye": 0, "greet": 0, "thanks": 2, "restart": 3}.get(name, end - start - 1)


def _verdict(sentence: Sentence) -> str | None:
    """Of "yes" and "no" together, as in "yeah, no" or "ok but that's wrong", the no counts."""
    if not sentence.acts:
        return None
    found = {
        name
        for start, end, name in sentence.acts
        if name in ("affirm", "negate")
        and (
            (not any(at < start for at in sentence.rest) and start < LEADING)
            or start in sentence.pauses
            or end - start > 1
            or (end == len(sentence.words) and not sentence.rest)
        )
    }
    return "negate" if "negate" in found else "affirm" if found else None
