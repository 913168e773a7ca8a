"""The report and the data, as files that jobs make."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.analysis import downloads, stored
from turnlab.analysis.downloads import DATA, REPORTS
from turnlab.analysis.reports.words import LANGUAGES
from turnlab.web.dashboard.common import account
from turnlab.web.dashboard.reports.results import language_of


def page(request: HttpRequest, slug: str) -> HttpResponse:
    study, language = rights.get_study(request.user, slug), language_of(request)
    if request.method == "POST":
        if (format := request.POST.get("format", "")) not in REPORTS | DATA:
            raise Http404
        if format in DATA:
            rights.require(request.user, study, Right.RUN)
        downloads.start(study, format, language, account(request))
        return redirect(f"{request.path}?language={language}#{format}")
    jobs = downloads.latest(study, language)
    reports, data = ([(key, each, jobs.get(key)) for key, each in group.items()] for group in (REPORTS, DATA))
    context = {"study": study, "language": language, "languages": LANGUAGES, "reports": reports, "data": data}
    context["version"] = stored.version(study, language) if jobs else None
    return render(request, "dashboard/reports/downloads.html", context)
