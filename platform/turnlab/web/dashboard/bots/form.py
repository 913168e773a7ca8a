import json
from typing import Any, Final

from django import forms
from django.core.validators import RegexValidator
from yarl import URL

from turnlab.bots import keys
from turnlab.bots.models import Bot
from turnlab.bots.protocols import RESERVED

ALWAYS_EDITABLE: Final = ("address", "key", "key_variable", "forget_key")
"""A bot may move, or get a new key, in the middle of a study."""


class BotForm(forms.ModelForm):  # type: ignore[type-arg]
    key = forms.CharField(
        required=False,
        max_length=4000,
        validators=[RegexValidator(keys.KEY, "Paste the key alone, with no spaces.")],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Stored encrypted, and never shown again.",
    )
    forget_key = forms.BooleanField(required=False, label="Remove the stored key")

    class Meta:
        model = Bot
        fields = (
            *("name", "protocol", "address", "service", "model", "prompt", "parameters", "timeout"),
            "key_variable",
        )
        labels = {
            "service": "Who receives the text",
            "prompt": "System prompt",
            "parameters": "Extra parameters",
            "timeout": "Seconds to wait",
            "key_variable": "Or the variable that holds it",
        }
        help_texts = {
            "name": "What a study's condition calls it.",
            "address": "Such as https://api.openai.com/v1 or http://localhost:5005.",
            "service": "The consent page names them, such as “OpenAI, in the United States”.",
            "parameters": 'A JSON object that is added to every request, such as {"temperature": 0}.',
            "timeout": "A slower answer is a technical failure.",
            "key_variable": "In the server's environment, such as OPENAI_API_KEY.",
        }
        widgets = {"prompt": forms.Textarea({"rows": 4}), "parameters": forms.Textarea({"rows": 2})}

    def __init__(self, data: Any, bot: Bot | None, *, in_use: bool) -> None:
        super().__init__(data, instance=bot, label_suffix="")
        for name, field in self.fields.items():
            field.disabled = (in_use and name not in ALWAYS_EDITABLE) or (bot is not None and name == "name")
        if self.instance.sealed_key:
            self.fields["key"].help_text = "A key is stored. Leave this empty to keep it."
        else:
            del self.fields["forget_key"]

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        try:
            url = URL(address)
        except ValueError:
            url = URL()
        if url.scheme not in ("http", "https") or not url.host or " " in address:
            raise forms.ValidationError("Write it as https://HOST/PATH or http://HOST:PORT.")
        if url.user or url.password or url.query_string or url.fragment:
            self.data = {**dict(self.data.items()), "address": str(url.with_user(None).with_query(None))}
            raise forms.ValidationError("Leave out any password or query, and give the key below.")
        return address

    def clean_parameters(self) -> dict[str, Any]:
        if not isinstance(parameters := self.cleaned_data["parameters"] or {}, dict):
            raise forms.ValidationError("Write a JSON object, in braces.")
        if reserved := sorted(RESERVED.intersection(parameters)):
            raise forms.ValidationError(f"turnlab decides {', '.join(reserved)} itself. Remove it.")
        try:
            if "\\u0000" in json.dumps(parameters, allow_nan=False):
                raise ValueError
        except ValueError:
            raise forms.ValidationError("NaN, Infinity and the character NUL cannot be sent.") from None
        return parameters

    def clean_key_variable(self) -> str:
        variable: str = self.cleaned_data["key_variable"]
        if variable and not keys.VARIABLE.match(variable):
            self.data = {**dict(self.data.items()), "key_variable": ""}  # It may be the key itself.
            raise forms.ValidationError(
                "Give a variable's name that ends in _KEY or _TOKEN, not turnlab's own."
            )
        return variable

    def clean(self) -> None:
        given, bot = self.cleaned_data, self.instance
        if given.get("protocol") != Bot.Protocol.OPENAI:
            given.update(model="", prompt="")
        elif not given.get("model"):
            self.add_error("model", "Name the model.")
        if given.get("key") and given.get("key_variable"):
            self.add_error("key", "Give a key or a variable, not both.")
        elif given.get("key"):
            bot.sealed_key = keys.seal(given["key"])
        elif given.get("forget_key") or given.get("key_variable"):
            bot.sealed_key = ""
        elif bot.sealed_key and URL(given.get("address", bot.address)).origin() != URL(bot.address).origin():
            self.add_error("key", "A stored key is not sent to another host. Enter it again, or remove it.")
