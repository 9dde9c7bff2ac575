"""One step die, which explodes on its top face and fails critically on two 1s, and how modifiers stack."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from rollbook.dice.source import DiceSource
from rollbook.games.qstar.model import Effect, QStar
from rollbook.rules.mechanics import Modifier, RolledDie

LARGEST_MODIFIER = 30


@dataclass(frozen=True)
class Die:
    sides: int
    modifier: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.modifier:+}".replace("-", "−") if self.modifier else f"d{self.sides}"

    def plus(self, amount: int) -> Self:
        return replace(self, modifier=self.modifier + amount)


@dataclass(frozen=True)
class Roll:
    """`confirmation` is the second face after an opening 1. It never adds to the total."""

    die: Die
    faces: tuple[int, ...]
    confirmation: int | None = None

    @property
    def total(self) -> int:
        return sum(self.faces) + self.die.modifier

    @property
    def is_critical(self) -> bool:
        return self.confirmation == 1

    @property
    def dice(self) -> tuple[RolledDie, ...]:
        dice = [RolledDie(face, marks=("exploded",) if face == self.die.sides else ()) for face in self.faces]
        if self.confirmation:
            dice.append(RolledDie(self.confirmation, False, ("critical" if self.is_critical else "safe",)))
        return tuple(dice)


def roll_amount(die: Die, source: DiceSource) -> Roll:
    """A roll for an amount such as Health, which explodes but cannot fail."""
    faces = [source.draw(die.sides)]
    while faces[-1] == die.sides:
        faces.append(source.draw(die.sides))
    return Roll(die, tuple(faces))


def roll_die(die: Die, source: DiceSource) -> Roll:
    """A roll that can fail: after an opening 1, a second face says whether it fails critically."""
    roll = roll_amount(die, source)
    return Roll(die, roll.faces, source.draw(die.sides)) if roll.faces == (1,) else roll


def stacked(modifiers: Iterable[Modifier]) -> list[Modifier]:
    """Of modifiers with one type and one origin, only the largest bonus and the largest penalty count."""
    largest: dict[tuple[str, str, bool], Modifier] = {}
    for each in modifiers:
        key = (each.type, each.origin.casefold(), each.amount > 0)
        if each.amount and (key not in largest or abs(each.amount) > abs(largest[key].amount)):
            largest[key] = each
    return list(largest.values())


def stacked_total(modifiers: Iterable[Modifier]) -> int:
    return sum(each.amount for each in stacked(modifiers))


def modifiers_from(
    book: QStar, effects: Iterable[Effect], targets: Iterable[str], source: str = ""
) -> list[Modifier]:
    """The effects that reach any of the targets. With no `source`, each is named for its question."""
    wanted = set(targets)
    return [
        Modifier(name, book.number(each.by), each.ask, type=each.type, origin=each.origin or name)
        for each in effects
        if wanted.intersection(each.to) and (name := source or each.ask)
    ]
