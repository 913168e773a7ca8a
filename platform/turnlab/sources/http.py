"""Requests to web services, with replies of bounded size."""

import re
from typing import Final

import aiohttp
import msgspec
from yarl import URL

from dm_engine.backends import HttpRequest, Request, SourceError

MOST_BYTES: Final = 2**20
HEADER = re.compile(r"([\w-]+): *([ -~]+)", re.ASCII)
# A small compressed reply could unpack to any size.
HEADERS: Final = {"accept": "application/json", "accept-encoding": "identity", "user-agent": "turnlab"}


def read_headers(variable: str, text: str) -> dict[str, str]:
    headers = {}
    for line in filter(None, map(str.strip, text.splitlines())):
        if not (header := HEADER.fullmatch(line)):
            raise SourceError(f"each line of {variable} must look like `Authorization: Bearer KEY`.")
        headers[header[1].lower()] = header[2]
    return headers


class HttpClient:
    at_once = 32

    def __init__(self, variable: str, address: str, headers: dict[str, str]) -> None:
        self._variable, self._headers = variable, headers
        self._session: aiohttp.ClientSession | None = None
        try:
            self._base = URL(address)
            if not self._base.host:
                raise ValueError(address)
        except ValueError:
            raise SourceError(f"{variable} must look like https://HOST/PATH.") from None

    async def fetch(self, request: Request, seconds: float) -> object:
        if not isinstance(request, HttpRequest):
            raise SourceError(f"it has `sql`, but {self._variable} is a web service.")
        self._session = self._session or open_session(self._headers)
        return await call(self._session, self._url(request), self._variable)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _url(self, request: HttpRequest) -> URL:
        base = self._base
        reserved = {key.lower() for key in base.query}
        for key, _ in request.query:
            if key.lower() in reserved:
                raise SourceError(f"{self._variable} sets the parameter {key!r}. Remove it from `query`.")
        url = base.with_path(base.raw_path.rstrip("/") + request.path, encoded=True)
        return url.with_query([*base.query.items(), *request.query])


def open_session(headers: dict[str, str]) -> aiohttp.ClientSession:
    """With no cookies, nothing passes from one dialog to another."""
    return aiohttp.ClientSession(
        headers=HEADERS | headers, cookie_jar=aiohttp.DummyCookieJar(), auto_decompress=False
    )


async def call(session: aiohttp.ClientSession, url: URL, setting: str, body: object = None) -> object:
    """GET, or POST a JSON body. ``setting`` tells the reader of an error where the address came from."""
    method = "GET" if body is None else "POST"
    try:
        async with session.request(method, url, json=body, allow_redirects=False) as response:
            return await _read(response)
    except aiohttp.ClientSSLError:
        raise SourceError("the service's TLS certificate or handshake was not accepted.") from None
    except aiohttp.ClientConnectorError:
        raise SourceError(f"the service cannot be reached. Check {setting}.") from None


async def _read(response: aiohttp.ClientResponse) -> object:
    if response.status == 204:
        return []
    if response.status != 200:
        note = " Redirects are not followed." if 300 <= response.status < 400 else ""
        raise SourceError(f"the service answered with HTTP {response.status}.{note}")
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MOST_BYTES:
            raise SourceError(f"the reply is larger than {MOST_BYTES // 2**20} MB.")
    try:
        return msgspec.json.decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise SourceError("the reply is not JSON in UTF-8.") from None
