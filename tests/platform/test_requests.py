"""Django's requests on the shared threads."""

import asyncio
import threading

import pytest
from channels.testing import HttpCommunicator
from django.db import connection
from django.http import HttpResponse
from django.urls import path
from django.utils import translation

from harness import wait_for
from turnlab.runtime import requests

pytestmark = pytest.mark.urls(__name__)
released = threading.Event()


def slow(request):
    return HttpResponse(str(released.wait(30)))


def language(request):
    before = translation.get_language()
    translation.activate("es")
    return HttpResponse(before)


def broken(request):
    connection.cursor().execute("SELECT 1")
    raise KeyError


urlpatterns = [path(view.__name__, view) for view in (slow, language, broken)]


async def get(handler, address, *headers):
    asking = HttpCommunicator(handler, "GET", address, headers=[(b"host", b"localhost"), *headers])
    return await asking.get_response(30)


def in_turn(*addresses):
    async def ask():
        handler = requests.Handler()
        return [await get(handler, address) for address in addresses]

    return asyncio.run(ask())


def test_slow_requests_hold_up_no_other(transactional_db):
    async def ask():
        handler = requests.Handler()
        waiting = [asyncio.create_task(get(handler, "/slow")) for _ in range(3 * requests.AT_ONCE)]
        await asyncio.sleep(0.01)
        quick = await get(handler, "/language")
        released.set()
        return [quick, *await asyncio.gather(*waiting)]

    assert {response["body"] for response in asyncio.run(ask())} == {b"en", b"True"}


def test_no_language_is_left_over_for_the_threads_next_request(transactional_db):
    assert {response["body"] for response in in_turn(*["/language"] * 40)} == {b"en"}


def test_a_failed_request_gives_its_connection_back(transactional_db):
    def lent():
        figures = connection.pool.get_stats()
        return figures["pool_size"] - figures["pool_available"]

    assert {response["status"] for response in in_turn(*["/broken"] * 30)} == {500}
    wait_for(lambda: lent() <= 1)  # The test's own.


def test_a_static_file_comes_whole_with_its_headers_and_only_once(transactional_db):
    [response] = in_turn(address := "/static/js/chat/chat.js")
    headers = dict(response["headers"])
    assert len(response["body"]) == int(headers[b"Content-Length"]) > 0
    assert headers[b"Content-Type"].startswith(b"text/javascript")
    assert headers[b"X-Content-Type-Options"] == b"nosniff"
    again = asyncio.run(get(requests.Handler(), address, (b"if-none-match", headers[b"ETag"])))
    assert (again["status"], again["body"]) == (304, b"")
