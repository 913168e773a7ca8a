"""Which roles a domain's SQL may run as. Checked before every query, since grants change."""

import getpass
import os
from typing import Final

import psycopg
from psycopg.conninfo import conninfo_to_dict

from dm_engine.backends import SourceError
from turnlab.runtime.environment import conninfo

PLATFORM_TABLE: Final = "conversations_turn"
REACHING_OUT: Final = "^(pg_read_(binary_)?file|pg_stat_file|pg_ls_|pg_file_|lo_(im|ex)port|dblink|http(_|$))"

# A query can switch to any role that its own is a member of, so all of those count. The platform's
# database is refused whole: grants on its tables would not show what views and functions let through.
OBJECTIONS: Final = """
WITH mine AS (SELECT * FROM pg_catalog.pg_roles WHERE pg_has_role(session_user, oid, 'MEMBER'))
SELECT 1, 'its role is a superuser, or can become one' FROM mine WHERE rolsuper
UNION ALL
SELECT 2, 'its role is turnlab''s own, or a member of it' FROM mine WHERE rolname = %(platform)s
UNION ALL
SELECT 3, 'its role can create roles or replicate' FROM mine WHERE rolcreaterole OR rolreplication
UNION ALL
SELECT 4, 'its role is a member of ' || rolname FROM mine
WHERE rolname ~ '^pg_' AND rolname <> 'pg_database_owner'
UNION ALL
SELECT 5, 'its role can reach files or other servers with ' || proname FROM pg_catalog.pg_proc p
WHERE proname ~ %(functions)s
  AND EXISTS (SELECT FROM mine WHERE has_function_privilege(mine.oid, p.oid, 'EXECUTE'))
UNION ALL
SELECT 6, 'its database holds turnlab''s own tables' FROM pg_catalog.pg_class WHERE relname = %(table)s
ORDER BY 1, 2 LIMIT 1
"""


async def check_role(connection: psycopg.AsyncConnection, variable: str) -> None:
    names = {"platform": _platform_role(), "functions": REACHING_OUT, "table": PLATFORM_TABLE}
    if objection := await (await connection.execute(OBJECTIONS, names)).fetchone():
        raise SourceError(
            f"{variable} is refused: {objection[1]}. "
            "Use a database of its own, and a role that can only SELECT from its tables."
        )


def _platform_role() -> str:
    """As libpq finds it."""
    return str(conninfo_to_dict(conninfo()).get("user") or os.environ.get("PGUSER") or getpass.getuser())
