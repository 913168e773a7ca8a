"""Backups, and restoring them here and elsewhere."""

import json
import os
import random
import stat
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import quote

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from psycopg.sql import SQL, Identifier

from chat_client import chat, lines, open_dialog
from dm_engine.errors import InputError
from harness import Installation
from studying import begin, draft, enrol, talk
from turnlab.backups import archive, automatic
from turnlab.backups.restoring import SERVING, restore
from turnlab.conversations import store
from turnlab.conversations.models import Dialog
from turnlab.runtime.database import connect, migrate
from turnlab.runtime.environment import socket_folder
from turnlab.runtime.home import home_path
from turnlab.studies.erasure import withdraw
from turnlab.studies.models import Participant
from turnlab.studies.services import ensure_demo

AWKWARD = 'tab\t"quoted" \\N \\. ñ 日本語 🙂\n\\.\nend'
SCHEMA = """
SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
UNION SELECT conname::text FROM pg_constraint WHERE connamespace = 'public'::regnamespace ORDER BY 1
"""


@pytest.fixture
def study(transactional_db, travel_models):
    with connect() as database:  # Earlier tests' sockets ran in this process, and would pass for a server.
        database.execute(SERVING.replace("SELECT", "SELECT pg_terminate_backend(pid, 5000)"))
    return ensure_demo()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my backup.turnlab"


def back_up(file):
    with connect() as database:
        return archive.write(database, file)


def everything():
    with connect() as database:
        tables = archive.own_tables(database).keys() - {"django_migrations", "access_auditentry"}
        query = SQL("SELECT md5(to_jsonb(t)::text) FROM {} t ORDER BY 1")
        rows = {table: database.execute(query.format(Identifier(table))).fetchall() for table in tables}
        return rows, database.execute(SCHEMA).fetchall()


def rewrite(file, change):
    with zipfile.ZipFile(file) as old:
        members = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(members[archive.MANIFEST])
    change(manifest, members)
    with zipfile.ZipFile(file, "w") as new:
        for name, content in (members | {archive.MANIFEST: json.dumps(manifest)}).items():
            new.writestr(name, content)


def test_every_row_comes_back_and_what_was_replaced_is_kept(study, file):
    assert store.commit(draft(begin(enrol(study)), AWKWARD).change)
    then = everything()
    back_up(file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    talk(enrol(study))
    with connect() as database:
        database.execute("CREATE TABLE not_ours AS SELECT 1")
        restored = restore(file)
        database.execute("DROP TABLE not_ours")
    assert everything() == then
    talk(enrol(study))  # The counters go on from the restored rows.
    with archive.opened(restored.replaced) as (_, manifest):
        assert manifest.count("conversations_dialog") == 2


def test_a_withdrawal_outlasts_a_restore_of_a_time_before_the_person_came(study, file, tmp_path):
    back_up(tmp_path / "earlier")
    leaving, staying = enrol(study), enrol(study)
    talk(leaving)
    talk(staying)
    back_up(file)
    withdraw(leaving)
    assert (restore(tmp_path / "earlier").erased, restore(file).erased) == (0, 1)
    assert Participant.objects.get(pk=leaving.pk).status == "withdrawn"
    assert Dialog.objects.get().participant == staying


def test_an_upgrade_makes_a_backup_that_restores_into_todays_tables_and_expires(study):
    talk(enrol(study))
    call_command("migrate", "sessions", "zero", verbosity=0)
    migrate()
    [made] = (home_path() / "backups").glob("before-upgrade-*")
    assert "django_session" not in restore(made).manifest.tables
    assert (Dialog.objects.count(), Session.objects.count()) == (1, 0)
    automatic.expire()
    os.utime(made, (0, time.time() - 31 * 24 * 3600))
    migrate()
    assert not made.exists()


def test_a_newer_database_is_refused(transactional_db):
    with connect() as database:
        database.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('jobs', 'later', now())")
        try:
            with pytest.raises(InputError, match="newer turnlab"):
                migrate()
        finally:
            database.execute("DELETE FROM django_migrations WHERE name = 'later'")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda manifest, _: manifest["migrations"].append(["jobs", "later"]), "newer turnlab"),
        (lambda _, members: members.pop("tables/studies_study.tsv"), "damaged"),
        (lambda _, members: members.update({"tables/studies_study.tsv": b""}), "nothing was changed"),
    ],
)
def test_a_backup_that_cannot_be_restored_changes_nothing(study, file, change, words):
    enrol(study)
    back_up(file)
    rewrite(file, change)
    enrol(study)
    before = everything()
    with pytest.raises(InputError, match=words):
        restore(file)
    assert everything() == before


def test_any_damage_to_the_file_is_noticed_or_harmless(transactional_db, file):
    manifest, intact, rng = back_up(file), file.read_bytes(), random.Random(0)
    for _ in range(150):
        at = rng.randrange(len(intact))
        file.write_bytes(intact[:at] + rng.choice([b"", rng.randbytes(4) + intact[at + 4 :]]))
        with suppress(InputError), archive.opened(file) as (_, read):
            assert read == manifest


def test_a_running_server_moves_to_an_outside_database(server, transactional_db, file, tmp_path, model_cache):
    """This run's own PostgreSQL is the outside one, with a role that has no privilege."""
    with connect() as database:
        database.execute("CREATE ROLE lab LOGIN")
        database.execute("CREATE DATABASE elsewhere OWNER lab")
    url = f"postgresql://lab@{quote(str(socket_folder()), safe='')}/elsewhere"
    elsewhere = Installation(tmp_path / "home", tmp_path / "log", model_cache, DATABASE_URL=url)
    path, socket_url = open_dialog(server)
    with chat(socket_url) as client, ThreadPoolExecutor() as threads:
        shown = client.history + client.say(AWKWARD)
        backing_up = threads.submit(server.run, "backup", file, "--json")
        while not backing_up.done() and len(shown) < 300:
            shown += client.say("weather in Granada")
            time.sleep(0.05)
    assert "Stop it" in server.run("restore", file, check=False).stderr
    counts = json.loads(elsewhere.run("restore", file, "--json").stdout)
    assert counts["dialogs"] == json.loads(backing_up.result().stdout)["dialogs"]
    try:
        elsewhere.start("web").token = server.token
        kept = lines(elsewhere.api(path)[1]["turns"])
        assert kept == lines(shown)[: max(len(kept), 3)]
        with chat(socket_url.replace(server.url[4:], elsewhere.url[4:])) as client:
            assert client.say("and in Sevilla?")[1]["seq"] == len(kept) + 2
    finally:
        elsewhere.stop()


def test_going_back_a_version_saves_and_drops_the_tables_of_the_newer_ones_apps(study, file):
    back_up(file)
    with connect() as database:
        database.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('later', '0001', now())")
        database.execute("CREATE TABLE later_notes AS SELECT 1")
        replaced = restore(file).replaced
        left = database.execute("SELECT to_regclass('later_notes')").fetchone()
        database.execute("DROP TABLE IF EXISTS later_notes")
    with archive.opened(replaced) as (_, manifest):
        assert (manifest.count("later_notes"), left) == (1, (None,))
