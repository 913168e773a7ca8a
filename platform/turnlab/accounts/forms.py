"""Signing in with a password."""

from typing import Any

from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError

from turnlab.accounts import services


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "The name or the password is wrong.",
        "throttled": f"Too many wrong passwords. Wait {services.ATTEMPT_WINDOW.seconds // 60} minutes, "
        "or use a sign-in link.",
    }

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        username = self.cleaned_data["username"]
        if not services.admit_attempt(username):
            raise ValidationError(self.error_messages["throttled"], code="throttled")
        cleaned = super().clean()
        services.forget_attempts(username)
        return cleaned
