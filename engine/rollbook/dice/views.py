"""Rolls and odds as JSON-ready dicts, for the command line and the page alike."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from rollbook.dice import wording
from rollbook.dice.expression import Part, RollWarning
from rollbook.dice.probability import Contest, CutOff, Odds
from rollbook.dice.rolling import Die, Group, Roll, SubRoll
from rollbook.dice.syntax import Condition
from rollbook.dice.targets import DC, Band, Target, target_of, warnings_of

View: TypeAlias = dict[str, Any]

_MAX_DICE_IN_TEXT = 100
_MARK_SIGNS = {"exploded": "!", "rerolled": "r", "success": "*", "failure": "f"}
# Python refuses to print a longer integer in one go, and its lowest setting is 640 digits.
_DIGITS_AT_ONCE = 600


def fraction_text(fraction: Fraction) -> str:
    """`str(fraction)`, for any number of digits."""
    text = ("-" if fraction < 0 else "") + _digits(abs(fraction.numerator))
    return text if fraction.denominator == 1 else f"{text}/{_digits(fraction.denominator)}"


def _digits(number: int) -> str:
    block = 10**_DIGITS_AT_ONCE
    blocks = []
    while number >= block:
        number, low = divmod(number, block)
        blocks.append(str(low).zfill(_DIGITS_AT_ONCE))
    return str(number) + "".join(reversed(blocks))


def percent_text(chance: Fraction) -> str:
    """One decimal place, and 0% or 100% only for the impossible and the certain."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    if chance < Fraction(1, 1000):
        return "<0.1%"
    if chance > Fraction(999, 1000):
        return ">99.9%"
    tenths = int(chance * 1000 + Fraction(1, 2))
    return f"{tenths // 10}.{tenths % 10}%"


def chance_view(chance: Fraction) -> View:
    return {"fraction": fraction_text(chance), "value": float(chance), "percent": percent_text(chance)}


def warnings_view(warnings: Iterable[RollWarning]) -> list[View]:
    return [{"message": each.message, "rewrites": list(each.rewrites)} for each in dict.fromkeys(warnings)]


def target_view(target: Target | None) -> View | None:
    if target is None:
        return None
    return {
        "label": target.label,
        "dc": target.test.number,
        "comparison": target.test.comparison,
        "bands": list(target.thresholds),
        "is_typed": target.is_typed,
    }


def _band_view(band: Band) -> View:
    return {"label": band.label, "low": band.low, "high": band.high}


def parts_view(parts: Sequence[Part], dc: DC = None) -> View:
    """How a text was read, before anything is rolled."""
    views = [
        {
            "text": expression.labelled_notation,
            "notation": expression.notation,
            "reading": expression.reading,
            "times": times,
            "target": target_view(target_of(expression, dc)),
        }
        for expression, times in parts
    ]
    return {
        "notation": "; ".join(part.notation for part in parts),
        "reading": "; then, as a separate roll, ".join(part.reading for part in parts),
        "warnings": warnings_view(each for part in parts for each in warnings_of(part.expression, dc)),
        "target": views[0]["target"],
        "count": sum(part.times for part in parts),
        "parts": views,
    }


def roll_view(roll: Roll) -> View:
    expression, target, band = roll.expression, roll.target, roll.band
    test = target.test if target else None
    bands = target.bands if target else []
    return {
        "notation": expression.notation,
        "reading": expression.reading,
        "comment": expression.comment,
        "total": roll.total,
        "groups": [_group_view(group) for group in roll.groups],
        "test": test
        and {
            "dc": test.number,
            "success": roll.success,
            "margin": roll.margin,
            "label": wording.target_label(test),
        },
        "faces": roll.faces,
        "text": roll_text(roll),
        "sub_rolls": [[_sub_roll_view(each) for each in members] for members in roll.sub_rolls],
        "target": target_view(target),
        "band": band and {**_band_view(band), "index": bands.index(band), "count": len(bands)},
        "warnings": warnings_view(roll.warnings),
    }


def _group_view(group: Group) -> View:
    return {
        "notation": wording.notation(group.node),
        "label": group.label,
        "sides": group.node.sides,
        "total": group.total,
        "dice": [{**die._asdict(), "marks": list(die.marks)} for die in group.dice],
        "compounded": [list(throws) for throws in group.compounded],
        "counts": group.counts,
        "is_count": group.is_count,
    }


def _sub_roll_view(member: SubRoll) -> View:
    return {
        "notation": wording.notation(member.node),
        "total": member.total if isinstance(member.total, int) else float(member.total),
        "kept": member.kept,
        "groups": list(member.groups),
    }


