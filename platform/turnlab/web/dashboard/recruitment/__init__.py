"""The pages for a study's links, payments and ethics pack."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = []
