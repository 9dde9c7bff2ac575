"""Measures a foe's threat, by finding the size of fight that the ready-made characters win half the time."""

import math
from functools import cache
from typing import NamedTuple

from rollbook.games import code_for
from rollbook.rules.content import Rulebook
from rollbook.rules.content.foe_ratings import RATED_PARTY, Bound
from rollbook.rules.simulation import Simulation, Tally, simulate, table_of
from rollbook.rules.views.ready_made import with_loadout
from rollbook_site.content.foe_ratings import Matchup, StoredRating, foe_fingerprint, rules_fingerprint
from rollbook_site.simulation.characters import usual_characters
from rollbook_site.simulation.fights import warnings_of

DEFAULT_FIGHTS = 240
DEFAULT_SEED = 1
MOST_FIGHTS = 100_000

# How many characters meet how many foes, from the fight that takes the weakest foe to be even.
SIZES = (
    *((RATED_PARTY, foes) for foes in (40, 28, 20, 16, 12, 10, 8, 6, 5, 4, 3, 2, 1)),
    *((characters, 1) for characters in (5, 6, 8, 10, 12, 16, 20)),
)
_START = SIZES.index((RATED_PARTY, RATED_PARTY))
# A few fights at each size are enough to find the sizes that are worth playing in full.
_SCOUTING_FIGHTS = 12
_SAMPLE_FIGHTS = 3


class RatingTask(NamedTuple):
    foe: str
    fights: int
    seed: int


def play_size(book: Rulebook, foe_id: str, size: tuple[int, int], fights: int, seed: int) -> Tally:
    """The ready-made characters take turns: each party starts one further along their list."""
    code, (characters, foes) = code_for(book.game.id), size
    usual = [with_loadout(code.characters, each) for each in usual_characters(book, {})]
    enemies, total = [code.listed_foe(book, foe_id)] * foes, Tally()
    for turn in range(len(usual)):
        first, end = (fights * each // len(usual) for each in (turn, turn + 1))
        party = [usual[(turn + seat) % len(usual)] for seat in range(characters)]
        if end > first:
            total += simulate(code, book, table_of(code, book, party, enemies), end - first, seed, first)
    return total


def foe_warnings(book: Rulebook, foe_id: str) -> list[str]:
    """Says so if a foe has nothing to attack with, which would make its rating meaningless."""
    code = code_for(book.game.id)
    party = [with_loadout(code.characters, each) for each in usual_characters(book, {})]
    table = table_of(code, book, party, [code.listed_foe(book, foe_id)])
    return warnings_of(Simulation(code, book, table), only_foes=True)


def sample_damage(book: Rulebook, foe_id: str, matchup: Matchup, seed: int) -> int:
    return play_size(book, foe_id, (matchup.characters, matchup.foes), _SAMPLE_FIGHTS, seed).taken.total()


def rate_foe(book: Rulebook, task: RatingTask) -> StoredRating:
    @cache
    def wins(size: tuple[int, int], fights: int) -> int:
        return play_size(book, task.foe, size, fights, task.seed).wins

    at = _START
    for fights in (min(_SCOUTING_FIGHTS, task.fights), task.fights):
        # This ends with the party losing at `at` and winning at the next size, or at an end of the list.
        while at < len(SIZES) - 2 and 2 * wins(SIZES[at + 1], fights) < fights:
            at += 1
        while at > 0 and 2 * wins(SIZES[at], fights) >= fights:
            at -= 1
    harder, easier = (
        Matchup(characters=size[0], foes=size[1], wins=wins(size, task.fights)) for size in SIZES[at : at + 2]
    )
    threat, bound = threat_between(harder, easier, task.fights)
    return StoredRating(
        foe=task.foe,
        threat=f"{threat:.2g}",
        bound=bound,
        fights=task.fights,
        seed=task.seed,
        matchups=(harder, easier),
        sample_damage=sample_damage(book, task.foe, easier, task.seed),
        foe_fingerprint=foe_fingerprint(book, task.foe),
        rules_fingerprint=rules_fingerprint(book),
    )


def threat_between(harder: Matchup, easier: Matchup, fights: int) -> tuple[float, Bound]:
    """The characters for each foe at which the party would win half its fights.

    Between two sizes, the logarithm of the odds of winning is taken to be a straight line in the logarithm
    of that ratio.
    """
    low, high = (each.characters / each.foes for each in (harder, easier))
    if 2 * harder.wins >= fights:
        return low, "below"
    if 2 * easier.wins < fights:
        return high, "above"
    # Half a win and half a loss keep the odds finite.
    worse, better = (math.log((each.wins + 0.5) / (fights - each.wins + 0.5)) for each in (harder, easier))
    return low * math.pow(high / low, -worse / (better - worse)), "none"
