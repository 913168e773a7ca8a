"""Running every experiment, and writing the results."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from dm_engine.experiments.reproduce import comparison, figures, griol, watanabe
from dm_engine.experiments.simulate import Setup
from dm_engine.training import Models, Progress

PLOT_DIALOGS = 1000
INTRODUCTION = """# Both papers' experiments, on simulated users

**Every result of ours here is simulated, and the data differ from the papers'.** Neither paper published its
logs, rules or scenarios. The domains, the users and the recognition errors here are turnlab's own, so the
papers' figures stand beside ours for reference: compare which way an effect goes, not its size.

The concept error rate is {rate:.0%} unless another is given. Brackets hold 95% intervals. Made by
`turnlab reproduce --dialogs {dialogs} --error-rate {rate} --seed {seed}`, with users that neither training
nor tuning met.
"""
ENDING = """## Plots

![Success and user turns against the error rate](error-rates.svg)

![User turns against wrong goals, as the rule's threshold and the hybrid's theta_w vary](trade-off.svg)

## Sources

- Watanabe, Hershey, Marks, Fujii and Koji, "Cost-level integration of statistical and rule-based dialog
  managers", Interspeech 2014.
- Griol, Callejas and Quesada, "Managing Multi-task Dialogs by Means of a Statistical Dialog Management
  Technique", Lecture Notes in Electrical Engineering 714, 2021.
"""


def reproduce(
    travel: Models, navigation: Models, setup: Setup, folder: Path, progress: Progress = lambda *_: None
) -> dict[str, Any]:
    """Write `results.md`, `tables.json` and the plots into ``folder``. Returns the tables' data."""
    sections = {
        "Cost-level integration": watanabe.tables(navigation, setup),
        "Task-specific models": griol.tables(travel, setup),
        "All four managers in travel": comparison.tables(travel, setup),
        "All four managers in navigation": comparison.tables(navigation, setup),
    }
    plots = {"error-rates": figures.error_rates, "trade-off": figures.trade_off}
    parts = [INTRODUCTION.format(rate=setup.errors.rate, dialogs=setup.dialogs, seed=setup.seed)]
    data: dict[str, Any] = {"simulated": True, "tables": {}}
    steps = len(sections) + len(plots)
    for step, (heading, tables) in enumerate(sections.items()):
        progress(step / steps, heading)
        parts.append(f"## {heading}\n")
        for table in tables:
            parts.append(table.markdown())
            data["tables"][table.title] = table.data()
    for step, (name, plot) in enumerate(plots.items(), len(sections)):
        progress(step / steps, f"Plotting {name}")
        plot((travel, navigation), replace(setup, dialogs=min(setup.dialogs, PLOT_DIALOGS)), folder / name)
    (folder / "results.md").write_text("\n".join([*parts, ENDING]), encoding="utf-8")
    (folder / "tables.json").write_text(json.dumps(data, ensure_ascii=False, indent=1), encoding="utf-8")
    return data
