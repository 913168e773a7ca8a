from functools import cached_property

import msgspec
from django.db import models

from turnlab.analysis.simulations.spec import Findings, Spec
from turnlab.catalog.models import Bundle, DomainVersion
from turnlab.jobs.models import Job


class Simulation(models.Model):
    """Its dialogs never become ``Dialog`` rows, so no study can count them."""

    job = models.OneToOneField(Job, models.CASCADE, related_name="+")
    domain = models.ForeignKey(DomainVersion, models.PROTECT, related_name="+")
    bundle = models.ForeignKey(
        Bundle, models.PROTECT, null=True, related_name="+", help_text="The worker pins a bundled domain's."
    )
    engine = models.CharField(max_length=12, blank=True, help_text="A digest of the code that holds them.")

    def __str__(self) -> str:
        return f"Simulation {self.pk}"

    @cached_property
    def spec(self) -> Spec:
        return msgspec.convert(self.job.arguments["options"], Spec)

    @cached_property
    def findings(self) -> Findings:
        return msgspec.convert(self.job.result, Findings, str_keys=True)


class SimulationBatch(models.Model):
    """One manager's dialogs with consecutive users. It is empty until a worker has held them."""

    simulation = models.ForeignKey(Simulation, models.CASCADE, related_name="batches", db_index=False)
    number = models.PositiveIntegerField(help_text="Its place in the log.")
    manager = models.TextField()
    start = models.PositiveIntegerField(help_text="The first user, counting from 0.")
    worker = models.TextField(blank=True, help_text="The host and the process that held them.")
    measures = models.BinaryField(help_text="Each dialog's DialogMeasures, as MessagePack.")
    log = models.BinaryField(help_text="JSON Lines, gzipped.")
    size = models.PositiveIntegerField(default=0, help_text="Of the log before compression.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["simulation", "number"], name="one_batch_per_number")]

    def __str__(self) -> str:
        return f"{self.manager} from {self.start}"
