"""``turnlab token`` and ``turnlab link``."""

import click

from turnlab.cli.common import database, echo_json, json_option
from turnlab.runtime.address import site_url

user_option = click.option("--user", metavar="NAME", help="The account. Default: the first experimenter.")


@click.command()
@user_option
@click.option("--name", default="", help="What the token is for.")
@click.option("--list", "show", is_flag=True, help="List the tokens in use instead.")
@click.option("--revoke", metavar="TOKEN", help="Revoke a token instead: give it whole, or as listed.")
@json_option
@database()
def token(user: str | None, name: str, show: bool, revoke: str | None, as_json: bool) -> None:
    """Print a new API token. It cannot be shown again."""
    from turnlab.accounts import services

    result: object
    if revoke is not None:
        services.revoke_token(revoke)
        result, text = {"revoked": True}, "Revoked."
    elif show:
        result = rows = services.list_tokens(user)
        text = "\n".join("  ".join(row.values()) for row in rows) or "No token is in use."
    else:
        text = services.create_token(services.find_user(user), name)
        result = {"token": text}
    if as_json:
        echo_json(result)
    else:
        click.echo(text)


@click.command()
@user_option
@database()
def link(user: str | None) -> None:
    """Print a link that signs an account in once, within 24 hours."""
    from turnlab.accounts import services

    click.echo(site_url() + services.create_sign_in_link(services.find_user(user)))
