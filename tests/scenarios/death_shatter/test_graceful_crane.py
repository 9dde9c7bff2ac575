"""Kali-Sudo's Graceful Crane tradition, and its boons."""

import pytest

from rollbook import RollbookError
from tests.scenarios.death_shatter.steps import (
    SIXES,
    actions_spent,
    controls,
    effects,
    go_to_turn_of,
    judged,
    notes,
    over_rounds,
    over_turns,
    sheet,
    start_fight,
    table,
    tap,
    use,
)
from tests.support.player import Objection


@sheet("graceful-crane")
@pytest.mark.parametrize(("pick", "dice"), [("river-step", (1, 0)), ("freshwater-song", (0, 1))])
def test_graceful_crane_gives_three_free_shards_and_shows_its_penalty(make, pick, dice):
    rose = make(patron="kali-sudo", perception=3, graceful_crane=1, choices={"graceful-crane": pick})
    assert rose.has("karma", "dodge", "river-step", "freshwater-song") == (1 + 1, 1 + 1, *dice)
    # Half of Perception 3, rounded up.
    assert rose.items()["Penalty to attacks on you"]["value"] == "2"


@table("graceful-crane")
def test_graceful_crane_lowers_every_attack_roll(gm, seat, foe):
    seat("Rose", perception=3, graceful_crane=1)
    aimed = {"member": foe(muscle=2), "target": "Rose"}
    # 9 − 2 misses armor 8 and ties a Dodge of 7. 10 − 2 hits, and its 4 damage is not lowered.
    assert judged(gm.do("attack", armor=8, faces=[4, 5], **aimed)) == (7, "failure")
    assert judged(gm.do("attack", check="against-a-dodge", faces=[4, 5, 3, 4], **aimed)) == (7, "tie")
    assert judged(gm.do("attack", armor=8, faces=[5, 5, 4], **aimed)) == (8, "success")
    assert gm.of("Rose", "resolve") == (12 - 4,)


@sheet("freshwater-song")
@pytest.mark.parametrize(("faces", "dice"), [((4, 5), [2, 2, 2, 1]), ((4, 4), [1, 1, 1, 1])])
def test_freshwater_song_lends_a_die_for_x_turns(make, faces, dice):
    rose = make(balance=3, freshwater_song=2)
    # DC 12 − Balance 3 = 9. X = 3, which is Balance before its 1 die is paid.
    use(rose, "freshwater-song", *faces, boost="stealth")
    assert (rose.has("balance"), over_turns(rose, "stealth", 4)) == ((2,), dice)


@sheet("freshwater-song")
def test_the_lent_die_raises_no_resolve_and_pays_no_cost(make):
    rose = make(balance=4, freshwater_song=2, molten_invulnerability=1)
    with pytest.raises(RollbookError, match="freshwater-song"):
        use(rose, "freshwater-song", 6, 6, boost="freshwater-song")
    use(rose, "freshwater-song", 6, 6, boost="cool")
    assert rose.has("cool", "max-resolve") == (4, 12)
    # 1 Dodge die of her own cannot pay a cost of 2, although she rolls 2.
    use(rose, "freshwater-song", 6, 6, boost="dodge")
    use(rose, "molten-invulnerability", 1)
    assert rose.has("dodge", "bad-luck") == (1, 1)


@table("freshwater-song")
def test_freshwater_song_adds_a_die_to_an_attack(gm, seat, foe):
    seat("Rose", balance=2, freshwater_song=2)
    ghoul = foe()
    gm.do("start-fight")
    # DC 12 − 2 = 10, and X = 2. Muscle 1 + 1 rolls 8 against armor 8, for 3 damage.
    use(gm, "freshwater-song", 5, 5, member="Rose", boost="muscle")
    assert actions_spent(gm, "Rose") == ["focus"]
    go_to_turn_of(gm, "Rose")
    gm.do("attack", member="Rose", target=ghoul, faces=[4, 4, 3])
    assert (gm.of(ghoul, "resolve"), over_rounds(gm, "Rose", "muscle", 2)) == ((17,), [2, 1])


CRANE = {"river_step": 2, "balance": 4, "karma": 2}


@sheet("river-step")
def test_river_step_is_rolled_against_its_own_dc(make):
    rose = make(**CRANE)
    # The DC is 14 - Balance 4.
    assert judged(use(rose, "river-step", 5, 5)) == (10, "success")
    assert rose.has("karma") == (1,)


@table("river-step")
@pytest.mark.parametrize(
    ("faces", "kind", "lost"),
    [([6, 5, 5], "failure", 0), ([6, 5, 4, 3], "success", 3), ([3, 5, 4], "failure", 0)],
)
def test_river_step_avoids_an_attack_or_leaves_it_to_armor(gm, seat, foe, faces, kind, lost):
    seat("Rose", **CRANE)
    start_fight(gm, foe(), "Rose")
    form = gm.plan("attack", armor=4)
    assert ["against-river-step", "Against River Step"] in controls(form)["check"]["options"]
    # 1d6 meets armor 4 half the time, and 2d6 misses DC 10 five times in six.
    assert controls(form)["check"]["option_notes"][-1] == "42% to hit"
    done = gm.do("attack", check="against-river-step", armor=4, faces=faces)
    assert judged(done) == (faces[0], kind)
    assert (gm.of("Rose", "resolve", "karma"), actions_spent(gm, "Rose")) == ((12 - lost, 1), ["flash"])


