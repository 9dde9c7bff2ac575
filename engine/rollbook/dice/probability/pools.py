"""The total of a fixed number of like dice, with any run of them kept by rank."""

from collections.abc import Iterable
from itertools import accumulate
from math import comb
from typing import TypeAlias

from rollbook.dice.probability.tables import Table, certain, dense, unpack
from rollbook.dice.probability.work_budget import product_steps, quotient_steps
from rollbook.dice.syntax import Dice

# (score, weight) from the lowest face to the highest. Scores need not rise: successes may be low faces.
Faces: TypeAlias = list[tuple[int, int]]


def scored_faces(dice: Dice, faces: Iterable[int]) -> Faces:
    """These faces after any re-roll, with neighbours of equal score merged."""
    if not (dice.reroll or dice.success) and dice.at_least is None and dice.at_most is None:
        return [(face, 1) for face in faces]
    rerolled, rare, usual = dice.face_weights()
    scored: Faces = []
    for face in faces:
        if weight := rare if face in rerolled else usual:
            score = dice.score(face)
            if scored and scored[-1][0] == score:
                weight += scored.pop()[1]
            scored.append((score, weight))
    return scored


def pool(faces: Faces, count: int, kept: range) -> Table:
    """The total of the dice at the `kept` positions, counted from the lowest."""
    if not kept:
        return certain(0)
    if len(faces) == 1:
        return certain(faces[0][0] * len(kept))
    lowest, weight = faces[0]
    if (kept.start == 0 or kept.stop == count) and faces == [
        (lowest + at, weight) for at in range(len(faces))
    ]:
        return fair_pool(range(lowest, lowest + len(faces)), count, kept)
    if len(kept) == count:
        return _sum_of(faces, count)
    if kept.stop <= count - kept.start:
        return _kept_by_rank(faces, count, kept)
    return _kept_by_rank(faces[::-1], count, range(count - kept.stop, count - kept.start))


def fair_pool(faces: range, count: int, kept: range) -> Table:
    """`pool` for equally likely faces, when the kept dice are all, the highest or the lowest."""
    sides, amount = len(faces), len(kept)
    weights = _fair_sum(sides, count) if amount == count else _fair_highest(sides, count, amount)
    if kept.stop < count:
        weights.reverse()
    return Table(dict(enumerate(weights, faces.start * amount)), sides**count)


