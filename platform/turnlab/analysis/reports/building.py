"""The whole report of a study or a log."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from turnlab.analysis.reports.data import StudyData
from turnlab.analysis.reports.document import Block, Paragraph, Report, Section, Terms
from turnlab.analysis.reports.outcomes import OVERALL, Sample
from turnlab.analysis.reports.sections import (
    answers,
    breakdowns,
    comparisons,
    dialogs,
    flow,
    methods,
    pooled,
    success,
)
from turnlab.analysis.reports.words import Words

KEY_OUTCOMES: Final = ("success_rate", "mean_turns", OVERALL)
"""With the primary outcome, these get a figure and a model."""
TRANSCRIPTS: Final = 300
DRAWN: Final = (*KEY_OUTCOMES, "wrong_goal_rate", "duration", "dropout_rate")


def build(study: StudyData, language: str) -> Report:
    return report_of(sample_of(study, language))


def sample_of(study: StudyData, language: str) -> Sample:
    return Sample(study, Words(language, study.protocol.simulated))


def shown_dialogs(study: StudyData, report: Report) -> set[str]:
    """The ids of the dialogs whose transcripts go into a report. An excluded participant's stay out."""
    excluded = {person.pseudonym for person in study.people if person.excluded is not None}
    cells = (cell for table in report.tables() for cells in table.rows for cell in cells)
    return {
        *(link.dialog for cell in cells for link in cell.links),
        *islice((d.id for d in study.dialogs if d.participant not in excluded), TRANSCRIPTS),
    }


def report_of(sample: Sample) -> Report:
    protocol, words = sample.protocol, sample.words
    parts: dict[str, Iterable[Block]] = {"primary": _primary(sample), "participants": flow.blocks(sample)}
    if sample.dialogs:
        parts |= {
            "exploratory": _exploratory(sample),
            "adjusted": _adjusted(sample),
            "pooled": pooled.blocks(sample),
            "questionnaire": answers.after_dialogs(sample),
            "success": success.blocks(sample),
            "paradise": answers.paradise(sample),
            "course": dialogs.blocks(sample),
            "once": answers.asked_once(sample),
            "breakdowns": breakdowns.blocks(sample),
        }
    parts |= {"methods": methods.blocks(sample), "definitions": methods.definitions(sample)}
    report = assemble(protocol.name, protocol.made, words, parts)
    if protocol.configuration:
        report.configuration = json.dumps(protocol.configuration, indent=2, ensure_ascii=False)
    return report


def assemble(title: str, subtitle: str, words: Words, parts: dict[str, Iterable[Block]]) -> Report:
    """Empty parts are dropped."""
    filled = {
        key: [b for b in blocks if not isinstance(b, Terms) or b.terms] for key, blocks in parts.items()
    }
    sections = [Section(key, words(f"section.{key}"), blocks) for key, blocks in filled.items() if blocks]
    report = Report(title, subtitle, words.language, words("simulated") if words.simulated else "", sections)
    report.number(words("table"), words("figure"), words.mark)
    return report


def _primary(sample: Sample) -> Iterator[Block]:
    words, outcome = sample.words, sample.primary
    if not sample.dialogs:
        yield Paragraph(words("no_results"))
    elif outcome:
        if sample.protocol.running:
            yield Paragraph(words("interim"), warning=True)
        judged = ""
        if outcome.key == "success_rate":
            yield from success.caveats(sample)
            judged = f"{success.sources_sentence(sample)} {words('abandoned_fail')}".strip()
        yield Paragraph(f"{words('primary_is', name=outcome.name)} {judged}".strip())
        yield from comparisons.in_full("primary", outcome, words)
        everyone = Sample(sample.study, words, with_excluded=True).primary if sample.excluded else None
        if everyone and everyone.comparison.pairs:
            yield comparisons.pair_table(
                "with-excluded", words("caption.with_excluded", name=outcome.name), [everyone], words
            )
    elif sample.protocol.primary:
        yield Paragraph(words("primary_missing", name=methods.primary_name(sample)), warning=True)


def _exploratory(sample: Sample) -> Iterator[Block]:
    words = sample.words
    others = [*(o for o in sample.outcomes.values() if o is not sample.primary), *sample.final_outcomes]
    yield Paragraph(words("exploratory"))
    if anonymous := sample.protocol.anonymous:
        yield Paragraph(words("anonymous", dialogs=words.count(anonymous, "dialog")), warning=True)
    yield comparisons.mean_table("means", words("caption.means"), others, words)
    if len(sample.conditions.levels) > 1:
        yield from comparisons.forest("differences", [o for o in others if o.key in DRAWN], words)
        yield comparisons.pair_table("differences", words("caption.pairs"), others, words)


def _adjusted(sample: Sample) -> Iterator[Block]:
    outcomes = {o.key: o for o in (sample.primary, *map(sample.outcomes.get, KEY_OUTCOMES)) if o}
    positions = sample.positions if all(dialog.position for dialog in sample.dialogs) else None
    if positions is not None or len(sample.scenarios.levels) > 1:
        yield from comparisons.adjusted(list(outcomes.values()), sample.scenarios, positions, sample.words)
