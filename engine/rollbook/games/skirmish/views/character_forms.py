"""The sheet's bookkeeping and the builder's choices: HP, conditions, turns, points and dogs."""

from dataclasses import replace

from rollbook.games.skirmish.rules.judging import Side
from rollbook.games.skirmish.rules.state import MOST_BONUS, MOST_POINTS
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.update import SkirmishUpdate
from rollbook.games.skirmish.views.descriptions import condition_words, side_words
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play import call
from rollbook.rules.views.common_forms import amount_form, button_form, set_fields, with_lost
from rollbook.rules.views.condition_form import condition_form
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan

damage = amount_form("Damage", "Take {amount} damage", lambda amount: call(SkirmishUpdate.take_hit, amount))
end_turn = button_form("End turn", call(SkirmishUpdate.end_turn))
new_combat = button_form(
    "New combat",
    call(SkirmishUpdate.new_combat),
    "",
    "Abilities are ready and any dogs are back. HP stays as it is.",
)


def sleep(stats: SkirmishStats, _form: Form) -> Plan:
    remark = "All HP is regained, and abilities are ready again. This rule is ours, not the book's."
    warning = "At 0 HP, the Event Director first decides what becomes of someone whom nobody has woken."
    return Plan(
        "Rest", call(SkirmishUpdate.rest), remarks=[remark], warnings=[warning] if stats.is_down else []
    )


def heal(stats: SkirmishStats, form: Form) -> Plan:
    """Records HP from any source. Whether the Heal action was legal is checked on the healer's sheet."""
    amount = min(form.stepper("amount", "HP", 1, 0, LARGEST_COUNT), stats.max_health - stats.health)
    return Plan(f"Regain {amount} HP", call(SkirmishUpdate.heal, amount))


def condition(stats: SkirmishStats, form: Form) -> Plan:
    book, held = stats.book, {each.condition: each.name for each in stats.character.effects if each.condition}
    known = {key: each for key, each in book.conditions.items() if each.predicate is None}
    key = form.choice("condition", "Condition", {**held, **known})
    is_active, name = form.switch("on", "Active", key not in held), book.name_at(f"conditions/{key}")
    rule = call(SkirmishUpdate.set_condition, key, is_active)
    if is_active and key in known:
        return Plan(f"Now {name}", rule, remarks=[plain(book, known[key].summary)])
    return Plan(f"{'Still' if is_active else 'No longer'} {name}", rule)


def set_condition(stats: SkirmishStats, form: Form) -> Plan:
    """The GM screen's form for a condition and its turns, in words for the player."""
    plan = condition_form(stats, form, lambda key: call(SkirmishUpdate.set_condition, key, True))
    known = stats.book.conditions.get(plan.link.removeprefix("conditions/"))
    notes = [condition_words(stats.book, known) if known else plan.notes[0]]
    return replace(plan, notes=[*notes, "A count of turns drops as each of your turns ends."])


def opponent(stats: SkirmishStats, form: Form) -> Plan:
    """What a sheet assumes of the other side of an opposed roll."""
    fighter = stats.character
    bonus = form.stepper("bonus", "Their bonus", fighter.opponent_bonus, -MOST_BONUS, MOST_BONUS, signed=True)
    is_alone = form.switch("alone", "The Event Director rolls for them", fighter.rolls_alone)
    note = (
        "You roll only your own side, and the result says which totals it beats. No HP is taken off."
        if is_alone
        else f"When you attack or defend, the sheet also rolls {side_words(stats.book, Side(bonus=bonus))} "
        "for your opponent. The odds on your buttons are against that roll."
    )
    rule = set_fields(opponent_bonus=bonus, rolls_alone=is_alone)
    return Plan("Your opponent", rule, button="Save", notes=[note], is_quiet=True)


def new_turn(stats: SkirmishStats, _form: Form) -> Plan:
    return Plan(f"Turn {stats.character.turn + 1}", call(SkirmishUpdate.new_turn))


def spend_points(stats: SkirmishStats, form: Form) -> Plan:
    spent = stats.character.skill_points
    key = form.choice("skill", "Skill", {**with_lost({}, spent), **stats.book.skills})
    # A button sends a change and not a total, so that two quick taps both count.
    by = form.stepper("by", "Change", 0, -MOST_POINTS, MOST_POINTS) if "by" in form.values else 0
    points = form.stepper("points", "Points", spent.get(key, 0) + by, 0, MOST_POINTS)
    rule = call(SkirmishUpdate.set_points, "skills", key, points)
    return Plan(f"{stats.book.name_at(f'skills/{key}')}: {points}", rule, is_quiet=True)


def keep_dogs(stats: SkirmishStats, form: Form) -> Plan:
    count = form.stepper("count", "Attack dogs", stats["dogs"], 0, stats.book.resources["dogs"].largest)
    return Plan(f"Attack dogs: {count}", call(SkirmishUpdate.set_resource, "dogs", count))
