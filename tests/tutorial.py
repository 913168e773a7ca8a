"""The files and commands of docs/tutorial.md, read from the page itself."""

import re
from pathlib import Path

PAGE = (Path(__file__).parent.parent / "docs" / "tutorial.md").read_text(encoding="utf-8")
STEPS = re.findall(r"```(\w+)\n(.*?)```|^(Change `.*?)\. ", PAGE, re.DOTALL | re.MULTILINE)
"""In order: a block's kind and text, or a sentence that asks for changes."""


def changes(sentence):
    return re.findall(r"`(.+?)` to `(.+?)`", sentence)


def gym_files():
    """The finished domain."""
    files = {}
    for kind, text, sentence in STEPS:
        if kind in ("yaml", "csv"):
            name = text.split("\n", 1)[0].removeprefix("# gym/")
            files[name] = text
        for old, new in changes(sentence):
            files[name] = files[name].replace(old, new)
    return {name: text.encode() for name, text in files.items()}
