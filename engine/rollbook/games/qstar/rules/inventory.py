"""Gear, carried Loot and what Technology unlocks, with the Acquisitions that pay for them."""

from rollbook.games.qstar.rules import events
from rollbook.games.qstar.rules.state import Gear
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate


def save_gear(update: QStarUpdate, gear: Gear, *, is_removed: bool = False) -> None:
    """Adds, changes or removes gear. More upkeep costs Resources, and only the builder refunds less."""
    before = update.stats
    if is_removed:
        update.remove_item("gear", gear)
    else:
        update.save_item("gear", gear)
    cost = update.stats["upkeep"] - before["upkeep"]
    update.spend("resources", cost if update.allows_debt else max(0, cost))
    _check_load(update, before)


def carry_loot(update: QStarUpdate, amount: int) -> None:
    before = update.stats
    update.change(carried_loot=amount)
    _check_load(update, before)


def _check_load(update: QStarUpdate, before: QStarStats) -> None:
    """Someone who already carries too much may still put some of it down."""
    stats = update.stats
    update.require(
        stats["bulk"] <= max(stats["most-bulk"], before["bulk"]), "too-heavy", most=stats["most-bulk"]
    )
    update.emit(events.LoadChanged(stats["bulk"], stats["capacity"], stats["upkeep"] - before["upkeep"]))


def unlock(update: QStarUpdate, name: str, cost: int) -> None:
    unlocked = update.character.unlocked
    update.spend("technology", cost)
    update.require(name.casefold() not in map(str.casefold, unlocked), "already-unlocked")
    update.change(unlocked=(*unlocked, name))
