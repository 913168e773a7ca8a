"""The pages on which an experimenter uploads, edits and tests domains."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

from turnlab.web.dashboard.domains import scenarios, sentences, versions

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = [
    ("domains/", versions.index, "domains"),
    ("domains/starter.zip", versions.starter, "domain_starter"),
    ("domains/<slug:name>/", versions.overview, "domain"),
    ("domains/<slug:name>/status/", versions.status, "domain_status"),
    ("domains/<slug:name>/train/", versions.train, "domain_train"),
    ("domains/<slug:name>/download/", versions.download, "domain_download"),
    ("domains/<slug:name>/versions/<int:number>/download/", versions.download, "domain_version"),
    ("domains/<slug:name>/versions/<int:number>/restore/", versions.restore, "domain_restore"),
    ("domains/<slug:name>/scenarios/", scenarios.index, "domain_scenarios"),
    ("domains/<slug:name>/scenarios.<slug:kind>", scenarios.sheet, "domain_sheet"),
    ("domains/<slug:name>/scenarios/new-scenario/", scenarios.edit, "domain_new_scenario"),
    ("domains/<slug:name>/scenarios/<slug:scenario>/", scenarios.edit, "domain_scenario"),
    ("domains/<slug:name>/sentences/", sentences.test, "domain_sentences"),
]
