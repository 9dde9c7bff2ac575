"""Puts any value of the model into words, going by its type."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass, replace
from fractions import Fraction
from functools import cached_property
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from rollbook.rules.content import Entry, Holds, Refers, Rulebook, formula
from rollbook.rules.content.prose import LINK, link_name, plain
from rollbook.rules.names import SELF, TARGET
from rollbook.rules.views.descriptions import value_name
from rollbook.rules.words import capital, joined, number_text, plural_of
from rollbook_site.content.shape import field_types
from rollbook_site.editions.labels import NOT_RULES, VALUE_WORDS, field_label, spaced

_FORMULAS = ("formula", "expression", "predicate")
# A unit is written with its plural, as in "credit|credits".
_TWO_FORMS = re.compile(r"[\w ]+\|[\w ]+")
_ID = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")


def bare(hint: Any) -> Any:
    """The type without its `| None`."""
    if get_origin(hint) in (Union, UnionType):
        kinds = [kind for kind in get_args(hint) if kind is not type(None)]
        return kinds[0] if len(kinds) == 1 else hint
    return hint


def holds(hint: Any) -> str:
    """What a marked string holds, such as `prose`, or "" if it has no such mark."""
    mark = _mark(hint)
    return mark.kind if isinstance(mark, Holds) else ""


def _mark(hint: Any) -> object:
    return bare(hint).__metadata__[0] if get_origin(bare(hint)) is Annotated else None


def part_types(hint: Any) -> tuple[Any, Any]:
    """The types of a list's or a mapping's keys and of its values."""
    parts = get_args(bare(hint))
    if get_origin(bare(hint)) is tuple:
        return None, parts[0]
    return (parts[0], parts[1]) if get_origin(bare(hint)) is Mapping else (Any, Any)


def default_of(record: Any, name: str) -> Any:
    """A field's default, or MISSING."""
    about = record.__dataclass_fields__[name]
    return about.default if about.default_factory is MISSING else about.default_factory()


def set_fields(record: Any) -> Iterator[str]:
    """The names of the fields that are rules and are not at their defaults."""
    for each in fields(record):
        if each.name not in NOT_RULES and getattr(record, each.name) != default_of(record, each.name):
            yield each.name


