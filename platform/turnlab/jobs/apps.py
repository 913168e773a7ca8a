from typing import Any

from django.apps import AppConfig


class JobsConfig(AppConfig):
    name = "turnlab.jobs"

    def ready(self) -> None:
        from turnlab.studies.signals import participant_withdrawn

        participant_withdrawn.connect(_on_withdrawal)


def _on_withdrawal(participant: Any, **_: object) -> None:
    from turnlab.jobs.services import erase_results

    erase_results(participant.study)
