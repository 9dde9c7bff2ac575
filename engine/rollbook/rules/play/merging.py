"""Merges two states of a character, given the ancestor that both came from.

What one side changed is kept. Where both changed a value, the field's rule decides: `sum` adds both changes,
`least` and `most` keep one of the two numbers, and `whole` or no rule makes it a conflict. Lists merge by
their items' ids, and a list of ids or names gains and loses what either side added and removed.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from rollbook.rules.codec import Range
from rollbook.rules.mechanics import Character, Effect, ListItem, Stats
from rollbook.rules.mechanics.limits import COOLDOWN
from rollbook.rules.mechanics.resources import with_amount
from rollbook.rules.mechanics.state import LONGEST_TEXT
from rollbook.rules.play.overflow import Overflow, Undone

# The fields, keys and item ids that lead to a value, such as ("weapons", "weapon-3fa2c1", "uses").
Path = tuple[str, ...]
Choice = Literal["mine", "incoming", "both"]

# A field of a list's items is written as `effects.turns`.
_SHARED_RULES = {
    "points": "sum",
    "uses": "sum",
    "effects.charges": "sum",
    "effects.turns": "least",
    "effects.their_turns": "least",
    "effects.upkeep_rolls": "most",
}
# Stands for every value of the ancestor when there is none, and equals nothing.
_UNKNOWN: Any = object()


class Conflict(NamedTuple):
    """A value is None where that side lacks it. `both` is None unless the two can be kept together."""

    path: Path
    mine: Any
    incoming: Any
    both: Any = None

    @property
    def id(self) -> str:
        return "/".join(self.path)


class Limited(NamedTuple):
    """The two sides' changes came to `wanted`, and the value's limit holds it at `kept`."""

    path: Path
    wanted: int
    kept: int


@dataclass
class Merge:
    """`base` is None if the ancestor is unknown, and then every difference is a conflict.

    A conflict without a choice keeps my value. With `choices` None, it is settled the same way from either
    side, and as the `later` characters both settled it if they did. A game's `rules` may also mark a flag
    that `one-item` of a list has, a field that `pays-out` when it ends, or a list of `goods`, which can be
    sold.
    """

    rules: Mapping[str, str]
    base: Stats | None
    mine: Stats
    incoming: Stats
    choices: Mapping[str, Choice] | None
    undone: Undone
    later: Sequence[Character] = ()

    def __post_init__(self) -> None:
        self.rules = {**_SHARED_RULES, **self.rules}
        self.conflicts: list[Conflict] = []
        self.limited: list[Limited] = []
        # What pays out when it ends, and has ended on both sides.
        self.ended_twice: list[tuple[Path, Any]] = []
        # The goods that the two sides have between them given up more of than there were.
        self.given_up_twice: list[Path] = []
        base = self.base.character if self.base else _UNKNOWN
        # With no ancestor, the other copy is the next merge's ancestor, and no overflow is new to it.
        sides = (self.base, self.mine, self.incoming) if self.base else (self.incoming,) * 3
        old, own, theirs = (side.character.overflow for side in sides)
        self.overflow = Overflow(old, own, theirs, self.undone)
        character = self._record((), "", base, self.mine.character, self.incoming.character)
        character = self._with_resources(character)
        overflow = {key: amount for key, amount in self.overflow.amounts.items() if amount > 0}
        self.character: Character = replace(character, overflow=overflow)

    def _record(self, path: Path, prefix: str, base: Any, mine: Any, incoming: Any) -> Any:
        hints = get_type_hints(type(mine), include_extras=True)
        names = [each.name for each in fields(mine) if path or each.name not in ("resources", "overflow")]
        merged = {}
        for name in names:
            old = base if base is _UNKNOWN else getattr(base, name)
            sides = old, getattr(mine, name), getattr(incoming, name)
            merged[name] = self._value((*path, name), prefix + name, hints[name], *sides)
        return replace(mine, **merged)

    def _value(self, path: Path, field: str, hint: Any, base: Any, mine: Any, incoming: Any) -> Any:
        if base in (mine, incoming) and not self.overflow.has_changed_in(path):
            return incoming if base == mine else mine
        if get_origin(hint) is Mapping:
            return self._mapping(path, field, get_args(hint)[1], base, mine or {}, incoming or {})
        rule = self._rule(path, field)
        if get_origin(hint) is tuple:
            kind, old = get_args(hint)[0], () if base is None else base
            if isinstance(kind, type) and issubclass(kind, ListItem):
                return self._items(path, old, mine, incoming)
            if rule != "whole" and (joined := _joined(old, mine or (), incoming or (), rule)) is not None:
                return joined if base is not _UNKNOWN else self._choose(path, base, mine, incoming, joined)
        elif base is not _UNKNOWN and rule == "sum":
            return self._sum(path, hint, base, mine, incoming)
        elif base is not _UNKNOWN and rule in ("least", "most"):
            numbers = [each for each in (mine, incoming) if each is not None]
            return (min if rule == "least" else max)(numbers, default=None)
        elif base is not _UNKNOWN and rule == "pays-out" and mine is incoming is None:
            self.ended_twice.append((path, base))
        return self._choose(path, base, mine, incoming, _both_notes(path, base, mine, incoming))

    def _rule(self, path: Path, field: str) -> str:
        if path[0] == "picks" and (pick := self.mine.book.game.picks.get(path[1])):
            return "whole" if pick.required or pick.most == 1 else ""
        return "most" if path[:2] == ("uses", COOLDOWN) else self.rules.get(field, "")

    def _mapping(self, path: Path, field: str, hint: Any, base: Any, mine: Any, incoming: Any) -> Any:
        merged = {}
        for key in {**mine, **incoming, **(base if isinstance(base, Mapping) else {})}:
            old = base if base is _UNKNOWN else (base or {}).get(key)
            sides = mine.get(key), incoming.get(key)
            value = self._value((*path, key), field, hint, old, *sides)
            # An empty value is left out of a save, unless a side kept it and so means something by it.
            if value or (value is not None and value in sides):
                merged[key] = value
        return merged

    def _sum(self, path: Path, hint: Any, base: int | None, mine: int | None, incoming: int | None) -> int:
        base, mine, incoming = base or 0, mine or 0, incoming or 0
        wanted = mine + incoming - base + self.overflow.cancel(path, base, mine, incoming)
        low, high = get_args(hint)[1] if get_origin(hint) is Annotated else Range(wanted, wanted)
        kept: int = max(low, min(high, wanted))
        self.overflow.add(path, wanted, kept)
        # Two rests that each clear the same count are no surprise.
        if kept != wanted and not (path[0] == "uses" and wanted < 0):
            self.limited.append(Limited(path, wanted, kept))
        return kept

    def _choose(self, path: Path, base: Any, mine: Any, incoming: Any, both: Any = None) -> Any:
        if mine == incoming:
            return mine
        if self.choices is None:
            one, other = (_value_at(path, each) for each in self.later)
            if one == other and (one in (mine, incoming) or isinstance(one, str)):
                return one
            return incoming if mine is None else mine if incoming is None else base
        conflict = Conflict(path, mine, incoming, None if both in (mine, incoming) else both)
        self.conflicts.append(conflict)
        choice = self.choices.get(conflict.id, "mine")
        return {"incoming": incoming, "both": mine if both is None else both}.get(choice, mine)

    # Lists of items.

    def _items(self, path: Path, base: Any, mine: Sequence[Any], incoming: Sequence[Any]) -> tuple[Any, ...]:
        olds, own, theirs = (
            {item.id: item for item in items} for items in (() if base is _UNKNOWN else base, mine, incoming)
        )
        merged = {}
        for key in _in_order([*olds], [*own], [*theirs]):
            old = base if base is _UNKNOWN else olds.get(key)
            if item := self._item((*path, key), old, own.get(key), theirs.get(key)):
                merged[key] = item
        only_mine = [item for key, item in merged.items() if key in own and key not in theirs]
        only_theirs = [item for key, item in merged.items() if key in theirs and key not in own]
        if path == ("effects",) and self.choices is not None:
            for key in self._replaced_effects(only_mine, only_theirs):
                merged.pop(key, None)
        for field, rule in self.rules.items():
            if rule == "one-item" and field.startswith(f"{path[0]}."):
                merged |= self._unflagged(path, field.partition(".")[2], merged, own)
        return tuple(merged.values())

    def _item(self, path: Path, base: Any, mine: Any, incoming: Any) -> Any:
        if mine is incoming is None and self.rules.get(path[0]) == "pays-out":
            self.ended_twice.append((path, base))
        are_goods = self.rules.get(path[0]) == "goods"
        if are_goods and mine is incoming is None:
            self.given_up_twice.append(path)
        is_in_all = base and mine and incoming and base is not _UNKNOWN
        if base in (mine, incoming) and not (is_in_all and self.overflow.has_changed_in(path)):
            return incoming if base == mine else mine
        if base and mine and incoming:
            return self._record(path, f"{path[0]}.", base, mine, incoming)
        # An effect that ended on one side stays ended, although the other side counted its turns.
        if isinstance(base, Effect):
            return None
        # One side used up or sold the whole pile, and the other only changed how many there are.
        left = mine or incoming
        if are_goods and hasattr(base, "count") and replace(left, count=base.count) == base:
            if left.count > base.count:
                return replace(left, count=left.count - base.count)
            self.given_up_twice.append(path)
            return None
        return self._choose(path, base, mine, incoming)

    def _replaced_effects(self, mine: Sequence[Effect], incoming: Sequence[Effect]) -> Iterator[str]:
        """The ids to drop where both sides began the same effect, which would otherwise count twice."""
        waiting = {_kind_of(effect): effect for effect in incoming}
        for own in mine:
            if other := waiting.pop(_kind_of(own), None):
                if replace(own, id=other.id) == other:
                    yield max(own.id, other.id)
                    continue
                both = None if own.condition or own.group else (own, other)
                kept = self._choose(("effects", min(own.id, other.id), "twice"), None, own, other, both)
                yield from (each.id for each in (own, other) if kept not in (each, both))

    def _unflagged(self, path: Path, flag: str, items: dict[str, Any], mine: Mapping[str, Any]) -> Any:
        """Where each side put on another suit of armor, the one that comes off."""
        flagged = [item for item in items.values() if getattr(item, flag)]
        if len(flagged) != 2:
            return {}
        own, other = sorted(flagged, key=lambda item: not getattr(mine.get(item.id), flag, False))
        kept = self._choose((*path, "", flag), None, own, other)
        return {item.id: replace(item, **{flag: False}) for item in flagged if item != kept}

    # Resources.

    def _with_resources(self, character: Character) -> Character:
        """They come last, since their limits follow from the rest of the merged character."""
        mine, incoming = self.mine.character.resources, self.incoming.character.resources
        base = self.base.character.resources if self.base else {}
        saved, wanted = dict(mine), {}
        for key in {**base, **mine, **incoming}:
            sides = mine.get(key), incoming.get(key)
            resource = self.mine.book.resources.get(key)
            is_unchanged = [self._has_left_alone(side, key) for side in (self.mine, self.incoming)]
            cancelled = self._cancelled(key)
            if any(is_unchanged) and not cancelled:
                value = sides[1] if is_unchanged[0] else sides[0]
            elif not (self.base and resource):
                value = self._choose(("resources", key), base.get(key), *sides)
            elif resource.keeps_amount:
                value, change = None, self.incoming.amount_of(key) - self.base.amount_of(key)
                wanted[key] = self.mine.amount_of(key) + change + cancelled
            else:
                # The save holds the difference from a start, which the merged character has of its own.
                value = None
                wanted[key] = sum(each or 0 for each in sides) - base.get(key, 0) + cancelled
            saved = {each: amount for each, amount in {**saved, key: value}.items() if amount is not None}
        character = replace(character, resources=saved)
        for key, amount in wanted.items():
            character = self._with_amount(character, key, amount)
        return character

    def _cancelled(self, key: str) -> int:
        if not self.base or key not in self.base.book.resources:
            return 0
        amounts = (side.amount_of(key) for side in (self.base, self.mine, self.incoming))
        return self.overflow.cancel(("resources", key), *amounts)

    def _has_left_alone(self, side: Stats, key: str) -> bool:
        if not self.base or side.character.resources.get(key) != self.base.character.resources.get(key):
            return False
        resource = side.book.resources.get(key)
        return not (resource and resource.keeps_amount) or side.amount_of(key) == self.base.amount_of(key)

    def _with_amount(self, character: Character, key: str, amount: int) -> Character:
        stats = type(self.mine)(self.mine.book, character)
        resource = stats.book.resources[key]
        wanted = amount if resource.keeps_amount else stats.amount_of(key) + amount
        if resource.keeps_amount and not any(
            key in side.character.resources for side in (self.mine, self.incoming)
        ):
            # It is full on both sides, so it is full now, whatever its maximum has become.
            self.overflow.add(("resources", key), max(wanted, stats.amount_of(key)), stats.amount_of(key))
            return character
        character = replace(character, resources=with_amount(stats, key, min(wanted, resource.largest)))
        kept = type(stats)(stats.book, character).amount_of(key)
        self.overflow.add(("resources", key), wanted, kept)
        # A resource that is only on or off, and that both sides switched the same way, has lost nothing.
        if kept != wanted and stats.maximum_of(key) != 1:
            self.limited.append(Limited(("resources", key), wanted, kept))
        return character


def _value_at(path: Path, value: Any) -> Any:
    """The path of a flag that one item has, such as ("armor", "", "is_worn"), leads to that item."""
    for key in path:
        if not key and isinstance(value, tuple):
            return next((item for item in value if getattr(item, path[-1])), None)
        if isinstance(value, tuple):
            value = {item.id: item for item in value}
        value = value.get(key) if isinstance(value, Mapping) else getattr(value, key, None)
    return value


def _in_order(base: list[Any], mine: list[Any], incoming: list[Any]) -> list[Any]:
    """Each key once, in an order that is the same whichever side merges."""
    return [*dict.fromkeys([*base, *min(mine, incoming), *max(mine, incoming)])]


def _joined(base: Any, mine: tuple[Any, ...], incoming: tuple[Any, ...], rule: str) -> Any:
    """A list of plain values with both sides' changes, or None if it cannot be merged."""
    old = () if base is _UNKNOWN else base
    if rule == "sum" and base is not _UNKNOWN:
        if mine[: len(old)] == old == incoming[: len(old)]:
            return (*min(mine, incoming), *max(mine, incoming)[len(old) :])
    elif all(isinstance(each, str) for each in (*mine, *incoming)):
        keys = _in_order([*old], [*mine], [*incoming])
        return tuple(key for key in keys if key not in old or (key in mine and key in incoming))
    return None


def _both_notes(path: Path, base: Any, mine: Any, incoming: Any) -> str | None:
    """Two texts of a note, one under the other. What both began with stands once."""
    if path[0] != "notes" or not (mine and incoming):
        return None
    is_extended = isinstance(base, str) and mine.startswith(base) and incoming.startswith(base)
    text = f"{mine}\n{incoming.removeprefix(base).strip() if is_extended else incoming}"
    return text if len(text) <= LONGEST_TEXT else None


def _kind_of(effect: Effect) -> object:
    return effect.condition or effect.group or (effect.name, tuple(change.to for change in effect.changes))
