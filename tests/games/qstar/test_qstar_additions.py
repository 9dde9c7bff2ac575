"""Entries and numbers that a GM adds either play or are refused."""

import re

import pytest

from rollbook.games.qstar.validation.range_checks import number_spans
from rollbook_site import project
from tests.support.altered_content import altered, engine_for, refusal, rendered, tap_everything
from tests.support.player import Player

ADDED = """
attributes: [{id: psi, family: Psychic}]
skills:
  - {id: gambling, attribute: soul}
  - {id: mending, attribute: psi, heals: 3 + extras}
  - {id: archery, attribute: body, attacks: difficulty}
  - {id: tier-2, attribute: mind}
  - {id: pickpocket, attribute: body, against_perception: true}
acquisitions: [{id: fame}, {id: favour, start: 1, maximum: 2 * level}]
races:
  - {id: android}
  - {id: wisp, steps: {body: -2, force: -2, psi: 2}, bars: [melee], perks: [knuckles], halves: [capacity],
     acquisitions: {influence: -3}}
traits: [{id: plain}]
perks:
  - {id: lucky}
  - {id: knuckles, saves: {unarmed-attack: 1, reloading: 1}}
  - {id: surge, action_points: 1, cost: 0, acquisitions: {fame: 1}}
  - {id: adept, needs: {tier-2: 6}, requires: {any: [{when: level >= 2}, {when: perks.lucky}]}}
  - {id: second-wind, gives: [{change: {health: 3}}], limits: [{per: fight, uses: 2}]}
  - {id: short-assassin, unseen_damage: mind}
  - {id: short-bloodthirsty, on_melee_kill: true, action_points: 2, once_a_round: true}
  - {id: short-cleave, on_melee_kill: true, free_attack: true}
flaws: [{id: vain}, {id: frail, halves: [max-health]}]
conditions:
  - {id: soaked}
  - {id: frozen, stops_actions: true, zeroes: [pace]}
  - {id: limping, automatic: under-half-health, halves: [pace]}
  - {id: burning, wounds_a_turn: 2}
  - id: outlined
    attackers:
      - {to: [rolls], by: 3}
      - {to: [shots], by: 1, ask: It is dark, origin: dark}
      - {to: [rolls], by: 5, when: [under-half-health], origin: blood}
terms: [{id: void}]
rules: [{id: vacuum}]
"""
NUMBERS = "game/numbers.yaml"
EDITS = [
    (NUMBERS, "perception: mind / 2", "perception: (mind + search) / 2"),
    (NUMBERS, "usual-xp-award: 25", "usual-xp-award: 40"),
    (NUMBERS, "attribute-step-cost: 1", "attribute-step-cost: 2"),
    (NUMBERS, "starting-attribute-points: 3", "starting-attribute-points: 7"),
    (NUMBERS, "turn_order_attribute: mind", "turn_order_attribute: soul"),
]


@pytest.fixture(scope="module")
def brewed(tmp_path_factory):
    return altered(tmp_path_factory.mktemp("content"), "qstar", ADDED, EDITS)


@pytest.fixture(scope="module")
def qengine(brewed):
    """Stands in for the stock rules in `make`, `gm` and `duel`."""
    return engine_for(brewed)


def starts(plan):
    return {each["id"]: each["value"] for each in plan["controls"]}


def test_an_automatic_condition_halves(make):
    ada = make(body=8)
    assert ada.has("pace") == (4,)
    ada.do("damage", amount=7)
    ada.do("damage", amount=7)
    assert ada.has("pace") == (2,)


def test_a_stat_reads_whatever_its_formula_names(make):
    ada = make(mind=8, search=6)
    assert ada.has("perception") == (7,)
    assert ada.items(tab="fight")["Perception"]["sources"] == ["7 from Mind d8 and Search d6"]


def test_prices_and_starting_values_follow_the_numbers(make):
    ada = make(body=8)
    assert ada.has("attribute-points") == (3,)
    ada.do("raise", skill="mind")
    assert ada.has("attribute-points") == (1,)
    assert "this costs 2" in ada.plan("raise", skill="mind")["objections"][0]["text"]
    assert starts(ada.plan("xp"))["amount"] == 40
    assert ada.plan("turn-order")["button"] == "Roll d6"


def test_a_condition_may_change_every_attack_on_its_holder(duel):
    gm = duel()
    gm.own("Thug 1", "condition", condition="outlined")

    def die(skill, **args):
        return gm.plan("attack", member="Ada", target="Thug 1", skill=skill, **args)["button"]

    assert [die("melee"), die("archery"), die("archery", it_is_dark=1)] == [
        "Roll d8+3",
        "Roll d4+3",
        "Roll d4+4",
    ]
    gm.own("Thug 1", "damage", amount=12)
    assert die("melee") == "Roll d8+8"


