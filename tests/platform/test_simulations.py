"""Simulations, on real processes. The browser tests run one on a real worker."""

import io
import re
import shlex
from concurrent.futures import BrokenExecutor

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from dm_engine.domain import load_domain
from dm_engine.experiments import simulate
from dm_engine.metrics import summarise
from study_data import make_study
from turnlab.analysis.models import Measurement
from turnlab.analysis.simulations import batches, processes, running, services, tasks
from turnlab.analysis.simulations import spec as specs
from turnlab.analysis.simulations.models import Simulation, SimulationBatch
from turnlab.analysis.simulations.spec import Spec
from turnlab.analysis.tasks import sweep
from turnlab.catalog import services as catalog
from turnlab.catalog.models import Bundle, BundleData, ModelVersion, Recipe
from turnlab.conversations.models import Dialog
from turnlab.jobs.running import run_one
from turnlab.jobs.services import cancel
from turnlab.jobs.work import Interrupted, Work

SPEC = Spec(("rule", "hybrid"), 12, 0.3, seed=7, settings={"theta_w": "50"})
FORM = {"managers": ["rule"], "dialogs": 3, "error_rate": 0.1, "seed": 1, "recogniser": "calibrated"}


@pytest.fixture(autouse=True)
def small_rounds(monkeypatch):
    """SPEC takes six batches, two to a round."""
    monkeypatch.setattr(specs, "BATCH", 5)
    monkeypatch.setattr(batches, "BATCHES_PER_CORE", 1)
    monkeypatch.setattr(processes, "cores", lambda: 2)


@pytest.fixture
def travel(transactional_db, travel_models):
    return catalog.ensure_bundled("travel").domain_id


def finish(run):
    while run_one():
        pass
    return Simulation.objects.get(pk=run.pk)


def after_a_round(monkeypatch, action):
    """Do something once, when the job's worker has stored its first batches."""
    checkpoint, actions = Work.checkpoint, [action]

    def hook(work):
        checkpoint(work)
        while actions:
            actions.pop()()

    monkeypatch.setattr(Work, "checkpoint", hook)


def interrupt():
    raise Interrupted


def expected(models, spec):
    log = io.BytesIO()
    measures = simulate(models, spec.trials(models.domain), spec.setup(), log)
    return {name: summarise(dialogs) for name, dialogs in measures.items()}, log.getvalue()


def found(run):
    return {m.name: m.summary for m in run.findings.managers}, b"".join(services.read_log(run)[1])


def test_the_queue_runs_it_to_the_engines_result_and_no_study_sees_it(run_jobs, travel_models):
    run = services.start(travel_models.domain.digest, SPEC)
    assert services.start(run.domain_id, SPEC) == run
    assert tasks.assist.name in run_jobs()
    run = Simulation.objects.get()
    assert run.job.status == "done"
    assert found(run) == expected(travel_models, SPEC)
    assert services.read_dialog(run, "hybrid", 11).id == "hybrid-11"
    assert [services.read_dialog(run, *at) for at in [("rule", 0), ("rule", 13), ("task", 1)]] == [None] * 3
    sweep()
    assert (Dialog.objects.count(), Measurement.objects.count()) == (0, 0)
    assert services.start(run.domain_id, SPEC) != run


def test_a_stored_domain_runs_as_text_on_its_newest_models(travel, travel_models, monkeypatch):
    monkeypatch.setattr(services, "bundled_domains", dict)
    spec = Spec(("task",), 2, language="es")
    run = services.start(travel, spec)
    assert run.bundle == Bundle.objects.get()
    assert found(finish(run)) == expected(travel_models, spec)


def test_an_interrupted_run_keeps_its_batches_and_another_worker_can_finish_them(
    travel, travel_models, monkeypatch
):
    run = services.start(travel, SPEC)
    after_a_round(monkeypatch, interrupt)
    run_one()
    assert run.batches.exclude(worker="").count() == 2
    running.assist(run.pk)
    assert not run.batches.filter(worker="").exists()
    assert found(finish(run)) == expected(travel_models, SPEC)


def test_cancelling_stops_a_run_and_leaves_a_finished_one_alone(travel, monkeypatch):
    run = services.start(travel, SPEC)
    after_a_round(monkeypatch, lambda: (cancel(run.job), tasks.discard_unfinished()))
    assert (finish(run).job.status, SimulationBatch.objects.count()) == ("cancelled", 0)
    done = finish(services.start(travel, Spec(("rule",), 1)))
    cancel(done.job)
    tasks.discard_unfinished()
    assert (finish(done).job.status, done.batches.count()) == ("done", 1)


