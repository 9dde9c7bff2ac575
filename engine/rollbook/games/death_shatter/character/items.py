"""The rows and tiles that the builder, the sheet, the printed page and the wiki have in common."""

from fractions import Fraction

from rollbook.dice.views import percent_text
from rollbook.games.death_shatter import reports
from rollbook.games.death_shatter.attempt import GM_CHECK, SetUp
from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.adjustments import Value
from rollbook.rules.views.screens import Item
from rollbook.rules.views.forms import Form
from rollbook.rules.names import SELF


def subtitle(now: Standing) -> str:
    book, character = now.book, now.character
    patron, role = book.patrons.get(character.patron), book.roles.get(character.role)
    return " · ".join(
        filter(None, [patron.name if patron else character.patron or "No patron", role.name if role else ""])
    )


def own_set_up(now: Standing, skill: Skill) -> SetUp:
    """The first check with this character's dice. A target's numbers stand at their starting values."""
    check = next((check for check in skill.checks if not check.follows), GM_CHECK)
    return SetUp(now.book, skill, check, Form({}), {**now.current, SELF: now.dice(skill.id)})


def chance_of(now: Standing, skill: Skill) -> tuple[str, Fraction | None]:
    """The chance of its own DC or contest, in words and as a number; nothing if the GM sets the DC."""
    set_up = own_set_up(now, skill)
    if set_up.check.gm_dc or set_up.check.measures:
        return "", None
    rolled = set_up.check.pool or skill.id
    attempt = set_up.attempt(now.pool(rolled))
    chance = reports.chances(now.book, attempt)[0][1]
    if attempt.dc is None:
        return f"wins {percent_text(chance)} against 1 die", chance
    is_least = any(control.id not in ("modifier", "bad-luck") for control in attempt.controls)
    return f"DC {attempt.dc}{'+' if is_least else ''}: {percent_text(chance)}", chance


def cost_words(now: Standing, skill: Skill) -> str:
    cost = [
        f"{dice if isinstance(dice, int) else dice.upper()} {now.book.pool(pool).name}"
        for pool, dice in skill.cost.items()
    ]
    return " · ".join(
        filter(None, [" or ".join(skill.speed).capitalize(), f"costs {', '.join(cost)}" * bool(cost)])
    )


def value_item(label: str, value: Value, link: str, unit: str = "") -> Item:
    return Item(label=label, value=f"{value.total:,}{unit}", sources=value.sources, link=link)


def derived_items(now: Standing) -> list[Item]:
    guards = [
        Item(
            label=now.book.game.adjustable[key].capitalize(),
            value=str(now.amount(key)),
            sources=list(map(str, now.modifiers(key))),
        )
        for key in ("attack-penalty", "damage-reduction")
        if now.amount(key)
    ]
    movement = derived.movement(now)
    flash = f"A flash action moves you {derived.flash_move(now)} ft"
    return [
        value_item("Maximum Resolve", derived.max_resolve(now), "rules/resolve"),
        value_item(
            "Movement speed", Value(movement.total, (*movement.sources, flash)), "rules/movement", " ft"
        ),
        value_item("Armor", derived.armor(now), "rules/armor"),
        *guards,
        value_item("Actions a turn", derived.actions(now), "rules/actions"),
        value_item("Passive perception", derived.passive_perception(now), "skills/perception"),
        value_item("Thrown range", derived.thrown_range(now), "rules/weapons", " ft"),
        value_item("Weight capacity", derived.capacity(now), "rules/weight", " lb"),
    ]
