"""Making a domain without Python: a starter, a checker, archives, scenario sheets and editors' schemas."""

from dm_engine.authoring.archives import read_archive, write_archive
from dm_engine.authoring.checking import Report, check, check_source
from dm_engine.authoring.starting import write_starter

__all__ = ["Report", "check", "check_source", "read_archive", "write_archive", "write_starter"]
