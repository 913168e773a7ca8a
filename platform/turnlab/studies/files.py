"""A study as a YAML file: reading one, opening one, writing one, and the templates."""

from pathlib import Path
from typing import Any, Final

import yaml
from django.db import transaction
from pydantic import ValidationError

from dm_engine.domain import DomainFiles
from dm_engine.domain.mistakes import DomainError, Mistake
from dm_engine.domain.validation import explain
from dm_engine.errors import InputError
from turnlab.catalog import training
from turnlab.catalog.library import current_domain
from turnlab.catalog.services import Progress
from turnlab.studies import services
from turnlab.studies.checks import mistakes
from turnlab.studies.config import BUNDLED, StudyConfig, read_file
from turnlab.studies.models import Study
from turnlab.studies.values import Found

TEMPLATES: Final = {
    "griol": "Griol's comparison: 25 people, the generic and the task-specific manager, 150 dialogs.",
    "rule-vs-hybrid": "Rule against hybrid, with recognition errors, an attention check and a preference.",
    "wizard": "Wizard data collection: a person plays the system, and a debrief says so.",
}


def template(name: str) -> StudyConfig:
    if name not in TEMPLATES:
        raise InputError(f"There is no template {name!r}. The templates are {', '.join(TEMPLATES)}.")
    return read_file(BUNDLED / f"{name}.yaml", StudyConfig)


def load(name: str, content: bytes) -> StudyConfig:
    """A file's study, checked against its domain too. The error names each line, field and fix."""
    files = DomainFiles({name: content})
    config = files.read(name, StudyConfig)
    files.refuse(name, _against_domain(config))
    return config


def validate(values: object) -> StudyConfig:
    """Like `load`, for values from a form. Each of the error's `mistakes` has its `place`."""
    try:
        config = StudyConfig.model_validate(values)
        found = list(_against_domain(config))
    except ValidationError as error:
        found = list(explain(error, StudyConfig))
    if found:
        raise DomainError(*(Mistake("", None, message, tuple(place)) for place, message in found))
    return config


def open_from_file(slug: str, path: Path, progress: Progress | None = None) -> Study:
    """Open a new study on its domain's current models, or else store nothing of it."""
    services.check_slug(slug)
    config = load(path.name, path.read_bytes())
    domain = current_domain(config.domain)
    bundle = training.current_bundle(domain) or training.train_here(domain, progress)
    with transaction.atomic():
        return services.open_study(services.create_study(slug, config), bundle)


def dump(slug: str) -> str:
    """A study as a file that opens another like it. The demo and the templates need not be stored."""
    if slug in (services.DEMO, *TEMPLATES) and not Study.objects.filter(slug=slug).exists():
        return as_yaml(read_file(BUNDLED / f"{slug}.yaml", StudyConfig))
    return as_yaml(services.get_study(slug).config)


def as_yaml(config: StudyConfig) -> str:
    """With the defaults written out, but for those of single questions."""
    values: dict[str, Any] = config.model_dump(mode="json", exclude_none=True)
    values["questionnaire"] = config.questionnaire.model_dump(mode="json", exclude_defaults=True)
    values["questions"] |= config.questions.model_dump(mode="json", exclude_defaults=True)
    text = yaml.dump(values, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)
    return f"# Edit this file, then run: turnlab study open SLUG FILE\n{text}"


def _against_domain(config: StudyConfig) -> Found:
    try:
        domain = current_domain(config.domain)
    except InputError as error:
        yield ("domain",), str(error)
    else:
        yield from mistakes(config, domain)


class _Dumper(yaml.SafeDumper):
    """Writes Markdown as a block and a list of names on one line, as a person would."""

    def text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)

    def items(self, items: list[object]) -> yaml.Node:
        plain = all(isinstance(item, str) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=plain)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.items)
