"""A real save, ids that have left the content, and every button on every screen."""

import json
from random import Random

import pytest

from rollbook import RollbookError
from rollbook.games.qstar.views.kit import KIT
from rollbook_site import project
from tests.support.player import Player, buttons_in


@pytest.fixture
def veteran(qengine):
    player = Player(qengine, "qstar")
    player.save = json.loads(
        (project.ROOT / "tests/fixtures/qstar-format-1.json").read_text(encoding="utf-8")
    )
    return player


def tap(player, button, seed):
    """As the page does: a form sends back what it shows, and any other button just its own arguments."""
    action, args = button["action"], button.get("args", {})
    controls = player.ask("character.plan", save=player.save, action=action, args=args)["controls"]
    shown = {each["id"]: each["value"] for each in controls} if button.get("asks") else {}
    request = {"action": action, "args": shown | args, "seed": seed, "allow": True}
    return player.ask("character.do", save=player.save, **request)["save"]


def test_a_released_save_still_opens(veteran):
    veteran.save = veteran.ask("character.open", save=veteran.save)["save"]
    assert veteran.ask("character.open", save=veteran.save)["save"] == veteran.save
    assert veteran.save["character"]["name"] == "Zoë Ångström 龍"
    assert veteran.problems == []
    assert veteran.has("level", "body", "health", "max-health", "melee", "max-resources") == (
        3,
        10,
        22,
        36,
        8,
        4,
    )


