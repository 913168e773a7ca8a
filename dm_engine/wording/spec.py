"""What a domain's `wording/<language>.yaml` and the package's `phrases/<language>.yaml` may hold."""

from typing import Annotated, TypeAlias

from pydantic import BeforeValidator, Field

from dm_engine.domain.files import Section
from dm_engine.domain.schema import Name

Text: TypeAlias = Annotated[str, Field(min_length=1)]
Variants: TypeAlias = Annotated[
    tuple[str, ...],
    Field(min_length=1),
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
]
"""One text, or several ways of saying it."""
Forms: TypeAlias = Annotated[
    dict[Name, str], BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given)
]


class SlotWording(Section):
    name: Text | None = Field(None, description="With its article: the departure date.")
    ask: Variants = Field((), description="The question, then other ways of asking it.")
    phrase: Text | None = Field(None, description="How the value reads in a sentence: from {origin}.")
    example: Text | None = Field(None, description="An answer to suggest to a user who is stuck.")
    unknown: Text | None = Field(None, description="The reply to a name that does not exist.")
    user: Variants = Field((), description="How a simulated user gives the value, unasked.")


class TaskWording(Section):
    name: Text | None = Field(None, description="A noun: flight schedules.")
    goal: Text = Field(description="What the user wants to do: find a flight {values}.")
    example: Text | None = Field(None, description="A request to suggest to a user who is stuck.")
    found: Text | None = Field(None, description="The sentence that opens a delivery.")
    top: Text | None = Field(None, description="The sentence about the first row.")
    only: Text | None = Field(None, description="Replaces `top` when just one row matches.")
    none: Text | None = Field(None, description="The reply when no row matches.")
    offer: Text | None = Field(None, description="The sentence that lists an offer's `{choices}`.")
    choice: Text | None = Field(None, description="How each of those choices reads.")
    title: Text | None = Field(None, description="The card's title.")
    columns: dict[str, Text] = Field({}, description="The card's cells, by heading.")
    slots: dict[Name, SlotWording] = Field({}, description="In the order in which `{values}` names them.")
    user: Variants = Field((), description="How a simulated user asks for the task.")


class PhrasesFile(Section):
    phrases: dict[Name, Variants] = {}
    dates: dict[Name, Variants] = Field({}, description="Date patterns of the Unicode CLDR.")
    euphony: dict[Text, str] = Field({}, description="Replacements in lists, as Spanish needs for y and o.")
    articles: tuple[str, ...] = Field((), description="Left off a slot's name when it serves as a label.")


class WordingFile(PhrasesFile):
    slots: dict[Name, SlotWording] = Field({}, description="For every task that has a slot of this name.")
    tasks: dict[Name, TaskWording]
    words: dict[Name, dict[str, Forms]] = Field({}, description="By type or column, and value: its forms.")
    profile: dict[Name, Text] = Field({}, description="What a scenario card calls each profile entry.")
