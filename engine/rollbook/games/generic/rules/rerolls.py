"""Throws some dice of a roll again, and keeps the rest as they fell."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from rollbook.dice import Expression, Group, Roll
from rollbook.dice.rolling import roll_checked
from rollbook.dice.source import DiceSource, dice_source
from rollbook.dice.syntax import Dice, Node, RolledCount, children
from rollbook.games.generic.model import Reroll
from rollbook.rules.mechanics import RolledDie
from rollbook.rules.play.random_tables import rolled_dice

# A request numbers each re-roll once, so the numbers of each round start this much higher.
ROUND = 1_000


def can_be_rerolled(node: Node) -> bool:
    """Every die must be there from the first throw, and throw again by its own face alone."""
    if isinstance(node, Dice):
        return not node.selects_first
    return not isinstance(node, RolledCount) and all(map(can_be_rerolled, children(node)))


def _owners(group: Group) -> list[int]:
    """For each throw, the die that it belongs to. An explosion or an automatic re-roll joins the queue."""
    owners = list(range(group.node.count))
    for at, die in enumerate(group.dice):
        if "rerolled" in die.marks or "exploded" in die.marks:
            owners.append(owners[at])
    return owners


def _chains(roll: Roll) -> list[list[int]]:
    """The faces of each die, counted through all the groups."""
    chains: list[list[int]] = []
    for group in roll.groups:
        own: list[list[int]] = [[] for _ in range(group.node.count)]
        for owner, die in zip(_owners(group), group.dice, strict=True):
            own[owner].append(die.face)
        chains += own
    return chains


def open_faces(roll: Roll, rule: Reroll) -> dict[int, int]:
    """By its place, the face of each die that may be thrown again."""
    return {at: chain[0] for at, chain in enumerate(_chains(roll)) if chain[0] not in rule.keeps}


def rerolled(roll: Roll, dice: Collection[int], source: DiceSource) -> Roll:
    chains, faces, start = _chains(roll), list[int](), 0
    for group in roll.groups:
        numbers = range(start, start + group.node.count)
        own = [
            roll_checked(_one_die(group.node), source).faces if at in dice else chains[at] for at in numbers
        ]
        faces += [face for level in zip_longest(*own) for face in level if face is not None]
        start += group.node.count
    return roll_checked(roll.expression, dice_source(faces=faces))


@lru_cache(maxsize=64)
def _one_die(node: Dice) -> Expression:
    return Expression(replace(node, count=1, selections=()))


def shown_dice(
    roll: Roll, first: Roll, changed: Collection[int], offered: Collection[int], done: int
) -> tuple[RolledDie, ...]:
    """Each die with its face in the `first` roll if it has `changed`, and its number if it is `offered`."""
    numbers: list[int | None] = []
    start, before = 0, _chains(first)
    for group in roll.groups:
        numbers += [start + at if at < group.node.count else None for at in range(len(group.dice))]
        start += group.node.count
    return tuple(
        die
        if number is None
        else replace(
            die,
            was=before[number][0] if number in changed else None,
            reroll=done * ROUND + number if number in offered else None,
        )
        for die, number in zip(rolled_dice(roll), numbers, strict=True)
    )
