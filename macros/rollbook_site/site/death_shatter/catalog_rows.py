"""The stat lines of gear, foes, loadouts and conditions, and the rows that lists compare."""

from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from rollbook.games.death_shatter.model import (
    Attack,
    Condition,
    DeathShatter,
    Foe,
    ListedArmor,
    ListedGear,
    ListedItem,
    ListedWeapon,
)
from rollbook.games.death_shatter.model.book import Patron
from rollbook.games.death_shatter.rules.attacks import attack_pool
from rollbook.games.death_shatter.rules.from_catalog import foe_from_catalog, weapon_from_catalog
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views.wording import adjustment_words, damage_words, disposition_words
from rollbook.rules.content import Entry
from rollbook.rules.words import capital, counted
from rollbook_site.site.catalog import NONE, Glance, health_words
from rollbook_site.site.writer import Writer

ITEM_KINDS = {"inventory": "Item", "equipment": "Equipment", "body-mod": "Body mod"}

Rows = Iterator[tuple[str, Markup | str]]


def catalog_rows(book: DeathShatter, entry: Entry, write: Writer) -> Rows:
    if isinstance(entry, Foe):
        yield from _foe(book, entry, write)
    elif isinstance(entry, Condition):
        yield from (("Effect", capital(adjustment_words(book, entry, effect))) for effect in entry.effects)
    elif isinstance(entry, ListedWeapon):
        yield from _weapon(book, entry, write)
    elif isinstance(entry, ListedArmor):
        yield "Armor", str(entry.value)
        if entry.heavy:
            yield "Heavy", f"−{entry.penalty} ft of movement"
        if entry.dc:
            yield "Heavy Armor check", f"DC {entry.dc}"
    elif isinstance(entry, ListedItem):
        yield from _item(book, entry)
    if isinstance(entry, ListedGear):
        yield (
            "Weight",
            f"{entry.weight:,} lb{', small' if isinstance(entry, ListedItem) and entry.small else ''}",
        )
        if entry.price is not None:
            yield "Price", counted(entry.price, "credit")


def _reach(book: DeathShatter, attack: Attack) -> str:
    return (
        "thrown"
        if attack.range == "thrown"
        else f"{attack.range} {weapon_from_catalog(book, attack).feet:,} ft"
    )


def _weapon(book: DeathShatter, listed: ListedWeapon, write: Writer) -> Rows:
    weapon, complexity = weapon_from_catalog(book, listed), book.game.complexities[listed.complexity]
    yield "Attack", write.link(book.pool_address(attack_pool(book, weapon)), preview=True)
    yield "Damage", write.with_buttons(damage_words(book, weapon))
    yield "Range", capital(_reach(book, listed))
    yield "Speed", listed.speed.capitalize()
    yield "Kind", complexity.name + (f", so it can {complexity.mishap}" if complexity.mishap else "")


def _item(book: DeathShatter, item: ListedItem) -> Rows:
    label = "While fitted" if item.kind == "body-mod" else "While carried"
    yield from ((label, capital(adjustment_words(book, item, each))) for each in item.effects)
    if item.is_usable:
        yield "To use", f"A {item.speed} action{', which uses it up' if item.consumed else ''}"


def _foe(book: DeathShatter, foe: Foe, write: Writer) -> Rows:
    stats, types = DeadRingerStats(book, foe_from_catalog(book, foe)), book.game.damage_types()

    def dice(pool: str) -> Markup:
        name, count = write.link(book.pool_address(pool), preview=True), stats.dice(pool)
        return Markup("{} {}").format(
            name, write.roll_button(f"{count}d{book.number('die-sides')}") if count else 0
        )

    yield "Resolve", health_words(foe.resolve, write)
    yield "Armor", str(foe.armor)
    if foe.dice:
        yield "Dice", Markup(", ").join(map(dice, foe.dice))
    for attack in (*foe.attacks, *(book.weapons[key] for key in foe.weapons)):
        weapon, is_listed = weapon_from_catalog(book, attack), isinstance(attack, ListedWeapon)
        name = write.link(weapon.listed_as, preview=True) if is_listed else attack.name
        rest = write.with_buttons(f"{damage_words(book, weapon)}; {_reach(book, attack)}, {attack.speed}")
        yield (
            "Attack",
            Markup("<b>{}</b>: {} to hit, for {}").format(name, dice(attack_pool(book, weapon)), rest),
        )
    if foe.vulnerable_to:
        yield "Vulnerable to", ", ".join(types[key] for key in foe.vulnerable_to)
    if foe.boss:
        yield "Boss", "It stays beaten when the area resets."
    if foe.disposition:
        yield "Disposition", disposition_words(book, foe.disposition)
    if foe.credits:
        yield "Drops", counted(foe.credits, "credit")


def loadout(book: DeathShatter, patron: Patron) -> list[tuple[str, ListedGear, int]]:
    """The address, the entry and the count of each thing that a patron suggests."""
    suggested = patron.loadout
    counts = Counter(
        (name, key)
        for name, keys in (
            ("weapons", suggested.weapons),
            ("armor", suggested.armor),
            ("items", suggested.items),
        )
        for key in keys
    )
    return [(f"{name}/{key}", getattr(book, name)[key], count) for (name, key), count in counts.items()]


def _damage(book: DeathShatter, attack: Attack) -> str:
    return f"{book.number(book.game.complexities[attack.complexity].dice)}d{book.number('die-sides')}"


def glance(book: DeathShatter, entry: Entry) -> Glance | None:
    if isinstance(entry, Foe):
        return _foe_glance(book, entry)
    if not isinstance(entry, ListedGear):
        return None
    price, weight = NONE if entry.price is None else f"{entry.price:,}", f"{entry.weight:,} lb"
    if isinstance(entry, ListedArmor):
        slows = f"−{entry.penalty} ft" if entry.penalty else NONE
        figures = {"Price": price, "Armor": str(entry.value), "Movement": slows, "Weight": weight}
        return Glance(figures, {"Kind": "Heavy" if entry.heavy else "Not heavy"})
    if isinstance(entry, ListedItem):
        works = "When used" if entry.then else "Always" if entry.effects else "GM decides"
        kind = ITEM_KINDS[entry.kind]
        return Glance({"Price": price, "Kind": kind, "Works": works}, {"Kind": kind, "Works": works})
    weapon = weapon_from_catalog(book, entry)
    rolls, speed = book.pool(attack_pool(book, weapon)).name, entry.speed.capitalize()
    reach = "Thrown" if entry.range == "thrown" else f"{weapon.feet:,} ft"
    return Glance(
        {"Price": price, "Damage": _damage(book, entry), "Rolls": rolls, "Range": reach, "Action": speed},
        {
            "Kind": book.game.complexities[entry.complexity].name,
            "Rolls": rolls,
            "Range": entry.range.capitalize(),
            "Action": speed,
        },
    )


def _foe_glance(book: DeathShatter, foe: Foe) -> Glance:
    stats = DeadRingerStats(book, foe_from_catalog(book, foe))
    attacks = [*foe.attacks, *(book.weapons[key] for key in foe.weapons)]
    figures = {"Resolve": str(stats.max_health), "Armor": str(foe.armor), "To hit": NONE, "Damage": NONE}
    if attacks:
        dice = stats.dice(attack_pool(book, weapon_from_catalog(book, attacks[0])))
        figures |= {"To hit": f"{dice}d{book.number('die-sides')}", "Damage": _damage(book, attacks[0])}
    is_ranged = any(each.range != "melee" for each in attacks)
    return Glance(figures, {"Fights": "At range" if is_ranged else "In melee"})
