"""Scenarios as a spreadsheet: a row for each objective, and a column for each slot."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from dm_engine.acts import ANY
from dm_engine.authoring.rewriting import SCENARIOS
from dm_engine.backends.sheets import Sheet, read_sheet
from dm_engine.backends.tables import cell_reader
from dm_engine.backends.workbooks import Line
from dm_engine.domain import Domain, DomainError, Scenario, limits
from dm_engine.domain.mistakes import Mistake, Mistakes, refusal, suggestion
from dm_engine.domain.schema import unknown
from dm_engine.domain.zips import check_size

GUARD = re.compile(r"^'(?=\s*[=+\-@])")
"""The apostrophe that keeps a spreadsheet from taking an exported text for a formula."""


def written(scenario: Scenario) -> dict[str, Any]:
    """A scenario as `scenarios.yaml` holds it."""
    return scenario.model_dump(mode="json", exclude_defaults=True)


def without_blanks(scenario: Mapping[str, Any]) -> dict[str, Any]:
    """A scenario from a form or a sheet, without the optional parts that were left empty."""

    def filled(entries: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in entries.items() if value or key in ("title", "text")}

    objectives = [filled(objective) for objective in scenario["objectives"]]
    return filled({k: v for k, v in scenario.items() if k != "objectives"}) | {"objectives": objectives}


def scenario_rows(domain: Domain) -> Iterator[list[str]]:
    """The header, then the rows. A scenario's own cells are on the row of its first objective."""
    slots = _slot_columns(domain)
    header = [*_fixed_columns(domain), *slots]
    yield header
    for name, scenario in domain.scenarios.items():
        own = {f"title_{code}": text for code, text in scenario.title.items()}
        own |= {f"story_{code}": text for code, text in scenario.story.items()}
        own["profile"] = scenario.profile or ""
        for objective in scenario.objectives:
            cells = {column: objective.slots.get(slot, "") for column, slot in slots.items()}
            cells |= {f"text_{code}": text for code, text in objective.text.items()}
            cells |= own | {"scenario": name, "task": objective.task}
            yield [cells.get(column, "") for column in header]
            own = {}


@dataclass
class Imported:
    """The scenarios of a sheet, as `scenarios.yaml` would hold them."""

    sheet: Sheet
    slot_columns: dict[str, str]
    scenarios: dict[str, dict[str, Any]] = field(default_factory=dict)
    lines: dict[str, list[int]] = field(default_factory=dict)
    """By scenario, the line of each objective."""
    ignored: list[str] = field(default_factory=list)
    """Columns of the author's own, such as remarks."""

    def located(self, mistake: Mistake) -> Mistake:
        """A mistake that the check found in `scenarios.yaml`, at the cell that it came from."""
        name, *rest = mistake.place or ("",)
        if mistake.file != SCENARIOS or (lines := self.lines.get(str(name))) is None:
            return mistake
        line = lines[0]
        if rest[:1] == ["objectives"]:
            line, rest = lines[int(rest[1])] if rest[1:] else line, rest[2:]
        if rest[:1] == ["slots"]:
            rest = [column for column, slot in self.slot_columns.items() if [slot] == rest[1:2]]
        column = "_".join(map(str, rest)) if mistake.place[1:] else "scenario"
        return self.sheet.mistake(line, column, mistake.message)


def read_scenarios(domain: Domain, name: str, data: bytes) -> Imported:
    check_size(name, len(data))
    needed = [
        "scenario",
        "task",
        *(f"{part}_{code}" for part in ("title", "text") for code in domain.languages),
    ]
    sheet, found = read_sheet(name, data, needed), Mistakes()
    if len(sheet.rows) > limits.SCENARIOS * limits.OBJECTIVES:
        raise refusal(name, f"a domain may have at most {limits.SCENARIOS} scenarios.")
    imported = Imported(sheet, _slot_columns(domain))
    known = [*_fixed_columns(domain), *imported.slot_columns]
    for position, column in enumerate(sheet.header):
        if column and sheet.header.index(column) < position:
            found.append(sheet.mistake(sheet.header_line, column, "the header has this twice. Remove one."))
        elif column not in known and any(cells[position].strip() for _, cells in sheet.rows):
            if suggestion(column, set(known) - set(sheet.header)):
                found.append(sheet.mistake(sheet.header_line, "", unknown("column", column, known)))
            imported.ignored.append(column or f"number {position + 1}")
    found.refuse()
    current = ""
    for row in sheet.rows:
        with found.gathering():
            # An empty cell goes on with the scenario above, as a merged cell does.
            current = _cell(sheet, row, "scenario").lower() or current
            _add_row(domain, imported, current, row)
    found.refuse()
    return imported


def spelling(domain: Domain, task: str, slot: str, text: str) -> str:
    """A typed value as a domain file spells it. What cannot be read stays, for the check to explain."""
    if text.lower() == ANY or (kind := domain.type_of(task, slot).kind) == "date":
        return text.lower()
    try:
        value = cell_reader(domain, domain.tasks[task].slots[slot].type, "")(text)
    except ValueError:
        return text
    return text if kind == "time" and str(value).lstrip("0") == text else str(value)


def _add_row(domain: Domain, imported: Imported, name: str, row: Line) -> None:
    sheet, line = imported.sheet, row[0]

    def refuse(column: str, message: str) -> DomainError:
        return DomainError(sheet.mistake(line, column, message))

    if not name:
        raise refuse("scenario", "name the scenario, such as s01.")
    if (task := _cell(sheet, row, "task").lower()) not in domain.tasks:
        empty = "name the objective's task, or delete this row."
        raise refuse("task", unknown("task", task, domain.tasks) if task else empty)
    own = imported.scenarios.setdefault(name, {"title": {}, "story": {}, "objectives": []})
    cells = [(own[part], code, f"{part}_{code}") for part in ("title", "story") for code in domain.languages]
    for entries, key, column in (*cells, (own, "profile", "profile")):
        text = _cell(sheet, row, column)
        if text and entries.setdefault(key, text := text.lower() if key == "profile" else text) != text:
            first = imported.lines.get(name, [line])[0]
            raise refuse(column, f"{name} has another on line {first}. Give each scenario its own name.")
    slots = {}
    for column, slot in imported.slot_columns.items():
        if text := _cell(sheet, row, column):
            if slot not in domain.tasks[task].slots:
                raise refuse(column, f"{task} has no such slot. Empty this cell.")
            slots[slot] = spelling(domain, task, slot, text)
    texts = {code: _cell(sheet, row, f"text_{code}") for code in domain.languages}
    own["objectives"].append({"task": task, "slots": slots, "text": texts})
    imported.lines.setdefault(name, []).append(line)


def _cell(sheet: Sheet, row: Line, column: str) -> str:
    if column not in sheet.header:
        return ""
    text = sheet.read(row, sheet.header.index(column), str.strip)
    return GUARD.sub("", text).replace("\r\n", "\n").replace("\xa0", " ")


def _fixed_columns(domain: Domain) -> list[str]:
    def each(part: str) -> list[str]:
        return [f"{part}_{code}" for code in domain.languages]

    return ["scenario", *each("title"), *each("story"), "profile", "task", *each("text")]


def _slot_columns(domain: Domain) -> dict[str, str]:
    """Slots by column. One that is called like a fixed column has `slot:` before its name."""
    fixed = _fixed_columns(domain)
    return {
        f"slot:{slot}" if slot in fixed else slot: slot
        for task in domain.tasks.values()
        for slot in task.slots
    }
