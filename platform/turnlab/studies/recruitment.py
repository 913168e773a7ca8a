"""Where a study's participants come from, and where each outcome sends them back to."""

import re
from decimal import Decimal
from typing import Annotated, Final, Literal, TypeAlias, cast
from urllib.parse import quote

from pydantic import Field

from dm_engine.domain.files import Section
from turnlab.studies.values import Checked, Found, Name, Text

Outcome: TypeAlias = Literal[
    "completed", "no_consent", "no_wizard", "timed_out", "technical_failure", "withdrawn"
]
ADDRESS: Final = re.compile(r"https?://[^\s/?#]+\S*")
PROLIFIC_EXIT: Final = "https://app.prolific.com/submissions/complete?cc={code}"
PARAMETERS: Final = {
    "open": "",
    "invitations": "invite",
    "prolific": "PROLIFIC_PID",
    "sona": "id",
    "panel": "id",
}
PLACEHOLDERS: Final = {
    "prolific": "{{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}",
    "sona": "%SURVEY_CODE%",
}
"""What the recruiter replaces in the study's link."""


class Exit(Section):
    code: Name | None = None
    url: Text | None = Field(None, description="{id} and {code} are filled in.")


class Recruitment(Checked):
    source: Literal["open", "invitations", "prolific", "sona", "panel"] = "open"
    id_parameter: Name | None = Field(None, description="If not the source's usual one.")
    outcomes: dict[Outcome, Exit] = {}
    bonus: Decimal = Field(Decimal(0), ge=0, max_digits=8, decimal_places=2, description="Per completer.")
    at_once: Annotated[int, Field(ge=1)] | None = Field(
        None, description="The most participants who may be active together."
    )
    arrivals_per_minute: int = Field(3000, ge=1, le=1_000_000, description="More are asked to wait.")

    @property
    def parameter(self) -> str:
        """The one in the link that holds a person's id. An open link has none."""
        return self.id_parameter or PARAMETERS[self.source]

    @property
    def link_query(self) -> str:
        """What follows the study's link where the researcher gives it to the recruiter."""
        if self.source in ("open", "invitations"):
            return ""
        return f"?{self.parameter}={PLACEHOLDERS.get(self.source, 'ID')}"

    def exit(self, outcome: str, recruiter_id: str, own_code: str = "") -> Exit:
        """The code to show and the address to offer. A code from the study file replaces a person's own."""
        given = self.outcomes.get(cast(Outcome, outcome), Exit())
        code = given.code or own_code
        url = given.url or (PROLIFIC_EXIT if self.source == "prolific" and given.code else "")
        if "{id}" in url and not recruiter_id:
            url = ""
        url = url.replace("{code}", code).replace("{id}", quote(recruiter_id, safe=""))
        return Exit(code=code or None, url=url or None)

    def mistakes(self) -> Found:
        completed = self.outcomes.get("completed", Exit())
        if self.source == "open" and self.id_parameter:
            yield ("id_parameter",), "an open link carries no id. Remove this, or write `source: panel`."
        if self.id_parameter == "lang":
            yield ("id_parameter",), "`lang` chooses the language. Use another name."
        if self.source == "prolific" and not completed.code:
            yield ("outcomes", "completed", "code"), "add the completion code that Prolific gave the study."
        if self.source == "sona" and "{id}" not in (completed.url or ""):
            yield (
                ("outcomes", "completed", "url"),
                "add SONA's client-side completion URL, with {id} in place of the XXXX at its end.",
            )
        for outcome, given in self.outcomes.items():
            place, url = ("outcomes", outcome), given.url or ""
            if url and not ADDRESS.fullmatch(url):
                yield (*place, "url"), "write a whole address, starting with https://."
            elif re.search("[{}]", re.sub(r"\{(id|code)\}", "", url)):
                yield (*place, "url"), "only {id} and {code} are filled in. Remove the other braces."
            elif "{id}" in url and self.source == "open":
                yield (*place, "url"), "an open link carries no id. Remove {id}, or write `source: panel`."
            elif "{code}" in url and not given.code and outcome != "completed":
                yield (*place, "code"), "add the code that `url` takes."
            if outcome == "no_consent" and given.code and given.code == completed.code:
                yield (*place, "code"), "anyone can see this code. Make it differ from that of `completed`."
