"""Entries and numbers that a GM adds either play or are refused."""

import re

import pytest

from rollbook.games.skirmish.validation.range_checks import NUMBERS
from rollbook_site import project
from tests.games.skirmish.skirmish_fight import Director
from tests.support.altered_content import altered, engine_for, refusal, rendered, tap_everything
from tests.support.player import Player

ADDED = """
skills: [{id: occult}]
professions: [{id: drifter, bonuses: {}}, {id: witch, bonuses: {occult: 3, brutal: -1}, favours: [occult]}]
terms: [{id: coven}]
rules: [{id: moonlight}]
conditions:
  - {id: marked}
  - {id: limping, movement_times: 1 / 2}
  - {id: feeble, adjustments: [{to: [damage], by: -3}]}
  - {id: uphill, ask: On high ground, adjustments: [{to: [sharp], by: 2}]}
  - {id: crowded, ask: Hemmed in, starts_on: in-reach and hurt, adjustments: [{to: [occult], by: -2}]}
  - {id: grazed, at_hp: 4, adjustments: [{to: [movement, occult], by: -1, when: [marked]}]}
actions:
  - {id: wait, group: other, speed: [action]}
  - {id: duck, group: defence, speed: [reaction]}
  - {id: guess, group: other, speed: [free], checks: [{kind: open}]}
  - {id: trick, group: attack, speed: [action], tags: [attack, hostile],
     checks: [{kind: attack, skill: charm, against: wit}]}
  - {id: shove, group: attack, speed: [action], tags: [hostile], inflicts: [limping],
     checks: [{name: Heave, kind: contest, skill: brutal, against: resolve},
              {name: Trip, kind: contest, skill: deft, against: resolve}]}
  - {id: lob, group: attack, speed: [action], tags: [attack, hostile], range: 2, range_when: hurt,
     checks: [{kind: attack, skill: occult, against: deft}]}
  - {id: cheer, group: support, speed: [action], inflicts: [inspired]}
abilities:
  - {id: brood, profession: drifter, speed: [free]}
  - {id: hex, profession: witch, speed: [action], tags: [attack, hostile], damage: 2, range: 4, cooldown: 2,
     critical_inflicts: [marked], checks: [{kind: attack, skill: occult, against: luck, retaliation: true}]}
  - {id: ward, profession: witch, speed: [reaction], checks: [{kind: defence, skill: occult, against: sharp}]}
  - {id: jinx, profession: witch, speed: [reaction], per_combat: 1,
     then: [{shift: 2 * occult}, {change: {hp: -1}}]}
  - {id: sting, profession: witch, speed: [free], tags: [hostile], damage: 1, per_combat: 2}
"""


@pytest.fixture(scope="module")
def brewed(tmp_path_factory):
    edits = [("game/numbers.yaml", "floor(deft / deft-per-tile)", "floor(wit / 3)")]
    return altered(tmp_path_factory.mktemp("content"), "skirmish", ADDED, edits)


@pytest.fixture(scope="module")
def brew_engine(brewed):
    return engine_for(brewed)


@pytest.fixture
def rex(brew_engine):
    """Sharp 7, Wit 3, and so 6 tiles."""
    return Player(brew_engine, "skirmish", ready_made="rex")


@pytest.fixture
def gm(brew_engine):
    return Director("Rex", "Marta", rules=brew_engine).fight("Rex", "Thug 1", "Marta")


def test_an_attack_on_a_skill_with_no_defence_does_the_usual_damage(gm, rex):
    assert gm.starts("attack", member="Rex", target="Thug 1", skill="trick")["defence"] == "wit"
    done = gm.act("attack", "Rex", "Thug 1", skill="trick", faces=[10, 8])
    assert (done["result"]["outcome"], gm.hp("Thug 1")) == ("Thug 1 loses 1 HP.", (4,))
    assert rex.do("use", skill="trick", faces=[10, 8])["result"]["outcome"] == "They lose 1 HP."


def test_the_bare_skill_adds_the_targets_bonus(gm):
    gm.act("attack", "Rex", "Thug 1", skill="trick", faces=[10, 9])
    assert gm.hp("Thug 1") == (5,)


def test_two_checks_against_one_skill_can_both_be_chosen(gm):
    done = gm.act("use", "Rex", "Thug 1", skill="shove", check="trip", faces=[10, 10])
    assert done["result"]["total"] == 14
    assert [each["label"] for each in gm.rows["Thug 1"]["chips"]] == ["Limping"]


