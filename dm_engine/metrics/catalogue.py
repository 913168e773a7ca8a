"""What each measure is called and how it is shown, for the terminal, the dashboard and the reports."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from dm_engine.metrics.pooling import Summary


class Measure(NamedTuple):
    key: str
    paper: str
    """Its number in Griol et al. (2021), if it has one."""
    label: str
    kind: Literal["share", "mean", "count"]
    definition: str

    def show(self, value: float | None) -> str:
        if value is None:
            return "n/a"
        return format(value, {"share": ".1%", "mean": ".2f", "count": ",.0f"}[self.kind])


# fmt: off
MEASURES: Final = (
    Measure("success_rate", "M1", "Success rate", "share",
            "Dialogs in which every objective's last delivery had the right values / dialogs that can be "
            "judged. An abandoned dialog is a failure."),
    Measure("mean_turns", "M2", "Turns per dialog", "mean", "Turns of both speakers / dialogs."),
    Measure("different_dialogs", "M3", "Different dialogs", "share",
            "Distinct shapes / dialogs with acts. A shape is the sequence of turns, each as its speaker and "
            "its sorted acts, tasks and slots, without values."),
    Measure("most_seen_repetitions", "M4", "Repetitions of the most seen dialog", "count",
            "Dialogs with the most frequent shape."),
    Measure("actions_per_turn", "M5", "Actions per turn", "mean", "All acts / all turns."),
    Measure("most_seen_user_turns", "M6", "User turns of the most seen dialog", "count",
            "User turns of the most frequent shape; of tied shapes, the one with the fewest."),
    Measure("shortest_user_turns", "M7", "User turns of the shortest dialog", "count",
            "The fewest user turns in a dialog."),
    Measure("longest_user_turns", "M8", "User turns of the longest dialog", "count",
            "The most user turns in a dialog."),
    Measure("confirmation_rate", "M9", "Confirmation rate", "share",
            "System turns that hold a confirmation / turns of both speakers."),
    Measure("error_correction_rate", "M10", "Error correction rate", "share",
            "Corrected errors / errors. An error is a slot value that the system took and the user did not "
            "mean. It is corrected if the right value replaces it before its objective's last delivery."),
    Measure("goal_directed", "", "Goal-directed actions", "share",
            "Acts that are start, inform, request, offer, select or deliver / all acts."),
    Measure("grounding", "", "Grounding actions", "share",
            "Acts that are confirm, affirm or negate / all acts."),
    Measure("other_actions", "", "Other actions", "share", "All other acts / all acts."),
    Measure("mean_user_turns", "", "User turns per dialog", "mean", "User turns / dialogs."),
    Measure("mean_turns_successful", "", "Turns per successful dialog", "mean",
            "Turns of successful dialogs / successful dialogs. Quick failures cannot shorten it."),
    Measure("mean_user_turns_successful", "", "User turns per successful dialog", "mean",
            "User turns of successful dialogs / successful dialogs."),
    Measure("confirmation_rate_per_system_turn", "", "Confirmations per system turn", "share",
            "System turns that hold a confirmation / system turns."),
    Measure("wrong_goal_rate", "", "Wrong-goal rate", "share",
            "Dialogs with a delivery that differs, in task or value, from what the user then wanted / "
            "dialogs in which that is known. With people, the scenario stands for what they wanted."),
    Measure("coincidence", "", "Coincidence with the rules", "share",
            "Decisions that are the rule-based manager's action in the same state / decisions."),
    Measure("dropout_rate", "", "Drop-out", "share", "Abandoned dialogs / dialogs."),
)

COUNTS: Final = (
    Measure("dialogs", "", "Dialogs measured", "count",
            "Completed and abandoned dialogs with at least one user turn."),
    Measure("successes", "", "Successful", "count", "Measured dialogs that succeeded."),
    Measure("abandoned", "", "Abandoned", "count", "Measured dialogs that the user left unfinished."),
    Measure("judged_by_verdict", "", "Judged by a verdict", "count",
            "Measured dialogs whose success is a judge's verdict, as there is nothing else to check."),
    Measure("judged_by_participant", "", "Judged by the participant", "count",
            "Measured dialogs with neither acts nor a verdict, whose success is the participant's answer."),
    Measure("unjudged", "", "Success unknown", "count",
            "Measured dialogs that no acts, verdict or answer can judge. The success rate omits them."),
    Measure("simulated", "", "Simulated", "count", "Measured dialogs whose user was simulated."),
    Measure("errors", "", "Understanding errors", "count", "The denominator of M10."),
    Measure("corrected_errors", "", "Corrected errors", "count", "The numerator of M10."),
    Measure("technical_failures", "", "Left out: technical failure", "count",
            "Dialogs that ended by a fault of the platform or of an outside service."),
    Measure("no_user_turn", "", "Left out: no user turn", "count",
            "Dialogs that ended before the user said anything."),
    Measure("active", "", "Left out: still going on", "count", "Dialogs that have not ended."),
)
# fmt: on


def format_table(summaries: Mapping[str, Summary]) -> str:
    """A plain-text table with a column per condition. Counts that are zero throughout are omitted."""
    if not summaries:
        return "There are no dialogs."
    columns = summaries.values()
    counts = [count for count in COUNTS[1:] if any(summary[count.key] for summary in columns)]
    rows = [["", *summaries]] + [
        [f"{measure.paper:<4}{measure.label}", *(measure.show(summary[measure.key]) for summary in columns)]
        for measure in (COUNTS[0], *MEASURES, *counts)
    ]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([label.ljust(first), *map(str.rjust, cells, widths)]) for label, *cells in rows]
    lines.insert(1, "-" * len(lines[0]))
    if any(summary["simulated"] for summary in columns):
        lines += ["", "These results come from simulated users."]
    return "\n".join(lines)
