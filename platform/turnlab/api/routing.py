from typing import Any, cast

from django.urls import path, re_path

from turnlab.api.socket import dialog_socket
from turnlab.api.wire import no_socket

# Django's stubs know HTTP views only.
websocket_urlpatterns = [
    path("ws/dialogs/<uuid:dialog_id>/<slug:key>", cast(Any, dialog_socket)),
    re_path("", cast(Any, no_socket)),
]
