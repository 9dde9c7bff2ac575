"""Copies of the weapons, armor, items and foes that the rules list. A copy outlives its entry."""

from collections.abc import Iterable
from dataclasses import replace

from rollbook.games.death_shatter.model import (
    Attack,
    DeathShatter,
    Foe,
    ListedArmor,
    ListedGear,
    ListedItem,
    ListedWeapon,
)
from rollbook.games.death_shatter.rules.creation import starting_dice
from rollbook.games.death_shatter.rules.state import Armor, DeadRinger, Gear, Weapon
from rollbook.rules.content.foes import health_dice
from rollbook.rules.content.starter_kit import is_on_offer
from rollbook.rules.play.commands import short_id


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
        dc=listed.dc,
        listed_as=f"armor/{listed.id}",
    )


def gear_from_catalog(listed: ListedItem) -> Gear:
    return Gear(
        name=listed.name,
        kind=listed.kind,
        weight=listed.weight,
        is_small=listed.small,
        listed_as=f"items/{listed.id}",
    )


def item_from_catalog(book: DeathShatter, listed: ListedGear) -> tuple[str, Weapon | Armor | Gear]:
    """The character's list that it goes in, and a copy that has no id yet."""
    if isinstance(listed, ListedWeapon):
        return "weapons", weapon_from_catalog(book, listed)
    if isinstance(listed, ListedArmor):
        return "armor", armor_from_catalog(listed)
    return "gear", gear_from_catalog(listed)


def loadout_of(book: DeathShatter, character: DeadRinger) -> list[ListedGear]:
    """What is on offer of the gear that the character's patron suggests."""
    if character.patron not in book.patrons:
        return []
    loadout = book.patrons[character.patron].loadout
    listed: list[ListedGear] = [
        *(book.weapons[key] for key in loadout.weapons),
        *(book.armor[key] for key in loadout.armor),
        *(book.items[key] for key in loadout.items),
    ]
    return [each for each in listed if is_on_offer(book, character.settings, each)]


def with_items(book: DeathShatter, character: DeadRinger, listed: Iterable[ListedGear]) -> DeadRinger:
    """Gives gear free of charge, outside any command. Armor is put on unless some is worn already."""
    for entry in listed:
        field, item = item_from_catalog(book, entry)
        held = getattr(character, field)
        if isinstance(item, Armor):
            item = replace(item, is_worn=character.worn is None)
        item = replace(item, id=short_id(type(item).__name__.lower(), f"{len(held)}-{item.name}"))
        character = character.with_fields(**{field: (*held, item)})
    return character


def foe_armor(book: DeathShatter, value: int) -> tuple[Armor, ...]:
    name = book.stats["armor"].name
    return (Armor(id=short_id("armor", name), name=name, value=value, is_worn=True),) if value else ()


def foe_from_catalog(book: DeathShatter, foe: Foe) -> DeadRinger:
    start, health = starting_dice(book, DeadRinger()), health_dice(foe.resolve)
    gained = {pool: book.number(dice) - start[pool] for pool, dice in foe.dice.items()}
    weapons = (
        weapon_from_catalog(book, each)
        for each in (*foe.attacks, *(book.weapons[key] for key in foe.weapons))
    )
    return DeadRinger(
        name=foe.name,
        listed_as=f"foes/{foe.id}",
        tactics=foe.tactics,
        health_dice=health.notation,
        fixed_resolve=health.average,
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
