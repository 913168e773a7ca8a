"""When a dialog ends by itself: no wizard has answered in time, or its own time is up."""

from datetime import datetime, timedelta
from typing import Final

from django.db.models import Q
from django.utils import timezone

from turnlab.conversations import store
from turnlab.conversations.drafts import ending
from turnlab.conversations.models import Dialog
from turnlab.conversations.transcript import Transcript
from turnlab.conversations.uptime import uptime

GRACE: Final = timedelta(seconds=30)
"""What a wizard gets to come back after an outage, if the deadline passed during it."""


def next_deadline(
    transcript: Transcript, reachable_since: datetime
) -> tuple[datetime, Dialog.EndReason] | None:
    """The limit on time waits for the answer under way, and for a first message: silence is idleness."""
    limit, since = transcript.dialog.max_wait, transcript.waiting_since
    if since and limit and transcript.called:
        due = since + timedelta(seconds=limit)
        return due if due > reachable_since else reachable_since + GRACE, Dialog.EndReason.NO_WIZARD
    if not (transcript.ended or since) and transcript.heard_at and transcript.closes_at:
        return transcript.closes_at, Dialog.EndReason.TIME_LIMIT
    return None


def end_overdue() -> None:
    """For dialogs whose page is closed. An open one ends on the second, through its socket."""
    now = timezone.now()
    up_since = now - uptime()
    limited = Q(waiting_since__isnull=False, max_wait__isnull=False) | Q(max_seconds__isnull=False)
    quiet = Dialog.objects.filter(limited, status=Dialog.Status.ACTIVE, updated_at__lt=now - GRACE)
    for dialog_id in quiet.values_list("id", flat=True):
        if snapshot := store.read(dialog_id):
            transcript = Transcript(snapshot)
            if (deadline := next_deadline(transcript, up_since)) and deadline[0] <= now:
                store.commit(ending(dialog_id, deadline[1], after=transcript.seq))
