"""The stat lines of gear and foes, and their rows in a list."""

from collections.abc import Iterator

from markupsafe import Markup

from rollbook.games.qstar.model import Attack, Foe, ListedGear, QStar
from rollbook.games.qstar.rules.from_catalog import foe_from_catalog
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.rules.content import Entry
from rollbook.rules.words import counted
from rollbook_site.site.catalog import NONE, Glance, health_words
from rollbook_site.site.writer import Writer

Rows = Iterator[tuple[str, Markup | str]]


def catalog_rows(book: QStar, entry: Entry, write: Writer) -> Rows:
    if isinstance(entry, Foe):
        yield from _foe(book, entry, write)
    elif isinstance(entry, ListedGear):
        if entry.attack:
            skill = write.link(f"skills/{entry.attack.skill}", preview=True)
            yield "Attack", Markup("{}: {}").format(skill, _attack_words(entry.attack))
        yield "Bulk", str(entry.bulk or "Light")
        yield "Upkeep", f"{entry.upkeep} Resources" if entry.upkeep else "None"


def _attack_words(attack: Attack) -> str:
    return f"{attack.damage} damage, for {counted(attack.cost, 'action point')}"


def _attacks(book: QStar, foe: Foe) -> list[tuple[str, Attack]]:
    """Each with the id of its gear, if it has any."""
    carried = [(key, attack) for key in foe.gear if (attack := book.gear[key].attack)]
    return [*carried, *(("", each) for each in foe.attacks)]


def _foe(book: QStar, foe: Foe, write: Writer) -> Rows:
    stats = QStarStats(book, foe_from_catalog(book, foe))

    def die(pool: str) -> Markup:
        return Markup("{} {}").format(write.link(book.pool_address(pool), preview=True), stats.die(pool))

    # A die that a Q* page offers to roll is expected to explode, and these do not.
    yield "Health", health_words(foe.health)
    yield from ((book.stats[key].name, str(stats[key])) for key in ("parry", "pace"))
    yield "Dice", Markup(", ").join(map(die, {**book.attributes, **foe.dice}))
    for key, attack in _attacks(book, foe):
        name = Markup("<b>{}</b>: ").format(write.link(f"gear/{key}", preview=True)) if key else ""
        yield "Attack", Markup("{}{}, {}").format(name, die(attack.skill), _attack_words(attack))
    if others := [write.link(f"gear/{key}", preview=True) for key in foe.gear if not book.gear[key].attack]:
        yield "Carries", Markup(", ").join(others)


def glance(book: QStar, entry: Entry) -> Glance | None:
    if isinstance(entry, Foe):
        stats = QStarStats(book, foe_from_catalog(book, entry))
        damage = max((attack.damage for _, attack in _attacks(book, entry)), default=NONE)
        return Glance({"Health": str(stats.max_health), "Parry": str(stats["parry"]), "Damage": str(damage)})
    if not isinstance(entry, ListedGear):
        return None
    attack = entry.attack
    figures = {
        "Upkeep": str(entry.upkeep),
        "Bulk": str(entry.bulk or "Light"),
        "Damage": str(attack.damage) if attack else NONE,
        "Action points": str(attack.cost) if attack else NONE,
    }
    return Glance(figures, {"Kind": book.skills[attack.skill].name if attack else "Not a weapon"})
