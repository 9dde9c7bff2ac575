"""Walks a raw record beside its model, to find and change its words, formulas and references."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from rollbook.rules.content import Holds, Refers
from rollbook_site.content.raw_records import SET_BY_LOADER
from rollbook_site.content.shape import field_types, without_none
from rollbook_site.content.yaml_file import Where

Kind = Literal["words", "formula", "reference", "id", "other"]

# Plain text that a reader sees, though it is not prose.
_LABELS = ("name", "singular", "chapter", "topic", "ask", "measures", "offers", "maintain_label", "alt")
_LABEL_TABLES = ("facts", "adjustable", "targets")
_KINDS: dict[str, Kind] = {
    "prose": "words",
    "id": "id",
    **dict.fromkeys(("formula", "expression", "predicate"), "formula"),
}
# A link's target, and a formula in braces.
HIDDEN = re.compile(r"\[\[[^\[\]|]+|\{[^{}]*\}")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|(?<=[.!?]\*\*)\s+|\n\s*\n\s*|\n\s*(?=[-*] |\||\d+\. )")


class Value(NamedTuple):
    """One scalar of a record. With `is_key`, it is the last step of `where` and not what is found there."""

    where: Where
    kind: Kind
    value: Any
    hint: Any
    is_key: bool = False

    @property
    def field(self) -> str:
        """The name of the nearest field that holds it."""
        steps = self.where[:-1] if self.is_key else self.where
        return next((step for step in reversed(steps) if isinstance(step, str)), "")


def values(hint: Any, data: Any, where: Where = ()) -> Iterator[Value]:
    """Every scalar that the model knows, and every key that is a reference."""
    hint = without_none(hint)
    if isinstance(data, list) and get_origin(hint) is tuple:
        for index, item in enumerate(data):
            yield from values(get_args(hint)[0], item, (*where, index))
    elif isinstance(data, dict) and get_origin(hint) is Mapping:
        keys, items = get_args(hint)
        for key, item in data.items():
            yield from values(items, item, (*where, key))
            if _kind(keys, ()) == "reference":
                yield Value((*where, key), "reference", key, keys, is_key=True)
    elif isinstance(data, dict) and is_dataclass(hint):
        for key, item in data.items():
            if key in field_types(hint) and key not in SET_BY_LOADER:
                yield from values(field_types(hint)[key], item, (*where, key))
    elif isinstance(data, str | int):
        yield Value(where, _kind(hint, where), data, hint)


def words(model: Any, data: Any) -> list[Value]:
    """The prose and labels of a record, apart from an entry's own name."""
    is_named_by_a_phrase = "ruling" in field_types(model)
    return [
        each
        for each in values(model, data)
        if each.kind == "words"
        and isinstance(each.value, str)
        and (each.where != ("name",) or is_named_by_a_phrase)
    ]


def _kind(hint: Any, where: Where) -> Kind:
    if get_origin(hint) is Annotated:
        mark = hint.__metadata__[0]
        if isinstance(mark, Refers):
            return "reference"
        return _KINDS.get(mark.kind, "other") if isinstance(mark, Holds) else "other"
    is_label = hint is str and where and (where[-1] in _LABELS or where[0] in _LABEL_TABLES)
    return "words" if is_label else "other"


def get(data: Any, where: Where) -> Any:
    """The value at a path, or None."""
    for step in where:
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def model_at(hint: Any, where: Where) -> Any:
    """The type of the value at a path that `values` gave."""
    for step in where:
        hint = without_none(hint)
        hint = field_types(hint)[str(step)] if is_dataclass(hint) else get_args(hint)[isinstance(step, str)]
    return without_none(hint)


def put(data: Any, where: Where, value: Any) -> None:
    get(data, where[:-1])[where[-1]] = value


def rename_key(mapping: dict[str, Any], old: str, new: str) -> None:
    """Changes a key, and keeps its place in the order."""
    items = [(new if key == old else key, value) for key, value in mapping.items()]
    mapping.clear()
    mapping.update(items)


@lru_cache(maxsize=1024)
def phrase_pattern(phrase: str) -> re.Pattern[str]:
    """Matches whole words with their capitals, over any line break and with either apostrophe."""
    parts = (re.sub("['’]", "['’]", re.escape(word)) for word in phrase.split())
    start, end = (r"(?<!\w)" if phrase[:1].isalnum() else ""), (r"(?!\w)" if phrase[-1:].isalnum() else "")
    return re.compile(start + r"\s+".join(parts) + end)


def visible_matches(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """The matches that do not lie wholly in a link's target or a formula."""
    found = list(pattern.finditer(text))
    hidden = [each.span() for each in HIDDEN.finditer(text)] if found else []
    return [each for each in found if not any(a < each.start() and each.end() <= b for a, b in hidden)]


def sentences(text: str) -> Iterator[tuple[int, str]]:
    """Each sentence, list item or table row on one line, after the number of line breaks before it."""
    start = 0
    for end, following in [*(each.span() for each in _SENTENCE_END.finditer(text)), (len(text), 0)]:
        if sentence := " ".join(text[start:end].split()):
            yield text.count("\n", 0, start), sentence
        start = following
