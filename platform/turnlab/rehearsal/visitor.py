"""One simulated participant's way through a study's pages and sockets."""

import asyncio
import uuid
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Final
from urllib.parse import urljoin

from aiohttp import ClientWebSocketResponse, WSMsgType
from asgiref.sync import sync_to_async

from dm_engine.errors import InputError
from dm_engine.wording import UserWording
from turnlab.conversations import flow
from turnlab.conversations.models import Dialog
from turnlab.rehearsal import ratings, wizard
from turnlab.rehearsal.browser import Browser, Page
from turnlab.rehearsal.speaker import Speaker
from turnlab.studies.enrolment import find_participant
from turnlab.studies.models import Participant, Study
from turnlab.studies.questions import Stage

COOKIE: Final = "turnlab_participant"
STAGES: Final[dict[str, Stage]] = {"before": "before", "questionnaire": "after_dialog", "end": "end"}
PLAIN_STEPS: Final = ("instructions", "next", "debrief")
PASSING_REFUSALS: Final = ("rate_limited", "unavailable")
SILENCE: Final = 300
"""Seconds. Longer than any reply delay, back end or bot may take."""


@dataclass
class Cast:
    """What a rehearsal's participants share."""

    study: Study
    voice: UserWording
    seed: int
    dropout: float
    takers: Counter[int]
    """By slot, how many have had it."""
    dialogs: Counter[int] = field(default_factory=Counter)
    """By slot, how many dialogs its holder has been through."""


class Visitor:
    def __init__(self, cast: Cast, browser: Browser) -> None:
        self.cast, self.browser, self.rng = cast, browser, Random()

    async def take_part(self) -> Participant:
        """Returns them as they are once they have completed or left."""
        cast, study = self.cast, self.cast.study
        page = await self.browser.open(f"/s/{study.slug}/")
        if page.step != "consent":
            raise InputError(f"{study.slug} takes no more participants. Was it paused or closed?")
        page = await self.browser.submit(page, {})
        secret = next(cookie.value for cookie in self.browser.session.cookie_jar if cookie.key == COOKIE)
        if (me := await sync_to_async(find_participant)(study, secret)) is None:
            raise InputError(f"{study.slug} did not admit a participant. Was it paused or closed?")
        # Luck goes with the slot, so that the order in which people arrive does not matter.
        self.rng.seed(f"{cast.seed}/{me.slot}/{cast.takers[me.slot]}")
        cast.takers[me.slot] += 1
        cast.dialogs[me.slot] = 0
        if await self._walk(me, page):
            await sync_to_async(flow.time_out)(me)
        await me.arefresh_from_db(fields=["status"])
        return me

    async def _walk(self, me: Participant, page: Page) -> bool:
        """True if they drop out: in one of their dialogs, or at its questions."""
        rng, satisfied, position = self.rng, True, 0
        quits = (rng.randint(1, len(me.plan)), rng.choice(("dialog", "questionnaire")))
        leaving = quits if rng.random() < self.cast.dropout else None
        mood = rng.gauss(0, 0.1)
        while page.step in ("dialog", *STAGES, *PLAIN_STEPS):
            answers = {}
            if page.step == "dialog":
                position = int(page.hidden["position"])
                dialog = await me.dialogs.aget(position=position)
                satisfied = await self._chat(page, dialog, cut_short=leaving == (position, "dialog"))
                self.cast.dialogs[me.slot] = position
            elif stage := STAGES.get(page.step):
                answers = ratings.make_up(me.study.config.items(stage), page.choices, satisfied, mood, rng)
            if leaving == (position, page.step):
                return True
            before, page = page, await self.browser.submit(page, answers)
            if (page.step, page.hidden.get("position")) == (before.step, before.hidden.get("position")):
                raise InputError(
                    f"A participant could not get past the step “{page.step}”. Preview the study."
                )
        return False

    async def _chat(self, page: Page, dialog: Dialog, *, cut_short: bool) -> bool:
        """Whether they got all that they needed."""
        speaker = await sync_to_async(Speaker)(dialog, self.cast.voice, self.rng)
        address = urljoin(self.browser.site, page.socket)
        async with self.browser.session.ws_connect(address, origin=self.browser.site) as socket:
            sent: dict[str, str] = {}
            while await self._my_turn(socket, dialog, sent) and not (cut_short and speaker.messages):
                if (text := await sync_to_async(speaker.next_message)()) is None:
                    break
                sent = {"type": "user", "id": str(uuid.uuid4()), "text": text}
                await socket.send_json(sent)
        return speaker.satisfied

    async def _my_turn(self, socket: ClientWebSocketResponse, dialog: Dialog, sent: dict[str, str]) -> bool:
        """Wait for the system's turn. False if the dialog is over."""
        while (message := await socket.receive(SILENCE)).type == WSMsgType.TEXT:
            frame = message.json()
            kind = frame.get("speaker") or frame["type"]
            if kind in ("system", "end"):
                return bool(kind == "system")
            if kind == "error" and not (sent and frame["code"] in PASSING_REFUSALS):
                return False
            if kind == "error":
                await asyncio.sleep(1)
                await socket.send_json(sent)
            elif kind in ("ready", "user") and dialog.wizard:
                await sync_to_async(wizard.attend)(dialog.pk)
        raise InputError("The server closed a participant's socket. Its log has the cause.")
