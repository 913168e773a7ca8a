"""The databases and web services that domains name. Nothing here needs Django."""

from turnlab.sources.connections import Connections

__all__ = ["Connections"]
