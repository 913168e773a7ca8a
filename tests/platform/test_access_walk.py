"""Every address and socket, tried by everyone who has no business there.

The addresses come from the URL patterns, so a new page is walked without being listed here. All that is
private to the study `theirs` holds the word CANARY or is among `world.secrets`.
"""

import asyncio
import json
import re
import uuid
from decimal import Decimal
from itertools import islice, product
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import unquote

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.apps import apps
from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone

from studying import ANSWERS, begin, draft
from turnlab.access import team
from turnlab.access.models import Role
from turnlab.access.rights import Right
from turnlab.accounts.models import User
from turnlab.accounts.services import create_token
from turnlab.analysis.models import StoredResults
from turnlab.api.routing import websocket_urlpatterns
from turnlab.catalog.services import ensure_bundled
from turnlab.conversations import corrections, flow, store
from turnlab.conversations.services import open_dialog
from turnlab.jobs.models import Job
from turnlab.learning.models import Import, Run
from turnlab.review import judging, screening
from turnlab.studies import enrolment, files, payments, services
from turnlab.web.participant.visit import COOKIE

PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")
WRITING = re.compile(r"\b(INSERT|UPDATE|DELETE)\b")
SHARED = ("catalog", "sessions", "contenttypes", "auth", "admin")
"""Apps that hold nothing of a study."""
OF_A_STUDY = (
    "studies/",
    "dialogs/",
    "jobs/",
    "try/",
    "wizard/",
    "api/v1/dialogs/",
    "tokens/",
    "models/imports/",
)
WORDS = {
    "slug": ["theirs"],
    "kind": ["approve", "bonus", "list"],
    "batch": [1],
    "name": ["travel"],
    "pseudonym": ["p001", "p002"],
    "scenario": ["s01"],
    "seq": [2],
}
NOT_THE_TEAMS = ["CANARY-PROLIFIC", "CANARY-PAY-CODE", "CANARY trial", "CANARY.csv", "CANARY note"]
HIDDEN = {"their viewer": NOT_THE_TEAMS, "their wizard": [*NOT_THE_TEAMS, "CANARY words", "CANARY reason"]}
"""From the study's own lesser roles. From everybody else, all is hidden."""
ALLOWED = {
    # Their own dialog, and the stored results and exports that their withdrawal erases.
    ("a fellow participant", "s"): (
        "added Dialog",
        "added Turn",
        "changed Job",
        "deleted FilePart",
        "changed StoredResults",
        "deleted StoredResults",
    ),
    # Derived data, and the record of a download.
    ("their viewer", "studies"): (
        "added Measurement",
        "added Words",
        "added Job",
        "changed StoredResults",
        "added AuditEntry",
    ),
    ("their wizard", "api"): ("added Turn", "changed Dialog"),
}
"""What may be written, by visitor and first part of the path."""


def make_study(slug, mark, domain_models):
    values = files.template("rule-vs-hybrid").model_dump(mode="json")
    values |= {
        "name": f"{mark} study",
        "conditions": [
            {"name": f"{mark}-rule", "manager": "rule"},
            {"name": f"{mark}-woz", "manager": "wizard"},
        ],
        "recruitment": {"source": "prolific", "outcomes": {"completed": {"code": f"{mark}-PAY-CODE"}}},
        "questions": {},
        "exclusions": [],
        "primary_outcome": "success_rate",
        "practice": None,
    }
    study = services.open_study(services.create_study(slug, files.validate(values)), domain_models)
    for role in Role:
        study.members.create(
            user=User.objects.create_user(f"{mark}-{role}", is_researcher=role in Right.RUN.value), role=role
        )
    return study


def participant_client(study, recruiter_id):
    client, secret = Client(), enrolment.new_secret()
    client.cookies[COOKIE] = secret
    return client, enrolment.enrol(study, secret, "en", recruiter_id)


def member_client(user):
    client = Client(headers={"Authorization": f"Bearer {create_token(user, f'{user} token')}"})
    client.force_login(user)
    return client


def rows():
    models = [model for model in apps.get_models() if model._meta.app_label not in SHARED]
    return {(model, row[model._meta.pk.attname]): row for model in models for row in model.objects.values()}


