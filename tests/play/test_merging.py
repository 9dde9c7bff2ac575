"""Two copies of a character merge: worked examples. `test_merge_properties.py` plays at random."""

import json
from itertools import islice
from pathlib import Path

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from rollbook.rules.play import lineage, saves
from tests.support.copies import (
    as_link,
    handed_back,
    merge,
    other_device,
    page_load,
    table_for,
    told,
    update_at,
)
from tests.support.player import GameMaster, Objection, Player, ready_made

FIXTURES = Path(__file__).parent.parent / "fixtures"
each_game = pytest.mark.parametrize("game", GAME_IDS)


@pytest.fixture
def wren(engine):
    return ready_made(engine, "death-shatter")


def weapons(save):
    return [each["name"] for each in save["character"].get("weapons", ())]


def act(gm, player, action, **args):
    return gm.send("as-member", {"member": player.save["id"], "do": action, **args}, allow=True)


def test_the_gm_awards_shards_while_the_player_adds_a_weapon(wren):
    gm = table_for(wren)
    gm.do("award", shards=3, credits=50)
    wren.do("weapon", name="Torch")
    wren.do("earn", amount=7)
    before, answer = wren.save, merge(wren, handed_back(gm, wren))
    assert told(answer, "incoming") == ["Shards 0 → 3.", "Credits 0 → 50."]
    assert told(answer, "mine") == ["Added the weapon Torch.", "Credits 0 → 7."]
    assert told(answer, "both") == ["Credits 0 → 57."]
    assert (answer["conflicts"], answer["warnings"]) == ([], [])
    assert (wren.has("shards", "credits"), weapons(wren.save)) == ((3, 57), ["Torch"])
    assert wren.save["journal"] == [*before["journal"], gm.save["journal"][-1], "Merge with the GM's copy."]
    assert wren.do("undo")["save"]["character"] == before["character"]


def test_the_table_takes_the_players_changes_and_keeps_its_own(wren):
    gm = table_for(wren)
    gm.do("award", shards=3)
    wren.do("weapon", name="Torch")
    before = gm.save["character"]
    assert update_at(gm, wren.save)["notes"] == [
        "Added the weapon Torch.",
        "Kept from the table: Shards 0 → 3.",
    ]
    assert (gm.of("Wren", "shards"), weapons(handed_back(gm, wren))) == ((3,), ["Torch"])
    assert len(gm.save["character"]["members"]) == 1
    assert gm.do("undo")["save"]["character"] == before
    update_at(gm, wren.save, replace=1)
    assert handed_back(gm, wren)["character"] == wren.save["character"]


def test_only_the_lines_about_a_member_reach_their_journal(engine, wren):
    gm, other = table_for(wren), ready_made(engine, "death-shatter", 1)
    gm.seat(other)
    act(gm, other, "earn", amount=1)
    act(gm, wren, "earn", amount=2)
    for _ in range(2):
        merge(wren, handed_back(gm, wren))
        wren.do("undo")
    assert [line for line in wren.save["journal"] if "Earn" in line] == gm.save["journal"][-1:]


def test_an_award_that_the_gm_undoes_after_handing_it_back_is_taken_back(wren):
    gm = table_for(wren)
    gm.do("award", credits=500)
    merge(wren, mistake := handed_back(gm, wren))
    gm.do("undo")
    gm.do("award", credits=50)
    merge(wren, handed_back(gm, wren))
    assert not merge(wren, mistake)["has_news"] and wren.has("credits") == (50,)


def test_a_member_whose_leaving_is_undone_still_merges(wren):
    gm = table_for(wren)
    gm.do("award", credits=5)
    gm.do("leave", member="Wren")
    gm.seat(wren)
    gm.do("undo")
    gm.do("undo")
    wren.do("earn", amount=2)
    merge(wren, handed_back(gm, wren))
    assert wren.has("credits") == (7,)


def test_removing_a_player_says_which_of_the_tables_changes_go_with_them(wren):
    def lost():
        return gm.plan("leave", member="Wren")["notes"]

    gm = table_for(wren)
    assert lost() == []
    gm.do("award", shards=4)
    told = [
        "The table's changes to Wren go with them: Shards 0 → 4. "
        "If you have not handed them back, do so first, or Undo."
    ]
    assert lost() == told
    # An update brings the player's changes, and the award is still the table's alone.
    wren.do("earn", amount=1)
    update_at(gm, wren.save)
    assert lost() == told
    merge(wren, handed_back(gm, wren))
    wren.do("earn", amount=1)
    update_at(gm, wren.save)
    assert lost() == []
    gm.do("undo")
    assert gm.do("leave", member="Wren")["notes"] == told


def test_training_is_told_in_words(wren):
    other = other_device(wren)
    other.do("learn", pool="guarded-mantis", pick="counter-strike", allow=True)
    days = other.save["character"]["course"]["days_left"]
    assert told(merge(wren, other.save), "incoming")[0] == (
        f"Training is now Guarded Mantis, with Counter Strike as its free pick, for {days} more days."
    )


