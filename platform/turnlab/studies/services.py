"""A study's life: draft, open, paused and closed, and copies of it."""

import hashlib
import json
import logging
import re
import secrets
from itertools import count
from typing import Any, Final

from django.db import connection, transaction
from django.db.models import Count, Q
from django.utils import timezone

from dm_engine.errors import InputError
from turnlab.catalog import services as catalog
from turnlab.catalog.models import Bundle
from turnlab.catalog.versions import version_bundle
from turnlab.studies import consent
from turnlab.studies.checks import mistakes, scenario_pool
from turnlab.studies.config import BUNDLED, StudyConfig, read_file
from turnlab.studies.models import Participant, Study
from turnlab.studies.recruitment import Recruitment

DEMO: Final = "demo"
SLUG: Final = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")

logger = logging.getLogger(__name__)


def check_slug(slug: str) -> None:
    """For a slug that a user chose."""
    if not SLUG.fullmatch(slug):
        raise InputError(f"{slug!r} cannot go in a link. Use up to 60 of a-z, 0-9, - and _, as in pilot-1.")
    if slug == DEMO:
        raise InputError(f"{slug!r} is the bundled study's slug. Choose another.")


def create_study(slug: str, config: StudyConfig, **fields: Any) -> Study:
    draft = {"name": config.name, "configuration": config.model_dump(mode="json")}
    study, created = Study.objects.get_or_create(slug=slug, defaults=draft | fields)
    if not created:
        raise InputError(f"There is already a study called {slug!r}. Choose another slug.")
    return study


def save_draft(study: Study, config: StudyConfig) -> None:
    draft = Study.objects.filter(pk=study.pk, status=Study.Status.DRAFT)
    if not draft.update(name=config.name, configuration=config.model_dump(mode="json")):
        raise _pinned(study)
    study.name, study.configuration, study.config = config.name, config.model_dump(mode="json"), config


@transaction.atomic
def open_study(study: Study, bundle: Bundle) -> Study:
    """Pin a draft to its configuration and to these models, and let participants in."""
    study = Study.objects.select_for_update().get(pk=study.pk)
    if study.status != Study.Status.DRAFT:
        raise _pinned(study)
    study.config = _completed(study.config, bundle)
    domain = catalog.get_domain(bundle.domain_id)
    for condition in study.config.conditions:  # What cannot be loaded fails now, not with a participant.
        models = version_bundle(domain, condition.models) if condition.models else bundle
        for language in () if condition.bot else study.config.languages:
            engine = condition.wizard.assistant if condition.wizard else condition.manager
            catalog.get_agent(models.digest, engine, language, condition.settings)
    study.configuration = study.config.model_dump(mode="json")
    study.outside_services = consent.outside_services(study.config, domain)
    study.bundle, study.digest = bundle, _digest(study.config, bundle)
    study.status, study.opened_at = Study.Status.OPEN, timezone.now()
    study.save()
    return study


def pause_study(study: Study) -> None:
    """Stop the intake for now. Those who are active go on."""
    _move(study, Study.Status.PAUSED)


def resume_study(study: Study) -> None:
    _move(study, Study.Status.OPEN)


def close_study(study: Study) -> None:
    """Stop the intake for good. Those who are active go on."""
    _move(study, Study.Status.CLOSED, closed_at=timezone.now())


@transaction.atomic
def simulated_copy(study: Study, bundle: Bundle, completers: int) -> Study:
    """An open copy for a rehearsal, which is full once it has ``completers``."""
    study.lock()
    slugs = (f"{study.slug[:60]}-rehearsal-{number}" for number in count(1))
    slug = next(slug for slug in slugs if not Study.objects.filter(slug=slug).exists())
    return _open_copy(study, bundle, slug, {"name": f"{study.name} (rehearsal)", "target_size": completers})


