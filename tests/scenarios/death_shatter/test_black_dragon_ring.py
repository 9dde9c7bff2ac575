"""The boons of the Black Dragon Ring."""

import pytest

from tests.scenarios.death_shatter.steps import (
    PLATE,
    actions_spent,
    effects,
    go_to_turn_of,
    judged,
    over_rounds,
    over_turns,
    sheet,
    table,
    use,
)
from tests.support.player import Objection


@sheet("draconic-rage")
def test_draconic_rage_burns_for_x_turns_and_is_paid_for_once(make):
    slag = make(dodge=3, draconic_rage=3)
    assert slag.has("armorless") == (1,)
    use(slag, "draconic-rage")
    # X = 3: 3d6 at the start of each of 3 turns, for 1 Dodge in all.
    for _ in range(3):
        slag.do("next-turn")
        assert use(slag, "draconic-rage", 2, 3, 4, check="damage")["result"]["total"] == 9
    slag.do("next-turn")
    assert (slag.has("dodge", "resolve"), effects(slag)) == ((2, 12), {})


@sheet("draconic-rage")
def test_a_second_rage_does_not_stack_and_a_third_brings_bad_luck(make):
    # The book's example: Trixie has 2 Dodge, and rages three times in a day.
    trixie = make(dodge=2, draconic_rage=2)
    for _ in range(3):
        use(trixie, "draconic-rage")
    assert trixie.has("dodge", "bad-luck") == (0, 1)
    assert [each["turns"] for each in trixie.save["character"]["effects"]] == [2]


@sheet("draconic-rage")
def test_there_is_no_damage_without_a_rage(make):
    with pytest.raises(Objection, match="Draconic Rage"):
        use(make(draconic_rage=2), "draconic-rage", 6, 6, check="damage")


@table("draconic-rage")
def test_draconic_rage_burns_friend_and_foe_within_reach(gm, seat, foe):
    seat("Slag", balance=3, draconic_rage=2)
    seat("Wren", balance=2)
    near, far = foe(), foe("Rat", balance=0)
    gm.do("start-fight")
    use(gm, "draconic-rage", member="Slag")
    assert actions_spent(gm, "Slag") == ["flash"]
    go_to_turn_of(gm, "Slag")
    within_reach = {f"in-{gm.key(name)}": 1 for name in ("Wren", near)}
    use(gm, "draconic-rage", 3, 4, member="Slag", check="damage", **within_reach)
    # 7 damage: Wren 12 − 7, and the ghoul 20 − 7.
    assert [gm.of(name, "resolve") for name in ("Slag", "Wren", near, far)] == [(12,), (5,), (13,), (20,)]
    assert actions_spent(gm, "Slag") == []


@sheet("blackened-scales")
def test_blackened_scales_last_x_turns_and_are_not_worn_armor(make):
    slag = make(stat="muscle", muscle=3, dodge=2, blackened_scales=3, armorless=1, movement_freedom=1)
    use(slag, "blackened-scales", scales=11)
    # Dodge is 2 + 1 from Movement Freedom − 1. Armorless keeps 4 × 3 + 2, and movement stays 32 + 5 → 35.
    assert slag.has("armor", "dodge", "max-resolve", "movement") == (11, 2, 14, 35)
    assert over_turns(slag, "armor", 4) == [11, 11, 11, 0]
    slag.do("armor", name="Jacket", value=4)
    with pytest.raises(Objection, match="no armor"):
        use(slag, "blackened-scales", scales=11)


@table("blackened-scales")
def test_blackened_scales_are_the_dc_of_an_attack(gm, seat, foe):
    seat("Slag", balance=2, blackened_scales=1)
    aimed = {"member": foe(muscle=2), "target": "Slag"}
    gm.do("start-fight")
    use(gm, "blackened-scales", member="Slag", scales=11)
    assert actions_spent(gm, "Slag") == ["focus"]
    gm.do("next-turn")
    assert judged(gm.do("attack", faces=[5, 5], **aimed)) == (10, "failure")
    assert over_rounds(gm, "Slag", "armor", 2) == [11, 0]


@table("blackened-scales")
def test_blackened_scales_replace_the_armor_that_the_gm_gave_bare_skin(gm, seat, foe):
    seat("Slag", blackened_scales=1)
    aimed = {"member": foe(), "target": "Slag"}
    gm.do("attack", armor=5, faces=[1], **aimed)
    use(gm, "blackened-scales", member="Slag", scales=11)
    assert gm.plan("attack", **aimed)["goal"] == "DC 11"
    gm.do("as-member", member="Slag", do="sleep")
    assert gm.plan("attack", **aimed)["goal"] == "DC 5"


@sheet("molten-invulnerability")
def test_molten_invulnerability_stops_six_damage_and_three_conditions(make):
    slag = make(muscle=6, dodge=3, molten_invulnerability=2)
    # DC 16 − Muscle 6 = 10. It costs 2 Dodge. Hits for 10 and for 5 deal 4 and 0.
    assert judged(use(slag, "molten-invulnerability", 5, 5)) == (10, "success")
    slag.do("damage", amount=10)
    slag.do("damage", amount=5)
    assert slag.has("dodge", "resolve") == (1, 8)
    for condition in ("terrified", "prone", "shoved"):
        with pytest.raises(Objection, match="Molten Invulnerability"):
            slag.do("condition", condition=condition)
    # X = 2 turns, so of three more hits for 7, two deal 1 and the last deals 7.
    slag.do("heal", amount=4)
    left = []
    for _ in range(3):
        slag.do("next-turn")
        slag.do("damage", amount=7)
        left += slag.has("resolve")
    assert left == [11, 10, 3]


