"""Whether foes' threats add up as the manual says: `python -m tests.bench.threat_sums [GAME]`."""

import statistics
import sys
from random import Random

from rollbook.rules.simulation import simulate, table_of
from rollbook.rules.views.ready_made import with_loadout
from rollbook_site.project_games import load_project_games
from rollbook_site.simulation.characters import usual_characters

# The characters, the total threat that they meet, and how many groups are tried.
CASES = ((4, 4, 10), (4, 3, 6), (4, 2, 6), (2, 2, 6), (6, 6, 5))
FIGHTS = 24
TOLERANCE = 0.05


def random_group(ratings, threat, random):
    """One to five each of two kinds of foe."""
    for _ in range(100_000):
        group = [key for key in random.sample(list(ratings), 2) for _ in range(random.randint(1, 5))]
        if abs(sum(ratings[key].threat for key in group) / threat - 1) < TOLERANCE:
            return group
    raise SystemExit(f"No group of these foes has a threat of {threat}.")


def main(game_id="death-shatter"):
    game, random = load_project_games(only=game_id)[game_id], Random(1)
    book, code = game.book, game.code
    usual = [with_loadout(code.characters, each) for each in usual_characters(book, {})]
    print("| Characters | Total threat | Groups | The party won |\n|--:|--:|--:|--:|")
    for size, threat, groups in CASES:
        rates = []
        for _ in range(groups):
            foes = [code.listed_foe(book, key) for key in random_group(book.game.foe_ratings, threat, random)]
            for turn in range(len(usual)):
                table = table_of(code, book, [usual[(turn + at) % len(usual)] for at in range(size)], foes)
                rates.append(
                    simulate(code, book, table, FIGHTS // len(usual), random.randrange(9999)).win_rate
                )
        print(f"| {size} | {threat} | {groups} | {statistics.mean(rates):.0%} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
