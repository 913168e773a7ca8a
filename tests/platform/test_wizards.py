"""The queue, and who holds a dialog."""

from datetime import timedelta

import pytest
from django.db.models import F

from sockets import running
from studying import at_once, begin, draft, enrol
from turnlab.access.models import Role
from turnlab.access.team import set_role
from turnlab.conversations import deadlines, flow, store, uptime
from turnlab.conversations.drafts import ending
from turnlab.conversations.messages import Refusal
from turnlab.conversations.models import Dialog, Uptime
from turnlab.conversations.records import to_record
from turnlab.studies import erasure, services
from turnlab.wizards import duty, seats
from turnlab.wizards.answers import Reply, answer
from turnlab.wizards.models import Presence, Seat
from wizarding import member, open_here, wizard

HOUR = timedelta(hours=1)


@pytest.fixture
def study(db, travel_models):
    return open_here(wizard())


@pytest.fixture
def team(study):
    return member(study, "wanda"), member(study, "oz")


def outcome(action, *arguments):
    try:
        action(*arguments)
    except Refusal as refusal:
        return refusal.code
    return "won"


def events(dialog):
    return [(event.kind, event.wizard, event.after) for event in to_record(dialog).wizard_events]


def drop(user):
    Presence.objects.filter(user=user).update(seen_at=F("seen_at") - duty.GONE)


def test_a_claim_greets_the_participant_and_the_wait_is_not_part_of_the_dialog(study, team):
    first, second = begin(enrol(study)), begin(enrol(study))
    assert (first.last_seq, list(duty.queue(team[0]))) == (0, [first, second])
    seats.claim(team[0], first.pk)
    claimed = Dialog.objects.get(pk=first.pk)
    assert (claimed.last_seq, claimed.waiting_since) == (1, None)
    assert claimed.started_at > second.started_at
    assert list(duty.queue(team[1])) == [second]


def test_only_the_studys_wizards_see_and_take_its_dialogs(study):
    dialog = begin(enrol(study))
    for user in (member(study, "vera", "viewer"), member(open_here(wizard()), "other")):
        assert not duty.queue(user)
        assert outcome(seats.claim, user, dialog.pk) == "forbidden"


def test_a_preview_is_in_the_queue_and_a_rehearsal_is_not(study, admin_user):
    begin(enrol(services.simulated_copy(study, study.bundle, 1)))
    previewed = begin(enrol(services.preview_copy(study, study.bundle)))
    assert list(duty.queue(admin_user)) == [previewed]


@pytest.mark.django_db(transaction=True)
def test_of_wizards_who_claim_or_answer_at_once_exactly_one_wins(study):
    dialog, rivals = begin(enrol(study)), [member(study, f"w{number}") for number in range(6)]
    left = list(rivals)
    assert sorted(at_once(lambda: outcome(seats.claim, left.pop(), dialog.pk), 6)) == ["taken"] * 5 + ["won"]
    assert store.commit(draft(dialog).change)
    left = list(rivals)
    answered = at_once(lambda: outcome(answer, left.pop(), dialog.pk, Reply(2, "Mine")), 6)
    assert sorted(answered) == ["stale"] * 5 + ["won"]
    assert [turn.speaker for turn in to_record(dialog).turns] == ["system", "user", "system"]


@pytest.mark.django_db(transaction=True)
def test_when_the_deadline_and_a_claim_coincide_exactly_one_wins(study, team, monkeypatch):
    def expire(dialog):
        return store.commit(ending(dialog.pk, Dialog.EndReason.NO_WIZARD, after=0))

    for _ in range(8):
        dialog = begin(enrol(study))
        rivals = [lambda d=dialog: expire(d), lambda d=dialog: outcome(seats.claim, team[0], d.pk) == "won"]
        assert sorted(at_once(lambda left=rivals: left.pop()(), 2)) == [False, True]
    dialog, give = begin(enrol(study)), seats._give
    monkeypatch.setattr(seats, "_give", lambda *given: (give(*given), at_once(lambda: expire(dialog), 1)))
    assert outcome(seats.claim, team[0], dialog.pk) == "ended"
    assert (dialog.turns.count(), Seat.objects.filter(pk=dialog.pk).count()) == (0, 0)


def test_a_dialog_is_handed_to_an_available_colleague_with_its_notes(study, team):
    (wanda, oz), dialog = team, begin(enrol(study))
    seats.claim(wanda, dialog.pk)
    seats.write_notes(wanda, dialog.pk, "Types slowly")
    assert outcome(seats.hand_over, wanda, dialog.pk, oz.pk) == "forbidden"
    duty.set_available(oz, True)
    assert seats.colleagues(wanda, begin(enrol(services.preview_copy(study, study.bundle)))) == [oz]
    Dialog.objects.filter(study__preview=True).delete()
    seats.hand_over(wanda, dialog.pk, oz.pk)
    assert outcome(seats.write_notes, wanda, dialog.pk, "") == "taken"
    assert seats.seat_of(oz, dialog.pk).notes == to_record(dialog).notes == "Types slowly"
    seats.release(oz, dialog.pk)
    assert not duty.queue(wanda)
    assert store.commit(draft(dialog).change)
    assert list(duty.queue(wanda)) == [dialog]
    one, two = f"w{wanda.pk}", f"w{oz.pk}"
    assert events(dialog) == [
        ("claimed", one, 0),
        ("handed_over", one, 1),
        ("claimed", two, 1),
        ("released", two, 1),
    ]


