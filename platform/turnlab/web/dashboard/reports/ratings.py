"""The report's analysis of an uploaded table. Nothing of the file is stored."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from dm_engine.errors import InputError
from turnlab.analysis.downloads import REPORTS
from turnlab.analysis.reports.document import Report
from turnlab.analysis.reports.words import LANGUAGES


def _column(label: str, help: str, required: bool = True) -> forms.CharField:
    widget = forms.TextInput({"list": "columns", "autocomplete": "off"})
    return forms.CharField(label=label, help_text=help, required=required, max_length=200, widget=widget)


class RatingsForm(forms.Form):
    file = forms.FileField(
        label="Table",
        help_text="CSV or XLSX, with a header and a row for each dialog or rating.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
    )
    participant = _column("Participant", "The column that says who gave the row.")
    condition = _column("Condition", "The column of what is compared.")
    measure = _column("Measure", "A column of numbers. Empty cells are missing.")
    scenario = _column("Scenario", "Optional: a column to adjust for.", required=False)
    position = _column("Position", "Optional: the order of a person's rows.", required=False)
    design = forms.ChoiceField(
        choices=[("", "As the data show"), ("within", "Within subjects"), ("between", "Between subjects")],
        required=False,
        help_text="Choose between subjects if each group numbers its people from 1.",
    )
    language = forms.ChoiceField(choices=LANGUAGES.items(), help_text="Of the report.")

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.label_suffix = ""

    def report(self) -> Report | None:
        from turnlab.analysis.reports import ratings

        if not self.is_valid():
            return None
        given, file = self.cleaned_data, self.cleaned_data["file"]
        columns = ratings.Columns(*(given[field] for field in ratings.Columns._fields))
        try:
            read = ratings.read_ratings(
                file.name, file.read(ratings.MOST_BYTES + 1), columns, given["design"] or None
            )
        except InputError as error:
            self.add_error(None, str(error))
            return None
        return ratings.report(read, given["language"])


def page(request: HttpRequest) -> HttpResponse:
    """htmx fetches only the parts that change, so the chosen file stays in the form."""
    if request.method != "POST":
        return render(request, "dashboard/reports/compare.html", {"form": RatingsForm(), "formats": REPORTS})
    if "columns" in request.GET:
        return render(request, "dashboard/reports/columns.html", {"columns": _columns(request)})
    from turnlab.analysis.reports.writers import html

    form = RatingsForm(request.POST, request.FILES)
    report = form.report()
    if report and (format := request.POST.get("format", "")) in REPORTS:
        return _file(report, format)
    context = {"form": form, "formats": REPORTS, "body": report and html.body(report, lambda _: None)}
    return render(request, "dashboard/reports/compare.html", context)


def _columns(request: HttpRequest) -> list[str]:
    """As suggestions. A file that cannot be read gets its message when it is compared."""
    from turnlab.analysis.reports.ratings import MOST_BYTES, read_table

    try:
        return [
            column
            for file in request.FILES.getlist("file")
            for column in read_table(str(file.name), file.read(MOST_BYTES + 1), ()).header
        ]
    except InputError:
        return []


def _file(report: Report, format: str) -> HttpResponse:
    from turnlab.analysis.reports import writers

    with TemporaryDirectory() as folder:
        writers.write(report, format, path := Path(folder, f"ratings{REPORTS[format].ending}"))
        headers = {"Content-Disposition": content_disposition_header(True, path.name)}
        return HttpResponse(path.read_bytes(), "application/octet-stream", headers=headers)
