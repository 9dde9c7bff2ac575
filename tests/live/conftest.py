import pytest

from rollbook.api import Engine
from tests.support.live import LiveTable
from tests.support.yaml_games import example


@pytest.fixture(scope="session")
def engine(books):
    return Engine({**books, **{key: example(key) for key in ("lantern-road", "rust-and-root")}})


@pytest.fixture
def fight(engine):
    """Makes a fight between the first two ready-made characters and two of a foe, at the first's turn."""

    def started(game="death-shatter", foe=None, places=(0, 1)):
        table = LiveTable(engine, game)
        guests = table.admit_ready_made(*places)
        foe = foe or next(iter(engine.books[game].collection("foes")))
        table.do("add-foes", block=f"foes/{foe}", count=2, seed=1)
        table.do("start-fight", seed=1)
        table.turn_to(guests[0].id)
        return table, *guests

    return started
