import time
import uuid
from collections.abc import Callable
from functools import wraps
from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import Truncator
from django.views.decorators.http import require_POST

from dm_engine.dialog import Turn
from turnlab.access import audit
from turnlab.bots.errors import BotError
from turnlab.bots.models import Bot
from turnlab.bots.services import connect
from turnlab.studies.models import Study
from turnlab.web.dashboard.bots.form import BotForm
from turnlab.web.dashboard.common import account


def for_administrators(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Whoever sets an address can make the server call it."""

    @wraps(view)
    def guarded(request: HttpRequest, **address: Any) -> HttpResponse:
        if not account(request).is_superuser:
            raise PermissionDenied("Only an administrator sets up bots.")
        return view(request, **address)

    return guarded


def _studies(bot: Bot) -> QuerySet[Study]:
    """Those whose reports describe the bot."""
    opened = Study.objects.filter(preview=False).exclude(status=Study.Status.DRAFT)
    return opened.filter(configuration__conditions__contains=[{"bot": bot.name}]).order_by("slug")


@for_administrators
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "bots/index.html", {"bots": Bot.objects.order_by("name")})


@for_administrators
def edit(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    bot = None if pk is None else get_object_or_404(Bot, pk=pk)
    studies = list(_studies(bot).filter(simulated=False).values_list("slug", flat=True)) if bot else []
    form = BotForm(request.POST or None, bot, in_use=bool(studies))
    if form.is_valid():
        saved = form.save()
        changes = f": {', '.join(form.changed_data)}" if bot else ""
        audit.record(request.user, "changed" if bot else "created", detail=f"the bot {saved}{changes}")
        messages.success(request, f"{saved} is saved.")
        return redirect("dashboard:bots")
    return render(request, "bots/edit.html", {"form": form, "bot": bot, "studies": studies})


@for_administrators
@require_POST
def test(request: HttpRequest, pk: int) -> HttpResponse:
    bot, session = get_object_or_404(Bot, pk=pk), uuid.uuid4()
    try:
        client = connect(bot.name)
        connection.close()  # Waiting requests must not use up the pool.
        start = time.monotonic()
        turn = async_to_sync(client.answer)(
            session, [Turn("system", "How can I help?"), Turn("user", "Hello")]
        )
        outcome = {"text": Truncator(turn.text).chars(300), "seconds": time.monotonic() - start}
        async_to_sync(client.end)(session)
    except BotError as error:
        outcome = {"error": str(error)}
    return render(request, "bots/outcome.html", outcome)


@for_administrators
@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    for bot in Bot.objects.filter(pk=pk):
        if study := _studies(bot).first():
            messages.error(request, f"{bot} stays, since the study {study} uses it.")
        else:
            bot.delete()
            audit.record(request.user, "deleted", detail=f"the bot {bot}")
    return redirect("dashboard:bots")
