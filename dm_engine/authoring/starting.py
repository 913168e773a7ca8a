"""The small working domain that an author starts from."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from dm_engine.authoring.rewriting import renamed
from dm_engine.authoring.schemas import schema_files
from dm_engine.domain import BUNDLED, DomainFiles, limits
from dm_engine.domain.files import is_litter
from dm_engine.errors import InputError

STARTER = Path(__file__).parent / "starter"


def write_starter(folder: Path) -> list[str]:
    """Fill a new or empty folder with a domain named after it, and list the domain's files."""
    files = renamed(DomainFiles.from_folder(STARTER), _name(folder))
    with _writing():
        if folder.exists() and not (folder.is_dir() and all(is_litter(p.name) for p in folder.iterdir())):
            raise InputError(f"{folder} exists and is not an empty folder. Name a new one.")
        _write(folder, files.contents | schema_files(), "xb")
    return list(files.contents)


def write_schemas(folder: Path) -> list[str]:
    """Add the schemas to a domain's folder, or bring them up to date."""
    with _writing():
        _write(folder, schemas := schema_files(), "wb")
    return list(schemas)


def _write(folder: Path, contents: Mapping[str, bytes], mode: str) -> None:
    for name, content in contents.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode) as file:
            file.write(content)


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.filename} cannot be written: {error.strerror}.") from None


def _name(folder: Path) -> str:
    plain = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode()
    name = "_".join(re.findall("[a-z0-9]+", plain.lower())) or "my_domain"
    return (f"my_{name}" if name in BUNDLED or name[0].isdigit() else name)[: limits.NAME_LENGTH]
