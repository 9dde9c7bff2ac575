"""Builds, saves and screens."""

import json
import random

import pytest

from rollbook import RollbookError
from rollbook_site import project
from tests.games.skirmish.skirmish_table import Player, ask, book
from tests.support.player import buttons_in

SAVE = project.ROOT / "tests/fixtures/skirmish-format-1.json"


def test_a_typed_build():
    build = {
        "Name": "Rex",
        "Profession": "GUNMAN",
        "skills": {"Sharp": "+5", "deft": 4, "resolve": 3, "wit": 3},
    }
    rex = Player(save=ask("character.new", build=build)["save"])
    assert rex.problems == []
    assert [rex.values[key] for key in ("sharp", "charm", "hp", "movement")] == [7, 1, 5, 7]


def test_illegal_builds_are_made_and_flagged():
    assert Player(sharp=6).problems == ["Sharp has 6 points, and the cap is 5."]
    assert Player(sharp=5, wit=5, deft=5, luck=1).problems == [
        "You have spent 16 skill points of 15. Take back 1."
    ]
    assert Player(sharp=8, wit=8, settings={"skill-points": 18, "skill-cap": 8}).problems == []
    assert Player(None).problems == ["Choose a profession."]
    with pytest.raises(RollbookError, match="from 0 to 50"):
        Player(sharp=-1)


def test_going_back_in_the_builder_flags_and_keeps():
    rex = Player(sharp=5, wit=5, deft=5)
    rex.do("profession", profession="medic")
    rex.do("setting", setting="skill-points", option="12")
    assert (rex.values["sharp"], rex.values["wit"]) == (5, 7)
    assert rex.view("builder", "skills")["status"][0]["value"] == "−3"
    assert len(rex.problems) == 1


def test_random_and_ready_made_builds_spend_every_point_legally():
    def check(requests):
        players = [Player(save=ask("character.new", **request)["save"]) for request in requests]
        for player in players:
            assert player.problems == []
            assert sum(player.save["character"]["points"]["skills"].values()) == 15
        assert {player.view()["subtitle"] for player in players} == {
            each.name for each in book().professions.values()
        }

    check({"random": True, "seed": seed} for seed in range(100))
    check({"ready_made": each.id} for each in book().game.ready_made)


def test_a_released_save_still_opens():
    document = json.loads(SAVE.read_text(encoding="utf-8"))
    osei = Player(save=ask("character.open", save=document)["save"])
    assert (osei.save["id"], osei.save["journal"]) == (document["id"], document["journal"])
    assert ask("character.open", save=osei.save)["save"] == osei.save
    assert (osei.values["hp"], osei.values["wit"], osei.values["movement"]) == (2, 7, 0)
    assert osei.conditions == ["Grappled", "Inspired", "Wounded"]
    assert "on Zoë" in osei.objections("enhanced-heal", target="Zoë")
    assert "no dog" in osei.objections("maul")
    for _ in document["undo"]:
        osei.do("undo")
    assert osei.save["character"] == ask("character.new", ready_made="osei")["save"]["character"]


def with_character(**fields):
    return {**Player().save, "character": fields}


def test_ids_that_left_the_content_are_kept():
    gone = {
        "picks": {"profession": ["pilot"]},
        "points": {"skills": {"flying": 3}},
        "effects": [{"id": "effect-000001", "name": "Airsick", "condition": "airsick"}],
    }
    combat = {
        "uses": {"fight": {"loop": 1}, "cooldown": {"loop": 2}},
        "extra_actions": {"loop": 1},
        "openings": ["loop"],
    }
    player = Player(save=ask("character.open", save=with_character(**gone, **combat))["save"])
    assert len(player.problems) == 2
    assert player.view("print")["blocks"]
    player.use("melee-attack")
    player.do("new-turn")
    player.do("new-combat")
    assert player.save["character"] == gone
    player.do("condition", condition="airsick")
    player.do("points", skill="flying", points=0)
    assert player.save["character"] == {"picks": {"profession": ["pilot"]}}


@pytest.mark.parametrize(
    "fields",
    [
        {"resources": {"hp": 1}},
        {"resources": {"dogs": 21}},
        {"points": {"skills": {"wit": 51}}},
        {"points": {"skills": {"wit": -1}}},
        {"effects": [{"name": "Taunted", "condition": "taunted", "turns": -1}]},
        {"turn": -1},
        {"max_hp": 0},
        {"initiative": 10**6},
        {"uses": {"fight": {"dismiss": -1}}},
    ],
)
def test_numbers_out_of_range_are_refused(fields):
    with pytest.raises(RollbookError, match="runs from"):
        ask("character.open", save=with_character(**fields))


