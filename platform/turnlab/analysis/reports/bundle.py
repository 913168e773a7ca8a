"""The reproducibility bundle: a zip from which a study's tables are made again, with no server."""

import csv
import io
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from msgspec.structs import replace

from dm_engine.dialog import Record
from dm_engine.errors import InputError
from turnlab.analysis.reports import writers
from turnlab.analysis.reports.building import build, shown_dialogs
from turnlab.analysis.reports.data import Person, Protocol, StudyData, compact, entry, is_reported
from turnlab.analysis.reports.document import Table
from turnlab.analysis.reports.masking import masked, masked_person

README: Final = """\
{name}
{made}

To make the report again from these data, and check its tables against those in tables.json:

    turnlab rebuild BUNDLE.zip --out report.pdf

study.json     the pinned configuration and seed, the hashes of the domain and models, and the participants
dialogs.jsonl  every dialog, as a turnlab dialog log
seeds.csv      each dialog's place in the design, and the seed of any injected errors
tables.json    the report's tables, as they were when this bundle was made

Participants appear under pseudonyms. {masking}
People can still identify themselves in other ways, so read the dialogs before you publish them.
"""


class Manifest(msgspec.Struct):
    format: Literal[1]
    language: Literal["en", "es"]
    masked: bool
    protocol: Protocol
    people: list[Person]


def write(
    data: StudyData,
    records: Iterable[Record],
    seeds: Iterable[Iterable[object]],
    path: Path,
    language: str,
    *,
    mask: bool,
) -> None:
    if mask:
        data, records = replace(data, people=list(map(masked_person, data.people))), map(masked, records)
    manifest = {
        "format": 1,
        "language": language,
        "masked": mask,
        "protocol": data.protocol,
        "people": data.people,
    }
    masking = f"E-mail addresses and phone numbers are {'masked' if mask else 'NOT masked'}."
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr(
            "README.txt", README.format(name=data.protocol.name, made=data.protocol.made, masking=masking)
        )
        archive.writestr("study.json", _indented(manifest))
        archive.writestr("tables.json", _indented(build(data, language).tables()))
        with archive.open("dialogs.jsonl", "w", force_zip64=True) as log:
            log.writelines(msgspec.json.encode(record) + b"\n" for record in records)
        with io.TextIOWrapper(archive.open("seeds.csv", "w"), "utf-8", newline="") as file:
            csv.writer(file).writerows([("dialog", "slot", "error_seed"), *seeds])


def rebuild(path: Path, format: str, out: Path, language: str | None) -> list[str]:
    """Measure every dialog afresh and write the report. Returns the labels of the tables that differ."""
    try:
        with ZipFile(path) as archive:
            manifest = msgspec.json.decode(archive.read("study.json"), type=Manifest)
            before = msgspec.json.decode(archive.read("tables.json"), type=list[Table])
            dialogs = [compact(entry(record)) for record in _records(archive) if is_reported(record)]
        data = StudyData(manifest.protocol, manifest.people, dialogs)
        report = build(data, manifest.language)
    except (BadZipFile, LookupError, ValueError, TypeError, RecursionError, zlib.error) as error:
        raise InputError(f"{path} is not a turnlab bundle, or it is damaged: {error}") from None
    differing = [
        table.label
        for table in (*before, *report.tables())
        if table not in before or table not in report.tables()
    ]
    if language not in (None, manifest.language):
        report = build(data, str(language))
    with ZipFile(path) as archive:
        shown = shown_dialogs(data, report)
        writers.write(report, format, out, (record for record in _records(archive) if record.id in shown))
    return list(dict.fromkeys(differing))


def _records(archive: ZipFile) -> Iterator[Record]:
    with io.BufferedReader(archive.open("dialogs.jsonl")) as log:  # type: ignore[type-var]
        yield from map(msgspec.json.Decoder(Record).decode, log)


def _indented(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1)
