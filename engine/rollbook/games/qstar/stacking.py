"""Modifiers of one type and one origin do not add up: only the largest counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rollbook.games.qstar.model import Effect, QStar
from rollbook.rules.adjustments import Modifier
from rollbook.rules.views.forms import Form
from rollbook.rules.names import slug
from rollbook.rules.words import signed


@dataclass(frozen=True)
class TypedModifier(Modifier):
    type: str = "circumstance"
    origin: str = ""


def modifier_of(effect: Effect, source: str, amount: int, origin: str = "") -> TypedModifier:
    return TypedModifier(source, amount, effect.ask, effect.type, effect.origin or origin or source)


def stacked(modifiers: Iterable[TypedModifier]) -> list[TypedModifier]:
    """Those that count. A bonus never hides a penalty, nor a penalty a bonus."""
    largest: dict[tuple[str, str, bool], TypedModifier] = {}
    for each in modifiers:
        key = (each.type, each.origin.casefold(), each.amount > 0)
        if each.amount and (key not in largest or abs(each.amount) > abs(largest[key].amount)):
            largest[key] = each
    return list(largest.values())


def circumstances(book: QStar, targets: Iterable[str]) -> list[TypedModifier]:
    """What the GM may apply to a roll of these."""
    wanted = set(targets)
    return [
        modifier_of(effect, effect.ask, book.number(effect.by))
        for effect in book.game.circumstances
        if wanted.intersection(effect.to)
    ]


def switched_on(form: Form, modifiers: Sequence[TypedModifier]) -> list[TypedModifier]:
    """Gives each question a switch, and keeps the modifiers that need none or have theirs on."""
    answers = {}
    for ask in dict.fromkeys(each.ask for each in modifiers if each.ask):
        amount = sum(each.amount for each in stacked(each for each in modifiers if each.ask == ask))
        answers[ask] = form.switch(slug(ask), f"{ask} {signed(amount)}")
    return [each for each in modifiers if answers.get(each.ask, True)]
