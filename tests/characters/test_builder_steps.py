"""The builder's steps, cards and advice in every game."""

import pytest

from rollbook.games import GAME_IDS
from rollbook.rules.play.finishing import fill_declared, finish_build
from rollbook.rules.views.builder_cards import pick_cards, point_card
from rollbook.rules.views.vitals import health_bar
from tests.support.player import Player
from tests.support.toy_game import toy_stats, toy_update

each_game = pytest.mark.parametrize("game", GAME_IDS)
RELEASED_STEPS = {
    "death-shatter": ["patron", "attributes", "boons", "skills", "about"],
    "qstar": ["basics", "traits", "skills", "perks", "finish"],
    "skirmish": ["profession", "skills", "details"],
}


def monk(engine):
    player = Player(engine, "death-shatter")
    player.do("build-patron", patron="kali-sudo")
    player.do("build-tradition", skill="tigers-paw")
    player.do("build-pick", skill="tigers-paw", pick="shroud-claw")
    return player


@each_game
def test_every_step_is_explained_and_released_addresses_still_lead_to_one(engine, game):
    player = Player(engine, game)
    views = [player.view("builder", tab["id"]) for tab in player.view("builder")["tabs"]]
    assert all(view["question"] and view["help"].endswith(".") and view["blocks"] for view in views)
    assert all(engine.books[game].record(term["link"]) for view in views for term in view["terms"])
    assert set(RELEASED_STEPS[game]) <= {view["tab"] for view in views}


@each_game
def test_finishing_any_first_choice_gives_a_legal_build_with_only_its_name_open(engine, game):
    for card in Player(engine, game).items("builder").values():
        player = Player(engine, game)
        player.send(card["tap"]["action"], card["tap"]["args"])
        player.do("finish-build", seed=1)
        view = player.view("builder", "review")
        assert (player.problems, view["finish"], view["question"]) == ([], None, "1 thing is still open")
        assert player.items("builder")[card["label"]]["chosen"]
        player.do("rename", text="Ada")
        assert player.view("builder", "review")["question"] == "Ready to play"


def test_a_finished_dead_ringer_has_health_and_a_fair_chance_with_each_boon(engine, book):
    for patron in book.patrons:
        player = Player(engine, "death-shatter")
        player.do("build-patron", patron=patron)
        player.do("finish-build")
        said = [
            each for card in player.items("builder", "boons").values() for each in card.get("changes", ())
        ]
        assert player.values["resolve"] >= 12
        assert all(int(each[4:].partition("%")[0]) >= 50 for each in said if each.startswith("Now "))


def test_finishing_keeps_what_the_player_chose(engine):
    player = monk(engine)
    player.do("build-resolve-stat", attribute="cool")
    player.do("build-shard", pool="flirt", by=2)
    player.do("finish-build")
    character = player.save["character"]
    assert (character["picks"]["resolve-stat"], character["points"]["shards"]["flirt"]) == (["cool"], 2)


def test_finishing_does_not_spend_shards_that_were_spent_in_play(engine):
    player = monk(engine)
    player.do("learn", pool="dodge")
    player.do("finish-build")
    assert (player.problems, player.values["shards"]) == ([], 0)


def test_the_last_step_lists_a_hopeless_boon_unspent_shards_and_the_missing_name(engine):
    player = monk(engine)
    view, rows = player.view("builder", "review"), player.items("builder", "review")
    assert view["blocks"][0]["note"] == "Your character has no name yet."
    assert "You have 7 Shards left to spend." in rows
    assert view["unsettled"] == ["resolve", "attributes", "boons", "skills", "review"]
    assert "It cannot succeed with these dice." in [
        each.get("warning") for each in view["blocks"][1]["items"]
    ]


def test_one_tap_fixes_a_boon_and_gives_the_odds_that_it_promised(engine):
    # Stealth 2 makes the DC 12, and 4d6 meets that 986 times in 1,296.
    player = monk(engine)
    fix = player.items("builder", "boons")["Shroud Claw"]["buttons"][0]
    assert (fix["label"], fix["hint"]) == ("4 dice make this 76%", "Tap to spend 3 Shards")
    player.send(fix["action"], fix["args"])
    assert player.plan("use", skill="shroud-claw")["chances"][0]["fraction"] == "493/648"
    assert player.items("builder", "boons")["Shroud Claw"]["buttons"] == []


def test_a_fix_never_costs_more_than_is_left(engine):
    player = monk(engine)
    player.do("build-shard", pool="flirt", by=7)
    card = player.items("builder", "boons")["Shroud Claw"]
    assert card["warning"].endswith("4 dice make this 76%, so take back 3 Shards from something else.")
    assert card["buttons"] == [] and "more" not in card


def test_one_tradition_takes_the_place_of_another(engine):
    player = monk(engine)
    player.do("build-tradition", skill="graceful-crane")
    assert player.save["character"]["points"]["shards"] == {"graceful-crane": 1}


def test_a_card_says_what_the_next_die_would_change(engine):
    player = monk(engine)
    player.do("build-resolve-stat", attribute="karma")
    assert player.items("builder", "attributes")["Karma"]["changes"] == ["Rolls 1d6 → 2d6", "Resolve 4 → 8"]
    assert "Weight capacity 24 lb → 36 lb" in player.items("builder", "skills")["Lift"]["changes"]


def test_each_profession_is_compared_with_having_none(engine):
    player = Player(engine, "skirmish", ready_made="osei")
    assert any(each.startswith("Sharp") for each in player.items("builder")["Gunman"]["changes"])


def test_a_game_of_declarations_alone_gets_cards_a_health_bar_and_a_finish():
    card = point_card(toy_stats(), "training", "knacks/climb", "points", lambda by: {"by": by})
    assert (card.cost, card.changes) == ("1 point", ["Might 0 → 1", "Maximum HP 10 → 12"])
    assert list(pick_cards(toy_stats(), "knack", "knack", "knack")) == ["climb", "swim", "sing"]
    states = [health_bar(toy_stats(resources={"hp": -lost})).state for lost in (6, 7, 10)]
    assert states == ["well", "low", "down"]
    update = toy_update()
    finish_build(update, fill_declared)
    assert update.character.picked("knack") == "climb"
    assert update.character.points_in("training") == {"climb": 2, "swim": 2, "sing": 1}


def test_another_patrons_card_gives_back_the_shards_that_no_longer_fit(engine):
    player = monk(engine)
    player.do("build-shard", pool="shroud-claw", by=3)
    player.do("build-shard", pool="dodge", by=1)
    card = player.items("builder", "patron")["CCTI"]
    done = player.send(card["tap"]["action"], card["tap"]["args"])
    assert player.save["character"]["points"]["shards"] == {"dodge": 1}
    assert "Tigers Paw and Shroud Claw" in done["notes"][-1]


def test_a_boon_that_cannot_be_paid_for_says_so_and_finishing_mends_it(engine):
    player = monk(engine)
    player.do("build-shard", pool="dark-strike", by=1)
    card = player.items("builder", "boons")["Dark Strike"]
    assert card["warning"].endswith("You have only 1 Mettle, so each use would bring Bad Luck.")
    assert card["buttons"][-1]["label"] == "Raise Mettle to 2"
    player.do("finish-build")
    assert player.values["mettle"] >= 2
