"""A patron's suggested loadout is free, is held once, and follows the builder's choice of patron."""

from collections import Counter

import pytest

from rollbook import RollbookError
from tests.support.copies import merge, other_device
from tests.support.player import Objection, Player

DS = "death-shatter"


def carried(player):
    state = player.save["character"]
    items = [each for field in ("weapons", "armor", "gear") for each in state.get(field, ())]
    return Counter(each["listed_as"] for each in items for _ in range(each.get("count", 1)))


def suggested(book, patron):
    loadout = vars(book.patrons[patron].loadout)
    return Counter(f"{name}/{key}" for name in ("weapons", "armor", "items") for key in loadout[name])


@pytest.fixture
def wren(engine):
    return Player(engine, DS, ready_made="wren", equipped=True)


def test_ready_made_characters_are_equipped_only_when_asked(engine, book):
    for ready in book.game.ready_made:
        assert not carried(Player(engine, DS, ready_made=ready.id))
        player = Player(engine, DS, ready_made=ready.id, equipped=True)
        assert carried(player) == suggested(book, ready.build["patron"]) != Counter()
        assert all(each["is_worn"] for each in player.save["character"].get("armor", ()))
        assert player.problems == [] and player.has("credits") == (0,)
        assert player.values["load"] <= player.values["capacity"]


def test_a_hidden_kit_offers_no_loadout(engine):
    player = Player(engine, DS, ready_made="wren", equipped=True, table_settings={"starter-kit": "hidden"})
    assert not carried(player) and "settings" not in player.save["character"]
    assert "Omen Pact loadout" in player.items("builder", "review")
    player.do("setting", setting="starter-kit", option="hidden")
    assert "Omen Pact loadout" not in {**player.items("builder", "review"), **player.items(tab="gear")}
    with pytest.raises(RollbookError, match="No loadout is on offer"):
        player.do("loadout")


def test_the_builders_card_takes_it_and_gives_it_back(engine, book):
    player = Player(engine, DS, ready_made="wren")
    before = player.save["character"]
    for expected in (suggested(book, "omen-pact"), Counter()):
        tap = player.items("builder", "about")["Omen Pact loadout"]["tap"]
        player.send(tap["action"], tap["args"])
        assert carried(player) == expected
    assert player.save["character"] == before


def test_it_cannot_be_held_twice(wren, book):
    with pytest.raises(Objection, match="already taken"):
        wren.do("loadout")
    wren.do("loadout", allow=True)
    assert carried(wren) == suggested(book, "omen-pact")


def test_another_patron_swaps_it_and_leaves_what_was_added(wren, book):
    extra = f"items/{book.patrons['omen-pact'].loadout.items[0]}"
    wren.do("buy", item=extra, free=1)
    assert "loadout goes back" in wren.do("build-patron", patron="ccti")["notes"][-1]
    assert carried(wren) == suggested(book, "ccti") + Counter([extra])


def test_one_that_was_partly_sold_is_not_swapped_for_a_whole_one(wren):
    wren.do("sell", item=wren.save["character"]["weapons"][0]["id"])
    left = carried(wren)
    wren.do("build-patron", patron="ccti")
    assert carried(wren) == left
    with pytest.raises(Objection, match="no longer there to give back"):
        wren.do("loadout")


def test_two_copies_that_both_take_it_merge_into_one(engine, book):
    player = Player(engine, DS, ready_made="wren")
    other = other_device(player)
    for each in (player, other):
        each.do("loadout")
    assert merge(player, other.save)["conflicts"] == []
    assert carried(player) == suggested(book, "omen-pact")
