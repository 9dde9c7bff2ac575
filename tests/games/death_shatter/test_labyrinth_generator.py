"""Generated labyrinths: their shape, playing them to the seal, and the tuning of their fights."""

import json
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook.games.death_shatter.code import CODE
from rollbook.games.death_shatter.rules import exploring, labyrinths, room_foes, travel
from rollbook.games.death_shatter.rules.generator.layout import lay_out
from rollbook.games.death_shatter.rules.generator.tuning import Tuner
from rollbook.games.death_shatter.rules.labyrinth_plans import add_plan, plan_problems
from rollbook.games.death_shatter.rules.pool_odds import chance_to_meet
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.rules.traps import check_against_traps
from rollbook.games.death_shatter.views.generator_form import MOST_SEED, generated
from rollbook.rules.simulation import simulate, table_of
from rollbook.rules.simulation.context import AverageContext
from rollbook_site import project
from rollbook_site.content.loader import load_content
from tests.support.fighters import listed_foes, ready_mades
from tests.support.player import GameMaster, Player

GAME = "death-shatter"
SEEDS = st.integers(0, MOST_SEED)
SIZES = st.sampled_from(["small", "medium", "large"])
ASKED = {"seed": "7", "size": "small", "difficulty": "hard"}


@pytest.fixture(scope="module")
def party(book):
    return ready_mades(book)[:2]


@settings(max_examples=100)
@given(seed=SEEDS, size=SIZES)
def test_every_layout_is_connected_and_has_its_loops_and_side_rooms(book, seed, size):
    size = book.game.labyrinth_generator.sizes[size]
    layout = lay_out(size, seed)

    def reached(without=None):
        found = [layout.way[0]]
        for place in found:
            beside = ({*pair} - {place} for pair in layout.passages if place in pair)
            found += [each for (each,) in beside if each not in (*found, without)]
        return found

    assert sorted(reached()) == sorted(layout.places)
    assert layout.way[-1] not in reached(without=layout.way[-2])
    # A connected map has one loop for each passage beyond those of a tree.
    assert len(layout.passages) - len(layout.places) + 1 == size.loops
    assert [sum(each in pair for pair in layout.passages) for each in layout.side_rooms] == [
        1
    ] * size.side_rooms


def beat_the_foes(session):
    for key in session.lined_up(foes=True):
        session[key].set_health(0)


@settings(max_examples=10, phases=[Phase.generate])
@given(seed=SEEDS, size=SIZES, difficulty=st.sampled_from(["easy", "standard", "hard"]))
def test_every_generated_labyrinth_can_be_explored_and_sealed_without_breaking_a_rule(
    book, party, seed, size, difficulty
):
    """Tuning changes only which foes stand in the rooms, so these are chosen without simulating."""
    generator, empty = book.game.labyrinth_generator, DeathShatterSession(book, table_of(CODE, book, [], []))
    size, difficulty, tuner = generator.sizes[size], generator.difficulties[difficulty], Tuner(empty, seed)
    assert list(tuner.steps(size, difficulty)) == []
    plan, table = generated(empty, seed, size, difficulty, tuner.tuning), table_of(CODE, book, party, [])
    assert plan_problems(book, plan) == []
    counts = [sum(bool(getattr(room, part)) for room in plan.rooms) for part in ("foes", "traps")]
    assert [*counts, len(plan.cairn_rooms)] == [size.fights + 1, size.traps, size.cairns]

    def do(rule, *arguments):
        nonlocal table
        session = DeathShatterSession(book, table, AverageContext())
        rule(session, *arguments)
        table = session.finish()
        assert session.context.objections == []
        return DeathShatterSession(book, table)

    do(lambda session: exploring.enter(session, add_plan(session, plan)))
    without_secrets = [plan.by_id[key] for key in plan.ways_from(plan.entrance.id, found=())]
    assert len(without_secrets) == len(plan.rooms)
    for room in sorted(without_secrets, key=lambda each: (each.cairn == "last", each.boss)):
        assert (table.labyrinth.cairns[-1] == "locked") == (room.cairn != "last")
        while table.labyrinth.room != room.id:
            session = do(exploring.move, room.id)
            if room_foes.standing(session, table.labyrinth, plan.by_id[table.labyrinth.room]):
                do(exploring.start_fight)
                do(beat_the_foes)
                do(DeathShatterSession.end_fight)
        for loot in room.loot:
            do(exploring.take_loot, loot, "player-1")
        if room.cairn != "none":
            do(labyrinths.use_cairn, plan.cairn_rooms.index(room) + 1, "dismantle")
    while table.labyrinth.room != plan.entrance.id:
        do(exploring.move, plan.entrance.id)
    assert do(travel.leave)["player-1"].stats["credits"] > plan.reward
    assert (table.labyrinth, table.sealed) == (None, 1)


def seated(engine, *places):
    gm, ready = GameMaster(engine, GAME), engine.books[GAME].game.ready_made
    gm.seat(*(Player(engine, GAME, ready_made=ready[place].id) for place in places))
    return gm


