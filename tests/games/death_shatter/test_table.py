"""The GM's table: a scripted evening, and the rules that need two sides."""

import json
from fractions import Fraction
from itertools import product

import pytest

from tests.support.player import Objection, chips


def ghoul(gm, count=1, **block):
    gm.do(
        "stat-block", block="new", name="Ghoul", count=count, more=1, **({"resolve": 20, "armor": 8} | block)
    )


def order(gm):
    table = gm.save["character"]
    return [table["members"][key]["character"]["name"] for key in table["order"]]


def test_an_evening(gm, seat):
    seat("Slag", stat="muscle", muscle=4, balance=2, dodge=2, draconic_rage=2)
    seat("Indigo", patron="ultraviolets-touch", cool=1, conduit=3, muscle=2, regeneration=3)
    ghoul(
        gm,
        2,
        resolve=10,
        armor=8,
        balance=2,
        muscle=3,
        complexity="mechanical",
        vulnerable_blunt=1,
        credits=40,
    )
    gm.do("enter-labyrinth", name="The Sump", cairns=2)
    gm.do("cairn", cairn=1, deed="honour")
    gm.do("award", who="Indigo", credits=340)

    # Three tie on Balance 2 and roll 9, 7 and 7; the two ghouls then roll 2 and 12.
    gm.do("start-fight", faces=[4, 5, 3, 4, 1, 6, 1, 1, 6, 6])
    assert order(gm) == ["Slag", "Ghoul 2", "Ghoul 1", "Indigo"]

    # Slag ignites as a flash, and punches as a focus: 8 meets armor 8, for 3 and 4 more for the vulnerable.
    gm.do("use", member="Slag", skill="draconic-rage")
    gm.do("attack", member="Slag", target="Ghoul 2", faces=[2, 2, 2, 2, 3])
    assert gm.of("Ghoul 2", "resolve") == (3,)
    with pytest.raises(Objection, match="no focus action left"):
        gm.do("attack", member="Slag", target="Ghoul 1")

    # Indigo's Dodge of 6 ties the first ghoul's attack. The second wins, and deals 5 to her 4 Resolve.
    gm.do("next-turn")
    gm.do("attack", member="Ghoul 2", target="Indigo", check="against-a-dodge", faces=[2, 2, 2, 6])
    gm.do("next-turn")
    gm.do("attack", member="Ghoul 1", target="Indigo", check="against-a-dodge", faces=[2, 2, 3, 6, 1, 4])
    assert gm.of("Indigo", "resolve") == (0,)
    gm.do("respawn", member="Indigo")
    assert gm.of("Indigo", "resolve", "max-resolve", "credits") == (3, 3, 0)

    # Round 2: the aura's 10 beats both ghouls, and then their turns are passed over.
    gm.do("next-turn")
    assert gm.do("next-turn")["label"] == "Round 2: Slag"
    near = {f"in-{gm.key(name)}": 1 for name in ("Ghoul 1", "Ghoul 2")}
    gm.do("use", member="Slag", skill="draconic-rage", check="damage", faces=[4, 6], **near)
    assert gm.do("next-turn")["label"] == "Round 2: Indigo"
    assert gm.plan("award")["warnings"] == [
        "The defeated foes carry 80 credits. Shared out, that is 40 each."
    ]

    # The respawn's reset waited for the fight to end.
    gm.do("end-fight")
    assert (gm.of("Ghoul 1", "resolve"), gm.items(tab="labyrinth")["Resets"]["value"]) == ((10,), "2")
    with pytest.raises(Objection, match="locked"):
        gm.do("cairn", cairn=2, deed="dismantle")
    for number, deed in ((1, "dismantle"), (2, "unlock"), (2, "dismantle")):
        gm.do("cairn", cairn=number, deed=deed)
    assert "Indigo: Credits 0 → 600. 340 dropped credits are lost." in gm.do("seal", pay=600)["notes"]

    gm.do("award", shards=2)
    gm.do("pass-days", days=7, **{f"wage-{gm.key('Indigo')}": 30})
    gm.do("gift", who="Indigo", shards=1, credits=250)
    assert gm.of("Indigo", "max-resolve", "credits") == (4, 600 + 150 - 250)
    assert gm.of("Slag", "dodge", "credits") == (2, 600)
    assert gm.items(tab="campaign")["Given so far"]["value"] == "750"


