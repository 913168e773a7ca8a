"""A throwaway installation for benchmarks. It is run as the tests run theirs."""

import os
import resource
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from harness import Installation


@contextmanager
def installation(*, serve: bool = True, **env: str) -> Iterator[Installation]:
    """A new data folder with the tests' cached models, and its server. This process uses that folder too."""
    for name in ("DATABASE_URL", "REDIS_URL", "TURNLAB_PUBLIC_URL"):
        os.environ.pop(name, None)
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    models = user_cache_path("turnlab", ensure_exists=True) / "test-models"
    models.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="turnlab-benchmark-") as folder:
        site = Installation(
            Path(folder, "home"), Path(folder, "serve.log"), models, **{"TURNLAB_PROCESSES": ""} | env
        )
        os.environ["TURNLAB_HOME"] = str(site.home)
        try:
            yield site.start() if serve else site
        finally:
            site.stop()
