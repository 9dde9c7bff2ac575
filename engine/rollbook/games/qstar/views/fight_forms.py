"""The sheet's forms for a fight: wounds, action points, perks, conditions and typed-in modifiers."""

from dataclasses import replace
from typing import get_args

from rollbook.games.qstar.model import ModifierType, Perk
from rollbook.games.qstar.model.effects import ROLLS
from rollbook.games.qstar.rules import action_costs
from rollbook.games.qstar.rules.attacks import attack_effects
from rollbook.games.qstar.rules.dice import LARGEST_MODIFIER
from rollbook.games.qstar.rules.state import HIGHEST_COST, MOST_NEARBY, MOST_TURNS, STEPS
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.games.qstar.views.descriptions import action_name, in_brief, modifier_effect_words
from rollbook.games.qstar.views.weapon_forms import sheet_attack
from rollbook.rules.mechanics import Change, Effect
from rollbook.rules.play import call
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.common_forms import amount_form, button_form, end_effect_form, set_fields, with_lost
from rollbook.rules.views.condition_form import condition_form as timed_condition_form
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.views.screens import Button
from rollbook.rules.words import capital, counted

_WOUNDS, _ACTION_POINTS = "rules/wounds", "rules/turns#action-points"


def usable_perks(stats: QStarStats) -> dict[str, Perk]:
    """The perks that give something, or whose uses are counted."""
    return {key: perk for key, perk in stats.perks.items() if perk.use_limits or perk.consequences}


def perk_buttons(stats: QStarStats, perk: Perk) -> list[Button]:
    """The ways to put a perk to use: the actions that it changes, or else the perk by itself."""
    book = stats.book
    buttons = [
        asking(action_name(book, key), "take-action", {"action": key})
        for key in action_costs.actions_changed_by(perk)
    ]
    if effects := attack_effects(stats, perk, costs_apply=True):
        args: dict[str, int | str] = {perk.id: 1} if effects[0].ask else {}
        if effects != attack_effects(stats, perk, costs_apply=False):
            args["skill"] = next(key for key, each in book.weapon_skills.items() if each.attacks == "parry")
        buttons.append(asking("Attack", "attack", args))
    if perk.consequences or (perk.use_limits and not buttons):
        buttons.append(Button("Use", "use-perk", {"perk": perk.id}))
    return [] if stats.is_dormant(perk) else buttons


def typed_modifiers(stats: QStarStats) -> list[Effect]:
    return [effect for effect in stats.character.effects if not effect.condition]


def _ask_turns(form: Form) -> int | None:
    return form.stepper("turns", "Turns (0 for no timer)", 0, 0, MOST_TURNS) or None


def _act(_stats: QStarStats, form: Form) -> Plan:
    amount = form.stepper("amount", "Action points spent", 1, -99, 99)
    title = f"{'Spend' if amount > 0 else 'Regain'} {counted(abs(amount), 'action point')}"
    return Plan(title, call(QStarUpdate.spend_action_points, amount), _ACTION_POINTS, is_quiet=True)


def ask_action(stats: QStarStats, form: Form) -> tuple[str, int]:
    """An action that only costs action points, and its cost before perks."""
    changed = (key for perk in stats.perks.values() for key in action_costs.actions_changed_by(perk))
    names = {key: action_name(stats.book, key) for key in (*stats.book.game.actions, *changed)}
    action = form.choice("action", "Action", names, next(iter(names), None))
    start = action_costs.usual_cost(stats, action)
    return action, form.stepper("cost", "Action points, before perks", start, 0, HIGHEST_COST)


def action_plan(stats: QStarStats, action: str, cost: int) -> Plan:
    is_ours = action not in stats.character.action_costs and cost == action_costs.usual_cost(stats, action)
    is_ours = is_ours and action_costs.has_our_cost(stats.book, action)
    rule, remark = call(action_costs.take_action, action, cost), "The default cost is ours, not the book's."
    return Plan(action_name(stats.book, action), rule, _ACTION_POINTS, remarks=[remark] if is_ours else [])


def _take_action(stats: QStarStats, form: Form) -> Plan:
    return action_plan(stats, *ask_action(stats, form))


def _use_perk(stats: QStarStats, form: Form) -> Plan:
    perk = form.entry("perk", "Perk", usable_perks(stats))
    rule = call(QStarUpdate.use_perk, perk.id)
    only_counts = [] if perk.consequences else ["This only marks the perk as used."]
    return Plan(
        f"Use {perk.name}", rule, f"perks/{perk.id}", remarks=[in_brief(stats.book, perk), *only_counts]
    )


