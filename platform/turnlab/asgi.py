"""The ASGI application: pages and the API over HTTP, dialogs over WebSocket."""

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.handlers.asgi import ASGIHandler

from turnlab.runtime.database import load_django

load_django()

from turnlab.api.routing import websocket_urlpatterns  # noqa: E402 (it imports models)

application = ProtocolTypeRouter({"http": ASGIHandler(), "websocket": URLRouter(websocket_urlpatterns)})
