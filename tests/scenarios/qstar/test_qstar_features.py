"""Races, traits, flaws and the perks that change a number."""

import pytest

from tests.support.player import Objection
from tests.support.scenarios import scenario

CRATES = [{"name": "Crate", "bulk": 8}]
# A human starts with Influence, Resources and Technology at their maximum of 2 + level 1.
ACQUISITIONS = [
    ({"mind": 8, "granted_perks": ["resourceful"]}, "resources", 4),
    ({"mind": 8, "granted_perks": ["scientist"]}, "technology", 4),
    ({"soul": 8, "granted_perks": ["wealthy"]}, "influence", 4),
    ({"flaws": ["incurious"]}, "technology", 2),
    ({"flaws": ["poor"]}, "influence", 2),
    ({"flaws": ["unimaginative"]}, "resources", 2),
]
# The skills that a trait raises from d4 to d6, and those that it gives -2.
TRAITS = [
    ("forceful", "force heavy-weapons explosives", "stealth medicine empathy"),
    ("pacifist", "commerce empathy perform persuade", "heavy-weapons light-weapons explosives melee"),
    ("sociopath", "bluffing intimidate persuade", ""),
    ("well-read", "engineering linguistics science", "athletics force melee"),
]
# Body d8 gives Pace 4 and capacity 6, so 8 Bulk costs 2 Pace.
LOADS = [
    ({"perks": ["beast-of-burden"]}, 6 + 2, 4),
    ({"traits": ["beast-of-burden"]}, 6 + 2, 4 - 2),
    ({"traits": ["vigilant"]}, 6 - 2, 4 - 4),
    ({"flaws": ["lame"]}, 6, 4 - 2 - 2),
]


def total(done):
    return done["result"]["total"]


@scenario("qstar", "perks/resourceful", "perks/scientist", "perks/wealthy", at="sheet")
@scenario("qstar", "flaws/incurious", "flaws/poor", "flaws/unimaginative", at="sheet")
@pytest.mark.parametrize(("build", "key", "amount"), ACQUISITIONS)
def test_current_and_maximum_move_together(make, build, key, amount):
    assert make(**build).has(key, f"max-{key}") == (amount, amount)


@scenario("qstar", "perks/resourceful", "perks/scientist", "perks/wealthy", at="table")
@scenario("qstar", "flaws/incurious", "flaws/poor", "flaws/unimaginative", at="table")
@pytest.mark.parametrize(("build", "key", "amount"), ACQUISITIONS)
def test_an_award_stops_at_the_changed_maximum(gm, make, build, key, amount):
    gm.seat(make(name="Ada", **build, acquisitions={key: 0}))
    gm.do("award", what=key, amount=9)
    assert gm.of("Ada", key) == (amount,)


@scenario("qstar", "traits/forceful", "traits/pacifist", "traits/sociopath", "traits/well-read", at="sheet")
@pytest.mark.parametrize(("trait", "raised", "lowered"), TRAITS)
def test_a_traits_steps_and_penalties_on_a_sheet(make, trait, raised, lowered):
    ada = make(traits=[trait])
    assert set(ada.has(*raised.split())) == {6}
    for skill in lowered.split():
        assert total(ada.do("use", skill=skill, faces=[3])) == 3 - 2


@scenario("qstar", "traits/forceful", "traits/pacifist", "traits/sociopath", "traits/well-read", at="table")
@pytest.mark.parametrize(("trait", "raised", "lowered"), TRAITS)
def test_a_traits_steps_and_penalties_in_a_contest(duel, trait, raised, lowered):
    gm = duel(traits=[trait])
    # A 5, which a d4 cannot show, beats the thug's 2. With the penalty, 3 - 2 loses to it.
    for skills, face, winner in ((raised, 5, "Ada"), (lowered, 3, "Thug 1")):
        for skill in skills.split():
            done = gm.act("contest", "Ada", "Thug 1", skill=skill, their_skill="search", faces=[face, 2])
            assert done["result"]["outcome"] == f"{winner} wins."


def test_a_sociopath_has_no_empathy_on_a_sheet_or_against_a_bluff(duel):
    gm = duel(traits=["sociopath"])
    with pytest.raises(Objection, match="cannot use Empathy"):
        gm.handed_back("Ada").do("use", skill="empathy", faces=[3])
    with pytest.raises(Objection, match="Ada cannot use Empathy"):
        gm.act("contest", "Thug 1", "Ada", skill="bluffing", faces=[3, 3])


@scenario("qstar", "perks/beast-of-burden", "traits/beast-of-burden", "flaws/lame", at="sheet")
@pytest.mark.parametrize(("build", "capacity", "pace"), LOADS)
def test_capacity_and_pace_on_a_sheet(make, build, capacity, pace):
    assert make(body=8, gear=CRATES, **build).has("capacity", "pace") == (capacity, pace)


