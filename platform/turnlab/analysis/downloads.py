"""The files that the dashboard offers, each made by a job."""

from concurrent.futures import ThreadPoolExecutor
from typing import Final, NamedTuple

from django.db import connections

from turnlab.accounts.models import User
from turnlab.analysis import stored
from turnlab.analysis.exports import FORMATS, export
from turnlab.jobs import services as jobs
from turnlab.jobs.models import Job
from turnlab.jobs.work import Work
from turnlab.studies.models import Study


class Download(NamedTuple):
    title: str
    description: str
    ending: str


REPORTS: Final = {
    "html": Download(
        "Web page", "One file with everything, and transcripts. It opens offline.", "-report.html"
    ),
    "pdf": Download("PDF", "The tables, figures and methods, set for print.", "-report.pdf"),
    "latex": Download(
        "LaTeX", "Booktabs tables and the methods, with each figure as PDF and SVG.", "-latex.zip"
    ),
    "docx": Download("Word", "The same, with tables that paste into a manuscript.", "-report.docx"),
}
DATA: Final = {
    "csv": Download("CSV tables", "Participants, dialogs, turns and answers, with a codebook.", "-csv.zip"),
    "xlsx": Download("Excel workbook", "The same tables and codebook, one a sheet.", ".xlsx"),
    "jsonl": Download("Dialog log", "JSON Lines, with every N-best list and decision.", ".jsonl"),
    "convlab": Download("ConvLab-3", "Dialogs and an ontology in the unified format.", "-convlab.zip"),
    "bundle": Download(
        "Reproducibility bundle",
        "Data, configuration and seeds, from which turnlab rebuild makes the same tables. "
        "E-mail addresses and phone numbers are masked.",
        "-bundle.zip",
    ),
}


def start(study: Study, format: str, language: str, user: User) -> Job:
    version = stored.version(study, language)
    arguments = {"study": study.pk, "format": format, "language": language, "version": version}
    title = (REPORTS | DATA)[format].title
    return jobs.start(make, title, arguments, study_id=study.pk, user=user, for_viewers=format in REPORTS)


def latest(study: Study, language: str) -> dict[str, Job]:
    """The newest job for each format."""
    made = study.jobs.filter(kind=f"{__name__}.{make.__name__}", arguments__language=language).defer("result")
    newest = made.order_by("arguments__format", "-created_at").distinct("arguments__format")
    return {job.arguments["format"]: job for job in newest}


def make(work: Work, study: int, format: str, language: str, version: str) -> None:
    """``version`` is that of the data when the file was asked for, by which it is seen to be out of date."""
    from turnlab.analysis.report import write_report

    source = Study.objects.get(pk=study)
    path = work.folder / f"{source.slug}{(REPORTS | DATA)[format].ending}"
    if format in FORMATS:
        # The export's own connection is inside a read-only snapshot, so progress needs another thread's.
        with ThreadPoolExecutor(1) as aside:
            try:
                export(
                    source,
                    format,
                    path,
                    lambda *state: aside.submit(work.progress, *state).result(),
                    language,
                )
            finally:
                aside.submit(connections.close_all)
    else:
        work.progress(0.1, "Reading the dialogs and running the tests")
        write_report(source, format, path, language)
    work.attach(path)
