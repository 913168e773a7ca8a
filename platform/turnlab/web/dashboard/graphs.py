"""A domain's rule graph, alone or with a dialog's path on it, as a page or as an SVG file."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, Final

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header

from dm_engine.domain import Domain
from dm_engine.errors import InputError
from turnlab.analysis.graphs.drawing import draw, graph_of
from turnlab.analysis.graphs.path import Step, dialog_path, moves
from turnlab.analysis.simulations.services import bundled_domains, find_domain
from turnlab.catalog.models import DomainVersion
from turnlab.catalog.services import CatalogError
from turnlab.web.dashboard.subjects import find_subject
from turnlab.web.dashboard.transcripts import heading

TITLE_HEIGHT: Final = 36


def of_domain(request: HttpRequest, digest: str) -> HttpResponse:
    if digest not in bundled_domains():
        get_object_or_404(DomainVersion, pk=digest)
    try:
        return _show(request, "dashboard/graph.html", {}, find_domain(digest))
    except (CatalogError, InputError) as error:
        return render(request, "dashboard/graph.html", {"error": error})


def of_dialog(request: HttpRequest, **address: Any) -> HttpResponse:
    subject = find_subject(request.user, **address)
    context = {**heading(subject), "tab": "graph"}
    try:
        domain = find_domain(subject.domain)
    except (CatalogError, InputError) as error:
        return render(request, "dashboard/dialog.html", context | {"error": error})
    steps = dialog_path(domain, graph_of(domain), subject.record)
    context["steps"] = steps
    return _show(request, "dashboard/path.html", context, domain, steps, list(moves(subject.record, steps)))


def _show(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    domain: Domain,
    steps: Sequence[Step] = (),
    taken: Sequence[tuple[str, str]] = (),
) -> HttpResponse:
    tasks = [step.action.task for step in steps if step.action and step.action.task] or list(domain.tasks)
    if only := request.GET.get("task"):
        if only not in domain.tasks:
            raise Http404
        tasks = [only]
    graph, shortcuts = graph_of(domain), "shortcuts" in request.GET
    panels = [draw(graph, t, shortcuts=shortcuts, steps=steps, moves=taken) for t in dict.fromkeys(tasks)]
    context |= {"domain": domain, "graph": graph, "panels": panels, "shortcuts": shortcuts}
    if request.GET.get("format") != "svg":
        return render(request, template, context)
    *tops, height = accumulate((TITLE_HEIGHT + panel.height for panel in panels), initial=0)
    context |= {
        "placed": [(top + TITLE_HEIGHT, panel) for top, panel in zip(tops, panels, strict=True)],
        "width": max(400, *(panel.width for panel in panels)),
        "height": height + TITLE_HEIGHT,
    }
    response = render(request, "graph/file.svg", context, content_type="image/svg+xml; charset=utf-8")
    name = f"{only or domain.name}-{'path' if steps else 'graph'}.svg"
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response
