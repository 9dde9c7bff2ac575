"""Replays a simulated fight as requests, as a GM would have tapped it."""

from rollbook.games import code_for
from rollbook.rules.codec import encode, encode_sparse
from rollbook.rules.simulation import Simulation
from tests.support.player import GameMaster


def assert_replays(engine, game, table, seed):
    """Each command is accepted with exactly its dice, and the table ends the same. Gives the commands."""
    simulation = Simulation(code_for(game), engine.books[game], table, seed)
    fight = simulation.fight(0, is_recorded=True)
    list(fight.turns())
    gm = GameMaster(engine, game)
    gm.save["character"] = encode_sparse(simulation.table)
    for command in fight.commands:
        sent = {key: value for key, value in encode(command).items() if key not in ("actor", "amends")}
        # With no faces to fall back on, a die that the simulation did not roll is an error.
        done = gm.send(**sent, faces=[])
        assert faces(done["command"]["dice"]) == faces(sent["dice"]), command
        gm.save |= {"undo": [], "journal": [], "journal_sources": []}
    assert gm.save["character"] == encode_sparse(fight.session.finish())
    return fight.commands


def faces(throws):
    return [
        (each["purpose"], each["member"], each["sides"], face) for each in throws for face in each["faces"]
    ]
