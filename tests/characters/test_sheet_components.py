"""What every game's sheet and table promise: true odds on buttons, short forms, pins and portraits."""

from fractions import Fraction

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from rollbook.rules.views.third_person import third_person
from rollbook.rules.words import whole_percent
from tests.support.player import GameMaster, Player, buttons_in, ready_made

each_game = pytest.mark.parametrize("game", GAME_IDS)
PORTRAIT = "data:image/jpeg;base64,AAAA"


def pools(player, tab=None):
    return [each for each in player.items(tab=tab).values() if each.get("kind") == "pool"]


def first_sight(player, button):
    plan = player.ask("character.plan", save=player.save, action=button["action"], args=button.get("args"))
    shown = [each["id"] for each in plan["controls"] if not each["is_extra"]]
    return [key for key in shown if key not in button.get("args", {})], plan


@each_game
def test_a_buttons_dice_and_odds_are_those_of_its_form_which_starts_with_four_controls(engine, game):
    for place in range(len(engine.books[game].game.ready_made)):
        player = ready_made(engine, game, place)
        with_odds = [each for each in pools(player) if "odds" in each]
        assert sum(not each["tap"].get("asks") for each in with_odds) >= 6
        for pool in with_odds:
            shown, plan = first_sight(player, pool["tap"])
            chances = [Fraction(each["fraction"]) for each in plan["chances"]]
            counts = 2 if "A tie is enough" in plan["working"] else 1
            assert pool["odds"] == whole_percent(sum(chances[:counts])), pool["label"]
            assert plan["button"].endswith(pool["value"]) and len(shown) <= 4, pool["label"]


@each_game
def test_a_row_s_form_starts_with_four_controls_and_a_quick_foe_with_a_name_and_three_numbers(engine, game):
    gm = GameMaster(engine, game)
    gm.seat(ready_made(engine, game))
    shown, _ = first_sight(gm, {"action": "stat-block", "args": {"block": "new"}})
    assert (shown[0], len(shown[1:-1]), shown[-1]) == ("name", 3, "count")
    gm.do("stat-block", name="Rat")
    gm.do("start-fight", seed=1)
    for _ in range(2):
        rows = [each for each in gm.items().values() if each.get("kind") == "combatant"]
        assert [each.get("is_turn") for each in rows] == [True, None]
        assert all(len(first_sight(gm, each)[0]) <= 4 for each in buttons_in(rows) if each.get("asks"))
        gm.do("next-turn")


@pytest.mark.parametrize(
    ("game", "address", "name"),
    [
        ("death-shatter", "skills/flirt", "Flirt"),
        ("qstar", "skills/lockpick", "Lockpick"),
        ("skirmish", "actions/taunt", "Taunt"),
    ],
)
def test_a_pinned_skill_is_on_the_first_screen_and_both_copies_pins_merge(engine, game, address, name):
    def on_top(player):
        tiles = (block for block in player.view()["blocks"] if block.get("layout") == "tiles")
        return [each["label"] for block in tiles for each in block["items"]]

    player = ready_made(engine, game)
    other = Player(engine, game)
    other.save = player.save
    assert name not in on_top(player)
    other.do("pin", entry=address)
    player.do("damage", amount=1)
    player.save = player.ask("character.merge", save=player.save, incoming=other.save)["save"]
    assert name in on_top(player)
    player.do("pin", entry=address)
    assert name not in on_top(player)


@each_game
def test_low_and_fallen_are_said_in_words(engine, game):
    player = ready_made(engine, game)
    most, seen = player.view()["status"][0]["meter"][1], []
    for amount in (0, *[1] * (most - 1), 1):
        player.do("damage", amount=amount)
        bar = player.view()["status"][0]
        seen.append((bar.get("state", "well"), bool(bar.get("warning"))))
    assert list(dict.fromkeys(seen)) == [("well", False), ("low", True), ("down", True)]


@each_game
def test_paper_has_a_portrait_box(engine, game):
    blocks = ready_made(engine, game).view("print")["blocks"]
    assert [each["kind"] for block in blocks for each in block["items"] if "kind" in each] == ["portrait"]


