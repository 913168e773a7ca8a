"""Chat throughput: each automatic manager, and oTree's echo, in one run on one PostgreSQL server.

    uv run python benchmarks/chat.py

The systems take turns, round after round, so that a machine whose speed drifts favours none.
Dialogs use the participants' socket and storage. They are opened with a token, since participants may not
send this fast. Afterwards every dialog is read back, to check that each turn that was shown is stored.
"""

import argparse
import json
from collections.abc import Sequence
from random import choice, getrandbits
from statistics import fmean
from typing import Any

import uvloop
from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector, WSMsgType
from load import drive
from msgspec.json import decode, encode
from otree_peer import otree
from scratch import Installation, installation

from dm_engine.managers import MANAGERS


class ChatSocket:
    """One dialog, as the participant's page holds it."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket, self.shown = socket, 0

    async def ready(self) -> None:
        while (await self.socket.receive_json(loads=decode))["type"] != "ready":
            pass

    async def exchange(self, text: str) -> None:
        message = {"type": "user", "id": f"{getrandbits(128):032x}", "text": text}
        await self.socket.send_frame(encode(message), WSMsgType.TEXT)
        while (frame := await self.socket.receive_json(loads=decode)).get("speaker") != "system":
            if frame["type"] in ("error", "end"):
                raise SystemExit(f"The server sent {frame}.")
        self.shown = frame["seq"]


class ApiClient:
    """Holds one dialog after another, by default each as long as a dialog may be."""

    def __init__(
        self, site: Installation, http: ClientSession, manager: str, lengths: Sequence[int] = (200,)
    ) -> None:
        self.lengths = lengths
        self.url, self.http, self.manager = f"{site.url}/api/v1/dialogs", http, manager
        self.headers = {"Authorization": f"Bearer {site.token}"}
        self.shown: dict[str, int] = {}

    async def open(self) -> None:
        body = {"domain": "travel", "manager": self.manager, "language": "en"}
        dialog = await (await self.http.post(self.url, json=body, headers=self.headers)).json()
        self.dialog, self.chat = dialog["id"], ChatSocket(await self.http.ws_connect(dialog["socket_url"]))
        self.turns = choice(self.lengths)
        await self.chat.ready()

    async def exchange(self, text: str) -> None:
        if self.chat.shown > 2 * self.turns:
            await self.chat.socket.send_json({"type": "end"})
            await self.chat.socket.close()
            await self.open()
        await self.chat.exchange(text)
        self.shown[self.dialog] = self.chat.shown

    async def not_stored(self) -> int:
        lost = 0
        for name, shown in self.shown.items():
            record = await (await self.http.get(f"{self.url}/{name}", headers=self.headers)).json()
            lost += max(shown - len(record["turns"]), 0)
        return lost


async def measure(site: Installation, system: str, options: argparse.Namespace, seed: int) -> dict[str, Any]:
    async with ClientSession(
        connector=TCPConnector(limit=0, force_close=True), raise_for_status=True
    ) as http:
        if system == "otree":
            with otree(site) as peer:
                return await drive(await peer.clients(http, options.clients), options.seconds, seed=seed)
        clients = [ApiClient(site, http, system) for _ in range(options.clients)]
        for client in clients:
            await client.open()
        figures = await drive(clients, options.seconds, seed=seed)
        return figures | {"shown_but_not_stored": sum([await client.not_stored() for client in clients])}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("systems", nargs="*", default=["otree", *MANAGERS])
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    rates: dict[str, list[int]] = {system: [] for system in options.systems}
    with installation() as site:
        for number in range(1, options.rounds + 1):
            for system in rates:
                figures = uvloop.run(measure(site, system, options, seed=number))
                rates[system].append(figures["turns_per_second"])
                print(json.dumps({"round": number, "system": system, **figures}), flush=True)
    for system, own in rates.items():
        ratio = {"times_otree": round(fmean(own) / fmean(rates["otree"]), 1)} if "otree" in rates else {}
        print(json.dumps({"system": system, "turns_per_second": round(fmean(own)), **ratio}))


if __name__ == "__main__":
    main()
