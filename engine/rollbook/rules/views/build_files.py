"""Build files as people type them: any case, names or aliases for ids, `3d6` for 3."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypedDict, TypeVar

from rollbook.errors import RollbookError
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics.state import LONGEST_LINE, LONGEST_TEXT
from rollbook.rules.names import Options, match_id, nearest, slug
from rollbook.rules.views.forms import checked_text

T = TypeVar("T")
Place = tuple[str, ...]

_NUMBER = re.compile(r"([-+]?[0-9]{1,3}(?:,[0-9]{3})+|[-+]?[0-9]{1,9})(?:\.0+)?")


class CommonFields(TypedDict):
    name: str
    notes: dict[str, str]
    settings: dict[str, str]


class BuildError(RollbookError):
    """Every fault of a build, each with the keys that lead to it."""

    def __init__(self, faults: Sequence[tuple[Place, str]]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(text for _, text in faults))


class BuildFile:
    """Reads field by field, and gathers every fault for `finish` to raise together."""

    def __init__(self, book: Rulebook, data: object) -> None:
        if not isinstance(data, Mapping):
            raise RollbookError("a build file holds fields with values, starting with `game:`")
        self._book = book
        self._faults: list[tuple[Place, str]] = []
        self._fields: dict[str, object] = {}
        self._known = {"game"}
        for key, value in data.items():
            if slug(str(key)) in self._fields:
                self._faults.append(((str(key),), f"'{key}' is given twice"))
            self._fields[slug(str(key))] = value

    def value(self, key: str, read: Callable[[object], T], absent: T) -> T:
        self._known.add(slug(key))
        given = self._fields.get(slug(key))
        return absent if given is None else self._try((key,), lambda: read(given), absent)

    def pick(self, key: str, options: Options, noun: str) -> str:
        return self.value(key, picker(options, noun), "")

    def picks(self, key: str, options: Options, noun: str) -> tuple[str, ...]:
        given: Sequence[object] = self.value(
            key, lambda value: value if isinstance(value, list) else str(value).split(","), []
        )
        picked = [self._try((key,), partial(picker(options, noun), each), "") for each in given]
        return tuple(dict.fromkeys(filter(None, picked)))

    def table(self, key: str, options: Options, noun: str, read: Callable[[object], T]) -> dict[str, T]:
        """Ids to values, such as attributes to dice."""
        table: dict[str, T] = {}
        written: dict[object, object] = self.value(key, _mapping, {})
        for name, value in written.items():
            try:
                entry_id = match_id(str(name), options, noun)
                if entry_id in table:
                    raise RollbookError(f"'{entry_id}' is given twice")
                table[entry_id] = read(value)
            except RollbookError as error:
                self._note((key, str(name)), error)
        return table

    def common(self) -> CommonFields:
        """The fields of every character: name, the sheet's text fields and table settings."""
        book = self._book
        name = self.value("name", lambda text: " ".join(checked_text(text, "name", LONGEST_LINE).split()), "")
        notes = {
            key: self.value(key, lambda text: checked_text(text, "it", LONGEST_TEXT), "")
            for key in book.game.sheet_fields
        }
        settings = self.table(
            "settings", {key: each.name for key, each in book.settings.items()}, "setting", _option
        )
        for key, option in settings.items():
            options = {each: each for each in book.settings[key].options}
            settings[key] = self._try(("settings", key), partial(match_id, option, options, "option"), "")
        return {
            "name": name,
            "notes": {key: text for key, text in notes.items() if text},
            "settings": settings,
        }

    def finish(self) -> None:
        unknown = [
            ((key,), f"there is no field '{key[:60]}'{nearest(key, self._known)}")
            for key in self._fields
            if key not in self._known
        ]
        if self._faults or unknown:
            raise BuildError([*self._faults, *unknown])

    def _try(self, place: Place, read: Callable[[], T], failed: T) -> T:
        try:
            return read()
        except RollbookError as error:
            self._note(place, error)
            return failed

    def _note(self, place: Place, error: RollbookError) -> None:
        keys = (" ".join(key.split())[:60] for key in place)
        self._faults.append((place, ": ".join([*keys, error.message])))


def picker(options: Options, noun: str) -> Callable[[object], str]:
    return lambda value: match_id(checked_text(value, noun, LONGEST_LINE), options, noun)


def whole_number(low: int, high: int, *, prefix: str = "", suffix: str = "") -> Callable[[object], int]:
    """Reads 3, "3" and, given a suffix or a prefix, "3d6" or "d8"."""

    def read(value: object) -> int:
        text = "".join(unicodedata.normalize("NFKC", str(value)).lower().replace("−", "-").split())
        if prefix:
            text = text.removeprefix(f"1{prefix}").removeprefix(prefix)
        number = _NUMBER.fullmatch(text.removesuffix(suffix))
        if number is None or not low <= int(number[1].replace(",", "")) <= high:
            found = "nothing" if value is None else f"'{' '.join(str(value).split())[:40]}'"
            raise RollbookError(f"a whole number from {low:,} to {high:,} is needed, not {found}")
        return int(number[1].replace(",", ""))

    return read


def _mapping(value: object) -> dict[object, object]:
    if not isinstance(value, Mapping):
        raise RollbookError("names with values are needed, as in {name: 2}")
    return dict(value)


def _option(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)
