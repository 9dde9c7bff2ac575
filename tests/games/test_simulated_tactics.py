"""The tactics of Q*, Skirmish and YAML games do what their words say, and their fights replay as commands."""

from collections import Counter

import pytest

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook.games import code_for
from rollbook.games.qstar.rules.state import QStarCharacter, Weapon
from rollbook.games.skirmish.rules.state import Fighter
from rollbook.rules.content.tactics import Tactics
from rollbook.rules.simulation import Simulation, simulate
from tests.support import yaml_games
from tests.support.altered_content import altered
from tests.support.fighters import listed_foes, random_table, ready_mades, seated
from tests.support.simulated import assert_replays
from tests.support.yaml_games import example

RECKLESS, GUARDED = Tactics(stance="reckless"), Tactics(stance="guarded")


def play(book, party, foes, fights=10):
    return simulate(code_for(book.game.id), book, seated(book, party, foes), fights)


def used(tally, key="player-1"):
    return Counter(
        {address.partition("/")[2]: count for (who, address), count in tally.used.items() if who == key}
    )


def replayed(book, party, foes, seed=0):
    return assert_replays(Engine({book.game.id: book}), book.game.id, seated(book, party, foes), seed)


@pytest.mark.parametrize("game", ["qstar", "skirmish", "lantern-road", "rust-and-root", "saltbell"])
def test_a_random_fight_replays_uses_nothing_listed_as_unusable_and_depends_on_no_other(books, game):
    book, code = books.get(game) or example(game), code_for(game)
    table = random_table(book, 3, most=2)
    assert len(assert_replays(Engine({game: book}), game, table, 0)) > 3
    whole = simulate(code, book, table, 6)
    assert whole == simulate(code, book, table, 3) + simulate(code, book, table, 3, first=3)
    assert code.unusable_entries(book).keys().isdisjoint(address for _, address in whole.used)
    assert 3 <= len(code.stated_tactics(book)) <= 8


# Q*.


def crew(health, damage=4, perks=(), tactics=None, **steps):
    return QStarCharacter(
        typed_health=health,
        granted_steps=steps,
        picks={"granted-perks": perks},
        weapons=(Weapon(skill="melee", damage=damage, cost=2),),
        tactics=tactics,
    )


def test_a_melee_kill_sets_off_perks_and_attackers_crowd_their_target(books):
    hero = crew(40, perks=("cleave", "bloodthirsty"), melee=4)
    assert {"cleave", "bloodthirsty"} < used(play(books["qstar"], [hero], [crew(1)] * 4, 3)).keys()
    commands = replayed(books["qstar"], [hero], [crew(1), *[crew(9, melee=4)] * 2])
    assert max(each.args.get("enemies", 0) for each in commands) > 1


def test_a_medic_gets_an_ally_up_unless_reckless_and_the_guarded_attack_once_a_turn(books):
    book, brute = (
        books["qstar"],
        crew(999, 13, tactics=Tactics(targets="toughest", stance="guarded"), melee=4),
    )
    tally = play(book, [crew(20, medicine=4), crew(200)], [brute], 3)
    assert used(tally)["medicine"] and tally.healed["player-2"]
    assert not used(play(book, [crew(20, medicine=4, tactics=RECKLESS), crew(200)], [brute], 1))["medicine"]
    tally = play(book, [crew(999, 0, tactics=GUARDED)], [crew(999, 0)], 1)
    assert (used(tally)["melee"], used(tally, "foe-1")["melee"]) == (30, 60)


def test_homebrew_perks_are_used_or_listed_by_what_they_declare(tmp_path):
    perks = """perks:
      - {id: surge, limits: [{per: fight, uses: 1}], action_points: 2}
      - {id: endless, action_points: 2}"""
    book, hero = altered(tmp_path, "qstar", perks), crew(20, perks=("surge", "endless"), melee=4)
    assert play(book, [hero], [crew(20)], 2).spent == {("player-1", "Surge"): 2}
    assert {"perks/surge", "perks/endless"} & code_for("qstar").unusable_entries(book).keys() == {
        "perks/endless"
    }
    assert [each.args["perk"] for each in replayed(book, [hero], [crew(9)]) if "perk" in each.args] == [
        "surge"
    ]


# Skirmish.


