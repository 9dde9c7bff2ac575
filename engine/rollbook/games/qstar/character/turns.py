"""A fight, turn by turn: action points, conditions, passing modifiers and who stands near."""

from dataclasses import replace
from typing import cast, get_args

from rollbook.games.qstar.attempt import LARGEST_MODIFIER
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.health import wounded
from rollbook.games.qstar.character.lists import ask_index, ask_name, toggled, with_item, with_lost
from rollbook.games.qstar.character.settling import QPlan, action
from rollbook.games.qstar.character.state import MOST_NEARBY, MOST_TURNS, Boost, QStarCharacter
from rollbook.games.qstar.model import ROLLS, ModifierType, QStar
from rollbook.games.qstar.wording import in_brief
from rollbook.rules.characters.actions import at_once, unless
from rollbook.rules.characters.character import put
from rollbook.rules.views.forms import Form
from rollbook.rules.words import capital, counted
from rollbook.rules.words import signed

_LINK = "rules/turns#action-points"


def turn_wounds(figures: Figures) -> int:
    return sum(figures.book.number(each.wounds_a_turn) for each in figures.conditions.values())


def new_turn(figures: Figures) -> tuple[QStarCharacter, list[str]]:
    """The character as a turn starts, and the names of what has run out.

    A timer counts the turns that it still covers, so what runs out now still bears on this turn's gain.
    """
    book, character = figures.book, figures.character
    if wounds := turn_wounds(figures):
        character = wounded(figures, wounds)[0]
    gain = 0 if figures.state else figures.action_point_gain.total
    points = min(character.action_points + gain, figures.max_action_points.total)
    ended = [key for key, turns in character.condition_turns.items() if turns == 1]
    over = [book.conditions[key].name if key in book.conditions else key for key in ended]
    over += [boost.origin for boost in character.boosts if boost.turns == 1]
    character = replace(
        character,
        action_points=points,
        used_this_round=(),
        conditions=tuple(key for key in character.conditions if key not in ended),
        condition_turns={key: turns - 1 for key, turns in character.condition_turns.items() if turns > 1},
        boosts=tuple(
            replace(each, turns=max(0, each.turns - 1)) for each in character.boosts if each.turns != 1
        ),
    )
    return character, over


def after_fight(character: QStarCharacter) -> QStarCharacter:
    return replace(character, action_points=0, used_this_round=(), adjacent_enemies=0)


def _turn(figures: Figures, _form: Form) -> QPlan:
    (character, over), wounds = new_turn(figures), turn_wounds(figures)
    notes = [f"You take {counted(wounds, 'wound')}.", *wounded(figures, wounds)[1]] if wounds else []
    notes += [f"{counted(character.action_points, 'action point')}.", *(f"{name} ends." for name in over)]
    return at_once(character, "New turn", *notes, link=_LINK)


def _act(figures: Figures, form: Form) -> QPlan:
    held = figures.character.action_points
    amount = form.stepper("amount", "Action points spent", 1, -99, 99)
    objections = [
        *unless(amount <= held, f"You have {counted(held, 'action point')}.", _LINK),
        *unless(amount <= 0 or not figures.state, f"{figures.state}: you cannot act.", _LINK),
    ]
    label = f"{'Spend' if amount > 0 else 'Regain'} {counted(abs(amount), 'action point')}"
    spent = replace(figures.character, action_points=max(0, held - amount))
    return at_once(spent, label, objections=objections, link=_LINK, is_quiet=True)


def _end_fight(figures: Figures, _form: Form) -> QPlan:
    return at_once(after_fight(figures.character), "End the fight", "Action points and enemies go back to 0.")


def _use_perk(figures: Figures, form: Form) -> QPlan:
    character = figures.character
    options = {key: perk for key, perk in figures.perks.items() if perk.once_a_round or perk.action_points}
    perk = options[form.choice("perk", "Perk", options)]
    link, used = f"perks/{perk.id}", character.used_this_round
    objections = [
        *unless(not figures.is_dormant(perk), f"{perk.name} is dormant.", link),
        *unless(perk.id not in used, f"{perk.name} works once a round.", link),
        *unless(not figures.state, f"{figures.state}: you cannot act.", _LINK),
    ]
    character = replace(
        character,
        action_points=character.action_points + perk.action_points,
        used_this_round=(*used, perk.id) if perk.once_a_round and perk.id not in used else used,
    )
    return at_once(
        character, f"Use {perk.name}", in_brief(figures.book, perk), objections=objections, link=link
    )


