"""Accounts, and the secrets that stand for them. Only a secret's hash is stored."""

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A member of the lab. Staff can also manage accounts."""

    is_researcher = models.BooleanField(
        "researcher",
        default=True,
        help_text="May create studies and use what the lab shares: domains, models, simulations and bots.",
    )


class Credential(models.Model):
    user = models.ForeignKey(User, on_delete=models.CASCADE)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class SignInLink(Credential):
    """Signs its user in once, and is deleted by that."""

    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Sign-in link for {self.user}"


class ApiToken(Credential):
    prefix = models.CharField(max_length=16, editable=False, help_text="How the token begins.")
    name = models.CharField(max_length=100, blank=True)
    revoked_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return f"{self.prefix}…"


class SignInAttempt(models.Model):
    """A password that was tried and has not proved right. Counted by account name: we keep no addresses."""

    name_digest = models.CharField(max_length=64, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Sign-in attempt at {self.created_at}"
