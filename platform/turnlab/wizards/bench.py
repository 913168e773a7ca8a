"""A dialog as its wizard works on it: with their corrections in force, also those not yet answered."""

from functools import cached_property
from uuid import UUID

import msgspec
from msgspec.structs import replace

from dm_engine.acts import Acts
from dm_engine.dialog import Decision, State, Turn, as_corrected
from dm_engine.graph import RuleGraph
from turnlab.catalog.services import get_models
from turnlab.conversations import services
from turnlab.conversations.messages import Refusal
from turnlab.conversations.models import Correction
from turnlab.studies.conditions import WizardSettings
from turnlab.wizards.suggestions import suggest


class Bench:
    def __init__(self, dialog_id: UUID) -> None:
        self.conversation = services.load(dialog_id, whole=True)
        self.transcript, self.agent = self.conversation.transcript, self.conversation.agent
        self.dialog = self.transcript.dialog
        self.turns = as_corrected(self.transcript.turns)
        self.fresh: dict[int, Acts] = {}
        """The corrections that no answer has logged yet."""
        rows = Correction.objects.filter(turn__dialog=dialog_id, turn__seq__lte=self.transcript.seq)
        for seq, stored in rows.values_list("turn__seq", "acts") if self.transcript.wizard else ():
            if (acts := msgspec.convert(stored, Acts)) != self.turns[seq - 1].acts:
                self.fresh[seq] = acts
                self.turns[seq - 1] = replace(self.turns[seq - 1], acts=acts, nbest=())

    @property
    def settings(self) -> WizardSettings:
        if self.transcript.wizard is None:
            raise Refusal(
                "not_wizard", "A manager answers in this dialog. Open one with the manager `wizard`."
            )
        return self.transcript.wizard

    @property
    def graph(self) -> RuleGraph:
        return get_models(self.dialog.bundle_id).graph

    @cached_property
    def state(self) -> State:
        return self.conversation.start.replay(self.turns)

    @cached_property
    def decision(self) -> Decision | None:
        """The assistant's answer, where the wizard is to see it."""
        shown = self.settings.suggestions or self.settings.control == "approve"
        due = self.transcript.called and self.transcript.unanswered
        return self.agent.decide(self.state) if shown and due else None

    @cached_property
    def suggestions(self) -> tuple[Acts, ...]:
        if self.decision is None:
            return ()
        if not self.settings.suggestions:
            return (self.decision.acts,)
        return suggest(self.graph, self.state, self.decision)

    def message(self, seq: int) -> Turn:
        """A user's turn whose understanding the wizard may correct."""
        if self.settings.control == "acts_only":
            raise Refusal(
                "forbidden", "In this condition you answer what was understood, and cannot change it."
            )
        if not 1 <= seq <= len(self.turns) or self.turns[seq - 1].speaker != "user":
            raise Refusal("invalid_acts", "Only a user's turn can be corrected.")
        return self.turns[seq - 1]
