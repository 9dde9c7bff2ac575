"""What an entry does to a character, as the content writes it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from rollbook.rules.content.fields import (
    ConditionId,
    DiceCount,
    Expression,
    Formula,
    Id,
    Model,
    Predicate,
    Refers,
)

ResourceId = Annotated[str, Refers(("resources",))]
Versus = Literal["linked", "others"]


@dataclass(frozen=True, kw_only=True)
class Adjustment(Model):
    """Adds `by` to each value in `to`, or multiplies it by `times`, while all of `when` holds.

    `ask` is for a situation that only the player knows about. Forms offer it as a switch, which starts
    on if it is `ticked`. A lasting effect is linked to the other creature of the use that began it, and
    `versus` limits the adjustment to rolls against that creature, or against any other.
    """

    to: tuple[Id, ...]
    by: Formula = 0
    times: Formula | None = None
    when: tuple[Predicate, ...] = ()
    ask: str = ""
    ticked: bool = False
    versus: Versus | None = None

    @property
    def stacking(self) -> tuple[str, str]:
        """Its type and origin, in a game where modifiers that share both do not add up."""
        return "", ""


@dataclass(frozen=True, kw_only=True)
class Lasting(Model):
    """An effect that stays for some `turns`, or `until` a moment such as your next attack.

    `on_end` changes resources when that moment comes: `{until: dodge, on_end: {resolve: 2}}`.
    """

    turns: Formula | None = None
    # Its adjustments do nothing until its bearer's next turn starts.
    from_next_turn: bool = False
    until: Id | None = None
    adjusts: tuple[Adjustment, ...] = ()
    condition: ConditionId | None = None
    on_end: Mapping[ResourceId, Formula] = field(default_factory=dict)

    def formulas(self) -> list[int | str]:
        amounts = (self.turns, *self.on_end.values(), *(each.by for each in self.adjusts))
        return [text for text in amounts if text is not None]


@dataclass(frozen=True, kw_only=True)
class Consequence(Model):
    """One thing that happens when an entry is used. A game may add kinds of its own to `KINDS`.

    `on` limits it to some outcomes of the check, and `only_if` to when a predicate holds for whoever it
    happens to. With `target` it happens to the target. With `ask`, a sheet asks whether it is meant for
    you, and a table gives it to the target.
    """

    KINDS: ClassVar[tuple[str, ...]] = ("roll", "amount", "change", "set", "lasting")

    on: tuple[Id, ...] = ()
    ask: str = ""
    target: bool = False
    only_if: Predicate = 1
    name: str = ""
    roll: DiceCount | None = None
    amount: Formula | None = None
    change: Mapping[ResourceId, Formula] | None = None
    set: Mapping[ResourceId, Expression] | None = None
    lasting: Lasting | None = None

    def __post_init__(self) -> None:
        if sum(getattr(self, kind) is not None for kind in self.KINDS) != 1:
            raise ValueError(f"a consequence takes exactly one of {', '.join(self.KINDS)}")
        if (self.roll is not None or self.amount is not None) and not self.name:
            raise ValueError("a `roll` or an `amount` needs a `name` to be reported under")

    def follows(self, outcomes: Collection[str]) -> bool:
        """Whether it happens after a check with these outcomes."""
        return not self.on or any(each in outcomes for each in self.on)

    def formulas(self) -> list[int | str]:
        """Every formula in it that the user's own numbers go into."""
        own = (self.roll, self.amount, *(self.change or {}).values())
        return [
            *(text for text in own if text is not None),
            *(self.lasting.formulas() if self.lasting else ()),
        ]
