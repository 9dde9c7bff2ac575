"""A program that reads a release's published JSON finds each of its values in the same place today."""

import pytest

from rollbook_site.site.published_data import published_data
from tests.replay.comparing import ABSENT, differences
from tests.replay.published import without_prose
from tests.replay.recordings import GAMES, published_data_of, read_lines


def by_place(value):
    """Keys each list by position, so that an item added at its end counts as new and moves nothing."""
    if isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return {key: by_place(each) for key, each in items}
    return value


@pytest.mark.parametrize("game", GAMES)
def test_every_published_value_is_where_it_was(books, game):
    (released,) = read_lines(published_data_of(game))
    assert len(released["entries"]) > 70
    changes = differences(by_place(released), by_place(without_prose(published_data(books[game]))))
    assert [each for each in changes if each.old is not ABSENT] == []
