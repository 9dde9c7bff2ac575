"""What an entry's page says about the active character. Each text follows the character's name."""

from rollbook.games.qstar.character import parts
from rollbook.games.qstar.character.campaign_tabs import acquisition_words
from rollbook.games.qstar.character.checks import rerolls_ties, unusable
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.growth import perk_objections, raise_objections
from rollbook.games.qstar.character.state import QStarCharacter
from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.roller import CHECKS
from rollbook.rules.views.screens import Advice, Button
from rollbook.rules.words import counted


def advice(book: QStar, character: QStarCharacter, collection: str, entry_id: str) -> Advice | None:
    figures = Figures(book, character)
    if collection in ("skills", "attributes"):
        return _pool(figures, entry_id)
    if collection == "perks":
        return _perk(figures, book.perks[entry_id])
    if collection == "acquisitions":
        buttons = [
            Button(verb.title(), verb, {"acquisition": entry_id}, asks=True) for verb in ("gain", "spend")
        ]
        return Advice(text=f"has {acquisition_words(figures, entry_id)}.", buttons=buttons)
    if collection in ("races", "traits", "flaws", "conditions"):
        applies = f"{collection}/{entry_id}" in figures.features
        can_toggle = collection == "conditions" and not book.conditions[entry_id].automatic
        return Advice(
            text="has this." if applies else "does not have this.",
            buttons=[Button("End it" if applies else "Apply it", "condition", {"condition": entry_id})]
            * can_toggle,
        )
    return None


def _pool(figures: Figures, key: str) -> Advice:
    book, steps = figures.book, figures.steps
    if barriers := unusable(figures, key):
        return Advice(text="cannot use this.", problems=[each.text for each in barriers])
    die, objections = figures.die(key), raise_objections(figures, key)
    price = counted(steps.next_price(key), "Skill Point" if key in book.skills else "Attribute Point")
    upward = (
        f" A d{book.sides(steps.lasting(key) + 1)} costs {price}."
        if steps.lasting(key) < book.top_step
        else ""
    )
    values = {"die": die.sides, "modifier": die.modifier}
    of_check = {
        "contest": {"reroll-ties": int(rerolls_ties(book, figures.character))},
        "task": {"spare-time": max(1, figures.character.held("spare-time"))},
    }
    raising = [] if objections else [Button("Raise it", "raise", {"skill": key}, asks=True)]
    return Advice(
        text=f"rolls {die}.{upward}",
        buttons=[Button("Use it from the sheet", "use", {"skill": key}, asks=True), *raising],
        values=[{**values, **of_check.get(check, {})} for check in CHECKS],
    )


def _perk(figures: Figures, perk: Perk) -> Advice:
    if perk.id in figures.perks:
        return Advice(text="has this perk.", problems=list(filter(None, [parts.dormancy(figures, perk)])))
    objections = [each.text for each in perk_objections(figures, perk)]
    return Advice(
        text="cannot buy this yet." if objections else "can buy this.",
        problems=objections,
        buttons=[Button("Buy it", "perk", {"perk": perk.id}, asks=True)],
    )
