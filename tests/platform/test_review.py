"""The monitor, searching, flags, exclusions and judging."""

import random
import re
from collections import Counter
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from sklearn.metrics import cohen_kappa_score

from studying import ANSWERS, begin, draft, enrol, talk
from turnlab.accounts.models import User
from turnlab.catalog.services import ensure_bundled
from turnlab.conversations import flow, store
from turnlab.conversations.models import Dialog, Rating
from turnlab.conversations.services import scenario_card
from turnlab.review import outcomes, screening, search
from turnlab.review.flags import is_pasted
from turnlab.review.models import Words
from turnlab.review.monitor import watch
from turnlab.studies import erasure, files, services

PAGES = "/studies/pilot"


@pytest.fixture
def study(db, travel_models):
    conditions = [{"name": "alpha-arm", "manager": "rule"}, {"name": "beta-arm", "manager": "hybrid"}]
    changes = {"conditions": conditions, "dialogs_per_condition": 1, "exclusions": ["pasted_card"]}
    config = files.validate(files.template("griol").model_dump(mode="json") | changes)
    return services.open_study(services.create_study("pilot", config), ensure_bundled("travel"))


def complete(study, say=lambda dialog: "weather in Granada", answers=ANSWERS, talking=60, rating=20):
    """A participant who took so many seconds over each dialog, and over its questions."""
    participant = enrol(study)
    for position in (1, 2):
        dialog = begin(participant)
        assert store.commit(draft(dialog, say(dialog)).change)
        flow.finish_dialog(participant, position)
        flow.rate(participant, position, answers)
    participant.dialogs.update(started_at=F("ended_at") - timedelta(seconds=talking))
    Rating.objects.filter(dialog__participant=participant).update(
        created_at=F("created_at") + timedelta(seconds=rating)
    )
    return participant


def paste(dialog):
    return f"please: {max(scenario_card(dialog).objectives, key=len).upper()}"


def test_the_monitor_says_who_is_where_and_where_people_were_lost(study, experimenter):
    reading, chatting, rating, gone = (enrol(study) for _ in range(4))
    dialog, _, last = begin(chatting), talk(rating), talk(gone)
    flow.time_out(gone)
    monitor = watch(study)
    steps = [(each.participant, each.step.kind) for each in monitor.present]
    assert steps == [(reading, "instructions"), (chatting, "chat"), (rating, "questionnaire")]
    assert {tally.name for tally in monitor.tallies if tally.left} == {last.condition}
    assert sum(tally.positions[0] for tally in monitor.tallies) == 2
    end = f"{PAGES}/dialogs/{dialog.pk}/end/"
    assert end in experimenter.get(f"{PAGES}/progress/").text
    experimenter.post(end)
    dialog.refresh_from_db()
    assert (dialog.status, dialog.end_reason) == ("abandoned", "experimenter")
    assert study.audit_entries.get().action == "ended"


def test_search_ignores_case_and_accents_and_follows_a_live_dialog(study, experimenter):
    def found(query):
        return experimenter.get(f"{PAGES}/dialogs/", {"q": query}).text.count("row-link")

    complete(
        study, lambda dialog: "¿Qué tal MÁLAGA? 東京の天気" if dialog.position == 1 else "l'hôtel d’O'Brien"
    )
    live = begin(enrol(study))
    expected = {
        "malaga": 1,
        "Mála que": 1,
        "東京": 1,
        "O'Brien": 1,
        "malaga zebra": 0,
        "zebra": 0,
        "' & | !:*(\\": 0,
    }
    assert {query: found(query) for query in expected} == expected
    assert store.commit(draft(live, "a zebra").change)
    assert found("zebra") == 1


def test_any_text_can_be_indexed_and_found_by_its_own_words(study):
    rng, dialog = random.Random(3), begin(enrol(study))
    for _ in range(30):
        text = "".join(
            chr(rng.choice([32, rng.randrange(33, 127), rng.randrange(160, 0xD000)])) for _ in range(40)
        )
        dialog.turns.update(text=text)
        assert search.index(study.dialogs.all(), 10)
        assert list(search.matching(study.dialogs.all(), text)) == [dialog]


