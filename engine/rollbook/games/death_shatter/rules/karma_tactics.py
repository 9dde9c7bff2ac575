"""When a simulated fighter spends Karma."""

from collections.abc import Iterator

from rollbook.games.death_shatter.rules.checks import THEIR_DICE
from rollbook.games.death_shatter.rules.pool import PoolRoll, can_reroll
from rollbook.games.death_shatter.rules.rolling import Roll, karma_use
from rollbook.games.death_shatter.rules.stats import KARMA
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate

LEAST_CHANCE = 1 / 2


def rerolls(roll: Roll) -> Iterator[int]:
    """Whichever side is losing spends one Karma at a time, while that is likely to turn the roll."""
    rolled, defender = roll.rolled, roll.target if roll.defence else None
    while True:
        mine, theirs, defence, against = rolled.mine, rolled.theirs, rolled.attempt.defence, rolled.against
        must_beat = rolled.attempt.opponent is not None and not roll.check.wins_ties
        short = max((against or 0) + must_beat, rolled.attempt.armor or 0) - mine.total
        if short > 0:
            die = _die_to_tap(roll.update, mine, short)
        elif defender and theirs:
            short = (defence.dc if defence else mine.total + (not must_beat)) - theirs.total
            die = _die_to_tap(defender, theirs, short, THEIR_DICE) if short > 0 else None
        else:
            die = None
        if die is None:
            return
        yield die


def _die_to_tap(update: DeadRingerUpdate, roll: PoolRoll, short: int, first: int = 0) -> int | None:
    """The lowest die, if a new face would make up what the roll is `short` of at least half the time."""
    book, use = update.book, karma_use(update, roll)
    cost = book.number("added-karma-dice" if use == "add-a-die" else "reroll-karma")
    if not use or update.stats.undrained(KARMA) < cost:
        return None
    face, index = min((die.face, at) for at, die in enumerate(roll.dice) if can_reroll(roll, at))
    needed, sides = short + (face if use == "reroll" else 0), book.number("die-sides")
    return first + index if (sides + 1 - needed) / sides >= LEAST_CHANCE else None
