"""The perks that change a fight. By our ruling a weapon deals 4 for 2 action points, unless typed in."""

import pytest

from tests.support.player import Objection
from tests.support.scenarios import scenario

BLADE = [{"name": "Blade", "melee": True}]
RIFLE = {"name": "Rifle", "skill": "light-weapons", "damage": 7, "cost": 3}


def in_a_turn(player):
    player.do("turn")
    return player


def wounds(done):
    return next(each["wounds"] for each in done["events"] if each["type"] == "attack-resolved")


def tap(player, perk, **request):
    """Presses the perk's button on the Fight tab."""
    (button,) = player.items(tab="fight")[perk]["buttons"]
    return player.send(button["action"], button["args"], **request)


def test_a_weapon_in_the_gear_brings_its_damage_and_cost_to_the_sheet(make):
    ada = in_a_turn(make(light_weapons=10, gear=[RIFLE]))
    # 9 has one Extra: 7 + 1 wounds, for 3 of 4 action points.
    assert (wounds(tap(ada, "Rifle", faces=[9])), ada.has("action-points")) == (8, (1,))
    with pytest.raises(Objection, match="costs 3 action points"):
        tap(ada, "Rifle", faces=[9])
    assert wounds(in_a_turn(ada).do("attack", faces=[3])) is None


def test_a_weapon_in_the_gear_brings_its_damage_to_the_table_and_armor_counts_once(duel):
    gm = duel(light_weapons=10, gear=[{**RIFLE, "cost": 2}])
    gm.act("attack", "Ada", "Thug 1", damage=5, faces=[9])
    gm.act("attack", "Ada", "Thug 2", faces=[9])
    assert (gm.of("Thug 1", "health"), gm.of("Thug 2", "health")) == ((23 - 6,), (23 - 8,))


@scenario("qstar", "perks/gunslinger", "perks/combat-reflexes", at="sheet")
def test_drawing_and_aiming_cost_less_on_a_sheet(make):
    juno = in_a_turn(make(body=8, light_weapons=8, perks=["gunslinger", "combat-reflexes"]))
    # Drawing costs 1 - 1, every time. Aiming costs 2 - 1 once a round, and then 2.
    for perk, left in (("Gunslinger", 4), ("Gunslinger", 4), ("Combat Reflexes", 3), ("Combat Reflexes", 1)):
        tap(juno, perk)
        assert juno.has("action-points") == (left,)
    # A typed cost is remembered: 1 + 4 - (3 - 1), and then 3 - (3 - 1).
    in_a_turn(juno).do("take-action", action_="aiming", cost=3)
    assert juno.has("action-points") == (3,)
    assert in_a_turn(juno).do("take-action", action_="aiming")["notes"][0] == (
        "Costs 2 action points (3, −1 Combat Reflexes)."
    )


def test_a_dormant_perk_saves_nothing(make):
    juno = in_a_turn(make(body=6, perks=["gunslinger"]))
    juno.do("take-action", action_="drawing-a-hand-weapon")
    assert juno.has("action-points") == (3,)


@scenario("qstar", "perks/gunslinger", "perks/combat-reflexes", at="table")
def test_the_saved_points_pay_for_a_shot(duel):
    gm = duel(body=8, light_weapons=8, perks=["gunslinger", "combat-reflexes"])
    # 4 - (2 - 1) to draw - (2 - 1) to aim leaves the 2 for a shot, which hits 4 for 4 wounds.
    gm.act("take-action", "Ada", action_="drawing-a-hand-weapon", cost=2)
    gm.own("Ada", "take-action", action_="aiming")
    gm.act("attack", "Ada", "Thug 1", skill="light-weapons", faces=[5])
    assert (gm.of("Ada", "action-points"), gm.of("Thug 1", "health")) == ((0,), (19,))
    with pytest.raises(Objection, match="not Thug 1's turn"):
        gm.act("take-action", "Thug 1", action_="aiming", cost=0)


@scenario("qstar", "perks/assassin", at="sheet")
def test_assassin_on_a_sheet(make):
    ada = in_a_turn(make(mind=6, stealth=10, melee=8, gear=BLADE, perks=["assassin"]))
    # 4 for the weapon, and a Mind die that explodes: 6 + 2.
    assert wounds(tap(ada, "Assassin", faces=[7, 6, 2])) == 12
    assert wounds(ada.do("attack", faces=[7])) == 4


@scenario("qstar", "perks/assassin", at="table")
def test_assassin_at_a_table(duel):
    gm = duel(mind=6, stealth=10, perks=["assassin"])
    gm.act("attack", "Ada", "Thug 1", assassin=1, faces=[7, 5])
    assert gm.of("Thug 1", "health") == (23 - 4 - 5,)


@scenario("qstar", "perks/blood-rush", at="sheet")
def test_blood_rush_on_a_sheet(make):
    ada = make(body=8, perks=["blood-rush"])
    ada.do("damage", amount=12)
    assert in_a_turn(ada).has("action-points", "max-action-points") == (4, 6)
    # 12 is under half of 25, so 4 + 5 is held to 7.
    ada.do("damage", amount=1)
    assert in_a_turn(ada).has("action-points", "max-action-points") == (7, 7)


