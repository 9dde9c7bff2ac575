"""The roller in a page, where the player sets every number."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from rollbook.dice.views import odds_view
from rollbook.games.death_shatter.model import Check, DeathShatter, Skill
from rollbook.games.death_shatter.rules.checks import GM_CHECK, RolledCheck
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.pool_odds import chance_to_meet, pool_odds
from rollbook.games.death_shatter.views import check_forms
from rollbook.games.death_shatter.views.check_forms import MAX_MODIFIER, RollerSetup, set_up
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.games.death_shatter.views.wording import pool_words
from rollbook.rules.codec import encode
from rollbook.rules.content import Entry, formula
from rollbook.rules.play.commands import CommandContext, Update
from rollbook.rules.play.dice import CommandDice
from rollbook.rules.request import Json, Request, RequestDice, optional
from rollbook.rules.views.plain_sums import PlainSum
from rollbook.rules.views.previews import Preview, is_in_page, refuse_unknown_values, requested_check
from rollbook.rules.words import joined

FAIR_CHANCE = Fraction(1, 2)
_UNTRACKED_KARMA = "This roller does not know how much Karma you have, so mark it off yourself."
# The controls that a closed roller never shows.
_MINOR_CONTROLS = ("mastery", "modifier", "bad-luck", "karma", "their-total")


def page_checks(entry: Entry | None) -> tuple[Check, ...]:
    return entry.checks if isinstance(entry, Skill) else (GM_CHECK,)


def preview(book: DeathShatter, request: Request) -> Json:
    setup = _read(book, request)
    attempt, pool = setup.attempt, setup.attempt.pool
    goal, working = check_forms.goal_words(book, attempt)
    chances, main_chance = check_forms.chances(book, attempt, setup.karma), 0
    if attempt.check.wins_ties:
        (_, win), (_, tie), _ = chances
        chances, main_chance = [*chances, ("to win or tie", win + tie)], len(chances)
    return Preview(
        checks=[each.name for each in page_checks(attempt.entry)],
        controls=setup.controls,
        goal=goal,
        working=working,
        chances=chances,
        main_chance=main_chance,
        warning=check_forms.warning(book, attempt, setup.karma),
        button=f"Roll {pool_words(book, pool)}",
        sum=_plain_sum(book, setup),
        odds=odds_view(pool_odds(book, pool), attempt.dc if pool.dice else None)
        if request.get("chart")
        else None,
        main_controls=[
            "dice",
            "dc",
            "their-dice",
            *(each.id for each in setup.controls if each.id not in _MINOR_CONTROLS),
        ],
    ).view()


def roll(book: DeathShatter, request: Request) -> Json:
    """Sending back `resume` with one more of `rerolls` spends Karma on the same roll."""
    setup, source = _read(book, request), RequestDice(request)
    # A character's numbers include these two, even for a check that rolls plain dice.
    shown = ["dice", "mastery", *(each.id for each in setup.controls)]
    refuse_unknown_values(book, request, shown, partial(preview, book))
    update = Update(book, CommandContext(CommandDice(source)))
    rolled = RolledCheck(book, setup.attempt, update)
    for index in source.rerolls:
        rolled.reroll(index)
    source.finish()
    rolled.report_dice()
    rolled.report_outcome(setup.amounts, "untracked")
    result = DeathShatterNarrator(book).roll_result(
        optional(request, "title", str) or check_forms.title_of(setup.attempt), update.context.events
    )
    resume = {
        **{key: value for key, value in request.items() if key not in ("faces", "seed")},
        **source.replay(),
    }
    hint = joined(result.hint, _UNTRACKED_KARMA if rolled.mine.karma_spent else "", by=" ")
    answer: Json = encode(replace(result, resume=resume, hint=hint))
    return answer


def dice_request(book: DeathShatter, dice: PlainSum) -> Json | None:
    """The request that rolls dice such as `2d6+1` as a pool, so that Karma can re-roll them."""
    if dice.sides != book.number("die-sides") or dice.dice > MAX_DICE or abs(dice.constant) > MAX_MODIFIER:
        return None
    return {
        "op": "check.roll",
        "game": book.game.id,
        "title": dice.title,
        "values": {"dice": dice.dice, "modifier": dice.constant},
    }


def starting_values(book: DeathShatter, entry: Entry | None, check: Check) -> dict[str, int]:
    """The fewest dice that meet the DC at least half the time, with every pool able to pay the skill's cost.

    Shroud Claw starts at 4 dice, since Stealth 1 makes its DC 13.
    """
    if not isinstance(entry, Skill):
        return {}
    starts = {pool: cost for pool, cost in entry.cost.items() if isinstance(cost, int) and cost > 1}
    chances: dict[int, Fraction] = {}
    for dice in range(min(starts.get(check.pool or entry.id, 1), MAX_DICE), MAX_DICE + 1):
        attempt = set_up(book, entry, check, {}, {**starts, "dice": dice}).attempt
        chances[dice] = Fraction(1) if attempt.dc is None else chance_to_meet(book, attempt.pool, attempt.dc)
        if chances[dice] >= FAIR_CHANCE:
            break
    return {**starts, "dice": max(chances, key=chances.__getitem__)}


def _plain_sum(book: DeathShatter, setup: RollerSetup) -> PlainSum | None:
    """The player's own pool is a plain sum unless Bad Luck drops dice from it."""
    entry, pool, check = setup.attempt.entry, setup.attempt.pool, setup.attempt.check
    if pool.bad_luck:
        return None
    steps = {"dice": {"dice": 1}, "mastery": {"dice": -1, "fixed": 1}, "modifier": {"constant": 1}}
    shown, held = {control.id for control in setup.controls}, ["bad-luck"]
    for part, written in (("dice", check.dice), ("constant", check.bonus)):
        node = book.formula_of(entry, written or 0)
        if part == "constant" and isinstance(node, str) and node in shown:
            steps[node] = {part: 1}
        else:
            # A name with no control of its own is the size of the rolled pool.
            held += [name if name in shown else "dice" for name in formula.names(node)]
    return PlainSum(
        title=check_forms.title_of(setup.attempt),
        dice=pool.dice - pool.mastery,
        sides=book.number("die-sides"),
        constant=pool.modifier,
        fixed=pool.mastery,
        fixed_face=book.number("mastered-face"),
        fixed_mark="mastered",
        steps=steps,
        held=tuple(held),
    )


def _read(book: DeathShatter, request: Request) -> RollerSetup:
    pool_id = optional(request, "pool", str)
    entry = book.pool(pool_id) if pool_id else None
    check = requested_check(request, page_checks(entry))
    starts = starting_values(book, entry, check) if is_in_page(request) else {}
    return set_up(book, entry, check, optional(request, "values", dict) or {}, starts)
