"""The rules that concern one character, played from the sheet."""

import pytest

from rollbook import RollbookError
from tests.games.skirmish.skirmish_table import Player, ask, book
from tests.support.player import Objection


@pytest.mark.parametrize(
    ("profession", "bonuses"),
    [
        ("gunman", {"sharp": 2, "charm": 1}),
        ("brawler", {"brutal": 2, "deft": 1}),
        ("medic", {"wit": 2, "resolve": 1}),
        ("negotiator", {"charm": 2, "sharp": 1}),
        ("hunk", {"resolve": 2, "deft": 1}),
        ("gambit", {"luck": 3}),
    ],
)
def test_profession_bonuses(profession, bonuses):
    values = Player(profession).values
    assert {key: values[key] for key in book().skills if values[key]} == bonuses
    assert (values["hp"], values["movement"]) == (5, 5)


def test_movement():
    assert [Player(deft=deft).values["movement"] for deft in range(6)] == [5, 5, 6, 6, 7, 7]
    marta = Player("brawler", deft=5)
    assert marta.view()["status"][1]["sources"] == ["5 for everyone", "+3 for Deft 6"]


def test_dash_doubles_movement_or_undoes_suppression():
    rex = Player(deft=4)
    rex.use("dash")
    rex.do("new-turn")
    assert rex.values["movement"] == 7
    rex.use("dash")
    assert rex.values["movement"] == 14
    rex.do("end-turn")
    assert rex.values["movement"] == 7
    rex.do("condition", condition="suppressed")
    rex.do("new-turn")
    assert rex.values["movement"] == 0
    rex.use("dash")
    assert rex.values["movement"] == 7
    rex.do("new-turn")
    assert (rex.conditions, rex.values["movement"]) == ([], 7)


def test_a_grapple_holds_for_one_turn_or_until_you_escape():
    rex = Player()
    rex.do("new-turn")
    rex.use("resist-grapple", [5], their_total=6)
    rex.do("new-turn")
    rex.use("dash")
    assert rex.values["movement"] == 0
    rex.do("new-turn")
    assert rex.values["movement"] == 5
    rex.do("condition", condition="grappled")
    rex.use("escape-grapple", [6], their_total=6)
    assert rex.values["movement"] == 5


def test_wounded_and_unconscious():
    rex = Player()
    rex.do("damage", amount=2)
    assert rex.conditions == []
    rex.do("damage", amount=1)
    assert rex.conditions == ["Wounded"]
    assert rex.use("melee-attack", [18, 3, 1])["total"] == 3
    assert rex.use("inspire", [18])["total"] == 19
    rex.do("damage", amount=9)
    assert (rex.values["hp"], rex.values["movement"]) == (0, 0)
    assert "Unconscious" in rex.objections("ranged-attack")
    rex.do("heal", amount=2)
    assert rex.values["hp"] == 2
    rex.do("new-combat")
    assert rex.values["hp"] == 2
    rex.do("sleep")
    rex.do("heal", amount=1)
    assert rex.values["hp"] == 5


def test_engagement_hinders_only_ranged_attacks():
    rex = Player()
    assert rex.use("throw", [18, 3, 1], engaged=1)["total"] == 5
    rex.do("condition", condition="engaged")
    assert rex.use("ranged-attack", [18, 3, 1])["total"] == 5
    assert rex.use("melee-attack", [18, 1])["total"] == 18


def test_inspire_and_intimidate_last_one_attack_and_cancel():
    rex = Player()
    rex.do("condition", condition="inspired")
    rex.use("wit", [3])
    assert rex.use("melee-attack", [3, 18, 1])["total"] == 18
    rex.do("condition", condition="intimidated")
    assert rex.use("melee-attack", [3, 18, 1])["total"] == 3
    rex.do("condition", condition="inspired")
    rex.do("condition", condition="intimidated")
    assert rex.use("melee-attack", [9, 1])["total"] == 9
    assert rex.conditions == []


def test_critical_intimidation_spoils_one_roll():
    rex = Player()
    rex.do("condition", condition="critically-intimidated")
    rex.use("defensive-roll", [19], their_total=16)
    rex.use("defensive-roll", [19], their_total=16)
    assert rex.values["hp"] == 4