def generate(gm, **args):
    done = gm.send("generate-labyrinth", {**ASKED, **args})
    return [*gm.save["character"]["labyrinth_plans"].values()][-1], " ".join(done["notes"])


@pytest.fixture(scope="module")
def tuned(engine):
    gm = seated(engine, 0, 1)
    return gm, *generate(gm)


def test_the_pages_job_makes_the_same_labyrinth_whatever_the_seating_and_wounds(engine, tuned, monkeypatch):
    gm = seated(engine, 1, 0)
    gm.do("damage", member=next(iter(gm.save["character"]["members"])), amount=3)
    gm.ask("job.start", save=gm.save, job="form", job_id="1", action="generate-labyrinth", args=ASKED)
    progress = []
    while not (progress and "result" in progress[-1]):
        progress += filter(None, [gm.ask("job.run", job_id="1", steps=200)["progress"]])
    fractions = [each["fraction"] for each in progress]
    assert len(fractions) > 3 and fractions == sorted(fractions)
    # Neither the form nor the command simulates again.
    monkeypatch.delattr(Tuner, "steps")
    assert gm.plan("generate-labyrinth", **ASKED)["has_job"]
    assert generate(gm, **progress[-1]["result"]) == tuned[1:]


def test_a_boss_rooms_notes_agree_with_another_simulation_of_its_foes(book, party, tuned):
    boss = next(room for room in tuned[1]["rooms"] if room.get("boss"))
    foes = listed_foes(book, *(each["foe"] for each in boss["foes"] for _ in range(each.get("count", 1))))
    tally = simulate(CODE, book, table_of(CODE, book, party, foes), 60, seed=99)
    rates = re.search(
        r"Of 48 simulated fights the party won (\d+)%, and someone fell in (\d+)%", boss["notes"]
    )
    won, fell = map(int, rates.groups())
    assert 25 <= won <= 80
    assert ("than was asked for" in boss["notes"]) != (35 <= won <= 70 and fell >= 75)
    assert abs(won - 100 * tally.win_rate) < 25


def test_traps_suit_the_party_and_every_kind_can_be_rolled_against(book, party, tuned):
    (trap,) = (each for room in tuned[1]["rooms"] for each in room.get("traps", ()))
    pools = [DeadRingerStats(book, each).pool(trap.get("pool", "dodge")) for each in party]
    misses = [abs(sum(chance_to_meet(book, each, dc) for each in pools) / 2 - 0.45) for dc in range(1, 30)]
    assert trap["dc"] == misses.index(min(misses)) + 1
    assert all(check_against_traps(book, each.pool) for each in book.game.labyrinth_generator.traps)


def test_it_says_so_when_nobody_is_seated_or_no_foes_are_on_offer(engine, tuned):
    gm = GameMaster(engine, GAME)
    plan, told = generate(gm)
    assert "nothing is simulated" in told and "won" not in json.dumps(plan)
    assert plan["passages"] == tuned[1]["passages"]
    gm.do("setting", setting="starter-kit", option="hidden")
    plan, told = generate(gm)
    assert "No foes are on offer" in told and not re.search('"(foe|item)"', json.dumps(plan))
    assert "%" not in plan["notes"]
    for tab in ("foes", "labyrinth"):
        buttons = [each for block in gm.view(tab=tab)["blocks"] for each in block.get("buttons", ())]
        (export,) = (each for each in buttons if each["label"] == "Export all")
        assert gm.ask("table.export", save=gm.save, args=export.get("args", {}))["label"] == "2 labyrinths"


def test_it_says_so_when_the_only_foe_cannot_reach_the_target(engine):
    gm = seated(engine, 0)
    gm.do("setting", setting="starter-kit", option="hidden")
    gm.do("stat-block", name="Titan", resolve=900, armor=90, muscle=30, balance=30, intuition=30, count=0)
    plan, told = generate(gm)
    assert [room["foes"] for room in plan["rooms"] if "foes" in room] == [[{"stat_block": "Titan"}]] * 3
    assert "Against the boss it won 0%" in told and "and the boss harder than Hard" in told
    with pytest.raises(RollbookError, match="'tuning' is not"):
        generate(gm, tuning="{")


def test_a_labyrinth_goes_to_another_table_and_into_a_pack_in_the_same_file(engine, tuned, tmp_path):
    gm, other = tuned[0], GameMaster(engine, GAME)
    text = gm.ask("table.export", save=gm.save)["text"]
    other.do("import", document=text)
    (tmp_path / "deep.prepared.json").write_text(text, "utf-8")
    packed = GameMaster(Engine(load_content(project.CONTENT, GAME, [tmp_path])), GAME)
    packed.do("copy-labyrinth", labyrinth=tuned[1]["name"])
    for table in (other, packed):
        assert [*table.save["character"]["labyrinth_plans"].values()] == [tuned[1]]
