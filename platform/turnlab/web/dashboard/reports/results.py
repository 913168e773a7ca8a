"""A study's results, and each figure as a file."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header

from turnlab.access import rights
from turnlab.analysis import stored
from turnlab.analysis.models import StoredResults
from turnlab.analysis.reports.words import LANGUAGES


def language_of(request: HttpRequest) -> str:
    return language if (language := request.GET.get("language", "")) in LANGUAGES else "en"


def page(request: HttpRequest, slug: str) -> HttpResponse:
    study, language = rights.get_study(request.user, slug), language_of(request)
    context = {
        "study": study,
        "language": language,
        "languages": LANGUAGES,
        "shown": stored.latest(study, language),
    }
    return render(request, "dashboard/reports/results.html", context)


def check(request: HttpRequest, slug: str) -> HttpResponse:
    """An open page asks whether what it shows still holds."""
    study = rights.get_study(request.user, slug)
    if request.GET.get("version") == stored.version(study, language_of(request)):
        return HttpResponse(status=204)
    return render(
        request, "dashboard/reports/outdated.html", {"study": study, "language": language_of(request)}
    )


def figure(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    study = rights.get_study(request.user, slug)
    row = get_object_or_404(StoredResults.objects.only("figures"), study=study, language=language_of(request))
    if key not in row.figures:
        raise Http404
    content, kind, ending = row.figures[key], "image/svg+xml", "svg"
    if request.GET.get("format") == "pdf":
        from turnlab.analysis.reports.writers.pdf import picture

        content, kind, ending = picture(content), "application/pdf", "pdf"
    name = content_disposition_header(True, f"{study.slug}-{key}.{ending}")
    return HttpResponse(content, kind, headers={"Content-Disposition": name})
