"""The stat lines of weapons, armor, foes and conditions."""

from collections.abc import Iterator

from markupsafe import Markup

from rollbook.games.death_shatter.character.derived import disposition_name
from rollbook.games.death_shatter.character.outfit import character_of, weapon_of
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.character.strikes import attack_pool, damage_words
from rollbook.games.death_shatter.character.words import effect_words
from rollbook.games.death_shatter.model import Condition, DeathShatter
from rollbook.games.death_shatter.stock import Attack, Foe, ListedArmor, ListedWeapon
from rollbook.rules.content import Entry
from rollbook.rules.words import capital, counted, signed
from rollbook_site.site.writer import Writer

Rows = Iterator[tuple[str, Markup | str]]


def stock_rows(book: DeathShatter, entry: Entry, write: Writer) -> Rows:
    if isinstance(entry, Foe):
        yield from _foe(book, entry, write)
    elif isinstance(entry, Condition):
        yield from (("Effect", capital(effect_words(book, entry, effect))) for effect in entry.effects)
    elif isinstance(entry, ListedWeapon):
        yield from _weapon(book, entry, write)
    elif isinstance(entry, ListedArmor):
        yield "Armor", str(entry.value)
        yield from [("Heavy", f"−{entry.penalty} ft of movement")] * entry.heavy
    if isinstance(entry, ListedWeapon | ListedArmor):
        yield "Weight", f"{entry.weight:,} lb"
        if entry.price is not None:
            yield "Price", counted(entry.price, "credit")


def _reach(book: DeathShatter, attack: Attack) -> str:
    return attack.range + f" {weapon_of(book, attack).feet:,} ft" * (attack.range != "thrown")


def _weapon(book: DeathShatter, listed: ListedWeapon, write: Writer) -> Rows:
    weapon, complexity = weapon_of(book, listed), book.game.complexities[listed.complexity]
    yield "Attack", write.link(book.pool_address(attack_pool(book, weapon)), preview=True)
    yield "Damage", write.with_buttons(damage_words(book, weapon))
    yield "Range", capital(_reach(book, listed))
    yield "Speed", listed.speed.capitalize()
    yield "Kind", complexity.name + (f", so it can {complexity.mishap}" if complexity.mishap else "")


def _foe(book: DeathShatter, foe: Foe, write: Writer) -> Rows:
    now, types = Standing(book, character_of(book, foe)), book.game.damage_types()

    def dice(pool: str) -> Markup:
        name, count = write.link(book.pool_address(pool), preview=True), now.dice(pool)
        return Markup("{} {}").format(
            name, write.roll_button(f"{count}d{book.number('die-sides')}") if count else 0
        )

    yield "Resolve", str(foe.resolve)
    yield "Armor", str(foe.armor)
    if foe.dice:
        yield "Dice", Markup(", ").join(map(dice, foe.dice))
    for attack in (*foe.attacks, *(book.weapons[key] for key in foe.weapons)):
        weapon, is_listed = weapon_of(book, attack), isinstance(attack, ListedWeapon)
        name = write.link(weapon.listed_as, preview=True) if is_listed else attack.name
        rest = write.with_buttons(f"{damage_words(book, weapon)}; {_reach(book, attack)}, {attack.speed}")
        yield (
            "Attack",
            Markup("<b>{}</b>: {} to hit, for {}").format(name, dice(attack_pool(book, weapon)), rest),
        )
    if foe.vulnerable_to:
        yield "Vulnerable to", ", ".join(types[key] for key in foe.vulnerable_to)
    if foe.disposition:
        yield "Disposition", f"{disposition_name(book, foe.disposition)} ({signed(foe.disposition)})"
    if foe.credits:
        yield "Drops", counted(foe.credits, "credit")
