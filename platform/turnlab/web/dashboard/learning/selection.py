"""Choosing the dialogs to train on, importing more, and starting the training."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from dm_engine.domain import Domain
from dm_engine.errors import InputError
from turnlab.access import audit, rights
from turnlab.catalog.library import current_domain
from turnlab.learning import labels, runs, sources
from turnlab.learning.imports import MOST_BYTES, import_log
from turnlab.learning.sources import MOST, Offer, Source
from turnlab.web.dashboard.common import account, announcing


def domain_or_404(name: str) -> Domain:
    try:
        return current_domain(name)
    except InputError:
        raise Http404 from None


def chosen(request: HttpRequest, offers: Sequence[Offer]) -> list[str]:
    """The keys that the request names, as far as they are on offer."""
    named = {*request.GET.getlist("source"), *request.POST.getlist("source")}
    return [offer.key for offer in offers if offer.key in named]


def with_sources(view: str, name: str, keys: Sequence[str]) -> str:
    return f"{reverse(view, args=[name])}?{urlencode({'source': keys}, doseq=True)}"


def of_study(request: HttpRequest, slug: str) -> HttpResponse:
    """One button: it trains on the wizards' conditions, or on all if there is no wizard."""
    study = rights.get_study(request.user, slug, rights.Right.RUN)
    name, wizards = study.config.domain, any(each.wizard for each in study.config.conditions)
    offers = [offer for offer in sources.study_offers([study]) if offer.wizard or not wizards]
    keys = [offer.key for offer in offers]
    if request.method == "POST":
        return _train(request, name, keys)
    mine = f"study/{study.pk}/"
    context = {
        "study": study,
        "wizards": wizards,
        "dialogs": sum(min(offer.dialogs, MOST) for offer in offers),
        "runs": [
            run
            for run in runs.visible_runs(account(request)).filter(domain=name)
            if any(key.startswith(mine) for key in run.sources)
        ],
        "choose_url": with_sources("dashboard:new_models", name, keys),
        **_free_text(name, [offer.key for offer in offers if offer.wizard]),
    }
    return render(request, "learning/study.html", context)


def new(request: HttpRequest, name: str) -> HttpResponse:
    domain, offers = domain_or_404(name), sources.offers(account(request), name)
    keys = chosen(request, offers)
    if request.method == "POST":
        if not keys:
            messages.error(request, "Choose some dialogs first.")
        elif "label" in request.POST:
            return redirect(with_sources("dashboard:labels", name, keys))
        else:
            return _train(request, name, keys)
    context = {
        "domain": domain,
        "offers": offers,
        "keys": keys or [offer.key for offer in offers if offer.wizard],
        "imports": sources.imports_of(account(request)).filter(domain=name),
        "most": MOST,
        "most_bytes": MOST_BYTES,
    }
    return render(request, "learning/new.html", context)


@require_POST
def upload(request: HttpRequest, name: str) -> HttpResponse:
    domain, keys = domain_or_404(name), []
    with announcing(request, "The log was imported."):
        if not (file := request.FILES.get("log")):
            raise InputError("Choose a file first.")
        keys.append(f"import/{import_log(account(request), domain, file.name or 'log', file).pk}/")
    return redirect(with_sources("dashboard:new_models", name, keys))


@require_POST
def delete_import(request: HttpRequest, pk: int) -> HttpResponse:
    log = get_object_or_404(sources.imports_of(account(request)), pk=pk)
    audit.record(request.user, "deleted", detail=f"Imported log {log.pk}")
    log.delete()
    messages.success(request, "The log and its labels were deleted.")
    return redirect("dashboard:new_models", log.domain)


def _train(request: HttpRequest, name: str, keys: Sequence[str]) -> HttpResponse:
    with announcing(request):
        return redirect("dashboard:model_run", runs.start(account(request), name, keys).pk)
    return redirect(request.path)


def _free_text(name: str, keys: Sequence[str]) -> dict[str, Any]:
    open_, done = labels.places([Source(key, name) for key in keys])
    url = with_sources("dashboard:labels", name, keys)
    return {"unlabelled": len(open_), "labelled": len(done), "label_url": url}
