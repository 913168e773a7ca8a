"""What a wizard is offered and shown, and what is logged of their answers."""

import random

import msgspec
import pytest

from dm_engine.acts import Act
from dm_engine.dialog import as_corrected
from dm_engine.domain import load_domain
from dm_engine.graph import rule_graph
from studying import begin, draft, enrol
from turnlab.conversations import services, store
from turnlab.conversations.messages import Refusal
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import to_record
from turnlab.studies.conditions import Condition
from turnlab.wizards import answers, meanings, palette, search, seats, views
from turnlab.wizards.answers import Reply
from turnlab.wizards.bench import Bench
from wizarding import member, open_here, wizard

pytestmark = pytest.mark.usefixtures("db", "travel_models")
HOTEL = "a hotel in Granada from tomorrow for 3 nights, 2 people, 1 room"


class Held:
    """A dialog that a wizard has taken, after the participant's first message."""

    def __init__(self, text="weather in Granada tomorrow", error_rate=0.0, **settings):
        study = open_here(wizard(**settings) | {"error_rate": error_rate})
        self.user, self.dialog = member(study, "wanda"), begin(enrol(study))
        seats.claim(self.user, self.dialog.pk)
        self.hear(text)

    def hear(self, text):
        assert store.commit(draft(self.dialog, text).change)

    @property
    def bench(self):
        return Bench(self.dialog.pk)

    @property
    def view(self):
        return views.dialog_view(Dialog.objects.filter(pk=self.dialog.pk), observing=False)

    def answer(self, **reply):
        answers.answer(self.user, self.dialog.pk, Reply(self.bench.transcript.seq, **reply))
        return to_record(self.dialog).turns[-1]

    def correct(self, query, seq=2):
        answers.correct(self.user, self.dialog.pk, seq, meanings.options(self.bench, seq, query)[0].acts)


def test_the_log_has_what_was_shown_picked_and_edited_and_how_long_it_took(django_assert_max_num_queries):
    held = Held()
    with django_assert_max_num_queries(3):
        offered = held.view.suggestions
    assert offered[0].label == "Deliver · weather forecast"
    turn = held.answer(acts=offered[1].acts, via="suggestion", ms=1200, keys=1)
    choice = turn.choice
    assert (turn.text, choice.shown) == (offered[1].text, tuple(option.acts for option in offered))
    assert (choice.picked, choice.edited_from, choice.ms, choice.keys) == (2, None, 1200, 1)
    assert (choice.wizard, turn.latency_ms > 0, held.view.suggestions) == (f"w{held.user.pk}", True, [])
    held.hear("yes")
    best = held.view.suggestions[0]
    turn = held.answer(acts=best.acts, text="Cloudy, I'm afraid.", via="suggestion")
    assert (turn.text, turn.acts, turn.card) == ("Cloudy, I'm afraid.", best.acts, best.card)
    assert (turn.choice.picked, turn.choice.edited_from) == (1, best.text)


def test_a_study_can_turn_suggestions_off_and_forbid_free_text():
    held = Held(suggestions=False, free_text=False)
    assert held.view.suggestions == []
    for reply in ({"text": "Hi"}, {"text": "Hi", "acts": (Act("greet"),)}):
        with pytest.raises(Refusal, match="no free text"):
            held.answer(**reply)
    assert len(search.options(held.bench, "", patient=False)) == 1
    assert held.answer(acts=palette.options(held.bench, "wd")[0].acts, via="palette").choice.shown == ()


def test_a_wizard_who_approves_gets_the_managers_own_proposal_even_without_suggestions():
    held = Held("I need a hotel", control="approve", assistant="rule", suggestions=False)
    [proposal] = held.view.suggestions
    assert proposal.acts == held.bench.agent.decide(held.bench.state).acts


def test_on_call_the_manager_answers_until_it_is_unsure_and_then_waits_for_the_wizard():
    held = Held(control="on_call")
    assert (held.view.called, held.view.turns[-1].automatic) == (False, True)
    held.hear("blorp zzyzx")
    held.hear("weather in Paris today")
    assert (held.view.called, [turn.speaker for turn in held.view.turns[3:]]) == (True, ["user", "user"])
    held.answer(acts=held.view.suggestions[0].acts, via="suggestion")
    held.hear("weather in Rome today")
    assert (held.view.called, held.view.turns[-1].automatic) == (False, True)


def test_a_wizard_who_sees_only_acts_gets_neither_the_text_nor_the_truth():
    held = Held("xylophone! weather in Granada tomorrow", error_rate=1.0, control="acts_only")
    heard = to_record(held.dialog).turns[1]
    assert heard.truth != heard.acts
    sent = [held.view, palette.options(held.bench, ""), search.options(held.bench, "", patient=False)]
    assert "xylophone" not in msgspec.json.encode(sent).decode()
    assert ("city: Granada" in held.view.turns[1].acts) == any(act.value == "Granada" for act in heard.acts)
    with pytest.raises(Refusal, match="cannot change"):
        meanings.options(held.bench, 2, "")


