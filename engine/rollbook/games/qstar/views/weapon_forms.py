"""The controls for a weapon and for the perks that change an attack, and the sheet's own attack form."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rollbook.games.qstar.model import HIGHEST_DIFFICULTY, Perk, QStar
from rollbook.games.qstar.model.effects import ROLLS
from rollbook.games.qstar.rules import attack_setup, attacks, odds
from rollbook.games.qstar.rules.state import HIGHEST_COST, MOST_DAMAGE, Gear, Weapon
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.views import roll_forms
from rollbook.games.qstar.views.check_forms import ask_attempt, situation_ids
from rollbook.games.qstar.views.descriptions import gear_words
from rollbook.rules.play import call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Args

_OTHER = Gear(id="other", name="Something else, or unarmed")
_OUR_DEFAULTS = "The default damage and cost are ours, not the book's. The {} remembers any change to them."
_OTHER_DEFAULTS = "The damage and cost start at their defaults. The {} remembers any change to them."


def weapon_of(stats: QStarStats, gear: Gear) -> Weapon | None:
    """A melee weapon with no numbers of its own has those that the attack form starts at."""
    melee = [key for key, each in stats.book.weapon_skills.items() if each.attacks == "parry"]
    if gear.weapon or not (gear.is_melee_weapon and melee):
        return gear.weapon
    remembered = (each for each in stats.character.weapons if each.skill == melee[0])
    return next(remembered, None) or attacks.usual_weapon(stats.book, melee[0])


def held_weapons(stats: QStarStats) -> list[tuple[Gear, Weapon]]:
    found = ((each, weapon_of(stats, each)) for each in stats.carried)
    return [(gear, weapon) for gear, weapon in found if weapon and weapon.skill in stats.book.weapon_skills]


def attack_args(stats: QStarStats, gear: Gear, weapon: Weapon) -> Args:
    """Opens the attack form on one of the `held_weapons`."""
    if any(each.weapon and each.weapon.skill == weapon.skill for each in stats.carried_weapons):
        return {"weapon": gear.id if gear.weapon else _OTHER.id, "skill": weapon.skill}
    return {"skill": weapon.skill}


def owned_words(stats: QStarStats, gear: Gear) -> str:
    return gear_words(replace(gear, weapon=weapon_of(stats, gear)))


def ask_weapon_numbers(form: Form, start: Weapon, *, asks_cost: bool = True) -> Weapon:
    damage = form.stepper("damage", "Weapon damage", start.damage, 0, MOST_DAMAGE)
    cost = form.stepper("cost", "Action points", start.cost, 0, HIGHEST_COST) if asks_cost else start.cost
    return replace(start, damage=damage, cost=cost)


def ask_weapon(
    stats: QStarStats, form: Form, remembered: Sequence[Weapon], *, asks_cost: bool = True
) -> tuple[Weapon, str]:
    """The weapon, and its name if it is carried gear. Other numbers start at those last used."""
    book, carried = stats.book, stats.carried_weapons
    named = [each for each in carried if form.values.get("weapon") in (each.id, each.name)]
    skills = (each.skill for each in (*(gear.weapon for gear in (*named, *carried)), *remembered) if each)
    start = next((each for each in skills if each in book.weapon_skills), None) or attack_setup.best_skill(
        stats
    )
    skill = form.choice("skill", "Skill", book.weapon_skills, start)

    fitting, gear = [each for each in carried if each.weapon and each.weapon.skill == skill], _OTHER
    if fitting:
        options = {each.id: each for each in (*fitting, _OTHER)}
        names = {key: each.name for key, each in options.items()}
        gear = options[form.choice("weapon", "Weapon", names, fitting[0].id)]
    known = gear.weapon or next((each for each in remembered if each.skill == skill), None)
    weapon = ask_weapon_numbers(form, known or attacks.usual_weapon(book, skill), asks_cost=asks_cost)
    return weapon, gear.name if gear.weapon else ""


def default_notes(
    book: QStar, attack: attacks.Attack, remembered: Sequence[Weapon], keeper: str
) -> list[str]:
    is_known = attack.gear_name or any(each.skill == attack.weapon.skill for each in remembered)
    are_ours = book.game.has_our_numbers("usual-damage", "usual-attack-cost")
    return [] if is_known else [(_OUR_DEFAULTS if are_ours else _OTHER_DEFAULTS).format(keeper)]


def ask_perks(
    stats: QStarStats,
    form: Form,
    is_legal: Callable[[Perk], bool],
    is_likely_free: Callable[[Perk], bool],
    *,
    costs_apply: bool,
) -> attacks.PerkBonus:
    """Each perk that asks about the attack gets a switch, which starts on where the perk is likely meant."""

    def switch(perk: Perk, ask: str, start: bool) -> bool:
        return form.switch(perk.id, f"{ask} ({perk.name})", start)

    return attack_setup.perk_bonus(stats, is_legal, is_likely_free, switch, costs_apply=costs_apply)


def wounds_words(attack: attacks.Attack) -> str:
    extra = f" + {attack.bonus.damage_die}" if attack.bonus.damage_die else ""
    return f"wounds: {attack.weapon.damage} + Extras{extra}"


def sheet_attack(stats: QStarStats, form: Form) -> Plan:
    """An attack on someone who is not on this sheet. The player passes the wounds on."""
    book, remembered = stats.book, stats.character.weapons
    weapon, gear_name = ask_weapon(stats, form, remembered)
    if is_melee := book.skills[weapon.skill].attacks == "parry":
        difficulty = form.stepper("dc", "Their Parry", book.number("average-die"), 0, HIGHEST_DIFFICULTY)
    else:
        difficulty = roll_forms.ask_difficulty(book, form)
    bonus = ask_perks(
        stats, form, lambda perk: not attacks.perk_limits(stats, perk), lambda _: False, costs_apply=is_melee
    )
    attempt = replace(
        ask_attempt(stats, form, weapon.skill),
        difficulty=difficulty,
        against_stat="parry" if is_melee else "",
    )
    attempt = attempt.plus(
        *roll_forms.ask_circumstances(book, form, set(book.roll_targets(weapon.skill)) - {ROLLS})
    )
    planned = attacks.Attack(weapon, attempt, bonus, gear_name)
    numbers = () if gear_name else ("damage", "cost")
    form.show_best("skill", "dc", *stats.perks, *situation_ids(stats, weapon.skill), *numbers, "modifier")
    return Plan(
        f"Attack with {gear_name}" if gear_name else "Attack",
        call(attacks.attack_from_sheet, planned),
        f"skills/{weapon.skill}",
        button=f"Roll {attempt.die}",
        goal=f"{'Parry' if is_melee else 'Difficulty'} {difficulty}",
        working=wounds_words(planned),
        chances=[
            ("to hit", odds.chance_to_meet(attempt.die, difficulty)),
            ("to fail critically", odds.critical_chance(attempt.die)),
        ],
        notes=[*roll_forms.modifier_notes(attempt), *default_notes(stats.book, planned, remembered, "sheet")],
    )
