"""Listed gear changing hands. Its price is its upkeep, which ties up Resources while it is owned."""

from dataclasses import replace

from rollbook.games.qstar.rules.inventory import save_gear
from rollbook.games.qstar.rules.state import Gear
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.play.trading import ItemBought


def buy(update: QStarUpdate, gear: Gear) -> None:
    save_gear(update, gear)
    update.emit(ItemBought(gear.listed_as, gear.count, gear.upkeep))


def give_up(update: QStarUpdate, gear_id: str, count: int) -> None:
    """What is left of a pile keeps its share of the upkeep, rounded up."""
    gear = next(each for each in update.character.gear if each.id == gear_id)
    if left := gear.count - count:
        save_gear(update, replace(gear, count=left, upkeep=-(-gear.upkeep * left // gear.count)))
    else:
        save_gear(update, gear, is_removed=True)
