"""Spare Time on the sheet: tasks and languages, one point and one roll at a time."""

from dataclasses import replace
from typing import cast

from rollbook.errors import RollbookError
from rollbook.games.qstar import attempt as attempts
from rollbook.games.qstar.character import languages
from rollbook.games.qstar.character.checks import (
    SPECIAL,
    Aftermath,
    own_attempt,
    rollable,
    rolling_plan,
    unusable,
    with_circumstances,
)
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.holdings import affording
from rollbook.games.qstar.character.lists import ask_index, ask_name, with_item
from rollbook.games.qstar.character.settling import QPlan, action, paying
from rollbook.games.qstar.character.state import OnFailure, QStarCharacter, Task
from rollbook.games.qstar.model import ROLLS
from rollbook.games.qstar.rolling import Rolled
from rollbook.games.qstar.tasks import MOST_SUCCESSES, Goal, average_cost, parse_task, task_chances
from rollbook.rules.characters.actions import at_once
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted
from rollbook.rules.names import match_id

_LINK = "rules/spare-time-tasks"
_ON_FAILURE = {"continue": "Try again", "fail": "The task fails", "twist": "The outcome changes"}


def _ask_goal(figures: Figures, form: Form) -> tuple[Goal, str]:
    """The command line gives notation, which may name the skill. The page has steppers."""
    if "roll" in form.values:
        return parse_task(form.text("roll", "Roll, as in 2t4"))
    successes = form.stepper("successes", "Successes", 1, 1, MOST_SUCCESSES)
    return Goal(successes, attempts.ask_difficulty(figures.book, form)), ""


def _add_task(figures: Figures, form: Form) -> QPlan:
    character, name, options = figures.character, ask_name(form, "Task", "a task"), rollable(figures)
    goal, named = _ask_goal(figures, form)
    skill = match_id(named, options, "skill") if named else form.choice("skill", "Skill", options)
    on_failure = cast(OnFailure, form.choice("on-failure", "If a roll fails", _ON_FAILURE, "continue"))
    task = Task(
        name=name, skill=skill, successes=goal.successes, difficulty=goal.difficulty, on_failure=on_failure
    )
    plan = at_once(replace(character, tasks=(*character.tasks, task)), f"Begin {name}", link=_LINK)
    die = own_attempt(figures, Form({}), skill).die
    chances = task_chances(die, goal, character.held("spare-time"), may_retry=on_failure == "continue")
    return replace(
        plan,
        goal=f"{goal} with {die}",
        working=f"Takes at least {goal.successes} Spare Time",
        chances=chances,
    )


def _one_roll(
    figures: Figures,
    form: Form,
    title: str,
    skill: str,
    left: Goal,
    aftermath: Aftermath,
    *,
    may_retry: bool,
) -> QPlan:
    book = figures.book
    attempt = replace(own_attempt(figures, form, skill), title=title, difficulty=left.difficulty)
    attempt = with_circumstances(book, form, attempt, [ROLLS])

    def paid(rolled: Rolled) -> tuple[QStarCharacter, list[str]]:
        character, notes = aftermath(rolled)
        return paying(character, "spare-time", 1), ["1 Spare Time spent.", *notes]

    return replace(
        rolling_plan(figures, attempt, paid),
        goal=f"{left} to go",
        working=average_cost(attempt.die, left)
        if may_retry
        else attempts.difficulty_name(book, left.difficulty),
        chances=task_chances(attempt.die, left, figures.character.held("spare-time"), may_retry=may_retry),
        objections=[*affording(figures, "spare-time", 1), *unusable(figures, skill)],
        link=_LINK,
    )


def _work(figures: Figures, form: Form) -> QPlan:
    character = figures.character
    at = ask_index(form, "task", "Task", [each.name for each in character.tasks])
    task = character.tasks[at]
    if task.skill not in rollable(figures):
        raise RollbookError(f"this task rolls '{task.skill.removeprefix(SPECIAL)}', which you no longer have")

    def aftermath(rolled: Rolled) -> tuple[QStarCharacter, list[str]]:
        progress, kept = task.progress + rolled.is_success, None
        if progress == task.successes:
            note = f"{task.name} is done, for {task.spent + 1} Spare Time in all."
        elif rolled.is_success or task.on_failure == "continue":
            kept = replace(task, progress=progress, spent=task.spent + 1)
            note = f"{progress} of {counted(task.successes, 'success', 'successes')}."
        else:
            note = f"{_ON_FAILURE[task.on_failure]}."
        return replace(character, tasks=with_item(character.tasks, at, kept)), [note]

    left = Goal(task.successes - task.progress, task.difficulty)
    return _one_roll(
        figures, form, task.name, task.skill, left, aftermath, may_retry=task.on_failure == "continue"
    )


def _drop_task(figures: Figures, form: Form) -> QPlan:
    tasks = figures.character.tasks
    at = ask_index(form, "task", "Task", [each.name for each in tasks])
    return at_once(replace(figures.character, tasks=with_item(tasks, at, None)), f"Give up {tasks[at].name}")


def _study(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    at = ask_index(form, "language", "Language", list(map(languages.language_name, character.languages)))
    old = character.languages[at]
    name, fluency = languages.language_name(old), languages.next_fluency(book, old)
    if fluency is None:
        raise RollbookError(f"there is no more of {name} to learn")
    goal, _ = parse_task(fluency.task)

    def aftermath(rolled: Rolled) -> tuple[QStarCharacter, list[str]]:
        new = replace(old, progress=old.progress + rolled.is_success)
        note = f"{new.progress} of {counted(goal.successes, 'success', 'successes')}."
        if new.progress >= goal.successes:
            new, note = replace(old, studied=old.studied + 1, progress=0), f"{name} is now at {fluency.name}."
        return replace(character, languages=with_item(character.languages, at, new)), [note]

    left = Goal(max(1, goal.successes - old.progress), goal.difficulty)
    plan = _one_roll(
        figures, form, f"Study {name}", book.game.language_skill, left, aftermath, may_retry=True
    )
    is_new = not languages.step_of(book, old)
    return replace(
        plan,
        warnings=["You need access to speakers, texts or some other means of study."] * is_new,
        link="rules/languages",
    )


ACTIONS = {
    "add-task": action(_add_task, "name", "roll", "skill"),
    "work": action(_work, "task"),
    "drop-task": action(_drop_task, "task"),
    "study": action(_study, "language"),
}
