"""Trained models kept in a folder, so that each domain is trained once."""

import hashlib
from functools import cache
from pathlib import Path

from filelock import FileLock

from dm_engine.domain import Domain
from dm_engine.training.models import Models
from dm_engine.training.recipe import Progress, train


@cache
def _engine_digest() -> str:
    engine = Path(__file__).parent.parent
    digest = hashlib.sha256(b"1")
    for path in sorted((engine / "understanding").rglob("*")):
        if path.suffix in (".py", ".yaml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def recipe_key(domain: Domain) -> str:
    """Changes with the domain's files and with the code that trains on them."""
    return hashlib.sha256(f"{domain.digest} {_engine_digest()}".encode()).hexdigest()


def cached_models(domain: Domain, folder: Path, progress: Progress | None = None) -> Models:
    """Load the domain's models from ``folder``, training them first if they are not there."""
    path = folder / f"{domain.name}-{recipe_key(domain)[:16]}.zip"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f"{domain.name}.lock"):
            if not path.exists():
                partial = path.with_suffix(".partial")
                partial.write_bytes(train(domain, progress).to_bytes())
                partial.replace(path)
    return Models.from_bytes(domain, path.read_bytes())
