"""How well generated labyrinths keep their difficulty: `python -m tests.bench.labyrinth_tuning`.

It tunes a small labyrinth for each party, difficulty and seed, and then plays each set of foes again in many
more fights, with other dice.
"""

import argparse
import time
from statistics import mean

from rollbook.games.death_shatter.code import CODE
from rollbook.games.death_shatter.rules.from_catalog import loadout_of, with_items
from rollbook.games.death_shatter.rules.generator.tuning import Tuner, percent
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.rules.simulation import simulate, table_of
from rollbook.rules.views.foe_choices import groups_text
from rollbook_site import project
from rollbook_site.content.loader import load_content
from tests.support.fighters import ready_mades

GAME = "death-shatter"
NEAR = 10


def parties(book):
    bare = list(ready_mades(book))
    equipped = [with_items(book, each, loadout_of(book, each)) for each in bare]
    return {"four equipped": equipped[:4], "two equipped": equipped[4:6], "three bare-handed": bare[1:4]}


def replayed(session, party, fight, fights):
    foes = [session.listed_foe(group.foe) for group in fight.foes for _ in range(group.count)]
    tally = simulate(CODE, session.book, table_of(CODE, session.book, party, foes), fights, seed=2**40)
    return tally.win_rate * 100, tally.fall_rate * 100


def outside(target, wins, falls):
    """By how many points the two rates miss their bands."""
    bands = ((target.wins, wins), (target.falls, falls))
    return max(max(low - rate, rate - high, 0) for (low, high), rate in bands)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--fights", type=int, default=400)
    options = parser.parse_args()
    book = load_content(project.CONTENT, GAME)[GAME]
    generator, rows, costs = book.game.labyrinth_generator, [], []
    for name, party in parties(book).items():
        session = DeathShatterSession(book, table_of(CODE, book, party, []))
        for difficulty in generator.difficulties.values():
            for seed in range(1, options.seeds + 1):
                tuner, began = Tuner(session, seed), time.process_time()
                list(tuner.steps(generator.sizes["small"], difficulty))
                costs.append((tuner.played, time.process_time() - began))
                for fight in tuner.tuning.fights:
                    target = difficulty.boss if fight is tuner.tuning.fights[-1] else difficulty.fights
                    said = percent(fight.wins, fight.fights), percent(fight.falls, fight.fights)
                    found = replayed(session, party, fight, options.fights)
                    errors = [abs(one - other) for one, other in zip(said, found, strict=True)]
                    rows.append((not fight.miss(target), outside(target, *found), *errors))
                    rates = f"said {said[0]}/{said[1]}, found {found[0]:.0f}/{found[1]:.0f}"
                    mark = "" if rows[-1][0] else " (reported as off target)"
                    print(f"{name}, {difficulty.name}, {groups_text(session, fight.foes)}: {rates}{mark}")
    claimed, misses, win_errors, fall_errors = zip(*rows, strict=True)
    held = [miss for is_claimed, miss in zip(claimed, misses, strict=True) if is_claimed]
    print(f"{len(rows)} sets of foes, of which it reported {len(held)} as on target.")
    print(
        f"Of those, {held.count(0)} held, and {sum(each <= NEAR for each in held)} were within {NEAR} points."
    )
    for rate, errors in (("win", win_errors), ("fall", fall_errors)):
        print(f"The {rate} rate was off by {mean(errors):.1f} points on average, {max(errors):.0f} at most.")
    fights, seconds = zip(*costs, strict=True)
    print(f"Tuning took {mean(fights):.0f} fights ({max(fights)} at most), in {mean(seconds):.1f} s.")


if __name__ == "__main__":
    main()
