"""Formulas such as `14 - stealth`: parsed, worked out and put into words, never passed to `eval`.

A comparison such as `health * 2 < max-health` comes to 1 or 0, and so do `and`, `or` and `not`.
"""

import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import count
from typing import Protocol

from rollbook.errors import RollbookError

MAX_LENGTH = 200
MAX_DEPTH = 20
MAX_PARTS = 250

# A hyphen joins a name only before a letter, so `balance-2` is a subtraction. Square brackets quote a
# name that has a digit there, as in `[patron.agent-47]`.
_TOKEN = re.compile(r"\s*(\[[a-z0-9.-]+\]|[0-9]+|[a-z][a-z0-9]*(?:[-.][a-z][a-z0-9]*)*|[<>!]=|\S)")


@dataclass(frozen=True)
class Operation:
    """An operator or a function, with what it works on."""

    name: str
    operands: tuple["Node", ...]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for operand in self.operands for name in names(operand)))


Node = int | str | Operation
Exact = int | Fraction


class Values(Protocol):
    """Whatever gives a formula's names their numbers: a plain mapping, or a character's stats."""

    def __getitem__(self, name: str, /) -> int: ...


class KnownValues(Values, Protocol):
    """Values that can also say which names they have."""

    def __contains__(self, name: str, /) -> bool: ...


class Layered:
    """Some named numbers, such as the facts of a roll, in front of other values."""

    def __init__(self, first: KnownValues, rest: Values) -> None:
        self.first, self.rest = first, rest

    def __getitem__(self, name: str) -> int:
        return self.first[name] if name in self.first else self.rest[name]


@dataclass(frozen=True)
class _Function:
    operands: int
    apply: Callable[..., Exact]
    words: str


