"""Parses typed text: strictly first, then leniently. Only rewrites that parse are suggested."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from rollbook.dice import limits
from rollbook.dice.bounds import most_dice
from rollbook.dice.cleaning import one_line
from rollbook.dice.common_rolls import read_common
from rollbook.dice.expression import Expression, Part, RollWarning
from rollbook.dice.grammar import Grammar
from rollbook.dice.splitting import Piece, split
from rollbook.dice.syntax import Dice, Number
from rollbook.errors import RollbookError

_MAX_SUGGESTIONS = 4
_MAX_TRIAL_PARSES = 12
_DICE = r"(?i)(?<![a-z])d(?:[0-9%]|f\b)"


def parse(text: str, *, if_several: str = "Only one can be used here.") -> Expression:
    """Read the notation of one roll, or raise a `RollbookError` that points at the fault.

    `if_several` ends the refusal of a text that asks for several rolls.
    """
    parts = _parse_checked(text, _parse_cached, one_roll=True)
    if len(parts) > 1 or parts[0].times > 1:
        count = sum(part.times for part in parts)
        raise RollbookError(f"This asks for {count} separate rolls. {if_several}")
    return parts[0].expression


def parse_many(text: str, *, always_repeat: bool = False) -> tuple[Part, ...]:
    """Read one roll or several.

    As in `parse`, a number and bare dice such as `5#3d6` are that number with a comment and a warning.
    With `always_repeat` they are five rolls.
    """
    return _parse_checked(text, _parse_as_repeats if always_repeat else _parse_cached, one_roll=False)


def _parse_checked(text: str, read: Callable[[str], tuple[Part, ...]], *, one_roll: bool) -> tuple[Part, ...]:
    if not isinstance(text, str):
        raise RollbookError(f"A roll must be text, such as '2d6+3', not {type(text).__name__}.")
    try:
        return read(text)
    except RollbookError as error:
        valid = _valid_rewrites(error.suggestions, one_roll=one_roll)
        suggestions = dict.fromkeys(islice(valid, _MAX_SUGGESTIONS))
        raise RollbookError(error.message, column=error.column, suggestions=suggestions) from None


# Players repeat the same few rolls, and parsed rolls are immutable.
@lru_cache(maxsize=256)
def _parse_cached(text: str) -> tuple[Part, ...]:
    if common := read_common(text):
        return (Part(common),)
    return tuple(map(_with_valid_rewrites, _parts(text)))


def _parse_as_repeats(text: str) -> tuple[Part, ...]:
    return tuple(map(_with_valid_rewrites, _parts(text, always_repeat=True)))


def _with_valid_rewrites(part: Part) -> Part:
    if not part.expression.warnings:
        return part
    warnings = tuple(
        RollWarning(each.message, tuple(_valid_rewrites(each.rewrites, one_roll=False)))
        for each in part.expression.warnings
    )
    return part._replace(expression=replace(part.expression, warnings=warnings))


def _valid_rewrites(suggestions: Iterable[str], *, one_roll: bool) -> Iterator[str]:
    """The suggestions that parse. One that does not is replaced by the suggestions for its own error."""
    waiting = list(suggestions)
    for _ in range(_MAX_TRIAL_PARSES):
        if not waiting:
            return
        suggestion = one_line(waiting.pop(0))
        try:
            parts = _parts(suggestion)
        except RollbookError as error:
            waiting[:0] = error.suggestions
        else:
            if not one_roll or sum(part.times for part in parts) == 1:
                yield suggestion


def _parts(text: str, *, always_repeat: bool = False) -> list[Part]:
    if len(text) > limits.MAX_LENGTH:
        raise RollbookError(
            f"This roll is too long: the limit is {limits.MAX_LENGTH:,} characters.",
            column=limits.MAX_LENGTH + 1,
        )
    pieces = split(text)
    if pieces == [(0, len(text), 1, "")]:
        parts = [_part(text)]
        if parts[0].times == 1:
            return parts
    elif not always_repeat and len(pieces) == 1 and (commented := _number_with_comment(text, pieces[0])):
        return [commented]
    elif len(pieces) > limits.MAX_PARTS:
        raise RollbookError(f'Too many rolls with ";" between them: the limit is {limits.MAX_PARTS}.')
    else:
        parts = [_part_within(text, piece) for piece in pieces]
    if any(part.times == 0 for part in parts):
        raise RollbookError("A roll must be made at least once.")
    if sum(part.times for part in parts) > limits.MAX_ROLLS:
        raise RollbookError(f"Too many separate rolls: the limit is {limits.MAX_ROLLS}.")
    if sum(part.times * most_dice(part.expression.root) for part in parts) > limits.MAX_DICE:
        raise RollbookError(f"Too many dice: the limit is {limits.MAX_DICE:,} in all the rolls together.")
    return parts


def _number_with_comment(text: str, piece: Piece) -> Part | None:
    """`5#3d6` as the number 5 with a comment, which is what programs already get for it.

    The same goes for a comment that only starts like dice, as in `7#2d6 on average`.
    """
    try:
        commented = Grammar(text).expression()
    except RollbookError:
        return None
    try:
        repeated = _part(text[piece.start : piece.stop]).expression
    except RollbookError:
        return Part(_with_comment_warning(text, commented))
    root = repeated.root
    is_bare = isinstance(root, Dice) and repeated == Expression(Dice(root.count, root.sides))
    return Part(_with_comment_warning(text, commented)) if is_bare else None


def _part_within(text: str, piece: Piece) -> Part:
    """One of several rolls. Its columns and rewrites are those of the whole text."""
    before, own, after = text[: piece.start], text[piece.start : piece.stop], text[piece.stop :]

    def whole(rewrites: tuple[str, ...]) -> tuple[str, ...]:
        # A comment would swallow the rolls after it, and a semicolon would end a repeat early.
        unsafe = ("#" if after.strip() else "") + (";" if piece.times != 1 else "")
        return tuple(before + each + after for each in rewrites if not set(each) & set(unsafe))

    try:
        expression, times = _part(own)
    except RollbookError as error:
        column = error.column and error.column + piece.start
        rewrites = [_comment_as_label(each) if after.strip() else each for each in error.suggestions]
        raise RollbookError(error.message, column=column, suggestions=whole(tuple(rewrites))) from None
    warnings = tuple(RollWarning(each.message, whole(each.rewrites)) for each in expression.warnings)
    comment = expression.comment or one_line(piece.comment) or None
    return Part(replace(expression, warnings=warnings, comment=comment), times * piece.times)


def _comment_as_label(text: str) -> str:
    return re.sub(r"\s*# ([^\[\]]*?)\s*$", r"[\1]", text)


def _part(text: str) -> Part:
    try:
        expression = Grammar(text).expression()
    except RollbookError as error:
        if len(text) > limits.MAX_TRANSLATED_LENGTH:
            raise
        # Imported only when wanted, since the page waits for every import.
        from rollbook.dice.lenient_parser import parse_leniently

        return parse_leniently(text, error)
    return Part(_with_comment_warning(text, expression) if expression.comment else expression)


def _with_comment_warning(text: str, expression: Expression) -> Expression:
    """Adds a warning if the comment hides a roll, as in `5 # 3d6` or `d20 # hit; d8`."""
    comment = expression.comment or ""
    if isinstance(expression.root, Number) and not expression.test and re.search(_DICE, comment):
        times = expression.root.value
        warning = RollWarning(
            f'"#" starts a comment here, so the total is always {times}. '
            'To roll several times, use "repeat".',
            (f"repeat({comment},{times})",),
        )
    elif ";" in comment and re.search(_DICE, comment.partition(";")[2]):
        warning = RollWarning(
            'A comment runs to the end, so the dice after ";" are not rolled. '
            "Name each roll with a label instead.",
            (re.sub(r"\s*#\s*([^;\[\]]*?)\s*(?=;|$)", r"[\1]", text),),
        )
    else:
        return expression
    return replace(expression, warnings=(warning,))
