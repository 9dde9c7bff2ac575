"""Actions that improve a character in play: XP, steps, perks and the GM's gifts."""

from dataclasses import replace

from rollbook.games.qstar.character import budgets
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.lists import ask_name, toggled, with_lost
from rollbook.games.qstar.character.settling import QPlan, action, paying
from rollbook.games.qstar.character.state import MOST_XP, QStarCharacter
from rollbook.games.qstar.die import Die, explode
from rollbook.games.qstar.levels import attribute_points_at, level_at, skill_points_at
from rollbook.games.qstar.model import Perk
from rollbook.games.qstar.rolling import shown
from rollbook.games.qstar.wording import in_brief, needs_words
from rollbook.rules.characters.actions import Outcome, at_once, unless
from rollbook.rules.characters.character import Problem, raised
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted
from rollbook.rules.request import RequestDice
from rollbook.rules.words import signed


def _xp(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    amount = form.stepper(
        "amount",
        "XP gained",
        book.number("usual-xp-award"),
        -character.xp,
        MOST_XP - character.xp,
        signed=True,
    )
    level, note = level_at(book, character.xp + amount), ""
    if level > figures.level:
        skill = skill_points_at(book, level) - skill_points_at(book, figures.level)
        attribute = attribute_points_at(book, level) - attribute_points_at(book, figures.level)
        also = f" and {counted(attribute, 'Attribute Point')}" if attribute else ""
        note = f"Level {level}: you gain {counted(skill, 'Skill Point')}{also}."
    return at_once(
        replace(character, xp=character.xp + amount), f"{signed(amount)} XP", note, link="rules/levels"
    )


def raise_objections(figures: Figures, key: str, *, at_creation: bool = False) -> list[Problem]:
    book, steps, is_skill = figures.book, figures.steps, key in figures.book.skills
    budget = (budgets.skill_points if is_skill else budgets.attribute_points)(
        figures, at_creation=at_creation
    )
    step = (steps.starting if at_creation else steps.lasting)(key)
    price = (steps.starting_price if at_creation else steps.next_price)(key)
    return [
        *unless(
            not steps.barred_by(key),
            f"{steps.barred_by(key)} prevents you from using this skill.",
            book.pool_address(key),
        ),
        *unless(
            step < book.top_step,
            f"You cannot raise it above d{book.sides(book.top_step)} with points.",
            budget.link,
        ),
        *unless(
            price <= budget.left,
            f"Not enough {budget.name}: this costs {price}, and you have {budget.left}.",
            budget.link,
        ),
    ]


def _raise(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    key = form.choice("skill", "Skill or attribute", book.pools())
    die = Die(book.sides(figures.steps.lasting(key) + 1))
    label, objections = f"Raise {book.pool(key).name} to {die}", raise_objections(figures, key)
    bought = replace(character, bought_steps=raised(character.bought_steps, key, 1))
    price = figures.steps.next_price(key)
    if key in book.skills:
        paid = replace(bought, skill_points_spent=character.skill_points_spent + price)
        return at_once(paid, label, f"Costs {counted(price, 'Skill Point')}.", objections=objections)
    # A point left over from creation is no level-up, so it earns no second Health roll.
    earned = attribute_points_at(book, figures.level) - attribute_points_at(book, 1)
    is_level_up = price * sum(bought.bought_steps.get(each, 0) for each in book.attributes) <= earned
    if not is_level_up and budgets.attribute_points(figures, at_creation=True).left >= price:
        late = replace(character, starting_steps=raised(character.starting_steps, key, 1))
        return at_once(
            late, label, f"Costs {price} of your starting Attribute Points.", objections=objections
        )
    plan = at_once(bought, label, f"Costs {counted(price, 'Attribute Point')}.", objections=objections)
    if key != book.game.health_attribute:
        return plan

    def perform(dice: RequestDice) -> Outcome[QStarCharacter]:
        thrown = explode(die, dice)
        result = shown(
            label, "for Health", thrown, None, [thrown.row()], f"Your Health rises by {thrown.total}."
        )
        return Outcome(
            replace(bought, health_gains=(*bought.health_gains, thrown.total)), label, result=result
        )

    return replace(plan, perform=perform, button=f"Roll {die}", goal=f"Health + {die}", rolls_dice=True)


def _grant(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    key = form.choice("skill", "Skill or attribute", book.pools())
    steps = form.stepper("steps", "Die steps", 1, -book.top_step, book.top_step, signed=True)
    granted = replace(character, granted_steps=raised(character.granted_steps, key, steps))
    return at_once(
        granted, f"Die steps from the GM: {book.pool(key).name} {signed(steps)}", link="rules/step-dice"
    )


def _special_skill(figures: Figures, form: Form) -> QPlan:
    book, character, name = figures.book, figures.character, ask_name(form, "Special skill", "Special skill")
    options = {**{str(sides): f"d{sides}" for sides in book.game.dice}, "none": "Remove it"}
    die = form.choice("die", "Die", options, str(book.sides(character.special_skills.get(name, 0))))
    skills = {key: step for key, step in character.special_skills.items() if key != name}
    if die != "none":
        skills[name] = book.game.dice.index(int(die))
    label = f"Remove {name}" if die == "none" else f"Special skill: {name} d{die}"
    return at_once(replace(character, special_skills=skills), label, link="rules/gm-tips#special-skills")


def perk_objections(figures: Figures, perk: Perk) -> list[Problem]:
    cost, held, link = figures.book.number(perk.cost), figures.character.held("influence"), f"perks/{perk.id}"
    return [
        *unless(perk.id not in figures.perks, f"You have {perk.name} already.", link),
        *unless(figures.meets_needs(perk), f"Needs {needs_words(figures.book, perk)}.", link),
        *unless(cost <= held, f"Costs {cost} Influence, and you have {held}.", link),
    ]


def _perk(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    perk = book.perks[form.choice("perk", "Perk", book.perks)]
    link, brief = f"perks/{perk.id}", in_brief(book, perk)
    if form.switch("granted", "A gift from the GM"):
        granted = replace(character, granted_perks=tuple(dict.fromkeys((*character.granted_perks, perk.id))))
        objections = unless(perk.id not in figures.perks, f"You have {perk.name} already.", link)
        return at_once(granted, f"Granted {perk.name}", brief, objections=objections, link=link)
    cost, taken = (
        book.number(perk.cost),
        replace(character, perks=tuple(dict.fromkeys((*character.perks, perk.id)))),
    )
    return at_once(
        paying(taken, "influence", cost),
        f"Buy {perk.name}",
        brief,
        f"Costs {cost} Influence.",
        objections=perk_objections(figures, perk),
        link=link,
    )


def _lose_perk(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    held = (*character.perks, *character.granted_perks)
    key = form.choice(
        "perk", "Perk", with_lost({key: book.perks[key] for key in held if key in book.perks}, held)
    )
    if key in character.granted_perks:
        character = replace(character, granted_perks=toggled(character.granted_perks, key))
    else:
        character = replace(character, perks=toggled(character.perks, key))
    return at_once(
        character, f"Lose {book.perks[key].name if key in book.perks else key}", "Nothing is refunded."
    )


ACTIONS = {
    "xp": action(_xp, "amount"),
    "raise": action(_raise, "skill"),
    "grant": action(_grant, "skill", "steps"),
    "special-skill": action(_special_skill, "name", "die"),
    "perk": action(_perk, "perk"),
    "lose-perk": action(_lose_perk, "perk"),
}
