"""Normalises loosely typed YAML to what the model expects. What is still wrong is left for `validate`."""

import re
from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Annotated, Any, Literal, get_args, get_origin

from rollbook.rules.content import Holds
from rollbook.rules.names import slug
from rollbook_site.content.shape import Mark, field_types, without_none

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SIGNS = str.maketrans(
    {**dict.fromkeys("−–—‑‐", "-"), "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "\xa0": " "}
)
_WHOLE_NUMBER = re.compile(r"([-+]?) ?([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,15})(?:\.0+)?")
# A fact that is written as a name, such as `Heavy Armor`, and not as a formula.
_PLAIN_WORDS = re.compile(r"(?!.*\b(?:and|or|not)\b)[a-z]+(?:[ _-][a-z]+)*")
_DICE = re.compile(r"([-+]?) ?([0-9]{1,3}) ?(?:d6|die|dice)")


def normalized(hint: Any, data: Any) -> Any:
    """Normalises letter case, `yes` for true, one value for a list, typeset signs, and blank for absent."""
    hint = without_none(hint)
    origin = get_origin(hint)
    if data is None:
        return None
    if origin is tuple:
        return [normalized(get_args(hint)[0], item) for item in (data if isinstance(data, list) else [data])]
    if not isinstance(data, dict) and (short_for := getattr(hint, "SHORT_FOR", "")):
        data = {short_for: data}
    if isinstance(data, dict):
        if origin is Mapping:
            keys, values = get_args(hint)
            return {str(normalized(keys, key)): normalized(values, item) for key, item in data.items()}
        return _fields(hint, data) if is_dataclass(hint) else data
    if isinstance(data, list):
        return data
    if origin is Annotated:
        return _marked(hint.__metadata__[0], data)
    if origin is Literal:
        return slug(data) if isinstance(data, str) and slug(data) in get_args(hint) else data
    if hint is bool:
        return _FLAGS.get(str(data).lower(), data)
    if hint is int:
        return _number(data)
    return _text(data).replace("\xa0", " ") if hint is str else data


def field_name(key: str) -> str:
    return slug(key).replace("-", "_")


def _fields(model: Any, data: dict[str, Any]) -> dict[str, Any]:
    hints = field_types(model)
    named = ((field_name(key) if field_name(key) in hints else key, item) for key, item in data.items())
    return {
        key: normalized(hints.get(key), item) for key, item in named if item is not None or key not in hints
    }


def _text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _number(value: Any) -> Any:
    typed = _WHOLE_NUMBER.fullmatch(value.translate(_SIGNS)) if isinstance(value, str) else None
    return int(typed[1] + typed[2].replace(",", "")) if typed else value


def _marked(mark: Mark, value: Any) -> Any:
    if isinstance(mark, Holds) and mark.kind == "predicate" and _PLAIN_WORDS.fullmatch(_text(value).lower()):
        return _number(slug(_text(value)))
    if isinstance(mark, Holds) and mark.kind in ("formula", "expression", "predicate", "dice-text"):
        return value if isinstance(value, bool) else _formula(mark, str(value).translate(_SIGNS).lower())
    if isinstance(mark, Holds) and mark.kind in ("id", "figure", "emblem"):
        return slug(_text(value)) or _text(value)
    return _text(value)


def _formula(mark: Holds, text: str) -> Any:
    if mark.counts and (dice := _DICE.fullmatch(text)):
        text = dice[1] + dice[2]
    number = _number(text)
    # The book prints a cost as a negative number, and the model holds it as a positive one.
    return abs(number) if mark.counts == "cost" and isinstance(number, int) else number