def test_one_page_plays_both_the_sheet_and_the_table(wren):
    ids, gm = page_load(), GameMaster(wren.engine, wren.game)
    wren.send("earn", {"amount": 1}, command_id=next(ids))
    gm.send("join", {"document": json.dumps(wren.save)}, command_id=next(ids))
    gm.send("award", {"credits": 10}, command_id=next(ids))
    wren.send("earn", {"amount": 100}, command_id=next(ids))
    merge(wren, handed_back(gm, wren))
    assert wren.has("credits") == (111,)


@pytest.mark.slow
@pytest.mark.parametrize("by_link", [False, True])
def test_both_sides_play_on_past_what_undo_remembers(wren, by_link):
    gm, send = table_for(wren), as_link if by_link else dict
    steps = saves.MOST_UNDO_STEPS + 5
    for _ in range(2):
        # A program that names no commands makes a version with each, which only a file has room for.
        own, tables = (
            [{"command_id": each} if by_link else {} for each in islice(page_load(), steps)] for _ in "ab"
        )
        for own_id, tables_id in zip(own, tables, strict=True):
            wren.send("earn", {"amount": 1}, **own_id)
            gm.send("award", {"credits": 10}, **tables_id)
        merge(wren, send(handed_back(gm, wren)))
    update_at(gm, send(wren.save))
    assert wren.has("credits") == gm.of("Wren", "credits") == (2 * steps * 11,)
    assert sum("Award" in line for line in wren.save["journal"]) == (0 if by_link else 2 * steps)


def test_copies_that_keep_crossing_count_each_change_once(wren):
    gm = table_for(wren)
    for crossing in range(1, 26):
        wren.do("earn", amount=1)
        gm.do("award", credits=100)
        to_gm, to_player = as_link(wren.save), as_link(handed_back(gm, wren))
        merge(wren, to_player)
        update_at(gm, to_gm)
        assert wren.has("credits") == gm.of("Wren", "credits") == (101 * crossing,)


def test_a_link_that_no_longer_reaches_the_ancestor_asks(wren):
    gm = table_for(wren)
    gm.do("award", credits=100)
    merge(wren, handed_back(gm, wren))
    for _ in range(40):
        gm.do("award", credits=1)
    answer = merge(wren, as_link(handed_back(gm, wren)))
    assert not answer["has_ancestor"] and wren.has("credits") == (100,)
    assert merge(wren, handed_back(gm, wren))["has_ancestor"] and wren.has("credits") == (140,)


@each_game
def test_damage_adds_up_and_healing_stops_at_the_maximum(engine, game):
    player, health = ready_made(engine, game), engine.books[game].game.health
    full, other = player.values[health], other_device(player)
    player.do("damage", amount=1)
    other.do("damage", amount=2)
    merge(player, other.save)
    assert player.values[health] == full - 3
    other = other_device(player)
    player.do("heal", amount=2)
    other.do("heal", amount=3)
    [warning] = merge(player, other.save)["warnings"]
    assert player.values[health] == full and f"add up to {full + 2}, which is past the limit" in warning


def test_damage_on_one_side_and_a_higher_maximum_on_the_other(wren):
    other, [full] = other_device(wren), wren.has("resolve")
    wren.do("damage", amount=3)
    other.do("learn", pool=wren.save["character"]["picks"]["resolve-stat"][0], allow=True)
    [raised] = other.has("max-resolve")
    merge(wren, other.save)
    assert raised > full and wren.has("resolve", "max-resolve") == (raised - 3, raised)


def test_credits_spent_twice_are_told_and_written_in_the_journal(wren):
    wren.do("earn", amount=100)
    other = other_device(wren)
    wren.do("spend", amount=70)
    other.do("spend", amount=60)
    [warning] = merge(wren, other.save)["warnings"]
    assert "30 credits too many" in warning and warning in wren.save["journal"][-1]
    assert wren.has("credits") == (0,)


def test_a_build_that_only_the_merge_makes_illegal_is_told(engine):
    player = Player(engine, "qstar", build={"traits": ["vigilant"]})
    other = other_device(player)
    player.do("trait", trait="forceful")
    other.do(
        "trait",
        trait=next(key for key in engine.books["qstar"].traits if key not in ("vigilant", "forceful")),
    )
    assert merge(player, other.save)["warnings"] == [
        "The merged character breaks a rule. You have 3 traits, and may have 2."
    ]


def test_only_a_true_conflict_is_asked_about(wren):
    wren.do("gear", name="Rope", count=5)
    other, rope = other_device(wren), wren.save["character"]["gear"][-1]["id"]
    for device, text, count in ((wren, "Owes Moth.", 4), (other, "Has a map.", 3)):
        device.do("rename", text="Wren II")
        device.do("write", field="gang", text=text)
        device.do("gear", item=rope, count=count)
    before = wren.save
    [conflict] = merge(wren, other.save)["conflicts"]
    assert [each["id"] for each in conflict["options"]] == ["mine", "incoming", "both"]
    assert wren.save["character"]["gear"][-1]["count"] == 2
    for choice, text in (
        ("mine", "Owes Moth."),
        ("incoming", "Has a map."),
        ("both", "Owes Moth.\nHas a map."),
    ):
        wren.save = before
        assert merge(wren, other.save, choices={conflict["id"]: choice})["conflicts"] == []
        assert wren.save["character"]["notes"]["gang"] == text


