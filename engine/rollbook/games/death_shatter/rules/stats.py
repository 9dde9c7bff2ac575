"""A Dead-Ringer's pools, and the values that the declared stats and predicates read."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import Self, cast

from rollbook.games.death_shatter.model import DeathShatter, ListedItem, Skill
from rollbook.games.death_shatter.rules import creation
from rollbook.games.death_shatter.rules.pool import MAX_DICE, Pool
from rollbook.games.death_shatter.rules.state import DeadRinger
from rollbook.rules.content import Adjustment, Rulebook, formula
from rollbook.rules.mechanics import (
    Change,
    Character,
    Effect,
    Feature,
    Modifier,
    Problem,
    Stats,
    Value,
    total_of,
)
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.mechanics.sharing_stats import SharingStats
from rollbook.rules.names import SELF, slug

KARMA = "karma"
EVERY_POOL = "every-pool"
ROLL_FACTS = ("is-attacking", "is-melee-attack")
_FROM_BASE_DICE = ("base", "known_skills", "prompted_skills")
_read_of_a_weapon = attrgetter("name", "weight")
_read_of_gear = attrgetter("name", "weight", "count", "is_small", "kind", "listed_as")
MOST_DOUBLINGS = 20
# What `values` gives besides each pool.
SHOWN_VALUES = (
    *("resolve", "max-resolve", "bad-luck", "movement", "passive-perception", "capacity", "load"),
    *("thrown-range", "armor", "actions", "shards", "credits"),
)


def situation_id(modifier: Modifier, value: str) -> str:
    """What a command calls a situational modifier, to say that it applies."""
    return slug(f"{modifier.source}-{value}")


def _within_a_pool(dice: int) -> int:
    return max(0, min(MAX_DICE, dice))


def _reads_the_roll(book: DeathShatter, predicate: int | str) -> bool:
    """A stat may read it through its parts, so any stat counts."""
    return any(
        name in ROLL_FACTS
        or name.removeprefix("stat.") in book.stats
        or _reads_the_roll(book, book.game.predicates.get(name, 0))
        for name in formula.names(book.formula(predicate))
    )


class DeadRingerStats(SharingStats):
    """Keeps a pool's base, drained, temporary and mastered dice apart."""

    character_type = DeadRinger
    book: DeathShatter
    character: DeadRinger
    in_state = ("drained", "weapons", "gear")
    steady = (*_FROM_BASE_DICE, "adjustments", "adjusted", "has_switches", "_depends_on_the_roll")

    def __init__(self, book: Rulebook, character: Character) -> None:
        super().__init__(book, character)
        self._pools: dict[tuple[str, int | None, int], Pool] = {}

    def after(self, character: Character) -> Self:
        """Most changes leave the base dice alone, and those take longest to gather."""
        stats, old = super().after(character), self.character
        new = stats.character
        if new.points is old.points and new.gained is old.gained and new.free_picks is old.free_picks:
            stats.carry_over(self, *_FROM_BASE_DICE)
        return stats

    def carry_over_to(self, stats: Self) -> None:
        super().carry_over_to(stats)
        stats.carry_over(self, *_FROM_BASE_DICE)

    def stays_steady(self, character: Character) -> bool:
        return super().stays_steady(character) and cast(DeadRinger, character).gear is self.character.gear

    def _state_of(self, character: Character) -> Hashable:
        own = cast(DeadRinger, character)
        items = (*map(_read_of_a_weapon, own.weapons), *map(_read_of_gear, own.gear))
        return super()._state_of(own), frozenset(own.drained.items()), items

    def facing(self, opponent: str, facts: Mapping[str, int] = Stats.roll_facts) -> Self:
        return super().facing(opponent, facts) if self._depends_on_the_roll else self

    @cached_property
    def _all_changes(self) -> list[Change | Adjustment]:
        changes = [change for effect in self.character.effects for change in effect.changes]
        return [*changes, *(each for found in self.adjustments.values() for _, _, each in found)]

    @cached_property
    def _depends_on_the_roll(self) -> bool:
        return any(
            each.versus
            or each.times is not None
            or any(_reads_the_roll(self.book, text) for text in each.when)
            for each in self._all_changes
        )

    # Pools.

    @cached_property
    def base(self) -> Counter[str]:
        dice = creation.starting_dice(self.book, self.character)
        for key, gained in self.character.gained.items():
            dice[key] += gained
        return Counter({key: _within_a_pool(count) for key, count in dice.items()})

    @cached_property
    def known_skills(self) -> list[Skill]:
        return [skill for skill in self.book.skills.values() if self.base[skill.id]]

    @cached_property
    def prompted_skills(self) -> list[Skill]:
        """Those that an attack on this character may call up."""
        return [skill for skill in self.known_skills if skill.prompted_when is not None]

    def undrained(self, pool: str) -> int:
        """The dice that can pay a cost. Temporary ones never can."""
        return max(0, self.base[pool] - self.character.drained.get(pool, 0))

    def mastery(self, pool: str) -> int:
        return min(
            self.character.starting_mastery.get(pool, 0) + self.character.mastery.get(pool, 0),
            self.base[pool],
        )

    def temporary_dice(self, pool: str) -> int:
        if pool not in self.adjusted and EVERY_POOL not in self.adjusted:
            return 0
        return self.remembered(pool, lambda: Value(self.bonus(pool) + self.bonus(EVERY_POOL))).total

    def from_gear(self, value: str) -> list[Modifier]:
        """What items and body mods add to a value for as long as they are on the sheet."""
        return [
            Modifier(feature.entry.name, self.adjustment_amount(feature, each))
            for feature in self._item_features()
            for each in cast(ListedItem, feature.entry).effects
            if value in each.to and each.times is None and not (each.ask or each.when or each.versus)
        ]

    def lasting_dice(self, pool: str) -> int:
        """The full pool with its gear, which no drain or passing effect changes."""
        return _within_a_pool(self.base[pool] + total_of(self.from_gear(pool)))

    def dice(self, pool: str, extra: int = 0) -> int:
        return _within_a_pool(self.undrained(pool) + self.temporary_dice(pool) + extra)

    def pool(self, key: str, *, dice: int | None = None, modifier: int = 0) -> Pool:
        """Ordinary dice drain first, so the mastered ones are the last to go."""
        found = self._pools.get((key, dice, modifier))
        if found is None:
            count = _within_a_pool(self.dice(key) if dice is None else dice)
            found = Pool(count, min(self.mastery(key), self.undrained(key), count), modifier)
            self._pools[key, dice, modifier] = found
        return found

    def chosen(self, value: str, situations: Collection[str]) -> list[Modifier]:
        """The modifiers to a value that always apply, and the situational ones that a command names."""
        if value not in self.adjusted:
            return []
        named = (each for each in self.situational(value) if situation_id(each, value) in situations)
        return [*self.modifiers(value), *named]

    def ticked(self, value: str) -> frozenset[str]:
        """The ids of the situational modifiers to a value that apply unless the player says otherwise."""
        return frozenset(situation_id(each, value) for each in self.situational(value) if each.is_ticked)

    @cached_property
    def has_switches(self) -> bool:
        """Whether any situational modifier could start switched on."""
        return any(each.ask and (each.ticked or each.versus) for each in self._all_changes)

    def cause_of(self, value: str, situations: Collection[str] = ()) -> str:
        """The name of whatever turns a value such as `no-reactions` on, or "" if it is off."""
        if value not in self.adjusted:
            return ""
        return next((each.source for each in self.chosen(value, situations) if each.amount > 0), "")

    def is_waiting(self, effect: Effect, situations: Collection[str]) -> bool:
        """Whether an effect is meant for another kind of attack or another opponent than this roll's."""
        return bool(effect.changes) and not any(
            self.may_apply(effect, change)
            and not (
                change.versus
                and change.ask
                and all(situation_id(Modifier(effect.name), key) not in situations for key in change.to)
            )
            for change in effect.changes
        )

    @cached_property
    def is_bare(self) -> bool:
        """Whether nothing gives them an armor value, so that the GM must set one."""
        return not (self.character.worn or self.cause_of("covered"))

    def immunity_from(self, condition: str) -> Skill | None:
        running = {effect.source for effect in self.character.effects}
        guards = (skill for skill in self.known_skills if condition in skill.immunities)
        guards = (skill for skill in guards if self.holds(*skill.only_when))
        return next((skill for skill in guards if "passive" in skill.speed or skill.address in running), None)

    # What the shared mechanics ask for.

    def own_value(self, name: str) -> int | None:
        # The Heavy Armor skill shares its id with a fact, and a predicate means the fact.
        if name in self.book.rollable and name not in self.book.game.predicates:
            return self.dice(name)
        if name in _OWN_VALUES:
            return _OWN_VALUES[name](self)
        book, (kind, _, key) = self.book, name.partition(".")
        if kind in ("known", "mastery") and (key in book.skills or key in book.attributes):
            # For an attribute, these read the best of its skills.
            skills = [skill.id for skill in self.known_skills if key in (skill.id, skill.attribute)]
            return int(bool(skills)) if kind == "known" else max(map(self.mastery, skills), default=0)
        if kind == "base" and (key in book.rollable or key in book.game.numbers):
            return book.number(key, self.base)
        if kind == "lasting" and key in book.game.numbers:
            geared = {pool: self.lasting_dice(pool) for pool in self.adjusted if pool in book.rollable}
            return book.number(key, Counter({**self.base, **geared}))
        if (kind == "patron" and key in book.patrons) or (kind == "resolve-stat" and key in book.attributes):
            return key == (self.character.patron if kind == "patron" else self.character.resolve_stat)
        return None

    def features(self) -> Iterator[Feature]:
        yield from (
            Feature(skill.address, skill, skill.adjustments)
            for skill in self.known_skills
            if skill.adjustments
        )
        yield from self._item_features()
        yield from self.condition_features(lambda key: self.book.conditions[key].effects)

    def _item_features(self) -> Iterator[Feature]:
        """Two of one item give its effects once."""
        for address in dict.fromkeys(each.listed_as for each in self.character.gear if each.count):
            if isinstance(item := self.book.record(address), ListedItem) and item.effects:
                yield Feature(address, item, item.effects)

    def adjustment_amount(self, feature: Feature, adjustment: Adjustment) -> int:
        """A passive effect reads pools without any other passive effect, so that none can loop."""

        def dice(pool: str) -> int:
            running = (each for each in self.effect_modifiers(pool, EVERY_POOL) if not each.ask)
            return max(0, self.undrained(pool) + total_of(running))

        node = self.book.formula_of(feature.entry, adjustment.by)
        return formula.evaluate(
            node, {name: dice(feature.entry.id if name == SELF else name) for name in formula.names(node)}
        )

    def value(self, stat_id: str) -> Value:
        """A foe's Resolve is typed in, and a character with no Resolve stat has none."""
        fixed = self.character.fixed_resolve
        if stat_id == "max-resolve" and (
            fixed is not None or self.character.resolve_stat not in self.book.attributes
        ):
            return Value(fixed or 0)
        return super().value(stat_id)

    def extra_modifiers(self, stat_id: str, others: Sequence[Modifier]) -> Iterable[Modifier]:
        suit = self.character.worn
        if stat_id == "load":
            return self._weights()
        if stat_id == "armor" and suit:
            return [Modifier(suit.name, suit.value, operation="base")]
        if stat_id == "movement" and suit and suit.is_heavy:
            eased = max(0, suit.penalty - self.bonus("armor-ease"))
            penalty = {"": suit.penalty, "passed": eased, "failed": suit.weight}[suit.fit]
            feet = total_of(each for each in others if each.amount > 0)
            return [
                Modifier(suit.name, -min(penalty, max(0, feet - self.book.number("slowest-in-heavy-armor"))))
            ]
        return ()

    def factors(self, target: str) -> list[Modifier]:
        """Movement's doublings and halvings are counted, since one effect can give several."""
        found = super().factors(target)
        for name, factor in (
            (("doublings", Fraction(2)), ("halvings", Fraction(1, 2))) if target == "movement" else ()
        ):
            sources = self.modifiers(f"movement-{name}")
            if (times := min(MOST_DOUBLINGS, total_of(sources))) > 0:
                found.append(Modifier(sources[0].source, operation="times", factor=factor**times))
        return found

    def _weights(self) -> Iterator[Modifier]:
        character, free = self.character, self.book.number("weightless-small-items")
        yield from (Modifier(each.name, each.weight) for each in character.weapons)
        yield from (Modifier(each.name, each.weight) for each in character.armor)
        for item in sorted(character.gear, key=lambda each: -each.weight):
            weightless = min(free, item.count) if item.is_small else 0
            free -= weightless
            yield Modifier(item.name, item.weight * (item.count - weightless))

    def problems(self) -> Iterable[Problem]:
        return creation.problems(self)

    def values(self) -> dict[str, int]:
        traditions = {
            key: min(1, self.base[key]) for key in self.book.skills if key not in self.book.rollable
        }
        return {
            **traditions,
            **{key: self.dice(key) for key in self.book.rollable},
            **{key: self[key] for key in SHOWN_VALUES},
        }


