"""Exact arithmetic on totals, shared by rolls and odds."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor
from operator import add, mul, sub

from rollbook.dice.syntax import Chain, Labelled, Node, Number, SubRolls, Unary, Value
from rollbook.errors import RollbookError


def divide(left: Value, right: Value) -> Value:
    if right == 0:
        raise RollbookError("This roll divides by zero.")
    quotient = Fraction(left, right)
    return quotient.numerator if quotient.denominator == 1 else quotient


BINARY: dict[str, Callable[[Value, Value], Value]] = {"+": add, "-": sub, "*": mul, "/": divide}
UNARY: dict[str, Callable[[Value], Value]] = {
    "-": lambda value: -value,
    "floor": floor,
    "ceil": ceil,
    "()": lambda value: value,
}


def constant_value(node: Node) -> Value:
    """The value of a tree that has no dice in it."""
    if isinstance(node, Number):
        return node.value
    if isinstance(node, Labelled):
        return constant_value(node.inner)
    if isinstance(node, Unary):
        return UNARY[node.operator](constant_value(node.inner))
    if isinstance(node, SubRolls):
        values = sorted(map(constant_value, node.members))
        return sum(values[position] for position in node.kept())
    assert isinstance(node, Chain)
    total = constant_value(node.first)
    for operator, operand in node.rest:
        total = BINARY[operator](total, constant_value(operand))
    return total
