"""Worked examples of merges that follow an undo, a limit or a crossing, and of telling commands apart."""

import pytest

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
from tests.support.player import ready_made

by_file_and_link = pytest.mark.parametrize("send", [dict, as_link])


def holding(engine, shards=10):
    """Wren, with 100 credits and 12 Resolve."""
    player = ready_made(engine, "death-shatter")
    gm = table_for(player)
    gm.do("award", credits=100, shards=shards)
    merge(player, handed_back(gm, player))
    return player


@pytest.fixture
def a(engine):
    return holding(engine)


@by_file_and_link
@pytest.mark.parametrize(
    ("action", "amounts", "key", "expected"),
    [
        ("spend", (80, 70), "credits", 20),
        ("spend", (80, 100), "credits", 20),
        ("damage", (7, 9), "resolve", 5),
    ],
)
def test_an_undo_does_not_give_back_what_a_limit_cut_off(a, send, action, amounts, key, expected):
    b = other_device(a)
    a.do(action, amount=amounts[0])
    b.do(action, amount=amounts[1])
    merge(a, send(b.save))
    assert a.has(key) == (0,)
    b.do("undo")
    assert "stopped at the limit" in merge(a, send(b.save))["warnings"][0]
    merge(b, send(a.save))
    assert a.has(key) == b.has(key) == (expected,) and "overflow" not in a.save["character"]


def test_a_copy_is_not_said_to_have_held_the_other_copys_number(a):
    b = other_device(a)
    a.do("spend", amount=80)
    b.do("spend", amount=70)
    merge(a, b.save)
    b.do("undo")
    answer = merge(a, b.save)
    assert [told(answer, side) for side in ("mine", "incoming", "both")] == [
        ["Credits −80."],
        ["Credits 30 → 100."],
        ["Credits: 20 in all."],
    ]


def test_a_shard_that_both_spent_stays_spent_when_one_undoes(engine):
    a = holding(engine, shards=1)
    b = other_device(a)
    a.do("learn", pool="stealth", allow=True)
    alone = a.save["character"]
    b.do("learn", pool="tech", allow=True)
    merge(a, b.save)
    b.do("undo")
    merge(a, b.save)
    assert a.has("shards") == (0,) and a.save["character"] == alone


def test_an_undo_does_not_give_back_gear_that_the_other_copy_used(a):
    a.do("gear", name="Rope", count=5)
    b, rope = other_device(a), a.save["character"]["gear"][-1]["id"]
    a.do("gear", item=rope, count=2)
    b.do("gear", item=rope, count=0)
    merge(a, b.save)
    b.do("undo")
    merge(a, b.save)
    assert a.save["character"]["gear"][-1]["count"] == 2


def test_healing_past_the_maximum_does_not_soak_up_later_damage(a):
    a.do("damage", amount=10)
    b = other_device(a)
    a.do("heal", amount=10)
    b.do("heal", amount=10)
    b.do("earn", amount=1)
    merge(a, b.save)
    b.do("undo")
    b.do("damage", amount=5)
    assert merge(a, b.save)["warnings"] == [] and a.has("resolve", "credits") == (7, 100)


@by_file_and_link
@pytest.mark.parametrize(("action", "args"), [("learn", {"pool": "tech"}), ("earn", {"amount": 50})])
@pytest.mark.parametrize(
    ("before_copying", "in_a", "in_b", "stands"),
    [
        ("", "undo", "undo", False),
        ("undo", "redo", "redo", True),
        ("", "undo redo", "undo redo", True),
        ("", "undo redo", "undo", True),
        ("", "undo redo undo", "undo", False),
    ],
)
def test_the_same_undo_or_redo_counts_once(a, send, action, args, before_copying, in_a, in_b, stands):
    without = a.save["character"]
    done = a.do(action, allow=True, **args)["save"]["character"]
    for way in before_copying.split():
        a.do(way)
    b = other_device(a)
    for player, ways in ((a, in_a), (b, in_b)):
        for way, command_id in zip(ways.split(), page_load(), strict=False):
            player.send(way, command_id=command_id)
    from_a, from_b = send(a.save), send(b.save)
    for player, incoming in ((a, from_b), (b, from_a)):
        assert merge(player, incoming)["has_ancestor"]
        assert player.save["character"] == (done if stands else without)


