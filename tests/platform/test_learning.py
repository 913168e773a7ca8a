"""From a wizard study to a numbered version of the models."""

import gzip
import io
import re
import zipfile
from dataclasses import replace
from html import unescape

import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import studying
from dm_engine.acts import Act
from dm_engine.dialog import Record, Turn, write_log
from dm_engine.errors import InputError
from dm_engine.experiments import assessment
from dm_engine.simulation import TODAY
from turnlab.access.models import Member, Role
from turnlab.catalog.models import ModelVersion
from turnlab.catalog.services import get_agent
from turnlab.conversations import corrections, flow, store
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import iter_records
from turnlab.conversations.services import agent_for, load
from turnlab.learning import imports, runs
from turnlab.learning.models import Import, ImportedDialog, Label, Run
from turnlab.review.models import Exclusion
from turnlab.studies import erasure
from turnlab.wizards import seats
from turnlab.wizards.answers import Reply, answer
from turnlab.wizards.bench import Bench
from wizard_logs import CarefulWizard, wizard_dialogs

NEW, LABELS, TAB = "/models/new/travel/", "/models/new/travel/labels/", "/studies/woz/learning/"


@pytest.fixture(autouse=True)
def _few_users(monkeypatch):
    monkeypatch.setattr(assessment, "USERS", replace(assessment.USERS, dialogs=20))


@pytest.fixture
def study(experimenter, run_jobs, travel_models):
    return studying.open_study("woz", "wizard", dialogs_per_condition=1)


@pytest.fixture
def converse(study, django_user_model, travel_models):
    """A new participant's dialog. The wizard sums up before delivering, or types what follows a message."""
    wizard, policy = django_user_model.objects.get(), CarefulWizard(travel_models)

    def converse(*messages):
        participant = studying.enrol(study)
        dialog = studying.begin(participant)
        seats.claim(wizard, dialog.pk)
        for message in messages or ("weather in Rome tomorrow", "yes"):
            said, _, typed = message.partition("|")
            assert store.commit(studying.draft(dialog, said).change)
            bench = Bench(dialog.pk)
            acts = () if typed else policy.decide(bench.state).acts
            answer(wizard, dialog.pk, Reply(bench.transcript.seq, typed or None, acts))
        flow.finish_dialog(participant, dialog.position)
        return participant

    return converse


def upload(client, records, name="log.jsonl"):
    data = records
    if not isinstance(records, bytes):
        write_log(records, buffer := io.BytesIO())
        data = gzip.compress(buffer.getvalue()) if name.endswith(".gz") else buffer.getvalue()
    return client.post(NEW + "imports/", {"log": SimpleUploadedFile(name, data)}, follow=True)


def ticked(page):
    return {
        name: unescape(value)
        for name, value in re.findall(r'name="([^"]+)" value="([^"]*)" checked', page.text)
    }


def vocabulary(version):
    with zipfile.ZipFile(io.BytesIO(version.bundle.data.content)) as archive:
        names = [name for name in archive.namelist() if name.endswith("features.npy")]
        return " ".join(word for name in names for word in np.load(io.BytesIO(archive.read(name))))


def first_answer(dialog):
    state = load(dialog.pk).state
    return (
        agent_for(dialog).decide(state.after(agent_for(dialog).hear(state, "weather in Oslo today"))).action
    )


def test_one_click_makes_a_version_that_a_condition_can_select(experimenter, converse, run_jobs):
    for _ in range(12):
        converse()
    Exclusion.objects.create(
        participant=(left_out := converse()), study=left_out.study, reason="Careless", by_rule=False
    )
    assert "12 finished dialogs" in experimenter.get(TAB).text
    address = experimenter.post(TAB).url
    assert experimenter.post(TAB).url == address
    run_jobs()
    page = experimenter.get(address).text
    assert "12 dialogs of 12 participants" in page
    assert "Against the start-up models" in page
    assert "no decision to imitate" not in page
    curve = Run.objects.get().findings["curve"]
    assert [point["scores"]["task"]["accuracy"] for point in (curve[0], curve[-1])] == [0.5, 1]
    actions = []
    for slug, number in (("before", None), ("after", 1)):
        other = studying.open_study(slug, conditions=[{"name": "a", "manager": "task", "models": number}])
        actions.append(first_answer(studying.begin(studying.enrol(other))))
    assert actions == ["deliver(weather_forecast)", "summary(weather_forecast)"]
    with pytest.raises(InputError, match="no models with the number 2"):
        studying.open_study("none", conditions=[{"name": "a", "manager": "task", "models": 2}])


