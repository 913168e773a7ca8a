"""The trained versions: their list, what was found out about each, and a chat with one."""

from typing import Any, Final

import msgspec
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from dm_engine.errors import InputError
from dm_engine.experiments.assessment import MANAGERS
from turnlab.catalog.library import current_domain, current_domains
from turnlab.catalog.services import get_domain
from turnlab.conversations.models import Dialog
from turnlab.conversations.services import create_dialog
from turnlab.learning.runs import Findings, visible_runs
from turnlab.web.dashboard.common import account, announcing
from turnlab.web.dashboard.forms import language_name
from turnlab.web.dashboard.learning.figures import figures
from turnlab.web.dashboard.learning.selection import with_sources

PAGE_SIZE: Final = 30


def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(visible_runs(account(request)), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "learning/index.html", {"page": page, "domains": list(current_domains())})


def detail(request: HttpRequest, run: int) -> HttpResponse:
    found = get_object_or_404(visible_runs(account(request)), pk=run)
    context = {"run": found, "again": with_sources("dashboard:new_models", found.domain, found.sources)}
    if found.version:
        domain = get_domain(found.version.bundle.domain_id)
        context |= figures(msgspec.convert(found.findings, Findings)) | {
            "outdated": domain.digest != current_domain(found.domain).digest,
            "managers": MANAGERS[::-1],
            "languages": [(code, language_name(code)) for code in domain.languages],
        }
    return render(request, "learning/detail.html", context)


@require_POST
def chat(request: HttpRequest, run: int) -> HttpResponse:
    found = get_object_or_404(visible_runs(account(request)), pk=run, version__isnull=False)
    assert found.version
    bundle, manager, language = (
        found.version.bundle,
        request.POST.get("manager"),
        request.POST.get("language", ""),
    )
    with announcing(request):
        get_domain(bundle.domain_id).check_language(language)
        if manager not in MANAGERS:
            raise InputError(f"The trained managers are {', '.join(MANAGERS)}.")
        fields: dict[str, Any] = {
            "condition": f"{manager}, models {found.version.number}",
            "manager": manager,
            "language": language,
        }
        dialog = create_dialog(bundle, "", origin=Dialog.Origin.TRIAL, opened_by=account(request), **fields)
        return redirect("dashboard:trial", dialog.pk)
    return redirect("dashboard:model_run", run)
