from django.urls import path

from turnlab.web.participant import views

app_name = "participant"
urlpatterns = [
    path("<slug:slug>/", views.current_page, name="study"),
    path("<slug:slug>/consent/", views.consent, name="consent"),
    path("<slug:slug>/declined/", views.declined, name="declined"),
    path("<slug:slug>/start/", views.start, name="start"),
    path("<slug:slug>/finish/", views.finish, name="finish"),
    path("<slug:slug>/answers/", views.answers, name="answers"),
    path("<slug:slug>/debrief/", views.agree_again, name="debrief"),
    path("<slug:slug>/data/", views.data, name="data"),
    path("<slug:slug>/resume/", views.resume, name="resume"),
    path("<slug:slug>/withdraw/", views.withdraw, name="withdraw"),
]
