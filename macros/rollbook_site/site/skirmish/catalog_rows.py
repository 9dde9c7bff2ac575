"""The stat line of a foe, and its row in a list."""

from collections.abc import Iterator

from markupsafe import Markup

from rollbook.games.skirmish.model import Foe, Skirmish
from rollbook.games.skirmish.rules.from_catalog import foe_from_catalog
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.content import Entry
from rollbook.rules.words import counted, signed
from rollbook_site.site.catalog import NONE, Glance, health_words
from rollbook_site.site.writer import Writer


def foe_rows(book: Skirmish, foe: Foe, write: Writer) -> Iterator[tuple[str, Markup | str]]:
    stats = SkirmishStats(book, foe_from_catalog(book, foe))
    bonuses = (
        Markup("{} {}").format(write.link(skill.address, preview=True), signed(stats[key]))
        for key, skill in book.skills.items()
        if stats[key]
    )
    yield "HP", health_words(foe.hp, write)
    yield "Profession", write.link(f"professions/{foe.profession}", preview=True) if foe.profession else ""
    yield "Skills", Markup(", ").join(bonuses)
    yield "Movement", counted(stats["movement"], "tile")
    yield "Reach", counted(foe.reach, "tile") if foe.reach else ""
    yield "Attack dogs", str(foe.dogs or "")
    yield "Carries", Markup(", ").join(write.link(f"gear/{key}", preview=True) for key in foe.gear)


def glance(book: Skirmish, entry: Entry) -> Glance | None:
    if not isinstance(entry, Foe):
        return None
    stats = SkirmishStats(book, foe_from_catalog(book, entry))
    best = max(book.skills.values(), key=lambda skill: stats[skill.id])
    words = f"{best.name} {signed(stats[best.id])}" if stats[best.id] else NONE
    return Glance({"HP": str(stats.max_health), "Best skill": words})
