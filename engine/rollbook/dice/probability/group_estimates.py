"""Estimates the size and cost of the odds of one group of dice. Each formula follows one in `groups.py`."""

from dataclasses import replace
from math import log2
from typing import NamedTuple

from rollbook.dice.probability import compounding, explosions
from rollbook.dice.probability.groups import is_fair
from rollbook.dice.probability.pools import pool_steps
from rollbook.dice.probability.work_budget import (
    FRACTION_STEPS,
    packed_steps,
    pairwise_steps,
    product_steps,
    quotient_steps,
    reduction_steps,
)
from rollbook.dice.syntax import Dice


class Estimate(NamedTuple):
    """Upper bounds for a node's table. For unbounded dice, that is the table without its negligible tail.

    Neighbouring values are at least `1 / grain` apart, and `bits` is the length of a weight.
    """

    low: float
    high: float
    outcomes: float
    bits: float
    steps: float
    grain: float = 1
    unbounded: bool = False


def group_estimate(dice: Dice) -> Estimate:
    count, faces = dice.count, dice.faces
    kept = dice.kept(count)
    amount = len(kept)
    if is_fair(dice):
        least, most, bits = faces[0], faces[-1], count * log2(len(faces))
        steps = pool_steps(len(faces), len(faces), count, kept, bits, fair=True)
        return Estimate(least * amount, most * amount, (most - least) * amount + 1, bits, steps)
    least, most = explosions.score_range(dice, faces)
    die_bits = log2(dice.weight_of(faces))
    if dice.selects_first:
        return _selected_then_thrown(dice)
    if explosions.explodes(dice):
        if dice.compounds:
            return _compounding_count(dice, die_bits) if dice.success else _compounding_pool(dice, die_bits)
        return (_exploding_once if dice.explodes_once else _exploding)(dice, least, most, die_bits)
    width = most - least + 1
    steps = len(faces) + pool_steps(min(width + 1, len(faces)), width, count, kept, count * die_bits)
    return Estimate(least * amount, most * amount, (most - least) * amount + 1, count * die_bits, steps)


def _exploding(dice: Dice, least: int, most: int, die_bits: float) -> Estimate:
    count = dice.count
    below, exploding, above = explosions.bands(dice)
    turns = explosions.score_range(dice, exploding)
    kinds = turns[1] - turns[0] + 1
    width = most - least + 1
    unbounded = explosions.is_unbounded(dice)
    settling = explosions.settling_point(dice)
    extra = explosions.most_explosions(dice) if unbounded else 0
    keeps = [selection.amount for selection in dice.selections if selection.keep]
    amount = min(keeps) if keeps else count
    low, high = min(0, least * amount), max(0, most * amount)
    if not dice.selections:
        low, high = least * count, most * count
    low, high = low + extra * min(0, turns[0]), high + extra * max(0, turns[1])
    length = high - low + 1
    bits = count * die_bits
    steps = len(dice.faces) + pool_steps(len(dice.faces), width, count, range(count), bits)
    cut_off = explosions.needs_cut_off(dice)
    if dice.selections or cut_off:
        cases = extra if cut_off else settling
        splits = count + 1 if dice.weight_of(below) and dice.weight_of(above) else 1
        faces = min(width + 1, len(dice.faces))
        fair = not above and is_fair(
            Dice(1, 1, dice.reroll, False, None, dice.at_least, dice.at_most, (), dice.success)
        )
        ends = max(
            pool_steps(faces, width, count, kept, bits, fair=fair)
            for kept in (
                dice.kept(count),
                range(min(amount, count - 1)),
                range(min(1, count - 1), min(amount, count)),
            )
        )
        bits += cases * die_bits
        middle = 0.0
        if kinds > 1:
            middle = pool_steps(
                kinds, kinds, cases + 1, range(1, min(amount, cases) if keeps else cases), bits
            )
        if keeps:
            bits += (kinds + 1) * (count + settling) * die_bits
            totals = (kinds - 1) * amount + 1
            steps += (
                splits * kinds * (settling + 1) ** 2 * (totals + 2) * product_steps(bits, bits / kinds) / 3
            )
        adding = min(
            pairwise_steps(length * kinds * cases, bits, bits), packed_steps(length, kinds * cases, bits)
        )
        each = (
            100
            + middle
            + 3 * reduction_steps(bits)
            + pairwise_steps(length, bits, bits / 2)
            + (adding if kinds > 1 else 0)
        )
        steps += splits * ((cases + 1) * each + (min(settling, count) + 1) * ends * (1 if splits == 1 else 2))
        if splits > 1:
            steps += (
                splits * (min(settling, count) + 1) * packed_steps(length / 2, length / 2, count * die_bits)
            )
    if unbounded:
        shortest = max(1, min(abs(turns[0]), abs(turns[1])))
        loop_bits = (count + length / shortest) * die_bits
        terms = length / shortest if kinds == 1 else length
        # Drops among unlike exploding faces leave a loop for each face and each drop.
        loops = 1 if kinds == 1 else 1 + kinds * settling
        steps += loops * terms * (kinds + 2) * product_steps(loop_bits, 60)
        steps += (loops - 1) * settling * (FRACTION_STEPS + 3 * reduction_steps(kinds * bits))
        pairs = terms * width * (count + settling)
        steps += min(
            pairwise_steps(pairs, bits, loop_bits),
            packed_steps(width * (count + settling), length, bits + loop_bits),
        )
        bits += loop_bits
    return Estimate(low, high, length, bits, steps, 1, unbounded)


