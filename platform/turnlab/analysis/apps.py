from django.apps import AppConfig


class AnalysisConfig(AppConfig):
    name = "turnlab.analysis"

    def ready(self) -> None:
        from turnlab.analysis import tasks
        from turnlab.conversations.signals import dialog_corrected, dialog_ended
        from turnlab.review.signals import review_changed
        from turnlab.studies.signals import participant_withdrawn

        dialog_ended.connect(tasks.queue_measuring)
        dialog_corrected.connect(tasks.on_dialog_corrected)
        review_changed.connect(tasks.on_review_changed)
        participant_withdrawn.connect(tasks.on_participant_withdrawn)
