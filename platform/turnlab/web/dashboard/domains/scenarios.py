"""A domain's scenarios: their cards, the form, and the spreadsheet."""

import mimetypes
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from dm_engine.authoring.scenario_sheets import scenario_rows
from dm_engine.domain import DomainError, limits
from dm_engine.errors import InputError
from dm_engine.wording import Wording
from turnlab.analysis.exports.spreadsheets import write_csv, write_xlsx
from turnlab.catalog import editing
from turnlab.web.dashboard.common import account
from turnlab.web.dashboard.domains.common import announce, attachment, page_of, refused, sent_file
from turnlab.web.dashboard.domains.scenario_form import ScenarioForm, flattened, reshaped


def index(request: HttpRequest, name: str) -> HttpResponse:
    """Posting to it imports a sheet."""
    context = page_of(name)
    if request.method == "POST":
        try:
            arguments = name, _seen(request), *sent_file(request), account(request)
            announce(request, editing.import_scenarios(*arguments, replace="replace" in request.POST))
            return redirect("dashboard:domain_scenarios", name)
        except InputError as error:
            context |= refused(error)
    domain, today = context["domain"], timezone.localdate()
    asked = request.GET.get("language", "")
    language = asked if asked in domain.languages else domain.languages[0]
    wording = Wording(domain, language)
    cards = {key: wording.scenario_card(key, today) for key in domain.scenarios}
    context |= {"cards": list(cards.items()), "language": language, "limit": limits.ARCHIVE_BYTES}
    return render(request, "domains/scenarios.html", context, status=400 if "mistakes" in context else 200)


def sheet(request: HttpRequest, name: str, kind: str) -> HttpResponse:
    if kind not in ("csv", "xlsx"):
        raise Http404
    rows = (("scenarios", tuple(row)) for row in scenario_rows(page_of(name)["domain"]))
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"{name}-scenarios.{kind}"
        if kind == "csv":
            write_csv(rows, {"scenarios": path})
        else:
            write_xlsx(rows, path)
        content_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return attachment(path.read_bytes(), path.name, content_type)


def edit(request: HttpRequest, name: str, scenario: str = "") -> HttpResponse:
    """Besides saving and deleting, a post can ask for the form again with other objectives or tasks."""
    context = page_of(name)
    context["scenario"] = scenario
    domain, revision = context["domain"], context["revision"]
    action = request.POST.get("action", "")
    if revision is None or (request.method != "POST" and scenario and scenario not in domain.scenarios):
        raise Http404
    if request.method == "POST":
        data, context["seen"] = reshaped(request.POST.dict(), action), _seen(request)
    else:
        data = flattened(domain.scenarios[scenario]) if scenario else {}
        context["seen"] = revision.number
    form = context["form"] = ScenarioForm(domain, data, new=not scenario)
    if action in ("save", "delete") and form.is_valid() and _save(request, context, action):
        return redirect("dashboard:domain_scenarios", name)
    status = 409 if "conflict" in context else 400 if form.errors else 200
    return render(request, "domains/scenario.html", context, status=status)


def _save(request: HttpRequest, context: dict[str, Any], action: str) -> bool:
    form, domain, existing = context["form"], context["domain"], context["scenario"]
    key = existing or form.cleaned_data["name"]
    content = None if action == "delete" else form.scenario()
    note = f"{'Deleted' if content is None else 'Edited' if existing else 'Added'} the scenario {key}"
    try:
        if not existing and key in domain.scenarios:
            form.add_error("name", "Another scenario has this name. Choose a new one.")
            return False
        saved = editing.set_scenarios(domain.name, context["seen"], {key: content}, note, account(request))
    except editing.ConflictError as conflict:
        context |= {"conflict": str(conflict), "seen": context["revision"].number}
    except DomainError as error:
        form.blame(key, error.mistakes)
    except InputError as error:
        form.add_error(None, str(error))
    else:
        announce(request, saved)
        for warning in saved.revision.warnings:
            if f": {key}.objectives." in warning:
                messages.warning(request, warning)
        return True
    return False


def _seen(request: HttpRequest) -> int:
    """The version that the posted page showed."""
    text = request.POST.get("seen", "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0
