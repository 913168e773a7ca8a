"""The pages for a study's results and downloads, and for comparing ratings from elsewhere."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = []
