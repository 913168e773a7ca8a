"""The participant's pages over HTTP: every request, however stale or odd, ends on the right page."""

import random
import re

import pytest
from django.template.loader import render_to_string
from django.test import Client

from dm_engine.dialog import MAX_CHARACTERS
from studying import at_once
from turnlab.conversations import flow
from turnlab.conversations.models import Dialog, Rating
from turnlab.conversations.services import end_dialog
from turnlab.studies import enrolment
from turnlab.studies import services as studies
from turnlab.studies.models import Participant, Study

LINK = "/s/demo/"
ANSWERS = {"Q1": "5", "Q2": "4", "Q3": "3", "Q4": "2", "Q5": "na", "Q6": "1"}


@pytest.fixture
def demo(db, travel_models):
    return studies.ensure_demo()


def post(client, action, **form):
    return client.post(f"{LINK}{action}/", form, follow=True)


def join(client, language="en"):
    client.get(LINK)
    return client.post(f"{LINK}consent/?lang={language}", follow=True)


def speak():
    """Count a user turn in the open dialog. The browser tests send real ones."""
    Dialog.objects.filter(status="active").update(user_turns=1)


def reach_questionnaire(client, position=1):
    post(client, "start", position=position)
    speak()
    return post(client, "finish", position=position)


def shown(response):
    return response.templates[0].name.removeprefix("participant/").removesuffix(".html")


def test_the_chats_character_limit_is_the_servers():
    assert f'data-limit="{MAX_CHARACTERS}"' in render_to_string("chat/chat.html")


def test_looking_and_declining_store_nothing(demo, client):
    for path in ("", "consent/", "start/", "finish/", "answers/"):
        assert shown(client.get(LINK + path, follow=True)) == "consent"
    assert shown(post(client, "start", position=1)) == "consent"
    assert "nothing about you has been stored" in client.get(f"{LINK}declined/").text
    assert not Participant.objects.exists()


def test_the_language_is_the_studys_and_never_the_browsers(demo, client):
    assert "I agree" in client.get(LINK, headers={"Accept-Language": "es"}).text
    assert "I agree" in client.get(f"{LINK}?lang=xx").text
    assert "Acepto participar" in client.get(f"{LINK}?lang=es").text
    join(client, "es")
    page = client.get(f"{LINK}?lang=en", headers={"Accept-Language": "en"})
    assert '<html lang="es">' in page.text
    assert "Cómo funciona" in page.text
    assert "no-store" in page["Cache-Control"]


def test_a_second_consent_enrols_nobody(demo, client):
    assert [shown(join(client)) for _ in range(2)] == ["instructions"] * 2
    assert shown(client.get(f"{LINK}declined/", follow=True)) == "instructions"
    assert Participant.objects.count() == 1


def test_a_dialog_with_no_message_cannot_be_finished_or_rated(demo, client):
    join(client)
    post(client, "start", position=1)
    assert shown(post(client, "finish", position=1)) == "dialog"
    assert shown(post(client, "answers", position=1, **ANSWERS)) == "dialog"
    assert not Rating.objects.exists()


def test_a_missed_question_keeps_the_other_answers(demo, client):
    join(client)
    reach_questionnaire(client)
    page = post(client, "answers", position=1, **(ANSWERS | {"Q2": "", "Q6": "na"})).text
    assert dict(re.findall(r'name="(\w+)" value="(\w+)" checked', page)) == {
        q: ANSWERS[q] for q in ("Q1", "Q3", "Q4", "Q5")
    }
    assert re.findall(r'id="(\w+)-missed"', page) == ["Q2", "Q6"]
    assert "2 questions still need an answer" in page
    assert not Rating.objects.exists()


