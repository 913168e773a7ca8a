"""Signing in, and choosing a password."""

import time

from django.conf import settings
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.contrib.auth.views import LoginView, redirect_to_login
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from turnlab.accounts import services
from turnlab.accounts.forms import SignInForm
from turnlab.accounts.models import User

LINK_USED_AT = "sign_in_link_used_at"
RESET_SECONDS = 15 * 60


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, "throttled"):
            response.status_code = 429
        return response


def admin_sign_in(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated and not request.user.is_staff:
        raise PermissionDenied
    return redirect_to_login(request.GET.get("next", "/admin/"))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def link(request: HttpRequest, secret: str) -> HttpResponse:
    """Only the button's POST spends the link, because chat programs fetch links to preview them."""
    if request.method == "POST":
        if user := services.use_sign_in_link(secret):
            login(request, user)
            request.session[LINK_USED_AT] = time.time()
            return redirect(settings.LOGIN_REDIRECT_URL)
    elif found := services.find_sign_in_link(secret):
        return render(request, "accounts/link.html", {"account": found.user})
    if request.user.is_authenticated:  # A second click, or the same link opened again.
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "accounts/link_spent.html", status=410)


@never_cache
@login_required
def password(request: HttpRequest) -> HttpResponse:
    """Asks for the old password, unless there is none or a sign-in link was just used in its place."""
    user = request.user
    assert isinstance(user, User)
    just_linked = time.time() - request.session.get(LINK_USED_AT, 0) < RESET_SECONDS
    form_class = PasswordChangeForm if user.has_usable_password() and not just_linked else SetPasswordForm
    form = form_class(user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form})
    form.save()
    update_session_auth_hash(request, user)
    request.session.pop(LINK_USED_AT, None)
    services.forget_attempts(user.username)
    return render(request, "accounts/password_saved.html")
