"""Attacks, weapons and damage."""

import pytest

from tests.support.player import Objection


def armed(make, complexity="conventional", weapon=(), **dice):
    player = make(**dice)
    player.do("weapon", name="Tool", complexity=complexity, **({"type": "slashing"} | dict(weapon)))
    return player


def test_matching_armor_hits_and_a_tied_dodge_does_not(make):
    player = armed(make, balance=2)

    def outcome(**defence):
        return player.do("attack", faces=[4, 4], **defence)["result"]["outcome"]

    assert outcome(dc=8) == outcome(check="against-a-dodge", their_total=7) == "You hit."
    assert outcome(check="against-a-dodge", their_total=8) == "You miss."


@pytest.mark.parametrize(("complexity", "dice"), [("conventional", 1), ("mechanical", 2), ("energy", 3)])
def test_weapon_dice(make, complexity, dice):
    done = armed(make, complexity).do("attack", dc=1, faces=[1] + [2] * dice)
    assert f"Deals {2 * dice} slashing damage." in done["notes"]


@pytest.mark.parametrize(
    ("kind", "pool", "damage"), [("slashing", 3, 8), ("blunt", 2, 7), ("piercing", 4, 9)]
)
def test_the_type_picks_the_pool_and_the_bonus_against_the_vulnerable(make, kind, pool, damage):
    player = armed(make, weapon={"type": kind}, balance=3, muscle=2, intuition=4)
    assert player.do("attack", dc=1, vulnerable=1, faces=[1] * pool + [5])["notes"][0].startswith(
        f"Deals {damage} "
    )


def test_jams_grow_likelier_until_maintenance(make):
    player, warnings = armed(make, "mechanical"), []
    for d100 in ([], [11], [21], [31], [40]):
        warnings += player.plan("attack")["warnings"]
        done = player.do("attack", dc=1, faces=[3, *d100])
    assert warnings == [f"{chance}% chance of a jam." for chance in (10, 20, 30, 40)]
    assert done["result"]["verdict"]["text"] == "Jammed"
    with pytest.raises(Objection, match="jammed"):
        player.do("attack")
    player.do("clear-jam")
    assert player.plan("attack")["warnings"] == ["50% chance of a jam."]
    player.do("downtime", days=1)
    assert player.plan("attack")["warnings"] == []


def test_a_rupture_turns_on_the_wielder(make):
    player = armed(make, "energy", {"energy": "cryo"})
    player.do("attack")
    player.do("attack", faces=[3, 10, 2, 2, 3])
    assert player.has("resolve", "movement") == (5, 25)
    with pytest.raises(Objection, match="only in downtime"):
        player.do("clear-jam")


def test_slickshot_rerolls_low_faces_in_ranged_attacks_only(make):
    gun = armed(make, weapon={"type": "piercing", "range": "fired"}, intuition=3, slickshot=1)
    assert gun.do("attack", faces=[1, 2, 5, 1, 6])["result"]["total"] == 12
    assert armed(make, balance=3, slickshot=1).do("attack", faces=[1, 2, 5])["result"]["total"] == 8


def test_shroud_claw_doubles_one_attack(make):
    player = armed(make, shroud_claw=3)
    player.do("use", skill="shroud-claw", faces=[6, 6, 6])
    assert [player.do("attack", dc=1, faces=[1, 4])["notes"][0][:7] for _ in range(2)] == [
        "Deals 8",
        "Deals 4",
    ]


@pytest.mark.parametrize(("dc", "drained"), [(1, {"lift": 1}), (20, {"balance": 1})])
def test_counter_strike_pays_by_its_outcome(make, dc, drained):
    player = armed(make, counter_strike=1)
    done = player.do("use", skill="counter-strike", dc=dc, faces=[3, 5] if dc == 1 else [3])
    assert player.save["character"]["drained"] == drained
    assert any(note.startswith("Deals 3 ") for note in done["notes"]) == (dc == 1)


def turns_of(player, key):
    """The value in each coming turn, until it stops changing for good."""
    seen = []
    while player.do("next-turn") and player.save["character"].get("effects"):
        seen.append(player.values[key])
    return seen


@pytest.mark.parametrize(
    ("damage", "vulnerable", "extra"),
    [(7, 0, 16), (7, 1, 49), (10, 0, 25), (10, 1, 100), (18, 0, 81), (18, 1, 324)],
)
def test_fire(make, damage, vulnerable, extra):
    player = make(cool=60)
    done = player.do("damage", amount=damage, energy="fire", vulnerable=vulnerable)
    assert done["notes"][-1].endswith(f"and {extra} in all.")
    assert turns_of(player, "resolve")[-1] == max(0, 240 - damage - extra)


def test_fire_may_be_capped_and_does_not_stack(make):
    player = make(cool=20, settings={"fire-duration": "capped"})
    player.do("damage", amount=10, energy="fire", cap=3)
    player.do("damage", amount=2, energy="fire", cap=3)
    assert turns_of(player, "resolve") == [63, 58, 53]


@pytest.mark.parametrize(
    ("damage", "vulnerable", "feet"),
    [(10, 0, [20] * 5), (10, 1, [10] * 10), (7, 0, [20] * 4), (7, 1, [15] * 7)],
)
def test_cryo_on_a_raw_30(make, damage, vulnerable, feet):
    player = make()
    player.do("drain", pool="speed", dice=1)
    player.do("damage", amount=damage, energy="cryo", vulnerable=vulnerable)
    assert turns_of(player, "movement") == feet


@pytest.mark.parametrize(
    ("damage", "vulnerable", "dice"), [(10, 0, [2] * 5), (10, 1, [1] * 10), (7, 0, [2] * 4), (7, 1, [1] * 7)]
)
def test_disruption(make, damage, vulnerable, dice):
    player = make()
    player.do("damage", amount=damage, energy="disruption", vulnerable=vulnerable)
    assert player.has("dodge", "max-resolve", "bad-luck") == (0, 12, 0)
    assert turns_of(player, "cool") == dice
