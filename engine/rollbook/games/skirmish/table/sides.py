"""Sets a roll up between two members, each with its own skills and conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rollbook.games.skirmish.attempt import MOST_BONUS, Attempt, Form, Standing, damage_dealt, set_up
from rollbook.games.skirmish.character import changes, derived, using
from rollbook.games.skirmish.character.fighter import Fighter
from rollbook.games.skirmish.judging import Matchup, Side, keep_for
from rollbook.games.skirmish.model import Skill, Skirmish, facts_of
from rollbook.games.skirmish.moves import Check, CheckKind, Move
from rollbook.games.skirmish.table.aiming import Aim
from rollbook.games.skirmish.table.state import Fight
from rollbook.rules.views.forms import Controls
from rollbook.rules.words import signed

_ANSWERING_KINDS: dict[CheckKind, CheckKind] = {
    "attack": "defence",
    "contest": "resistance",
    "resistance": "contest",
}


@dataclass(frozen=True, kw_only=True)
class Answer:
    """One way for the target to meet a roll. `asked` is the roller's check that calls for it."""

    name: str
    asked: Check
    needs_dog: bool
    check: Check
    standing: Standing


def average(standing: Standing) -> Fraction:
    """The mean total, which is enough to tell the better of two rolls."""
    keep = keep_for(advantage=bool(standing.advantage), disadvantage=bool(standing.disadvantage))
    scores = list(Side(bonus=standing.bonus, keep=keep).scores(standing.table.sides))
    return Fraction(sum(score.total * ways for score, ways in scores), sum(ways for _, ways in scores))


def placed(seats: Fight, aim: Aim) -> Fighter:
    """The actor with the conditions that follow from standing within an enemy's reach."""
    book, fighter = seats.book, seats[aim.actor]
    if not aim.target or aim.distance is None or aim.distance > derived.reach(book, seats[aim.target]):
        return fighter
    if seats.is_down(aim.target):
        return fighter
    return changes.gaining(book, fighter, [key for key, each in book.conditions.items() if each.in_reach])


def answers(book: Skirmish, checks: Sequence[Check], target: Fighter) -> dict[str, Answer]:
    found: dict[str, Answer] = {}
    for asked in checks:
        for reply, check in _replies(book, asked):
            needs_dog = isinstance(reply, Move) and reply.needs_dog
            if needs_dog and not derived.has_dog(target):
                continue
            entry = reply if check.fixed_bonus is not None else book.skills[check.skill or ""]
            standing = derived.standing(book, target, reply, check)
            answer = Answer(name=entry.name, asked=asked, needs_dog=needs_dog, check=check, standing=standing)
            found.setdefault(entry.id, answer)
    return found


def _replies(book: Skirmish, asked: Check) -> Iterator[tuple[Skill | Move, Check]]:
    """The actions that meet a roll, and last the bare skill, which anyone can fall back on."""
    kind = _ANSWERING_KINDS.get(asked.kind)
    if not (kind and asked.against):
        return
    for reply in book.actions.values():
        yield from (
            (reply, check) for check in reply.checks if (check.kind, check.skill) == (kind, asked.against)
        )
    yield book.skills[asked.against], Check(kind=kind, skill=asked.against, retaliation=asked.retaliation)


def _open_checks(book: Skirmish, entry: Skill | Move, controls: Controls) -> Sequence[Check]:
    """Where each check has a defence of its own, choosing the defence chooses the check."""
    checks = book.checks_of(entry)
    defences = {check.against for check in checks if check.against and check.kind in _ANSWERING_KINDS}
    return checks if len(defences) == len(checks) else [using.chosen_check(book, entry, controls)]


def _chosen(found: dict[str, Answer], controls: Controls) -> Answer:
    # Aiming at a dog is the attacker's choice, and never the defender's.
    own = [key for key, each in found.items() if not each.needs_dog] or list(found)
    best = max(own, key=lambda key: average(found[key].standing))
    labels = {key: f"{each.name} {signed(each.standing.bonus)}" for key, each in found.items()}
    return found[controls.choice("defence", "Defends with", labels, best)]


def prepare(seats: Fight, aim: Aim, controls: Controls) -> tuple[Attempt, Answer | None]:
    """With nobody to answer it, a roll is set up as on the actor's own sheet."""
    book, entry, fighter, form = seats.book, aim.entry, placed(seats, aim), Form(controls)
    found = answers(book, _open_checks(book, entry, controls), seats[aim.target]) if aim.target else {}
    answer = _chosen(found, controls) if found else None
    check = answer.asked if answer else using.chosen_check(book, entry, controls)
    conditions = using.conditions_now(book, fighter, facts_of(entry, check), controls)
    standing = derived.standing(book, fighter, entry, check, conditions)
    if answer is None or aim.move is None:
        return set_up(book, entry, check, form, standing), None
    form.unfold()
    mine, my_remarks = _side(seats, aim.actor, standing, form, "")
    theirs, their_remarks = _side(seats, aim.target, answer.standing, form, "their-")
    damage = damage_dealt(book, aim.move, check, standing)
    if check.is_blow:
        damage = form.rare_stepper("damage", "Damage", damage, 0, MOST_BONUS)
    attempt = Attempt(
        title=entry.name,
        move=aim.move,
        matchup=Matchup(table=standing.table, check=check, mine=mine, theirs=theirs),
        damage=damage,
        remarks=(*my_remarks, *their_remarks),
    )
    return attempt, answer


def _side(seats: Fight, key: str, standing: Standing, form: Form, prefix: str) -> tuple[Side, list[str]]:
    name, luck_name = seats.name(key), seats.book.skills[seats.book.game.luck_skill].name
    whose = "Target's " if prefix else ""
    luck = form.rare_switch(
        f"{prefix}luck", f"{whose}{luck_name} {signed(standing.luck)}", anyway=standing.luck > standing.bonus
    )
    advantage = form.rare_switch(f"{prefix}advantage", f"{whose}advantage".capitalize())
    disadvantage = form.rare_switch(f"{prefix}disadvantage", f"{whose}disadvantage".capitalize())
    modifier = form.rare_stepper(
        f"{prefix}modifier", f"{whose}other bonus".capitalize(), 0, -MOST_BONUS, MOST_BONUS
    )
    side = Side(
        bonus=(standing.luck if luck else standing.bonus) + modifier,
        keep=keep_for(
            advantage=advantage or bool(standing.advantage),
            disadvantage=disadvantage or bool(standing.disadvantage),
            luck=luck,
        ),
        is_stepped_down=standing.is_stepped_down,
    )
    remarks = [
        f"rolls {luck_name} instead" if luck else "",
        *(f"is {cause}: advantage" for cause in standing.advantage),
        *(f"is {cause}: disadvantage" for cause in standing.disadvantage),
        "gets a result one step worse" if standing.is_stepped_down else "",
    ]
    return side, [f"{name} {remark}" for remark in remarks if remark]


def mirrored(attempt: Attempt, answer: Answer) -> Attempt:
    """The same roll as the target sees it. Answering costs nothing, so it has no move to pay for."""
    return replace(attempt, move=None, matchup=replace(attempt.matchup, check=answer.check))
