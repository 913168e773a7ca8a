from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "turnlab.review"

    def ready(self) -> None:
        from turnlab.review.screening import forget
        from turnlab.studies.signals import participant_withdrawn

        participant_withdrawn.connect(forget)
