"""Money, weapons and armor."""

from dataclasses import replace

from rollbook.games.death_shatter.rules import events
from rollbook.games.death_shatter.rules.state import Armor, Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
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


def fail_armor_check(update: DeadRingerUpdate) -> None:
    """Takes the failure with no roll, as someone without the Heavy Armor talent must."""
    update.require_armor_check_due()
    update.set_resource("armor-fit", -1)
