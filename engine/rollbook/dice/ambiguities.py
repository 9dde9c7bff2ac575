"""Warns about the parts of a valid roll that players may mean in two ways, and offers the other reading."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from rollbook.dice import wording
from rollbook.dice.expression import RollWarning
from rollbook.dice.limits import MAX_THROWS
from rollbook.dice.modifiers import COMPARISONS, SELECTIONS
from rollbook.dice.syntax import Dice, Node, Selection, kept_positions
from rollbook.dice.tokens import Token, Tokens

_MAX_WARNINGS = 3
_USUAL_SIDES = ("4", "6", "8", "10", "12", "20", "100")
_DIGIT_DICE = {66: "d6*10+d6", 666: "d6*100+d6*10+d6"}
_MAX_DICE_SPELLED_OUT = 20


class WrittenDice(NamedTuple):
    """A group of dice, with the positions of the tokens where it starts, its rules start and it stops."""

    dice: Dice
    start: int
    rules: int
    stop: int


def find(tokens: Tokens, root: Node, written: list[WrittenDice]) -> tuple[RollWarning, ...]:
    return tuple(islice(_warnings(tokens, root, written), _MAX_WARNINGS))


def _warnings(tokens: Tokens, root: Node, written: list[WrittenDice]) -> Iterator[RollWarning]:
    if not written:
        yield from _die_without_d(tokens)
    for at, group in enumerate(written):
        dice = group.dice
        if at:
            yield from _spaced_count(tokens, group)
        if dice.sides in _DIGIT_DICE and dice == Dice(1, dice.sides):
            yield _digit_dice(tokens, group, is_alone=dice is root)
        if group.rules == group.stop:
            continue
        if dice.explode and not dice.weight_of(dice.exploding_faces):
            yield RollWarning(f"No face of {wording.notation(dice)} can explode.")
        for position in range(group.rules, group.stop):
            if tokens.all[position].kind in ("d", "e"):
                yield from _short_rule(tokens, group, position)
        if tokens.all[group.stop - 1].kind == "k" and tokens.all[group.stop].kind in COMPARISONS:
            yield _keep_then_test(tokens, group.stop)
        if dice.selections and at:
            yield from _keep_across_sum(tokens, written[: at + 1])
        if len(dice.selections) > 1 and not dice.explode:
            yield from _chained_selections(tokens, group)
        if dice.success and dice.sides == 20 and dice.keeps_one_die and not dice.failure:
            yield _critical_range(tokens, group)


def _replaced(tokens: Tokens, start: int, stop: int, text: str) -> str:
    return tokens.rewrite(tokens.all[start].start, tokens.all[stop - 1].stop, text)


def _is_spaced(tokens: Tokens, position: int) -> bool:
    return tokens.all[position - 1].stop < tokens.all[position].start


def _die_without_d(tokens: Tokens) -> Iterator[RollWarning]:
    """`20` and `1-100`, which is how some chat commands ask for a die."""
    *before, last = [token for token in tokens.all if token.kind not in ("end", "comment")]
    texts = [token.text for token in before]
    if last.kind == "number" and (texts == ["1", "-"] or (not texts and last.text in ("20", "100"))):
        yield RollWarning(
            'This has no dice in it, so its total never changes. A die is written with "d".',
            (tokens.rewrite(tokens.all[0].start, last.start, "d"),),
        )


def _spaced_count(tokens: Tokens, group: WrittenDice) -> Iterator[RollWarning]:
    """`d20+4 d8+2`, in which the 4 may belong to the d20."""
    sign, count, letter = tokens.all[group.start - 1 : group.start + 2]
    if count.kind == "number" and sign.kind in ("+", "-", "*", "/") and count.stop < letter.start:
        yield RollWarning(
            f"The {count.text} is read as the number of dice in {wording.notation(group.dice)}. "
            'To make two rolls put ";" between them, or to add the die put "+".',
            tuple(tokens.rewrite(count.stop, letter.start, joint) for joint in ("; ", "+", "")),
        )


def _digit_dice(tokens: Tokens, group: WrittenDice, *, is_alone: bool) -> RollWarning:
    sides = int(group.dice.sides)
    digits = _DIGIT_DICE[sides] if is_alone else f"({_DIGIT_DICE[sides]})"
    return RollWarning(
        f"d{sides} is read as one die with {sides} sides. Many games mean a d6 for each digit instead.",
        (_replaced(tokens, group.start, group.stop, digits),),
    )


def _short_rule(tokens: Tokens, group: WrittenDice, position: int) -> Iterator[RollWarning]:
    """A bare `d` that may be another die, and an `e` that may be Dice Maiden's."""
    before, letter, number = tokens.all[position - 1 : position + 2]
    dice, is_spaced = group.dice, _is_spaced(tokens, position)
    if number.kind != "number":
        return
    if letter.kind == "e":
        if is_spaced:
            yield RollWarning(
                f'"e{number.text}" is read as exploding again and again on exactly {number.text}. '
                f"In Dice Maiden it explodes only once, on {number.text} or more.",
                (tokens.rewrite(before.stop, number.start, "xo>="),),
            )
        return
    added = tokens.rewrite(before.stop, letter.start, "+")
    read = f'"d{number.text}" is read as dropping the lowest {number.text}'
    if int(number.text) >= dice.count > 0:
        can_grow = dice.explode and not dice.compounds and dice.kept(MAX_THROWS)
        left = "no dice unless enough explode" if can_grow else "no dice"
        first = tokens.all[group.start]
        counted = tokens.rewrite(first.start, letter.start, f"({tokens.typed[first.start : before.stop]})")
        yield RollWarning(
            f"{read}, which leaves {left}. It could be another die, or a rolled number of dice.",
            (added, counted),
        )
    elif is_spaced and number.text in _USUAL_SIDES:
        yield RollWarning(
            f"{read}. It could be another die.", (added, tokens.rewrite(before.stop, letter.stop, "dl"))
        )


