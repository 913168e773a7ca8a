from django.urls import path

from turnlab.web.wizard import views

app_name = "wizard"
urlpatterns = [
    path("", views.console, name="console"),
    path("watch/<uuid:pk>/", views.watch, name="watch"),
]
