"""An account's own API tokens."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from turnlab.access import audit
from turnlab.accounts import services
from turnlab.web.dashboard.common import account


class TokenForm(forms.Form):
    name = forms.CharField(label="What is it for?", max_length=100, label_suffix="")


def index(request: HttpRequest) -> HttpResponse:
    user, form, token = account(request), TokenForm(request.POST or None), None
    if form.is_valid():
        token, form = services.create_token(user, form.cleaned_data["name"]), TokenForm()
        audit.record(user, "created", detail=f"the API token {token[: services.TOKEN_PREFIX_LENGTH]}…")
    in_use = user.apitoken_set.filter(revoked_at=None).order_by("-pk")
    return render(request, "dashboard/tokens.html", {"form": form, "token": token, "tokens": in_use})


@require_POST
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    mine = account(request).apitoken_set.filter(pk=pk)
    if services.revoke_tokens(mine):
        audit.record(request.user, "revoked", detail=f"the API token {mine.get()}")
    return redirect("dashboard:tokens")
