"""Professions and their abilities. The ready-made party's bonuses are listed in `skirmish_fight.py`."""

import re

import pytest

from tests.games.skirmish.skirmish_fight import Director
from tests.games.skirmish.skirmish_table import Player
from tests.support.player import Objection
from tests.support.scenarios import scenario

BONUSES = {
    "gunman": {"sharp": 2, "charm": 1},
    "brawler": {"brutal": 2, "deft": 1},
    "medic": {"wit": 2, "resolve": 1},
    "negotiator": {"charm": 2, "sharp": 1},
    "hunk": {"resolve": 2, "deft": 1},
    "gambit": {"luck": 3},
}
SKILLS = ("charm", "sharp", "brutal", "resolve", "deft", "wit", "luck")


@scenario("skirmish", "professions/gunman", "professions/brawler", "professions/medic", at="sheet")
@scenario("skirmish", "professions/negotiator", "professions/hunk", "professions/gambit", at="sheet")
@pytest.mark.parametrize("profession", BONUSES)
def test_a_professions_bonuses(profession):
    assert Player(profession).has(*SKILLS) == tuple(BONUSES[profession].get(key, 0) for key in SKILLS)


@scenario("skirmish", "professions/gunman", "professions/brawler", "professions/medic", at="table")
@scenario("skirmish", "professions/negotiator", "professions/hunk", "professions/gambit", at="table")
def test_each_professions_bonus_turns_a_roll_against_a_thug():
    gm = Director("Rex", "Marta", "Osei", "Vivian", "Tor", "Penny")
    # 5 points and the profession's 2 make 5 + 7, which beats the thug's 9 + 2 by one.
    for name, skill in (("Rex", "ranged-attack"), ("Marta", "melee-attack"), ("Osei", "maul")):
        gm.act("attack", name, "Thug 1", [5, 9], skill=skill)
    # With Luck 5 + 3, the lower die makes 4 + 8.
    gm.act("attack", "Penny", "Thug 1", [18, 4, 9], skill="ranged-attack", luck=1)
    # 3 + 7 meets DC 10. The thug's lower die then makes 8 + 2, and Tor's 3 + 7 wins the tie.
    gm.act("support", "Vivian", "Thug 1", [3], skill="intimidate")
    gm.act("attack", "Thug 1", "Tor", [8, 19, 3], skill="melee-attack")
    assert gm.hp("Thug 1", "Tor") == (1, 5) and "Intimidated" not in gm.conditions("Thug 1")


@scenario("skirmish", "abilities/suppressing-fire", at="sheet")
def test_suppressing_fire_on_a_sheet():
    rex = Player("gunman")
    rex.use("ranged-attack", [2], their_total=9)
    assert rex.offered == ["Suppressing Fire"]
    assert "Suppressed" in rex.use("suppressing-fire")["notes"][0]
    assert "already used" in rex.objections("suppressing-fire")


@scenario("skirmish", "abilities/suppressing-fire", "conditions/suppressed", "conditions/dashing", at="table")
def test_suppressing_fire_at_a_table():
    gm = Director("Rex").fight("Rex", "Thug 1")
    # 2 + 7 misses 10 + 2. The thug moves 5 + 2 / 2 tiles, which a Dash restores and later doubles.
    gm.act("attack", "Rex", "Thug 1", [2, 10])
    gm.press(gm.reactions["Rex: Suppressing Fire"][0])
    gm.next()
    assert gm.of("Thug 1", "hp", "movement") == (5, 0)
    for tiles in (6, 12):
        gm.act("use", "Thug 1", skill="dash")
        assert gm.of("Thug 1", "movement") == (tiles,)
        gm.next(2)


@scenario("skirmish", "abilities/riposte", at="sheet")
def test_riposte_on_a_sheet():
    marta = Player("brawler", brutal=5)
    notes = marta.do("use", skill="defensive-roll", their_total=12, faces=[4])["notes"]
    assert notes[-1] == "You may use Riposte when this turn ends, on a target within 1 tile."
    assert "reaches 1 tile" in marta.objections("riposte", distance=10)
    # 6 + 7 beats 12. She then skips one of her own turns.
    assert marta.use("riposte", [6], their_total=12)["outcome"] == "They lose 1 HP."
    marta.do("new-turn")
    assert marta.objections("riposte")
    marta.do("new-turn")
    assert not marta.objections("riposte")


@scenario("skirmish", "abilities/riposte", at="table")
@pytest.mark.parametrize(("distance", "is_offered"), [(1, True), (10, False)])
def test_riposte_is_offered_only_with_the_attacker_in_reach(distance, is_offered):
    gm = Director("Marta", thugs=2).fight("Thug 1", "Thug 2", "Marta")
    skill = "melee-attack" if is_offered else "ranged-attack"
    # 15 + 2 hits her Resolve of 5 + 5.
    done = gm.act("attack", "Thug 1", "Marta", [15, 5], skill=skill, distance=distance, defence="resolve")
    told = " ".join([*done["notes"], *gm.next()["notes"]])
    assert ("Riposte" in told, "Marta: Riposte" in gm.reactions) == (is_offered, is_offered)
    # Whoever shot her, she may strike someone who is next to her: 6 + 7 beats 10 + 2.
    gm.act("use", "Marta", faces=[6, 10], skill="riposte")
    assert gm.hp("Marta", "Thug 1", "Thug 2") == ((4, 4, 5) if is_offered else (4, 5, 4))


