"""What each faction thinks of the others and of a character, and changing patron."""

from rollbook.games.death_shatter.model import Attitude, DeathShatter, Faction
from rollbook.games.death_shatter.rules import events
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.mechanics import added


def attitude(book: DeathShatter, faction: Faction, other: Faction) -> Attitude:
    """The narrowest attitude that fits. Where the book gives none, it is neutral and marked as ours."""
    groups = ("patrons", "dead-ringers") if other.id in book.patrons else ()
    written = {each.towards: each for each in faction.attitudes}
    for audience in (other.id, *groups, "everyone"):
        if audience in written:
            return written[audience]
    neutral = min(book.dispositions.values(), key=lambda mark: abs(mark.modifier))
    return Attitude(towards=other.id, stance=neutral.id, ours=True)


def _unlimited_reputation(stats: DeadRingerStats, circle: str) -> int:
    """Your first patron starts friendly, and each other power starts from its view of that patron."""
    book, start = stats.book, 0
    patron, faction = (
        book.patrons.get(stats.character.picked("patron")),
        book.patrons.get(circle) or book.factions.get(circle),
    )
    if patron and faction:
        stance = book.game.patron_disposition if faction is patron else attitude(book, faction, patron).stance
        start = book.dispositions[stance].modifier
    return start + stats.character.reputation.get(circle, 0) + stats.bonus(f"reputation-{circle}")


def reputation(stats: DeadRingerStats, circle: str) -> int:
    limit = stats.book.number("disposition-limit")
    return max(-limit, min(limit, _unlimited_reputation(stats, circle)))


def change_reputation(update: DeadRingerUpdate, circle: str, by: int) -> None:
    limit, before = update.book.number("disposition-limit"), reputation(update.stats, circle)
    after = max(-limit, min(limit, before + by))
    if after != before:
        update.change(
            reputation=added(
                update.character.reputation, circle, after - _unlimited_reputation(update.stats, circle)
            )
        )
    update.emit(events.ReputationChanged(circle, after))


def change_patron(update: DeadRingerUpdate, patron: str, reputation_lost: int) -> None:
    """An empty `patron` leaves the old one for none."""
    book = update.book
    if update.character.patron in book.patrons:
        change_reputation(update, update.character.patron, -reputation_lost)
    if patron:
        score = reputation(update.stats, patron)
        update.require(score >= 0, "patron-unfriendly", f"patrons/{patron}")
        change_reputation(
            update, patron, max(0, book.dispositions[book.game.patron_disposition].modifier - score)
        )
    update.change(later_patrons=(*update.character.later_patrons, patron))
