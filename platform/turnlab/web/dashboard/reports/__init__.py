"""The pages for a study's results and downloads, and for comparing ratings from elsewhere."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

from turnlab.web.dashboard.reports import downloads, ratings, results, sample_size

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = [
    ("studies/<slug:slug>/results/", results.page, "results"),
    ("studies/<slug:slug>/results/check/", results.check, "results_check"),
    ("studies/<slug:slug>/results/figures/<slug:key>/", results.figure, "results_figure"),
    ("studies/<slug:slug>/downloads/", downloads.page, "downloads"),
    ("studies/<slug:slug>/sample-size/", sample_size.panel, "sample_size"),
    ("compare/", ratings.page, "compare"),
]
