"""Our versions of both papers' tables, on simulated users."""

from dm_engine.experiments.reproduce.report import reproduce

__all__ = ["reproduce"]
