"""The JSON Schema of a game's `api/v1/<game>.json`, made from the engine's model."""

from dataclasses import fields
from typing import Any, get_args

from pydantic import TypeAdapter

from rollbook.rules.codec import FORMAT
from rollbook.rules.content import Rulebook
from rollbook.rules.content.custom_fields import CustomField
from rollbook_site.content.shape import adapter, field_types

Schema = dict[str, Any]

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
# Only search reads these, so they are not published.
_UNPUBLISHED = ("asks", "search")


def published_schema(book: Rulebook) -> Schema:
    """A record at the top has every field. One within it leaves out the fields that are at their defaults."""
    hints = field_types(type(book))
    models = {"game": hints["game"]}
    for name in (*book.game.collections, "rulings", "settings"):
        models[name] = get_args(get_args(hints["custom"])[1] if name in book.custom else hints[name])[1]
    references, whole = TypeAdapter.json_schemas(
        [(name, "validation", adapter(model)) for name, model in models.items()]
    )
    definitions = whole["$defs"]

    def published(name: str, **own: Schema) -> Schema:
        required = [each.name for each in fields(models[name]) if each.name not in _UNPUBLISHED]
        record = definitions[references[name, "validation"]["$ref"].rpartition("/")[2]]
        properties = {key: each for key, each in record["properties"].items() if key not in _UNPUBLISHED}
        return {**record, "properties": properties | own, "required": list(dict.fromkeys([*own, *required]))}

    def entry(name: str) -> Schema:
        own: Schema = {
            "collection": {"const": name},
            "url": {"type": "string", "description": "Its page, from the site's root."},
        }
        if name in book.custom:
            declared = book.game.collections[name].fields
            own["fields"] = {
                "type": "object",
                "properties": {key: _custom_field(each) for key, each in declared.items()},
                "required": [key for key, each in declared.items() if each.required],
                "additionalProperties": False,
            }
        return published(name, **own)

    kinds = [
        {"if": {"properties": {"collection": {"const": name}}}, "then": entry(name)}
        for name in book.game.collections
    ]
    any_entry = {
        "type": "object",
        "required": ["collection"],
        "properties": {"collection": {"enum": list(book.game.collections)}},
        **({"allOf": kinds} if kinds else {}),
    }
    properties = {
        "format": {"const": FORMAT},
        "game": published("game", id={"const": book.game.id}),
        "entries": {"type": "array", "items": any_entry},
        "rulings": {"type": "array", "items": published("rulings")},
        "settings": {"type": "array", "items": published("settings")},
    }
    schema = {
        "$schema": _DRAFT,
        "title": f"{book.game.name}: the published rules",
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    return {**schema, "$defs": _used(schema, definitions)}


def _custom_field(declared: CustomField) -> Schema:
    option: Schema = {"enum": list(declared.options)}
    kinds: dict[str, Schema] = {
        "number": {"type": "number"},
        "yes-no": {"type": "boolean"},
        "choice": option,
        "tags": {"type": "array", "items": option},
    }
    return {"title": declared.name, **kinds.get(declared.kind, {"type": "string"})}


def _used(schema: Schema, definitions: Schema) -> Schema:
    """The definitions that the schema refers to. The records at the top are written out in their places."""
    used: Schema = {}
    waiting: list[Any] = [schema]
    while waiting:
        part = waiting.pop()
        name = part["$ref"].rpartition("/")[2] if isinstance(part, dict) and "$ref" in part else None
        if name and name not in used:
            used[name] = definitions[name]
            waiting.append(used[name])
        waiting += part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
    return dict(sorted(used.items()))
