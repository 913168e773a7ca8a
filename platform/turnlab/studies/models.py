import json
import uuid
from functools import lru_cache
from typing import Final

from django.db import models
from django.utils.crypto import get_random_string
from django.utils.functional import cached_property

from turnlab.catalog.models import Bundle
from turnlab.studies.config import StudyConfig

CODE_CHARACTERS: Final = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without those that people confuse when they copy a code: I, L, O, 0 and 1."""
HOLDER: Final = models.Q(status__in=["active", "completed"])
VACANCY: Final = ~HOLDER & models.Q(replaced=False)
"""Those who have left, and whose slot nobody has been given since."""


def new_code(length: int = 12) -> str:
    return get_random_string(length, CODE_CHARACTERS)


@lru_cache(maxsize=64)
def _validated(configuration: str) -> StudyConfig:
    """Every request of a participant needs it."""
    return StudyConfig.model_validate(json.loads(configuration))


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
    outside_services = models.JSONField(default=list, help_text="Those that receive what participants type.")
    digest = models.CharField(max_length=64, blank=True, help_text="Of all that opening pinned.")
    simulated = models.BooleanField(default=False, help_text="A rehearsal or a preview: not real data.")
    preview = models.BooleanField(default=False, help_text="A short-lived copy that no list shows.")
    copy_of = models.ForeignKey("self", models.CASCADE, null=True, related_name="copies")
    declined = models.PositiveIntegerField(default=0, help_text="How often consent was declined.")
    created_at = models.DateTimeField(auto_now_add=True)
    opened_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "studies"

    def __str__(self) -> str:
        return self.slug

    @cached_property
    def config(self) -> StudyConfig:
        return _validated(json.dumps(self.configuration))

    def lock(self) -> str | None:
        """Hold up arrivals and changes of status until the transaction ends. Returns the stored status."""
        row = Study.objects.select_for_update(no_key=True).filter(pk=self.pk)
        return row.values_list("status", flat=True).first()


class Participant(models.Model):
    """Erasing someone leaves this row, without content, so that they still count in the study's flow."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        COMPLETED = "completed"
        TIMED_OUT = "timed_out"
        NO_WIZARD = "no_wizard"
        TECHNICAL_FAILURE = "technical_failure"
        WITHDRAWN = "withdrawn"

    HOLDS_SLOT = (Status.ACTIVE, Status.COMPLETED)
    EARNS_PAY = (Status.COMPLETED, Status.NO_WIZARD, Status.TECHNICAL_FAILURE)

    study = models.ForeignKey(Study, models.PROTECT, related_name="participants", db_index=False)
    uid = models.UUIDField(default=uuid.uuid4, unique=True, help_text="The same in every backup.")
    number = models.PositiveIntegerField(default=0, help_text="In the order of arrival, from 1.")
    pseudonym = models.CharField(max_length=16)
    secret_hash = models.CharField(max_length=64, help_text="Of the secret in the participant's cookie.")
    personal_code = models.CharField(max_length=12, default=new_code, unique=True)
    language = models.CharField(max_length=8)
    slot = models.PositiveIntegerField(help_text="The place in the design, from which the plan follows.")
    plan = models.JSONField(help_text="[condition, scenario] for each dialog, in order.")
    replaced = models.BooleanField(default=False, help_text="They left, and their slot was reissued.")
    status = models.CharField(max_length=20, choices=Status, default=Status.ACTIVE)
    withdrew_after = models.CharField(
        max_length=20, blank=True, help_text="The status that they had ended in."
    )
    failed_checks = models.PositiveSmallIntegerField(default=0, help_text="Attention checks.")
    consent_version = models.CharField(max_length=64)
    consented_at = models.DateTimeField()
    debriefed_at = models.DateTimeField(null=True, help_text="When they agreed again, after the debrief.")
    completion_code = models.CharField(max_length=16, blank=True, help_text="With an end that earns pay.")
    last_step_at = models.DateTimeField(help_text="The last consent, start or rating. Turns do not move it.")
    finished_at = models.DateTimeField(null=True, help_text="When they stopped being active.")
    erased_at = models.DateTimeField(null=True, help_text="On withdrawal, or when retention ended.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["study", "pseudonym"], name="one_participant_per_pseudonym"),
            models.UniqueConstraint(fields=["study", "secret_hash"], name="one_participant_per_secret"),
            models.UniqueConstraint(fields=["study", "slot"], condition=HOLDER, name="one_holder_per_slot"),
        ]
        indexes = [
            models.Index(fields=["status", "study"], name="participants_by_status"),
            models.Index(fields=["study", "number"], name="participants_by_arrival"),
            models.Index(fields=["study", "slot"], condition=VACANCY, name="vacant_slots"),
        ]

    def __str__(self) -> str:
        return self.pseudonym

    @property
    def code_shown(self) -> str:
        """The study's code for their outcome, or else their own."""
        return self.study.config.recruitment.exit(self.outcome, "", self.completion_code).code or ""

    @property
    def outcome(self) -> str:
        """For the recruiter. Withdrawing afterwards costs nobody what they had earned."""
        return self.withdrew_after or self.status


class Response(models.Model):
    """A participant's answers before the first dialog or after the last."""

    class Stage(models.TextChoices):
        BEFORE = "before"
        END = "end"

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="responses", db_index=False)
    stage = models.CharField(max_length=8, choices=Stage)
    answers = models.JSONField(help_text="By item; null where it was skipped or did not apply.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["participant", "stage"], name="one_response_per_stage")
        ]

    def __str__(self) -> str:
        return f"{self.participant_id} {self.stage}"


class Recruit(models.Model):
    """Who someone is to the recruiter, and what they are owed. No export or report reads this table."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="recruits", db_index=False)
    participant = models.OneToOneField(
        Participant,
        models.CASCADE,
        null=True,
        related_name="recruit",
        help_text="Of an invitation, once used.",
    )
    recruiter_id = models.CharField(max_length=100, blank=True, help_text="Or the token of an invitation.")
    label = models.CharField(max_length=200, blank=True, help_text="Whom an invitation is for.")
    released_until = models.DateTimeField(null=True, help_text="Until then, the id alone resumes, once.")
    approved = models.BooleanField(null=True, help_text="The experimenter's word, over the outcome.")
    bonus = models.DecimalField(max_digits=8, decimal_places=2, null=True, help_text="Else the study's.")
    batch = models.PositiveIntegerField(null=True, help_text="The numbered payment that they are in.")
    paid_at = models.DateTimeField(null=True, help_text="When that batch was made.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["study", "recruiter_id"],
                condition=~models.Q(recruiter_id=""),
                name="one_entry_per_id",
            )
        ]

    def __str__(self) -> str:
        return f"Recruit {self.pk}"


class Withdrawal(models.Model):
    """It outlives the participant's row and their study, so that no restored backup brings them back."""

    uid = models.UUIDField(primary_key=True, help_text="The participant's.")

    def __str__(self) -> str:
        return str(self.uid)
