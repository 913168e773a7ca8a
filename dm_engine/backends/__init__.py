"""Back ends: where a task's results come from, as declared in a domain's `backends.yaml`."""

from dm_engine.backends.lookup import Backends, Source
from dm_engine.backends.outside import Connections, Fetch, Request
from dm_engine.backends.outside_spec import HttpRequest, SourceError, SqlRequest
from dm_engine.backends.spec import BackendsFile, read_backends

__all__ = [
    "Backends",
    "BackendsFile",
    "Connections",
    "Fetch",
    "HttpRequest",
    "Request",
    "Source",
    "SourceError",
    "SqlRequest",
    "read_backends",
]
