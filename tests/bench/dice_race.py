"""Times Rollbook against icepool and d20. `dice_speed.py` runs this file in CPython and in Pyodide."""

import gc
import importlib
import json
import sys
from math import inf
from statistics import median
from time import perf_counter

ICEPOOL_ROLLS = {
    "3d6": lambda icepool: 3 @ icepool.d(6),
    "100d6": lambda icepool: 100 @ icepool.d(6),
    "4d6dl1": lambda icepool: icepool.d(6).highest(4, 3),
    "14d6dh4": lambda icepool: icepool.d(6).lowest(14, 10),
    "40d6kl30": lambda icepool: icepool.d(6).lowest(40, 30),
    "20d20kh10": lambda icepool: icepool.d(20).highest(20, 10),
    "8d100dh3": lambda icepool: icepool.d(100).lowest(8, 5),
    "10d10ro1kh5": lambda icepool: icepool.d(10).reroll([1], depth=1).highest(10, 5),
    "{d10!,d6!}kh1": lambda icepool: icepool.highest(icepool.d(10).explode(), icepool.d(6).explode()),
    "6d10!!kh3": lambda icepool: icepool.d(10).explode().highest(6, 3),
}
# icepool stops a die after nine explosions, so its chances are exact only below what ten throws can reach.
EXACT_BELOW = {"{d10!,d6!}kh1": 60, "6d10!!kh3": 100}
ROLL = "4d6kh3+2"
ROLLS_IN_A_SAMPLE = 2000


def fresh_import(package):
    """A new copy of a package, so that none of its caches survive."""
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
    return importlib.import_module(package)


def our_odds(rollbook, text):
    odds = rollbook.odds(text)
    return odds.weights, odds.denominator, odds.mean


def icepool_odds(icepool, text):
    die = ICEPOOL_ROLLS[text](icepool)
    return dict(die.items()), die.denominator(), die.mean()


def cold(package, work, text):
    module = fresh_import(package)
    gc.collect()
    start = perf_counter()
    answer = work(module, text)
    return perf_counter() - start, answer


def check_equal(text, ours, theirs):
    (our_weights, our_denominator, our_mean), (their_weights, their_denominator, their_mean) = ours, theirs
    limit = EXACT_BELOW.get(text, inf)
    assert abs(our_mean - their_mean) <= (1e-6 if text in EXACT_BELOW else 0), text
    assert {total: weight * their_denominator for total, weight in our_weights.items() if total < limit} == {
        total: weight * our_denominator for total, weight in their_weights.items() if total < limit
    }, text


def race_odds(text, samples):
    """The median seconds for Rollbook and for icepool, whose answers must be equal."""
    ours, theirs = [], []
    for _ in range(samples):
        our_time, our_answer = cold("rollbook", our_odds, text)
        their_time, their_answer = cold("icepool", icepool_odds, text)
        check_equal(text, our_answer, their_answer)
        ours.append(our_time)
        theirs.append(their_time)
    return median(ours), median(theirs)


def race_rolls(samples):
    """The median seconds for a roll: Rollbook and d20 parsing afresh, then each reusing its parse."""
    import d20

    import rollbook
    from rollbook.dice.parser import _parse_cached

    def parsing_afresh():
        _parse_cached.cache_clear()
        return rollbook.roll(ROLL).total

    rollers = [
        parsing_afresh,
        # Allowing comments is how d20 is told to skip its cache.
        lambda: d20.roll(ROLL, allow_comments=True).total,
        lambda: rollbook.roll(ROLL).total,
        lambda: d20.roll(ROLL).total,
    ]
    times = [[] for _ in rollers]
    for _ in range(samples):
        for roller, taken in zip(rollers, times, strict=True):
            start = perf_counter()
            for _ in range(ROLLS_IN_A_SAMPLE):
                roller()
            taken.append((perf_counter() - start) / ROLLS_IN_A_SAMPLE)
    return [median(taken) for taken in times]


def race(samples):
    import rollbook

    return json.dumps(
        {
            "python": sys.version.split()[0],
            "seeded": rollbook.roll("20d6!kh9+5d1000000+4dF", seed=2**70 + 1).faces,
            "rolls": race_rolls(samples),
            "odds": {text: race_odds(text, samples) for text in ICEPOOL_ROLLS},
        }
    )
