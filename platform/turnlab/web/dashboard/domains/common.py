"""What every page of a domain shows, and how they report a change."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from dm_engine.domain import BUNDLED, Domain, DomainError, limits
from dm_engine.domain.mistakes import Mistake
from dm_engine.errors import InputError
from turnlab.catalog.editing import Saved
from turnlab.catalog.library import revisions
from turnlab.catalog.models import Training
from turnlab.catalog.services import bundled_domain, get_domain
from turnlab.catalog.training import current_bundle

MOST_MISTAKES = 100


def page_of(name: str) -> dict[str, Any]:
    """The context of a domain's pages. `revision` is None for a bundled domain."""
    if name in BUNDLED:
        revision, domain = None, bundled_domain(name)
    elif revision := revisions(name).first():
        domain = get_domain(revision.version_id)
    else:
        raise Http404
    return {"domain": domain, "revision": revision, **state_of(domain)}


def state_of(domain: Domain) -> dict[str, Any]:
    training = Training.objects.filter(version=domain.digest).first()
    if training and training.status != Training.Status.DONE:
        return {"state": training.status, "training": training}
    return {"state": "ready" if current_bundle(domain) else "untrained"}


def sent_file(request: HttpRequest) -> tuple[str, bytes]:
    """An upload's name and content, of which no more is read than shows it to be too large."""
    if not (file := request.FILES.get("file")):
        raise InputError("Choose a file.")
    return file.name or "", file.read(limits.ARCHIVE_BYTES + 1)


def announce(request: HttpRequest, saved: Saved) -> None:
    revision = saved.revision
    if saved.changed:
        messages.success(request, f"{revision.note}. This is version {revision.number}.")
    else:
        messages.info(request, f"Nothing differs from version {revision.number}, so no new one was made.")


def refused(error: InputError) -> dict[str, Any]:
    mistakes = error.mistakes if isinstance(error, DomainError) else (Mistake("", None, str(error)),)
    return {"mistakes": mistakes[:MOST_MISTAKES], "mistake_count": len(mistakes)}


def attachment(content: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
