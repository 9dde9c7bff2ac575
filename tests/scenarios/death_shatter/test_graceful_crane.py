"""Kali-Sudo's Graceful Crane tradition, and its boons."""

import pytest

from rollbook import RollbookError
from tests.scenarios.death_shatter.steps import (
    actions_spent,
    go_to_turn_of,
    judged,
    over_rounds,
    over_turns,
    use,
)
from tests.support.scenarios import scenario


@scenario("death-shatter", "skills/graceful-crane", at="sheet")
@pytest.mark.parametrize(("pick", "dice"), [("river-step", (1, 0)), ("freshwater-song", (0, 1))])
def test_graceful_crane_gives_three_free_shards_and_shows_its_penalty(make, pick, dice):
    rose = make(patron="kali-sudo", perception=3, graceful_crane=1, choices={"graceful-crane": pick})
    assert rose.has("karma", "dodge", "river-step", "freshwater-song") == (1 + 1, 1 + 1, *dice)
    # Half of Perception 3, rounded up.
    assert rose.items()["Penalty to attacks on you"]["value"] == "2"


@scenario("death-shatter", "skills/graceful-crane", at="table")
def test_graceful_crane_lowers_every_attack_roll(gm, seat, foe):
    seat("Rose", perception=3, graceful_crane=1)
    aimed = {"member": foe(muscle=2), "target": "Rose"}
    # 9 − 2 misses armor 8 and ties a Dodge of 7. 10 − 2 hits, and its 4 damage is not lowered.
    assert judged(gm.do("attack", armor=8, faces=[4, 5], **aimed)) == (7, "failure")
    assert judged(gm.do("attack", check="against-a-dodge", faces=[4, 5, 3, 4], **aimed)) == (7, "tie")
    assert judged(gm.do("attack", armor=8, faces=[5, 5, 4], **aimed)) == (8, "success")
    assert gm.of("Rose", "resolve") == (12 - 4,)


@scenario("death-shatter", "skills/freshwater-song", at="sheet")
@pytest.mark.parametrize(("faces", "dice"), [((4, 5), [2, 2, 2, 1]), ((4, 4), [1, 1, 1, 1])])
def test_freshwater_song_lends_a_die_for_x_turns(make, faces, dice):
    rose = make(balance=3, freshwater_song=2)
    # DC 12 − Balance 3 = 9. X = 3, which is Balance before its 1 die is paid.
    use(rose, "freshwater-song", *faces, boost="stealth")
    assert (rose.has("balance"), over_turns(rose, "stealth", 4)) == ((2,), dice)


@scenario("death-shatter", "skills/freshwater-song", at="sheet")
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


@scenario("death-shatter", "skills/freshwater-song", at="table")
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
