import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("catalog", "0001_initial"),
        ("jobs", "0002_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="training",
            name="job",
            field=models.OneToOneField(
                help_text="None if a command trained it.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                to="jobs.job",
            ),
        ),
        migrations.AddConstraint(
            model_name="domainfile",
            constraint=models.UniqueConstraint(fields=("domain", "path"), name="one_file_per_path"),
        ),
        migrations.AddConstraint(
            model_name="modelversion",
            constraint=models.UniqueConstraint(fields=("domain", "number"), name="one_model_per_number"),
        ),
        migrations.AddConstraint(
            model_name="revision",
            constraint=models.UniqueConstraint(fields=("name", "number"), name="one_revision_per_number"),
        ),
    ]
