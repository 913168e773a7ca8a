from django.contrib.auth.views import LogoutView
from django.urls import path

from turnlab.accounts import views

app_name = "accounts"
urlpatterns = [
    path("sign-in/", views.SignInView.as_view(), name="sign-in"),
    path("sign-in/<slug:secret>/", views.link, name="link"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("password/", views.password, name="password"),
]
