"""The roller in a page, where the player sets every number."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rollbook.dice.views import odds_view
from rollbook.games.death_shatter import reports
from rollbook.games.death_shatter.attempt import MAX_MODIFIER, Attempt, checks_of, set_up, skill_formula
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.pool import MAX_DICE, reroll_with_karma, roll_pool
from rollbook.games.death_shatter.pool_odds import pool_odds
from rollbook.games.death_shatter.pool_start import starting_values
from rollbook.rules.content import formula
from rollbook.rules.codec import encode
from rollbook.rules.content import Entry
from rollbook.rules.views.plain_sums import PlainSum
from rollbook.rules.views.previews import Preview, is_in_page, requested_check
from rollbook.rules.request import Json, RequestDice, optional

_UNTRACKED_KARMA = "This roller does not know how much Karma you have, so mark it off yourself."


def preview(book: DeathShatter, request: Mapping[str, Any]) -> Json:
    entry, attempt = _read(book, request)
    pool = attempt.pool
    goal, working = reports.goal(book, entry, attempt)
    chart = pool_odds(book, pool) if request.get("chart") else None
    chances, main_chance = reports.chances(book, attempt), 0
    if attempt.check.wins_ties:
        (_, win), (_, tie), _ = chances
        chances, main_chance = [*chances, ("to win or tie", win + tie)], len(chances)
    return Preview(
        checks=[each.name for each in checks_of(entry)],
        controls=attempt.controls,
        goal=goal,
        working=working,
        chances=chances,
        main_chance=main_chance,
        warning=reports.warning(book, attempt),
        button=f"Roll {reports.pool_words(book, pool)}",
        sum=_plain_sum(book, entry, attempt),
        odds=odds_view(chart, attempt.dc if pool.dice else None) if chart else None,
        main_controls=_main_controls(attempt),
    ).view()


def roll(book: DeathShatter, request: Mapping[str, Any]) -> Json:
    """Roll a check. Sending back `resume` with one more of `rerolls` spends Karma on the same roll."""
    _, attempt = _read(book, request)
    attempt = replace(attempt, title=optional(request, "title", str) or attempt.title)
    source = RequestDice(request)
    mine = roll_pool(book, attempt.pool, source)
    theirs = reports.roll_opponent(book, attempt, source)
    for index in source.rerolls:
        mine = reroll_with_karma(book, mine, index, source)
    source.finish()
    asked = {key: value for key, value in request.items() if key not in ("faces", "seed")}
    resume = {**asked, **source.replay()}
    result = reports.result(book, attempt, mine, theirs, resume)
    if mine.karma_spent:
        result = replace(result, hint=f"{result.hint} {_UNTRACKED_KARMA}".strip())
    shown: Json = encode(result)
    return shown


def pool_request(book: DeathShatter, dice: PlainSum) -> Json | None:
    """The request that rolls dice such as `2d6+1` as a pool, so that Karma can re-roll them."""
    if dice.sides != book.number("die-sides") or dice.dice > MAX_DICE or abs(dice.constant) > MAX_MODIFIER:
        return None
    values = {"dice": dice.dice, "modifier": dice.constant}
    return {"op": "check.roll", "game": book.game.id, "title": dice.title, "values": values}


def _main_controls(attempt: Attempt) -> list[str]:
    """The pool, what it is rolled against, and then whatever the skill's formulas read."""
    extras = ("mastery", "modifier", "bad-luck", "karma", "their-total")
    return ["dice", "dc", "their-dice", *(each.id for each in attempt.controls if each.id not in extras)]


def _plain_sum(book: DeathShatter, entry: Entry | None, attempt: Attempt) -> PlainSum | None:
    """The player's own pool is a plain sum unless Bad Luck drops dice from it."""
    pool, check = attempt.pool, attempt.check
    if pool.bad_luck:
        return None
    steps = {"dice": {"dice": 1}, "mastery": {"dice": -1, "fixed": 1}, "modifier": {"constant": 1}}
    shown, held = {control.id for control in attempt.controls}, ["bad-luck"]
    for part, written in (("dice", check.dice), ("constant", check.bonus)):
        node = skill_formula(book, entry, written or 0)
        if part == "constant" and isinstance(node, str) and node in shown:
            steps[node] = {part: 1}
        else:
            # A name with no control of its own is the size of the rolled pool.
            held += [name if name in shown else "dice" for name in formula.names(node)]
    return PlainSum(
        title=attempt.title,
        dice=pool.dice - pool.mastery,
        sides=book.number("die-sides"),
        constant=pool.modifier,
        fixed=pool.mastery,
        fixed_face=book.number("mastered-face"),
        fixed_mark="mastered",
        steps=steps,
        held=tuple(held),
    )


def _read(book: DeathShatter, request: Mapping[str, Any]) -> tuple[Entry | None, Attempt]:
    pool_id = optional(request, "pool", str)
    entry = book.pool(pool_id) if pool_id else None
    check = requested_check(request, checks_of(entry))
    starts = starting_values(book, entry, check) if is_in_page(request) else {}
    return entry, set_up(book, entry, check, optional(request, "values", dict) or {}, starts)
