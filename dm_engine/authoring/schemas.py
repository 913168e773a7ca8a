"""JSON Schemas for editors.

turnlab reads every scalar as text, but an editor reads `4` as a number and `true` as a truth value. So
wherever a model wants one scalar, its schema takes all the spellings that turnlab would.
"""

import json
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from dm_engine.authoring.layout import KINDS, SCHEMAS

SCALAR = ["string", "number", "boolean"]
TRUTH_WORDS = ("true", "false", "yes", "no", "on", "off", "y", "n")


class _AsWritten(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": SCALAR}

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^[-+]?\d+$"}

    def float_schema(self, schema: Any) -> JsonSchemaValue:
        return super().float_schema(schema) | {"type": ["number", "string"], "pattern": r"^[-+]?[\d.]"}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [True, False, 0, 1, *TRUTH_WORDS]}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        values = schema["expected"]
        return {"enum": [*(int(value) for value in values if value.isdecimal()), *values]}

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        """An optional value is left out: turnlab would read `null` as a word."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return {k: v for k, v in super().default_schema(schema).items() if v is not None}

    def dict_schema(self, schema: Any) -> JsonSchemaValue:
        generated = super().dict_schema(schema)
        return generated | ({"additionalProperties": False} if "patternProperties" in generated else {})

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        """A list or mapping with such a validator can also be written as one text."""
        full = super().function_before_schema(schema)
        return {"anyOf": [full, {"type": SCALAR}]} if schema["schema"]["type"] in ("tuple", "dict") else full

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def schema(kind: str) -> dict[str, Any]:
    generated = KINDS[kind].model_json_schema(schema_generator=_AsWritten)
    return {"$schema": _AsWritten.schema_dialect, **generated, "title": f"turnlab {kind} file"}


def schema_text(kind: str) -> str:
    return json.dumps(schema(kind), indent=2, ensure_ascii=False) + "\n"


def schema_files() -> dict[str, bytes]:
    """By their paths in a domain's folder."""
    return {f"{SCHEMAS}/{kind}.json": schema_text(kind).encode() for kind in KINDS}
