from typing import Final

from turnlab.conversations.models import Dialog
from turnlab.jobs.queue import periodic
from turnlab.review import screening, search
from turnlab.studies.models import Participant

PARTICIPANTS_AT_ONCE: Final = 500
DIALOGS_AT_ONCE: Final = 20_000


@periodic(15)
def screen() -> None:
    screening.screen(Participant.objects.all(), PARTICIPANTS_AT_ONCE)


@periodic(60)
def index_words() -> None:
    search.index(Dialog.objects.exclude(status=Dialog.Status.ACTIVE), DIALOGS_AT_ONCE)
