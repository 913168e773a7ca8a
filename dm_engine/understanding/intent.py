"""Whether a message starts a task, goes on with the one in hand, or is beyond the domain."""

from dm_engine.maxent import MaxEnt, shares
from dm_engine.understanding import requests
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.sentence import ANSWER, OTHER, STRANGE, Sentence
from dm_engine.understanding.tasks import features
from dm_engine.understanding.values import Filling

ANSWERS = (1.0, 1.0, 1.0, 0.9, 0.9, 0.9, 0.6)
REFINES = (1.0, 0.92, 0.6, 0.2, 0.0)
"""By the count of unexplained words: the chance that text which looks out of scope does mean its values,
when they answer the system's question and when they do not."""


class Intent:
    def __init__(self, lexicon: Lexicon, classifier: MaxEnt) -> None:
        self._lexicon, self._classifier = lexicon, classifier
        self._types = {
            task: {slot.type for slot in spec.slots.values()} for task, spec in lexicon.domain.tasks.items()
        }

    def opening(self, sentence: Sentence) -> tuple[dict[str, float], float, float]:
        """With no task in hand: the chance of each task, of naming none, and of being out of scope."""
        asides = requests.asides(sentence, self._lexicon)
        return self._classify(sentence, asides if _named(sentence, asides) else set())

    def asked_for(self, sentence: Sentence) -> str | None:
        """The task that a further request names, if it clearly does."""
        starts = self.opening(sentence)[0]
        return next((task for task, chance in starts.items() if chance > 0.5), None)

    def going_on(
        self, sentence: Sentence, staying: Filling, context: Context
    ) -> tuple[dict[str, float], float]:
        """The chance of `start` for each task, and of going on without one. The rest is out of scope.

        ``staying`` is the sentence as the task in hand reads it.
        """
        hand, given = context.task or "", staying.options[0][1]
        answered = any((act.slot and act.slot == context.asked) or act.act == "select" for act in given)
        gives = bool(given) or staying.waits
        asides = requests.asides(sentence, self._lexicon)
        afresh = _commands_again(sentence, context)
        explained = set() if afresh or not sentence.keywords else _explained(sentence, staying)
        if not answered and not _named(sentence, asides):
            asides = set()
        named = _named(sentence, asides | explained)
        if not (sentence.rest or named or sentence.mentions or gives):
            return {}, 1.0
        starts, stays, other = self._classify(sentence, asides | explained if named - {hand} else asides)
        chatter = max(
            len(sentence.rest) - sum(m.end - m.start for m in staying.used if STRANGE in m.readings), 0
        )
        placed = [used.end for used in staying.used]
        unplaced = {
            key
            for mention in sentence.mentions
            if mention.end not in placed
            for key in mention.readings.keys() - mention.needs.keys() - self._types[hand]
        }
        for task, chance in starts.items():
            if task == hand:
                mere = answered or (gives and task not in named and not afresh)
                moved = float(mere)
            elif (
                task in named
                or (afresh and gives)
                or (not answered and not unplaced.isdisjoint(self._types[task]))
            ):
                moved = 0.0
            elif gives:  # Nothing in the message points to this task alone, so the one in hand is likelier.
                moved = 0.995 if answered or chatter < 2 else 0.8
            else:
                moved = 0.9 if sentence.acts or context.asked else 0.2
            starts[task], stays = chance * (1 - moved), stays + chance * moved
        meant = ANSWERS if answered else REFINES if gives else (1.0,)
        return starts, stays + other * meant[min(chatter, len(meant) - 1)]

    def _classify(self, sentence: Sentence, hidden: set[int]) -> tuple[dict[str, float], float, float]:
        logits = self._classifier.logits(features(sentence, self._lexicon.filler, hidden)).tolist()
        starts = dict(zip(self._classifier.labels, shares(logits), strict=True))
        stays, other = starts.pop(ANSWER, 0.0), starts.pop(OTHER, 0.0)
        return starts, stays, other


def _named(sentence: Sentence, hidden: set[int]) -> set[str]:
    return {task for start, _, task in sentence.keywords if start not in hidden}


def _commands_again(sentence: Sentence, context: Context) -> bool:
    """Once a command is carried out, more of the same is a new one, unless it is a correction."""
    state = context.state
    done = state.domain.tasks[context.task or ""].command and state.believed.delivered is not None
    return done and not context.asked and all(act[2] != "negate" for act in sentence.acts)


def _explained(sentence: Sentence, staying: Filling) -> set[int]:
    """The keywords that are wholly values of the task in hand, or their cues: "by plane" in a route."""
    slots = {act.slot for act in staying.options[0][1]}
    spans = [(mention.start, mention.end) for mention in staying.used]
    spans += [(start, end) for start, end, cue in sentence.cues if cue.slot in slots]
    covered = {at for span in spans for at in range(*span)}
    keywords = [range(start, end) for start, end, _ in sentence.keywords]
    return {at for keyword in keywords if covered.issuperset(keyword) for at in keyword}
