"""Fills a study with any number of dialogs, as they stand once the worker has caught up.

A few hundred dialogs are simulated as text and stored, and PostgreSQL copies them to the size wanted. The
ratings are made up, and the study is marked as simulated. Call `fill` inside `turnlab.runtime.database`.
"""

import random
import uuid
from collections import defaultdict
from datetime import timedelta

import msgspec
from django.db import connection, transaction
from django.utils import timezone

from dm_engine.dialog import Record
from dm_engine.experiments.simulate import Setup, Trial, run_batch
from dm_engine.simulation import ErrorModel
from turnlab.analysis.measuring import catch_up
from turnlab.analysis.models import Measurement
from turnlab.catalog import services as catalog
from turnlab.conversations.models import Dialog, Rating, Turn
from turnlab.conversations.store import pack
from turnlab.review import search
from turnlab.review.models import Screening, Words
from turnlab.studies import design, files, services
from turnlab.studies.config import BUNDLED, StudyConfig, read_file
from turnlab.studies.models import Participant, Response, Study

LEFT_EARLY = 0.08
VARIANTS = 3
"""Simulated dialogs for each condition and scenario."""


def fill(slug: str, dialogs: int, template: str = "demo", seed: int = 0, **changes: object) -> Study:
    """An open study of the travel domain, from a bundled template with ``changes`` to its configuration."""
    config = files.validate(
        read_file(BUNDLED / f"{template}.yaml", StudyConfig).model_dump() | {"target_size": None, **changes}
    )
    study = services.create_study(slug, config, simulated=True)
    study = services.open_study(study, catalog.ensure_bundled("travel"))
    rng = random.Random(seed)
    originals = _originals(study, rng)
    with transaction.atomic():
        copies = _people(study, dialogs, originals, rng)
        _copy(study, copies)
        Dialog.objects.filter(pk__in=[d.pk for group in originals.values() for d in group]).delete()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    return study


def _originals(study: Study, rng: random.Random) -> dict[tuple[str, str], list[Dialog]]:
    models, now = catalog.get_models(study.bundle_id), timezone.now()
    users = range(VARIANTS * len(models.domain.scenarios))
    found, turns = defaultdict(list), []
    for condition in study.config.conditions:
        setup = Setup(len(users), ErrorModel(0.15 + condition.error_rate), rng.random(), language="en")
        _, log = run_batch(models, Trial(condition.name, condition.manager), setup, users, keep=True)
        for record in msgspec.json.Decoder(Record).decode_lines(log):
            if rng.random() < LEFT_EARLY:
                record = msgspec.structs.replace(record, status="abandoned", turns=record.turns[:3])
            dialog, at = _dialog(study, condition, record), now
            found[condition.name, record.scenario].append(dialog)
            for seq, turn in enumerate(record.turns, 1):
                latency = rng.uniform(1, 6) if turn.speaker == "system" and seq > 1 else None
                at += timedelta(seconds=rng.uniform(4, 15) if turn.speaker == "user" else 0.01)
                stored = {"speaker": turn.speaker, "text": turn.text, "payload": pack(turn)}
                confidence = turn.nbest[0].score if turn.nbest else None
                turns.append(
                    Turn(
                        dialog=dialog,
                        seq=seq,
                        **stored,
                        confidence=confidence,
                        latency_ms=latency,
                        created_at=at,
                    )
                )
            dialog.ended_at = at
    made = Dialog.objects.bulk_create(dialog for group in found.values() for dialog in group)
    Turn.objects.bulk_create(turns, 2000)
    stored = Dialog.objects.filter(pk__in=[dialog.pk for dialog in made])
    catch_up(stored)
    search.index(stored, len(made))
    successes = dict(stored.values_list("pk", "measurement__success"))
    for dialog in made:
        dialog.succeeded = bool(successes[dialog.pk])
    return found


def _dialog(study: Study, condition, record: Record) -> Dialog:
    return Dialog(
        origin="api",
        bundle=study.bundle,
        condition=condition.name,
        manager=condition.manager,
        **{field: getattr(record, field) for field in ("domain", "today", "scenario", "profile", "status")},
        language="en",
        objectives=msgspec.to_builtins(record.objectives),
        end_reason="user" if record.status == "completed" else "timeout",
        last_seq=len(record.turns),
        user_turns=sum(turn.speaker == "user" for turn in record.turns),
    )


