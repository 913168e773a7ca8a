"""A study's set-up: a form while it is a draft, and a record of what was pinned after that."""

import hashlib
import json

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils.datastructures import MultiValueDict

from dm_engine.errors import InputError
from turnlab.access import audit, rights
from turnlab.access.rights import Right
from turnlab.studies import files, services
from turnlab.studies.config import StudyConfig
from turnlab.studies.models import Study
from turnlab.web.dashboard.editor.form import StudyForm, values_of
from turnlab.web.dashboard.editor.lifecycle import change_status


def edit(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    action, based_on = request.POST.get("action", ""), request.POST.get("based_on", _version(study))
    posted = request.method == "POST"
    form = StudyForm(
        MultiValueDict(dict(request.POST.lists())) if posted else values_of(study.config), action
    )
    if action in ("save", "preview", "open") and (config := form.config()):
        doubt = _doubt_about_texts(study.config, config)
        try:
            _save(study, config, based_on)
        except InputError as error:
            form.error, based_on = str(error), _version(study)
        else:
            if doubt:  # Opening would pin a consent form that may be untrue.
                saved = "The draft is saved, but not opened." if action == "open" else "The draft is saved."
                messages.warning(request, f"{saved} {doubt}")
            elif action == "open":
                return change_status(request, study, "open")
            else:
                messages.success(request, "The draft is saved.")
            return redirect("dashboard:rehearsals" if action == "preview" else "dashboard:editor", slug)
    context = {"study": study, "form": form, "based_on": based_on, "unsaved": posted}
    return render(request, "dashboard/editor/edit.html", context)


def download(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    audit.record(request.user, "exported", study, "the study file")
    headers = {"Content-Disposition": f'attachment; filename="{study.slug}.yaml"'}
    return HttpResponse(files.as_yaml(study.config), "application/yaml; charset=utf-8", headers=headers)


@transaction.atomic
def _save(study: Study, config: StudyConfig, based_on: str) -> None:
    study.refresh_from_db(from_queryset=Study.objects.select_for_update(no_key=True))
    same = study.configuration == config.model_dump(mode="json")  # As after a double click.
    if study.status == Study.Status.DRAFT and based_on != _version(study) and not same:
        raise InputError(
            "Somebody has saved this draft since you loaded it. Look at it in another tab, "
            "or save again to replace their changes with yours."
        )
    services.save_draft(study, config)


def _doubt_about_texts(old: StudyConfig, new: StudyConfig) -> str:
    """The texts tell people what the dialogs are about, and how many they will have."""
    was, now = ((each.domain, each.dialogs_per_participant + bool(each.practice)) for each in (old, new))
    if was == now or any(old.texts.get(language) != new.texts[language] for language in new.languages):
        return ""
    return (
        f"Each person now has {now[1]} dialog{pluralize(now[1])} in {now[0]}, not {was[1]} in {was[0]}. "
        "Check that the consent form and the instructions, under Texts, are still true."
    )


def _version(study: Study) -> str:
    return hashlib.sha256(json.dumps(study.configuration, sort_keys=True).encode()).hexdigest()[:16]