@transaction.atomic
def preview_copy(study: Study, bundle: Bundle, condition: str = "") -> Study:
    """An open copy at an unguessable link, to walk through whole or in one condition. It lasts a day."""
    config, changes = study.config, dict[str, Any](target_size=None)
    if condition:
        if not (chosen := tuple(each for each in config.conditions if each.name == condition)):
            raise InputError(f"{study.slug} has no condition {condition!r}.")
        end = tuple(item for item in config.questions.end if item.kind != "preference")
        changes |= {"conditions": chosen, "questions": config.questions.model_copy(update={"end": end})}
    return _open_copy(study, bundle, f"preview-{secrets.token_hex(12)}", changes, preview=True)


def summaries() -> list[dict[str, Any]]:
    """Each study, oldest first, with its participants by status."""
    counts = {
        name: Count("participants", filter=Q(participants__status=name)) for name in Participant.Status.values
    }
    return [
        {
            "study": study.slug,
            "name": study.name,
            "status": study.status,
            "domain": study.config.domain,
            "models": study.bundle_id,
            **{name: getattr(study, name) for name in counts},
        }
        for study in Study.objects.filter(preview=False).annotate(**counts).order_by("pk")
    ]


def ensure_demo(progress: catalog.Progress | None = None) -> Study:
    """The demo, on the bundled domain and models as they are in this version of turnlab."""
    config = read_file(BUNDLED / "demo.yaml", StudyConfig)
    bundle = catalog.ensure_bundled(config.domain, progress)
    digest = _digest(_completed(config, bundle), bundle)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('demo'))")
        if study := Study.objects.select_for_update().filter(slug=DEMO).first():
            if study.digest == digest:
                return study
            _retire(study)
        return open_study(create_study(DEMO, config), bundle)


def get_study(slug: str) -> Study:
    if study := Study.objects.filter(slug=slug).first():
        return study
    listed = Study.objects.filter(preview=False).order_by("slug")
    known = ", ".join(listed.values_list("slug", flat=True)) or "none yet"
    raise InputError(f"There is no study {slug!r}. The studies are: {known}.")


def _open_copy(study: Study, bundle: Bundle, slug: str, changes: dict[str, Any], **fields: Any) -> Study:
    """It has an open link, so that it shows no outcome code and sends nobody to a recruiter."""
    config = study.config.model_copy(
        update={"recruitment": Recruitment(arrivals_per_minute=1_000_000)} | changes
    )
    return open_study(create_study(slug, config, simulated=True, copy_of=study, **fields), bundle)


def _move(study: Study, status: Study.Status, **fields: Any) -> None:
    running = Study.objects.filter(pk=study.pk, status__in=[Study.Status.OPEN, Study.Status.PAUSED])
    running.update(status=status, **fields)
    study.refresh_from_db(fields=["status", "closed_at"])
    if study.status == Study.Status.DRAFT:
        raise InputError(f"{study.slug} is a draft. Open it first.")
    if study.status != status:
        raise InputError(f"{study.slug} is closed for good. Clone it to collect more data.")


def _pinned(study: Study) -> InputError:
    return InputError(f"{study.slug} was opened before, so it is pinned. Clone it, and edit the clone.")


def _completed(config: StudyConfig, bundle: Bundle) -> StudyConfig:
    """The configuration checked against the domain, with its scenarios listed."""
    domain = catalog.get_domain(bundle.domain_id)
    for place, message in mistakes(config, domain):
        raise InputError(f"{'.'.join(map(str, place))}: {message}")
    return config.model_copy(update={"scenarios": scenario_pool(config, domain)})


def _digest(config: StudyConfig, bundle: Bundle) -> str:
    pinned = json.dumps([config.model_dump(mode="json"), bundle.digest], sort_keys=True)
    return hashlib.sha256(pinned.encode()).hexdigest()


def _retire(study: Study) -> None:
    """Free the slug. Data that was collected stays whole, in a closed study of its own."""
    if not (study.participants.exists() or study.copies.exists()):
        study.delete()
        return
    version = next(n for n in count(1) if not Study.objects.filter(slug=f"{study.slug}-v{n}").exists())
    study.slug, study.name = f"{study.slug}-v{version}", f"{study.name} (version {version})"
    study.status, study.closed_at = Study.Status.CLOSED, timezone.now()
    study.save()
    logger.warning("The bundled demo has changed. Its earlier data is kept as the study %s.", study.slug)