class WholeDie(NamedTuple):
    """A die as a player thinks of it: `throws` has one face, or every face that compounded into it."""

    die: Die
    throws: tuple[int, ...]


def whole_dice(group: Group) -> list[WholeDie]:
    chains = {throws[0]: throws for throws in group.compounded}
    return [
        WholeDie(die, tuple(group.dice[each].face for each in chains.get(position, (position,))))
        for position, die in enumerate(group.dice)
        if "added" not in die.marks
    ]


def sub_roll_text(member: SubRoll) -> str:
    """Such as `1d6! = 4, dropped`."""
    notation = wording.notation(member.node, labels=True)
    total = "" if notation == str(member.total) else f" = {member.total}"
    return f"{notation}{total}, {'kept' if member.kept else 'dropped'}"


def roll_text(roll: Roll) -> str:
    """One plain line, such as `4d6dl1: [6, 4, 3, (2)] = 13`."""
    text = roll.expression.labelled_notation
    if roll.groups and len(roll.faces) <= _MAX_DICE_IN_TEXT:
        text += ": " + " ".join(map(_group_text, roll.groups))
    text += f" = {roll.total}"
    if roll.band:
        text += f", band {roll.band.label}"
    elif roll.expression.test:
        text += ", success" if roll.success else ", failure"
    return f"{text} # {roll.expression.comment}" if roll.expression.comment else text


def _group_text(group: Group) -> str:
    return f"[{', '.join(die_text(*each) for each in whole_dice(group))}]"


def die_text(die: Die, throws: tuple[int, ...] = ()) -> str:
    """Such as `6!`, or `6!+2` for a die that compounded. One that does not count is in parentheses."""
    throws = throws or (die.face,)
    text = "!+".join(map(str, throws))
    if die.value != sum(throws):
        text += f"->{die.value}"
    marks = (mark for mark in die.marks if mark != "exploded" or len(throws) == 1)
    text += "".join(_MARK_SIGNS.get(mark, "") for mark in marks)
    return text if die.counts else f"({text})"


def odds_view(odds: Odds, dc: DC = None) -> View:
    """`dc` is one target or several. A target typed in the roll wins over it."""
    target = target_of(odds.expression, dc)
    test = target.test if target else None
    bands = [
        {**_band_view(band), "chance": _band_chance_view(odds, band)}
        for band in (target.bands if target else [])
    ]
    test_view = test and {
        "dc": test.number,
        "comparison": test.comparison,
        "label": wording.target_label(test),
        "chance": _test_chance_view(odds, test),
    }
    return {
        "notation": odds.expression.notation,
        "reading": odds.expression.reading,
        "minimum": odds.minimum,
        "maximum": odds.maximum,
        "mean": {"fraction": fraction_text(odds.mean), "value": float(odds.mean)},
        "spread": odds.spread,
        "distribution": [
            {"total": total, "chance": chance, "at_least": at_least}
            for total, chance, at_least in odds.rows()
        ],
        "test": test_view,
        "cut_off": _cut_off_view(odds.cut_off),
        "target": target_view(target),
        "bands": bands or None,
        "warnings": warnings_view(warnings_of(odds.expression, dc)),
    }


def _band_chance_view(odds: Odds, band: Band) -> View:
    return _possible_chance_view(odds, band, band.chance(odds))


def _test_chance_view(odds: Odds, test: Condition) -> View:
    low = None if test.comparison == "<=" else test.number
    high = None if test.comparison == ">=" else test.number
    return _possible_chance_view(odds, Band(low, high), odds.meets(test))


def _possible_chance_view(odds: Odds, band: Band, chance: Fraction) -> View:
    is_over = band.low is not None and odds.maximum is not None and band.low > odds.maximum
    is_under = band.high is not None and odds.minimum is not None and band.high < odds.minimum
    if chance == 0 and odds.cut_off and not (is_over or is_under):
        # The rolls that were left out may meet it, so it is not shown as impossible.
        return {**chance_view(chance), "percent": percent_text(odds.cut_off.bound)}
    return chance_view(chance)


def contest_view(contest: Contest) -> View:
    return {
        "win": chance_view(contest.win),
        "tie": chance_view(contest.tie),
        "loss": chance_view(contest.loss),
        "cut_off": _cut_off_view(contest.cut_off),
    }


def _cut_off_view(cut_off: CutOff | None) -> View | None:
    return None if cut_off is None else {"bound": float(cut_off.bound), "note": cut_off.note}
