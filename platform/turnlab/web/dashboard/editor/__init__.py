"""The pages on which a study is made, edited, tried out, opened and deleted."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

from turnlab.web.dashboard.editor import lifecycle, rehearsals, views

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = [
    ("new-study/", lifecycle.new, "new_study"),
    ("studies/<slug:slug>/status/", lifecycle.status, "study_status"),
    ("studies/<slug:slug>/delete/", lifecycle.delete, "delete_study"),
    ("studies/<slug:slug>/set-up/", views.edit, "editor"),
    ("studies/<slug:slug>/set-up/file/", views.download, "study_file"),
    ("studies/<slug:slug>/rehearsal/", rehearsals.index, "rehearsals"),
    ("studies/<slug:slug>/rehearsal/preview/", rehearsals.preview, "preview"),
]
