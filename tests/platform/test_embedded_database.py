"""The embedded PostgreSQL's life cycle, on real processes."""

import os
import stat
import subprocess
import sys

import psycopg
import pytest

from dm_engine.errors import InputError
from harness import alive, family, wait_for
from turnlab.runtime.embedded import EmbeddedDatabase
from turnlab.runtime.environment import conninfo, scratch_folder, socket_folder
from turnlab.runtime.keeper import data_folder

HOLD = """
from turnlab.runtime.embedded import EmbeddedDatabase
with EmbeddedDatabase() as database:
    database.wait()
    print(flush=True)
    input()
"""


@pytest.fixture(scope="module")
def awkward_home(tmp_path_factory):
    """Below a folder that only its owner can enter, with a path far longer than a socket's may be."""
    closed = tmp_path_factory.mktemp("closed")
    closed.chmod(0o700)
    return closed / 'it\'s a "lab", año $1' / ("long " * 40) / "home"


@pytest.fixture(autouse=True)
def home(awkward_home, monkeypatch):
    monkeypatch.setenv("TURNLAB_HOME", str(awkward_home))
    return awkward_home


def sql(statement):
    with psycopg.connect(conninfo(), autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def user():
    return subprocess.Popen([sys.executable, "-c", HOLD], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_users_that_start_together_share_a_server_that_stops_with_the_last():
    users = [user() for _ in range(3)]
    assert all(each.stdout.readline() for each in users)
    processes = [process for each in users for process in family(each)]
    started = sql("SELECT pg_postmaster_start_time()")
    users.sort(key=lambda each: -len(family(each)))  # The one that started the server leaves first.
    for each in users:
        assert sql("SELECT pg_postmaster_start_time()") == started
        each.communicate(b"\n")
        assert each.returncode == 0
    assert not scratch_folder().exists()
    wait_for(lambda: not alive(processes))


def test_data_persists_in_the_home_and_stays_private(home):
    with EmbeddedDatabase() as database:
        database.wait()
        sql("CREATE TABLE kept AS SELECT 'ÑANDÚ' AS word")
        assert sql("SHOW listen_addresses") == ""
        assert sql("SHOW fsync") == "on"
        assert mode(socket_folder()) == 0o700
    with EmbeddedDatabase() as database:
        database.wait()
        assert sql("SELECT lower(word) FROM kept") == "ñandú"
    assert data_folder().is_relative_to(home)
    assert {mode(folder) for folder in (home.parents[2], home, data_folder())} == {0o700}


@pytest.mark.parametrize("victim", [0, 1, 2], ids=["command", "keeper", "postgres"])
def test_a_hard_kill_leaves_no_server_and_loses_nothing(victim):
    with user() as holder:
        assert holder.stdout.readline()
        sql(f"CREATE TABLE survivor_{victim} AS SELECT 7 AS number")
        processes = family(holder)
        processes[victim].kill()
        wait_for(lambda: not alive(processes[1:]))
        holder.kill()
    with EmbeddedDatabase() as database:
        database.wait()
        assert sql(f"SELECT number FROM survivor_{victim}") == 7


def test_a_stale_pid_file_that_names_a_living_process_is_no_obstacle():
    with EmbeddedDatabase() as database:
        database.wait()
    (data_folder() / "postmaster.pid").write_text(f"{os.getpid()}\nready\n")
    with EmbeddedDatabase() as database:
        database.wait()
        assert sql("SELECT 1") == 1


def test_a_damaged_database_is_reported_and_left_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNLAB_HOME", str(tmp_path))
    data_folder().mkdir()
    (data_folder() / "PG_VERSION").write_text("9\n")
    with EmbeddedDatabase() as database, pytest.raises(InputError, match="did not start"):
        database.wait()
    assert (data_folder() / "PG_VERSION").read_text() == "9\n"
