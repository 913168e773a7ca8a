"""The editor's controls for conditions."""

from contextlib import suppress
from typing import Final

from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.managers import manager_names
from dm_engine.training import manager_settings
from turnlab.bots.services import bot_names
from turnlab.catalog.services import WIZARD
from turnlab.catalog.versions import model_versions
from turnlab.studies.conditions import BOT, WizardSettings
from turnlab.web.dashboard.editor.parts import Part
from turnlab.web.dashboard.forms import MANAGER_NOTES, named

TITLES: Final = {
    "rule": "Rule-based",
    "hybrid": "Hybrid",
    "generic": "Generic",
    "task": "Task-specific",
}
CONTROLS: Final = {
    "full": "Gives every answer",
    "approve": "Approves the assistant's answers",
    "on_call": "Is called when the assistant is unsure",
    "acts_only": "Sees what was understood, not the text",
}
WIZARD_DEFAULTS: Final = WizardSettings()


def automatic_managers() -> list[tuple[str, str]]:
    return [(name, TITLES.get(name, name)) for name in manager_names()]


def lay_out_conditions(form: Part, domain: Domain) -> None:
    section = form.part(
        look="section", label="Conditions", help="What is compared. Participants never see which they have."
    )
    versions = [(str(each.number), f"Version {each.number}: {each.note}") for each in model_versions(domain)]
    bots = named(bot_names())
    managers = [*automatic_managers(), (WIZARD, "A wizard (a person)"), (BOT, "An outside bot")]
    for row in section.rows("conditions", "Condition", {"Add a condition": {"manager": "rule"}}):
        if not row.text(
            "name", "Name", "For tables: letters, digits, - and _.", placeholder=row.given("manager")
        ):
            row.sheet.keep((*row.place, "name"), row.given("manager"))
        note = MANAGER_NOTES.get(row.given("manager"), "")
        engine = manager = row.choice("manager", "Who answers", managers, note, reshapes=True)
        automatic = True
        if manager == WIZARD:
            engine, automatic = _wizard(row.part("wizard"))
        if manager == BOT:
            row.choice(
                "bot", "Bot", bots, "An administrator adds them, in their account's menu.", required=True
            )
        else:
            row.number(
                "error_rate", "Error rate", "Misunderstandings to inject, from 0 to 1.", placeholder="0"
            )
        if automatic:
            row.text(
                "reply_delay", "Reply delay", "Seconds, or “wizard” to match their pace.", placeholder="0"
            )
        if manager != BOT:
            more = row.part(look="fold", label="Manager's settings")
            more.choice("models", "Models", [("", "The start-up models"), *versions])
            with suppress(InputError):  # Saving says that there is no such manager.
                _settings(more.part("settings"), domain, engine)


def _wizard(part: Part) -> tuple[str, bool]:
    """The assistant, and whether it ever answers by itself."""
    control = part.choice("control", "The wizard", CONTROLS.items(), reshapes=True)
    assistants = sorted(automatic_managers(), key=lambda option: option[0] != WIZARD_DEFAULTS.assistant)
    assistant = part.choice("assistant", "Assistant", assistants, "It suggests the answers.", reshapes=True)
    part.number(
        "wait_seconds",
        "Longest wait",
        "Seconds. Then the participant leaves, paid.",
        placeholder=WIZARD_DEFAULTS.wait_seconds,
    )
    if control == "on_call":
        part.number(
            "unsure_below",
            "Unsure below",
            "A confidence from 0 to 1.",
            placeholder=WIZARD_DEFAULTS.unsure_below,
        )
    part.tick("suggestions", "Suggest answers", default=WIZARD_DEFAULTS.suggestions)
    part.tick("free_text", "Allow free text", default=WIZARD_DEFAULTS.free_text)
    part.tick("show_scenario", "Show the wizard the scenario", default=WIZARD_DEFAULTS.show_scenario)
    return assistant, control == "on_call"


def _settings(part: Part, domain: Domain, manager: str) -> None:
    """One control for each setting of the manager, even an installed one. An empty one keeps the domain's."""
    defaults = manager_settings(domain, manager, {})
    for name, schema in type(defaults).model_json_schema()["properties"].items():
        default, help = getattr(defaults, name), schema.get("description", "")
        kind = schema.get("anyOf", [schema])[0]
        if values := kind.get("enum") or ("const" in kind and [kind["const"]]):
            part.choice(name, name, [("", f"Default ({default or 'none'})"), *named(map(str, values))], help)
        else:
            part.text(name, name, help, placeholder=default)
