"""``turnlab understand``."""

import sys
from datetime import date

import click
import msgspec

from dm_engine.dialog import MAX_CHARACTERS
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from turnlab.cli.common import echo_json, json_option
from turnlab.cli.engine import domain_option, language_option, local_today, spoken, today_option, trained


@click.command()
@domain_option
@language_option
@today_option
@json_option
def understand(domain: Domain, language: str | None, today: date | None, as_json: bool) -> None:
    """Read one opening utterance per line, and print its N-best list as a line of JSON."""
    language = spoken(domain, language)
    agent = trained(domain).agent(None, language)
    state = agent.start(today or local_today())
    state = state.after(agent.greet(state))
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            text = line.decode("utf-8-sig").rstrip("\r\n")
        except UnicodeDecodeError:
            raise InputError(f"Line {number} is not UTF-8 text.") from None
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"Line {number} is longer than {MAX_CHARACTERS:,} characters.")
        echo_json({"text": text, "nbest": msgspec.to_builtins(agent.hear(state, text).nbest)})