def test_a_new_weapon_skill_meets_cover_and_stance(duel):
    gm = duel()
    gm.own("Thug 1", "condition", condition="prone")
    gm.own("Ada", "condition", condition="kneeling")
    assert gm.plan("attack", member="Ada", target="Thug 1", skill="archery")["button"] == "Roll d4−3"
    assert (
        gm.plan("attack", member="Ada", target="Thug 2", skill="archery", target_in_cover=1)["button"]
        == "Roll d4−1"
    )


def test_a_new_perk_cuts_the_cost_of_an_unarmed_attack(duel):
    gm = duel(gear=[], perks=["knuckles"])
    assert (
        starts(gm.plan("attack", member="Ada", target="Thug 1", skill="light-weapons")).get("knuckles")
        is None
    )
    gm.act("attack", "Ada", "Thug 1", skill="melee", faces=[2])
    assert gm.of("Ada", "action-points") == (3,)


def test_an_unarmed_attacker_starts_at_the_usual_gun(duel):
    assert starts(duel(gear=[], melee=4).plan("attack", member="Ada"))["skill"] == "light-weapons"


def test_treatment_starts_at_the_best_healing_skill(duel):
    gm = duel(mending=8)
    gm.own("Ada", "damage", amount=9)
    gm.act("treat", "Ada", "Ada", faces=[5])
    assert gm.of("Ada", "wounds") == (6,)
    gm.act("treat", "Ada", "Ada", skill="medicine", faces=[4, 1])
    assert gm.of("Ada", "wounds") == (5,)


def test_a_skill_says_whether_perception_may_answer_it(duel):
    gm = duel()
    answers = {
        skill: starts(gm.plan("contest", member="Ada", skill=skill, their_skill="perception"))["their-skill"]
        for skill in ("pickpocket", "gambling")
    }
    assert answers == {"pickpocket": "perception", "gambling": "gambling"}


def test_a_perk_may_write_its_own_requirement(make):
    def objections(**build):
        return [each["text"] for each in make(**build).plan("perk", perk="adept")["objections"]]

    assert objections(tier_2=6, xp=100) == objections(tier_2=6, granted_perks=["lucky"]) == []
    assert objections(tier_2=6) == objections(xp=100) != []
    assert objections()[0].startswith("Needs Tier 2 d6 and your level ≥ 2 or ")


def test_a_perk_may_give_something_a_few_times_a_fight(make):
    ada = make(perks=["second-wind"])
    ada.do("damage", amount=9)
    for action in ("use-perk", "turn", "use-perk", "turn"):
        ada.do(action)
    assert ada.has("wounds") == (3,)
    assert ada.plan("use-perk")["objections"][0]["code"] == "limit-per-fight"
    ada.do("end-fight")
    assert ada.plan("use-perk")["objections"] == []


def test_the_short_fields_of_a_perk_play_as_the_general_ones_do(duel):
    gm = duel(foe={"health": 9}, perks=["short-assassin", "short-bloodthirsty", "short-cleave"])
    done = gm.act("attack", "Ada", "Thug 1", short_assassin=1, faces=[6, 4, 1])
    assert done["result"]["outcome"] == "9 wounds (4 weapon + 0 Extras + 5 unseen)."
    assert gm.of("Ada", "action-points") == (4,)
    gm.act("attack", "Ada", "Thug 2", damage=9, faces=[6])
    assert (gm.of("Thug 2", "health"), gm.of("Ada", "action-points")) == ((0,), (4,))


def test_the_short_fields_of_a_condition_play_as_the_general_ones_do(make):
    ada = make()
    ada.do("condition", condition="frozen")
    ada.do("condition", condition="burning")
    ada.do("turn")
    assert ada.has("pace", "action-points", "wounds") == (0, 0, 2)
    assert ada.plan("use", skill="melee")["objections"][0]["text"] == "Frozen: you cannot act."


def test_random_characters_stay_legal(qengine):
    players = [Player(qengine, "qstar", random=True, seed=seed) for seed in range(12)]
    assert {player.save["character"]["picks"]["race"][0] for player in players} == {
        "human",
        "android",
        "wisp",
    }
    assert [player.problems for player in players] == [[]] * 12


