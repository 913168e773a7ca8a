"""A study's team and audit log, and the page on which an invitation is accepted."""

from typing import Final

from django import forms
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from turnlab.access import audit, rights, team
from turnlab.access.models import Role
from turnlab.access.rights import Right
from turnlab.accounts.models import User
from turnlab.studies.models import Study
from turnlab.web.dashboard.common import account, announcing, public_link

PAGE_SIZE: Final = 50
ROLE_NOTES: Final = {
    Role.OWNER: "Does everything, chooses the team and can delete the study.",
    Role.EXPERIMENTER: "Edits, opens, recruits, pays, judges and exports. Can be the wizard.",
    Role.WIZARD: "Answers participants in the wizard's console, and sees nothing else.",
    Role.VIEWER: "Reads the progress, transcripts and results, and changes nothing.",
}


class InvitationForm(forms.Form):
    role = forms.ChoiceField(choices=Role.choices, initial=Role.EXPERIMENTER, widget=forms.RadioSelect)
    note = forms.CharField(label="Whom is it for?", max_length=100, required=False)

    def roles(self) -> list[tuple[object, str]]:
        return list(zip(self["role"], ROLE_NOTES.values(), strict=True))


class NewAccountForm(UserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("username",)
        field_classes = {"username": UsernameField}


def _owned(request: HttpRequest, slug: str) -> Study:
    """A copy has no team of its own."""
    study = rights.get_study(request.user, slug, Right.OWN)
    return study.copy_of or study


def index(request: HttpRequest, slug: str) -> HttpResponse:
    study = _owned(request, slug)
    form, link = InvitationForm(request.POST or None, label_suffix=""), None
    if form.is_valid():
        secret = team.invite(study, **form.cleaned_data, by=account(request))
        form, link = (
            InvitationForm(label_suffix=""),
            public_link(request, reverse("dashboard:join", args=[secret])),
        )
    context = {
        "study": study,
        "form": form,
        "link": link,
        "members": study.members.select_related("user").order_by("user__username"),
        "invitations": team.pending().filter(study=study).order_by("pk"),
        "roles": Role.choices,
        "page": Paginator(study.audit_entries.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "dashboard/team.html", context)


@require_POST
def member(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    study = _owned(request, slug)
    user = get_object_or_404(study.members, pk=pk).user
    if "remove" in request.POST:
        with announcing(request, f"{user.username} is no longer on the team."):
            team.set_role(study, user, None, account(request))
    elif (role := request.POST.get("role")) in Role.values:
        with announcing(request, f"{user.username} now has the role {role}."):
            team.set_role(study, user, Role(role), account(request))
    return redirect("dashboard:team", slug) if rights.may(request.user, study, Right.OWN) else redirect("/")


@require_POST
def revoke(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    study = _owned(request, slug)
    if study.team_invitations.filter(pk=pk).delete()[0]:
        audit.record(request.user, "revoked", study, "an invitation to the team")
    return redirect("dashboard:team", slug)


def join(request: HttpRequest, secret: str) -> HttpResponse:
    """Needs no sign-in. Only the button's POST spends the invitation, because chat programs fetch links."""
    if (invitation := team.find_invitation(secret)) is None:
        return render(request, "accounts/invitation.html", status=410)
    user = request.user if isinstance(request.user, User) else None
    form = NewAccountForm(request.POST or None)
    held = user and rights.role_in(user, invitation.study)
    if request.method == "POST" and not held and (user or form.is_valid()):
        joining = user or form.save(commit=False)
        if not team.accept(invitation, joining):
            return render(request, "accounts/invitation.html", status=410)
        login(request, joining)
        return redirect("dashboard:index")
    context = {
        "invitation": invitation,
        "note": ROLE_NOTES[Role(invitation.role)],
        "held": held,
        "form": form,
    }
    return render(request, "accounts/invitation.html", context)
