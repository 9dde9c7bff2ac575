"""Abilities that shift a total after the dice have fallen. Each is asked for by a number in `rerolls`.

0 and 1 are taps on the two sides of a roll, which make the likeliest shift. Higher numbers name one exactly.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product

from rollbook.errors import RollbookError
from rollbook.games.skirmish.rules import legality
from rollbook.games.skirmish.rules.events import Shift, ShiftsOffered
from rollbook.games.skirmish.rules.judging import Matchup, Side
from rollbook.games.skirmish.rules.update import SkirmishUpdate
from rollbook.rules.play.commands import Update

# Everyone in the same turn order, each with whether they are a foe.
Fighters = Mapping[SkirmishUpdate, bool]

_TAPS = 2


class Shifts:
    """Every shift that the fighters could make to some sides. None is a side that is not at the table."""

    def __init__(self, sides: Sequence[SkirmishUpdate | None], fighters: Fighters) -> None:
        self._sides, self._fighters = sides, fighters

    @cached_property
    def _all(self) -> dict[Shift, SkirmishUpdate]:
        sides, fighters, found = self._sides, self._fighters, dict[Shift, SkirmishUpdate]()
        moves = [(each, move) for each in fighters for move in each.stats.shifting_moves]
        in_fight = [(at, side) for at, side in enumerate(sides) if (side or sides[0]) in fighters]
        for (shifter, move), (at, side), way in product(moves, in_fight, (1, -1)):
            # The likelier way comes first: up for a friend, and down for an enemy.
            is_friend = side is not None and fighters[side] == fighters[shifter]
            by = shifter.stats.number(move.shift or 0) * (way if is_friend else -way)
            roller, number = side.member if side else "", _TAPS + len(found)
            found[Shift(shifter.member, move.id, by, roller, side=at, number=number)] = shifter
        return found

    def for_tap(self, side: int) -> Shift | None:
        """A friend of the roller adds to the total. Failing that, an enemy subtracts from it."""
        likely = (each for each in self.usable()[::2] if each.side == side and self._sides[side])
        return max(likely, key=lambda shift: (shift.by > 0, abs(shift.by)), default=None)

    def pay(self, numbers: Iterable[int]) -> tuple[Shift, ...]:
        return tuple(map(self._pay, numbers))

    def offer(self, update: Update, totals: Sequence[int | None]) -> None:
        """Reports the shifts that could still be made, each with the total that it would change."""
        usable = (each for each in self.usable() if totals[each.side] is not None)
        if offered := tuple(replace(each, total=totals[each.side]) for each in usable):
            update.emit(ShiftsOffered(offered))

    def usable(self) -> list[Shift]:
        return [
            shift
            for shift, shifter in self._all.items()
            if legality.can_use(shifter.stats, shifter.book.moves[shift.move])
        ]

    def _pay(self, number: int) -> Shift:
        named = next((each for each in self.usable() if each.number == number), None)
        shift = self.for_tap(number) if number < _TAPS else named
        if shift is None:
            raise RollbookError("there is no ability left that could change this roll")
        shifter = self._all[shift]
        move = shifter.book.moves[shift.move]
        shifter.pay_for(move)
        shifter.apply_move(move, ("success",))
        return shift


def shifted(matchup: Matchup, shifts: Sequence[Shift]) -> Matchup:
    def side(at: int, old: Side) -> Side:
        by = sum(each.by for each in shifts if each.side == at)
        known = old.known and old.known._replace(total=old.known.total + by)
        return replace(old, bonus=old.bonus + by, known=known)

    if not shifts:
        return matchup
    return replace(matchup, mine=side(0, matchup.mine), theirs=matchup.theirs and side(1, matchup.theirs))
