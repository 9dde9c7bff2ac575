"""Wounds and healing."""

from dataclasses import replace

from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.settling import QPlan, action
from rollbook.games.qstar.character.state import MOST_POINTS, QStarCharacter
from rollbook.rules.characters.actions import at_once, unless
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted

_LINK = "rules/wounds"


def wounded(figures: Figures, amount: int) -> tuple[QStarCharacter, list[str]]:
    book, character = figures.book, figures.character
    is_heavy = amount > book.number("heavy-hit")
    wounds = min(MOST_POINTS, character.wounds + amount)
    after = Figures(
        book, replace(character, wounds=wounds, is_knocked_out=character.is_knocked_out or is_heavy)
    )
    notes = [_health_words(after)]
    if after.is_dead:
        notes.append("You are dead.")
    elif after.health <= 0:
        notes.append("You are incapacitated and dying.")
    elif is_heavy:
        notes.append(f"Over {book.number('heavy-hit')} wounds in one hit: you are incapacitated.")
    return after.character, notes


def healed(figures: Figures, amount: int) -> tuple[QStarCharacter, list[str]]:
    character = figures.character
    if not amount:
        return character, []
    after = replace(character, wounds=max(0, character.wounds - amount), is_knocked_out=False)
    return after, [_health_words(Figures(figures.book, after))]


def _health_words(figures: Figures) -> str:
    return f"Health {figures.health} of {figures.max_health.total}.".replace("-", "−")


def _damage(figures: Figures, form: Form) -> QPlan:
    amount = form.stepper("amount", "Wounds from one hit", 1, 0, MOST_POINTS)
    character, notes = wounded(figures, amount)
    return at_once(character, f"Take {counted(amount, 'wound')}", *notes, link=_LINK)


def _heal(figures: Figures, form: Form) -> QPlan:
    amount = form.stepper("amount", "Wounds healed", 1, 0, MOST_POINTS)
    character, notes = healed(figures, amount)
    objections = unless(not figures.is_dead, "The dead do not heal.", _LINK)
    return at_once(character, f"Heal {counted(amount, 'wound')}", *notes, objections=objections, link=_LINK)


def _come_round(figures: Figures, _form: Form) -> QPlan:
    return at_once(
        replace(figures.character, is_knocked_out=False), "Recover from incapacitation", link=_LINK
    )


ACTIONS = {
    "damage": action(_damage, "amount"),
    "heal": action(_heal, "amount"),
    "come-round": action(_come_round),
}