def test_stale_and_repeated_forms_change_nothing_and_no_page_names_a_manager(demo, client):
    rng, sent = random.Random(1), [("start", "x"), ("finish", ""), ("answers", "9" * 30)]
    pages = [client.get(LINK), join(client)]
    for position in range(1, 5):
        for action in ("start", "finish", "answers"):
            pages.append(post(client, action, position=position, **(ANSWERS | {"Q1": position})))
            speak()
            sent.append((action, position))
            for old_action, old_position in (sent[-1], rng.choice(sent)):
                again = post(client, old_action, position=old_position, **ANSWERS)
                assert shown(again) == shown(pages[-1])

    ratings = Rating.objects.order_by("dialog__position")
    assert [rating.answers["Q1"] for rating in ratings] == [1, 2, 3, 4]
    code = Participant.objects.get().completion_code
    assert [code in page.text for page in pages] == [False] * 13 + [True]
    for page in pages:
        assert not re.search(
            r"\b(rule|hybrid|generic|(?<!multi-)task|manager)\b", page.text + str(page.headers), re.I
        )


@pytest.mark.django_db(transaction=True)
def test_two_submits_at_once_store_one_row_and_lead_to_the_same_page(demo, client):
    join(client)
    reach_questionnaire(client)

    def submit():
        tab = Client()
        tab.cookies = client.cookies
        return re.search('data-step="(.*?)"', post(tab, "answers", position=1, **ANSWERS).text)[1]

    assert (at_once(submit, 2), Rating.objects.count()) == (["next", "next"], 1)


def test_the_pages_query_counts(demo, client, django_assert_max_num_queries):
    client.get(LINK)
    for action, posting, showing in (
        ("consent", 11, 3),
        ("start", 18, 3),
        ("finish", 9, 3),
        ("answers", 11, 3),
    ):
        with django_assert_max_num_queries(posting):
            client.post(f"{LINK}{action}/", {"position": 1, **ANSWERS})
        with django_assert_max_num_queries(showing):
            client.get(LINK)
        speak()


def test_closing_a_study_turns_newcomers_away_and_lets_the_others_go_on(demo, client):
    join(client)
    late = Client()
    late.get(LINK)
    Study.objects.update(status=Study.Status.CLOSED)
    assert "no admite participantes" in late.post(f"{LINK}consent/?lang=es", follow=True).text
    assert shown(post(client, "start", position=1)) == "dialog"
    assert Participant.objects.count() == 1


def test_a_time_out_and_a_technical_failure_are_explained(demo, client):
    join(client)
    post(client, "start", position=1)
    end_dialog(Dialog.objects.get(), Dialog.EndReason.ENGINE_ERROR)
    assert "a technical problem" in client.get(LINK).text
    enrolment.finish(Participant.objects.get(), Participant.Status.TIMED_OUT)
    assert "Your session has timed out" in post(client, "start", position=2).text


def test_html_and_images_in_a_studys_text_are_not_rendered(demo, client):
    text = "**Bold** <script>alert(1)</script> ![a](https://example.org/a.png) [b](javascript:alert(1))"
    demo.configuration["texts"]["en"] |= {"consent": text, "title": "<i>Title</i>"}
    demo.save()
    page = client.get(LINK).text
    assert "<strong>Bold</strong> &lt;script&gt;" in page
    assert not re.search(r'<img|<i>|href="javascript', page)


def test_errors_get_friendly_pages_in_the_participants_language(demo, client, monkeypatch):
    def expect(response, status, words):
        assert (response.status_code, words in response.text) == (status, True)

    expect(client.get("/s/nothing/?lang=es"), 404, "No encontramos este estudio")
    expect(client.get("/nothing"), 404, "There is no page here")
    expect(client.post(f"{LINK}consent/?lang=es"), 403, "Este sitio necesita cookies")

    join(client, "es")
    strict = Client(enforce_csrf_checks=True, raise_request_exception=False)
    strict.cookies = client.cookies
    expect(strict.post(f"{LINK}start/", {"position": 1}), 403, "Volver al estudio")
    assert not Dialog.objects.exists()

    monkeypatch.setattr(flow, "step_to_show", lambda _: 1 / 0)
    expect(strict.get(LINK), 500, "Hemos tenido un problema")