def test_free_text_is_learned_from_once_it_is_labelled(experimenter, study, converse, run_jobs):
    converse("what's the weather like|<b>For which city</b> is that?", "Rome|Tomorrow it is sunny in Rome.")
    address = experimenter.post(TAB).url
    run_jobs()
    assert "Label their 2 free-text answers first" in experimenter.get(address).text
    link = unescape(re.search(r'href="([^"]*labels[^"]*)"', experimenter.get(TAB).text)[1])
    page = experimenter.get(link)
    assert "&lt;b&gt;For which city" in page.text
    labels = ticked(page)
    first = min(labels)
    assert labels[first] == '[{"act":"request","task":"weather_forecast","slot":"city"}]'
    for bad in ("{", '[{"act":"request","task":"nothing"}]'):
        assert "Nothing was saved" in experimenter.post(link, labels | {first: bad}, follow=True).text
    assert not Label.objects.exists()
    assert "To label (0)" in experimenter.post(link, labels | {first[:-1] + "5": "[]"}, follow=True).text
    assert ticked(experimenter.get(link + "&done")) == labels | {first[:-1] + "5": "[]"}
    experimenter.post(TAB)
    run_jobs()
    findings = Run.objects.get(version__number=1).findings
    assert (findings["answers"], findings["unlabelled"], findings["curve"]) == (1, 0, [])


def test_a_version_that_had_nothing_to_imitate_says_so(experimenter, converse, run_jobs):
    converse("Whats the weather like in Lisbon|For which day?")
    link = unescape(re.search(r'href="([^"]*labels[^"]*)"', experimenter.get(TAB).text)[1])
    experimenter.post(link, ticked(experimenter.get(link)))
    address = experimenter.post(TAB).url
    run_jobs()
    assert "no decision to imitate" in experimenter.get(address).text


def test_withdrawal_erases_labels_and_imported_copies_and_the_next_version_forgets(
    experimenter, study, converse, run_jobs
):
    people = [
        converse(f"zzyzx {name} weather in Rome tomorrow", "yes|Sunny.")
        for name in ("qwill", "qwen", "qwinn")
    ]
    Label.objects.create(dialog=people[0].dialogs.get(), seq=5, acts=[])
    upload(experimenter, iter_records(study.dialogs.all()))
    both = {"source": [f"study/{study.pk}/wizard", f"import/{Import.objects.get().pk}/"]}
    address = experimenter.post(NEW, both).url
    run_jobs()
    first = ModelVersion.objects.get()
    assert (first.note, "zzyzx" in vocabulary(first), "qwill" in vocabulary(first)) == (
        "3 dialogs",
        True,
        False,
    )
    erasure.withdraw(people[0])
    assert (Label.objects.count(), ImportedDialog.objects.count()) == (0, 2)
    assert "1 of its participants has since withdrawn" in experimenter.get(address).text
    address = experimenter.post(NEW, both).url
    run_jobs()
    assert "zzyzx" not in vocabulary(ModelVersion.objects.get(number=2))
    assert "Against models 1" in experimenter.get(address).text
    erasure.delete_study(study)
    assert (ImportedDialog.objects.count(), experimenter.get(address).status_code) == (0, 200)


def test_a_withdrawal_during_training_starts_it_again(experimenter, converse, run_jobs, monkeypatch):
    people, fit = [converse() for _ in range(3)], assessment.adapt

    def interrupted(*arguments):
        erasure.withdraw(people[0])
        return fit(*arguments)

    monkeypatch.setattr(assessment, "adapt", interrupted)
    experimenter.post(TAB)
    run_jobs()
    assert [version.note for version in ModelVersion.objects.all()] == ["2 dialogs"]


def test_an_imported_log_trains_a_version_to_chat_with(experimenter, study, run_jobs, travel_models):
    page = upload(experimenter, wizard_dialogs(travel_models, 6), "log.jsonl.gz")
    address = experimenter.post(NEW, ticked(page)).url
    run_jobs()
    assert "Trained on simulated dialogs" in experimenter.get(address).text
    assert experimenter.post(address + "chat/", {"manager": "task", "language": "es"}).url.startswith("/try/")
    assert "speaks en, es" in experimenter.post(address + "chat/", {"manager": "task"}, follow=True).text
    assert Dialog.objects.get().bundle == ModelVersion.objects.get().bundle
    experimenter.post(f"/models/imports/{Import.objects.get().pk}/delete/")
    assert not ImportedDialog.objects.exists()


def test_a_bad_log_is_refused_whole(experimenter, study, monkeypatch):
    good = b'{"format": 1, "id": "d1", "condition": "c", "turns": []}\n'
    foreign = good.replace(b"[]", b'[{"speaker": "user", "acts": [{"act": "start", "task": "pizza"}]}]')
    monkeypatch.setattr(imports, "MOST_BYTES", 1000)
    for name, data, message in [
        ("a.jsonl", good + good[:30], "a.jsonl, line 2"),
        ("a.jsonl", good + foreign, "dialog d1: turn 1 names the task 'pizza'"),
        ("a.jsonl", good.replace(b'"c"', b'"c", "domain": "navigation"'), "held in the domain navigation"),
        ("a.jsonl", b"\n", "has 0 dialogs"),
        ("a.jsonl.gz", gzip.compress(good)[:-9], "is cut off"),
        ("a.jsonl.gz", gzip.compress(good * 100), "holds more than"),
    ]:
        assert message in unescape(upload(experimenter, data, name).text)
    assert not Import.objects.exists()