@scenario("qstar", "perks/blood-rush", at="table")
def test_blood_rush_at_a_table(duel):
    gm = duel(body=8, perks=["blood-rush"])
    gm.own("Ada", "act", amount=4)
    gm.do("next-turn")
    # Two hits of 7 leave 11 of 25, so her next turn brings 4 + 1.
    for _ in range(2):
        gm.act("attack", "Thug 1", "Ada", damage=7, modifier=3, enemies=2, faces=[4])
    gm.do("next-turn")
    gm.do("next-turn")
    assert gm.of("Ada", "health", "action-points") == (11, 5)


@scenario("qstar", "perks/bloodthirsty", "perks/cleave", at="sheet")
def test_the_rewards_of_a_kill_on_a_sheet(make):
    ada = in_a_turn(make(melee=8, gear=BLADE, perks=["bloodthirsty", "cleave"]))
    ada.do("attack", faces=[7])
    # 4 - 2 for the attack + 2, and Cleave's attack is free.
    tap(ada, "Bloodthirsty")
    assert (wounds(tap(ada, "Cleave", faces=[6])), ada.has("action-points")) == (4, (4,))
    with pytest.raises(Objection, match="no uses left this round"):
        tap(ada, "Bloodthirsty")


@scenario("qstar", "perks/bloodthirsty", "perks/cleave", at="table")
def test_the_rewards_of_a_kill_at_a_table(duel):
    gm = duel(foe={"health": 4}, perks=["bloodthirsty", "cleave"])
    with pytest.raises(Objection, match="follows a melee kill"):
        gm.act("attack", "Ada", "Thug 1", cleave=1, faces=[7])
    # 4 - 2 + 2. The second kill is free, and Bloodthirsty has been used this round.
    for name in ("Thug 1", "Thug 2"):
        gm.act("attack", "Ada", name, faces=[7])
        assert (gm.of("Ada", "action-points"), gm.of(name, "health")) == ((4,), (0,))
    with pytest.raises(Objection, match="needs another enemy"):
        gm.act("attack", "Ada", "Thug 2", cleave=1, faces=[7])


@scenario("qstar", "perks/fighter", at="sheet")
def test_fighter_on_a_sheet(make):
    ada = make(melee=8, gear=BLADE, perks=["fighter"])
    # Three enemies count as two: 8 - 1.
    ada.do("nearby", enemies=3)
    assert ada.has("parry") == (7,)


@scenario("qstar", "perks/fighter", at="table")
def test_fighter_at_a_table(duel):
    gm = duel(perks=["fighter"])
    gm.do("next-turn")
    # Two enemies count as one, so 5 + 2 misses Parry 8. Three count as two, and it hits Parry 7.
    for enemies, health in ((2, 25), (3, 21)):
        gm.act("attack", "Thug 1", "Ada", enemies=enemies, modifier=2, faces=[5])
        assert gm.of("Ada", "health") == (health,)


@scenario("qstar", "perks/martial-arts-master", at="sheet")
def test_martial_arts_master_on_a_sheet(make):
    ada = in_a_turn(make(melee=12, perks=["martial-arts-master"]))
    ada.do("attack", faces=[7])
    # It costs 2 of her 3 Influence, and an unarmed attack costs 2 - 1.
    assert ada.has("influence", "action-points") == (1, 3)


@scenario("qstar", "perks/martial-arts-master", at="table")
def test_martial_arts_master_at_a_table(duel):
    gm = duel(melee=12, perks=["martial-arts-master"])
    # The blade costs 2, and a punch costs 2 - 1.
    gm.act("attack", "Ada", "Thug 1", faces=[7])
    gm.act("attack", "Ada", "Thug 1", martial_arts_master=1, faces=[7])
    assert (gm.of("Ada", "action-points"), gm.of("Thug 1", "health")) == ((1,), (15,))


@scenario("qstar", "perks/opportunist", at="sheet")
def test_opportunist_on_a_sheet(make):
    ada = make(melee=6, gear=BLADE, perks=["opportunist"])
    assert (wounds(tap(ada, "Opportunist", faces=[6, 2])), ada.has("action-points")) == (4 + 1, (0,))
    with pytest.raises(Objection, match="no uses left this round"):
        tap(ada, "Opportunist", faces=[5])


@scenario("qstar", "perks/opportunist", at="table")
def test_opportunist_at_a_table(duel):
    gm = duel(perks=["opportunist"])
    gm.do("next-turn")
    gm.act("attack", "Ada", "Thug 1", faces=[7])
    assert (gm.of("Ada", "action-points"), gm.of("Thug 1", "health")) == ((4,), (19,))
    with pytest.raises(Objection, match="no uses left this round"):
        gm.act("attack", "Ada", "Thug 1", opportunist=1, faces=[7])