@pytest.mark.slow
def test_every_button_can_be_planned_and_done(veteran, qengine, qstar):
    actions = set()
    for player in (veteran, Player(qengine, "qstar")):
        advised = [
            button
            for collection, entry in qstar.entries()
            if (
                advice := player.ask(
                    "character.advise", save=player.save, collection=collection, id=entry.id
                )["advice"]
            )
            for button in advice["buttons"]
        ]
        shop = buttons_in(player.view(tab="assets.shop")["blocks"])
        for button in [*player.buttons("sheet"), *player.buttons("builder"), *shop, *advised]:
            assert tap(player, button, seed=1)["revision"] == player.save["revision"] + 1
            actions.add(button["action"])
    assert actions == {*KIT.actions, "rename", "write", "setting", "allow-build", "pin"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_play_undoes_exactly_and_keeps_within_maxima(qengine, seed):
    random, player = Random(seed), Player(qengine, "qstar", random=True, seed=seed)
    history = []
    for turn in range(60):
        buttons = list(player.buttons("sheet"))
        action = random.choice(sorted({each["action"] for each in buttons}))
        history.append(player.save["character"])
        player.save = tap(player, random.choice([each for each in buttons if each["action"] == action]), turn)
        values = player.values
        for key in ("influence", "resources", "technology", "spare-time", "action-points"):
            assert 0 <= values[key] <= values[f"max-{key}"]
    while history:
        assert player.do("undo")["save"]["character"] == history.pop()


def test_ids_that_left_the_content_are_kept(veteran):
    character = veteran.save["character"]
    lost = {
        "race": "gnome",
        "traits": ["lucky"],
        "perks": ["psychic"],
        "flaws": ["mute"],
        "conditions": ["soaked"],
        "starting_steps": character["starting_steps"] | {"hacking": 2},
        "tasks": [{"name": "Break in", "skill": "hacking", "successes": 1, "difficulty": 4}],
    }
    veteran.save["character"] = character | lost
    veteran.ask("character.open", save=veteran.save)
    veteran.view("print")
    veteran.do("damage", amount=1)
    kept = veteran.save["character"]
    assert kept["picks"] == {
        "race": ["gnome"],
        "traits": ["lucky"],
        "perks": ["psychic"],
        "granted-perks": ["animal-friend"],
        "flaws": ["mute"],
    }
    assert (kept["effects"][0]["condition"], kept["points"]["starting-skills"]["hacking"]) == ("soaked", 2)
    assert kept["tasks"] == [{**lost["tasks"][0], "id": kept["tasks"][0]["id"]}]
    assert sum("no longer in the rules" in text for text in veteran.problems) == 6
    for button in veteran.buttons("sheet"):
        tap(veteran, button, seed=1)


@pytest.mark.parametrize(
    "spoilt",
    [{"xp": -1}, {"wounds": 10**6}, {"starting_steps": {"melee": 21}}, {"gear": [{"name": "", "count": 0}]}],
)
def test_numbers_out_of_range_are_refused(veteran, spoilt):
    with pytest.raises(RollbookError, match="runs from"):
        veteran.ask("character.open", save=veteran.save | {"character": veteran.save["character"] | spoilt})


def test_a_released_save_keeps_acquisitions_that_a_perk_or_a_flaw_moves(veteran):
    veteran.save["character"] |= {
        "granted_perks": ["wealthy"],
        "flaws": ["incurious"],
        "acquisitions": {"loot": 2},
    }
    assert veteran.has("influence", "max-influence", "technology", "max-technology", "loot") == (
        0,
        6,
        0,
        4,
        2,
    )


@pytest.mark.parametrize(
    "reworded",
    [
        ["Points cannot take Body past d12.", "Sociopath bars Empathy, so its points are wasted."],
        [
            "You cannot raise Body above d12 with points.",
            "Sociopath prevents you from using Empathy, so its points are wasted.",
        ],
    ],
)
def test_the_gms_overrides_in_a_released_save_still_stand(veteran, reworded):
    illegal = {
        "traits": ["sociopath", "vigilant", "forceful"],
        "starting_steps": {"body": 5, "empathy": 1},
        "skill_points_spent": 20,
        "perks": ["assassin", "healthy", "psychic"],
        "granted_perks": ["healthy"],
        "health_die": 8,
        "acquisitions": {"spare-time": -2},
        "gear": [{"name": "Anvil", "bulk": 20}],
        "languages": [{"name": "Cant", "upgrades": 1}],
    }
    allowed = [
        "Choose a race.",
        "You have 3 traits, and may have 2.",
        "Health was rolled on a d8, and Body starts at d12. Roll it again.",
        "You paid for Healthy, which you have for free.",
        "Assassin needs Stealth d10.",
        "You carry 20 Bulk, and can carry 12.",
        "Too many Attribute Points: 5 spent of 3.",
        "Too many Skill Points: 22 spent of 15.",
        "Too many language upgrades: 1 spent of 0.",
        "You are 2 Spare Time short.",
        "'psychic' is no longer in the rules. It is kept.",
        *reworded,
    ]
    veteran.save |= {"character": illegal, "undo": [], "redo": []}
    assert len(veteran.problems) == len(allowed)
    veteran.save["character"] = illegal | {"allowed": allowed}
    assert veteran.problems == []
    veteran.do("add-gear", name="Brick", bulk=1, allow=True)
    assert veteran.problems == ["You carry 21 Bulk, and can carry 12."]
    veteran.save |= {
        "format": 1,
        "undo": [],
        "character": {"race": "human", "allowed": ["Roll your Health."]},
    }
    assert veteran.problems == []


def test_a_button_keeps_its_item_when_an_earlier_one_goes(make):
    player = make(gear=["Rope", "Torch", "Map"])
    rope, torch = (player.items(tab="assets")[name]["tap"]["args"] for name in ("Rope", "Torch"))
    player.do("edit-gear", remove=1, **rope)
    assert player.do("edit-gear", count=2, **torch)["label"] == "Change Torch"
    with pytest.raises(RollbookError, match="no longer there"):
        player.do("edit-gear", remove=1, **rope)


def test_advice_sets_the_pages_roller(make, qengine):
    player = make(traits=["well-read"], melee=8)
    advice = player.ask("character.advise", save=player.save, collection="skills", id="melee")["advice"]
    assert advice["text"] == "rolls d8−2. A d10 costs 2 Skill Points."
    request = {"op": "check.preview", "game": "qstar", "pool": "melee", "values": advice["values"][0]}
    assert qengine.answer(request)["button"] == "Roll d8−2"


def test_paper(veteran):
    def values(view):
        return {item["label"]: item.get("value", "") for block in view["blocks"] for item in block["items"]}

    blank, filled = values(veteran.ask("character.view", screen="print")), values(veteran.view("print"))
    assert set(blank.values()) == {""}
    assert set(blank) < set(filled)
    assert (filled["Health"], filled["Cant"]) == ("36", "Basic")
    # Fatigue, a stimulant and two enemies bear on the live sheet only.
    assert (filled["Athletics"], filled["Parry"], filled["Wounds"]) == ("d4", "8", "14")
