"""The system's replies. They depend on the acts and the dialog so far, never on which manager chose them."""

from collections.abc import Sequence
from datetime import date

from dm_engine.acts import ANY, Act, Acts, Value
from dm_engine.dialog import Card, Results, State
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.wording import history
from dm_engine.wording.known import picked, understood
from dm_engine.wording.rejections import examples, rejection
from dm_engine.wording.results import given_values, report
from dm_engine.wording.scenarios import ScenarioCard, ScenarioCards
from dm_engine.wording.tasks import TaskTexts, Texts
from dm_engine.wording.templates import sentences, tidy
from dm_engine.wording.values import as_typed

REMARKS = ("thanks", "not_understood", "help", "restart", "bye", "apology")
LISTED_TASKS = 8
EXAMPLE_AT, WAY_OUT_AT = 2, 3
"""A question asked this many times before comes with an example, and then with a way out."""


class Wording:
    """Building it checks the domain's wording file and scenario cards."""

    def __init__(self, domain: Domain, language: str) -> None:
        self._texts = Texts(domain, language)
        self._language = self._texts.language
        self._scenarios = ScenarioCards(self._texts)
        names = [task.name for task in self._texts.tasks.values()]
        if len(names) > LISTED_TASKS:
            names[LISTED_TASKS:] = [self._language.say("more")]
        self._abilities = self._language.say("abilities", tasks=self._language.listing(names))

    def say(self, state: State, acts: Acts, results: Results | None) -> tuple[str, Card | None]:
        """The text and card of a system turn. ``state`` is the one before it."""
        say, before = self._language.say, history.since_progress(state.moves, acts)
        prompt = history.prompt_of(acts)
        said: list[str] = []
        card = None
        introduction = self._introduction(prompt, before, state)
        for act in acts:
            kind = act.act
            if introduction and kind in ("reject", *history.PROMPTS):
                said.append(introduction)
                introduction = ""
            if kind in ("deliver", "offer"):
                texts = self._texts.task(act.task)
                lines, card = report(self._language, texts, act, results or Results(), state.today)
                said += lines
            elif kind == "reject":
                said.append(rejection(self._texts, act, state.today))
            elif kind == "greet" and not state.moves:
                said += [say("welcome"), self._abilities, say("notice")]
            elif kind == "greet" or kind in REMARKS:
                said.append(say(kind, history.times_said(before, kind)))
                if kind == "help":
                    said += [self._abilities, say("commands")]
                elif kind == "not_understood" and not (prompt and prompt.task):
                    said.append(self._abilities)
            elif kind not in history.PROMPTS:
                kinds = ", ".join(("greet", *history.PROMPTS, "deliver", "reject", *REMARKS))
                raise InputError(f"{kind!r} is not something that the system can say. Its acts are {kinds}.")
            if kind == "anything_else" and state.waiting and (waiting := _waiting(state, acts)):
                said.append(
                    say("deferred", history.attempts(before, act), goal=self._texts.task(waiting).aim)
                )
            elif kind in history.PROMPTS and (kind != "offer" or card):
                said += self._ask(act, history.attempts(before, act), state)
        if prompt is history.OPEN:
            said += self._ask(prompt, history.attempts(before, prompt), state)
        return sentences(said), card

    def scenario_card(self, scenario_id: str, today: date) -> ScenarioCard:
        return self._scenarios.card(scenario_id, today)

    def value(self, task: str, slot: str, value: Value, today: date) -> str:
        return self._texts.task(task).values.on(today)(slot, "", value)

    def task_name(self, task: str) -> str:
        return self._texts.task(task).name

    def slot_name(self, task: str, slot: str) -> str:
        return self._texts.task(task).label(slot)

    def _introduction(self, prompt: Act | None, before: Sequence[Acts], state: State) -> str:
        """Before a task's first question about a slot, which task was understood, unless it shows that."""
        if not (prompt and prompt.slot) or prompt.act == "offer" or history.task_shown(before) == prompt.task:
            return ""
        texts = self._texts.task(prompt.task)
        if prompt.act == "confirm":
            return self._language.say("task_assumed", goal=texts.aim)
        questions = texts.slot(prompt.slot).questions
        question = questions[history.attempts(before, prompt) % len(questions)]
        if question.placeholders and question.names(understood(texts, state)):
            return ""
        return self._language.say("task_begun", goal=texts.aim)

    def _ask(self, act: Act, attempt: int, state: State) -> list[str]:
        """A question: rephrased when put again, then with an example, then with a way out."""
        questions = self._questions(act, state)
        question = questions[attempt % len(questions)]
        if attempt == EXAMPLE_AT:
            return [question, self._example(act, state)]
        if attempt >= WAY_OUT_AT:
            way_out = "way_out" if act.task else "way_out_no_task"
            return [question, self._language.say(way_out, (attempt - WAY_OUT_AT) // len(questions))]
        return [question]

    def _questions(self, act: Act, state: State) -> Sequence[str]:
        key = act.act
        parts: dict[str, Value] = {}
        if act.act in ("offer", "confirm") or (act.act == "request" and act.task):
            texts = self._texts.task(act.task)
            if act.act == "request" and act.slot:
                questions, show = texts.slot(act.slot).questions, texts.values.on(state.today)
                known = understood(texts, state) if any(q.placeholders for q in questions) else {}
                return [tidy(question.fill(known, show)) for question in questions]
            key, parts = self._question(texts, act, state)
        return [template.fill(parts) for template in self._language.phrases[key]]

    def _question(self, texts: TaskTexts, act: Act, state: State) -> tuple[str, dict[str, Value]]:
        """The phrase that asks about a task, and what fills it."""
        today = state.today
        show = texts.values.on(today)
        if act.act == "offer":
            return "pick", {"slot": texts.slot(act.slot or "").name}
        if act.slot is None:
            values = given_values(texts, act)
            key = "change" if act.act == "request" else "confirm_all" if values else "confirm_task"
            return key, {"goal": texts.fill(texts.goal, values | picked(texts, state, values), show)}
        slot, value = texts.slot(act.slot), act.value
        if value is None:
            raise InputError(f"To confirm {act.slot}, give the value to ask about.")
        if value == ANY:
            return "confirm_any", {"slot": slot.name}
        if not self._texts.domain.type_of(texts.task, act.slot).holds(value, today):
            shown = show(act.slot, "", value)
            quoted = self._language.say("quoted", text=as_typed(value))
            return "confirm_odd", {"slot": slot.name, "value": quoted if shown == value else shown}
        phrase = tidy(slot.phrase.fill({act.slot: value}, show))
        return "confirm_value", {"slot": slot.name, "phrase": phrase, "value": show(act.slot, "the", value)}

    def _example(self, act: Act, state: State) -> str:
        say = self._language.say
        if act.act in ("confirm", "offer"):
            return say(f"example_{act.act}")
        if act.task is None:
            tasks = list(self._texts.tasks.values())
            return say("example_task", example=tasks[len(state.moves) // 2 % len(tasks)].example)
        texts = self._texts.task(act.task)
        if (slot := act.slot or next(iter(texts.spec.slots), None)) is None:
            return say("way_out")
        example = texts.slots[slot].example or examples(self._texts, act.task, slot, state.today)[0]
        if act.slot is None:
            return say("example_change", slot=texts.slots[slot].name, example=example)
        rule = texts.spec.slots[slot]
        return say("example" if rule.required and not rule.if_any else "example_or_any", example=example)


def _waiting(state: State, acts: Acts) -> str | None:
    """The first deferred task that ``acts`` do not take up."""
    return next((task for task in state.waiting if all(act.task != task for act in acts)), None)
