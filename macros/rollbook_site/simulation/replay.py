"""Tells one simulated fight blow by blow, by sending its commands to the engine as a GM's screen would."""

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook.rules.codec import encode, encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.play.commands import Command
from rollbook.rules.play.saves import Save
from rollbook.rules.request import Json
from rollbook.rules.simulation import Simulation
from rollbook_site.simulation.fights import session_of, warnings_of


def recorded_commands(simulation: Simulation, number: int) -> list[Command]:
    """Plays one fight, which is added to the simulation's tally."""
    fight = simulation.fight(number, is_recorded=True)
    for _ in fight.turns():
        pass
    return fight.commands


def starting_save(book: Rulebook, simulation: Simulation) -> Json:
    state = encode_sparse(simulation.table)
    return Save(rollbook="table", game=book.game.id, id="simulation", character=state).document()


def request_for(book: Rulebook, save: Json, command: Command) -> Json:
    return {**encode(command), "op": "table.do", "game": book.game.id, "save": save}


def watch_fight(book: Rulebook, simulation: Simulation, number: int) -> Json:
    """The journal of one fight, which is counted from 1, with its outcome and what everyone has left."""
    engine, save, journal = Engine({book.game.id: book}), starting_save(book, simulation), []
    for command in recorded_commands(simulation, number - 1):
        # A save keeps only the end of a long journal, so each line is taken out as it comes.
        done = engine.answer(request_for(book, {**save, "journal": [], "journal_sources": []}, command))
        if "objections" in done:
            raise RollbookError(f"the fight does not replay: {done['objections'][0]['text']}")
        save = done["save"]
        journal += [{"round": save["character"].get("round", 0), "text": line} for line in save["journal"]]
    tally, session = simulation.tally, session_of(book, save["character"])
    members = [
        {
            "id": key,
            "name": session.name(key),
            "is_foe": session.is_foe(key),
            "health": session[key].stats.health,
            "is_down": session.is_down(key),
        }
        for key in sorted(session.table.members, key=session.is_foe)
    ]
    return {
        "outcome": "win" if tally.wins else "loss" if tally.losses else "unfinished",
        "game": book.game.id,
        "fight": number,
        "seed": simulation.seed,
        "rounds": max(tally.rounds),
        "journal": journal,
        "members": members,
        "warnings": warnings_of(simulation),
    }
