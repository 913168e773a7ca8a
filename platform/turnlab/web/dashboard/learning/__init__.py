"""The pages that turn collected dialogs into a manager."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = []
