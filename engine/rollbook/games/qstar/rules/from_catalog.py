"""Copies of the gear and foes that the rules list. A copy outlives its entry."""

from dataclasses import replace

from rollbook.games.qstar.model import Attack, Foe, ListedGear, QStar
from rollbook.games.qstar.rules.state import Gear, QStarCharacter, Weapon
from rollbook.rules.content.foes import health_dice
from rollbook.rules.play.commands import short_id


def weapon_from_catalog(attack: Attack) -> Weapon:
    return Weapon(skill=attack.skill, damage=attack.damage, cost=attack.cost)


def item_from_catalog(book: QStar, listed: ListedGear) -> Gear:
    attack = listed.attack
    return Gear(
        name=listed.name,
        bulk=listed.bulk,
        upkeep=listed.upkeep,
        is_melee_weapon=bool(attack and book.skills[attack.skill].attacks == "parry"),
        weapon=weapon_from_catalog(attack) if attack else None,
        listed_as=f"gear/{listed.id}",
    )


def foe_from_catalog(book: QStar, foe: Foe) -> QStarCharacter:
    health, gear = health_dice(foe.health), [item_from_catalog(book, book.gear[key]) for key in foe.gear]
    return QStarCharacter(
        name=foe.name,
        listed_as=f"foes/{foe.id}",
        tactics=foe.tactics,
        health_dice=health.notation,
        typed_health=health.average,
        granted_steps={key: step for key, sides in foe.dice.items() if (step := book.game.dice.index(sides))},
        weapons=tuple(map(weapon_from_catalog, foe.attacks)),
        # A foe has no Resources to tie up.
        gear=tuple(
            replace(each, id=short_id("gear", f"{at}-{each.name}"), upkeep=0) for at, each in enumerate(gear)
        ),
    )
