"""What an outcome can read of the faces of a roll, and the exact odds of those together with the total.

The facts are about each die's first throw, after any re-roll. Once those are known, whatever an explosion
adds is again plain dice, so the odds stay exact.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rollbook.dice import Die, Roll
from rollbook.dice.arithmetic import BINARY, UNARY
from rollbook.dice.probability.work_budget import Budget
from rollbook.dice.syntax import Chain, Dice, Labelled, Node, Number, RolledCount, SubRolls, Unary, all_dice
from rollbook.errors import RollbookError
from rollbook.games.generic.model import FaceCount

# The steps of the budget that one pair of cases takes to combine.
_STEPS = 15


class Tally(NamedTuple):
    """What is known of some faces. A part that no outcome reads stays empty, so that more tallies match."""

    counts: tuple[int, ...] = ()
    ends: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    natural: int = 0

    def __or__(self, other: "Tally") -> "Tally":
        ends = (*self.ends, *other.ends)
        return Tally(
            tuple(map(sum, zip(self.counts, other.counts, strict=True))),
            (min(ends), max(ends)) if ends else (),
            tuple(sorted((*self.faces, *other.faces))),
            self.natural + other.natural,
        )


# The dice that are still to be rolled, or a plain number, with the tally of the faces so far.
Cases = dict[tuple[Node, Tally], Fraction]


class FaceReader:
    """Reads the facts in `wanted`, which are `natural`, `highest`, `lowest`, `matches` or a count's id."""

    def __init__(self, wanted: Collection[str], counts: Mapping[str, FaceCount]) -> None:
        self.wanted, self.counts = wanted, {key: each for key, each in counts.items() if key in wanted}
        self.empty = Tally((0,) * len(self.counts))

    def tally(self, face: int, label: str | None) -> Tally:
        counts = (face in each.faces and each.of.lower() in ("", label) for each in self.counts.values())
        has_ends = "highest" in self.wanted or "lowest" in self.wanted
        return Tally(
            tuple(map(int, counts)),
            (face, face) if has_ends else (),
            (face,) if "matches" in self.wanted else (),
        )

    def facts(self, tally: Tally) -> dict[str, int]:
        lowest, highest = tally.ends or (0, 0)
        matches = max(Counter(tally.faces).values(), default=0)
        known = {"natural": tally.natural, "highest": highest, "lowest": lowest, "matches": matches}
        return known | dict(zip(self.counts, tally.counts, strict=True))

    def read(self, roll: Roll) -> dict[str, int]:
        """The facts of dice that have fallen."""
        faces, natural, counts = list[int](), 0, dict.fromkeys(self.counts, 0)
        for at, group in enumerate(roll.groups):
            own = _first_throws(group.node.count, group.dice)
            faces += own
            if at == 0:
                natural = sum(_kept(group.node, own) if group.node.selections else own)
            for key, each in self.counts.items():
                if each.of.lower() in ("", group.label):
                    counts[key] += sum(map(each.faces.__contains__, own))
        highest, lowest = (max(faces), min(faces)) if faces else (0, 0)
        matches = max(map(faces.count, set(faces)), default=0)
        return {"natural": natural, "highest": highest, "lowest": lowest, "matches": matches, **counts}

    def cases(self, root: Node, budget: Budget) -> Cases:
        if not self.wanted:
            return {(root, self.empty): Fraction(1)}
        self._budget, self._first = budget, next(iter(all_dice(root)), None)
        return self._cases(root, None)

    def _cases(self, node: Node, label: str | None) -> Cases:
        if isinstance(node, Number):
            return {(node, self.empty): Fraction(1)}
        if isinstance(node, Dice):
            return self._group(node, label)
        if isinstance(node, RolledCount):
            raise RollbookError("an outcome cannot read the faces when the number of dice is itself rolled")
        if isinstance(node, Labelled):
            return self._cases(node.inner, node.label)
        if isinstance(node, Chain):
            cases = self._cases(node.first, label)
            for sign, operand in node.rest:
                pairs = self._together([cases, self._cases(operand, label)])
                cases = _merged(
                    (_joined(one, sign, other), tally, chance) for (one, other), tally, chance in pairs
                )
            return cases
        if isinstance(node, SubRolls):
            members = self._together([self._cases(each, label) for each in node.members])
            return _merged((_selected(replace(node, members=each)), *rest) for each, *rest in members)  # type: ignore[misc]
        return _merged(
            (_applied(replace(node, inner=inner)), tally, chance)
            for (inner, tally), chance in self._cases(node.inner, label).items()
        )

    def _together(self, parts: Iterable[Cases]) -> list[tuple[tuple[Node, ...], Tally, Fraction]]:
        found: list[tuple[tuple[Node, ...], Tally, Fraction]] = [((), self.empty, Fraction(1))]
        for cases in parts:
            self._budget.spend(_STEPS * len(found) * len(cases))
            found = [
                ((*nodes, node), tally | more, chance * share)
                for nodes, tally, chance in found
                for (node, more), share in cases.items()
            ]
        return found

    def _group(self, dice: Dice, label: str | None) -> Cases:
        """Adds one die at a time, and keeps only as much of the faces as the total and the facts need."""
        _check_readable(dice)
        self._budget.require(_STEPS * len(dice.faces))
        reads_natural = dice is self._first and "natural" in self.wanted
        throws = {
            face: (self.tally(face, label), weight)
            for face in dice.faces
            if (weight := dice.weight_of(range(face, face + 1)))
        }
        states: Counter[tuple[tuple[int, ...], Tally]] = Counter(
            {(() if dice.selections else (0, 0, 0), self.empty): 1}
        )
        for _ in range(dice.count):
            self._budget.spend(_STEPS * len(states) * len(throws))
            earlier, states = states, Counter()
            for (held, tally), weight in earlier.items():
                for face, (more, times) in throws.items():
                    states[_with_face(dice, held, face, reads_natural), tally | more] += weight * times
        whole = sum(states.values())
        return _merged(
            (node, tally._replace(natural=natural if reads_natural else 0), Fraction(weight, whole))
            for (held, tally), weight in states.items()
            for node, natural in [_left_to_roll(dice, held)]
        )


