"""Starting rehearsals and previews."""

from typing import Final

from django.db import transaction

from dm_engine.errors import InputError
from turnlab.access import audit
from turnlab.access.lifecycle import models_for
from turnlab.accounts.models import User
from turnlab.conversations.uptime import uptime
from turnlab.jobs import services as jobs
from turnlab.jobs.work import Work
from turnlab.studies import services as studies
from turnlab.studies.models import Study

MOST_PARTICIPANTS: Final = 2000
MOST_DROPOUT: Final = 0.9


def usual_size(study: Study) -> int:
    return min(study.config.target_size or 24, MOST_PARTICIPANTS)


def make_copy(study: Study, participants: int, dropout: float, by: User | str) -> Study:
    """The open, simulated copy that a rehearsal fills."""
    if not 1 <= participants <= MOST_PARTICIPANTS:
        raise InputError(f"A rehearsal has from 1 to {MOST_PARTICIPANTS:,} participants.")
    if not 0 <= dropout <= MOST_DROPOUT:
        raise InputError(f"The drop-out is a fraction from 0 to {MOST_DROPOUT}, such as 0.3.")
    if not uptime():
        raise InputError("A rehearsal goes through the running server. Start `turnlab serve` first.")
    copy = studies.simulated_copy(_original(study), models_for(study), participants)
    audit.record(by, "rehearsed", study, f"the study, as {copy.slug}")
    return copy


def start(study: Study, participants: int, dropout: float, seed: int, by: User) -> None:
    """As a job. While one is under way, as after a double click, no other starts."""
    models_for(study)  # It may wait for training, which must not happen under the lock.
    with transaction.atomic():
        Study.objects.select_for_update(no_key=True).get(pk=study.pk)
        if study.jobs.filter(kind=KIND, finished_at=None).exists():
            raise InputError("A rehearsal of this study is under way.")
        arguments = {"copy": make_copy(study, participants, dropout, by).pk, "dropout": dropout, "seed": seed}
        jobs.start(run, "The rehearsal", arguments, study_id=study.pk, user=by, personal=False)


def run(work: Work, copy: int, dropout: float, seed: int) -> object:
    from turnlab.rehearsal.running import rehearse  # Keeps the HTTP client out of the web server.

    if (study := Study.objects.filter(pk=copy).first()) is None:
        raise InputError("Its copy of the study was deleted.")
    return rehearse(study, dropout, seed, work.progress)


KIND: Final = f"{__name__}.{run.__name__}"


def preview(study: Study, condition: str) -> Study:
    return studies.preview_copy(_original(study), models_for(study), condition)


def _original(study: Study) -> Study:
    if study.copy_of:
        raise InputError(f"{study.slug} is itself a simulated copy. Use {study.copy_of.slug}.")
    return study