def test_initiative_by_balance(gm, seat):
    for name, balance in zip("ABCD", (4, 2, 2, 1), strict=True):
        seat(name, balance=balance)
    gm.do("start-fight", faces=[3, 4, 4, 5])
    assert order(gm) == list("ACBD")


@pytest.mark.parametrize(
    ("build", "speeds", "is_legal"),
    [
        ({}, "flash focus", True),
        ({}, "flash flash", True),
        ({}, "focus focus", False),
        ({}, "flash flash flash", False),
        ({"shadows_embrace": 1}, "flash flash focus", True),
    ],
)
def test_the_actions_in_a_turn(gm, seat, build, speeds, is_legal):
    seat("Rose", **build)
    gm.do("start-fight")
    *first, last = speeds.split()
    for speed in first:
        gm.do("other-action", speed=speed)
    assert (gm.plan("other-action", speed=last)["objections"] == []) == is_legal


def test_the_odds_of_each_defence(gm, seat):
    seat("Rose", muscle=3)
    ghoul(gm)
    plan = gm.plan("attack", member="Rose", target="Ghoul 1")
    defences = next(each for each in plan["controls"] if each["id"] == "check")
    assert dict(zip(dict(defences["options"]), defences["option_notes"], strict=True)) == {
        "against-armor": "84% to hit",
        "against-a-dodge": "97% to hit",
        "against-a-parry": "97% to hit",
    }


def test_reacting_may_take_the_higher_of_the_two(gm, seat):
    seat("Rose", muscle=2)
    ghoul(gm, dodge=2)
    gm.do("setting", setting="reacting", option="higher")
    aimed = {"member": "Rose", "target": "Ghoul 1", "check": "against-a-dodge"}
    hits = sum(8 <= a + b > c + d for a, b, c, d in product(range(1, 7), repeat=4))
    assert Fraction(gm.plan("attack", **aimed)["chances"][0]["fraction"]) == Fraction(hits, 6**4)
    assert gm.do("attack", faces=[3, 4, 1, 1], **aimed)["result"]["verdict"]["kind"] == "failure"


def test_parry_does_not_stop_a_bullet(gm, seat):
    seat("Rose")
    ghoul(gm, range="fired")
    with pytest.raises(Objection, match="only against a melee attack"):
        gm.do("attack", member="Ghoul 1", target="Rose", check="against-a-parry")


def test_fire_burns_a_vulnerable_foe_turn_by_turn(gm, seat):
    player = seat("Rose", balance=2)
    player.do("weapon", name="Torch", complexity="energy", type="slashing", energy="fire")
    gm.seat(player)
    ghoul(gm, resolve=30, vulnerable_fire=1)
    gm.do("start-fight")
    gm.do("attack", member="Rose", target="Ghoul 1", faces=[4, 4, 1, 1, 1])
    left = []
    for _ in range(4):
        gm.do("next-turn")
        gm.do("next-turn")
        left += gm.of("Ghoul 1", "resolve")
    assert left == [24, 21, 18, 18]


def test_the_defenders_skills_apply_in_the_ruled_order(gm, seat):
    player = seat(
        "Queen",
        muscle=6,
        karma=4,
        dodge=2,
        perception=3,
        graceful_crane=1,
        molten_invulnerability=2,
        koriast_avatar_of_the_black_flame=3,
    )
    player.do("use", skill="koriast-avatar-of-the-black-flame", faces=[6] * 3)
    player.do("use", skill="molten-invulnerability", faces=[6] * 2)
    gm.seat(player)
    ghoul(gm, complexity="energy", energy="cryo")
    done = gm.do("attack", member="Ghoul 1", target="Queen", armor=4, faces=[6, 6, 6, 5])
    assert done["result"]["total"] == 6 - 2
    assert gm.of("Queen", "resolve") == (12 - (9 - 6),)


