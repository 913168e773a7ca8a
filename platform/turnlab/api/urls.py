from django.urls import path, re_path

from turnlab.api import views

app_name = "api"
urlpatterns = [
    path("dialogs", views.dialogs, name="dialogs"),
    path("dialogs/<uuid:dialog_id>", views.dialog, name="dialog"),
    path("dialogs/<uuid:dialog_id>/turns", views.turns, name="turns"),
    path("dialogs/<uuid:dialog_id>/end", views.end, name="end"),
    re_path("", views.not_found),
]