@pytest.mark.parametrize(
    ("fault", "words"),
    [(BrokenExecutor(), "interrupted 3 times"), (KeyError("<b>"), "KeyError")],
)
def test_a_failure_shows_on_the_page(experimenter, travel, monkeypatch, fault, words):
    def broken():
        raise fault

    monkeypatch.setattr(processes, "pool", broken)
    monkeypatch.setattr(processes, "discard_pool", lambda: None)
    run = finish(services.start(travel, SPEC))
    assert run.job.status == "failed"
    assert words in experimenter.get(reverse("dashboard:simulation", args=[run.pk])).text


def test_nothing_stands_in_for_damaged_models_or_another_engine(travel):
    run = services.start(travel, SPEC)
    Simulation.objects.update(engine="older")
    assert "upgraded" in finish(run).job.error
    catalog.get_models.cache_clear()
    BundleData.objects.update(content=b"")
    assert "missing or damaged" in finish(services.start(travel, SPEC)).job.error


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"managers": []}, "at least one manager"),
        ({"dialogs": 10_001}, "less than or equal to 10000"),
        ({"error_rate": 25}, "less than or equal to 1"),
        ({"settings": "theta_w=5"}, "None of rule has the setting"),
        ({"settings": "threshold = 2"}, "threshold: Input should be less than or equal to 1"),
        ({"settings": "threshold"}, "Write NAME=VALUE"),
        ({"managers": ["hybrid"], "settings": "theta_w=inf"}, "finite number"),
        ({"domain": "0" * 64}, "Select a valid choice"),
    ],
)
def test_a_mistake_in_the_form_is_explained_and_starts_nothing(experimenter, change, words):
    data = FORM | {"domain": catalog.bundled_domain("travel").digest, "users": ["terse"]} | change
    assert words in experimenter.post(reverse("dashboard:new_simulation"), data).text
    assert not Simulation.objects.exists()


def test_a_domain_that_cannot_be_loaded_is_reported_and_spoils_no_other(experimenter):
    damaged = make_study().bundle.domain_id
    assert experimenter.get("/simulations/new/").status_code == 200
    data = FORM | {"domain": damaged, "users": ["terse"]}
    for page in (experimenter.post("/simulations/new/", data), experimenter.get(f"/graphs/{damaged}/")):
        assert "missing or damaged" in page.text


def test_the_command_shown_has_every_option():
    spec = Spec(("task",), 5, 0.5, "dstc2", -3, ("terse",), "es", {"confidence": "0.9"})
    assert shlex.split(spec.command("travel")) == shlex.split(
        "turnlab simulate --domain travel --managers task --dialogs 5 --error-rate 0.5 --seed -3 "
        "--recogniser dstc2 --users terse --language es --text --set confidence=0.9"
    )


def test_the_pages_take_a_fixed_number_of_queries_and_keep_the_policy(experimenter, travel, travel_models):
    run = finish(services.start(travel, SPEC))
    waiting = services.start(load_domain("navigation").digest, SPEC)
    dialog = f"/simulations/{run.pk}/dialogs/hybrid/12/"
    # Two of each page's queries are the session and the user.
    pages = {
        "/simulations/": (4, "Queued"),
        f"/simulations/new/?like={run.pk}": (4, 'value="theta_w=50"'),
        f"/simulations/{run.pk}/": (3, "Simulated data."),
        f"/simulations/{waiting.pk}/": (3, "Waiting for its turn"),
        f"/graphs/{travel}/": (2, "inform(check_in)"),
        dialog: (4, "Goal posterior"),
        dialog + "graph/": (4, "box deliver visited"),
        dialog + "shadow/": (4, "Predicted subtask"),
    }
    for address, (count, words) in pages.items():
        with CaptureQueriesContext(connection) as queries:
            page = experimenter.get(address).text
        assert (address, len(queries), words in page) == (address, count, True)
        assert not re.search(r"<style| style=|<script(?![^>]* src=)", page)

    async def read(response):
        return b"".join([chunk async for chunk in response.streaming_content])

    log = experimenter.get(f"/simulations/{run.pk}/log/")
    assert len(async_to_sync(read)(log)) == int(log["Content-Length"]) == len(found(run)[1])
    assert experimenter.get(f"/simulations/{waiting.pk}/log/").status_code == 404
    assert experimenter.get(f"/simulations/{run.pk}/delete/").status_code == 405
    experimenter.post(f"/simulations/{run.pk}/delete/")
    assert (list(Simulation.objects.all()), SimulationBatch.objects.count()) == ([waiting], 0)


def test_models_learned_from_dialogs_never_stand_in_for_an_earlier_domains_own(travel, monkeypatch):
    """After an upgrade, the domain is no longer the bundled one, and its recipe is out of date."""
    own = Bundle.objects.get()
    learned = Bundle.objects.create(digest="learned", domain_id=travel)
    ModelVersion.objects.create(domain="travel", number=1, bundle=learned)
    monkeypatch.setattr(services, "bundled_domains", dict)
    Recipe.objects.update(key="earlier")
    assert services.start(travel, SPEC).bundle == own
