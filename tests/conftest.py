"""Real parts for tests: PostgreSQL, the job queue, trained models, a running server and a browser."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from platformdirs import user_cache_path

from harness import Installation
from turnlab.runtime.bytecode import cache_bytecode

ENGINE_TESTS = Path(__file__).parent / "engine"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def pytest_configure(config):
    """Give the run a data folder of its own, and keep it away from any real installation."""
    cache_bytecode()
    for name in ("DATABASE_URL", "REDIS_URL", "TURNLAB_PUBLIC_URL", "DJANGO_SETTINGS_MODULE"):
        os.environ.pop(name, None)
    os.environ["TURNLAB_HOME"] = home = tempfile.mkdtemp(prefix="turnlab-tests-")
    config.add_cleanup(lambda: shutil.rmtree(home))
    if not all(Path(argument).resolve().is_relative_to(ENGINE_TESTS) for argument in config.args):
        from turnlab.runtime.database import load_django

        load_django()
        del os.environ["DJANGO_SETTINGS_MODULE"]  # A parallel worker would load it before it has its folder.


@pytest.fixture(scope="session")
def django_db_setup(django_db_blocker):
    """Replaces pytest-django's: the whole embedded server is this run's, so it needs no second database."""
    from turnlab.jobs.celery import app
    from turnlab.runtime.database import disconnect, migrate
    from turnlab.runtime.embedded import EmbeddedDatabase

    with EmbeddedDatabase() as embedded:
        embedded.wait()
        with django_db_blocker.unblock():
            migrate()
        yield
        app.pool.force_close_all()
        with django_db_blocker.unblock():
            disconnect()


@pytest.fixture
def experimenter(client, django_user_model):
    """A client that is signed in. Unlike ``admin_client``, it costs no password hash."""
    client.force_login(django_user_model.objects.create_user("ana", is_superuser=True))
    return client


@pytest.fixture
def run_jobs(transactional_db):
    """A function that runs the jobs queued since the test began, in this process, and lists their names."""
    from turnlab.jobs.celery import app

    app.loader.import_default_modules()
    with app.connection_for_read() as connection, connection.SimpleQueue("turnlab") as queue:
        queue.clear()

        def run():
            names = []
            while queue.qsize():
                message = queue.get_nowait()
                message.ack()
                names.append(message.headers["task"])
                app.tasks[names[-1]].run(*message.payload[0], **message.payload[1])
            return names

        yield run


@pytest.fixture(scope="session")
def model_cache():
    """A folder of trained models that outlasts the run, so that they are trained once."""
    folder = user_cache_path("turnlab") / "test-models"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def travel_models(model_cache):
    """The travel domain's models. After this fixture, this run's data folder has them cached too."""
    from dm_engine.domain import load_domain
    from dm_engine.training import cached_models
    from turnlab.runtime.home import models_folder

    models = cached_models(load_domain("travel"), model_cache)
    shutil.rmtree(folder := models_folder())
    folder.symlink_to(model_cache)
    return models


@pytest.fixture(scope="session")
def server(tmp_path_factory, travel_models, model_cache):
    """``turnlab serve`` on a free port, with a data folder of its own. See ``harness.Installation``."""
    folder = tmp_path_factory.mktemp("server")
    installation = Installation(
        folder / "home", folder / "serve.log", model_cache, TURNLAB_LOG_DETAILS="1", TURNLAB_PROCESSES="2"
    )
    try:
        yield installation.start()
    finally:
        installation.stop()


@pytest.fixture(scope="module")
def browser():
    """Per module, because Playwright keeps an event loop running, which Django and asyncio tests refuse."""
    from playwright.sync_api import sync_playwright

    names = [os.environ["TURNLAB_BROWSER"]] if "TURNLAB_BROWSER" in os.environ else [*BROWSERS, MAC_CHROME]
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, [*names, playwright.chromium.executable_path])), None)
        if not path:
            pytest.fail(
                "The browser tests need Chromium or Chrome. Install one (`apt-get install chromium`, or "
                "`uv run playwright install chromium`), or set TURNLAB_BROWSER to its path.",
                pytrace=False,
            )
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A page with no cookies. The test fails if a script throws or the content security policy is broken."""
    faults = []
    with browser.new_context() as context:
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        yield context.new_page()
    assert not faults
