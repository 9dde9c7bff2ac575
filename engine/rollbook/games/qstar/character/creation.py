"""The builder's actions. Going back on one choice never removes another: `problems` flags it."""

from dataclasses import replace

from rollbook.games.qstar.character import budgets, languages
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.growth import perk_objections, raise_objections
from rollbook.games.qstar.character.lists import ask_index, ask_name, toggled, with_item, with_lost
from rollbook.games.qstar.character.settling import QPlan, action, paying
from rollbook.games.qstar.character.state import Language, QStarCharacter
from rollbook.games.qstar.die import Die, explode
from rollbook.games.qstar.rolling import shown
from rollbook.rules.characters.actions import Outcome, Plan, at_once, unless
from rollbook.rules.characters.character import raised
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted
from rollbook.rules.request import RequestDice


def _race(figures: Figures, form: Form) -> QPlan:
    race = figures.book.races[form.choice("race", "Race", figures.book.races)]
    return at_once(replace(figures.character, race=race.id), f"Race: {race.name}", is_quiet=True)


def _trait(figures: Figures, form: Form) -> QPlan:
    book, held = figures.book, figures.character.traits
    key, most = form.choice("trait", "Trait", with_lost(book.traits, held)), book.number("most-traits")
    return at_once(
        replace(figures.character, traits=toggled(held, key)),
        f"{'Drop' if key in held else 'Take'} {book.traits[key].name if key in book.traits else key}",
        objections=unless(
            key in held or len(held) < most,
            f"You may have at most {most} traits.",
            "rules/traits-perks-and-flaws",
        ),
        is_quiet=True,
    )


def _step(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    key = form.choice("skill", "Skill or attribute", book.pools())
    is_down, name = form.switch("down", "Lower it by one step"), book.pool(key).name
    if is_down and not character.starting_steps.get(key):
        return at_once(character, f"You have spent no starting points on {name}", is_quiet=True)
    return at_once(
        replace(character, starting_steps=raised(character.starting_steps, key, -1 if is_down else 1)),
        f"{'Lower' if is_down else 'Raise'} {name}",
        objections=[] if is_down else raise_objections(figures, key, at_creation=True),
        is_quiet=True,
    )


def _roll_health(figures: Figures, _form: Form) -> QPlan:
    book, character = figures.book, figures.character
    die = Die(book.sides(figures.steps.starting(book.game.health_attribute)))

    def perform(dice: RequestDice) -> Outcome[QStarCharacter]:
        thrown = explode(die, dice)
        rolled = replace(character, health_die=die.sides, health_roll=thrown.total)
        outcome = f"Your Health is {Figures(book, rolled).max_health.total}."
        return Outcome(
            rolled, "Roll Health", result=shown("Health", str(die), thrown, None, [thrown.row()], outcome)
        )

    return Plan(
        title="Roll Health",
        perform=perform,
        button=f"Roll {die}",
        goal=f"{book.number('base-health')} + {die}",
        objections=unless(
            character.health_die != die.sides, "You have already rolled with this die.", "rules/health"
        ),
        link="rules/health",
        rolls_dice=True,
    )


def _perk(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    perk = book.perks[form.choice("perk", "Perk", book.perks)]
    is_held, cost = perk.id in character.perks, book.number(perk.cost)
    return at_once(
        paying(
            replace(character, perks=toggled(character.perks, perk.id)),
            "influence",
            -cost if is_held else cost,
        ),
        f"{'Drop' if is_held else 'Take'} {perk.name}",
        objections=[] if is_held else perk_objections(figures, perk),
        is_quiet=True,
    )


def flaw(figures: Figures, form: Form) -> QPlan:
    book, held = figures.book, figures.character.flaws
    key = form.choice("flaw", "Flaw", with_lost(book.flaws, held))
    name = book.flaws[key].name if key in book.flaws else key
    return at_once(
        replace(figures.character, flaws=toggled(held, key)), f"{'Lose' if key in held else 'Take'} {name}"
    )


def _add_language(figures: Figures, form: Form) -> QPlan:
    character, name = figures.character, ask_name(form, "Language", "A language")
    is_new = all(each.name.casefold() != name.casefold() for each in character.languages)
    return at_once(
        replace(character, languages=(*character.languages, Language(name=name))),
        "Add a language",
        objections=unless(is_new, f"{name} is on the sheet already.", "rules/languages"),
    )


def _edit_language(figures: Figures, form: Form) -> QPlan:
    character = figures.character
    at = ask_index(form, "language", "Language", list(map(languages.language_name, character.languages)))
    old = character.languages[at]
    new = replace(old, name=ask_name(form, "Name", old.name, old.name))
    is_gone = not old.is_native and form.switch("remove", "Remove it")
    return at_once(
        replace(character, languages=with_item(character.languages, at, None if is_gone else new)),
        f"{'Remove' if is_gone else 'Language:'} {languages.language_name(new)}",
        is_quiet=not is_gone,
    )


def _language_step(figures: Figures, form: Form) -> QPlan:
    book, character = figures.book, figures.character
    at = ask_index(form, "language", "Language", list(map(languages.language_name, character.languages)))
    old, is_down = character.languages[at], form.switch("down", "Lower it by one step")
    step = max(0, languages.starting_step(book, old) + (-1 if is_down else 1))
    new = replace(old, upgrades=languages.upgrades_for(book, old, step))
    budget, price = budgets.language_upgrades(figures), new.upgrades - old.upgrades
    short = f"This takes {counted(price, 'upgrade')}, and you have {budget.left} left."
    return at_once(
        replace(character, languages=with_item(character.languages, at, new)),
        f"{languages.language_name(old)}: {languages.fluency_name(book, new)}",
        objections=unless(is_down or price <= budget.left, short, budget.link),
        is_quiet=True,
    )


ACTIONS = {
    "race": action(_race, "race", allows_debt=True),
    "trait": action(_trait, "trait", allows_debt=True),
    "starting-step": action(_step, "skill", allows_debt=True),
    "starting-perk": action(_perk, "perk", allows_debt=True),
    "starting-flaw": action(flaw, "flaw", allows_debt=True),
    "starting-language": action(_language_step, "language"),
    "roll-health": action(_roll_health),
    "flaw": action(flaw, "flaw"),
    "add-language": action(_add_language, "name"),
    "edit-language": action(_edit_language, "language", "name"),
}
