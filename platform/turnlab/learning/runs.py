"""From selected dialogs to a numbered version of the models, as a job."""

from collections.abc import Sequence

import msgspec
from django.db import transaction
from django.db.models import F, Q, QuerySet
from msgspec import Struct

from dm_engine.errors import InputError
from dm_engine.experiments.assessment import Change, Point, compare_in_simulation, learning_curve
from dm_engine.training import Models, Progress
from dm_engine.training.adapting import Demonstration, adapt, demonstration, options_of, shared_words
from dm_engine.training.labelling import annotate
from turnlab.access import audit
from turnlab.accounts.models import User
from turnlab.catalog.library import current_domain
from turnlab.catalog.services import get_models
from turnlab.catalog.training import await_models, with_lessons
from turnlab.catalog.versions import add_version, model_versions
from turnlab.conversations.lessons import teaching
from turnlab.jobs import services as jobs
from turnlab.jobs.work import Work
from turnlab.learning.models import ImportedDialog, Run
from turnlab.learning.sources import Source
from turnlab.studies.models import Participant, Study


class Findings(Struct, frozen=True):
    dialogs: int
    people: int
    simulated: bool
    """Some of the dialogs were."""
    answers: int
    """The turns that were imitated or scored."""
    forced: int
    """Of those, the ones where a manager has only one action to take."""
    beyond: int
    """Of those, the ones whose action no manager can take."""
    unlabelled: int
    words: int
    habits: list[str]
    curve: list[Point]
    previous: int | None
    """The version that it was simulated against; None for the start-up models."""
    changes: dict[str, dict[str, Change]]


def startup_models(domain: str) -> Models:
    return get_models(await_models(current_domain(domain)).digest)


def visible_runs(user: User) -> QuerySet[Run]:
    """The lab's researchers share the versions. A run that has made none is its starter's."""
    theirs = Q() if user.is_superuser else Q(job__started_by=user)
    runs = Run.objects.filter(Q(version__isnull=False) | Q(theirs, job__isnull=False))
    return runs.select_related("version__bundle", "job__started_by").order_by("-pk")


@transaction.atomic
def start(user: User, domain: str, keys: Sequence[str]) -> Run:
    """``keys`` are among those offered to this account."""
    if not keys:
        raise InputError("There are no finished dialogs to train on yet.")
    arguments = {"domain": domain, "keys": sorted(keys), "user": user.pk}
    # As a personal job, it starts again if anybody withdraws while it runs.
    job = jobs.start(learn, "Training a manager", arguments, user=user, personal=True)
    run, created = Run.objects.get_or_create(job=job, defaults={"domain": domain, "sources": sorted(keys)})
    studies = [key.split("/")[1] for key in keys if key.startswith("study/")]
    for study in Study.objects.filter(pk__in=studies) if created else ():
        audit.record(user, "trained on", study)
    return run


def learn(work: Work, domain: str, keys: list[str], user: int) -> None:
    """Every version goes on from the start-up models, so that erased dialogs leave no trace in later ones."""

    def stage(start: float, end: float) -> Progress:
        return lambda fraction, label: work.progress(start + (end - start) * fraction, label)

    run = Run.objects.filter(job=work.job, version=None).first()
    if run is None:
        return
    work.progress(0, "Reading the dialogs")
    startup = startup_models(domain)
    models = with_lessons(startup, stage(0, 0.2))
    corrected = set(teaching(domain).values_list("turn__dialog__participant", flat=True))
    sources = [Source(key, domain) for key in keys]
    dialogs, unlabelled, simulated, participants = _read(models, sources, stage(0.2, 0.3))
    if not any(dialog.actions for dialog in dialogs):
        hint = f" Label their {unlabelled:,} free-text answers first." if unlabelled else ""
        raise InputError(f"These dialogs have no answer that a manager could learn from.{hint}")
    learned = adapt(models, dialogs)
    curve = learning_curve(models, dialogs, stage(0.3, 0.6))
    previous = model_versions(models.domain).first()
    before = get_models(previous.bundle_id) if previous else startup
    habits = learned.policies["task"].habits
    options = [(e.action, options_of(e, habits)) for dialog in dialogs for e in dialog.actions]
    findings = Findings(
        dialogs=len(dialogs),
        people=len({dialog.speaker for dialog in dialogs if dialog.speaker.name is not None}),
        simulated=simulated,
        answers=len(options),
        forced=sum(possible == (action,) for action, possible in options),
        beyond=sum(action not in possible for action, possible in options),
        unlabelled=unlabelled,
        words=len(shared_words(dialogs)),
        habits=sorted(habits),
        curve=curve,
        previous=previous.number if previous else None,
        changes=compare_in_simulation(before, learned, stage(0.6, 1)),
    )
    note = f"{len(dialogs):,} {'simulated ' if simulated else ''}dialog{'s' if len(dialogs) > 1 else ''}"
    with transaction.atomic():
        work.claim()
        run.version, run.findings = add_version(learned, note), msgspec.to_builtins(findings)
        run.save()
        run.participants.add(*filter(None, participants | corrected))


def _read(
    models: Models, sources: Sequence[Source], progress: Progress
) -> tuple[list[Demonstration], int, bool, set[int | None]]:
    """Also the number of answers without acts, whether any dialog was simulated, and whose they were."""
    dialogs, unlabelled, simulated, seen = [], 0, False, set()
    participants: set[int | None] = set()
    # A study and its own export may both be selected. The study's dialogs then count, with their labels.
    for done, source in enumerate(sorted(sources, key=lambda source: source.imported)):
        ids = []
        for pk, record, labels in source.entries():
            progress(done / len(sources), "Reading the dialogs")
            ids.append(pk)
            if (
                mark := hash(msgspec.json.encode([record.id, *((t.text, t.acts) for t in record.turns)]))
            ) not in seen:
                seen.add(mark)
                dialogs.append(demonstration(models, annotate(models, record, labels), source.origin))
                unlabelled += sum(
                    turn.speaker == "system" and not turn.acts and seq not in labels
                    for seq, turn in enumerate(record.turns, 1)
                )
                simulated |= record.simulated
        participants.update(source.participants(ids))
    return dialogs, unlabelled, simulated, participants


def forget(participant: Participant, **_: object) -> None:
    """Labels go with their dialogs. This erases imported copies, and marks the versions that met them."""
    ImportedDialog.objects.filter(original__in=participant.dialogs.values("pk")).delete()
    Run.objects.filter(participants=participant).update(erased=F("erased") + 1)
    Run.participants.through.objects.filter(participant=participant).delete()
