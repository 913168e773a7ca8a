"""Creating and opening studies, and enrolling their participants."""

import hashlib
import json
import logging
import secrets
from itertools import count
from typing import Any, Final

from django.db import connection, transaction
from django.db.models import Count, Q
from django.utils import timezone
from django.utils.crypto import get_random_string

from dm_engine.errors import InputError
from turnlab.catalog import services as catalog
from turnlab.catalog.models import Bundle
from turnlab.studies import design
from turnlab.studies.checks import mistakes
from turnlab.studies.config import BUNDLED, StudyConfig, read_file
from turnlab.studies.models import Participant, Study

DEMO: Final = "demo"
CODE_CHARACTERS: Final = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without those that people confuse when they copy a code: I, L, O, 0 and 1."""

logger = logging.getLogger(__name__)


class NotOpenError(InputError):
    """The study takes no new participants."""


def create_study(slug: str, config: StudyConfig) -> Study:
    draft = {"name": config.name, "configuration": config.model_dump(mode="json")}
    study, created = Study.objects.get_or_create(slug=slug, defaults=draft)
    if not created:
        raise InputError(f"There is already a study called {slug!r}. Choose another slug.")
    return study


@transaction.atomic
def open_study(study: Study, bundle: Bundle) -> Study:
    """Pin a draft to its configuration and to these models, and let participants in."""
    study = Study.objects.select_for_update().get(pk=study.pk)
    if study.status != Study.Status.DRAFT:
        raise InputError(f"{study.slug} was opened before, so it is pinned. Make a new study instead.")
    study.config = _completed(study.config, bundle)
    for condition in study.config.conditions:
        for language in study.config.languages:
            catalog.get_agent(bundle.digest, condition.manager, language, condition.settings)
    study.configuration = study.config.model_dump(mode="json")
    study.bundle, study.digest = bundle, _digest(study.config, bundle)
    study.status, study.opened_at = Study.Status.OPEN, timezone.now()
    study.save()
    return study


def close_study(study: Study) -> int:
    """Stop the intake, and count those who are still active: they can finish."""
    Study.objects.filter(pk=study.pk).update(status=Study.Status.CLOSED)
    return study.participants.filter(status=Participant.Status.ACTIVE).count()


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
        for study in Study.objects.annotate(**counts).order_by("pk")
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
    known = ", ".join(Study.objects.order_by("slug").values_list("slug", flat=True)) or "none yet"
    raise InputError(f"There is no study {slug!r}. The studies are: {known}.")


def new_secret() -> str:
    """A value for a browser's cookie. It stands for nobody until `enrol` is given it."""
    return secrets.token_urlsafe(32)


def find_participant(study: Study, secret: str) -> Participant | None:
    return study.participants.filter(secret_hash=_hash(secret)).first()


@transaction.atomic
def enrol(study: Study, secret: str, language: str) -> Participant:
    """Record consent and give out a slot. The same secret again gives the same participant."""
    config = study.config
    if language not in config.languages:
        raise InputError(f"This study is offered in {', '.join(config.languages)}, not {language!r}.")
    if len(secret) < 32:
        raise InputError("This browser did not return the study's cookie. Allow cookies and reload.")
    # The lock on the study's row makes arrivals choose their slots one at a time.
    locked = Study.objects.select_for_update(no_key=True).filter(pk=study.pk)
    status = locked.values_list("status", flat=True).first()
    if participant := find_participant(study, secret):
        return participant
    if status != Study.Status.OPEN:
        raise NotOpenError("This study is not taking new participants.")
    held = study.participants.filter(status__in=Participant.HOLDS_SLOT).values_list("slot", flat=True)
    slot, now = design.next_slot(config, list(held)), timezone.now()
    return study.participants.create(
        pseudonym=f"p{study.participants.count() + 1:03}",
        secret_hash=_hash(secret),
        language=language,
        slot=slot,
        plan=[list(dialog) for dialog in design.plan(config, slot)],
        consent_version=config.texts[language].consent_version,
        consented_at=now,
        last_step_at=now,
    )


def finish(participant: Participant, status: Participant.Status) -> None:
    """End an active participant's part. The caller holds the lock on their row."""
    participant.status, participant.finished_at = status, timezone.now()
    if status == Participant.Status.COMPLETED:
        participant.completion_code = get_random_string(8, CODE_CHARACTERS)
    participant.save(update_fields=["status", "finished_at", "completion_code"])


def _completed(config: StudyConfig, bundle: Bundle) -> StudyConfig:
    """The configuration checked against the domain, with its scenarios listed."""
    domain = catalog.get_domain(bundle.domain_id)
    for place, message in mistakes(config, domain):
        raise InputError(f"{'.'.join(map(str, place))}: {message}")
    return config.model_copy(update={"scenarios": config.scenarios or tuple(domain.scenarios)})


def _digest(config: StudyConfig, bundle: Bundle) -> str:
    return _hash(json.dumps([config.model_dump(mode="json"), bundle.digest], sort_keys=True))


def _retire(study: Study) -> None:
    """Free the slug. Data that was collected stays whole, in a closed study of its own."""
    if not study.participants.exists():
        study.delete()
        return
    version = next(n for n in count(1) if not Study.objects.filter(slug=f"{study.slug}-v{n}").exists())
    study.slug, study.name = f"{study.slug}-v{version}", f"{study.name} (version {version})"
    study.status = Study.Status.CLOSED
    study.save()
    logger.warning("The bundled demo has changed. Its earlier data is kept as the study %s.", study.slug)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
