import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("catalog", "0001_initial"),
        ("jobs", "0002_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Simulation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "engine",
                    models.CharField(
                        blank=True, help_text="A digest of the code that holds them.", max_length=12
                    ),
                ),
                (
                    "bundle",
                    models.ForeignKey(
                        help_text="The worker pins a bundled domain's.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="catalog.bundle",
                    ),
                ),
                (
                    "domain",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="catalog.domainversion",
                    ),
                ),
                (
                    "job",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="jobs.job"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SimulationBatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="Its place in the log.")),
                ("manager", models.TextField()),
                ("start", models.PositiveIntegerField(help_text="The first user, counting from 0.")),
                (
                    "worker",
                    models.TextField(blank=True, help_text="The host and the process that held them."),
                ),
                ("measures", models.BinaryField(help_text="Each dialog's DialogMeasures, as MessagePack.")),
                ("log", models.BinaryField(help_text="JSON Lines, gzipped.")),
                ("size", models.PositiveIntegerField(default=0, help_text="Of the log before compression.")),
                (
                    "simulation",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="batches",
                        to="simulations.simulation",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("simulation", "number"), name="one_batch_per_number")
                ],
            },
        ),
    ]
