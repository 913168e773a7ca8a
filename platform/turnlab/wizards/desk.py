"""One open console. Like a participant's session it is only a cache, so any web process can serve it."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from datetime import datetime
from typing import Final, ParamSpec, TypeAlias, TypeVar
from uuid import UUID

from channels.db import database_sync_to_async
from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from msgspec import Struct

from dm_engine.errors import InputError
from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.accounts.models import User
from turnlab.conversations.drafts import log_failure
from turnlab.conversations.live.hub import Hub
from turnlab.conversations.live.link import unavailable
from turnlab.conversations.live.session import LOOKUPS
from turnlab.conversations.messages import Refusal
from turnlab.conversations.models import Dialog
from turnlab.wizards import commands, duty, views
from turnlab.wizards.models import Presence

P = ParamSpec("P")
ResultT = TypeVar("ResultT")
Emit: TypeAlias = Callable[[Struct], Awaitable[None]]

TICK: Final = 1.0
"""The seconds between two looks at the queue. Turns do not wait for it."""


class Survey(Struct, frozen=True, tag="desk"):
    available: bool
    queue: list[views.Entry]
    held: list[UUID]


class Beat(Struct, tag="beat"):
    """Asks for a ping, since a hidden tab's own timers may sleep for a minute. It also sets the clock."""

    now: datetime


async def in_thread(work: Callable[P, ResultT], *args: P.args, **kwargs: P.kwargs) -> ResultT:
    try:
        return await database_sync_to_async(work, thread_sensitive=False, executor=LOOKUPS)(*args, **kwargs)
    except (OperationalError, InterfaceError):
        raise unavailable() from None
    except Dialog.DoesNotExist:
        raise Refusal("ended", "This dialog has been erased.") from None


class Pane:
    """Keeps the console's view of one dialog up to date."""

    def __init__(
        self, hub: Hub, among: QuerySet[Dialog], dialog_id: UUID, emit: Emit, *, observing: bool
    ) -> None:
        self._hub, self._id, self._emit, self._observing = hub, dialog_id, emit, observing
        self._dialogs = among.filter(pk=dialog_id)
        self.revision = -1
        self._lock = asyncio.Lock()
        self._rumoured = -1
        self.watch = ExitStack()
        self.watch.enter_context(hub.watching(dialog_id, self))

    def look_again(self, revision: int) -> None:
        if revision > max(self.revision, self._rumoured):
            self._rumoured = revision
            self._hub.spawn(self.show(revision))

    async def show(self, revision: int | None = None) -> None:
        async with self._lock:
            if revision is None or revision > self.revision:
                try:
                    if view := await in_thread(views.dialog_view, self._dialogs, observing=self._observing):
                        self.revision = view.revision
                        await self._emit(view)
                except Refusal:  # The hub's next poll finds this pane behind.
                    pass
                except Exception as error:  # The wizard's other dialogs go on.
                    log_failure(self._id, error)
                    self.revision = revision or 0
            if revision == self._rumoured:
                self._rumoured = -1


class Desk:
    """Given ``watched``, it is an observer's: it shows that dialog, and takes no command."""

    def __init__(self, hub: Hub, user: User, emit: Emit, watched: UUID | None = None) -> None:
        self._hub, self._user, self._emit, self._watched = hub, user, emit, watched
        self._panes: dict[UUID, Pane] = {}
        self._last: Survey | None = None
        self._surveying = asyncio.Lock()
        self._turns: defaultdict[UUID | None, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._closed = False

    async def beat(self) -> None:
        if not self._watched:
            await in_thread(duty.beat, self._user)

    async def survey(self) -> None:
        """Send the queue and the dialogs held, if they have changed."""
        async with self._surveying:
            survey = await in_thread(self._survey)
            if self._closed or survey == self._last:
                return
            for dialog_id in self._panes.keys() - set(survey.held):
                self._panes.pop(dialog_id).watch.close()
            new = [self._open_pane(dialog_id) for dialog_id in survey.held if dialog_id not in self._panes]
            self._last = survey
            await self._emit(survey)
            for pane in new:
                await pane.show()

    async def carry_out(self, command: commands.Command) -> object:
        """A dialog's commands run in order, and a slow one holds up no other dialog's."""
        if self._watched:
            raise Refusal("forbidden", "An observer only watches.")
        dialog_id = command.dialog if isinstance(command, commands.OnDialog) else None
        async with self._turns[dialog_id if dialog_id in self._panes else None]:
            try:
                result = await in_thread(command.run, self._user)
            except InputError:
                raise
            except Exception as error:
                log_failure(dialog_id, error)
                raise Refusal("malformed", "That failed. The server's log has the cause.") from None
        if isinstance(command, commands.Available | commands.Claim | commands.Pass):
            await self.survey()
        elif isinstance(command, commands.Correct) and (pane := self._panes.get(command.dialog)):
            await pane.show()
        return result

    def close(self) -> None:
        self._closed = True
        for pane in self._panes.values():
            pane.watch.close()

    def _open_pane(self, dialog_id: UUID) -> Pane:
        pane = Pane(self._hub, self._dialogs(), dialog_id, self._emit, observing=bool(self._watched))
        self._panes[dialog_id] = pane
        return pane

    def _dialogs(self) -> QuerySet[Dialog]:
        if self._watched:
            return Dialog.objects.filter(rights.dialogs(self._user, Right.VIEW), pk=self._watched)
        return Dialog.objects.filter(rights.dialogs(self._user, Right.ANSWER), seat__wizard=self._user)

    def _survey(self) -> Survey:
        held = list(self._dialogs().order_by("seat__taken_at").values_list("pk", flat=True))
        if self._watched:
            return Survey(False, [], held)
        available = Presence.objects.filter(user=self._user, available=True).exists()
        return Survey(available, views.entries(duty.queue(self._user)), held)
