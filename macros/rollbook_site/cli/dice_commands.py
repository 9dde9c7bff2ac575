"""`rollbook roll`, `odds` and `contest`."""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from rollbook import Roll, RollbookError, odds
from rollbook.dice import parse, parse_many
from rollbook.dice.rolling import roll_parts
from rollbook.dice.source import dice_source
from rollbook.dice.targets import dc_numbers
from rollbook.dice.views import View, WholeDie, odds_view, parts_view, roll_view, sub_roll_text, whole_dice
from rollbook.dice.wording import notation
from rollbook_site.cli.options import add_json_option
from rollbook_site.cli.output import print_text, print_warning

_MAX_BARS = 60
_BAR_WIDTH = 40
# Totals rarer than this share of the likeliest are left off a chart that would not fit.
_MIN_CHARTED_SHARE = 1e-4
_MAX_FRACTION_LENGTH = 40
_MINUS_THEN_DICE = re.compile(r"-[^a-zA-Z-]|-+(?:[0-9(,]|[dD][0-9%fF ]|floor|ceil|round|max|min)")
_AGAINST = re.compile(r"\b(?:against\b|versus\b|vs\b\.?)", re.IGNORECASE)


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    rolling = _command(commands, "roll", "roll dice and show each one")
    rolling.add_argument("--seed", type=int, metavar="N", help="make the roll repeatable")
    rolling.add_argument("--faces", metavar="6,4,3", help="use the faces of real dice")
    rolling.set_defaults(run=_roll)
    charting = _command(commands, "odds", "chart the exact odds of a roll")
    charting.set_defaults(run=_odds)

    summary = "roll one side against another, with the exact odds of a win, a tie and a loss"
    contest = commands.add_parser(
        "contest",
        help=summary,
        description=f"{summary.capitalize()}. A win means that the first side's total is higher.",
        epilog='example: rollbook contest "3d6" against "2d6 + 3"',
    )
    contest._negative_number_matcher = _MINUS_THEN_DICE
    about = "two rolls, each in quotes or with the word `against` between them"
    contest.add_argument("dice", nargs="+", metavar="DICE", help=about)
    contest.add_argument("--only", choices=("odds", "roll"), help="give only the odds, or only a roll")
    contest.add_argument("--seed", type=int, metavar="N", help="make the roll repeatable")
    contest.add_argument(
        "--faces", metavar="6,4,3", help="use the faces of real dice, the first side's first"
    )
    add_json_option(contest)
    contest.set_defaults(run=_contest)


def _command(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]", name: str, summary: str
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
    # argparse has no public way to say that `-1d4` and `-1,0,1` are values, as it knows `-1` to be.
    parser._negative_number_matcher = _MINUS_THEN_DICE
    parser.add_argument("dice", nargs="+", metavar="DICE", help='dice notation, such as "4d6dl1"')
    parser.add_argument(
        "--dc",
        type=int,
        action="append",
        metavar="N",
        help="the total to reach; give it twice or more for bands",
    )
    add_json_option(parser)
    return parser


def _roll(arguments: argparse.Namespace) -> None:
    with _suggestions_in_errors():
        parts = parse_many(" ".join(arguments.dice))
        source = dice_source(seed=arguments.seed, faces=arguments.faces)
        rolls = roll_parts(parts, source, dc=arguments.dc)
        source.finish()
    read = parts_view(parts, arguments.dc)
    if arguments.json:
        _print_json([roll_view(roll) for roll in rolls], read, "rolls")
        return
    blocks = ["\n".join(_roll_lines(roll)) for roll in rolls]
    if len(rolls) > 1:
        blocks.append(f"Totals: {', '.join(str(roll.total) for roll in rolls)}")
    _print_blocks(blocks, read)


def _odds(arguments: argparse.Namespace) -> None:
    with _suggestions_in_errors():
        parts, dc = parse_many(" ".join(arguments.dice)), dc_numbers(arguments.dc)
        views = [odds_view(odds(part.expression.notation, dc=max(dc, default=None)), dc) for part in parts]
    read = parts_view(parts, dc)
    if arguments.json:
        _print_json(views, read, "odds")
    else:
        _print_blocks(["\n".join(_odds_lines(view)) for view in views], read)


