"""Using an entry, or making a roll with none: its legality, its cost, its roll and what follows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

from rollbook.games.generic.model import (
    GameConsequence,
    GameEntry,
    GenericBook,
    Reroll,
    RollInput,
    RollKind,
    dice_text,
)
from rollbook.games.generic.model.book import ADVANCES, ALL_ROLLS, CONDITIONS
from rollbook.games.generic.model.effects import GameRequirement
from rollbook.games.generic.rules import checks, inventory
from rollbook.games.generic.rules.consequences import Applier, learn
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.table import GenericSession
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.rules.content.formula import Layered, Values
from rollbook.rules.mechanics import Problem, added, limits, problem_unless
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.names import TARGET

STAT, BONUS = "stat", "bonus"


@dataclass(frozen=True)
class Usable:
    """An entry with its kind of roll, either of which may be missing, and what using it involves."""

    book: GenericBook
    entry: GameEntry | None
    roll_id: str

    @classmethod
    def named(cls, book: GenericBook, key: str) -> "Usable":
        if key not in book.usables:
            entry = book.by_id.get(key)
            book.usables[key] = cls(book, entry, book.roll_of(entry) if entry else key)
        return cast(Usable, book.usables[key])

    @cached_property
    def id(self) -> str:
        return self.entry.id if self.entry else self.roll_id

    @cached_property
    def roll(self) -> RollKind | None:
        return self.book.game.rolls.get(self.roll_id)

    @cached_property
    def name(self) -> str:
        return self.entry.name if self.entry else self.book.game.rolls[self.roll_id].name

    @cached_property
    def link(self) -> str:
        return self.book.address(self.id) if self.entry else self.book.game.rolls[self.roll_id].see or ""

    @cached_property
    def inputs(self) -> dict[str, RollInput]:
        """Those of the roll and of the entry, apart from any that the entry gives a value."""
        own, given = (self.entry.inputs, self.entry.given) if self.entry else ({}, {})
        both = {**(self.roll.inputs if self.roll else {}), **own}
        return {
            key: each if each.name else replace(each, name=key.replace("-", " ").capitalize())
            for key, each in both.items()
            if key not in given
        }

    @cached_property
    def adjusted_as(self) -> list[str]:
        """What an adjustment's `to` may call it. One to a rating is already in that rating's value."""
        return [
            key for key in dict.fromkeys((ALL_ROLLS, self.roll_id, self.id)) if key not in self.book.ratings
        ]

    @cached_property
    def cost(self) -> dict[str, int | str]:
        """The roll's and the entry's. Where both name a resource, the two are added."""
        own, shared = self.entry.cost if self.entry else {}, self.roll.cost if self.roll else {}
        return {**shared, **own, **{key: f"({shared[key]})+({own[key]})" for key in own if key in shared}}

    def read_by_roll(self) -> list[str]:
        """The names that the roll needs. One that the entry gives a formula stands for what that reads."""
        read = checks.names_read(self.book, self.roll, self.entry) if self.roll else []
        return self._through_given(read)

    def read(self) -> list[str]:
        """The names that the roll, the cost or any consequence needs."""
        return self._read

    @cached_property
    def _read(self) -> list[str]:
        book, entry = self.book, self.entry
        following = book.consequences_of(entry, self.roll)
        formulas = [
            text
            for each in following
            for text in (*each.formulas(), *(each.set or {}).values(), each.only_if)
        ]
        dice = (text for each in following for text in each.dice_texts())
        names = book.names_in(
            [*formulas, *self.cost.values(), *self._conditions()],
            [dice_text.with_dice_fields(text, book.dice_fields(entry)) for text in dice],
        )
        changed = (key for each in following for key in (each.improve or each.change or each.set or ()))
        names += [STAT] * (STAT in (*changed, *self.cost) or TARGET + STAT in names)
        return list(dict.fromkeys([*self.read_by_roll(), *self._through_given(names)]))

    def _conditions(self) -> list[int | str]:
        """The formulas that say whether it may be used, and whether it may be re-rolled."""
        needed, reroll = self.entry and self.entry.use_requires, self.roll and self.roll.reroll
        formulas = [each.predicate for each in needed.leaves()] if needed else []
        return formulas + ([reroll.when, reroll.times, *reroll.cost.values()] if reroll else [])

    def _through_given(self, names: Sequence[str]) -> list[str]:
        given = self.entry.given if self.entry else {}
        found = (self.book.names_in([given[name]]) if name in given else [name] for name in names)
        return list(dict.fromkeys(name for each in found for name in each))

    def stand_in(self, *, is_only_rolled: bool = False) -> "Usable":
        """Itself, or for a bare roll that reads an entry's fields, the first entry that makes it."""
        book = self.book
        users = (
            [] if self.entry else [each for each in book.by_id.values() if book.roll_of(each) == self.roll_id]
        )
        own = {
            key
            for each in users
            for key in (*book.number_fields(each), *book.dice_fields(each), *each.given, *each.inputs)
        }
        read = self.read_by_roll() if is_only_rolled else self.read()
        return self if own.isdisjoint(set(read) - set(self.inputs)) else Usable(book, users[0], self.roll_id)

    def stat_options(self) -> list[str]:
        """The ids of the stats that it may be used with. There are none if it reads no `stat`."""
        return self._stat_options

    @cached_property
    def _stat_options(self) -> list[str]:
        book, entry, roll = self.book, self.entry, self.roll
        if STAT not in self.read() and TARGET + STAT not in self.read():
            return []
        if entry and (entry.stat or entry.id in book.ratings):
            return book.stats_named(entry.stat or [entry.id])
        return book.stats_named(roll.stat) if roll and roll.stat else list(book.ratings)

    @cached_property
    def consequences(self) -> list[GameConsequence]:
        return self.book.consequences_of(self.entry, self.roll)

    @cached_property
    def has_target(self) -> bool:
        return any(each.target for each in self.consequences) or any(
            name.startswith(TARGET) for name in self.read()
        )

    @cached_property
    def is_kind(self) -> bool:
        """Whether it is meant for an ally, which is so if it heals its target or ends a condition."""
        aimed = [each for each in self.consequences if each.target]
        return any(each.heal is not None or each.ends for each in aimed) and all(
            each.damage is None for each in aimed
        )

    @cached_property
    def is_for_the_fallen(self) -> bool:
        """Whether its own requirement reads `down`, which then decides who may use it."""
        needed = self.entry and self.entry.use_requires
        return bool(needed and "down" in self.book.names_in(each.predicate for each in needed.leaves()))

    def learnable(self, stats: GenericStats) -> dict[str, GameEntry]:
        """What it could teach the character, with those whose requirements are met first."""
        entries = self.book.entries_of(self.entry.learns or "") if self.entry else {}
        unknown = [each for key, each in entries.items() if key not in stats.had]
        return {each.id: each for each in sorted(unknown, key=lambda each: bool(unmet(stats, each.requires)))}


