import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dm_engine.acts import Act
from dm_engine.dialog import Turn
from dm_engine.experiments import Trial
from dm_engine.managers import MANAGERS
from dm_engine.simulation import ErrorModel, Simulator
from study_data import MARKUP, TASK, make_dialog, make_participant, make_study
from turnlab.analysis.shadow import agreement, compare, rivals, shadow_dialog
from turnlab.catalog.services import ensure_bundled
from turnlab.conversations.models import Dialog

ASK, ROME, OSLO = (
    Act("request", TASK, "city"),
    *(Act("deliver", TASK, slots={"city": c}) for c in ("Rome", "Oslo")),
)


@pytest.mark.parametrize("name", MANAGERS)
def test_a_manager_shadowing_itself_repeats_every_decision(travel_models, name):
    simulator = Simulator(travel_models.domain, travel_models.graph, ErrorModel(0.4))
    for index in range(10):
        record = simulator.dialog(travel_models.manager(name), name, "shadow", index)
        exchanges = shadow_dialog(travel_models, record, [Trial(name, name)])
        assert [e.shadows[0].decision for e in exchanges] == [t.decision for t in record.turns if t.decision]
        assert agreement(exchanges) == [(Trial(name, name), len(exchanges), len(exchanges))]


@pytest.mark.parametrize(
    ("answer", "acts", "verdict"),
    [
        ([[ROME]], [ROME, Act("anything_else")], "same"),
        ([[], [Act("greet"), ASK]], [ASK], "same"),
        ([[Act("bye")]], [Act("bye")], "same"),
        ([[ROME]], [OSLO], "values"),
        ([[ROME]], [ASK], "differs"),
        ([[Act("bye")]], [ASK], "differs"),
        ([[Act("bye")]], [Act("thanks"), Act("anything_else")], "differs"),
        ([[]], [ASK], "unknown"),
    ],
)
def test_answers_are_compared_by_their_main_act(answer, acts, verdict):
    assert compare([Turn("system", acts=tuple(some)) for some in answer], tuple(acts)) == verdict


def test_rivals_keep_their_conditions_settings():
    bold, shy = Trial("bold", "hybrid", {"theta_w": "0"}), Trial("shy", "hybrid", {"theta_w": "90"})
    others = rivals("bold", [bold, shy, Trial("human", "wizard")])
    assert others == [shy, *(Trial(name, name) for name in ("rule", "generic", "task"))]


def test_a_wizards_dialog_is_shadowed_by_all_four_with_its_pinned_models(experimenter, travel_models):
    bundle = ensure_bundled("travel")
    dialog = make_dialog(None, "wizard", text=MARKUP)
    experimenter.get(f"/dialogs/{dialog.pk}/shadow/")
    for name in ("shadow", "graph"):
        with CaptureQueriesContext(connection) as queries:
            page = experimenter.get(f"/dialogs/{dialog.pk}/{name}/")
        assert len(queries) == 5
        assert "<script>" not in page.text
    page = experimenter.get(f"/dialogs/{dialog.pk}/shadow/", {"differences": 1})
    # The forecast was given without a date, which every manager would have asked for or checked.
    assert [(rival.name, same, n) for rival, same, n in page.context["agreement"]] == [
        (m, 0, 1) for m in MANAGERS
    ]
    assert page.text.count(">Differs<") == 4
    assert bundle.digest in page.text


def test_models_that_cannot_be_loaded_are_reported_and_not_replaced(experimenter, travel_models):
    dialog = make_dialog(make_participant(make_study()), "rule")
    ensure_bundled("travel")
    assert Dialog.objects.get().bundle_id == "b" * 64
    for name in ("shadow", "graph"):
        assert "missing or damaged" in experimenter.get(f"/dialogs/{dialog.pk}/{name}/").text