_OPERATORS: Mapping[str, Callable[..., Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
    "not": operator.not_,
}
_COMPARISONS = ("<", "<=", ">", ">=", "=", "!=")
# From the loosest to the tightest.
_LEVELS = (("or",), ("and",), _COMPARISONS, ("+", "-"), ("*", "/"))
_SIGNS = {"-": "−", "*": "×", "/": "÷", "<=": "≤", ">=": "≥", "!=": "≠"}
_FUNCTIONS = {
    "half": _Function(1, lambda value: -(-value // 2), "half {0} (rounded up)"),
    "ceil": _Function(1, math.ceil, "{0} (rounded up)"),
    "floor": _Function(1, math.floor, "{0} (rounded down)"),
    "step": _Function(2, lambda value, size: value // size * size, "{0}, rounded down to a multiple of {1}"),
    "max": _Function(2, max, "{0} (at least {1})"),
    "min": _Function(2, min, "{0} (at most {1})"),
}


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = _TOKEN.findall(text)[::-1]

    def refuse(self, cause: str) -> RollbookError:
        return RollbookError(f"cannot read the formula '{self.text}': {cause}")

    def take(self, *wanted: str) -> str | None:
        return str(self.tokens.pop()) if self.tokens and self.tokens[-1] in wanted else None

    def chain(self, depth: int, level: int = 0) -> Node:
        if level == len(_LEVELS):
            return self.operand(depth)
        is_comparison = _LEVELS[level] is _COMPARISONS
        if is_comparison and depth <= MAX_DEPTH and self.take("not"):
            return Operation("not", (self.chain(depth + 1, level),))
        node = self.chain(depth, level + 1)
        while sign := self.take(*_LEVELS[level]):
            node = Operation(sign, (node, self.chain(depth, level + 1)))
            if is_comparison and self.take(*_COMPARISONS):
                raise self.refuse("join two comparisons with `and`, as in `1 < dice and dice < 4`")
        return node

    def operand(self, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise self.refuse(f"it nests deeper than {MAX_DEPTH}")
        if not self.tokens:
            raise self.refuse("it ends too soon")
        token: str = self.tokens.pop()
        if token == "-":
            negated = self.operand(depth + 1)
            return -negated if isinstance(negated, int) else Operation("*", (-1, negated))
        if token == "(":
            inner = self.chain(depth + 1)
            self.close()
            return inner
        if len(token) > 1 and token[0] == "[":
            return token[1:-1]
        if "0" <= token[0] <= "9":
            return int(token)
        if not "a" <= token[0] <= "z":
            hint = "; write >=, <= or = to compare" if token in "<>=" else ""
            raise self.refuse(f"'{token}' is not a number or a lower-case name{hint}")
        return self.call(token, depth) if self.take("(") else token

    def call(self, name: str, depth: int) -> Node:
        if name not in _FUNCTIONS:
            raise self.refuse(f"'{name}' is not one of the functions {', '.join(_FUNCTIONS)}")
        operands = [self.chain(depth + 1)]
        while self.take(","):
            operands.append(self.chain(depth + 1))
        self.close()
        if len(operands) != _FUNCTIONS[name].operands:
            raise self.refuse(f"{name}() takes {_FUNCTIONS[name].operands}, not {len(operands)} values")
        return Operation(name, tuple(operands))

    def close(self) -> None:
        if not self.take(")"):
            raise self.refuse("a bracket is not closed")


@lru_cache(maxsize=4096)
def parse(formula: int | str) -> Node:
    if isinstance(formula, int):
        return formula
    if len(formula) > MAX_LENGTH:
        raise RollbookError(f"a formula may be {MAX_LENGTH} characters long, and this one has {len(formula)}")
    parser = _Parser(formula)
    node = parser.chain(depth=0)
    if parser.tokens:
        raise parser.refuse(f"'{parser.tokens[-1]}' needs a sign before it")
    return node


def names(node: Node) -> tuple[str, ...]:
    """The names that a formula reads, in order, each once."""
    if isinstance(node, Operation):
        return node.names
    return (node,) if isinstance(node, str) else ()


def expand(node: Node, definitions: Mapping[str, int | str]) -> Node:
    """Put each defined name's own formula in its place."""
    parts = count(1)

    def expanded(part: Node, within: tuple[str, ...]) -> Node:
        if next(parts) > MAX_PARTS:
            raise RollbookError(f"written out in full, a formula may have {MAX_PARTS} parts")
        if isinstance(part, Operation):
            return Operation(part.name, tuple([expanded(each, within) for each in part.operands]))
        if isinstance(part, int) or part not in definitions:
            return part
        if part in within:
            raise RollbookError(f"'{part}' is defined by itself: {' -> '.join((*within, part))}")
        if len(within) >= MAX_DEPTH:
            raise RollbookError(f"'{within[0]}' is defined through more than {MAX_DEPTH} other numbers")
        return expanded(parse(definitions[part]), (*within, part))

    return expanded(node, ())


def evaluate(node: Node, values: Values) -> int:
    """Works a formula out. Division is exact, and the result rounds down."""
    return math.floor(evaluate_exactly(node, values))


def evaluate_exactly(node: Node, values: Values) -> Exact:
    """Works a formula out without rounding, for a factor such as `1 / 2`."""
    return compiled(node)(values)


@lru_cache(maxsize=4096)
def compiled(node: Node) -> Callable[[Values], Exact]:
    """A function that works a formula out, so that its tree is walked only once."""
    if isinstance(node, int):
        return lambda _: node
    if isinstance(node, str):

        def read(values: Values) -> Exact:
            try:
                return values[node]
            except KeyError:
                raise RollbookError(f"the formula needs a value for '{node}'") from None

        return read
    parts = [compiled(each) for each in node.operands]
    if node.name in ("and", "or"):
        combine = all if node.name == "and" else any
        return lambda values: combine(part(values) for part in parts)
    apply = _OPERATORS.get(node.name) or _FUNCTIONS[node.name].apply

    first, second = parts[0], parts[-1]
    is_a_pair = len(parts) == 2

    def work_out(values: Values) -> Exact:
        try:
            return (
                apply(first(values), second(values))
                if is_a_pair
                else apply(*[part(values) for part in parts])
            )
        except ZeroDivisionError:
            raise RollbookError("the formula divides by zero") from None

    return work_out


def may_divide_by_zero(node: Node) -> bool:
    """A divisor is safe if it is a fixed number, or is held above 0 by `max`."""

    def is_safe(divisor: Node) -> bool:
        if isinstance(divisor, Operation) and divisor.name == "max":
            return any(not names(each) and evaluate(each, {}) > 0 for each in divisor.operands)
        return not names(divisor)

    if not isinstance(node, Operation):
        return False
    is_risky = node.name in ("/", "step") and not is_safe(node.operands[1])
    return is_risky or any(map(may_divide_by_zero, node.operands))


def describe(node: Node, label: Callable[[str], str]) -> str:
    """A formula as a reader would say it, such as `14 − Stealth`."""
    if isinstance(node, str):
        return label(node)
    if isinstance(node, int) or not names(node):
        return f"{evaluate(node, {}):,}".replace("-", "−")

    def bracketed(part: Node, below: int) -> str:
        words = describe(part, label)
        return f"({words})" if _level(part) < below else words

    if node.name in ("max", "min") and names(node.operands[1]):
        one, other = (describe(each, label) for each in node.operands)
        if names(node.operands[0]):
            return f"the {'higher' if node.name == 'max' else 'lower'} of {one} and {other}"
        return _FUNCTIONS[node.name].words.format(other, one)
    if node.name == "*" and node.operands[0] == -1:
        return f"−{bracketed(node.operands[1], len(_LEVELS) - 1)}"
    if node.name in _FUNCTIONS:
        # Only `half` stands before its operand, where a sum would be misread.
        below = len(_LEVELS) if node.name == "half" else -1
        return _FUNCTIONS[node.name].words.format(*(bracketed(part, below) for part in node.operands))
    level = _level(node)
    if node.name == "not":
        return f"not {bracketed(node.operands[0], len(_LEVELS))}"
    left, right = node.operands
    right_level = level + 1 if node.name in "-/" else level
    return f"{bracketed(left, level)} {_SIGNS.get(node.name, node.name)} {bracketed(right, right_level)}"


def _level(node: Node) -> int:
    """How tightly a part holds together when written out."""
    if not isinstance(node, Operation) or not names(node) or node.name in ("half", "not"):
        return len(_LEVELS)
    return next((level for level, signs in enumerate(_LEVELS) if node.name in signs), -1)
