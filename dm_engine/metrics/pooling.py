"""From dialogs to a condition's measures.

``tally`` turns a dialog into counts that only need summing, and ``Pool.summary`` makes measures of them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from dm_engine.dialog import Record
from dm_engine.metrics.dialog import MEASURED, DialogMeasures, measure_dialog

Summary: TypeAlias = dict[str, int | float | None]


class Tally(Struct, frozen=True, gc=False):
    """The numerators and denominators of the measures."""

    dialogs: int = 0
    abandoned: int = 0
    technical_failures: int = 0
    no_user_turn: int = 0
    active: int = 0
    simulated: int = 0
    judged: int = 0
    judged_by_verdict: int = 0
    judged_by_participant: int = 0
    successes: int = 0
    goals_known: int = 0
    wrong_goals: int = 0
    turns: int = 0
    user_turns: int = 0
    successful_turns: int = 0
    successful_user_turns: int = 0
    turns_with_acts: int = 0
    goal_directed: int = 0
    grounding: int = 0
    other_actions: int = 0
    confirmations: int = 0
    checked_turns: int = 0
    """The turns of the dialogs in which a confirmation would show."""
    checked_system_turns: int = 0
    errors: int = 0
    corrected_errors: int = 0
    decisions: int = 0
    coinciding: int = 0


def tally(dialog: DialogMeasures) -> Tally:
    if dialog.outcome not in MEASURED:
        return Tally(
            technical_failures=int(dialog.outcome == "technical_failure"),
            no_user_turn=int(dialog.outcome == "no_user_turn"),
            active=int(dialog.outcome == "active"),
        )
    success, has_acts = int(dialog.success is True), int(dialog.shape is not None)
    checked = int(dialog.confirmations is not None)
    return Tally(
        dialogs=1,
        abandoned=int(dialog.outcome == "abandoned"),
        simulated=int(dialog.simulated),
        judged=int(dialog.success is not None),
        judged_by_verdict=int(dialog.success_source == "verdict"),
        judged_by_participant=int(dialog.success_source == "participant"),
        successes=success,
        goals_known=int(dialog.wrong_goal is not None),
        wrong_goals=int(dialog.wrong_goal is True),
        turns=dialog.turns,
        user_turns=dialog.user_turns,
        successful_turns=success * dialog.turns,
        successful_user_turns=success * dialog.user_turns,
        turns_with_acts=has_acts * dialog.turns,
        goal_directed=has_acts * dialog.goal_directed,
        grounding=has_acts * dialog.grounding,
        other_actions=has_acts * dialog.other_actions,
        confirmations=dialog.confirmations or 0,
        checked_turns=checked * dialog.turns,
        checked_system_turns=checked * (dialog.turns - dialog.user_turns),
        errors=dialog.errors,
        corrected_errors=dialog.corrected_errors,
        decisions=dialog.decisions,
        coinciding=dialog.coinciding,
    )


class Pool(Struct, frozen=True):
    """All that the measures need of a set of dialogs."""

    total: Tally = Tally()
    lengths: dict[int, int] = {}
    """For each number of user turns, the measured dialogs that have it."""
    shapes: dict[tuple[int, int], int] = {}
    """For each (times seen, user turns), the number of such shapes."""

    @classmethod
    def of(cls, dialogs: Iterable[DialogMeasures]) -> "Pool":
        dialogs = list(dialogs)
        measured = [dialog for dialog in dialogs if dialog.outcome in MEASURED]
        seen = Counter((dialog.shape, dialog.user_turns) for dialog in measured if dialog.shape)
        return cls(
            Tally(*map(sum, zip(*(astuple(tally(dialog)) for dialog in dialogs), strict=True))),
            Counter(dialog.user_turns for dialog in measured),
            Counter((times, user_turns) for (_, user_turns), times in seen.items()),
        )

    def summary(self) -> Summary:
        t, shapes = self.total, self.shapes
        acts = t.goal_directed + t.grounding + t.other_actions
        most_seen = min(shapes, key=lambda shape: (-shape[0], shape[1]), default=(None, None))
        # Abandoned dialogs need no judging, so alone beside unjudged ones they would give a false 0%.
        only_abandoned_judged = t.judged == t.abandoned < t.dialogs
        return {
            "dialogs": t.dialogs,
            "success_rate": None if only_abandoned_judged else _ratio(t.successes, t.judged),
            "mean_turns": _ratio(t.turns, t.dialogs),
            "different_dialogs": _ratio(sum(shapes.values()), sum(n * s[0] for s, n in shapes.items())),
            "most_seen_repetitions": most_seen[0],
            "actions_per_turn": _ratio(acts, t.turns_with_acts),
            "most_seen_user_turns": most_seen[1],
            "shortest_user_turns": min(self.lengths, default=None),
            "longest_user_turns": max(self.lengths, default=None),
            "confirmation_rate": _ratio(t.confirmations, t.checked_turns),
            "error_correction_rate": _ratio(t.corrected_errors, t.errors),
            "mean_user_turns": _ratio(t.user_turns, t.dialogs),
            "goal_directed": _ratio(t.goal_directed, acts),
            "grounding": _ratio(t.grounding, acts),
            "other_actions": _ratio(t.other_actions, acts),
            "mean_turns_successful": _ratio(t.successful_turns, t.successes),
            "mean_user_turns_successful": _ratio(t.successful_user_turns, t.successes),
            "confirmation_rate_per_system_turn": _ratio(t.confirmations, t.checked_system_turns),
            "wrong_goal_rate": _ratio(t.wrong_goals, t.goals_known),
            "coincidence": _ratio(t.coinciding, t.decisions),
            "dropout_rate": _ratio(t.abandoned, t.dialogs),
            "successes": t.successes,
            "abandoned": t.abandoned,
            "judged_by_verdict": t.judged_by_verdict,
            "judged_by_participant": t.judged_by_participant,
            "unjudged": t.dialogs - t.judged,
            "simulated": t.simulated,
            "errors": t.errors,
            "corrected_errors": t.corrected_errors,
            "technical_failures": t.technical_failures,
            "no_user_turn": t.no_user_turn,
            "active": t.active,
        }


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def summarise(dialogs: Iterable[DialogMeasures]) -> Summary:
    return Pool.of(dialogs).summary()


def by_condition(records: Iterable[Record]) -> dict[str, Summary]:
    """Each condition's measures, in the order in which the conditions first appear.

    Practice dialogs and those of excluded participants count nowhere.
    """
    conditions = defaultdict(list)
    for record in records:
        if not record.practice and record.excluded is None:
            conditions[record.condition].append(measure_dialog(record))
    return {condition: summarise(dialogs) for condition, dialogs in conditions.items()}
