"""Stats that share their working with every earlier state of the character in which formulas read the same.

Starting a turn changes no number, and someone who is healed back to 4 HP has the numbers that they had then.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import fields
from functools import cached_property, wraps
from operator import attrgetter
from typing import Any, ClassVar, Concatenate, ParamSpec, Self, TypeVar

from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import resources
from rollbook.rules.mechanics.state import Character
from rollbook.rules.mechanics.stats import Stats

MOST_STATES = 1_000

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")
StatsT = TypeVar("StatsT", bound="SharingStats")

_read_of_an_effect = attrgetter("name", "condition", "changes", "is_pending", "linked_to")


class SharingStats(Stats):
    """Nothing that is cached here may read the `unread` fields, or an effect's id or timer."""

    # The character's fields that no number depends on, and the plain numbers that change during a fight.
    unread: ClassVar[tuple[str, ...]] = ()
    changing: ClassVar[tuple[str, ...]] = ()
    # Other fields that change during a fight, for which the game extends `_state_of`.
    in_state: ClassVar[tuple[str, ...]] = ()
    # The cached properties that depend on no resource, use or `changing` field.
    steady: ClassVar[tuple[str, ...]] = ()
    _build_of: ClassVar[Callable[[Character], object]]
    _unread: ClassVar[frozenset[str]]
    _outside_build: ClassVar[frozenset[str]]

    def __init_subclass__(cls) -> None:
        cls._unread = frozenset(cls.unread)
        cls._outside_build = cls._unread | {"resources", "uses", "effects", *cls.changing, *cls.in_state}
        names = (each.name for each in fields(cls.character_type))
        cls._build_of = attrgetter(*(name for name in names if name not in cls._outside_build))

    def __init__(self, book: Rulebook, character: Character) -> None:
        super().__init__(book, character)
        # The results of `shared` functions. Its identity stands for all the states that share it.
        self.working = _Working()
        self._states: dict[Hashable, Self] = {}

    def facing(self, opponent: str, facts: Mapping[str, int] = Stats.roll_facts) -> Self:
        """These have numbers of their own, which states that face nobody must not be given."""
        key = (opponent, *facts.items())
        if key not in self.working:
            stats = self.working[key] = super().facing(opponent, facts)
            stats.carry_over(self, *self.steady)
        found: Self = self.working[key]
        return found._for(self.character)

    def changed(self, fields: Mapping[str, object]) -> Self:
        character = self.character.changed(fields)
        if self._unread.issuperset(fields):
            return self._for(character)
        return self._in_state(character) if self._outside_build.issuperset(fields) else self.after(character)

    def after(self, character: Character) -> Self:
        kind = type(self)
        if kind._build_of(character) != kind._build_of(self.character):
            return kind(self.book, character)
        return self._in_state(character)

    def with_amount(self, resource_id: str, amount: int) -> Self:
        """The stats once a resource is set. The saved resources may come in the order of an earlier state."""
        step = resource_id, amount
        if step not in self.working:
            self.working[step] = self.changed({"resources": resources.with_amount(self, resource_id, amount)})
        known: Self = self.working[step]
        stats = self.working[step] = known._for(
            self.character.changed({"resources": known.character.resources})
        )
        return stats

    def _in_state(self, character: Character) -> Self:
        if not 0 < len(self._states) < MOST_STATES:
            self._states.clear()
            if not (self.opponent or self.roll_facts):
                self._states[self._state_of(self.character)] = self
        state = self._state_of(character)
        if state in self._states:
            stats = self._states[state]._for(character)
        else:
            stats = type(self)(self.book, character)
            stats._states = self._states
            self.carry_over_to(stats)
        # The latest is kept, since it has all the cached properties of those before it.
        self._states[state] = stats
        return stats

    def carry_over_to(self, stats: Self) -> None:
        """Gives a state that has not been met before whatever still holds for it."""
        if self.stays_steady(stats.character):
            stats.carry_over(self, *self.steady)

    def stays_steady(self, character: Character) -> bool:
        return character.effects is self.character.effects

    def _for(self, character: Character) -> Self:
        stats = object.__new__(type(self))
        stats.__dict__ = self.__dict__.copy()
        stats.character = character
        return stats

    def _state_of(self, character: Character) -> Hashable:
        return (
            frozenset(character.resources.items()),
            repr(character.uses) if character.uses else "",
            tuple(map(_read_of_an_effect, character.effects)) if character.effects else (),
            *map(vars(character).get, self.changing),
        )

    @cached_property
    def is_down(self) -> bool:
        return super().is_down

    @cached_property
    def health(self) -> int:
        return super().health


class _Working(dict[Hashable, Any]):
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


def shared(
    work_out: Callable[Concatenate[StatsT, Arguments], ResultT],
) -> Callable[Concatenate[StatsT, Arguments], ResultT]:
    """Remembers a function of some stats and of positional ids. Its callers must not change the result."""

    @wraps(work_out)
    def remembering(stats: StatsT, *args: Hashable) -> Any:
        key = (work_out, args) if args else work_out
        try:
            return stats.working[key]
        except KeyError:
            pass
        result = stats.working[key] = work_out(stats, *args)  # type: ignore[arg-type, call-arg]
        return result

    return remembering  # type: ignore[return-value]
