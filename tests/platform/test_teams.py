"""Roles, invitations, tokens and the audit log."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from study_data import make_study
from turnlab.access.models import Role, TeamInvitation
from turnlab.accounts.models import User
from turnlab.accounts.services import user_for_token

TEAM = "/studies/pilot/team/"
ACCOUNT = {"username": "bo", "password1": "a long passphrase", "password2": "a long passphrase"}


@pytest.fixture
def study(db):
    return make_study()


def member(study, role, name=None):
    client, user = Client(), User.objects.create_user(name or role)
    study.members.create(user=user, role=role)
    client.force_login(user)
    return client


@pytest.fixture
def owner(study):
    return member(study, "owner")


def invite(owner, role):
    return re.search(r"/join/[\w-]+/", owner.post(TEAM, {"role": role, "note": "Bo"}).text)[0]


@pytest.mark.parametrize(
    ("role", "opens"),
    [
        (Role.OWNER, ["", "dialogs/", "results/", "set-up/", "judging/", "team/", "delete/"]),
        (Role.EXPERIMENTER, ["", "dialogs/", "results/", "set-up/", "judging/"]),
        (Role.VIEWER, ["", "dialogs/", "results/"]),
        (Role.WIZARD, []),
    ],
)
def test_each_role_opens_its_pages_and_is_shown_no_other(study, role, opens):
    client = member(study, role)
    links = client.get("/studies/pilot/").text
    for page in ("", "dialogs/", "results/", "set-up/", "judging/", "team/", "delete/"):
        assert client.get(f"/studies/pilot/{page}").status_code == (200 if page in opens else 403)
        assert (f'href="/studies/pilot/{page}"' in links) == (page in opens)
    assert "Pilot" in client.get("/").text


def test_an_invitation_makes_an_account_with_that_role_and_works_once(study, owner, client):
    link = invite(owner, "viewer")
    assert "already its owner" in owner.post(link).text
    assert "too short" in client.post(link, ACCOUNT | {"password1": "x", "password2": "x"}).text
    assert client.post(link, ACCOUNT).url == "/"
    assert client.get("/studies/pilot/").status_code == 200
    assert Client().post(link, ACCOUNT | {"username": "cy"}).status_code == 410
    assert "bo as viewer" in owner.get(TEAM).text
    for shared in ("/domains/", "/new-study/", "/simulations/", "/try/"):
        assert client.get(shared).status_code == 403
    owner.post(f"{TEAM}{study.members.get(role='viewer').pk}/", {"role": "experimenter"})
    assert client.get("/new-study/").status_code == 200


@pytest.mark.parametrize("why", ["expired", "revoked", "sender demoted"])
def test_an_invitation_lapses(study, owner, client, why):
    link = invite(owner, "owner")
    if why == "expired":
        TeamInvitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    elif why == "revoked":
        owner.post(f"{TEAM}invitations/{TeamInvitation.objects.get().pk}/revoke/")
    else:
        study.members.update(role="viewer")
    assert client.post(link, ACCOUNT).status_code == 410
    assert not User.objects.filter(username="bo").exists()


def test_a_study_keeps_an_owner_and_removal_takes_its_rehearsals_away_too(study, owner):
    assert (
        "the only owner" in owner.post(f"{TEAM}{study.members.get().pk}/", {"remove": ""}, follow=True).text
    )
    make_study("copy", copy_of=study, simulated=True)
    viewer = member(study, "viewer")
    assert viewer.get("/studies/copy/").status_code == 200
    owner.post(f"{TEAM}{study.members.get(role='viewer').pk}/", {"remove": ""})
    assert [viewer.get(f"/studies/{slug}/").status_code for slug in ("pilot", "copy")] == [404, 404]


def test_a_token_is_shown_once_and_revoked_by_its_holder_alone(study, owner):
    token = re.search(r'value="(tl_[\w-]+)"', owner.post("/tokens/", {"name": "robot"}).text)[1]
    assert token not in owner.get("/tokens/").text
    revoke = f"/tokens/{user_for_token(token).apitoken_set.get().pk}/revoke/"
    member(study, "owner", "other").post(revoke)
    assert user_for_token(token).username == "owner"
    owner.post(revoke)
    assert user_for_token(token) is None
