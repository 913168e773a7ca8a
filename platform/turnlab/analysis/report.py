"""A study's report: one HTML file that needs nothing else."""

import json
from importlib import metadata, resources
from pathlib import Path
from typing import Final

from django.template.loader import render_to_string
from django.utils import timezone

from dm_engine.errors import InputError
from dm_engine.metrics import measure_dialog
from turnlab.analysis.charts import figures
from turnlab.analysis.exports.tables import ordered_dialogs
from turnlab.analysis.files import staged_file
from turnlab.analysis.progress import study_progress
from turnlab.analysis.results import study_results
from turnlab.conversations.records import iter_records
from turnlab.studies.models import Study

LISTED_DIALOGS = 500
"""How many dialogs a report lists one by one. Its figures always cover all of them."""
STYLESHEETS: Final = ("base.css", "results.css", "report.css")


def write_report(study: Study, format: str, out: Path) -> None:
    if format != "html":
        raise InputError(
            f"This version of turnlab cannot write a report as {format}. Use --format html; "
            "a browser can print that file to PDF."
        )
    with staged_file(out) as path:
        path.write_text(render_report(study), encoding="utf-8")


def render_report(study: Study) -> str:
    config, styles = study.config, resources.files("turnlab_static") / "css"
    results, progress = study_results(study), study_progress(study)
    listed = [
        (record, measure_dialog(record), [record.answers.get(q.id) for q in config.questionnaire.questions])
        for record in iter_records(ordered_dialogs(study)[:LISTED_DIALOGS])
    ]
    return render_to_string(
        "report/report.html",
        {
            **figures(results, config),
            "study": study,
            "progress": progress,
            "listed": listed,
            "all_dialogs": sum(condition.total for condition in progress.conditions),
            "configuration": json.dumps(study.configuration, indent=2, ensure_ascii=False),
            "css": "\n".join((styles / name).read_text(encoding="utf-8") for name in STYLESHEETS),
            "made_at": timezone.now(),
            "version": metadata.version("turnlab"),
        },
    )
