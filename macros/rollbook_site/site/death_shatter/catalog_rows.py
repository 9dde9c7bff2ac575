"""The stat lines of weapons, armor, foes and conditions."""

from collections.abc import Iterator

from markupsafe import Markup

from rollbook.games.death_shatter.model import Attack, Condition, DeathShatter, Foe, ListedArmor, ListedWeapon
from rollbook.games.death_shatter.rules.attacks import attack_pool
from rollbook.games.death_shatter.rules.from_catalog import foe_from_catalog, weapon_from_catalog
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views.wording import adjustment_words, damage_words, disposition_words
from rollbook.rules.content import Entry
from rollbook.rules.words import capital, counted
from rollbook_site.site.writer import Writer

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
    if isinstance(entry, ListedWeapon | ListedArmor):
        yield "Weight", f"{entry.weight:,} lb"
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


def _foe(book: DeathShatter, foe: Foe, write: Writer) -> Rows:
    stats, types = DeadRingerStats(book, foe_from_catalog(book, foe)), book.game.damage_types()

    def dice(pool: str) -> Markup:
        name, count = write.link(book.pool_address(pool), preview=True), stats.dice(pool)
        return Markup("{} {}").format(
            name, write.roll_button(f"{count}d{book.number('die-sides')}") if count else 0
        )

    yield "Resolve", str(foe.resolve)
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
    if foe.disposition:
        yield "Disposition", disposition_words(book, foe.disposition)
    if foe.credits:
        yield "Drops", counted(foe.credits, "credit")
