"""The roller on a page: what it shows before a roll, and the roll."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from rollbook.dice import odds
from rollbook.dice.views import odds_view
from rollbook.errors import RollbookError
from rollbook.games.qstar.model import MOST_SUCCESSES, Check, ExampleRoll, Goal, QStar
from rollbook.games.qstar.rules.rolls import Attempt, roll_attempt, roll_task
from rollbook.games.qstar.views import roll_forms
from rollbook.games.qstar.views.roll_narration import RollNarrator
from rollbook.rules.codec import encode
from rollbook.rules.play import call
from rollbook.rules.play.commands import run_alone
from rollbook.rules.request import Json, Request, optional
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.previews import Preview, refuse_unknown_values, requested_check
from rollbook.rules.views.results import Result

CHECKS: dict[Check, str] = {
    "check": "Check",
    "contest": "Contest",
    "help": "Help",
    "stack": "Stacking",
    "task": "Task",
}
MOST_SPARE_TIME = 30


class _Setup(NamedTuple):
    plan: Plan
    main_chance: int = 0
    # The roll in the dice language, where its total does not depend on helpers.
    notation: str = ""


def preview(book: QStar, request: Request) -> Json:
    form = Form(optional(request, "values", dict) or {})
    plan, main_chance, notation = _read(book, request, form)
    return Preview(
        checks=[CHECKS[check] for check in _offered(request)],
        controls=form.shown.values(),
        goal=plan.goal,
        working=plan.working,
        chances=plan.chances,
        warning=" ".join(plan.warnings),
        button=plan.button,
        odds=odds_view(odds(notation)) if request.get("chart") and notation else None,
        main_controls=("die", "dc", "their-die"),
        main_chance=main_chance,
    ).view()


def roll(book: QStar, request: Request) -> Json:
    form = Form(optional(request, "values", dict) or {})
    plan = _read(book, request, form).plan
    refuse_unknown_values(book, request, form.shown, partial(preview, book))
    result: Json = encode(_play(book, plan, request))
    return result


def play_example(book: QStar, example: ExampleRoll) -> Result | None:
    form = Form(example.values, strict=True)
    plan = _set_up(book, None, example.check, form).plan
    if unknown := [key for key in example.values if key not in form.shown]:
        raise RollbookError(f"the {example.check} roller has no '{unknown[0]}'")
    return _play(book, plan, {"faces": list(example.faces)})


def _play(book: QStar, plan: Plan, request: Request) -> Result | None:
    return RollNarrator(book).result(plan.title, run_alone(book, request, plan.call.run).events)


def _offered(request: Request) -> list[Check]:
    """Every check, or `only` the one that a rule's page is about."""
    only = optional(request, "only", str)
    return [check for check in CHECKS if only in (None, check)]


def _read(book: QStar, request: Request, form: Form) -> _Setup:
    return _set_up(book, optional(request, "pool", str), requested_check(request, _offered(request)), form)


def _set_up(book: QStar, pool_id: str | None, check: Check, form: Form) -> _Setup:
    title, skill = book.pool(pool_id).name if pool_id else "Q* roll", book.skills.get(pool_id or "")
    attempt = Attempt(sides=roll_forms.ask_sides(book, form, "die", "Die")).plus(
        roll_forms.ask_modifier(form)
    )
    if check == "task":
        return _task(book, title, attempt, form)
    if check == "contest":
        opponent = roll_forms.ask_opponent(book, form)
        rerolls = form.switch("reroll-ties", "Re-roll ties", book.settings["ties"].default == "re-roll")
        attempt = replace(attempt, opponent=replace(opponent, rerolls_ties=rerolls))
    else:
        difficulty = roll_forms.ask_difficulty(book, form)
        attempt = replace(attempt, difficulty=difficulty, heals=skill.heals if skill else None)
    if check == "help":
        attempt = roll_forms.ask_helpers(book, form, attempt, 1)
    if check == "stack":
        rival = roll_forms.ask_modifier(form, "same-origin", "Modifier of the same origin", origin="modifier")
        attempt = attempt.plus(
            rival, *roll_forms.ask_circumstances(book, form, book.roll_targets(pool_id or ""))
        )
    plan = roll_forms.roll_plan(book, title, attempt, call(roll_attempt, attempt))
    notation = "" if attempt.helpers else f"1d{attempt.sides}!{attempt.die.modifier:+}"
    return _Setup(replace(plan, warnings=roll_forms.stacking_notes(attempt)), notation=notation)


def _task(book: QStar, title: str, attempt: Attempt, form: Form) -> _Setup:
    successes = form.stepper("successes", "Successes needed", 2, 1, MOST_SUCCESSES)
    goal = Goal(successes, roll_forms.ask_difficulty(book, form))
    spare_time = form.stepper("spare-time", "Spare Time", 4, 1, MOST_SPARE_TIME)
    chances, warnings = roll_forms.task_chances(attempt.die, goal, spare_time), []
    if spare_time < successes:
        chances.append(("to finish in time", Fraction(0)))
        warnings.append(f"This takes at least {successes} Spare Time.")
    plan = Plan(
        title,
        call(roll_task, attempt.die, goal, spare_time),
        button=f"Roll {goal}",
        goal=str(goal),
        working=roll_forms.average_cost(attempt.die, goal),
        chances=chances,
        warnings=warnings,
    )
    # The button rolls the whole task, and the last chance is that of finishing it.
    return _Setup(plan, main_chance=len(chances) - 1)
