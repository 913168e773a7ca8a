"""What the console's pickers list, and how typing narrows a list."""

from collections.abc import Iterable, Iterator
from typing import Final, TypeVar

from msgspec import Struct

from dm_engine.acts import Acts, find
from dm_engine.dialog import Card
from dm_engine.understanding.text import words_of
from turnlab.conversations.messages import Refusal
from turnlab.conversations.wizard_acts import check_acts
from turnlab.wizards import labels
from turnlab.wizards.bench import Bench

MOST: Final = 9

ItemT = TypeVar("ItemT")


class Option(Struct, frozen=True, omit_defaults=True):
    label: str
    acts: Acts = ()
    text: str = ""
    """What the user would read."""
    card: Card | None = None
    code: str = ""
    problem: str = ""
    """Why it cannot be chosen."""
    slow: bool = False
    """Its results come from an outside back end, which is not asked for a mere preview."""
    wizard: int | None = None


def previewed(bench: Bench, acts: Acts, *, patient: bool = False) -> Option:
    """An answer as it would be sent."""
    if bench.agent.waits(acts) and not patient:
        return Option(labels.reply(acts), acts, slow=True)
    turn = bench.agent.say(bench.state, acts)
    failed = "The back end failed." if find(turn.acts, "apology") and turn.results else ""
    return Option(labels.reply(acts), acts, turn.text, turn.card, problem=failed)


def refusal_of(bench: Bench, acts: Acts) -> str:
    """Why the acts could not be sent, if they could not."""
    try:
        check_acts(bench.agent.domain, acts, bench.dialog.today)
    except Refusal as refusal:
        return labels.words(str(refusal).partition(": ")[2]).capitalize()
    return ""


def matching(query: str, items: Iterable[tuple[str, ItemT]]) -> Iterator[ItemT]:
    """The items in whose text each word of the query begins a word, in the order given."""
    typed = words_of(query)
    for text, item in items:
        words = words_of(text)
        if all(any(word.startswith(begun) for word in words) for begun in typed):
            yield item
