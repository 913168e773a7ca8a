"""How success was judged, and whether participants saw it the same way."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from turnlab.analysis.reports.document import Block, Paragraph, Table, row
from turnlab.analysis.reports.outcomes import Sample

SOURCES: Final = ("acts", "verdict", "participant", "abandonment", None)
CELLS: Final = ((True, True), (True, False), (False, True), (False, False))


def caveats(sample: Sample) -> Iterator[Paragraph]:
    """What a reader of the success rates must know first."""
    words, sources = sample.words, _sources(sample)
    used = {frozenset(set(counts) - {"abandonment", None}) for counts in sources} - {frozenset()}
    if len(used) > 1:
        yield Paragraph(words("mixed_sources"), warning=True)
    if unjudged := sum(counts[None] for counts in sources):
        yield Paragraph(words("unjudged", dialogs=words.count(unjudged, "dialog")), warning=True)


def sources_sentence(sample: Sample) -> str:
    words, total = sample.words, sum(_sources(sample), Counter())
    parts = [words(f"by.{s}", dialogs=words.count(total[s], "dialog")) for s in SOURCES[:3] if total[s]]
    return words("success_judged", ways=words.listed(parts)) if parts else ""


def blocks(sample: Sample) -> Iterator[Block]:
    words, names, sources = sample.words, sample.conditions.levels, _sources(sample)
    yield from caveats(sample)
    rows = [row(words(f"source.{s}"), *(words.number(counts[s], 0) for counts in sources)) for s in SOURCES]
    yield Table("success-sources", words("caption.sources"), [words("dialogs"), *names], rows)
    for judges in sample.protocol.agreements:
        figures = {"share": words.value(judges.share, "share"), "kappa": words.number(judges.kappa)}
        yield Paragraph(words("agreement", dialogs=words.count(judges.dialogs, "dialog"), **figures))
    tables = [
        Counter(
            (d.measures.success, d.perceived)
            for d in dialogs
            if d.perceived is not None and d.measures.success_source in ("acts", "verdict")
        )
        for dialogs in sample.by_condition.values()
    ]
    if any(tables):
        rows = [
            row(words(f"perceived.{a}.{b}"), *(words.number(t[a, b], 0) for t in tables)) for a, b in CELLS
        ]
        shares = ((t[True, True] + t[False, False]) / t.total() if t else None for t in tables)
        rows.append(row(words("perceived.agree"), *(words.value(share, "share") for share in shares)))
        yield Table("perceived", words("caption.perceived"), [words("dialogs"), *names], rows)


def _sources(sample: Sample) -> list[Counter[str | None]]:
    return [Counter(d.measures.success_source for d in dialogs) for dialogs in sample.by_condition.values()]
