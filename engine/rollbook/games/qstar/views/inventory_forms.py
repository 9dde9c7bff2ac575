"""The forms for Acquisitions, and for the gear and knowledge that they pay for."""

from collections.abc import Callable
from dataclasses import replace

from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.rules import inventory
from rollbook.games.qstar.rules.attacks import usual_weapon
from rollbook.games.qstar.rules.state import MOST_POINTS, Gear
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.games.qstar.views.weapon_forms import ask_weapon_numbers
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.names import Options
from rollbook.rules.play import CommandContext, RuleCall, call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.views.shop_entrance import ShopEntrance

_NO_ATTACK = "none"
SHOP = ShopEntrance("rollbook.games.qstar.views.shop", under="assets")


def in_builder(form: Callable[[QStarStats, Form], Plan], *words: str) -> Action[QStarStats]:
    """A form as one of the builder's actions, which may leave an Acquisition in debt."""

    def ask(stats: QStarStats, filled: Form) -> Plan:
        plan = form(stats, filled)
        return replace(plan, call=call(QStarUpdate.with_debt, plan.call))

    return Action(ask, words)


def has_shop(stats: QStarStats) -> bool:
    return bool(on_offer(stats.book, stats.character.settings, stats.book.gear))


def ask_gear(book: QStar, form: Form, start: Gear) -> Gear:
    gear = replace(
        start,
        bulk=form.stepper("bulk", "Bulk each (0 if light)", start.bulk, 0, 99),
        count=form.stepper("count", "How many", start.count, 1, 999),
        upkeep=form.stepper("upkeep", "Resources", start.upkeep, 0, 99),
        is_melee_weapon=form.switch("melee", "Melee weapon", start.is_melee_weapon),
        is_stored=form.switch("stored", "Stored, not carried", start.is_stored),
    )
    options: Options = {_NO_ATTACK: "No attack", **book.weapon_skills}
    skill = form.choice("skill", "Attacks with", options, start.weapon.skill if start.weapon else _NO_ATTACK)
    if skill == _NO_ATTACK:
        return replace(gear, weapon=None)
    weapon = ask_weapon_numbers(form, replace(start.weapon or usual_weapon(book, skill), skill=skill))
    is_melee = gear.is_melee_weapon or book.skills[skill].attacks == "parry"
    return replace(gear, weapon=weapon, is_melee_weapon=is_melee)


def overload_warning(stats: QStarStats) -> str:
    return (
        f"You are over capacity, so your Pace is {stats['pace']}."
        if stats["bulk"] > stats["capacity"]
        else ""
    )


def _gain(stats: QStarStats, form: Form) -> Plan:
    entry = form.entry("acquisition", "Acquisition", stats.book.acquisitions)
    amount, most = form.stepper("amount", "Amount", 1, 0, MOST_POINTS), stats.maximum_of(entry.id)
    lost = 0 if most is None else stats[entry.id] + amount - most
    warnings = [f"{lost} will be lost, because you would go over your maximum."] if lost > 0 else []
    rule = call(QStarUpdate.gain, entry.id, amount)
    return Plan(f"Gain {amount} {entry.name}", rule, f"acquisitions/{entry.id}", warnings=warnings)


def _spend(stats: QStarStats, form: Form) -> Plan:
    entry = form.entry("acquisition", "Acquisition", stats.book.acquisitions)
    amount = form.stepper("amount", "Amount", 1, 0, MOST_POINTS)
    rule = call(QStarUpdate.spend, entry.id, amount)
    return Plan(f"Spend {amount} {entry.name}", rule, f"acquisitions/{entry.id}")


def _session(stats: QStarStats, form: Form) -> Plan:
    least = stats.book.number("spare-time-a-session")
    amount = form.stepper("amount", "Spare Time gained", least, least, 99)
    return Plan("New session", call(QStarUpdate.gain, "spare-time", amount), "acquisitions/spare-time")


def _unlock(_stats: QStarStats, form: Form) -> Plan:
    name, cost = (
        form.name("What it unlocks", "something new"),
        form.stepper("cost", "Your Technology", 1, 0, 99),
    )
    rule, remark = call(inventory.unlock, name, cost), f"{cost} Technology is spent permanently."
    return Plan(f"Unlock {name}", rule, "acquisitions/technology", remarks=[remark])


def _load_plan(stats: QStarStats, title: str, rule: RuleCall) -> Plan:
    """A change to what is carried. A trial run shows whether it would slow the character down."""
    trial = QStarUpdate(stats, CommandContext())
    rule.run(trial)
    warning = overload_warning(trial.stats)
    return Plan(title, rule, "rules/bulk", warnings=[warning] if warning else [])


def _add_gear(stats: QStarStats, form: Form) -> Plan:
    gear = ask_gear(stats.book, form, Gear(name=form.name("Name", "gear"), bulk=1))
    return _load_plan(stats, f"Add {gear.name}", call(inventory.save_gear, gear))


def _edit_gear(stats: QStarStats, form: Form) -> Plan:
    old = form.item("gear", "Gear", stats.character.gear, lambda each: each.name)
    gear = ask_gear(stats.book, form, replace(old, name=form.name("Name", old.name, old.name)))
    is_removed = form.switch("remove", "Remove it")
    title = f"{'Remove' if is_removed else 'Change'} {gear.name}"
    return _load_plan(stats, title, call(inventory.save_gear, gear, is_removed=is_removed))


def _carry_loot(stats: QStarStats, form: Form) -> Plan:
    amount = form.stepper("amount", "Loot carried", stats.character.carried_loot, 0, max(0, stats["loot"]))
    return _load_plan(stats, f"Carry {amount} Loot", call(inventory.carry_loot, amount))


ACTIONS = {
    "gain": Action(_gain, ("acquisition", "amount")),
    "spend": Action(_spend, ("acquisition", "amount")),
    "session": Action(_session, ("amount",)),
    "unlock": Action(_unlock, ("name", "cost")),
    "add-gear": Action(_add_gear, ("name", "bulk", "upkeep")),
    "edit-gear": Action(_edit_gear, ("gear",)),
    "add-starting-gear": in_builder(_add_gear, "name", "bulk", "upkeep"),
    "edit-starting-gear": in_builder(_edit_gear, "gear"),
    "carry-loot": Action(_carry_loot, ("amount",)),
    **SHOP.actions(),
}
