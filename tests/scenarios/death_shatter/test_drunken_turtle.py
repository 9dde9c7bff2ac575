"""Kali-Sudo's Drunken Turtle tradition, and its boons."""

import pytest

from tests.scenarios.death_shatter.steps import (
    PLATE,
    RIFLE,
    actions_spent,
    damage_dealt,
    effects,
    judged,
    over_turns,
    sheet,
    table,
    use,
)
from tests.support.player import Objection


@pytest.fixture
def turtle(make):
    """In plate, with 30 + 2 × Speed 5 − 10 = 30 feet of movement."""

    def build(**dice):
        player = make(patron="kali-sudo", speed=5, **dice)
        player.do("rename", text="Rose")
        player.do("armor", **PLATE)
        return player

    return build


@sheet("drunken-turtle")
@pytest.mark.parametrize(("pick", "dice"), [("swagger-step", (1, 0)), ("slippery-bastard", (0, 1))])
def test_drunken_turtle_gives_three_free_shards(make, pick, dice):
    rose = make(patron="kali-sudo", drunken_turtle=1, choices={"drunken-turtle": pick})
    assert rose.has("heavy-armor", "speed", "swagger-step", "slippery-bastard") == (1, 1 + 1, *dice)
    # The tradition itself took the Patron Shard.
    assert rose.has("shards") == (7,)


@table("drunken-turtle")
def test_a_new_turtle_swaggers_with_the_free_die(gm, seat, foe):
    seat("Rose", patron="kali-sudo", balance=2, drunken_turtle=1, choices={"drunken-turtle": "swagger-step"})
    gm.do("as-member", member="Rose", do="armor", **PLATE)
    # 1 die + Balance 2 beats the ghoul's 4. Movement is (30 + 2 × Speed 2 − 10) × 2 = 48, rounded down to 45.
    assert judged(use(gm, "swagger-step", 3, 4, member="Rose", target=foe())) == (5, "success")
    assert gm.of("Rose", "movement") == (45,)


@sheet("swagger-step")
def test_swagger_step_doubles_movement_through_the_next_turn(turtle):
    rose = turtle(balance=2, stealth=2, swagger_step=3)
    # 6 + Balance 2 beats 7, for 1 Stealth. The penalty is half of 3, rounded up.
    assert judged(use(rose, "swagger-step", 2, 2, 2, their_total=7)) == (8, "success")
    assert (rose.has("movement", "stealth"), rose.items()["Penalty to attacks on you"]["value"]) == (
        (60, 1),
        "2",
    )
    assert over_turns(rose, "movement", 2) == [60, 30]


@sheet("swagger-step")
@pytest.mark.parametrize("their_total", [8, 9])
def test_a_tied_or_lost_swagger_step_is_only_paid_for(turtle, their_total):
    rose = turtle(balance=2, stealth=2, swagger_step=3)
    use(rose, "swagger-step", 2, 2, 2, their_total=their_total)
    assert (rose.has("movement", "stealth"), effects(rose)) == ((30, 1), {})


@table("swagger-step")
def test_swagger_step_lowers_one_attack_by_anyone(gm, turtle, foe):
    gm.seat(turtle(balance=2, swagger_step=3))
    ghoul, rat = foe(), foe("Rat", muscle=2)
    use(gm, "swagger-step", 2, 2, 2, 6, member="Rose", target=ghoul)
    # Against armor 9: 10 − 2 misses, and then 10 hits.
    assert judged(gm.do("attack", member=rat, target="Rose", faces=[5, 5])) == (8, "failure")
    assert judged(gm.do("attack", member=rat, target="Rose", faces=[5, 5, 1])) == (10, "success")


@table("swagger-step")
def test_a_lost_swagger_step_helps_that_enemys_next_attack_on_the_monk(gm, seat, turtle, foe):
    gm.seat(turtle(balance=2, swagger_step=1))
    seat("Wren")
    ghoul = foe()
    assert judged(use(gm, "swagger-step", 1, 6, member="Rose", target=ghoul)) == (3, "failure")
    # Each attack rolls 3 against armor 9. Only the first on Rose gets +1.
    attacks = [
        gm.do("attack", member=ghoul, target=name, armor=9, faces=[3]) for name in ("Wren", "Rose", "Rose")
    ]
    assert [done["result"]["total"] for done in attacks] == [3, 4, 3]


@pytest.mark.parametrize("skill", ["swagger-step", "slippery-bastard", "unstoppable-momentum"])
def test_a_turtles_boon_needs_heavy_armor(make, skill):
    rose = make(**{skill: 1})
    rose.do("armor", name="Jacket", value=4)
    with pytest.raises(Objection, match="heavy armor"):
        use(rose, skill)


@sheet("taunting-laugh")
@pytest.mark.parametrize(("faces", "resolve"), [((4, 4, 4), 7), ((4, 4, 3), 4)])
def test_taunting_laugh_heals_on_the_next_dodge_even_a_failed_one(make, faces, resolve):
    rose = make(balance=4, taunting_laugh=3)
    rose.do("damage", amount=8)
    # DC 16 − Balance 4 = 12, for 1 Balance. It heals X = 3 once, and a Parry is not a Dodge.
    use(rose, "taunting-laugh", *faces)
    use(rose, "parry", 1, their_total=6)
    assert rose.has("balance", "resolve") == (3, 4)
    for _ in range(2):
        use(rose, "dodge", 1, their_total=6)
        assert rose.has("resolve") == (resolve,)


