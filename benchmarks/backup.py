"""Backing up a running server, and restoring the file into a new data folder.

    uv run python benchmarks/backup.py

The dialogs are copies of 100 that were held through the API, each with 21 turns. They are stored in
rotation, so that the compressor does not notice.
"""

import argparse
import json
import random
import time
from itertools import islice

import psycopg
from load import sentences
from scratch import Installation, installation

from chat_client import chat, open_dialog  # isort: skip (scratch puts it on the path)

ORIGINALS = 100
COPY = """
INSERT INTO {table} ({columns}) SELECT {values} FROM generate_series(2, %s) copy, {table} ORDER BY copy
"""
COLUMNS = """
SELECT column_name FROM information_schema.columns
WHERE table_name = %s AND is_identity = 'NO' AND is_generated = 'NEVER'
"""


def fill(site: Installation, dialogs: int) -> None:
    for number in range(ORIGINALS):
        with chat(open_dialog(site)[1]) as client:
            for text in islice(sentences(random.Random(number)), 10):
                client.say(text)
    with psycopg.connect(site.database_url) as database:
        for table, key in (("conversations_dialog", "id"), ("conversations_turn", "dialog_id")):
            columns = [f'"{name}"' for (name,) in database.execute(COLUMNS, [table])]
            values = [f"md5({key}::text || copy)::uuid" if name == f'"{key}"' else name for name in columns]
            statement = COPY.format(table=table, columns=", ".join(columns), values=", ".join(values))
            database.execute(statement, [dialogs // ORIGINALS])


def timed(site: Installation, *command: object) -> float:
    start = time.perf_counter()
    site.run(*command)
    return round(time.perf_counter() - start, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--dialogs", type=int, default=100_000)
    dialogs = parser.parse_args().dialogs
    with installation() as site, installation(serve=False) as elsewhere:
        fill(site, dialogs)
        figures = {"dialogs": dialogs, "backup_s": timed(site, "backup", file := site.home / "backup")}
        figures |= {
            "megabytes": round(file.stat().st_size / 1e6),
            "restore_s": timed(elsewhere, "restore", file),
        }
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
