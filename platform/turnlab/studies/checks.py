"""Whether a study's configuration fits its domain."""

from dm_engine.domain import Domain
from dm_engine.domain.files import Place
from dm_engine.errors import InputError
from turnlab.catalog.services import check_manager
from turnlab.studies.config import StudyConfig
from turnlab.studies.values import Found


def mistakes(config: StudyConfig, domain: Domain) -> Found:
    """Each with the field that it is in. This needs no models, so it can come before any training."""
    if domain.name != config.domain:
        yield ("domain",), f"the study is about {config.domain}, but the models are {domain.name}'s."
    for index, language in enumerate(config.languages):
        if language not in domain.languages:
            yield (
                ("languages", index),
                f"{domain.name} speaks {', '.join(domain.languages)}, not {language!r}.",
            )
    for index, condition in enumerate(config.conditions):
        for place, message in condition.mistakes(domain):
            yield ("conditions", index, *place), message
    yield from _scenario_mistakes(config, domain)
    if config.practice:
        try:
            check_manager(config.practice.manager)
        except InputError as error:
            yield ("practice", "manager"), str(error)


def scenario_pool(config: StudyConfig, domain: Domain) -> tuple[str, ...]:
    """Those that the study lists, or else all but the practice dialog's."""
    kept = config.practice and config.practice.scenario
    return config.scenarios or tuple(name for name in domain.scenarios if name != kept)


def _scenario_mistakes(config: StudyConfig, domain: Domain) -> Found:
    named: list[tuple[Place, str]] = [(("scenarios", n), name) for n, name in enumerate(config.scenarios)]
    needed = config.dialogs_per_participant
    if config.practice and config.practice.scenario:
        named.append((("practice", "scenario"), config.practice.scenario))
    elif config.practice:
        needed += 1
    for place, name in named:
        if name not in domain.scenarios:
            yield place, f"there is no {name!r}. Choose from {', '.join(domain.scenarios)}."
    if (there := len(scenario_pool(config, domain))) < needed:
        message = (
            f"the study needs at least {needed} scenarios, so that nobody gets the same one twice, "
            f"and has {there}. Add scenarios, or give each person fewer dialogs."
        )
        yield ("scenarios",), message
