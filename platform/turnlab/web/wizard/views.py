"""The console's page is an empty frame. All that it shows comes over its socket."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from turnlab.access import rights
from turnlab.conversations.messages import MAX_CHARACTERS
from turnlab.conversations.models import Dialog
from turnlab.wizards.seats import MOST_NOTES


@never_cache
@login_required
def console(request: HttpRequest) -> HttpResponse:
    context = {"socket_url": "/ws/console", "most_characters": MAX_CHARACTERS, "most_notes": MOST_NOTES}
    return render(request, "wizard/console.html", context)


@never_cache
@login_required
def watch(request: HttpRequest, pk: UUID) -> HttpResponse:
    watched = rights.get_dialog(request.user, Dialog.objects.only("pk"), pk)
    return render(request, "wizard/watch.html", {"socket_url": f"/ws/console/{pk}", "watched": watched})
