"""Sets up a table's fight, and plays it many times."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError
from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.garbage_collection import infrequent_gc
from rollbook.rules.mechanics import Character
from rollbook.rules.play import CharacterUpdate, Table, TableSession
from rollbook.rules.play.members import Member
from rollbook.rules.play.table import MOST_MEMBERS
from rollbook.rules.simulation.fight import Fight
from rollbook.rules.simulation.tally import Tally

if TYPE_CHECKING:
    from rollbook.rules.game_code import GameCode

MOST_FIGHTS = 1_000_000
MOST_SEED = 2**53 - 1


def table_of(
    code: "GameCode",
    book: Rulebook,
    party: Sequence[Character],
    foes: Sequence[Character],
    settings: Mapping[str, str] | None = None,
) -> Table:
    """Seats characters under the keys `player-1` and `foe-1` onwards. Foes keep the names that they have."""
    if len(party) + len(foes) > MOST_MEMBERS:
        raise RollbookError(f"A fight may have {MOST_MEMBERS} members, not {len(party) + len(foes):,}.")
    members = {
        f"{side}-{number}": Member(character=encode_sparse(replace(each, settings={})), is_foe=side == "foe")
        for side, characters in (("player", party), ("foe", foes))
        for number, each in enumerate(characters, 1)
    }
    table_type = code.tactician(book).session_type.table_type
    return table_type(members=members, settings=dict(settings or {}), foes_seated=len(foes))


class Simulation:
    """The fight of those who are standing at a table, as they now are, from fresh initiative and with no map.

    Fight number n depends only on the seed and n, however the fights are shared out.
    """

    def __init__(self, code: "GameCode", book: Rulebook, table: Table, seed: int = 0) -> None:
        if not 0 <= seed <= MOST_SEED:
            raise RollbookError(f"A seed is a whole number from 0 to {MOST_SEED:,}.")
        if not book.game.health:
            raise RollbookError(f"{book.game.name} names no `health`, so nobody can win a fight.")
        self.tactician, self.seed, self.tally = code.tactician(book), seed, Tally()
        session = self.tactician.session_type(book, table)
        members = {
            key: member
            for key, member in table.members.items()
            if not (session.is_away(key) or session.is_down(key))
        }
        if len({member.is_foe for member in members.values()}) < 2:
            raise RollbookError("A fight needs someone standing on each side.")
        self.table = replace(
            table, members=members, order=(), turn="", round=0, acted=None, away=(), map=None
        )

    def fight(self, number: int, *, is_recorded: bool = False) -> Fight[TableSession[CharacterUpdate]]:
        """One fight, not yet played. Playing its `turns` adds it to `tally`."""
        seed = self.seed * MOST_FIGHTS + number
        return Fight(self.tactician, self.table, seed, self.tally, is_recorded=is_recorded)

    def turns(self, fights: int, first: int = 0) -> Iterator[None]:
        """Plays fights, and pauses after each turn."""
        if not (fights > 0 and first >= 0 and first + fights <= MOST_FIGHTS):
            raise RollbookError(f"A simulation plays 1 to {MOST_FIGHTS:,} fights.")
        for number in range(first, first + fights):
            yield from self.fight(number).turns()

    def play(self, fights: int, first: int = 0) -> Tally:
        """Plays fights with no pause, and gives the tally so far."""
        with infrequent_gc():
            for _ in self.turns(fights, first):
                pass
        return self.tally


def simulate(
    code: "GameCode", book: Rulebook, table: Table, fights: int, seed: int = 0, first: int = 0
) -> Tally:
    """Plays `fights` fights, starting with fight number `first`."""
    return Simulation(code, book, table, seed).play(fights, first)
