"""Taking in a dialog log to train on."""

import gzip
import zlib
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Final
from uuid import UUID

import msgspec
from django.db import transaction

from dm_engine.dialog import Record, read_log
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from turnlab.accounts.models import User
from turnlab.conversations.messages import MAX_USER_TURNS
from turnlab.learning.models import Import, ImportedDialog
from turnlab.learning.sources import MOST

MOST_BYTES: Final = 50 * 2**20
MOST_TURNS: Final = 3 * MAX_USER_TURNS


def import_log(user: User, domain: Domain, name: str, file: IO[bytes]) -> Import:
    """The whole log, or nothing of it. What its makers set aside is left out."""
    records = [record for record in _read(name, file) if not (record.excluded or record.practice)]
    if not 0 < len(records) <= MOST:
        raise InputError(f"{name} has {len(records):,} dialogs to train on. A log may have 1 to {MOST:,}.")
    for record in records:
        if mistake := _mistake(domain, record):
            raise InputError(f"{name}, dialog {record.id}: {mistake}")
    with transaction.atomic():
        log = Import.objects.create(name=name, domain=domain.name, owner=user)
        ImportedDialog.objects.bulk_create((_row(log, record) for record in records), batch_size=200)
    return log


def _read(name: str, file: IO[bytes]) -> list[Record]:
    try:
        data = (gzip.GzipFile(fileobj=file, mode="rb") if name.lower().endswith(".gz") else file).read(
            MOST_BYTES + 1
        )
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name} is cut off, or is not gzipped.") from None
    if len(data) > MOST_BYTES:
        raise InputError(f"{name} holds more than {MOST_BYTES >> 20} MB. Split it.")
    with TemporaryDirectory() as folder:
        (path := Path(folder, "log")).write_bytes(data)
        try:
            return list(read_log(path))
        except InputError as error:
            reason = str(error).replace(str(path), name)
            raise InputError(f"{reason} (`turnlab convert` makes a dialog log of a corpus.)") from None


def _mistake(domain: Domain, record: Record) -> str | None:
    if record.domain not in (None, domain.name):
        return f"it was held in the domain {record.domain}, not {domain.name}."
    if len(record.turns) > MOST_TURNS:
        return f"it has more than {MOST_TURNS} turns."
    for seq, turn in enumerate(record.turns, 1):
        for act in turn.acts:
            if act.task is not None and act.task not in domain.tasks:
                return f"turn {seq} names the task {act.task!r}. The tasks are {', '.join(domain.tasks)}."
    return None


def _row(log: Import, record: Record) -> ImportedDialog:
    turns = enumerate(record.turns, 1)
    free_text = [seq for seq, turn in turns if turn.speaker == "system" and turn.text and not turn.acts]
    row = ImportedDialog(log=log, record=msgspec.json.encode(record), free_text=free_text)
    with suppress(ValueError):
        row.original = UUID(str(record.id))
    return row
