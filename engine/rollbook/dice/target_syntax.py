"""Parses the target after a roll: a test such as `vs 15`, or bands such as `vs 7, 10`."""

from rollbook.dice.bounds import upper_bounds
from rollbook.dice.expression import last_dice
from rollbook.dice.limits import MAX_TARGETS
from rollbook.dice.modifiers import COMPARISONS, read_condition
from rollbook.dice.syntax import Condition, Dice, Node, RolledCount, SubRolls
from rollbook.dice.tokens import Tokens
from rollbook.errors import RollbookError


def read_target(tokens: Tokens, root: Node) -> tuple[Condition | None, tuple[int, ...]]:
    """The test, and the targets in rising order if there are several. The test is then the lowest."""
    if tokens.next.kind in ("vs", "dc"):
        if tokens.take().kind == "vs":
            tokens.skip(".")
            tokens.skip("dc")
        tokens.skip(":")
    elif tokens.next.kind not in COMPARISONS:
        return None, ()
    elif _could_count_successes(root):
        raise _count_or_test(tokens, can_count=not isinstance(last_dice(root), SubRolls))
    test = read_condition(tokens, bare=">=")
    targets = [test.number]
    while tokens.next.kind == ",":
        _check_thousands(tokens, root)
        comma = tokens.take()
        if test.comparison != ">=":
            raise tokens.error(comma, "Each band starts at the total to reach, as in 2d6 vs 7, 10.")
        targets.append(tokens.take_signed_number())
        if targets[-1] in targets[:-1]:
            raise tokens.error(tokens.last, "Two bands cannot start at the same total.")
        if len(targets) > MAX_TARGETS:
            raise tokens.error(tokens.last, f"Too many targets: the limit is {MAX_TARGETS}.")
    if len(targets) == 1:
        return test, ()
    return Condition(">=", min(targets)), tuple(sorted(targets))


def _check_thousands(tokens: Tokens, root: Node) -> None:
    comma, digits = tokens.next, tokens.after_next.text
    if not tokens.digits_follow() or len(digits) != 3:
        return
    joined = tokens.rewrite(comma.start, comma.stop, "")
    if digits.startswith("0"):
        raise tokens.error(comma, "Write numbers without commas.", joined)
    if int(tokens.last.text + digits) <= upper_bounds(root)[0]:
        raise tokens.error(
            comma, "This could be one target or two.", joined, tokens.rewrite(comma.stop, comma.stop, " ")
        )


def _could_count_successes(root: Node) -> bool:
    """Whether a comparison after this roll might be meant to count successes, as in `5d10>=7`."""
    last = last_dice(root)
    if isinstance(last, SubRolls):
        return not len(last.kept()) == 1 < len(last.members)
    if isinstance(last, RolledCount):
        return not last.dice.success
    return isinstance(last, Dice) and not last.success and not (last is root and last.keeps_one_die)


def _count_or_test(tokens: Tokens, *, can_count: bool) -> RollbookError:
    before, sign = tokens.last, tokens.take()
    end_of_dice = before.start if before.kind == "label" else before.stop
    tokens.take_signed_number()
    comparison = tokens.typed[sign.start : tokens.last.stop]
    label = tokens.typed[end_of_dice : before.stop]
    return tokens.error(
        sign,
        'This could count successes or test the total. Use "cs" to count or "vs" to test.'
        if can_count
        else 'Counting successes among rolls in braces is not supported. To test their total, use "vs".',
        tokens.rewrite(end_of_dice, tokens.last.stop, f"cs{comparison}{label}"),
        tokens.rewrite(before.stop, sign.stop if sign.kind == ">=" else sign.start, " vs "),
    )
