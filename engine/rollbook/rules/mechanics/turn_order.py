"""Who acts first, and who acts next."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rollbook.rules.content.formula import Layered
from rollbook.rules.mechanics.stats import Stats

# Members whose dice are all fixed would tie for ever.
MOST_ROLL_OFFS = 20

Rank = tuple[int, ...]


class Turn(NamedTuple):
    """The members in order, whose turn it is, and the round. Between fights they are empty and 0."""

    order: tuple[str, ...] = ()
    member: str = ""
    round: int = 0


def rank_of(stats: Stats, facts: Mapping[str, int]) -> Rank:
    """A member's place by the game's `turns.rank`, given the facts of their roll. The highest acts first."""
    return tuple(stats.book.number(text, Layered(facts, stats)) for text in stats.book.game.turns.rank)


def ranked(
    ranks: Mapping[str, Rank], roll_off: Callable[[list[str]], Mapping[str, Rank]] | None, depth: int = 0
) -> list[str]:
    """The members from the highest rank down. With a `roll_off`, ties are rolled until they are broken."""
    order: list[str] = []
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.get):
        tied = list(group)
        again = roll_off(tied) if roll_off and len(tied) > 1 and depth < MOST_ROLL_OFFS else None
        order += ranked(again, roll_off, depth + 1) if again else tied
    return order


def next_turn(turn: Turn) -> Turn:
    """The next member's turn. A new round starts when the order comes back to its top."""
    place = (turn.order.index(turn.member) + 1) % len(turn.order)
    return Turn(turn.order, turn.order[place], turn.round + (place == 0))


def moved(turn: Turn, member: str, place: int) -> Turn:
    """Puts a member at a place in the order, counted from 1."""
    others = [each for each in turn.order if each != member]
    return turn._replace(order=(*others[: place - 1], member, *others[place - 1 :]))


def without(turn: Turn, members: Sequence[str]) -> Turn:
    """If it was the turn of one who leaves, it passes back, so that the next turn still starts properly."""
    order = tuple(key for key in turn.order if key not in members)
    if not order:
        return Turn()
    earlier = [key for key in turn.order[: turn.order.index(turn.member) + 1] if key in order]
    return Turn(order, (earlier or order)[-1], max(0, turn.round - (not earlier)))
