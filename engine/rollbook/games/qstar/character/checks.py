"""Actions that roll a character's dice."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rollbook.games.qstar import attempt as attempts
from rollbook.games.qstar.attempt import Attempt
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.health import healed, wounded
from rollbook.games.qstar.character.settling import QPlan, action
from rollbook.games.qstar.character.state import QStarCharacter
from rollbook.games.qstar.model import ROLLS, TURN_ORDER, QStar
from rollbook.games.qstar.rolling import Rolled, roll_attempt
from rollbook.games.qstar.stacking import circumstances, switched_on
from rollbook.rules.characters.actions import C, Outcome, Plan, at_once, unless
from rollbook.rules.characters.character import Character, Problem
from rollbook.rules.views.forms import Form
from rollbook.rules.content import Entry

SPECIAL = "special:"

Aftermath = Callable[[Rolled], tuple[QStarCharacter, list[str]]]


def rollable(figures: Figures) -> dict[str, str | Entry]:
    special = {SPECIAL + name: name for name in figures.character.special_skills}
    return {**figures.book.skills, **figures.book.attributes, **special}


def own_attempt(figures: Figures, form: Form, key: str, *also: str) -> Attempt:
    """The character's die with all that bears on it, and a modifier to type."""
    book = figures.book
    if key.startswith(SPECIAL):
        title = key.removeprefix(SPECIAL)
        sides, own = book.sides(figures.character.special_skills[title]), figures.modifiers(ROLLS)
    else:
        # A GM may allow an unusable skill, which then rolls the lowest die.
        title, own = book.pool(key).name, figures.roll_modifiers(key, *also)
        sides = figures.steps.sides(key) or book.sides(0)
    typed = attempts.ask_modifier(form)
    return Attempt(title=title, sides=sides, modifiers=[*switched_on(form, own), typed])


def unusable(figures: Figures, key: str) -> list[Problem]:
    book = figures.book
    if key not in book.skills or figures.steps.sides(key):
        return []
    barrier = figures.steps.barred_by(key)
    cause = f"{barrier} prevents it" if barrier else f"it is below d{book.sides(0)}"
    return [Problem(f"You cannot use {book.skills[key].name}: {cause}.", f"skills/{key}")]


def rerolls_ties(book: QStar, holder: Character) -> bool:
    """By the settings of a character, or of a table."""
    return holder.setting(book, "ties") == "re-roll"


def with_circumstances(book: QStar, form: Form, attempt: Attempt, targets: Iterable[str]) -> Attempt:
    return replace(attempt, modifiers=[*attempt.modifiers, *switched_on(form, circumstances(book, targets))])


def attempt_plan(book: QStar, attempt: Attempt, apply: Callable[[Rolled], Outcome[C]]) -> Plan[C]:
    goal, working = attempts.goal(book, attempt)
    return Plan(
        title=attempt.title,
        perform=lambda dice: apply(roll_attempt(book, attempt, dice)),
        button=f"Roll {attempt.die}",
        goal=goal,
        working=working,
        chances=attempts.chances(book, attempt),
        notes=attempt.modifier_notes(),
        rolls_dice=True,
    )


def rolling_plan(figures: Figures, attempt: Attempt, aftermath: Aftermath | None = None) -> QPlan:
    def apply(rolled: Rolled) -> Outcome[QStarCharacter]:
        character, notes = aftermath(rolled) if aftermath else (figures.character, [])
        return Outcome(character, attempt.title, notes, rolled.result)

    return attempt_plan(figures.book, attempt, apply)


def _use(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    key = form.choice("skill", "Skill", rollable(figures))
    skill = book.skills.get(key)
    if form.switch("contest", "Contest"):
        opponent = replace(attempts.ask_opponent(book, form), rerolls_ties=rerolls_ties(book, character))
        attempt = replace(own_attempt(figures, form, key), opponent=opponent)
    else:
        difficulty = attempts.ask_difficulty(book, form)
        attempt = replace(
            own_attempt(figures, form, key), difficulty=difficulty, heals=skill.heals if skill else None
        )
    attempt = attempts.with_helpers(book, form, attempt, 0)
    attempt = with_circumstances(book, form, attempt, book.roll_targets(key))
    is_own_care = attempt.heals is not None and form.switch("self", "On yourself")
    plan = rolling_plan(
        figures, attempt, (lambda rolled: healed(figures, rolled.healed)) if is_own_care else None
    )
    # An attribute is also rolled to resist, which takes no action.
    can_act = not figures.state or (key in book.attributes and not figures.is_dead)
    objections = [
        *unusable(figures, key),
        *unless(can_act, f"{figures.state}: you cannot act.", "rules/wounds"),
    ]
    return replace(
        plan, objections=objections, link="" if key.startswith(SPECIAL) else book.pool_address(key)
    )


def _turn_order(figures: Figures, form: Form) -> QPlan:
    attempt = replace(
        own_attempt(figures, form, figures.book.game.turn_order_attribute, TURN_ORDER), title="Turn order"
    )
    return replace(rolling_plan(figures, attempt), link="rules/turns#turn-order")


def _sleep(figures: Figures, form: Form) -> QPlan:
    book, character, link = figures.book, figures.character, "rules/wounds#natural-healing"
    if not character.wounds:
        return at_once(character, "A day's rest", "You have no wounds to heal.", link=link)

    def aftermath(rolled: Rolled) -> tuple[QStarCharacter, list[str]]:
        if rolled.is_critical:
            return wounded(figures, book.number("natural-healing-wounds"))
        return healed(figures, rolled.healed)

    attempt = replace(
        own_attempt(figures, form, book.game.health_attribute),
        title="Natural healing",
        difficulty=book.number("default-difficulty"),
        heals="natural-healing",
    )
    objections = unless(not figures.is_dead, "The dead do not heal.", "rules/wounds")
    return replace(rolling_plan(figures, attempt, aftermath), objections=objections, link=link)


ACTIONS = {"use": action(_use, "skill"), "turn-order": action(_turn_order), "sleep": action(_sleep)}
