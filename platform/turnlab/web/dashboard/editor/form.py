"""The study editor's form: every field of a study file, as controls."""

from typing import Final, get_args

from django.utils.datastructures import MultiValueDict

from dm_engine.domain import Domain
from dm_engine.domain.mistakes import DomainError
from turnlab.catalog.library import current_domains
from turnlab.review.screening import RULES
from turnlab.studies.config import MEASURES, StudyConfig
from turnlab.studies.files import validate
from turnlab.studies.recruitment import PARAMETERS, Outcome
from turnlab.web.dashboard.editor.conditions import automatic_managers, lay_out_conditions
from turnlab.web.dashboard.editor.parts import Control, Part, Sheet, Values, flatten
from turnlab.web.dashboard.editor.questions import lay_out_questions, lay_out_texts
from turnlab.web.dashboard.forms import in_words, language_name, named

DESIGNS: Final = {"within": "Within subjects", "between": "Between subjects"}
SOURCES: Final = {
    "open": "An open link",
    "invitations": "Invitations",
    "prolific": "Prolific",
    "sona": "SONA",
    "panel": "Another panel",
}


def values_of(config: StudyConfig) -> Values:
    return MultiValueDict(dict(flatten(config.model_dump(mode="json"))))


class StudyForm(Part):
    def __init__(self, given: Values, action: str = "") -> None:
        super().__init__(Sheet(given, action))
        self.domain, languages = self._basics()
        lay_out_conditions(self, self.domain)
        analysis = self._design()
        lay_out_texts(self, languages)
        lay_out_questions(self, languages)
        self._analysis(analysis)
        self._recruitment()

    def config(self) -> StudyConfig | None:
        """None if there are mistakes. Each is then shown at its control."""
        for node in self.sheet.nodes.values():
            if isinstance(node, Control) and node.required and not node.value:
                node.error = "Choose at least one." if node.kind == "ticks" else "Fill this in."
        if self.sheet.faulty:
            return None
        try:
            return validate(self.sheet.document)
        except DomainError as error:
            for mistake in error.mistakes:
                self.sheet.blame(mistake.place, mistake.sentence.replace("`", ""))
        return None

    def _basics(self) -> tuple[Domain, list[str]]:
        section, domains = self.part(look="section", label="Basics"), current_domains()
        section.text("name", "Name of the study", "Participants do not see it.", required=True, wide=True)
        name = section.choice(
            "domain", "Domain", named(domains), "What the dialogs are about.", reshapes=True
        )
        domain = domains.get(name) or next(iter(domains.values()))
        section.text("contact", "Contact", "Whom participants can ask: a name and an email address.")
        section.number(
            "retention_days",
            "Keep data for",
            "Days. Then each person's data is erased.",
            placeholder="No limit",
        )
        spoken = [(code, language_name(code)) for code in domain.languages]
        languages = section.ticks(
            "languages", "Languages", spoken, "The first is the default.", required=True, reshapes=True
        )
        more = section.part(look="fold", label="Outside services")
        help = (
            "Any that receives what participants type, one a line. Consent names them, and bots without this."
        )
        more.lines("outside_services", "Services that turnlab cannot know of", help, wide=True)
        return domain, languages

    def _design(self) -> Part:
        """Returns the section for the analysis, which is filled once the questions are known."""
        section = self.part(look="section", label="Design", help="Orders and scenarios are balanced for you.")
        section.choice("design", "Assignment", DESIGNS.items(), "Each person meets all conditions, or one.")
        section.number(
            "dialogs_per_condition", "Dialogs per condition", "For each participant.", placeholder=1
        )
        section.number(
            "target_size", "Target size", "Intake stops at this many completers.", placeholder="No limit"
        )
        limits = section.part("limits")
        limits.number("minutes", "Time limit", "Minutes per dialog.", placeholder="No limit")
        limits.number("user_turns", "Turn limit", "Messages per dialog.", placeholder=200)
        section.number(
            "idle_minutes", "Time-out", "Idle minutes before a place is given to another.", placeholder=30
        )
        section.number("seed", "Seed", "The same seed gives the same assignment.", placeholder=0)
        language = self.domain.languages[0]
        scenarios = [(key, f"{key}: {each.title[language]}") for key, each in self.domain.scenarios.items()]
        chosen = self.sheet.given.getlist("scenarios")
        if not section.switch(
            "all_scenarios",
            f"Use all {len(scenarios)} scenarios",
            on=chosen in ([], list(self.domain.scenarios)),
        ):
            section.ticks("scenarios", "Scenarios", scenarios, required=True)
        if section.switch(
            "has_practice",
            "Begin with a practice dialog",
            "It is not rated, and counts in no measure.",
            on=bool(self.keys("practice")),
        ):
            practice = section.part("practice")
            practice.choice("manager", "Practice with", automatic_managers())
            practice.choice("scenario", "Practice scenario", [("", "One that they will not get"), *scenarios])
        return self.part(
            look="section", label="Analysis", help="Decided before any data, and pinned with the study."
        )

    def _analysis(self, section: Part) -> None:
        document = self.sheet.document
        items = [
            *document.get("questionnaire", {}).get("questions", ()),
            *document.get("questions", {}).get("after_dialog", ()),
        ]
        asked = dict.fromkeys(item[key] for item in items for key in ("id", "scale") if key in item)
        outcomes = [*in_words(MEASURES), *named(asked)]
        section.choice("primary_outcome", "Primary outcome", outcomes)
        help = "The report lists whom these rules leave out. Others who show these signs are only flagged."
        section.ticks("exclusions", "Exclude participants who", RULES.items(), help)

    def _recruitment(self) -> None:
        section = self.part("recruitment", "section", "Recruitment")
        source = section.choice("source", "Participants from", SOURCES.items(), reshapes=True)
        section.number(
            "at_once", "At the same time", "The most who may take part at once.", placeholder="No limit"
        )
        section.number("bonus", "Bonus", "Per completer, in the recruiter's currency.", placeholder=0)
        exits = "Optional. {id} and {code} are filled in."
        section.text(
            "outcomes.completed.code",
            "Completion code",
            "Prolific gives you one." if source == "prolific" else "Shown at the end.",
            placeholder="Each gets their own",
            required=source == "prolific",
        )
        section.text(
            "outcomes.completed.url",
            "Completion address",
            "SONA's completion URL, ending in {id}." if source == "sona" else exits,
            wide=True,
            required=source == "sona",
        )
        more = section.part(look="fold", label="Other outcomes and limits")
        for outcome, title in in_words(get_args(Outcome)[1:]):
            more.text(f"outcomes.{outcome}.code", f"{title}: code")
            more.text(f"outcomes.{outcome}.url", f"{title}: address")
        if source != "open":
            more.text(
                "id_parameter",
                "Id parameter",
                "Its name in the link.",
                placeholder=PARAMETERS.get(source, ""),
            )
        more.number("arrivals_per_minute", "Arrivals per minute", "More are asked to wait.")
