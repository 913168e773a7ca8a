"""What one dialog contributes to the measures."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from dm_engine.acts import act_class, find
from dm_engine.dialog import Record, Turn
from dm_engine.metrics.corrections import find_errors
from dm_engine.metrics.deliveries import judge_deliveries

Outcome: TypeAlias = Literal["completed", "abandoned", "technical_failure", "no_user_turn", "active"]
Source: TypeAlias = Literal["acts", "verdict", "participant", "abandonment"]
MEASURED = ("completed", "abandoned")
"""The outcomes that enter the measures. The others are only counted."""


class DialogMeasures(Struct, frozen=True, kw_only=True, gc=False):
    """None always means that the log does not say."""

    outcome: Outcome
    simulated: bool
    success: bool | None
    success_source: Source | None
    objectives_met: tuple[bool | None, ...]
    wrong_goal: bool | None
    turns: int
    user_turns: int
    shape: str | None
    """A digest of the dialog's shape; None if it has no acts."""
    goal_directed: int
    grounding: int
    other_actions: int
    confirmations: int | None
    """System turns that hold a ``confirm``."""
    errors: int
    corrected_errors: int
    decisions: int
    """System turns that record what the rule-based manager would have done."""
    coinciding: int


def measure_dialog(record: Record) -> DialogMeasures:
    turns = record.turns
    system = [turn for turn in turns if turn.speaker == "system"]
    classes = {"goal_directed": 0, "grounding": 0, "other_actions": 0}
    for turn in turns:
        for act in turn.acts:
            classes[act_class(act)] += 1
    free_text = _is_free_text(system)
    has_acts = any(turn.acts for turn in turns if not free_text or turn.speaker == "user")
    checkable = has_acts and not free_text

    deliveries = judge_deliveries(record)
    last = {delivery.objective: delivery.matches for delivery in deliveries}
    met = tuple(last.get(index, False) if checkable else None for index in range(len(record.objectives)))
    wants_known = bool(record.objectives) or any(turn.wanted for turn in turns)
    errors, corrected = find_errors(record, deliveries) if checkable else ([], 0)
    agreements = [
        turn.decision.action == turn.decision.details["rule_action"]
        for turn in system
        if turn.decision and "rule_action" in turn.decision.details
    ]
    outcome = _outcome(record, len(turns) - len(system))
    success, source = _success(outcome, met, record.verdict)
    measures = DialogMeasures(
        outcome=outcome,
        simulated=record.simulated,
        success=success,
        success_source=source,
        objectives_met=met,
        wrong_goal=any(delivery.wrong for delivery in deliveries) if checkable and wants_known else None,
        turns=len(turns),
        user_turns=len(turns) - len(system),
        shape=_shape(turns) if has_acts else None,
        **classes,
        confirmations=sum(find(turn.acts, "confirm") is not None for turn in system) if checkable else None,
        errors=len(errors),
        corrected_errors=corrected,
        decisions=len(agreements),
        coinciding=sum(agreements),
    )
    return with_answer(measures, record.perceived_success)


def with_answer(measures: DialogMeasures, perceived: bool | None) -> DialogMeasures:
    """The participant's own answer settles success only where neither acts nor a judge can."""
    if perceived is None or measures.success is not None or measures.outcome != "completed":
        return measures
    return msgspec.structs.replace(measures, success=perceived, success_source="participant")


def _is_free_text(system: Sequence[Turn]) -> bool:
    """Whether the system's answers carry no acts. A canned greeting or farewell may still have one."""
    return any(not turn.acts for turn in system) and all(
        act.act in ("greet", "bye") for turn in system for act in turn.acts
    )


def _outcome(record: Record, user_turns: int) -> Outcome:
    status = record.status or "completed"
    return "no_user_turn" if status in MEASURED and not user_turns else status


def _success(
    outcome: Outcome, met: Sequence[bool | None], verdict: bool | None
) -> tuple[bool | None, Source | None]:
    if outcome == "abandoned":
        return False, "abandonment"
    if outcome == "completed":
        if met and None not in met:
            return all(met), "acts"
        if verdict is not None:
            return verdict, "verdict"
    return None, None


def _shape(turns: Sequence[Turn]) -> str:
    shape = [
        (turn.speaker, sorted([(act.act, act.task or "", act.slot or "") for act in turn.acts]))
        for turn in turns
    ]
    return blake2b(msgspec.json.encode(shape), digest_size=12).hexdigest()
