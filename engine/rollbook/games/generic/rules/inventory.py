"""Carrying gear: taking it, paying for it, using it up, and what comes with a pick."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules import events
from rollbook.games.generic.rules.state import Gear
from rollbook.rules.mechanics.state import LARGEST_COUNT

if TYPE_CHECKING:
    from rollbook.games.generic.rules.update import GenericUpdate


def price_of(book: GenericBook, entry_id: str) -> int:
    inventory, entry = book.game.inventory, book.by_id.get(entry_id)
    return int(entry.fields.get(inventory.price or "", 0)) if inventory and entry else 0


def add_gear(update: "GenericUpdate", entry_id: str, count: int = 1, pays: int = 0) -> None:
    """More of something that is carried already join its pile. A negative count takes some away."""
    inventory = update.book.game.inventory
    if pays and inventory and inventory.currency:
        update.spend(inventory.currency, pays)
    held = next((each for each in update.character.gear if each.entry == entry_id), None)
    if held:
        change_count(update, held, count)
    elif count > 0:
        add_item(update, Gear(name=update.book.by_id[entry_id].name, entry=entry_id, count=count))


def deliver(update: "GenericUpdate", entry_id: str, count: int) -> None:
    """Like `add_gear`, for a shop, which says itself what was bought and whether there is room for it."""
    held = next((each for each in update.character.gear if each.entry == entry_id), None)
    item = held or Gear(name=update.book.by_id[entry_id].name, entry=entry_id, count=0)
    update.save_item("gear", replace(item, count=min(LARGEST_COUNT, item.count + count)))


def use_up(update: "GenericUpdate", entry_id: str) -> None:
    for item in [each for each in update.character.gear if each.entry == entry_id][:1]:
        change_count(update, item, -1, is_used=True)


def add_item(update: "GenericUpdate", item: Gear) -> None:
    update.save_item("gear", item)
    _report(update, item, item.count)


def change_count(update: "GenericUpdate", item: Gear, by: int, is_used: bool = False) -> None:
    count = max(0, min(LARGEST_COUNT, item.count + by))
    if count:
        update.save_item("gear", replace(item, count=count))
    else:
        update.remove_item("gear", item)
    _report(update, item, count - item.count, is_used)


def _report(update: "GenericUpdate", item: Gear, by: int, is_used: bool = False) -> None:
    entry, capacity = update.book.by_id.get(item.entry), update.stats.capacity
    update.emit(events.GearChanged(entry.name if entry else item.name, by, is_used))
    if by > 0 and capacity is not None and update.stats["load"] > capacity:
        update.emit(events.CapacityExceeded(update.stats["load"], capacity))


def granted_gear(book: GenericBook, chosen: Iterable[str]) -> Counter[str]:
    """The gear among these entries. One that is granted twice counts twice."""
    entries = list(chosen)
    listed = Counter(address.rpartition("/")[2] for key in entries for address in book.by_id[key].grants)
    return Counter({key: listed[key] or 1 for key in entries if book.is_gear(key)})


def follow_grants(update: "GenericUpdate", chosen_before: Iterable[str]) -> None:
    """Hands over the gear that a new choice comes with, and takes back what the old one came with."""
    old, new = granted_gear(update.book, chosen_before), granted_gear(update.book, update.stats.chosen)
    for key, count in (old - new).items():
        add_gear(update, key, -count)
    for key, count in (new - old).items():
        add_gear(update, key, count)
