"""Checks plain data against the engine's dataclasses, and finds the strings that the model marks."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from rollbook.rules.codec import LARGEST_NUMBER
from rollbook.rules.content import Holds, Refers
from rollbook.rules.names import nearest
from rollbook_site.content.yaml_file import Where

Mark = Holds | Refers
Visitor = Callable[[Mark, Any, Where], Any]

# Most of a book's values have one of these types, and nothing in them to visit.
_UNMARKED = (None, str, int, bool, tuple[str, ...])

_WORDS_FOR_HEALTH = ("health", "hp", "resolve", "hit_points", "hit-points", "hit points")

_EXPECTED = {
    "string_type": "text",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "tuple_type": "a list",
    "dict_type": "names with values",
    "mapping_type": "names with values",
    "dataclass_type": "fields with values",
}


class RepeatedKey(Exception):
    """Two spellings in one mapping came to the same id."""

    def __init__(self, where: Where, key: str) -> None:
        self.where, self.cause = where, f"'{key}' is given twice"


def field_types(model: Any) -> dict[str, Any]:
    return _field_types(model)


@cache
def _field_types(model: Any) -> dict[str, Any]:
    hints = get_type_hints(model, include_extras=True)
    return {field.name: hints[field.name] for field in fields(model)}


@cache
def adapter(model: type) -> TypeAdapter[Any]:
    return TypeAdapter(model)


def validate(model: type, data: Any) -> tuple[Any, list[tuple[Where, str]]]:
    """An instance of the model, or None and each fault with its place."""
    if too_large := [(where, f"a number may be {LARGEST_NUMBER:,} at most") for where in _too_large(data)]:
        return None, too_large
    try:
        return adapter(model).validate_json(json.dumps(data), strict=True), []
    except ValidationError as error:
        return None, [_explain(model, details) for details in error.errors()]


def _too_large(data: Any, where: Where = ()) -> Iterator[Where]:
    """Finds the numbers that are too large for the engine, which would refuse the whole game over one."""
    if isinstance(data, int) and abs(data) > LARGEST_NUMBER:
        yield where
    elif isinstance(data, list | dict):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            if not isinstance(item, str):
                yield from _too_large(item, (*where, key))


def rewrite(hint: Any, data: Any, visit: Visitor, where: Where = ()) -> Any:
    """Pass each marked value through `visit`. Data of the wrong shape is left for `validate` to report."""
    if hint in _UNMARKED:
        return data
    hint = without_none(hint)
    if get_origin(hint) is Annotated:
        is_scalar = isinstance(data, str | int) and not isinstance(data, bool)
        return visit(hint.__metadata__[0], data, where) if is_scalar else data
    if isinstance(data, list) and get_origin(hint) is tuple:
        return [
            rewrite(_child_type(hint, index), item, visit, (*where, index)) for index, item in enumerate(data)
        ]
    if isinstance(data, dict):
        key_hint = get_args(hint)[0] if get_origin(hint) is Mapping else None
        rewritten: dict[str, Any] = {}
        for key, item in data.items():
            name = rewrite(key_hint, key, visit, (*where, key))
            if name in rewritten:
                raise RepeatedKey((*where, key), name)
            rewritten[name] = rewrite(_child_type(hint, key), item, visit, (*where, key))
        return rewritten
    return data


def without_none(hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType) and type(None) in get_args(hint):
        return get_args(hint)[0]
    return hint


def _child_type(hint: Any, key: str | int) -> Any:
    """The type one step further in, or None where there is no such step."""
    hint = without_none(hint)
    if isinstance(hint, type) and is_dataclass(hint):
        return field_types(hint).get(str(key))
    if get_origin(hint) is tuple:
        return get_args(hint)[0]
    return get_args(hint)[1] if get_origin(hint) is Mapping else None


def comma_cause(key: str) -> str:
    """Within braces, YAML reads whatever follows a comma as the next field."""
    return f"'{key[:40]}' is read as a field, since a comma comes before it; put quotes round the whole text"


def _meant_field(typed: str, known: Mapping[str, Any]) -> str:
    if typed.lower() in _WORDS_FOR_HEALTH and (own := [key for key in _WORDS_FOR_HEALTH if key in known]):
        return f"; this game calls it '{own[0]}'"
    return nearest(typed, known)


def _explain(model: type, details: ErrorDetails) -> tuple[Where, str]:
    where, kind = details["loc"], details["type"]
    parent: Any = None
    hint: Any = model
    for key in where:
        parent, hint = without_none(hint), _child_type(hint, key)
    if kind in ("unexpected_keyword_argument", "extra_forbidden"):
        if details["input"] is None and " " in str(where[-1]):
            return where, comma_cause(str(where[-1]))
        return where, f"there is no field '{where[-1]}'{_meant_field(str(where[-1]), field_types(parent))}"
    if kind == "missing":
        return where, f"the field '{where[-1]}' is missing"
    if kind == "value_error":
        return where, str(details["ctx"]["error"])
    if get_origin(without_none(hint)) is Literal:
        allowed = get_args(without_none(hint))
        return (
            where,
            f"'{details['input']}' is not one of {', '.join(allowed)}{nearest(details['input'], allowed)}",
        )
    expected = _EXPECTED.get(kind)
    if get_origin(parent) is Annotated:
        # Pydantic reports each side of `int | str` apart; both come out as this one line.
        where, expected = where[:-1], "a whole number or a formula"
    # YAML takes text that opens with `[` or `{`, or that holds `: `, for a list or for fields.
    advice = "; put quotes round it" if expected == "text" and details["input"] is not None else ""
    if expected == "a whole number" and re.fullmatch(r"d[0-9]+", str(details["input"])):
        advice = f"; for a die's size, write {details['input'][1:]}"
    name = next((key for key in reversed(where) if isinstance(key, str)), "entry")
    found = json.dumps(details["input"], ensure_ascii=False)[:60]
    return (
        where,
        f"'{name}' needs {expected}, not {found}{advice}" if expected else f"'{name}': {details['msg']}",
    )
