"""Who took part, who left, and which dialogs count."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from dm_engine.metrics import MEASURED
from turnlab.analysis.reports.data import Person
from turnlab.analysis.reports.document import Block, Table, row
from turnlab.analysis.reports.figures import flow
from turnlab.analysis.reports.figures.canvas import figure
from turnlab.analysis.reports.outcomes import Sample
from turnlab.analysis.reports.words import Words

FATES: Final = ("completed", "abandoned", "technical_failure", "no_user_turn", "excluded")
MOST_REASONS: Final = 20


def losses(sample: Sample) -> Counter[str]:
    """Why those who consented are not in the analysis. Each has one reason, so the counts add up."""
    analysed = set(sample.participants.levels)

    def reason(person: Person) -> str:
        if person.status == "withdrawn" or person.erased:
            return "withdrawn" if person.status == "withdrawn" else "erased"
        if person.excluded is not None:
            return "by_rule" if person.rules else "by_hand"
        return "no_dialog"

    return Counter(sorted(reason(p) for p in sample.study.people if p.pseudonym not in analysed))


def blocks(sample: Sample) -> Iterator[Block]:
    words, people, names = sample.words, sample.study.people, sample.conditions.levels
    fates: Counter[tuple[str, str]] = Counter(
        (d.condition, "excluded" if d.participant in sample.excluded else d.measures.outcome)
        for d in sample.study.dialogs
    )
    if people:
        yield figure("participants", words("caption.flow"), words, flow.draw, _stages(sample), _arms(sample))
    rows = [
        row(words(f"fate.{fate}"), *(words.number(fates[name, fate], 0) for name in names)) for fate in FATES
    ]
    totals = (words.number(sum(fates[name, fate] for fate in MEASURED), 0) for name in names)
    rows.insert(len(MEASURED), row(words("name.dialogs"), *totals))
    yield Table(
        "dialog-counts", words("caption.fates"), [words("dialogs"), *names], rows, words("note.fates")
    )
    if reasons := Counter((_reason(p, words), bool(p.rules)) for p in people if p.excluded is not None):
        rows = [
            row(reason, words("by_rule" if by_rule else "by_hand"), words.number(n, 0))
            for (reason, by_rule), n in reasons.most_common(MOST_REASONS)
        ]
        if rest := sum(n for _, n in reasons.most_common()[MOST_REASONS:]):
            rows.append(row(words("other_reasons"), "", words.number(rest, 0)))
        header = words.each("reason", "decided", "participants")
        yield Table("exclusions", words("caption.exclusions"), header, rows, text_columns=(0, 1))


def _reason(person: Person, words: Words) -> str:
    return words.listed(words(f"broke.{rule}") for rule in person.rules).capitalize() or person.excluded or ""


def _stages(sample: Sample) -> list[flow.Stage]:
    words, declined, consented = sample.words, sample.protocol.declined, len(sample.study.people)

    def line(key: str, n: int) -> str:
        return f"{words(f'flow.{key}')}: {words.number(n, 0)}"

    unfinished = sum(person.status != "completed" for person in sample.people)
    analysed = line("analysed", len(sample.people))
    stages = [
        flow.Stage(line("consented", consented), [line(*loss) for loss in losses(sample).items()]),
        flow.Stage(f"{analysed} ({line('unfinished', unfinished)})" if unfinished else analysed, []),
    ]
    asked = flow.Stage(line("asked", consented + declined), [line("declined", declined)])
    return [asked, *stages] if declined else stages


def _arms(sample: Sample) -> list[list[str]]:
    words = sample.words
    return [
        [
            name,
            words.count(len({dialog.participant for dialog in dialogs}), "participant"),
            words.count(len(dialogs), "dialog"),
            words.count(sum(dialog.measures.outcome == "abandoned" for dialog in dialogs), "abandoned"),
        ]
        for name, dialogs in sample.by_condition.items()
    ]
