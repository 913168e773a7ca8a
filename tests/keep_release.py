"""Store what this version writes, for `test_releases.py`. Run it once for each release that changes a format.

    uv run python tests/keep_release.py

The studies are rehearsals, so every participant in them is simulated.
"""

import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from chat_client import chat, open_dialog
from harness import Installation

RELEASES = Path(__file__).parent / "releases"
SECRET = {"TURNLAB_SECRET_KEY": "not a secret: it only keeps a generated key out of the stored backups"}
TEMPLATES = ("rule-vs-hybrid", "wizard")


def keep(site, folder):
    site.run("domain", "new", folder / "books")
    shutil.rmtree(folder / "books/schemas")
    for name in TEMPLATES:
        (folder / f"{name}.yaml").write_text(site.run("study", "dump", name).stdout)
        site.run("study", "open", name, folder / f"{name}.yaml")
        site.run("study", "rehearse", name, "--participants", 2, "--seed", 1)
        slug = f"{name}-rehearsal-1"
        site.run("export", slug, "--format", "jsonl", "--out", folder / f"{slug}.jsonl")
        site.run("export", slug, "--format", "bundle", "--out", folder / f"{slug}.zip")
    _, address = open_dialog(site, "task")
    with chat(address) as client:
        client.say("weather in Granada")
    (folder / "open-dialog.txt").write_text(address[address.index("/ws/") :])
    site.run("backup", folder / "lab.turnlab")


if __name__ == "__main__":
    (target := RELEASES / version("turnlab")).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        installation = Installation(Path(scratch, "home"), Path(scratch, "log"), **SECRET)
        try:
            keep(installation.start(), target)
        finally:
            installation.stop()
