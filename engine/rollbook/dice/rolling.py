"""Rolls a syntax tree, and keeps every die with what happened to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import floor
from typing import NamedTuple

from rollbook.dice.arithmetic import BINARY, UNARY
from rollbook.dice.bounds import upper_bounds
from rollbook.dice.expression import Expression, Part, RollWarning
from rollbook.dice.limits import MAX_AVERAGE_THROWS, MAX_DICE, MAX_THROWS, MAX_TOTAL
from rollbook.dice.parser import parse, parse_many
from rollbook.dice.source import DiceSource, SystemDice, dice_source
from rollbook.dice.syntax import Chain, Dice, Labelled, Node, Number, RolledCount, SubRolls, Value, children
from rollbook.dice.targets import DC, Band, Target, dc_numbers, target_of, warnings_of
from rollbook.errors import RollbookError


class Die(NamedTuple):
    """One throw. `value` is the face after min and max; `marks` say what happened, in order.

    A die that compounds has the sum of its throws as `value`. Its later throws follow in the group, marked
    "added", and do not count by themselves.
    """

    face: int
    value: int
    counts: bool
    marks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Group:
    """The throws of one `Dice` node, in the order they were drawn.

    `compounded` lists, for each die that compounded, the positions of the throws that were added together.
    `counts` is false inside a sub-roll that was dropped. `is_count` marks dice that gave a number of dice.
    """

    node: Dice
    label: str | None
    dice: tuple[Die, ...]
    total: int
    compounded: tuple[tuple[int, ...], ...] = ()
    counts: bool = True
    is_count: bool = False


@dataclass(frozen=True, slots=True)
class SubRoll:
    """One member of `{a,b}kh1`, `max(a,b)` or `min(a,b)`. `groups` are its positions in `Roll.groups`.

    `depth` is the number of other sub-rolls that it stands inside.
    """

    node: Node
    total: Value
    kept: bool
    groups: range
    depth: int = 0


@dataclass(frozen=True, slots=True)
class Roll:
    """`sub_rolls` has a tuple for each set of sub-rolls, with inner sets first.

    `dc` holds the targets that were given beside the text. A target typed in the text wins over them.
    """

    expression: Expression
    groups: tuple[Group, ...]
    total: int
    sub_rolls: tuple[tuple[SubRoll, ...], ...] = ()
    dc: tuple[int, ...] = ()

    @property
    def target(self) -> Target | None:
        return target_of(self.expression, self.dc)

    @property
    def warnings(self) -> tuple[RollWarning, ...]:
        return warnings_of(self.expression, self.dc)

    @property
    def band(self) -> Band | None:
        """The band that the total fell in, if there are two or more targets."""
        target = self.target
        return next((band for band in target.bands if band.holds(self.total)), None) if target else None

    @property
    def faces(self) -> list[int]:
        """Every face in draw order. Passed back as `faces`, they repeat this roll."""
        return [die.face for group in self.groups for die in group.dice]

    @property
    def success(self) -> bool | None:
        target = self.target
        return None if target is None else target.test.holds(self.total)

    @property
    def margin(self) -> int | None:
        """How far the total is on the right side of the test: negative for a failure."""
        target = self.target
        if target is None:
            return None
        distance = abs(self.total - target.test.number)
        return distance if self.success else -distance


def roll(
    text: str, *, seed: int | None = None, faces: Iterable[int] | str | None = None, dc: DC = None
) -> Roll:
    """Roll dice notation with system randomness, a seed, or the faces of real dice."""
    expression = parse(text, if_several="Use roll_many for them.")
    source = dice_source(seed=seed, faces=faces)
    result = roll_with(expression, source, dc=dc)
    source.finish()
    return result


def roll_many(
    text: str, *, seed: int | None = None, faces: Iterable[int] | str | None = None, dc: DC = None
) -> list[Roll]:
    """The separate rolls of `6#4d6dl1`, `repeat(4d6dl1,6)` or `d20+4; d8+2`. One roll gives a list of one."""
    parts = parse_many(text, always_repeat=True)
    source = dice_source(seed=seed, faces=faces)
    results = roll_parts(parts, source, dc=dc)
    source.finish()
    return results


def roll_parts(parts: Sequence[Part], source: DiceSource, *, dc: DC = None) -> list[Roll]:
    """Make each roll in turn. They share the limit on throws."""
    _check_throws(sum(part.times * _average_throws(part.expression.root) for part in parts))
    return [roll_with(part.expression, source, dc=dc) for part in parts for _ in range(part.times)]


def roll_with(expression: Expression, source: DiceSource, *, dc: DC = None) -> Roll:
    """Roll from a source that several rolls may share. The caller finishes the source."""
    check_throws(expression)
    return roll_checked(expression, source, dc)


def check_throws(expression: Expression) -> None:
    """Refuses dice that would re-roll or explode too often."""
    _check_throws(_average_throws(expression.root))


def roll_checked(expression: Expression, source: DiceSource, dc: DC = None) -> Roll:
    """As `roll_with`, for an expression that has passed `check_throws`."""
    roller = _Roller(source)
    total = floor(roller.value(expression.root, None))
    if abs(total) > MAX_TOTAL:
        raise RollbookError(f"This total is too large: the limit is {MAX_TOTAL:,}.")
    return Roll(expression, tuple(roller.groups), total, tuple(roller.sub_rolls), dc_numbers(dc))


def _check_throws(average: float) -> None:
    if average > MAX_AVERAGE_THROWS:
        raise RollbookError(
            f"These dice re-roll or explode too often: the limit is {MAX_AVERAGE_THROWS:,} throws on average."
        )


def _average_throws(node: Node) -> float:
    if isinstance(node, Number):
        return 0
    if isinstance(node, RolledCount):
        return _average_throws(node.count) + upper_bounds(node.count)[0] * _average_throws(node.dice)
    if not isinstance(node, Dice):
        return sum(map(_average_throws, children(node)))
    throws: float = node.count
    if node.reroll:
        share = len(node.reroll.among(node.faces)) / len(node.faces)
        throws *= 1 / (1 - share) if node.reroll_repeats else 1 + share
    if node.explode:
        share = node.weight_of(node.exploding_faces) / node.weight_of(node.faces)
        throws *= 1 + share if node.explodes_once else 1 / (1 - share)
    return throws


class _Roller:
    def __init__(self, source: DiceSource) -> None:
        self.source = source
        self.groups: list[Group] = []
        self.sub_rolls: list[tuple[SubRoll, ...]] = []
        self.throws = 0
        self.depth = 0

    def value(self, node: Node, label: str | None) -> Value:
        if isinstance(node, Dice):
            self.groups.append(self._group(node, label))
            return self.groups[-1].total
        if isinstance(node, Number):
            return node.value
        if isinstance(node, Labelled):
            return self.value(node.inner, node.label)
        if isinstance(node, Chain):
            total = self.value(node.first, label)
            for operator, operand in node.rest:
                total = BINARY[operator](total, self.value(operand, label))
            return total
        if isinstance(node, SubRolls):
            return self._sub_rolls(node, label)
        if isinstance(node, RolledCount):
            return self.value(replace(node.dice, count=self._rolled_count(node.count)), label)
        return UNARY[node.operator](self.value(node.inner, label))

    def _rolled_count(self, node: Node) -> int:
        start = len(self.groups)
        count = max(0, floor(self.value(node, None)))
        if count > MAX_DICE:
            raise RollbookError(f"The number of dice came to {count:,}, but the limit is {MAX_DICE:,}.")
        self.groups[start:] = [replace(group, is_count=True) for group in self.groups[start:]]
        return count

    def _sub_rolls(self, node: SubRolls, label: str | None) -> Value:
        totals, spans = [], []
        self.depth += 1
        for member in node.members:
            start = len(self.groups)
            totals.append(self.value(member, label))
            spans.append(range(start, len(self.groups)))
        self.depth -= 1
        ranked = sorted(range(len(totals)), key=totals.__getitem__)
        kept = {ranked[position] for position in node.kept()}
        for dropped in set(ranked) - kept:
            for position in spans[dropped]:
                self.groups[position] = _dropped(self.groups[position])
        self.sub_rolls.append(
            tuple(
                SubRoll(member, totals[at], at in kept, spans[at], self.depth)
                for at, member in enumerate(node.members)
            )
        )
        return sum(totals[at] for at in kept)

    def _draw(self, dice: Dice, count: int) -> list[int]:
        self.throws += count
        if self.throws > MAX_THROWS:
            raise RollbookError(f"These dice kept going: the limit is {MAX_THROWS:,} throws in one roll.")
        if dice.sides == "F":
            return [self.source.draw_fate() for _ in range(count)]
        if isinstance(self.source, SystemDice):
            return self.source.draw_many(dice.sides, count)
        return [self.source.draw(dice.sides) for _ in range(count)]

    def _group(self, dice: Dice, label: str | None) -> Group:
        faces = self._draw(dice, dice.count)
        marks: list[tuple[str, ...]] = [()] * dice.count
        pool = list(range(dice.count))
        if dice.selects_first:
            pool = _select(dice, faces, marks, pool)
        values = faces
        compounded: tuple[tuple[int, ...], ...] = ()
        if dice.reroll or dice.explode:
            chains = self._reroll_and_explode(dice, faces, marks, pool)
            if dice.compounds:
                pool, values = sorted(chain[0] for chain in chains), _compound(faces, marks, chains)
                compounded = tuple(tuple(chain) for chain in chains if len(chain) > 1)
            else:
                pool = sorted(position for chain in chains for position in chain)
        if dice.selections and not dice.selects_first:
            pool = _select(dice, values, marks, pool)
        kept = set(pool)
        thrown = []
        total = 0
        clamps = dice.at_least is not None or dice.at_most is not None
        for position, face in enumerate(faces):
            mark, counts = marks[position], position in kept
            value = values[position]
            if clamps and "rerolled" not in mark and "added" not in mark and dice.clamp(value) != value:
                value = dice.clamp(value)
                mark += ("clamped",)
            if counts and dice.success is None:
                total += value
            elif counts and (score := dice.score(value)):
                total += score
                mark += ("success" if score > 0 else "failure",)
            thrown.append(Die(face, value, counts, mark))
        return Group(dice, label, tuple(thrown), total, compounded)

    def _reroll_and_explode(
        self, dice: Dice, faces: list[int], marks: list[tuple[str, ...]], pool: list[int]
    ) -> list[list[int]]:
        """Re-rolls and explodes. Returns each die's final throw and its explosions, as positions in `faces`.

        New throws join the back of the queue, as they would at a table.
        """
        chains: list[list[int]] = [[] for _ in pool]
        queue = [(position, True, chain) for position, chain in zip(pool, chains, strict=True)]
        for position, may_reroll, chain in queue:
            face = faces[position]
            if may_reroll and dice.reroll and dice.reroll.holds(face):
                marks[position] = ("rerolled",)
                queue.append((len(faces), dice.reroll_repeats, chain))
            else:
                chain.append(position)
                if not (dice.explode and dice.explode.holds(face)) or (dice.explodes_once and len(chain) > 1):
                    continue
                marks[position] = ("exploded",)
                queue.append((len(faces), True, chain))
            faces += self._draw(dice, 1)
            marks.append(())
        return chains


def _dropped(group: Group) -> Group:
    dice = (
        die._replace(counts=False, marks=(*die.marks, "dropped")) if die.counts else die for die in group.dice
    )
    return replace(group, dice=tuple(dice), counts=False)


def _compound(faces: list[int], marks: list[tuple[str, ...]], chains: list[list[int]]) -> list[int]:
    """The value of each throw once every chain has been added into its first throw."""
    values = faces.copy()
    for first, *added in chains:
        if added:
            marks[first] += ("compounded",)
        for position in added:
            values[first] += faces[position]
            marks[position] += ("added",)
    return values


def _select(dice: Dice, faces: list[int], marks: list[tuple[str, ...]], pool: list[int]) -> list[int]:
    ranked = sorted(pool, key=faces.__getitem__)
    kept = dice.kept(len(ranked))
    for position in ranked[: kept.start] + ranked[kept.stop :]:
        marks[position] += ("dropped",)
    return sorted(ranked[kept.start : kept.stop])
