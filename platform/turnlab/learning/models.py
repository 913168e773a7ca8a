"""Training examples are never stored: each run derives them from the dialogs that exist."""

from django.conf import settings
from django.db import models

from turnlab.catalog.models import ModelVersion
from turnlab.conversations.models import Dialog
from turnlab.jobs.models import Job
from turnlab.studies.models import Participant


class Import(models.Model):
    """An uploaded dialog log. Only its owner and administrators can use it."""

    name = models.TextField()
    domain = models.TextField()
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class ImportedDialog(models.Model):
    log = models.ForeignKey(Import, models.CASCADE, related_name="dialogs")
    original = models.UUIDField(null=True, db_index=True, help_text="Its id, if it may be an export of ours.")
    record = models.BinaryField(help_text="As JSON.")
    free_text = models.JSONField(help_text="The numbers of the system's turns that have no acts.")

    def __str__(self) -> str:
        return f"Imported dialog {self.pk}"


class Label(models.Model):
    """What a free-text answer did, according to an experimenter. The turn itself never changes."""

    dialog = models.ForeignKey(Dialog, models.CASCADE, null=True, related_name="labels", db_index=False)
    imported = models.ForeignKey(
        ImportedDialog, models.CASCADE, null=True, related_name="labels", db_index=False
    )
    seq = models.PositiveIntegerField()
    acts = models.JSONField(help_text="Empty if no action fits.")
    labelled_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["dialog", "seq"], name="one_label_per_turn"),
            models.UniqueConstraint(fields=["imported", "seq"], name="one_label_per_imported_turn"),
        ]

    def __str__(self) -> str:
        return f"{self.dialog_id or self.imported_id} #{self.seq}"


class Run(models.Model):
    """One training, and what was found out about its models. It holds nothing that a participant wrote."""

    domain = models.TextField()
    sources = models.JSONField(help_text="The keys of the selected sources.")
    job = models.OneToOneField(Job, models.SET_NULL, null=True, related_name="+")
    version = models.OneToOneField(ModelVersion, models.CASCADE, null=True, related_name="run")
    findings = models.JSONField(null=True)
    participants = models.ManyToManyField(Participant, related_name="+")
    erased = models.PositiveIntegerField(
        default=0, help_text="Participants erased since it learned from them."
    )

    def __str__(self) -> str:
        return str(self.version or f"{self.domain}, in training")
