"""The model to JSON and back, with the standard library alone, so that the browser needs no pydantic."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from types import UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from rollbook.errors import RollbookError

if TYPE_CHECKING:
    from rollbook.rules.content import Rulebook

FORMAT = 1
LARGEST_NUMBER = 999_999_999
MOST_ITEMS = 200
# The fields of a rulebook that are not collections of entries with pages.
WITHOUT_PAGES = ("game", "rulings", "settings")
_READ_RARELY = ("rulings", "rules", "terms", "weapons", "armor", "items", "gear", "foes")

T = TypeVar("T")
BookT = TypeVar("BookT", bound="Rulebook")
Decoder = Callable[[Any], Any]

_SCALARS = frozenset((str, int, bool, float, type(None)))
_NOUNS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


class Range(NamedTuple):
    """Marks a saved number's limits, or a saved text's length: `Annotated[int, Range(0, 99)]`."""

    low: int
    high: int

    def check(self, value: int | str) -> int | str:
        if isinstance(value, str) and len(value) > self.high:
            raise RollbookError(f"this may be {self.high:,} characters long")
        if isinstance(value, int) and not self.low <= value <= self.high:
            raise RollbookError(f"this runs from {self.low:,} to {self.high:,}, not {value:,}")
        return value


class _StillEncoded(dict[str, Any]):
    """A `Mapping[str, object]` as it was read, such as a table's member. Encoding it again is only a copy."""


def encode(value: Any) -> Any:
    """Plain JSON values, with every field of the record itself. Its parts are sparse."""
    return {name: encode_sparse(getattr(value, name)) for name in _defaults(value.__class__)}


def encode_sparse(value: Any) -> Any:
    """Plain JSON values, leaving out the fields that stand at their defaults."""
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is tuple or kind is list:
        return [encode_sparse(item) for item in value]
    if kind is _StillEncoded:
        return dict(value)
    if isinstance(value, dict):
        return {key: encode_sparse(item) for key, item in value.items()}
    return {
        # Most fields are scalars, and a call for each would be felt on a crowded screen.
        name: item if type(item) in _SCALARS else encode_sparse(item)
        for name, default in _defaults(value.__class__).items()
        if (item := getattr(value, name)) is not default and item != default
    }


@cache
def _defaults(model: Any) -> dict[str, Any]:
    """The fields of a dataclass or a named tuple. One that cannot be set is always written."""
    if not is_dataclass(model):
        return {name: model._field_defaults.get(name, MISSING) for name in model._fields}
    return {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(model)
    } | {field.name: MISSING for field in fields(model) if not field.init}


def decode(model: Callable[..., T], data: object, *, strict: bool = False) -> T:
    """Rebuild what `encode` wrote, refusing values of the wrong type or out of range.

    `strict` is for saves. It also refuses unknown fields, and lists of more than 200 items.
    """
    decoded: T = _decoder(model, strict)(data)
    return decoded


def _expect(kinds: tuple[type, ...], data: Any, *, is_limited: bool = False) -> Any:
    if type(data) not in kinds:
        raise RollbookError(f"{_NOUNS.get(kinds[0], 'a number')} is needed")
    if type(data) is int and abs(data) > LARGEST_NUMBER:
        raise RollbookError(f"a number is past the limit of {LARGEST_NUMBER:,}")
    if is_limited and len(data) > MOST_ITEMS:
        raise RollbookError(f"this may hold {MOST_ITEMS} items")
    return data


def _one_of(allowed: tuple[Any, ...], data: Any) -> Any:
    if data not in allowed:
        raise RollbookError(f"one of {', '.join(map(str, allowed))} is needed")
    return data


