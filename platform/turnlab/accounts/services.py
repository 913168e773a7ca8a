"""The rules of signing in and of API tokens."""

import hashlib
import secrets
from datetime import timedelta
from itertools import chain, count

from django.contrib.auth.hashers import make_password
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from dm_engine.errors import InputError
from turnlab.accounts.models import ApiToken, SignInAttempt, SignInLink, User

FIRST_USERNAME = "experimenter"
LINK_LIFETIME = timedelta(hours=24)
ATTEMPT_LIMIT = 5
ATTEMPT_WINDOW = timedelta(minutes=15)
TOKEN_PREFIX_LENGTH = 11


def digest_of(secret: str) -> str:
    """Our secrets are long and random, so a fast hash protects them."""
    return hashlib.sha256(secret.encode()).hexdigest()


def first_experimenter() -> User:
    """The oldest active administrator. If there is none, one is made, without a password."""
    if user := User.objects.filter(is_superuser=True, is_active=True).order_by("pk").first():
        return user
    defaults = {"is_superuser": True, "is_staff": True, "password": make_password(None)}
    retired = User.objects.filter(username__startswith=FIRST_USERNAME).exclude(
        is_superuser=True, is_active=True
    )
    taken = set(retired.values_list("username", flat=True))
    names = chain([FIRST_USERNAME], (f"{FIRST_USERNAME}-{number}" for number in count(2)))
    username = next(name for name in names if name not in taken)
    return User.objects.get_or_create(username=username, defaults=defaults)[0]


def find_user(username: str | None) -> User:
    """The active account of that name; without a name, the first experimenter."""
    if username is None:
        return first_experimenter()
    active = User.objects.filter(is_active=True)
    if user := active.filter(username=username).first():
        return user
    names = ", ".join(active.order_by("username").values_list("username", flat=True)) or "none yet"
    raise InputError(f"No active account is called {username!r}. Accounts: {names}.")


def create_sign_in_link(user: User) -> str:
    """The path of a page that signs the user in once."""
    now = timezone.now()
    SignInLink.objects.filter(expires_at__lte=now).delete()
    secret = secrets.token_urlsafe(32)
    SignInLink.objects.create(user=user, digest=digest_of(secret), expires_at=now + LINK_LIFETIME)
    return reverse("accounts:link", args=[secret])


def find_sign_in_link(secret: str) -> SignInLink | None:
    usable = SignInLink.objects.filter(expires_at__gt=timezone.now(), user__is_active=True)
    return usable.filter(digest=digest_of(secret)).select_related("user").first()


def use_sign_in_link(secret: str) -> User | None:
    """Spend a link. Of two requests at once, only the one that deletes the row gets the user."""
    link = find_sign_in_link(secret)
    return link.user if link and link.delete()[0] else None


def _name_digest(username: str) -> str:
    """Keyed, because people type passwords into the name field."""
    return salted_hmac("sign-in attempt", username.casefold(), algorithm="sha256").hexdigest()


def admit_attempt(username: str) -> bool:
    """Whether a password may be tried. It is counted before it is checked, so parallel guesses count too."""
    SignInAttempt.objects.filter(created_at__lt=timezone.now() - ATTEMPT_WINDOW).delete()
    attempt = SignInAttempt.objects.create(name_digest=_name_digest(username))
    if SignInAttempt.objects.filter(name_digest=attempt.name_digest).count() <= ATTEMPT_LIMIT:
        return True
    attempt.delete()  # A refusal does not prolong the wait.
    return False


def forget_attempts(username: str) -> None:
    SignInAttempt.objects.filter(name_digest=_name_digest(username)).delete()


def create_token(user: User, name: str = "") -> str:
    """A new API token. This is the only time that it can be read."""
    if len(name) > 100:
        raise InputError("A token's name can have at most 100 characters.")
    token = f"tl_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, name=name, digest=digest_of(token), prefix=token[:TOKEN_PREFIX_LENGTH])
    return token


def user_for_token(token: str) -> User | None:
    valid = User.objects.filter(is_active=True, apitoken__digest=digest_of(token), apitoken__revoked_at=None)
    return valid.first()


def bearer_user(request: HttpRequest) -> User | None:
    """The user whose token is in the request's ``Authorization`` header."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return user_for_token(token.strip()) if scheme.lower() == "bearer" else None


def revoke_tokens(tokens: QuerySet[ApiToken]) -> int:
    return tokens.filter(revoked_at=None).update(revoked_at=timezone.now())


def revoke_token(token: str) -> None:
    """Revoke a token, given whole or by the beginning that the list of tokens shows."""
    if not revoke_tokens(ApiToken.objects.filter(prefix=token[:TOKEN_PREFIX_LENGTH])):
        raise InputError("No token in use begins like that. `turnlab token --list` shows them.")


def list_tokens(username: str | None = None) -> list[dict[str, str]]:
    """The tokens in use, of one account or of all."""
    tokens = ApiToken.objects.filter(revoked_at=None).select_related("user").order_by("pk")
    return [
        {"prefix": t.prefix, "created": f"{t.created_at:%Y-%m-%d}", "user": t.user.username, "name": t.name}
        for t in (tokens.filter(user=find_user(username)) if username else tokens)
    ]
