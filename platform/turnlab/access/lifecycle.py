"""Making, opening, pausing, closing and deleting a study for somebody, with a line in the audit log."""

from collections.abc import Callable
from datetime import timedelta
from typing import Final

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now

from turnlab.access import audit
from turnlab.access.models import Member, Role
from turnlab.accounts.models import User
from turnlab.catalog.library import current_domain
from turnlab.catalog.models import Bundle
from turnlab.catalog.training import await_models
from turnlab.jobs import services as jobs
from turnlab.jobs.models import Job
from turnlab.jobs.work import Work
from turnlab.studies import erasure, services
from turnlab.studies.config import StudyConfig
from turnlab.studies.models import Study


def models_for(study: Study) -> Bundle:
    """Those that it is pinned to, or that it would be if it were opened now."""
    return study.bundle or await_models(current_domain(study.config.domain))


CHANGES: Final[dict[str, tuple[str, Callable[[Study], object]]]] = {
    "open": ("opened", lambda study: services.open_study(study, models_for(study))),
    "pause": ("paused", services.pause_study),
    "resume": ("resumed", services.resume_study),
    "close": ("closed", services.close_study),
}


@transaction.atomic
def create_draft(slug: str, config: StudyConfig, by: User | str) -> Study:
    """Whoever makes a study owns it."""
    services.check_slug(slug)
    study = services.create_study(slug, config)
    if isinstance(by, User):
        Member.objects.create(study=study, user=by, role=Role.OWNER)
    audit.record(by, "created", study, "the study")
    return study


def change_status(study: Study, change: str, by: User | str) -> None:
    done, apply = CHANGES[change]
    apply(study)
    audit.record(by, done, study, "the study")


def start_deleting(study: Study, by: User) -> None:
    jobs.start(delete, f"Deleting {study.slug}", {"study": study.pk, "by": by.username}, user=by)


def deletions(user: User) -> QuerySet[Job]:
    """This account's that are under way, or have just failed."""
    failed = Q(status=Job.Status.FAILED, finished_at__gt=Now() - timedelta(hours=1))
    return Job.objects.filter(Q(finished_at=None) | failed, kind=f"{__name__}.delete", started_by=user)


def delete(work: Work, study: int, by: str) -> None:
    """A job, since each participant is erased as if they had withdrawn. Cancelling it undoes all of that."""
    with transaction.atomic():
        for found in Study.objects.filter(pk=study):
            what = f"the study {found.slug}, with {found.participants.count()} participants"
            audit.record(by, "deleted", found.copy_of or found, what)
            erasure.delete_study(found)
        work.claim()
