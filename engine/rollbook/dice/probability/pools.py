"""The total of a fixed number of like dice, with any run of them kept by rank."""

from collections.abc import Iterable
from itertools import accumulate
from math import comb
from operator import mul
from typing import TypeAlias

from rollbook.dice.probability.tables import WeightTable, certain, dense, unpack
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


def pool(faces: Faces, count: int, kept: range) -> WeightTable:
    """The total of the dice at the `kept` positions, counted from the lowest."""
    if not kept:
        return certain(0)
    if len(faces) == 1:
        return certain(faces[0][0] * len(kept))
    (lowest, first), (_, usual) = faces[:2]
    scores = range(lowest, lowest + len(faces))
    is_even_after_first = faces[1:] == [(score, usual) for score in scores[1:]]
    if is_even_after_first and first == usual and (kept.start == 0 or kept.stop == count):
        return fair_pool(scores, count, kept)
    if len(kept) == count:
        return _sum_of(faces, count)
    if is_even_after_first and kept.stop == count:
        weights = _highest(len(faces), count, len(kept), first, usual)
        return WeightTable(dict(enumerate(weights, lowest * len(kept))), weight_of(faces) ** count)
    if kept.stop <= count - kept.start:
        return _kept_by_rank(faces, count, kept)
    return _kept_by_rank(faces[::-1], count, range(count - kept.stop, count - kept.start))


def fair_pool(faces: range, count: int, kept: range) -> WeightTable:
    """`pool` for equally likely faces, when the kept dice are all, the highest or the lowest."""
    sides, amount = len(faces), len(kept)
    weights = _fair_sum(sides, count) if amount == count else _highest(sides, count, amount)
    if kept.stop < count:
        weights.reverse()
    return WeightTable(dict(enumerate(weights, faces.start * amount)), sides**count)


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


def _highest(sides: int, count: int, amount: int, first: int = 1, usual: int = 1) -> list[int]:
    """The weights of the highest `amount` dice. Face 0 has the weight `first`, and each other has `usual`.

    Fix the lowest kept face, and how many dice lie `above` it among the `gap` higher faces. Those dice add
    (x (1 - x^gap) / (1 - x))^above. Its numerator has few terms, and dividing by 1 - x is a running sum
    that all faces share, in the manner of Horner's rule.
    """
    dropped = count - amount
    top = sides - 1
    length = amount * top + 1
    weights = [0] * (length + amount)
    # For each lowest kept face: the ways for the other dice to be no higher, and at most `dropped` lower.
    no_higher = range(first, first + sides * usual, usual)
    ways = [each**dropped for each in no_higher]
    too_low = [0, *map(mul, ways, no_higher)]
    for above in range(amount - 1, 0, -1):
        overflow = comb(count - above - 1, dropped) * usual ** (amount - above - 1)
        terms = [term := comb(count, above) * usual**above]
        for power in range(above):
            terms.append(term := term * (power - above) // (power + 1))
        at_face = above
        for face, each in enumerate(no_higher):
            ways[face] = face_ways = each * ways[face] - overflow * too_low[face]
            if gap := top - face:
                at = at_face
                for term in terms:
                    weights[at] += term * face_ways
                    at += gap
                at_face += amount
        weights = list(accumulate(weights))
    overflow = comb(count - 1, dropped) * usual ** (amount - 1)
    for face, each in enumerate(no_higher):
        weights[face * amount] += each * ways[face] - overflow * too_low[face]
    return weights[:length]


def _sum_of(faces: Faces, count: int) -> WeightTable:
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


def _kept_by_rank(faces: Faces, count: int, kept: range) -> WeightTable:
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
