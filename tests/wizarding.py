"""Studies with a wizard, and a wizard for browser tests who uses the keyboard alone."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from participant import Participant
from turnlab.accounts.models import User
from turnlab.catalog.services import ensure_bundled
from turnlab.studies import files, services
from turnlab.studies.config import BUNDLED, StudyConfig, read_file
from turnlab.studies.models import Study

OPEN = """
import sys
from turnlab.runtime.database import disconnect, load_django
load_django()
from turnlab.accounts.services import User, create_sign_in_link
from turnlab.studies.services import StudyConfig, create_study, ensure_demo, open_study
config = StudyConfig.model_validate_json(sys.argv[2])
study = open_study(create_study(sys.argv[1], config), ensure_demo().bundle)
user = User.objects.create(username=f"wizard-{study.slug}", is_researcher=False)
study.members.create(user=user, role="wizard")
print(create_sign_in_link(user))
disconnect()
"""


def config(*conditions, **changes):
    """The demo's configuration with other conditions. Each is a dict, to which a name is added."""
    named = [{"name": f"c{number}", **condition} for number, condition in enumerate(conditions, 1)]
    texts = files.template("wizard").model_dump(mode="json", exclude_none=True)["texts"]
    demo = read_file(BUNDLED / "demo.yaml", StudyConfig).model_dump(mode="json", exclude_none=True)
    return StudyConfig.model_validate(demo | {"conditions": named, "texts": texts, **changes})


def wizard(**settings):
    return {"manager": "wizard", "wizard": settings}


def open_here(*conditions, **changes):
    """Open a study in this process's database. It needs the fixture `travel_models`."""
    study = services.create_study(f"s{Study.objects.count()}", config(*conditions, **changes))
    return services.open_study(study, ensure_bundled("travel"))


def member(study, name, role="wizard"):
    user, _ = User.objects.get_or_create(username=name, is_researcher=False)
    study.members.create(user=user, role=role)
    return user


def open_on(server, slug, *conditions, **changes):
    """Open a study on a running server. Returns the sign-in path of a wizard who has no other study."""
    command = [sys.executable, "-c", OPEN, slug, config(*conditions, **changes).model_dump_json()]
    return subprocess.run(
        command, env=server.env, stdout=subprocess.PIPE, text=True, check=True
    ).stdout.strip()


class Visitor(Participant):
    """A participant of another study than the demo, who ends up in its waiting room."""

    def __init__(self, page, server, slug, language="en"):
        super().__init__(page, server, language)
        self.link = self.link.replace("/demo/", f"/{slug}/")
        self.waiting_room = page.locator(".chat-waiting")


class Wizard:
    def __init__(self, page, server, sign_in_path=None):
        """By default the first experimenter, whose queue holds the waiting dialogs of every study."""
        self.page, self.keys = page, page.keyboard
        self.pane = page.locator(".pane:visible")
        self.messages = self.pane.locator(".message")
        self.suggestions = self.pane.locator(".suggestions li")
        self.options = self.pane.get_by_role("option")
        self.queue = page.locator("#queue li")
        if sign_in_path:
            page.goto(server.url + sign_in_path)
            with page.expect_navigation():
                page.get_by_role("button", name="Sign in").click()
        else:
            server.sign_in(page)
        page.goto(f"{server.url}/wizard/")
        expect(page.get_by_role("switch", name="Available")).to_be_enabled()

    def take(self):
        """Take the participant who waits, which greets them."""
        expect(self.queue).to_have_count(1)
        held = self.page.locator("#held li").count()
        self.keys.press("n")
        expect(self.page.locator("#held li").nth(held).get_by_role("button")).to_have_attribute(
            "aria-current", "true"
        )

    def suggest(self, label=""):
        """Send the first suggestion whose label begins so, with one key."""
        wanted = self.suggestions.filter(has=self.page.locator("strong", has_text=re.compile(f"^{label}")))
        self.keys.press(wanted.first.locator("kbd").inner_text())

    def enter(self, key, text):
        """Open a box with its key, type, and press Enter without waiting for anything."""
        self.keys.press(key)
        self.keys.type(text)
        self.keys.press("Enter")

    def serve(self, person):
        """From now on, answer each of the person's messages with the best suggestion."""

        def say(text):
            before = person.messages.count()
            person.send(text)
            expect(self.messages).to_have_count(before + 1)
            self.suggest()
            expect(person.messages).to_have_count(before + 2)

        person.say = say
