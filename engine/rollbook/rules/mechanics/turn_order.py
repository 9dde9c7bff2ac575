"""Who acts first, and who acts next."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rollbook.rules.content.formula import Layered
from rollbook.rules.mechanics.stats import Stats

# Members whose dice are all fixed would tie for ever.
MOST_ROLL_OFFS = 20

Rank = tuple[int, ...]


class Turn(NamedTuple):
    """The members in order, whose turn it is, and the round. Between fights they are empty and 0.

    `acted` holds everyone whose turn has begun in this round, wherever they have been moved since.
    """

    order: tuple[str, ...] = ()
    member: str = ""
    round: int = 0
    acted: frozenset[str] = frozenset()

    @property
    def waiting(self) -> list[str]:
        """Those who have yet to act in this round, in order."""
        return [key for key in self.order if key not in self.acted]


@lru_cache(maxsize=256)
def up_to(order: tuple[str, ...], member: str) -> frozenset[str]:
    """Who has acted by a member's turn, if nobody has been moved in this round."""
    return frozenset(order[: order.index(member) + 1] if order else ())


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
    """The turn of the first member who has yet to act. When there is none, a new round starts at the top."""
    order, _, round_number, acted = turn
    for key in order:
        if key not in acted:
            return Turn(order, key, round_number, acted | {key})
    return Turn(order, order[0], round_number + 1, frozenset(order[:1]))


def moved(turn: Turn, member: str, place: int) -> Turn:
    """Puts a member at a place in the order, counted from 1."""
    others = [each for each in turn.order if each != member]
    return turn._replace(order=(*others[: place - 1], member, *others[place - 1 :]))


def without(turn: Turn, members: Sequence[str]) -> Turn:
    """If it was the turn of one who leaves, it still is, so `next_turn` must follow."""
    order = tuple(key for key in turn.order if key not in members)
    return turn._replace(order=order) if order else Turn()
