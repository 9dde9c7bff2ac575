"""Treating a member's wounds, setting a condition on one, and contests between two."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rollbook.games.qstar import attempt as attempts
from rollbook.games.qstar.attempt import Attempt, Opponent
from rollbook.games.qstar.character.checks import (
    attempt_plan,
    own_attempt,
    rerolls_ties,
    unusable,
    with_circumstances,
)
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.health import healed
from rollbook.games.qstar.character.settling import action
from rollbook.games.qstar.character.state import HIGHEST_COST
from rollbook.games.qstar.character.turns import set_condition
from rollbook.games.qstar.die import Die
from rollbook.games.qstar.model import QStar, Skill
from rollbook.games.qstar.rolling import Rolled
from rollbook.games.qstar.stacking import stacked, switched_on
from rollbook.games.qstar.table import acting
from rollbook.games.qstar.table.rounds import health_words
from rollbook.games.qstar.table.state import QSeats, QStarTable, figures_of
from rollbook.rules.characters.actions import Outcome, Plan, unless
from rollbook.rules.views.forms import Form
from rollbook.rules.content import Entry
from rollbook.rules.views.results import Result
from rollbook.rules.tables.seating import for_member

_PERCEPTION = "perception"


def _rolling(seats: QSeats, attempt: Attempt, apply: Callable[[Rolled], Result]) -> Plan[QStarTable]:
    def outcome(rolled: Rolled) -> Outcome[QStarTable]:
        result = apply(rolled)
        return Outcome(seats.table, attempt.title, seats.notes, result)

    return attempt_plan(seats.book, attempt, outcome)


def treat(seats: QSeats, form: Form) -> Plan[QStarTable]:
    book: QStar = seats.book
    key = acting.ask_member(seats, form, "Medic")
    target = seats.choose(form, "target", "Patient", start=_worst_hurt(seats, key))
    medic, patient = figures_of(seats, key), figures_of(seats, target)
    skill, cost = _ask_healing_skill(form, medic), 0
    if seats.table.order:
        cost = form.stepper("cost", "Action points", book.number("usual-treatment-cost"), 0, HIGHEST_COST)
    difficulty = attempts.ask_difficulty(book, form)
    own = attempts.with_helpers(book, form, own_attempt(medic, form, skill.id), 0)
    attempt = replace(
        with_circumstances(book, form, own, book.roll_targets(skill.id)),
        title=f"{seats.name(key)} treats {'their own wounds' if key == target else seats.name(target)}",
        difficulty=difficulty,
        heals=skill.heals,
    )

    def apply(rolled: Rolled) -> Result:
        acting.pay(seats, key, cost)
        if not rolled.healed:
            return rolled.result
        seats[target] = healed(figures_of(seats, target), rolled.healed)[0]
        seats.tell(target, [f"{rolled.healed} healed.", health_words(figures_of(seats, target))])
        return rolled.result

    plan = _rolling(seats, attempt, apply)
    return replace(
        plan,
        notes=[*plan.notes, *(["The default cost is ours, not the book's."] if seats.table.order else [])],
        warnings=[] if patient.character.wounds else [f"{seats.name(target)} has no wounds."],
        objections=[
            *acting.hindrances(seats, key, medic, skill.id),
            *acting.turn_objections(seats, key, cost),
            *unless(not patient.is_dead, "The dead do not heal.", "rules/wounds"),
        ],
        link="rules/wounds#treatment",
    )


def _ask_healing_skill(form: Form, medic: Figures) -> Skill:
    """Starts at the medic's best die."""
    skills = {key: each for key, each in medic.book.skills.items() if each.heals}
    best = max(skills, key=medic.steps.sides)
    return skills[form.choice("skill", "Skill", skills, best) if len(skills) > 1 else best]


def _worst_hurt(seats: QSeats, key: str) -> str:
    """Of the medic's own side."""
    side = seats.lined_up(foes=seats.table.members[key].is_foe)
    hurt = {each: figures_of(seats, each) for each in side if seats[each].wounds}
    living = [each for each, figures in hurt.items() if not figures.is_dead]
    return min(living, key=lambda each: (not hurt[each].is_down, hurt[each].health), default=key)


def condition(seats: QSeats, form: Form) -> Plan[QStarTable]:
    key = acting.ask_member(seats, form, "Who")
    setting = action(partial(set_condition, start=next(iter(seats.book.conditions))))
    return for_member(seats, key, setting.plan(seats.book, seats[key], form))


def contest(seats: QSeats, form: Form) -> Plan[QStarTable]:
    book: QStar = seats.book
    key, pools = acting.ask_member(seats, form, "Active side"), book.pools()
    skill = form.choice("skill", "Skill", pools, next(iter(pools)))
    active = figures_of(seats, key)
    own = own_attempt(active, form, skill)
    target = acting.ask_opponent(seats, form, key, "Against")
    passive = figures_of(seats, target)
    may_be_noticed = skill in book.skills and book.skills[skill].against_perception
    options: dict[str, str | Entry] = {**pools, **({_PERCEPTION: "Perception"} if may_be_noticed else {})}
    answer = form.choice("their-skill", "Their skill", options, _answer_to(book, skill))
    names = {"You": seats.name(key), "Them": seats.name(target)}
    theirs = "Perception" if answer == _PERCEPTION else pools[answer].name
    attempt = replace(own, title=f"{names['You']}'s {own.title} against {names['Them']}'s {theirs}")
    modifier = _ask_their_modifier(form, passive, answer)
    if answer == _PERCEPTION:
        attempt = replace(attempt, difficulty=max(0, passive.perception.total + modifier))
    else:
        die = Die(passive.steps.sides(answer) or book.sides(0), modifier)
        attempt = replace(attempt, opponent=Opponent(die, rerolls_ties=rerolls_ties(book, seats.table)))

    def apply(rolled: Rolled) -> Result:
        rows = tuple(replace(row, label=names.get(row.label, row.label)) for row in rolled.result.rows)
        said = f"{names['You' if rolled.is_success else 'Them']} wins."
        return replace(rolled.result, rows=rows, outcome=said, text=f"{rolled.result.text} {said}")

    plan = _rolling(seats, attempt, apply)
    return replace(
        plan,
        chances=[each for each in plan.chances if each[0] != "with Extras"],
        warnings=[f"{names['Them']} is {passive.state.lower()}."] if passive.state else [],
        objections=[
            *acting.hindrances(seats, key, active, skill),
            *(
                replace(each, text=f"{names['Them']} cannot use {theirs}.")
                for each in unusable(passive, answer)
            ),
        ],
        link="rules/contests",
    )


def _answer_to(book: QStar, key: str) -> str:
    """The skill that opposes this one, or else the same again."""
    opposed = {each.id: each.opposes for each in book.skills.values() if each.opposes}
    return opposed.get(key) or next((each for each, other in opposed.items() if other == key), key)


def _ask_their_modifier(form: Form, passive: Figures, answer: str) -> int:
    # Perception's total already holds all but what must be asked.
    if answer == _PERCEPTION:
        own = [each for each in passive.modifiers(answer) if each.ask]
    else:
        own = passive.roll_modifiers(answer)
    typed = attempts.ask_modifier(form, "their-modifier", "Their modifier")
    asked = [replace(each, ask=each.ask and f"For them, {each.ask.lower()}") for each in own]
    return sum(each.amount for each in stacked([*switched_on(form, asked), typed]))
