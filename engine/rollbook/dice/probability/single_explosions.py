"""Dice that explode once: each earns at most one more die."""

from collections import Counter
from functools import cache
from math import comb

from rollbook.dice.probability import explosions
from rollbook.dice.probability.pools import pool, scored_faces, weight_of, within
from rollbook.dice.probability.tables import WeightTable, add, certain, mixture
from rollbook.dice.syntax import Dice


def exploded_once(dice: Dice) -> WeightTable:
    return _with_selections(dice) if dice.selections else _summed(dice)


def _summed(dice: Dice) -> WeightTable:
    """The total with nothing dropped, found by treating a die and its explosion as one die."""
    low, middle, high = (scored_faces(dice, band) for band in explosions.bands(dice))
    every = low + middle + high
    shares = [(weight_of(middle), add(pool(middle, 1, range(1)), pool(every, 1, range(1))))]
    if low or high:
        shares.append((weight_of(low + high), pool(low + high, 1, range(1))))
    return pool(sorted(mixture(shares).whole_weights.items()), dice.count, range(dice.count))


def _with_selections(dice: Dice) -> WeightTable:
    """The total with a keep or drop. The pool splits into dice below, on and above the exploding faces.

    Given how many dice each of these bands has, the three are independent plain pools.
    """
    bands = [scored_faces(dice, band) for band in explosions.bands(dice)]
    low, middle, high = map(weight_of, bands)
    count, every = dice.count, low + middle + high
    cases: Counter[tuple[tuple[int, range], ...]] = Counter()
    for extra in range(0 if low or high else count, count + 1):
        kept = dice.kept(count + extra)
        first_throws = comb(count, extra) * middle**extra * every ** (count - extra)
        for twice in range(0 if low or high else extra, extra + 1):
            ways = first_throws * comb(extra, twice) * middle**twice
            others = count - twice
            for lows in range(0 if high else others, (others if low else 0) + 1):
                highs, middles = others - lows, extra + twice
                runs = (
                    (lows, within(kept, 0, lows)),
                    (middles, within(kept, lows, middles)),
                    (highs, within(kept, lows + middles, highs)),
                )
                case = tuple((size if run else 0, run) for size, run in runs)
                cases[case] += ways * comb(others, lows) * low**lows * high**highs

    @cache
    def band_total(band: int, size: int, run: range) -> WeightTable:
        return pool(bands[band], size, run)

    shares = []
    for case, ways in cases.items():
        table = certain(0)
        for band, (size, run) in enumerate(case):
            if run:
                table = add(table, band_total(band, size, run))
        shares.append((ways, table))
    weights, total = mixture(shares)
    return WeightTable(weights, total * every ** (2 * count))
