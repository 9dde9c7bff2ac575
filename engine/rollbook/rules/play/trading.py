"""Buying and selling. A game supplies the rule that hands an item over or takes it away."""

from dataclasses import replace

from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play.commands import RuleCall
from rollbook.rules.play.events import Event
from rollbook.rules.play.update import CharacterUpdate


class ItemBought(Event):
    """`entry` is the item's address, and `price` is what was asked for all of them."""

    entry: str
    count: int
    price: int


class ItemSold(Event):
    name: str
    count: int
    price: int


def buy(update: CharacterUpdate, delivery: RuleCall, bought: ItemBought, currency: str) -> None:
    """Objects if the character has too little. If the GM allows it, they pay what they have."""
    update.spend(currency, bought.price)
    delivery.run(update)
    update.emit(bought)


def sell(update: CharacterUpdate, removal: RuleCall, sold: ItemSold, currency: str) -> None:
    """The item goes first, since it may have held down the most that its owner can have."""
    removal.run(update)
    update.gain(currency, sold.price)
    update.emit(sold)


def change_count(update: CharacterUpdate, field: str, item_id: str, by: int) -> None:
    """Changes how many there are of an item in one of the character's lists. With none left, it goes.

    An item that has no `count`, such as a weapon, is a single one.
    """
    item = next(each for each in getattr(update.character, field) if each.id == item_id)
    count = min(LARGEST_COUNT, getattr(item, "count", 1) + by)
    if count > 0:
        update.save_item(field, replace(item, count=count))
    else:
        update.remove_item(field, item)
