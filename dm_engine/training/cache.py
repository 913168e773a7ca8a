"""Trained models kept in a folder, so that each domain is trained once."""

import hashlib
from functools import cache
from pathlib import Path

from filelock import FileLock

from dm_engine.domain import Domain, DomainFiles
from dm_engine.training.models import Models
from dm_engine.training.recipe import Progress, train

ENGINE = Path(__file__).parent.parent
RECIPE_CODE = tuple(f"training/{name}.py" for name in ("examples", "fitting", "models", "practice", "recipe"))
MANAGER_CODE = ("dialog", "features", "graph", "managers", "simulation", "maxent.py", *RECIPE_CODE)
DECLARATIONS = (ENGINE / "dialog" / "log.py", ENGINE / "dialog" / "__init__.py")
"""They declare the log's fields, so a change to them changes no model."""
UNDERSTANDING_CODE = ("understanding",)
NOT_FOR_MANAGERS = ("understanding/", "languages/", "tables/", "backends.yaml", "scenarios.yaml")


@cache
def _code_digest(parts: tuple[str, ...]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        for path in sorted([ENGINE / part, *(ENGINE / part).rglob("*")]):
            if path.suffix in (".py", ".yaml") and path not in DECLARATIONS:
                digest.update(path.read_bytes())
    return digest.hexdigest()


def recipe_key(domain: Domain) -> str:
    """Changes with the domain's files and with the code that trains on them."""
    code = _code_digest(MANAGER_CODE + UNDERSTANDING_CODE)
    return hashlib.sha256(f"{domain.digest} {code}".encode()).hexdigest()


def _managers_key(domain: Domain) -> str:
    """Stays the same when only examples, tables or cards change, so the managers are not trained again."""
    files = {
        name: data for name, data in domain.files.contents.items() if not name.startswith(NOT_FOR_MANAGERS)
    }
    tasks = [[card.task for card in scenario.objectives] for scenario in domain.scenarios.values()]
    key = f"{DomainFiles(files).digest} {tasks} {_code_digest(MANAGER_CODE)}"
    return hashlib.sha256(key.encode()).hexdigest()


def cached_models(domain: Domain, folder: Path, progress: Progress | None = None) -> Models:
    """Load the domain's models from ``folder``, training them first if they are not there."""
    stem = f"{domain.name}-{_managers_key(domain)[:12]}"
    path = folder / f"{stem}-{recipe_key(domain)[:12]}.zip"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f"{domain.name}.lock"):
            if not path.exists():
                earlier = next(folder.glob(f"{stem}-*.zip"), None)
                managers = (
                    Models.from_bytes(domain, earlier.read_bytes(), any_version=True) if earlier else None
                )
                partial = path.with_suffix(".partial")
                partial.write_bytes(train(domain, progress, managers=managers).to_bytes())
                partial.replace(path)
    return Models.from_bytes(domain, path.read_bytes())
