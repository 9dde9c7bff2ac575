import json

import pytest

from tests.games.death_shatter.small_labyrinth import GAME, PLAN
from tests.support.player import GameMaster, Player


@pytest.fixture
def make(engine):
    """A character with just these dice, legal or not. Knacks are given as their whole pool."""

    def build(patron="black-dragon-ring", stat="cool", mastery=None, settings=None, choices=None, **dice):
        book = engine.books["death-shatter"]
        dice = {key.replace("_", "-"): count for key, count in dice.items()}
        attributes = {"cool": 3} | {key: count for key, count in dice.items() if key in book.attributes}
        skills = {
            key: count - (book.skills[key].kind == "knack")
            for key, count in dice.items()
            if key in book.skills
        }
        fields = {"attributes": attributes, "shards": skills, "mastery": mastery, "settings": settings}
        return Player(
            engine,
            "death-shatter",
            build={"patron": patron, "resolve_stat": stat, "choices": choices, **fields},
        )

    return build


@pytest.fixture
def gm(engine):
    return GameMaster(engine, "death-shatter")


@pytest.fixture
def seat(gm, make):
    def seated(name, **build):
        player = make(**build)
        player.do("rename", text=name)
        gm.seat(player)
        return player

    return seated


@pytest.fixture(scope="session")
def at_the_gate(engine):
    gm = GameMaster(engine, GAME)
    for name in ("Rose", "Wren"):
        build = {
            "name": name,
            "patron": "ccti",
            "resolve_stat": "cool",
            "attributes": {"cool": 3, "karma": 2},
        }
        gm.seat(Player(engine, GAME, build=build))
    gm.do("stat-block", name="Rat", resolve=5, more=1, credits=20, count=0)
    gm.do("stat-block", name="Warden", resolve=30, count=0)
    gm.save["character"]["labyrinth_plans"] = {"pit": PLAN, "other": {**PLAN, "name": "Other"}}
    gm.do("run-labyrinth", labyrinth="pit")
    return json.dumps(gm.save)


@pytest.fixture
def gang(gm, at_the_gate):
    gm.save = json.loads(at_the_gate)
    return gm
