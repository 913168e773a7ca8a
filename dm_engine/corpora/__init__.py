"""Public dialog corpora, read as dialog logs."""

from dm_engine.corpora.formats import FORMATS, Part, read_corpus, read_part
from dm_engine.corpora.inventory import CorpusDomain
from dm_engine.corpora.labels import action_label, generalise, specify

__all__ = [
    "FORMATS",
    "CorpusDomain",
    "Part",
    "action_label",
    "generalise",
    "read_corpus",
    "read_part",
    "specify",
]
