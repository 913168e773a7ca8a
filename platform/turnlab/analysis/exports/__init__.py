"""A study's data as files. Rows stream from one snapshot of the database."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile

from dm_engine.dialog import write_log
from dm_engine.errors import InputError
from turnlab.analysis.exports.spreadsheets import write_csv, write_xlsx
from turnlab.analysis.exports.tables import TABLES, ordered_dialogs, rows
from turnlab.analysis.files import staged, staged_file
from turnlab.analysis.snapshot import snapshot
from turnlab.conversations.records import iter_records
from turnlab.studies.models import Study

FORMATS: Final = ("jsonl", "csv", "xlsx")


def export(study: Study, format: str, out: Path) -> list[Path]:
    """Write the study's data, and return the files written."""
    if format not in FORMATS:
        raise InputError(f"There is no export format {format!r}. The formats are {', '.join(FORMATS)}.")
    with snapshot():
        if format == "csv" and (out.suffix.lower() != ".zip" or out.is_dir()):
            return _export_tables(study, out)
        with staged_file(out) as path:
            if format == "jsonl":
                with path.open("wb") as file:
                    write_log(iter_records(ordered_dialogs(study)), file)
            elif format == "xlsx":
                write_xlsx(rows(study), path)
            else:
                _write_zip(study, path)
    return [out]


def _export_tables(study: Study, out: Path) -> list[Path]:
    folder, names = out, {table: f"{table}.csv" for table in TABLES}
    if out.suffix.lower() == ".csv" and not out.is_dir():
        folder = out.parent
        if out.stem in TABLES:
            names = {out.stem: out.name}
        else:
            names = {table: f"{out.stem}-{table}.csv" for table in TABLES} | {"dialogs": out.name}
    with staged(folder) as scratch:
        write_csv(rows(study), {table: scratch / name for table, name in names.items()})
    return [folder / name for name in names.values()]


def _write_zip(study: Study, path: Path) -> None:
    with TemporaryDirectory(dir=path.parent) as folder, ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for file in _export_tables(study, Path(folder)):
            archive.write(file, file.name)