def loose_rolls(book: GenericBook) -> list[Usable]:
    """The kinds of roll that no entry makes, and that therefore need a button of their own."""
    made = {book.roll_of(each) for each in book.by_id.values()}
    return [Usable(book, None, key) for key in book.game.rolls if key not in made]


@dataclass(frozen=True, kw_only=True)
class Use:
    """`values` are what the player set: inputs, `stat`, `bonus`, and the target's numbers."""

    id: str
    stat: str = ""
    learns: str = ""
    values: Mapping[str, int] = field(default_factory=dict)


def own_values(stats: GenericStats, use: Use) -> dict[str, int]:
    """What this use's formulas read in front of the character's numbers."""
    book, entry = stats.book, stats.book.by_id.get(use.id)
    values = {**book.number_fields(entry), **use.values}
    given = entry.given.items() if entry else ()
    return values | {key: book.number(text, Layered(values, stats)) for key, text in given}


def check_of(stats: GenericStats, use: Use) -> checks.Check | None:
    usable, values = Usable.named(stats.book, use.id), Layered(own_values(stats, use), stats)
    return checks.set_up(stats.book, usable.roll_id, usable.entry, values) if usable.roll else None


def costs(stats: GenericStats, use: Use, written: Mapping[str, int | str] | None = None) -> dict[str, int]:
    """What the use costs, or else what the `written` cost comes to for it."""
    values, written = (
        Layered(own_values(stats, use), stats),
        Usable.named(stats.book, use.id).cost if written is None else written,
    )
    amounts = {key: stats.book.number(text, values) for key, text in written.items()}
    return {use.stat if key == STAT else key: amount for key, amount in amounts.items() if amount > 0}


