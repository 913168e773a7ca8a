"""What a simulated participant types. The log tells them what the system means, as words would a person."""

from dataclasses import replace
from random import Random

from dm_engine.acts import Act, Acts
from dm_engine.dialog import State
from dm_engine.simulation import BEHAVIOURS, POPULATION, SimulatedUser, scenario_goal
from dm_engine.wording import UserWording
from turnlab.catalog.services import get_models
from turnlab.conversations.models import Dialog, Turn
from turnlab.conversations.store import unpack


class Speaker:
    def __init__(self, dialog: Dialog, voice: UserWording, rng: Random) -> None:
        models = get_models(dialog.bundle_id)
        goal = scenario_goal(models.domain, models.graph, dialog.scenario, dialog.today, rng)
        # A study judges success by the card, so nobody first asks for something else.
        behaviour = replace(BEHAVIOURS[rng.choice(POPULATION)], changes_mind=0)
        self._user = SimulatedUser(models.domain, models.graph, goal, behaviour, dialog.today, rng)
        self._state = State(models.domain, dialog.today, dialog.profile)
        self._dialog, self._voice, self._rng, self._seq = dialog, voice, rng, 0
        self.messages = 0

    @property
    def satisfied(self) -> bool:
        return self._user.satisfied == len(self._user.agenda)

    def next_message(self) -> str | None:
        """The reply to the system's latest turn, or None to finish the dialog."""
        stored = Turn.objects.filter(dialog=self._dialog, seq__gt=self._seq).order_by("seq")
        turns = [unpack(*row) for row in stored.values_list("payload", "text", "seq", "created_at")]
        self._state, self._seq = self._state.replay(turns), self._seq + len(turns)
        acts = self._monologue() if self._dialog.bot else self._user.respond(turns[-1].acts, self._rng)
        if not acts:
            return None
        self.messages += 1
        return self._voice.say(self._state, acts, self._rng)

    def _monologue(self) -> Acts:
        """An outside bot's turns have no acts to go by, so it is asked for each objective once."""
        if self.messages == len(self._user.agenda):
            return ()
        wanted = self._user.agenda[self.messages]
        return Act("start", wanted.task), *(
            Act("inform", wanted.task, *slot) for slot in wanted.slots.items()
        )
