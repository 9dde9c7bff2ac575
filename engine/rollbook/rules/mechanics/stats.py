"""Everything that follows from a character: stats with their sources, resources, conditions and facts."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Self

from rollbook.errors import RollbookError
from rollbook.rules.content import Adjustment, Entry, Part, Rulebook, Stat, all_hold, formula
from rollbook.rules.mechanics.modifiers import Modifier, Value, total_of
from rollbook.rules.mechanics.problems import Problem
from rollbook.rules.mechanics.state import Change, Character, Effect

# Factors multiply, so a few dozen of them could otherwise make a number too large to save.
LARGEST_FACTOR = 2**20

_QUOTED_VALUE = re.compile(r"\{([^{}]+)\}")


class Feature(NamedTuple):
    """An entry that a character has, and its adjustments. They apply while all of `when` holds."""

    address: str
    entry: Entry
    adjustments: Sequence[Adjustment]
    when: tuple[int | str, ...] = ()


class Stats:
    """A character's numbers, each worked out when it is first wanted. Each game has a subclass.

    Formulas and predicates read it by name, as `stats["movement"]` does. A name is one of the game's own
    values, a named predicate, a stat or a resource, or one of the dotted names that `_dotted` lists.
    """

    character_type: ClassVar[type[Character]] = Character
    # During a roll: the member whom it is against, and what predicates can read about it.
    opponent = ""
    roll_facts: Mapping[str, int] = MappingProxyType({})

    def __init__(self, book: Rulebook, character: Character) -> None:
        self.book, self.character = book, character
        self._values: dict[str, Value] = {}
        self._numbers: dict[str, int] = {}
        self._amounts: dict[str, int] = {}
        self._maxima: dict[str, int | None] = {}
        self._in_progress: set[str] = set()
        self._modifiers: dict[tuple[str, ...], list[Modifier]] = {}

    # What a game supplies.

    def after(self, character: Character) -> Self:
        """The stats of the same character after a change. A game may carry over what did not change."""
        return type(self)(self.book, character)

    def changed(self, fields: Mapping[str, object]) -> Self:
        return self.after(self.character.changed(fields))

    def facing(self, opponent: str, facts: Mapping[str, int] = roll_facts) -> Self:
        """The same character in a roll against a member, which some adjustments depend on."""
        if not self.adjusted:
            return self
        stats = type(self)(self.book, self.character)
        stats.opponent, stats.roll_facts = opponent, facts
        return stats

    def carry_over(self, earlier: Self, *names: str) -> None:
        """Takes these cached properties from earlier stats, where those have worked them out."""
        own, theirs = self.__dict__, earlier.__dict__
        for name in names:
            if name in theirs:
                own[name] = theirs[name]

    def problems(self) -> Iterable[Problem]:
        """What is illegal about the build, whether or not the GM has allowed it."""
        return ()

    def values(self) -> Mapping[str, int]:
        """The numbers that programs are given, by name."""
        return {key: self[key] for key in (*self.book.stats, *self.book.resources)}

    def own_value(self, name: str) -> int | None:
        """A value that the game works out in Python, such as the dice in a pool."""
        return None

    def features(self) -> Iterable[Feature]:
        """The entries whose adjustments apply: skills, perks, conditions and the like."""
        return ()

    def extra_modifiers(self, stat_id: str, others: Sequence[Modifier]) -> Iterable[Modifier]:
        """What the game adds to a stat after its parts and adjustments, such as each item's weight."""
        return ()

    def stacked(self, modifiers: Iterable[Modifier]) -> list[Modifier]:
        """Those that count, in a game where some do not add up."""
        return list(modifiers)

    def adjustment_amount(self, feature: Feature, adjustment: Adjustment) -> int:
        return self.number(adjustment.by)

    def automatic_conditions(self) -> Mapping[str, int | str]:
        """By its id, the predicate under which a condition applies by itself."""
        return {}

    # Reading values by name.

    def __getitem__(self, name: str) -> int:
        if name not in self._numbers:
            self._numbers[name] = self._look_up(name)
        return self._numbers[name]

    def _look_up(self, name: str) -> int:
        own = self.own_value(name)
        if own is not None:
            return own
        if name in self.book.game.predicates:
            return self._remembered_predicate(name, self.book.game.predicates[name])
        if name in self.book.stats:
            return self.value(name).total
        return self.amount_of(name) if name in self.book.resources else self._dotted(name)

    def _dotted(self, name: str) -> int:
        book, character = self.book, self.character
        match name.split("."):
            case ["stat", key] if key in book.stats:
                return self.value(key).total
            case ["setting", key, option] if key in book.settings and option in book.settings[key].options:
                return self.setting(key) == option
            case ["setting", key] if key in book.settings and self.setting(key).isdecimal():
                return int(self.setting(key))
            case ["condition", key] if book.record(f"conditions/{key}"):
                return self.has_condition(key)
            case ["uses", period, key]:
                return character.uses.get(period, {}).get(key, 0)
            case ["points", key] if key in book.game.budgets:
                return sum(character.points_in(key).values())
            case [pick, key] if pick in book.game.picks:
                return key in character.picks.get(pick, ())
        raise KeyError(name)

    def number(self, text: int | str) -> int:
        """Works out a formula with this character's values."""
        return self.book.number(text, self)

    def holds(self, *predicates: int | str) -> bool:
        return all_hold(self.book, predicates, self)

    def setting(self, setting_id: str) -> str:
        return self.character.setting(self.book, setting_id)

    @property
    def is_down(self) -> bool:
        """Whether the character is out of the fight, by the game's `down` predicate."""
        return bool(self["down"])

    def open_problems(self) -> list[Problem]:
        return [problem for problem in self.problems() if problem.key not in self.character.allowed]

    def has_condition(self, condition_id: str) -> bool:
        automatic = self.automatic_conditions().get(condition_id)
        if automatic is not None and self._remembered_predicate(f"condition.{condition_id}", automatic):
            return True
        return any(effect.condition == condition_id for effect in self.character.effects)

    def condition_features(self, adjustments_of: Callable[[str], Sequence[Adjustment]]) -> Iterator[Feature]:
        """The conditions that the character has, and the automatic ones, which apply only while they hold."""
        automatic = self.automatic_conditions()
        for key, entry in self.book.collection("conditions").items():
            if key in automatic or self.has_condition(key):
                when = (f"[condition.{key}]",) if key in automatic else ()
                yield Feature(f"conditions/{key}", entry, adjustments_of(key), when)

    # Resources.

    def amount_of(self, resource_id: str) -> int:
        if resource_id not in self._amounts:
            resource, saved = self.book.resources[resource_id], self.character.resources.get(resource_id)
            start = self.number(resource.start)
            self._amounts[resource_id] = (
                min(saved, start)
                if resource.keeps_amount and saved is not None
                else max(self.number(resource.minimum), start + (saved or 0))
            )
        return self._amounts[resource_id]

    def maximum_of(self, resource_id: str) -> int | None:
        if resource_id not in self._maxima:
            written = self.book.resources[resource_id].maximum
            self._maxima[resource_id] = None if written is None else self.number(written)
        return self._maxima[resource_id]

    @property
    def health(self) -> int:
        return self.amount_of(self.book.game.health)

    @cached_property
    def max_health(self) -> int:
        return self.maximum_of(self.book.game.health) or 0

    # Modifiers and stats.

    def effect_modifiers(self, *targets: str) -> Iterator[Modifier]:
        """What the running effects do to any of these values."""
        for effect in self.character.effects:
            for change in effect.changes:
                if not set(change.to).isdisjoint(targets) and self.may_apply(effect, change):
                    modifier = Modifier(
                        effect.name,
                        change.by,
                        change.ask,
                        type=change.type,
                        origin=effect.name,
                        is_ticked=self._fits_opponent(effect, change, if_unknown=change.ticked),
                    )
                    yield self._with_factor(modifier, change.times)

    def may_apply(self, effect: Effect, change: Change) -> bool:
        """A change with a switch is offered against anyone, since the player has the last word."""
        is_offered = change.ask or self._fits_opponent(effect, change, if_unknown=not change.versus)
        return bool(is_offered) and not effect.is_pending and self.holds(*change.when)

    def _fits_opponent(self, effect: Effect, change: Change, *, if_unknown: bool) -> bool:
        if change.versus and self.opponent and effect.linked_to:
            return (self.opponent == effect.linked_to) == (change.versus == "linked")
        return if_unknown

    def all_modifiers(self, *targets: str) -> list[Modifier]:
        """Every modifier to any of these values, before stacking and with the situational ones."""
        if targets not in self._modifiers:
            self._modifiers[targets] = self._find_modifiers(targets)
        return list(self._modifiers[targets])

    def _find_modifiers(self, targets: tuple[str, ...]) -> list[Modifier]:
        found = list(self.effect_modifiers(*targets))
        for _, feature, each in sorted(
            {entry[0]: entry for key in targets for entry in self.adjustments.get(key, ())}.values()
        ):
            if self.holds(*feature.when, *each.when):
                kind, origin = each.stacking
                amount = self.adjustment_amount(feature, each)
                modifier = Modifier(
                    feature.entry.name,
                    amount,
                    each.ask,
                    type=kind,
                    origin=origin or feature.address,
                    is_ticked=each.ticked,
                )
                found.append(self._with_factor(modifier, each.times))
        return found

    def modifiers(self, *targets: str) -> list[Modifier]:
        """The modifiers that are added to these values without asking the player."""
        if self.adjusted.isdisjoint(targets):
            return []
        return self.stacked(
            each for each in self.all_modifiers(*targets) if each.operation == "add" and not each.ask
        )

    def situational(self, *targets: str) -> list[Modifier]:
        """Situational modifiers, which the form offers as switches."""
        if self.adjusted.isdisjoint(targets):
            return []
        return [each for each in self.all_modifiers(*targets) if each.ask]

    def bonus(self, *targets: str) -> int:
        return 0 if self.adjusted.isdisjoint(targets) else total_of(self.modifiers(*targets))

    def factors(self, target: str) -> list[Modifier]:
        """The modifiers that multiply a value."""
        if target not in self.adjusted:
            return []
        return [each for each in self.all_modifiers(target) if each.operation == "times" and not each.ask]

    @cached_property
    def adjusted(self) -> set[str]:
        """Every value that an effect or a feature may be changing."""
        changes = (change for effect in self.character.effects for change in effect.changes)
        return {*self.adjustments, *(target for change in changes for target in change.to)}

    def value(self, stat_id: str) -> Value:
        """A declared stat, with its sources."""
        return self.remembered(stat_id, lambda: self.calculate(stat_id, self.book.stats[stat_id]))

    def calculate(self, stat_id: str, stat: Stat) -> Value:
        target = stat.adjusted_as or stat_id
        steps = [*self._parts(stat.parts), *self.modifiers(target)]
        if stat.parts and steps:
            steps[0] = steps[0]._replace(operation="base")
        steps += self.extra_modifiers(stat_id, steps)
        total = total_of(steps)
        if stat.minimum is not None and total < (least := self.number(stat.minimum)):
            total = least
            steps.append(Modifier("", least, operation="minimum"))
        if factors := self.factors(target):
            total = math.floor(total * min(LARGEST_FACTOR, math.prod(each.factor for each in factors)))
            steps += factors
        if total % (size := self.book.number(stat.round_to)):
            total -= total % size
            steps.append(Modifier("", size, operation="round"))
        for cap in self._parts(stat.caps):
            total = min(total, cap.amount)
            steps.append(cap._replace(operation="cap"))
        return Value(total, (*steps, *self.situational(target)))

    def _parts(self, parts: Iterable[Part]) -> Iterator[Modifier]:
        for part in parts:
            if self.holds(*part.when):
                name = _QUOTED_VALUE.sub(lambda match: str(self.number(match[1])), part.name)
                yield Modifier(name, self.number(part.by), formula=part.by)

    def _with_factor(self, modifier: Modifier, times: int | str | None) -> Modifier:
        if times is None:
            return modifier
        factor = formula.evaluate_exactly(self.book.formula(times), self)
        return modifier._replace(operation="times", factor=factor)

    @cached_property
    def adjustments(self) -> dict[str, list[tuple[int, Feature, Adjustment]]]:
        """By the value that they change, and numbered in order. Nothing is worked out until it is wanted."""
        found = defaultdict(list)
        pairs = ((feature, each) for feature in self.features() for each in feature.adjustments)
        for number, (feature, adjustment) in enumerate(pairs):
            for target in adjustment.to:
                found[target].append((number, feature, adjustment))
        return found

    def _remembered_predicate(self, name: str, predicate: int | str) -> int:
        return self.remembered(f"?{name}", lambda: Value(int(self.holds(predicate)))).total

    def remembered(self, key: str, work_out: Callable[[], Value]) -> Value:
        """Works a value out once, and refuses one that reads itself."""
        if key not in self._values:
            if key in self._in_progress:
                raise RollbookError(f"'{key.lstrip('?')}' depends on itself")
            self._in_progress.add(key)
            try:
                self._values[key] = work_out()
            finally:
                self._in_progress.remove(key)
        return self._values[key]