def _nearby(figures: Figures, form: Form) -> QPlan:
    character = figures.character
    placed = replace(
        character,
        adjacent_enemies=form.stepper(
            "enemies", "Adjacent enemies", character.adjacent_enemies, 0, MOST_NEARBY
        ),
        alert_allies=form.stepper("allies", "Alert allies", character.alert_allies, 0, MOST_NEARBY),
    )
    return at_once(placed, "Who is near", is_quiet=True)


def set_condition(figures: Figures, form: Form, start: str | None = None) -> QPlan:
    """Turns a condition on or off. With `turns`, turns it on for that long."""
    book, character = figures.book, figures.character
    chosen = {key: each for key, each in book.conditions.items() if not each.automatic}
    key = form.choice("condition", "Condition", with_lost(chosen, character.conditions), start)
    turns = form.stepper("turns", "Turns (0 for no timer)", 0, 0, MOST_TURNS)
    held = (
        character.conditions if turns and key in character.conditions else toggled(character.conditions, key)
    )
    name, brief = (chosen[key].name, in_brief(book, chosen[key])) if key in chosen else (key, "")
    changed = replace(character, conditions=held, condition_turns=put(character.condition_turns, key, turns))
    if key not in held:
        return at_once(changed, f"No longer {name}")
    return at_once(changed, f"{name} for {counted(turns, 'turn')}" if turns else name, brief)


def boost_words(book: QStar, boost: Boost) -> str:
    changes = [
        signed(boost.amount) if boost.amount else "",
        f"{signed(boost.steps)} die steps" if boost.steps else "",
    ]
    return f"{' and '.join(filter(None, changes)) or 'Nothing'} to {book.targets().get(boost.to, boost.to)}"


def _add_modifier(figures: Figures, form: Form) -> QPlan:
    book, character, origin = figures.book, figures.character, ask_name(form, "Origin", "Modifier")
    target = form.choice(
        "to", "Applies to", {key: capital(name) for key, name in book.targets().items()}, ROLLS
    )
    types = {each: capital(each) for each in get_args(ModifierType)}
    boost = Boost(
        origin=origin,
        to=target,
        type=cast(ModifierType, form.choice("type", "Type", types, "circumstance")),
        amount=form.stepper("amount", "Amount", 1, -LARGEST_MODIFIER, LARGEST_MODIFIER, signed=True),
        steps=form.stepper("steps", "Die steps", 0, -9, 9, signed=True) if target in book.pools() else 0,
        turns=form.stepper("turns", "Turns (0 for no timer)", 0, 0, MOST_TURNS),
    )
    kind = (boost.to, boost.type, origin.casefold())
    has_rival = any((each.to, each.type, each.origin.casefold()) == kind for each in character.boosts)
    return at_once(
        replace(character, boosts=(*character.boosts, boost)),
        "Add a modifier",
        f"{origin}: {boost_words(book, boost)}.",
        warnings=["You already have a modifier of this type and origin, so only the largest counts."]
        if has_rival
        else [],
        link="rules/modifiers",
    )


def _drop_modifier(figures: Figures, form: Form) -> QPlan:
    boosts = figures.character.boosts
    at = ask_index(form, "modifier", "Modifier", [each.origin for each in boosts])
    return at_once(replace(figures.character, boosts=with_item(boosts, at, None)), f"End {boosts[at].origin}")


ACTIONS = {
    "turn": action(_turn),
    "act": action(_act, "amount"),
    "end-fight": action(_end_fight),
    "use-perk": action(_use_perk, "perk"),
    "nearby": action(_nearby, "enemies", "allies"),
    "condition": action(set_condition, "condition", "turns"),
    "add-modifier": action(_add_modifier, "name", "to", "amount"),
    "drop-modifier": action(_drop_modifier, "modifier"),
}
