"""An attack: set up, rolled and applied in one step."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rollbook.games.qstar import odds
from rollbook.games.qstar.attempt import Attempt, ask_difficulty, extras
from rollbook.games.qstar.character.checks import own_attempt
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.health import wounded
from rollbook.games.qstar.character.state import MOST_NEARBY, Weapon
from rollbook.games.qstar.die import Die, Throw
from rollbook.games.qstar.model import ROLLS, QStar
from rollbook.games.qstar.rolling import roll_attempt
from rollbook.games.qstar.stacking import TypedModifier, circumstances, modifier_of, switched_on
from rollbook.games.qstar.table import acting, attack_perks
from rollbook.games.qstar.table.foes import ask_weapon
from rollbook.games.qstar.table.rounds import health_words
from rollbook.games.qstar.table.state import (
    QSeats,
    QStarTable,
    figures_of,
    remember,
    usual_weapon,
    weapon_skills,
    weapons_of,
)
from rollbook.rules.characters.actions import Outcome, Plan, unless
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted
from rollbook.rules.request import RequestDice
from rollbook.rules.views.results import Result

# Past this many totals without a further wound, a formula is taken never to give one.
_FURTHEST_TOTAL = 200


@dataclass(frozen=True)
class _Blow:
    attempt: Attempt
    difficulty: int
    weapon: Weapon
    damage_die: Die | None

    def wounds(self, book: QStar, total: int) -> int:
        return book.number("hit-wounds", {"weapon": self.weapon.damage, "extras": extras(book, total)})


def attack(seats: QSeats, form: Form) -> Plan[QStarTable]:
    book: QStar = seats.book
    key = acting.ask_member(seats, form, "Attacker")
    target = acting.ask_opponent(seats, form, key, "Target")
    attacker, is_fight = figures_of(seats, key), bool(seats.table.order)
    skills, known = weapon_skills(book), {each.skill: each for each in weapons_of(seats, key)}
    last = next((each for each in known if each in skills), None)
    skill = form.choice("skill", "Skill", skills, last or _best_skill(attacker))
    weapon = ask_weapon(form, known.get(skill) or usual_weapon(book, skill), asks_cost=is_fight)

    is_melee, defender = skills[skill].attacks == "parry", figures_of(seats, target)
    modifiers = switched_on(form, _stance_modifiers(defender, skill))
    if is_melee:
        defender = _surrounded(form, defender)
        difficulty = 0 if defender.is_down else defender.parry.total
    else:
        difficulty = ask_difficulty(book, form)
        modifiers += switched_on(form, circumstances(book, set(book.roll_targets(skill)) - {ROLLS}))
    edge = attack_perks.ask_edge(seats, form, key, attacker, is_melee=is_melee)
    cost = 0 if edge.free else max(0, weapon.cost - edge.saving)
    own, title = own_attempt(attacker, form, skill), f"{seats.name(key)} attacks {seats.name(target)}"
    attempt = replace(
        own, title=f"{title}: {own.title}", modifiers=[*own.modifiers, *modifiers], difficulty=difficulty
    )
    blow = _Blow(attempt, difficulty, weapon, edge.damage_die)

    def perform(dice: RequestDice) -> Outcome[QStarTable]:
        seats[target] = defender.character
        result = _strike(seats, target, blow, dice)
        remember(seats, key, weapon)
        acting.pay(seats, key, cost)
        seats.change(killer="")
        if edge.free:
            attack_perks.use_up(seats, key, edge.free)
        if is_melee and is_fight and not defender.is_down and seats.is_down(target):
            attack_perks.reward_kill(seats, key)
        return Outcome(seats.table, title, seats.notes, result)

    damage = f"{weapon.damage} + Extras" + (f" + {edge.damage_die}" if edge.damage_die else "")
    ours = (
        []
        if skill in known
        else [
            "The default damage and cost are ours, not the book's. If you change them, the table remembers."
        ]
    )
    return Plan(
        title=title,
        perform=perform,
        button=f"Roll {attempt.die}",
        goal=f"{'Parry' if is_melee else 'Difficulty'} {difficulty}",
        working=f"wounds: {damage}",
        chances=_chances(blow, defender),
        notes=[*attempt.modifier_notes(), *ours],
        objections=[
            *acting.hindrances(seats, key, attacker, skill),
            *acting.turn_objections(seats, key, cost, is_reaction=edge.is_reaction),
            *attack_perks.edge_objections(seats, key, edge),
            *unless(not defender.is_dead, f"{seats.name(target)} is dead.", "rules/wounds"),
        ],
        link=f"skills/{skill}",
        rolls_dice=True,
    )


def _best_skill(figures: Figures) -> str:
    """Between equal dice: melee for the armed, and otherwise the game's usual gun."""
    skills, gun = weapon_skills(figures.book), figures.book.game.usual_gun

    def merit(key: str) -> tuple[int, bool, bool]:
        return figures.steps.sides(key), (skills[key].attacks == "parry") == figures.is_armed, key == gun

    return max(skills, key=merit)


