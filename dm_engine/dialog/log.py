"""The dialog log: turns are the events, and a record is one whole dialog."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from io import BufferedIOBase
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Final, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from dm_engine.acts import Acts, NBest, Value
from dm_engine.domain import Objective
from dm_engine.json_files import read_lines

FORMAT: Final = 1
MAX_CHARACTERS: Final = 2000
"""The longest message that a user can send."""
Speaker: TypeAlias = Literal["user", "system"]
Status: TypeAlias = Literal["active", "completed", "abandoned", "technical_failure"]
Row: TypeAlias = dict[str, Value]
Transcripts: TypeAlias = tuple[tuple[str, float], ...]
"""What a speech recogniser heard, best first, each with its probability."""


class Results(Struct, frozen=True, omit_defaults=True):
    """What a back end returned."""

    rows: tuple[Row, ...] = ()
    total: int = 0
    """Matching rows, of which ``rows`` are the first."""
    relaxed: tuple[str, ...] = ()
    """Slots that were ignored because nothing matched with them."""
    choices: tuple[Value, ...] = ()
    """Per row, the value that picking it gives to ``choice_slot``."""
    choice_slot: str | None = None
    error: str | None = None


class Card(Struct, frozen=True, omit_defaults=True):
    """Results as the user sees them: plain text in the dialog's language."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""


class Decision(Struct, frozen=True, omit_defaults=True):
    """A manager's answer, with its reasons."""

    acts: Acts
    action: str
    """The name of the chosen action, as in the domain's rule graph."""
    explanation: str
    alternatives: tuple[tuple[str, float], ...] = ()
    """The actions considered, best first, each with its ``scale``."""
    scale: Literal["rank", "risk", "probability"] = "rank"
    details: dict[str, Any] = {}
    """What is particular to the manager: `goals` (the posterior), `rule_action`, `subtask`, `model`."""


class Choice(Struct, frozen=True, omit_defaults=True):
    """How a wizard came to a turn."""

    wizard: str
    """A pseudonym, the same in every dialog."""
    via: Literal["suggestion", "palette", "search", "text", "api"]
    shown: tuple[Acts, ...] = ()
    """The suggestions on the screen, best first."""
    picked: int | None = None
    """The rank, from 1, of the suggestion that has the turn's acts."""
    edited_from: str | None = None
    """The wording of the acts, if the wizard changed it."""
    ms: int | None = None
    """From the user's turn appearing in the console to this answer."""
    keys: int | None = None
    corrected: dict[int, Acts] = {}
    """By their `seq`, the user's turns that the wizard read otherwise, since the last answer."""


class WizardEvent(Struct, frozen=True, omit_defaults=True):
    kind: Literal["claimed", "released", "handed_over", "dropped", "returned"]
    wizard: str
    after: int
    """The last turn at that moment."""
    time: str


class Turn(Struct, frozen=True, omit_defaults=True):
    """One message, with all that replaying it needs, so that a replay never runs a model."""

    speaker: Speaker
    text: str = ""
    acts: Acts = ()
    """For a user turn, what the system understood best."""
    nbest: NBest = ()
    alternatives: Transcripts = ()
    truth: Acts | None = None
    """The acts that were meant, where a simulator or an error injector knows them."""
    injected: bool = False
    """The acts went through the error injector, so managers must not see the text or its alternatives."""
    correction: Acts | None = None
    """The acts that were meant, according to the experimenter."""
    wanted: Objective | None = None
    """What a simulated user wanted when saying this."""
    goal: Objective | None = None
    """All that the user has asked for up to here, according to a corpus."""
    label: str | None = None
    """A corpus's own name for a system turn's action."""
    results: Results | None = None
    card: Card | None = None
    decision: Decision | None = None
    choice: Choice | None = None
    """Set where a wizard answered."""
    seq: int | None = None
    time: str | None = None
    latency_ms: float | None = None
    """From the user's message until this answer was ready."""
    delay_ms: float | None = None
    """For how long it was then held back, to match a wizard's pace."""


class Record(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: Literal[1]
    id: str | int
    condition: str
    participant: str | int | None = None
    position: Annotated[int, Meta(ge=1)] | None = None
    scenario: str | int | None = None
    status: Status | None = None
    """A record without one counts as completed."""
    end_reason: str | None = None
    domain: str | None = None
    language: str | None = None
    today: date | None = None
    profile: dict[str, str] = {}
    simulated: bool = False
    practice: bool = False
    """It trained the participant, and never counts."""
    excluded: str | None = None
    """Why the experimenter left its participant out of the analysis."""
    objectives: tuple[Objective, ...] = ()
    verdict: bool | None = None
    """Whether the dialog succeeded according to a person; used only where there are no acts to check."""
    perceived_success: bool | None = None
    """Whether the participant said that they got what they needed."""
    turns: tuple[Turn, ...]
    answers: dict[str, Value | None] = {}
    wizard_events: tuple[WizardEvent, ...] = ()
    notes: str = ""
    """The wizards' notes."""


def as_corrected(turns: Sequence[Turn]) -> list[Turn]:
    """The turns as the wizard read them, which is the state that their answers were chosen in."""
    read = {seq: acts for turn in turns if turn.choice for seq, acts in turn.choice.corrected.items()}
    return [
        replace(turn, acts=read[seq], nbest=()) if seq in read else turn for seq, turn in enumerate(turns, 1)
    ]


def read_log(path: Path) -> Iterator[Record]:
    """The dialogs of a JSON Lines file, which is gzipped if its name ends in `.gz`."""
    return (record for _, record in read_lines(path, Record, "a dialog record"))


def write_log(records: Iterable[Record], file: BinaryIO | BufferedIOBase) -> None:
    encoder = msgspec.json.Encoder()
    for record in records:
        file.write(encoder.encode(record) + b"\n")