@scenario("skirmish", "abilities/enhanced-heal", at="sheet")
def test_enhanced_heal_on_a_sheet():
    osei = Player("medic")
    # 7 + 2 misses DC 10 and uses nothing up. 8 + 2 meets it.
    assert osei.use("enhanced-heal", [7], target="Rex")["verdict"]["kind"] == "failure"
    assert "2 HP" in osei.use("enhanced-heal", [8], target="Rex")["outcome"]
    assert "already used" in osei.objections("enhanced-heal", target="Rex")
    assert not osei.objections("enhanced-heal", target="Tor")


@scenario("skirmish", "abilities/enhanced-heal", "conditions/unconscious", at="table")
def test_enhanced_heal_at_a_table():
    gm = Director("Osei", "Rex").fight("Rex", "Osei", "Thug 1")
    gm.hurt("Rex", 5)
    assert gm.objections("attack", member="Rex") == "Rex is Unconscious."
    gm.next()
    # 3 + 7 meets DC 10.
    gm.act("support", "Osei", "Rex", [3])
    assert (gm.hp("Rex"), gm.conditions("Rex")) == ((2,), ["Wounded"])
    gm.hurt("Rex", 2)
    gm.next(3)
    assert "already used Enhanced Heal on Rex" in gm.objections("support", member="Osei", target="Rex")


@scenario("skirmish", "abilities/bring-em-down", at="sheet")
def test_bring_em_down_on_a_sheet():
    vivian = Player("negotiator")
    # 7 + 2 misses DC 10, and 8 + 2 meets it.
    for face, offered in ((7, []), (8, ["Bring 'Em Down"])):
        vivian.use("intimidate", [face])
        assert vivian.offered == offered
    assert "Hopeless" in vivian.use("bring-em-down")["notes"][0]
    assert "already used" in vivian.objections("bring-em-down")


@scenario("skirmish", "abilities/bring-em-down", "conditions/hopeless", at="table")
def test_bring_em_down_at_a_table():
    gm = Director("Vivian").fight("Vivian", "Thug 1")
    gm.act("support", "Vivian", "Thug 1", [3], skill="intimidate")
    gm.press(gm.reactions["Vivian: Bring 'Em Down"][0])
    gm.next()
    assert gm.objections("attack", member="Thug 1") == "Thug 1 is Hopeless."
    gm.next()
    # 5 + 4 beats the lower Resolve die, 3 + 2. Hopeless ends with this turn.
    gm.act("attack", "Vivian", "Thug 1", [5, 18, 3], defence="resolve")
    gm.next()
    assert (gm.hp("Thug 1"), gm.conditions("Thug 1")) == ((4,), ["Intimidated"])


@scenario("skirmish", "abilities/rallying-cry", at="sheet")
def test_rallying_cry_on_a_sheet():
    vivian = Player("negotiator")
    vivian.do("new-turn")
    vivian.use("rallying-cry")
    assert vivian.objections("ranged-attack") and vivian.objections("heal")
    vivian.use("inspire", [8])
    vivian.use("taunt", [8])
    assert "taken your action" in vivian.objections("instruct")


@scenario("skirmish", "abilities/rallying-cry", "conditions/inspired", "conditions/instructed", at="table")
def test_rallying_cry_at_a_table():
    gm = Director("Vivian", "Rex").fight("Vivian", "Rex", "Thug 1")
    gm.act("use", "Vivian", skill="rallying-cry")
    # 3 + 7 and 8 + 2 meet DC 10. Rex keeps the higher die: 6 + 7 beats 10 + 2, for 1 + 1.
    gm.act("support", "Vivian", "Rex", [3], skill="inspire")
    gm.act("support", "Vivian", "Rex", [8], skill="instruct")
    gm.next()
    gm.act("attack", "Rex", "Thug 1", [2, 6, 10])
    assert (gm.hp("Thug 1"), gm.conditions("Rex")) == ((3,), [])


@scenario("skirmish", "abilities/second-wind", at="sheet")
def test_second_wind_on_a_sheet():
    tor = Player("hunk")
    for hp in (1, 0):
        tor.do("damage", amount=5)
        tor.do("end-turn")
        assert tor.has("hp") == (hp,)
    # A new combat does not wake him, but he has the ability for a fall in that combat.
    tor.do("new-combat")
    tor.do("new-turn")
    assert tor.has("hp") == (0,) and "Event Director" in tor.plan("sleep")["warnings"][0]
    tor.do("heal", amount=2)
    tor.do("damage", amount=2)
    tor.do("end-turn")
    assert tor.has("hp") == (1,)


@scenario("skirmish", "abilities/second-wind", "conditions/wounded", at="table")
def test_second_wind_at_a_table():
    gm = Director("Tor", thugs=2).fight("Thug 1", "Thug 2", "Tor")
    gm.hurt("Tor", 4)
    # 15 + 2 beats 2 + 7. At 1 HP he keeps the lower die, and 9 + 4 beats 10 + 2.
    gm.act("attack", "Thug 1", "Tor", [15, 2])
    assert gm.hp("Tor") == (0,)
    gm.next()
    done = gm.act("attack", "Tor", "Thug 1", [19, 9, 10], skill="melee-attack")
    assert (done["result"]["total"], gm.hp("Tor", "Thug 1")) == (13, (1, 4))
    assert not re.search(r"(?i)\byour?\b", " ".join(gm.save["journal"]))


def test_neither_a_new_fight_nor_a_rest_revives_a_beaten_hunk():
    gm = Director("Rex", profession="hunk").fight("Rex", "Thug 1")
    for _ in range(2):
        gm.hurt("Thug 1", 5)
        gm.next()
    gm.do("end-fight")
    with pytest.raises(Objection, match="Thug 1 is beaten"):
        gm.act("as-member", "Thug 1", do="sleep")
    gm.do("start-fight", seed=1)
    gm.next(2)
    assert gm.hp("Thug 1") == (0,)
