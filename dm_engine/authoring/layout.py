"""Which files a domain can have, and what to say about one that is nearly among them."""

from collections.abc import Collection, Iterator
from pathlib import PurePosixPath

from pydantic import BaseModel
from rapidfuzz import process
from rapidfuzz.distance import OSA

from dm_engine.backends import BackendsFile
from dm_engine.backends.tables import table_files
from dm_engine.domain import DomainFiles
from dm_engine.domain.mistakes import Mistake
from dm_engine.domain.scenarios import ScenariosFile
from dm_engine.domain.schema import DomainFile, NamesFile
from dm_engine.graph.build import GraphFile
from dm_engine.training.models import TunedSettings
from dm_engine.understanding.schema import DomainWords, Language
from dm_engine.wording.spec import WordingFile

SINGLE: dict[str, type[BaseModel]] = {
    "domain": DomainFile,
    "backends": BackendsFile,
    "scenarios": ScenariosFile,
    "graph": GraphFile,
    "managers": TunedSettings,
}
PER_LANGUAGE: dict[str, type[BaseModel]] = {
    "wording": WordingFile,
    "understanding": DomainWords,
    "names": NamesFile,
    "languages": Language,
}
KINDS = SINGLE | PER_LANGUAGE
SCHEMAS = "schemas"
"""The folder of JSON Schemas, which are for editors and no part of the domain."""
LIKE_YAML = (".yaml", ".yml", ".txt", ".json", "")
LIKE_TABLES = (".csv", ".xlsx", ".tsv", ".txt", ".xls", ".xlsm", ".ods", ".numbers", "")


def kind_of_file(name: str) -> str | None:
    path = PurePosixPath(name)
    kind, kinds = (path.stem, SINGLE) if len(path.parts) == 1 else (str(path.parent), PER_LANGUAGE)
    return kind if path.suffix == ".yaml" and kind in kinds else None


def expected_files(languages: Collection[str], tables: Collection[str]) -> list[str]:
    return [
        *(f"{kind}.yaml" for kind in SINGLE),
        *(f"{kind}/{language}.yaml" for kind in PER_LANGUAGE for language in languages),
        *(file for table in tables for file in table_files(table)),
    ]


def near_misses(files: DomainFiles, expected: Collection[str]) -> Iterator[tuple[Mistake, str]]:
    """Files that would silently go unread, each with the absent file that it seems meant to be."""
    present = {_stem(name) for name in expected if name in files}
    for name in (*files.contents, *files.others):
        if name in expected or name.startswith(f"{SCHEMAS}/"):
            continue
        suffix = PurePosixPath(name).suffix.lower()
        absent = {
            _stem(file): file
            for file in reversed(list(expected))
            if _stem(file) not in present and suffix in (LIKE_YAML if file.endswith(".yaml") else LIKE_TABLES)
        }
        if not (meant := _meant(name, absent)):
            continue
        if meant.endswith(".yaml") or suffix in (".csv", ".tsv", ".txt"):
            fix = f"Rename it to {meant}."
        else:
            fix = f"{'Rename it to' if suffix == '.xlsx' else 'Save it as'} {_stem(meant)}.xlsx."
        yield Mistake(name, None, f"turnlab does not read a file of this name. {fix}"), meant


def unread(files: DomainFiles, expected: Collection[str]) -> Iterator[Mistake]:
    for name in (*files.contents, *(name for name in files.others if name.lower().endswith(".yml"))):
        if name in expected:
            continue
        if kind_of_file(name):
            fix = f"Add {PurePosixPath(name).stem!r} to `languages` in domain.yaml, or remove it."
        elif name.startswith("tables/"):
            fix = "Declare it under `tables` in backends.yaml, or remove it."
        else:
            fix = "Rename or remove it."
        yield Mistake(name, None, f"nothing reads this file. {fix}")


def _stem(name: str) -> str:
    """Without any ending: Windows hides the last one, which gives names such as domain.yaml.txt."""
    folder, slash, file = name.rpartition("/")
    return f"{folder}{slash}{file.partition('.')[0]}".lower()


def _meant(name: str, absent: dict[str, str]) -> str | None:
    stem = _stem(name)
    folder, _, file = stem.rpartition("/")
    # A slip may be in the folder or in a long name. Two letters' difference makes another language.
    options = [known for known in absent if len(file) > 3 or known.endswith(f"/{file}")]
    if close := process.extractOne(stem, options, scorer=OSA.distance, score_cutoff=2):
        return absent[close[0]]
    misplaced = [
        known
        for known in absent
        if known.rpartition("/")[2] == file or (not folder and known.startswith(f"{file}/"))
    ]
    return absent[misplaced[0]] if misplaced and (len(file) > 3 or len(misplaced) == 1) else None
