"""``turnlab report`` and ``turnlab rebuild``."""

from pathlib import Path

import click

from turnlab.cli.common import database, echo_json, json_option

LANGUAGES = click.Choice(["en", "es"])
format_option = click.option(
    "--format",
    type=click.Choice(["html", "pdf", "latex", "docx"]),
    help="By default, the one that the ending of --out stands for.",
)
out_option = click.option(
    "--out", required=True, type=click.Path(path_type=Path), help="Where to write. Files are replaced."
)
also_option = click.option(
    "--out", type=click.Path(path_type=Path), help="Also write a report: .html, .pdf, .tex, .zip or .docx."
)
language_option = click.option(
    "--language", type=LANGUAGES, default="en", show_default=True, help="Of the report."
)


def echo_written(files: list[Path], as_json: bool, **facts: object) -> None:
    if as_json:
        echo_json({"files": [str(file) for file in files], **facts})
    else:
        click.echo("\n".join(f"Wrote {file}" for file in files))


@click.command()
@click.argument("slug")
@format_option
@out_option
@language_option
@json_option
@database()
def report(slug: str, format: str | None, out: Path, language: str, as_json: bool) -> None:
    """Write the report of the study SLUG.

    LaTeX is one file of tables and text. If --out ends in .zip, the figures come with it.
    """
    from turnlab.access import audit
    from turnlab.analysis.report import write_report
    from turnlab.analysis.reports.writers import format_of
    from turnlab.studies.services import get_study

    study, format = get_study(slug), format or format_of(out)
    write_report(study, format, out, language)
    audit.record(audit.COMMAND_LINE, "exported", study, f"the report as {format}")
    echo_written([out], as_json)


@click.command()
@click.argument("bundle", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@format_option
@out_option
@click.option("--language", type=LANGUAGES, help="By default, the bundle's.")
@json_option
def rebuild(bundle: Path, format: str | None, out: Path, language: str | None, as_json: bool) -> None:
    """Make a report again from its reproducibility BUNDLE. It fails if any table comes out otherwise."""
    from turnlab.analysis.reports.bundle import rebuild
    from turnlab.analysis.reports.writers import format_of

    differing = rebuild(bundle, format or format_of(out), out, language)
    echo_written([out], as_json, differing=differing)
    if differing:
        raise click.ClickException(
            f"These differ from the bundle's own: {', '.join(differing)}. Either its data were changed, or "
            "it was made by another version of turnlab, which its README.txt names."
        )
    click.echo("Every table equals the bundle's own.", err=True)
