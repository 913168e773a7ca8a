"""The dashboard's pages. Each needs sign-in, except the one that accepts an invitation."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final, TypeAlias

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.generic import TemplateView

from turnlab.web.dashboard import (
    bots,
    corrections,
    dialogs,
    domains,
    editor,
    graphs,
    learning,
    monitor,
    recruitment,
    reports,
    review,
    simulations,
    studies,
    team,
    tokens,
    trials,
)
from turnlab.web.dashboard.common import account

View: TypeAlias = Callable[..., HttpResponseBase]

app_name = "dashboard"
SIMULATED = "simulations/<int:run>/dialogs/<slug:manager>/<int:number>/"
PAGES: list[tuple[str, View, str]] = [
    ("", studies.index, "index"),
    ("studies/<slug:slug>/", monitor.overview, "study"),
    ("studies/<slug:slug>/progress/", monitor.progress, "progress"),
    ("studies/<slug:slug>/dialogs/", dialogs.of_study, "dialogs"),
    ("studies/<slug:slug>/dialogs/<uuid:pk>/end/", monitor.end, "end_dialog"),
    ("studies/<slug:slug>/team/", team.index, "team"),
    ("studies/<slug:slug>/team/<int:pk>/", team.member, "member"),
    ("studies/<slug:slug>/team/invitations/<int:pk>/revoke/", team.revoke, "revoke_team_invitation"),
    ("help/", TemplateView.as_view(template_name="dashboard/help.html"), "help"),
    ("tokens/", tokens.index, "tokens"),
    ("tokens/<int:pk>/revoke/", tokens.revoke, "revoke_token"),
    ("dialogs/", dialogs.outside_studies, "other_dialogs"),
    ("dialogs/<uuid:pk>/", dialogs.transcript, "transcript"),
    ("dialogs/<uuid:pk>/shadow/", dialogs.shadow, "shadow"),
    ("dialogs/<uuid:pk>/graph/", graphs.of_dialog, "path"),
    ("graphs/<slug:digest>/", graphs.of_domain, "graph"),
    ("simulations/", simulations.index, "simulations"),
    ("simulations/new/", simulations.new, "new_simulation"),
    ("simulations/<int:run>/", simulations.detail, "simulation"),
    ("simulations/<int:run>/delete/", simulations.delete, "delete_simulation"),
    ("simulations/<int:run>/log/", simulations.log, "simulation_log"),
    (SIMULATED, dialogs.transcript, "simulated_transcript"),
    (SIMULATED + "shadow/", dialogs.shadow, "simulated_shadow"),
    (SIMULATED + "graph/", graphs.of_dialog, "simulated_path"),
    *editor.PAGES,
    *review.PAGES,
    *domains.PAGES,
    *bots.PAGES,
    *learning.PAGES,
    *recruitment.PAGES,
    *reports.PAGES,
    ("corrections/", corrections.index, "corrections"),
    ("corrections/versions/", corrections.versions, "correction_versions"),
    ("corrections/train/<slug:name>/", corrections.train, "correction_train"),
    ("dialogs/<uuid:pk>/turns/<int:seq>/correct/", corrections.edit, "correct"),
    ("try/", trials.start, "try"),
    ("try/<uuid:pk>/", trials.chat, "trial"),
    ("try/<uuid:pk>/reasons/", trials.reasons, "reasons"),
]
BY_ROLE: Final = ("studies/<slug:slug>/", "dialogs/", "jobs/", "tokens/", "help/")
"""These pages ask `access.rights` themselves, or need no right. All others are for the lab's researchers."""


def _guarded(route: str, view: View) -> View:
    @wraps(view)
    def for_researchers(request: HttpRequest, **address: Any) -> HttpResponseBase:
        if not account(request).is_researcher:
            raise PermissionDenied
        return view(request, **address)

    return login_required(view if not route or route.startswith(BY_ROLE) else for_researchers)


urlpatterns = [
    *(path(route, never_cache(_guarded(route, view)), name=name) for route, view, name in PAGES),
    path("join/<slug:secret>/", never_cache(team.join), name="join"),
]
