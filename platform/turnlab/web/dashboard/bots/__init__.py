"""The pages on which an administrator sets up outside bots."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = []
