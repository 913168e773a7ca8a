"""The chat on a bad network: nothing is lost, doubled or passed over in silence."""

import json
import socket
import socketserver
import threading
from contextlib import suppress
from select import select
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness import wait_for
from participant import Participant


class Relay(socketserver.BaseRequestHandler):
    """Passes bytes between the browser and the test server, or swallows a WebSocket's and stays open."""

    def handle(self):
        with socket.create_connection(self.server.target) as upstream, suppress(ConnectionError):
            ways = {self.request: ("up", upstream), upstream: ("down", self.request)}
            is_socket = False
            while True:
                for source in select(list(ways), [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    is_socket = is_socket or data.startswith(b"GET /ws/")
                    way, sink = ways[source]
                    if not (is_socket and way in self.server.dropping):
                        sink.sendall(data)


@pytest.fixture
def proxy(server):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        relay.target, relay.dropping = ("127.0.0.1", urlsplit(server.url).port), set()
        threading.Thread(target=relay.serve_forever, args=[0.05], daemon=True).start()
        yield relay
        relay.shutdown()


@pytest.fixture
def person(page, server, proxy):
    page.clock.install()
    return Participant(page, server, url=f"http://127.0.0.1:{proxy.server_address[1]}").enter()


def wait_out(page, locator):
    """Wind the page's clock on until something shows."""
    wait_for(lambda: locator.is_visible() or page.clock.fast_forward(1000))


def test_a_silently_dead_connection_is_announced_and_the_message_is_resent(person, page, proxy):
    lost = page.get_by_role("status").filter(has_text="Connection lost")
    person.say("hello")
    proxy.dropping = {"up", "down"}
    wait_out(page, lost)

    person.send("I need a hotel")
    person.box.fill("a draft")
    expect(person.pending).to_contain_text("Waiting for the connection")
    page.reload()
    expect(person.pending).to_contain_text("I need a hotel")
    expect(person.box).to_have_value("a draft")

    proxy.dropping = set()
    wait_out(page, person.messages.nth(4))
    person.expect_transcript_as_stored(5)
    expect(lost).to_be_hidden()


def test_a_message_whose_receipt_is_lost_is_stored_once_and_finishing_waits_for_it(person, page, proxy):
    person.button("finish").click()
    expect(page.get_by_text("Send at least one message")).to_be_visible()
    expect(person.button("confirm")).to_be_disabled()
    page.keyboard.press("Escape")

    person.say("hello")
    proxy.dropping = {"down"}
    person.send("I need a hotel")
    expect(person.pending).to_contain_text("Sending…")
    wait_for(lambda: len(person.stored()["turns"]) == 5)
    person.button("finish").click()
    expect(page.get_by_text("still on its way")).to_be_visible()
    expect(person.button("confirm")).to_be_disabled()

    proxy.dropping = set()
    wait_out(page, page.locator("#finish-confirm:enabled"))
    page.keyboard.press("Escape")
    person.expect_transcript_as_stored(5)


@pytest.mark.parametrize("missing", [2, 3], ids=["a gap", "the latest turn"])
def test_a_turn_that_never_arrives_is_fetched_again(page, server, missing):
    addresses, to_drop = [], {missing}

    def relay(route):
        def forward(message):
            frame = json.loads(message)
            if frame["type"] == "turn" and frame["seq"] in to_drop:
                to_drop.clear()
            else:
                route.send(message)

        addresses.append(route.url)
        route.connect_to_server().on_message(forward)

    page.clock.install()
    page.route_web_socket("**/ws/**", relay)
    person = Participant(page, server).enter()
    person.send("hello")
    if missing == 3:
        expect(page.get_by_role("img", name="The assistant is typing")).to_be_visible()
    wait_out(page, person.messages.nth(2))
    person.expect_transcript_as_stored(3)
    assert addresses[-1].endswith(f"?after={missing - 1}")


def test_nothing_can_be_typed_until_enter_would_send_it(person, page):
    held = []
    page.route("**/composer*.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    box = page.get_by_label("Your message")
    expect(box).to_be_disabled()
    wait_for(lambda: held or page.wait_for_timeout(20))
    held[0].continue_()
    box.fill("hello")
    page.keyboard.press("Enter")
    expect(page.locator(".chat-log")).to_contain_text("You: hello")
