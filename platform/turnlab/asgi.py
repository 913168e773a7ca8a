"""The ASGI application: pages and the API over HTTP, dialogs over WebSocket."""

from channels.routing import ProtocolTypeRouter, URLRouter

from turnlab.runtime.database import load_django
from turnlab.runtime.requests import Handler

load_django()

from turnlab.api.routing import websocket_urlpatterns  # noqa: E402 (it imports models)

application = ProtocolTypeRouter({"http": Handler(), "websocket": URLRouter(websocket_urlpatterns)})
