"""A dialog: the log of its turns, and the state that is folded from them."""

from dm_engine.dialog.form import Form
from dm_engine.dialog.frame import Frame
from dm_engine.dialog.log import (
    FORMAT,
    MAX_CHARACTERS,
    Card,
    Choice,
    Decision,
    Record,
    Results,
    Row,
    Speaker,
    Status,
    Turn,
    WizardEvent,
    as_corrected,
    read_log,
    write_log,
)
from dm_engine.dialog.state import Move, State

__all__ = [
    "FORMAT",
    "MAX_CHARACTERS",
    "Card",
    "Choice",
    "Decision",
    "Form",
    "Frame",
    "Move",
    "Record",
    "Results",
    "Row",
    "Speaker",
    "State",
    "Status",
    "Turn",
    "WizardEvent",
    "as_corrected",
    "read_log",
    "write_log",
]
