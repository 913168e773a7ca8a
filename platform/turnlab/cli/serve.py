"""``turnlab serve``, and its two halves for deployments that run them apart."""

import click

from turnlab.runtime import supervisor
from turnlab.runtime.address import DEFAULT_PORT, LOOPBACK

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 picks a free one.",
)
host_option = click.option(
    "--host", default=LOOPBACK, show_default=True, help="Where to listen. Others need TURNLAB_PUBLIC_URL."
)
processes_option = click.option(
    "--processes",
    type=click.IntRange(1, 64),
    default=supervisor.web_processes,
    envvar="TURNLAB_PROCESSES",
    help="Web processes.  [default: one a core, at most 4]",
)


@click.command()
@port_option
@host_option
@processes_option
def serve(host: str, port: int, processes: int) -> None:
    """Start the database, the worker and the web server, and print the links to open."""
    supervisor.run(bind=(host, port), processes=processes, worker=True)


@click.command()
@port_option
@host_option
@processes_option
def web(host: str, port: int, processes: int) -> None:
    """Run the web server. Jobs wait until `turnlab worker` runs on the same database."""
    supervisor.run(bind=(host, port), processes=processes, worker=False)


@click.command()
@click.option("--check", is_flag=True, help="Start nothing: fail unless a worker has run a job lately.")
def worker(check: bool) -> None:
    """Run background and periodic jobs."""
    if check:
        from turnlab.jobs import pulse
        from turnlab.runtime.database import connect

        with connect() as database:
            pulse.check(database)
    else:
        supervisor.run(bind=None, processes=0, worker=True)
