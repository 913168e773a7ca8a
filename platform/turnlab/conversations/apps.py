from django.apps import AppConfig


class ConversationsConfig(AppConfig):
    name = "turnlab.conversations"

    def ready(self) -> None:
        from turnlab.catalog.training import lessons_wanted
        from turnlab.conversations.lessons import lessons_of

        lessons_wanted.connect(lessons_of)
