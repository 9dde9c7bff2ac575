"""What the GM may do to the timer of an effect that has already begun."""

from dataclasses import replace

from rollbook.rules.play.update import CharacterUpdate


def set_turns_left(update: CharacterUpdate, effect_id: str, turns: int | None) -> None:
    """None takes the timer off. Anything else that would end the effect, such as a rest, still does."""
    update.change(
        effects=tuple(
            replace(each, turns=turns, their_turns=None) if each.id == effect_id else each
            for each in update.character.effects
        )
    )
