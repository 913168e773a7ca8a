from django.apps import AppConfig


class WizardsConfig(AppConfig):
    name = "turnlab.wizards"

    def ready(self) -> None:
        from turnlab.conversations.signals import dialog_ended
        from turnlab.wizards.seats import note_ends

        dialog_ended.connect(note_ends)
