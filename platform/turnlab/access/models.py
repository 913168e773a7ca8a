from django.conf import settings
from django.db import models

from turnlab.studies.models import Study


class Role(models.TextChoices):
    OWNER = "owner"
    EXPERIMENTER = "experimenter"
    WIZARD = "wizard"
    VIEWER = "viewer"


class Member(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=12, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["study", "user"], name="one_role_per_study")]

    def __str__(self) -> str:
        return f"{self.user} as {self.role}"


class TeamInvitation(models.Model):
    """Gives its role to whoever accepts it, and is deleted by that. Only the secret's hash is stored."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="team_invitations")
    role = models.CharField(max_length=12, choices=Role)
    note = models.CharField(max_length=100, blank=True, help_text="Whom it is meant for.")
    digest = models.CharField(max_length=64, unique=True)
    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation as {self.role}"


class AuditEntry(models.Model):
    """Who did what. It holds copies of the names, so that it outlives the account and the study."""

    at = models.DateTimeField(auto_now_add=True)
    who = models.CharField(max_length=150)
    study = models.ForeignKey(Study, models.SET_NULL, null=True, related_name="audit_entries")
    slug = models.CharField(max_length=80, blank=True)
    action = models.CharField(max_length=30)
    detail = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "audit entries"

    def __str__(self) -> str:
        return f"{self.who} {self.action} {self.detail}"
