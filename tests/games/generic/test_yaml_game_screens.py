"""Every button of every screen of a YAML game works and can be undone, whatever the game leaves out."""

import json
from random import Random

import pytest

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook_site.site.whole_site import Site
from tests.replay.playing import buttons_in
from tests.support import yaml_games
from tests.support.player import GameMaster, Player

BARE = {
    "game": "name: Bare\nsummary: It has one roll, and nothing else.\nrolls: {luck: {dice: 4dF, target: 1}}"
}
STEP_DICE = {
    "game": """
name: Steps
summary: Step dice, contests and no health.
collections:
  traits: {rating: {kind: step-die, steps: [0, 4, 6, 8], start: 4}, roll: duel}
  moods: {rating: {minimum: -2, maximum: 2}}
  charms: {fields: {worth: {kind: number}}}
budgets:
  traits: {collections: traits, total: 3}
  purse: {collections: charms, total: 3, spent: total.worth}
picks: {charms: {collection: charms, least: 1}}
rolls: {duel: {dice: "{d(max(stat, 2))!, d6!}kh1", against: "d(max(target.stat, 2))!"}}
stats: {poise: {formula: nerve / 2 + calm}}
resources: {echo: {minimum: -3, maximum: poise, when_full: {change: {echo: -1}}}}
turns: {rank: poise, rolled_by: ties, initiative: d4}
""",
    "traits": "- {name: Nerve, summary: N.}\n- {name: Charm, summary: C.}",
    "moods": "- {name: Calm, summary: C.}",
    "charms": "- {name: Ring, summary: R., worth: 2, adjusts: {to: nerve, by: 1}}\n"
    "- {name: Pin, summary: P., worth: 2}",
}


@pytest.fixture(scope="module", params=[*yaml_games.EXAMPLE_IDS, "starter", "bare", "step-dice"])
def book(request, tmp_path_factory):
    files = {"starter": yaml_games.starter_files(), "bare": BARE, "step-dice": STEP_DICE}.get(request.param)
    return (
        yaml_games.write(tmp_path_factory.mktemp("game"), **files)
        if files
        else yaml_games.example(request.param)
    )


def any_value(control, random):
    if control["kind"] == "choice":
        return random.choice(control["options"])[0]
    if control["kind"] in ("line", "text"):
        return "<img onerror=x> {0}"
    return random.randint(max(control["minimum"], -3), max(control["minimum"], min(control["maximum"], 9)))


def tap_around(player, screens, taps):
    random, done = Random(1), set()
    for seed in range(taps):
        screen, before = random.choice(screens), player.save["character"]
        tabs = [each["id"] for each in player.view(screen)["tabs"]] + [
            f"member-{key}" for key in before.get("members", ())
        ]
        buttons = buttons_in(player.view(screen, random.choice(tabs)))
        if not buttons:
            continue
        button = random.choice(
            [each for each in buttons if (each["action"], each.get("args", {}).get("do")) not in done]
            or buttons
        )
        action, args = button["action"], button.get("args", {})
        done.add((action, args.get("do")))

        def controls(given, action=action):
            return player.ask("character.plan", save=player.save, action=action, args=given)["controls"]

        wanted = {
            each["id"]: any_value(each, random)
            for each in controls(args)
            if button.get("asks") and random.random() < 0.5
        }
        final = {each["id"]: each["value"] for each in controls(wanted | args) if each["value"] is not None}
        player.save = player.ask(
            "character.do", save=player.save, action=action, args=final, seed=seed, allow=True
        )["save"]
        after = player.save["character"]
        assert player.do("undo")["save"]["character"] == before
        assert player.do("redo")["save"]["character"] == after
    assert player.ask("character.open", save=player.save)["save"] == player.save


def test_a_character(book):
    player = Player(Engine({book.game.id: book}), book.game.id)
    tap_around(player, ["builder"], 15)
    tap_around(player, ["sheet"], 30)
    assert player.view("print")["blocks"]
    for collection, entry in book.entries():
        assert "advice" in player.ask(
            "character.advise", save=player.save, collection=collection, id=entry.id
        )


def test_a_table(book):
    engine = Engine({book.game.id: book})
    gm = GameMaster(engine, book.game.id)
    gm.seat(*(Player(engine, book.game.id, random=True, seed=seed) for seed in (1, 2)))
    gm.do("stat-block", block="new", name="Foe", count=2)
    gm.do("start-fight", seed=1)
    tap_around(gm, ["sheet"], 30)


def test_every_page_is_drawn_and_calls_nothing_ours(book):
    site = Site({book.game.id: book})
    pages = " ".join(site.render(page) for page in site.pages.values())
    pages += json.dumps(GameMaster(Engine({book.game.id: book}), book.game.id).view("sheet", "party"))
    assert [words for words in ("by us", "Ours", "Our ", "model-made", "Rollbook") if words in pages] == []


def test_a_step_die_moves_by_sizes(tmp_path):
    engine = Engine({"trial": yaml_games.write(tmp_path, **STEP_DICE)})
    player = Player(engine, "trial", build={"traits": {"nerve": "d6"}, "charms": ["ring", "pin"]})
    assert (player.values["nerve"], player.values["charm"], player.values["poise"]) == (8, 4, 4)
    assert player.problems == ["You have spent 4 purse points of 3. Take back 1."]
    result = player.do("use", entry="nerve", faces=[8, 1, 2, 4, 4, 1], **{"target-stat": 4})["result"]
    assert (result["total"], result["verdict"]["text"]) == (9, "Tie")


def test_real_fate_dice_are_typed_as_signs(tmp_path):
    player = Player(Engine({"trial": yaml_games.write(tmp_path, **BARE)}), "trial")
    ask = {"save": player.save, "action": "use", "args": {"entry": "luck"}}
    [field] = player.ask("character.plan", **ask)["throws"]
    assert field["label"] == "Your roll (4dF, as +, - or 0)"
    for typed in ("++-0", "1, 1, -1, 0"):
        assert player.ask("character.do", **ask, throws={field["id"]: typed})["result"]["total"] == 1
    assert player.ask("character.do", **ask, faces=[-1, -1, 0, 1])["result"]["total"] == -1
    with pytest.raises(RollbookError, match="a Fate die shows"):
        player.ask("character.do", **ask, throws={field["id"]: "1 2 3 1"})


def test_a_foes_page_rolls_its_own_dice():
    book = yaml_games.example("saltbell")
    preview = Engine({"saltbell": book}).answer(
        {"op": "check.preview", "game": "saltbell", "pool": "mud-crab"}
    )
    assert preview["button"] == "Roll 1d6!+1d4!"
