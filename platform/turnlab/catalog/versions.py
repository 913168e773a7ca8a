"""The numbered models that were trained on logged dialogs."""

from django.db import connection, transaction
from django.db.models import Max, QuerySet

from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.training import Models
from turnlab.catalog.models import Bundle, ModelVersion
from turnlab.catalog.services import store_models


def model_versions(domain: Domain) -> QuerySet[ModelVersion]:
    """Those that fit this very version of the domain, newest first."""
    return ModelVersion.objects.filter(bundle__domain=domain.digest).order_by("-number")


def version_bundle(domain: Domain, number: int) -> Bundle:
    if version := model_versions(domain).select_related("bundle").filter(number=number).first():
        return version.bundle
    if ModelVersion.objects.filter(domain=domain.name, number=number).exists():
        raise InputError(
            f"The models {number} were trained on another version of {domain.name}. Train them again."
        )
    known = ", ".join(map(str, model_versions(domain).values_list("number", flat=True)))
    hint = f"Its versions are {known}." if known else "Train some under Models."
    raise InputError(f"{domain.name} has no models with the number {number}. {hint}")


@transaction.atomic
def add_version(models: Models, note: str) -> ModelVersion:
    name = models.domain.name
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [f"number {name}"])
    last = ModelVersion.objects.filter(domain=name).aggregate(last=Max("number", default=0))["last"]
    return ModelVersion.objects.create(domain=name, number=last + 1, bundle=store_models(models), note=note)
