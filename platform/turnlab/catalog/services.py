"""Storing domains and models, and loading them back as agents."""

import hashlib
import json
import threading
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, Final, TypeAlias

from django.db import connection, transaction

from dm_engine.agent import Agent
from dm_engine.domain import BUNDLED, Domain, DomainFiles, load_domain
from dm_engine.errors import InputError
from dm_engine.managers import manager_names
from dm_engine.training import Models, cached_models, recipe_key
from turnlab.catalog.models import Bundle, BundleData, DomainFile, DomainVersion, Recipe
from turnlab.runtime.home import models_folder
from turnlab.sources import Connections

WIZARD: Final = "wizard"
MAX_AGENTS: Final = 64

Progress: TypeAlias = Callable[[float, str], None]

_agents: dict[str, Agent] = {}
_loading = threading.Lock()


class CatalogError(RuntimeError):
    """Something pinned cannot be loaded. Nothing stands in for it: that would change the experiment."""


class NotTrainedError(InputError):
    """A worker has been asked to train the domain, and has not finished."""


@transaction.atomic
def store_domain(domain: Domain) -> DomainVersion:
    version, created = DomainVersion.objects.get_or_create(digest=domain.digest, name=domain.name)
    if created:
        DomainFile.objects.bulk_create(
            DomainFile(domain=version, path=path, content=content)
            for path, content in domain.files.contents.items()
        )
    return version


@transaction.atomic
def store_models(models: Models) -> Bundle:
    content = models.to_bytes()
    digest = hashlib.sha256(models.domain.digest.encode() + content).hexdigest()
    bundle, created = Bundle.objects.get_or_create(digest=digest, domain=store_domain(models.domain))
    if created:
        BundleData.objects.create(bundle=bundle, content=content)
    return bundle


@cache
def bundled_domain(name: str) -> Domain:
    """A domain that ships with turnlab. A name that comes over the network is never read as a folder."""
    if name not in BUNDLED:
        raise InputError(f"There is no domain {name!r}. The domains are {', '.join(BUNDLED)}.")
    return load_domain(name)


def ensure_bundled(name: str, progress: Progress | None = None) -> Bundle:
    """The current models of a bundled domain, trained in this process if the catalog lacks them."""
    with transaction.atomic(), connection.cursor() as cursor:
        # Whoever comes second waits for the first one's models instead of training them again.
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [f"train {name}"])
        if (bundle := _trained(name)) is None:
            models = cached_models(bundled_domain(name), models_folder(), progress)
            bundle = store_models(models)
            Recipe.objects.create(key=_recipe(name), bundle=bundle)
    return bundle


def check_manager(manager: str) -> None:
    if manager not in (known := (*manager_names(), WIZARD)):
        raise InputError(f"There is no manager {manager!r}. The managers are {', '.join(known)}.")


@lru_cache(maxsize=16)
def get_domain(digest: str) -> Domain:
    rows = DomainFile.objects.filter(domain=digest).values_list("path", "content")
    files = DomainFiles({path: bytes(content) for path, content in rows})
    if files.digest != digest:
        raise CatalogError(f"The files of domain {digest} are missing or damaged. Restore a backup.")
    return Domain(files)


def get_agent(bundle: str, manager: str, language: str, manager_settings: Mapping[str, Any]) -> Agent:
    """The agent for a bundle's digest. Each process loads it once, however many dialogs ask at once."""
    key = json.dumps([bundle, manager, language, manager_settings], sort_keys=True)
    if agent := _agents.get(key):
        return agent
    connection.ensure_connection()  # First, because those who wait for the lock may hold all the others.
    with _loading:
        if key not in _agents:
            if len(_agents) >= MAX_AGENTS:
                del _agents[next(iter(_agents))]
            name = None if manager == WIZARD else manager
            _agents[key] = get_models(bundle).agent(name, language, **manager_settings)
        return _agents[key]


@lru_cache(maxsize=8)
def get_models(digest: str) -> Models:
    domain, content = BundleData.objects.filter(bundle=digest).values_list(
        "bundle__domain", "content"
    ).first() or ("", b"")
    if hashlib.sha256(domain.encode() + content).hexdigest() != digest:
        raise CatalogError(f"The models {digest} are missing or damaged. Restore a backup.")
    try:
        return Models.from_bytes(get_domain(domain), bytes(content)).connected(Connections())
    except (ValueError, LookupError) as error:
        raise CatalogError(f"This version of turnlab cannot load the models {digest}: {error}") from error


@cache
def _recipe(name: str) -> str:
    return recipe_key(bundled_domain(name))


def _trained(name: str) -> Bundle | None:
    return Bundle.objects.filter(recipes__key=_recipe(name)).first()
