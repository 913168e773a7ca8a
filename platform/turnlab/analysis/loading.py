"""A study's data as a report needs them. Call these inside a snapshot."""

from collections import defaultdict
from collections.abc import Iterator
from importlib import metadata
from typing import Any, Final

import msgspec
from django.db import connection
from django.utils import timezone
from msgspec.structs import replace

from dm_engine.metrics import with_answer
from turnlab.analysis.measuring import BATCH, VERSION
from turnlab.analysis.reports.data import (
    Agreement,
    Entry,
    Person,
    Protocol,
    Question,
    StudyData,
    compact,
    entry,
)
from turnlab.analysis.reviewed import judged_records
from turnlab.bots.services import describe
from turnlab.conversations.records import perceived
from turnlab.review.outcomes import agreements
from turnlab.review.screening import RULES
from turnlab.studies.config import StudyConfig
from turnlab.studies.models import Participant, Response, Study
from turnlab.studies.questions import STAGES

# Each row is an Entry in JSON, which is decoded far faster than the ORM would build it.
_ENTRIES: Final = """
    SELECT d.id::text, CASE WHEN m.dialog_id IS NOT NULL THEN json_build_array(
        d.id, p.pseudonym, d.condition, d.scenario, d.position, coalesce(r.answers, '{}'), NULL,
        m.measures, m.course
    )::text END
    FROM conversations_dialog d
    JOIN studies_participant p ON p.id = d.participant_id
    LEFT JOIN analysis_measurement m ON m.dialog_id = d.id AND m.version = %s
    LEFT JOIN conversations_rating r ON r.dialog_id = d.id
    WHERE d.study_id = %s AND d.status <> 'active' AND d.position > 0
    ORDER BY d.started_at, d.id"""


def study_data(study: Study) -> StudyData:
    return StudyData(protocol(study), people(study), list(map(compact, _entries(study))))


def questions(config: StudyConfig) -> list[Question]:
    standard = {question.id for question in config.questionnaire.questions}
    return [
        msgspec.convert(
            item.model_dump(mode="json") | {"stage": stage, "standard": item.id in standard}, Question
        )
        for stage in STAGES
        for item in config.items(stage)
    ]


def protocol(study: Study) -> Protocol:
    config = study.config
    bots = {
        condition.bot: describe(condition.bot)
        for condition in config.conditions
        if condition.bot and study.opened_at
    }
    pinned = (
        {"study": study.digest, "domain": study.bundle.domain_id, "models": study.bundle_id}
        if study.bundle
        else {}
    )
    inside = study.participants.filter(status=Participant.Status.ACTIVE)  # Closing lets them finish.
    return Protocol(
        name=study.name,
        conditions=[condition.name for condition in config.conditions],
        questions=questions(config),
        design=config.design,
        primary=config.primary_outcome,
        simulated=study.simulated,
        running=study.status != Study.Status.CLOSED or inside.exists(),
        declined=study.declined,
        agreements=[Agreement(pair.dialogs, pair.share, pair.kappa) for pair in agreements(study)],
        configuration=config.shareable() | {"bots": bots},
        digests={key: str(digest) for key, digest in pinned.items()},
        made=f"{study.slug} · {timezone.now():%Y-%m-%d %H:%M} UTC · turnlab {metadata.version('turnlab')}",
    )


def people(study: Study) -> list[Person]:
    answers: defaultdict[int, dict[str, Any]] = defaultdict(dict)
    for pk, given in Response.objects.filter(participant__study=study).values_list("participant", "answers"):
        answers[pk] |= given
    columns = ("pk", "pseudonym", "status", "erased_at", "exclusion__reason", "exclusion__by_rule")
    return [
        Person(
            pseudonym, status, bool(erased), reason, _rules(reason) if by_rule else (), answers.get(pk, {})
        )
        for pk, pseudonym, status, erased, reason, by_rule in study.participants.order_by("pk").values_list(
            *columns
        )
    ]


def _rules(reason: str) -> tuple[str, ...]:
    return tuple(rule for rule, wording in RULES.items() if wording in reason)


def _entries(study: Study) -> Iterator[Entry]:
    """A dialog that the worker has not measured yet is measured here, so none is ever missing."""
    decode, config = msgspec.json.Decoder(Entry).decode, study.config
    with connection.chunked_cursor() as cursor:
        cursor.execute(_ENTRIES, [VERSION, study.pk])
        while rows := cursor.fetchmany(10 * BATCH):
            missing = [pk for pk, stored in rows if stored is None]
            fresh = {
                record.id: entry(record) for record in judged_records(study.dialogs.filter(pk__in=missing))
            }
            for pk, stored in rows:
                dialog = fresh[pk] if stored is None else decode(stored)
                if (answer := perceived(config, dialog.answers)) is not None:
                    dialog = replace(dialog, perceived=answer, measures=with_answer(dialog.measures, answer))
                yield dialog
