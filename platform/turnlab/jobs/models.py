import uuid
from datetime import timedelta
from typing import Final

from django.conf import settings
from django.db import models
from django.utils import timezone

UNATTENDED: Final = timedelta(seconds=60)


class Job(models.Model):
    """A long piece of work, with its progress and its result."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"
        EXPIRED = "expired"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    kind = models.TextField(help_text="The dotted path of the function that does the work.")
    arguments = models.JSONField(help_text="Identifiers and options, never what a participant wrote.")
    title = models.TextField()
    study = models.ForeignKey("studies.Study", models.CASCADE, null=True, related_name="jobs")
    personal = models.BooleanField(help_text="The result may hold participants' content.")
    for_viewers = models.BooleanField(default=False, help_text="The study's viewers may fetch the file.")
    started_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    status = models.TextField(choices=Status, default=Status.QUEUED)
    progress = models.FloatField(default=0)
    label = models.TextField(blank=True)
    lease = models.UUIDField(null=True)
    lease_ends = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    finished_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)
    result = models.JSONField(null=True)
    file_name = models.TextField(blank=True)
    file_size = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "arguments"], condition=models.Q(finished_at=None), name="same_job_once"
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def unattended(self) -> bool:
        return not self.finished_at and timezone.now() - (self.lease_ends or self.created_at) > UNATTENDED


class FilePart(models.Model):
    """A job's file, in order of id. It is in the database so that any web process can serve it."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="parts")
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Part {self.pk}"


class Pulse(models.Model):
    """When a worker last ran the heartbeat. There is one row."""

    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Pulse at {self.seen_at}"
