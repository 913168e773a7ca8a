"""The two plots: results against the error rate, and turns against wrong goals."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from dm_engine.experiments.intervals import Estimate, proportion, ratio
from dm_engine.experiments.simulate import Setup, simulate
from dm_engine.experiments.tuning import GRID, sweep
from dm_engine.managers import MANAGERS
from dm_engine.metrics import DialogMeasures
from dm_engine.training import Models, manager_settings

RATES = (0.0, 0.1, 0.25, 0.4, 0.5, 0.6)
# Okabe and Ito's colours, and a marker each, so that the lines also differ in print.
STYLES = dict(
    zip(MANAGERS, [("#000000", "o"), ("#0072B2", "s"), ("#E69F00", "^"), ("#009E73", "D")], strict=True)
)


def error_rates(domains: Sequence[Models], setup: Setup, path: Path) -> None:
    figure = Figure((4.5 * len(domains), 6.5), layout="constrained")
    for models, (top, bottom) in zip(domains, figure.subplots(2, len(domains), squeeze=False).T, strict=True):
        results = [
            simulate(models, MANAGERS, replace(setup, errors=replace(setup.errors, rate=r))) for r in RATES
        ]
        for name in MANAGERS:
            _line(top, name, RATES, [_share(result[name], "success") for result in results])
            _line(bottom, name, RATES, [_turns(result[name]) for result in results])
        top.set(title=models.domain.name, ylabel="Success rate")
        top.yaxis.set_major_formatter(PercentFormatter(1))
        bottom.set(xlabel="Concept error rate", ylabel="User turns per dialog")
    _save(figure, setup, path)


def trade_off(domains: Sequence[Models], setup: Setup, path: Path) -> None:
    figure = Figure((4.5 * len(domains), 4), layout="constrained")
    for models, axes in zip(domains, figure.subplots(1, len(domains), squeeze=False)[0], strict=True):
        for name, tried in sweep(models, setup).items():
            setting = GRID[name][0]
            points = {value: (_share(d, "wrong_goal").value, _turns(d)) for value, d in tried.items()}
            _line(axes, name, *zip(*points.values(), strict=True))
            tuned = getattr(manager_settings(models.domain, name, {}), setting)
            if tuned in points:
                place, offset = (
                    (points[tuned][0], points[tuned][1].value),
                    (40, 20) if name == "rule" else (-12, -75),
                )
                arrow = {"arrowstyle": "-", "color": "grey"}
                axes.annotate(
                    f"{setting} = {tuned:g}", place, offset, textcoords="offset points", arrowprops=arrow
                )
        axes.set(title=models.domain.name, xlabel="Dialogs with a wrong goal", ylabel="User turns per dialog")
    _save(figure, setup, path)


def _share(dialogs: Sequence[DialogMeasures], name: str) -> Estimate:
    return proportion(sum(bool(getattr(dialog, name)) for dialog in dialogs), len(dialogs))


def _turns(dialogs: Sequence[DialogMeasures]) -> Estimate:
    return ratio([dialog.user_turns for dialog in dialogs], [1] * len(dialogs))


def _line(axes: Axes, name: str, x: Sequence[float], y: Sequence[Estimate]) -> None:
    colour, marker = STYLES[name]
    axes.plot(x, [point.value for point in y], color=colour, marker=marker, markersize=4, label=name)
    low, high = [p.low or p.value for p in y], [p.high or p.value for p in y]
    axes.fill_between(x, low, high, color=colour, alpha=0.12, linewidth=0)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.spines[["top", "right"]].set_visible(False)


def _save(figure: Figure, setup: Setup, path: Path) -> None:
    figure.axes[0].legend(frameon=False)
    figure.suptitle(f"Simulated users: {setup.dialogs:,} dialogs per point, with 95% intervals", fontsize=10)
    with rc_context({"svg.hashsalt": "turnlab", "svg.fonttype": "none"}):
        figure.savefig(path.with_suffix(".svg"), metadata={"Date": None})
    figure.savefig(path.with_suffix(".pdf"), metadata={"CreationDate": None})
