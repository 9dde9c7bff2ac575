"""Build files and the builder."""

import pytest

from rollbook import RollbookError
from rollbook.rules.content import Limit
from tests.support.player import Objection, Player

FAMILIES = {
    "body": "athletics force heavy-weapons light-weapons lockpick melee operate stealth",
    "mind": "engineering explosives linguistics medicine politics science search survival",
    "soul": "bluffing command commerce empathy intimidate perform persuade tactics",
}
# Steps gained, skills at −2, and other values changed.
TRAITS = {
    "beast-of-burden": ("", "", {"capacity": 2, "pace": -2}),
    "forceful": ("force heavy-weapons explosives", "stealth medicine empathy", {}),
    "pacifist": ("commerce empathy perform persuade", "heavy-weapons light-weapons explosives melee", {}),
    "sociopath": ("bluffing intimidate persuade", "", {"empathy": -4}),
    "vigilant": ("", "", {"capacity": -2}),
    "well-read": ("engineering linguistics science", "athletics force melee", {}),
}
NEEDS = {
    ("soul", 8): "animal-friend wealthy",
    ("body", 8): "beast-of-burden healthy light-footed blood-rush gunslinger",
    ("mind", 6): "versatile",
    ("mind", 8): "resourceful scientist",
    ("stealth", 10): "assassin",
    ("melee", 6): "opportunist",
    ("melee", 8): "bloodthirsty cleave fighter lightning-reflexes",
    ("melee", 12): "martial-arts-master",
    ("light-weapons", 8): "combat-reflexes",
}


def changes(before, after):
    return {key: value - before[key] for key, value in after.items() if value != before[key]}


def test_the_lists(qstar):
    assert {key: " ".join(each.id for each in qstar.skills_of(key)) for key in qstar.attributes} == FAMILIES
    assert {key: each.opposes for key, each in qstar.skills.items() if each.opposes} == {
        "search": "stealth",
        "empathy": "bluffing",
    }
    assert list(qstar.traits) == list(TRAITS)
    assert {key: perk.needs for key, perk in qstar.perks.items()} == {
        key: {pool: sides} for (pool, sides), keys in NEEDS.items() for key in keys.split()
    }
    assert {key: cost for key, perk in qstar.perks.items() if (cost := qstar.number(perk.cost)) != 1} == {
        "martial-arts-master": 2
    }
    savings = {
        key: (*each.to, each.by, each.ask, perk.use_limits)
        for key, perk in qstar.perks.items()
        for each in perk.adjustments
        if each.to[0].endswith("-cost")
    }
    assert savings == {
        "combat-reflexes": ("aiming-cost", -1, "", (Limit(per="turn", uses=1),)),
        "gunslinger": ("drawing-a-hand-weapon-cost", -1, "", ()),
        "martial-arts-master": ("melee-attack-cost", -1, "Unarmed", ()),
    }


def test_a_plain_build_file(qengine):
    build = {"name": "Ada", "race": "human", "attributes": {"body": "d8", "mind": "d6", "soul": "d6"}}
    ada = Player(qengine, "qstar", build={**build, "skills": {"melee": "d8"}, "traits": []}, faces=[8, 3])
    assert ada.problems == []
    assert ada.has("health", "pace", "perception", "capacity", "max-influence") == (31, 4, 3, 6, 3)
    assert ada.has("body", "soul", "melee", "stealth", "attribute-points", "skill-points") == (
        8,
        6,
        8,
        4,
        0,
        14,
    )


def test_builds_read_as_people_type_them(qengine, make):
    typed = {"Race": "HUMAN", "Skills": {"Light Weapons": "1D8"}, "Traits": "Well Read", "Health Roll": "5"}
    clean = make(light_weapons=8, traits=["well-read"])
    assert Player(qengine, "qstar", build=typed).save["character"] == clean.save["character"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"body": "d7"}, "one of d4, d6, d8, d10, d12 is needed, not 'd7'"),
        ({"traits": ["pacifst"]}, "the nearest is 'pacifist'"),
        ({"gear": [{"name": "Axe", "bulc": 1}]}, "gear has no field 'bulc'"),
        ({"gear": [{"name": "Axe", "bulk": 100}]}, "runs from 0 to 99"),
        ({"gear": ["Nail"] * 201}, "gear: this may hold 200 items"),
        ({"languages": {"Cant": "fluent"}}, "no step 'fluent'"),
    ],
)
def test_a_bad_build_names_its_cause(make, fields, cause):
    with pytest.raises(RollbookError, match=cause):
        make(**fields)


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"body": 12}, "You have spent 4 Attribute Points of 3. Take back 1."),
        ({"melee": 12, "force": 12, "stealth": 6}, "You have spent 18 Skill Points of 16. Take back 2."),
        ({"traits": ["vigilant", "forceful", "pacifist"]}, "You have 3 traits, and may have 2."),
        (
            {"traits": ["sociopath"], "empathy": 6},
            "Sociopath prevents you from using Empathy, so its points are wasted.",
        ),
        ({"perks": ["healthy"]}, "Healthy needs Body d8."),
        (
            {"body": 8, "perks": ["healthy", "gunslinger", "blood-rush"], "flaws": ["poor"]},
            "You are 1 Influence short.",
        ),
        ({"languages": {"Cant": "basic"}}, "You have spent 1 language upgrade of 0. Take back 1."),
        ({"gear": [{"name": "Anvil", "bulk": 9}]}, "You carry 9 Bulk, and can carry 8."),
    ],
)
def test_an_illegal_build_still_makes_a_character(make, fields, problem):
    assert make(**fields).problems == [problem]


