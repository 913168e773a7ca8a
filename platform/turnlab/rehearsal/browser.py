"""As much of a browser as a simulated participant needs: cookies, forms and the chat's socket."""

from collections import defaultdict
from collections.abc import Mapping
from html.parser import HTMLParser
from urllib.parse import urljoin

from aiohttp import ClientSession

from dm_engine.errors import InputError


class Page(HTMLParser):
    """A participant's page, and the first form on it that is sent to the server."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.step = self.socket = self.action = ""
        self.hidden: dict[str, str] = {}
        self.choices: defaultdict[str, list[str]] = defaultdict(list)
        self._in_form = False
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = defaultdict(str, {name: value or "" for name, value in attrs})
        self.step, self.socket = self.step or given["data-step"], self.socket or given["data-socket-url"]
        if tag == "form":
            self._in_form = given["method"] == "post" and not self.action
            self.action = given["action"] if self._in_form else self.action
        elif self._in_form and given["type"] == "hidden":
            self.hidden[given["name"]] = given["value"]
        elif self._in_form and given["type"] == "radio":
            self.choices[given["name"]].append(given["value"])


class Browser:
    def __init__(self, session: ClientSession, site: str) -> None:
        self.session, self.site = session, site

    async def open(self, path: str, form: Mapping[str, str] | None = None) -> Page:
        method, url = "GET" if form is None else "POST", urljoin(self.site, path)
        async with self.session.request(method, url, data=form, headers={"Origin": self.site}) as response:
            if response.status != 200:
                raise InputError(f"The server answered a participant with HTTP {response.status} at {path}.")
            return Page(await response.text())

    async def submit(self, page: Page, answers: Mapping[str, str]) -> Page:
        return await self.open(page.action, {**answers, **page.hidden})