@sheet("molten-invulnerability")
def test_a_failed_molten_invulnerability_is_paid_for_and_stops_nothing(make):
    slag = make(muscle=6, dodge=3, molten_invulnerability=2)
    assert judged(use(slag, "molten-invulnerability", 5, 4)) == (9, "failure")
    slag.do("damage", amount=10)
    slag.do("condition", condition="prone")
    assert (slag.has("dodge", "resolve"), list(effects(slag))) == ((1, 2), ["Prone"])


@sheet("molten-invulnerability")
def test_molten_invulnerability_does_nothing_in_armor(make):
    slag = make(muscle=6, dodge=4, molten_invulnerability=2)
    use(slag, "molten-invulnerability", 5, 5)
    slag.do("armor", name="Jacket", value=4)
    with pytest.raises(Objection, match="no armor"):
        use(slag, "molten-invulnerability", 5, 5)
    slag.do("damage", amount=10)
    slag.do("condition", condition="prone")
    assert slag.has("resolve") == (2,) and "Prone" in effects(slag)


@table("molten-invulnerability")
def test_molten_invulnerability_stops_a_hit_and_the_fire_that_it_leaves(gm, seat, foe):
    seat("Slag", balance=2, muscle=6, molten_invulnerability=2)
    ghoul = foe(complexity="energy", energy="fire")
    gm.do("start-fight")
    use(gm, "molten-invulnerability", 5, 5, member="Slag")
    assert actions_spent(gm, "Slag") == ["focus"]
    # 10 − 6 = 4 gets through. It burns for 2 on each of 2 turns, and 2 − 6 is nothing.
    gm.do("attack", member=ghoul, target="Slag", armor=3, faces=[3, 3, 3, 4])
    assert over_rounds(gm, "Slag", "resolve", 3) == [8, 8, 8]


@sheet("blood-fire-tongue")
def test_blood_fire_tongue_deals_its_roll_and_a_tied_dodge_avoids_it(make):
    slag = make(literacy=3, blood_fire_tongue=2)
    assert use(slag, "blood-fire-tongue", 4, 5)["result"]["total"] == 9
    done = use(slag, "blood-fire-tongue", 4, 5, check="against-a-dodge", their_total=9)
    assert done["result"]["outcome"] == "The spray misses."
    # Each use costs 1 Literacy.
    assert slag.has("literacy", "resolve") == (1, 12)


@table("blood-fire-tongue")
@pytest.mark.parametrize(
    ("check", "dodge", "left"),
    [("damage", (), 11), ("against-a-dodge", (4, 4), 11), ("against-a-dodge", (4, 5), 20)],
)
def test_blood_fire_tongue_ignores_armor_but_not_a_dodge(gm, seat, foe, check, dodge, left):
    seat("Slag", balance=2, blood_fire_tongue=2)
    ghoul = foe(armor=30, dodge=2)
    gm.do("start-fight")
    # The roll is 9, so the ghoul has 20 − 9 left unless its Dodge is 9 or more.
    use(gm, "blood-fire-tongue", 4, 5, *dodge, member="Slag", target=ghoul, check=check)
    assert (gm.of(ghoul, "resolve"), gm.of("Slag", "literacy")) == ((left,), (0,))
    assert (actions_spent(gm, "Slag"), actions_spent(gm, ghoul)) == (["flash"], ["flash"] if dodge else [])


@table("blood-fire-tongue")
def test_blood_fire_tongue_is_aimed_at_a_foe_from_the_start(gm, seat, foe):
    seat("Slag", blood_fire_tongue=2)
    ghoul = foe()
    use(gm, "blood-fire-tongue", 4, 5, member="Slag")
    assert gm.of(ghoul, "resolve") == (20 - 9,)


KORIAST = "koriast-avatar-of-the-black-flame"


AVATAR = {KORIAST: 4, "muscle": 4, "karma": 4}


@sheet(KORIAST)
@pytest.mark.parametrize(("scales", "worn", "armor"), [(11, None, 11), (0, None, 0), (11, PLATE, 9)])
def test_koriast_may_put_on_the_black_flame_armor(make, scales, worn, armor):
    slag = make(**AVATAR)
    if worn:
        slag.do("armor", **worn)
    # The DC is 24 - Muscle 4.
    use(slag, KORIAST, 5, 5, 5, 5, scales=scales)
    assert slag.has("armor", "lift", "karma") == (armor, 1 + 4, 0)
    for _ in range(5):
        slag.do("next-turn")
    assert slag.has("armor", "lift") == (9 if worn else 0, 1)


@table(KORIAST)
def test_koriasts_armor_is_the_dc_and_damage_is_halved(gm, seat, foe):
    seat("Slag", **AVATAR)
    ghoul = foe(muscle=2)
    gm.do("attack", member=ghoul, armor=5, faces=[1, 1])
    use(gm, KORIAST, 5, 5, 5, 5, member="Slag", scales=11)
    assert judged(gm.do("attack", member=ghoul, faces=[5, 5])) == (10, "failure")
    gm.do("attack", member=ghoul, faces=[5, 6, 5])
    assert gm.of("Slag", "resolve") == (12 - 3,)
