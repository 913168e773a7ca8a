"""How long each dashboard page takes over HTTP, for a study's owner, on a study of each size."""

import argparse
import json
import statistics
import time

from scratch import installation

TABS = (
    *(
        "",
        "progress/",
        "set-up/",
        "rehearsal/",
        "team/",
        "results/",
        "downloads/",
        "learning/",
        "sample-size/",
        "recruitment/",
        "payments/",
    ),
    *("participants/", "participants/?review=flagged", "participants/?page=400", "judging/", "judging/next/"),
    *("dialogs/", "dialogs/?page=1500", "dialogs/?condition=task&scenario=s03", "dialogs/?result=failure"),
    *("dialogs/?review=excluded", "dialogs/?participant=p010"),
    *(
        f"dialogs/?q={words}"
        for words in ("the", "hotel+granada", "zebra", "hotel&result=success&condition=rule")
    ),
)
REVIEWED = 50
"""One participant in this many is flagged, excluded and judged, and one has timed out."""


def review(study, judges) -> None:
    from django.db import connection

    from turnlab.review.models import Exclusion, Flag, Verdict

    people = list(study.participants.order_by("pk")[::REVIEWED])
    Flag.objects.bulk_create(Flag(study=study, participant=each, kind="too_fast") for each in people)
    Exclusion.objects.bulk_create(
        Exclusion(study=study, participant=each, reason="Very fast.", by_rule=False) for each in people
    )
    study.participants.filter(pk__in=[each.pk + 1 for each in people]).update(status="timed_out")
    judged = study.dialogs.order_by("pk").values_list("pk", flat=True)[: 4 * len(people)]
    Verdict.objects.bulk_create(
        Verdict(study=study, dialog_id=pk, judge=judge, success=pk.int % (5 + n) > 0)
        for pk in judged
        for n, judge in enumerate(judges)
    )
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def milliseconds(site, path: str, cookie: str) -> float:
    start = time.perf_counter()
    with site.request(path, headers={"Cookie": cookie}) as response:
        response.read()
    assert (response.status, "sign-in" in response.url) == (200, False), path
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dialogs", type=int, nargs="+", default=[150, 100_000])
    parser.add_argument("--repeats", type=int, default=9)
    options = parser.parse_args()
    with installation() as site:
        from turnlab.runtime.database import database

        with database():
            from django.conf import settings
            from django.test import Client
            from filling import fill

            from turnlab.accounts.models import User
            from turnlab.analysis import downloads
            from turnlab.analysis.stored import compute
            from turnlab.jobs import services as jobs

            owner, second = (User.objects.create_user(name) for name in ("owner", "second"))
            (client := Client()).force_login(owner)
            cookie = f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"
            for dialogs in options.dialogs:
                study = fill(f"size-{dialogs}", dialogs)
                study.members.create(user=owner, role="owner")
                review(study, [owner, second])
                compute(study, "en")
                jobs.cancel(downloads.start(study, "latex", "en", owner))  # The page then checks its age.
                dialog = f"/dialogs/{study.dialogs.first().pk}/"
                pages = ["/", "/dialogs/", "/corrections/", dialog, f"{dialog}shadow/"]
                pages += ["/models/", "/models/new/travel/", "/domains/", "/domains/travel/", "/simulations/"]
                for path in (*pages, *(f"/studies/{study.slug}/{tab}" for tab in TABS)):
                    first, *later = (milliseconds(site, path, cookie) for _ in range(options.repeats + 1))
                    figures = {"first_ms": round(first), "median_ms": round(statistics.median(later))}
                    print(json.dumps({"dialogs": dialogs, "page": path, **figures}), flush=True)


if __name__ == "__main__":
    main()
