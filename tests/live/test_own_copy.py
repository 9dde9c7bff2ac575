"""A player's own copy follows the table's, and what they did while the GM was away is merged."""

import pytest

from tests.support.live import GAMES, LiveTable
from tests.support.player import GameMaster, Player, ready_made


@pytest.mark.parametrize("game", GAMES)
def test_damage_stays_on_the_players_copy_with_its_line(fight, game):
    table, guest, _ = fight(game)
    before = guest.catch_up().values
    table.do("as-member", member=guest.id, do="damage", amount=3)
    assert guest.catch_up().values != before
    assert guest.player.save["journal"][-1] == table.log[-1]
    assert guest.catch_up().save == guest.catch_up().save


def test_an_award_and_a_condition_arrive(fight):
    table, wren, _ = fight()
    (credits,) = wren.player.has("credits")
    table.do("award", credits=40)
    table.do("set-condition", member=wren.id, condition="prone")
    assert wren.catch_up().has("credits") == (credits + 40,)
    assert "Prone" in [each["label"] for each in wren.player.view()["chips"]]


def test_changes_on_both_sides_add_up_once(fight):
    table, wren, _ = fight()
    wren.catch_up().do("damage", amount=2)
    table.do("damage", member=wren.id, amount=3)
    sent = wren.player.save
    for _ in range(2):
        wren._ask("live.seat", copy=sent)
    wren.player.do("damage", amount=1)
    assert wren.catch_up().has("resolve") == (6,)
    wren._ask("live.seat", copy=sent)
    assert table.of("Wren", "resolve") == (6,)
    assert table.log[-2:] == [
        f"Changes from Wren's own sheet are added in: Resolve {each}." for each in ("9 → 7", "7 → 6")
    ]


def test_a_player_who_was_away_for_long_catches_up_and_still_merges(fight):
    table, wren, _ = fight()
    wren.catch_up()
    (credits,) = wren.player.has("credits")
    for page_load in range(30):
        table.send("award", {"credits": 1}, command_id=f"{page_load + 16:08x}.1")
    assert wren.catch_up().has("credits") == (credits + 30,)
    wren.player.do("earn", amount=100)
    table.do("award", credits=5)
    assert wren.catch_up().has("credits") == (credits + 135,)


def test_a_change_that_was_undone_before_it_was_sent_does_not_hold_the_copy_back(fight):
    table, wren, _ = fight()
    wren.catch_up().do("damage", amount=2)
    wren.player.do("undo")
    table.do("damage", member=wren.id, amount=3)
    assert wren.catch_up().has("resolve") == (9,)


def test_the_gms_undo_of_a_merge_stands(fight):
    table, wren, _ = fight()
    wren.catch_up().do("earn", amount=9_000)
    (rich,) = wren.catch_up().has("credits")
    table.do("undo")
    assert wren.catch_up().has("credits") == (rich - 9_000,)
    table.do("redo")
    assert wren.catch_up().has("credits") == (rich,)


def test_the_players_side_wins_a_conflict_and_the_gm_is_told(fight):
    table, wren, _ = fight()
    wren.catch_up().do("rename", text="Wrenna")
    table.do("as-member", member=wren.id, do="rename", text="Bird")
    assert wren.catch_up().save["character"]["name"] == "Wrenna"
    assert "Wrenna" in table.save["journal"][-1]


def test_a_character_who_was_seated_by_link_is_merged_when_their_player_joins(engine):
    table, player = LiveTable(engine, "death-shatter"), ready_made(engine, "death-shatter")
    table.seat(player)
    table.do("damage", member="Wren", amount=3)
    player.do("damage", amount=1)
    assert table.admit(player).catch_up().has("resolve") == (8,)


def test_after_the_evening_the_copy_still_merges_by_link(fight, engine):
    table, wren, _ = fight()
    at_home = Player(engine, "death-shatter")
    at_home.save = wren.player.save
    at_home.do("damage", amount=1)
    for _ in range(15):
        table.do("award", credits=1)
        wren.catch_up()
    table.do("damage", member=wren.id, amount=3)
    merged = at_home.ask("character.merge", save=wren.catch_up().save, incoming=at_home.save)
    at_home.save = merged["save"]
    assert (merged["conflicts"], at_home.has("resolve")) == ([], (8,))


def test_a_table_from_a_file_or_one_that_has_stopped_is_an_ordinary_table(fight, engine):
    table, wren, _ = fight()
    table.do("damage", member=wren.id, amount=3)
    for op in ("table.open", "live.stop"):
        plain = GameMaster(engine, "death-shatter")
        plain.save = table.ask(op, save=table.save)["save"]
        assert "live" not in plain.save and plain.save["character"] == table.save["character"]
        assert plain.handed_back("Wren").save["journal"][-1] == table.log[-1]


def test_the_sheets_undo_names_the_last_roll_even_if_it_changed_nothing(fight):
    table, wren, _ = fight()
    wren.do("damage", {"amount": 3})
    for pool in ("cool", "nerd"):
        wren.catch_up()
        wren.confirm("use", {"skill": pool})
    assert wren.catch_up().view()["undo"] == table.view()["undo"] == "Wren: Nerd"
    table.do("undo")
    assert wren.catch_up().view()["undo"] == "Wren: Cool"