def _nearby(stats: QStarStats, form: Form) -> Plan:
    enemies = form.stepper("enemies", "Adjacent enemies", stats.character.adjacent_enemies, 0, MOST_NEARBY)
    allies = form.stepper("allies", "Alert allies", stats.character.alert_allies, 0, MOST_NEARBY)
    return Plan("Who is near", set_fields(adjacent_enemies=enemies, alert_allies=allies), is_quiet=True)


def condition_form(stats: QStarStats, form: Form, start: str | None = None) -> Plan:
    """Turns a condition on or off. With `turns`, turns it on for that long."""
    book, held = stats.book, [effect.condition for effect in stats.character.effects if effect.condition]
    options = {key: each for key, each in book.conditions.items() if not each.automatic}
    key, turns = form.choice("condition", "Condition", with_lost(options, held), start), _ask_turns(form)
    name = book.name_at(f"conditions/{key}")
    if key in held and not turns:
        return Plan(f"No longer {name}", call(QStarUpdate.end_condition, key))
    title = f"{name} for {counted(turns, 'turn')}" if turns else name
    remarks = [in_brief(book, options[key])] if key in options else []
    return Plan(title, call(QStarUpdate.start_condition, key, turns), remarks=remarks)


def _set_condition(stats: QStarStats, form: Form) -> Plan:
    """The GM screen's form for a condition and its turns, in words for the player."""
    plan = timed_condition_form(stats, form)
    known = stats.book.conditions.get(plan.link.removeprefix("conditions/"))
    about = in_brief(stats.book, known) if known else plan.notes[0]
    return replace(plan, notes=[about, "A count of turns drops each time that you tap New turn."])


def _add_modifier(stats: QStarStats, form: Form) -> Plan:
    book, origin = stats.book, form.name("Origin", "Modifier")
    target = form.choice(
        "to", "Applies to", {key: capital(name) for key, name in book.targets.items()}, ROLLS
    )
    kind = form.choice(
        "type", "Type", {each: capital(each) for each in get_args(ModifierType)}, "circumstance"
    )
    amount = form.stepper("amount", "Amount", 1, -LARGEST_MODIFIER, LARGEST_MODIFIER, signed=True)
    changes = [Change(to=(target,), by=amount, type=kind)]
    if target in book.pools and (steps := form.stepper("steps", "Die steps", 0, -9, 9, signed=True)):
        changes.append(Change(to=(target + STEPS,), by=steps, type=kind))
    effect = Effect(name=origin, changes=tuple(changes), turns=_ask_turns(form))
    others = {(each.type, each.origin.casefold()) for each in stats.effect_modifiers(target)}
    warning = "You already have a modifier of this type and origin, so only the largest counts."
    return Plan(
        "Add a modifier",
        call(QStarUpdate.start_effect, effect),
        "rules/modifiers",
        remarks=[f"{origin}: {modifier_effect_words(book, effect)}."],
        warnings=[warning] if (kind, origin.casefold()) in others else [],
    )


_damage = amount_form(
    "Wounds from one hit",
    "Take {amount:wound}",
    lambda amount: call(QStarUpdate.take_damage, amount),
    _WOUNDS,
)
_heal = amount_form(
    "Wounds healed", "Heal {amount:wound}", lambda amount: call(QStarUpdate.heal_if_alive, amount), _WOUNDS
)
_come_round = button_form("Recover from incapacitation", set_fields(is_knocked_out=False), _WOUNDS)
_end_fight = button_form(
    "End the fight", call(QStarUpdate.reset_for_fight), "", "Action points and enemies go back to 0."
)

ACTIONS: dict[str, Action[QStarStats]] = {
    "damage": Action(_damage, ("amount",)),
    "heal": Action(_heal, ("amount",)),
    "come-round": Action(_come_round),
    "turn": Action(button_form("New turn", call(QStarUpdate.start_turn), _ACTION_POINTS)),
    "act": Action(_act, ("amount",)),
    "attack": Action(sheet_attack, ("skill", "dc")),
    "take-action": Action(_take_action, ("action", "cost")),
    "end-fight": Action(_end_fight),
    "use-perk": Action(_use_perk, ("perk",)),
    "nearby": Action(_nearby, ("enemies", "allies")),
    "condition": Action(condition_form, ("condition", "turns")),
    "set-condition": Action(_set_condition, ("condition", "turns")),
    "add-modifier": Action(_add_modifier, ("name", "to", "amount")),
    "drop-modifier": Action(
        end_effect_form("modifier", "Modifier", lambda each: not each.condition), ("modifier",)
    ),
}
