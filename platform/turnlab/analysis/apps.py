from django.apps import AppConfig


class AnalysisConfig(AppConfig):
    name = "turnlab.analysis"

    def ready(self) -> None:
        from turnlab.analysis.tasks import on_dialog_corrected, on_dialog_ended
        from turnlab.conversations.signals import dialog_corrected, dialog_ended

        dialog_ended.connect(on_dialog_ended)
        dialog_corrected.connect(on_dialog_corrected)
