"""The pages that turn collected dialogs into a manager."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

from turnlab.web.dashboard.learning import labelling, selection, versions

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = [
    ("studies/<slug:slug>/learning/", selection.of_study, "learning"),
    ("models/", versions.index, "models"),
    ("models/<int:run>/", versions.detail, "model_run"),
    ("models/<int:run>/chat/", versions.chat, "model_chat"),
    ("models/new/<slug:name>/", selection.new, "new_models"),
    ("models/new/<slug:name>/labels/", labelling.label, "labels"),
    ("models/new/<slug:name>/imports/", selection.upload, "import_log"),
    ("models/imports/<int:pk>/delete/", selection.delete_import, "delete_import"),
]
