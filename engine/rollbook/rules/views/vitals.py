"""A character's health bar and condition chips, which follow from the shared mechanics in any game."""

from collections.abc import Callable, Sequence
from typing import Literal

from rollbook.rules.mechanics import Effect, Stats
from rollbook.rules.views.blocks import out_of
from rollbook.rules.views.components import Chip, HealthBar, NumberPad
from rollbook.rules.views.descriptions import link_words
from rollbook.rules.views.forms import Control
from rollbook.rules.views.screens import Button
from rollbook.rules.words import joined

PAD_BUTTONS = (Button("Damage", "damage", number="amount"), Button("Heal", "heal", number="amount"))
# Health is shown as low from this part of its maximum down. No rule depends on it.
LOW_HEALTH = 1 / 3


def health_bar(
    stats: Stats,
    buttons: Sequence[Button] = PAD_BUTTONS,
    controls: Sequence[Control] = (),
    *,
    down: str = "Down",
) -> HealthBar:
    """`buttons` and `controls` go on its number pad. `down` is the game's word for having fallen."""
    name, health, most = stats.book.resources[stats.book.game.health].name, stats.health, stats.max_health
    state: Literal["well", "low", "down"] = (
        "down" if stats.is_down else "low" if health <= most * LOW_HEALTH else "well"
    )
    title = joined(stats.character.name, f"{name} {out_of(health, most)}", by=": ")
    first = next(iter(buttons), None)
    return HealthBar(
        label=name,
        value=out_of(health, most),
        meter=(max(0, health), most),
        state=state,
        warning={"well": "", "low": "Low", "down": down}[state],
        pad=NumberPad(title=title, buttons=buttons, controls=controls) if buttons else None,
        tap=first and Button(first.label, first.action, first.args, asks=True),
    )


def effect_chips(stats: Stats, tap: Callable[[Effect], Button | None] = lambda _effect: None) -> list[Chip]:
    """A chip for each effect, and for each condition that the rules apply by themselves."""
    chips = [
        Chip(
            label=joined(each.name, link_words(each), by=" "),
            turns=each.their_turns if each.turns is None else each.turns,
            link=f"conditions/{each.condition}" if each.condition else each.source,
            tap=tap(each),
        )
        for each in stats.character.effects
    ]
    listed = {each.condition for each in stats.character.effects}
    return chips + [
        Chip(label=stats.book.name_at(f"conditions/{key}"), link=f"conditions/{key}")
        for key in stats.automatic_conditions()
        if key not in listed and stats.has_condition(key)
    ]


def adding_chip(action: str) -> Chip:
    """Opens a sheet's form for a new condition."""
    return Chip(label="+ Condition", tap=Button("Add a condition", action, asks=True))
