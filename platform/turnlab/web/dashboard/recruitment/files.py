"""Small downloads, each noted in the audit log."""

from collections.abc import Iterable
from itertools import chain
from mimetypes import guess_type
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from turnlab.access import audit
from turnlab.analysis.exports.spreadsheets import write_csv
from turnlab.studies.models import Study


def attachment(study: Study, name: str, content: bytes | str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{study.slug}-{name}")}
    return HttpResponse(content, content_type=guess_type(name)[0], headers=headers)


def exported(request: HttpRequest, study: Study, name: str, content: bytes | str) -> HttpResponse:
    audit.record(request.user, "exported", study, name)
    return attachment(study, name, content)


def spreadsheet(columns: tuple[str, ...], rows: Iterable[Iterable[Any]]) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        write_csv((("table", tuple(row)) for row in chain([columns], rows)), {"table": path})
        return path.read_bytes()
