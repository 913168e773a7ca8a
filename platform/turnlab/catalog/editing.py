"""Uploading and changing domains. Each change is checked, and is a new version: none is ever altered."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.utils import timezone

from dm_engine.authoring import Report, check, read_archive
from dm_engine.authoring.rewriting import SCENARIOS, renamed, rewritten
from dm_engine.authoring.scenario_sheets import read_scenarios, without_blanks, written
from dm_engine.domain import BUNDLED, Domain, DomainError, DomainFiles
from dm_engine.errors import InputError
from turnlab.accounts.models import User
from turnlab.catalog.library import current_domain, revisions
from turnlab.catalog.models import Revision
from turnlab.catalog.services import get_domain, store_domain
from turnlab.catalog.training import current_bundle, drop_waiting, start_training


class ConflictError(InputError):
    """Someone else has changed the same thing since the user saw it."""


class Saved(NamedTuple):
    revision: Revision
    changed: bool


def upload(file: str, data: bytes, user: User | None) -> Saved:
    """A new domain, or the next version of the uploaded one that has its name."""
    files = read_archive(file, data)
    report = check(files, timezone.localdate())
    if (name := report.accepted().name) in BUNDLED:
        message = f"{name} is a bundled domain, which cannot be replaced. Call yours my_{name}, for example."
        raise files.error("domain.yaml", ("name",), message)
    with transaction.atomic():
        note = f"Uploaded {file}"
        if latest := _lock(name):
            old, new = get_domain(latest.version_id).files.contents, files.contents
            differing = sorted(path for path in old.keys() | new.keys() if old.get(path) != new.get(path))
            note += f", with changes in {', '.join(differing)}"
        return _add(report, latest, note, user)


@transaction.atomic
def copy(source: str, name: str, user: User | None) -> Saved:
    """A domain of one's own to start from, which is how a bundled one is edited."""
    report = check(renamed(current_domain(source).files, name), timezone.localdate())
    if report.accepted().name in BUNDLED or _lock(name):
        raise InputError(f"There is a domain called {name} already. Choose another name.")
    return _add(report, None, f"Copied from {source}", user)


@transaction.atomic
def change(name: str, edit: Callable[[Domain], DomainFiles], note: str, user: User | None) -> Saved:
    """Apply ``edit`` to the newest version. Changes take turns, so each one sees all before it."""
    if (latest := _lock(name)) is None or name in BUNDLED:
        raise InputError(f"{current_domain(name).name} is bundled and cannot be changed. Make a copy of it.")
    return _add(check(edit(get_domain(latest.version_id)), timezone.localdate()), latest, note, user)


def restore(name: str, number: int, user: User | None) -> Saved:
    return change(name, lambda _: version(name, number).files, f"Restored version {number}", user)


def set_scenarios(
    name: str, seen: int, scenarios: Mapping[str, Mapping[str, Any] | None], note: str, user: User | None
) -> Saved:
    """Add or replace scenarios, or delete those that are None. ``seen`` is the version that the user saw."""
    wanted = {key: scenario and without_blanks(scenario) for key, scenario in scenarios.items()}

    def edit(domain: Domain) -> DomainFiles:
        then, now = _written(version(name, seen)), _written(domain)
        changes = {key: new for key, new in wanted.items() if new != now.get(key)}
        if clashes := [key for key in changes if then.get(key) != now.get(key)]:
            raise ConflictError(f"Someone changed {', '.join(clashes)} after you opened this page.")
        return rewritten(domain.files, SCENARIOS, changes)

    return change(name, edit, note, user)


def import_scenarios(
    name: str, seen: int, file: str, data: bytes, user: User | None, *, replace: bool = False
) -> Saved:
    """All of a sheet's scenarios or none. With ``replace``, those that it lacks are deleted."""
    domain = version(name, seen)
    imported = read_scenarios(domain, file, data)
    scenarios = {**dict.fromkeys(domain.scenarios if replace else ()), **imported.scenarios}
    note = f"Imported scenarios from {file}"
    if imported.ignored:
        note += f", without its column {', '.join(imported.ignored)}"
    try:
        return set_scenarios(name, seen, scenarios, note, user)
    except DomainError as error:
        raise DomainError(*map(imported.located, error.mistakes)) from None


def version(name: str, number: int) -> Domain:
    if revision := revisions(name).filter(number=number).first():
        return get_domain(revision.version_id)
    raise InputError(f"{name} has no version {number}.")


def _written(domain: Domain) -> dict[str, dict[str, Any]]:
    return {key: written(scenario) for key, scenario in domain.scenarios.items()}


def _lock(name: str) -> Revision | None:
    """The newest version, which stays the newest until the transaction ends."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [f"domain {name}"])
    return revisions(name).first()


def _add(report: Report, latest: Revision | None, note: str, user: User | None) -> Saved:
    domain = report.accepted()
    if latest and latest.version_id == domain.digest:
        return Saved(latest, changed=False)
    revision = Revision.objects.create(
        name=domain.name,
        number=latest.number + 1 if latest else 1,
        version=store_domain(domain),
        note=note,
        author=user,
        warnings=[str(warning) for warning in report.warnings],
    )
    # In a run of quick edits, only the last is worth training.
    drop_waiting(domain.name)
    if current_bundle(domain) is None:
        start_training(domain)
    return Saved(revision, changed=True)
