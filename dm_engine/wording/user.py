"""What a simulated user types, from templates that understanding is never trained on."""

from collections.abc import Mapping
from datetime import date
from random import Random

from dm_engine.acts import ANY, Act, Acts, Value, find
from dm_engine.dialog import State
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.wording.tasks import TaskTexts, Texts
from dm_engine.wording.templates import Show, Template, capitalised, tidy
from dm_engine.wording.values import as_date

VALUE_ACTS = ("inform", "unknown", "select")
OPENERS = ("greet", "affirm", "negate", "thanks")
"""Acts that have a short form for when more follows."""
BARE, ORDINAL, CASUAL = 0.6, 0.6, 0.4
"""The chances of answering with the value alone, of picking by position, and of typing in lower case."""


class UserWording:
    def __init__(self, domain: Domain, language: str) -> None:
        self._texts = Texts(domain, language)

    def say(self, state: State, acts: Acts, rng: Random) -> str:
        """A message that performs ``acts``, in reply to `state.asked`."""
        return _Message(self._texts, state, rng).text(acts)


class _Message:
    def __init__(self, texts: Texts, state: State, rng: Random) -> None:
        self._texts, self._language, self._state, self._rng = texts, texts.language, state, rng
        self._asked = find(state.asked, "request", "confirm", "offer") or Act("request")

    def text(self, acts: Acts) -> str:
        start = find(acts, "start")
        given = [act for act in acts if act.act in VALUE_ACTS and act.slot and act.value is not None]
        others = [act.act for act in acts if act.act != "start" and act.act not in VALUE_ACTS]
        correcting = "negate" in others
        parts = []
        for position, kind in enumerate(others, 1):
            leads = kind in OPENERS and (start or given or position < len(others))
            if (key := f"user_{kind}_and" if leads else f"user_{kind}") not in self._language.phrases:
                raise InputError(f"{kind!r} is not something that a user can say.")
            parts.append(self._say(key))
        if start:
            texts = self._texts.task(start.task)
            values = _values([act for act in given if act.slot in texts.slots and act.value != ANY])
            given = [act for act in given if act.slot not in values]
            parts.append(self._start(texts, values))
        parts += self._informs(given, answering=start is None, correcting=correcting)
        text = ", ".join(parts).replace("?,", "?") or self._say("user_not_understood")
        return text.lower().strip("¿?") if self._rng.random() < CASUAL else capitalised(text)

    def _say(self, key: str, **values: Value) -> str:
        return self._rng.choice(self._language.phrases[key]).fill(values)

    def _start(self, texts: TaskTexts, values: Mapping[str, Value]) -> str:
        template = self._rng.choice(texts.user or (texts.goal,))
        rest = self._phrases(texts, values, template.names(values))
        text = tidy(template.fill({**values, "values": rest}, self._show(texts)))
        return text if texts.user else self._say("user_start", goal=text)

    def _informs(self, acts: list[Act], *, answering: bool, correcting: bool) -> list[str]:
        parts: list[str] = []
        unasked: dict[str, list[Act]] = {}
        for act in acts:
            texts, slot = self._task_of(act), act.slot or ""
            asked = answering and slot == self._asked.slot
            choices = self._state.results.choices if self._state.results else ()
            ordinals = self._language.phrases["user_ordinal"]
            if act.value == ANY:
                key = "user_any" if asked and not correcting else "user_any_slot"
                parts.append(self._say(key, slot=texts.slot(slot).name))
            elif act.act == "select":
                if act.value in choices[: len(ordinals)] and self._rng.random() < ORDINAL:
                    choice = ordinals[choices.index(act.value)].fill({})
                else:
                    choice = self._show(texts)(slot, "", act.value or "")
                parts.append(self._say("user_select", choice=choice))
            elif asked and len(acts) == 1 and act.value is not None and self._rng.random() < BARE:
                bare = self._show(texts)(slot, "", act.value)
                parts.append(self._say("user_correct" if correcting else "user_answer", value=bare))
            else:
                unasked.setdefault(texts.task, []).append(act)
        for task, group in unasked.items():
            phrases = tidy(self._phrases(self._texts.tasks[task], _values(group), set()))
            parts.insert(0, self._say("user_phrases", value=phrases))
        return parts

    def _task_of(self, act: Act) -> TaskTexts:
        """The task whose words to use for a slot. An act may name none, or one without that slot."""
        for task in (act.task, self._asked.task, self._state.task, *self._texts.tasks):
            if task in self._texts.tasks and act.slot in self._texts.tasks[task].slots:
                return self._texts.tasks[task]
        raise InputError(f"No task has a slot {act.slot!r}.")

    def _phrases(self, texts: TaskTexts, values: Mapping[str, Value], named: set[str]) -> str:
        def choose(name: str) -> Template:
            return self._rng.choice(texts.slots[name].user or (texts.slots[name].phrase,))

        return texts.phrases(values, self._show(texts), named, choose)

    def _show(self, texts: TaskTexts) -> Show:
        today, rng = self._state.today, self._rng

        def show(name: str, form: str, value: Value) -> str:
            kind = texts.values.kind(name)
            if kind == "date" and (day := as_date(value)):
                return self._date(day, form)
            if name not in texts.slots or not self._texts.domain.type_of(texts.task, name).holds(
                value, today
            ):
                return str(value)
            if kind == "time":
                return self._time(str(value))
            words = self._language.phrases["user_number"]
            if isinstance(value, int) and 2 <= value < len(words) + 2 and rng.random() < 0.5:
                return words[value - 2].fill({})
            return texts.values.on(today)(name, form, value)

        return show

    def _date(self, day: date, form: str) -> str:
        language, rng, ahead = self._language, self._rng, (day - self._state.today).days
        if ahead in (0, 1):
            return language.say("tomorrow" if ahead else "today")
        if ahead == 2 and rng.random() < 0.4:
            return language.say("user_day_after_tomorrow")
        if form == "when" and 2 < ahead < 10 and rng.random() < 0.15:
            return language.say("user_in_days", days=ahead)
        if 1 < ahead < 7 and rng.random() < 0.6:
            text = language.formatted(day, "weekday")
        else:
            text = language.formatted(day, "user" if 0 < ahead < 365 else "with_year", rng.randrange(60))
        return language.say("when_date" if form == "when" else "the_date", date=text)

    def _time(self, time: str) -> str:
        hour, minute = map(int, time.split(":"))
        if hour in (0, 1, 12, 13) or self._rng.random() < 0.5:
            return time
        clock = f"{hour % 12}:{minute:02}" if minute else str(hour % 12)
        part = "morning" if hour < 12 else "afternoon" if hour < 20 else "evening"
        return self._say(f"user_{part}", time=clock)


def _values(acts: list[Act]) -> dict[str, Value]:
    return {act.slot: act.value for act in acts if act.slot and act.value is not None}
