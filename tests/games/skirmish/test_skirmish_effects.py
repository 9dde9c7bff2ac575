"""A move's general effects, limits and requirements, and the short fields that stand for them."""

import pytest

from tests.games.skirmish.skirmish_fight import Director
from tests.support.altered_content import altered, engine_for, rendered
from tests.support.player import Player, conditions

ADDED = """
professions: [{id: agent-47, bonuses: {}}]
conditions:
  - {id: shaken, steps_down: true, ends: [next-roll]}
  - {id: mired, movement_times: 0, cancels_with: dashing}
  - {id: burn-2, adjustments: [{to: [deft], by: -2}]}
  - {id: grazed, at_hp: 4}
  - {id: lonely, when: profession.medic and not has-dog, disadvantage: [wit]}
actions:
  - {id: whistle, group: dogs, speed: [free], needs_dog: true, dismisses_dogs: true, regains: 1, cooldown: 2}
  - {id: rally, group: support, speed: [free], once_per_target: true, removes: [mired], gains: [inspired],
     gains_on_failure: [shaken], critical_inflicts: [instructed], checks: [{kind: support, skill: charm}]}
  - id: focus
    group: other
    speed: [free]
    requires: {any: [{when: wit >= 5}, {when: hurt}]}
    limits: [{per: turn, uses: 1}, {per: day, uses: 2}]
    then: [{lasting: {turns: 1, adjusts: [{to: [sharp], by: 3}]}}]
  - id: drain
    group: attack
    speed: [free]
    tags: [hostile]
    then:
      - {target: true, change: {hp: -2}}
      - {target: true, only_if: hp <= 1, lasting: {condition: burn-2}}
      - {change: {hp: 1}}
abilities:
  - {id: vanish, profession: agent-47, speed: [free]}
"""


@pytest.fixture(scope="module")
def brewed(tmp_path_factory):
    return altered(tmp_path_factory.mktemp("content"), "skirmish", ADDED)


@pytest.fixture(scope="module")
def rules(brewed):
    return engine_for(brewed)


def codes(player, skill, **args):
    return [each["code"] for each in player.plan("use", skill=skill, **args)["objections"]]


def test_short_fields_dismiss_dogs_regain_hp_and_start_a_cooldown(rules):
    osei = Player(rules, "skirmish", ready_made="osei")
    osei.do("damage", amount=2)
    assert conditions(osei) == ["Grazed"]
    osei.do("use", skill="whistle")
    assert (osei.has("hp", "dogs"), conditions(osei)) == ((4, 1), ["Grazed", "Lonely"])
    waits = []
    for _ in range(3):
        osei.do("new-turn")
        waits.append(codes(osei, "whistle"))
    assert waits == [["no-dog", "limit-per-cooldown"], ["no-dog", "limit-per-cooldown"], ["no-dog"]]


def test_short_fields_follow_the_outcome(rules):
    rex = Player(rules, "skirmish", ready_made="rex")
    rex.do("condition", condition="mired")
    rex.do("use", skill="rally", target="Tor", faces=[1])
    assert (conditions(rex), codes(rex, "rally", target="Tor")) == (["Mired", "Shaken"], [])
    stepped_down = rex.do("use", skill="rally", target="Tor", faces=[19])["result"]
    assert (stepped_down["verdict"]["text"], conditions(rex)) == ("Success", ["Inspired"])
    assert codes(rex, "rally", target="Tor") == ["used-on-target"]
    assert "They are Instructed" in rex.do("use", skill="rally", faces=[19])["result"]["outcome"]


def test_conditions_that_cancel_leave_movement_as_it_was(rules):
    rex = Player(rules, "skirmish", ready_made="rex")
    rex.do("condition", condition="mired")
    assert rex.has("movement") == (0,)
    rex.do("use", skill="dash")
    assert rex.has("movement") == (7,)


def test_a_move_with_its_own_requirement_limits_and_lasting_effect(rules):
    rex = Player(rules, "skirmish", ready_made="rex")
    (objection,) = rex.plan("use", skill="focus")["objections"]
    assert objection["text"].endswith("Wit ≥ 5 or you have lost HP.")
    rex.do("damage", amount=1)
    rex.do("use", skill="focus")
    assert (rex.has("sharp"), codes(rex, "focus")) == ((10,), ["limit-per-turn"])
    rex.do("new-turn")
    rex.do("end-turn")
    assert rex.has("sharp") == (7,)
    rex.do("use", skill="focus")
    rex.do("new-combat")
    assert (rex.has("sharp"), codes(rex, "focus")) == ((7,), ["limit-per-day"])
    rex.do("sleep")
    assert codes(rex, "focus") == ["requirement"]


def test_effects_reach_a_target_in_order_and_a_sheet_tells_of_them(rules):
    gm = Director("Rex", rules=rules)
    gm.hurt("Rex", 2)
    gm.act("use", "Rex", "Thug 1", skill="drain")
    assert (gm.hp("Rex"), gm.of("Thug 1", "hp", "deft")) == ((4,), (3, 2))
    gm.act("use", "Rex", "Thug 1", skill="drain")
    assert gm.of("Thug 1", "hp", "deft") == (1, 0)
    (note,) = Player(rules, "skirmish", ready_made="rex").do("use", skill="drain")["notes"]
    assert note.startswith("They lose 2 HP. If HP ≤ 1: They are Burn 2.")


def test_an_id_with_digits_is_not_read_as_a_subtraction(rules):
    assert codes(Player(rules, "skirmish", ready_made="rex"), "vanish") == ["other-profession"]
    assert codes(Player(rules, "skirmish", build={"profession": "agent-47"}), "vanish") == []


def test_pages_show_the_general_form(brewed):
    pages = rendered(brewed)
    assert "Once per turn; 2 times per day" in pages["skirmish/actions/focus/"]
    assert "When you are above 2 HP" in pages["skirmish/conditions/wounded/"]
    assert "you have lost HP and HP ≤ 4" in pages["skirmish/conditions/grazed/"]
    assert "Drain" in pages["skirmish/conditions/burn-2/"]
