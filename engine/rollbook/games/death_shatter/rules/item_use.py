"""Using a listed item, such as a medkit, on yourself or on another."""

from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.games.death_shatter.model import DeathShatter, ListedItem
from rollbook.games.death_shatter.rules import events
from rollbook.games.death_shatter.rules.consequences import SkillConsequences
from rollbook.games.death_shatter.rules.formula_values import FormulaValues
from rollbook.games.death_shatter.rules.state import Gear
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.table import DeathShatterSession


def usable_entry(book: DeathShatter, gear: Gear) -> ListedItem | None:
    """The entry that an item was copied from, if there is one left to use and using it does anything."""
    listed = book.record(gear.listed_as)
    return listed if isinstance(listed, ListedItem) and listed.is_usable and gear.count else None


def use_item(user: DeadRingerUpdate, gear: Gear, listed: ListedItem, target: DeadRingerUpdate | None) -> None:
    """Its consequences happen to `target`. With none, it is used on someone whom a sheet cannot see."""
    user.require(user.stats.health or not user.stats.max_health, "no-resolve")
    user.require_awake()
    user.require_can_act()
    if target and target is not user:
        target.require(not target.stats.is_down, "target-not-standing", gear.listed_as)
    if target:
        values = FormulaValues(user.stats, listed, target.stats, {})
        SkillConsequences(target, listed, (), values).apply_all(listed.consequences)
    else:
        reported = (each for each in listed.consequences if each.roll is not None or each.amount is not None)
        SkillConsequences(user, listed, (), FormulaValues(user.stats, listed, None, {})).apply_all(reported)
    if listed.consumed:
        if gear.count > 1:
            user.save_item("gear", replace(gear, count=gear.count - 1))
        else:
            user.remove_item("gear", gear)
        user.emit(events.ItemUsedUp(gear.name, gear.count - 1))


def use_item_at_table(
    session: "DeathShatterSession", key: str, gear: Gear, listed: ListedItem, target: str
) -> None:
    """In a fight it takes an action."""
    session.spend_actions(key, [listed.speed])
    session.require_time_runs(key)
    use_item(session[key], gear, listed, session[target])


def use_item_on_sheet(update: DeadRingerUpdate, gear: Gear, listed: ListedItem, *, is_on_self: bool) -> None:
    use_item(update, gear, listed, update if is_on_self else None)