def test_instruct_outlasts_a_miss_but_not_the_turn():
    rex = Player()
    rex.do("condition", condition="instructed")
    rex.use("melee-attack", [5, 6])
    assert rex.use("melee-attack", [7, 6])["outcome"] == "They lose 2 HP."
    assert rex.use("melee-attack", [7, 6])["outcome"] == "They lose 1 HP."
    rex.do("condition", condition="instructed")
    rex.do("new-turn")
    assert rex.conditions == ["Instructed"]
    rex.do("end-turn")
    assert rex.conditions == []


def test_hopeless_and_taunted():
    rex = Player()
    rex.do("condition", condition="hopeless")
    assert "Hopeless" in rex.objections("ranged-attack")
    assert rex.objections("inspire") == ""
    assert rex.use("defensive-roll", [18, 3], their_total=1)["total"] == 3
    assert rex.use("defensive-roll", [18], check="deft", their_total=1)["total"] == 18
    rex.do("condition", condition="taunted")
    assert "Taunted" in rex.form("grapple")["warnings"][0]
    assert rex.form("inspire")["warnings"] == []


def test_table_settings_reach_the_rolls():
    rex = Player(settings={"ties": "attacker", "critical-damage": 1, "support-dc": 15})
    assert rex.use("melee-attack", [6, 6])["verdict"]["kind"] == "success"
    assert rex.use("melee-attack", [20, 6])["outcome"].startswith("They lose 2 HP.")
    assert rex.use("instruct", [14])["verdict"]["kind"] == "failure"
    rex.use("defensive-roll", [1], their_total=11)
    assert rex.values["hp"] == 3


def test_range_and_one_action_a_turn_are_objections_that_the_gm_may_waive():
    rex = Player()
    assert rex.objections("ranged-attack", distance=16) == ""
    assert "16 tiles" in rex.objections("ranged-attack", distance=17)
    rex.do("new-turn")
    rex.use("ranged-attack")
    assert rex.form("taunt")["objections"][0]["link"] == "rules/turns#your-turn"
    with pytest.raises(Objection, match="taken your action"):
        rex.use("taunt")
    assert rex.objections("attack-of-opportunity") == ""
    assert "GM allows it" in rex.do("use", allow=True, skill="taunt")["notes"][-1]


def test_rolling_alone_gives_the_totals_that_matter():
    outcome = Player().use("melee-attack", [15], alone=1)["outcome"]
    assert (
        outcome == "You win against 14 or less; you score a critical against 5 or less; "
        "they may Retaliate with 26 or more."
    )


def test_luck_and_initiative():
    penny = Player("gambit", luck=5, deft=2)
    assert penny.use("melee-attack", [15, 4, 1], luck=1)["total"] == 12
    penny.use("initiative", [10])
    assert penny.view()["blocks"][0]["note"] == "Initiative 12."


def test_retaliation_is_offered_when_earned():
    rex = Player()
    rex.use("defensive-roll", [15], their_total=5)
    assert rex.offered == []
    rex.use("defensive-roll", [16], their_total=5)
    assert rex.offered == ["Retaliation"]
    assert rex.use("retaliation")["notes"] == ["They lose 1 HP."]
    assert rex.offered == []


def test_heal():
    rex = Player()
    assert [hp for hp in range(6) if not rex.objections("heal", their_hp=hp)] == [1, 2]
    assert rex.use("heal", [10])["outcome"] == "They regain 1 HP."
    assert "Only a Medic" in rex.objections("enhanced-heal")


def test_enhanced_heal_works_once_on_each_target():
    osei = Player("medic")
    osei.use("enhanced-heal", [1], target="Rex")
    assert osei.use("enhanced-heal", [8], target="Rex")["outcome"] == "They regain 2 HP."
    assert "on rex" in osei.objections("enhanced-heal", target=" rex")
    assert osei.objections("enhanced-heal", target="Tor") == ""
    assert "0 HP" in osei.objections("enhanced-heal", target="Tor", their_hp=1)
    osei.do("new-combat")
    assert osei.objections("enhanced-heal", target="Rex") == ""


