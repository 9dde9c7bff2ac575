"""The numbers that a page's roller starts from, for a reader who has no character."""

from fractions import Fraction

from rollbook.games.death_shatter.attempt import set_up
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.pool import MAX_DICE
from rollbook.games.death_shatter.pool_odds import chance_to_meet
from rollbook.games.death_shatter.skills import Check, Skill
from rollbook.rules.content import Entry

FAIR_CHANCE = Fraction(1, 2)


def starting_values(book: DeathShatter, entry: Entry | None, check: Check) -> dict[str, int]:
    """The fewest dice that meet the DC at least half the time, with every pool able to pay the skill's cost.

    Shroud Claw starts at 4 dice, since Stealth 1 makes its DC 13.
    """
    if not isinstance(entry, Skill):
        return {}
    starts = {pool: cost for pool, cost in entry.cost.items() if isinstance(cost, int) and cost > 1}
    chances: dict[int, Fraction] = {}
    for dice in range(min(starts.get(check.pool or entry.id, 1), MAX_DICE), MAX_DICE + 1):
        attempt = set_up(book, entry, check, {}, {**starts, "dice": dice})
        chances[dice] = Fraction(1) if attempt.dc is None else chance_to_meet(book, attempt.pool, attempt.dc)
        if chances[dice] >= FAIR_CHANCE:
            break
    return {**starts, "dice": max(chances, key=chances.__getitem__)}
