"""Rolling a pool, with Mastery, Bad Luck and Karma, and draining pools to pay a cost."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rollbook.dice.source import DiceSource
from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter

MAX_DICE = 60


@dataclass(frozen=True)
class Pool:
    """`mastery` of the `dice` are fixed at their best face and are not rolled.

    Faces of `reroll_up_to` or less are rolled once more, for free, before Bad Luck drops any.
    """

    dice: int
    mastery: int = 0
    modifier: int = 0
    bad_luck: bool = False
    reroll_up_to: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.dice <= MAX_DICE:
            raise RollbookError(f"a pool holds 0 to {MAX_DICE} dice, not {self.dice}")
        if not 0 <= self.mastery <= self.dice:
            raise RollbookError(f"Mastery runs from 0 to the pool's {self.dice} dice, not {self.mastery}")


class PoolDie(NamedTuple):
    face: int
    mastered: bool = False
    dropped: bool = False
    added: bool = False
    was: int | None = None
    was_for_free: int | None = None


_plain_die = cache(PoolDie)


class PoolRoll:
    def __init__(self, pool: Pool, dice: tuple[PoolDie, ...]) -> None:
        self.pool, self.dice = pool, dice
        self.total = sum([die.face for die in dice if not die.dropped]) + pool.modifier if dice else 0

    def meets(self, dc: int) -> bool:
        """With no dice you fail, whatever the DC and the modifier."""
        return bool(self.dice) and self.total >= dc

    @property
    def karma_spent(self) -> int:
        return sum(die.added or die.was is not None for die in self.dice)


def bad_luck_dice(book: DeathShatter, pool: Pool) -> int:
    """How many more dice Bad Luck rolls, and then drops from the top. Mastered dice count to the band."""
    if not pool.bad_luck:
        return 0
    bands = [band for band in book.game.bad_luck_bands if band.from_dice <= pool.dice]
    return max(bands, key=lambda band: band.from_dice).extra if bands else 0


def roll_pool(book: DeathShatter, pool: Pool, source: DiceSource) -> PoolRoll:
    extra, sides = bad_luck_dice(book, pool), book.number("die-sides")
    if not (extra or pool.reroll_up_to or pool.mastery):
        return PoolRoll(pool, tuple([_plain_die(source.draw(sides)) for _ in range(pool.dice)]))
    first = [source.draw(sides) for _ in range(pool.dice - pool.mastery + extra)]
    faces = [source.draw(sides) if face <= pool.reroll_up_to else face for face in first]
    highest = sorted(range(len(faces)), key=lambda index: -faces[index])[:extra] if extra else ()
    rolled = [
        PoolDie(face, dropped=index in highest, was_for_free=was if was <= pool.reroll_up_to else None)
        for index, (was, face) in enumerate(zip(first, faces, strict=True))
    ]
    mastered = [PoolDie(book.number("mastered-face"), mastered=True) for _ in range(pool.mastery)]
    return PoolRoll(pool, (*mastered, *rolled))


def can_reroll(roll: PoolRoll, index: int) -> bool:
    """Bad Luck blocks Karma. A mastered die is never re-rolled, and no die is re-rolled twice."""
    return not roll.pool.bad_luck and not roll.dice[index].mastered and roll.dice[index].was is None


def reroll_with_karma(book: DeathShatter, roll: PoolRoll, index: int, source: DiceSource) -> PoolRoll:
    """The new face stands, even if it is worse."""
    if roll.pool.bad_luck:
        raise RollbookError("Bad Luck blocks Karma")
    if not 0 <= index < len(roll.dice):
        raise RollbookError(f"this roll has no die number {index + 1}")
    if not can_reroll(roll, index):
        raise RollbookError(
            "a mastered die is never re-rolled"
            if roll.dice[index].mastered
            else "Karma re-rolls each die only once"
        )
    dice = list(roll.dice)
    dice[index] = PoolDie(source.draw(book.number("die-sides")), was=dice[index].face)
    return PoolRoll(roll.pool, tuple(dice))


def add_karma_die(book: DeathShatter, roll: PoolRoll, source: DiceSource) -> PoolRoll:
    """Karma under the table setting that adds one die in place of re-rolls."""
    if roll.pool.bad_luck:
        raise RollbookError("Bad Luck blocks Karma")
    if not roll.dice:
        raise RollbookError("a pool of 0 fails, and Karma cannot help it")
    if roll.karma_spent:
        raise RollbookError("Karma adds only one die to a roll")
    return PoolRoll(roll.pool, (*roll.dice, PoolDie(source.draw(book.number("die-sides")), added=True)))


def pay(pools: Mapping[str, int], cost: Mapping[str, int]) -> tuple[dict[str, int], list[str]]:
    """The pools after paying, and those that had too few dice."""
    left = {pool: pools.get(pool, 0) - dice for pool, dice in cost.items()}
    return {**pools, **{pool: max(0, dice) for pool, dice in left.items()}}, [
        pool for pool in left if left[pool] < 0
    ]
