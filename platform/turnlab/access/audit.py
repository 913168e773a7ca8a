"""The log of who exported, deleted or changed what."""

from typing import Final

from turnlab.access.models import AuditEntry
from turnlab.access.rights import Account
from turnlab.studies.models import Study

COMMAND_LINE: Final = "(command line)"


def record(who: Account | str, action: str, study: Study | None = None, detail: str = "") -> None:
    """``action`` is a verb in the past tense. The log is never erased: keep participants' words out of it."""
    AuditEntry.objects.create(
        who=who if isinstance(who, str) else who.get_username(),
        study=study,
        slug=study.slug if study else "",
        action=action,
        detail=detail,
    )
