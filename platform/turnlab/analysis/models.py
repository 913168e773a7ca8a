from django.db import models

from dm_engine.metrics import Tally
from turnlab.conversations.models import Dialog
from turnlab.studies.models import Study


class Measurement(models.Model):
    """An ended dialog's measures. Derived data: deleting a row only makes it be computed again.

    Besides the fields below it has a column for each count of the engine's ``Tally``, for SQL to sum.
    """

    dialog = models.OneToOneField(Dialog, models.CASCADE, primary_key=True, related_name="measurement")
    study = models.ForeignKey(Study, models.CASCADE, null=True, related_name="+")
    condition = models.CharField(max_length=50)
    version = models.CharField(max_length=12, help_text="Of the code that defines the measures.")
    success = models.BooleanField(null=True)
    shape = models.CharField(max_length=24, blank=True, db_collation="C")
    measures = models.JSONField(help_text="The engine's DialogMeasures.")

    def __str__(self) -> str:
        return str(self.pk)


for _count in Tally.__struct_fields__:
    models.IntegerField().contribute_to_class(Measurement, _count)
