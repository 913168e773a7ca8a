"""What an experimenter can set for each manager."""

from typing import Any, Literal

from pydantic import Field, model_validator

from dm_engine.domain.files import Section
from dm_engine.graph import Distance

PAPER = {"theta_g": -10.0, "theta_r": 0.5, "theta_w": 0.0, "slot_state": "binary"}


class RuleSettings(Section):
    threshold: float = Field(0.8, ge=0, le=1, description="Confirm a request whose confidence is lower.")


class HybridSettings(RuleSettings):
    """``threshold`` is that of the rule-based manager inside it."""

    theta_g: float = Field(-10, le=0, description="The cost of delivering the right goal.")
    theta_r: float = Field(0.5, ge=0, le=1, description="Multiplies the cost of the rule's own action.")
    theta_w: float = Field(30, ge=0, description="The cost of delivering a wrong goal.")
    distance: Distance = "mean"
    slot_state: Literal["probabilistic", "binary"] = "probabilistic"
    preset: Literal["paper"] | None = Field(None, description="The settings of Watanabe et al.")

    @model_validator(mode="before")
    @classmethod
    def _apply_preset(cls, given: Any) -> Any:
        return PAPER | given if isinstance(given, dict) and given.get("preset") == "paper" else given


class StatisticalSettings(RuleSettings):
    """``threshold`` is that of the rule-based manager that coincidence is measured against."""

    granularity: Literal["task", "scenario"] = Field("task", description="What one specific model covers.")
    confidence: float = Field(0.7, ge=0, le=1, description="Below it, the generic model decides.")
