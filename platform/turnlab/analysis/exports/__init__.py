"""A study's data as files. Rows stream from one snapshot of the database."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile

from dm_engine.dialog import Record, write_log
from turnlab.analysis import loading
from turnlab.analysis.exports import convlab
from turnlab.analysis.exports.spreadsheets import write_csv, write_xlsx
from turnlab.analysis.exports.tables import TABLES, TableRow, rows
from turnlab.analysis.files import staged, staged_file
from turnlab.analysis.reviewed import ordered_dialogs, study_records
from turnlab.analysis.snapshot import study_snapshot
from turnlab.studies.models import Study

FORMATS: Final = ("jsonl", "csv", "xlsx", "convlab", "bundle")
REPORT_EVERY: Final = 200


def export(
    study: Study,
    format: str,
    out: Path,
    progress: Callable[[float, str], object] = lambda *_: None,
    language: str = "en",
    *,
    mask: bool = True,
) -> list[Path]:
    """Write the study's data, and return the files written. ``language`` and ``mask`` are a bundle's."""
    with study_snapshot(study):
        records = _counted(study_records(study), study.dialogs.count(), progress)
        if format == "csv" and (out.suffix.lower() != ".zip" or out.is_dir()):
            return _export_tables(rows(study, records), out)
        with staged_file(out) as path:
            if format == "jsonl":
                with path.open("wb") as file:
                    write_log(records, file)
            elif format == "xlsx":
                write_xlsx(rows(study, records), path)
            elif format == "csv":
                _write_zip(rows(study, records), path)
            elif format == "convlab":
                convlab.write(study.slug, records, path)
            else:
                from turnlab.analysis.reports import bundle

                seeds = ordered_dialogs(study).values_list("pk", "participant__slot", "error_seed").iterator()
                bundle.write(loading.study_data(study), records, seeds, path, language, mask=mask)
    return [out]


def _counted(
    records: Iterable[Record], total: int, progress: Callable[[float, str], object]
) -> Iterator[Record]:
    for done, record in enumerate(records):
        if not done % REPORT_EVERY:
            progress(done / total, f"{done:,} of {total:,} dialogs")
        yield record


def _export_tables(tables: Iterable[TableRow], out: Path) -> list[Path]:
    folder, names = out, {table: f"{table}.csv" for table in TABLES}
    if out.suffix.lower() == ".csv" and not out.is_dir():
        folder = out.parent
        if out.stem in TABLES:
            names = {out.stem: out.name}
        else:
            names = {table: f"{out.stem}-{table}.csv" for table in TABLES} | {"dialogs": out.name}
    with staged(folder) as scratch:
        write_csv(tables, {table: scratch / name for table, name in names.items()})
    return [folder / name for name in names.values()]


def _write_zip(tables: Iterable[TableRow], path: Path) -> None:
    with TemporaryDirectory(dir=path.parent) as folder, ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for file in _export_tables(tables, Path(folder)):
            archive.write(file, file.name)
