"""How large a domain may be. docs/authoring.md states these."""

from typing import Final

MB: Final = 2**20

ARCHIVE_BYTES: Final = 10 * MB
"""A zip file or a workbook, as it is sent."""
UNPACKED_BYTES: Final = 30 * MB
"""All the files of a domain, with its workbooks unpacked too."""
ARCHIVE_ENTRIES: Final = 1000
FILES: Final = 200
YAML_BYTES: Final = MB
"""One file, also with its aliases written out."""
YAML_DEPTH: Final = 20
ROWS: Final = 100_000
COLUMNS: Final = 300
CELLS: Final = 1_000_000
"""Of one sheet of a workbook."""

LANGUAGES: Final = 10
TASKS: Final = 50
SLOTS: Final = 20
VALUES: Final = 10_000
SCENARIOS: Final = 500
OBJECTIVES: Final = 10
WORDINGS: Final = 100_000
"""The phrases of one understanding file, with their choices written out."""
DAYS: Final = 3650
NUMBER: Final = 10**9
NAME_LENGTH: Final = 60
