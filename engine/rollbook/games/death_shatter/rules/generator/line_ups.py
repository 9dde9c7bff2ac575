"""Chooses foes whose threats add up to a total. A threat is counted in hundredths of a character."""

from collections.abc import Collection, Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from rollbook.games.death_shatter.rules.attacks import attack_pool
from rollbook.games.death_shatter.rules.generator.draws import Draws
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.rules.content.encounters import FoeGroup
from rollbook.rules.content.starter_kit import on_offer

MOST_FOES = 10
MOST_FOLLOWERS = 4
_KINDS_OF_FOLLOWER = 4
# Line-ups that come within this percentage of a total are equally good.
_NEAR_ENOUGH = 8
# A crowd is slow to run, so each foe beyond this many counts as missing the total by so many percent more.
_EASY_TO_RUN, _CROWD_PENALTY = 5, 5
# The guess for an unrated foe is in proportion to the square root of its Resolve, armor and attack dice.
_GUESS_SCALE = 20


class Candidate(NamedTuple):
    """`group` is one of the foe."""

    group: FoeGroup
    threat: int
    is_boss: bool
    is_usual: bool


class LineUp(NamedTuple):
    """Its leaders come first, and then any weaker followers."""

    groups: tuple[FoeGroup, ...]
    threat: int


def candidates(session: DeathShatterSession) -> list[Candidate]:
    """The listed foes that are on offer. The table's stat blocks are used only where there are none."""
    book, table, found = session.book, session.table, []
    usual = book.game.labyrinth_generator.usual_foes
    for key, entry in on_offer(book, table.settings, book.foes).items():
        rating = book.game.foe_ratings.get(key)
        threat = (
            round(100 * rating.threat) if rating else _guess(DeadRingerStats(book, session.listed_foe(key)))
        )
        found.append(
            Candidate(FoeGroup(foe=key), max(1, threat), entry.boss, key in usual or not entry.starter_kit)
        )
    own = (
        () if found else ((name, session.update_for(each).stats) for name, each in table.stat_blocks.items())
    )
    return found or [
        Candidate(FoeGroup(stat_block=name), _guess(stats), stats.character.is_boss, True)
        for name, stats in sorted(own, key=lambda each: each[0])
    ]


def _guess(stats: DeadRingerStats) -> int:
    """Only a place for the search to start."""
    dice = max((stats.base[attack_pool(stats.book, each)] for each in stats.character.weapons), default=1)
    return max(1, isqrt(_GUESS_SCALE * stats.max_health * (1 + stats["armor"]) * dice * dice // 4))


def in_order_of_choice(
    draws: Draws, foes: Sequence[Candidate], used: Collection[str], *, is_boss: bool
) -> list[Candidate]:
    """Bosses lead only the boss's fight, unless there is nobody else. `used` have led a fight already.

    A party that is too weak for any boss meets the strongest other foe that will do.
    """
    if is_boss:
        return sorted(
            draws.shuffled(foes),
            key=lambda each: (0, not each.is_usual) if each.is_boss else (1, -each.threat),
        )
    allowed = [each for each in foes if not each.is_boss] or foes
    return sorted(draws.shuffled(allowed), key=lambda each: (each.group.key in used, not each.is_usual))


def nearest_line_up(
    foes: Sequence[Candidate], total: int, tried: Collection[LineUp] = (), *, is_boss: bool
) -> LineUp | None:
    """Of those that come nearest to the total, the one whose leader comes first among `foes`."""

    def distance(line_up: LineUp) -> int:
        crowd = max(0, sum(group.count for group in line_up.groups) - _EASY_TO_RUN)
        return max(_NEAR_ENOUGH, 100 * abs(line_up.threat - total) // total) + _CROWD_PENALTY * crowd

    # `min` keeps the first of equals.
    return min(
        (each for each in _line_ups(foes, total, is_boss) if each not in tried), key=distance, default=None
    )


def _line_ups(foes: Sequence[Candidate], total: int, is_boss: bool) -> Iterator[LineUp]:
    """A lone boss with followers comes before any pair of bosses."""
    for counts in (range(1, 2), range(2, MOST_FOES + 1)) if is_boss else (range(1, MOST_FOES + 1),):
        for leader in foes:
            weaker = (each for each in foes if each.threat < leader.threat and not each.is_boss)
            followers = sorted(weaker, key=lambda each: not each.is_usual)[:_KINDS_OF_FOLLOWER]
            fitting = min(max(total // leader.threat, counts[0]), counts[-1])
            for count in (each for each in (fitting, fitting - 1, fitting + 1) if each in counts):
                yield from _led_by(leader, count, followers, total)


def _led_by(leader: Candidate, count: int, followers: Sequence[Candidate], total: int) -> Iterator[LineUp]:
    leaders, threat = _so_many(leader, count), count * leader.threat
    for follower in followers:
        wanted = (2 * (total - threat) + follower.threat) // (2 * follower.threat)
        if (many := min(wanted, MOST_FOLLOWERS, MOST_FOES - count)) > 0:
            yield LineUp((leaders, _so_many(follower, many)), threat + many * follower.threat)
    yield LineUp((leaders,), threat)


def _so_many(foe: Candidate, count: int) -> FoeGroup:
    return FoeGroup(foe=foe.group.foe, stat_block=foe.group.stat_block, count=count)
