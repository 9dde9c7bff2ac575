"""The forms that roll a character's dice: skills, turn order, rest, Spare Time tasks and languages."""

from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.qstar.model import MOST_SUCCESSES, Goal, parse_task
from rollbook.games.qstar.model.effects import ROLLS, TURN_ORDER
from rollbook.games.qstar.rules import checks, languages
from rollbook.games.qstar.rules.rolls import Attempt, roll_attempt
from rollbook.games.qstar.rules.state import Task
from rollbook.games.qstar.rules.stats import SPECIAL, QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.games.qstar.views import roll_forms
from rollbook.games.qstar.views.descriptions import ON_FAILURE, language_name
from rollbook.games.qstar.views.roll_forms import ask_circumstances, ask_difficulty, roll_plan
from rollbook.rules.names import Options, match_id, slug
from rollbook.rules.play import RuleCall, call
from rollbook.rules.views.common_forms import set_fields
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan


def rollable(stats: QStarStats) -> Options:
    special = {SPECIAL + name: name for name in stats.character.special_skills}
    return {**stats.book.skills, **stats.book.attributes, **special}


def rollable_name(stats: QStarStats, key: str) -> str:
    return stats.book.pools[key].name if key in stats.book.pools else key.removeprefix(SPECIAL)


def ask_attempt(stats: QStarStats, form: Form, key: str, *also: str) -> Attempt:
    """The character's die with all that applies to it, and a modifier to type."""
    typed = roll_forms.ask_modifier(form)
    own = roll_forms.ask_situations(form, stats.roll_modifiers(key, *also))
    return Attempt(sides=stats.rolled_sides(key), modifiers=(*own, typed))


def situation_ids(stats: QStarStats, key: str) -> list[str]:
    """The switches that the character's own traits and perks add to a roll."""
    return [slug(each.ask) for each in stats.roll_modifiers(key) if each.ask]


def _use(stats: QStarStats, form: Form) -> Plan:
    book, key = stats.book, form.choice("skill", "Skill", rollable(stats))
    if form.switch("contest", "Contest"):
        opponent = replace(roll_forms.ask_opponent(book, form), rerolls_ties=stats.rerolls_ties)
        attempt = replace(ask_attempt(stats, form, key), opponent=opponent)
    else:
        difficulty, heals = ask_difficulty(book, form), book.skills[key].heals if key in book.skills else None
        attempt = replace(ask_attempt(stats, form, key), difficulty=difficulty, heals=heals)
    attempt = roll_forms.ask_helpers(book, form, attempt)
    attempt = attempt.plus(*ask_circumstances(book, form, book.roll_targets(key)))
    heals_self = attempt.heals is not None and form.switch("self", "On yourself")
    rule = call(checks.use_skill, key, attempt, heals_self=heals_self)
    link = book.pool_address(key) if key in book.pools else ""
    first = ("dc", "their-die", "self", *situation_ids(stats, key), "contest", "modifier")
    form.show_best(*first, always=("skill", "member", "do"))
    return roll_plan(book, rollable_name(stats, key), attempt, rule, link)


def _turn_order(stats: QStarStats, form: Form) -> Plan:
    attempt = ask_attempt(stats, form, stats.book.game.turn_order_attribute, TURN_ORDER)
    return roll_plan(stats.book, "Turn order", attempt, call(roll_attempt, attempt), "rules/turns#turn-order")


def _sleep(stats: QStarStats, form: Form) -> Plan:
    book, link = stats.book, "rules/wounds#natural-healing"
    if not stats["wounds"]:
        return Plan("A day's rest", set_fields(), link, remarks=["There are no wounds to heal."])
    attempt = ask_attempt(stats, form, book.game.health_attribute)
    attempt = replace(attempt, difficulty=book.number("default-difficulty"), heals="natural-healing")
    return roll_plan(book, "Natural healing", attempt, call(checks.heal_naturally, attempt), link)