@dataclass(frozen=True)
class Wording:
    """Words for one edition. `new_ids` gives, by address, the id that an entry has in the new edition."""

    book: Rulebook
    new_ids: Mapping[str, str] = field(default_factory=dict)
    # The entry whose own amounts and inputs a formula may read.
    entry: Entry | None = None
    # Shared by every entry's wording of one edition.
    _by_id: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self._by_id:
            # A bare id means a skill sooner than the rule of the same name.
            entries = sorted(self.book.entries(), key=lambda each: each[0] not in ("rules", "terms"))
            self._by_id.update({entry.id: f"{collection}/{entry.id}" for collection, entry in entries})

    def within(self, entry: object) -> "Wording":
        return replace(self, entry=entry if isinstance(entry, Entry) else None)

    def meaning(self, hint: Any, value: Any) -> Any:
        """What to compare: formulas have the game's numbers put in, and ids are those of the new edition."""
        if is_dataclass(value):
            types = field_types(type(value))
            return {name: self.meaning(types[name], getattr(value, name)) for name in set_fields(value)}
        keys, values = part_types(hint)
        if isinstance(value, Mapping):
            return {self.meaning(keys, key): self.meaning(values, item) for key, item in value.items()}
        if isinstance(value, tuple | list):
            return [self.meaning(values, item) for item in value]
        if not isinstance(value, str):
            return value
        if holds(hint) in _FORMULAS:
            return self._folded(self.book.formula(value))
        if holds(hint) == "prose":
            return " ".join(LINK.sub(lambda link: f"[[{self._new(link[1])}|{link[2]}]]", value).split())
        address = self._address(hint, value)
        return self._new(address).rpartition("/")[2] if address and "/" not in value else self._new(value)

    def _new(self, address: str) -> str:
        path, mark, anchor = address.partition("#")
        return (
            f"{path.partition('/')[0]}/{self.new_ids[path]}{mark}{anchor}"
            if path in self.new_ids
            else address
        )

    def _folded(self, node: formula.Node) -> Any:
        if isinstance(node, str):
            return ".".join(self.new_ids.get(self._by_id.get(part, ""), part) for part in node.split("."))
        if isinstance(node, int) or not formula.names(node):
            return formula.evaluate_exactly(node, {})
        return node.name, *map(self._folded, node.operands)

    def _address(self, hint: Any, value: str) -> str:
        """The address of the entry that a value names, or ""."""
        mark = _mark(hint)
        if isinstance(mark, Refers) and mark.collections:
            return next((at for each in mark.collections if self.book.record(at := f"{each}/{value}")), "")
        is_loose = isinstance(mark, Refers) or holds(hint) == "id" or hint is Any
        return self._by_id.get(value, "") if is_loose else ""

    def words(self, hint: Any, value: Any) -> str:
        if is_dataclass(value):
            from rollbook_site.editions.phrases import record_words  # It calls back for each field.

            return record_words(self, value)
        keys, values = part_types(hint)
        if isinstance(value, Mapping):
            items = [(self.words(keys, key), self.words(values, item)) for key, item in value.items()]
            if all(type(item) is int for item in value.values()):
                return ", ".join(f"{key} {item}" for key, item in items)
            return "; ".join(f"{key}: {item}" for key, item in items)
        if isinstance(value, tuple | list):
            by = "; " if any(map(is_dataclass, value)) else ", "
            return by.join(self.words(values, item) for item in value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return ("always" if value else "never") if holds(hint) == "predicate" else number_text(value)
        return (
            self._text_words(hint, value) if isinstance(value, str) else "" if value is None else str(value)
        )

    def field_words(self, record: Any, name: str) -> str:
        return self.words(field_types(type(record))[name], getattr(record, name))

    def labelled(self, record: Any, name: str) -> str:
        """One field of a record that is being told whole, as in "range in feet: 30"."""
        label = field_label(type(record), name)
        label = label if label[1:2].isupper() else label[:1].lower() + label[1:]
        return (
            label if getattr(record, name) is True else joined(label, self.field_words(record, name), by=": ")
        )

    def plain(self, prose: str) -> str:
        return plain(self.book, prose)

    def _text_words(self, hint: Any, text: str) -> str:
        mark, kind = _mark(hint), holds(hint)
        if kind in _FORMULAS:
            node = self.book.formula(text)
            if formula.names(node):
                return formula.describe(node, self._formula_name)
            return str(Fraction(formula.evaluate_exactly(node, {}))).replace("-", "−")
        if kind == "prose":
            return self.plain(text)
        if address := self._address(hint, text):
            return self.book.name_at(address)
        if isinstance(mark, Refers):
            return self._referred(mark, text)
        if kind == "id" and text in self._value_names:
            return self._value_names[text]
        if get_origin(bare(hint)) is Literal and text in VALUE_WORDS:
            return VALUE_WORDS[text]
        if _TWO_FORMS.fullmatch(text):
            return plural_of(text)
        is_an_id = kind in ("id", "figure") or get_origin(bare(hint)) is Literal
        return spaced(text) if is_an_id or (hint is Any and _ID.fullmatch(text)) else text

    @cached_property
    def _value_names(self) -> Mapping[str, str]:
        return {key: each.name for key, each in self.book.resources.items()} | {**self.book.adjustable}

    def _referred(self, mark: Refers, key: str) -> str:
        if not mark.collections and key not in mark.also:
            return link_name(self.book, key)
        tables = (
            getattr(self.book, name, None) or getattr(self.book.game, name, {}) for name in mark.collections
        )
        return next(
            (each[key].name for each in tables if key in each and hasattr(each[key], "name")), spaced(key)
        )

    def _formula_name(self, name: str) -> str:
        if name.startswith(TARGET):
            return f"target's {self._formula_name(name.removeprefix(TARGET))}"
        if name == SELF and self.entry:
            return self.entry.name
        if len(name) == 1:
            return name.upper()
        if own := getattr(self.entry, "inputs", {}).get(name):
            return str(own.name)
        kind, _, rest = name.partition(".")
        if rest in self._by_id and kind not in ("stat", *self.book.game.picks):
            return f"{self.book.name_at(self._by_id[rest])} {spaced(kind)}"
        return value_name(self.book, name)

    def title(self, hint: Any, key: object, value: Any) -> str:
        """What to call one item of a mapping, or with no key one of a list. It may be empty."""
        name = getattr(value, "name", "") or getattr(value, "build", {}).get("name", "")
        if name:
            return capital(str(name))
        if key is None:
            known = (each for each in ("towards", "id", "file") if getattr(value, each, None))
            return next((capital(self.field_words(value, each)) for each in known), "")
        return capital(self.words(hint, key))
