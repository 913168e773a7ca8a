"""The list of domains, uploading, and one domain's versions."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from dm_engine.authoring import write_archive
from dm_engine.authoring.starting import STARTER
from dm_engine.domain import BUNDLED, DomainFiles, limits
from dm_engine.errors import InputError
from turnlab.access import rights
from turnlab.catalog import editing, library
from turnlab.catalog.services import bundled_domain, get_domain
from turnlab.catalog.training import start_training
from turnlab.web.dashboard.common import account
from turnlab.web.dashboard.domains.common import (
    announce,
    attachment,
    page_of,
    refused,
    sent_file,
    state_of,
)

PAGE_SIZE = 20


def index(request: HttpRequest) -> HttpResponse:
    context = {}
    if request.method == "POST":
        try:
            saved = editing.upload(*sent_file(request), account(request))
        except InputError as error:
            context = refused(error)
        else:
            announce(request, saved)
            return redirect("dashboard:domain", saved.revision.name)
    uploaded = [(get_domain(revision.version_id), revision) for revision in library.newest_revisions()]
    rows = [
        {"domain": domain, "revision": revision, **state_of(domain)}
        for domain, revision in (*uploaded, *((bundled_domain(name), None) for name in BUNDLED))
    ]
    context |= {"rows": rows, "limit": limits.ARCHIVE_BYTES}
    return render(request, "domains/list.html", context, status=400 if "mistakes" in context else 200)


def overview(request: HttpRequest, name: str) -> HttpResponse:
    """Posting to it makes a copy."""
    context = page_of(name)
    context["copy"] = request.POST.get("copy", f"my_{name}").strip()
    if request.method == "POST":
        try:
            announce(request, editing.copy(name, context["copy"], account(request)))
            return redirect("dashboard:domain", context["copy"])
        except InputError as error:
            context |= refused(error)
    history = library.revisions(name).select_related("author")
    page = Paginator(history, PAGE_SIZE).get_page(request.GET.get("page"))
    pinning = rights.studies(request.user).filter(bundle__domain__name=name, preview=False)
    studies = list(pinning.select_related("bundle").order_by("slug"))
    context["history"] = page
    context["tasks"] = [
        (task, [(name, slot.required) for name, slot in spec.slots.items()])
        for task, spec in context["domain"].tasks.items()
    ]
    context["versions"] = [
        (revision, [s for s in studies if s.bundle and s.bundle.domain_id == revision.version_id])
        for revision in page
    ]
    return render(request, "domains/overview.html", context, status=400 if "mistakes" in context else 200)


def status(request: HttpRequest, name: str) -> HttpResponse:
    return render(request, "domains/status.html", page_of(name))


@require_POST
def train(request: HttpRequest, name: str) -> HttpResponse:
    start_training(page_of(name)["domain"])
    return redirect("dashboard:domain", name)


@require_POST
def restore(request: HttpRequest, name: str, number: int) -> HttpResponse:
    page_of(name)
    try:
        announce(request, editing.restore(name, number, account(request)))
    except InputError as error:
        messages.error(request, str(error))
    return redirect("dashboard:domain", name)


def download(request: HttpRequest, name: str, number: int | None = None) -> HttpResponse:
    try:
        domain = library.current_domain(name) if number is None else editing.version(name, number)
    except InputError:
        raise Http404 from None
    return _zip(name, f"{name}-v{number}" if number else name, domain.files)


def starter(request: HttpRequest) -> HttpResponse:
    return _zip("library", "library", DomainFiles.from_folder(STARTER))


def _zip(folder: str, stem: str, files: DomainFiles) -> HttpResponse:
    return attachment(write_archive(folder, files), f"{stem}.zip", "application/zip")