def test_river_step_stands_in_for_a_dodge_against_a_skill(gm, seat):
    seat("Rose", **CRANE)
    seat("Slag", blood_fire_tongue=1, literacy=2)
    for faces, left in (([6, 5, 5], 12), ([6, 1, 1], 6)):
        use(gm, "blood-fire-tongue", *faces, member="Slag", target="Rose", check="against-river-step")
        assert gm.of("Rose", "resolve") == (left,)


FATED = {"share_fate": 3, "balance": 2, "karma": 2}


@sheet("share-fate")
def test_share_fate_says_how_much_goes_back(make):
    rose = make(**FATED)
    use(rose, "share-fate", 5, 4, 4)
    # Balance 2 is prevented, and goes back with the skill's 3.
    assert "The attacker takes 5 damage" in notes(rose.do("damage", amount=8, share_fate_damage_reduction=1))
    assert rose.has("resolve") == (12 - 6,)


@table("share-fate")
def test_share_fate_sends_back_only_that_creatures_damage_however_it_is_dealt(gm, seat):
    seat("Rose", cool=9, **FATED)
    seat("Slag", cool=9, blood_fire_tongue=1)
    seat("Wren")
    use(gm, "share-fate", 5, 4, 4, member="Rose", target="Slag")
    gm.do("attack", member="Wren", target="Rose", armor=1, faces=[6, 5])
    assert [gm.of(name, "resolve") for name in ("Rose", "Wren")] == [(31,), (12,)]
    gm.do("attack", member="Slag", target="Rose", faces=[6, 5])
    use(gm, "blood-fire-tongue", 5, member="Slag", target="Rose")
    gm.do("damage", member="Rose", amount=5, from_="Slag")
    # Each 5 damage deals 3 to Rose, and 2 + 3 to Slag.
    assert [gm.of(name, "resolve") for name in ("Rose", "Slag")] == [(31 - 9,), (36 - 15,)]


WILD = {"wild_allegiance": 2, "balance": 5}


@sheet("wild-allegiance")
def test_wild_allegiance_boosts_a_skill_and_cannot_hinder_one(make):
    rose = make(**WILD)
    with pytest.raises(Objection, match="only from an attribute"):
        use(rose, "wild-allegiance", direction=-1, boost="dodge")
    # The DC is 16 - Balance 5, and X is half of 5, rounded up.
    use(rose, "wild-allegiance", 6, 5, boost="dodge")
    assert (rose.has("dodge", "balance"), effects(rose)) == ((1 + 3, 2), {"Wild Allegiance": 3})


@table("wild-allegiance")
def test_wild_allegiance_lists_only_attributes_to_hinder(gm, seat, foe):
    seat("Rose", **WILD)
    args = {"member": "Rose", "target": foe(muscle=4), "direction": -1}
    listed = dict(controls(gm.plan("use", skill="wild-allegiance", **args))["boost"]["options"])
    assert set(listed) == {"intuition", "muscle", "balance", "conduit", "nerd", "cool", "karma"}
    use(gm, "wild-allegiance", 6, 5, boost="muscle", **args)
    assert gm.of("Ghoul 1", "muscle") == (4 - 3,)


REDIRECTS, TAKING = {"redirect_animosity": 4, "balance": 4, "karma": 2}, "Dice to take from the attacker"


@sheet("redirect-animosity")
def test_redirect_animosity_takes_no_more_dice_than_it_prevented_damage(make):
    rose = make(**REDIRECTS)
    # The DC is 20 - Balance 4. X is 4, and only 3 damage comes.
    use(rose, "redirect-animosity", 4, 4, 4, 4)
    rose.do("damage", amount=3)
    with pytest.raises(Objection, match="only 3 left"):
        tap(rose, TAKING, "Take dice", dice_taken=4)
    assert "the attacker loses: 3" in notes(tap(rose, TAKING, "Take dice", dice_taken=3))
    assert (rose.has("resolve", "balance", "karma"), effects(rose)) == ((12, 2, 0), {})


@table("redirect-animosity")
def test_redirect_animosity_divides_the_dice_among_the_attackers_attributes(gm, seat, foe):
    seat("Rose", **REDIRECTS)
    start_fight(gm, ghoul := foe(muscle=4, balance=2), "Rose")
    gm.do("attack", member=ghoul, check="against-redirect-animosity", armor=5, faces=[*SIXES, 4, 4, 4, 4, 6])
    assert gm.of("Rose", "resolve", "balance", "karma") == (12 - 2, 2, 0)
    for pool, dice in (("muscle", 2), ("balance", 1), ("muscle", 1)):
        tap(gm, f"Rose: {TAKING}", "Take dice", boost=pool, dice_taken=dice)
    assert gm.of(ghoul, "muscle", "balance") == (4 - 3, 2 - 1)
    assert (effects(gm.handed_back(ghoul)), effects(gm.handed_back("Rose"))) == (
        {"Redirect Animosity": 4},
        {},
    )
