"""The pages on which an administrator sets up outside bots."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

from turnlab.web.dashboard.bots import views

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = [
    ("bots/", views.index, "bots"),
    ("bots/new/", views.edit, "new_bot"),
    ("bots/<int:pk>/", views.edit, "bot"),
    ("bots/<int:pk>/test/", views.test, "test_bot"),
    ("bots/<int:pk>/delete/", views.delete, "delete_bot"),
]
