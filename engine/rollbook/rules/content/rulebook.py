"""One game's content, validated and linked."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeVar

from rollbook.errors import RollbookError
from rollbook.rules.content import formula
from rollbook.rules.content.declarations import Outcome, Resource, Stat
from rollbook.rules.content.encounters import ListedEncounter
from rollbook.rules.content.entry import CustomEntry, Entry, Game, Record, Ruling, Setting
from rollbook.rules.content.formula import Exact, Node, Values

EntryT = TypeVar("EntryT")
FindingKind = Literal[
    "unlearnable", "unreachable-dc", "steep-dc", "undefined-term", "illegal-ready-made", "untrue-automation"
]


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    """Each game adds a field for each of its collections, mapping ids to entries."""

    game: Game
    rulings: Mapping[str, Ruling] = field(default_factory=dict)
    settings: Mapping[str, Setting] = field(default_factory=dict)
    encounters: Mapping[str, ListedEncounter] = field(default_factory=dict)
    # The collections that a designer has declared, which have no field of their own.
    custom: Mapping[str, Mapping[str, CustomEntry]] = field(default_factory=dict)

    def collection(self, name: str) -> Mapping[str, Entry]:
        entries: Mapping[str, Entry] = self.custom[name] if name in self.custom else getattr(self, name)
        return entries

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Every entry, after the name of its collection."""
        for name in self.game.collections:
            for entry in self.collection(name).values():
                yield name, entry

    def record(self, address: str) -> Record | None:
        """The entry or setting at an address such as `skills/dodge`."""
        collection, _, key = address.partition("#")[0].partition("/")
        is_known = collection == "settings" or collection in self.game.collections
        return self.collection(collection).get(key) if is_known else None

    def name_at(self, address: str) -> str:
        """The name of the entry at an address, or its bare id if it has left the rules."""
        record = self.record(address)
        return record.name if record else address.rpartition("/")[2]

    @cached_property
    def former_addresses(self) -> Mapping[str, str]:
        """By each address that an entry used to have, the id that it has now."""
        return {f"{name}/{old}": entry.id for name, entry in self.entries() for old in entry.former_ids}

    @property
    def has_our_ready_made(self) -> bool:
        """Whether every ready-made character is Rollbook's, and is to be marked so."""
        game = self.game
        is_changed = any(path.startswith("ready_made") for path in game.rewritten)
        return not (game.by_author or is_changed or any(each.homebrew for each in game.ready_made))

    def formula(self, text: int | str) -> Node:
        """A formula with the game's named numbers put in."""
        if text not in self._formulas:
            self._formulas[text] = formula.expand(formula.parse(text), self.game.numbers)
        return self._formulas[text]

    def number(self, text: int | str, values: Values | None = None) -> int:
        """Works out one of the game's numbers, or any formula over them and `values`."""
        if isinstance(text, int):
            return text
        known = self._compiled.get(text)
        if known is None:
            node = self.formula(text)
            known = formula.compiled(node) if formula.names(node) else formula.evaluate(node, {})
            self._compiled[text] = known
        return known if isinstance(known, int) else math.floor(known({} if values is None else values))

    @cached_property
    def _compiled(self) -> dict[str, int | Callable[[Values], Exact]]:
        """A formula that reads no value is kept as its result."""
        return {}

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        """The declared stats. A game may add some that follow from its entries."""
        return self.game.stats

    @cached_property
    def resources(self) -> Mapping[str, Resource]:
        """The declared resources. A game may add some that follow from its entries."""
        return self.game.resources

    @cached_property
    def outcomes(self) -> Mapping[str, Sequence[Outcome]]:
        """For each kind of check, its outcomes in the order that they are tried."""
        return self.game.outcomes

    @cached_property
    def refilling_moments(self) -> frozenset[str]:
        return frozenset(
            moment for each in self.resources.values() for moment in (*each.resets_at, *each.gains)
        )

    @cached_property
    def refilled_resources(self) -> Mapping[str, Resource]:
        """The resources that reset or gain something as time passes."""
        return {key: each for key, each in self.resources.items() if each.resets_at or each.gains}

    @cached_property
    def adjustable(self) -> Mapping[str, str]:
        """Everything that an adjustment's `to` may name, with what a reader calls it."""
        return {stat.adjusted_as or key: stat.name for key, stat in self.stats.items()}

    @cached_property
    def cache(self) -> dict[str, object]:
        """Characters that were read under these rules, kept from one request to the next."""
        return {}

    @cached_property
    def judged(self) -> dict[object, Outcome]:
        """The outcome for each set of plain facts met so far. Every tap on a form asks about the same few."""
        return {}

    @cached_property
    def _formulas(self) -> dict[int | str, Node]:
        """Drawing one screen reads the same few formulas hundreds of times."""
        return {}


@dataclass(frozen=True)
class Fault:
    """Something wrong with an entry, at the path `where` within it."""

    collection: str
    entry_id: str
    where: tuple[str | int, ...]
    cause: str


@dataclass(frozen=True)
class Finding(Fault):
    """Something that loads and plays, and that a designer would still want to know."""

    kind: FindingKind


def find(entries: Mapping[str, EntryT], entry_id: str, noun: str) -> EntryT:
    if entry_id not in entries:
        raise RollbookError(f"there is no {noun} '{entry_id}'")
    return entries[entry_id]
