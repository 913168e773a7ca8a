"""Starts the server's processes, restarts those that die, and stops them all.

This process imports neither Django nor the engine, so that a mistake is reported at once and its children
can load side by side.
"""

import logging
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from itertools import count

from dm_engine.errors import InputError
from turnlab.backups import automatic
from turnlab.runtime import address, environment, locks, logs
from turnlab.runtime.embedded import EmbeddedDatabase
from turnlab.runtime.home import home_path

STOP_SECONDS = 5
STABLE_SECONDS = 30
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A turn's arithmetic is too small for threads, and each of malloc's arenas keeps memory of its own.
WEB_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}

logger = logging.getLogger(__name__)


def web_processes() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, 4)


class Child:
    """One of ``turnlab.runtime.roles``, in a process group of its own with whatever it starts.

    Its standard input is a lifeline: it loads, waits for a byte before it starts work, and kills its group
    when the pipe closes, which happens even if this process is killed.
    """

    def __init__(self, role: str, listener: socket.socket | None = None) -> None:
        self.role = role
        self.descriptors = [listener.fileno()] if listener else []
        self.deaths = 0
        self.restart_at: float | None = None
        self._start()

    def _start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "turnlab.runtime.roles", self.role, *map(str, self.descriptors)],
            stdin=subprocess.PIPE,
            bufsize=0,
            env=(WEB_ENVIRONMENT if self.role == "web" else {})
            | os.environ
            | {"PGAPPNAME": f"turnlab {self.role}"},
            pass_fds=self.descriptors,
            start_new_session=True,
        )

    def release(self) -> None:
        assert self.process.stdin
        with suppress(BrokenPipeError):
            self.process.stdin.write(b"\n")

    def revive(self) -> None:
        """Restart the process if it has died: at once the first time, then more and more slowly."""
        now = time.monotonic()
        if self.restart_at is None and self.process.poll() is not None:
            self.kill()
            self.deaths = self.deaths + 1 if now - self.started_at < STABLE_SECONDS else 1
            self.restart_at = now + min(2 ** (self.deaths - 1) - 1, STABLE_SECONDS)
            logger.warning(
                "The %s process stopped with status %s. Restarting it.", self.role, self.process.returncode
            )
        if self.restart_at is not None and now >= self.restart_at:
            self.restart_at = None
            self._start()
            self.release()

    def kill(self) -> None:
        assert self.process.stdin
        if not self.process.stdin.closed:  # Once only: later the number may be another group's.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.stdin.close()
        self.process.wait()


def _stop(children: Sequence[Child]) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    deadline = time.monotonic() + STOP_SECONDS
    for child in children:
        child.process.terminate()
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.process.wait(max(deadline - time.monotonic(), 0))
        child.kill()


def _claim_folder(stack: ExitStack) -> None:
    if not (lock := locks.take("server")):
        raise InputError(
            f"A server is already running on {home_path()}, at {address.site_url()}. "
            "Stop it, or set TURNLAB_HOME to another folder."
        )
    stack.enter_context(lock)


def _supervise(stack: ExitStack, bind: tuple[str, int] | None, processes: int, worker: bool) -> None:
    if bind and worker:
        _claim_folder(stack)
    listener = stack.enter_context(address.reserve(*bind)) if bind else None
    if listener and (worker or locks.is_free("server")):  # Links go on pointing at a running `serve`.
        address.record(listener)
    database = stack.enter_context(EmbeddedDatabase())
    children: list[Child] = []
    stack.callback(_stop, children)

    set_up = Child("migrate" if not bind else "set-up-with-link" if worker else "set-up", listener)
    children.append(set_up)
    children += [Child("web", listener=listener) for _ in range(processes)]
    if worker:
        children.append(Child("worker"))
    database.wait()
    set_up.release()
    if status := set_up.process.wait():
        raise SystemExit(status if status > 0 else f"Start-up was killed by signal {-status}.")
    set_up.kill()
    children.remove(set_up)

    for child in children:
        child.release()
    for tick in count(1):
        time.sleep(0.5)
        if tick % 1000 == 0:
            automatic.expire()
        if database.revive():
            logger.warning("The database stopped. Restarting it.")
        for child in children:
            child.revive()


def run(*, bind: tuple[str, int] | None, processes: int, worker: bool) -> None:
    """Run web processes at ``bind``, a worker, or both, until a signal says to stop."""
    logging.basicConfig(handlers=[logs.handler()])
    environment.public_url(), environment.redis_url()  # Report a mistake in these before anything starts.
    for number in STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # Respect nohup.
            signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        _supervise(stack, bind, processes, worker)
