"""What a console may ask for. Each command checks the right that it needs, and runs in a thread."""

from typing import Annotated, Any, Final, Literal
from uuid import UUID

from msgspec import Meta, Struct

from dm_engine.acts import Acts
from turnlab.accounts.models import User
from turnlab.conversations.messages import UNSTORABLE
from turnlab.wizards import answers, duty, meanings, palette, search, seats
from turnlab.wizards.bench import Bench
from turnlab.wizards.options import Option, matching


class Command(Struct, frozen=True, kw_only=True, tag=str.lower):
    id: Annotated[str, Meta(max_length=64, pattern=r"^[\w-]*$")] = ""
    """Comes back with the outcome."""

    def run(self, user: User) -> object:
        raise NotImplementedError


class Available(Command, frozen=True):
    available: bool

    def run(self, user: User) -> None:
        duty.set_available(user, self.available)


class OnDialog(Command, frozen=True):
    dialog: UUID


class Claim(OnDialog, frozen=True):
    def run(self, user: User) -> None:
        seats.claim(user, self.dialog)


class Pass(OnDialog, frozen=True):
    to: int | None = None
    """A colleague; otherwise back to the queue."""

    def run(self, user: User) -> None:
        if self.to is None:
            seats.release(user, self.dialog)
        else:
            seats.hand_over(user, self.dialog, self.to)


class Answer(OnDialog, frozen=True):
    reply: answers.Reply

    def run(self, user: User) -> None:
        answers.answer(user, seats.seat_of(user, self.dialog).pk, self.reply)


class Correct(OnDialog, frozen=True):
    seq: int
    acts: Annotated[Acts, Meta(max_length=40)]

    def run(self, user: User) -> None:
        answers.correct(user, seats.seat_of(user, self.dialog).pk, self.seq, self.acts)


class Notes(OnDialog, frozen=True):
    notes: str

    def run(self, user: User) -> None:
        seats.write_notes(user, self.dialog, self.notes)


class Options(OnDialog, frozen=True):
    picker: Literal["palette", "meanings", "search", "colleagues"]
    query: Annotated[str, Meta(max_length=200)] = ""
    seq: int = 0
    patient: bool = False
    """Wait for an outside back end."""

    def run(self, user: User) -> list[Option]:
        seat, query = seats.seat_of(user, self.dialog), UNSTORABLE.sub("", self.query)
        if self.picker == "colleagues":
            others = [Option(each.username, wizard=each.pk) for each in seats.colleagues(user, seat.dialog)]
            others.append(Option("Back to the queue"))
            return list(matching(query, ((each.label, each) for each in others)))
        bench = Bench(self.dialog)
        if self.picker == "meanings":
            return meanings.options(bench, self.seq, query)
        if self.picker == "search":
            return search.options(bench, query, patient=self.patient)
        return palette.options(bench, query)


COMMAND: Final[Any] = Available | Claim | Pass | Answer | Correct | Notes | Options
