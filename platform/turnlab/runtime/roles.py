"""The processes that the supervisor starts. Each loads its code, waits for the word, and then works."""

import gc
import os
import resource
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from dm_engine.errors import InputError
from turnlab.runtime.address import open_port, site_url
from turnlab.runtime.home import home_path
from turnlab.runtime.progress import progress_bar

NICENESS = 15

released = threading.Event()


def _hold_lifeline() -> None:
    """Wait for the supervisor's word, and take this whole process group down when the supervisor is gone."""
    while os.read(sys.stdin.fileno(), 1):
        released.set()
    os.killpg(0, signal.SIGKILL)


def migrate() -> None:
    from turnlab.jobs.broker import check_broker
    from turnlab.runtime import database

    check_broker()
    database.load_django()
    released.wait()
    database.migrate()


def set_up(descriptor: str, *, print_link: bool) -> None:
    from turnlab.runtime.database import load_django

    load_django()
    from turnlab.accounts.services import create_sign_in_link, first_experimenter
    from turnlab.studies.services import ensure_demo

    migrate()
    with progress_bar("Training the demo's models") as progress:
        ensure_demo(progress)
    site = site_url()
    sign_in = "run `turnlab link` for a sign-in link"
    if print_link:
        link = site + create_sign_in_link(first_experimenter())
        sign_in = f"{link}\n{'':17}(signs you in once; `turnlab link` prints another)"
    with socket.socket(fileno=int(descriptor)) as listener:
        open_port(listener)  # A link must work as soon as it is printed.
    print(
        "\nturnlab is running. Stop it with Ctrl-C.\n",
        f"  Participants:  {site}/s/demo/",
        f"  Experimenter:  {sign_in}",
        f"  Data folder:   {home_path()}\n",
        sep="\n",
        flush=True,
    )


def web(descriptor: str) -> None:
    from turnlab.runtime.webserver import WebServer  # isort: skip (before anything loads Twisted)

    from turnlab.asgi import application
    from turnlab.conversations.uptime import keep_record
    from turnlab.conversations.warming import load_open_studies

    import_module("turnlab.urls")  # Now, so that the first visitor does not wait for it.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]  # A socket is a file, and 1,024 is a usual limit.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # What is loaded by now lives for good, and a turn makes thousands of short-lived objects but no cycles.
    # A closed socket leaves cycles that are old, so full collections must not become rare too.
    gc.freeze()
    gc.set_threshold(20_000, 1, 1)
    released.wait()
    keep_record()
    threading.Thread(target=load_open_studies, name="warming", daemon=True).start()
    WebServer(application, int(descriptor)).run()


def worker() -> None:
    os.nice(NICENESS)  # Participants wait for the web server, and nobody waits for a job.
    with suppress(OSError):  # Linux may share the cores by session first, and this process has its own.
        Path("/proc/self/autogroup").write_text(str(NICENESS))
    from turnlab.runtime.database import load_django

    load_django()
    from turnlab.jobs.worker import work

    released.wait()
    work()


ROLES: dict[str, Callable[..., None]] = {
    "migrate": migrate,
    "set-up": partial(set_up, print_link=False),  # A deployment's output is a log, which keeps no secrets.
    "set-up-with-link": partial(set_up, print_link=True),
    "web": web,
    "worker": worker,
}

if __name__ == "__main__":
    threading.Thread(target=_hold_lifeline, daemon=True).start()
    try:
        ROLES[sys.argv[1]](*sys.argv[2:])
    except InputError as error:
        sys.exit(f"Error: {error}")
