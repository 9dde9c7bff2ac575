"""The sheet's buttons that roll a die. Each has the die and the odds that its form starts with."""

from fractions import Fraction

from rollbook.games.qstar.rules.dice import Die
from rollbook.games.qstar.rules.odds import chance_to_meet
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.views import check_forms
from rollbook.games.qstar.views.weapon_forms import attack_args, held_weapons, sheet_attack
from rollbook.rules.copying import with_fields
from rollbook.rules.views.blocks import pinnable
from rollbook.rules.views.components import DicePool
from rollbook.rules.views.forms import Form
from rollbook.rules.views.screens import Args, Button
from rollbook.rules.words import whole_percent


def _rolled(
    stats: QStarStats, name: str, key: str, roll: Button, die: Die, goal: str, chance: Fraction
) -> DicePool:
    """A tap rolls at once, unless the roll has a situational modifier to ask about."""
    opening = Button(f"Options for {name}", roll.action, roll.args, asks=True)
    if key in stats.book.pools and not stats[key]:
        return DicePool(label=name, value="None", is_dim=True, tap=opening)
    has_question = any(each.ask for each in stats.roll_modifiers(key))
    return DicePool(
        label=name,
        value=str(die),
        odds=whole_percent(chance),
        goal=goal,
        tap=opening if has_question else roll,
        options=None if has_question else opening,
    )


def pool(stats: QStarStats, key: str, *, at_table: bool = False) -> DicePool:
    """An attribute, a skill or a special skill."""
    name, usual = check_forms.rollable_name(stats, key), stats.book.number("default-difficulty")
    die, roll = (
        check_forms.ask_attempt(stats, Form({}), key).die,
        Button(f"Roll {name}", "use", {"skill": key}),
    )
    rolled = _rolled(stats, name, key, roll, die, f"vs {usual}", chance_to_meet(die, usual))
    if key not in stats.book.pools:
        return rolled
    rolled = with_fields(rolled, link=stats.book.pool_address(key))
    return pinnable(stats, rolled) if key in stats.book.skills and not at_table else rolled


def _attack(stats: QStarStats, name: str, key: str, args: Args) -> DicePool:
    roll = Button(f"Roll {name}", "attack", {**args, "skill": key})
    plan, die = sheet_attack(stats, Form(roll.args)), check_forms.ask_attempt(stats, Form({}), key).die
    return _rolled(stats, name, key, roll, die, plan.goal.replace("Difficulty", "vs"), plan.chances[0][1])


def attacks(stats: QStarStats, *, at_table: bool = False) -> list[DicePool]:
    """Each carried weapon. With none for melee or for shooting, the best skill for that stands in."""
    skills = stats.book.weapon_skills
    ways: list[tuple[str, str, Args]] = [
        (each.name, each.weapon.skill, {"weapon": each.id}) for each in stats.carried_weapons if each.weapon
    ]
    # A weapon with no numbers of its own needs a button once another has displaced the stand-in.
    ways += [
        (gear.name, weapon.skill, attack_args(stats, gear, weapon))
        for gear, weapon in held_weapons(stats)
        if not gear.weapon and any(key == weapon.skill for _, key, _ in ways)
    ]
    for kind in dict.fromkeys(each.attacks for each in skills.values()):
        alike = [key for key, each in skills.items() if each.attacks == kind and stats[key]]
        if alike and not any(key in alike for _, key, _ in ways):
            best = max(alike, key=lambda key: (stats[key], key == stats.book.game.usual_gun))
            ways.append((f"Attack: {skills[best].name}", best, {}))
    pools = [_attack(stats, *way) for way in ways]
    if not at_table:
        return pools
    # The table asks for the target, whose defense sets the odds.
    return [with_fields(each, odds="", goal="", tap=each.options or each.tap, options=None) for each in pools]