def make_world():
    bundle = ensure_bundled("travel")
    theirs = make_study("theirs", "CANARY", bundle)
    owner, judge = (theirs.members.get(role=role).user for role in (Role.OWNER, Role.EXPERIMENTER))
    people = [participant_client(theirs, f"CANARY-PROLIFIC-{n}")[1] for n in range(2)]
    waiting, held = sorted(map(begin, people), key=lambda dialog: dialog.last_seq)
    assert store.commit(draft(held, "CANARY words").change)
    flow.finish_dialog(held.participant, 1)
    flow.rate(held.participant, 1, ANSWERS)
    corrections.correct(held.turns.get(seq=2), corrections.NOTHING, user=owner)
    judging.give_verdict(held, owner, True)
    judging.give_verdict(held, judge, False)
    screening.exclude(waiting.participant, "CANARY reason", owner)
    payments.decide(held.participant, True, Decimal(1))
    payments.make_batch(theirs)
    theirs.recruits.create(recruiter_id="CANARY-PROLIFIC-invited")
    StoredResults.objects.update_or_create(study=theirs, language="en", defaults={"figures": {"1": "CANARY"}})
    trial = open_dialog("travel", "rule", "en", user=owner)
    assert store.commit(draft(trial, "CANARY trial").change)
    team.invite(theirs, Role.VIEWER, "CANARY note", owner)
    export = {"kind": "x", "title": "CANARY job", "study": theirs, "personal": True, "started_by": owner}
    running = Job.objects.create(arguments={}, status="running", label="CANARY label", **export)
    done = Job.objects.create(
        arguments={}, status="done", finished_at=timezone.now(), file_name="CANARY.csv", file_size=6, **export
    )
    done.parts.create(content=b"CANARY")
    source = f"study/{theirs.pk}/{held.condition}"
    run = Run.objects.create(domain="travel", sources=[source], job=running)
    Import.objects.create(name="CANARY import", domain="travel", owner=owner)
    services.simulated_copy(theirs, bundle, 1)
    clients = {f"their {member.role}": member_client(member.user) for member in theirs.members.all()}
    private = rows()

    mine = make_study("mine", "my", bundle)
    clients |= {f"another study's {member.role}": member_client(member.user) for member in mine.members.all()}
    clients["a stranger"] = Client()
    clients["another study's participant"] = participant_client(mine, "somebody")[0]
    clients["a fellow participant"], fellow = participant_client(theirs, "fellow")
    dialogs = [held, waiting, trial]
    return SimpleNamespace(
        clients=clients,
        fellow=fellow,
        source=source,
        run_page=f"/models/{run.pk}/",
        private=private,
        dialogs=dialogs,
        uuids=[each.pk for each in (*dialogs, running, done)],
        secrets=[*(dialog.key for dialog in dialogs), *(person.personal_code for person in people)],
        form={
            **dict.fromkeys(("study", "studies", "original", "like"), "theirs"),
            **{"start": "copy", "name": "x", "slug": "theirs", "change": "close", "action": "nothing"},
            **{"verdict": "failure", "reason": "x", "role": "owner", "position": 1, "sure": "", "count": 1},
            **{
                "participants": 1,
                "dropout": 0,
                "seed": 0,
                "source": source,
                "format": "csv",
                "q": "words",
                "show": "corrected",
            },
        },
    )


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        yield from routes(pattern.url_patterns, route) if hasattr(pattern, "url_patterns") else [route]


def fillings(route, world, **more):
    """The route with each value that could stand for something of theirs."""
    numbers = sorted({key for _, key in world.private if isinstance(key, int)})

    def candidates(kind, name):
        return (WORDS | more).get(name) or {"uuid": world.uuids, "int": numbers}.get(kind) or ["1"]

    for values in product(*(candidates(*found) for found in PARAMETER.findall(route))):
        left = iter(values)
        yield "/" + PARAMETER.sub(lambda _, left=left: str(next(left)), route)


async def drain(response):
    """In the test's own thread, since no other sees its transaction."""
    with patch("turnlab.web.jobs.database_sync_to_async", lambda work, **_: sync_to_async(work)):
        return b"".join([chunk async for chunk in response.streaming_content])


def visit(world, client, method, path):
    """The response, all that it says, and the rows that the request changed or added. It is then undone."""
    statements = []

    def note(execute, sql, *more):
        statements.append(sql)
        return execute(sql, *more)

    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    with transaction.atomic(), connection.execute_wrapper(note):
        if method == "get":
            response = client.get(path)
        elif path.startswith("/api/"):
            response = client.post(path, {"after": 0, "text": "x"}, "application/json")
        else:
            response = client.post(path, world.form)
        body = async_to_sync(drain)(response) if response.streaming else response.content
        now = rows() if any(WRITING.search(sql) and " FOR " not in sql for sql in statements) else None
        transaction.set_rollback(True)
    client.cookies = type(client.cookies)(cookies)
    # A redirect may repeat the address that the visitor gave.
    headers = unquote(str(response.headers)).replace(path, "")
    return response, f"{headers} {body.decode(errors='replace')}", now


def harm(world, before, now):
    """The tables in which a row of theirs was changed, or a row about them was added."""
    ignored = ("declined",)  # Anyone may decline to take part.
    for key, row in now.items():
        model, was = key[0], before.get(key)
        if was is None:
            links = [
                (f.related_model, row[f.attname]) for f in model._meta.concrete_fields if f.related_model
            ]
            if "CANARY" in str(row) or any(link in world.private for link in links):
                yield f"added {model.__name__}"
        elif key in world.private and any(row[name] != was[name] for name in row if name not in ignored):
            yield f"changed {model.__name__}"
    yield from (f"deleted {model.__name__}" for model, key in world.private if (model, key) not in now)


@pytest.fixture
def world(travel_models):
    return make_world()


