"""A program that reads a release's published JSON finds each of its values in the same place today."""

import pytest

from rollbook_site.site.published_data import published_data
from tests.replay.comparing import ABSENT, differences
from tests.replay.published import without_prose
from tests.replay.recordings import GAMES, published_data_of, read_lines


@pytest.mark.parametrize("game", GAMES)
def test_every_published_value_is_where_it_was(books, game):
    (released,) = read_lines(published_data_of(game))
    assert len(released["entries"]) > 70
    changes = differences(released, without_prose(published_data(books[game])))
    assert [each for each in changes if each.old is not ABSENT] == []