def test_paper_groups_skills_under_their_attribute_and_gives_attack_dice(engine):
    blocks = {
        each["title"]: each["items"]
        for each in Player(engine, "death-shatter", ready_made="slag").view("print")["blocks"]
    }
    assert [each["label"] for each in blocks["Muscle"]][:2] == ["Muscle", "Lift"]
    assert "Draconic Rage" in [each["label"] for each in blocks["Muscle"]]
    assert blocks["Attacks"][0]["detail"].startswith("Roll 4d6 (Muscle). Deals 1d6 Blunt")


def test_a_portrait_outlasts_play_and_comes_with_a_merge(engine):
    player, other = ready_made(engine, "skirmish"), Player(engine, "skirmish")
    other.save = {**player.save, "portrait": PORTRAIT}
    other.do("damage", amount=1)
    merged = player.ask("character.merge", save=player.save, incoming=other.save)["save"]
    assert merged["portrait"] == other.do("undo")["save"]["portrait"] == PORTRAIT


@pytest.mark.parametrize("portrait", ["https://example.org/face.jpg", PORTRAIT + "A" * 40_000, 7])
def test_a_portrait_that_is_not_a_small_jpeg_is_refused(engine, portrait):
    player = ready_made(engine, "skirmish")
    with pytest.raises(RollbookError, match="its 'portrait' cannot be read"):
        player.ask("character.open", save={**player.save, "portrait": portrait})


def test_a_fired_weapon_starts_far_away_and_its_form_names_the_pool(engine):
    player = Player(engine, "death-shatter", ready_made="cinder")
    adding = next(each for each in buttons_in(player.view(tab="gear")) if each["action"] == "weapon")
    plan = player.plan("weapon", **adding["args"], range="fired", type="piercing", complexity="mechanical")
    assert {each["id"]: each["value"] for each in plan["controls"]}["feet"] == 60
    assert plan["notes"][0] == "It attacks with Intuition (3d6), and a hit deals 2d6 Piercing damage."


def test_cover_is_remembered_for_a_target_until_the_fight_ends(engine):
    gm = GameMaster(engine, "death-shatter")
    gm.seat(Player(engine, "death-shatter", ready_made="slag"))
    gm.do("stat-block", name="Rat", resolve=20, armor=10)
    gm.do("start-fight", seed=1)
    done = gm.do("attack", member="Slag", target="Rat 1", cover=2, faces=[3, 3, 3, 2])
    assert (done["result"]["total"], gm.of("Rat 1", "resolve")) == (9, (20,))
    assert gm.plan("attack", member="Slag", target="Rat 1")["button"] == "Roll 4d6−2"
    assert gm.items()["Rat 1"]["detail"] == "Cover −2 · Armor 10"
    gm.do("end-fight")
    assert gm.plan("attack", member="Slag", target="Rat 1")["button"] == "Roll 4d6"


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0%"),
        (Fraction(1, 300), "<1%"),
        (Fraction(1, 8), "13%"),
        (Fraction(299, 300), ">99%"),
        (1, "100%"),
    ],
)
def test_only_the_impossible_and_the_certain_round_to_nothing_and_everything(chance, words):
    assert whole_percent(chance) == words


def test_the_gm_reads_about_a_character_and_a_typed_name_is_left_alone():
    reword = third_person({"name": "Hey You"})
    assert (
        reword("You cannot act if it hits you. Your turn, Hey You.")
        == "They cannot act if it hits them. Their turn, Hey You."
    )


def test_the_condition_form_claims_no_length_until_one_is_chosen(engine):
    player = ready_made(engine, "death-shatter")
    player.do("change-effect", condition="prone", turns=3)
    assert player.plan("change-effect", condition="prone")["title"] == "Prone"
    assert player.plan("change-effect")["title"] != "Prone"
    player.do("change-effect", condition="prone", lasts="1")
    player.do("next-turn")
    assert [(each["label"], each["turns"]) for each in player.view()["chips"]] == [("Prone", 0)]