def addresses(world, before):
    """For each route, fillings at which the study's owner is shown something or changes something."""
    owner = world.clients["their owner"]

    def works(path):
        for method in ("get", "post"):
            response, _, now = visit(world, owner, method, path)
            if response.status_code == 200 or (now and any(harm(world, before, now))):
                return True
        return False

    for route in dict.fromkeys(routes(get_resolver().url_patterns)):
        if "^" in route or "(?P" in route:
            continue  # The admin's catch-alls.
        paths = list(fillings(route, world))
        if len(paths) == 1 or not route.startswith(OF_A_STUDY):
            yield paths[0]
            continue
        found = list(islice(filter(works, paths), 3))
        assert found, f"Add what {route} is about to make_world or WORDS, so that it is really tried."
        yield from found
        # Their things, under the address of a study that is the visitor's own.
        yield from (path.replace("/theirs/", "/mine/") for path in found if "/theirs/" in path)
    yield from (world.run_page, f"/models/new/travel/labels/?source={world.source}")
    yield from ("/studies/theirs-rehearsal-1/", "/corrections/?show=corrected", "/dialogs/?q=trial")
    yield from (f"{page}?study=theirs&like=theirs" for page in ("/new-study/", "/corrections/"))


@pytest.mark.django_db
def test_nobody_reads_or_changes_what_is_not_theirs(world):
    before, faults = rows(), []
    paths = list(addresses(world, before))
    for who, client in world.clients.items():
        if who in ("their owner", "their experimenter"):
            continue
        for path, method in product(paths, ("get", "post")):
            if who.startswith("their") and not path.startswith(("/studies/", "/dialogs/", "/jobs/", "/api/")):
                continue
            response, text, now = visit(world, client, method, path)
            hidden = HIDDEN.get(who, ["CANARY"])
            found = [f"saw {secret}" for secret in (*hidden, *world.secrets) if secret in text]
            allowed = ALLOWED.get((who, path.split("/")[1]), ())
            deeds = harm(world, before, now) if now else ()
            found += [deed for deed in deeds if deed not in allowed]
            named = path == world.run_page or ("/theirs" in path and not path.startswith("/s/"))
            if named and not who.startswith("their"):
                sent_to_sign_in = response.get("Location", "").startswith("/accounts/sign-in/")
                if response.status_code not in (403, 404, 405) and not sent_to_sign_in:
                    found.append(f"got HTTP {response.status_code}")
            faults += [f"{who}: {method.upper()} {path} {what}" for what in dict.fromkeys(found)]
    assert not faults, "\n".join(faults)

    # The walk would notice: the owner does see each kind of secret, and does change things, at these paths.
    owner = world.clients["their owner"]
    seen = " ".join(visit(world, owner, "get", path)[1] for path in paths)
    for secret in ("words", "trial", "reason", "note", "label", "study", "import"):
        assert f"CANARY {secret}" in seen
    assert "CANARY-PAY-CODE" in seen
    assert "CANARY-PROLIFIC" in seen
    assert "changed Study" in harm(world, before, visit(world, owner, "post", "/studies/theirs/status/")[2])


async def listen(path, client, frames):
    """All that a socket says to this client, who sends it these frames."""
    from turnlab.asgi import application

    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in client.cookies.items())
    socket = WebsocketCommunicator(
        application, path, [(b"cookie", cookies.encode()), (b"host", b"testserver")]
    )
    if not (await socket.connect(30))[0]:
        return ""
    heard, waiting = [], {frame["id"] for frame in frames}
    for frame in [*frames, {"type": "ping"}]:
        await socket.send_json_to(frame)
    while waiting or not any('"pong"' in text for text in heard):
        heard.append(await socket.receive_from(30))
        waiting.discard(json.loads(heard[-1]).get("id"))
    await socket.disconnect()
    return " ".join(heard)


def test_no_socket_tells_or_changes_what_is_not_theirs(transactional_db, world):
    my_key = begin(world.fellow).key
    before = rows()
    commands = [
        {"type": kind, "id": uuid.uuid4().hex, "dialog": str(dialog.pk), **more}
        for dialog in world.dialogs
        for kind, more in {
            "claim": {},
            "answer": {"reply": {"after": dialog.last_seq, "text": "x"}},
            "notes": {"notes": "x"},
            "options": {"picker": "palette"},
            "user": {"text": "x"},
        }.items()
    ]
    paths = [path for route in routes(websocket_urlpatterns) for path in fillings(route, world, key=[my_key])]
    outsiders = {who: client for who, client in world.clients.items() if not who.startswith("their")}

    async def walk():
        told = {
            (who, path): await listen(path, client, commands)
            for who, client in outsiders.items()
            for path in paths
        }
        ours = [await listen(path, world.clients["their owner"], []) for path in paths]
        return told, " ".join(ours)

    told, owners = asyncio.run(walk())
    assert [key for key, text in told.items() if any(s in text for s in ("CANARY", *world.secrets))] == []
    now = {key: row for key, row in rows().items() if key[0].__name__ != "Presence" or key in before}
    assert list(harm(world, before, now)) == []
    assert "CANARY words" in owners
    assert "CANARY study" in owners
