"""Conditions compared: means, differences, tests, and the model that adjusts them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from dm_engine.statistics import FEWEST, Adjusted, Factor, Mean, Numbers, Omnibus, Pair, adjust
from turnlab.analysis.reports.document import Block, Cell, Paragraph, Table, row
from turnlab.analysis.reports.figures import differences
from turnlab.analysis.reports.figures.canvas import figure
from turnlab.analysis.reports.outcomes import Outcome
from turnlab.analysis.reports.words import Unit, Words

MOST_DRAWN: Final = 28
MOST_TOLD: Final = 3


def in_full(key: str, outcome: Outcome, words: Words) -> Iterator[Block]:
    """One measure, with all that a paper would say of it."""
    comparison, unit = outcome.comparison, outcome.unit
    if len(comparison.pairs) <= MOST_TOLD:
        yield from (Paragraph(_sentence(outcome, pair, words)) for pair in comparison.pairs)
    if test := comparison.omnibus:
        named = {"test": words(f"test.{test.test}"), "people": words.count(test.n, "participant")}
        yield Paragraph(words("omnibus", **named, result=_omnibus(test, words)))
    elif len(comparison.conditions) > 2:
        yield Paragraph(words("no_omnibus"))
    rows = [
        row(
            name,
            *(words.number(count, 0) for count in (mean.participants, mean.dialogs)),
            words.value(mean.mean, unit),
            words.amount(mean.sd, unit),
            words.interval(mean.ci, unit) or "–",
        )
        for name, mean in comparison.conditions.items()
    ]
    header = words.each("condition", "participants", "dialogs", "mean", "sd", "ci")
    yield Table(
        f"{key}-means", words("caption.one_mean", name=outcome.name), header, rows, words("note.means")
    )
    if comparison.pairs:
        table = pair_table(
            f"{key}-differences", words("caption.one_pair", name=outcome.name), [outcome], words
        )
        table.note = " ".join([table.note, *_left_out(comparison.pairs, words)])
        yield table
    yield from forest(f"{key}-differences", [outcome], words)


def mean_table(key: str, caption: str, outcomes: Sequence[Outcome], words: Words) -> Table:
    def cell(mean: Mean, unit: Unit) -> Cell:
        shown = words.value(mean.mean, unit)
        return Cell(
            f"{shown} ({words.number(mean.participants, 0)})" if mean.participants else shown,
            words.interval(mean.ci, unit),
        )

    rows = [row(o.name, *(cell(mean, o.unit) for mean in o.comparison.conditions.values())) for o in outcomes]
    header = [words("measure"), *outcomes[0].comparison.conditions]
    return Table(key, caption, header, rows, f"{words('note.cells')} {words('note.means')}")


def pair_table(key: str, caption: str, outcomes: Sequence[Outcome], words: Words) -> Table:
    """With one pair, a row is named by its measure. Otherwise each measure heads its pairs."""
    rows, several = [], len(outcomes) > 1
    pairs = [pair for outcome in outcomes for pair in outcome.comparison.pairs]
    lone = several and len(pairs) == len(outcomes)
    for outcome in outcomes:
        title, test = _titled(outcome, words), outcome.comparison.omnibus
        if several and not lone:
            result = f": {_omnibus(test, words)}, n\u00a0=\u00a0{words.number(test.n, 0)}" if test else ""
            rows.append(row(title + result))
        for pair in outcome.comparison.pairs:
            rows.append(
                row(title if lone else _label(pair.a, pair.b), *_pair_cells(pair, outcome.unit, words))
            )
    first = _label(pairs[0].a, pairs[0].b) if lone else words("pair")
    header = [
        first,
        "n",
        *words.each("difference", "ci", "test"),
        "p",
        *words.each("holm", "effect", "ranks"),
    ]
    used = {
        "note.points": not several and outcomes[0].unit == "share",
        "note.paired": any(pair.paired for pair in pairs),
        "note.welch": any(not pair.paired for pair in pairs),
        "note.exact": any(pair.test in ("sign", "Fisher") for pair in pairs),
        "note.guarded": any(pair.guarded for pair in pairs),
        "note.holm": True,
        "note.omnibus": several and any(outcome.comparison.omnibus for outcome in outcomes),
        "note.too_few": any(pair.p is None for pair in pairs),
    }
    return Table(key, caption, header, rows, " ".join(words(n, fewest=FEWEST) for n in used if used[n]))


def forest(key: str, outcomes: Sequence[Outcome], words: Words) -> Iterator[Block]:
    labels = [_label(pair.a, pair.b) for pair in outcomes[0].comparison.pairs]
    panels = [
        differences.Panel(_titled(outcome, words), points)
        for outcome in outcomes
        if any(points := [_point(pair, outcome.unit) for pair in outcome.comparison.pairs])
    ]
    if panels and len(labels) <= MOST_DRAWN:
        yield figure(key, words("caption.forest"), words, differences.draw, labels, panels)


def adjusted(
    outcomes: Sequence[Outcome], scenarios: Factor | None, positions: Numbers | None, words: Words
) -> Iterator[Block]:
    """The second view, and the check for an effect of order."""
    models = [(o, model) for o in outcomes if (model := adjust(o.data, scenarios, positions))]
    if rows := [cells for outcome, model in models for cells in _adjusted_rows(outcome, model, words)]:
        header = [*words.each("pair", "difference", "ci"), "p", words("holm")]
        yield Table("adjusted", words("caption.adjusted"), header, rows, words("note.adjusted"))
    else:
        yield Paragraph(words("no_model"))
    rows = [
        row(_titled(o, words), words.amount(e.value, o.unit), words.interval(e.ci, o.unit), words.p(e.p))
        for o, model in models
        if (e := model.order)
    ]
    if rows:
        header = [*words.each("measure", "per_position", "ci"), "p"]
        yield Table("order", words("caption.order"), header, rows, words("note.order"))


def _adjusted_rows(outcome: Outcome, model: Adjusted, words: Words) -> Iterator[list[Cell]]:
    if model.pairs:
        terms = [
            words(term) for term, used in (("scenario", model.by_scenario), ("position", model.order)) if used
        ]
        counts = {
            "dialogs": words.count(model.dialogs, "dialog"),
            "people": words.count(model.participants, "participant"),
        }
        terms_text = words.listed(terms).lower() or words("nothing")
        yield row(words("adjusted_for", name=_titled(outcome, words), terms=terms_text, **counts))
    for a, b, effect, holm in model.pairs:
        gap, ci = words.amount(effect.value, outcome.unit), words.interval(effect.ci, outcome.unit)
        yield row(_label(a, b), gap, ci, words.p(effect.p), words.p(holm))


def _label(a: str, b: str) -> str:
    return f"{a} − {b}"


def _titled(outcome: Outcome, words: Words) -> str:
    return words("in_points", name=outcome.name) if outcome.unit == "share" else outcome.name


def _point(pair: Pair, unit: Unit) -> differences.Point | None:
    if pair.difference is None or pair.ci is None:
        return None
    return differences.Point(*(end * (100 if unit == "share" else 1) for end in (pair.difference, *pair.ci)))


def _statistic(pair: Pair, words: Words) -> str:
    if pair.t is not None and pair.df is not None:
        return f"t({words.df(pair.df)})\u00a0=\u00a0{words.number(pair.t)}{'†' * pair.guarded}"
    return words("too_few" if pair.p is None else f"test.{pair.test}")


def _pair_cells(pair: Pair, unit: Unit, words: Words) -> list[str]:
    return [
        words.number(pair.n, 0),
        words.amount(pair.difference, unit),
        words.interval(pair.ci, unit) or "–",
        _statistic(pair, words),
        words.p(pair.p),
        words.p(pair.p_holm),
        "–" if pair.effect_size is None else words.number(pair.effect_size),
        words.p(pair.rank_p),
    ]


def _sentence(outcome: Outcome, pair: Pair, words: Words) -> str:
    if pair.p_holm is None:
        return words("sentence.too_few", a=pair.a, b=pair.b, fewest=FEWEST)
    facts = [words("sentence.ci", ci=words.interval(pair.ci, outcome.unit))] if pair.ci else []
    facts += [_statistic(pair, words), words.p_clause(pair.p_holm)]
    if len(outcome.comparison.pairs) > 1:
        facts[-1] = words("sentence.holm", p=facts[-1])
    if pair.effect_size is not None:
        facts.append(f"{'dz' if pair.paired else 'g'}\u00a0=\u00a0{words.number(pair.effect_size)}")
    gap = words.amount(pair.difference, outcome.unit)
    return words(
        "sentence.significant" if pair.p_holm < 0.05 else "sentence.not_significant",
        name=outcome.name,
        a=pair.a,
        b=pair.b,
        gap=words("sentence.points", n=gap) if outcome.unit == "share" else gap,
        facts="; ".join([*facts, f"n\u00a0=\u00a0{words.number(pair.n, 0)}"]),
    )


def _omnibus(test: Omnibus, words: Words) -> str:
    df = words("interval", low=words.df(test.df[0]), high=words.df(test.df[1]))[1:-1]
    return f"F({df})\u00a0=\u00a0{words.number(test.f)}, {words.p_clause(test.p)}"


def _left_out(pairs: Sequence[Pair], words: Words) -> Iterator[str]:
    groups = defaultdict(list)
    for pair in pairs:
        if pair.left_out:
            groups[pair.paired, pair.left_out].append(_label(pair.a, pair.b))
    for (paired, who), labels in groups.items():
        where = words("every_pair") if len(labels) == len(pairs) > 1 else words.listed(labels)
        yield words("left_out.paired" if paired else "left_out.welch", pairs=where, who=words.listed(who))
    if groups:
        yield words("note.subset")
