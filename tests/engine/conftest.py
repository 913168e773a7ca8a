import pytest

from dm_engine.domain import BUNDLED, load_domain
from dm_engine.training import cached_models


@pytest.fixture(scope="session", params=list(BUNDLED))
def models(request, model_cache):
    """The models of each bundled domain in turn."""
    return cached_models(load_domain(request.param), model_cache)
