"""One step die: it explodes on its top face, and two 1s running are a critical failure."""

from dataclasses import dataclass

from rollbook.dice.source import DiceSource
from rollbook.rules.views.results import DiceRow, ShownDie
from rollbook.rules.words import signed


@dataclass(frozen=True)
class Die:
    sides: int
    modifier: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}" + (signed(self.modifier) if self.modifier else "")

    def plus(self, amount: int) -> "Die":
        return Die(self.sides, self.modifier + amount)


@dataclass(frozen=True)
class Throw:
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

    def meets(self, difficulty: int) -> bool:
        return not self.is_critical and self.total >= difficulty

    def row(self, label: str = "") -> DiceRow:
        dice = [ShownDie(face=face, marks=("exploded",) * (face == self.die.sides)) for face in self.faces]
        if self.confirmation:
            mark = "critical" if self.is_critical else "safe"
            dice.append(ShownDie(face=self.confirmation, counts=False, marks=(mark,)))
        return DiceRow(label=label, dice=tuple(dice))

    def __str__(self) -> str:
        faces = [f"{face}!" if face == self.die.sides else str(face) for face in self.faces]
        return f"[{', '.join(faces)}{f', then {self.confirmation}' if self.confirmation else ''}]"


def explode(die: Die, source: DiceSource) -> Throw:
    """A roll for an amount, which cannot fail."""
    faces = [source.draw(die.sides)]
    while faces[-1] == die.sides:
        faces.append(source.draw(die.sides))
    return Throw(die, tuple(faces))


def throw(die: Die, source: DiceSource) -> Throw:
    thrown = explode(die, source)
    return Throw(die, thrown.faces, source.draw(die.sides)) if thrown.faces == (1,) else thrown
