"""Giving acts to turns that have only words: a wizard's free text, and messages that nothing has read."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Final, NamedTuple

from msgspec.structs import replace
from rapidfuzz import fuzz

from dm_engine.acts import Act, Acts
from dm_engine.agent import Agent
from dm_engine.dialog import Record, State, Turn, as_corrected
from dm_engine.graph import ROOT
from dm_engine.managers.habits import habitual
from dm_engine.managers.options import perform
from dm_engine.managers.statistical import mask
from dm_engine.training.models import Models
from dm_engine.understanding.text import words_of

REMARKS: Final = ("anything_else", "not_understood", "greet", "help", "thanks", "bye", "apology")
EXPECTED: Final = 0.1
"""What it adds to the likeness of the words that the manager would have taken this action."""
POSSIBLE: Final = 0.05
"""The same, for an action that could make progress."""


class Suggestion(NamedTuple):
    acts: Acts
    wording: str
    score: float


def language_of(models: Models, record: Record) -> str:
    languages = models.domain.languages
    return record.language if record.language and record.language in languages else languages[0]


def first_state(models: Models, record: Record) -> State:
    """A log that does not give its day is taken to be from the earliest date that it mentions."""
    days = []
    for turn in () if record.today else record.turns:
        for act in turn.acts:
            with suppress(ValueError):
                days.append(date.fromisoformat(str(act.value)))
    today = record.today or min((day for day in days if 1900 < day.year < 9000), default=date(2000, 1, 1))
    return State(models.domain, today, record.profile)


def annotate(models: Models, record: Record, labels: Mapping[int, Acts]) -> Record:
    """The dialog with ``labels``, by turn from 1, on its free text, and as its wizard read it.

    A message that answers a labelled turn is read again, now that the question is known.
    """
    agent, state = models.agent(None, language_of(models, record)), first_state(models, record)
    read = {seq for turn in record.turns if turn.choice for seq in turn.choice.corrected}
    turns = []
    for seq, turn in enumerate(as_corrected(record.turns), 1):
        if turn.speaker == "system":
            turn = turn if turn.acts else replace(turn, acts=labels.get(seq, ()))
        elif turn.text and not (turn.injected or seq in read) and (not turn.acts or labels.get(seq - 1)):
            heard = agent.hear(state, turn.text, turn.alternatives)
            turn = replace(turn, acts=heard.acts, nbest=heard.nbest)
        turns.append(turn)
        state = state.after(turn)
    return replace(record, turns=tuple(turns), today=state.today)


def suggest_acts(models: Models, record: Record, seq: int) -> list[Suggestion]:
    """What a free-text turn of an annotated dialog may have done, likeliest first."""
    agent = models.agent("hybrid", language_of(models, record))
    state = first_state(models, record).replay(record.turns[: seq - 1])
    expected = agent.decide(state).acts if state.said else (Act("greet"),)
    found: list[Suggestion] = []
    for acts, bonus in ((expected, EXPECTED), *_options(models, state)):
        if all(acts != other.acts for other in found):
            wording = _wording(agent, state, acts)
            found.append(Suggestion(acts, wording, bonus + _likeness(record.turns[seq - 1], wording)))
    return sorted(found, key=lambda suggestion: -suggestion.score)


def _options(models: Models, state: State) -> Iterator[tuple[Acts, float]]:
    graph = models.graph
    usual = mask(graph, state)
    for action in (*usual, *habitual(graph, state, graph.actions, usual)):
        yield perform(action, state.form(action.task) if action.task else None), POSSIBLE
    for action in (graph.actions[ROOT], *graph.by_task.get(state.task or "", ())):
        if action.kind == "request":
            yield perform(action, None), 0.0
    yield from (((Act(kind),), 0.0) for kind in REMARKS)


def _wording(agent: Agent, state: State, acts: Acts) -> str:
    """Without a delivery's closing question. An outside back end is not asked for a mere suggestion."""
    return "" if agent.waits(acts) else agent.say(state, acts[:1] if acts[0].act == "deliver" else acts).text


def _likeness(turn: Turn, wording: str) -> float:
    """From 0 to 1: by the words in common, and by whether both ask something."""
    typed, worded = (" ".join(words_of(text)) for text in (turn.text, wording))
    same_mood = ("?" in turn.text) == ("?" in wording)
    return 0.85 * fuzz.token_set_ratio(typed, worded) / 100 + 0.15 * same_mood