_OWN_VALUES: Mapping[str, Callable[[DeadRingerStats], int]] = {
    "resolve-stat": lambda stats: stats.base[stats.character.resolve_stat],
    "full-resolve": lambda stats: stats.max_health,
    "movement-speed": lambda stats: stats["movement"],
    "is-attacking": lambda stats: stats.roll_facts.get("is-attacking", 0),
    "is-melee-attack": lambda stats: stats.roll_facts.get("is-melee-attack", 0),
    "wears-armor": lambda stats: stats.character.worn is not None,
    "wears-heavy-armor": lambda stats: bool(stats.character.worn and stats.character.worn.is_heavy),
    "initiative-dice": lambda stats: stats.dice(stats.book.game.initiative_pool),
    "attribute-roll": lambda stats: stats.character.attribute_roll or 0,
    "has-attribute-roll": lambda stats: stats.character.attribute_roll is not None,
    "attribute-dice-placed": lambda stats: sum(creation.placed_dice(stats.book, stats.character).values()),
    "patron-shards-placed": creation.patron_shards_placed,
    "starting-mastery-shards": creation.starting_mastery_shards,
    "unspent-shards": lambda stats: spending(stats, "shards").left,
}
RESERVED_VALUES = (*_OWN_VALUES, *SHOWN_VALUES)
