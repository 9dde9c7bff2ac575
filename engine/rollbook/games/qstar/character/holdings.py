"""Acquisitions, and the gear and knowledge that they pay for."""

from dataclasses import replace

from rollbook.games.qstar.character.builds import ask_gear
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.lists import ask_index, ask_name, with_item
from rollbook.games.qstar.character.settling import QPlan, action, paying
from rollbook.games.qstar.character.state import MOST_POINTS, Gear, QStarCharacter
from rollbook.rules.characters.actions import at_once, unless
from rollbook.rules.characters.character import Problem
from rollbook.rules.views.forms import Form


def affording(figures: Figures, key: str, amount: int) -> list[Problem]:
    held, name = figures.character.held(key), figures.book.acquisitions[key].name
    return unless(
        amount <= max(0, held), f"This takes {amount} {name}, and you have {held}.", f"acquisitions/{key}"
    )


def _gain(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    key = form.choice("acquisition", "Acquisition", book.acquisitions)
    amount, most = form.stepper("amount", "Amount", 1, 0, MOST_POINTS), figures.maximum(key)
    lost = character.held(key) + amount - most.total if most else 0
    return at_once(
        paying(character, key, -amount),
        f"Gain {amount} {book.acquisitions[key].name}",
        warnings=[f"{lost} will be lost, because you would go over your maximum."] if lost > 0 else [],
        link=f"acquisitions/{key}",
    )


def _spend(figures: Figures, form: Form) -> QPlan:
    key = form.choice("acquisition", "Acquisition", figures.book.acquisitions)
    amount = form.stepper("amount", "Amount", 1, 0, MOST_POINTS)
    return at_once(
        paying(figures.character, key, amount),
        f"Spend {amount} {figures.book.acquisitions[key].name}",
        objections=affording(figures, key, amount),
        link=f"acquisitions/{key}",
    )


def _session(figures: Figures, form: Form) -> QPlan:
    least = figures.book.number("spare-time-a-session")
    amount = form.stepper("amount", "Spare Time gained", least, least, 99)
    gained = paying(figures.character, "spare-time", -amount)
    return at_once(gained, "New session", f"You gain {amount} Spare Time.", link="acquisitions/spare-time")


def _unlock(figures: Figures, form: Form) -> QPlan:
    character, name = figures.character, ask_name(form, "What it unlocks", "something new")
    cost, link = form.stepper("cost", "Your Technology", 1, 0, 99), "acquisitions/technology"
    is_new = name.casefold() not in (each.casefold() for each in character.unlocked)
    return at_once(
        paying(replace(character, unlocked=(*character.unlocked, name)), "technology", cost),
        f"Unlock {name}",
        f"{cost} Technology is spent permanently.",
        objections=[
            *affording(figures, "technology", cost),
            *unless(is_new, "This is unlocked already.", link),
        ],
        link=link,
    )


def _loading(figures: Figures, character: QStarCharacter, label: str, cost: int = 0) -> QPlan:
    """A change to what is carried, with what it does to Pace and Resources."""
    after = Figures(figures.book, character)
    bulk, upkeep = after.bulk.total, after.upkeep - figures.upkeep
    can_lift = bulk <= max(after.most_bulk, figures.bulk.total)
    return at_once(
        paying(character, "resources", cost),
        label,
        f"Bulk {bulk} of {after.capacity.total}.",
        f"Your Resources maximum {'falls' if upkeep > 0 else 'rises'} by {abs(upkeep)}." if upkeep else "",
        warnings=[f"You are over capacity, so your Pace is {after.pace.total}."]
        if bulk > after.capacity.total
        else [],
        objections=[
            *affording(figures, "resources", cost),
            *unless(can_lift, f"You can carry {after.most_bulk} Bulk at most.", "rules/bulk"),
        ],
        link="rules/bulk",
    )


def _add_gear(figures: Figures, form: Form) -> QPlan:
    character, name = figures.character, ask_name(form, "Name", "gear")
    gear = ask_gear(form, name, Gear(name=name, bulk=1))
    return _loading(figures, replace(character, gear=(*character.gear, gear)), f"Add {name}", gear.upkeep)


def _edit_gear(figures: Figures, form: Form, *, refunds: bool = False) -> QPlan:
    character = figures.character
    at = ask_index(form, "gear", "Gear", [each.name for each in character.gear])
    old = character.gear[at]
    new = ask_gear(form, ask_name(form, "Name", old.name, old.name), old)
    is_gone = form.switch("remove", "Remove it")
    cost = (0 if is_gone else new.upkeep) - old.upkeep
    changed = replace(character, gear=with_item(character.gear, at, None if is_gone else new))
    return _loading(
        figures, changed, f"{'Remove' if is_gone else 'Change'} {new.name}", cost if refunds else max(0, cost)
    )


def _edit_starting_gear(figures: Figures, form: Form) -> QPlan:
    return _edit_gear(figures, form, refunds=True)


def _carry_loot(figures: Figures, form: Form) -> QPlan:
    character = figures.character
    amount = form.stepper("amount", "Loot carried", character.carried_loot, 0, max(0, character.held("loot")))
    return _loading(figures, replace(character, carried_loot=amount), f"Carry {amount} Loot")


ACTIONS = {
    "gain": action(_gain, "acquisition", "amount"),
    "spend": action(_spend, "acquisition", "amount"),
    "session": action(_session, "amount"),
    "unlock": action(_unlock, "name", "cost"),
    "add-gear": action(_add_gear, "name", "bulk", "upkeep"),
    "edit-gear": action(_edit_gear, "gear"),
    "add-starting-gear": action(_add_gear, "name", "bulk", "upkeep", allows_debt=True),
    "edit-starting-gear": action(_edit_starting_gear, "gear", allows_debt=True),
    "carry-loot": action(_carry_loot, "amount"),
}
