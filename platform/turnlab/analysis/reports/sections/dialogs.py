"""How the dialogs went: their lengths, their paths, where they went wrong, and what wizards did."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, get_args

from msgspec.structs import astuple

from dm_engine.metrics.course import Trouble, WizardWork
from turnlab.analysis.reports.data import Entry, ending_of
from turnlab.analysis.reports.document import Block, Cell, Link, Table, dialog_name, row
from turnlab.analysis.reports.figures import lengths, paths
from turnlab.analysis.reports.figures.canvas import figure
from turnlab.analysis.reports.outcomes import Sample
from turnlab.analysis.reports.words import Words

WORST: Final = 5
EXAMPLES: Final = 2
PATHS_PER_FIGURE: Final = 6
TROUBLES: Final[tuple[Trouble, ...]] = get_args(Trouble)


def blocks(sample: Sample) -> Iterator[Block]:
    words, groups = sample.words, {name: dialogs for name, dialogs in sample.by_condition.items() if dialogs}
    turns = {name: [dialog.measures.user_turns for dialog in dialogs] for name, dialogs in groups.items()}
    yield figure("lengths", words("caption.lengths"), words, lengths.draw, turns)
    with_acts = [
        (name, [d for d in dialogs if d.measures.confirmations is not None])
        for name, dialogs in groups.items()
    ]
    routes = [(name, Counter(map(_path, dialogs))) for name, dialogs in with_acts if dialogs]
    for part, start in enumerate(range(0, len(routes), PATHS_PER_FIGURE), 1):
        shown = dict(routes[start : start + PATHS_PER_FIGURE])
        yield figure(f"paths-{part}", words("caption.paths", steps=paths.STEPS), words, paths.draw, shown)
    rows = [cells for name, dialogs in with_acts for cells in _trouble_rows(name, dialogs, words)]
    if rows:
        header = words.each("action", "reached", *(f"trouble.{kind}" for kind in TROUBLES), "examples")
        caption = words("caption.troubles", most=WORST)
        yield Table("troubles", caption, header, rows, words("note.troubles"), (0, len(header) - 1))
    if rows := [_wizard_row(name, work, words) for name, work in _wizard_work(groups)]:
        header = words.each("condition", "wizard.turns", "wizard.suggested", "wizard.typed", "wizard.edited")
        yield Table("wizards", words("caption.wizards"), header, rows, words("note.wizards"))


def _path(dialog: Entry) -> tuple[str, ...]:
    steps = [_step(action) for action in dialog.course.actions.split("\n") if action not in ("greet", "bye")]
    steps = steps[: paths.STEPS]
    return (*steps, *[ending_of(dialog.measures)] * (paths.STEPS + 1 - len(steps)))


@cache
def _step(action: str) -> str:
    kind = action.partition("(")[0]
    return kind if kind in paths.FILLS and kind not in paths.ENDINGS else "other"


def _trouble_rows(condition: str, dialogs: Sequence[Entry], words: Words) -> Iterator[list[Cell]]:
    reached: Counter[str] = Counter()
    kinds: Counter[tuple[str, Trouble]] = Counter()
    met: defaultdict[str, list[tuple[Entry, int]]] = defaultdict(list)
    for dialog in dialogs:
        actions = dialog.course.actions.split("\n")
        reached.update(set(actions))
        kinds.update({(actions[line], kind) for kind, line, _ in dialog.course.troubles})
        for action, turn in {
            actions[line]: turn for _, line, turn in reversed(dialog.course.troubles)
        }.items():
            met[action].append((dialog, turn))
    if met:
        yield row(condition)
    for action in sorted(met, key=lambda action: (-len(met[action]), action))[:WORST]:
        links = tuple(
            Link(dialog_name(d.participant, d.position), d.id, turn) for d, turn in met[action][:EXAMPLES]
        )
        counts = (words.number(n, 0) for n in (reached[action], *(kinds[action, kind] for kind in TROUBLES)))
        yield row(
            action or words("free_text"), *counts, Cell(", ".join(link.text for link in links), links=links)
        )


def _wizard_work(groups: dict[str, list[Entry]]) -> Iterator[tuple[str, WizardWork]]:
    for name, dialogs in groups.items():
        if work := [astuple(dialog.course.wizard) for dialog in dialogs if dialog.course.wizard]:
            yield name, WizardWork(*map(sum, zip(*work, strict=True)))


def _wizard_row(name: str, work: WizardWork, words: Words) -> list[Cell]:
    suggested = work.as_suggested / work.with_suggestions if work.with_suggestions else None
    shares = (suggested, work.typed / work.turns, work.edited / work.turns)
    return row(name, words.number(work.turns, 0), *(words.value(share, "share") for share in shares))
