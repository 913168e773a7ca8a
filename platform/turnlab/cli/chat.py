"""``turnlab chat``."""

import sys
from datetime import date

import click

from dm_engine.dialog import MAX_CHARACTERS, Card, Turn
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.simulation import ErrorModel, inject
from dm_engine.training import manager_settings
from turnlab.cli.engine import (
    domain_option,
    language_option,
    local_today,
    settings_option,
    spoken,
    today_option,
    trained,
)


@click.command()
@domain_option
@click.option("--manager", default="hybrid", show_default=True, help="rule, hybrid, generic or task.")
@language_option
@click.option("--scenario", metavar="ID", help="Show this scenario's card, and use its profile.")
@today_option
@settings_option
@click.option(
    "--error-rate", type=float, default=0.0, help="Inject understanding errors at this rate, 0 to 1."
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same errors.")
@click.option("--explain", is_flag=True, help="Show what was understood, and why each action was chosen.")
def chat(
    domain: Domain,
    manager: str,
    language: str | None,
    scenario: str | None,
    today: date | None,
    settings: dict[str, str],
    error_rate: float,
    seed: int,
    explain: bool,
) -> None:
    """Talk to a dialog manager. End with /quit or Ctrl-D. Nothing is stored."""
    language, errors = spoken(domain, language), ErrorModel(error_rate)
    manager_settings(domain, manager, settings)
    if scenario and scenario not in domain.scenarios:
        raise InputError(f"There is no scenario {scenario!r}. They are {', '.join(domain.scenarios)}.")
    agent = trained(domain).agent(manager, language, **settings)
    state = agent.start(today or local_today(), domain.profile(scenario))
    if scenario:
        card = agent.wording.scenario_card(scenario, state.today)
        lines = [card.title, card.story, *card.profile, *(f"- {line}" for line in card.objectives)]
        click.echo("\n".join(filter(None, lines)) + "\n")
    turn = agent.greet(state)
    while True:
        _show(turn, explain)
        state = state.after(turn)
        if (text := _read()) is None:
            return
        heard = inject(agent.hear(state, text), state, errors, str(seed))
        _show(heard, explain)
        state = state.after(heard)
        turn = agent.answer(state)


def _read() -> str | None:
    """The next usable line; None when the user ends the dialog."""
    while True:
        click.secho("you> ", bold=True, nl=False)
        line = sys.stdin.readline()
        text = line.strip()
        if not line or not sys.stdin.isatty():
            click.echo(text.encode(errors="replace").decode()[:MAX_CHARACTERS])
        if not line or text == "/quit":
            return None
        if len(text) > MAX_CHARACTERS:
            click.echo(f"A message can have at most {MAX_CHARACTERS:,} characters.", err=True)
        elif text:
            return text


def _show(turn: Turn, explain: bool) -> None:
    if explain:
        if turn.truth and turn.truth != turn.acts:
            click.secho(f"    meant {' '.join(map(str, turn.truth))}", dim=True)
        for hypothesis in turn.nbest:
            click.secho(f"     {hypothesis.score:.2f} {' '.join(map(str, hypothesis.acts))}", dim=True)
        if turn.decision:
            click.secho(f"     {turn.decision.action}: {turn.decision.explanation}", dim=True)
    if turn.speaker == "system":
        click.echo(click.style("sys> ", fg="cyan", bold=True) + turn.text)
    if turn.results and turn.results.error:
        click.echo(f"The back end failed: {turn.results.error}", err=True)
    if turn.card:
        click.echo(_table(turn.card))


def _table(card: Card) -> str:
    rows = [card.columns, *card.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join(f"     {line}" for line in (card.title, *lines, card.note) if line)
