"""Money, weapons and armor, and copies of what a pack lists. A copy outlives its pack."""

from dataclasses import replace

from rollbook.games.death_shatter.model import Attack, DeathShatter, Foe, ListedArmor, ListedWeapon
from rollbook.games.death_shatter.rules import events
from rollbook.games.death_shatter.rules.creation import starting_dice
from rollbook.games.death_shatter.rules.state import Armor, DeadRinger, Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.play.commands import short_id
from rollbook.rules.play.events import StatFound


def exchange_shards(update: DeadRingerUpdate, bought: int) -> None:
    """A negative number sells Shards for credits."""
    update.spend("shards", -bought)
    update.spend("credits", update.book.number("credits-for-shards", {"shards": bought}))


def save_armor(update: DeadRingerUpdate, suit: Armor) -> None:
    """Putting one suit on takes any other off."""
    worn, before = update.character.worn, update.stats
    if suit.is_worn and worn and worn.id != suit.id:
        update.save_item("armor", replace(worn, is_worn=False))
        update.emit(events.ArmorTakenOff(worn.name))
    update.save_item("armor", suit)
    _report_armor_effects(update, before)


def remove_armor(update: DeadRingerUpdate, suit: Armor) -> None:
    before = update.stats
    update.remove_item("armor", suit)
    _report_armor_effects(update, before)


def _report_armor_effects(update: DeadRingerUpdate, before: DeadRingerStats) -> None:
    for key in ("movement", "max-resolve"):
        if update.stats[key] != before[key]:
            update.emit(StatFound(key, update.stats[key]))


def clear_jam(update: DeadRingerUpdate, weapon: Weapon) -> None:
    update.require(weapon.fault != "rupture", "rupture-needs-downtime")
    update.save_item("weapons", replace(weapon, fault=""))


def weapon_from_catalog(book: DeathShatter, attack: Attack) -> Weapon:
    reach = book.number("melee-reach") if attack.range == "melee" else 0
    weapon = Weapon(
        name=attack.name,
        complexity=attack.complexity,
        physical=attack.damage_type,
        energy=attack.energy or "",
        range=attack.range,
        feet=reach if attack.feet is None else attack.feet,
        speed=attack.speed,
    )
    return (
        replace(weapon, weight=attack.weight, listed_as=f"weapons/{attack.id}")
        if isinstance(attack, ListedWeapon)
        else weapon
    )


def armor_from_catalog(listed: ListedArmor) -> Armor:
    return Armor(
        name=listed.name,
        value=listed.value,
        weight=listed.weight,
        is_heavy=listed.heavy,
        penalty=listed.penalty,
        listed_as=f"armor/{listed.id}",
    )


def foe_armor(book: DeathShatter, value: int) -> tuple[Armor, ...]:
    name = book.stats["armor"].name
    return (Armor(id=short_id("armor", name), name=name, value=value, is_worn=True),) if value else ()


def foe_from_catalog(book: DeathShatter, foe: Foe) -> DeadRinger:
    start = starting_dice(book, DeadRinger())
    gained = {pool: book.number(dice) - start[pool] for pool, dice in foe.dice.items()}
    weapons = (
        weapon_from_catalog(book, each)
        for each in (*foe.attacks, *(book.weapons[key] for key in foe.weapons))
    )
    return DeadRinger(
        name=foe.name,
        listed_as=f"foes/{foe.id}",
        fixed_resolve=foe.resolve,
        gained={pool: dice for pool, dice in gained.items() if dice},
        armor=foe_armor(book, foe.armor),
        weapons=tuple(
            replace(each, id=short_id("weapon", f"{at}-{each.name}")) for at, each in enumerate(weapons)
        ),
        vulnerable_to=foe.vulnerable_to,
        is_boss=foe.boss,
        resources={
            key: amount
            for key, amount in (("disposition", foe.disposition), ("credits", foe.credits))
            if amount
        },
    )
