"""The polynomial algebra that keeps subtracted and divided explosions exact.

A polynomial is its list of coefficients, constant first, with no trailing zero.
"""

from fractions import Fraction
from math import gcd, lcm
from typing import TypeAlias

from rollbook.dice.probability.loops import Loop, Powers
from rollbook.dice.probability.tables import WeightTable, dense
from rollbook.dice.probability.work_budget import FRACTION_STEPS, Budget, reduction_steps

Polynomial: TypeAlias = list[Fraction]


def partial_fractions(rising: Powers, falling: Powers, budget: Budget) -> tuple[WeightTable, WeightTable]:
    """Tables A and B for which rising * falling = A * rising + B * falling, as generating functions."""
    stride = gcd(*(loop.stride for loop, _ in rising + falling))
    up = _denominator(rising, stride, budget)
    # In x rather than 1/x, the falling denominator is x^-degree times its reversal.
    down = _denominator(falling, stride, budget)[::-1]
    # One has its roots outside the unit circle and the other inside, so the two share no factor.
    for_down, for_up = _bezout(up, down, budget)
    return _as_table(for_up, stride * (len(down) - 1), stride), _as_table(for_down, 0, stride)


def widened(loop: Loop, modulus: int, budget: Budget) -> tuple[WeightTable, Loop]:
    """A table and a loop whose values are all multiples of `modulus`, which together add up to `loop`."""
    stride = gcd(loop.stride, modulus)
    period = modulus // stride
    narrow = _denominator(((loop, 1),), stride, budget)
    degree = len(narrow) - 1
    monic = [(power, term / narrow[0]) for power, term in enumerate(narrow) if power and term]
    depth = degree * period // monic[0][0]
    each = FRACTION_STEPS + 2 * reduction_steps(depth * loop.base.bit_length())
    budget.spend((2 * degree * period * len(monic) + degree * degree) * each)
    # The new denominator's roots are the old ones to the power `period`: Newton's identities, there and back.
    sums = [Fraction(0)]
    for at in range(1, degree * period + 1):
        sums.append(
            -sum(
                (term * (at if power == at else sums[at - power]) for power, term in monic if power <= at),
                Fraction(0),
            )
        )
    wide = [Fraction(1)]
    for at in range(1, degree + 1):
        wide.append(
            -sum((sums[back * period] * wide[at - back] for back in range(1, at + 1)), Fraction(0)) / at
        )
    quotient: Polynomial = []
    for at in range(degree * (period - 1) + 1):
        known = sum(term * quotient[at - power] for power, term in monic if power <= at)
        quotient.append((wide[at // period] if at % period == 0 else Fraction(0)) - known)
    sign = 1 if loop.rises else -1
    scale = lcm(*(term.denominator for term in wide))
    turns = tuple((sign * at * modulus, int(-term * scale)) for at, term in enumerate(wide) if at and term)
    mass = sum(quotient)
    table = _as_table([term / mass for term in quotient], 0, sign * stride)
    return table, Loop(turns, int(sum(wide) * scale))


def _denominator(powers: Powers, stride: int, budget: Budget) -> Polynomial:
    """One over the loops' generating function, in powers of x^stride or of its inverse."""
    product = [Fraction(1)]
    for loop, power in powers:
        degree = max(abs(value) for value, _ in loop.turns) // stride
        budget.spend(degree * FRACTION_STEPS)
        factor = [Fraction(loop.base, loop.stop)] + [Fraction(0)] * degree
        for value, weight in loop.turns:
            factor[abs(value) // stride] = Fraction(-weight, loop.stop)
        for _ in range(power):
            product = _plus_product([], factor, product, budget)
    return product


def _bezout(first: Polynomial, second: Polynomial, budget: Budget) -> tuple[Polynomial, Polynomial]:
    """u and v with u * first + v * second = 1, by Euclid's algorithm."""
    one = [Fraction(1)]
    upper: list[Polynomial] = [first, one, []]
    lower: list[Polynomial] = [second, [], one]
    while True:
        # Monic remainders keep the coefficients short.
        inverse = [1 / lower[0][-1]]
        lower = [_plus_product([], inverse, each, budget) for each in lower]
        if len(lower[0]) == 1:
            return lower[1], lower[2]
        while len(upper[0]) >= len(lower[0]):
            term = [Fraction(0)] * (len(upper[0]) - len(lower[0])) + [-upper[0][-1]]
            upper = [
                _plus_product(mine, term, other, budget) for mine, other in zip(upper, lower, strict=True)
            ]
        upper, lower = lower, upper


def _plus_product(start: Polynomial, left: Polynomial, right: Polynomial, budget: Budget) -> Polynomial:
    left_terms = [(power, term) for power, term in enumerate(left) if term]
    right_terms = [(power, term) for power, term in enumerate(right) if term]
    each = FRACTION_STEPS + 2 * reduction_steps(_bits(left) + _bits(right))
    budget.spend(len(left_terms) * len(right_terms) * each + len(start) + len(left) + len(right) + 10)
    result = start + [Fraction(0)] * (len(left) + len(right) - 1 - len(start))
    for power, term in left_terms:
        for other_power, other in right_terms:
            result[power + other_power] += term * other
    while result and not result[-1]:
        result.pop()
    return result


def _bits(polynomial: Polynomial) -> int:
    return max((max(abs(term.numerator), term.denominator).bit_length() for term in polynomial), default=0)


def _as_table(polynomial: Polynomial, start: int, step: int) -> WeightTable:
    total = lcm(*(term.denominator for term in polynomial))
    weights = [term.numerator * (total // term.denominator) for term in polynomial]
    return dense(range(start, start + step * len(weights), step), weights, total)
