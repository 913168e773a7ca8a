"""Sign-in links, passwords, API tokens and the admin."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib import admin
from django.db import connection
from django.test import Client
from django.utils import timezone

from dm_engine.errors import InputError
from turnlab.access.models import AuditEntry
from turnlab.accounts import services
from turnlab.accounts.models import ApiToken, SignInAttempt, SignInLink, User

pytestmark = pytest.mark.django_db
PASSWORD = "staple horse battery"


@pytest.fixture
def user(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # The real one is slow.
    return services.first_experimenter()


@pytest.fixture
def member(user):
    return User.objects.create_user("ana", password=PASSWORD)


def signed_in(client):
    return "_auth_user_id" in client.session


def sign_in(client, password, **more):
    return client.post("/accounts/sign-in/", {"username": "ana", "password": password, **more})


def set_password(client, password):
    return client.post("/accounts/password/", {"new_password1": password, "new_password2": password})


def test_the_first_experimenter_has_no_password_and_a_retired_one_stays_retired(user):
    assert not user.has_usable_password()
    assert services.first_experimenter() == user
    User.objects.update(is_active=False)
    assert services.first_experimenter().username == "experimenter-2"
    with pytest.raises(InputError, match="Accounts: experimenter-2"):
        services.find_user("experimenter")


def test_a_link_survives_previews_and_works_once(user, client):
    link = services.create_sign_in_link(user)
    assert link.split("/")[-2] not in str(SignInLink.objects.values().get())
    assert (client.get(link).status_code, client.head(link).status_code) == (200, 200)
    assert Client(enforce_csrf_checks=True).post(link).status_code == 403
    assert not signed_in(client)
    assert [client.post(link).url for _ in range(2)] == ["/", "/"]  # A double click.
    assert signed_in(client)
    other = Client()
    assert other.post(link).status_code == 410
    assert not signed_in(other)


def test_expired_links_and_those_of_inactive_accounts_are_refused(user, member, client):
    links = [services.create_sign_in_link(each) for each in (user, member)]
    SignInLink.objects.filter(user=user).update(expires_at=timezone.now())
    User.objects.filter(pk=member.pk).update(is_active=False)
    assert [client.post(link).status_code for link in links] == [410, 410]


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_uses_of_a_link_one_wins(user):
    secret = services.create_sign_in_link(user).split("/")[-2]

    def use(_):
        try:
            return services.use_sign_in_link(secret)
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(use, range(8))).count(user) == 1


def test_a_link_lets_a_forgotten_password_be_replaced_once(member, client):
    client.post(services.create_sign_in_link(member))
    assert b"too short" in set_password(client, "short").content
    assert b"Password saved" in set_password(client, "a brand new phrase").content
    assert b"Old password" in set_password(client, "and yet another one").content
    assert client.get("/accounts/sign-out/").status_code == 405
    client.post("/accounts/sign-out/")
    assert not signed_in(client)
    assert sign_in(client, "a brand new phrase", next="https://elsewhere.invalid/").url == "/"


def test_wrong_passwords_are_throttled_for_a_while(member, client):
    assert [sign_in(client, "wrong").status_code for _ in range(6)] == [200] * 5 + [429]
    assert sign_in(client, PASSWORD).status_code == 429
    assert not signed_in(client)
    SignInAttempt.objects.update(created_at=timezone.now() - timedelta(minutes=16))
    assert sign_in(client, PASSWORD).status_code == 302
    assert not SignInAttempt.objects.exists()


@pytest.mark.parametrize(
    "name", ["", "a\0b", "x" * 5000, "<b>ana</b>"], ids=["empty", "nul", "long", "markup"]
)
def test_an_odd_name_gets_the_form_again(name, user, client):
    response = client.post("/accounts/sign-in/", {"username": name, "password": "x"})
    assert response.status_code == 200
    assert b"<b>" not in response.content


def test_tokens_are_hashed_and_can_be_revoked(user, member, rf):
    token, other = services.create_token(user, "robot"), services.create_token(member)
    assert token not in str(list(ApiToken.objects.values()))
    headers = [f"Bearer {token}", f"bearer {other}", f"Basic {token}", f"Bearer {token}x", "Bearer", ""]
    found = [services.bearer_user(rf.get("/", headers={"Authorization": header})) for header in headers]
    assert found == [user, member, None, None, None, None]

    services.create_token(user)
    services.revoke_token(services.list_tokens("experimenter")[0]["prefix"])
    User.objects.filter(pk=member.pk).update(is_active=False)
    assert services.user_for_token(token) is services.user_for_token(other) is None
    with pytest.raises(InputError, match="No token"):
        services.revoke_token(token)


def test_the_admin_holds_accounts_only_and_has_no_sign_in_of_its_own(user, member, client):
    assert set(admin.site._registry) == {User, ApiToken, AuditEntry}
    response = client.post("/admin/login/", {"username": "ana", "password": PASSWORD})
    assert response.url.startswith("/accounts/sign-in/")
    client.force_login(member)
    assert client.get("/admin/", follow=True).status_code == 403


def test_an_administrator_hands_out_links_and_revokes_tokens(user, member, client):
    token = services.create_token(member)
    client.force_login(user)
    for page in ("user/add/", f"user/{member.pk}/change/", f"apitoken/{ApiToken.objects.get().pk}/change/"):
        assert client.get(f"/admin/accounts/{page}").status_code == 200
    page = client.post(
        "/admin/accounts/user/", {"action": "make_sign_in_links", "_selected_action": member.pk}
    )
    assert services.use_sign_in_link(re.search(r"/sign-in/([\w-]+)/", page.text)[1]) == member
    client.post(
        "/admin/accounts/apitoken/", {"action": "revoke", "_selected_action": ApiToken.objects.get().pk}
    )
    assert services.user_for_token(token) is None