def test_a_held_focus_reads_the_target_and_ends_with_it(gm, seat):
    seat("Rose", hypnotic_sway=3, bluff=2)
    ghoul(gm, intuition=3)
    aimed = {"member": "Rose", "skill": "hypnotic-sway", "target": "Ghoul 1"}
    gm.do("use", faces=[5, 4, 4], **aimed)
    assert (gm.of("Ghoul 1", "armor"), gm.plan("use", again=1, **aimed)["goal"]) == ((6,), "DC 14")
    gm.do("use", again=1, faces=[5, 4, 4], **aimed)
    row = gm.items()["Ghoul 1"]
    assert (row["detail"], chips(row)) == ("Armor 8", [("Disoriented", 0)])
    assert gm.of("Rose", "bluff") == (1,)


def test_a_contest_rolls_the_targets_pool_and_the_gm_picks_bad_luck(gm, seat):
    seat("Wren", intuition=2, mind_prison=2)
    ghoul(gm, intuition=2)
    gm.do("as-member", member="Ghoul 1", do="bad-luck", by=1)
    gm.do(
        "use",
        member="Wren",
        skill="mind-prison",
        target="Ghoul 1",
        their_bad_luck=1,
        faces=[3, 3, 6, 4, 1, 5, 2, 1],
    )
    assert gm.of("Ghoul 1", "resolve", "bad-luck") == (13, 0)
    assert gm.of("Wren", "resolve") == (11,)


def test_healing_and_revival_reach_another(gm, seat):
    seat("Indigo", conduit=6, karma=3, regeneration=2, revival=1)
    seat("Rose")
    gm.do("as-member", member="Rose", do="damage", amount=99)
    gm.do("use", member="Indigo", skill="revival", target="Rose")
    gm.do("use", member="Indigo", skill="regeneration", target="Rose", faces=[6, 6])
    assert (gm.of("Rose", "resolve"), gm.of("Indigo", "conduit", "karma", "resolve")) == ((8,), (3, 0, 9))


def test_disposition_applies_and_shifts(gm, seat):
    seat("Cinder", persuasion=2)
    ghoul(gm, disposition=-3)
    done = gm.do("use", member="Cinder", skill="persuasion", target="Ghoul 1", dc=5, faces=[3, 4])
    assert (done["result"]["total"], done["notes"]) == (4, ["Ghoul 1: Disposition is now Wary (−4)."])


def test_no_cairn_works_during_a_hack(gm, seat):
    seat("Patch", netrunning=1)
    gm.do("enter-labyrinth")
    gm.do("as-member", member="Patch", do="damage", amount=99)
    with pytest.raises(Objection, match="No cairn to respawn at"):
        gm.do("respawn", member="Patch")
    gm.do("cairn", cairn=1, deed="honour")
    gm.do("cairn", cairn=2, deed="hack")
    for action, args in (("respawn", {"member": "Patch"}), ("cairn", {"cairn": 1, "deed": "honour"})):
        with pytest.raises(Objection, match="No cairn works while someone is Netrunning"):
            gm.do(action, **args)


def test_a_newer_link_says_what_changed_and_an_older_one_is_questioned(gm, seat):
    player = seat("Rose")
    older = json.dumps(player.save)
    player.do("learn", pool="dodge")
    assert gm.plan("join", document=json.dumps(player.save))["notes"][:2] == ["Dodge 1 → 2.", "Shards 7 → 6."]
    gm.seat(player)
    with pytest.raises(Objection, match="older"):
        gm.do("join", document=older)
    handed = gm.handed_back("Rose").save
    assert (handed["id"], handed["character"]) == (player.save["id"], player.save["character"])


def test_party_reputation(gm, seat):
    seat("Rose")
    gm.do("reputation", with_="owls", by=2)
    assert gm.items(tab="campaign")["Owls"]["detail"] == "Rose +2"
