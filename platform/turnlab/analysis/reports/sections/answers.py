"""What participants answered, how reliable the scales are, and what predicts satisfaction."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np

from dm_engine.statistics import Numbers, cronbach_alpha, present, regress
from turnlab.analysis.reports.data import Question
from turnlab.analysis.reports.document import Block, Cell, Paragraph, Table, Terms, row
from turnlab.analysis.reports.figures import likert
from turnlab.analysis.reports.figures.canvas import figure
from turnlab.analysis.reports.outcomes import OVERALL, Sample, keyed, numbers, scales, scored

BARS_PER_FIGURE: Final = 40


def after_dialogs(sample: Sample) -> Iterator[Block]:
    words = sample.words
    asked = [q for q in sample.asked("after_dialog") if q.id in sample.answers and q.text]
    yield Terms([(q.id, words.own(q.text)) for q in asked if not q.labels])
    alike = defaultdict(list)
    for question in asked:
        if question.labels:
            alike[tuple(question.labels.get(words.language) or next(iter(question.labels.values())))].append(
                question
            )
    most = max(BARS_PER_FIGURE // len(sample.conditions.levels), 1)
    for labels, questions in alike.items():
        for start in range(0, len(questions), most):
            yield _bars(sample, labels, questions[start : start + most])
    if rows := list(_choices(sample)):
        yield Table("choices", words("caption.choices"), [words("answer"), *sample.conditions.levels], rows)
    if rows := list(_alphas(sample)):
        header = [*words.each("scale", "items"), *sample.conditions.levels]
        yield Table("reliability", words("caption.alpha"), header, rows, words("note.alpha"), (0, 1))


def paradise(sample: Sample) -> Iterator[Block]:
    """Duration is no predictor: it follows the turns too closely for their weights to be told apart."""
    words, outcomes = sample.words, sample.outcomes
    standard = [q.id for q in sample.asked("after_dialog") if q.standard]
    if not (
        satisfaction := sample.answers.get(OVERALL) or sample.answers.get(standard[0] if standard else "")
    ):
        return
    columns: dict[str, Numbers] = {
        key: outcomes[key].data.values for key in ("success_rate", "mean_turns", "latency") if key in outcomes
    }
    columns["errors"] = numbers(
        d.measures.errors if d.measures.confirmations is not None else None for d in sample.dialogs
    )
    model = regress(satisfaction.data.values, columns, sample.participants)
    if not (model and model.weights):
        yield Paragraph(words("no_model"))
        return
    rows = [
        row(words(f"predictor.{key}"), words.number(e.value), words.interval(e.ci, "mean"), words.p(e.p))
        for key, e in model.weights.items()
    ]
    counts = {
        "dialogs": words.count(model.dialogs, "dialog"),
        "people": words.count(model.participants, "participant"),
    }
    note = words("note.paradise", r2=words.number(model.r_squared), **counts)
    header = [words("predictor"), "β", words("ci"), "p"]
    yield Table("paradise", words("caption.paradise", name=satisfaction.name), header, rows, note)


def asked_once(sample: Sample) -> Iterator[Block]:
    words = sample.words
    for stage in ("before", "end"):
        questions = [q for q in sample.asked(stage) if q.kind != "text" and not q.expect]
        if rows := list(_described(sample, questions)):
            yield Table(
                f"answers-{stage}", words(f"caption.{stage}"), [words("answer"), "n", words("result")], rows
            )


def _bars(sample: Sample, labels: Sequence[str], questions: Sequence[Question]) -> Block:
    words = sample.words
    counts = {
        f"{q.id}. {words.own(q.text)}": {
            name: np.bincount(answers.astype(int), minlength=len(labels) + 1)[1:].tolist()
            for name, answers in zip(
                sample.conditions.levels, sample.answers[q.id].data.by_condition(), strict=True
            )
        }
        for q in questions
    }
    return figure(f"answers-{questions[0].id}", words("caption.likert"), words, likert.draw, labels, counts)


def _choices(sample: Sample) -> Iterator[list[Cell]]:
    for question in sample.asked("after_dialog"):
        if question.kind == "choice" and not question.expect:
            counts = [
                Counter(d.answers.get(question.id) for d in group) for group in sample.by_condition.values()
            ]
            yield row(f"{question.id}. {sample.words.own(question.text)}")
            for value, label in _options(sample, question):
                yield row(label, *(sample.words.number(given[value], 0) for given in counts))


def _alphas(sample: Sample) -> Iterator[list[Cell]]:
    for name, items in scales(sample.asked("after_dialog")).items():
        if name in sample.answers and all(item.id in sample.answers for item in items):
            means = np.stack([keyed(item, sample.answers[item.id].data.means()) for item in items], axis=2)
            alphas = (cronbach_alpha(means[:, condition]) for condition in range(means.shape[1]))
            yield row(
                sample.answers[name].name, ", ".join(i.id for i in items), *map(sample.words.number, alphas)
            )


def _described(sample: Sample, questions: Sequence[Question]) -> Iterator[list[Cell]]:
    words, answers = sample.words, [person.answers for person in sample.people]
    columns = scored(questions, answers)

    def summary(key: str) -> list[Cell]:
        values = present(columns[key])
        mean, sd = values.mean() if len(values) else None, values.std(ddof=1) if len(values) > 1 else None
        return row(
            words("mean_sd"), words.number(len(values), 0), f"{words.number(mean)} ({words.number(sd)})"
        )

    for question in questions:
        yield row(f"{question.id}. {words.own(question.text)}")
        if question.kind in ("likert", "number"):
            yield summary(question.id)
            continue
        counts = Counter(value for given in answers if (value := given.get(question.id)) is not None)
        for value, label in _options(sample, question):
            share = counts[value] / counts.total() if counts else None
            yield row(label, words.number(counts[value], 0), words.value(share, "share"))
        if question.not_applicable:
            neither = sum(given.get(question.id, "") is None for given in answers)
            yield row(words.own(question.not_applicable), words.number(neither, 0), "–")
    for name, items in scales(questions).items():
        alpha = cronbach_alpha(np.column_stack([keyed(item, columns[item.id]) for item in items]))
        yield row(f"{name} (α = {words.number(alpha)})")
        yield summary(name)


def _options(sample: Sample, question: Question) -> Sequence[tuple[str | int, str]]:
    if question.kind == "yes_no":
        return [(1, sample.words("answer.yes")), (0, sample.words("answer.no"))]
    if question.kind == "preference":
        return [(name, name) for name in sample.conditions.levels]
    return [(option.value, sample.words.own(option.text)) for option in question.options]
