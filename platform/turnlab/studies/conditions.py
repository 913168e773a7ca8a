"""One arm of a study: who answers the participant, and how."""

from collections.abc import Iterator
from typing import Annotated, Any, Final, Literal, Self

from pydantic import Field, model_validator

from dm_engine.domain import Domain
from dm_engine.domain.files import Place, Section
from dm_engine.errors import InputError
from dm_engine.training import manager_settings
from turnlab.bots.services import get_bot
from turnlab.catalog.services import WIZARD, check_manager
from turnlab.catalog.versions import version_bundle
from turnlab.studies.values import Name, Text

BOT: Final = "bot"

Setting = Annotated[bool | int | float | str, Field(union_mode="smart")]
Control = Literal["full", "approve", "on_call", "acts_only"]


class WizardSettings(Section):
    control: Control = Field(
        "full",
        description="full: the wizard gives every answer. approve: the assistant proposes and the wizard "
        "approves. on_call: the assistant answers, and calls the wizard when unsure. acts_only: the wizard "
        "sees what was understood, never the text.",
    )
    assistant: Text = Field("hybrid", description="The manager that suggests, proposes or answers.")
    suggestions: bool = Field(True, description="Put the assistant's best actions on the number keys.")
    free_text: bool = Field(True, description="Let the wizard write and edit replies.")
    show_scenario: bool = Field(False, description="Show the wizard the participant's scenario.")
    unsure_below: float = Field(0.6, ge=0, le=1, description="on_call: the confidence that calls the wizard.")
    wait_seconds: int = Field(
        300, ge=1, le=3600, description="The longest wait for a wizard, or for one of their answers."
    )


class Condition(Section):
    name: Name
    manager: Text = Field(description="An automatic manager, `wizard` or `bot`.")
    settings: dict[str, Setting] = Field({}, description="Of the manager, or of the wizard's assistant.")
    models: Annotated[int, Field(ge=1)] | None = Field(
        None, description="A trained version of the models; by default, the start-up models."
    )
    error_rate: float = Field(0.0, ge=0, le=1, description="Errors injected per concept understood.")
    reply_delay: Annotated[float, Field(ge=0, le=60)] | Literal["wizard"] = Field(
        0.0, description="The median seconds that an automatic answer takes, or `wizard` for their pace."
    )
    wizard: WizardSettings | None = Field(None, description="For the manager `wizard`.")
    bot: Text | None = Field(None, description="For the manager `bot`: the outside bot's name.")

    @model_validator(mode="before")
    @classmethod
    def _default_wizard(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("manager") == WIZARD and given.get("wizard") is None:
            return given | {"wizard": WizardSettings()}
        return given

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.wizard and self.manager != WIZARD:
            raise ValueError("`wizard` needs `manager: wizard`")
        if (self.manager == BOT) != (self.bot is not None):
            raise ValueError("`manager: bot` and `bot: NAME` go together")
        if self.bot and (self.settings or self.error_rate or self.models):
            raise ValueError("an outside bot takes no `settings`, `models` or `error_rate`")
        if self.wizard and self.wizard.control != "on_call" and self.reply_delay:
            raise ValueError("`reply_delay` holds back automatic answers, and this condition has none")
        return self

    def mistakes(self, domain: Domain) -> Iterator[tuple[Place, str]]:
        """Why the condition cannot run in a domain, with the field that is at fault."""
        engine = self.wizard.assistant if self.wizard else self.manager
        place: Place = ("bot",) if self.bot else ("wizard", "assistant") if self.wizard else ("manager",)
        try:
            if self.bot:
                get_bot(self.bot)
                return
            check_manager(engine)
            if engine == WIZARD:
                raise InputError("The assistant must be an automatic manager, such as hybrid.")
            place = ("settings",)
            manager_settings(domain, engine, self.settings)
            place = ("models",)
            if self.models:
                version_bundle(domain, self.models)
        except InputError as error:
            yield place, str(error)
