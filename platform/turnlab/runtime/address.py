"""The port that the server listens on, and the address that links to it."""

import errno
import socket

from dm_engine.errors import InputError
from turnlab.runtime.environment import public_url
from turnlab.runtime.home import private_folder

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000


def reserve(host: str, port: int) -> socket.socket:
    """Hold the port, so that a busy one is reported at once. It refuses callers until it is opened."""
    if host not in (LOOPBACK, "localhost") and not public_url():
        raise InputError(
            f"To listen on {host}, set TURNLAB_PUBLIC_URL to the address that participants will open, "
            f"such as http://lab-pc:{port}."
        )
    listener = socket.socket()
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # The last run's connections linger.
        listener.bind((host, port))
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)  # Or another server could bind too.
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is in use. Stop what uses it, or choose another with --port."
            ) from None
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def open_port(listener: socket.socket) -> None:
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.listen(2048)
    listener.setblocking(False)


def record(listener: socket.socket) -> None:
    """Let other commands on this data folder know where the server is."""
    url = public_url() or f"http://{LOOPBACK}:{listener.getsockname()[1]}"
    (private_folder("run") / "address").write_text(url)


def site_url() -> str:
    """Where the server of this data folder is reached, or last was. No slash at the end."""
    recorded = private_folder("run") / "address"
    return public_url() or (
        recorded.read_text() if recorded.exists() else f"http://{LOOPBACK}:{DEFAULT_PORT}"
    )