def _people(study: Study, dialogs: int, originals: dict, rng: random.Random) -> list[tuple]:
    """Store the participants and their answers, and return what each of their dialogs is a copy of."""
    config, now = study.config, timezone.now()
    count = -(-dialogs // config.dialogs_per_participant)
    people = Participant.objects.bulk_create(
        (
            Participant(
                study=study,
                number=slot + 1,
                pseudonym=f"p{slot + 1:03}",
                secret_hash=uuid.uuid4().hex,
                language="en",
                slot=slot,
                plan=design.plan(config, slot),
                status="completed",
                **dict.fromkeys(("consented_at", "last_step_at", "finished_at"), now),
            )
            for slot in range(count)
        ),
        2000,
    )
    Screening.objects.bulk_create((Screening(participant=person, as_of=now) for person in people), 2000)
    copies, ratings, responses = [], [], []
    items = {stage: config.items(stage) for stage in ("before", "after_dialog", "end")}
    for person in people:
        mood = rng.gauss(0, 0.6)
        for stage in ("before", "end"):
            if items[stage]:
                responses.append(
                    Response(
                        participant=person, stage=stage, answers=_answers(study, items[stage], mood, rng)
                    )
                )
        for position, (condition, scenario) in enumerate(person.plan[: dialogs - len(copies)], 1):
            original, pk = rng.choice(originals[condition, scenario]), uuid.uuid4()
            copies.append(
                (pk, original.pk, person.pk, position, timedelta(seconds=len(copies) - dialogs - 3600))
            )
            if original.status == "completed":
                pleased = mood + original.succeeded - original.user_turns / 12
                ratings.append(
                    Rating(dialog_id=pk, answers=_answers(study, items["after_dialog"], pleased, rng))
                )
    Rating.objects.bulk_create(ratings, 2000)
    Response.objects.bulk_create(responses, 2000)
    return copies


def _answers(study: Study, items, pleased: float, rng: random.Random) -> dict:
    def answer(item):
        if item.expect or (item.not_applicable and rng.random() < 0.3):
            return item.values.get(item.expect)
        if item.kind == "likert":
            return min(max(round(0.7 * item.points + pleased + rng.gauss(0, 0.7)), 1), item.points)
        if item.kind == "yes_no":
            return int(pleased + rng.gauss(0, 0.5) > -0.7)
        if item.kind == "preference":
            return rng.choice(study.config.conditions).name
        return rng.randint(18, 70) if item.kind == "number" else rng.choice([*item.values] or [None])

    return {item.id: answer(item) for item in items}


def _copy(study: Study, copies: list[tuple]) -> None:
    own = {"id": "c.id", "origin": "'study'", "study_id": str(study.pk), "participant_id": "c.person"}
    own |= {"position": "c.position"} | {
        at: f"o.{at} + c.shift" for at in ("started_at", "ended_at", "updated_at")
    }
    tables = {
        Dialog: own,
        Turn: {"dialog_id": "c.id", "created_at": "o.created_at + c.shift"},
        Measurement: {"dialog_id": "c.id"},
        Words: {"dialog_id": "c.id"},
    }
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE TEMPORARY TABLE c (id uuid, original uuid, person bigint, position int, shift interval) "
            "ON COMMIT DROP"
        )
        with cursor.copy("COPY c FROM STDIN") as copy:
            for row in copies:
                copy.write_row(row)
        cursor.execute("ANALYZE c")
        for model, changed in tables.items():
            columns = [f.column for f in model._meta.concrete_fields if not (model is Turn and f.primary_key)]
            values = ", ".join(changed.get(column, f'o."{column}"') for column in columns)
            table, key = model._meta.db_table, "id" if model is Dialog else "dialog_id"
            names = ", ".join(f'"{column}"' for column in columns)
            cursor.execute(
                f"INSERT INTO {table} ({names}) SELECT {values} FROM c, "
                f"LATERAL (SELECT * FROM {table} WHERE {key} = c.original OFFSET 0) o"
            )
