"""What the GM allows in a build is saved as a code, so that rewording a problem does not bring it back."""

import re

import pytest

from rollbook.games import game_code
from tests.support.player import Player

# A build that has spent too much, and a tap that makes it spend more.
OVERSPENT = {
    "death-shatter": (
        {"patron": "omen-pact", "resolve_stat": "cool", "attributes": {"cool": 3}, "shards": {"dodge": 20}},
        ("build-shard", {"pool": "persuasion", "by": 1}),
    ),
    "qstar": (
        {"race": "human", "attributes": {"body": "d12", "mind": "d12"}, "health_roll": 4},
        ("starting-step", {"skill": "soul"}),
    ),
    "skirmish": (
        {"profession": "gunman", "skills": {"sharp": 5, "deft": 5, "wit": 5, "charm": 5}},
        ("points", {"skill": "luck", "points": 1}),
    ),
}


def codes(player):
    return [each["code"] for each in player.ask("character.show", save=player.save)["problems"]]


@pytest.fixture(params=OVERSPENT)
def player(engine, request):
    return Player(engine, request.param, build=OVERSPENT[request.param][0])


def test_an_override_is_saved_as_a_code(player):
    before = codes(player)
    allowed = player.do("allow-build")["save"]["character"]["allowed"]
    assert "over-budget" in before and codes(player) == []
    assert [key.partition(":")[0] for key in allowed] == before
    assert all(re.fullmatch(r"[a-z0-9/:-]+", key) for key in allowed)


def test_an_override_outlasts_new_wording(player, monkeypatch):
    narrator = game_code(player.game).characters.narrator
    player.do("allow-build")
    monkeypatch.setattr(narrator, "PROBLEMS", {**narrator.PROBLEMS, "over-budget": ("Too much.", "")})
    assert player.problems == []
    player.do("undo")
    assert "Too much." in player.problems


def test_an_override_does_not_cover_a_larger_breach(player):
    player.do("allow-build")
    player.send(*OVERSPENT[player.game][1], allow=True)
    assert "over-budget" in codes(player)
