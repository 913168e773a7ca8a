"""Pydantic's complaints, in the words of someone who writes YAML."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from dm_engine.domain.mistakes import Place, suggestion

NAME_PATTERN = r"^[a-z][a-z0-9_]*$"
ENTRIES = "write `key: value` entries here, indented on the lines below, or {} for none."
MESSAGES = {
    "dict_type": ENTRIES,
    "model_type": ENTRIES,
    "tuple_type": "write a list here, such as [a, b].",
    "string_type": "write a text here. Put quotes around one that starts with { or [, or holds ': '.",
    "string_too_short": "write a text here.",
    "bool_parsing": "write true or false.",
    "bool_type": "write true or false.",
    "int_parsing": "write a whole number.",
    "int_type": "write a whole number.",
    "float_parsing": "write a number, such as 0.5.",
    "decimal_parsing": "write a number, such as 0.5.",
}


def explain(error: ValidationError, model: type[BaseModel]) -> Iterator[tuple[Place, str]]:
    details = error.errors()
    around = {detail["loc"][:length] for detail in details for length in range(len(detail["loc"]))}
    schema = model.model_json_schema() if any(d["type"] == "extra_forbidden" for d in details) else {}
    for detail in details:
        # A list whose only item is wrong is also reported as empty.
        if detail["type"] != "too_short" or detail["loc"] not in around:
            yield tuple(step for step in detail["loc"] if step != "[key]"), _message(detail, schema)


def _message(detail: ErrorDetails, schema: dict[str, Any]) -> str:
    kind, context, place = detail["type"], detail.get("ctx", {}), detail["loc"]
    if kind == "extra_forbidden":
        keys = _keys(schema, place[:-1])
        return f"there is no such key.{suggestion(str(place[-1]), keys)} The keys here are {', '.join(keys)}."
    if kind == "missing":
        return f"add `{place[-1]}`." if isinstance(place[-1], str) else "add this item."
    if kind == "too_short":
        return f"give at least {context['min_length']}."
    if kind == "too_long":
        return f"give at most {context['max_length']:,}."
    if kind == "literal_error":
        return f"write {context['expected']}."
    if kind == "value_error":
        return f"{str(context['error']).rstrip('.')}."
    if context.get("pattern") == NAME_PATTERN:
        return f"{detail['input']!r} is not a name. Use a-z, digits and _, and start with a letter."
    return MESSAGES.get(kind, f"{detail['msg']}.")


def _keys(schema: dict[str, Any], place: Place) -> list[str]:
    """The keys that the section at ``place`` takes."""

    def resolved(node: Any) -> dict[str, Any]:
        if not isinstance(node, dict):
            return {}
        node = node.get("anyOf", [node])[0]
        return dict(schema["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node)

    node = resolved(schema)
    for step in place:
        options = [node.get("properties", {}).get(step), *node.get("patternProperties", {}).values()]
        node = resolved(next(filter(None, options), node.get("items") or node.get("additionalProperties")))
    return list(node.get("properties", ()))
