"""The roller on an entry's page. `pool` is a skill, an action or an ability, or none for the bare roller."""

from collections.abc import Mapping
from typing import Any

from rollbook.dice import odds
from rollbook.dice.source import DiceSource, dice_source
from rollbook.dice.views import odds_view
from rollbook.errors import RollbookError
from rollbook.games.skirmish import reports
from rollbook.games.skirmish.attempt import Attempt, Form, set_up
from rollbook.games.skirmish.model import ExampleRoll, Skirmish
from rollbook.rules.codec import encode
from rollbook.rules.views.forms import Controls
from rollbook.rules.views.plain_sums import PlainSum
from rollbook.rules.views.previews import Preview, is_in_page, requested_check
from rollbook.rules.request import Json, RequestDice, optional
from rollbook.rules.views.results import Result
from rollbook.rules.content import find


def preview(book: Skirmish, request: Mapping[str, Any]) -> Json:
    attempt, controls, names = _read(book, request)
    matchup = attempt.matchup
    goal, working = reports.outlook(matchup)
    chances = reports.labelled_chances(matchup)
    chart = odds(reports.notation(matchup.mine, matchup.table.sides)) if request.get("chart") else None
    return Preview(
        checks=names,
        controls=controls.shown.values(),
        goal=goal,
        working=working,
        chances=chances,
        warning="No roll of yours can succeed." if chances and not chances[0][1] else "",
        button=reports.button_words(matchup),
        sum=_plain_sum(attempt),
        odds=odds_view(chart, matchup.dc) if chart else None,
        main_controls=("bonus", "dc", "their-bonus"),
    ).view()


def roll(book: Skirmish, request: Mapping[str, Any]) -> Json:
    shown: Json = encode(_rolled(book, request, RequestDice(request)))
    return shown


def play_example(book: Skirmish, example: ExampleRoll) -> Result:
    request = {"pool": example.pool, "check": example.check, "values": dict(example.values)}
    if unread := set(example.values) - set(_read(book, request)[1].shown):
        raise RollbookError(f"this roll has no control '{min(unread)}'")
    return _rolled(book, request, dice_source(faces=example.faces))


def _plain_sum(attempt: Attempt) -> PlainSum | None:
    """One die and a bonus, unless a second die is rolled to keep one of the two."""
    mine = attempt.matchup.mine
    if mine.keep != "only":
        return None
    return PlainSum(
        title=attempt.title,
        dice=1,
        sides=attempt.matchup.table.sides,
        constant=mine.bonus,
        steps={"bonus": {"constant": 1}, "modifier": {"constant": 1}},
        held=("advantage", "disadvantage", "luck"),
    )


def _rolled(book: Skirmish, request: Mapping[str, Any], source: DiceSource) -> Result:
    attempt = _read(book, request)[0]
    scores = attempt.matchup.roll(source)
    source.finish()
    return reports.result(book, attempt, *scores)


def _read(book: Skirmish, request: Mapping[str, Any]) -> tuple[Attempt, Controls, list[str]]:
    pool_id = optional(request, "pool", str)
    entry = find(book.usable, pool_id, "skill, action or ability") if pool_id else None
    checks = book.checks_of(entry)
    check = requested_check(request, checks)
    controls = Controls(optional(request, "values", dict) or {})
    form = Form(controls, has_switch=not is_in_page(request))
    return set_up(book, entry, check, form), controls, [each.name for each in checks]