def _check_readable(dice: Dice) -> None:
    is_plain = dice.success is None and dice.at_least is None and dice.at_most is None
    if dice.selects_first or (dice.explode and (not is_plain if dice.compounds else dice.selections)):
        raise RollbookError(
            "an outcome cannot read the faces of these exploding dice; "
            "to keep some, write !! as in 3d6!!kh1, and to count successes write ! as in 3d6!cs>=5"
        )


def _first_throws(count: int, throws: Sequence[Die]) -> list[int]:
    """Each re-roll or explosion puts one more throw at the back of the queue."""
    if len(throws) == count:
        return [die.face for die in throws]
    is_first, faces = [True] * count, []
    for at, (face, _, _, marks) in enumerate(throws):
        first = at < len(is_first) and is_first[at]
        if "rerolled" in marks or "exploded" in marks:
            is_first.append(first and "rerolled" in marks)
        if first and "rerolled" not in marks:
            faces.append(face)
    return faces


def _kept(dice: Dice, faces: Iterable[int]) -> list[int]:
    ranked = sorted(faces)
    return [ranked[at] for at in dice.kept(len(ranked))]


def _with_face(dice: Dice, held: tuple[int, ...], face: int, reads_natural: bool) -> tuple[int, ...]:
    """With no keep or drop, `held` is the score, the explosions and the faces' sum. Otherwise it is faces."""
    if not dice.selections:
        return (
            held[0] + dice.score(face),
            held[1] + (face in dice.exploding_faces),
            held[2] + face * reads_natural,
        )
    faces = sorted((*held, face))
    is_one_keep = len(dice.selections) == 1 and dice.selections[0].keep and not dice.explode
    return tuple(_kept(dice, faces) if is_one_keep else faces)


def _left_to_roll(dice: Dice, held: tuple[int, ...]) -> tuple[Node, int]:
    """What the group comes to, given its first throws, and the sum of the faces that are kept."""

    def plus_explosions(score: int, count: int) -> Node:
        extra = replace(dice, count=count, selections=())
        if dice.explodes_once:
            extra = replace(extra, explode=None, explodes_once=False, compounds=False)
        return Chain(Number(score), (("+", extra),)) if count else Number(score)

    if not dice.selections:
        return plus_explosions(held[0], held[1]), held[2]
    members = tuple(plus_explosions(dice.score(face), face in dice.exploding_faces) for face in held)
    if all(isinstance(each, Number) for each in members):
        return Number(sum(map(dice.score, _kept(dice, held)))), sum(_kept(dice, held))
    return SubRolls(members, dice.selections), sum(_kept(dice, held))


def _joined(one: Node, sign: str, other: Node) -> Node:
    if isinstance(one, Number) and isinstance(other, Number):
        return Number(BINARY[sign](one.value, other.value))  # type: ignore[arg-type]
    return Chain(one, ((sign, other),))


def _selected(node: SubRolls) -> Node:
    values = sorted(each.value for each in node.members if isinstance(each, Number))
    return Number(sum(values[at] for at in node.kept())) if len(values) == len(node.members) else node


def _applied(node: Unary) -> Node:
    return Number(UNARY[node.operator](node.inner.value)) if isinstance(node.inner, Number) else node  # type: ignore[arg-type]


def _merged(cases: Iterable[tuple[Node, Tally, Fraction]]) -> Cases:
    merged: Cases = {}
    for node, tally, chance in cases:
        merged[node, tally] = merged.get((node, tally), 0) + chance
    return merged
