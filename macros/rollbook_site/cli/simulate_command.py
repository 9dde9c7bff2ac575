"""`rollbook simulate`: plays one fight many times, and says how it goes."""

import argparse
import json
from typing import Any

from rollbook.rules.simulation import MOST_FIGHTS, Simulation
from rollbook_site.cli.options import add_verb
from rollbook_site.cli.output import print_text
from rollbook_site.cli.simulation_options import (
    add_run_options,
    add_setting_option,
    check_can_fight,
    number_from,
    seed_of,
    settings_of,
)

_EXAMPLES = """\
simulate death-shatter --foes loman:4
simulate death-shatter --party slag,moth,rose.json --foes rat-king,tunnel-rat:3 --fights 2000 --seed 1
simulate qstar --foes pirate-boarder:3 --seed 1 --watch
simulate --table friday.json"""


def register(commands: Any) -> None:
    simulate = add_verb(commands, "simulate", "play a fight many times, to learn how hard it is", _EXAMPLES)
    add_run_options(simulate, "a new one, which is printed")
    about = "ready-made characters or save files; default: the table's party, or four ready-made characters"
    simulate.add_argument("--party", action="append", default=[], metavar="ID,ID", help=about)
    about = (
        "listed foes, a table's stat blocks, ready-made characters or save files, each with a count or not"
    )
    simulate.add_argument("--foes", action="append", default=[], metavar="ID:N,ID", help=about)
    about = "take the foes of an encounter that the rules list or that the table has saved"
    simulate.add_argument("--encounter", metavar="NAME", help=about)
    about = "take the party, the foes and the settings from a saved table, which is only read"
    simulate.add_argument("--table", metavar="FILE", help=about)
    add_setting_option(simulate)
    about = "do not give ready-made characters their suggested loadout"
    simulate.add_argument("--unequipped", action="store_true", help=about)
    count = number_from(1, MOST_FIGHTS)
    simulate.add_argument("--fights", type=count, default=1_000, metavar="N", help="default: %(default)s")
    about = "tell one fight blow by blow instead: the first of this seed's fights, or the Nth"
    simulate.add_argument("--watch", type=count, nargs="?", const=1, metavar="N", help=about)
    simulate.set_defaults(run=_simulate)


def _simulate(arguments: argparse.Namespace) -> None:
    from rollbook.games import code_for
    from rollbook_site.cli.games import load_game
    from rollbook_site.cli.progress import Progress
    from rollbook_site.cli.save_files import SaveSource
    from rollbook_site.cli.simulate_sides import Sides
    from rollbook_site.cli.simulate_text import result_lines, watched_lines
    from rollbook_site.cli.text_layout import wrapped
    from rollbook_site.simulation.fights import play_fights, result_of
    from rollbook_site.simulation.replay import watch_fight

    saved = None if arguments.table is None else SaveSource(arguments.table, "table")
    book = load_game(arguments.game or (saved.save["game"] if saved else None), arguments.content)
    check_can_fight(book)
    sides = Sides(book, saved, settings_of(book, arguments.setting), equips=not arguments.unequipped)
    sides.add(arguments.party, are_foes=False)
    if arguments.encounter is not None:
        sides.add_encounter(arguments.encounter)
    sides.add(arguments.foes, are_foes=True)
    table = sides.table()
    simulation = Simulation(code_for(book.game.id), book, table, seed_of(arguments))
    notes = {"notes": sides.notes(table, simulation.table)}
    if arguments.watch:
        watched = watch_fight(book, simulation, arguments.watch) | notes
        print_text(*([json.dumps(watched)] if arguments.json else wrapped(watched_lines(book, watched))))
        return
    with Progress(arguments.fights, "fight") as progress:
        tally = play_fights(book, simulation, arguments.fights, arguments.cores, progress.advance)
    result = result_of(book, simulation, tally) | notes
    print_text(*([json.dumps(result)] if arguments.json else result_lines(book, result)))
