"""The dialog that a page is about: one that somebody held, or one of a simulation's."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from msgspec.structs import replace

from dm_engine.dialog import Record
from dm_engine.experiments import Trial
from turnlab.access import rights
from turnlab.analysis.simulations.models import Simulation
from turnlab.analysis.simulations.services import find_domain, read_dialog
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import to_record


@dataclass(frozen=True)
class Subject:
    record: Record
    title: str
    url: str
    """Of its transcript. Its other pages are below it."""
    domain: str
    bundle: str
    """The digests of the domain and the models that it was held with."""
    conditions: list[Trial]
    """Those of its study or simulation, with their settings."""
    context: dict[str, Any]


def find_subject(
    user: rights.Account, pk: str | None = None, run: int = 0, manager: str = "", number: int = 0
) -> Subject:
    return _held(user, pk) if pk else _simulated(run, manager, number)


def _held(user: rights.Account, pk: str) -> Subject:
    dialog = rights.get_dialog(
        user, Dialog.objects.select_related("study", "participant__exclusion", "bundle"), pk
    )
    conditions = dialog.study.config.conditions if dialog.study else ()
    return Subject(
        to_record(dialog),
        f"{dialog.participant.pseudonym if dialog.participant else 'Dialog'} with {dialog.condition}",
        reverse("dashboard:transcript", args=[pk]),
        dialog.bundle.domain_id,
        dialog.bundle_id,
        [Trial(condition.name, condition.manager, condition.settings) for condition in conditions],
        {"dialog": dialog, "study": dialog.study},
    )


def _simulated(pk: int, manager: str, number: int) -> Subject:
    run = get_object_or_404(Simulation.objects.select_related("job"), pk=pk, job__status="done")
    if (record := read_dialog(run, manager, number)) is None:
        raise Http404
    turns = tuple(replace(turn, seq=seq) for seq, turn in enumerate(record.turns, 1))
    return Subject(
        replace(record, turns=turns, language=run.spec.language),
        f"Simulated user {number} with {manager}",
        reverse("dashboard:simulated_transcript", args=[pk, manager, number]),
        run.domain_id,
        str(run.bundle_id),
        run.spec.trials(find_domain(run.domain_id)),
        {"run": run, "number": number},
    )
