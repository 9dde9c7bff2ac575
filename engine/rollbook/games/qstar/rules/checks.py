"""The rolls that a character makes from the sheet: skills, rest, Spare Time tasks and languages."""

from dataclasses import replace

from rollbook.games.qstar.model import Fluency, parse_task
from rollbook.games.qstar.rules import events
from rollbook.games.qstar.rules.rolls import Attempt, roll_attempt
from rollbook.games.qstar.rules.state import Language, Task
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics import Problem


def skill_problems(stats: QStarStats, key: str) -> list[Problem]:
    """A skill cannot be used if a race or a trait bars it, or if it has fallen below the lowest die."""
    if key not in stats.book.skills or stats[key]:
        return []
    barrier = stats.steps.barred_by(key)
    details = {"source": barrier, "sides": stats.book.sides(0)}
    return [Problem("skill-barred" if barrier else "skill-too-low", f"skills/{key}", details)]


def use_skill(update: QStarUpdate, key: str, attempt: Attempt, *, heals_self: bool) -> None:
    stats = update.stats
    update.object_to(skill_problems(stats, key))
    # An attribute is also rolled to resist, which takes no action.
    may_resist = key in update.book.attributes and not stats["dead"]
    update.require(stats["can-act"] or may_resist, "cannot-roll", obstacle=stats.obstacle)
    healed = roll_attempt(update, attempt).healed
    if heals_self:
        update.heal(healed)


def heal_naturally(update: QStarUpdate, attempt: Attempt) -> None:
    """The daily roll. A critical failure makes the wounds worse."""
    update.require_alive()
    update.require(not update.stats["dying"], "dying-cannot-rest")
    judged = roll_attempt(update, attempt)
    if judged.is_critical:
        update.take_damage(update.book.number("natural-healing-wounds"))
    else:
        update.heal(judged.healed)


def _roll_in_spare_time(update: QStarUpdate, skill: str, attempt: Attempt) -> bool:
    update.spend("spare-time", 1)
    update.object_to(skill_problems(update.stats, skill))
    return roll_attempt(update, attempt).is_success


def work_on_task(update: QStarUpdate, task: Task, attempt: Attempt) -> None:
    is_success = _roll_in_spare_time(update, task.skill, attempt)
    task = replace(task, progress=task.progress + is_success, spent=task.spent + 1)
    is_done = task.progress >= task.successes
    if not is_done and (is_success or task.on_failure == "continue"):
        update.save_item("tasks", task)
        update.emit(events.SuccessesCounted(task.progress, task.successes))
    else:
        update.remove_item("tasks", task)
        update.emit(events.TaskEnded(task.name, "done" if is_done else task.on_failure, task.spent))


def study_language(update: QStarUpdate, language: Language, fluency: Fluency, attempt: Attempt) -> None:
    needed = parse_task(fluency.task)[0].successes
    progress = language.progress + _roll_in_spare_time(update, update.book.game.language_skill, attempt)
    if progress < needed:
        update.save_item("languages", replace(language, progress=progress))
        update.emit(events.SuccessesCounted(progress, needed))
    else:
        update.save_item("languages", replace(language, studied=language.studied + 1, progress=0))
        update.emit(events.FluencyReached(language.name, fluency.name))
