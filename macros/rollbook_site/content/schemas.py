"""JSON Schemas for a pack's files, made from the engine's model, with the book's ids to complete."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Annotated, Any, get_args, get_origin

from rollbook.rules.content import Pack, Refers, Rulebook
from rollbook_site.content.change_schemas import allow_changes
from rollbook_site.content.game_schemas import DRAFT, Schema, custom_schemas
from rollbook_site.content.loader import collection_models
from rollbook_site.content.shape import adapter, field_types, without_none

_REPLACES = {
    "type": ["boolean", "string"],
    "description": "The entry to change, or true for the one with this id. Give only the fields that differ.",
}


def schemas(book: Rulebook) -> dict[str, Schema]:
    """One for each collection that a pack may fill, and `pack` for `pack.yaml`."""
    files = {name: _file_schema(book, name, model) for name, model in collection_models(book.game.id).items()}
    files["pack"] = {**adapter(Pack).json_schema(), "required": []}
    files = {name: {"$schema": DRAFT, **schema} for name, schema in (files | custom_schemas(book)).items()}
    return allow_changes(book, files)


def _file_schema(book: Rulebook, collection: str, model: type) -> Schema:
    entry = adapter(model).json_schema(ref_template="#/definitions/{model}")
    definitions = entry.pop("$defs", {})
    _Completer(book, definitions).record(model, entry)
    entry["properties"].pop("homebrew", None)
    entry["properties"]["replaces"] = {**_REPLACES, "examples": list(book.collection(collection))}
    required = [name for name in entry.pop("required") if name != "id"]
    entry |= {"if": {"required": ["replaces"]}, "else": {"required": required}}
    forms: list[Schema] = [{"type": "array", "items": entry}, {"type": "null"}]
    if collection == "settings":
        options = {
            key: {"enum": [*each.options, *(int(option) for option in each.options if option.isdecimal())]}
            for key, each in book.settings.items()
        }
        forms.append({"type": "object", "properties": options, "additionalProperties": False})
    return {"title": f"{book.game.name}: {collection}", "anyOf": forms, "definitions": definitions}


class _Completer:
    """Walks a type and its schema together. An id is only suggested, since a pack may name its own."""

    def __init__(self, book: Rulebook, definitions: Schema) -> None:
        self.book, self.definitions, self.seen = book, definitions, set[type]()

    def record(self, model: type, schema: Schema) -> None:
        if model not in self.seen:
            self.seen.add(model)
            for name, hint in field_types(model).items():
                self.value(hint, schema["properties"][name])

    def value(self, hint: Any, schema: Schema) -> None:
        hint = without_none(hint)
        options = [option for option in schema.get("anyOf", ()) if option != {"type": "null"}]
        schema = options[0] if len(options) == 1 else schema
        if isinstance(hint, type) and is_dataclass(hint):
            self.record(hint, self.definitions[hint.__name__])
            if (short_for := getattr(hint, "SHORT_FOR", "")) and "$ref" in schema:
                short = self.definitions[hint.__name__]["properties"][short_for]
                schema["anyOf"] = [{"$ref": schema.pop("$ref")}, short]
        elif get_origin(hint) is tuple:
            self.value(get_args(hint)[0], schema.get("items", {}))
        elif get_origin(hint) is Mapping and isinstance(values := schema.get("additionalProperties"), dict):
            self.value(get_args(hint)[1], values)
            if keys := self.ids(get_args(hint)[0]):
                schema["properties"] = dict.fromkeys(keys, values)
        elif ids := self.ids(hint):
            schema["examples"] = ids

    def ids(self, hint: Any) -> list[str]:
        mark = hint.__metadata__[0] if get_origin(hint) is Annotated else None
        if not isinstance(mark, Refers):
            return []
        return [*mark.also, *(key for name in mark.collections for key in self._table(name))]

    def _table(self, name: str) -> Any:
        """A YAML game's collections, such as its foes, have no field of their own, and it may lack them."""
        home = next((each for each in (self.book, self.book.game) if hasattr(each, name)), None)
        return getattr(home, name) if home else self.book.custom.get(name, ())
