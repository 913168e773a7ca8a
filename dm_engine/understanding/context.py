"""What the dialog so far adds to a message: the question, the list on screen, and earlier values."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property
from typing import Any

from dm_engine.acts import ANY, GIVES_VALUE, Value, find
from dm_engine.dialog import State
from dm_engine.understanding.reading import Reader
from dm_engine.understanding.sentence import DATE, LENGTH, Fields, Mention, Same

RECALLED_TURNS = 4
RECALLED_CHARACTERS = 300


class Context:
    def __init__(self, state: State, reader: Reader) -> None:
        self.state, self._reader = state, reader
        self._read: dict[str, list[Mention]] = {}
        self.task = state.task
        question = find(state.asked, "request", "confirm", "offer") or find(state.asked, "reject")
        self.question = question.act if question else None
        self.asked = question.slot if question else None
        """The slot that the system asked for, checked or offered."""
        results, slots = state.results, state.domain.tasks[self.task].slots if self.task else {}
        self.choice_slot = results.choice_slot if results and results.choice_slot in slots else None
        self.choices = results.choices if results and self.choice_slot else ()
        self.numbered = results if self.choices and isinstance(self.choices[0], int) else None
        """The list on screen, if picking from it gives a number and not a name."""

    @property
    def values(self) -> dict[str, Value]:
        """Those of the task in hand."""
        return self.state.form(self.task).values if self.task else {}

    @cached_property
    def last_given(self) -> frozenset[str | None]:
        """The slots of the user's last turn that gave any: those that a correction is most likely about."""
        for move in reversed(self.state.moves):
            if given := {act.slot for act in move.acts if act.act in (*GIVES_VALUE, "unknown")}:
                return frozenset(given)
        return frozenset()

    def same(self, type_name: str, reference: Same) -> Value | None:
        if reference.entry:
            return self.state.profile.get(reference.entry)
        kind, today = self.state.domain.types[type_name], self.state.today
        if known := [value for value in self.state.mentioned(type_name) if kind.holds(value, today)]:
            return known[0]
        return next(
            (guesses[0][0] for guesses in self.recalled(type_name) if isinstance(guesses, list)), None
        )

    def recalled(self, key: str) -> Iterator[Any]:
        """The readings of one kind in the user's last messages, latest first, even if no slot took them."""
        moves = [move for move in self.state.moves[-2 * RECALLED_TURNS :] if move.speaker == "user"]
        for move in reversed(moves):
            for mention in reversed(self._mentions(move.words)):
                if key in mention.readings and key not in mention.needs:
                    yield mention.readings[key]

    def _mentions(self, text: str) -> list[Mention]:
        if text not in self._read:
            self._read[text] = self._reader.read(text[:RECALLED_CHARACTERS]).mentions
        return self._read[text]

    def same_dates(self) -> list[date]:
        """The dates of the last delivery that had any, or else the last ones given."""
        moves = self.state.moves
        for kinds in ("deliver",), GIVES_VALUE:
            for move in reversed(moves):
                given = [
                    (a.task, a.slots or {a.slot or "": a.value or ANY}) for a in move.acts if a.act in kinds
                ]
                if found := sorted(
                    day for task, values in given for day in self._dates(task, values.items())
                ):
                    return found
        return []

    def day(self, slot: str) -> date | None:
        """The date that a slot of the task in hand has."""
        return next(self._dates(self.task, [(slot, self.values.get(slot))]), None)

    def earlier_length(self, end_slot: str) -> Fields | None:
        """A "for three nights" said before the first day was known, unless a last day came since."""
        state = self.state
        moves = [move for move in state.moves[state.believed.began :] if move.speaker == "user"]
        for move in reversed(moves[-RECALLED_TURNS:]):
            mentions = self._mentions(move.words)
            for mention in mentions:
                if LENGTH in mention.readings:
                    length: Fields = mention.readings[LENGTH]
                    return length
            given = [act.slot for act in move.acts if act.act == "inform"]
            dates = sum(DATE in m.readings and DATE not in m.needs for m in mentions)
            if end_slot in given and (dates != 1 or len(given) == 1):
                break
        return None

    def _dates(self, task: str | None, values: Iterable[tuple[str | None, Value | None]]) -> Iterator[date]:
        domain = self.state.domain
        slots = domain.tasks[task].slots if task in domain.tasks else {}
        for slot, value in values:
            if slot in slots and value not in (None, ANY) and domain.types[slots[slot].type].kind == "date":
                try:
                    yield date.fromisoformat(str(value))
                except ValueError:
                    continue