def test_an_unrolled_boon_reaches_a_friend(gm):
    gm.act("use", "Rex", "Marta", skill="cheer")
    assert gm.conditions("Marta") == ["Inspired"]


def test_a_failed_defence_names_whoever_is_hurt(gm):
    done = gm.act("use", "Rex", "Thug 1", skill="ward", faces=[5, 9], allow=True)
    assert (done["result"]["outcome"], gm.hp("Rex", "Thug 1")) == ("Rex loses 1 HP.", (4, 5))


def test_a_shift_is_any_formula_and_brings_the_moves_other_effects(brew_engine):
    witch = Player(brew_engine, "skirmish", build={"name": "Zed", "profession": "witch"})
    gm = Director("Rex", rules=brew_engine)
    gm.seat(witch)
    gm.fight("Thug 1", "Rex", "Zed")
    done = gm.stack(gm.act("attack", "Thug 1", "Rex", [12, 8]), 0)
    assert (done["result"]["total"], gm.hp("Rex", "Zed")) == (12 + 2 - 6, (5, 4))
    assert "from 10 to 16" in " ".join(witch.do("use", skill="jinx", total=10)["notes"])
    assert witch.has("hp") == (4,)


def test_a_range_binds_only_while_its_predicate_holds(gm):
    far = {"member": "Rex", "target": "Thug 1", "skill": "lob", "distance": 3}
    assert not gm.objections("attack", **far)
    gm.hurt("Rex", 1)
    assert "2 tiles" in gm.objections("attack", **far)


def test_a_switch_starts_on_while_its_predicate_holds(gm):
    def is_on(distance):
        return gm.starts("attack", member="Rex", target="Thug 1", skill="lob", distance=distance)["crowded"]

    assert not is_on(1)
    gm.hurt("Rex", 1)
    assert (is_on(1), is_on(2)) == (True, False)


def test_a_damage_penalty_never_heals(gm):
    gm.hurt("Thug 1", 2)
    gm.do("as-member", member=gm.key("Rex"), do="condition", condition="feeble")
    gm.act("attack", "Rex", "Thug 1", skill="ranged-attack", faces=[10, 8])
    assert gm.hp("Thug 1") == (3,)


def test_a_fraction_of_movement_rounds_down_once(rex):
    rex.do("condition", condition="marked")
    rex.do("damage", amount=1)
    rex.do("condition", condition="limping")
    assert rex.has("movement") == (2,)
    assert "÷2 Limping" in rex.view()["status"][1]["sources"]
    rex.do("use", skill="dash")
    assert rex.has("movement") == (5,)


def test_an_asked_condition_adjusts_the_rolls_that_it_bears_on(rex):
    assert [rex.do("roll", skill="sharp", faces=[10], uphill=on)["result"]["total"] for on in (0, 1)] == [
        17,
        19,
    ]
    assert "uphill" not in [each["id"] for each in rex.plan("roll", skill="wit")["controls"]]


def test_pages_follow_the_content(brewed):
    pages = rendered(brewed)
    assert "1 HP" in pages["skirmish/actions/trick/"]
    assert "Raised by" in pages["skirmish/skills/occult/"]
    columns = re.findall('<th scope="col">(.*?)</th>', pages["skirmish/actions/movement/"])
    assert columns == ["Wit", "0–2", "3–5", "6–8", "9"]


@pytest.mark.slow
@pytest.mark.parametrize("profession", ["drifter", "witch"])
def test_every_button_works(brewed, brew_engine, gm, profession):
    player = Player(brew_engine, "skirmish", build={"name": "Zed", "profession": profession})
    used = {args.get("skill") for _, args in tap_everything(player)}
    assert used >= {"occult", "wait", "duck", *(each.id for each in brewed.abilities_of(profession))}
    assert tap_everything(player, "builder")
    assert player.view("print")["blocks"]
    gm.seat(player)
    for key in used & set(brewed.usable):
        assert gm.act("use", "Zed", skill=key, seed=1, allow=True)["save"] == gm.save
        gm.do("undo")


def test_a_changed_default_reaches_prose_and_play(tmp_path):
    book = altered(tmp_path, "skirmish", edits=[("settings.yaml", 'default: "10"', 'default: "12"')])
    assert "DC 12" in book.rules["support"].summary
    assert Player(engine_for(book), "skirmish").plan("use", skill="inspire")["goal"] == "DC 12"


