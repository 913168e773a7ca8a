"""Testing sentences: how a domain's current version understands them."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone

from dm_engine.acts import Act, Hypothesis
from dm_engine.dialog import MAX_CHARACTERS, Turn
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from turnlab.catalog.services import WIZARD, get_agent
from turnlab.catalog.training import await_models
from turnlab.web.dashboard.domains.common import page_of, state_of
from turnlab.web.dashboard.forms import language_name

MOST_SENTENCES = 100


class SentencesForm(forms.Form):
    sentences = forms.CharField(widget=forms.Textarea({"rows": 5}), help_text="One a line.")

    def __init__(self, domain: Domain, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.fields["language"] = forms.ChoiceField(
            choices=[(code, language_name(code)) for code in domain.languages]
        )
        questions = [
            (task, [(f"{task}/{slot}", f"The question for {slot}") for slot in spec.slots])
            for task, spec in domain.tasks.items()
            if spec.slots
        ]
        self.fields["question"] = forms.ChoiceField(
            label="In reply to", choices=[("", "The greeting"), *questions], required=False
        )

    def clean_sentences(self) -> list[str]:
        lines = [line.strip() for line in self.cleaned_data["sentences"].splitlines() if line.strip()]
        if len(lines) > MOST_SENTENCES or any(len(line) > MAX_CHARACTERS for line in lines):
            raise forms.ValidationError(
                f"Give at most {MOST_SENTENCES} lines of at most {MAX_CHARACTERS:,} characters."
            )
        return lines


def test(request: HttpRequest, name: str) -> HttpResponse:
    context = page_of(name)
    form = SentencesForm(context["domain"], request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            context["prompt"], context["turns"] = _understood(context["domain"], **form.cleaned_data)
            context |= state_of(context["domain"])
        except InputError as error:
            form.add_error(None, str(error))
    return render(request, "domains/sentences.html", context | {"form": form})


def _understood(domain: Domain, sentences: list[str], language: str, question: str) -> tuple[str, list[Turn]]:
    """What the system said, and each sentence as a reply to it."""
    agent = get_agent(await_models(domain).digest, WIZARD, language, {})
    state = agent.start(timezone.localdate())
    state = state.after(prompt := agent.greet(state))
    if question:
        task, slot = question.split("/")
        start = (Act("start", task),)
        state = state.after(Turn("user", "", start, (Hypothesis(1.0, start),)))
        state = state.after(prompt := agent.say(state, (Act("request", task, slot),)))
    return prompt.text, [agent.hear(state, sentence) for sentence in sentences]
