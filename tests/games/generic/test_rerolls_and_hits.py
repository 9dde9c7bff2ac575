"""Re-rolls, costs that a caster chooses, and what follows a hit, in a game with step dice."""

import pytest

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook_site.site.whole_site import Site
from tests.support import yaml_games
from tests.support.player import GameMaster, Player

FILES = {
    "game": """
name: Trial
summary: A trial.
collections:
  attributes: {rating: {kind: step-die}}
  skills: {rating: {kind: step-die, steps: [0, 4, 6, 8]}, roll: test}
  spells: {everyone: true}
rolls:
  test:
    dice: d(stat)! + d(skill)! + bonus
    target: 8
    reroll: {cost: {luck: 1}, times: 2}
    then: {on: failure, change: {wounds: 1}}
  push:
    dice: 4d6cs>=6
    target: 1
    counts: {ones: 1}
    reroll: {dice: all, keeps: [1, 6]}
    then: {only_if: rerolls, damage: ones}
stats:
  rank: {formula: 1, names: {1: Novice}}
resources:
  vigour: {maximum: 10, start: full}
  luck: {start: 2}
  wounds: {maximum: 3}
health: vigour
damage: {armor: 1, then: {only_if: hit >= 4, change: {wounds: 1}}}
predicates: {down: wounds = 3 or (foe and vigour = 0)}
""",
    "attributes": "- {name: Brawn, summary: B.}",
    "skills": "- {name: Blades, summary: B., stat: attributes, given: {skill: blades}}",
    "spells": """
- name: Bolt
  summary: B.
  inputs: {power: {minimum: 1, maximum: rank + 2}}
  use_requires: power <= rank + 1
  cost: {vigour: power}
  then: {target: true, damage: d6 + power}
""",
    "conditions": "- {name: Hurt, summary: H., when: wounds > 0, adjusts: {to: rolls, by: -wounds}}",
}


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    return Engine({"trial": yaml_games.write(tmp_path_factory.mktemp("game"), **FILES)})


@pytest.fixture
def player(engine):
    return Player(engine, "trial", build={"attributes": {"brawn": 6}, "skills": {"blades": 4}})


def tap(player, done, die, faces):
    """As the page does when a die in the tray is tapped."""
    resume, number = done["result"]["resume"], done["result"]["rows"][0]["dice"][die]["reroll"]
    request = {**resume, "rerolls": [*resume["rerolls"], number], "save": player.save, "faces": faces}
    done = player.engine.answer(request)
    player.save = done["save"]
    return done


def test_a_reroll_takes_back_the_failure_and_keeps_the_other_dice(player):
    done = player.do("use", entry="blades", faces=[1, 4, 1])
    assert (done["result"]["total"], player.values["wounds"]) == (6, 1)
    assert done["result"]["hint"] == "Tap a die to re-roll it, for 1 Luck."
    done = tap(player, done, 0, [6, 2])
    assert (done["result"]["total"], player.values["wounds"], player.values["luck"]) == (13, 0, 1)
    # The d4 goes, with its explosion.
    done = tap(player, done, 2, [3])
    assert (done["result"]["total"], player.values["luck"], done["result"]["hint"]) == (11, 0, "")


def test_a_push_keeps_ones_and_sixes_and_is_allowed_once(player):
    done = tap(player, player.do("use", entry="push", faces=[1, 3, 6, 4]), 1, [6, 1])
    assert [die["face"] for die in done["result"]["rows"][0]["dice"]] == [1, 6, 6, 1]
    assert (done["result"]["total"], player.values["vigour"]) == (2, 9)
    for rerolls in ([0], [1, 1003]):
        with pytest.raises(RollbookError, match="cannot be re-rolled"):
            player.ask(
                "character.do",
                save=player.save,
                action="use",
                args={"entry": "push"},
                faces=[1, 3, 6, 4, 2, 2][: 2 + 2 * len(rerolls)],
                rerolls=rerolls,
            )


def test_a_skill_with_no_die_rolls_the_attribute_alone_less_wounds(engine):
    player = Player(engine, "trial")
    player.do("damage", amount=4)
    player.do("damage", amount=5)
    form = player.ask("character.plan", save=player.save, action="use", args={"entry": "blades"})
    assert (form["button"], player.values["vigour"], player.values["wounds"]) == ("Roll 1d4!-1", 3, 1)


def test_a_chosen_cost_is_limited_by_rank_and_only_a_foe_falls_at_no_vigour(engine, player):
    refused = player.ask("character.do", save=player.save, action="use", args={"entry": "bolt", "power": 3})
    assert refused["objections"][0]["text"] == "Bolt can be used only if Power is at most Rank + 1."
    gm = GameMaster(engine, "trial")
    gm.seat(player)
    gm.do("stat-block", block="new", name="Eel", health=3)
    notes = gm.do("use", member=player.save["id"], entry="bolt", power=2, target="foe-1", faces=[2])["notes"]
    assert "Damage (1d6+2): [2] = 4." in " ".join(notes) and "Vigour 3 → 0. Now Down." in " ".join(notes)


def test_the_page_words_the_cost(engine):
    site = Site(engine.books)
    assert "Vigour equal to Power" in site.render(site.pages["trial/spells/bolt/"])
    assert "One die, twice, for 1 Luck" in site.render(site.pages["trial/skills/blades/"])