def test_a_dropped_wizards_dialog_waits_for_their_return_or_for_another(study, team):
    (wanda, oz), dialog = team, begin(enrol(study))
    seats.claim(wanda, dialog.pk)
    assert store.commit(draft(dialog).change)
    drop(wanda)
    assert list(duty.queue(oz)) == [dialog]
    duty.beat(wanda)
    assert (list(duty.queue(oz)), outcome(seats.claim, oz, dialog.pk)) == ([], "taken")
    drop(wanda)
    seats.claim(oz, dialog.pk)
    duty.beat(wanda)
    assert not duty.held_by(wanda)
    assert [kind for kind, _, _ in events(dialog)] == ["claimed", "dropped", "returned", "dropped", "claimed"]


def test_a_wait_past_its_deadline_ends_in_the_paid_exit_but_not_after_an_outage(
    study, team, django_capture_on_commit_callbacks
):
    never_taken, deserted, served = (begin(enrol(study)) for _ in range(3))
    for dialog in (deserted, served):
        seats.claim(team[0], dialog.pk)
    assert store.commit(draft(deserted).change)
    drop(team[0])
    Dialog.objects.update(started_at=F("started_at") - HOUR, updated_at=F("updated_at") - HOUR)
    deserted.turns.update(created_at=F("created_at") - HOUR)
    uptime.beat(starting=True)
    deadlines.end_overdue()
    assert not Dialog.objects.exclude(status="active")
    Uptime.objects.update(since=F("since") - 2 * HOUR)
    with django_capture_on_commit_callbacks(execute=True):
        deadlines.end_overdue()
    assert set(Dialog.objects.filter(end_reason="no_wizard", status="technical_failure")) == {
        never_taken,
        deserted,
    }
    assert events(deserted)[-1][0] == "dropped"
    flow.current_step(participant := deserted.participant)
    assert participant.status == "no_wizard"


def test_withdrawing_erases_the_wizards_notes(study, team):
    dialog = begin(enrol(study))
    seats.claim(team[0], dialog.pk)
    seats.write_notes(team[0], dialog.pk, "Lives in Granada")
    erasure.withdraw(dialog.participant)
    assert not Seat.objects.exists()


def test_the_consoles_pages_need_few_queries_and_watching_needs_the_right_to_view(
    study, team, client, django_assert_max_num_queries
):
    watch = f"/wizard/watch/{begin(enrol(study)).pk}/"
    assert client.get("/wizard/").status_code == client.get(watch).status_code == 302
    client.force_login(team[0])
    with django_assert_max_num_queries(2):
        assert client.get("/wizard/").status_code == 200
    assert client.get(watch).status_code == 404
    client.force_login(member(study, "vera", "viewer"))
    with django_assert_max_num_queries(3):
        assert "textarea" not in client.get(watch).text


@pytest.mark.parametrize("role", [None, Role.VIEWER])
def test_the_dialogs_of_a_wizard_who_lost_the_role_go_to_the_others(study, team, role):
    (wanda, oz), dialog = team, begin(enrol(study))
    seats.claim(wanda, dialog.pk)
    assert store.commit(draft(dialog).change)
    set_role(study, wanda, role, "the owner")
    duty.beat(wanda)  # Her console is still open.
    assert list(duty.queue(oz)) == [dialog]
    seats.claim(oz, dialog.pk)
    assert [kind for kind, _, _ in events(dialog)] == ["claimed", "released", "claimed"]


@pytest.mark.parametrize("then", [duty.beat, lambda _: seats.clear_ended()], ids=["returns", "stays away"])
def test_a_drop_is_recorded_though_the_end_is_never_announced(study, team, then):
    dialog = begin(enrol(study))
    seats.claim(team[0], dialog.pk)
    drop(team[0])
    assert store.commit(ending(dialog.pk, Dialog.EndReason.NO_WIZARD))
    then(team[0])
    assert [kind for kind, _, _ in events(dialog)] == ["claimed", "dropped"]


def test_a_wizard_who_left_after_the_end_has_not_dropped(study, team):
    dialog = begin(enrol(study))
    seats.claim(team[0], dialog.pk)
    assert store.commit(ending(dialog.pk, Dialog.EndReason.USER))
    drop(team[0])
    Dialog.objects.update(ended_at=F("ended_at") - duty.GONE)
    seats.note_ends([dialog.pk])
    seats.clear_ended()
    duty.beat(team[0])
    assert ([kind for kind, _, _ in events(dialog)], duty.held_by(team[0]).count()) == (["claimed"], 1)


@pytest.mark.django_db(transaction=True)
def test_the_console_of_someone_who_is_no_longer_an_administrator_closes(study, django_user_model):
    user = django_user_model.objects.create_user("ana", is_superuser=True)
    with running() as sockets, sockets.console(user) as console:
        console.until("desk")
        django_user_model.objects.update(is_superuser=False)
        assert any(console.until("beat closed")["type"] == "closed" for _ in range(8))