@table("taunting-laugh")
def test_taunting_laugh_heals_as_the_monk_dodges_an_attack(gm, seat, foe):
    seat("Rose", balance=4, taunting_laugh=3)
    ghoul = foe()
    gm.do("damage", member="Rose", amount=8)
    gm.do("start-fight")
    use(gm, "taunting-laugh", 4, 4, 4, member="Rose")
    gm.do("next-turn")
    # 4 Resolve + 3 healed − 5 damage. The healing takes no action beyond the Dodge.
    gm.do("attack", member=ghoul, target="Rose", check="against-a-dodge", faces=[6, 1, 5])
    assert (gm.of("Rose", "resolve"), actions_spent(gm, "Rose")) == ((2,), ["flash", "flash"])


@sheet("slippery-bastard")
def test_slippery_bastard_takes_its_roll_off_one_attack(turtle):
    rose = turtle(slippery_bastard=3)
    # X = half of 3, rounded up = 2 dice. Hits for 7 deal 7 − 5, and then 7.
    use(rose, "slippery-bastard", 2, 3)
    rose.do("damage", amount=7)
    assert rose.has("resolve") == (10,)
    rose.do("damage", amount=7)
    assert rose.has("resolve") == (3,)


@table("slippery-bastard")
def test_slippery_bastard_softens_a_hit_and_is_used_up_by_a_miss(gm, turtle, foe):
    gm.seat(turtle(slippery_bastard=3))
    aimed = {"member": foe(muscle=2), "target": "Rose"}
    use(gm, "slippery-bastard", 2, 2, member="Rose")
    gm.do("attack", faces=[5, 5, 6], **aimed)
    assert gm.of("Rose", "resolve") == (12 - (6 - 4),)
    use(gm, "slippery-bastard", 2, 2, member="Rose")
    gm.do("attack", faces=[1, 1], **aimed)
    gm.do("attack", faces=[5, 5, 6], **aimed)
    assert gm.of("Rose", "resolve") == (10 - 6,)


@sheet("unstoppable-momentum")
def test_unstoppable_momentum_halves_and_then_keeps_doubling(turtle):
    rose = turtle(stealth=3, unstoppable_momentum=1)
    # From 30 feet: 15, 60, 120 and 240, for 2 Stealth in all.
    use(rose, "unstoppable-momentum")
    feet = [*rose.has("movement")]
    for _ in range(3):
        rose.do("next-turn")
        use(rose, "unstoppable-momentum", again=1)
        feet += rose.has("movement")
    assert (feet, rose.has("stealth")) == ([15, 60, 120, 240], (1,))
    rose.do("end", effect=rose.save["character"]["effects"][0]["id"])
    assert rose.has("movement") == (30,)


@table("unstoppable-momentum")
def test_unstoppable_momentum_takes_one_flash_action_and_doubles_after_a_penalty(gm, turtle, foe):
    gm.seat(turtle(balance=2, stealth=2, unstoppable_momentum=1))
    ghoul = foe(muscle=2, complexity="energy", energy="cryo")
    gm.do("start-fight")
    use(gm, "unstoppable-momentum", member="Rose")
    assert (gm.of("Rose", "movement", "stealth"), actions_spent(gm, "Rose")) == ((15, 0), ["flash"])
    gm.do("next-turn")
    gm.do("attack", member=ghoul, target="Rose", faces=[5, 5, 1, 2, 2])
    gm.do("next-turn")
    # 5 Cryo damage: (30 − 5) × 2.
    use(gm, "unstoppable-momentum", member="Rose", again=1)
    assert (gm.of("Rose", "movement"), actions_spent(gm, "Rose")) == ((50,), [])


@sheet("wrecking-shell")
def test_wrecking_shell_waits_for_a_melee_attack(make):
    rose = make(wrecking_shell=2)
    rose.do("armor", **PLATE)
    rose.do("weapon", **RIFLE)
    use(rose, "wrecking-shell", 6, 6, doublings=3)
    hits = [
        rose.do("attack", weapon=each, dc=1, faces=[6, 3]) for each in ("Rifle", "Bare hands", "Bare hands")
    ]
    assert list(map(damage_dealt, hits)) == [3, 3 + 12, 3]


@table("wrecking-shell")
def test_wrecking_shell_is_blunt_whatever_the_weapon(gm, seat, foe):
    seat("Rose", wrecking_shell=2, muscle=4, balance=2)
    gm.do("as-member", member="Rose", do="armor", **PLATE)
    gm.do("as-member", member="Rose", do="weapon", name="Sword", type="slashing")
    ghoul = foe(vulnerable_blunt=1)
    use(gm, "wrecking-shell", 2, 3, member="Rose", doublings=2)
    gm.do("attack", member="Rose", target=ghoul, faces=[4, 4, 1])
    # 1 for the sword, 5 for the shell, and Muscle 4 for the weakness.
    assert gm.of(ghoul, "resolve") == (20 - 10,)
