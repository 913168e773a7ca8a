"""The time and peak memory of each report and export, as commands, on a study of each size."""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from scratch import installation

COMMANDS = {
    **{
        name: ("report", ending)
        for name, ending in (("html", "html"), ("pdf", "pdf"), ("latex", "tex"), ("docx", "docx"))
    },
    **dict.fromkeys(("csv", "convlab", "bundle"), ("export", "zip")),
    **{name: ("export", name) for name in ("jsonl", "xlsx")},
}
PEAK = (
    "import atexit, sys; atexit.register(lambda: print(open('/proc/self/status').read(), file=sys.stderr)); "
)


def measure(arguments: list[str], out: Path) -> dict[str, float]:
    """The peak is the command's own: `ru_maxrss` would inherit this process's."""
    command = [sys.executable, "-c", PEAK + "from turnlab.cli import main; main()", *arguments, "--out", out]
    start, before = time.perf_counter(), os.times()
    status = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return {
        "seconds": round(time.perf_counter() - start, 2),
        "cpu_seconds": round(sum(os.times()[2:4]) - sum(before[2:4]), 2),
        "peak_mb": int(status.partition("VmHWM:")[2].split()[0]) // 1024,
        "file_mb": round(out.stat().st_size / 2**20, 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dialogs", type=int, nargs="+", default=[150, 100_000])
    parser.add_argument("--formats", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    options = parser.parse_args()
    with installation(serve=False) as site:
        from turnlab.runtime.database import database

        with database():
            from filling import fill

            for dialogs in options.dialogs:
                study = fill(f"size-{dialogs}", dialogs)
                for format in options.formats:
                    command, ending = COMMANDS[format]
                    out = site.home.parent / f"{format}.{ending}"
                    figures = measure([command, study.slug, "--format", format], out)
                    print(json.dumps({"dialogs": dialogs, command: format, **figures}), flush=True)
                    if format == "bundle":
                        figures = measure(["rebuild", str(out)], out.with_suffix(".tex"))
                        print(json.dumps({"dialogs": dialogs, "rebuild": "latex", **figures}), flush=True)


if __name__ == "__main__":
    main()