def test_each_sign_of_low_effort_is_flagged_and_only_the_pinned_rule_excludes(study):
    complete(study)
    complete(study, talking=3)
    complete(study, rating=2)
    complete(study, answers=dict.fromkeys(ANSWERS, "3"))
    paster = complete(study, paste)
    careless = complete(study)
    study.participants.filter(pk=careless.pk).update(failed_checks=1)
    talk(enrol(study))
    assert screening.screen(study.participants.all(), 4) == 2
    assert screening.screen(study.participants.all()) == 0
    assert sorted(study.flags.values_list("participant__pseudonym", "kind")) == [
        ("p002", "too_fast"),
        ("p003", "too_fast"),
        ("p004", "identical_ratings"),
        ("p005", "pasted_card"),
        ("p006", "failed_attention"),
    ]
    assert list(study.exclusions.values_list("participant", "reason")) == [
        (paster.pk, "They pasted the card.")
    ]
    assert outcomes.included(study.dialogs.all()).count() == 11
    search.index(study.dialogs.all(), 100)
    erasure.withdraw(paster)
    screening.screen(study.participants.all())
    assert (study.exclusions.count(), study.flags.count(), Words.objects.count()) == (0, 4, 11)


def test_asking_in_ones_own_words_is_not_pasting():
    card = ["Find out what the weather will be like in Granada on 3 January.", "Rent a car."]
    assert is_pasted("find out what the wether will be like in granada on 3 january", card)
    for text in ("What will the weather be like in Granada on 3 January?", "Rent a car.", "Granada"):
        assert not is_pasted(text, card)


def test_an_exclusion_needs_a_reason_is_logged_and_cannot_undo_a_rule(study, experimenter):
    complete(study), complete(study, paste)

    def post(pseudonym, **form):
        return experimenter.post(f"{PAGES}/participants/{pseudonym}/exclusion/", form, follow=True).text

    assert "Give the reason" in post("p001", reason=" ")
    assert "&lt;b&gt;A colleague" in post("p001", reason="<b>A colleague")
    assert experimenter.get(f"{PAGES}/dialogs/?review=excluded").text.count(">Excluded</span>") == 4
    assert "holds for everyone" in post("p002", include="")
    post("p001", include="")
    assert [exclusion.participant.pseudonym for exclusion in study.exclusions.all()] == ["p002"]
    assert list(study.audit_entries.order_by("pk").values_list("action", flat=True)) == [
        "excluded",
        "included",
    ]


def test_undoing_an_exclusion_by_hand_does_not_lift_a_rule(study, experimenter):
    paster = complete(study, paste)
    screening.exclude(paster, "A colleague", User.objects.get())
    screening.screen(study.participants.all())
    page = experimenter.post(f"{PAGES}/participants/p001/exclusion/", {"include": ""}, follow=True).text
    assert list(study.exclusions.values_list("reason", "by_rule")) == [("They pasted the card.", True)]
    assert ("counts in the results again" in page, "still excludes" in page) == (False, True)


def test_two_judges_judge_blind_and_settle_their_differences(study):
    complete(study), complete(study), begin(enrol(study))
    clients = []
    for name in ("ana", "bo", "cy"):
        clients.append(client := Client())
        client.force_login(user := User.objects.create_user(name))
        study.members.create(user=user, role="experimenter")
    for client, verdicts in zip(clients, ("SSFF", "SFFF", ""), strict=True):
        page = client.get(f"{PAGES}/judging/next/", follow=True)
        for verdict in verdicts:
            assert "weather in Granada" in page.text
            assert not re.search(r"-arm|hybrid|\brule\b|p00\d|You said", page.text)
            given = {"verdict": "success" if verdict == "S" else "failure"}
            page = client.post(page.request["PATH_INFO"], given, follow=True)
        assert "No dialog is waiting" in page.text
    order = list(Dialog.objects.filter(status="completed").order_by("pk").values_list("pk", flat=True))
    assert outcomes.settled(study.verdicts.all()) == {order[0]: True, order[2]: False, order[3]: False}
    assert "differ on 1 dialog," in page.text
    assert clients[2].post(f"{PAGES}/judging/{order[0]}/settle/", {"verdict": "failure"}).status_code == 404
    clients[2].post(f"{PAGES}/judging/{order[1]}/settle/", {"verdict": "success"})
    assert outcomes.settled(study.verdicts.all())[order[1]] is True
    [pair] = outcomes.agreements(study)
    # They agree on 3 of 4, and would by chance on 1/2 * 1/4 + 1/2 * 3/4 = 1/2.
    assert (pair.judges, pair.dialogs, pair.share, pair.kappa) == (("ana", "bo"), 4, 0.75, 0.5)
    screening.exclude(study.participants.get(pseudonym="p001"), "A colleague", user)
    assert [pair.dialogs for pair in outcomes.agreements(study)] == [2]


def test_kappa_is_scikit_learns():
    rng = random.Random(1)
    for _ in range(30):
        pairs = [
            (True, False),
            *((rng.random() < 0.7, rng.random() < 0.6) for _ in range(rng.randint(2, 40))),
        ]
        kappa = outcomes.Agreement(("a", "b"), Counter(pairs)).kappa
        assert kappa == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)))
    assert outcomes.Agreement(("a", "b"), Counter({(True, True): 5})).kappa is None
