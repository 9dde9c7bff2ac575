"""Spending a character's Karma on a roll."""

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import KARMA
from rollbook.games.death_shatter.pool import PoolRoll, add_karma_die, reroll_with_karma
from rollbook.rules.request import RequestDice


def spend_karma(scene: Scene, rolled: PoolRoll, dice: RequestDice) -> tuple[PoolRoll, str]:
    """Gives the roll after its re-rolls, and what one more would cost: nothing, if there can be none."""
    book = scene.book
    adds_a_die = scene.character.setting(book, "karma-use") == "add-a-die"
    price = book.number("added-karma-dice" if adds_a_die else "reroll-karma")
    for index in dice.rerolls:
        if scene.character.bad_luck:
            raise RollbookError("you cannot spend Karma while you have Bad Luck")
        rolled = (
            add_karma_die(book, rolled, dice) if adds_a_die else reroll_with_karma(book, rolled, index, dice)
        )
        scene.pay({KARMA: price})
    if scene.character.bad_luck or scene.character.fixed_resolve or (adds_a_die and rolled.karma_spent):
        return rolled, ""
    left = scene.now.undrained(KARMA)
    cost = f"{price} of your {left} Karma" if left >= price else "a point of Bad Luck"
    return rolled, f"Tap a die to {'add another' if adds_a_die else 're-roll it'}, for {cost}."