def _ask_goal(stats: QStarStats, form: Form) -> tuple[Goal, str]:
    """The command line gives notation, which may name the skill. The page has steppers."""
    if "roll" in form.values:
        return parse_task(form.text("roll", "Roll, as in 2t4"))
    successes = form.stepper("successes", "Successes", 1, 1, MOST_SUCCESSES)
    return Goal(successes, ask_difficulty(stats.book, form)), ""


def _add_task(stats: QStarStats, form: Form) -> Plan:
    name, options = form.name("Task", "a task"), rollable(stats)
    goal, named = _ask_goal(stats, form)
    skill = match_id(named, options, "skill") if named else form.choice("skill", "Skill", options)
    on_failure = form.one_of("on-failure", "If a roll fails", ON_FAILURE, "continue")
    task = Task(name=name, skill=skill, on_failure=on_failure, **goal._asdict())
    die = ask_attempt(stats, Form({}), skill).die
    return Plan(
        f"Begin {name}",
        call(QStarUpdate.save_item, "tasks", task),
        "rules/spare-time-tasks",
        goal=f"{goal} with {die}",
        working=f"Takes at least {goal.successes} Spare Time",
        chances=roll_forms.task_chances(die, goal, stats["spare-time"], may_retry=on_failure == "continue"),
    )


def _ask_task_roll(stats: QStarStats, form: Form, skill: str, left: Goal) -> Attempt:
    attempt = replace(ask_attempt(stats, form, skill), difficulty=left.difficulty)
    return attempt.plus(*ask_circumstances(stats.book, form, [ROLLS]))


def _task_plan(
    stats: QStarStats, title: str, rule: RuleCall, attempt: Attempt, left: Goal, may_retry: bool
) -> Plan:
    """One roll towards the goal that is `left`, with the chances of reaching it."""
    book, die = stats.book, attempt.die
    return replace(
        roll_plan(book, title, attempt, rule, "rules/spare-time-tasks"),
        goal=f"{left} to go",
        working=roll_forms.average_cost(die, left)
        if may_retry
        else roll_forms.difficulty_name(book, left.difficulty),
        chances=roll_forms.task_chances(die, left, stats["spare-time"], may_retry=may_retry),
    )


def _work(stats: QStarStats, form: Form) -> Plan:
    task = form.item("task", "Task", stats.character.tasks, lambda each: each.name)
    if task.skill not in rollable(stats):
        raise RollbookError(f"this task rolls '{rollable_name(stats, task.skill)}', which you no longer have")
    left = Goal(max(1, task.successes - task.progress), task.difficulty)
    attempt = _ask_task_roll(stats, form, task.skill, left)
    rule = call(checks.work_on_task, task, attempt)
    return _task_plan(stats, task.name, rule, attempt, left, may_retry=task.on_failure == "continue")


def _drop_task(stats: QStarStats, form: Form) -> Plan:
    task = form.item("task", "Task", stats.character.tasks, lambda each: each.name)
    return Plan(f"Give up {task.name}", call(QStarUpdate.remove_item, "tasks", task))


def _study(stats: QStarStats, form: Form) -> Plan:
    book, language = stats.book, form.item("language", "Language", stats.character.languages, language_name)
    name, fluency = language_name(language), languages.next_fluency(book, language)
    if fluency is None:
        raise RollbookError(f"there is no more of {name} to learn")
    goal, _ = parse_task(fluency.task)
    left = Goal(max(1, goal.successes - language.progress), goal.difficulty)
    attempt = _ask_task_roll(stats, form, book.game.language_skill, left)
    rule = call(checks.study_language, language, fluency, attempt)
    plan = replace(
        _task_plan(stats, f"Study {name}", rule, attempt, left, may_retry=True), link="rules/languages"
    )
    if languages.current_step(book, language):
        return plan
    return replace(plan, warnings=["You need access to speakers, texts or some other means of study."])


ACTIONS = {
    "use": Action(_use, ("skill",)),
    "turn-order": Action(_turn_order),
    "sleep": Action(_sleep),
}
TASK_ACTIONS = {
    "add-task": Action(_add_task, ("name", "roll", "skill")),
    "work": Action(_work, ("task",)),
    "drop-task": Action(_drop_task, ("task",)),
    "study": Action(_study, ("language",)),
}