def _contest(arguments: argparse.Namespace) -> None:
    from rollbook.api.dice_requests import OPERATIONS  # A plain roll should not wait for this.

    if arguments.only == "odds" and arguments.faces is not None:
        raise RollbookError("--only odds makes no roll, so it takes no --faces")
    sides, lines, answer = _sides(arguments.dice), [], View()
    request = {"text": sides[0], "against": sides[1], "seed": arguments.seed, "faces": arguments.faces}
    names = [_side_notation(side, place) for side, place in zip(sides, ("first", "second"), strict=True)]
    if arguments.only != "roll":
        answer = OPERATIONS["contest.odds"](request)
        lines.append(f"{names[0]} against {names[1]}")
        for key in ("win", "tie", "loss"):
            lines.append(
                f"  {key.capitalize()}: {answer[key]['percent']}{_fraction_suffix(answer[key], answer)}"
            )
        lines += [answer["cut_off"]["note"]] if answer["cut_off"] else []
    if arguments.only != "odds":
        rolled = OPERATIONS["contest.roll"](request)
        answer |= {"roll": rolled, "warnings": rolled["warnings"]}
        lines.append(f"Rolled {rolled['text']}")
    if arguments.json:
        print_text(json.dumps(answer))
    else:
        _print_blocks(["\n".join(lines)], answer)


def _sides(words: Sequence[str]) -> list[str]:
    parted = _AGAINST.split(" ".join(words))
    # Within one side's quotes, `vs` gives a DC.
    sides = list(words) if len(words) == 2 and not any(map(_AGAINST.fullmatch, words)) else parted
    if len(sides) != 2 or not all(side.strip() for side in sides):
        raise RollbookError("a contest takes two rolls, as in: rollbook contest 3d6 against 2d6+3")
    return [side.strip() for side in sides]


def _side_notation(side: str, place: str) -> str:
    """Says which side a mistake is in, since its column counts within that side."""
    try:
        with _suggestions_in_errors():
            expression = parse(side)
    except RollbookError as error:
        raise RollbookError(f"the {place} roll: {error}") from None
    if expression.test:
        raise RollbookError(f"the {place} roll: a contest compares two totals, so neither takes a DC")
    return expression.notation


def _print_json(views: list[View], read: View, key: str) -> None:
    """Prints a single view as it is, or several as a list under `key`."""
    whole = (
        views[0]
        if len(views) == 1
        else {"notation": read["notation"], "reading": read["reading"], key: views}
    )
    print_text(json.dumps({**whole, "warnings": read["warnings"]}))


def _print_blocks(blocks: list[str], read: View) -> None:
    print_text("\n\n".join(blocks))
    for warning in read["warnings"]:
        print_warning(_with_rewrites(warning["message"], warning["rewrites"]))


def _with_rewrites(message: str, rewrites: Sequence[str]) -> str:
    """The message with its suggested rewrites added on the same line."""
    listed = " or ".join(f"'{each}'" for each in rewrites)
    return f"{message} Try {listed}." if rewrites else message


@contextmanager
def _suggestions_in_errors() -> Iterator[None]:
    try:
        yield
    except RollbookError as error:
        raise RollbookError(_with_rewrites(error.message, error.suggestions), column=error.column) from None


def _roll_lines(roll: Roll) -> Iterator[str]:
    expression, target = roll.expression, roll.target
    yield f"{expression.notation}: {expression.reading}" + (
        f" # {expression.comment}" if expression.comment else ""
    )
    for group in roll.groups:
        name = notation(group.node) + (f" [{group.label}]" if group.label else "")
        purpose = " (how many dice)" if group.is_count else ""
        yield f"  {name}{purpose}: {', '.join(map(_die_words, whole_dice(group))) or 'no dice'}"
    for members in roll.sub_rolls:
        yield f"  {'; '.join(map(sub_roll_text, members))}"
    yield f"Total: {roll.total}"
    if roll.band:
        yield f"Band: {roll.band.label}"
    elif target:
        yield f"{target.label}: {'success' if roll.success else 'failure'} by {abs(roll.margin or 0)}"


