"""Requests about dice notation, which need no game."""

from collections.abc import Callable, Mapping
from typing import Any

from rollbook.api.dice_results import contest_result, roll_result
from rollbook.dice import Expression, contest, odds, parse, parse_many, roll_with
from rollbook.dice.rolling import roll_parts
from rollbook.dice.targets import dc_numbers
from rollbook.dice.views import contest_view, odds_view, parts_view, warnings_view
from rollbook.errors import RollbookError
from rollbook.rules.request import Json, RequestDice, listed, optional, required


def _dc(request: Mapping[str, Any]) -> tuple[int, ...]:
    is_list = isinstance(request.get("dc"), list)
    return dc_numbers(listed(request, "dc", int) if is_list else optional(request, "dc", int))


def _read(request: Mapping[str, Any]) -> Json:
    return parts_view(parse_many(required(request, "text", str)), _dc(request))


def _odds(request: Mapping[str, Any]) -> Json:
    """For a repeated roll, these are the odds of each one."""
    text, dc = required(request, "text", str), _dc(request)
    parts = parse_many(text)
    if len(parts) > 1:
        raise RollbookError("Each of these rolls has odds of its own. Ask for one at a time.")
    [(expression, times)] = parts
    view = odds_view(odds(text if times == 1 else expression.notation, dc=max(dc, default=None)), dc)
    return {**view, "warnings": parts_view(parts, dc)["warnings"]}


def _roll(request: Mapping[str, Any]) -> Json:
    source = RequestDice(request)
    parts = parse_many(required(request, "text", str))
    results = [roll_result(each) for each in roll_parts(parts, source, dc=_dc(request))]
    source.finish()
    if len(results) == 1:
        return results[0]
    read = parts_view(parts, _dc(request))
    return {"results": results, "notation": read["notation"], "warnings": read["warnings"]}


def _sides(request: Mapping[str, Any]) -> list[Expression]:
    return [parse(required(request, key, str)) for key in ("text", "against")]


def _contest_odds(request: Mapping[str, Any]) -> Json:
    view = contest_view(contest(required(request, "text", str), required(request, "against", str)))
    return {**view, "warnings": warnings_view(each for side in _sides(request) for each in side.warnings)}


def _contest_roll(request: Mapping[str, Any]) -> Json:
    source = RequestDice(request)
    mine, theirs = (roll_with(side, source) for side in _sides(request))
    source.finish()
    return contest_result(mine, theirs)


OPERATIONS: Mapping[str, Callable[[Mapping[str, Any]], Json]] = {
    "read": _read,
    "roll": _roll,
    "odds": _odds,
    "contest.odds": _contest_odds,
    "contest.roll": _contest_roll,
}
