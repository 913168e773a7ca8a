from functools import cached_property

from django.db import models

from turnlab.catalog.models import Bundle
from turnlab.studies.config import StudyConfig


class Study(models.Model):
    class Status(models.TextChoices):
        DRAFT = "draft"
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"

    slug = models.SlugField(unique=True, max_length=80)
    name = models.TextField()
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    configuration = models.JSONField(help_text="Read it through `config`. It never changes after opening.")
    bundle = models.ForeignKey(Bundle, models.PROTECT, null=True, related_name="studies")
    digest = models.CharField(max_length=64, blank=True, help_text="Of all that opening pinned.")
    simulated = models.BooleanField(default=False, help_text="Its participants are programs.")
    created_at = models.DateTimeField(auto_now_add=True)
    opened_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "studies"

    def __str__(self) -> str:
        return self.slug

    @cached_property
    def config(self) -> StudyConfig:
        return StudyConfig.model_validate(self.configuration)


class Participant(models.Model):
    class Status(models.TextChoices):
        ACTIVE = "active"
        COMPLETED = "completed"
        TIMED_OUT = "timed_out"

    HOLDS_SLOT = (Status.ACTIVE, Status.COMPLETED)

    study = models.ForeignKey(Study, models.PROTECT, related_name="participants")
    pseudonym = models.CharField(max_length=16)
    secret_hash = models.CharField(max_length=64, help_text="Of the secret in the participant's cookie.")
    language = models.CharField(max_length=8)
    slot = models.PositiveIntegerField(help_text="The place in the design, from which the plan follows.")
    plan = models.JSONField(help_text="[condition, scenario] for each dialog, in order.")
    status = models.CharField(max_length=16, choices=Status, default=Status.ACTIVE)
    consent_version = models.CharField(max_length=64)
    consented_at = models.DateTimeField()
    completion_code = models.CharField(max_length=16, blank=True, help_text="Set on completion.")
    last_step_at = models.DateTimeField(help_text="The last consent, start or rating. Turns do not move it.")
    finished_at = models.DateTimeField(null=True, help_text="When they completed or timed out.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["study", "pseudonym"], name="one_participant_per_pseudonym"),
            models.UniqueConstraint(fields=["study", "secret_hash"], name="one_participant_per_secret"),
            models.UniqueConstraint(
                fields=["study", "slot"],
                condition=models.Q(status__in=["active", "completed"]),
                name="one_holder_per_slot",
            ),
        ]
        indexes = [models.Index(fields=["status", "study"], name="participants_by_status")]

    def __str__(self) -> str:
        return self.pseudonym
