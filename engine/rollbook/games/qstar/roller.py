"""The roller on a page: what it shows before a roll, and the roll."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any

from rollbook.dice import odds
from rollbook.dice.source import DiceSource, dice_source
from rollbook.dice.views import odds_view
from rollbook.errors import RollbookError
from rollbook.games.qstar import attempt as attempts
from rollbook.games.qstar import tasks
from rollbook.games.qstar.attempt import Attempt, ask_difficulty, ask_modifier
from rollbook.games.qstar.model import Check, ExampleRoll, QStar, Skill
from rollbook.games.qstar.rolling import roll_attempt
from rollbook.games.qstar.stacking import circumstances, switched_on
from rollbook.rules.codec import encode
from rollbook.rules.views.forms import Form
from rollbook.rules.views.previews import Preview, requested_check
from rollbook.rules.request import Json, RequestDice, optional
from rollbook.rules.views.results import Result

CHECKS: dict[Check, str] = {
    "check": "Check",
    "contest": "Contest",
    "help": "Help",
    "stack": "Stacking",
    "task": "Task",
}
MOST_SPARE_TIME = 30


@dataclass(frozen=True)
class _Setup:
    goal: str
    working: str
    chances: Sequence[tuple[str, Fraction]]
    button: str
    roll: Callable[[DiceSource], Result]
    warning: str = ""
    main_chance: int = 0
    # The roll in the dice language, where its total does not depend on helpers.
    notation: str = ""


def preview(book: QStar, request: Mapping[str, Any]) -> Json:
    form = Form(optional(request, "values", dict) or {})
    setup = _read(book, request, form)
    return Preview(
        checks=[CHECKS[check] for check in _offered(request)],
        controls=form.shown.values(),
        goal=setup.goal,
        working=setup.working,
        chances=setup.chances,
        warning=setup.warning,
        button=setup.button,
        odds=odds_view(odds(setup.notation)) if request.get("chart") and setup.notation else None,
        main_controls=("die", "dc", "their-die"),
        main_chance=setup.main_chance,
    ).view()


def roll(book: QStar, request: Mapping[str, Any]) -> Json:
    setup, source = (
        _read(book, request, Form(optional(request, "values", dict) or {})),
        RequestDice(request),
    )
    result: Json = encode(setup.roll(source))
    source.finish()
    return result


def play_example(book: QStar, example: ExampleRoll) -> Result:
    form, source = Form(example.values, strict=True), dice_source(faces=example.faces)
    result = _set_up(book, None, example.check, form).roll(source)
    if unknown := [key for key in example.values if key not in form.shown]:
        raise RollbookError(f"the {example.check} roller has no '{unknown[0]}'")
    source.finish()
    return result


def _offered(request: Mapping[str, Any]) -> list[Check]:
    """Every check, or `only` the one that a rule's page is about."""
    only = optional(request, "only", str)
    return [check for check in CHECKS if only in (None, check)]


def _read(book: QStar, request: Mapping[str, Any], form: Form) -> _Setup:
    return _set_up(book, optional(request, "pool", str), requested_check(request, _offered(request)), form)


def _set_up(book: QStar, pool_id: str | None, check: Check, form: Form) -> _Setup:
    pool = book.pool(pool_id) if pool_id else None
    attempt = Attempt(
        title=pool.name if pool else "Q* roll",
        sides=attempts.ask_sides(book, form, "die", "Die"),
        modifiers=[ask_modifier(form)],
        heals=pool.heals if isinstance(pool, Skill) else None,
    )
    if check == "task":
        return _task(book, attempt, form)
    if check == "contest":
        opponent = attempts.ask_opponent(book, form)
        rerolls = form.switch("reroll-ties", "Re-roll ties", book.settings["ties"].default == "re-roll")
        attempt = replace(attempt, opponent=replace(opponent, rerolls_ties=rerolls), heals=None)
    else:
        attempt = replace(attempt, difficulty=ask_difficulty(book, form))
    if check == "help":
        attempt = attempts.with_helpers(book, form, attempt, 1)
    if check == "stack":
        rival = ask_modifier(form, "same-origin", "Modifier of the same origin", origin="modifier")
        chosen = switched_on(form, circumstances(book, book.roll_targets(pool_id or "")))
        attempt = replace(attempt, modifiers=[*attempt.modifiers, rival, *chosen])
    return _Setup(
        *attempts.goal(book, attempt),
        attempts.chances(book, attempt),
        f"Roll {attempt.die}",
        lambda source: roll_attempt(book, attempt, source).result,
        " ".join(attempt.stacking_notes()),
        notation="" if attempt.helpers else f"1d{attempt.die.sides}!{attempt.die.modifier:+}",
    )


def _task(book: QStar, attempt: Attempt, form: Form) -> _Setup:
    goal = tasks.Goal(
        form.stepper("successes", "Successes needed", 2, 1, tasks.MOST_SUCCESSES), ask_difficulty(book, form)
    )
    spare_time = form.stepper("spare-time", "Spare Time", 4, 1, MOST_SPARE_TIME)
    chances = tasks.task_chances(attempt.die, goal, spare_time)
    if spare_time < goal.successes:
        chances.append(("to finish in time", Fraction(0)))
    return _Setup(
        str(goal),
        tasks.average_cost(attempt.die, goal),
        chances,
        f"Roll {goal}",
        partial(tasks.roll_task, attempt.title, attempt.die, goal, spare_time),
        f"This takes at least {goal.successes} Spare Time." if spare_time < goal.successes else "",
        # The button rolls the whole task, and the last chance is that of finishing it.
        main_chance=len(chances) - 1,
    )
