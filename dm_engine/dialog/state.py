"""The state of a dialog: all that a manager may know, folded from the turns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date

from msgspec import Struct

from dm_engine.acts import Acts, Hypothesis, NBest, Value
from dm_engine.dialog import deferred
from dm_engine.dialog.evidence import weigh
from dm_engine.dialog.form import Form, fill
from dm_engine.dialog.frame import Frame
from dm_engine.dialog.log import Results, Speaker, Transcripts, Turn
from dm_engine.dialog.tracking import after_system, after_user
from dm_engine.domain import Domain


class Move(Struct, frozen=True, gc=False):
    """A turn as managers see it. It has no place for the truth, the scenario or the user's goal."""

    speaker: Speaker
    words: str
    acts: Acts
    nbest: NBest = ()
    alternatives: Transcripts = ()


@dataclass(frozen=True, slots=True)
class State:
    domain: Domain
    today: date
    profile: Mapping[str, str] = field(default_factory=dict)
    moves: tuple[Move, ...] = ()
    heard: Frame = field(default_factory=Frame)
    """Tracked from the best reading of each turn alone."""
    believed: Frame = field(default_factory=Frame)
    """Tracked from whole N-best lists."""
    asked: Acts = ()
    """The acts of the last system turn."""
    results: Results | None = None
    """The last results shown."""
    waiting: Mapping[str, str] = field(default_factory=dict)
    """By deferred task, in the order asked for, the words of the message that named it."""
    _forms: dict[tuple[str, bool], Form] = field(default_factory=dict, compare=False, repr=False)

    def after(self, turn: Turn) -> "State":
        """The state once ``turn`` has been taken."""
        at, asked, results = len(self.moves), self.asked, self.results
        if turn.speaker == "user":
            nbest = turn.nbest or (Hypothesis(1.0, turn.acts),)
            words, alternatives = ("", ()) if turn.injected else (turn.text, turn.alternatives)
            move = Move("user", words, turn.acts, nbest, alternatives)
            tasks, best = self.domain.tasks, weigh(nbest[:1])
            heard = after_user(self.heard, tasks, asked, best, at, bayesian=False)
            evidence = weigh(nbest) if len(nbest) > 1 else best
            believed = after_user(self.believed, tasks, asked, evidence, at, bayesian=True)
            waiting = deferred.after_user(self.waiting, turn.acts, words)
        else:
            move, asked = Move("system", "", turn.acts), turn.acts
            heard, believed = after_system(self.heard, asked, at), after_system(self.believed, asked, at)
            results = turn.results if turn.results and not turn.results.error else results
            waiting = deferred.after_system(self.waiting, asked)
        moves = (*self.moves, move)
        return State(self.domain, self.today, self.profile, moves, heard, believed, asked, results, waiting)

    def replay(self, turns: Iterable[Turn]) -> "State":
        state = self
        for turn in turns:
            state = state.after(turn)
        return state

    @property
    def task(self) -> str | None:
        """The task in hand, as best it is known."""
        return self.believed.task

    @property
    def said(self) -> Acts:
        """The best reading of the user's turn that awaits an answer."""
        return self.moves[-1].acts if self.moves and self.moves[-1].speaker == "user" else ()

    def form(self, task: str, *, nbest: bool = True) -> Form:
        """A task's slots as they stand, with defaults and carried values."""
        if (form := self._forms.get((task, nbest))) is None:
            frame = self.believed if nbest else self.heard
            form = self._forms[task, nbest] = fill(self.domain, task, frame, self.profile, self.today)
        return form

    def mentioned(self, type_name: str) -> list[Value]:
        """The values of a type that have come up, latest first: what "there" or "that day" refers to."""
        tasks, found = self.domain.tasks, []
        for move in reversed(self.moves):
            for act in move.acts:
                if act.task in tasks and act.act in ("inform", "select", "deliver"):
                    given: Mapping[str, Value | None] = act.slots or {act.slot or "": act.value}
                    found += [
                        value
                        for name, slot in tasks[act.task].slots.items()
                        if slot.type == type_name and (value := given.get(name)) is not None
                    ]
        return list(dict.fromkeys(found))
