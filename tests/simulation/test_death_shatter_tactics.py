"""Simulated Death:Shatter fights: their odds, their tactics, and their replay as commands."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt
from random import Random

import pytest

from rollbook.games import code_for
from rollbook.games.death_shatter.rules.from_catalog import with_items
from rollbook.games.death_shatter.rules.state import Armor, DeadRinger, Weapon
from rollbook.rules.content.tactics import Tactics
from rollbook.rules.simulation import MOST_ROUNDS, Simulation, simulate, table_of
from tests.support.simulated import assert_replays

GAME = "death-shatter"
CODE = code_for(GAME)
FACES = range(1, 7)


def fighter(name, resolve=None, armor=0, stance="balanced", targets="anyone", **gained):
    """Every attribute and knack starts at one die. With no `resolve`, they are a player who has Karma."""
    return DeadRinger(
        name=name,
        fixed_resolve=resolve,
        picks={"resolve-stat": ("cool",)},
        gained={key.replace("_", "-"): dice for key, dice in gained.items()},
        armor=(Armor(id="armor-000001", name="Coat", value=armor, is_worn=True),) if armor else (),
        tactics=Tactics(stance=stance, targets=targets),
    )


def commands_of(book, party, foes, fights=1):
    simulation = Simulation(CODE, book, table_of(CODE, book, party, foes))
    played = [simulation.fight(number, is_recorded=True) for number in range(fights)]
    for fight in played:
        list(fight.turns())
    return [command for fight in played for command in fight.commands]


def duel_table(book):
    ash = fighter("Ash", 8, muscle=1, balance=1)
    return table_of(CODE, book, [ash], [fighter("Brute", 7, armor=8, stance="reckless", muscle=1)])


def exact_chance_of_the_duel():
    """Ash acts first, and hits armor 8 with 2d6. Brute's 2d6 must beat Ash's Dodge of 1d6. A hit is 1d6."""
    ash_hits = Fraction(sum(a + b >= 8 for a, b in product(FACES, repeat=2)), 6**2)
    brute_hits = Fraction(sum(a + b > dodge for a, b, dodge in product(FACES, repeat=3)), 6**3)

    @cache
    def ash_wins(ash, brute):
        if brute <= 0 or ash <= 0:
            return Fraction(brute <= 0)
        blows = [[(0, 1 - hits), *((face, hits / 6) for face in FACES)] for hits in (ash_hits, brute_hits)]
        changed = (
            one * other * ash_wins(ash - taken, brute - dealt)
            for (dealt, one), (taken, other) in product(*blows)
            if dealt or taken
        )
        return sum(changed) / (1 - (1 - ash_hits) * (1 - brute_hits))

    return float(ash_wins(8, 7))


def test_a_duel_is_won_as_often_as_its_exact_odds_say(book):
    exact, fights = exact_chance_of_the_duel(), 800
    tally = simulate(CODE, book, duel_table(book), fights, seed=1)
    assert 0.2 < exact < 0.8
    assert tally.win_rate == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / fights))
    assert (tally.falls["foe-1"], tally.fights_with_a_fall) == (tally.wins, tally.losses)
    assert (tally.dealt["player-1"], tally.dealt["foe-1"]) == (tally.taken["foe-1"], tally.taken["player-1"])
    assert {key for key, _ in tally.used} == {"player-1"}


def random_fighter(book, random, name, resolve):
    unused = CODE.unusable_entries(book)
    boons = [each.id for each in book.skills.values() if each.kind == "boon" and each.address not in unused]
    pools = [*book.attributes, "dodge", "parry", "mettle", "lift", "stealth"]
    gained = {key: random.randint(0, 4) for key in pools} | dict.fromkeys(random.sample(boons, 4), 5)
    stance = random.choice(["balanced", "balanced", "guarded", "reckless"])
    gear = [random.choice(list(book.collection(name).values())) for name in ("weapons", "armor", "items")]
    return with_items(book, fighter(name, resolve, stance=stance, **gained), [*gear, book.items["medkit"]])


def random_table(book, seed):
    random = Random(seed)
    party = [random_fighter(book, random, name, None) for name in ("Ash", "Birch")]
    foes = [random_fighter(book, random, name, 20) for name in ("Crow", "Dusk")]
    settings = {key: random.choice(list(book.settings[key].options)) for key in ("reacting", "karma-use")}
    return table_of(CODE, book, party, foes, settings)


def test_simulated_fights_replay_as_commands(engine, book):
    commands = [
        each for seed in range(8) for each in assert_replays(engine, GAME, random_table(book, seed), seed)
    ]
    assert {each.action for each in commands} == {"start-fight", "next-turn", "attack", "use", "use-item"}
    assert any(each.rerolls for each in commands)
    assert any(each.args.get("again") for each in commands)
    assert {"against-armor", "against-a-dodge", "against-a-parry"} <= {
        each.args.get("check") for each in commands
    }


def test_a_fight_depends_only_on_the_seed_and_its_number(book):
    table = random_table(book, 3)
    whole = simulate(CODE, book, table, 12, seed=5)
    assert simulate(CODE, book, table, 5, 5, first=7) + simulate(CODE, book, table, 7, 5) == whole
    assert simulate(CODE, book, table, 12, seed=6) != whole


@pytest.mark.parametrize(("stance", "attacks", "dodges"), [("reckless", 2, 0), ("guarded", 1, 1)])
def test_a_stance_shares_the_actions_between_attack_and_defence(book, stance, attacks, dodges):
    knife = Weapon(
        id="weapon-000001", name="Knife", complexity="conventional", physical="blunt", speed="flash"
    )
    ash = replace(fighter("Ash", 99, stance=stance, balance=1), weapons=(knife,))
    commands = commands_of(book, [ash], [fighter("Brute", 99)])
    first_round = commands[: [at for at, each in enumerate(commands) if each.action == "next-turn"][1]]
    made = Counter((each.actor, each.args["check"] != "against-armor") for each in first_round if each.args)
    assert (made["player-1", True] + made["player-1", False], made["foe-1", True]) == (attacks, dodges)


@pytest.mark.parametrize(("targets", "first"), [("weakest", "player-2"), ("toughest", "player-3")])
def test_a_foe_picks_the_target_that_its_tactics_name(book, targets, first):
    party = [fighter("Ash", 20), fighter("Birch", 10), fighter("Cedar", 30)]
    attack = commands_of(book, party, [fighter("Brute", 9, targets=targets, balance=1)])[1]
    assert (attack.actor, attack.args["target"]) == ("foe-1", first)


def test_karma_is_spent_only_on_a_roll_that_it_may_well_turn(book):
    ash, wall = fighter("Ash", karma=3, cool=5), fighter("Wall", 30, armor=4, stance="reckless")
    attacks = [each for each in commands_of(book, [ash], [wall], 4) if each.actor == "player-1"]
    first_faces = {each.dice[0].faces[0] for each in attacks if each.rerolls}
    assert first_faces == {1, 2, 3}
    # A new face would have to be a 5 or a 6.
    harder = fighter("Wall", 30, armor=5, stance="reckless")
    assert not any(each.rerolls for each in commands_of(book, [ash], [harder]) if each.actor == "player-1")


def test_a_healer_heals_the_worst_hurt_and_never_overdraws(book):
    healer = fighter("Indigo", cool=5, muscle=1, conduit=3, regeneration=5, balance=2)
    hurt = replace(fighter("Ash", 40), resources={"resolve": 5})
    party, foes = [healer, hurt], [fighter("Wall", 30, armor=99, targets="toughest")]
    heals = [each.args["target"] for each in commands_of(book, party, foes) if each.args.get("skill")]
    assert heals == ["player-2", "player-2"]
    tally = simulate(CODE, book, table_of(CODE, book, party, foes), 1)
    assert (tally.spent["player-1", "Muscle"], tally.used["player-1", "skills/regeneration"]) == (2, 2)
    assert tally.healed["player-2"] == 2 * 5


def test_a_fight_that_nobody_can_win_is_left_unfinished(book):
    tally = simulate(
        CODE,
        book,
        table_of(CODE, book, [fighter("A", 5, 99, "reckless")], [fighter("B", 5, 99, "reckless")]),
        1,
    )
    assert (tally.unfinished, tally.win_rate, tally.rounds) == (1, 0, {MOST_ROUNDS: 1})


def test_the_skills_that_the_tactics_cannot_use_say_why(book):
    unused = CODE.unusable_entries(book)
    assert "ritual" in unused["skills/revival"]
    assert "only the GM can judge" in unused["skills/shroud-claw"]
    assert not {"skills/regeneration", "skills/dodge", "skills/armorless", "items/medkit"} & set(unused)