def _fair_sum(sides: int, count: int) -> list[int]:
    """The coefficients of P = ((1 - x^sides) / (1 - x))^count.

    Differentiating P gives each coefficient from three earlier ones, and the second half mirrors the first.
    """
    if count == 1:
        return [1] * sides
    length = count * (sides - 1) + 1
    padded = [0] * sides + [1]
    weight = 1
    near, far = 1 - sides - count * sides, count * (sides - 1) + sides
    for at in range((length - 1) // 2):
        weight = ((at + count) * weight + (near + at) * padded[at + 1] + (far - at) * padded[at]) // (at + 1)
        padded.append(weight)
    half = padded[sides:]
    return half + half[: length // 2][::-1]


def _fair_highest(sides: int, count: int, amount: int) -> list[int]:
    """The weights of the highest `amount` dice, with faces numbered from 0.

    Fix the lowest kept face, and how many dice lie `above` it among the `gap` higher faces. Those dice add
    (x (1 - x^gap) / (1 - x))^above. Its numerator has few terms, and dividing by 1 - x is a running sum
    that all faces share, in the manner of Horner's rule.
    """
    dropped = count - amount
    length = amount * (sides - 1) + 1
    weights = [0] * (length + amount)
    # For each lowest kept face: the ways for the other dice to be no higher, and at most `dropped` lower.
    ways = [(face + 1) ** dropped for face in range(sides)]
    too_low = [face ** (dropped + 1) for face in range(sides)]
    for above in range(amount - 1, -1, -1):
        overflow = comb(count - above - 1, dropped)
        ways = [(face + 1) * ways[face] - overflow * too_low[face] for face in range(sides)]
        terms = [comb(count, above)]
        for power in range(above):
            terms.append(terms[-1] * (power - above) // (power + 1))
        for face in range(sides - 1 if above else sides):
            at, gap, face_ways = face * amount + above, sides - 1 - face, ways[face]
            for term in terms:
                weights[at] += term * face_ways
                at += gap
        if above:
            weights = list(accumulate(weights))
    return weights[:length]


def _sum_of(faces: Faces, count: int) -> Table:
    """P = F^count for any die F, from P' F = count F' P.

    Weights come in a few flat runs, so Q = (1 - x) F has few terms, as has the recurrence written with it.
    """
    lowest = min(faces)[0]
    die = [0] * (max(faces)[0] - lowest + 1)
    for score, weight in faces:
        die[score - lowest] += weight
    jumps = _times_one_minus_x(die)
    slope = _times_one_minus_x([power * jump for power, jump in enumerate(jumps)][1:])
    left = _times_one_minus_x(jumps)
    terms = [
        (back, count * (slope[back - 1] + jumps[back - 1]) + back * left[back], left[back])
        for back in range(1, len(left))
        if left[back] or slope[back - 1] + jumps[back - 1]
    ]
    weights = [die[0] ** count]
    for at in range(1, count * (len(die) - 1) + 1):
        scaled = sum(
            [(fixed - at * moving) * weights[at - back] for back, fixed, moving in terms if back <= at]
        )
        weights.append(scaled // (at * die[0]))
    return dense(range(lowest * count, lowest * count + len(weights)), weights, sum(die) ** count)


def _times_one_minus_x(polynomial: list[int]) -> list[int]:
    return [here - before for here, before in zip([*polynomial, 0], [0, *polynomial], strict=True)]


def _kept_by_rank(faces: Faces, count: int, kept: range) -> Table:
    """Deal the dice out face by face, until every kept position is filled.

    `dealt[n]` holds the weights of the totals so far with n dice dealt, packed into one integer.
    """
    lowest = min(faces)[0]
    later = sum(weight for _, weight in faces)
    total = later**count
    width = total.bit_length() // 8 + 1
    kept_among = [max(0, placed - kept.start) for placed in range(kept.stop + 1)]
    dealt = [1] + [0] * (kept.stop - 1)
    finished = 0
    for score, weight in faces:
        later -= weight
        shift = 8 * width * (score - lowest)
        later_powers = [later ** (count - placed) for placed in range(kept.stop)]
        # Downwards, so that no die is dealt this face twice.
        for placed in range(kept.stop - 1, -1, -1):
            if not (totals := dealt[placed]):
                continue
            waiting = count - placed
            finishing = (later + weight) ** waiting - later_powers[placed]
            ways = 1
            for extra in range(1, kept.stop - placed):
                ways = ways * (waiting - extra + 1) * weight // extra
                finishing -= ways * later_powers[placed + extra]
                dealt[placed + extra] += totals * ways << shift * (
                    kept_among[placed + extra] - kept_among[placed]
                )
            finished += totals * finishing << shift * (len(kept) - kept_among[placed])
    length = (max(faces)[0] - lowest) * len(kept) + 1
    start = lowest * len(kept)
    return dense(range(start, start + length), unpack(finished, width, length), total)


def weight_of(faces: Faces) -> int:
    return sum(weight for _, weight in faces)


def within(kept: range, start: int, size: int) -> range:
    """The kept positions among the `size` dice from `start` on, counted from there."""
    run = range(max(kept.start - start, 0), min(kept.stop - start, size))
    return run or range(0)


def pool_steps(
    faces: float, width: float, count: int, kept: range, bits: float, *, fair: bool = False
) -> float:
    """What `pool` costs for so many faces, with scores that span `width`."""
    amount = kept.stop - kept.start
    length = (width - 1) * amount + 1
    if amount == count:
        return faces + length * (2 if fair else 12) * (product_steps(bits, 60) + quotient_steps(bits) / 4)
    if fair and (kept.start == 0 or kept.stop == count):
        terms = faces * amount * (amount + 1) / 2
        adding = amount * length * (0.04 + bits / 15_000)
        return (
            terms * product_steps(count, bits * 0.6)
            + adding
            + faces * (amount + 3) * product_steps(bits, bits)
        )
    depth = min(kept.stop, count - kept.start)
    packed = length * (bits + 8)
    dealing = (
        depth
        * depth
        / 2
        * (product_steps(packed / 3, bits * depth / count / 3) + product_steps(bits, bits / 4))
    )
    return (
        faces * (dealing + depth * (product_steps(packed / 2, bits) + 3 * product_steps(bits, bits))) + length
    )
