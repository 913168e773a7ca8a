"""One arm of a study: who answers the participant, and how."""

from typing import Annotated

from pydantic import Field

from dm_engine.domain.files import Section
from turnlab.studies.values import Name, Text

Setting = Annotated[bool | int | float | str, Field(union_mode="smart")]


class Condition(Section):
    name: Name
    manager: Text
    settings: dict[str, Setting] = {}
    error_rate: float = Field(0.0, ge=0, le=1, description="Errors injected per concept understood.")