def test_an_item_that_one_side_removed_and_the_other_edited_is_a_conflict(wren):
    wren.do("weapon", name="Torch")
    other, torch = other_device(wren), wren.save["character"]["weapons"][0]["id"]
    wren.do("weapon", item=torch, remove=1)
    other.do("weapon", item=torch, name="Lamp")
    merge(wren, other.save, choices={f"weapons/{torch}": "incoming"})
    assert weapons(wren.save) == ["Lamp"]


def test_only_one_suit_of_armor_is_worn_and_a_condition_runs_once(wren):
    other = other_device(wren)
    for device, name, value in ((wren, "Mail", 3), (other, "Plate", 5)):
        device.do("armor", name=name, value=value, worn=1)
        device.send("condition", {"condition": "disoriented", "turns": 2}, command_id=name)
    [conflict] = wren.ask("character.merge", save=wren.save, incoming=other.save)["conflicts"]
    character = merge(wren, other.save, choices={conflict["id"]: "incoming"})["save"]["character"]
    assert {each["name"]: "is_worn" in each for each in character["armor"]} == {"Mail": False, "Plate": True}
    assert len(character["effects"]) == 1


def test_a_conflict_at_the_table_is_an_objection_until_it_is_answered(wren):
    gm = table_for(wren)
    act(gm, wren, "rename", text="Wren the Red")
    wren.do("rename", text="Wren the Blue")
    with pytest.raises(Objection, match="disagree"):
        update_at(gm, wren.save)
    update_at(gm, wren.save, **{"keep:name": "mine"})
    assert merge(wren, handed_back(gm, wren))["conflicts"] == []
    assert wren.save["character"]["name"] == "Wren the Red"


@each_game
def test_a_format_1_save_that_is_seated_today_has_an_ancestor(engine, game):
    player, health = Player(engine, game), engine.books[game].game.health
    player.save = json.loads((FIXTURES / f"{game}-format-1.json").read_text(encoding="utf-8"))
    gm, before = table_for(player), player.values[health]
    act(gm, player, "damage", amount=1)
    player.do("damage", amount=1)
    assert merge(player, handed_back(gm, player))["has_ancestor"]
    assert player.values[health] == before - 2


def test_copies_with_no_recorded_ancestor_change_nothing_until_each_difference_is_settled(wren):
    gm = table_for(wren)
    gm.do("award", credits=50)
    wren.do("weapon", name="Torch")
    # As an earlier release left them.
    for holder in (gm, wren):
        holder.save = {
            key: value for key, value in holder.save.items() if key not in ("lineages", "journal_sources")
        }
    before, answer = wren.save, merge(wren, handed_back(gm, wren))
    assert (answer["save"], answer["changes"], answer["has_ancestor"]) == (before, [], False)
    assert "do not record" in answer["warnings"][0]
    asked = {each["text"]: each["id"] for each in answer["conflicts"]}
    merge(
        wren, handed_back(gm, wren), choices={asked["Credits"]: "incoming", asked["The weapon Torch"]: "mine"}
    )

    # From then on they have one.
    gm.do("award", credits=5)
    wren.do("earn", amount=1)
    assert merge(wren, handed_back(gm, wren))["conflicts"] == []
    assert (wren.has("credits"), weapons(wren.save)) == ((56,), ["Torch"])


def test_a_file_that_was_edited_by_hand_is_not_taken_for_the_same_copy(wren):
    wren.do("earn", amount=1)
    edited = wren.save | {"character": wren.save["character"] | {"name": "Robin"}}
    assert [each["id"] for each in merge(wren, edited)["conflicts"]] == ["name"]


def test_what_cannot_be_merged_is_refused(engine, wren):
    for request, cause in (
        ({"incoming": Player(engine, wren.game, seed=5).save}, "two different characters"),
        ({"incoming": ready_made(engine, "qstar").save}, "is for 'qstar'"),
        ({"incoming": table_for(wren).save}, "not a Rollbook character"),
        ({"incoming": wren.save, "choices": {"name": "yours"}}, "must be one of: mine, incoming, both"),
    ):
        with pytest.raises(RollbookError, match=cause):
            wren.ask("character.merge", save=wren.save, **request)


def test_a_full_table_keeps_its_lineages_within_their_room(engine):
    gm = GameMaster(engine, "death-shatter")
    gm.seat(*(Player(engine, "death-shatter", random=True, seed=seed) for seed in range(20)))
    for _ in range(50):
        gm.do("award", credits=1)
    assert len(json.dumps(gm.save["lineages"])) <= lineage.ROOM
    player = Player(engine, "death-shatter", random=True, seed=0)
    [before] = player.has("credits")
    player.do("earn", amount=1000)
    merge(player, handed_back(gm, player))
    assert player.has("credits") == (before + 1050,)