def move(fields):
    return f"actions: [{{id: new, group: other, speed: [action], {fields}}}]"


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        (move("tags: [hostile], damage: wit"), "cannot read 'wit'"),
        (move("range: 1 / 0"), "divides by zero"),
        (move("cooldown: -2"), "between 0 and 199, not -2"),
        (move("checks: [{kind: open, fixed_bonus: self}]"), "cannot read 'self'"),
        (move("checks: [{kind: contest, skill: wit}]"), "rolled `against`"),
        (move("checks: [{kind: attack, against: wit}]"), "`attack` and `hostile`"),
        (move("damage: 1, checks: [{kind: support}]"), "only with a check of kind `attack`"),
        (move("gains: [wounded]"), "Wounded holds by itself"),
        (move("once_per_target: true"), "needs a check"),
        ("conditions: [{id: new, adjustments: [{to: [hp], by: 1}]}]", "no value 'hp'"),
        (
            "conditions: [{id: new, adjustments: [{to: [wit], by: 1, when: [dark]}]}]",
            "no fact or value 'dark'",
        ),
        ("conditions: [{id: new, adjustments: [{to: [wit], by: 1, ask: Dark}]}]", "on the condition itself"),
        ("conditions: [{id: new, movement_times: -1 / 2}]", "between 0 and 99"),
        (move("then: [{'on': [hit], change: {hp: 1}}]"), "no outcome 'hit'"),
        (move("then: [{'on': [critical], change: {hp: 1}}]"), "can be critical"),
        (move("then: [{change: {hp: 100}}]"), "between -99 and 99"),
        (move("then: [{lasting: {condition: engaged, until: dawn}}]"), "no moment 'dawn'"),
        (move("then: [{ends: engaged, change: {hp: 1}}]"), "exactly one of"),
        (move("then: [{shift: 1}, {shift: 2}]"), "only one `shift`"),
        (move("checks: [{kind: open}], then: [{shift: 1}]"), "and then no check"),
        (move("then: [{shift: 1, target: true}]"), "takes no other field"),
        (move("then: [{shift: fate}]"), "no fact or value 'fate'"),
        (move("range: 2, range_when: indoors"), "no fact or value 'indoors'"),
        ("conditions: [{id: new, starts_on: in-reach}]", "needs an `ask`"),
        ("conditions: [{id: new, ask: Close, starts_on: near}]", "no fact or value 'near'"),
        (move("requires: {when: brave}"), "no fact or value 'brave'"),
        (move("limits: [{per: turn, uses: 0}]"), "between 1 and 199"),
        ("conditions: [{id: new, when: sleepy}]", "no fact or value 'sleepy'"),
        ("conditions: [{id: new, adjustments: [{to: [result], by: 1}]}]", "between -1 and 0"),
        ("skills: [{id: hp}]", "'hp' already means something else"),
        ("skills: [{id: melee}]", "'melee' already means something else"),
        ("professions: [{id: none, bonuses: {}}]", "'none' already means something else"),
    ],
)
def test_an_entry_that_could_not_play_is_refused(tmp_path, added, cause):
    assert cause in refusal(tmp_path, "skirmish", added)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("game/numbers.yaml", "max-hp: 5", "max-hp: 5 + resolve"), "'max-hp': this formula cannot read"),
        (("game/numbers.yaml", "die-sides: 20", "die-sides: 0"), "between 2 and 100"),
        (("game/numbers.yaml", "deft-per-tile: 2", "deft-per-tile: 0"), "divides by zero"),
        (("game/mechanics.yaml", "when: [margin >= 0,", "when: [lead >= 0,"), "no fact or value 'lead'"),
        (("game/mechanics.yaml", "  contest:", "  struggle:"), "the engine needs 'contest' here"),
        (("settings.yaml", "attacker: The", "striker: The"), "needs the option 'attacker'"),
        (("actions/10-attacks.yaml", "attack, skill: sharp", "attack, skill: shrap"), "nearest is 'sharp'"),
    ],
)
def test_a_change_that_could_not_play_is_refused(tmp_path, edit, cause):
    assert cause in refusal(tmp_path, "skirmish", edits=[edit])


def test_every_number_that_the_code_names_is_checked():
    code = "".join(path.read_text("utf-8") for path in project.ROOT.glob("[em]*/**/skirmish/**/*.py"))
    named = set(re.findall(r"""\.number\(\s*["']([a-z-]+)["']""", code))
    # The declared `movement` stat reads this one.
    assert named | {"base-movement"} == set(NUMBERS)
