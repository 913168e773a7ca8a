"""Finding dialogs by what was said in them, whatever its case and accents."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import Final
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import BooleanField, Exists, F, Func, OuterRef, QuerySet, Value

from dm_engine.understanding.text import fold
from turnlab.conversations.models import Dialog, Turn
from turnlab.review.models import Words

BATCH: Final = 500
WORD: Final = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W_\u3040-\u30ff\u3400-\u9fff]{1,50}")
"""Chinese and Japanese have no blanks, so each of their characters counts as a word."""
APOSTROPHE: Final = re.compile("['’´`]")
SHORTEST_BEGINNING: Final = 4


def words_in(text: str) -> list[str]:
    return WORD.findall(" ".join(map(fold, APOSTROPHE.sub(" ", text).split())))


def matching(dialogs: QuerySet[Dialog], query: str) -> QuerySet[Dialog]:
    """Those that hold every word of the query. A long word also finds the words that begin with it."""
    terms = [f"{word}:*" if len(word) >= SHORTEST_BEGINNING else word for word in set(words_in(query))]
    if not terms:
        return dialogs.none()
    holds = Func(
        F("vector"),
        Value(" & ".join(terms)),
        template="%(expressions)s::tsquery",
        arg_joiner=" @@ ",
        output_field=BooleanField(),
    )
    return dialogs.filter(pk__in=Words.objects.filter(holds).values("pk"))


def index(dialogs: QuerySet[Dialog], limit: int) -> bool:
    """Store the words of the dialogs that lack them or go on. False if they were more than ``limit``."""
    stale = dialogs.filter(~Exists(Words.objects.filter(dialog=OuterRef("pk"), final=True)))
    # Sliced in Python: a LIMIT makes PostgreSQL probe row by row, which is slowest when none is stale.
    todo = sorted(stale.values_list("pk", "status"))
    for start in range(0, min(len(todo), limit), BATCH):
        with suppress(IntegrityError), transaction.atomic():  # Somebody withdrew meanwhile.
            _store(dict(todo[start : min(start + BATCH, limit)]))
    return len(todo) <= limit


def _store(statuses: dict[UUID, str]) -> None:
    texts = defaultdict(list)
    for dialog, text in Turn.objects.filter(dialog__in=statuses).values_list("dialog", "text"):
        texts[dialog].append(text)
    Words.objects.bulk_create(
        [
            Words(
                dialog_id=pk,
                vector=" ".join(set(words_in(" ".join(texts[pk])))),
                final=status != Dialog.Status.ACTIVE,
            )
            for pk, status in statuses.items()
        ],
        update_conflicts=True,
        unique_fields=["dialog"],
        update_fields=["vector", "final"],
    )