def test_only_those_who_run_a_study_can_train_on_it(
    experimenter, study, converse, django_user_model, travel_models
):
    converse("weather|Where, secretly?")
    upload(experimenter, wizard_dialogs(travel_models, 1))
    keys = {
        "source": [f"study/{study.pk}/wizard", f"import/{Import.objects.get().pk}/", f"own/{study.pk}/wizard"]
    }
    unfinished, turn = experimenter.post(TAB).url, f"{study.dialogs.get().pk}-3"
    viewer = django_user_model.objects.create_user("ben", is_researcher=True)
    Member.objects.create(study=study, user=viewer, role=Role.VIEWER)
    experimenter.force_login(viewer)
    assert (experimenter.post(TAB).status_code, experimenter.get(unfinished).status_code) == (403, 404)
    assert "Choose some dialogs" in experimenter.post(NEW, keys).text
    assert "secretly" not in experimenter.get(LABELS, keys).text
    experimenter.post(LABELS, keys | {turn: "[]"})
    assert experimenter.post(f"/models/imports/{Import.objects.get().pk}/delete/").status_code == 404
    assert (Run.objects.count(), Label.objects.count()) == (1, 0)


def test_the_pages_queries_do_not_grow_with_the_dialogs(
    experimenter, study, converse, run_jobs, django_assert_max_num_queries
):
    for _ in range(6):
        converse("weather|Where?", "Rome")
    address = experimenter.post(TAB).url
    run_jobs()
    pages = {TAB: 10, "/models/": 5, address: 5, NEW: 8, f"{LABELS}?source=study/{study.pk}/wizard": 14}
    for page, queries in pages.items():
        with django_assert_max_num_queries(queries):
            assert experimenter.get(page).status_code == 200


def test_a_minimal_log_can_be_learned_from(experimenter, study, run_jobs):
    """It has no date of its own, no domain and no N-best lists."""
    slots = {"city": "Granada", "date": "2031-01-03"}
    informs = tuple(Act("inform", "weather_forecast", *pair) for pair in slots.items())
    turns = (
        Turn("system", "How can I help?", (Act("greet"),)),
        Turn("user", "weather in granada tomorrow", (Act("start", "weather_forecast"), *informs)),
        Turn("system", "Sunny.", (Act("deliver", "weather_forecast", slots=slots),)),
    )
    experimenter.post(
        NEW, ticked(upload(experimenter, [Record(format=1, id="d1", condition="c", turns=turns)]))
    )
    run_jobs()
    assert (Run.objects.get().findings["answers"], Run.objects.get().findings["beyond"]) == (1, 0)


def test_a_wizards_corrections_reach_the_version_without_rare_words(experimenter, converse, run_jobs):
    for name in ("qwill", "qwen", "qwinn"):
        turn = (
            converse(f"{name} needs a dosshouse", "weather in Rome tomorrow").dialogs.get().turns.get(seq=2)
        )
        corrections.correct(turn, (Act("start", "hotel_booking"),))
    experimenter.post(TAB)
    run_jobs()
    version = ModelVersion.objects.get()
    agent = get_agent(version.bundle_id, "task", "en", {})
    assert Act("start", "hotel_booking") in agent.hear(agent.start(TODAY), "a dosshouse please").acts
    assert not re.search("qwi|qwen", vocabulary(version))


def test_a_studys_labels_count_though_its_export_is_chosen_too(experimenter, study, converse, run_jobs):
    dialog = converse("what's the weather like|Where?").dialogs.get()
    Label.objects.create(
        dialog=dialog, seq=3, acts=[{"act": "request", "task": "weather_forecast", "slot": "city"}]
    )
    upload(experimenter, iter_records(study.dialogs.all()))
    experimenter.post(NEW, {"source": [f"study/{study.pk}/wizard", f"import/{Import.objects.get().pk}/"]})
    run_jobs()
    assert (Run.objects.get().findings or {}).get("unlabelled") == 0


def test_a_version_is_marked_for_exactly_those_whom_it_learned_from(
    experimenter, study, converse, run_jobs, monkeypatch
):
    exported, corrected = converse(), converse("I need a dosshouse")
    corrections.correct(corrected.dialogs.get().turns.get(seq=2), (Act("start", "hotel_booking"),))
    experimenter.post(NEW, ticked(upload(experimenter, iter_records(exported.dialogs.all()))))
    run_jobs()
    assert set(Run.objects.get().participants.all()) == {exported, corrected}

    def meanwhile(*_):
        converse()
        Exclusion.objects.create(participant=exported, study=study, reason="Careless", by_rule=False)
        return []

    monkeypatch.setattr(runs, "learning_curve", meanwhile)
    experimenter.post(TAB)
    run_jobs()
    assert set(Run.objects.get(version__number=2).participants.all()) == {exported, corrected}
