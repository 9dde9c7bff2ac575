"""The boons of the Omen Pact."""

import pytest

from tests.scenarios.death_shatter.steps import (
    effects,
    judged,
    notes,
    sheet,
    start_fight,
    table,
    turns,
    use,
)
from tests.support.player import Objection


@sheet("astral-body")
def test_astral_body_prevents_psychosis_and_nothing_else(make):
    unguarded, wren = make(dream_projection=1), make(dream_projection=1, astral_body=1)
    unguarded.do("condition", condition="psychosis")
    with pytest.raises(Objection, match="Astral Body"):
        wren.do("condition", condition="psychosis")
    wren.do("condition", condition="disoriented")
    assert (list(effects(unguarded)), list(effects(wren))) == (["Psychosis"], ["Disoriented"])


@table("astral-body")
def test_astral_body_prevents_psychosis_after_an_unlucky_dream(gm, seat, foe):
    seat("Wren", dream_projection=2, astral_body=1)
    gm.do("as-member", member="Wren", do="bad-luck", by=1)
    # Bad Luck adds a die and drops the 6, so 10 fails DC 12 + Intuition 1.
    done = use(gm, "dream-projection", 6, 5, 5, member="Wren", target=foe(), bad_luck=1)
    assert judged(done) == (10, "failure")
    with pytest.raises(Objection, match="Astral Body"):
        gm.do("as-member", member="Wren", do="condition", condition="psychosis")


@sheet("dream-projection", "astral-travel")
@pytest.mark.parametrize(("skill", "cost"), [("dream-projection", 1), ("astral-travel", 2)])
def test_a_dream_is_paid_for_after_sleep_restores_the_dice(make, skill, cost):
    wren = make(balance=4, **{skill: 3})
    wren.do("drain", pool="balance", dice=3)
    use(wren, skill, 6, 6, 6)
    assert wren.has("balance") == (1,)
    assert f"{cost} Balance to pay" in wren.items()
    wren.do("sleep")
    assert wren.has("balance", "bad-luck") == (4 - cost, 0)
    wren.do("sleep")
    assert wren.has("balance") == (4,)


