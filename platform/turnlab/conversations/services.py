"""Opening and ending dialogs from outside a socket."""

import secrets
from collections.abc import Sequence
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.utils import timezone

from dm_engine.agent import Agent
from dm_engine.errors import InputError
from dm_engine.simulation import ErrorModel
from dm_engine.wording import ScenarioCard
from turnlab.accounts.models import User
from turnlab.bots.tasks import end_session
from turnlab.catalog import services as catalog
from turnlab.catalog.library import current_domain
from turnlab.catalog.models import Bundle
from turnlab.catalog.training import await_models
from turnlab.catalog.versions import version_bundle
from turnlab.conversations import store
from turnlab.conversations.conversation import Conversation, check_user_may_end
from turnlab.conversations.drafts import ending
from turnlab.conversations.models import Dialog
from turnlab.conversations.pace import pace_of
from turnlab.conversations.transcript import Transcript
from turnlab.studies.conditions import Condition, WizardSettings
from turnlab.studies.models import Study


def agent_for(dialog: Dialog | store.DialogRow) -> Agent:
    """With a wizard, its manager is the assistant. With a bot, it has none."""
    manager = (
        dialog.wizard["assistant"] if dialog.wizard else catalog.WIZARD if dialog.bot else dialog.manager
    )
    return catalog.get_agent(dialog.bundle_id, manager, dialog.language, dialog.manager_settings)


def scenario_card(dialog: Dialog) -> ScenarioCard | None:
    return agent_for(dialog).wording.scenario_card(dialog.scenario, dialog.today) if dialog.scenario else None


def open_dialog(
    domain: str,
    manager: str,
    language: str,
    *,
    origin: Dialog.Origin = Dialog.Origin.TRIAL,
    scenario: str = "",
    user: User | None = None,
    error_rate: float = 0.0,
    seed: int | None = None,
) -> Dialog:
    """A dialog outside any study, on the current models of a bundled or uploaded domain."""
    known = current_domain(domain)
    known.check_language(language)
    catalog.check_manager(manager)
    errors = ErrorModel(error_rate)
    if scenario and scenario not in known.scenarios:
        raise InputError(f"There is no scenario {scenario!r}. Choose from {', '.join(known.scenarios)}.")
    return create_dialog(
        await_models(known),
        scenario,
        origin=origin,
        opened_by=user,
        condition=manager,
        manager=manager,
        error_rate=errors.rate,
        error_seed=str(secrets.randbits(32) if seed is None else seed),
        language=language,
    )


def create_study_dialog(study: Study, condition: Condition, scenario: str, **fields: Any) -> Dialog:
    """A participant's dialog. ``fields`` say whose it is, and give its language, seed and limits."""
    assert study.bundle, "Only an opened study has participants."
    domain = catalog.get_domain(study.bundle.domain_id)
    wizard, pace = condition.wizard, pace_of(study, condition)
    # Every condition tells of a limit on waiting if any has one, and those with a delay keep people waiting.
    waits = [each.wizard.wait_seconds for each in study.config.conditions if each.wizard]
    queues = wizard is not None and wizard.control != "on_call"
    return create_dialog(
        version_bundle(domain, condition.models) if condition.models else study.bundle,
        scenario,
        greet=not (queues or (pace and waits)),
        waiting_since=timezone.now() if queues else None,
        max_wait=wizard.wait_seconds if wizard else max(waits, default=None),
        origin=Dialog.Origin.STUDY,
        study=study,
        condition=condition.name,
        manager=condition.manager,
        manager_settings=condition.settings,
        error_rate=condition.error_rate,
        wizard=wizard and wizard.model_dump(),
        bot=condition.bot or "",
        pace=pace,
        **fields,
    )


@transaction.atomic
def create_dialog(bundle: Bundle, scenario: str, *, greet: bool = True, **fields: Any) -> Dialog:
    """The dialog and its greeting are committed together. Until it is greeted, its user is kept waiting."""
    domain, today = catalog.get_domain(bundle.domain_id), timezone.localdate()
    if fields["manager"] == catalog.WIZARD:
        fields.setdefault("wizard", WizardSettings().model_dump())
    dialog = Dialog.objects.create(
        bundle=bundle,
        domain=domain.name,
        today=today,
        scenario=scenario,
        profile=domain.profile(scenario),
        objectives=msgspec.to_builtins(domain.objectives(scenario, today) if scenario else ()),
        **fields,
    )
    if greet:
        store.commit(load(dialog.id).answer().change)
    dialog.refresh_from_db()
    return dialog


def end_dialog(dialog: Dialog, reason: Dialog.EndReason) -> None:
    """Ending a dialog that has ended changes nothing."""
    if reason == Dialog.EndReason.USER:
        check_user_may_end(dialog.origin, dialog.user_turns)
    store.commit(ending(dialog.id, reason))
    dialog.refresh_from_db()


def load(dialog_id: UUID, *, whole: bool = False) -> Conversation:
    if (snapshot := store.read(dialog_id)) is None:
        raise Dialog.DoesNotExist
    return Conversation(Transcript(snapshot, whole=whole), agent_for(snapshot.dialog))


def end_bot_sessions(dialog_ids: Sequence[UUID], **_: object) -> None:
    for dialog_id, bot in Dialog.objects.filter(pk__in=dialog_ids).exclude(bot="").values_list("id", "bot"):
        end_session.delay(bot, str(dialog_id))