@scenario("qstar", "perks/beast-of-burden", "traits/beast-of-burden", "flaws/lame", at="table")
@pytest.mark.parametrize(("build", "capacity", "pace"), LOADS)
def test_the_gm_sees_the_pace_in_a_turn(duel, build, capacity, pace):
    gm = duel(body=8, gear=CRATES, **build)
    turn = next(each for each in gm.view()["blocks"] if each.get("title") == "Ada's turn")
    assert (gm.of("Ada", "capacity"), turn["note"].split(" · ")[-1]) == ((capacity,), f"Pace {pace} m")


@scenario("qstar", "traits/vigilant", "perks/lightning-reflexes", at="sheet")
def test_turn_order_on_a_sheet(make):
    # The two have different origins, so they stack.
    for build, bonus in (({"perks": ["lightning-reflexes"]}, 2), ({"traits": ["vigilant"]}, 2)):
        assert total(make(melee=8, **build).do("turn-order", faces=[3])) == 3 + bonus
    both = make(melee=8, perks=["lightning-reflexes"], traits=["vigilant"])
    assert total(both.do("turn-order", faces=[3])) == 3 + 4


@scenario("qstar", "traits/vigilant", "perks/lightning-reflexes", at="table")
@pytest.mark.parametrize("build", [{"perks": ["lightning-reflexes"]}, {"traits": ["vigilant"]}])
def test_turn_order_at_a_table(gm, make, build):
    gm.seat(make(name="Ada", melee=8, **build))
    gm.foe(count=2)
    # 2 + 2 is under 5, and wins a tie with an NPC's 4.
    gm.do("start-fight", faces=[2, 5, 4])
    assert gm.order == ["Thug 1", "Ada", "Thug 2"]


@scenario("qstar", "perks/healthy", "perks/light-footed", at="sheet")
def test_healthy_and_light_footed_on_a_sheet(make):
    ada = make(body=8, perks=["healthy", "light-footed"])
    assert (ada.has("health"), total(ada.do("use", skill="stealth", faces=[3]))) == ((20 + 5 + 5,), 3 + 1)


@scenario("qstar", "perks/healthy", "perks/light-footed", at="table")
def test_healthy_and_light_footed_at_a_table(duel):
    gm = duel(body=8, perks=["healthy", "light-footed"])
    # 2 + 1 meets the Perception of Mind d6, which is 3.
    done = gm.act("contest", "Ada", "Thug 1", skill="stealth", their_skill="perception", faces=[2])
    assert done["result"]["outcome"] == "Ada wins."
    gm.do("next-turn")
    gm.act("attack", "Thug 1", "Ada", skill="light-weapons", faces=[4])
    assert gm.of("Ada", "health") == (30 - 4,)


@scenario("qstar", "races/human", "perks/versatile", at="sheet")
def test_a_human_on_a_sheet(make):
    # Versatile needs Mind d6, but a race's gift ignores that.
    assert make().has("soul", "mind", "attribute-points", "skill-points") == (6, 4, 3, 15 + 1)


@scenario("qstar", "races/human", "perks/versatile", at="table")
def test_a_human_at_a_table(gm, make):
    gm.seat(make(name="Ada"))
    gm.foe()
    assert gm.act("contest", "Ada", "Thug 1", skill="soul", faces=[5, 4])["result"]["outcome"] == "Ada wins."
    gm.do("award", what="xp", amount=100)
    assert gm.of("Ada", "skill-points") == (15 + 1 + 3,)


@scenario("qstar", "flaws/blind", "flaws/one-eyed", at="sheet")
@pytest.mark.parametrize(
    ("flaws", "penalty"), [(["blind"], 4), (["one-eyed"], 2), (["blind", "one-eyed"], 4)]
)
def test_poor_sight_on_a_sheet(make, flaws, penalty):
    ada = make(search=8, flaws=flaws)
    assert total(ada.do("use", skill="search", sight_matters=1, faces=[7])) == 7 - penalty
    assert total(ada.do("use", skill="search", faces=[7])) == 7


@scenario("qstar", "flaws/blind", "flaws/one-eyed", at="table")
@pytest.mark.parametrize(("flaw", "health", "perception"), [("blind", 23, 2), ("one-eyed", 19, 4)])
def test_poor_sight_at_a_table(duel, flaw, health, perception):
    gm = duel(mind=12, light_weapons=8, flaws=[flaw])
    # Against difficulty 4, 7 - 4 misses and 7 - 2 hits. Perception is 6 before the same penalty.
    gm.act("attack", "Ada", "Thug 1", skill="light-weapons", sight_matters=1, faces=[7])
    assert gm.of("Thug 1", "health") == (health,)
    sneak = {"skill": "stealth", "their_skill": "perception", "for_them_sight_matters": 1}
    assert gm.plan("contest", member="Thug 1", target="Ada", **sneak)["goal"] == f"Difficulty {perception}"


def test_granting_a_perk_that_was_bought_warns_and_leaves_no_problem(make):
    ada = make(body=8, perks=["healthy"])
    assert "bought already" in ada.plan("perk", perk="healthy", granted=1)["warnings"][0]
    ada.do("perk", perk="healthy", granted=1, allow=True)
    # As a gift, it outlasts the Body d8 that it needs.
    ada.do("add-modifier", to="body", amount=0, steps=-1)
    assert (ada.problems, ada.has("max-health", "influence")) == ([], (30, 2))
