"""The learners, training from logs, and the model file."""

import io
import zipfile
from random import Random

import numpy as np
import pytest
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from dm_engine.domain import Domain, DomainFiles
from dm_engine.errors import InputError
from dm_engine.managers import StatisticalSettings, TaskManager
from dm_engine.maxent import MaxEnt, adapt_one_versus_rest, fit_multinomial, fit_one_versus_rest, fit_ranker
from dm_engine.metrics import measure_dialog
from dm_engine.simulation import ErrorModel, Simulator
from dm_engine.training import Models, action_examples, fit_policies, recipe_key


def dataset(classes):
    rng = Random(0)
    examples = [{f"f{rng.randrange(12)}": rng.random() for _ in range(4)} for _ in range(300)]
    labels = [f"c{(int(max(e, key=e.get)[1:]) + (rng.random() < 0.1)) % classes}" for e in examples]
    return examples, labels, DictVectorizer(sparse=False).fit_transform(examples)


@pytest.mark.parametrize("classes", [2, 4])
def test_numpy_inference_agrees_with_scikit_learn(classes):
    examples, labels, matrix = dataset(classes)
    expected = LogisticRegression(max_iter=200).fit(matrix, labels).predict_proba(matrix)
    model = fit_multinomial(examples, labels)
    assert np.array([model.probabilities(e) for e in examples]) == pytest.approx(expected, abs=1e-3)


def test_one_versus_rest_agrees_with_scikit_learn():
    examples, labels, matrix = dataset(3)
    binary = LogisticRegression(solver="liblinear").fit(matrix, np.array(labels) == "c1")
    model = fit_one_versus_rest(examples, labels)
    assert [model.logits(e)[1] for e in examples] == pytest.approx(binary.decision_function(matrix), abs=1e-3)


def test_the_ranker_recovers_the_weights_that_made_its_data():
    rng = Random(0)
    choices = [[{"x": rng.gauss(0, 1), "noise": rng.gauss(0, 1)} for _ in range(4)] for _ in range(4000)]
    right = [rng.choices(range(4), [np.exp(1.5 * c["x"]) for c in choice])[0] for choice in choices]
    weights = fit_ranker(choices, right).weights
    assert (weights["x"], weights["noise"]) == pytest.approx((1.5, 0), abs=0.15)


def test_the_goal_posterior_is_calibrated(models):
    simulator = Simulator(models.domain, models.graph, ErrorModel(0.25))
    manager, confidences, hits = models.manager("hybrid"), [], []
    for index in range(400):
        talk = simulator.meet("calibration", index)
        while talk.open:
            posterior, wanted = models.goals.posterior(talk.state, models.graph), talk.user.wanted
            confidences.append(posterior.max())
            hits.append(
                models.graph.goals[posterior.argmax()] == models.graph.goal(wanted.task, wanted.slots).name
            )
            talk.reply(manager.decide(talk.state).acts)
    bins = np.digitize(confidences, [0.4, 0.6, 0.8, 0.95])
    gaps = np.bincount(bins, np.array(confidences) - np.array(hits))
    assert np.abs(gaps).sum() / len(hits) < 0.05


def test_logged_dialogs_train_a_manager_that_works(travel_models):
    domain, graph = travel_models.domain, travel_models.graph
    simulator, teacher = Simulator(domain, graph, ErrorModel(0.2)), travel_models.manager("rule")
    logs = [simulator.dialog(teacher, "rule", "logs", index) for index in range(150)]
    policies = fit_policies([example for log in logs for example in action_examples(domain, graph, log)])
    pupil = TaskManager(graph, policies, StatisticalSettings())
    assert sum(measure_dialog(simulator.dialog(pupil, "task", "new", n)).success for n in range(50)) >= 47


def test_models_survive_their_file_which_holds_no_pickle(travel_models):
    data = travel_models.to_bytes()
    assert Models.from_bytes(travel_models.domain, data).to_bytes() == data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert {name.rpartition(".")[2] for name in archive.namelist()} == {"json", "npy"}


def test_damaged_or_foreign_models_fail_loudly(travel_models):
    domain, data = travel_models.domain, travel_models.to_bytes()
    for damaged in (data[: len(data) // 2], data[:5000] + bytes(200) + data[5200:]):
        with pytest.raises(InputError, match="damaged"):
            Models.from_bytes(domain, damaged)
    contents = domain.files.contents
    edited = Domain(DomainFiles(contents | {"domain.yaml": contents["domain.yaml"] + b"\n# edited\n"}))
    assert recipe_key(edited) != recipe_key(domain)
    with pytest.raises(InputError, match="another version"):
        Models.from_bytes(edited, data)


def test_the_ranker_agrees_with_scikit_learn_on_two_candidates():
    examples, labels, matrix = dataset(2)
    right = [int(label == "c1") for label in labels]
    for l1 in (False, True):
        options = {"fit_intercept": False, "solver": "liblinear", "l1_ratio": float(l1), "tol": 1e-6}
        expected = LogisticRegression(**options).fit(matrix, right).predict_proba(matrix)
        model = fit_ranker([[{}, features] for features in examples], right, l1=l1)
        assert np.array([model.probabilities([{}, e]) for e in examples]) == pytest.approx(expected, abs=0.01)


def test_adapting_changes_only_what_the_new_examples_speak_of():
    prior = MaxEnt(["old", "kept"], ["a", "b"], np.array([[2.0, -2.0], [1.0, 0.5], [0.0, 0.0]]))
    model = adapt_one_versus_rest(prior, [{"old": 1, "new": 1}] * 20, ["c"] * 20, [("a", "c")] * 20)
    a, b, c = model.logits({"old": 1, "new": 1})
    assert (a < 0 < c, b) == (True, -2)
    assert model.weights[model.features["kept"]].tolist() == [1.0, 0.5, 0.0]
