"""The methods, written from the study's own settings and counts."""

from collections.abc import Iterator, Mapping
from importlib import metadata
from typing import Any

from babel import Locale

from dm_engine.metrics import MEASURED, MEASURES
from turnlab.analysis.reports.document import Block, Paragraph, Terms
from turnlab.analysis.reports.outcomes import OVERALL, PER_DIALOG, Sample, scales
from turnlab.analysis.reports.sections import flow, success
from turnlab.analysis.reports.words import Words, phrases


def blocks(sample: Sample) -> Iterator[Block]:
    if sample.protocol.configuration:
        yield Paragraph(" ".join(_procedure(sample)))
        yield Paragraph(" ".join(_participants(sample)))
    yield Paragraph(" ".join(filter(None, _analysis(sample))))


def definitions(sample: Sample) -> Iterator[Block]:
    words, papers = sample.words, {measure.key: measure.paper for measure in MEASURES}
    keys = dict.fromkeys([*papers, *PER_DIALOG])
    yield Terms(
        [(f"{papers.get(k, '')} {words(f'name.{k}')}".strip(), words(f"definition.{k}")) for k in keys]
    )
    yield Terms([(words(f"digest.{key}"), digest) for key, digest in sample.protocol.digests.items()])


def _procedure(sample: Sample) -> Iterator[str]:
    words, config = sample.words, sample.protocol.configuration
    conditions = config["conditions"]
    design, known = config["design"] if len(conditions) > 1 else "single", Locale(words.language).languages
    if words.simulated:
        yield words("simulated")
    yield words(
        "methods.design",
        design=words(f"methods.{design}"),
        count=words.count(len(conditions), "condition"),
        conditions=words.listed((_condition(condition, words) for condition in conditions), len(conditions)),
    )
    yield words(f"methods.each_{design}", dialogs=words.count(config["dialogs_per_condition"], "dialog"))
    scenarios = len(config["scenarios"])  # A draft may list none until it opens.
    yield words(
        "methods.setting",
        languages=words.listed((known.get(code, code) for code in config["languages"]), style="or"),
        domain=config["domain"],
        scenarios=words.count(scenarios, "scenario") if scenarios else words("methods.unlisted"),
        seed=config["seed"],
    )
    if config.get("practice"):
        yield words("methods.practice")
    limits = [words.count(config["limits"]["user_turns"], "user_turn")]
    limits += [words.count(minutes, "minute")] if (minutes := config["limits"].get("minutes")) else []
    yield words(
        "methods.limits", limits=words.listed(limits), idle=words.count(config["idle_minutes"], "minute")
    )
    standard = [question for question in sample.protocol.questions if question.standard]
    asked = {"questions": words.count(len(standard), "question"), "points": (standard[0].bounds or (0, 0))[1]}
    yield words("methods.questionnaire", **asked)
    if credit := words.own(config["questionnaire"]["credit"]):
        yield credit
    if further := len(sample.protocol.questions) - len(standard):
        yield words("methods.further", questions=words.count(further, "question"))


def _condition(condition: Mapping[str, Any], words: Words) -> str:
    manager = condition["manager"]
    facts = [words(f"manager.{manager}") if f"manager.{manager}" in phrases() else manager]
    if wizard := condition.get("wizard"):
        facts.append(words(f"control.{wizard['control']}", assistant=wizard["assistant"]))
        facts += [
            words(f"wizard.{key}") for key in ("suggestions", "free_text", "show_scenario") if wizard[key]
        ]
    facts += [condition["bot"]] if condition.get("bot") else []
    facts += [f"{name} = {value}" for name, value in condition["settings"].items()]
    if version := condition.get("models"):
        facts.append(words("methods.models", version=version))
    if rate := condition["error_rate"]:
        facts.append(words("methods.errors", rate=words.value(rate, "share")))
    if delay := condition["reply_delay"]:
        facts.append(
            words("methods.pace") if delay == "wizard" else words("methods.delay", seconds=words.plain(delay))
        )
    return f"{condition['name']} ({', '.join(facts)})"


def _participants(sample: Sample) -> Iterator[str]:
    words, config = sample.words, sample.protocol.configuration
    if target := config.get("target_size"):
        yield words("methods.target", people=words.count(target, "participant"))
    yield words(
        "methods.consented",
        people=words.count(len(sample.study.people), "participant"),
        completed=words.number(sum(person.status == "completed" for person in sample.study.people), 0),
    )
    if rules := config["exclusions"]:
        yield words(
            "methods.rules", rules=words.listed((words(f"rule.{rule}") for rule in rules), style="or")
        )
    if lost := [
        f"{words(f'flow.{key}').lower()} ({words.number(n, 0)})" for key, n in flow.losses(sample).items()
    ]:
        yield words("methods.lost", reasons=words.listed(lost))
    yield words(
        "methods.analysed",
        dialogs=words.count(len(sample.dialogs), "dialog"),
        people=words.count(len(sample.people), "participant"),
        abandoned=words.count(sum(d.measures.outcome == "abandoned" for d in sample.dialogs), "abandoned"),
    )
    if unmeasured := sum(
        d.measures.outcome not in MEASURED and d.participant not in sample.excluded
        for d in sample.study.dialogs
    ):
        yield words("methods.unmeasured", dialogs=words.count(unmeasured, "dialog"))


def _analysis(sample: Sample) -> Iterator[str]:
    words, count = sample.words, len(sample.conditions.levels)
    yield (
        words("methods.primary", name=primary_name(sample))
        if sample.protocol.primary
        else words("no_primary")
    )
    yield success.sources_sentence(sample)
    if OVERALL in sample.outcomes:
        yield words(
            "methods.overall", items=words.listed(q.id for q in scales(sample.protocol.questions)[OVERALL])
        )
    yield words("methods.unit")
    pairs = [pair for outcome in sample.outcomes.values() for pair in outcome.comparison.pairs]
    for design in sorted({pair.paired for pair in pairs}):
        yield words("methods.paired" if design else "methods.welch")
        yield words("methods.repeated" if design else "methods.anova") if count > 2 else ""
    yield words("methods.exact") if any(pair.test in ("sign", "Fisher") for pair in pairs) else ""
    yield words("methods.guarded") if any(pair.guarded for pair in pairs) else ""
    yield words("methods.holm") if count > 2 else ""
    yield words("methods.software", **{name: metadata.version(name) for name in ("scipy", "statsmodels")})


def primary_name(sample: Sample) -> str:
    key = sample.protocol.primary or ""
    return (
        sample.primary.name if sample.primary else sample.words(f"name.{key}") if key in PER_DIALOG else key
    )
