"""What the dashboard's views share."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urljoin

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest

from dm_engine.errors import InputError
from turnlab.accounts.models import User


def account(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "The dashboard needs sign-in."
    return request.user


def public_link(request: HttpRequest, path: str) -> str:
    """An address to give to somebody else."""
    return urljoin(settings.PUBLIC_URL or request.build_absolute_uri(), path)


@contextmanager
def announcing(request: HttpRequest, success: str = "") -> Iterator[None]:
    """Tell the next page that a button's action was done, or why it was refused."""
    try:
        yield
    except InputError as error:
        messages.error(request, str(error))
    else:
        messages.success(request, success)
