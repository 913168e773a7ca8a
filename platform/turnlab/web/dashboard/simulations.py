"""Starting simulations, and following and reading them."""

from typing import Any, Final, cast

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from dm_engine.errors import InputError
from turnlab.access import audit
from turnlab.accounts.models import User
from turnlab.analysis.charts import figures, paired_gaps
from turnlab.analysis.simulations import services
from turnlab.analysis.simulations.models import Simulation
from turnlab.catalog.services import CatalogError
from turnlab.jobs.models import Job
from turnlab.web.dashboard.simulation_form import SimulationForm, initial_from
from turnlab.web.jobs import download

PAGE_SIZE: Final = 30


def _runs() -> QuerySet[Simulation]:
    return Simulation.objects.select_related("domain", "job__started_by")


def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(_runs().defer("job__result").order_by("-pk"), PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    live = any(run.job.finished_at is None for run in page)
    return render(request, "dashboard/simulations/index.html", {"page": page, "live": live})


def new(request: HttpRequest) -> HttpResponse:
    initial: dict[str, Any] = {"domain": request.GET["domain"]} if "domain" in request.GET else {}
    if (like := request.GET.get("like", "")).isdecimal():
        earlier = get_object_or_404(_runs(), pk=like[:19])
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
    context = {
        "run": found,
        "job": found.job,
        "command": found.spec.command(found.domain.name if bundled else "FOLDER"),
    }
    if found.job.status == Job.Status.DONE:
        context |= figures(found.findings.managers) | {"gaps": paired_gaps(found.findings.managers)}
    return render(request, "dashboard/simulations/detail.html", context)


@require_POST
def delete(request: HttpRequest, run: int) -> HttpResponse:
    for found in _runs().filter(pk=run):
        services.delete(found)
        audit.record(request.user, "deleted", detail=f"Simulation {run}")
    return redirect("dashboard:simulations")


def log(request: HttpRequest, run: int) -> StreamingHttpResponse:
    found = get_object_or_404(Simulation, pk=run, job__status=Job.Status.DONE)
    return download(f"simulation-{run}.jsonl", *services.read_log(found))
