"""The small domain that docs/domains.md builds, read from that page so that the page stays true."""

import re
from pathlib import Path

from dm_engine.domain import Domain, DomainFiles

PAGE = (Path(__file__).parent.parent / "docs" / "domains.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE, re.DOTALL))


def restaurants(file=None, old=None, new=None):
    """The domain, with ``old`` replaced by ``new`` in one file; with no ``old``, the whole file."""
    files = dict(FILES)
    if file:
        assert old is None or old in files[file]
        files[file] = new if old is None else files[file].replace(old, new, 1)
    return Domain(DomainFiles({name: text.encode() for name, text in files.items()}))
