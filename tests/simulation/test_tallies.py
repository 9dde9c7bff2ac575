"""What a tally counts, in every built-in game."""

import pytest

from rollbook.games import GAME_IDS, code_for
from rollbook.rules.simulation import simulate, table_of
from rollbook.rules.views.ready_made import ready_made


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_beaten_foe_has_taken_no_more_than_its_health(books, game):
    book, code = books[game], code_for(game)
    party = [ready_made(code.characters, book, each.id, equipped=True) for each in book.game.ready_made]
    foe = code.listed_foe(book, next(iter(book.foes)))
    tally = simulate(code, book, table_of(code, book, party, [foe]), 8)
    assert tally.wins == 8
    assert 0 < tally.taken["foe-1"] - tally.healed["foe-1"] <= 8 * code.characters.stats(book, foe).health
