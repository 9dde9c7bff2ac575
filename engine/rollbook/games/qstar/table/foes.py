"""A foe's quick stat block."""

from rollbook.games.qstar.character.state import (
    HIGHEST_COST,
    MOST_DAMAGE,
    MOST_HEALTH,
    Gear,
    QStarCharacter,
    Weapon,
)
from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.table.state import usual_weapon, weapon_skills
from rollbook.rules.views.forms import Form


def ask_weapon(form: Form, start: Weapon, *, asks_cost: bool = True) -> Weapon:
    damage = form.stepper("damage", "Weapon damage", start.damage, 0, MOST_DAMAGE)
    cost = form.stepper("cost", "Action points", start.cost, 0, HIGHEST_COST) if asks_cost else start.cost
    return Weapon(skill=start.skill, damage=damage, cost=cost)


def foe(book: QStar, form: Form, old: QStarCharacter | None) -> QStarCharacter:
    dice, skills = {str(sides): f"d{sides}" for sides in book.game.dice}, weapon_skills(book)
    average = book.number("average-die")

    def ask_steps(control: str, label: str, pools: list[str], usual: int = average) -> dict[str, int]:
        start = book.sides(old.granted_steps.get(pools[0], 0)) if old else usual
        step = list(dice).index(form.choice(control, label, dice, str(start)))
        return dict.fromkeys(pools, step) if step else {}

    usual_health = old.typed_health if old else book.number("usual-foe-health")
    health, steps = form.stepper("health", "Health", usual_health, 1, MOST_HEALTH), dict[str, int]()
    for key, attribute in book.attributes.items():
        steps |= ask_steps(key, attribute.name, [key])
    melee = [key for key, skill in skills.items() if skill.attacks == "parry"]
    steps |= ask_steps("melee", "Melee", melee)
    steps |= ask_steps("shooting", "Shooting", [key for key in skills if key not in melee])
    others = [key for key in book.skills if key not in skills]
    steps |= ask_steps("other-skills", "Other skills", others, book.sides(0))

    last = old.weapons[0] if old and old.weapons else usual_weapon(book, melee[0])
    skill = form.choice("skill", "Attacks with", skills, last.skill)
    weapon = ask_weapon(form, Weapon(skill=skill, damage=last.damage, cost=last.cost))
    is_armed = form.switch("armed", "Has a melee weapon", bool(old.gear) if old else True)
    return QStarCharacter(
        typed_health=health,
        granted_steps=steps,
        weapons=(weapon,),
        gear=(Gear(name="Melee weapon", is_melee_weapon=True),) if is_armed else (),
    )
