"""A YAML game's whole rulebook, and what follows from its declarations."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rollbook.games.generic.model import dice_text
from rollbook.games.generic.model.declarations import (
    Damage,
    GameCollection,
    GamePick,
    GameResource,
    GameStat,
    GameTurns,
    Inventory,
    Moment,
    Rating,
)
from rollbook.games.generic.model.effects import GameConsequence
from rollbook.games.generic.model.entries import GameEntry, GameTopic
from rollbook.games.generic.model.rolls import GameOutcome, RollKind
from rollbook.rules.content import Entry, Game, Id, Part, Rulebook, Term, formula

# The collections that the engine treats in a way of their own.
CONDITIONS, FOES, ADVANCES = "conditions", "foes", "advances"
MAXIMUM = "max-"
# Stats may multiply each other, and would otherwise have no bound.
LARGEST_STAT = 999_999
# What an adjustment calls every kind of roll at once.
ALL_ROLLS = "rolls"


@dataclass(frozen=True, kw_only=True)
class GenericGame(Game):
    """A game's name and credit, its collections, and its mechanics."""

    collections: Mapping[Id, GameCollection]
    stats: Mapping[Id, GameStat] = field(default_factory=dict)
    resources: Mapping[Id, GameResource] = field(default_factory=dict)
    picks: Mapping[Id, GamePick] = field(default_factory=dict)
    turns: GameTurns = field(default_factory=GameTurns)
    rolls: Mapping[Id, RollKind] = field(default_factory=dict)
    inventory: Inventory | None = None
    damage: Damage = field(default_factory=Damage)
    moments: Mapping[Id, Moment] = field(default_factory=dict)
    # The sizes of the clocks that players and the GM may start, such as [4, 6, 8].
    clocks: tuple[int, ...] = ()
    # What the game calls someone who is out of the fight.
    down_word: str = "Down"
    random_names: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GenericBook(Rulebook):
    game: GenericGame
    rules: Mapping[str, GameTopic] = field(default_factory=dict)
    terms: Mapping[str, Term] = field(default_factory=dict)
    custom: Mapping[str, Mapping[str, GameEntry]] = field(default_factory=dict)

    def collection(self, name: str) -> Mapping[str, Entry]:
        is_fixed = name in ("rules", "terms", "settings", "rulings", "encounters")
        return super().collection(name) if is_fixed else self.entries_of(name)

    def entries_of(self, collection: str) -> Mapping[str, GameEntry]:
        return self.custom.get(collection, {})

    @cached_property
    def by_id(self) -> Mapping[str, GameEntry]:
        """No two of these entries share an id, so saves and formulas name them by it alone."""
        return {key: entry for entries in self.custom.values() for key, entry in entries.items()}

    @cached_property
    def homes(self) -> Mapping[str, str]:
        """By an entry's id, the id of its collection."""
        return {key: name for name, entries in self.custom.items() for key in entries}

    def address(self, entry_id: str) -> str:
        return f"{self.homes[entry_id]}/{entry_id}" if entry_id in self.homes else ""

    def kind_of(self, entry: GameEntry) -> GameCollection:
        return self.game.collections[self.homes[entry.id]]

    # Stats and resources.

    @cached_property
    def ratings(self) -> Mapping[str, Rating]:
        """By the id of each entry that is a stat."""
        collections = self.game.collections.items()
        return {
            key: each.rating for name, each in collections if each.rating for key in self.entries_of(name)
        }

    @cached_property
    def starting_dice(self) -> Mapping[str, int | str]:
        """By its id, the dice of each stat that is rolled for a new character."""
        dice = {key: each.roll for key, each in self.ratings.items()}
        dice |= {key: each.roll for key, each in self.game.stats.items()}
        return {key: each for key, each in dice.items() if each is not None}

    def stat_behind(self, key: str) -> str:
        """The stat that holds a rating's full value or a resource's maximum. Any other stat is itself."""
        return key if key in self.stats else MAXIMUM + key

    @cached_property
    def stats(self) -> Mapping[str, GameStat]:
        """Besides the declared ones, each rating is a stat, and so is each resource's maximum."""
        stats = {}
        for key, rating in self.ratings.items():
            parts = (Part(by=f"[base.{key}]", name="to start"), Part(by=f"[spent.{key}]", name="from points"))
            stats[MAXIMUM + key if rating.drains else key] = GameStat(
                name=self.by_id[key].name, see=self.address(key), parts=parts, adjusted_as=key, hidden=True
            )
        for key, stat in self.game.stats.items():
            rolled = () if stat.roll is None else (Part(by=f"[base.{key}]", name="rolled"),)
            written = () if stat.formula is None else (Part(by=stat.formula),)
            stats[key] = replace(stat, parts=(*rolled, *written, *stat.parts))
        for key, resource in self.game.resources.items():
            if resource.maximum is not None and MAXIMUM + key not in stats:
                parts_of_maximum = (Part(by=resource.maximum),)
                stats[MAXIMUM + key] = GameStat(
                    name=f"Maximum {resource.name}", see=resource.see, parts=parts_of_maximum, hidden=True
                )
        return stats

    @cached_property
    def resources(self) -> Mapping[str, GameResource]:
        resources = {}
        for key, resource in self.game.resources.items():
            most = None if resource.maximum is None else f"[stat.{MAXIMUM}{key}]"
            starts_full = most and resource.start in ("full", resource.maximum)
            resources[key] = replace(
                resource,
                maximum=most,
                start=most if most and starts_full else resource.start,
                largest=LARGEST_STAT if most else resource.largest,
            )
        for key, rating in self.ratings.items():
            if rating.drains:
                most = f"[stat.{MAXIMUM}{key}]"
                resources[key] = GameResource(
                    name=self.by_id[key].name,
                    see=self.address(key),
                    start=most,
                    maximum=most,
                    resets_at=rating.resets_at,
                )
        return resources

    @cached_property
    def health_fills(self) -> bool:
        """Whether health is a track that starts empty and that damage fills, as harm or stress does."""
        return self.game.health in self.resources and self.resources[self.game.health].start == 0

    @cached_property
    def adjustable(self) -> Mapping[str, str]:
        usable = {key: entry.name for key, entry in self.by_id.items() if self.roll_of(entry)}
        return {
            ALL_ROLLS: "all rolls",
            self.game.turns.damage: "damage each turn",
            **{key: f"{name} rolls" for key, name in usable.items()},
            **{key: f"{roll.name} rolls" for key, roll in self.game.rolls.items()},
            **{stat.adjusted_as or key: stat.name for key, stat in self.stats.items()},
        }

    @cached_property
    def automatic_conditions(self) -> Mapping[str, int | str]:
        return {key: each.when for key, each in self.entries_of(CONDITIONS).items() if each.when is not None}

    # Having and using entries.

    def is_gear(self, entry_id: str) -> bool:
        return self.game.inventory is not None and self.homes.get(entry_id) in self.game.inventory.collections

    def is_worn(self, entry: GameEntry) -> bool:
        return entry.worn or self.kind_of(entry).worn

    @cached_property
    def for_everyone(self) -> tuple[str, ...]:
        return tuple(key for key, each in self.by_id.items() if each.everyone or self.kind_of(each).everyone)

    def with_grants(self, entry_ids: Iterable[str]) -> list[str]:
        """These entries and whatever comes with them, each once. Ids that have left the rules are dropped."""
        found = [key for key in dict.fromkeys(entry_ids) if key in self.by_id]
        for key in found:
            granted = (address.rpartition("/")[2] for address in self.by_id[key].grants)
            found += [each for each in dict.fromkeys(granted) if each in self.by_id and each not in found]
        return found

    def roll_of(self, entry: GameEntry) -> str:
        """The id of the kind of roll that using it takes, or "" if it takes none."""
        return entry.roll or self.kind_of(entry).roll or ""

    @cached_property
    def usables(self) -> dict[str, object]:
        """By its id, what `rules/uses.py` has worked out about an entry or a kind of roll."""
        return {}

    def is_usable(self, entry: GameEntry) -> bool:
        does_something = entry.then or self.kind_of(entry).then or entry.learns or entry.consumed
        return bool(self.roll_of(entry) or does_something or entry.cost or entry.limits)

    def consequences_of(self, entry: GameEntry | None, roll: RollKind | None) -> list[GameConsequence]:
        """All that may follow a use, in order. Those of an outcome are limited to it."""
        own = (*self.kind_of(entry).then, *entry.then) if entry else ()
        if roll is None:
            return list(own)
        by_outcome = (replace(each, on=(outcome.id,)) for outcome in roll.outcomes for each in outcome.then)
        return [*roll.then, *by_outcome, *own]

    def stats_named(self, ids: Iterable[str]) -> list[str]:
        """Each id is a stat or a resource, or a collection that stands for all its entries."""
        return list(dict.fromkeys(key for each in ids for key in self.entries_of(each) or [each]))

    def number_fields(self, entry: GameEntry | None) -> dict[str, int]:
        """What a formula can read of an entry. A choice gives 1 for a name such as `weight.heavy`."""
        return self._readable_fields[entry.id][0] if entry else {}

    def dice_fields(self, entry: GameEntry | None) -> dict[str, str]:
        return self._readable_fields[entry.id][1] if entry else {}

    @cached_property
    def _readable_fields(self) -> Mapping[str, tuple[dict[str, int], dict[str, str]]]:
        return {key: entry.readable(self.kind_of(entry).fields) for key, entry in self.by_id.items()}

    def names_in(
        self, formulas: Iterable[int | str | None], dice: Iterable[int | str | None] = ()
    ) -> list[str]:
        """The names that some formulas and dice read, in order."""
        slots = (each for text in dice if text is not None for each in dice_text.formulas_in(text))
        texts = (each for each in (*slots, *formulas) if each is not None)
        return list(dict.fromkeys(name for text in texts for name in formula.names(self.formula(text))))

    @cached_property
    def written_dice(self) -> dict[tuple[int | str, str], tuple[str, list[str]]]:
        """By some dice and an entry's id, the dice with the entry's own put in, and their formulas."""
        return {}

    @cached_property
    def read_by_outcomes(self) -> Mapping[str, list[str]]:
        """By a kind of roll, the names that its outcomes read."""
        return {
            key: self.names_in(text for each in own for text in each.when)
            for key, own in self.outcomes.items()
        }

    @cached_property
    def outcomes(self) -> Mapping[str, tuple[GameOutcome, ...]]:
        return {key: roll.all_outcomes for key, roll in self.game.rolls.items()}
