"""Adding listed gear to a sheet's weapons and gear, which are only words."""

from rollbook.errors import RollbookError
from rollbook.games.skirmish.model import ListedGear
from rollbook.games.skirmish.rules.from_catalog import GEAR_FIELD, with_item
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.content.starter_kit import is_on_offer, on_offer
from rollbook.rules.views.common_forms import set_fields
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Advice, Button


def add_gear(stats: SkirmishStats, form: Form) -> Plan:
    offered = on_offer(stats.book, stats.character.settings, stats.book.gear)
    if not offered:
        raise RollbookError("No gear is on offer. Write yours under Weapons and gear.")
    listed = form.entry("item", "Item", offered)
    notes = with_item(stats.character, listed).notes
    remark = f"Weapons and gear: {notes[GEAR_FIELD]}."
    return Plan(f"Add {listed.name}", set_fields(notes=notes), f"gear/{listed.id}", remarks=[remark])


def gear_advice(stats: SkirmishStats, listed: ListedGear) -> Advice:
    if listed.name.casefold() in stats.character.notes.get(GEAR_FIELD, "").casefold():
        return Advice(text="carries this.")
    adding = Button("Add it to the sheet", "add-gear", {"item": listed.id})
    is_offered = is_on_offer(stats.book, stats.character.settings, listed)
    return Advice(text="does not carry this.", buttons=[adding] if is_offered else [])
