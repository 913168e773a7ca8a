import secrets
import uuid
from typing import Final

from django.conf import settings
from django.db import models

from turnlab.catalog.models import Bundle
from turnlab.conversations.messages import MAX_USER_TURNS
from turnlab.studies.models import Participant, Study

DOUBTFUL: Final = models.Q(confidence__lt=0.6)
"""The turns that were not or barely understood."""


def new_key() -> str:
    return secrets.token_urlsafe(24)


class Dialog(models.Model):
    """Once it is created, only the statement in `store` changes a dialog or adds to its turns."""

    class Origin(models.TextChoices):
        STUDY = "study"
        API = "api"
        TRIAL = "trial"

    class Status(models.TextChoices):
        ACTIVE = "active"
        COMPLETED = "completed"
        ABANDONED = "abandoned"
        TECHNICAL_FAILURE = "technical_failure"

    class EndReason(models.TextChoices):
        USER = "user", "Ended by the user"
        API = "api", "Ended through the API"
        BOT = "bot", "Ended by the outside bot"
        TURN_LIMIT = "turn_limit", "Reached the limit on turns"
        TIME_LIMIT = "time_limit", "Reached the limit on time"
        EXPERIMENTER = "experimenter", "Ended by the experimenter"
        TIMEOUT = "timeout", "Timed out"
        NO_WIZARD = "no_wizard", "No wizard came in time"
        BOT_ERROR = "bot_error", "The outside bot failed"
        ENGINE_ERROR = "engine_error", "The dialog system failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    key = models.CharField(max_length=64, default=new_key, help_text="The secret in the socket's URL.")
    origin = models.CharField(max_length=8, choices=Origin)
    opened_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    study = models.ForeignKey(Study, models.PROTECT, null=True, related_name="dialogs", db_index=False)
    participant = models.ForeignKey(
        Participant, models.PROTECT, null=True, related_name="dialogs", db_index=False
    )
    position = models.PositiveSmallIntegerField(null=True)
    condition = models.CharField(max_length=50, help_text="Outside a study, the manager's name.")

    domain = models.TextField()
    bundle = models.ForeignKey(Bundle, models.PROTECT, related_name="+", db_index=False)
    manager = models.TextField()
    manager_settings = models.JSONField(default=dict)
    wizard = models.JSONField(null=True, help_text="The condition's settings, where a wizard takes part.")
    bot = models.TextField(blank=True, help_text="The name of the outside bot that answers.")
    pace = models.JSONField(default=list, help_text="The seconds that an automatic answer may take.")
    max_turns = models.PositiveSmallIntegerField(default=MAX_USER_TURNS, help_text="Of the user.")
    max_seconds = models.PositiveIntegerField(null=True, help_text="From `started_at`.")
    max_wait = models.PositiveIntegerField(null=True, help_text="Seconds, for the greeting or an answer.")
    error_rate = models.FloatField(default=0, help_text="Of the errors injected into what is understood.")
    error_seed = models.TextField(blank=True)
    language = models.CharField(max_length=8)
    today = models.DateField()
    scenario = models.TextField(blank=True)
    profile = models.JSONField(default=dict)
    objectives = models.JSONField(default=list)

    status = models.CharField(max_length=20, choices=Status, default=Status.ACTIVE)
    end_reason = models.CharField(max_length=20, choices=EndReason, blank=True)
    started_at = models.DateTimeField(auto_now_add=True, help_text="After the wait for a wizard, if any.")
    ended_at = models.DateTimeField(null=True)
    # Every turn changes these four. While no index holds them, PostgreSQL updates the row in place.
    last_seq = models.PositiveIntegerField(default=0)
    user_turns = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField(auto_now_add=True)
    waiting_since = models.DateTimeField(null=True, help_text="Set while the user waits for a wizard.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["participant", "position"], name="one_dialog_per_position"),
            models.CheckConstraint(
                condition=models.Q(origin="study", study__isnull=False, participant__isnull=False)
                | ~models.Q(origin="study") & models.Q(study=None, participant=None),
                name="only_participants_are_in_studies",
            ),
        ]
        indexes = [
            # It holds all that lists filter on and the monitor counts, so that they need not read the rows.
            models.Index(
                fields=["study", "started_at"],
                include=["id", "participant", "position", "condition", "scenario", "status"],
                name="dialogs_by_study",
            ),
            models.Index(fields=["study"], condition=models.Q(status="active"), name="active_dialogs"),
            models.Index(
                fields=["id"],
                condition=models.Q(status="active", wizard__isnull=False),
                name="wizards_dialogs",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def socket_path(self) -> str:
        return f"/ws/dialogs/{self.id}/{self.key}"


class Turn(models.Model):
    id = models.BigAutoField(primary_key=True)
    dialog = models.ForeignKey(Dialog, models.CASCADE, related_name="turns", db_index=False)
    seq = models.PositiveIntegerField(help_text="Counts from 1, with no gaps.")
    speaker = models.CharField(max_length=6)
    text = models.TextField()
    payload = models.TextField(help_text="The engine's turn as JSON. Not jsonb, which would reorder keys.")
    client_id = models.CharField(max_length=36, blank=True, help_text="The id that the user's client chose.")
    confidence = models.FloatField(
        null=True, help_text="Of understanding, before any injected error; 0 if something was not understood."
    )
    latency_ms = models.FloatField(
        null=True, help_text="From the user's message until this answer was ready."
    )
    delay_ms = models.FloatField(null=True, help_text="For how long it was then held back.")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["dialog", "seq"], name="one_turn_per_seq"),
            models.UniqueConstraint(
                fields=["dialog", "client_id"], condition=~models.Q(client_id=""), name="one_turn_per_message"
            ),
        ]
        indexes = [models.Index(fields=["id"], include=["dialog"], condition=DOUBTFUL, name="doubtful_turns")]

    def __str__(self) -> str:
        return f"{self.dialog_id} #{self.seq}"


class Correction(models.Model):
    """What a user's turn meant, according to an experimenter. The turn itself never changes."""

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="correction")
    acts = models.JSONField()
    wordings = models.JSONField(default=dict, help_text="By slot, the message's words for its value.")
    corrected_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    corrected_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return str(self.pk)


class Rating(models.Model):
    """A participant's answers to the questionnaire after one dialog."""

    dialog = models.OneToOneField(Dialog, models.CASCADE, primary_key=True, related_name="rating")
    answers = models.JSONField(help_text="By question; null where it did not apply.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.pk)


class Uptime(models.Model):
    """One row: since when a web process has been serving with no break."""

    since = models.DateTimeField()
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Up since {self.since}"
