"""Following a long job, cancelling it and fetching its file."""

from collections.abc import AsyncIterator, Iterator
from mimetypes import guess_type
from typing import cast
from uuid import UUID

from channels.db import database_sync_to_async
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from turnlab.access import audit, rights
from turnlab.access.rights import Right
from turnlab.accounts.models import User
from turnlab.jobs import services
from turnlab.jobs.models import Job


def _get(request: HttpRequest, pk: UUID) -> Job:
    """A study's job is its team's. Any other is the researchers', unless its result is personal."""
    job = get_object_or_404(Job.objects.select_related("study").defer("result"), pk=pk)
    user = cast("User", request.user)
    if job.study:
        rights.require(user, job.study, Right.VIEW)
    elif not (user.is_superuser or job.started_by_id == user.pk or (user.is_researcher and not job.personal)):
        raise Http404
    return job


def progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    if (job := _get(request, pk)).finished_at:
        return HttpResponseClientRefresh()
    return render(request, "jobs/bar.html", {"job": job})


@require_POST
def cancel(request: HttpRequest, pk: UUID) -> HttpResponse:
    job = _get(request, pk)
    if job.study and job.started_by_id != request.user.pk:
        rights.require(request.user, job.study, Right.RUN)
    services.cancel(job)
    return HttpResponseClientRefresh()


def file(request: HttpRequest, pk: UUID) -> StreamingHttpResponse:
    job = _get(request, pk)
    if job.study and not job.for_viewers:
        rights.require(request.user, job.study, Right.RUN)
    if job.status != Job.Status.DONE or not job.file_name:
        raise Http404
    audit.record(request.user, "downloaded", job.study, job.file_name)
    return download(job.file_name, job.file_size, services.read_file(job))


def download(name: str, size: int, parts: Iterator[bytes]) -> StreamingHttpResponse:
    """With its length, so that a browser can tell a download that was cut short."""

    async def fetched() -> AsyncIterator[bytes]:
        while part := await database_sync_to_async(lambda: next(parts, b""), thread_sensitive=False)():
            yield part

    headers = {"Content-Length": size, "Content-Disposition": content_disposition_header(True, name)}
    content_type = guess_type(name)[0] or "application/octet-stream"
    return StreamingHttpResponse(fetched(), content_type=content_type, headers=headers)


app_name = "jobs"
urlpatterns = [
    path(f"<uuid:pk>/{view.__name__}/", never_cache(login_required(view)), name=view.__name__)
    for view in (progress, cancel, file)
]