def fighter(profession="", hp=5, dogs=0, tactics=None, **skills):
    picks = {"profession": (profession,)} if profession else {}
    resources = {"dogs": dogs} if dogs else {}
    return Fighter(picks=picks, max_hp=hp, points={"skills": skills}, resources=resources, tactics=tactics)


def test_every_skirmish_move_is_used_or_listed_as_unusable(books):
    book = books["skirmish"]
    party = [
        fighter("medic", hp=9, wit=5),
        fighter("negotiator", charm=5),
        fighter("hunk", hp=1),
        fighter("gambit", luck=5),
    ]
    foes = [
        fighter("brawler", tactics=Tactics(targets="weakest"), brutal=5),
        fighter("negotiator", wit=9, sharp=9),
        fighter("negotiator", wit=9, dogs=1),
    ]
    taken = {address for _, address in play(book, party, foes, 5).used}
    listed = code_for("skirmish").unusable_entries(book).keys()
    assert taken.isdisjoint(listed)
    called_for = {"actions/defensive-roll", "actions/initiative"}
    assert {move.address for move in book.moves.values()} - taken - listed == called_for


def test_healers_tend_the_standing_once_a_fight(books):
    tally = play(books["skirmish"], [fighter(wit=5)] * 2, [fighter(hp=30, sharp=9, resolve=9)], 3)
    assert max(used(tally, key)["heal"] for key in ("player-1", "player-2")) == 3


def test_the_last_one_standing_gets_a_second_wind(books):
    tally = play(books["skirmish"], [fighter("hunk", hp=1)], [fighter(hp=9, sharp=30, resolve=30)], 5)
    assert (tally.losses, used(tally)["second-wind"], tally.spent["player-1", "Second Wind"]) == (5, 5, 5)


@pytest.mark.parametrize(("tactics", "attacker"), [(RECKLESS, "player-1"), (GUARDED, "foe-1")])
def test_a_shift_goes_on_the_attack_that_the_stance_cares_for(books, tactics, attacker):
    gambit = fighter("gambit", 4, tactics=tactics, luck=12)
    commands = replayed(books["skirmish"], [gambit], [fighter(hp=4, sharp=10, resolve=10)])
    assert [each.actor for each in commands if each.rerolls] == [attacker]


# YAML games.


def test_points_go_on_rerolls_power_and_healing_as_the_stance_allows():
    book = example("saltbell")
    oona, sexton = *ready_mades(book), *listed_foes(book, "drowned-sexton")

    def spent(tactics):
        tally = play(book, [oona.with_fields(tactics=tactics)], [sexton], 8)
        return {name for key, name in tally.spent if key == "player-1"}

    assert spent(None) >= {"Luck", "Breather"}
    assert "Breather" not in spent(RECKLESS)
    commands = replayed(book, [oona], [sexton])
    assert any(each.rerolls for each in commands)
    assert max(each.args.get("power", 0) for each in commands) == 2
    guarded = Simulation(
        code_for("saltbell"), book, seated(book, [oona.with_fields(tactics=GUARDED)], [sexton])
    )
    fight = guarded.fight(0, is_recorded=True)
    list(fight.turns())
    assert not any(each.rerolls for each in fight.commands if each.actor == "player-1")


def test_a_free_bonus_comes_before_the_attack_and_a_useless_one_is_listed(tmp_path):
    files = yaml_games.starter_files()
    files["talents"] += """
- name: Keen eye
  summary: You notice more.
  cost: {luck: 1}
  then: {lasting: {until: roll, adjusts: {to: wits, by: 2}}}
"""
    book = yaml_games.write(tmp_path, **files)
    wren = ready_mades(book)[0].with_fields(learned=("keen-eye",))
    entries = [
        each.args["entry"] for each in replayed(book, [wren], listed_foes(book)) if each.actor == "player-1"
    ]
    assert entries[:2] == ["lucky-break", "bow"]
    assert "keen-eye" not in entries
    assert list(code_for("trial").unusable_entries(book)) == ["talents/keen-eye"]


def test_a_fight_that_nobody_could_win_is_refused_with_the_cause():
    with pytest.raises(RollbookError, match=r"Nothing in Low Tide harms .* `then: \{target: true, damage"):
        code_for("low-tide").tactician(example("low-tide"))
    book = example("lantern-road")
    with pytest.raises(RollbookError, match="Nobody in this fight has anything that harms"):
        play(book, listed_foes(book), listed_foes(book))
