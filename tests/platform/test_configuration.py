"""The command's frame, the environment, the logs and the wheel."""

import logging
import runpy
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from django.core.checks import run_checks
from django.core.management import call_command
from django.db import IntegrityError, connection

from dm_engine.errors import InputError
from harness import Installation
from turnlab.accounts import services
from turnlab.cli import COMMANDS, main
from turnlab.runtime.database import connect
from turnlab.runtime.home import secret_key
from turnlab.runtime.logs import PrivateFormatter

ROOT = Path(__file__).parents[2]


def settings_with(monkeypatch, **environment):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(ROOT / "platform/turnlab/settings.py")


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "turnlab.cli", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(name in done.stdout for name in COMMANDS)
    assert not [name for name in ("django", "numpy", "celery", "pydantic") if name in done.stderr]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_loads(name):
    assert CliRunner().invoke(main, [name, "--help"], catch_exceptions=False).exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "environment", "expected"),
    [
        (["serve", "--port", 0, "--host", "127.0.0.2"], {}, "set TURNLAB_PUBLIC_URL"),
        (
            ["serve", "--port", 0],
            {"TURNLAB_PUBLIC_URL": "study.example.org"},
            "TURNLAB_PUBLIC_URL must look like",
        ),
        (["worker"], {"REDIS_URL": "localhost"}, "REDIS_URL must look like"),
        (["token"], {"DATABASE_URL": "sqlite:///data"}, "DATABASE_URL must look like"),
        (["token"], {"TURNLAB_HOME": __file__}, "as the data folder"),
        (["worker", "--check"], {}, "Cannot reach the database"),
    ],
)
def test_a_mistake_gets_one_line(arguments, environment, expected, tmp_path):
    done = Installation(tmp_path, tmp_path / "log", **environment).run(*arguments, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert expected in done.stderr


def test_settings_write_nothing_and_the_secret_is_generated_once(tmp_path, monkeypatch):
    settings = settings_with(monkeypatch, TURNLAB_HOME=str(tmp_path / "one"))
    assert not list(tmp_path.iterdir())
    assert str(settings["SECRET_KEY"]) == secret_key()
    monkeypatch.setenv("TURNLAB_HOME", str(tmp_path / "two"))
    assert str(settings["SECRET_KEY"]) != secret_key()


@pytest.mark.parametrize(
    ("url", "host", "origin", "secure"),
    [
        ("https://Study.example.org:443/", "study.example.org", "https://study.example.org", True),
        ("http://lab-pc:8000", "lab-pc", "http://lab-pc:8000", False),
    ],
)
def test_the_public_address_sets_hosts_origins_and_cookies(url, host, origin, secure, monkeypatch):
    settings = settings_with(monkeypatch, TURNLAB_PUBLIC_URL=url)
    assert settings["ALLOWED_HOSTS"][-1] == host
    assert settings["CSRF_TRUSTED_ORIGINS"] == [origin]
    assert settings["SESSION_COOKIE_SECURE"] == settings["CSRF_COOKIE_SECURE"] == secure


@pytest.mark.parametrize(("url", "clean"), [("", True), ("https://lab.example", True), ("http://pc", False)])
def test_the_deployment_check_warns_only_of_an_unencrypted_network(url, clean, monkeypatch, settings):
    settings.SILENCED_SYSTEM_CHECKS = []
    for name, value in settings_with(monkeypatch, TURNLAB_PUBLIC_URL=url).items():
        if name.startswith(("SECURE_", "SILENCED_", "SESSION_", "CSRF_")):
            setattr(settings, name, value)
    assert clean == all(message.is_silenced() for message in run_checks(include_deployment_checks=True))


@pytest.mark.parametrize("url", ["https://", "https://example.org/lab", "http://pc:port", "http://a@pc"])
def test_a_public_address_that_cannot_work_is_refused(url, monkeypatch):
    with pytest.raises(InputError, match="TURNLAB_PUBLIC_URL"):
        settings_with(monkeypatch, TURNLAB_PUBLIC_URL=url)


def test_the_database_address_keeps_its_options(monkeypatch):
    url = "postgresql://lab:a%20b%40c@db.invalid:6543/studies?sslmode=verify-full"
    database = settings_with(monkeypatch, DATABASE_URL=url)["DATABASES"]["default"]
    assert [database[key] for key in ("NAME", "PASSWORD", "PORT")] == ["studies", "a b@c", "6543"]
    assert database["OPTIONS"]["sslmode"] == "verify-full"


@pytest.mark.django_db
def test_no_model_lacks_its_migration():
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)


def test_the_pool_recovers_when_all_its_connections_have_died(transactional_db):
    connection.close()
    pooled = [connection.pool.getconn() for _ in range(12)]
    with connect() as other:
        for each in pooled:
            other.execute("SELECT pg_terminate_backend(%s)", [each.info.backend_pid])
            connection.pool.putconn(each)
    assert services.first_experimenter().pk


@pytest.mark.django_db
def test_logs_hold_no_token_address_or_message_text(client, caplog, monkeypatch):
    token, text, peer = "s3cr3t", "my name is Ana", "192.0.2.7"

    def fail(secret):
        raise IntegrityError(f"Failing row contains ({text})") from KeyError(secret)

    monkeypatch.setattr(services, "find_sign_in_link", fail)
    caplog.handler.setFormatter(PrivateFormatter())
    client.raise_request_exception = False
    assert client.get(f"/accounts/sign-in/{token}/").status_code == 500
    logging.getLogger("daphne.server").warning("Connection %s took too long", [peer, f"/ws/{token}"])
    logging.getLogger("autobahn").warning(f"dropping tcp4:{peer}:5000\n{text}")

    assert not [private for private in (token, text, peer) if private in caplog.text]
    for useful in ("500 from /accounts/sign-in/<slug:secret>/", "in fail", "IntegrityError", "took too long"):
        assert useful in caplog.text


def test_the_wheel_holds_templates_static_files_translations_and_domains(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        shipped = set(wheel.namelist())
    packages = ("dm_engine", "platform/turnlab", "templates/turnlab_templates", "static/turnlab_static")
    wanted = {
        path.relative_to((ROOT / package).parent).as_posix()
        for package in packages
        for path in (ROOT / package).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {".html", ".css", ".js", ".mo", ".yaml", ".csv"} <= {Path(name).suffix for name in wanted}
    assert wanted <= shipped
