"""Starting simulations, and following and reading them."""

from collections.abc import AsyncIterator, Iterator
from datetime import timedelta
from typing import Any, Final, cast

from asgiref.sync import sync_to_async
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from dm_engine.errors import InputError
from turnlab.accounts.models import User
from turnlab.analysis.charts import figures, paired_gaps
from turnlab.analysis.models import Simulation
from turnlab.analysis.simulations import services
from turnlab.catalog.services import CatalogError
from turnlab.web.dashboard.simulation_form import SimulationForm, initial_from

PAGE_SIZE: Final = 30
UNATTENDED: Final = timedelta(seconds=60)


def _runs() -> QuerySet[Simulation]:
    return Simulation.objects.select_related("domain", "started_by")


def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(_runs().defer("results").order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    live = any(run.finished_at is None for run in page)
    return render(request, "dashboard/simulations/index.html", {"page": page, "live": live})


def new(request: HttpRequest) -> HttpResponse:
    initial: dict[str, Any] = {"domain": request.GET["domain"]} if "domain" in request.GET else {}
    if (like := request.GET.get("like", "")).isdecimal():
        earlier = get_object_or_404(Simulation, pk=like[:19])
        initial = initial_from(earlier.domain_id, earlier.spec)
    form = SimulationForm(request.POST if request.method == "POST" else None, initial)
    if form.is_valid():
        try:
            run = services.start(form.cleaned_data["domain"], form.spec(), cast("User", request.user))
        except (CatalogError, InputError) as error:
            form.add_error(None, str(error))
        else:
            return redirect("dashboard:simulation", run.pk)
    return render(request, "dashboard/simulations/new.html", {"form": form})


def detail(request: HttpRequest, run: int) -> HttpResponse:
    found = get_object_or_404(_runs(), pk=run)
    bundled = found.domain_id in services.bundled_domains()
    context = {**_status(found), "command": found.spec.command(found.domain.name if bundled else "FOLDER")}
    if found.status == Simulation.Status.DONE:
        context |= figures(services.as_results(found.findings)) | {
            "gaps": paired_gaps(found.findings.managers)
        }
    return render(request, "dashboard/simulations/detail.html", context)


def progress(request: HttpRequest, run: int) -> HttpResponse:
    found = Simulation.objects.filter(pk=run, finished_at=None).first()
    if found is None:
        return HttpResponseClientRefresh()
    return render(request, "dashboard/simulations/progress.html", _status(found))


def _status(run: Simulation) -> dict[str, Any]:
    return {"run": run, "unattended": timezone.now() - (run.lease_ends or run.created_at) > UNATTENDED}


@require_POST
def cancel(request: HttpRequest, run: int) -> HttpResponse:
    services.cancel(get_object_or_404(Simulation, pk=run))
    return redirect("dashboard:simulation", run)


@require_POST
def delete(request: HttpRequest, run: int) -> HttpResponse:
    for found in Simulation.objects.filter(pk=run):
        services.delete(found)
    return redirect("dashboard:simulations")


def log(request: HttpRequest, run: int) -> StreamingHttpResponse:
    """With its length, so that a browser can tell a download that was cut short."""
    size, parts = services.read_log(get_object_or_404(Simulation, pk=run, status=Simulation.Status.DONE))
    headers = {
        "Content-Length": size,
        "Content-Disposition": f'attachment; filename="simulation-{run}.jsonl"',
    }
    return StreamingHttpResponse(_fetched(parts), content_type="application/jsonl", headers=headers)


async def _fetched(parts: Iterator[bytes]) -> AsyncIterator[bytes]:
    while part := await sync_to_async(lambda: next(parts, b""))():
        yield part
