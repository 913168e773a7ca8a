"""A study's participants, with their flags and exclusions."""

from typing import Final

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.review import screening
from turnlab.review.models import Flag
from turnlab.studies.models import Participant
from turnlab.web.dashboard.common import account, announcing
from turnlab.web.dashboard.forms import choice, in_words

PAGE_SIZE: Final = 50
SCREENED_WHILE_WAITING: Final = 5
FLAGS: Final = Flag.objects.filter(participant=OuterRef("pk"))
REVIEWS: Final = {
    "flagged": ("Flagged", Q(Exists(FLAGS))),
    **{kind.value: (kind.label, Q(Exists(FLAGS.filter(kind=kind)))) for kind in Flag.Kind},
    "excluded": ("Excluded", Q(exclusion__isnull=False)),
}


class ParticipantFilter(forms.Form):
    status = choice("Status", in_words(Participant.Status.values))
    review = choice("Review", ((key, label) for key, (label, _) in REVIEWS.items()))
    participant = forms.CharField(
        required=False, max_length=16, widget=forms.TextInput({"placeholder": "p001"})
    )

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data, label_suffix="")

    def narrow(self, people: QuerySet[Participant]) -> QuerySet[Participant]:
        if not self.is_valid():
            return people.none()
        given = self.cleaned_data
        lookups = {"status": given["status"], "pseudonym": given["participant"].lower()}
        people = people.filter(**{name: value for name, value in lookups.items() if value})
        return people.filter(REVIEWS[given["review"]][1]) if given["review"] else people


def index(request: HttpRequest, slug: str) -> HttpResponse:
    study, form = rights.get_study(request.user, slug), ParticipantFilter(request.GET)
    unscreened = screening.screen(study.participants.all(), SCREENED_WHILE_WAITING)
    keys = form.narrow(study.participants.all()).order_by("-number", "-pk").values_list("pk", flat=True)
    page = Paginator(keys, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = Participant.objects.filter(pk__in=list(page)).annotate(
        held=Count("dialogs", filter=Q(dialogs__position__gt=0))
    )
    context = {
        "study": study,
        "form": form,
        "page": page,
        "people": shown.select_related("exclusion").prefetch_related("flags").order_by("-number", "-pk"),
        "flagged": study.flags.values("participant").distinct().count(),
        "excluded": study.exclusions.count(),
        "rules": [screening.RULES[rule] for rule in study.config.exclusions],
        "unscreened": unscreened,
    }
    return render(request, "dashboard/review/participants.html", context)


@require_POST
def exclusion(request: HttpRequest, slug: str, pseudonym: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    participant = get_object_or_404(study.participants, pseudonym=pseudonym)
    if "include" in request.POST:
        with announcing(request):
            if screening.include(participant, account(request)):
                messages.success(request, f"{pseudonym} counts in the results again.")
            else:
                messages.warning(request, f"That is undone, but a pinned rule still excludes {pseudonym}.")
    else:
        with announcing(request, f"{pseudonym} is left out of the results. Their data and their pay stay."):
            screening.exclude(participant, request.POST.get("reason", ""), account(request))
    return redirect(f"{reverse('dashboard:participants', args=[slug])}?{request.GET.urlencode()}")
