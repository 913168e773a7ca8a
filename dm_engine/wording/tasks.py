"""A domain's wording file, checked and compiled, with stock wording for whatever it leaves out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from dm_engine.acts import ANY, Value
from dm_engine.backends import BackendsFile, read_backends
from dm_engine.domain import Domain
from dm_engine.domain.files import Place
from dm_engine.domain.mistakes import Mistakes
from dm_engine.errors import InputError
from dm_engine.wording.language import Language, Refuse, compile_template
from dm_engine.wording.spec import SlotWording, WordingFile
from dm_engine.wording.templates import Show, Template, as_is, capitalised, escaped, tidy
from dm_engine.wording.values import Values

RESERVED = {"values", "matches", "choices"}
MAX_COLUMNS = 5
"""How many columns a card shows when the wording file names none."""


@dataclass(frozen=True)
class SlotTexts:
    name: str
    questions: tuple[Template, ...]
    phrase: Template
    example: str | None
    unknown: Template | None
    user: tuple[Template, ...]


class TaskTexts:
    def __init__(
        self,
        domain: Domain,
        code: str,
        language: Language,
        file: WordingFile,
        task: str,
        backends: BackendsFile,
    ) -> None:
        self._refuse: Refuse = partial(domain.files.error, f"wording/{code}.yaml")
        self._language, self._file = language, file
        self.task, self.spec = task, domain.tasks[task]
        self.domain, self.lookup, columns = domain, backends.tasks.get(task), backends.columns(task)
        own, place = file.tasks[task], ("tasks", task)
        slot_types = {name: slot.type for name, slot in self.spec.slots.items()}
        for name in sorted((columns | slot_types).keys() & RESERVED):
            raise self._refuse(place, f"{{{name}}} has a meaning of its own. Rename that slot or column.")
        self.values = Values(domain, code, language, columns | slot_types, file.words)
        self.slot_forms = {name: self.values.forms(name) for name in slot_types}
        self._column_forms = {name: self.values.forms(name) for name in columns if name not in slot_types}
        for slot in own.slots.keys() - slot_types.keys():
            raise self._refuse((*place, "slots", slot), f"the slots of {task} are {', '.join(slot_types)}.")
        self.slots: dict[str, SlotTexts] = {}
        found = Mistakes()
        for slot in dict.fromkeys([*own.slots, *slot_types]):
            with found.gathering():
                self.slots[slot] = self._slot(slot)
        found.refuse()

        request = self.slot_forms | {"values": ()}
        row = self.slot_forms | self._column_forms | {"matches": ()}
        self.name = own.name or task.replace("_", " ")
        self.goal = self._request((*place, "goal"), own.goal, request | self._column_forms)
        self.aim = self.fill(self.goal, {}, as_is)
        self.example = own.example or language.say("user_start", goal=self.aim)
        self.found = self._request((*place, "found"), own.found, request | row) if own.found else None
        self.none = self._request((*place, "none"), own.none, request) if own.none else None
        self.found_describes = any(name in self.found.names(row) for name in self._column_forms if self.found)
        """Whether `found` tells of the first row, which then needs no sentence of its own."""
        offer = request | {"choices": ()}
        self.offer = self._request((*place, "offer"), own.offer, offer) if own.offer else None
        self.choice = self._compile((*place, "choice"), own.choice, row) if own.choice else None
        self.top = self._compile((*place, "top"), own.top, row) if own.top else None
        self.only = self._compile((*place, "only"), own.only, row) if own.only else self.top
        self.title = self._compile((*place, "title"), own.title, row) if own.title else None
        cells = own.columns or {
            capitalised(self.label(name)): f"{{{name}}}" for name in list(columns)[:MAX_COLUMNS]
        }
        self.columns = {
            head: self._compile((*place, "columns", head), cell, row) for head, cell in cells.items()
        }
        self.user = tuple(self._request((*place, "user"), text, request) for text in own.user)

    def slot(self, name: str) -> SlotTexts:
        if name not in self.slots:
            raise InputError(f"{self.task} has no slot {name!r}. Its slots are {', '.join(self.slots)}.")
        return self.slots[name]

    def label(self, name: str) -> str:
        return self._language.label(self.slots[name].name) if name in self.slots else name.replace("_", " ")

    def phrases(
        self,
        values: Mapping[str, Value],
        show: Show,
        named: set[str],
        choose: Callable[[str], Template] | None = None,
    ) -> str:
        """The phrases of the slots that have a value and are not ``named`` yet."""
        text = ""
        for name, slot in self.slots.items():
            if name in values and name not in named:
                phrase = choose(name) if choose else slot.phrase
                text += " " + phrase.fill(values, show)
                named |= phrase.names(values)
        return text

    def fill(self, template: Template, values: Mapping[str, Value], show: Show, **more: Value) -> str:
        """A sentence about a request. Its `{values}` stands for every value that it does not name itself."""
        rest = self.phrases(values, show, template.names(values))
        return tidy(template.fill({**values, **more, "values": rest}, show))

    def _compile(self, place: Place, text: str, forms: Mapping[str, Sequence[str]]) -> Template:
        return compile_template(text, forms, place, self._refuse)

    def _request(self, place: Place, text: str, forms: Mapping[str, Sequence[str]]) -> Template:
        """A template for ``fill``. One without `{values}` gets it at its end, so no value goes unsaid."""
        if "{values}" not in text:
            body = text.rstrip(".?!")
            text = f"{body} {{values}}{text[len(body) :]}"
        template = self._compile(place, text, forms)
        always = set()
        if place[-1] == "found":
            always = {slot for slot in self.spec.required if self.spec.slots[slot].if_any != ANY}
            always |= self._column_forms.keys()
        return self._bracketed(place, template, always)

    def _bracketed(self, place: Place, template: Template, always: set[str]) -> Template:
        """Refuses a template that cannot do without a value, other than those that it ``always`` has."""
        for name in sorted(template.names(()) - RESERVED - always):
            raise self._refuse(
                place, f"{name} may have no value yet, so put that part in brackets: [… {{{name}}}]."
            )
        return template

    def _slot(self, slot: str) -> SlotTexts:
        """A slot's wording: the task's own entries, then those shared by slots of its name."""
        here = ("tasks", self.task, "slots", slot)
        own = self._file.tasks[self.task].slots.get(slot, SlotWording())
        given = self._file.slots.get(slot, SlotWording()).model_copy(
            update=own.model_dump(exclude_unset=True)
        )

        def place(field: str) -> Place:
            return (*here, field) if field in own.model_fields_set else ("slots", slot, field)

        def phrase(field: str, text: str) -> Template:
            template = self._compile(place(field), text, self.slot_forms)
            if template.names({slot}) != {slot} or slot not in template.names(self.slot_forms):
                raise self._refuse(
                    place(field), f"it must name {{{slot}}}, and any other slot only in brackets."
                )
            return template

        if self.spec.slots[slot].required and not given.ask:
            raise self._refuse(here, f"{slot} is required, so add the question that asks for it, as `ask`.")
        name = given.name or self._language.say("slot_name", name=slot.replace("_", " "))
        stock = self._language.say("slot_phrase", slot=escaped(name), value=f"{{{slot}}}")
        others = {key: forms for key, forms in (self.slot_forms | self._column_forms).items() if key != slot}
        asks = [*given.ask, *(escaped(ask.fill({"slot": name})) for ask in self._language.phrases["ask"])]
        questions = [self._compile(place("ask"), text, others) for text in asks]
        unknown = {"value": (), "examples": (), "count": ()}
        return SlotTexts(
            name,
            tuple(self._bracketed(place("ask"), question, set()) for question in questions),
            phrase("phrase", given.phrase or stock),
            given.example,
            self._compile(place("unknown"), given.unknown, unknown) if given.unknown else None,
            tuple(phrase("user", text) for text in given.user),
        )


class Texts:
    """Everything that a domain says in one language."""

    def __init__(self, domain: Domain, code: str) -> None:
        domain.check_language(code)
        name = f"wording/{code}.yaml"
        file, refuse = domain.files.read(name, WordingFile), partial(domain.files.error, name)
        backends = read_backends(domain)
        slots = dict.fromkeys(slot for task in domain.tasks.values() for slot in task.slots)
        columns = [name for task in domain.tasks for name in backends.columns(task)]
        worded = dict.fromkeys([*domain.types, *slots, *columns])
        found = Mistakes()
        entries = dict.fromkeys(entry for profile in domain.profiles.values() for entry in profile)
        for section, given, known in (
            ("tasks", file.tasks, domain.tasks),
            ("slots", file.slots, slots),
            ("words", file.words, worded),
            ("profile", file.profile, entries),
        ):
            for key in sorted(given.keys() - known.keys()):
                message = f"the domain has no such name. Use one of {', '.join(known)}."
                found += refuse((section, key), message).mistakes
        for type_name, words in file.words.items():
            if type_name in domain.types and (values := domain.types[type_name].values):
                for value in sorted(words.keys() - set(values)):
                    found += refuse(
                        ("words", type_name, value), "domain.yaml does not list this value."
                    ).mistakes
        self.domain, self.code, self.language = domain, code, Language(code, file, refuse)
        self.profile = file.profile
        self.tasks: dict[str, TaskTexts] = {}
        for task in domain.tasks:
            with found.gathering():
                if task not in file.tasks:
                    raise refuse(("tasks",), f"add {task}, with its `goal`: what the user wants to do.")
                self.tasks[task] = TaskTexts(domain, code, self.language, file, task, backends)
        found.refuse()

    def task(self, name: str | None) -> TaskTexts:
        if name is None or name not in self.tasks:
            raise InputError(f"There is no task {name!r}. The tasks are {', '.join(self.tasks)}.")
        return self.tasks[name]