def test_a_link_that_left_out_the_undo_that_matters_asks(a):
    a.do("earn", amount=50)
    b, ids = other_device(a), page_load()
    a.do("undo")
    for action in ("undo", *["earn", "undo"] * 20, "earn"):
        b.send(action, {"amount": 1} if action == "earn" else {}, command_id=next(ids))
    assert [each["text"] for each in merge(a, as_link(b.save))["conflicts"]] == ["Credits"]
    merge(a, b.save)
    assert a.has("credits") == (101,)


@by_file_and_link
def test_an_award_is_taken_back_although_the_gm_also_undoes_the_update_before_it(engine, send):
    player = ready_made(engine, "death-shatter", 1)
    gm = table_for(player)
    player.do("earn", amount=500)
    update_at(gm, send(player.save))
    gm.do("award", shards=1)
    merge(player, send(handed_back(gm, player)))
    gm.do("undo")
    gm.do("undo")
    gm.do("award", credits=10)
    merge(player, send(handed_back(gm, player)))
    update_at(gm, send(player.save))
    assert player.has("shards", "credits") == gm.of("Slag", "shards", "credits") == (0, 510)


@pytest.mark.parametrize(
    "change",
    [
        lambda player, name: player.do("rename", text=name),
        lambda player, name: player.do("armor", name=name, value=3, worn=1),
    ],
    ids=["name", "armor"],
)
def test_what_crossing_merges_both_settled_is_not_told_again(a, change):
    b = other_device(a)
    change(a, "Ada")
    change(b, "Bea")
    from_a, from_b = a.save, b.save
    [conflict] = a.ask("character.merge", save=from_a, incoming=from_b)["conflicts"]
    merge(a, from_b, choices={conflict["id"]: "incoming"})
    merge(b, from_a, choices={conflict["id"]: "mine"})
    b.do("earn", amount=1)
    answer = merge(a, b.save)
    assert [each["text"] for each in answer["changes"]] == ["Credits 100 → 101."] and not answer["conflicts"]


@pytest.mark.parametrize(("seed", "first_steps"), [(None, (1, 2)), (7, (1, 2)), (None, (1, 1))])
def test_commands_without_an_id_are_never_taken_for_one(a, seed, first_steps):
    b = other_device(a)
    for player, amount in zip((a, b), first_steps, strict=True):
        player.do("earn", amount=amount, seed=seed)
        player.do("weapon", name="Torch", seed=seed)
        player.do("earn", amount=10, seed=seed)
    merge(a, b.save)
    assert a.has("credits") == (120 + sum(first_steps),) and len(a.save["character"]["weapons"]) == 2


@pytest.mark.parametrize("seed", [None, 7])
def test_a_table_and_a_sheet_that_do_the_same_thing_have_each_done_it(a, seed):
    gm = table_for(a)
    for action, args in (("earn", {"amount": 10}), ("weapon", {"name": "Torch"})):
        a.send(action, args, seed=seed)
        gm.send("as-member", {"member": a.save["id"], "do": action, **args}, seed=seed)
    merge(a, handed_back(gm, a))
    assert a.has("credits") == (120,) and len(a.save["character"]["weapons"]) == 2


@by_file_and_link
def test_undos_that_pull_both_ways_after_a_limit_never_pass_in_silence(a, send):
    gm = table_for(a)
    gm.do("gift", who="everyone", credits=60)
    a.do("spend", amount=70)
    shared, returned = send(a.save), send(handed_back(gm, a))
    update_at(gm, shared)
    merge(a, returned)
    a.do("earn", amount=100)
    update_at(gm, send(a.save))
    for _ in range(3):
        a.do("undo")
    assert "check the total" in " ".join(update_at(gm, send(a.save))["notes"])
