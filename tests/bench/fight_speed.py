"""Simulated fights of four against four in a processor second: `python -m tests.bench.fight_speed`.

Four equipped ready-made characters meet four of the listed foe whose threat is nearest to 1, so that the
fight does not end early. The requests are the same fights' recorded commands, so they leave out
the work of choosing the moves.
"""

import argparse
import json
import statistics
import time

from rollbook.api import Engine
from rollbook.games import code_for
from rollbook.rules.simulation import Simulation, simulate, table_of
from rollbook.rules.views.ready_made import with_loadout
from rollbook_site import project
from rollbook_site.content.loader import load_content
from rollbook_site.simulation.characters import usual_characters
from rollbook_site.simulation.replay import recorded_commands, request_for, starting_save

SIDE = 4
SEED = 1


def hard_fight(book):
    code, ratings = code_for(book.game.id), book.game.foe_ratings
    foe = code.listed_foe(book, min(ratings, key=lambda key: abs(ratings[key].threat - 1)))
    usual = [with_loadout(code.characters, each) for each in usual_characters(book, {})]
    party = [usual[seat % len(usual)] for seat in range(SIDE)]
    foes = [foe.with_fields(name=f"{foe.name} {number + 1}") for number in range(SIDE)]
    return foe.name, table_of(code, book, party, foes)


def simulated(book, table, fights, run):
    """Each run starts a new simulation and plays fights of its own, so that no run warms up the next."""
    start = time.process_time()
    tally = simulate(code_for(book.game.id), book, table, fights, SEED + run)
    return fights / (time.process_time() - start), tally


def through_requests(book, table, fights, run):
    """Each command goes in and comes out as JSON text, as it does in the page."""
    simulation, engine = (
        Simulation(code_for(book.game.id), book, table, SEED + run),
        Engine({book.game.id: book}),
    )
    recorded = [recorded_commands(simulation, number) for number in range(fights)]
    start = time.process_time()
    for commands in recorded:
        save = starting_save(book, simulation)
        for command in commands:
            save = json.loads(engine.handle(json.dumps(request_for(book, save, command))))["value"]["save"]
    return fights / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=300, help="in each simulated run")
    parser.add_argument("--replayed", type=int, default=5, help="fights in each run through requests")
    parser.add_argument("--runs", type=int, default=3, help="the median run is reported")
    given = parser.parse_args()
    print("| Game | Foe | Won | Rounds | Simulated fights a second | Through requests |")
    print("|---|---|--:|--:|--:|--:|")
    for book in load_content(project.CONTENT).values():
        (foe, table), runs = hard_fight(book), range(given.runs)
        speeds, tallies = zip(*(simulated(book, table, given.fights, run) for run in runs), strict=True)
        requests = statistics.median(through_requests(book, table, given.replayed, run) for run in runs)
        tally = sum(tallies[1:], tallies[0])
        fight = f"{book.game.name} | {foe} | {tally.win_rate:.0%} | {tally.average_rounds:.1f}"
        print(f"| {fight} | {statistics.median(speeds):.0f} | {requests:.1f} |", flush=True)


if __name__ == "__main__":
    main()
