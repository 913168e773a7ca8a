import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import turnlab.conversations.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("catalog", "0001_initial"),
        ("studies", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Dialog",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "key",
                    models.CharField(
                        default=turnlab.conversations.models.new_key,
                        help_text="The secret in the socket's URL.",
                        max_length=64,
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[("study", "Study"), ("api", "Api"), ("trial", "Trial")], max_length=8
                    ),
                ),
                ("position", models.PositiveSmallIntegerField(null=True)),
                (
                    "condition",
                    models.CharField(help_text="Outside a study, the manager's name.", max_length=50),
                ),
                ("domain", models.TextField()),
                ("manager", models.TextField()),
                ("manager_settings", models.JSONField(default=dict)),
                (
                    "wizard",
                    models.JSONField(
                        help_text="The condition's settings, where a wizard takes part.", null=True
                    ),
                ),
                ("bot", models.TextField(blank=True, help_text="The name of the outside bot that answers.")),
                (
                    "pace",
                    models.JSONField(
                        default=list, help_text="The seconds that an automatic answer may take."
                    ),
                ),
                ("max_turns", models.PositiveSmallIntegerField(default=200, help_text="Of the user.")),
                ("max_seconds", models.PositiveIntegerField(help_text="From `started_at`.", null=True)),
                (
                    "max_wait",
                    models.PositiveIntegerField(
                        help_text="Seconds, for the greeting or an answer.", null=True
                    ),
                ),
                (
                    "error_rate",
                    models.FloatField(default=0, help_text="Of the errors injected into what is understood."),
                ),
                ("error_seed", models.TextField(blank=True)),
                ("language", models.CharField(max_length=8)),
                ("today", models.DateField()),
                ("scenario", models.TextField(blank=True)),
                ("profile", models.JSONField(default=dict)),
                ("objectives", models.JSONField(default=list)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("completed", "Completed"),
                            ("abandoned", "Abandoned"),
                            ("technical_failure", "Technical Failure"),
                        ],
                        default="active",
                        max_length=20,
                    ),
                ),
                (
                    "end_reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("user", "Ended by the user"),
                            ("api", "Ended through the API"),
                            ("bot", "Ended by the outside bot"),
                            ("turn_limit", "Reached the limit on turns"),
                            ("time_limit", "Reached the limit on time"),
                            ("experimenter", "Ended by the experimenter"),
                            ("timeout", "Timed out"),
                            ("no_wizard", "No wizard came in time"),
                            ("bot_error", "The outside bot failed"),
                            ("engine_error", "The dialog system failed"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "started_at",
                    models.DateTimeField(auto_now_add=True, help_text="After the wait for a wizard, if any."),
                ),
                ("ended_at", models.DateTimeField(null=True)),
                ("last_seq", models.PositiveIntegerField(default=0)),
                ("user_turns", models.PositiveIntegerField(default=0)),
                ("updated_at", models.DateTimeField(auto_now_add=True)),
                (
                    "waiting_since",
                    models.DateTimeField(help_text="Set while the user waits for a wizard.", null=True),
                ),
                (
                    "bundle",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="catalog.bundle",
                    ),
                ),
                (
                    "opened_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "participant",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="dialogs",
                        to="studies.participant",
                    ),
                ),
                (
                    "study",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="dialogs",
                        to="studies.study",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Uptime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "dialog",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rating",
                        serialize=False,
                        to="conversations.dialog",
                    ),
                ),
                ("answers", models.JSONField(help_text="By question; null where it did not apply.")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("seq", models.PositiveIntegerField(help_text="Counts from 1, with no gaps.")),
                ("speaker", models.CharField(max_length=6)),
                ("text", models.TextField()),
                (
                    "payload",
                    models.TextField(
                        help_text="The engine's turn as JSON. Not jsonb, which would reorder keys."
                    ),
                ),
                (
                    "client_id",
                    models.CharField(
                        blank=True, help_text="The id that the user's client chose.", max_length=36
                    ),
                ),
                (
                    "confidence",
                    models.FloatField(
                        help_text="Of understanding, before any injected error; 0 if something was not understood.",
                        null=True,
                    ),
                ),
                (
                    "latency_ms",
                    models.FloatField(
                        help_text="From the user's message until this answer was ready.", null=True
                    ),
                ),
                ("delay_ms", models.FloatField(help_text="For how long it was then held back.", null=True)),
                ("created_at", models.DateTimeField()),
                (
                    "dialog",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="turns",
                        to="conversations.dialog",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Correction",
            fields=[
                (
                    "turn",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="correction",
                        serialize=False,
                        to="conversations.turn",
                    ),
                ),
                ("acts", models.JSONField()),
                (
                    "wordings",
                    models.JSONField(default=dict, help_text="By slot, the message's words for its value."),
                ),
                ("corrected_at", models.DateTimeField(auto_now=True)),
                (
                    "corrected_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(
                condition=models.Q(("confidence__lt", 0.6)),
                fields=["id"],
                include=("dialog",),
                name="doubtful_turns",
            ),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(fields=("dialog", "seq"), name="one_turn_per_seq"),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(
                condition=models.Q(("client_id", ""), _negated=True),
                fields=("dialog", "client_id"),
                name="one_turn_per_message",
            ),
        ),
        migrations.AddIndex(
            model_name="dialog",
            index=models.Index(
                fields=["study", "started_at"],
                include=("id", "participant", "position", "condition", "scenario", "status"),
                name="dialogs_by_study",
            ),
        ),
        migrations.AddIndex(
            model_name="dialog",
            index=models.Index(
                condition=models.Q(("status", "active")), fields=["study"], name="active_dialogs"
            ),
        ),
        migrations.AddIndex(
            model_name="dialog",
            index=models.Index(
                condition=models.Q(("status", "active"), ("wizard__isnull", False)),
                fields=["id"],
                name="wizards_dialogs",
            ),
        ),
        migrations.AddConstraint(
            model_name="dialog",
            constraint=models.UniqueConstraint(
                fields=("participant", "position"), name="one_dialog_per_position"
            ),
        ),
        migrations.AddConstraint(
            model_name="dialog",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("origin", "study"), ("participant__isnull", False), ("study__isnull", False)),
                    models.Q(
                        models.Q(("origin", "study"), _negated=True), ("participant", None), ("study", None)
                    ),
                    _connector="OR",
                ),
                name="only_participants_are_in_studies",
            ),
        ),
    ]
