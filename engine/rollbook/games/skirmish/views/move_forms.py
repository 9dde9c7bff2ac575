"""The sheet's forms for using a skill, an action or an ability."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.games.skirmish.model import DAMAGE, RESULT, Check, Condition, Move, Skill, Skirmish, facts_of
from rollbook.games.skirmish.rules.moves import Use, use_from_sheet
from rollbook.games.skirmish.rules.state import MOST_BONUS, MOST_TOTAL
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views import roll_forms
from rollbook.games.skirmish.views.descriptions import side_words
from rollbook.games.skirmish.views.roll_results import remarks
from rollbook.games.skirmish.views.shift_forms import plan_with_shift
from rollbook.rules.content.prose import plain
from rollbook.rules.play import RuleCall, call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import capital


def use(stats: SkirmishStats, form: Form) -> Plan:
    return _sheet_plan(stats, form.entry("skill", "Skill, action or ability", stats.book.usable), form)


def roll_skill(stats: SkirmishStats, form: Form) -> Plan:
    return _sheet_plan(stats, form.entry("skill", "Skill", stats.book.skills), form)


def _sheet_plan(stats: SkirmishStats, entry: Skill | Move, form: Form) -> Plan:
    def usual() -> Plan:
        asked = ask_use(stats, entry, form)
        plan = plan_for(stats.book, asked, call(use_from_sheet, asked))
        return replace(plan, warnings=cautions(stats, entry))

    plan = plan_with_shift(entry, form, usual)
    form.show_best(*sheet_controls(stats, entry), always=("skill",))
    return plan


def sheet_controls(stats: SkirmishStats, entry: Skill | Move) -> list[str]:
    """The ids of the controls that a sheet's roll may have, the most important first."""
    is_defending = any(check.is_defending for check in entry.checks)
    has_luck = any(stats.is_luck_better(stats.side(entry, check)) for check in entry.checks)
    return [
        *("roll", "direction", "total", "target", "their-hp", "dc", "their-bonus"),
        *(("their-total",) if is_defending else ()),
        *(("luck",) if has_luck else ()),
        *(("their-natural",) if is_defending else ()),
        *(key for key, each in stats.book.conditions.items() if each.ask),
        *("check", "advantage", "disadvantage"),
    ]


def plan_for(book: Skirmish, asked: Use, rule: RuleCall, names: Sequence[str] = ()) -> Plan:
    """`names` are those of the two sides, if both are at a table."""
    plan, matchup = Plan(asked.entry.name, rule, asked.entry.address), asked.matchup
    if matchup is None:
        return plan
    goal, working = roll_forms.outlook(book, matchup)
    notes = [f"{capital(remark)}." for remark in remarks(book, matchup, names)]
    if names and any(side and side.keep != "only" for side in (matchup.mine, matchup.theirs)):
        notes.append(f"With real dice, type {names[0]}'s roll first.")
    button, chances = f"Roll {side_words(book, matchup.mine)}", roll_forms.labelled_chances(book, matchup)
    return replace(plan, button=button, goal=goal, working=working, chances=chances, notes=notes)


def ask_use(stats: SkirmishStats, entry: Skill | Move, form: Form) -> Use:
    """Asks for the roll, and for whatever the rules need to know of a target who is not at a table."""
    book, asked = stats.book, Use(entry=entry)
    if not entry.checks:
        return ask_shift(stats, asked, form)
    check, move = choose_check(entry, form), asked.move
    if move and any(limit.per_target for limit in move.all_limits):
        asked = replace(asked, target_name=form.name("Target", "someone", key="target"))
    if move and move.heals:
        start = book.number(move.heals.highest)
        asked = replace(
            asked, target_hp=form.stepper("their-hp", "Their HP", start, 0, book.number("max-hp"))
        )
    matchup, more = roll_forms.ask_matchup(ask_conditions(stats, entry, check, form), entry, check, form)
    if move and move.range is not None and more.offers("distance"):
        asked = replace(asked, distance=ask_distance(form))
    return replace(asked, matchup=matchup)


def ask_distance(form: Form) -> int | None:
    return form.blank_stepper("distance", "Distance in tiles", 1, 0, MOST_TOTAL)


def ask_shift(stats: SkirmishStats, asked: Use, form: Form) -> Use:
    """For a move that shifts a roll made elsewhere, asks which way and from what total."""
    if asked.move is None or asked.move.shift is None:
        return asked
    by = stats.number(asked.move.shift)
    way = form.choice("direction", "Direction", {"add": f"Add {by}", "subtract": f"Subtract {by}"}, "add")
    total = form.blank_stepper("total", "The roll's total", 10, -MOST_BONUS, MOST_TOTAL)
    return replace(asked, subtracts=way == "subtract", total=total)


def choose_check(entry: Skill | Move, form: Form) -> Check:
    checks = {check.key: check for check in entry.checks}
    if len(checks) == 1:
        return entry.checks[0]
    return checks[
        form.choice("check", "Roll", {key: each.name for key, each in checks.items()}, next(iter(checks)))
    ]


def ask_conditions(stats: SkirmishStats, entry: Skill | Move, check: Check, form: Form) -> SkirmishStats:
    """Offers a switch for each condition with an `ask` that changes this roll, and gives the stats then."""
    changeable = {*facts_of(entry, check), RESULT}
    changeable |= {DAMAGE} if "attack" in changeable else set()

    def holds(condition: Condition) -> bool:
        adjusted = (key for each in stats.book.adjustments[condition.id] for key in each.to)
        if condition.ask and changeable.intersection(
            (*condition.advantage, *condition.disadvantage, *adjusted)
        ):
            return form.switch(condition.id, condition.ask, condition.id in stats.conditions)
        return condition.id in stats.conditions

    held = {key for key, each in stats.book.conditions.items() if holds(each)}
    return stats if held == set(stats.conditions) else stats.assuming(held)


def cautions(stats: SkirmishStats, entry: Skill | Move) -> list[str]:
    """What only the table can check: whom you aim at, and what was rolled away from the sheet."""
    found = [
        f"You are {condition.name}: check that this target is allowed."
        for condition in stats.conditions.values()
        if facts_of(entry).intersection(condition.restricts)
    ]
    trigger = entry.trigger if isinstance(entry, Move) else None
    if trigger and trigger.event != "down" and entry.id not in stats.character.openings:
        found.append(f"Only {plain(stats.book, trigger.text)}.")
    return found
