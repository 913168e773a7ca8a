import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("conversations", "0001_initial"),
        ("studies", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Measurement",
            fields=[
                (
                    "dialog",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="measurement",
                        serialize=False,
                        to="conversations.dialog",
                    ),
                ),
                (
                    "version",
                    models.CharField(help_text="Of the code that defines the measures.", max_length=12),
                ),
                (
                    "measures",
                    models.JSONField(
                        help_text="The engine's DialogMeasures, without the participant's answers."
                    ),
                ),
                ("course", models.JSONField(default=dict, help_text="The engine's Course.")),
                ("success", models.BooleanField(null=True)),
                ("goals_known", models.IntegerField()),
                ("wrong_goals", models.IntegerField()),
                ("errors", models.IntegerField()),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["version"],
                        include=("dialog", "success", "wrong_goals", "errors"),
                        name="measures_to_filter",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="StoredResults",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(max_length=8)),
                (
                    "revision",
                    models.PositiveIntegerField(
                        default=0, help_text="How often something in it was retracted."
                    ),
                ),
                (
                    "stamp",
                    models.CharField(
                        blank=True, help_text="Of the data that it was computed from.", max_length=16
                    ),
                ),
                ("html", models.TextField(blank=True)),
                ("figures", models.JSONField(default=dict, help_text="SVG by key.")),
                (
                    "spreads",
                    models.JSONField(default=dict, help_text="By outcome, what planning a next study needs."),
                ),
                ("made_at", models.DateTimeField(null=True)),
                (
                    "study",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="studies.study",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "stored results",
                "constraints": [
                    models.UniqueConstraint(fields=("study", "language"), name="results_by_language")
                ],
            },
        ),
    ]
