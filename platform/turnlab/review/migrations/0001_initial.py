import django.contrib.postgres.indexes
import django.contrib.postgres.search
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("conversations", "0001_initial"),
        ("studies", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Screening",
            fields=[
                (
                    "participant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="screening",
                        serialize=False,
                        to="studies.participant",
                    ),
                ),
                (
                    "as_of",
                    models.DateTimeField(
                        help_text="Their finish or debrief. A later one has them checked again."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Exclusion",
            fields=[
                (
                    "participant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="exclusion",
                        serialize=False,
                        to="studies.participant",
                    ),
                ),
                ("reason", models.TextField()),
                (
                    "by_rule",
                    models.BooleanField(help_text="By a rule that was pinned with the study, not by hand."),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "study",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="exclusions",
                        to="studies.study",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Words",
            fields=[
                (
                    "dialog",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="words",
                        serialize=False,
                        to="conversations.dialog",
                    ),
                ),
                ("vector", django.contrib.postgres.search.SearchVectorField()),
                ("final", models.BooleanField(help_text="The dialog had ended.")),
            ],
            options={
                "verbose_name_plural": "words",
                "indexes": [
                    django.contrib.postgres.indexes.GinIndex(fields=["vector"], name="dialogs_by_word"),
                    models.Index(condition=models.Q(("final", True)), fields=["dialog"], name="final_words"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("too_fast", "Very fast"),
                            ("identical_ratings", "Identical ratings"),
                            ("pasted_card", "Pasted the card"),
                            ("failed_attention", "Failed an attention check"),
                        ],
                        max_length=20,
                    ),
                ),
                ("detail", models.TextField(help_text="The evidence, without the participant's words.")),
                (
                    "participant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="flags",
                        to="studies.participant",
                    ),
                ),
                (
                    "study",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="flags", to="studies.study"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("participant", "kind"), name="each_flag_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Verdict",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("success", models.BooleanField()),
                (
                    "final",
                    models.BooleanField(default=False, help_text="It settles a disagreement between judges."),
                ),
                ("created_at", models.DateTimeField(auto_now=True)),
                (
                    "dialog",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="verdicts",
                        to="conversations.dialog",
                    ),
                ),
                (
                    "judge",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "study",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="verdicts",
                        to="studies.study",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["dialog"], name="verdicts_by_dialog")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("final", False)),
                        fields=("dialog", "judge"),
                        name="one_verdict_per_judge",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("final", True)), fields=("dialog",), name="one_final_verdict"
                    ),
                ],
            },
        ),
    ]
