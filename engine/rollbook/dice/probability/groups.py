"""The distribution of one group of dice, with all its rules."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from math import comb
from typing import TypeAlias

from rollbook.dice.probability import compounding, explosions
from rollbook.dice.probability.compounding_pools import compounding_pool
from rollbook.dice.probability.explosions import VAST
from rollbook.dice.probability.loops import Loop
from rollbook.dice.probability.pools import Faces, fair_pool, pool, scored_faces, weight_of, within
from rollbook.dice.probability.series import Term, expanded, merged
from rollbook.dice.probability.single_explosions import exploded_once
from rollbook.dice.probability.tables import WeightTable, add, certain, mixture
from rollbook.dice.probability.work_budget import UNLIMITED
from rollbook.dice.syntax import Dice, Value

Shares: TypeAlias = Iterator[tuple[Value, Term]]


def is_fair(dice: Dice) -> bool:
    """Whether every face is as likely as the next and scores what it shows."""
    return (
        not (dice.reroll or dice.explode or dice.success) and dice.at_least is None and dice.at_most is None
    )


def group_table(dice: Dice) -> WeightTable:
    """The distribution of a bounded group."""
    kept = dice.kept(dice.count)
    if kept and is_fair(dice) and (kept.start == 0 or kept.stop == dice.count):
        return fair_pool(dice.faces, dice.count, kept)
    [term] = group_terms(dice)
    return term.table


def group_terms(dice: Dice) -> list[Term]:
    """The distribution of a group that is `simplified`. It is exact unless `explosions.needs_cut_off`."""
    if dice.selects_first:
        return merged(_selected_then_thrown(dice), UNLIMITED)
    count, kept = dice.count, dice.kept(dice.count)
    if not explosions.explodes(dice):
        return [Term(pool(scored_faces(dice, dice.faces), count, kept))]
    if dice.explodes_once:
        return [Term(exploded_once(dice))]
    if dice.compounds:
        return [Term(pool(_counted_faces(dice), count, kept)) if dice.success else compounding_pool(dice)]
    if dice.selections or explosions.needs_cut_off(dice):
        return merged(_exploding(dice), UNLIMITED)
    low, middle, high = [scored_faces(dice, band) for band in explosions.bands(dice)]
    return [Term(pool(low + high, count, kept), _loops(middle, weight_of(low + high), count))]


def _counted_faces(dice: Dice) -> Faces:
    """A compounding die's values as faces, with each endless tail folded into the last value before it."""
    values = compounding.counted_values(dice)
    listed, higher = expanded(group_terms(compounding.single_die(dice)), values[0], values[-1], UNLIMITED)
    lower = 1 - listed.mass - higher
    table = mixture([(1, listed), (lower, certain(values[0])), (higher, certain(values[-1]))])
    runs = groupby(sorted(table.whole_weights.items()), key=lambda face: dice.score(face[0]))
    return [(score, weight_of(list(run))) for score, run in runs]


def _exploding(dice: Dice) -> Shares:
    """The terms of an exploding pool, split into dice that stopped low, exploded, or stopped high.

    `count` dice stop. Given how many stop low and how many explode, the three are independent plain pools.
    """
    low, middle, high = (scored_faces(dice, band) for band in explosions.bands(dice))
    count = dice.count
    stop = weight_of(low) + weight_of(high)
    cut_off = explosions.needs_cut_off(dice)
    stopping = Fraction(stop, stop + weight_of(middle))
    chances = [
        comb(count + extra - 1, extra) * stopping**count * (1 - stopping) ** extra
        for extra in range(explosions.most_explosions(dice) if cut_off else explosions.settling_point(dice))
    ]
    for lows in range(0 if high else count, (count if low else 0) + 1):
        highs = count - lows
        share = Fraction(comb(count, lows) * weight_of(low) ** lows * weight_of(high) ** highs, stop**count)
        ends: dict[tuple[range, range], WeightTable] = {}
        for extra in [*range(len(chances)), *([] if cut_off else [VAST])]:
            kept = dice.kept(count + extra)
            runs = within(kept, 0, lows), within(kept, lows + extra, highs)
            if runs not in ends:
                ends[runs] = add(pool(low, lows, runs[0]), pool(high, highs, runs[1]))
            run = within(kept, lows, extra)
            if extra < VAST:
                yield share * chances[extra], Term(add(ends[runs], pool(middle, extra, run)))
            else:
                for term in merged(_settled(middle, stop, count, run, chances), UNLIMITED):
                    yield share, Term(add(ends[runs], term.table), term.loops)


