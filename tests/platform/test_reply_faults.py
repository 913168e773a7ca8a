"""Real processes, killed or starved while people are talking."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest

from faults import crowd, kill_database, kill_web, kill_worker
from harness import Installation, wait_for

CLIENTS = 8
INTACT = {"lost": 0, "not_shown": 0, "doubled": 0, "unanswered": 0}
SMALL_DISK = 'mount -t tmpfs -o size=160m,mode=700 none "$0" && ln -s "$1" "$0/models" && shift && exec "$@"'


@pytest.fixture(scope="module")
def site(tmp_path_factory, travel_models, model_cache):
    folder = tmp_path_factory.mktemp("faults")
    installation = Installation(folder / "home", folder / "serve.log", model_cache, TURNLAB_LOG_DETAILS="1")
    try:
        yield installation.start()
    finally:
        installation.stop()


@pytest.mark.parametrize("kill", [kill_web, kill_database, kill_worker])
def test_kill_9_loses_no_shown_turn_doubles_none_and_leaves_none_unanswered(site, kill):
    with crowd(site, CLIENTS) as people:
        kill(site)
    assert people.audit().items() > INTACT.items()


def test_a_full_disk_loses_nothing_and_the_dialogs_go_on_once_there_is_room(
    tmp_path, travel_models, model_cache
):
    """The data folder is a small disk in memory, which only the server's processes see."""
    site = Installation(tmp_path / "home", tmp_path / "log")
    site.home.mkdir()
    site.wrapper = ["unshare", "--mount", "sh", "-c", SMALL_DISK, site.home, model_cache]
    if not shutil.which("unshare") or subprocess.run([*site.wrapper, "true"], check=False).returncode:
        pytest.skip("needs the right to mount a file system")
    try:
        site.start()
        site.token = Installation(tmp_path / "other", site.log_path, DATABASE_URL=site.database_url).token
        ballast = Path(f"/proc/{site.process.pid}/root{site.home}/ballast")
        with crowd(site, CLIENTS) as people:
            with ballast.open("wb", buffering=0) as file, pytest.raises(OSError, match="No space"):
                fill(file)
            wait_for(lambda: "No space left" in site.log)
            # The end of the write-ahead log's file is what stops PostgreSQL altogether.
            with suppress(psycopg.Error), psycopg.connect(site.database_url, autocommit=True) as database:
                for _ in range(3):
                    database.execute("SELECT pg_switch_wal(), pg_current_xact_id()")
            wait_for(lambda: "The database stopped" in site.log)
            ballast.unlink()
        assert people.audit().items() > INTACT.items()
    finally:
        site.stop()


def fill(file):
    while True:
        file.write(bytes(2**20))
