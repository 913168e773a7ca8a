from django.conf import settings
from django.db import models

from turnlab.conversations.models import Dialog


class Presence(models.Model):
    """An account's console. While it is open and connected, `seen_at` moves every few seconds."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="presence"
    )
    available = models.BooleanField(default=False)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.user}, seen at {self.seen_at}"


class Seat(models.Model):
    """The wizard's side of a dialog. Whoever changes who holds it locks this row first."""

    dialog = models.OneToOneField(Dialog, models.CASCADE, primary_key=True, related_name="seat")
    wizard = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats")
    taken_at = models.DateTimeField(null=True)
    notes = models.TextField(blank=True)
    events = models.JSONField(default=list, help_text="The log's wizard events.")

    def __str__(self) -> str:
        return str(self.pk)
