"""The Spanish catalogue keeps step with the templates, and its compiled form with its source."""

import gettext
import io
from pathlib import Path

from babel.messages.extract import extract
from babel.messages.pofile import read_po
from django.utils.translation import templatize

import turnlab.web.participant
import turnlab_templates

TEMPLATES = Path(turnlab_templates.__file__).parent
FOLDER = Path(turnlab.web.participant.__file__).parent / "locale/es/LC_MESSAGES"
COMPILE = "uv run pybabel compile -D django -d platform/turnlab/web/participant/locale"


def messages_in_templates():
    for pattern in ("*.html", "chat/*.html", "participant/*.html"):
        for path in sorted(TEMPLATES.glob(pattern)):
            # templatize blanks the markup out with capital letters, and its indentation is not Python's.
            code = "\n".join(line.strip() for line in templatize(path.read_text("utf-8")).splitlines())
            yield from (message for _, message, _, _ in extract("python", io.BytesIO(code.encode())))


def catalogue():
    with (FOLDER / "django.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def test_the_catalogue_holds_exactly_the_templates_strings():
    assert {message.id for message in catalogue()} == set(messages_in_templates())


def test_every_string_is_translated_with_its_placeholders():
    for message in catalogue():
        assert all(message.string if message.pluralizable else [message.string]), message.id
        assert not message.fuzzy, message.id
        assert message.check() == [], message.id


def test_the_compiled_catalogue_is_up_to_date():
    with (FOLDER / "django.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for message in catalogue():
        if message.pluralizable:
            found = tuple(compiled.ngettext(*message.id, count) for count in (1, 2))
        else:
            found = compiled.gettext(message.id)
        assert found == message.string, f"Run: {COMPILE}"
