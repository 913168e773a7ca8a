"""Making a study, changing its status and deleting it."""

import secrets
from typing import Any, Final

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from dm_engine.domain.document import CONTROL
from dm_engine.errors import InputError
from turnlab.access import lifecycle, rights
from turnlab.access.rights import Right
from turnlab.studies import files
from turnlab.studies.config import StudyConfig
from turnlab.studies.models import Study
from turnlab.studies.values import BLANKS
from turnlab.web.dashboard.common import account, announcing

LARGEST_FILE: Final = 2**20
ANNOUNCED: Final = {
    "open": "The study is open, and pinned. Participants can use its link.",
    "pause": "Intake is paused. Those who have started can finish.",
    "resume": "The study takes participants again.",
    "close": "The study is closed. Those who have started can finish.",
}


class NewStudyForm(forms.Form):
    name = forms.CharField(label="Name of the study", max_length=200, help_text="Participants do not see it.")
    slug = forms.CharField(
        label="Name in the link",
        initial=lambda: f"study-{secrets.token_hex(2)}",
        help_text="Participants see this one, in /s/NAME/, so let it give nothing away. It is final.",
    )
    file = forms.FileField(
        label="Study file", required=False, widget=forms.FileInput({"accept": ".yaml,.yml"})
    )

    def __init__(self, request: HttpRequest) -> None:
        like = request.GET.get("like")
        initial = {"start": "copy", "original": like} if like else {"start": next(iter(files.TEMPLATES))}
        super().__init__(request.POST or None, request.FILES or None, initial=initial, label_suffix="")
        theirs = rights.studies(request.user, Right.RUN).filter(simulated=False).order_by("slug")
        self.fields["original"] = forms.ModelChoiceField(
            theirs, label="Study to copy", to_field_name="slug", required=False
        )
        starts = [
            *files.TEMPLATES.items(),
            ("copy", "A copy: the set-up of one of your studies, without its data."),
            ("file", "A study file: YAML, as the editor downloads it."),
        ]
        self.fields["start"] = forms.ChoiceField(choices=starts, widget=forms.RadioSelect)

    def starts(self) -> list[tuple[Any, str, str]]:
        """Each button, with its title and what it is."""
        parts = (
            (radio, *radio.choice_label.replace(", with", ": with", 1).partition(": "))
            for radio in self["start"]
        )
        return [(radio, title, note[:1].upper() + note[1:]) for radio, title, _, note in parts]

    def clean_name(self) -> str:
        if CONTROL.search(name := str(self.cleaned_data["name"])):
            raise forms.ValidationError("This holds a control character. Remove it.")
        if name in BLANKS:
            raise forms.ValidationError("In a study file this stands for no value. Choose another name.")
        return name

    def config(self) -> StudyConfig:
        given = self.cleaned_data
        if given["start"] in files.TEMPLATES:
            config = files.template(given["start"])
        elif given["start"] == "copy" and given["original"]:
            config = given["original"].config
        elif given["start"] == "file" and given["file"]:
            if given["file"].size > LARGEST_FILE:
                raise InputError("A study file can have at most 1 MB.")
            config = files.load(given["file"].name, given["file"].read())
        else:
            raise InputError("Choose the study to copy, or the file to load.")
        return config.model_copy(update={"name": given["name"]})


def new(request: HttpRequest) -> HttpResponse:
    form = NewStudyForm(request)
    if form.is_valid():
        try:
            study = lifecycle.create_draft(form.cleaned_data["slug"], form.config(), account(request))
        except InputError as error:
            form.add_error(None, str(error))
        else:
            return redirect("dashboard:editor", study.slug)
    return render(request, "dashboard/editor/new.html", {"form": form})


@require_POST
def status(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    if (change := request.POST.get("change", "")) not in lifecycle.CHANGES:
        raise Http404
    return change_status(request, study, change)


def change_status(request: HttpRequest, study: Study, change: str) -> HttpResponse:
    with announcing(request, ANNOUNCED[change]):
        lifecycle.change_status(study, change, account(request))
    return redirect("dashboard:study", study.slug)


def delete(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    if not study.simulated:
        rights.require(request.user, study, Right.OWN)
    people = 0 if study.simulated else study.participants.count()
    if request.method == "POST":
        if not people or request.POST.get("slug", "").strip() == study.slug:
            lifecycle.start_deleting(study, account(request))
            return redirect("dashboard:index")
        messages.error(request, f"Nothing was deleted. Type {study.slug} to confirm.")
    return render(request, "dashboard/editor/delete.html", {"study": study, "people": people})