@table("dream-projection", "astral-travel")
@pytest.mark.parametrize(("skill", "total", "cost"), [("dream-projection", 15, 1), ("astral-travel", 12, 2)])
def test_a_dream_at_a_table_is_paid_on_waking(gm, seat, foe, skill, total, cost):
    seat("Wren", balance=4, **{skill: 3})
    # A waking target's DC is 12 + Intuition 3. Astral Travel's is a flat 12.
    done = use(gm, skill, *[total // 3] * 3, member="Wren", target=foe(intuition=3))
    assert done["result"]["verdict"]["text"] == "Success, exactly"
    assert gm.of("Wren", "balance") == (4,)
    gm.do("as-member", member="Wren", do="sleep")
    assert gm.of("Wren", "balance") == (4 - cost,)


@sheet("soultap")
def test_soultap_keeps_its_die_through_an_attack_on_someone_else(make):
    wren = make(soultap=2, muscle=2)
    use(wren, "soultap", 6, 6, their_total=5)
    wren.do("attack", dc=20, faces=[1, 1], soultap_attack_dice=0)
    assert wren.plan("attack")["button"] == "Roll 3d6"
    wren.do("attack", dc=20, faces=[1, 1, 1])
    assert wren.plan("attack")["button"] == "Roll 2d6"


@table("soultap")
def test_soultap_gives_its_die_to_the_next_ally_who_attacks_that_creature(gm, seat, foe):
    seat("Wren", soultap=2)
    seat("Slag", muscle=2)
    ghoul, rat = foe(), foe("Rat")
    use(gm, "soultap", 6, 6, 1, member="Wren", target=ghoul)

    def dice(member, target):
        return gm.plan("attack", member=member, target=target)["button"]

    gm.do("attack", member="Wren", target=rat, faces=[1])
    gm.do("attack", member="Slag", target=ghoul, faces=[1, 1], soultap_attack_dice=0)
    pairs = [("Wren", ghoul), ("Wren", rat), ("Slag", ghoul), ("Slag", rat), (rat, ghoul)]
    assert [dice(*each) for each in pairs] == [f"Roll {count}d6" for count in (2, 1, 3, 2, 1)]
    assert judged(gm.do("attack", member="Slag", target=ghoul, faces=[3, 3, 2, 1])) == (8, "success")
    assert (dice("Wren", ghoul), dice("Slag", ghoul)) == ("Roll 1d6", "Roll 2d6")


@sheet("mind-swap")
def test_mind_swap_gives_the_other_body_from_the_end_of_the_turn(make):
    wren = make(mind_swap=2, balance=3)
    body = {"target.muscle": 5, "target.balance": 2, "target.movement-speed": 40}
    use(wren, "mind-swap", 4, 4, their_total=6, **body)
    seen = []
    for _ in range(4):
        seen.append(wren.has("muscle", "balance", "movement"))
        wren.do("next-turn")
    # 8 beats 6 by 2, which is the next 2 turns.
    assert seen == [(1, 3, 30), (5, 2, 40), (5, 2, 40), (1, 3, 30)]


def swapped(gm, seat, foe):
    seat("Wren", mind_swap=2, balance=3, karma=2)
    ghoul = foe(muscle=5, balance=2, speed=5)
    start_fight(gm, "Wren", ghoul)
    use(gm, "mind-swap", 4, 4, 6, member="Wren", target=ghoul)
    gm.do("next-turn")
    return lambda: [gm.of(name, "muscle", "balance", "movement") for name in ("Wren", ghoul)]


# Speed 5 moves 30 + 10 feet.
OWN_BODIES = [(1, 3, 30), (5, 2, 40)]


@table("mind-swap")
def test_mind_swap_exchanges_two_bodies_for_the_margin_in_turns(gm, seat, foe):
    bodies = swapped(gm, seat, foe)
    assert bodies() == OWN_BODIES[::-1]
    # With Bad Luck imposed, the ghoul's 1 Muscle rolls 2 dice and drops the 6.
    done = gm.do("attack", member="Ghoul 1", armor=9, faces=[6, 2], mind_swap_imposed_bad_luck=1)
    assert judged(done) == (2, "failure")
    assert turns(gm, 3)[-1] == (3, "Wren")
    assert bodies() == OWN_BODIES[::-1]
    gm.do("next-turn")
    assert bodies() == OWN_BODIES


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("as-member", {"member": "Wren", "do": "end"}),
        ("damage", {"member": "Wren", "amount": 12}),
        ("damage", {"member": "Ghoul 1", "amount": 20}),
    ],
)
def test_a_swap_ends_for_both_when_it_is_severed_or_either_falls(gm, seat, foe, action, args):
    bodies = swapped(gm, seat, foe)
    gm.do(action, **args)
    assert bodies() == OWN_BODIES


@sheet("mind-prison")
def test_mind_prison_leaves_its_user_nothing_but_keeping_it_up(make):
    wren = make(mind_prison=2, intuition=2)
    # 12 beats 5. The 2 dice deal 7, and the cost is the last die.
    assert "Damage: 7" in notes(use(wren, "mind-prison", 6, 6, 3, 4, 2, their_total=5))
    assert wren.has("resolve") == (10,)
    for action, args in (("attack", {}), ("use", {"skill": "dodge"}), ("use", {"skill": "search"})):
        with pytest.raises(Objection, match="No action can be taken, because of Mind Prison"):
            wren.do(action, **args)
    use(wren, "mind-prison", 1, 1, their_total=5, again=1)
    assert judged(wren.do("attack", dc=5, faces=[5, 1])) == (5, "success")


@table("mind-prison")
def test_mind_prison_holds_both_sides_until_the_target_falls(gm, seat, foe):
    seat("Wren", mind_prison=2, intuition=2)
    seat("Slag")
    ghoul = foe(resolve=15)
    use(gm, "mind-prison", 6, 6, 1, 3, 4, 2, member="Wren", target=ghoul)
    assert gm.of(ghoul, "resolve") == (15 - 7,)
    for member, target, check in (
        (ghoul, "Slag", "against-armor"),
        ("Wren", ghoul, "against-armor"),
        ("Slag", ghoul, "against-a-dodge"),
    ):
        with pytest.raises(Objection, match="because of Mind Prison"):
            gm.do("attack", member=member, target=target, check=check)
    use(gm, "mind-prison", 6, 6, 1, 4, 4, member="Wren", again=1)
    assert (gm.of(ghoul, "resolve"), effects(gm.handed_back("Wren"))) == ((0,), {})