def _reroll_terms(update: GenericUpdate, use: Use, rule: Reroll | None) -> checks.RerollTerms | None:
    def price(done: int) -> dict[str, int] | None:
        stats, values = update.stats, Layered(own_values(update.stats, use), update.stats)
        if (
            rule is None
            or done >= stats.book.number(rule.times, values)
            or not stats.book.number(rule.when, values)
        ):
            return None
        wanted = costs(stats, use, rule.cost)
        return wanted if all(stats.amount_of(key) >= amount for key, amount in wanted.items()) else None

    return checks.RerollTerms(price, update.spend) if rule else None


def _is_met(book: GenericBook, needed: GameRequirement | None, values: Values) -> bool:
    if needed is None or not needed.parts():
        return needed is None or bool(book.number(needed.predicate, values))
    return (all if needed.all else any)(_is_met(book, each, values) for each in needed.parts())


def is_available(stats: GenericStats, entry: GameEntry) -> bool:
    book, home = stats.book, stats.book.homes[entry.id]
    if home == CONDITIONS:
        return stats.has_condition(entry.id)
    return entry.id in stats.had or entry.id in book.ratings or home == ADVANCES


def problems(stats: GenericStats, use: Use) -> Iterator[Problem]:
    """What stands in the way, apart from the cost."""
    book, entry = stats.book, stats.book.by_id.get(use.id)
    if entry is None:
        return
    address = book.address(entry.id)
    yield from problem_unless(is_available(stats, entry), "not-had", address)
    is_exempt = book.homes[entry.id] in (ADVANCES, CONDITIONS) or Usable.named(book, use.id).is_for_the_fallen
    yield from problem_unless(is_exempt or not stats.is_down, "is-down", address)
    values = Layered(own_values(stats, use), stats)
    yield from problem_unless(_is_met(book, entry.use_requires, values), "use-requirement-unmet", address)
    if book.homes[entry.id] == ADVANCES:
        yield from problem_unless(not unmet(stats, entry.requires), "requirement-unmet", address)
    yield from limits.limit_problems(stats, entry.limits, address)
    if entry.most_times is not None and stats[f"taken.{entry.id}"] >= (
        most := stats.number(entry.most_times)
    ):
        yield Problem("taken-too-often", address, {"most": most})
    if use.learns and unmet(stats, book.by_id[use.learns].requires):
        yield Problem("requirement-unmet", book.address(use.learns))
    if book.homes[entry.id] == ADVANCES:
        for key in (use.stat if key == STAT else key for each in entry.then for key in each.improve or ()):
            yield from problem_unless(not stats.is_at_maximum(key), "at-maximum", book.address(key))


def use_entry(update: GenericUpdate, use: Use, target: GenericUpdate | None = None) -> None:
    """The dice are set before the cost is paid, so that the roll is the one whose odds were shown."""
    book, usable = update.book, Usable.named(update.book, use.id)
    entry, check, values = usable.entry, check_of(update.stats, use), own_values(update.stats, use)
    update.object_to(problems(update.stats, use))
    for key, amount in costs(update.stats, use).items():
        update.spend(key, amount)
    if entry:
        update.count_use(entry.limits, entry.id)
        if entry.most_times is not None or book.homes[entry.id] == ADVANCES:
            update.change(taken=added(update.character.taken, entry.id, 1))
        if entry.consumed:
            inventory.use_up(update, entry.id)
    if use.learns:
        learn(update, use.learns)
    outcome, facts = None, dict[str, int]()
    if check and usable.roll:
        terms = _reroll_terms(update, use, usable.roll.reroll)
        outcome, facts = checks.roll_check(book, check, update, target, entry.id if entry else "", terms)
        update.pass_moment("roll", check.roll)
    applier = Applier(update, entry or usable.name, [target] if target else [], use.stat)
    applier.results |= values | facts
    applier.apply_all(usable.consequences, (outcome.id, outcome.kind) if outcome else ())


def use_on_member(session: GenericSession, member: str, use: Use, target: str = "") -> None:
    use_entry(session[member], use, session[target] if target else None)
