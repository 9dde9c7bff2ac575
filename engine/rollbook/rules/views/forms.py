"""A form: what a player sets before a roll or an action. The page draws whatever controls a game asks for."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from rollbook.errors import RollbookError
from rollbook.rules.content import Entry
from rollbook.rules.copying import with_fields
from rollbook.rules.mechanics import ListItem
from rollbook.rules.mechanics.state import LONGEST_LINE, LONGEST_TEXT
from rollbook.rules.names import Options, match_id, meant_id

LONGEST_DOCUMENT = 1_000_000
MOST_AT_FIRST_SIGHT = 4
# The choice that stands for an item which is not in the list yet.
NEW = "new"

EntryT = TypeVar("EntryT", bound=Entry)
WordT = TypeVar("WordT", bound=str)
ItemT = TypeVar("ItemT", bound=ListItem)

_ITEM_ID = re.compile(r"[a-z]+-[0-9a-f]{6}")
# Digits alone, or in groups as people write them: 1,500 or 1 500 or 1'500, and India's 1,50,000.
_WHOLE_NUMBER = re.compile(r"[-+]?(?:\d+|[1-9]\d{0,2}(?:([, '’])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3}))")
_LONGEST_NUMBER = 20
_SWITCHED = {"yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}


@dataclass(frozen=True, kw_only=True)
class Control:
    """A stepper with `first` may be left blank, and steps from blank to that.

    `at_most` names the control whose value is this one's maximum. A text's `maximum` is its length.
    A control that `is_extra` waits under "More options". A choice with `option_notes` shows its options side
    by side, each with its note, and with `submits` a tap on one of them also confirms the form. With
    `search`, which labels a field that narrows them, they are a list instead.
    """

    id: str
    label: str
    kind: Literal["stepper", "switch", "choice", "line", "text", "document"] = "stepper"
    value: int | str | None
    minimum: int = 0
    maximum: int = 1
    first: int | None = None
    signed: bool = False
    at_most: str | None = None
    options: tuple[tuple[str, str], ...] = ()
    is_extra: bool = False
    option_notes: tuple[str, ...] = ()
    submits: bool = False
    search: str = ""


class Defence(NamedTuple):
    """A choice in an attacker's form that is the target's to make. `options` has the target's own words."""

    member: str
    control: str
    options: Mapping[str, str]


