"""JSON Schemas for a YAML game's files and for declared collections, which accept what the loader accepts.

An editor shows each field's description on hover. Those come from the manual's tables.
"""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from rollbook.games import code_for
from rollbook.rules.content import Rulebook
from rollbook.rules.content.custom_fields import CustomField
from rollbook_site import project
from rollbook_site.content.custom_collections import custom_model
from rollbook_site.content.raw_records import SET_BY_LOADER
from rollbook_site.content.shape import field_types, without_none

Schema = dict[str, Any]

# The newest draft that the common editors' YAML support reads in full.
DRAFT = "http://json-schema.org/draft-07/schema#"
_MANUAL_PAGES = ("content", "mechanics", "game-fields")
# A comment above a table of the manual names the model whose fields it describes.
_FIELD_TABLE = re.compile(r"<!-- fields of (\w+) -->\n((?:\|.*\n)+)")
# The loader fills these in where they are left out.
_FILLED_IN = {
    "Record": ("id",),
    "Game": ("id", "name", "authors", "summary", "collections"),
    "Collection": ("name", "singular", "summary"),
    "Outcome": ("id",),
    **dict.fromkeys(("Stat", "Resource", "RollKind", "Moment", "Pick", "Budget"), ("name",)),
    **dict.fromkeys(("SheetField", "CustomField"), ("name",)),
}
_SWITCH: Schema = {"enum": [True, False, "yes", "no"]}
_SCALARS: Mapping[Any, Schema] = {
    str: {"type": ["string", "number"]},
    int: {"type": "integer"},
    bool: _SWITCH,
}


@cache
def field_descriptions() -> dict[str, dict[str, str]]:
    """By a model's name, what the manual says of each of its fields."""
    found: dict[str, dict[str, str]] = {}
    for page in _MANUAL_PAGES:
        text = (project.ROOT / "docs" / "manual" / f"{page}.md").read_text(encoding="utf-8")
        for model, table in _FIELD_TABLE.findall(text):
            for row in table.splitlines()[2:]:
                names, *cells = (cell.strip() for cell in re.split(r"(?<!\\)\|", row)[1:-1])
                words = re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", " Example: ".join(filter(None, cells)))
                found.setdefault(model, {}).update(dict.fromkeys(re.findall(r"`(\w+)`", names), words))
    return found


class _Generator:
    def __init__(self) -> None:
        self.definitions: Schema = {}

    def value(self, hint: Any) -> Schema:
        hint = without_none(hint)
        origin, arguments = get_origin(hint), get_args(hint)
        if isinstance(hint, type) and is_dataclass(hint):
            if hint.__name__ not in self.definitions:
                self.definitions[hint.__name__] = {}
                self.definitions[hint.__name__] = self.record(hint)
            whole = {"$ref": f"#/definitions/{hint.__name__}"}
            short_for = getattr(hint, "SHORT_FOR", "")
            return {"anyOf": [whole, self.value(field_types(hint)[short_for])]} if short_for else whole
        if origin is tuple:
            item = self.value(arguments[0])
            return {"anyOf": [item, {"type": "array", "items": item}]}
        if origin is Mapping:
            return {"type": "object", "additionalProperties": self.value(arguments[1])}
        if origin is Literal:
            return {"enum": list(arguments)}
        return _SCALARS[str] if origin in (Annotated, Union, UnionType) else _SCALARS.get(hint, {})

    def record(self, model: type) -> Schema:
        lineage = [each.__name__ for each in reversed(model.__mro__)]
        described = {
            key: text for name in lineage for key, text in field_descriptions().get(name, {}).items()
        }
        optional = {key for name in lineage for key in _FILLED_IN.get(name, ())}
        required = [
            each.name
            for each in fields(model)
            if each.default is MISSING and each.default_factory is MISSING and each.name not in optional
        ]
        properties = {
            key: {
                "allOf": [self.value(hint)],
                **({"description": described[key]} if key in described else {}),
            }
            for key, hint in field_types(model).items()
            if key not in (*SET_BY_LOADER, "homebrew", "packs")
        }
        kinds = "object" if required else ["object", "null"]
        return {"type": kinds, "properties": properties, "required": required, "additionalProperties": False}


def _declared(book: Rulebook, field: CustomField) -> Schema:
    options: Schema = {"enum": list(field.options)}
    by_kind: Mapping[str, Schema] = {
        "number": _SCALARS[int],
        "yes-no": _SWITCH,
        "choice": options,
        "tags": {"anyOf": [options, {"type": "array", "items": options}]},
        "entry": {
            "type": "string",
            "examples": list(book.custom.get(field.of or "", ())),
        },
    }
    return {**by_kind.get(field.kind, _SCALARS[str]), "description": field.name}


def collection_schema(book: Rulebook, name: str, model: type) -> Schema:
    generator = _Generator()
    entry, home = generator.record(model), book.game.collections.get(name)
    entry["properties"].pop("fields", None)
    for key, field in home.fields.items() if home else ():
        entry["properties"][key] = _declared(book, field)
        entry["required"] += [key] * field.required
    # An entry that changes another gives only what differs.
    entry["properties"]["replaces"] = {"type": ["boolean", "string"], "examples": list(book.collection(name))}
    entry |= {"if": {"required": ["replaces"]}, "else": {"required": entry.pop("required")}}
    forms = [{"type": "array", "items": entry}, {"type": "null"}]
    return {
        "$schema": DRAFT,
        "title": f"{book.game.name}: {name}",
        "anyOf": forms,
        "definitions": generator.definitions,
    }


def custom_schemas(book: Rulebook) -> dict[str, Schema]:
    model = custom_model(type(book))
    return {name: collection_schema(book, name, model) for name in book.custom}


def game_schemas(book: Rulebook) -> dict[str, Schema]:
    """One for the `game` files, and one for each collection."""
    hints, generator = field_types(code_for(book.game.id).book_type), _Generator()
    game = {"$schema": DRAFT, **generator.record(hints["game"]), "definitions": generator.definitions}
    fixed = {name: get_args(hint)[1] for name, hint in hints.items() if name not in ("game", "custom")}
    return {
        "game": game,
        **{name: collection_schema(book, name, model) for name, model in fixed.items()},
        **custom_schemas(book),
    }
