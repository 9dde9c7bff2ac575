"""The numbers that follow from a character of a YAML game, and the entries that the character has."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rollbook.games.generic.model import GameEntry, GenericBook
from rollbook.games.generic.model.book import CONDITIONS, LARGEST_STAT
from rollbook.games.generic.rules import build_problems
from rollbook.games.generic.rules.state import Gear, GenericCharacter
from rollbook.rules.content import Adjustment, Part, Stat
from rollbook.rules.content.formula import Layered
from rollbook.rules.mechanics import Feature, Modifier, Problem, Value
from rollbook.rules.mechanics.sharing_stats import SharingStats


class GenericStats(SharingStats):
    character_type = GenericCharacter
    steady = ("chosen", "had", "adjustments", "adjusted")
    book: GenericBook
    character: GenericCharacter

    def problems(self) -> Iterator[Problem]:
        return iter(()) if self.character.is_foe else build_problems.problems(self)

    # What the character has.

    @cached_property
    def chosen(self) -> list[str]:
        """The entries from picks, advances and the rules themselves, with whatever comes with them."""
        book, character = self.book, self.character
        picked = (key for keys in character.picks.values() for key in keys)
        common = () if character.is_foe else book.for_everyone
        return book.with_grants([character.foe, *picked, *character.learned, *common])

    @cached_property
    def had(self) -> Mapping[str, int]:
        """By its id, how many of each entry the character has in use. Stowed gear does not count."""
        book, counts = self.book, Counter[str]()
        for item in self.character.gear:
            if item.entry in book.by_id and not item.is_stowed:
                counts[item.entry] = (
                    1 if book.is_worn(book.by_id[item.entry]) else counts[item.entry] + item.count
                )
        own = book.with_grants([*self.chosen, *(key for key, count in counts.items() if count)])
        return {key: count for key in own if (count := counts[key] if book.is_gear(key) else 1)}

    def size_of(self, item: Gear) -> int:
        """How much of the capacity one such item takes."""
        entry, inventory = self.book.by_id.get(item.entry), self.book.game.inventory
        if entry is None or inventory is None:
            return item.size
        return int(entry.fields.get(inventory.size or "", 1))

    @property
    def capacity(self) -> int | None:
        inventory = self.book.game.inventory
        return None if inventory is None or inventory.capacity is None else self.number(inventory.capacity)

    def features(self) -> Iterator[Feature]:
        book = self.book
        for key in (*self.had, *book.ratings):
            if book.by_id[key].adjusts and book.homes[key] != CONDITIONS:
                yield Feature(book.address(key), book.by_id[key], book.by_id[key].adjusts)
        yield from self.condition_features(lambda key: book.by_id[key].adjusts)

    def adjustment_amount(self, feature: Feature, adjustment: Adjustment) -> int:
        return self.entry_number(self.book.by_id[feature.entry.id], adjustment.by)

    def entry_number(self, entry: GameEntry, text: int | str) -> int:
        """Works out a formula that may read an entry's own fields too."""
        return self.book.number(text, Layered(self.book.number_fields(entry), self))

    def automatic_conditions(self) -> Mapping[str, int | str]:
        return self.book.automatic_conditions

    # Values.

    def own_value(self, name: str) -> int | None:
        book, character = self.book, self.character
        if name in book.ratings and book.ratings[name].is_step_die:
            return book.ratings[name].value_at(self.value(name).total)
        match name.split("."):
            case ["foe"]:
                return character.is_foe
            case ["load"] if book.game.inventory:
                return sum(item.count * self.size_of(item) for item in character.gear)
            case ["overloaded"] if (capacity := self.capacity) is not None:
                return self["load"] > capacity
            case ["base", key] if key in book.ratings:
                return book.ratings[key].rank_of(character.bases.get(key, book.ratings[key].first))
            case ["base", key] if key in book.game.stats:
                return character.bases.get(key, 0)
            case ["spent", key] if key in book.ratings:
                return sum(points.get(key, 0) for points in character.points.values())
            case ["has", key] if key in book.by_id:
                return self.has_condition(key) if book.homes[key] == CONDITIONS else key in self.had
            case ["taken", key] if key in book.by_id:
                return character.taken.get(key, 0)
            case ["count", "conditions"]:
                return len({each.condition for each in character.effects if each.condition})
            case ["count", key] if key in book.custom:
                return sum(count for each, count in self.had.items() if book.homes[each] == key)
            case ["total", key] if any(key in each.fields for each in book.game.collections.values()):
                return sum(count * self._field(each, key) for each, count in self.had.items())
            case ["best", key] if any(key in each.fields for each in book.game.collections.values()):
                return max((self._field(each, key) for each in self.had), default=0)
            case [pick, key] if pick in book.game.picks and self._has_field(pick, key):
                return sum(self._field(each, key) for each in character.picks.get(pick, ()))
        return None

    def _field(self, entry_id: str, key: str) -> int:
        return self.book.number_fields(self.book.by_id.get(entry_id)).get(key, 0)

    def _has_field(self, pick_id: str, key: str) -> bool:
        collection = self.book.game.collections.get(self.book.game.picks[pick_id].collection)
        return collection is not None and key in collection.fields

    def calculate(self, stat_id: str, stat: Stat) -> Value:
        """A stat block's own number stands in for the formula, and only conditions and effects change it."""
        fixed = self.character.fixed.get(stat_id)
        if fixed is not None:
            rank = self.book.ratings[stat_id].rank_of(fixed) if stat_id in self.book.ratings else fixed
            stat = replace(stat, parts=(Part(by=rank),), caps=())
        value = super().calculate(stat_id, stat)
        return value._replace(total=max(-LARGEST_STAT, min(LARGEST_STAT, value.total)))

    def extra_modifiers(self, stat_id: str, others: Sequence[Modifier]) -> list[Modifier]:
        improved = self.character.improved.get(stat_id)
        return [Modifier("gained" if improved > 0 else "lost", improved)] if improved else []

    def own_rank(self, key: str) -> int:
        """A rating before adjustments, which is what its minimum and maximum apply to."""
        improved = self.character.improved.get(self.book.stat_behind(key), 0)
        return self[f"base.{key}"] + self[f"spent.{key}"] + improved

    def is_at_maximum(self, key: str) -> bool:
        rating = self.book.ratings.get(key)
        return rating is not None and self.own_rank(key) >= rating.rank_of(rating.high)

    # Health, which a game may lack, or count upwards.

    @cached_property
    def health(self) -> int:
        if not self.book.game.health:
            return 0
        amount = self.amount_of(self.book.game.health)
        return self.max_health - amount if self.book.health_fills else amount

    @cached_property
    def max_health(self) -> int:
        return (self.maximum_of(self.book.game.health) or 0) if self.book.game.health else 0

    def amount_of(self, resource_id: str) -> int:
        """A maximum may have fallen since the amount was saved."""
        if resource_id not in self._amounts:
            amount, most = super().amount_of(resource_id), self.maximum_of(resource_id)
            self._amounts[resource_id] = amount if most is None else min(amount, max(0, most))
        return self._amounts[resource_id]
