"""A study's report, from the database."""

from pathlib import Path

from turnlab.analysis.loading import study_data
from turnlab.analysis.reports import writers
from turnlab.analysis.reports.building import build, shown_dialogs
from turnlab.analysis.reviewed import judged_records
from turnlab.analysis.snapshot import study_snapshot
from turnlab.studies.models import Study


def write_report(study: Study, format: str, out: Path, language: str = "en") -> None:
    with study_snapshot(study):
        data = study_data(study)
        report = build(data, language)
        shown = study.dialogs.filter(pk__in=shown_dialogs(data, report))
        writers.write(report, format, out, judged_records(shown))
