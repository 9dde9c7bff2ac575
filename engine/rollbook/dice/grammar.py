"""Parses the tokens of one roll into a syntax tree, by recursive descent."""

from dataclasses import replace
from math import floor
from typing import Literal

from rollbook.dice import ambiguities, limits, syntax_errors
from rollbook.dice.arithmetic import constant_value
from rollbook.dice.bounds import upper_bounds
from rollbook.dice.expression import Expression
from rollbook.dice.modifiers import COMPARISONS, MODIFIERS, SELECTIONS, ModifierReader, read_selection
from rollbook.dice.syntax import (
    Chain,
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
from rollbook.dice.target_syntax import read_target
from rollbook.dice.tokens import Token, Tokens

_DICE_LETTERS = ("d", "df")
_HALF = Chain(Number(1), (("/", Number(2)),))


class Grammar:
    """Reads strict notation. The rewrites in its errors and warnings have not been checked yet."""

    def __init__(self, text: str) -> None:
        self.tokens = Tokens(text)
        self.depth = 0
        self.dice_count = 0
        self.multiplies = False
        self.commas_separate = False
        self.written: list[ambiguities.WrittenDice] = []

    def expression(self) -> Expression:
        tokens = self.tokens
        first = tokens.next
        root = self._sum()
        test = comment = None
        bands: tuple[int, ...] = ()
        if tokens.next.kind != "end":
            test, bands = read_target(tokens, root)
            if tokens.skip(".") and tokens.next.kind not in ("end", "comment"):
                raise tokens.error(tokens.last, "A full stop may only end the roll.")
            if tokens.next.kind == "comment":
                comment = tokens.take_text() or None
            if tokens.next.kind != "end":
                raise syntax_errors.left_over(tokens)
        if self.multiplies and upper_bounds(root)[0] > limits.MAX_TOTAL:
            raise tokens.error(first, f"This total could be too large: the limit is {limits.MAX_TOTAL:,}.")
        return Expression(root, test, comment, bands, ambiguities.find(tokens, root, self.written))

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
            if operator.kind == "/" and upper_bounds(operand)[0] == 0:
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
            if tokens.next.kind in _DICE_LETTERS:
                return self._dice(first, number)
            if tokens.next.kind in (".", ",") and tokens.digits_follow() and not self._comma_separates():
                tokens.take()
                raise syntax_errors.split_number(tokens, first)
            return Number(number)
        if first.kind in _DICE_LETTERS:
            return self._dice(first, 1)
        if first.kind == "{":
            return self._braces()
        if first.kind in ("floor", "ceil", "round", "max", "min"):
            node = self._function()
            return self._counted_dice(first, node) if tokens.next.kind in _DICE_LETTERS else node
        if first.kind != "(":
            raise syntax_errors.missing_operand(tokens)
        [inner] = self._bracketed(")", is_list=False)
        if tokens.next.kind in _DICE_LETTERS:
            return self._counted_dice(first, inner)
        if tokens.next.kind in ("!", "e", "x", "xo", "r", "ro", "rr") and _only_selects(inner):
            assert isinstance(inner, Dice)
            return ModifierReader(tokens, first, replace(inner, selects_first=True)).read()
        return Unary("()", inner)

    def _comma_separates(self) -> bool:
        """Whether the next token is the comma of a list, as opposed to the one in `1,000`."""
        digits = self.tokens.after_next.text
        is_thousands = len(digits) == 3 and digits.startswith("0")
        return self.commas_separate and self.tokens.next.kind == "," and not is_thousands

    def _bracketed(self, closing: str, *, is_list: bool) -> list[Node]:
        tokens = self.tokens
        opening = tokens.take()
        self.depth += 1
        if self.depth > limits.MAX_NESTING:
            raise tokens.error(opening, f"Too many nested parentheses: the limit is {limits.MAX_NESTING}.")
        outer, self.commas_separate = self.commas_separate, is_list
        members = [self._sum()]
        while is_list and tokens.skip(","):
            members.append(self._sum())
        if tokens.next.kind in ("end", "comment", ".", "vs", "dc", *COMPARISONS):
            raise tokens.error(
                opening,
                f'This "{opening.kind}" needs a "{closing}" before any test or comment, or the end.',
                tokens.rewrite(tokens.last.stop, tokens.last.stop, closing),
            )
        if tokens.next.kind in (")", "}") and tokens.next.kind != closing:
            raise tokens.error(
                tokens.next,
                f'A "{opening.kind}" is closed by "{closing}".',
                tokens.rewrite(tokens.next.start, tokens.next.stop, closing),
            )
        if not tokens.skip(closing):
            raise syntax_errors.left_over(tokens)
        if len(members) > limits.MAX_SUB_ROLLS:
            raise tokens.error(opening, f"Too many sub-rolls: the limit is {limits.MAX_SUB_ROLLS}.")
        self.depth, self.commas_separate = self.depth - 1, outer
        return members

    def _function(self) -> Node:
        tokens = self.tokens
        name = tokens.take()
        compares = name.kind in ("max", "min")
        if tokens.next.kind != "(":
            example = "1,d4-2" if compares else "1d6/2"
            raise tokens.error(tokens.next, f'"(" must follow "{name.kind}", as in {name.kind}({example}).')
        members = self._bracketed(")", is_list=compares)
        if compares:
            if len(members) == 1:
                raise tokens.error(
                    name,
                    f'"{name.kind}" chooses among two or more rolls, as in {name.kind}(d8,d6). '
                    'To keep one die of several, use "kh" or "kl", as in 2d20kh1.',
                )
            highest = name.kind == "max"
            return SubRolls(tuple(members), (Selection(True, highest, 1),), "max" if highest else "min")
        [inner] = members
        if name.kind == "round" and upper_bounds(inner)[1] > 2:
            terms = (
                (inner.first, inner.rest)
                if isinstance(inner, Chain) and inner.rest[0][0] in "+-"
                else (inner, ())
            )
            return Unary("floor", Chain(terms[0], (*terms[1], ("+", _HALF))))
        # A half rounds up, so with nothing finer than halves `round` is `ceil`.
        return Unary("floor" if name.kind == "floor" else "ceil", inner)

    def _braces(self) -> SubRolls:
        tokens = self.tokens
        opening = tokens.next
        members = self._bracketed("}", is_list=True)
        closing = tokens.last
        node = SubRolls(tuple(members))
        while tokens.next.kind in SELECTIONS:
            before, keyword = tokens.last, tokens.take()
            node = replace(node, selections=(*node.selections, read_selection(tokens)))
            if keyword.kind == "d" and (before.stop < keyword.start or not node.kept()):
                raise syntax_errors.die_or_drop(tokens, keyword)
        if len(members) == 1 and node.selections:
            inside = tokens.typed[opening.stop : closing.start]
            raise tokens.error(
                opening,
                "Braces keep or drop whole rolls, so put commas between the rolls, as in {d8,d6}kh1.",
                *(
                    [tokens.rewrite(opening.start, closing.stop, inside)]
                    if isinstance(members[0], Dice)
                    else []
                ),
            )
        return node

    def _counted_dice(self, first: Token, count: Node) -> Node:
        tokens = self.tokens
        letter, is_rolled = tokens.next, bool(all_dice(count))
        if is_rolled and tokens.last.stop < letter.start:
            raise tokens.error(
                letter,
                "These dice could be added, or the roll before them could say how many there are.",
                tokens.rewrite(letter.start, letter.start, "+ "),
                tokens.rewrite(tokens.last.stop, letter.start, ""),
            )
        if is_rolled and tokens.after_next.text == "1":
            raise tokens.error(letter, "To drop a die, write the drop straight after the dice, as in 4d6dl1.")
        if is_rolled:
            self.multiplies = True
            self._count_dice(first, upper_bounds(count)[0] - 1)
            return RolledCount(count, self._dice(first, 1))
        number = floor(constant_value(count))
        if number < 0:
            raise tokens.error(first, "The number of dice comes to less than zero.")
        return self._dice(first, number)

    def _count_dice(self, first: Token, count: int) -> None:
        self.dice_count += count
        if self.dice_count > limits.MAX_DICE:
            raise self.tokens.error(first, f"Too many dice: the limit is {limits.MAX_DICE:,} in one roll.")

    def _dice(self, first: Token, count: int) -> Dice:
        tokens = self.tokens
        self._count_dice(first, count)
        letter = tokens.position
        dice = Dice(count, self._sides())
        rules = tokens.position
        if tokens.next.kind in MODIFIERS:
            dice = ModifierReader(tokens, first, dice).read()
        if first.kind in ("number", *_DICE_LETTERS):
            start = letter - (first.kind == "number")
            self.written.append(ambiguities.WrittenDice(dice, start, rules, tokens.position))
        return dice

    def _sides(self) -> int | Literal["F"]:
        tokens = self.tokens
        letter = tokens.take()
        if letter.kind == "df" or tokens.skip("f"):
            return "F"
        if tokens.skip("%"):
            return 100
        if tokens.next.kind == "{":
            raise tokens.error(tokens.next, "Dice with a list of faces are not supported.")
        if tokens.next.kind != "number":
            raise tokens.error(tokens.next, 'The number of sides, "%" or "F" must follow "d", as in 3d6.')
        sides = tokens.take_number()
        if sides == 0:
            last = tokens.last
            percentile = [tokens.rewrite(last.start, last.stop, "%")] if last.text == "00" else []
            raise tokens.error(last, "A die needs at least one side.", *percentile)
        if sides > limits.MAX_SIDES:
            raise tokens.error(tokens.last, f"Too many sides: the limit is {limits.MAX_SIDES:,}.")
        return sides


def _only_selects(node: Node) -> bool:
    return (
        isinstance(node, Dice)
        and bool(node.selections)
        and node == Dice(node.count, node.sides, selections=node.selections)
    )
