"""Adds what a pack may write besides entries to a game's JSON Schemas: removals, game changes and edits."""

from copy import deepcopy
from typing import Any

from rollbook.rules.content import Rulebook
from rollbook_site.content.edits import Edit
from rollbook_site.content.game_record import NAMED_LISTS
from rollbook_site.content.raw_records import SET_BY_LOADER
from rollbook_site.content.shape import adapter, field_types

Schema = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"
_NEW_ID = {"type": "string", "description": "Beside `replaces`: a new address. The old one leads to it."}
_WORDS = {"type": ["string", "integer"]}


def allow_changes(book: Rulebook, files: dict[str, Schema]) -> dict[str, Schema]:
    """The collections' schemas with `remove` and `new_id`, and two more: `game-changes` and `edits`."""
    files = {**files, "game-changes": _game_changes(book), "edits": _edits(book)}
    for name, schema in files.items():
        _hide_bookkeeping(schema, keep="by_author" if name == "pack" else "")
        listed = schema.get("anyOf", [{}])[0].get("items", {})
        if "replaces" in listed.get("properties", ()) and "remove" not in listed["properties"]:
            ids = listed["properties"]["replaces"].get("examples", [])
            listed["properties"] |= {
                "remove": _names(ids, "What to take out of the game."),
                "new_id": _NEW_ID,
            }
            listed["if"] = {"anyOf": [{"required": ["replaces"]}, {"required": ["remove"]}]}
    return files


def _names(examples: list[str], description: str) -> Schema:
    name = {"type": "string", "examples": examples}
    return {"description": description, "anyOf": [name, {"type": "array", "items": name}]}


def _hide_bookkeeping(schema: Schema, keep: str) -> None:
    forms = [schema, *schema.get("definitions", {}).values()]
    for part in (*forms, *(each.get("items", {}) for each in schema.get("anyOf", ()))):
        for name in set(SET_BY_LOADER) - {keep}:
            part.get("properties", {}).pop(name, None)


def _game_changes(book: Rulebook) -> Schema:
    """A game's file in which nothing is required, since it gives only what differs."""
    schema = deepcopy(
        adapter(field_types(type(book))["game"]).json_schema(ref_template="#/definitions/{model}")
    )
    definitions, fields = schema.pop("$defs"), schema["properties"]
    for part in (schema, *definitions.values()):
        part.pop("required", None)
    fields.pop("id")
    fields["numbers"] = {
        "type": ["object", "null"],
        "properties": {key: {**_WORDS, "default": value} for key, value in book.game.numbers.items()},
        "additionalProperties": _WORDS,
    }
    listed = {
        "ready_made": [each.id for each in book.game.ready_made],
        "reference": [each.name for each in book.game.reference],
    }
    for name, noun in NAMED_LISTS.items():
        definitions[fields[name]["items"]["$ref"].rpartition("/")[2]]["properties"] |= {
            "replaces": {"type": ["boolean", "string"], "examples": listed[name]},
            "remove": _names(listed[name], f"The {noun} to take out."),
        }
    title = f"{book.game.name}: changes to the game"
    return {
        **schema,
        "$schema": _DRAFT,
        "title": title,
        "type": ["object", "null"],
        "definitions": definitions,
    }


def _edits(book: Rulebook) -> Schema:
    addresses = [
        "game",
        *(f"{name}/{entry.id}" for name, entry in book.entries()),
        *(f"{name}/{key}" for name in ("rulings", "settings") for key in book.collection(name)),
    ]
    edit = adapter(Edit).json_schema()
    edit["description"] = "Changes some words or one value, or settles a warning."
    edit["properties"] |= {
        "in": _names(addresses, "Where. Left out, it is everywhere."),
        "change": _WORDS,
        "to": _WORDS,
        "agrees_with": _names([], "The changed entry, number or setting that this text still fits."),
    }
    title = f"{book.game.name}: edits"
    return {"$schema": _DRAFT, "title": title, "anyOf": [{"type": "array", "items": edit}, {"type": "null"}]}
