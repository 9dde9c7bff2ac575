"""Compounding dice, whose explosions add to the die that exploded before it is clamped, kept or counted."""

from dataclasses import replace

from rollbook.dice.probability import explosions
from rollbook.dice.syntax import Chain, Dice, Node, Number, Selection, SubRolls

# The closed form has a loop for each dropped die, so a larger pool is priced by what it costs to cut off.
_LARGEST_PRICED_POOL = 30


def simplified(node: Node) -> Node:
    """Where it can, restate the top of a tree as a sum, as plain dice, or as a keep among single dice.

    Dice still compound afterwards only if they count successes, or are a pool that explodes on its top face.
    """
    if isinstance(node, Dice) and node.compounds:
        node = _without_compounding(node)
    if isinstance(node, SubRolls) and len(node.kept()) == len(node.members):
        return Chain(node.members[0], tuple(("+", member) for member in node.members[1:]))
    return node


def single_die(dice: Dice) -> Dice:
    """One of the dice before any clamp or count. Alone, it is the same as a die that simply explodes."""
    return Dice(1, dice.sides, dice.reroll, dice.reroll_repeats, dice.explode)


def counted_values(dice: Dice) -> range:
    """Outside these values, a die that counts successes scores the same as at the nearer end."""
    numbers = [condition.number for condition in (dice.success, dice.failure) if condition]
    low, high = dice.faces[0], dice.faces[-1]
    least, most = explosions.score_range(single_die(dice), dice.exploding_faces)
    if least < 0:
        low = min(low, min(numbers) - 1)
    if most > 0:
        high = max(high, max(numbers) + 1)
    return range(low, high + 1)


def at_least(node: Node, number: int) -> Node:
    return SubRolls((node, Number(number)), (Selection(keep=True, highest=True, amount=1),))


def _at_most(node: Node, number: int) -> Node:
    return SubRolls((node, Number(number)), (Selection(keep=True, highest=False, amount=1),))


def _without_compounding(dice: Dice) -> Node:
    amount = len(dice.kept(dice.count))
    if not amount:
        return Number(0)
    if not explosions.explodes(dice):
        return replace(dice, compounds=False)
    if dice.success:
        return dice
    if dice.at_least is None and dice.at_most is None:
        if amount == dice.count:
            return replace(dice, compounds=False, selections=())
        if dice.exploding_faces[0] == dice.sides and dice.count <= _LARGEST_PRICED_POOL:
            return dice
    die: Node = single_die(dice)
    if dice.at_most is not None:
        die = _at_most(die, dice.at_most)
    if dice.at_least is not None:
        die = at_least(die, dice.at_least)
    return SubRolls((die,) * dice.count, dice.selections)