def _stance_modifiers(defender: Figures, skill: str) -> list[TypedModifier]:
    book = defender.book
    return [
        modifier_of(effect, f"target {condition.name.lower()}", book.number(effect.by))
        for condition in defender.conditions.values()
        for effect in condition.attackers
        if set(effect.to).intersection(book.roll_targets(skill)) and defender.facts.issuperset(effect.when)
    ]


def _surrounded(form: Form, defender: Figures) -> Figures:
    start = max(1, defender.character.adjacent_enemies)
    enemies = form.stepper("enemies", "Enemies next to the target", start, 1, MOST_NEARBY)
    if enemies == start:
        return defender
    return Figures(defender.book, replace(defender.character, adjacent_enemies=enemies))


def _strike(seats: QSeats, target: str, blow: _Blow, dice: RequestDice) -> Result:
    book, rolled = seats.book, roll_attempt(seats.book, blow.attempt, dice)
    result = rolled.result
    if not rolled.is_success:
        return replace(result, outcome="A miss.")
    wounds, rows = blow.wounds(book, result.total), result.rows
    parts = [f"{blow.weapon.damage} weapon", counted(extras(book, result.total), "Extra")]
    if blow.damage_die:
        faces = [dice.follow_up(blow.damage_die.sides)]
        while faces[-1] == blow.damage_die.sides:
            faces.append(dice.follow_up(blow.damage_die.sides))
        thrown = Throw(blow.damage_die, tuple(faces))
        wounds, rows = wounds + thrown.total, (*rows, thrown.row("Unseen"))
        parts.append(f"{thrown.total} unseen")
    seats[target] = wounded(figures_of(seats, target), wounds)[0]
    dealt = f"{counted(wounds, 'wound')} ({' + '.join(parts)})."
    is_heavy = wounds > book.number("heavy-hit")
    heavy = [f"Over {book.number('heavy-hit')} wounds in one hit."] if is_heavy else []
    seats.tell(target, [*heavy, health_words(figures_of(seats, target))])
    return replace(result, rows=rows, outcome=dealt, text=f"{result.text} {dealt}")


def _chances(blow: _Blow, defender: Figures) -> list[tuple[str, Fraction]]:
    book, die = defender.book, blow.attempt.die
    hit, critical = ("to hit", odds.chance_to_meet(die, blow.difficulty)), odds.critical_chance(die)
    if defender.is_down:
        return [hit, ("to fail critically", critical)]
    needed = min(defender.health, book.number("heavy-hit") + 1)
    return [hit, ("to incapacitate", _chance_to_deal(book, blow, needed)), ("to fail critically", critical)]


def _chance_to_deal(book: QStar, blow: _Blow, needed: int) -> Fraction:
    """Sums over each total that falls short by itself. From the first that does not, every hit is enough."""
    die, chance = blow.attempt.die, Fraction(0)
    for total in range(blow.difficulty, blow.difficulty + _FURTHEST_TOTAL):
        short = needed - blow.wounds(book, total)
        if short <= 0:
            return chance + odds.chance_to_meet(die, total)
        if blow.damage_die:
            exactly = odds.chance_to_meet(die, total) - odds.chance_to_meet(die, total + 1)
            # A damage die cannot fail critically, so it always makes up 1.
            chance += exactly * (odds.chance_to_meet(blow.damage_die, short) if short > 1 else 1)
    return chance
