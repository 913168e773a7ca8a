"""The protocol that every manager follows."""

from typing import Final, Protocol

from dm_engine.dialog import Decision, State

MANAGERS: Final = ("rule", "hybrid", "generic", "task")


class Manager(Protocol):
    def decide(self, state: State) -> Decision:
        """The answer to the user's last turn. The same state always gets the same decision."""
