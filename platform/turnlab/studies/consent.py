"""What a participant agrees to: the study's own text, and the facts that turnlab adds to it."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import urlsplit

from dm_engine.backends.spec import read_backends
from dm_engine.domain import Domain
from turnlab.bots.services import get_bot
from turnlab.studies.config import PRACTICE, StudyConfig
from turnlab.studies.models import Participant, Study


def facts(study: Study) -> dict[str, Any]:
    return {
        "services": study.outside_services,
        "retention_days": study.config.retention_days,
        "contact": study.config.contact,
        "recruited": study.config.recruitment.source != "open",
    }


def version(study: Study, language: str) -> str:
    """It changes with any word of the text and with any of the facts."""
    shown = json.dumps([study.config.texts[language].consent, facts(study)], sort_keys=True)
    return hashlib.sha256(shown.encode()).hexdigest()[:12]


def has_wizard(config: StudyConfig, conditions: Iterable[str]) -> bool:
    """In one of these conditions, or in the practice dialog."""
    names = [*conditions, PRACTICE] if config.practice else conditions
    return any(config.condition(name).wizard for name in names)


def meets_wizard(participant: Participant) -> bool:
    return has_wizard(participant.study.config, (name for name, _ in participant.plan))


def needs_debrief(participant: Participant) -> bool:
    """Whether they have yet to be told what the study was about, and asked again."""
    text = participant.study.config.texts[participant.language].debrief
    return not participant.debriefed_at and (bool(text) or meets_wizard(participant))


def outside_services(config: StudyConfig, domain: Domain) -> list[str]:
    """All that receive what participants type, whichever condition a person gets."""
    bots = (get_bot(condition.bot).service for condition in config.conditions if condition.bot)
    return sorted({*config.outside_services, *bots, *_web_sources(domain)})


def _web_sources(domain: Domain) -> Iterator[str]:
    for source in read_backends(domain).sources.values():
        if source.path:
            address = os.environ.get(f"TURNLAB_CONNECTION_{source.connection.upper()}", "")
            yield urlsplit(address.strip()).hostname or source.connection