@pytest.mark.parametrize(
    ("profession", "ability"),
    [
        ("gunman", "suppressing-fire"),
        ("negotiator", "bring-em-down"),
        ("negotiator", "rallying-cry"),
        ("gambit", "stack-the-deck"),
    ],
)
def test_once_per_combat(profession, ability):
    player = Player(profession)
    player.use(ability)
    player.do("new-turn")
    assert "already used" in player.objections(ability)
    player.do("new-combat")
    assert player.objections(ability) == ""


def test_suppressing_fire_follows_a_ranged_attack_even_a_miss():
    rex = Player()
    rex.use("melee-attack", [19, 1])
    assert rex.offered == []
    assert rex.form("suppressing-fire")["warnings"]
    rex.use("ranged-attack", [1, 9])
    assert rex.offered == ["Suppressing Fire"]
    assert "Suppressed" in rex.use("suppressing-fire")["notes"][0]


def test_bring_em_down_follows_a_successful_intimidate():
    vivian = Player("negotiator")
    vivian.use("intimidate", [7])
    assert vivian.offered == []
    vivian.use("intimidate", [8])
    assert vivian.offered == ["Bring 'Em Down"]
    assert "Hopeless" in vivian.use("Bring 'Em Down!")["notes"][0]


def test_rallying_cry_buys_two_support_actions():
    vivian = Player("negotiator")
    vivian.do("new-turn")
    vivian.use("rallying-cry")
    assert vivian.objections("heal")
    assert vivian.objections("ranged-attack")
    vivian.use("inspire")
    vivian.use("instruct")
    assert "taken your action" in vivian.objections("taunt")


def test_riposte_comes_every_other_turn():
    marta, struck_back = Player("brawler"), []
    for _ in range(4):
        marta.do("new-turn")
        marta.do("heal", amount=1)
        marta.use("defensive-roll", [1], their_total=5)
        struck_back.append(marta.offered == ["Riposte"])
        if not marta.objections("riposte"):
            marta.use("riposte")
    assert struck_back == [True, False, True, False]


def test_second_wind_goes_off_once_as_the_turn_ends():
    tor = Player("hunk")
    assert "0 HP" in tor.objections("second-wind")
    tor.do("new-turn")
    tor.use("melee-attack")
    tor.do("damage", amount=5)
    assert (tor.values["hp"], tor.offered) == (0, ["Second Wind"])
    tor.do("end-turn")
    assert tor.values["hp"] == 1
    tor.use("melee-attack")
    assert tor.objections("melee-attack")
    tor.do("damage", amount=1)
    tor.do("new-turn")
    assert tor.values["hp"] == 0


def test_stack_the_deck_shifts_any_total():
    assert Player("gambit", luck=2).use("stack-the-deck", direction="subtract", total=17)["notes"] == [
        "The roll changes by −5, from 17 to 12."
    ]


def test_stack_the_deck_turns_your_own_roll_round():
    penny = Player("gambit", luck=2)
    resume = penny.use("defensive-roll", [8], their_total=12)["resume"]
    assert penny.values["hp"] == 4
    again = ask(**{**resume, "rerolls": [0], "save": penny.save})
    penny.save = again["save"]
    assert (again["result"]["total"], penny.values["hp"]) == (13, 5)
    assert "already used" in penny.objections("stack-the-deck")
    later = penny.use("wit", [8])
    with pytest.raises(RollbookError, match="no ability left"):
        ask(**{**later["resume"], "rerolls": [0], "save": penny.save})


def test_dogs():
    assert "no dog" in Player().objections("maul")
    osei = Player("medic", dogs=3, wit=3, resolve=5)
    maul = osei.use("maul", [5, 9])
    assert (maul["total"], maul["outcome"]) == (10, "They lose 1 HP.")
    assert osei.use("dog-defence", [5], their_total=6)["total"] == 5
    assert osei.values["hp"] == 4
    osei.use("command")
    assert "no dog" in osei.objections("maul")
    assert "already used" in osei.objections("dismiss")
    osei.do("new-combat")
    assert osei.objections("maul") == ""
