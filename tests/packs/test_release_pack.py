"""A pack that was written for release 0.1 loads, and plays as it did then.

These tests use only what that release had, so they also pass on its engine.
"""

from pathlib import Path

import pytest

from rollbook.api import Engine
from rollbook_site import project
from rollbook_site.content.loader import load_content
from tests.support.player import Objection, Player

PACK = Path(__file__).parent.parent / "fixtures/release-pack"


@pytest.fixture(scope="module")
def engine():
    return Engine(load_content(project.CONTENT, packs=[PACK]))


@pytest.fixture
def ringer(engine):
    """A Dead Ringer with each of the pack's skills, who has lost 6 of 12 Resolve."""
    skills = {key: 1 for key, skill in engine.books["death-shatter"].skills.items() if skill.homebrew}
    build = {"patron": "ccti", "resolve_stat": "cool", "attributes": {"cool": 3, "nerd": 3, "balance": 1}}
    player = Player(engine, "death-shatter", build={**build, "shards": {**skills, "dodge": 1}})
    player.do("damage", amount=6)
    return player


def after_each(player, value, *steps):
    """One of the character's values after each step. A step is a skill to use, or an action and arguments."""
    seen = []
    for step in steps:
        action, args = ("use", {"skill": step}) if isinstance(step, str) else step
        player.do(action, seed=1, **args)
        seen += player.has(value)
    return seen


def test_pays_once_a_day(ringer):
    assert after_each(ringer, "nerd", "toll", "toll", ("sleep", {}), "toll") == [2, 2, 3, 2]


def test_daily_limit_shares_uses_with_and_heal(ringer):
    assert after_each(ringer, "resolve", "glimpse") == [8]
    for skill in ("glimpse", "long-look"):
        with pytest.raises(Objection):
            ringer.do("use", skill=skill)
    ringer.do("sleep")
    ringer.do("use", skill="long-look")
    with pytest.raises(Objection):
        ringer.do("use", skill="glimpse")


def test_turn_limit_and_harm(ringer):
    assert after_each(ringer, "resolve", "jab", ("next-turn", {}), "jab") == [5, 5, 4]
    assert ringer.plan("use", skill="jab")["warnings"]
    ringer.do("next-turn")
    assert not ringer.plan("use", skill="jab")["warnings"]


def test_heals_at_end(ringer):
    assert after_each(ringer, "resolve", "poise", "dodge", "dodge") == [6, 9, 9]


def test_facts_and_doublings(ringer):
    armor = ("armor", {"name": "Plate", "value": 5})
    turn = ("next-turn", {})
    assert after_each(ringer, "movement", "dash", turn, turn, armor) == [80, 80, 40, 30]
    with pytest.raises(Objection):
        ringer.do("use", skill="dash")


def test_the_revive_event(ringer):
    fall, rally = ("damage", {"amount": 20}), ("use", {"skill": "rally", "allow": True})
    assert after_each(ringer, "resolve", rally, fall, rally) == [6, 0, 6]


@pytest.fixture
def boarder(engine):
    return Player(engine, "qstar", ready_made="boarder")


def test_needs_action_points_and_once_a_round(boarder):
    with pytest.raises(Objection, match="Heavy Weapons"):
        boarder.do("perk", perk="marksman")
    boarder.do("perk", perk="second-breath")
    turn, act, breathe = ("turn", {}), ("act", {"amount": 2}), ("use-perk", {"perk": "second-breath"})
    assert after_each(boarder, "action-points", turn, act, breathe) == [4, 2, 3]
    with pytest.raises(Objection):
        boarder.do("use-perk", perk="second-breath")


def test_halves_zeroes_stops_actions_and_wounds_a_turn(boarder):
    mired, frozen = (("condition", {"condition": key}) for key in ("mired", "frozen"))
    assert [*boarder.has("pace"), *after_each(boarder, "pace", mired, frozen)] == [5, 2, 0]
    assert after_each(boarder, "wounds", ("turn", {}), ("turn", {})) == [2, 4]
    with pytest.raises(Objection):
        boarder.do("act", amount=1)


def test_an_effect_under_half_health(boarder):
    boarder.do("condition", condition="winded")
    to_half, below = (("damage", {"amount": each}) for each in (boarder.values["health"] // 2, 1))
    assert after_each(boarder, "parry", to_half, below) == [10, 9]


@pytest.fixture
def gunman(engine):
    return Player(engine, "skirmish", ready_made="rex")


def test_per_combat_and_regains(gunman):
    assert after_each(gunman, "hp", ("damage", {"amount": 3}), "bandage", "bandage") == [2, 3, 4]
    with pytest.raises(Objection):
        gunman.do("use", skill="bandage")
    assert after_each(gunman, "hp", ("new-combat", {}), "bandage") == [4, 5]


def test_cooldown_gains_and_movement_times(gunman):
    turn = ("new-turn", {})
    assert after_each(gunman, "movement", turn, "burst", turn) == [7, 14, 7]
    with pytest.raises(Objection):
        gunman.do("use", skill="burst")
    assert after_each(gunman, "movement", turn, "burst") == [7, 14]


def test_needs_dog_and_dismisses_dogs(gunman):
    with pytest.raises(Objection):
        gunman.do("use", skill="whistle")
    gunman.do("dogs", count=1)
    gunman.do("use", skill="whistle")
    with pytest.raises(Objection):
        gunman.do("use", skill="whistle")


def test_a_pack_that_replaces_a_short_field_changes_the_rule(tmp_path):
    (tmp_path / "skirmish").mkdir()
    (tmp_path / "skirmish/abilities.yaml").write_text(
        "- replaces: second-wind\n  regains: 3\n", encoding="utf-8"
    )
    tor = Player(
        Engine(load_content(project.CONTENT, "skirmish", packs=[tmp_path])), "skirmish", ready_made="tor"
    )
    assert after_each(tor, "hp", ("new-turn", {}), ("damage", {"amount": 5}), ("end-turn", {})) == [5, 0, 3]
