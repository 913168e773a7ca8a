"""The ``turnlab`` command. A subcommand's module is imported only when it runs, to keep start-up short."""

from importlib import import_module
from typing import Any

import click

from dm_engine.errors import InputError

# name: ("module in this package:its click command", the line in `turnlab --help`)
COMMANDS = {
    "serve": ("serve:serve", "Start the database, the worker and the web server."),
    "link": ("accounts:link", "Print a one-time sign-in link."),
    "token": ("accounts:token", "Print a new API token, or list or revoke tokens."),
    "domain": ("domain:domain", "Start a domain of your own, check it, or print its schemas."),
    "study": ("study:study", "Open, rehearse, list and close studies."),
    "chat": ("chat:chat", "Talk to a dialog manager in the terminal."),
    "understand": ("understand:understand", "Show how each input line is understood."),
    "simulate": ("simulate:simulate", "Compare managers on simulated users."),
    "tune": ("experiments:tune", "Tune a domain's thresholds on simulated users."),
    "replay": ("experiments:replay", "Replay a log through a manager."),
    "reproduce": ("experiments:reproduce", "Write our versions of both papers' tables."),
    "score": ("corpora:score", "Train and score the learners on a corpus."),
    "convert": ("corpora:convert", "Write a corpus as a dialog log."),
    "metrics": ("metrics:metrics", "Measure the dialogs in a log."),
    "export": ("export:export", "Write a study's data to a file."),
    "report": ("report:report", "Write a study's report to a file."),
    "rebuild": ("report:rebuild", "Rebuild a report from its reproducibility bundle."),
    "compare": ("compare:compare", "Run the report's statistics on a CSV or XLSX file."),
    "backup": ("backup:backup", "Write everything to one file."),
    "restore": ("backup:restore", "Restore a backup."),
    "web": ("serve:web", "Run the web server without a worker."),
    "worker": ("serve:worker", "Run a worker without a web server."),
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name][0].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        from turnlab.runtime.bytecode import cache_bytecode

        cache_bytecode()
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error


@click.group("turnlab", cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="turnlab")
def main() -> None:
    """Wizard-of-Oz and live user studies of dialog managers."""
