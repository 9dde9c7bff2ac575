"""Entries and a character's belongings in words: what a perk does, what gear is, how a language stands."""

from collections.abc import Iterator, Mapping

from rollbook.games.qstar.model import DieRequirement, Effect, Feature, Perk, QStar, Race, Trait, effects
from rollbook.games.qstar.rules.state import STEPS, Gear, Language, OnFailure
from rollbook.rules import mechanics
from rollbook.rules.content import Requirement, formula
from rollbook.rules.content.prose import plain
from rollbook.rules.views.descriptions import factor_words, formula_words, requirement_words
from rollbook.rules.words import capital, counted, joined, listing, signed

NATIVE_LANGUAGE = "Native language"
ON_FAILURE: Mapping[OnFailure, str] = {
    "continue": "Try again",
    "fail": "The task fails",
    "twist": "The outcome changes",
}


def needs_words(book: QStar, perk: Perk) -> str:
    def die_words(needed: Requirement) -> str:
        return f"{book.pool(needed.pool).name} d{needed.sides}" if isinstance(needed, DieRequirement) else ""

    return requirement_words(book, perk.requirement, die_words) if perk.requirement else ""


def effect_lines(book: QStar, feature: Feature) -> list[str]:
    return [capital(line) for line in _lines(book, feature)]


def in_brief(book: QStar, feature: Feature) -> str:
    """All that a sheet needs to say: the numbers, and the rule where numbers are not the whole of it."""
    lines = [f"{line}." for line in effect_lines(book, feature)]
    changes_a_value = any(key in book.adjustable for each in feature.adjustments for key in each.to)
    has_rule = not lines or (isinstance(feature, Perk) and not changes_a_value)
    return " ".join([plain(book, feature.summary), *lines] if has_rule else lines)


def _lines(book: QStar, feature: Feature) -> Iterator[str]:
    if isinstance(feature, Trait):
        for steps in dict.fromkeys(feature.steps.values()):
            pools = listing(book.pool(key).name for key, each in feature.steps.items() if each == steps)
            yield f"{counted(abs(steps), 'step')} {'up' if steps > 0 else 'down'} in {pools}"
        yield from (f"you cannot use {book.pool(key).name}" for key in feature.bars)
    if isinstance(feature, Race):
        yield from (f"the {book.perks[key].name} perk, free" for key in feature.perks)
    for effect in feature.adjustments:
        when = [f"while {formula_words(book, each)}" for each in effect.when]
        if effect.ask:
            replaces = any(each.to == effect.to and not each.ask for each in feature.adjustments)
            when.append(f"{'instead ' if replaces else ''}if {effect.ask.lower()}")
        yield from (joined(change, *when, by=" ") for change in _changes(book, effect))
    if isinstance(feature, Perk):
        for key, text in (pair for each in feature.consequences for pair in (each.change or {}).items()):
            amount, resource = book.number(text), book.resources[key]
            noun = counted(abs(amount), resource.noun) if resource.noun else f"{abs(amount)} {resource.name}"
            yield f"{'costs' if amount < 0 else 'gives'} {noun}"
        for limit in feature.use_limits:
            uses, period = book.number(limit.uses or 0), "round" if limit.per == "turn" else limit.per
            yield f"{'once' if uses == 1 else f'{uses} times'} a {period}"


def _changes(book: QStar, effect: Effect) -> Iterator[str]:
    """A free attack and a damage die get no words here, since the perk's summary must say when they apply."""
    values = []
    for key in effect.to:
        if key == effects.BLOCKED_ACTIONS:
            yield "no actions or reactions"
        elif key == effects.DAMAGE_EACH_TURN:
            yield f"{counted(book.number(effect.by), 'wound')} each turn"
        elif key in book.adjustable:
            values.append(book.adjustable[key])
        elif key.endswith(effects.COST):
            action, points = key.removesuffix(effects.COST).replace("-", " "), book.number(effect.by)
            yield f"{action}: {counted(abs(points), 'action point')} {'more' if points > 0 else 'less'}"
    if effect.times is not None:
        factor = factor_words(formula.evaluate_exactly(book.formula(effect.times), {}))
        words = {"÷2": "is halved", "×0": "reduced to 0"}.get(factor, factor)
        yield from (f"{name} {words}" for name in values)
    elif values:
        yield f"{signed(book.number(effect.by))} to {listing(values)}"


def modifier_effect_words(book: QStar, effect: mechanics.Effect) -> str:
    """What a typed-in modifier does, such as "+2 and +1 die steps to Athletics"."""
    changes = [(key, each.by) for each in effect.changes for key in each.to]
    amounts = (f"{signed(by)} die steps" if key.endswith(STEPS) else signed(by) for key, by in changes if by)
    target = next((book.targets.get(key, key) for key, _ in changes), "anything")
    return f"{' and '.join(amounts) or 'Nothing'} to {target}"


def action_name(book: QStar, action: str) -> str:
    """A pack's perk may change the cost of an action that the game does not list."""
    listed = book.game.actions.get(action)
    return listed.name if listed else capital(action.replace("-", " "))


def gear_name(gear: Gear) -> str:
    return gear.name if gear.count == 1 else f"{gear.name} × {gear.count}"


def gear_words(gear: Gear) -> str:
    return joined(
        f"Bulk {gear.bulk}" if gear.bulk else "Light",
        f"upkeep {gear.upkeep}" if gear.upkeep else "",
        "melee weapon" if gear.is_melee_weapon else "",
        f"damage {gear.weapon.damage} for {counted(gear.weapon.cost, 'action point')}" if gear.weapon else "",
        "stored" if gear.is_stored else "",
        by=", ",
    )


def language_name(language: Language) -> str:
    return language.name or NATIVE_LANGUAGE


def fluency_name(book: QStar, step: int) -> str:
    return book.game.fluencies[step - 1].name if step else "None yet"
