"""The measures as Griol et al. define them, over dialogs."""

from collections.abc import Iterable, Iterator

from dm_engine.metrics import MEASURES, Measure, summarise
from turnlab.analysis.reports.document import Block, Table, row
from turnlab.analysis.reports.outcomes import Sample

SHARES = ("goal_directed", "grounding", "other_actions")


def blocks(sample: Sample) -> Iterator[Block]:
    words, header = sample.words, [sample.words("measure"), *sample.conditions.levels]
    summaries = [summarise(d.measures for d in dialogs) for dialogs in sample.by_condition.values()]

    def table(key: str, measures: Iterable[Measure]) -> Table:
        rows = [
            row(
                f"{m.paper} {words(f'name.{m.key}')}".strip(),
                *(words.value(s[m.key], m.kind) for s in summaries),
            )
            for m in measures
        ]
        return Table(key, words(f"caption.{key}"), header, rows, words("note.pooled"))

    yield table("griol-1", (m for m in MEASURES if m.paper))
    yield table("griol-2", (m for m in MEASURES if m.key in SHARES))
    if questions := [q for q in sample.asked("after_dialog") if q.standard and q.id in sample.answers]:
        rows = [row(q.id, *_pooled_answers(sample, q.id)) for q in questions]
        yield Table("griol-3", words("caption.griol-3"), header, rows, words("note.pooled"))
    yield table("further", (m for m in MEASURES if not m.paper and m.key not in SHARES))


def _pooled_answers(sample: Sample, question: str) -> Iterator[str]:
    words = sample.words
    for answers in sample.answers[question].data.by_condition():
        yield (
            f"{words.number(float(answers.mean()))} ({words.number(len(answers), 0)})"
            if len(answers)
            else words("none")
        )