def _settled(faces: Faces, stop: int, count: int, run: range, chances: list[Fraction]) -> Shares:
    """What the exploded dice add when there are many: the sum over any number, less the first few."""
    if not run:
        yield 1 - sum(chances), Term(certain(0))
    elif run.start < VAST // 2 < run.stop and len(faces) > 1 and (run.start > 0) != (run.stop < VAST):
        faces, amount = (faces, run.start) if run.start else (faces[::-1], VAST - run.stop)
        yield from _all_but_first_exploded(faces, stop, count, amount)
        for extra, chance in enumerate(chances):
            yield -chance, Term(pool(faces, extra, range(amount, extra)))
    elif run.start < VAST // 2 < run.stop:
        dropped = faces[0][0] * (run.stop - run.start - VAST)
        yield 1, Term(certain(dropped), _loops(faces, stop, count))
        for extra, chance in enumerate(chances):
            yield -chance, Term(add(certain(dropped), pool(faces, extra, range(extra))))
    else:
        if run.start > VAST // 2:
            faces, run = faces[::-1], range(VAST - run.stop, VAST - run.start)
        yield 1, Term(_first_exploded(faces, stop, count, run))
        for extra, chance in enumerate(chances):
            yield -chance, Term(pool(faces, extra, within(run, 0, extra)))


def _first_exploded(faces: Faces, stop: int, count: int, run: range) -> WeightTable:
    """The total at the positions `run` among the exploded dice, however many there are.

    Face by face: given the dice placed so far, the number that show the next face is negative binomial.
    """
    dealt: list[dict[Value, int]] = [{0: 1}, *({} for _ in range(run.stop))]
    total = 1
    for score, weight in faces:
        both = stop + weight
        whole = both ** (count + run.stop)
        after: list[dict[Value, int]] = [{} for _ in dealt]
        for placed, totals in enumerate(dealt):
            if not totals:
                continue
            left = whole
            ways = stop ** (count + placed) * both ** (run.stop - placed)
            for now in range(placed, run.stop + 1):
                factor = left if now == run.stop else ways
                added = score * len(range(max(placed, run.start), now))
                for value, so_far in totals.items():
                    after[now][value + added] = after[now].get(value + added, 0) + so_far * factor
                left -= ways
                ways = ways * (count + now) * weight // ((now - placed + 1) * both)
        dealt, stop, total = after, both, total * whole
    weights: dict[Value, int] = {}
    for totals in dealt:
        for value, weight in totals.items():
            weights[value] = weights.get(value, 0) + weight
    return WeightTable(weights, total)


def _all_but_first_exploded(faces: Faces, stop: int, count: int, amount: int) -> Shares:
    """The total of the exploded dice without the first `amount`, however many there are.

    At each face, act as if it filled every drop still owed, then take back the cases in which it did not.
    """
    owing = {0: Fraction(1)}
    for at, (score, weight) in enumerate(faces):
        passing = Fraction(stop, stop + weight)
        still_owing: dict[int, Fraction] = {}
        for placed, chance in owing.items():
            yield chance, Term(certain(score * (placed - amount)), _loops(faces[at:], stop, count + placed))
            chance *= passing ** (count + placed)
            for now in range(placed, amount):
                still_owing[now] = still_owing.get(now, 0) + chance
                chance *= Fraction((count + now) * weight, (now - placed + 1) * (stop + weight))
        owing, stop = still_owing, stop + weight
        for placed, chance in owing.items():
            yield (
                -chance,
                Term(certain(score * (placed - amount)), _loops(faces[at + 1 :], stop, count + placed)),
            )
    yield sum(owing.values()), Term(certain(0))


def _selected_then_thrown(dice: Dice) -> Shares:
    """The terms of a roll like `(4d6kh3)!`. A score's high digit counts the kept dice that throw again."""
    trigger = dice.reroll or dice.explode
    assert trigger is not None
    kept = dice.kept(dice.count)
    least, most = explosions.score_range(replace(dice, reroll=None), dice.faces)
    least, most = min(least, 0), max(most, 0)
    digit = (most - least) * len(kept) + 1
    faces = [
        ((digit + (dice.score(face) if dice.explode else 0)) if trigger.holds(face) else dice.score(face), 1)
        for face in dice.faces
    ]
    table = pool(faces, dice.count, kept)
    by_fresh_dice: dict[int, dict[Value, int]] = {}
    for code, weight in table.whole_weights.items():
        fresh = (code - least * len(kept)) // digit
        by_fresh_dice.setdefault(fresh, {})[code - fresh * digit] = weight
    again = replace(
        dice, reroll=dice.reroll if dice.reroll_repeats else None, selections=(), selects_first=False
    )
    for fresh, weights in by_fresh_dice.items():
        for term in group_terms(replace(again, count=fresh)):
            yield 1, Term(add(WeightTable(weights, table.total), term.table), term.loops)


def _loops(faces: Faces, stop: int, count: int) -> tuple[tuple[Loop, int], ...]:
    turns: dict[int, int] = {}
    for score, weight in faces:
        if score:
            turns[score] = turns.get(score, 0) + weight
    return ((Loop(tuple(turns.items()), stop), count),) if turns else ()
