from django.db import models

from turnlab.conversations.models import Dialog
from turnlab.studies.models import Study


class Measurement(models.Model):
    """An ended dialog's measures. Derived data: deleting a row only makes it be computed again."""

    dialog = models.OneToOneField(Dialog, models.CASCADE, primary_key=True, related_name="measurement")
    version = models.CharField(max_length=12, help_text="Of the code that defines the measures.")
    measures = models.JSONField(help_text="The engine's DialogMeasures, without the participant's answers.")
    course = models.JSONField(default=dict, help_text="The engine's Course.")
    # These repeat some of the measures, for lists to filter on.
    success = models.BooleanField(null=True)
    goals_known = models.IntegerField()
    wrong_goals = models.IntegerField()
    errors = models.IntegerField()

    class Meta:
        indexes = [
            models.Index(
                fields=["version"],
                include=["dialog", "success", "wrong_goals", "errors"],
                name="measures_to_filter",
            )
        ]

    def __str__(self) -> str:
        return str(self.pk)


class StoredResults(models.Model):
    """A study's report as the dashboard shows it, in one language."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="+", db_index=False)
    language = models.CharField(max_length=8)
    revision = models.PositiveIntegerField(default=0, help_text="How often something in it was retracted.")
    stamp = models.CharField(max_length=16, blank=True, help_text="Of the data that it was computed from.")
    html = models.TextField(blank=True)
    figures = models.JSONField(default=dict, help_text="SVG by key.")
    spreads = models.JSONField(default=dict, help_text="By outcome, what planning a next study needs.")
    made_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "stored results"
        constraints = [models.UniqueConstraint(fields=["study", "language"], name="results_by_language")]

    def __str__(self) -> str:
        return f"{self.study_id} {self.language}"

    @property
    def version(self) -> str:
        return f"{self.stamp}-{self.revision}"
