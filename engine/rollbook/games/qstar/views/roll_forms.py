"""The controls that set a roll up, and what a form says about the roll. The page's roller uses them too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from rollbook.games.qstar.model import HIGHEST_DIFFICULTY, Goal, QStar
from rollbook.games.qstar.rules import odds
from rollbook.games.qstar.rules.dice import LARGEST_MODIFIER, Die, modifiers_from, stacked, stacked_total
from rollbook.games.qstar.rules.rolls import Attempt, Opponent, chance_of_success, extras
from rollbook.rules.mechanics import Modifier
from rollbook.rules.names import slug
from rollbook.rules.play import RuleCall
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import capital, counted, joined, signed

MOST_HELPERS = 9

Chances = list[tuple[str, Fraction]]


def die_options(book: QStar) -> dict[str, str]:
    return {str(sides): f"d{sides}" for sides in book.game.dice}


def ask_sides(book: QStar, form: Form, key: str, label: str, start: int = 0) -> int:
    return int(form.choice(key, label, die_options(book), str(start or book.number("average-die"))))


def ask_modifier(form: Form, key: str = "modifier", label: str = "Modifier", origin: str = "") -> Modifier:
    amount = form.stepper(key, label, 0, -LARGEST_MODIFIER, LARGEST_MODIFIER, signed=True)
    return Modifier(label.lower(), amount, type="circumstance", origin=origin or key)


def ask_difficulty(book: QStar, form: Form) -> int:
    return form.stepper("dc", "Difficulty", book.number("default-difficulty"), 0, HIGHEST_DIFFICULTY)


def ask_opponent(book: QStar, form: Form) -> Opponent:
    sides = ask_sides(book, form, "their-die", "Their die")
    die = Die(sides, ask_modifier(form, "their-modifier", "Their modifier").amount)
    return Opponent(die, is_active=form.switch("defending", "You are defending"))


def ask_helpers(book: QStar, form: Form, attempt: Attempt, start: int = 0) -> Attempt:
    helpers = form.stepper("helpers", "Helpers", start, 0, MOST_HELPERS)
    if not helpers:
        return attempt
    sides = ask_sides(book, form, "helper-die", "Helpers' die")
    helper = Die(sides, ask_modifier(form, "helper-modifier", "Helpers' modifier").amount)
    return replace(attempt, helpers=helpers, helper=helper)


def ask_situations(form: Form, modifiers: Sequence[Modifier]) -> list[Modifier]:
    """Gives each situation a switch, and keeps the modifiers that need none or have theirs on."""
    answers = {}
    for ask in dict.fromkeys(each.ask for each in modifiers if each.ask):
        amount = stacked_total(each for each in modifiers if each.ask == ask)
        answers[ask] = form.switch(slug(ask), f"{ask} {signed(amount)}")
    return [each for each in modifiers if answers.get(each.ask, True)]


def ask_circumstances(book: QStar, form: Form, targets: Iterable[str]) -> list[Modifier]:
    """The game's usual circumstances, such as the right tools, for a roll of these targets."""
    return ask_situations(form, modifiers_from(book, book.game.circumstances, targets))


def modifier_text(modifier: Modifier) -> str:
    return f"{signed(modifier.amount)} {modifier.source}"


def stacking_notes(attempt: Attempt) -> list[str]:
    counting = stacked(attempt.modifiers)
    hidden = (each for each in attempt.modifiers if each.amount and each not in counting)
    return [f"{modifier_text(each)} does not stack." for each in hidden]


def modifier_notes(attempt: Attempt) -> list[str]:
    return [*map(modifier_text, stacked(attempt.modifiers)), *stacking_notes(attempt)]


def difficulty_name(book: QStar, difficulty: int) -> str:
    return next((name for name, rung in book.game.ladder.items() if rung == difficulty), "")


def goal_words(book: QStar, attempt: Attempt) -> tuple[str, str]:
    """What the roll is against, and a few words more."""
    helped = counted(attempt.helpers, "helper") if attempt.helpers else ""
    if attempt.opponent:
        return "Contest", joined(f"Against {attempt.opponent.die}", helped, by=", ")
    if attempt.difficulty is None:
        return "Highest first", ""
    name = difficulty_name(book, attempt.difficulty)
    return f"Difficulty {attempt.difficulty}", capital(joined(name, helped, by=", "))


def chances(book: QStar, attempt: Attempt, *, with_extras: bool = True) -> Chances:
    success, difficulty = chance_of_success(book, attempt), attempt.difficulty
    critical = ("to fail critically", odds.critical_chance(attempt.die))
    if attempt.opponent:
        return [("to win", success), ("to lose", 1 - success), critical]
    if difficulty is None:
        return []
    for_extra = next((total for total in range(difficulty, difficulty + 100) if extras(book, total)), None)
    if for_extra is None or not with_extras:
        return [("to succeed", success), critical]
    with_extra = chance_of_success(book, replace(attempt, difficulty=for_extra))
    return [("to succeed", success), ("with Extras", with_extra), critical]


def roll_plan(book: QStar, title: str, attempt: Attempt, rule: RuleCall, link: str = "") -> Plan:
    """The plan of a rule that rolls an attempt, with the attempt's goal, chances and modifiers."""
    goal, working = goal_words(book, attempt)
    plan = Plan(title, rule, link, button=f"Roll {attempt.die}", goal=goal, working=working)
    return replace(plan, chances=chances(book, attempt), notes=modifier_notes(attempt))


def task_chances(die: Die, goal: Goal, spare_time: int, *, may_retry: bool = True) -> Chances:
    each = odds.chance_to_meet(die, goal.difficulty)
    found = [("for each roll", each)]
    if goal.successes > 1:
        found.append((f"to finish in {goal.successes} rolls", each**goal.successes))
    if may_retry and spare_time > goal.successes:
        found.append(("to finish in time", odds.chance_of_successes(each, goal.successes, spare_time)))
    return found


def average_cost(die: Die, goal: Goal) -> str:
    """The Spare Time that a task takes if every failure may be tried again."""
    cost = goal.successes / odds.chance_to_meet(die, goal.difficulty)
    return f"Takes {f'{float(cost):.1f}' if cost < 1000 else 'over 999'} Spare Time on average"
