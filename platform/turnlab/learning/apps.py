from django.apps import AppConfig


class LearningConfig(AppConfig):
    name = "turnlab.learning"

    def ready(self) -> None:
        from turnlab.learning.runs import forget
        from turnlab.studies.signals import participant_withdrawn

        participant_withdrawn.connect(forget)