def _die_words(whole: WholeDie) -> str:
    die, throws = whole
    words = {
        "clamped": f"counts as {die.value}",
        "rerolled": "re-rolled",
        "compounded": "+".join(map(str, throws)),
    }
    marks = ", ".join(words.get(mark, mark) for mark in die.marks if mark != "exploded" or len(throws) == 1)
    return f"{sum(throws)} ({marks})" if marks else str(die.face)


def _odds_lines(view: View) -> Iterator[str]:
    least, most = ("unbounded" if end is None else end for end in (view["minimum"], view["maximum"]))
    mean = f"{view['mean']['value']:.2f}{_fraction_suffix(view['mean'], view)}"
    yield f"{view['notation']}: {view['reading']}"
    yield f"Minimum {least}, maximum {most}, mean {mean}, spread {view['spread']:.2f}"
    for each in view["bands"] or filter(None, [view["test"]]):
        yield f"{each['label']}: {each['chance']['percent']}{_fraction_suffix(each['chance'], view)}"
    if view["cut_off"]:
        yield view["cut_off"]["note"]
    yield ""
    yield from _chart(view)


def _fraction_suffix(number: View, view: View) -> str:
    fraction = number["fraction"]
    worth_showing = "/" in fraction and len(fraction) <= _MAX_FRACTION_LENGTH and not view["cut_off"]
    return f" ({fraction})" if worth_showing else ""


def _chart(view: View) -> Iterator[str]:
    bars = _bars(view["distribution"])
    tallest = max(sum(row["chance"] for row in bar) for bar in bars)
    names = [str(bar[0]["total"]) + (f" to {bar[-1]['total']}" if len(bar) > 1 else "") for bar in bars]
    width = max(len("Total"), *map(len, names))
    labels = {view["test"]["dc"]: view["test"]["label"]} if view["test"] else {}
    labels |= {band["low"]: f"DC {band['low']}" for band in (view["bands"] or [])[1:]}
    waiting = {dc: label for dc, label in labels.items() if dc >= bars[0][0]["total"]}
    yield f"{'Total':>{width}}  Chance  At least"
    for name, bar in zip(names, bars, strict=True):
        chance = sum(row["chance"] for row in bar)
        exactly = _percent(chance, certain=view["minimum"] == view["maximum"] is not None)
        at_least = _percent(bar[0]["at_least"], certain=bar[0]["total"] == view["minimum"])
        reached = [waiting.pop(dc) for dc in list(waiting) if dc <= bar[-1]["total"]]
        mark = f" <- {', '.join(reached)}" if reached else ""
        drawn = "#" * round(_BAR_WIDTH * chance / tallest)
        yield f"{name:>{width}}  {exactly:>6}  {at_least:>8}  {drawn}{mark}".rstrip()


def _bars(rows: list[View]) -> list[list[View]]:
    """One bar for each total, or for each run of totals when there are too many."""
    if len(rows) > _MAX_BARS:
        threshold = _MIN_CHARTED_SHARE * max(row["chance"] for row in rows)
        visible = [at for at, row in enumerate(rows) if row["chance"] >= threshold]
        rows = rows[visible[0] : visible[-1] + 1]
    if len(rows) <= _MAX_BARS:
        return [[row] for row in rows]
    first = rows[0]["total"]
    run = (rows[-1]["total"] - first) // _MAX_BARS + 1
    return [list(bar) for _, bar in groupby(rows, lambda row: (row["total"] - first) // run)]


def _percent(chance: float, *, certain: bool) -> str:
    if certain:
        return "100%"
    return "<0.1%" if chance < 0.001 else ">99.9%" if chance > 0.999 else f"{chance:.1%}"
