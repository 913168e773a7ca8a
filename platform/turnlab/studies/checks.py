"""Whether a study's configuration fits its domain."""

from collections.abc import Iterator

from dm_engine.domain import Domain
from dm_engine.domain.files import Place
from dm_engine.errors import InputError
from dm_engine.training import manager_settings
from turnlab.catalog.services import WIZARD, check_manager
from turnlab.studies.config import StudyConfig


def mistakes(config: StudyConfig, domain: Domain) -> Iterator[tuple[Place, str]]:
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
        field = "manager"
        try:
            check_manager(condition.manager)
            field = "settings"
            if condition.manager != WIZARD:
                manager_settings(domain, condition.manager, condition.settings)
        except InputError as error:
            yield ("conditions", index, field), str(error)
    for index, name in enumerate(config.scenarios):
        if name not in domain.scenarios:
            yield ("scenarios", index), f"there is no {name!r}. Choose from {', '.join(domain.scenarios)}."
    if len(config.scenarios or domain.scenarios) < (needed := config.dialogs_per_participant):
        yield ("scenarios",), f"the study needs at least {needed}, so that nobody gets the same one twice."