def test_the_scenario_is_shown_only_if_the_study_says_so():
    assert Held().view.scenario is None
    shown = Held(show_scenario=True)
    assert shown.view.scenario == services.scenario_card(shown.dialog)


def test_a_correction_changes_the_state_at_once_and_the_log_replays_to_the_same_state():
    held = Held("I need a hotel in Granada")
    listener = services.load(held.dialog.pk)
    assert listener.state.form("hotel_booking").values["city"] == "Granada"
    held.answer(acts=held.view.suggestions[0].acts, via="suggestion")
    held.hear("tomorrow")
    held.correct("sevi")
    held.correct("people 3", seq=4)
    slots = {slot.name: slot.value for slot in held.view.slots}
    assert (slots["city"], slots["people"], held.view.turns[1].corrected) == ("Seville", "3", True)
    assert set(held.answer(acts=held.view.suggestions[0].acts, via="suggestion").choice.corrected) == {2, 4}
    turns = to_record(held.dialog).turns
    assert (turns[1].acts[-1].value, turns[1].correction[-1].value) == ("Granada", "Seville")
    listener.transcript.catch_up(msgspec.structs.replace(s := store.read(held.dialog.pk), turns=s.turns[2:]))
    assert listener.state == listener.start.replay(as_corrected(turns)) == held.bench.state
    assert held.answer(text="One moment.", via="text").choice.corrected == {}


def test_correcting_the_task_keeps_the_values_that_fit_it():
    held = Held()
    held.correct("task movie")
    assert held.view.suggestions[0].label == "Deliver · movie showtimes"
    assert held.view.turns[1].acts[:2] == ["Movie showtimes", "city: Granada"]


def test_a_further_request_shows_and_outlasts_a_correction_of_the_task():
    held = Held("I need a hotel in Rome and also a car")
    held.correct("task sight")
    assert held.view.turns[1].acts == ["Sightseeing", "city: Rome", "Afterwards: car rental"]


def test_a_search_adds_to_the_dialogs_values_and_offers_each_row_as_text():
    held = Held("flights to Rome tomorrow")
    found, *rows = search.options(held.bench, "to Lisbon", patient=False)
    turn = held.answer(acts=found.acts, via="search")
    assert turn.acts[0].slots["destination"] == "Lisbon"
    assert [row.text.split(", ")[0] for row in rows] == [f"Leaves: {row[0]}" for row in turn.card.rows]
    assert "needs" in search.options(held.bench, "rent a car", patient=False)[0].problem


@pytest.mark.parametrize("name", ["travel", "navigation"])
def test_every_action_has_a_code_that_takes_at_most_five_keys_with_its_two_others(name):
    graph = rule_graph(domain := load_domain(name))
    actions = palette.catalogue(domain, graph)
    assert max(map(len, actions)) <= 3
    listed = {(action.kind, action.task, action.slot) for action in actions.values()}
    assert listed >= {(action.kind, action.task, action.slot) for action in graph.actions.values()}
    assert {action.name for action in actions.values()} >= set(graph.goals)


def test_a_code_puts_its_action_first_and_whatever_the_palette_allows_can_be_sent():
    held = Held(HOTEL)
    bench = held.bench
    for code, action in palette.catalogue(bench.agent.domain, bench.graph).items():
        first = palette.options(bench, code)[0]
        assert (first.code, first.label) == (code, palette.label(action))
        assert first.problem or (
            first.text and answers.check_acts(bench.agent.domain, first.acts, bench.dialog.today) is None
        )
    assert palette.options(bench, "ask rooms")[0].acts == (Act("request", "hotel_booking", "rooms"),)


def test_whatever_is_typed_each_correction_on_offer_is_accepted():
    held, rng = Held(HOTEL), random.Random(5)
    words = [
        "city",
        "check",
        "out",
        "2",
        "99",
        "-1",
        "9:30",
        "fri",
        "any",
        "no",
        "task",
        "car",
        "ñ",
        "2027-13-45",
    ]
    for _ in range(40):
        query = " ".join(rng.sample(words, rng.randint(0, 2)))
        search.options(held.bench, query, patient=False)
        if options := meanings.options(held.bench, 2, query):
            answers.correct(held.user, held.dialog.pk, 2, (acts := rng.choice(options).acts))
            assert held.bench.turns[1].acts == acts
            assert held.view.suggestions


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"manager": "rule", "wizard": {}}, "needs `manager: wizard`"),
        ({"manager": "bot"}, "go together"),
        ({"manager": "bot", "bot": "b", "error_rate": 0.1}, "takes no"),
        ({"manager": "wizard", "reply_delay": 2}, "has none"),
    ],
)
def test_settings_that_would_do_nothing_are_refused(fields, message):
    with pytest.raises(ValueError, match=message):
        Condition(name="a", **fields)
