"""What the GM does outside a fight: passing days, gifts to the World Soul, awards, and naming bosses."""

from collections.abc import Mapping, Sequence

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules import labyrinths
from rollbook.games.death_shatter.rules.growth import pass_downtime
from rollbook.games.death_shatter.rules.table import DeathShatterSession


def pass_days(session: DeathShatterSession, days: int, wages: Mapping[str, int]) -> None:
    session.require(not session.table.order, "days-in-a-fight")
    for key, wage in wages.items():
        pass_downtime(session[key], days, wage)
    session.change(day=session.table.day + days)
    session.bring_back(*session.table.away)


def gift_worth(book: DeathShatter, givers: int, shards: int, credits: int) -> int:
    return givers * (credits + book.number("credits-for-shards", {"shards": shards}))


def make_gift(session: DeathShatterSession, givers: Sequence[str], shards: int, credits: int) -> None:
    """Gifts are totalled in credits. What they do to Wholeness is for the GM to say."""
    for resource, amount in (("shards", shards), ("credits", credits)):
        for key in givers:
            session[key].spend(resource, amount)
    session.change(gifts=session.table.gifts + gift_worth(session.book, len(givers), shards, credits))


def award(session: DeathShatterSession, keys: Sequence[str], shards: int, credits: int) -> None:
    """Credits come out of the loot first, so that it is not handed out twice."""
    for key in keys:
        session[key].gain("shards", shards)
        session[key].gain("credits", credits)
    labyrinths.take_loot(session, credits * len(keys))


def mark_boss(session: DeathShatterSession, key: str, *, is_boss: bool) -> None:
    if not session.is_foe(key):
        raise RollbookError(f"{session.name(key)} is not a foe, so cannot be a boss.")
    session[key].change(is_boss=is_boss)
