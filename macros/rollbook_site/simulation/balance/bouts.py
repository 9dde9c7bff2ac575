"""The work that the balance report shares out: making characters, and setting two teams on each other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook.dice.source import dice_source
from rollbook.games import code_for
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Character
from rollbook.rules.simulation import simulate, table_of
from rollbook.rules.simulation.fight import PARTY_TACTICS
from rollbook_site.simulation.characters import random_character

CHARACTERS_IN_A_BATCH = 20


class Batch(NamedTuple):
    seed: int
    settings: Mapping[str, str]


class Bout(NamedTuple):
    """The teams play the same numbered fights twice, and change seats in between."""

    team: Sequence[Character]
    rivals: Sequence[Character]
    settings: Mapping[str, str]
    seed: int
    first: int
    fights: int


class BoutResult(NamedTuple):
    """An undecided fight counts as half a win. Uses are totals, by an entry's address."""

    rate: float
    fights: int
    undecided: int
    used: Counter[str]
    used_by_rivals: Counter[str]
    # Whether the fights went exactly the same way whichever team sat where.
    is_mirrored: bool

    def for_rivals(self) -> "BoutResult":
        return self._replace(rate=1 - self.rate, used=self.used_by_rivals, used_by_rivals=self.used)


def make_characters(book: Rulebook, batch: Batch) -> list[Character]:
    source = dice_source(seed=batch.seed)
    return [random_character(book, source, batch.settings).character for _ in range(CHARACTERS_IN_A_BATCH)]


def play_bout(book: Rulebook, bout: Bout) -> BoutResult:
    """Changing seats cancels any edge that the rules give the party, so equal teams score exactly a half."""
    code, wins, undecided, used = code_for(book.game.id), 0, 0, (Counter[str](), Counter[str]())
    teams = [[each.with_fields(tactics=PARTY_TACTICS) for each in side] for side in (bout.team, bout.rivals)]
    tallies = []
    for as_foes in (False, True):
        table = table_of(code, book, teams[as_foes], teams[not as_foes], bout.settings)
        tallies.append(tally := simulate(code, book, table, bout.fights, bout.seed, bout.first))
        wins += tally.losses if as_foes else tally.wins
        undecided += tally.unfinished
        for (key, address), times in tally.used.items():
            used[table.members[key].is_foe != as_foes][address] += times
    fights = 2 * bout.fights
    return BoutResult((wins + undecided / 2) / fights, fights, undecided, *used, tallies[0] == tallies[1])
