"""Quick upper bounds on a roll's value and on its number of dice."""

from math import prod

from rollbook.dice.syntax import Chain, Dice, Node, Number, RolledCount, SubRolls, Unary, children

# Far above the limit on totals; it only keeps the products here small.
_SATURATED = 10**40


def most_dice(node: Node) -> int:
    """An upper bound on the number of dice, leaving re-rolls and explosions aside."""
    if isinstance(node, RolledCount):
        return most_dice(node.count) + upper_bounds(node.count)[0]
    return node.count if isinstance(node, Dice) else sum(map(most_dice, children(node)))


def upper_bounds(node: Node) -> tuple[int, int]:
    """Upper bounds on the magnitude of a value and on its denominator, leaving explosions aside."""
    if isinstance(node, Number):
        return node.value, 1
    if isinstance(node, Dice):
        faces = node.faces
        return node.count * max(1, abs(node.score(faces[0])), abs(node.score(faces[-1]))), 1
    if isinstance(node, RolledCount):
        return min(upper_bounds(node.count)[0] * upper_bounds(node.dice)[0], _SATURATED), 1
    if isinstance(node, SubRolls):
        magnitudes, denominators = zip(*map(upper_bounds, node.members), strict=True)
        largest = sorted(magnitudes, reverse=True)[: len(node.kept())]
        return min(sum(largest), _SATURATED), min(prod(denominators), _SATURATED)
    if not isinstance(node, Chain):
        magnitude, denominator = upper_bounds(node.inner)
        rounded = isinstance(node, Unary) and node.operator in ("floor", "ceil")
        return magnitude, 1 if rounded else denominator
    magnitude, denominator = upper_bounds(node.first)
    for operator, operand in node.rest:
        other, other_denominator = upper_bounds(operand)
        if operator == "/":
            magnitude *= other_denominator
            denominator *= max(1, other)
        else:
            magnitude = magnitude * other if operator == "*" else magnitude + other
        magnitude = min(magnitude, _SATURATED)
        denominator = min(denominator * other_denominator, _SATURATED)
    return magnitude, denominator
