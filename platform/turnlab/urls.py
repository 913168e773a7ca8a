"""Every HTTP address."""

from django.contrib import admin
from django.urls import include, path

from turnlab.accounts.views import admin_sign_in
from turnlab.runtime.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("healthz/worker", healthz, {"worker": True}),
    path("accounts/", include("turnlab.accounts.urls")),
    # The admin's own form would let passwords be tried without a limit.
    path("admin/login/", admin_sign_in),
    path("admin/", admin.site.urls),
    path("api/v1/", include("turnlab.api.urls")),
    path("s/", include("turnlab.web.participant.urls")),
    path("wizard/", include("turnlab.web.wizard.urls")),
    path("jobs/", include("turnlab.web.jobs")),
    path("", include("turnlab.web.dashboard.urls")),
]
