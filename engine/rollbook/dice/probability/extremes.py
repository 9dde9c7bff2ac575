"""The highest or lowest of rolls that only rise, in closed form: a wild die, or the better of two rolls.

The lower of two rolls is linear in each, so it is found term by term, and the higher is both less the lower.
"""

from itertools import accumulate
from math import gcd, lcm

from rollbook.dice.probability import series
from rollbook.dice.probability.loops import Loop, Powers
from rollbook.dice.probability.series import NoClosedForm, Term
from rollbook.dice.probability.tables import dense
from rollbook.dice.probability.work_budget import Budget, product_steps
from rollbook.dice.syntax import Value


def extreme(rolls: list[list[Term]], budget: Budget, *, highest: bool) -> list[Term]:
    result = rolls[0]
    for done, roll in enumerate(rolls[1:], 1):
        budget.require(1000 * len(result) * len(roll) * (len(rolls) - done))
        sign = -1 if highest else 1
        shares: list[tuple[Value, Term]] = [
            (sign, _lower(first, second, budget)) for first in result for second in roll
        ]
        if highest:
            for terms, others in ((result, roll), (roll, result)):
                mass = series.mass(others)
                shares += [(mass, term) for term in terms]
        result = series.merged(shares, budget)
    return result


def _lower(first: Term, second: Term, budget: Budget) -> Term:
    """The lower of two terms. Its loops are known in advance, so its first few chances give its table."""
    loops = series.joined(
        (_joint_loop(loop, other, budget), power + other_power - 1)
        for loop, power in first.loops
        for other, other_power in second.loops
    )
    low = min(min(first.table.whole_weights), min(second.table.whole_weights))
    # Past its table, less the length of its loops, a term follows those loops and nothing else.
    settled = [max(term.table.whole_weights) - _length(term.loops) for term in (first, second)]
    if loops:
        high = max(settled) + _length(loops)
    else:
        high = min(max(term.table.whole_weights) for term in (first, second) if not term.loops)
    budget.spend(40 + 2 * (high - low))
    (mine, mine_left, my_total), (theirs, theirs_left, their_total) = (
        _listed(term, low, high, budget) for term in (first, second)
    )
    budget.spend(2 * len(mine) * product_steps(my_total.bit_length(), their_total.bit_length()))
    weights = [mine[at] * theirs_left[at + 1] + theirs[at] * mine_left[at] for at in range(len(mine))]
    table = dense(range(low, high + 1), weights, my_total * their_total)
    return Term(series.without_loops(table, loops, budget).between(low, high), loops)


def _joint_loop(loop: Loop, other: Loop, budget: Budget) -> Loop:
    """The loop that goes on for as long as both of these do."""
    if len(loop.turns) > 1 or len(other.turns) > 1:
        raise NoClosedForm
    [(step, again)], [(other_step, other_again)] = loop.turns, other.turns
    period = lcm(step, other_step)
    turns, other_turns = period // step, period // other_step
    bits = turns * loop.base.bit_length() + other_turns * other.base.bit_length()
    budget.spend(period + 10 * product_steps(bits, bits))
    going_on, base = again**turns * other_again**other_turns, loop.base**turns * other.base**other_turns
    common = gcd(going_on, base)
    return Loop(((period, going_on // common),), (base - going_on) // common)


def _length(loops: Powers) -> int:
    return sum([max(loop.turns)[0] * power for loop, power in loops])


def _listed(term: Term, low: int, high: int, budget: Budget) -> tuple[list[int], list[int], int]:
    """The weight of each value from `low` to `high`, the weight of that value or more, and their total."""
    table = series.near_end(term, high, budget)
    whole = sum(term.table.weights.values()) * (table.total // term.table.total)
    weights = [table.weights.get(value, 0) for value in range(low, high + 1)]
    return weights, list(accumulate(weights, int.__sub__, initial=whole)), table.total
