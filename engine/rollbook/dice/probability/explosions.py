"""Facts about a group of exploding dice that need no distribution."""

from math import log

from rollbook.dice.syntax import Dice

# The chance of more explosions than `most_explosions` is below this.
NEGLIGIBLE = 1e-12
# A pool larger than any keep or drop, in which to see where they end up.
VAST = 10**15


def explodes(dice: Dice) -> bool:
    return bool(dice.explode and dice.count and dice.weight_of(dice.exploding_faces))


def bands(dice: Dice) -> tuple[range, range, range]:
    """The faces below the exploding ones, those, and the faces above."""
    faces, exploding = dice.faces, dice.exploding_faces
    return range(faces.start, exploding.start), exploding, range(exploding.stop, faces.stop)


def score_range(dice: Dice, faces: range) -> tuple[int, int]:
    """The lowest and highest score among faces that can show."""
    if not (dice.reroll or dice.success):
        return dice.clamp(faces[0]), dice.clamp(faces[-1])
    rerolled, rare, _ = dice.face_weights()
    # Scores and re-rolls change their course only next to these numbers.
    corners = [faces[0], faces[-1], rerolled.start, rerolled.stop]
    corners += [condition.number for condition in (dice.success, dice.failure) if condition]
    probes = {corner + step for corner in corners for step in (-1, 0, 1)}
    scores = [dice.score(face) for face in probes if face in faces and (rare or face not in rerolled)]
    return min(scores), max(scores)


def is_unbounded(dice: Dice) -> bool:
    if dice.explodes_once or not explodes(dice):
        return False
    if dice.compounds:
        return dice.success is None
    if dice.selects_first:
        return bool(dice.kept(dice.count)) and score_range(dice, dice.exploding_faces) != (0, 0)
    keeps = any(selection.keep for selection in dice.selections)
    return not keeps and score_range(dice, dice.exploding_faces) != (0, 0)


def needs_cut_off(dice: Dice) -> bool:
    """Whether the group has no closed form here.

    That is so if explosions can both add and take away, or if drops at both ends choose among unlike ones.
    """
    if dice.compounds or not (dice.selections or dice.failure) or not is_unbounded(dice):
        return False
    least, most = score_range(dice, dice.exploding_faces)
    if least < 0 < most:
        return True
    if dice.selects_first:
        return False
    below, _, above = bands(dice)
    kept = dice.kept(VAST)
    surely_below = 0 if dice.weight_of(above) else dice.count
    surely_above = 0 if dice.weight_of(below) else dice.count
    return least != most and kept.start > surely_below and VAST - kept.stop > surely_above


def settling_point(dice: Dice) -> int:
    """From this many explosions on, one more no longer moves the ends of the kept run."""
    return 0 if dice.selects_first else sum(selection.amount for selection in dice.selections)


def most_explosions(dice: Dice) -> int:
    """A bound on the number of explosions: exact for one die, and otherwise Chernoff's."""
    count = dice.count
    chance = dice.weight_of(dice.exploding_faces) / dice.weight_of(dice.faces)
    if count == 1:
        return int(log(NEGLIGIBLE) / log(chance)) + 1 + settling_point(dice)
    extra = int(count * chance / (1 - chance)) + 1
    while True:
        throws = count + extra
        if count * log(throws * (1 - chance) / count) + extra * log(throws * chance / extra) < log(
            NEGLIGIBLE
        ):
            return extra + settling_point(dice)
        extra += extra // 16 + 1
