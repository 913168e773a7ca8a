"""Whether a message starts a task, goes on with the one in hand, or is beyond the domain."""

from dm_engine.maxent import MaxEnt
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.sentence import ANSWER, OTHER, STRANGE, Sentence
from dm_engine.understanding.tasks import features
from dm_engine.understanding.values import Filling


class Intent:
    def __init__(self, lexicon: Lexicon, classifier: MaxEnt) -> None:
        self._lexicon, self._classifier = lexicon, classifier
        self._types = {
            task: {slot.type for slot in spec.slots.values()} for task, spec in lexicon.domain.tasks.items()
        }

    def weigh(self, sentence: Sentence, staying: Filling, context: Context) -> tuple[dict[str, float], float]:
        """The chance of `start` for each task, and of going on without one. The rest is out of scope."""
        given, hand = staying.options[0][1], context.task
        answered = bool(hand) and any(act.slot == context.asked for act in given)
        gives = bool(given) or staying.waits
        explained = self._explained(sentence, staying) if hand else set()
        asides = _asides(sentence, self._lexicon)
        keywords = [k for k in sentence.keywords if not explained.issuperset(range(k[0], k[1]))]
        if answered or any(start not in asides for start, _, _ in keywords):
            keywords = [keyword for keyword in keywords if keyword[0] not in asides]
        else:
            asides = set()
        named = {task for _, _, task in keywords}
        if hand and named - {hand}:
            asides |= {at for start, end, _ in sentence.keywords for at in range(start, end)} & explained
        if sentence.acts and not (sentence.rest or gives or named or sentence.mentions):
            return {}, 1.0

        posterior = self._classifier.probabilities(features(sentence, self._lexicon.filler, asides))
        starts = dict(zip(self._classifier.labels, posterior.tolist(), strict=True))
        stays, other = starts.pop(ANSWER, 0.0), starts.pop(OTHER, 0.0)
        chatter = len(sentence.rest) - sum(m.end - m.start for m in staying.used if STRANGE in m.readings)
        if hand:
            unplaced = {
                key
                for mention in sentence.mentions
                if not any(mention.end == used.end for used in staying.used)
                for key in mention.readings
                if key not in mention.needs and key not in self._types[hand]
            }
            for task, chance in starts.items():
                if task in named or (not answered and not unplaced.isdisjoint(self._types[task])):
                    continue
                # Nothing in the message points to this task alone, so the one in hand is likelier.
                if task == hand:
                    moved = chance * gives * (not self._commands_again(sentence, context))
                elif gives:
                    moved = chance * (0.995 if answered or chatter < 2 else 0.8)
                else:
                    moved = chance * (0.9 if sentence.acts or context.asked else 0.2)
                starts[task], stays = chance - moved, stays + moved
            if answered and hand in named:
                starts[hand], stays = 0.0, stays + starts[hand]
        if answered:
            share = 1.0 if chatter < 3 else 0.9 if chatter < 6 else 0.6
        elif gives:
            share = (1.0, 0.7, 0.3)[max(chatter, 0)] if chatter < 3 and hand else 0.0
        else:
            share = 1.0
        return starts, stays + other * share

    def _commands_again(self, sentence: Sentence, context: Context) -> bool:
        """Once a command is carried out, more of the same is a new one, unless it is a correction."""
        state = context.state
        done = (
            context.task is not None and state.domain.tasks[context.task].command and state.believed.delivered
        )
        return bool(done) and not context.asked and not any(act[2] == "negate" for act in sentence.acts)

    def _explained(self, sentence: Sentence, staying: Filling) -> set[int]:
        """The words that the task in hand accounts for: its values, and the cues of their slots."""
        slots = {act.slot for act in staying.options[0][1]}
        spans = [(mention.start, mention.end) for mention in staying.used]
        spans += [(start, end) for start, end, cue in sentence.cues if cue.slot in slots]
        return {at for span in spans for at in range(*span)}


def first_request(sentence: Sentence, lexicon: Lexicon) -> Sentence:
    """Of a message that asks for two tasks, the part about the first."""
    if len(sentence.keywords) < 2:
        return sentence
    asides = _asides(sentence, lexicon)
    keywords = [keyword for keyword in sentence.keywords if keyword[0] not in asides]
    if not keywords:
        return sentence
    tasks = {task for start, _, task in keywords if start == keywords[0][0]}
    reached = keywords[0][1]
    for start, end, _ in keywords:
        if tasks.isdisjoint(task for first, _, task in keywords if first == start):
            cuts = [first for first, _ in sentence.markers.get("also", ()) if reached <= first < start]
            if cuts:
                cut = cuts[-1]
                while cut - 1 in cuts:
                    cut -= 1
                if (
                    cut == reached
                    and start - cut < 3
                    and not any(m.symbol and m.start < cut for m in sentence.mentions)
                ):
                    # "A flight and a hotel in Rome": the values are for both.
                    return _without(sentence, cut, end)
                return sentence.before(cut)
        else:
            reached = end
    return sentence


def _without(sentence: Sentence, start: int, end: int) -> Sentence:
    copy = sentence.before(len(sentence.words))
    copy.words[start:end] = [sentence.words[start]] * (end - start)
    copy.keywords = [keyword for keyword in copy.keywords if keyword[0] < start]
    return copy


def _asides(sentence: Sentence, lexicon: Lexicon) -> set[int]:
    """The positions of keywords that ask for nothing: "my flight lands at six", "not a hotel"."""
    return {
        at
        for start, end, _ in sentence.keywords
        if sentence.ending("aside", start, lexicon.articles) is not None
        or (sentence.ending("not", start, lexicon.articles) is not None and start not in sentence.pauses)
        for at in range(start, end)
    }