def test_pages_follow_the_content(brewed):
    pages = rendered(brewed)
    assert "Each step up costs 2 Attribute Points" in pages["qstar/attributes/psi/"]
    assert "conditions/prone/" in pages["qstar/skills/archery/"]
    assert "Reloading: 1" in pages["qstar/perks/knuckles/"]


@pytest.mark.slow
def test_every_button_works(make, gm):
    ada = make(name="Ada", race="wisp", traits=["plain"], perks=["lucky", "surge"], flaws=["vain", "frail"])
    assert ("use-perk", {"perk": "surge"}) in tap_everything(ada)
    assert ("race", {"race": "android"}) in tap_everything(ada, "builder")
    assert ada.view("print")["blocks"]
    gm.seat(ada)
    gm.foe()
    gm.do("condition", member=gm.key("Ada"), condition="burning")
    gm.do("start-fight", faces=[3, 2])
    gm.act("attack", "Ada", "Thug 1", skill="melee", seed=1, allow=True)
    gm.do("award", what="favour", amount=5)
    assert gm.of("Ada", "wounds", "favour") == (2, 2)


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ("perks: [{id: new, cost: level}]", "cannot read 'level'"),
        ("perks: [{id: new, cost: 1 / 0}]", "divides by zero"),
        ("perks: [{id: new, free_attack: true, unseen_damage: mind}]", "one switch"),
        ("perks: [{id: new, saves: {+: 1}}]", "cannot be an id"),
        ("perks: [{id: new, requires: {when: bulk < 3}}]", "cannot read 'bulk'"),
        ("perks: [{id: new, gives: [{set: {health: 1}}]}]", "only a `change`"),
        ("perks: [{id: new, limits: [{per: day, uses: 1}]}]", "turn or fight"),
        ("perks: [{id: new, effects: [{to: [damage-die], by: 1}]}]", "between 2 and 999"),
        ("flaws: [{id: new, effects: [{to: [pace], by: 1, when: [stat.pace < 2]}]}]", "depends on itself"),
        (
            "flaws: [{id: new, effects: [{to: [pace], by: 1, when: [bloodied]}]}]",
            "no fact or value 'bloodied'",
        ),
        ("skills: [{id: new, attribute: mind, heals: mind}]", "cannot read 'mind'"),
        ("skills: [{id: pace, attribute: body}]", "'pace' already means something else"),
        ("skills: [{id: loot, attribute: body}]", "'loot' already means something else"),
        ("acquisitions: [{id: xp}]", "'xp' already means something else"),
        ("acquisitions: [{id: new, maximum: soul}]", "cannot read 'soul'"),
        ("attributes: [{id: armed, family: Odd}]", "'armed' already means something else"),
        ("flaws: [{id: new, effects: [{to: [pace], by: body}]}]", "cannot read 'body'"),
        ("flaws: [{id: new, halves: [stealth]}]", "`times` is for stats, and 'stealth' is not one"),
        ("conditions: [{id: new, wounds_a_turn: -1}]", "between 0 and 999, not -1"),
        ("conditions: [{id: new, attackers: [{to: [pace], by: 1}]}]", "no attack roll 'pace'"),
        ("conditions: [{id: new, automatic: dying, halves: [max-health]}]", "cannot depend"),
    ],
)
def test_an_entry_that_could_not_play_is_refused(tmp_path, added, cause):
    assert cause in refusal(tmp_path, "qstar", added)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ((NUMBERS, "pace: body / 2", "pace: level"), "'pace': this formula cannot read 'level'"),
        ((NUMBERS, "light-items-per-bulk: 10", "light-items-per-bulk: 0"), "between 1 and 999"),
        (("game/mechanics.yaml", "  task:", "  job:"), "needs 'task'"),
        (("settings.yaml", "re-roll:", "again:"), "needs the option 're-roll'"),
        (("acquisitions.yaml", "id: loot", "id: salvage"), "needs 'loot' among the acquisitions"),
        (("skills/20-knowledge.yaml", "  heals: medicine-healing\n", ""), "a skill that `heals`"),
        (("skills/10-action.yaml", "  attacks: parry\n", ""), "`attacks: parry`"),
    ],
)
def test_a_change_that_could_not_play_is_refused(tmp_path, edit, cause):
    assert cause in refusal(tmp_path, "qstar", edits=[edit])


def test_every_number_that_the_code_names_is_checked(qstar):
    code = "".join(path.read_text("utf-8") for path in project.ROOT.glob("[em]*/**/qstar/**/*.py"))
    named = set(re.findall(r"""\.number\(\s*["']([a-z-]+)""", code))
    assert "heavy-hit" in named
    assert named <= set(number_spans(qstar))
