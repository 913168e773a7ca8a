from typing import Any, cast

from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from turnlab.api.console import console_socket
from turnlab.api.socket import dialog_socket
from turnlab.api.wire import no_socket

console: Any = CookieMiddleware(cast(Any, console_socket))

# Django's stubs know HTTP views only.
websocket_urlpatterns = [
    path("ws/dialogs/<uuid:dialog_id>/<slug:key>", cast(Any, dialog_socket)),
    path("ws/console", console),
    path("ws/console/<uuid:dialog_id>", console),
    re_path("", cast(Any, no_socket)),
]
