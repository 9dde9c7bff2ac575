"""What a race, trait, perk, flaw or condition does, put into words from its fields."""

from collections.abc import Callable, Iterator

from rollbook.games.qstar.model import FACTS, Condition, Feature, Perk, QStar, Race, Trait
from rollbook.rules.words import capital, counted, listing
from rollbook.rules.content.prose import plain
from rollbook.rules.words import signed


def needs_words(book: QStar, perk: Perk) -> str:
    return ", ".join(f"{book.pool(key).name} d{sides}" for key, sides in perk.needs.items())


def effect_lines(book: QStar, feature: Feature) -> list[str]:
    return [capital(line) for line in _lines(book, feature, book.targets().__getitem__)]


def in_brief(book: QStar, feature: Feature) -> str:
    """All that a sheet needs to say: the numbers, and the rule where numbers are not the whole of it."""
    lines = [f"{line}." for line in effect_lines(book, feature)]
    has_rule = not lines or (isinstance(feature, Perk) and not (feature.effects or feature.acquisitions))
    return " ".join([plain(book, feature.summary), *lines] if has_rule else lines)


def _lines(book: QStar, feature: Feature, name: Callable[[str], str]) -> Iterator[str]:
    if isinstance(feature, Trait):
        for steps in dict.fromkeys(feature.steps.values()):
            pools = listing(name(key) for key, each in feature.steps.items() if each == steps)
            yield f"{counted(abs(steps), 'step')} {'up' if steps > 0 else 'down'} in {pools}"
        yield from (f"you cannot use {name(key)}" for key in feature.bars)
    if isinstance(feature, Race):
        yield from (f"the {book.perks[key].name} perk, free" for key in feature.perks)
    for effect in feature.effects:
        replaces = any(each.to == effect.to and not each.ask for each in feature.effects)
        words = [signed(book.number(effect.by)), "to", listing(map(name, effect.to))]
        words += [f"while {FACTS[fact]}" for fact in effect.when]
        if effect.ask:
            words += [*["instead"] * replaces, f"if {effect.ask.lower()}"]
        yield " ".join(words)
    for key, amount in feature.acquisitions.items():
        yield f"{signed(amount)} to current and maximum {book.acquisitions[key].name}"
    yield from (f"{name(key)} is halved" for key in feature.halves)
    yield from (f"{name(key)} reduced to 0" for key in feature.zeroes)
    if isinstance(feature, Perk):
        yield from (
            f"{deed.replace('-', ' ')}: {counted(by, 'action point')} less"
            for deed, by in feature.saves.items()
        )
        if feature.action_points:
            yield f"gives {counted(feature.action_points, 'action point')}"
        if feature.once_a_round:
            yield "once a round"
    if isinstance(feature, Condition):
        if feature.stops_actions:
            yield "no actions or reactions"
        if wounds := book.number(feature.wounds_a_turn):
            yield f"{counted(wounds, 'wound')} each turn"
