import uuid

import django.db.models.deletion
from django.db import migrations, models

import turnlab.studies.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("catalog", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Withdrawal",
            fields=[
                ("uid", models.UUIDField(help_text="The participant's.", primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Study",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(max_length=80, unique=True)),
                ("name", models.TextField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("open", "Open"),
                            ("paused", "Paused"),
                            ("closed", "Closed"),
                        ],
                        default="draft",
                        max_length=10,
                    ),
                ),
                (
                    "configuration",
                    models.JSONField(help_text="Read it through `config`. It never changes after opening."),
                ),
                (
                    "outside_services",
                    models.JSONField(default=list, help_text="Those that receive what participants type."),
                ),
                (
                    "digest",
                    models.CharField(blank=True, help_text="Of all that opening pinned.", max_length=64),
                ),
                (
                    "simulated",
                    models.BooleanField(default=False, help_text="A rehearsal or a preview: not real data."),
                ),
                (
                    "preview",
                    models.BooleanField(default=False, help_text="A short-lived copy that no list shows."),
                ),
                (
                    "declined",
                    models.PositiveIntegerField(default=0, help_text="How often consent was declined."),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("opened_at", models.DateTimeField(null=True)),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "bundle",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="studies",
                        to="catalog.bundle",
                    ),
                ),
                (
                    "copy_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="copies",
                        to="studies.study",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "studies",
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.UUIDField(default=uuid.uuid4, help_text="The same in every backup.", unique=True),
                ),
                (
                    "number",
                    models.PositiveIntegerField(default=0, help_text="In the order of arrival, from 1."),
                ),
                ("pseudonym", models.CharField(max_length=16)),
                (
                    "secret_hash",
                    models.CharField(help_text="Of the secret in the participant's cookie.", max_length=64),
                ),
                (
                    "personal_code",
                    models.CharField(default=turnlab.studies.models.new_code, max_length=12, unique=True),
                ),
                ("language", models.CharField(max_length=8)),
                (
                    "slot",
                    models.PositiveIntegerField(
                        help_text="The place in the design, from which the plan follows."
                    ),
                ),
                ("plan", models.JSONField(help_text="[condition, scenario] for each dialog, in order.")),
                (
                    "replaced",
                    models.BooleanField(default=False, help_text="They left, and their slot was reissued."),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("completed", "Completed"),
                            ("timed_out", "Timed Out"),
                            ("no_wizard", "No Wizard"),
                            ("technical_failure", "Technical Failure"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="active",
                        max_length=20,
                    ),
                ),
                (
                    "withdrew_after",
                    models.CharField(
                        blank=True, help_text="The status that they had ended in.", max_length=20
                    ),
                ),
                ("failed_checks", models.PositiveSmallIntegerField(default=0, help_text="Attention checks.")),
                ("consent_version", models.CharField(max_length=64)),
                ("consented_at", models.DateTimeField()),
                (
                    "debriefed_at",
                    models.DateTimeField(help_text="When they agreed again, after the debrief.", null=True),
                ),
                (
                    "completion_code",
                    models.CharField(blank=True, help_text="With an end that earns pay.", max_length=16),
                ),
                (
                    "last_step_at",
                    models.DateTimeField(
                        help_text="The last consent, start or rating. Turns do not move it."
                    ),
                ),
                ("finished_at", models.DateTimeField(help_text="When they stopped being active.", null=True)),
                (
                    "erased_at",
                    models.DateTimeField(help_text="On withdrawal, or when retention ended.", null=True),
                ),
                (
                    "study",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="participants",
                        to="studies.study",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Response",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stage", models.CharField(choices=[("before", "Before"), ("end", "End")], max_length=8)),
                (
                    "answers",
                    models.JSONField(help_text="By item; null where it was skipped or did not apply."),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "participant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="responses",
                        to="studies.participant",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("participant", "stage"), name="one_response_per_stage")
                ],
            },
        ),
        migrations.CreateModel(
            name="Recruit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "recruiter_id",
                    models.CharField(blank=True, help_text="Or the token of an invitation.", max_length=100),
                ),
                (
                    "label",
                    models.CharField(blank=True, help_text="Whom an invitation is for.", max_length=200),
                ),
                (
                    "released_until",
                    models.DateTimeField(help_text="Until then, the id alone resumes, once.", null=True),
                ),
                (
                    "approved",
                    models.BooleanField(help_text="The experimenter's word, over the outcome.", null=True),
                ),
                (
                    "bonus",
                    models.DecimalField(
                        decimal_places=2, help_text="Else the study's.", max_digits=8, null=True
                    ),
                ),
                (
                    "batch",
                    models.PositiveIntegerField(
                        help_text="The numbered payment that they are in.", null=True
                    ),
                ),
                ("paid_at", models.DateTimeField(help_text="When that batch was made.", null=True)),
                (
                    "participant",
                    models.OneToOneField(
                        help_text="Of an invitation, once used.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recruit",
                        to="studies.participant",
                    ),
                ),
                (
                    "study",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recruits",
                        to="studies.study",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("recruiter_id", ""), _negated=True),
                        fields=("study", "recruiter_id"),
                        name="one_entry_per_id",
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(fields=["status", "study"], name="participants_by_status"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(fields=["study", "number"], name="participants_by_arrival"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(
                    models.Q(("status__in", ["active", "completed"]), _negated=True), ("replaced", False)
                ),
                fields=["study", "slot"],
                name="vacant_slots",
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                fields=("study", "pseudonym"), name="one_participant_per_pseudonym"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                fields=("study", "secret_hash"), name="one_participant_per_secret"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ["active", "completed"])),
                fields=("study", "slot"),
                name="one_holder_per_slot",
            ),
        ),
    ]
