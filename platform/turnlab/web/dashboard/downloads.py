"""The report and the data, as downloads."""

from collections.abc import AsyncIterator, Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, Final, NamedTuple

from asgiref.sync import sync_to_async
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from turnlab.analysis.exports import export
from turnlab.analysis.report import write_report
from turnlab.studies.models import Study


class Download(NamedTuple):
    title: str
    description: str
    ending: str
    write: Callable[[Study, str, Path], object]


DOWNLOADS: Final = {
    "html": Download(
        "Report",
        "One HTML file with the tables, charts, definitions, configuration and dialogs. It opens offline.",
        "-report.html",
        write_report,
    ),
    "csv": Download(
        "CSV tables",
        "Participants, dialogs, turns and answers as four tidy tables in a zip, for R, pandas or SPSS.",
        "-csv.zip",
        export,
    ),
    "xlsx": Download("Excel workbook", "The same four tables, one a sheet.", ".xlsx", export),
    "jsonl": Download(
        "Dialog log",
        "JSON Lines, one dialog a line, with every N-best list and decision. turnlab metrics reads it.",
        ".jsonl",
        export,
    ),
}


def index(request: HttpRequest, slug: str) -> HttpResponse:
    study = get_object_or_404(Study, slug=slug)
    return render(request, "dashboard/downloads.html", {"study": study, "downloads": DOWNLOADS})


def download(request: HttpRequest, slug: str, kind: str) -> FileResponse:
    """The file is finished before it is sent, so that a failure is an error and never a short download."""
    study = get_object_or_404(Study, slug=slug)
    if kind not in DOWNLOADS:
        raise Http404
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"{study.slug}{DOWNLOADS[kind].ending}"
        DOWNLOADS[kind].write(study, kind, path)
        file = path.open("rb")
    response = FileResponse(file, as_attachment=True)
    # Under ASGI, Django would read a synchronous iterator into memory whole.
    response.streaming_content = _chunks(file)
    return response


async def _chunks(file: BinaryIO) -> AsyncIterator[bytes]:
    while chunk := await sync_to_async(file.read)(1 << 18):
        yield chunk
