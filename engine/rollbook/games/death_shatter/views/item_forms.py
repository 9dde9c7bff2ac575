"""The sheet's form for using a listed item."""

from collections.abc import Mapping

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import ListedItem
from rollbook.games.death_shatter.rules import item_use
from rollbook.games.death_shatter.rules.state import Gear
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.content.prose import plain
from rollbook.rules.play import call
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.views.screens import Button


def use_button(stats: DeadRingerStats, gear: Gear) -> Button | None:
    """It asks first, since a stray tap would use the item up."""
    return asking("Use", "use-item", {"item": gear.id}) if item_use.usable_entry(stats.book, gear) else None


def choose_item(stats: DeadRingerStats, form: Form) -> tuple[Gear, ListedItem]:
    usable = {
        gear: listed for gear in stats.character.gear if (listed := item_use.usable_entry(stats.book, gear))
    }
    if not usable:
        raise RollbookError(f"{stats.character.name or 'This character'} has no item that can be used.")
    gear = form.item("item", "Item", list(usable), lambda each: each.name)
    return gear, usable[gear]


def use_notes(stats: DeadRingerStats, listed: ListedItem) -> list[str]:
    return [plain(stats.book, listed.summary), f"In a fight, this takes a {listed.speed} action."]


def use_warnings(patient: DeadRingerStats, listed: ListedItem) -> list[str]:
    is_wasted = any(each.heal is not None for each in listed.then) and patient.health >= patient.max_health
    return [f"{patient.character.name or 'This character'} is already at full Resolve."] if is_wasted else []


def _on_a_sheet(stats: DeadRingerStats, form: Form) -> Plan:
    gear, listed = choose_item(stats, form)
    is_on_self = not (listed.then and form.switch("on-another", "Use it on someone else"))
    return Plan(
        f"Use {gear.name}{'' if is_on_self else ' on someone else'}",
        call(item_use.use_item_on_sheet, gear, listed, is_on_self=is_on_self),
        gear.listed_as,
        button="Use it",
        notes=use_notes(stats, listed),
        remarks=[] if is_on_self else ["They apply the result on their own sheet."],
        warnings=use_warnings(stats, listed) if is_on_self else [],
    )


ACTIONS: Mapping[str, Action[DeadRingerStats]] = {"use-item": Action(_on_a_sheet, ("item",))}
