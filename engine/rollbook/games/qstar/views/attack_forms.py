"""The GM screen's forms for an attack, and for a foe's quick stat block."""

from dataclasses import replace

from rollbook.games.qstar.model.effects import ROLLS
from rollbook.games.qstar.rules import attack_setup, attacks, odds
from rollbook.games.qstar.rules.state import (
    MOST_HEALTH,
    MOST_NEARBY,
    Gear,
    QStarCharacter,
)
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.table import QStarSession
from rollbook.games.qstar.views import roll_forms, weapon_forms
from rollbook.games.qstar.views.check_forms import ask_attempt, situation_ids
from rollbook.games.qstar.views.table_forms import choose_opponent
from rollbook.rules.play import call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.map_forms import distance_notes
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.table_forms import choose_actor, for_member


def attack(session: QStarSession, form: Form) -> Plan:
    book, key, is_fight = session.book, choose_actor(session, form, "Attacker"), bool(session.table.order)
    target = choose_opponent(session, form, key, "Target")
    attacker, defender = session[key].stats, session[target].stats
    remembered = attacks.known_weapons(session, key)
    weapon, gear_name = weapon_forms.ask_weapon(attacker, form, remembered, asks_cost=is_fight)
    skill = weapon.skill

    stance = attack_setup.target_modifiers(defender, skill, lambda each: f"target {each.name.lower()}")
    modifiers = roll_forms.ask_situations(form, stance)
    if is_melee := book.skills[skill].attacks == "parry":
        defender = _ask_enemies(session, form, target)
        difficulty = attack_setup.parry_to_meet(defender)
    else:
        difficulty = roll_forms.ask_difficulty(book, form)
        modifiers += roll_forms.ask_circumstances(book, form, set(book.roll_targets(skill)) - {ROLLS})
    bonus = weapon_forms.ask_perks(
        attacker,
        form,
        lambda perk: not attacks.perk_use_problems(session, key, perk, target),
        lambda perk: bool(perk.trigger) or key != session.table.turn,
        costs_apply=is_melee and is_fight,
    )
    attempt = replace(ask_attempt(attacker, form, skill), difficulty=difficulty).plus(*modifiers)
    attempt = replace(attempt, against_stat="parry" if is_melee else "")
    planned = attacks.Attack(weapon, attempt, bonus, gear_name)

    asked = (*attacker.perks, *situation_ids(attacker, skill))
    form.show_best("target", "skill", "dc", *asked, "weapon", "damage", "modifier", always=("member", "do"))
    chances = [("to hit", odds.chance_to_meet(attempt.die, difficulty))]
    if not defender.is_down:
        chances.append(("to incapacitate", attacks.chance_to_incapacitate(planned, defender)))
    return Plan(
        f"{session.name(key)} attacks {session.name(target)}" + (f" with {gear_name}" if gear_name else ""),
        call(attacks.make_attack, planned, key, target, defender.character.adjacent_enemies),
        f"skills/{skill}",
        button=f"Roll {attempt.die}",
        goal=f"{'Parry' if is_melee else 'Difficulty'} {difficulty}",
        working=weapon_forms.wounds_words(planned),
        chances=[*chances, ("to fail critically", odds.critical_chance(attempt.die))],
        notes=[
            *distance_notes(session, key, target),
            *roll_forms.modifier_notes(attempt),
            *weapon_forms.default_notes(session.book, planned, remembered, "table"),
        ],
        actor=key,
    )


def own_attack(session: QStarSession, form: Form) -> Plan:
    """The Attack button on a member's own sheet. With nobody else at the table, it works as on that sheet."""
    if len(session.table.members) > 1:
        return attack(session, form)
    key = choose_actor(session, form)
    return for_member(session, key, weapon_forms.sheet_attack(session[key].stats, form))


def _ask_enemies(session: QStarSession, form: Form, target: str) -> QStarStats:
    """The count starts at what the map shows, or with no map at what the GM last said."""
    defender, positions = session[target].stats, session.positions
    start = max(1, defender.character.adjacent_enemies)
    seen = len(positions.engaged_with(target)) if target in positions else start
    enemies = form.stepper("enemies", "Enemies next to the target", seen, 1, MOST_NEARBY)
    return attack_setup.surrounded(defender, enemies)


def foe_form(old: QStarStats, form: Form, is_new: bool) -> QStarCharacter:
    book, character = old.book, old.character
    usual_health = book.number("usual-foe-health") if is_new else character.typed_health
    health, steps = form.stepper("health", "Health", usual_health, 1, MOST_HEALTH), dict[str, int]()

    def ask_die(control: str, label: str, pools: list[str], usual: int = 0) -> None:
        start = usual if is_new else book.sides(character.granted_steps.get(pools[0], 0))
        if step := book.game.dice.index(roll_forms.ask_sides(book, form, control, label, start)):
            steps.update(dict.fromkeys(pools, step))

    for key, attribute in book.attributes.items():
        ask_die(key, attribute.name, [key])
    melee = [key for key, skill in book.weapon_skills.items() if skill.attacks == "parry"]
    ask_die("melee", "Melee", melee)
    ask_die("shooting", "Shooting", [key for key in book.weapon_skills if key not in melee])
    ask_die(
        "other-skills",
        "Other skills",
        [key for key in book.skills if key not in book.weapon_skills],
        book.sides(0),
    )

    last = character.weapons[0] if character.weapons else attacks.usual_weapon(book, melee[0])
    skill = form.choice("skill", "Attacks with", book.weapon_skills, last.skill)
    weapon = weapon_forms.ask_weapon_numbers(form, replace(last, skill=skill))
    is_armed = form.switch("armed", "Has a melee weapon", is_new or bool(character.gear))
    gear = (Gear(id="gear-000000", name="Melee weapon", is_melee_weapon=True),) if is_armed else ()
    if is_new:
        form.show_first("name", "health", "melee", "damage")
    return QStarCharacter(typed_health=health, granted_steps=steps, weapons=(weapon,), gear=gear)
