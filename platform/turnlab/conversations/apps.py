from django.apps import AppConfig


class ConversationsConfig(AppConfig):
    name = "turnlab.conversations"

    def ready(self) -> None:
        from turnlab.catalog.training import lessons_wanted
        from turnlab.conversations.lessons import lessons_of
        from turnlab.conversations.services import end_bot_sessions
        from turnlab.conversations.signals import dialog_ended

        dialog_ended.connect(end_bot_sessions)
        lessons_wanted.connect(lessons_of)
