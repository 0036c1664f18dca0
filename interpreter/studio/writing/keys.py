"""What the schema of rule files says of a place in one."""

from typing import Any

from interpreter.rules.reading.schema import RULES_SCHEMA, read_schema
from interpreter.rules.resolving.changes import KeyPath

Schema = dict[str, Any]


def keys_under(path: KeyPath) -> dict[str, str]:
    """The fixed keys that can stand there, each with its description."""
    return {key: _followed(schema).get("description", "") for key, schema in _properties(_schema_at(path)).items()}


def description_of(path: KeyPath) -> str:
    return str(_schema_at(path).get("description", ""))


def values_of(path: KeyPath) -> list[str]:
    """The words of which the value must be one, if there is such a list."""
    return [value for value in _schema_at(path).get("enum", ()) if isinstance(value, str)]


def holds_keys(path: KeyPath) -> bool:
    """Whether only further keys can stand under this one."""
    return _schema_at(path).get("type") == "object"


def _schema_at(path: KeyPath) -> Schema:
    schema = read_schema(RULES_SCHEMA)
    for key in path:
        schema = _followed(_properties(schema).get(key) or schema.get("else", schema).get("additionalProperties") or {})
    return schema


def _properties(schema: Schema) -> dict[str, Schema]:
    return dict(_followed(schema.get("then", schema)).get("properties", {}))


def _followed(schema: Schema) -> Schema:
    return read_schema(RULES_SCHEMA)["definitions"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema
