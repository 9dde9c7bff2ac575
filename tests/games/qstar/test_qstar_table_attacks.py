"""Attacks at the GM's table."""

from fractions import Fraction

import pytest

from tests.support.player import Objection


def attack(gm, faces, target="Thug 1", **args):
    return gm.act("attack", "Ada", target, faces=faces, **args)


def health(gm, name="Thug 1"):
    return gm.of(name, "health")[0]


def test_a_plain_attack_is_the_rows_button_and_then_roll(duel):
    gm = duel()
    (button,) = gm.items(tab="fight")["Thug 2"]["buttons"]
    plan = gm.ask("table.plan", save=gm.save, action=button["action"], args=button["args"])
    assert (button["label"], plan["button"], plan["goal"]) == ("Attack", "Roll d8", "Parry 6")
    assert "ours" in plan["notes"][-1]
    gm.do(button["action"], faces=[6], **button["args"])
    assert (health(gm, "Thug 2"), gm.of("Ada", "action-points")) == (19, (2,))
    gm.do("undo")
    assert (health(gm, "Thug 2"), gm.of("Ada", "action-points")) == (23, (4,))


@pytest.mark.parametrize(
    ("skill", "faces", "modifier", "wounds"),
    [
        ("melee", [5], 0, 0),
        ("melee", [7], 0, 4),
        ("melee", [8, 1], 0, 5),
        ("melee", [8, 5], 0, 6),
        ("melee", [1, 1], 9, 0),
        ("melee", [1, 2], 9, 5),
        ("light-weapons", [3], 0, 0),
        ("light-weapons", [3], 1, 4),
    ],
)
def test_a_hit_meets_parry_or_4_and_adds_extras(duel, skill, faces, modifier, wounds):
    gm = duel()
    attack(gm, faces, skill=skill, modifier=modifier)
    assert health(gm) == 23 - wounds


@pytest.mark.parametrize(
    ("stance", "args", "button"),
    [
        (None, {"skill": "light-weapons", "target_in_cover": 1}, "d4−2"),
        (None, {"skill": "heavy-weapons", "in_heavy_cover": 1}, "d4−4"),
        ("kneeling", {"skill": "light-weapons"}, "d4−2"),
        ("kneeling", {"skill": "light-weapons", "in_heavy_cover": 1}, "d4−4"),
        ("prone", {"skill": "light-weapons", "target_in_cover": 1}, "d4−4"),
        ("kneeling", {}, "d8+2"),
        ("prone", {}, "d8+4"),
    ],
)
def test_cover_and_the_targets_stance(duel, stance, args, button):
    gm = duel()
    if stance:
        gm.own("Thug 1", "condition", condition=stance)
    assert gm.plan("attack", member="Ada", target="Thug 1", **args)["button"] == f"Roll {button}"


def test_a_prone_shooter_aims_better(duel):
    gm = duel()
    gm.own("Ada", "condition", condition="prone")
    assert attack(gm, [2], skill="light-weapons")["result"]["total"] == 4


def test_what_lowers_parry(duel):
    gm = duel(foe={"melee": "12", "armed": 0})

    def goal(target="Thug 1"):
        return gm.plan("attack", member="Ada", target=target)["goal"]

    assert goal() == "Parry 10"
    attack(gm, [2], enemies=3)
    assert goal() == "Parry 8"
    gm.do("setting", setting="parry", option="half")
    assert goal() == "Parry 2"
    gm.own("Thug 1", "condition", condition="helpless")
    gm.own("Thug 2", "damage", amount=13)
    assert (goal(), goal("Thug 2")) == ("Parry 0", "Parry 0")


@pytest.mark.parametrize(
    ("damage", "warning"), [(12, None), (13, "Incapacitated"), (23, "Dying"), (33, "Dead")]
)
def test_one_hit_can_drop_or_kill(duel, damage, warning):
    gm = duel()
    attack(gm, [6], damage=damage)
    assert gm.items(tab="fight")["Thug 1"].get("warning") == warning


def exploding(sides, depth=12):
    return {
        sides * times + face: Fraction(1, sides ** (times + 1))
        for times in range(depth)
        for face in range(1, sides)
    }


@pytest.mark.parametrize("unseen", [0, 1])
@pytest.mark.parametrize(
    ("foe_health", "damage", "modifier"), [(23, 4, 0), (6, 4, -1), (3, 4, 7), (23, 11, 9)]
)
def test_the_odds_match_enumeration(duel, unseen, foe_health, damage, modifier):
    gm = duel(foe={"health": foe_health}, granted_perks=["assassin"])
    rolls = exploding(8) | {1: Fraction(7, 64)}
    hits = {roll + modifier: chance for roll, chance in rolls.items() if roll + modifier >= 6}
    drop = sum(
        chance * weight
        for total, chance in hits.items()
        for more, weight in (exploding(4, 25) if unseen else {0: 1}).items()
        if damage + total // 4 - 1 + more >= min(foe_health, 13)
    )
    odds = gm.odds("attack", "Ada", "Thug 1", damage=damage, modifier=modifier, assassin=unseen)
    expected = {"to hit": sum(hits.values()), "to incapacitate": drop, "to fail critically": Fraction(1, 64)}
    assert list(odds) == list(expected)
    assert all(0 <= odds[key] - expected[key] < 1e-10 for key in odds)


def test_weapons_are_remembered_by_skill_and_outlast_a_new_link(gm, make):
    ada = make(name="Ada")
    gm.seat(ada)
    gm.foe()
    gm.do("start-fight", faces=[3, 2])
    attack(gm, [2], skill="melee", damage=7, cost=1)
    attack(gm, [2], skill="heavy-weapons", damage=9, cost=3)
    gm.seat(ada)

    def starts(**args):
        shown = {each["id"]: each["value"] for each in gm.plan("attack", member="Ada", **args)["controls"]}
        return shown["skill"], shown["damage"], shown["cost"]

    assert (starts(), starts(skill="melee")) == (("heavy-weapons", 9, 3), ("melee", 7, 1))


def test_a_new_foe_does_not_inherit_the_last_ones_weapon(duel):
    gm = duel()
    gm.act("attack", "Thug 1", "Ada", faces=[2], damage=9, allow=True)
    assert gm.plan("attack", member="Thug 1")["working"] == "wounds: 9 + Extras"
    gm.do("clear-foes", all=1)
    gm.do("add-foes", block="Thug")
    assert gm.plan("attack", member="Thug 1")["working"] == "wounds: 4 + Extras"


def test_illegal_attacks_are_objected_to_and_can_be_allowed(duel):
    gm = duel()
    gm.own("Thug 1", "condition", condition="stunned")
    gm.own("Ada", "damage", amount=35)
    objections = gm.plan("attack", member="Thug 1", target="Ada")["objections"]
    assert [(each["text"], each["link"]) for each in objections] == [
        ("Thug 1 cannot act: stunned.", "rules/turns"),
        ("It is not Thug 1's turn.", "rules/turns"),
        ("This costs 2 action points, and Thug 1 has 0.", "rules/turns"),
        ("Ada is dead.", "rules/wounds"),
    ]
    gm.act("attack", "Thug 1", "Ada", faces=[2], allow=True)
    assert gm.of("Ada", "health") == (-10,)


def test_outside_a_fight_an_attack_costs_nothing(duel):
    gm = duel()
    gm.do("end-fight")
    attack(gm, [6])
    assert (health(gm), gm.of("Ada", "action-points")) == (19, (0,))


def test_assassin_adds_an_exploding_mind_die(duel):
    gm = duel(granted_perks=["assassin"])
    done = attack(gm, [6, 4, 1], assassin=1)
    assert (done["result"]["outcome"], health(gm)) == ("9 wounds (4 weapon + 0 Extras + 5 unseen).", 14)


def test_bloodthirsty_pays_once_a_round(duel):
    gm = duel(foe={"health": 4}, perks=["bloodthirsty"])
    attack(gm, [6])
    assert gm.of("Ada", "action-points") == (4,)
    attack(gm, [6], "Thug 2")
    assert gm.of("Ada", "action-points") == (2,)


def test_cleave_gives_one_free_attack_after_a_kill(duel):
    gm = duel(foe={"health": 4}, perks=["cleave"])
    with pytest.raises(Objection, match="follows a melee kill"):
        attack(gm, [6], cleave=1)
    attack(gm, [6])
    attack(gm, [2], "Thug 2")
    assert gm.of("Ada", "action-points") == (2,)
    attack(gm, [2], "Thug 2")
    assert gm.of("Ada", "action-points") == (0,)


def test_opportunist_attacks_out_of_turn_once_a_round(duel):
    gm = duel(perks=["opportunist"])
    gm.do("next-turn")
    attack(gm, [6])
    assert (health(gm), gm.of("Ada", "action-points")) == (19, (4,))
    with pytest.raises(Objection, match="not Ada's turn"):
        attack(gm, [6])
    with pytest.raises(Objection, match="no uses left this round"):
        attack(gm, [6], opportunist=1)


def test_a_martial_artist_strikes_for_less(duel):
    gm = duel(melee=12, gear=[], perks=["martial-arts-master"])
    attack(gm, [2])
    assert gm.of("Ada", "action-points") == (3,)
