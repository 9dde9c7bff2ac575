"""What the listed foes of every game share: health that may be rolled, and tactics."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from rollbook.rules.content.entry import Entry
from rollbook.rules.content.fields import Prose
from rollbook.rules.content.tactics import Tactics

FOES = "foes"
MOST_HEALTH_DICE = 100
MOST_SIDES = 100

# A whole number, or dice such as `3d6+2`.
Health = int | str

_HEALTH = re.compile(r"(?:([0-9]{0,9})d([0-9]{1,9})(?=$|[-+]))?([-+]?[0-9]{1,9})?")


class HealthDice(NamedTuple):
    """Fixed health is a `bonus` with no dice."""

    dice: int
    sides: int
    bonus: int

    @property
    def average(self) -> int:
        """Rounded down, so `3d6+2` gives 12."""
        return self.dice * (self.sides + 1) // 2 + self.bonus

    @property
    def notation(self) -> str:
        """Empty for fixed health."""
        return f"{self.dice}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}" if self.dice else ""


def health_dice(written: Health) -> HealthDice:
    """Raises a ValueError for anything but a number, or one kind of dice with a number added."""
    text = str(written).lower().replace(" ", "").replace("−", "-")
    if not (text and (match := _HEALTH.fullmatch(text))):
        raise ValueError(f"health is a whole number or dice such as 3d6+2, not '{str(written)[:40]}'")
    dice, sides = (int(match[1] or 1), int(match[2])) if match[2] else (0, 0)
    if match[2] and not (1 <= dice <= MOST_HEALTH_DICE and 2 <= sides <= MOST_SIDES):
        raise ValueError(f"health takes 1 to {MOST_HEALTH_DICE} dice, of 2 to {MOST_SIDES} sides")
    return HealthDice(dice, sides, int(match[3] or 0))


def check_health(field_name: str, written: Health, most: int) -> None:
    """Every roll must leave the foe standing, and fit in a save."""
    dice, sides, bonus = health_dice(written)
    if dice + bonus < 1:
        raise ValueError(f"a foe needs at least 1 `{field_name}`{', on its lowest roll too' if dice else ''}")
    if dice * sides + bonus > most:
        raise ValueError(f"`{field_name}` runs from 0 to {most:,}, not {dice * sides + bonus:,}")


@dataclass(frozen=True, kw_only=True)
class ListedFoe(Entry):
    """The simulator follows `tactics`. `how_to_play` is a sentence or two of advice for the GM."""

    tactics: Tactics = field(default_factory=Tactics)
    how_to_play: Prose = ""
