"""Starting, deleting and reading simulations."""

import gzip
from collections.abc import Iterator

import msgspec
from django.db import transaction
from django.db.models import F

from dm_engine.dialog import Record
from dm_engine.domain import BUNDLED, Domain
from dm_engine.errors import InputError
from dm_engine.training import manager_settings
from turnlab.accounts.models import User
from turnlab.analysis.simulations.models import Simulation
from turnlab.analysis.simulations.running import simulate
from turnlab.analysis.simulations.spec import Spec
from turnlab.catalog import services as catalog
from turnlab.catalog.models import Bundle
from turnlab.catalog.training import current_bundle
from turnlab.jobs import services as jobs


def bundled_domains() -> dict[str, Domain]:
    """By digest."""
    return {domain.digest: domain for domain in map(catalog.bundled_domain, BUNDLED)}


def find_domain(digest: str) -> Domain:
    """A bundled domain need not have been stored yet."""
    return bundled_domains().get(digest) or catalog.get_domain(digest)


@transaction.atomic
def start(digest: str, spec: Spec, user: User | None = None) -> Simulation:
    """Queue a simulation. If the very same one is under way, as after a double click, that is returned."""
    bundle = None
    if domain := bundled_domains().get(digest):
        catalog.store_domain(domain)
        bundle = current_bundle(domain)
    elif bundle := _latest_bundle(digest):
        domain = catalog.get_domain(digest)
        bundle = current_bundle(domain) or bundle
    else:
        raise InputError("That version of the domain has no trained models.")
    spec.setup()
    for trial in spec.trials(domain):
        manager_settings(domain, trial.manager, trial.settings)
    if spec.language:
        domain.check_language(spec.language)
    arguments = {"domain": digest, "options": msgspec.to_builtins(spec)}
    job = jobs.start(simulate, "The simulation", arguments, user=user)
    return Simulation.objects.get_or_create(job=job, defaults={"domain_id": digest, "bundle": bundle})[0]


def _latest_bundle(digest: str) -> Bundle | None:
    """The domain's own models come before any version that was learned from dialogs."""
    learned = F("versions__number").asc(nulls_first=True)
    return Bundle.objects.filter(domain=digest).order_by(learned, "-created_at").first()


def delete(run: Simulation) -> None:
    jobs.cancel(run.job)
    run.job.delete()


def read_dialog(run: Simulation, manager: str, number: int) -> Record | None:
    """The dialog of the user with this number, from 1."""
    if not 1 <= number <= run.spec.dialogs:
        return None
    batches = run.batches.filter(manager=manager, start__lt=number).order_by("start")
    if (batch := batches.values_list("start", "log").last()) is None:
        return None
    return msgspec.json.decode(gzip.decompress(batch[1]).splitlines()[number - 1 - batch[0]], type=Record)


def read_log(run: Simulation) -> tuple[int, Iterator[bytes]]:
    """The log's size in bytes, and its content, which is fetched a batch at a time."""
    sizes = dict(run.batches.values_list("pk", "size"))
    logs = run.batches.values_list("log", flat=True)
    return sum(sizes.values()), (gzip.decompress(logs.get(pk=pk)) for pk in sizes)
