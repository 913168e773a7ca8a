from functools import cached_property

import msgspec
from django.conf import settings
from django.db import models

from dm_engine.metrics import Tally
from turnlab.analysis.simulations.spec import Findings, Spec
from turnlab.catalog.models import Bundle, DomainVersion
from turnlab.conversations.models import Dialog
from turnlab.studies.models import Study


class Measurement(models.Model):
    """An ended dialog's measures. Derived data: deleting a row only makes it be computed again.

    Besides the fields below it has a column for each count of the engine's ``Tally``, for SQL to sum.
    """

    dialog = models.OneToOneField(Dialog, models.CASCADE, primary_key=True, related_name="measurement")
    study = models.ForeignKey(Study, models.CASCADE, null=True, related_name="+")
    condition = models.CharField(max_length=50)
    version = models.CharField(max_length=12, help_text="Of the code that defines the measures.")
    success = models.BooleanField(null=True)
    shape = models.CharField(max_length=24, blank=True, db_collation="C")
    measures = models.JSONField(help_text="The engine's DialogMeasures.")

    def __str__(self) -> str:
        return str(self.pk)


for _count in Tally.__struct_fields__:
    models.IntegerField().contribute_to_class(Measurement, _count)


class Simulation(models.Model):
    """A job's row. Its dialogs never become ``Dialog`` rows, so no study can count them."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    domain = models.ForeignKey(DomainVersion, models.PROTECT, related_name="+")
    bundle = models.ForeignKey(
        Bundle, models.PROTECT, null=True, related_name="+", help_text="The worker pins a bundled domain's."
    )
    options = models.JSONField()
    started_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    done = models.PositiveIntegerField(default=0, help_text="The dialogs held so far.")
    engine = models.CharField(max_length=12, blank=True, help_text="A digest of the code that held them.")
    lease = models.UUIDField(null=True)
    lease_ends = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0, help_text="Leases since the last progress.")
    error = models.TextField(blank=True)
    results = models.JSONField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["domain", "options"], condition=models.Q(finished_at=None), name="one_run_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return f"Simulation {self.pk}"

    @cached_property
    def spec(self) -> Spec:
        return msgspec.convert(self.options, Spec)

    @cached_property
    def findings(self) -> Findings:
        return msgspec.convert(self.results, Findings, str_keys=True)


class SimulationBatch(models.Model):
    """One manager's dialogs with consecutive users. Batches are stored in the order of the log."""

    simulation = models.ForeignKey(Simulation, models.CASCADE, related_name="batches", db_index=False)
    manager = models.TextField()
    start = models.PositiveIntegerField(help_text="The first user, counting from 0.")
    measures = models.BinaryField(help_text="Each dialog's DialogMeasures, as MessagePack.")
    log = models.BinaryField(help_text="JSON Lines, gzipped.")
    size = models.PositiveIntegerField(help_text="Of the log before compression.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["simulation", "manager", "start"], name="each_batch_once")
        ]

    def __str__(self) -> str:
        return f"{self.manager} from {self.start}"