def _selected_then_thrown(dice: Dice) -> Estimate:
    count, kept, sides = dice.count, dice.kept(dice.count), len(dice.faces)
    amount = len(kept)
    plain = replace(dice, count=amount, reroll=None, explode=None, selections=(), selects_first=False)
    least, most = explosions.score_range(plain, plain.faces)
    least, most = min(least, 0), max(most, 0)
    again = group_estimate(
        replace(plain, reroll=dice.reroll, reroll_repeats=dice.reroll_repeats, explode=dice.explode)
    )
    bits = count * log2(sides)
    width = (most - least + 1) * (amount + 1)
    steps = pool_steps(sides, width, count, kept, bits)
    steps += (amount + 1) * (again.steps + packed_steps(width, again.outcomes, bits + again.bits))
    low, high = least * amount + min(0, again.low), most * amount + max(0, again.high)
    return Estimate(low, high, high - low + 1, bits + again.bits, steps, 1, again.unbounded)


def _exploding_once(dice: Dice, least: int, most: int, die_bits: float) -> Estimate:
    count, sides = dice.count, len(dice.faces)
    below, exploding, above = explosions.bands(dice)
    amounts = len(dice.kept(count)), len(dice.kept(2 * count))
    low, high = min(least * amount for amount in amounts), max(most * amount for amount in amounts)
    length, width, bits = high - low + 1, most - least + 1, 2 * count * die_bits
    turns = explosions.score_range(dice, exploding)
    kinds = turns[1] - turns[0] + 1
    if not dice.selections:
        # With several exploding faces the die's weights slope, and each slope lengthens the recurrence.
        steps = 8 * sides + pool_steps(sides, length / count + 1, count, range(count), bits) * (1 + kinds / 5)
        return Estimate(low, high, length, bits, steps)
    splits = count + 1 if dice.weight_of(below) and dice.weight_of(above) else 1
    cases = (count + 1) * (count + 2) / 2 * splits
    amount = amounts[1]
    runs = min(explosions.settling_point(dice), count) + 1
    ends = pool_steps(min(width + 1, sides), width, count, range(min(amount, count - 1)), bits / 2)
    middle = pool_steps(kinds, kinds, 2 * count, range(min(amount, 2 * count - 1)), bits) if kinds > 1 else 0
    pools = min(cases, (count + 1) * runs) * (ends / 3 + middle / 3 + 3 * width)
    adding = 40 + 4 * pairwise_steps(length, bits, bits / 2)
    if kinds > 1 or splits > 1:
        adding += packed_steps(length / 2, length / 2, bits)
    distinct = min(cases, (count + 1) * runs * (runs if splits > 1 else 1) * (runs if kinds > 1 else 1) * 3)
    steps = sides + cases * (8 + 4 * product_steps(bits, bits)) + pools + distinct * adding
    return Estimate(low, high, length, bits * 1.5, steps)


def _compounding_count(dice: Dice, die_bits: float) -> Estimate:
    count, kept = dice.count, dice.kept(dice.count)
    values, exploding = len(compounding.counted_values(dice)), dice.exploding_faces
    die_bits *= 2 + values / max(1, min(abs(exploding[0]), abs(exploding[-1])))
    steps = values * (3 + (len(exploding) + 2) * product_steps(die_bits, 60)) + 8 * reduction_steps(die_bits)
    steps += min(
        pairwise_steps(values * len(dice.faces), 30, die_bits),
        packed_steps(values, len(dice.faces), die_bits),
    )
    low, bits = -len(kept) if dice.failure else 0, count * die_bits
    steps += pool_steps(5, 3, count, kept, bits) + len(kept) * product_steps(bits, 2 * die_bits) * 12
    return Estimate(low, len(kept), len(kept) - low + 1, bits, steps)


def _compounding_pool(dice: Dice, die_bits: float) -> Estimate:
    count, kept, sides = dice.count, dice.kept(dice.count), len(dice.faces)
    amount, loops = len(kept), kept.stop
    high = sides * (amount + explosions.most_explosions(dice) - explosions.settling_point(dice))
    # There is a loop for each number of dice that may still be exploding, and each lengthens the table.
    length = sides * amount * (loops - amount / 2 + 1)
    bits = loops * (die_bits * (count - loops / 2 + 0.5) + 3)
    packed, low = length * bits, sides * amount * bits
    fair = dice.reroll is None and (kept.start == 0 or kept.stop == count)
    pools = loops * min(count, amount + count - kept.stop) / 2
    each = 30 + pool_steps(sides, sides, count, kept, count * die_bits, fair=fair) / 3
    steps = pools * (each + sides * amount / 2 * product_steps(low / 2, 0))
    steps += loops * count / 2 * (5 + 3 * product_steps(packed / 2, count * die_bits / 2))
    steps += loops * loops / 2 * product_steps(packed * amount / loops / 4, low / 3) * amount / loops
    steps += length * (2 + 4 * product_steps(bits, 60))
    bits = 2 * bits + high / sides / amount * count * die_bits
    steps += high * loops * (quotient_steps(bits) + 2 * product_steps(bits, count * die_bits))
    return Estimate(amount, high, high - amount + 1, bits, steps, 1, True)
