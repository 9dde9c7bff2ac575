"""Tokens to a syntax tree, by recursive descent."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import floor
from typing import Literal

from rollbook.dice import limits, syntax_errors
from rollbook.dice.arithmetic import constant_value
from rollbook.dice.cleaning import one_line
from rollbook.dice.expression import Expression, last_dice
from rollbook.dice.modifiers import (
    COMPARISONS,
    MODIFIERS,
    SELECTIONS,
    ModifierReader,
    read_condition,
    read_selection,
)
from rollbook.dice.sizes import ceilings
from rollbook.dice.syntax import (
    Chain,
    Condition,
    Dice,
    Labelled,
    Node,
    Number,
    RolledCount,
    Selection,
    SubRolls,
    Unary,
    all_dice,
)
from rollbook.dice.tokens import Token, Tokens
from rollbook.errors import RollbookError

_MAX_SUGGESTIONS = 4
_MAX_TRIAL_PARSES = 12


def parse(text: str) -> Expression:
    """Read dice notation, or raise a `RollbookError` that points at the fault."""
    if not isinstance(text, str):
        raise RollbookError(f"A roll must be text, such as '2d6+3', not {type(text).__name__}.")
    try:
        return _remembered(text)
    except RollbookError as error:
        suggestions = dict.fromkeys(islice(_workable(error.suggestions), _MAX_SUGGESTIONS))
        raise RollbookError(error.message, column=error.column, suggestions=suggestions) from None


# A table rolls the same few texts all evening, and trees never change.
@lru_cache(maxsize=256)
def _remembered(text: str) -> Expression:
    return _Parser(text).expression()


def _workable(suggestions: tuple[str, ...]) -> Iterator[str]:
    """The suggestions that parse. One with a further fault gives way to the fixes for that fault."""
    waiting = list(suggestions)
    for _ in range(_MAX_TRIAL_PARSES):
        if not waiting:
            return
        suggestion = one_line(waiting.pop(0))
        try:
            _Parser(suggestion).expression()
        except RollbookError as error:
            waiting[:0] = error.suggestions
        else:
            yield suggestion


class _Parser:
    def __init__(self, text: str) -> None:
        if len(text) > limits.MAX_LENGTH:
            raise RollbookError(
                f"This roll is too long: the limit is {limits.MAX_LENGTH:,} characters.",
                column=limits.MAX_LENGTH + 1,
            )
        self.tokens = Tokens(text)
        self.depth = 0
        self.dice_count = 0
        self.multiplies = False
        self.in_list = False

    def expression(self) -> Expression:
        tokens = self.tokens
        first = tokens.next
        root = self._sum()
        test = comment = None
        if tokens.next.kind != "end":
            test = self._test(root)
            if tokens.skip(".") and tokens.next.kind not in ("end", "comment"):
                stop = tokens.last
                raise tokens.error(stop, "A full stop may only end the roll.", tokens.typed[: stop.start])
            if tokens.next.kind == "comment":
                comment = tokens.take_text() or None
            if tokens.next.kind != "end":
                raise syntax_errors.left_over(tokens)
        if self.multiplies and ceilings(root)[0] > limits.MAX_TOTAL:
            raise tokens.error(first, f"This total could be too large: the limit is {limits.MAX_TOTAL:,}.")
        return Expression(root, test, comment)

    def _test(self, root: Node) -> Condition | None:
        tokens = self.tokens
        sign = tokens.next
        if sign.kind in ("vs", "dc"):
            if tokens.take().kind == "vs":
                tokens.skip(".")
                tokens.skip("dc")
            tokens.skip(":")
            return read_condition(tokens, " 10", bare=">=")
        if sign.kind not in COMPARISONS:
            return None
        dice = last_dice(root)
        if isinstance(dice, SubRolls) and len(dice.kept()) == 1 < len(dice.members):
            dice = None
        counted = dice.dice if isinstance(dice, RolledCount) else dice
        is_plain = isinstance(counted, Dice) and (
            counted.success or (counted is root and _keeps_one_die(counted))
        )
        if dice and not is_plain:
            before = tokens.last
            end_of_dice = before.start if before.kind == "label" else before.stop
            read_as_total = tokens.rewrite(
                before.stop, sign.stop if sign.kind == ">=" else sign.start, " vs "
            )
            tokens.take()
            tokens.take_signed_number("10")
            comparison = tokens.typed[sign.start : tokens.last.stop]
            label = tokens.typed[end_of_dice : before.stop]
            raise tokens.error(
                sign,
                'This could count successes or test the total. Use "cs" to count or "vs" to test.',
                tokens.rewrite(end_of_dice, tokens.last.stop, f"cs{comparison}{label}"),
                read_as_total,
            )
        return read_condition(tokens, "10")

    def _sum(self) -> Node:
        first = self._product()
        rest = []
        while self.tokens.next.kind in ("+", "-"):
            rest.append((self.tokens.take().kind, self._product()))
        return Chain(first, tuple(rest)) if rest else first

    def _product(self) -> Node:
        tokens = self.tokens
        first = self._signed()
        rest = []
        while tokens.next.kind in ("*", "/"):
            self.multiplies = True
            operator = tokens.take()
            operand = self._signed()
            if operator.kind == "/" and ceilings(operand)[0] == 0:
                raise tokens.error(operator, "This divides by zero.")
            rest.append((operator.kind, operand))
        return Chain(first, tuple(rest)) if rest else first

    def _signed(self) -> Node:
        tokens = self.tokens
        negative = False
        while tokens.next.kind in ("+", "-"):
            negative ^= tokens.take().kind == "-"
        node = self._operand()
        if tokens.next.kind == "label" and (label := tokens.take_text()):
            node = Labelled(node, label)
        return Unary("-", node) if negative else node

    def _operand(self) -> Node:
        tokens = self.tokens
        first = tokens.next
        if first.kind == "number":
            number = tokens.take_number()
            if tokens.next.kind in ("d", "df"):
                return self._dice(first, number)
            if tokens.next.kind in ((".",) if self.in_list else (".", ",")) and tokens.digits_follow():
                tokens.take()
                raise syntax_errors.split_number(tokens, first)
            return Number(number)
        if first.kind in ("d", "df"):
            return self._dice(first, 1)
        if first.kind in ("floor", "ceil"):
            tokens.take()
            if tokens.next.kind != "(":
                raise tokens.error(tokens.next, f'"(" must follow "{first.kind}", as in {first.kind}(1d6/2).')
            return Unary("floor" if first.kind == "floor" else "ceil", self._parenthesised())
        if first.kind in ("{", "max", "min"):
            return self._sub_rolls()
        if first.kind != "(":
            raise syntax_errors.missing_operand(tokens)
        inner = self._parenthesised()
        if tokens.next.kind in ("d", "df"):
            return self._counted_dice(first, inner)
        if tokens.next.kind in ("!", "e", "x", "xo", "r", "ro", "rr") and _only_selects(inner):
            assert isinstance(inner, Dice)
            return ModifierReader(tokens, first, replace(inner, selects_first=True)).read()
        return Unary("()", inner)

    def _parenthesised(self) -> Node:
        tokens = self.tokens
        opening = tokens.take()
        self.depth += 1
        if self.depth > limits.MAX_NESTING:
            raise tokens.error(opening, f"Too many nested parentheses: the limit is {limits.MAX_NESTING}.")
        inner = self._sum()
        if tokens.next.kind in ("end", "comment", ".", "vs", "dc", *COMPARISONS):
            closed = tokens.rewrite(tokens.last.stop, tokens.last.stop, ")")
            raise tokens.error(
                opening, 'This "(" needs a ")" before any test or comment, or the end.', closed
            )
        if not tokens.skip(")"):
            raise syntax_errors.left_over(tokens)
        self.depth -= 1
        return inner

    def _sub_rolls(self) -> SubRolls:
        tokens = self.tokens
        first = tokens.take()
        if first.kind != "{" and not tokens.skip("("):
            raise tokens.error(tokens.next, f'"(" must follow "{first.kind}", as in {first.kind}(1,d4-2).')
        self.depth += 1
        if self.depth > limits.MAX_NESTING:
            raise tokens.error(first, f"Too many nested parentheses: the limit is {limits.MAX_NESTING}.")
        outer, self.in_list = self.in_list, True
        members = [self._sum()]
        while tokens.skip(","):
            members.append(self._sum())
        if not tokens.skip("}" if first.kind == "{" else ")"):
            raise syntax_errors.left_over(tokens)
        self.depth, self.in_list = self.depth - 1, outer
        if len(members) > limits.MAX_SUB_ROLLS:
            raise tokens.error(first, f"Too many sub-rolls: the limit is {limits.MAX_SUB_ROLLS}.")
        if first.kind != "{":
            highest = first.kind == "max"
            return SubRolls(tuple(members), (Selection(True, highest, 1),), "max" if highest else "min")
        selections = []
        while tokens.next.kind in SELECTIONS:
            tokens.take()
            selections.append(read_selection(tokens))
        return SubRolls(tuple(members), tuple(selections))

    def _counted_dice(self, first: Token, count: Node) -> Node:
        if not all_dice(count):
            return self._dice(first, max(0, floor(constant_value(count))))
        self.multiplies = True
        self._count_dice(first, ceilings(count)[0] - 1)
        return RolledCount(count, self._dice(first, 1))

    def _count_dice(self, first: Token, count: int) -> None:
        self.dice_count += count
        if self.dice_count > limits.MAX_DICE:
            raise self.tokens.error(first, f"Too many dice: the limit is {limits.MAX_DICE:,} in one roll.")

    def _dice(self, first: Token, count: int) -> Dice:
        tokens = self.tokens
        self._count_dice(first, count)
        dice = Dice(count, self._sides())
        return ModifierReader(tokens, first, dice).read() if tokens.next.kind in MODIFIERS else dice

    def _sides(self) -> int | Literal["F"]:
        tokens = self.tokens
        letter = tokens.take()
        if letter.kind == "df" or tokens.skip("f"):
            return "F"
        if tokens.skip("%"):
            return 100
        if tokens.next.kind != "number":
            raise tokens.error(
                tokens.next,
                'The number of sides, "%" or "F" must follow "d".',
                *(tokens.rewrite(letter.stop, letter.stop, sides) for sides in ("6", "20")),
            )
        sides = tokens.take_number()
        if sides == 0:
            hundred = [tokens.rewrite(tokens.last.start, tokens.last.stop, "100")] * (
                tokens.last.text == "00"
            )
            raise tokens.error(tokens.last, "A die needs at least one side.", *hundred)
        if sides > limits.MAX_SIDES:
            raise tokens.error(tokens.last, f"Too many sides: the limit is {limits.MAX_SIDES:,}.")
        return sides


def _keeps_one_die(dice: Dice) -> bool:
    """With one die, a count of successes and a test of the total say the same."""
    if dice.compounds:
        return len(dice.kept(dice.count)) == 1
    if dice.explode and dice.selects_first:
        return False
    return len(dice.kept(limits.MAX_THROWS if dice.explode else dice.count)) == 1


def _only_selects(node: Node) -> bool:
    return (
        isinstance(node, Dice)
        and bool(node.selections)
        and node == Dice(node.count, node.sides, selections=node.selections)
    )
