"""What is illegal about a character's build. Unspent points are no problem."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.rules.mechanics import Problem, picks, problem_unless

if TYPE_CHECKING:
    from rollbook.games.qstar.rules.stats import QStarStats


def build_problems(stats: QStarStats) -> Iterator[Problem]:
    yield from picks.pick_problems(stats)
    yield from health_problems(stats)
    yield from _perk_problems(stats)
    bulk, most = stats["bulk"], stats["most-bulk"]
    yield from problem_unless(bulk <= most, "overloaded", amount=bulk - most, bulk=bulk, most=most)
    yield from _overspending(stats)
    yield from _step_problems(stats)
    yield from (Problem("no-longer-in-rules", key) for key in lost_ids(stats))


def lost_ids(stats: QStarStats) -> list[str]:
    granted = (key for key in stats.character.granted_steps if key not in stats.book.pools)
    return list(dict.fromkeys([*picks.lost_ids(stats), *granted]))


def health_problems(stats: QStarStats) -> list[Problem]:
    """Health must be rolled, on the die that its attribute starts at."""
    book, rolled, sides = stats.book, stats.character.health_die, stats.starting_health_die.sides
    if not rolled:
        return [Problem("health-not-rolled")]
    attribute = f"attributes/{book.game.health_attribute}"
    return problem_unless(
        rolled == sides, "health-die-changed", f"d{rolled}", amount=sides, attribute=attribute
    )


def _perk_problems(stats: QStarStats) -> Iterator[Problem]:
    """A perk made dormant by a modifier or a lost step is legal. One that was never earned is not."""
    character = stats.character
    for key, perk in stats.perks.items():
        if key in character.picked_ids("perks") and key in stats.free_perks:
            yield Problem("paid-for-free-perk", f"perks/{key}")
        elif stats.is_dormant(perk):
            gains = {pool: steps for pool, steps in character.granted_steps.items() if steps > 0}
            at_best = stats.after(replace(character, effects=(), granted_steps=gains))
            yield from problem_unless(at_best.qualifies_for(perk), "perk-not-earned", f"perks/{key}")


def _overspending(stats: QStarStats) -> Iterator[Problem]:
    for budget in ("attributes", "skills"):
        worse = min(f"starting-{budget}", budget, key=lambda each: picks.spending(stats, each).left)
        yield from (replace(each, subject=budget) for each in picks.budget_problems(stats, worse))
    yield from picks.budget_problems(stats, "languages")
    for key in stats.book.acquisitions:
        yield from problem_unless(stats[key] >= 0, "in-debt", f"acquisitions/{key}", amount=-stats[key])


def _step_problems(stats: QStarStats) -> Iterator[Problem]:
    book, steps = stats.book, stats.steps
    for key in book.pools:
        if steps.bought(key, at_creation=True):
            address, barrier = book.pool_address(key), steps.barred_by(key)
            is_within = steps.starting(key) <= book.top_step
            yield from problem_unless(is_within, "above-top-die", address, sides=book.game.dice[-1])
            yield from problem_unless(not barrier, "wasted-points", address, source=barrier)
