import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Bot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.SlugField(max_length=40, unique=True)),
                (
                    "protocol",
                    models.CharField(
                        choices=[
                            ("openai", "OpenAI-style chat completions"),
                            ("rasa", "Rasa REST"),
                            ("dialcrowd", "DialCrowd (ConvLab-3)"),
                        ],
                        default="openai",
                        max_length=10,
                    ),
                ),
                ("address", models.CharField(max_length=500)),
                (
                    "service",
                    models.CharField(
                        help_text="Who receives the text, as consent names them.", max_length=200
                    ),
                ),
                ("model", models.CharField(blank=True, max_length=200)),
                ("prompt", models.TextField(blank=True)),
                ("parameters", models.JSONField(blank=True, default=dict)),
                (
                    "timeout",
                    models.FloatField(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(0.1),
                            django.core.validators.MaxValueValidator(120),
                        ],
                    ),
                ),
                ("key_variable", models.CharField(blank=True, max_length=100)),
                ("sealed_key", models.TextField(blank=True, editable=False)),
            ],
        ),
    ]
