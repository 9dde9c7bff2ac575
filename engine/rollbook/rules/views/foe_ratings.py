"""The words for a foe's rating."""

from collections.abc import Iterable

from rollbook.rules.content import Rulebook
from rollbook.rules.content.encounters import FoeGroup
from rollbook.rules.content.foe_ratings import RATED_PARTY, FoeRating
from rollbook.rules.play.foe_groups import listed_id
from rollbook.rules.words import counted

# The least threat for each word, from the highest down.
RANKS = ((3.0, "boss"), (1.5, "elite"), (0.75, "standard"), (0.35, "minion"), (0.0, "vermin"))

THREAT_IN_WORDS = (
    "A foe's threat is the number of ready-made characters that it is an even match for. A group whose "
    "threats add up to the size of the party is an even fight, but only as a rough guide, since characters "
    "differ a great deal. Trust the GM screen's live rating, which plays your own party."
)


def rank_of(rating: FoeRating) -> str:
    return next(word for least, word in RANKS if rating.threat >= least)


def threat_text(rating: FoeRating) -> str:
    """For example "0.5" or "under 0.17"."""
    return {"below": "under ", "above": "over "}.get(rating.bound, "") + f"{rating.threat:g}"


def rating_label(book: Rulebook, foe_id: str) -> str:
    """For a list, as in "Threat 0.5 (minion)" or "Not rated"."""
    rating = book.game.foe_ratings.get(foe_id)
    if rating is None:
        return "Not rated"
    doubt = ", rated under other rules" if rating.rules_changed else ""
    return f"Threat {threat_text(rating)} ({rank_of(rating)}{doubt})"


def total_threat(book: Rulebook, groups: Iterable[FoeGroup]) -> str:
    """For example "about 2.5", or "" unless every foe is rated."""
    total = 0.0
    for group in groups:
        rating = book.game.foe_ratings.get(listed_id(book, group.foe) or "") if group.foe else None
        if rating is None:
            return ""
        total += group.count * rating.threat
    return f"about {round(total, 1):g}" if total else ""


def rating_sentences(book: Rulebook, foe_id: str) -> list[str]:
    """For a foe's own page: what its rating means, and how it was made."""
    rating = book.game.foe_ratings.get(foe_id)
    if rating is None:
        return ["The simulator has not rated this foe as it now is. The command `rollbook rate` does that."]
    fights = counted(rating.fights, "fight")
    method = f"The simulator found this with simple tactics, from {fights} at each size (seed {rating.seed})."
    doubt = ["The game's rules have changed since then, so the rating may be off."]
    return [_even_match(rating), method, *(doubt if rating.rules_changed else ())]


def _even_match(rating: FoeRating) -> str:
    party, foes = f"{RATED_PARTY} ready-made characters", round(RATED_PARTY / rating.threat)
    if rating.bound == "below":
        return f"A party of {party} usually beats even {foes} of these."
    if rating.bound == "above":
        return f"One of these usually beats even {rating.threat:g} ready-made characters."
    if rating.threat < 1.5:
        return f"About {foes} of these are an even match for {party}."
    return f"One of these is an even match for about {round(rating.threat)} ready-made characters."