@cache
def _decoder(hint: Any, strict: bool) -> Decoder:
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and (is_dataclass(hint) or issubclass(hint, tuple)):
        return _record_decoder(hint, strict)
    if origin is Annotated:
        plain, mark = _decoder(arguments[0], strict), arguments[1]
        return (lambda data: mark.check(plain(data))) if isinstance(mark, Range) else plain
    if origin is tuple:
        each = _decoder(arguments[0], strict)
        return lambda data: tuple(map(each, _expect((list,), data, is_limited=strict)))
    if origin is Mapping and arguments == (str, object):
        return lambda data: _StillEncoded(_expect((dict,), data, is_limited=strict))
    if origin is Mapping:
        key, value = _decoder(arguments[0], strict), _decoder(arguments[1], strict)
        return lambda data: {
            key(name): value(item) for name, item in _expect((dict,), data, is_limited=strict).items()
        }
    if origin is Literal:
        return lambda data: _one_of(arguments, data)
    if origin in (Union, UnionType):
        kinds = tuple(kind for kind in arguments if kind is not type(None))
        inner = _decoder(kinds[0], strict) if len(kinds) == 1 else lambda data: _expect(kinds, data)
        return lambda data: None if data is None and len(kinds) < len(arguments) else inner(data)
    if hint in (Any, object):
        return lambda data: data
    return lambda data: _expect((float, int) if hint is float else (hint,), data)


@cache
def _hints(model: Any) -> dict[str, Any]:
    return get_type_hints(model, include_extras=True)


def _record_decoder(model: Any, strict: bool) -> Decoder:
    """A field's decoder is made when it is first needed, so that a model may hold itself."""
    defaults = _defaults(model)
    needed = [name for name, default in defaults.items() if default is MISSING]
    decoders: dict[str, Decoder] = {}
    empty = {name: encode_sparse(default) for name, default in defaults.items() if not default}

    def decode_record(data: Any) -> Any:
        values = {}
        for key, item in _expect((dict,), data).items():
            if not item and type(item) is type(empty.get(key, MISSING)):
                continue
            try:
                if key in defaults:
                    if key not in decoders:
                        decoders[key] = _decoder(_hints(model)[key], strict)
                    values[key] = decoders[key](item)
                elif strict:
                    raise RollbookError("this field is unknown")
            except RollbookError as error:
                raise RollbookError(f"{str(key)[:40]}: {error.message}") from None
        if missing := [name for name in needed if name not in values]:
            raise RollbookError(f"{missing[0]}: this field is missing")
        try:
            return model(**values)
        except ValueError as error:
            raise RollbookError(str(error)) from None

    return decode_record


def encode_book(book: "Rulebook", url_of: Callable[[str, str], str]) -> dict[str, Any]:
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


class _LazyRecords(Mapping[str, T]):
    """Decodes each record when it is first read. A sheet reads few of the rules, rulings, gear and foes."""

    def __init__(self, model: Callable[..., T], written: Mapping[str, object]) -> None:
        self._model, self._written, self._decoded = model, written, dict[str, T]()

    def __getitem__(self, key: str) -> T:
        if key not in self._decoded:
            self._decoded[key] = decode(self._model, self._written[key])
        return self._decoded[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._written)

    def __len__(self) -> int:
        return len(self._written)


def decode_book(book_type: type[BookT], data: Mapping[str, Any]) -> BookT:
    parts: dict[str, Any] = {"game": data["game"]}
    for name in WITHOUT_PAGES[1:]:
        parts[name] = {record["id"]: record for record in data[name]}
    hints = get_type_hints(book_type)
    parts["custom"] = {name: {} for name in data["game"]["collections"] if name not in hints}
    for entry in data["entries"]:
        home = parts if entry["collection"] in hints else parts["custom"]
        home.setdefault(entry["collection"], {})[entry["id"]] = entry
    lazy: dict[str, Any] = {
        name: _LazyRecords(get_args(hints[name])[1], parts[name]) for name in _READ_RARELY if name in parts
    }
    book = replace(decode(book_type, {**parts, **{name: {} for name in lazy}}), **lazy)
    # The book would work this out itself, but only by decoding every lazy record.
    vars(book)["former_addresses"] = {
        f"{entry['collection']}/{old}": entry["id"]
        for entry in data["entries"]
        for old in entry.get("former_ids", ())
    }
    return book