@pytest.mark.parametrize("enemy", ["a foe", "an enemy"])
def test_a_format_1_save_keeps_what_the_gm_allowed(enemy):
    allowed = [
        "The profession 'pilot' is no longer in the rules.",
        f"Only {enemy} may have its own HP or reach.",
        "You have spent 17 skill points of 15.",
        "Sharp has 9 points, and the cap is 5.",
        "The skill 'flying' is no longer in the rules.",
    ]
    build = {"profession": "pilot", "max_hp": 8, "skill_points": {"sharp": 9, "wit": 5, "flying": 3}}

    def opened(**fields):
        return Player(save=ask("character.open", save={**with_character(**fields), "format": 1})["save"])

    assert len(opened(**build).problems) == len(allowed)
    assert opened(allowed=["Choose a profession."]).problems == []
    player = opened(**build, allowed=allowed)
    assert player.problems == []
    player.do("points", skill="sharp", points=10)
    assert len(player.problems) == 2


def test_paper():
    blank = json.dumps(ask("character.view", screen="print")["blocks"])
    filled = json.dumps(Player("negotiator", charm=5).view("print")["blocks"])
    assert all(skill.name in blank for skill in book().skills.values())
    assert "Rallying Cry" not in blank
    assert "Rallying Cry" in filled
    assert '"+7"' in filled
    assert "Riposte" not in filled


def test_advice_sets_the_pages_roller_to_the_sheets_odds():
    rex = Player(sharp=5, luck=2, settings={"ties": "attacker", "support-dc": 12})
    rex.do("damage", amount=3)
    for collection, entry in book().entries():
        advice = ask("character.advise", save=rex.save, collection=collection, id=entry.id)["advice"]
        assert (advice is None) == (collection in ("rules", "terms", "foes", "encounters"))
        if advice and advice["values"]:
            on_page = ask("check.preview", pool=entry.id, values=advice["values"][0])
            assert on_page["chances"] == rex.form(entry.id)["chances"]


@pytest.mark.parametrize(
    ("collection", "key", "text"),
    [
        ("skills", "sharp", "rolls this at +7."),
        ("conditions", "wounded", "is not Wounded."),
        ("professions", "gunman", "is a Gunman."),
    ],
)
def test_advice_leaves_the_name_to_the_page(collection, key, text):
    advice = ask("character.advise", save=Player(sharp=5).save, collection=collection, id=key)["advice"]
    assert advice["text"] == text


def test_screens_fit_a_phone():
    assert all(len(Player().view(screen)["tabs"]) <= 5 for screen in ("builder", "sheet"))
    assert 3 <= len(Player().view()["status"]) <= 4


def test_more_options_fold_away_again_unless_changed():
    def shown(**args):
        plan = Player().plan("use", **{"skill": "defensive-roll", **args})
        return {each["id"]: each["value"] for each in plan["controls"]}

    assert shown(**shown(more=1) | {"more": 0}) == shown()
    assert shown(more=0, damage=2).keys() - shown().keys() == {"damage"}


def press(player, button, chance):
    """Opens the form, sets a few of its controls at random, and confirms."""
    request = {"save": player.save, "action": button["action"]}
    args = dict(button.get("args", {}))
    for _ in range(3 if button.get("asks") else 0):
        controls = ask("character.plan", **request, args=args)["controls"]
        free = [each for each in controls if each["id"] not in args and each["kind"] in ("stepper", "switch")]
        args |= {each["id"]: each["value"] for each in controls if each["kind"] == "choice"}
        if free:
            control = chance.choice(free)
            args[control["id"]] = chance.randint(max(control["minimum"], -3), min(control["maximum"], 20))
    assert ask("character.plan", **request, args=args)["title"]
    return ask("character.do", **request, args=args, allow=True, seed=chance.randrange(10**6))["save"]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_random_play(seed):
    chance = random.Random(seed)
    player = Player(save=ask("character.new", ready_made=book().game.ready_made[seed].id)["save"])
    player.do("dogs", count=1)
    tabs = [("sheet", tab["id"]) for tab in player.view()["tabs"]]
    for step in range(60):
        every = [*player.buttons("builder"), *player.buttons("sheet")] if step == 9 + 10 * seed else []
        # Opening the save, below, draws every tab, so one is enough to choose from.
        offered = buttons_in(player.view(*chance.choice(tabs)))
        in_play = [
            each for each in offered if each["action"] not in ("setting", "write", "points", "profession")
        ]
        for button in [*every, chance.choice(in_play)]:
            after = press(player, button, chance)
            undone = ask("character.do", save=after, action="undo")["save"]
            assert undone["character"] == player.save["character"]
            assert ask("character.do", save=undone, action="redo")["save"]["character"] == after["character"]
        player.save = after
        assert ask("character.open", save=after)["save"] == after
        assert 0 <= player.values["hp"] <= 5
        assert player.values["movement"] >= 0
