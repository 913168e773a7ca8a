"""Changing top-level entries of a YAML file, and leaving the rest, with its comments, as it was written."""

from collections.abc import Mapping
from typing import Any

import yaml

from dm_engine.domain import DomainFiles
from dm_engine.domain.document import parse
from dm_engine.domain.mistakes import Mistakes

SCENARIOS = "scenarios.yaml"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


# Quoted, every line break that YAML knows survives.
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, None if text.isprintable() else '"'
    ),
)


def renamed(files: DomainFiles, name: str) -> DomainFiles:
    return rewritten(files, "domain.yaml", {"name": name})


def rewritten(files: DomainFiles, file: str, entries: Mapping[str, Any]) -> DomainFiles:
    """The files, with these entries of one set, or removed if None. New ones go last."""
    old = files.document(file).value if file in files else {}
    changes = {key: value for key, value in entries.items() if value != old.get(key)}
    if not changes:
        return files
    wanted = {key: value for key, value in (old | changes).items() if value is not None}
    with Mistakes().gathering():
        text = _spliced(files, file, changes) if file in files else ""
        if list(parse(file, text).value.items()) == list(wanted.items()):
            return DomainFiles(files.contents | {file: text.encode()})
    # Aliases between entries, or a file in braces: only the content can be kept.
    return DomainFiles(files.contents | {file: _dump(wanted).encode()})


def _spliced(files: DomainFiles, file: str, changes: Mapping[str, Any]) -> str:
    document = files.document(file)
    lines = [f"{line}\n" for line in files.text(file).removesuffix("\n").split("\n")]
    end = len(lines)
    for key in reversed(document.value):
        start = document.line((key,)) - 1
        # Blank lines and comments in the margin belong to what follows.
        while start + 1 < end <= len(lines) and (lines[end - 1].startswith("#") or lines[end - 1].isspace()):
            end -= 1
        if key in changes:
            lines[start:end] = [] if changes[key] is None else [_dump({key: changes[key]})]
        end = start
    added = {key: value for key, value in changes.items() if key not in document.value}
    return "".join(lines) + (_dump(added) if added else "")


def _dump(value: Mapping[str, Any]) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)
