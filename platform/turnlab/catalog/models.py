"""Domain versions and bundles are named by the SHA-256 of their content, and never change."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from turnlab.jobs.models import Job


class DomainVersion(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    name = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.name} {self.digest[:12]}"


class DomainFile(models.Model):
    domain = models.ForeignKey(DomainVersion, models.CASCADE, related_name="files")
    path = models.TextField()
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["domain", "path"], name="one_file_per_path")]

    def __str__(self) -> str:
        return self.path


class Bundle(models.Model):
    """All the trained models of one domain version."""

    digest = models.CharField(primary_key=True, max_length=64)
    domain = models.ForeignKey(DomainVersion, models.PROTECT, related_name="bundles")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.digest[:12]


class BundleData(models.Model):
    """A bundle's bytes, kept apart so that a join with `Bundle` never fetches megabytes."""

    bundle = models.OneToOneField(Bundle, models.CASCADE, primary_key=True, related_name="data")
    content = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)


class Recipe(models.Model):
    """The bundle that came of training a domain's files with one version of the training code."""

    key = models.TextField(primary_key=True)
    bundle = models.ForeignKey(Bundle, models.CASCADE, related_name="recipes")

    def __str__(self) -> str:
        return self.key


class Revision(models.Model):
    """One numbered version of an uploaded domain. The name stands for the highest number."""

    name = models.TextField()
    number = models.PositiveIntegerField()
    version = models.ForeignKey(DomainVersion, models.PROTECT, related_name="revisions")
    note = models.TextField(help_text="What was changed.")
    warnings = models.JSONField(default=list, help_text="What the check said.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["name", "number"], name="one_revision_per_number")]

    def __str__(self) -> str:
        return f"{self.name}, version {self.number}"


class ModelVersion(models.Model):
    """Managers trained on logged dialogs. A study's condition names one by its number."""

    domain = models.TextField(help_text="The domain's name.")
    number = models.PositiveIntegerField()
    bundle = models.ForeignKey(Bundle, models.PROTECT, related_name="versions")
    note = models.TextField(help_text="What it was trained on.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["domain", "number"], name="one_model_per_number")]

    def __str__(self) -> str:
        return f"{self.domain}, models {self.number}"


class Training(models.Model):
    """The latest training of a domain version."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        FAILED = "failed"
        DONE = "done"

    version = models.OneToOneField(DomainVersion, models.CASCADE, primary_key=True, related_name="training")
    job = models.OneToOneField(Job, models.SET_NULL, null=True, help_text="None if a command trained it.")
    requested_at = models.DateTimeField(default=timezone.now)
    bundle = models.ForeignKey(
        Bundle, models.PROTECT, null=True, related_name="+", help_text="From the last one that succeeded."
    )
    recipe = models.TextField(blank=True, help_text="The training code that made the bundle.")

    def __str__(self) -> str:
        return f"{self.pk[:12]} {self.status}"

    @property
    def status(self) -> Status:
        if self.job is None or self.job.status == Job.Status.DONE:
            return self.Status.DONE
        if self.job.finished_at:
            return self.Status.FAILED
        return self.Status.RUNNING if self.job.status == Job.Status.RUNNING else self.Status.WAITING

    @property
    def progress(self) -> float:
        return self.job.progress if self.job else 1

    @property
    def label(self) -> str:
        return (self.job and self.job.label) or "Starting"

    @property
    def error(self) -> str:
        return self.job.error if self.job else ""
