"""The sheet's buttons that roll a die. Each fills in the roll's own form, so it has that form's odds."""

from collections.abc import Callable
from dataclasses import replace

from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.views import check_forms
from rollbook.games.qstar.views.weapon_forms import sheet_attack
from rollbook.rules.views.blocks import pinnable
from rollbook.rules.views.components import DicePool
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Args, Button
from rollbook.rules.words import whole_percent


def _rolled(
    stats: QStarStats, name: str, key: str, action: str, args: Args, ask: Callable[[QStarStats, Form], Plan]
) -> DicePool:
    """A tap rolls at once, unless the roll has a situational modifier to ask about."""
    plan, opening = ask(stats, Form(args)), Button(f"Options for {name}", action, args, asks=True)
    if key in stats.book.pools and not stats[key]:
        return DicePool(label=name, value="None", is_dim=True, tap=opening)
    has_question = any(each.ask for each in stats.roll_modifiers(key))
    return DicePool(
        label=name,
        value=plan.button.removeprefix("Roll "),
        odds=whole_percent(plan.chances[0][1]),
        goal=plan.goal.replace("Difficulty", "vs"),
        tap=opening if has_question else Button(f"Roll {name}", action, args),
        options=None if has_question else opening,
    )


def pool(stats: QStarStats, key: str, *, at_table: bool = False) -> DicePool:
    """An attribute, a skill or a special skill."""
    name = check_forms.rollable_name(stats, key)
    rolled = _rolled(stats, name, key, "use", {"skill": key}, check_forms.ACTIONS["use"].form)
    if key not in stats.book.pools:
        return rolled
    rolled = replace(rolled, link=stats.book.pool_address(key))
    return pinnable(stats, rolled) if key in stats.book.skills and not at_table else rolled


def attacks(stats: QStarStats, *, at_table: bool = False) -> list[DicePool]:
    """Each carried weapon. With none for melee or for shooting, the best skill for that stands in."""
    skills = stats.book.weapon_skills
    ways: list[tuple[str, str, Args]] = [
        (each.name, each.weapon.skill, {"weapon": each.id}) for each in stats.carried_weapons if each.weapon
    ]
    for kind in dict.fromkeys(each.attacks for each in skills.values()):
        alike = [key for key, each in skills.items() if each.attacks == kind and stats[key]]
        if alike and not any(key in alike for _, key, _ in ways):
            best = max(alike, key=lambda key: (stats[key], key == stats.book.game.usual_gun))
            ways.append((f"Attack: {skills[best].name}", best, {}))
    pools = [
        _rolled(stats, name, key, "attack", {**args, "skill": key}, sheet_attack) for name, key, args in ways
    ]
    if not at_table:
        return pools
    # The table asks for the target, whose defense sets the odds.
    return [replace(each, odds="", goal="", tap=each.options or each.tap, options=None) for each in pools]