@pytest.mark.parametrize(
    ("body", "melee", "cost"), [(4, 6, 2), (6, 6, 1), (6, 8, 3), (8, 12, 6), (10, 10, 3)]
)
def test_a_step_above_the_attribute_costs_two(make, body, melee, cost):
    assert make(body=body, melee=melee).values["skill-points"] == 16 - cost


@pytest.mark.parametrize("trait", TRAITS)
def test_traits(make, qstar, trait):
    steps, penalised, others = TRAITS[trait]
    player = make(traits=[trait])
    assert changes(make().values, player.values) == dict.fromkeys(steps.split(), 2) | others
    totals = {
        key: player.do("use", skill=key, faces=[3], allow=True)["result"]["total"] for key in qstar.skills
    }
    assert totals == dict.fromkeys(qstar.skills, 3) | dict.fromkeys(penalised.split(), 1)


def test_trait_steps_come_before_points(make):
    assert make(traits=["forceful"], body=6, force=8).values["skill-points"] == 14


@pytest.mark.parametrize(
    ("fields", "change"),
    [
        ({"granted_perks": ["beast-of-burden"]}, {"capacity": 2}),
        ({"granted_perks": ["healthy"]}, {"health": 5, "max-health": 5}),
        ({"granted_perks": ["resourceful"]}, {"resources": 1, "max-resources": 1}),
        ({"granted_perks": ["scientist"]}, {"technology": 1, "max-technology": 1}),
        ({"granted_perks": ["wealthy"]}, {"influence": 1, "max-influence": 1}),
        ({"flaws": ["lame"]}, {"pace": -2}),
        ({"flaws": ["incurious"]}, {"technology": -1, "max-technology": -1}),
        ({"flaws": ["poor"]}, {"influence": -1, "max-influence": -1}),
        ({"flaws": ["unimaginative"]}, {"resources": -1, "max-resources": -1}),
    ],
)
def test_perks_and_flaws(make, fields, change):
    assert changes(make().values, make(**fields).values) == change


def test_going_back_flags_and_never_wipes(qengine):
    player = Player(qengine, "qstar")
    assert player.problems == ["Choose a race.", "Roll your Health."]
    assert player.has("soul", "skill-points") == (4, 15)
    player.do("race", race="human")
    for key in ["body"] * 3 + ["melee", "force", "stealth", "operate", "athletics"] * 3:
        player.do("starting-step", skill=key)
    player.do("roll-health", faces=[7])
    player.do("starting-perk", perk="healthy")
    assert (player.problems, player.has("health", "skill-points", "influence")) == ([], (32, 1, 2))
    with pytest.raises(Objection, match="this costs 2"):
        player.do("starting-step", skill="melee")
    with pytest.raises(Objection, match="already rolled"):
        player.do("roll-health")
    built = player.save["character"]
    for _ in range(2):
        player.do("starting-step", skill="body", down=1)
    assert player.values["melee"] == 10
    assert player.problems == [
        "Health was rolled on a d10, and Body starts at d6. Roll it again.",
        "Healthy needs Body d8.",
        "You have spent 25 Skill Points of 16. Take back 9.",
    ]
    for _ in range(2):
        player.do("starting-step", skill="body")
    assert player.save["character"] == built


def test_the_builder_refunds_exactly(make):
    player = make(soul=8, body=8)
    before = player.save["character"]
    taps = [("starting-perk", {"perk": key}) for key in ("wealthy", "healthy", "gunslinger", "blood-rush")]
    for action, args in [*taps, ("starting-flaw", {"flaw": "poor"})] * 2:
        player.do(action, **args)
    player.do("add-starting-gear", name="Rifle", upkeep=2)
    player.do("edit-starting-gear", gear="Rifle", remove=1)
    assert player.save["character"] == before


def test_a_locked_perk_says_what_it_needs(make):
    assert make().items("builder", "perks")["Assassin"]["detail"].startswith("Needs Stealth d10.")


def test_linguistics_gives_languages(make):
    player = make(mind=8, linguistics=10, native_language="Trade")
    player.do("add-language", name="Cant")
    player.do("starting-language", language="Cant")
    player.do("starting-language", language="Trade")
    items = player.items("builder", "languages")
    assert (items["Trade"]["detail"], items["Cant"]["detail"]) == (
        "Master",
        "Basic · next step costs 1 upgrade",
    )
    with pytest.raises(Objection, match="0 left"):
        player.do("starting-language", language="Cant")


def test_ready_made_and_random_characters_are_legal_and_spent(qengine, qstar):
    ready = [Player(qengine, "qstar", ready_made=each.id) for each in qstar.game.ready_made]
    for player in ready:
        assert (player.problems, player.has("attribute-points", "skill-points")) == ([], (0, 0))
    for seed in range(100):
        player = Player(qengine, "qstar", random=True, seed=seed)
        assert player.problems == []
        assert player.has("attribute-points", "skill-points") in ((0, 0), (0, 1))
