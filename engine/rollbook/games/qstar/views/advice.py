"""What an entry's page says about the active character. Each text follows the character's name."""

from rollbook.games.qstar.model import Perk
from rollbook.games.qstar.rules.checks import skill_problems
from rollbook.games.qstar.rules.growth import step_problems
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.steps import budget_for
from rollbook.games.qstar.views import items
from rollbook.games.qstar.views.fight_forms import perk_buttons
from rollbook.games.qstar.views.inventory_forms import SHOP
from rollbook.games.qstar.views.narration import QStarNarrator
from rollbook.games.qstar.views.roller import CHECKS
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.screens import Advice, Button
from rollbook.rules.words import counted


def advice(stats: QStarStats, collection: str, key: str) -> Advice | None:
    match collection:
        case "skills" | "attributes":
            return _pool(stats, key)
        case "gear":
            return SHOP.advice(stats, f"gear/{key}")
        case "perks":
            return _perk(stats, stats.book.perks[key])
        case "acquisitions":
            buttons = [asking(verb.title(), verb, {"acquisition": key}) for verb in ("gain", "spend")]
            return Advice(text=f"has {items.acquisition_words(stats, key)}.", buttons=buttons)
        case "races" | "traits" | "flaws":
            return Advice(
                text="has this." if f"{collection}/{key}" in stats.held_features else "does not have this."
            )
        case "conditions":
            applies = key in stats.conditions
            toggle = Button("End it" if applies else "Apply it", "condition", {"condition": key})
            buttons = [] if stats.book.conditions[key].automatic else [toggle]
            return Advice(text="has this." if applies else "does not have this.", buttons=buttons)
    return None


def _pool(stats: QStarStats, key: str) -> Advice:
    book, step, die = stats.book, stats.steps.lasting(key), stats.die(key)
    if problems := skill_problems(stats, key):
        return Advice(text="cannot use this.", problems=QStarNarrator(book).texts(problems))
    price = counted(stats.steps.next_price(key), book.game.budgets[budget_for(book, key)].name)
    upward = f" A d{book.sides(step + 1)} costs {price}." if step < book.top_step else ""
    of_check = {
        "contest": {"reroll-ties": int(stats.rerolls_ties)},
        "task": {"spare-time": max(1, stats["spare-time"])},
    }
    raising = [] if step_problems(stats, key) else [asking("Raise it", "raise", {"skill": key})]
    return Advice(
        text=f"rolls {die}.{upward}",
        buttons=[asking("Use it from the sheet", "use", {"skill": key}), *raising],
        values=[{"die": die.sides, "modifier": die.modifier, **of_check.get(check, {})} for check in CHECKS],
    )


def _perk(stats: QStarStats, perk: Perk) -> Advice:
    if perk.id in stats.perks:
        problems = [items.dormancy(stats, perk)] if stats.is_dormant(perk) else []
        return Advice(text="has this perk.", problems=problems, buttons=perk_buttons(stats, perk))
    obstacles = items.perk_obstacles(stats, perk)
    text = "cannot buy this yet." if obstacles else "can buy this."
    return Advice(text=text, problems=obstacles, buttons=[asking("Buy it", "perk", {"perk": perk.id})])
