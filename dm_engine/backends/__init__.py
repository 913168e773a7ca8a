"""Back ends: where a task's results come from, as declared in a domain's `backends.yaml`."""

from dm_engine.backends.lookup import Backends, Source
from dm_engine.backends.spec import BackendsFile, read_backends

__all__ = ["Backends", "BackendsFile", "Source", "read_backends"]
