"""What an entry under `sources` may hold, and the request that it makes from a user's values."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Final, NamedTuple
from urllib.parse import quote

from pydantic import Field

from dm_engine.acts import Value
from dm_engine.domain.files import Place, Section
from dm_engine.domain.schema import Name

TODAY: Final = "today"
"""The one placeholder that is not a slot."""
SQL_TYPES: Final = {"name": "text", "number": "integer", "date": "date", "time": "time"}
SQL_PARAMETER = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?(?:\*/|\Z)|(?<![:\w]):([a-z]\w*)""", re.DOTALL)
"""Quotes and comments match too, with no group, so that a colon inside them is left alone."""
PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)\}")
PATH = re.compile(r"/(?:[\w.~,:@/-]|\{\w+\})*", re.ASCII)
LEAVES = re.compile(r"//|[/\\]\.\.?(?:$|[/\\;])")
"""What a server might resolve to a place outside the base address, even after decoding the path."""

Key = Annotated[str, Field(min_length=1, max_length=200)]


class SourceError(Exception):
    """A lookup failed. The message is stored and logged, so it holds no address, credential or reply."""


class SqlRequest(NamedTuple):
    connection: str
    statement: str
    """With $1, $2… in place of the values."""
    parameters: tuple[Value | None, ...]
    columns: tuple[str, ...]


class HttpRequest(NamedTuple):
    connection: str
    path: str
    """Percent-encoded, and never leading upwards."""
    query: tuple[tuple[str, str], ...]


class OutsideTable(Section):
    connection: Name = Field(description="An administrator sets its address and credentials.")
    columns: Annotated[dict[Name, Name], Field(min_length=1, max_length=30)]
    sql: str | None = Field(None, max_length=10_000, description="One SELECT, with :slot for values.")
    path: str | None = Field(None, max_length=500, description="Under the base address, with {slot}.")
    query: dict[Key, Key] = Field({}, description="The URL's parameters, with {slot} for values.")
    rows: Key | None = Field(None, description="Where the reply holds its rows, such as data.items.")
    fields: dict[Name, Key] = Field({}, description="By column: where a row holds it, such as price.total.")
    timeout: float = Field(3, ge=0.1, le=5, description="Seconds for a whole lookup.")

    def placeholders(self) -> Iterator[tuple[Place, str]]:
        for name in filter(None, SQL_PARAMETER.findall(self.sql or "")):
            yield ("sql",), name
        for name in PLACEHOLDER.findall(self.path or ""):
            yield ("path",), name
        for key, text in self.query.items():
            for name in PLACEHOLDER.findall(text):
                yield ("query", key), name

    def mistakes(self) -> Iterator[tuple[Place, str]]:
        if bool(self.sql) == bool(self.path):
            yield (), "give either `sql` or `path`."
        for key in ("query", "rows", "fields"):
            if self.sql and getattr(self, key):
                yield (key,), "this is for an HTTP source. Remove it."
        if self.path and (not PATH.fullmatch(self.path) or LEAVES.search(self.path)):
            fix = "with no address, `..` or `%`. Parameters go under `query`"
            yield ("path",), f"write a path such as /forecast/{{city}}, {fix}."
        for place, text in [
            (("path",), self.path or ""),
            *((("query", k), v) for k, v in self.query.items()),
        ]:
            if set("{}") & set(PLACEHOLDER.sub("", text)):
                yield place, "braces hold a slot's name, as in {city}."
        for column in self.fields:
            if column not in self.columns:
                yield ("fields", column), f"the columns are {', '.join(self.columns)}."

    def request(self, values: Mapping[str, Value], kinds: Mapping[str, str]) -> SqlRequest | HttpRequest:
        """``kinds`` holds the kind of every placeholder, and ``values`` those that have a value."""
        return self._sql(self.sql, values, kinds) if self.sql else self._http(self.path or "", values)

    def _sql(self, sql: str, values: Mapping[str, Value], kinds: Mapping[str, str]) -> SqlRequest:
        names = list(dict.fromkeys(name for _, name in self.placeholders()))

        def parameter(found: re.Match[str]) -> str:
            name = found[1]  # The cast gives NULL a type, which `:city IS NULL` needs.
            return f"(${names.index(name) + 1}::{SQL_TYPES[kinds[name]]})" if name else found[0]

        statement = SQL_PARAMETER.sub(parameter, sql).strip().removesuffix(";")
        return SqlRequest(self.connection, statement, tuple(map(values.get, names)), tuple(self.columns))

    def _http(self, path: str, values: Mapping[str, Value]) -> HttpRequest:
        def filled(text: str) -> str:
            return PLACEHOLDER.sub(lambda found: str(values[found[1]]), text)

        for name in PLACEHOLDER.findall(path):
            if name not in values:
                raise SourceError(f"the path needs {name}, which has no value.")
        if LEAVES.search(filled(path)):
            raise SourceError("a value would lead the path out of the base address.")
        return HttpRequest(
            self.connection,
            PLACEHOLDER.sub(lambda found: quote(str(values[found[1]]), safe=""), path),
            tuple(
                (key, filled(text))
                for key, text in self.query.items()
                if values.keys() >= set(PLACEHOLDER.findall(text))
            ),
        )
