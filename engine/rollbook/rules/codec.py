"""The model to JSON and back, with the standard library alone, so that the browser needs no pydantic."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from rollbook.errors import RollbookError
from rollbook.rules.rulebook import WITHOUT_PAGES, Rulebook

FORMAT = 1
LARGEST_NUMBER = 999_999_999

T = TypeVar("T")
BookT = TypeVar("BookT", bound=Rulebook)
Decoder = Callable[[Any], Any]

_NOUNS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


def encode(value: Any) -> Any:
    """Plain JSON values, with every field of the record itself. Its parts are sparse."""
    return {name: encode_sparse(getattr(value, name)) for name in _defaults(value.__class__)}


def encode_sparse(value: Any) -> Any:
    """Plain JSON values, leaving out the fields that stand at their defaults."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (tuple, list)):
        return [encode_sparse(item) for item in value]
    if isinstance(value, Mapping):
        return {key: encode_sparse(item) for key, item in value.items()}
    return {
        name: encode_sparse(item)
        for name, default in _defaults(value.__class__).items()
        if (item := getattr(value, name)) != default
    }


@cache
def _defaults(model: Any) -> dict[str, Any]:
    return {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(model)
    }


def decode(model: Callable[..., T], data: Any, *, strict: bool = False) -> T:
    """Rebuild what `encode` wrote, refusing values of the wrong type. `strict` refuses unknown fields."""
    decoded: T = _decoder(model, strict)(data)
    return decoded


def _expect(kinds: tuple[type, ...], data: Any) -> Any:
    if type(data) not in kinds:
        raise RollbookError(f"{_NOUNS.get(kinds[0], 'a number')} is needed")
    if type(data) is int and abs(data) > LARGEST_NUMBER:
        raise RollbookError(f"a number is past the limit of {LARGEST_NUMBER:,}")
    return data


def _one_of(allowed: tuple[Any, ...], data: Any) -> Any:
    if data not in allowed:
        raise RollbookError(f"one of {', '.join(map(str, allowed))} is needed")
    return data


@cache
def _decoder(hint: Any, strict: bool) -> Decoder:
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and is_dataclass(hint):
        return _record_decoder(hint, strict)
    if origin is tuple:
        return lambda data: tuple(map(_decoder(arguments[0], strict), _expect((list,), data)))
    if origin is Mapping:
        return lambda data: {
            key: _decoder(arguments[1], strict)(item) for key, item in _expect((dict,), data).items()
        }
    if origin is Literal:
        return lambda data: _one_of(arguments, data)
    if origin in (Union, UnionType):
        kinds = tuple(kind for kind in arguments if kind is not type(None))
        inner = _decoder(kinds[0], strict) if len(kinds) == 1 else lambda data: _expect(kinds, data)
        return lambda data: None if data is None and len(kinds) < len(arguments) else inner(data)
    if hint is Any:
        return lambda data: data
    return lambda data: _expect((float, int) if hint is float else (hint,), data)


def _record_decoder(model: Any, strict: bool) -> Decoder:
    hints, defaults = get_type_hints(model), _defaults(model)
    needed = [name for name, default in defaults.items() if default is MISSING]

    def decode_record(data: Any) -> Any:
        values = {}
        for key, item in _expect((dict,), data).items():
            try:
                if key in defaults:
                    values[key] = _decoder(hints[key], strict)(item)
                elif strict:
                    raise RollbookError("this field is unknown")
            except RollbookError as error:
                raise RollbookError(f"{key[:40]}: {error.message}") from None
        if missing := [name for name in needed if name not in values]:
            raise RollbookError(f"{missing[0]}: this field is missing")
        try:
            return model(**values)
        except ValueError as error:
            raise RollbookError(str(error)) from None

    return decode_record


def encode_book(book: Rulebook, url_of: Callable[[str, str], str]) -> dict[str, Any]:
    """A game as `/api/v1/<game>.json` publishes it."""
    return {
        "format": FORMAT,
        "game": encode(book.game),
        "entries": [
            {"id": entry.id, "collection": collection, "url": url_of(collection, entry.id), **encode(entry)}
            for collection, entry in book.entries()
        ],
        "rulings": [encode(ruling) for ruling in book.rulings.values()],
        "settings": [encode(setting) for setting in book.settings.values()],
    }


def decode_book(book_type: type[BookT], data: Mapping[str, Any]) -> BookT:
    parts: dict[str, Any] = {"game": data["game"]}
    for name in WITHOUT_PAGES[1:]:
        parts[name] = {record["id"]: record for record in data[name]}
    for entry in data["entries"]:
        parts.setdefault(entry["collection"], {})[entry["id"]] = entry
    return decode(book_type, parts)
