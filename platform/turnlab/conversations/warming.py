"""Loading the open studies' models before their first participant needs them."""

from contextlib import suppress

from django.db import Error, connection

from dm_engine.errors import InputError
from turnlab.catalog import services as catalog
from turnlab.catalog.versions import version_bundle
from turnlab.studies.models import Study

MOST_STUDIES = 4


def load_open_studies() -> None:
    """Whatever fails here fails again, and loudly, when a dialog needs it."""
    with suppress(Error):
        studies = Study.objects.filter(status=Study.Status.OPEN, simulated=False).order_by("-opened_at")
        for study in studies.select_related("bundle")[:MOST_STUDIES]:
            with suppress(InputError, catalog.CatalogError):
                _load(study)
        connection.close()


def _load(study: Study) -> None:
    assert study.bundle
    domain = catalog.get_domain(study.bundle.domain_id)
    for condition in study.config.conditions:
        if not condition.bot:
            bundle = version_bundle(domain, condition.models) if condition.models else study.bundle
            manager = condition.wizard.assistant if condition.wizard else condition.manager
            catalog.get_agent(bundle.pk, manager, study.config.languages[0], condition.settings)