class Form:
    """Gathers a form's controls while reading their values, so that the two cannot disagree.

    A number out of range is brought into range, since one control's limit may follow another's value.
    With `strict` it is refused. An unknown choice falls back likewise, unless `strict` or `was_typed`.
    `starts` replaces the starting values, as a character's own numbers do.
    """

    def __init__(
        self, values: Mapping[str, object], *, strict: bool = False, was_typed: bool = False
    ) -> None:
        self.values, self.strict, self.was_typed = values, strict, was_typed or strict
        self.starts: dict[str, int] = {}
        self.shown: dict[str, Control] = {}
        # At a live table, a player is not given the controls that speak for their target.
        self.of_target: set[str] = set()
        self.defence: Defence | None = None

    @contextmanager
    def about_target(self) -> Iterator[None]:
        """Marks the controls that are asked for inside it as the target's."""
        earlier = set(self.shown)
        yield
        self.of_target |= self.shown.keys() - earlier

    def stepper(
        self,
        key: str,
        label: str,
        start: int,
        low: int,
        high: int,
        *,
        signed: bool = False,
        at_most: str | None = None,
    ) -> int:
        given = self._number(key, low, high)
        value = max(low, min(high, self.starts.get(key, start))) if given is None else given
        self.shown[key] = Control(
            id=key, label=label, value=value, minimum=low, maximum=high, signed=signed, at_most=at_most
        )
        return value

    def blank_stepper(self, key: str, label: str, first: int, low: int, high: int) -> int | None:
        given = self._number(key, low, high)
        value = self.starts.get(key) if given is None else given
        self.shown[key] = Control(id=key, label=label, value=value, minimum=low, maximum=high, first=first)
        return value

    def switch(self, key: str, label: str, start: bool = False) -> bool:
        given = self._number(key, 0, 1)
        value = int(start) if given is None else given
        self.shown[key] = Control(id=key, label=label, kind="switch", value=value)
        return bool(value)

    def choice(self, key: str, label: str, options: Options, start: str | None = None) -> str:
        """One id of `options`, which may be given by name or alias too. It starts at the first."""
        if not options:
            raise RollbookError(f"there is no {label.lower()} to choose")
        given = self.values.get(key)
        if given is None and start is None and self.strict and len(options) > 1:
            raise RollbookError(f"choose '{key}' from: {', '.join(options)}")
        if given is None or not (self.was_typed or meant_id(str(given), options)):
            given = start if start in options else next(iter(options))
        value = match_id(str(given), options, key if label in ("Who", "What to use") else label.lower())
        names = tuple(
            (each, named if isinstance(named, str) else named.label) for each, named in options.items()
        )
        self.shown[key] = Control(id=key, label=label, kind="choice", value=value, options=names)
        return value

    def entry(self, key: str, label: str, entries: Mapping[str, EntryT], start: str | None = None) -> EntryT:
        return entries[self.choice(key, label, entries, start)]

    def one_of(self, key: str, label: str, options: Mapping[WordT, str], start: WordT | None = None) -> WordT:
        """A choice whose ids are those of a `Literal` type."""
        chosen = self.choice(key, label, {str(each): name for each, name in options.items()}, start)
        return next(each for each in options if each == chosen)

    def item(
        self,
        key: str,
        label: str,
        items: Sequence[ItemT],
        name: Callable[[ItemT], str],
        start: str | None = None,
    ) -> ItemT:
        """One of a character's own items, given by its id, its name or its position counted from 1.

        An id that is no longer in the list is refused, so that a form never falls back to another item.
        """
        given = self.values.get(key)
        names = {each.id: name(each) for each in items}
        if given is not None and str(given) not in names:
            positions = enumerate((each for each in items if each.id != NEW), 1)
            meant = {str(at): each.id for at, each in positions}.get(str(given)) or meant_id(
                str(given), names
            )
            if meant is None and _ITEM_ID.fullmatch(str(given)):
                raise RollbookError(f"That {label.lower()} is no longer there, so nothing was changed.")
            self.values = {**self.values, key: meant or match_id(str(given), names, label.lower())}
        chosen = self.choice(key, label, names, start)
        return next(each for each in items if each.id == chosen)

    def name(self, label: str, if_blank: str, start: str = "", key: str = "name") -> str:
        """A name on one line, with single spaces."""
        return " ".join(self.text(key, label, start).split()) or if_blank

    def text(self, key: str, label: str, start: str = "", *, long: bool = False) -> str:
        given, longest = self.values.get(key), LONGEST_TEXT if long else LONGEST_LINE
        value = start if given is None else checked_text(given, key, longest)
        self.shown[key] = Control(
            id=key, label=label, kind="text" if long else "line", value=value, maximum=longest
        )
        return value.strip()

    def document(self, key: str) -> str:
        """A file's text that the page supplies. It is never drawn."""
        value = checked_text(self.values.get(key), key, LONGEST_DOCUMENT)
        self.shown[key] = Control(id=key, label=key, kind="document", value=value, maximum=LONGEST_DOCUMENT)
        return value

    def show_first(self, *keys: str) -> None:
        """Puts every other control so far under "More options". Call it last, with at most four keys."""
        self.shown = {key: with_fields(each, is_extra=key not in keys) for key, each in self.shown.items()}

    def show_best(self, *by_importance: str, always: Sequence[str] = ()) -> None:
        """Leaves in sight the first four of these that the form has. Its button fixes those in `always`."""
        present = [key for key in dict.fromkeys(by_importance) if key in self.shown and key not in always]
        self.show_first(*always, *present[:MOST_AT_FIRST_SIGHT])

    def side_by_side(
        self, key: str, notes: Mapping[str, str] | None = None, *, submits: bool = False
    ) -> None:
        """Shows every option of a choice at once. `notes` has a line for each id, such as its odds."""
        control = self.shown[key]
        lines = tuple((notes or {}).get(option, "") for option, _ in control.options)
        self.shown[key] = replace(control, option_notes=lines, submits=submits)

    def as_list(self, key: str, notes: Mapping[str, str], search: str) -> None:
        """Shows a long choice as a list that can be searched. `notes` has a line for each id."""
        self.side_by_side(key, notes)
        self.shown[key] = replace(self.shown[key], search=search)

    def _number(self, key: str, low: int, high: int) -> int | None:
        value = self.values.get(key)
        if value is None:
            return None
        if isinstance(value, str):
            typed = unicodedata.normalize("NFKC", value).strip().lower().replace("−", "-")
            is_a_number = len(typed) <= _LONGEST_NUMBER and _WHOLE_NUMBER.fullmatch(typed)
            value = int(re.sub("[, '’]", "", typed)) if is_a_number else _SWITCHED.get(typed)
        if not isinstance(value, int):
            raise RollbookError(f"'{key}' must be a whole number, not {str(self.values[key])[:40]!r}")
        if self.strict and not low <= value <= high:
            raise RollbookError(f"'{key}' runs from {low:,} to {high:,}, not {value:,}")
        return max(low, min(high, int(value)))


def checked_text(value: object, name: str, longest: int) -> str:
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise RollbookError(f"'{name}' must be text")
    if len(str(value)) > longest:
        raise RollbookError(f"'{name}' may be {longest:,} characters long, and this has {len(str(value)):,}")
    # Half of a surrogate pair cannot be written to a file.
    return re.sub("[\ud800-\udfff]", "\ufffd", str(value))
