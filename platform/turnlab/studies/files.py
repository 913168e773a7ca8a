"""Opening a study from a YAML file, and writing one out."""

import re
from pathlib import Path
from typing import Final

import yaml
from django.db import transaction

from dm_engine.errors import InputError
from turnlab.catalog import training
from turnlab.catalog.library import current_domain
from turnlab.catalog.services import Progress
from turnlab.studies import services
from turnlab.studies.checks import mistakes
from turnlab.studies.config import BUNDLED, StudyConfig, load_file, read_file
from turnlab.studies.models import Study

SLUG: Final = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")


def open_from_file(slug: str, path: Path, progress: Progress | None = None) -> Study:
    """Open a new study on its domain's current models, or else store nothing of it."""
    if not SLUG.fullmatch(slug):
        raise InputError(f"{slug!r} cannot go in a link. Use up to 60 of a-z, 0-9, - and _, as in pilot-1.")
    if slug == services.DEMO:
        raise InputError(f"{slug!r} is the bundled study's slug. Choose another.")
    files = load_file(path)
    config = files.read(path.name, StudyConfig)
    try:
        domain = current_domain(config.domain)
    except InputError as error:
        raise files.error(path.name, ("domain",), str(error)) from None
    files.refuse(path.name, mistakes(config, domain))
    if not training.current_bundle(domain):
        if progress:
            progress(0, domain.name)
        training.start_training(domain)
        training.train_waiting()  # Here, since no server may be running.
    bundle = training.await_models(domain)
    with transaction.atomic():
        return services.open_study(services.create_study(slug, config), bundle)


def dump(slug: str) -> str:
    """A study's configuration as a file that opens another like it. The demo's needs no earlier start."""
    if slug == services.DEMO and not Study.objects.filter(slug=slug).exists():
        config = read_file(BUNDLED / "demo.yaml", StudyConfig)
    else:
        config = services.get_study(slug).config
    text = yaml.dump(
        config.model_dump(mode="json"), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110
    )
    return f"# Edit this file, then run: turnlab study open SLUG FILE\n{text}"


class _Dumper(yaml.SafeDumper):
    """Writes Markdown as a block and a list of names on one line, as a person would."""

    def text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)

    def items(self, items: list[object]) -> yaml.Node:
        plain = all(isinstance(item, str) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=plain)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.items)
