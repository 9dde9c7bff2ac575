"""What the pages of gear and foes share in every game: lists to compare and filter, and a foe's tactics."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from markupsafe import Markup

from rollbook.rules.content import Entry, Rulebook
from rollbook.rules.content.foes import FOES, Health, ListedFoe, health_dice
from rollbook.rules.content.tactics import STANCES_IN_WORDS, TARGETS_IN_WORDS, Tactics
from rollbook.rules.names import slug
from rollbook.rules.views import foe_ratings
from rollbook.rules.words import capital
from rollbook_site.site.custom_entries import Filter
from rollbook_site.site.writer import Writer

NONE = "–"


@dataclass(frozen=True)
class Glance:
    """An entry's row in a list. By label, it has `figures` to compare and `traits` to filter by."""

    figures: Mapping[str, str] = field(default_factory=dict)
    traits: Mapping[str, str] = field(default_factory=dict)

    @property
    def attributes(self) -> dict[str, str]:
        return {f"data-{_key(label)}": slug(words) for label, words in self.traits.items()}


def _key(label: str) -> str:
    return slug(label).replace("-", "_")


def glances(book: Rulebook, collection: str, glance: Callable[[Entry], Glance | None]) -> dict[str, Glance]:
    """By id, for a collection whose entries the game can compare. Foes add their threat."""
    found = {key: each for key, entry in book.collection(collection).items() if (each := glance(entry))}
    if collection == FOES and book.game.foe_ratings:
        return {key: _with_threat(book, key, each) for key, each in found.items()}
    return found


def _with_threat(book: Rulebook, foe_id: str, glance: Glance) -> Glance:
    rating = book.game.foe_ratings.get(foe_id)
    rank = capital(foe_ratings.rank_of(rating)) if rating else "Not rated"
    threat = foe_ratings.threat_text(rating) if rating else NONE
    return Glance({**glance.figures, "Threat": threat}, {"Rank": rank, **glance.traits})


def filters(rows: Mapping[str, Glance]) -> list[Filter]:
    """One for each trait that tells some rows apart. Options come in the order of the list."""
    options: dict[str, dict[str, str]] = {}
    for row in rows.values():
        for label, words in row.traits.items():
            options.setdefault(label, {})[slug(words)] = words
    return [
        Filter(_key(label), label, list(each.items())) for label, each in options.items() if len(each) > 1
    ]


def health_words(health: Health, write: Writer | None = None) -> Markup | str:
    """For example "3d6+2 (average 12)". With a writer, the dice are a button that rolls them."""
    dice = health_dice(health)
    if not dice.notation:
        return str(dice.average)
    return Markup("{} (average {})").format(
        write.roll_button(dice.notation) if write else dice.notation, dice.average
    )


def tactics_words(book: Rulebook, foe: ListedFoe) -> str:
    """Nothing for a foe whose author chose no tactics, unless a rating depends on them."""
    if foe.tactics == Tactics() and not (foe.starter_kit or foe.id in book.game.foe_ratings):
        return ""
    return f"{TARGETS_IN_WORDS[foe.tactics.targets]} {STANCES_IN_WORDS[foe.tactics.stance]}"
