"""Exact chances. Explosions have no limit, so their tails are summed as geometric series."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb, lcm

from rollbook.games.qstar.rules.dice import Die
from rollbook.rules.content import Rulebook


def critical_chance(die: Die) -> Fraction:
    return Fraction(1, die.sides**2)


def chance_to_meet(die: Die, difficulty: int) -> Fraction:
    needed = difficulty - die.modifier
    if needed <= 1:
        return 1 - critical_chance(die)
    explosions, below = divmod(needed - 1, die.sides)
    return Fraction(die.sides - below, die.sides ** (explosions + 1))


def _chance_to_lead(active: Die, passive: Die, lead: int) -> Fraction:
    """Neither fails critically, and the active total is ahead by `lead` or more."""

    def when_passive_rolls(natural: int) -> Fraction:
        total = natural + passive.modifier
        exactly = chance_to_meet(passive, total) - chance_to_meet(passive, total + 1)
        return exactly * chance_to_meet(active, total + lead)

    # Once both dice need more than a 1, each period of totals is a fixed share of the one before.
    steady = max(2, 2 - lead - passive.modifier + active.modifier)
    period = lcm(active.sides, passive.sides)
    share = Fraction(1, active.sides ** (period // active.sides) * passive.sides ** (period // passive.sides))
    head = sum(map(when_passive_rolls, range(1, steady)), Fraction(0))
    return head + sum(map(when_passive_rolls, range(steady, steady + period)), Fraction(0)) / (1 - share)


@lru_cache(maxsize=256)
def contest_chances(active: Die, passive: Die) -> tuple[Fraction, Fraction, Fraction]:
    """The active side's win, tie and loss. A critical failure loses, and the active side's counts first."""
    ahead, level = _chance_to_lead(active, passive, 1), _chance_to_lead(active, passive, 0)
    win = ahead + (1 - critical_chance(active)) * critical_chance(passive)
    return win, level - ahead, 1 - win - (level - ahead)


def help_bonus(book: Rulebook, has_success: bool, criticals: int) -> int:
    return has_success * book.number("help-bonus") - criticals * book.number("help-penalty")


def help_chances(book: Rulebook, helper: Die, helpers: int) -> dict[int, Fraction]:
    """The chance of each modifier that the helpers may come to."""
    critical = critical_chance(helper)
    miss = 1 - critical - chance_to_meet(helper, book.number("help-difficulty"))
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for criticals in range(helpers + 1):
        ways, others = comb(helpers, criticals) * critical**criticals, helpers - criticals
        chances[help_bonus(book, False, criticals)] += ways * miss**others
        chances[help_bonus(book, True, criticals)] += ways * ((1 - critical) ** others - miss**others)
    return {bonus: chance for bonus, chance in chances.items() if chance}


def chance_of_successes(each: Fraction, successes: int, rolls: int) -> Fraction:
    """At least this many successes in this many rolls."""
    ways = (
        comb(rolls, hits) * each**hits * (1 - each) ** (rolls - hits) for hits in range(successes, rolls + 1)
    )
    return sum(ways, Fraction(0))
