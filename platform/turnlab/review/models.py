from django.conf import settings
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVectorField
from django.db import models

from turnlab.conversations.models import Dialog
from turnlab.studies.models import Participant, Study


class Flag(models.Model):
    """A sign of low effort. By itself it changes no result."""

    class Kind(models.TextChoices):
        TOO_FAST = "too_fast", "Very fast"
        IDENTICAL_RATINGS = "identical_ratings", "Identical ratings"
        PASTED_CARD = "pasted_card", "Pasted the card"
        FAILED_ATTENTION = "failed_attention", "Failed an attention check"

    study = models.ForeignKey(Study, models.CASCADE, related_name="flags")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="flags", db_index=False)
    kind = models.CharField(max_length=20, choices=Kind)
    detail = models.TextField(help_text="The evidence, without the participant's words.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["participant", "kind"], name="each_flag_once")]

    def __str__(self) -> str:
        return self.get_kind_display()


class Screening(models.Model):
    """The participant has finished, and was checked for flags and against the study's exclusion rules."""

    participant = models.OneToOneField(
        Participant, models.CASCADE, primary_key=True, related_name="screening"
    )
    as_of = models.DateTimeField(help_text="Their finish or debrief. A later one has them checked again.")

    def __str__(self) -> str:
        return str(self.pk)


class Exclusion(models.Model):
    """Leaves a participant's dialogs and answers out of the results. Their data and their pay stay."""

    participant = models.OneToOneField(
        Participant, models.CASCADE, primary_key=True, related_name="exclusion"
    )
    study = models.ForeignKey(Study, models.CASCADE, related_name="exclusions")
    reason = models.TextField()
    by_rule = models.BooleanField(help_text="By a rule that was pinned with the study, not by hand.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.reason


class Verdict(models.Model):
    """Whether the user got all that they needed, according to one judge."""

    dialog = models.ForeignKey(Dialog, models.CASCADE, related_name="verdicts", db_index=False)
    study = models.ForeignKey(Study, models.CASCADE, related_name="verdicts")
    judge = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    success = models.BooleanField()
    final = models.BooleanField(default=False, help_text="It settles a disagreement between judges.")
    created_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["dialog", "judge"], condition=models.Q(final=False), name="one_verdict_per_judge"
            ),
            models.UniqueConstraint(
                fields=["dialog"], condition=models.Q(final=True), name="one_final_verdict"
            ),
        ]
        indexes = [models.Index(fields=["dialog"], name="verdicts_by_dialog")]

    def __str__(self) -> str:
        return "Success" if self.success else "Failure"


class Words(models.Model):
    """The words of a dialog, for searching. Derived data, kept apart so that no reply waits for an index."""

    dialog = models.OneToOneField(Dialog, models.CASCADE, primary_key=True, related_name="words")
    vector = SearchVectorField()
    final = models.BooleanField(help_text="The dialog had ended.")

    class Meta:
        verbose_name_plural = "words"
        indexes = [
            GinIndex(fields=["vector"], name="dialogs_by_word"),
            models.Index(fields=["dialog"], condition=models.Q(final=True), name="final_words"),
        ]

    def __str__(self) -> str:
        return str(self.pk)