def _keep_then_test(tokens: Tokens, position: int) -> RollWarning:
    """`4d6k>=3`, which in Avrae keeps every die that matches."""
    return RollWarning(
        "This keeps the highest die and tests it. Keeping every die that matches is not supported, "
        'but "cs" counts them.',
        tuple(_replaced(tokens, position - 1, position, spelling) for spelling in ("kh", "cs")),
    )


def _keep_across_sum(tokens: Tokens, written: list[WrittenDice]) -> Iterator[RollWarning]:
    """`d4+d10 k1`, in which the keep may be meant for every die."""
    last = written[-1]
    dice, keyword = last.dice, tokens.all[last.rules]
    if keyword.kind not in SELECTIONS or dice != Dice(dice.count, dice.sides, selections=dice.selections):
        return
    is_useless = len(dice.kept(dice.count)) in (0, dice.count)
    if not (is_useless or _is_spaced(tokens, last.rules)) or _names_a_die(
        keyword, tokens.all[last.rules + 1]
    ):
        return
    summed = [last]
    for earlier in reversed(written[:-1]):
        is_added = earlier.stop + 1 == summed[0].start and tokens.all[earlier.stop].kind == "+"
        if not is_added or earlier.rules != earlier.stop:
            break
        summed.insert(0, earlier)
    if len(summed) == 1 or tokens.all[summed[0].start - 1].kind in ("-", "*", "/"):
        return
    message = f"The keep or drop applies only to {dice.count}d{dice.sides}. "
    message += "To choose among all the dice, list them in braces."
    if sum(each.dice.count for each in summed) > _MAX_DICE_SPELLED_OUT:
        yield RollWarning(message)
        return
    members = ",".join(f"d{each.dice.sides}" for each in summed for _ in range(each.dice.count))
    braces = f"{{{members}}}{wording.selections_notation(dice.selections)}"
    yield RollWarning(message, (_replaced(tokens, summed[0].start, last.stop, braces),))


def _names_a_die(keyword: Token, number: Token) -> bool:
    return keyword.kind == "d" and number.text in _USUAL_SIDES


def _chained_selections(tokens: Tokens, group: WrittenDice) -> Iterator[RollWarning]:
    """`4d8kh3dl1`, in which some rollers apply both rules to all four dice."""
    dice = group.dice
    each_alone = {each: kept_positions((each,), dice.count) for each in dice.selections}
    start = max(kept.start for kept in each_alone.values())
    stop = min(kept.stop for kept in each_alone.values())
    if start >= stop or range(start, stop) == dice.kept(dice.count):
        return
    strictest = tuple(each for each, kept in each_alone.items() if kept == range(start, stop))[:1]
    drops = Selection(False, False, start), Selection(False, True, dice.count - stop)
    other = wording.notation(replace(dice, selections=strictest or drops))
    yield RollWarning(
        f"Each keep or drop works on the dice that the one before it left, "
        f"so this keeps {len(dice.kept(dice.count))}. Some rollers apply each to all the dice, "
        f"and keep {stop - start}.",
        (_replaced(tokens, group.start, group.stop, other),),
    )


def _critical_range(tokens: Tokens, group: WrittenDice) -> RollWarning:
    """`d20cs>=19+5`, which in Roll20 is `d20+5` with its critical hits highlighted."""
    dice = group.dice
    assert dice.success
    other = wording.notation(replace(dice, success=None))
    other += f"[critical on {wording.condition_words(dice.success)}]"
    return RollWarning(
        '"cs" counts successes, so this d20 is worth 1 or 0. In Roll20 it only marks a critical hit, '
        "and the die is worth its face.",
        (_replaced(tokens, group.start, group.stop, other),),
    )
