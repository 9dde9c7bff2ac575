"""In every game, the notes say whose health changed when more than one member's did."""

import pytest

from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.games.qstar.views.narration import QStarNarrator
from rollbook.games.skirmish.views.narration import SkirmishNarrator
from rollbook.rules.play.events import ResourceChanged

NARRATORS = {"death-shatter": DeathShatterNarrator, "qstar": QStarNarrator, "skirmish": SkirmishNarrator}


@pytest.mark.parametrize("game", NARRATORS)
@pytest.mark.parametrize("order", [("Ash", "Birch"), ("Birch", "Ash")])
def test_two_changes_of_health_are_named_in_the_order_that_they_happened(books, game, order):
    book, happened = books[game], []
    for member in order:
        happened.append(ResourceChanged(book.game.health, 9, 4, 9))
        happened[-1].member = member
    narrator, health = NARRATORS[game](book, actor="Ash"), book.resources[book.game.health].name
    assert narrator.notes(happened) == [f"{member}: {health} 9 → 4." for member in order]
    assert narrator.notes([happened[order.index("Ash")]]) == [f"{health} 9 → 4."]
