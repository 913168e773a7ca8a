"""How long starting the server and each everyday command take, from the shell.

uv run python benchmarks/commands.py
"""

import json
import statistics
import time

from scratch import installation

COMMANDS = (
    "--help",
    "token",
    "study list",
    "understand --domain travel --language en",
    "chat --domain travel --manager task",
    "domain check travel",
    "simulate --domain travel --dialogs 100",
    "study rehearse demo --participants 25 --seed 1",
    "export demo --format jsonl --out demo.jsonl",
)


def report(name: str, action, repeats: int = 3) -> None:
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        seconds.append(time.perf_counter() - start)
    print(json.dumps({"command": name, "seconds": round(statistics.median(seconds), 2)}), flush=True)


def main() -> None:
    with installation(serve=False) as site:
        (site.home / "models").unlink()
        report("serve, the first time", site.start, 1)
        site.stop()
        report("serve, later", site.start, 1)
        for command in COMMANDS:
            options = {"input": "weather in Granada tomorrow\n", "cwd": site.home.parent}
            report(command, lambda command=command, options=options: site.run(*command.split(), **options))


if __name__ == "__main__":
    main()
