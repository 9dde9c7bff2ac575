"""Asks for whatever a use needs before the dice are rolled, and says what its chances are."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from rollbook.dice import odds, parse
from rollbook.errors import RollbookError
from rollbook.games.generic.model import GameOutcome, GenericBook, Rating, RollInput
from rollbook.games.generic.model.book import FOES, LARGEST_STAT
from rollbook.games.generic.rules import use_values
from rollbook.games.generic.rules.chances import chances
from rollbook.games.generic.rules.checks import Check
from rollbook.games.generic.rules.from_catalog import foe_from_catalog
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import BONUS, STAT, Usable, Use, check_of
from rollbook.games.generic.views.descriptions import rating_text
from rollbook.games.generic.views.words import Words
from rollbook.rules.mechanics import Modifier
from rollbook.rules.names import TARGET, slug
from rollbook.rules.play.table import read_character
from rollbook.rules.views.forms import Form
from rollbook.rules.words import capital, number_text

MOST_BONUS = 99
# On a page, the control for the value of `stat`. On a sheet, `stat` is the choice of which one.
RATING = "rating"
_MOST_TYPICAL_VALUES = 20


class Outlook(NamedTuple):
    """The first of `chances` is that of doing well, and the rest are each outcome's."""

    goal: str
    chances: list[tuple[str, Fraction]]
    note: str = ""


def typical_values(rating: Rating | None) -> list[int]:
    """The values that characters are likely to have, for a table of odds and a roller's start."""
    if rating is None:
        return list(range(6))
    if rating.is_step_die:
        return [each for each in rating.steps if rating.low <= each <= rating.high]
    low, high = min(rating.array, default=rating.low), max(rating.array, default=rating.first + 5)
    with suppress(RollbookError):
        rolled = odds(str(rating.roll))
        low, high = rolled.minimum or 0, rolled.maximum or high
    high = high if rating.maximum is None else rating.maximum
    step = next(each for each in (1, 2, 5, 10, 50, 100) if (high - low) // each <= _MOST_TYPICAL_VALUES)
    return [each for each in range(low, high + 1) if each % step == 0]


def ask_input(form: Form, key: str, asked: RollInput, stats: GenericStats | None) -> int:
    if asked.switch:
        return int(form.switch(key, asked.name, bool(asked.first)))
    if asked.options:
        options = {str(number): name for name, number in asked.options.items()}
        return int(form.choice(key, asked.name, options, str(asked.first)))
    most = max(asked.minimum, stats.number(asked.maximum)) if stats else asked.highest
    return form.stepper(key, asked.name, asked.first, asked.minimum, most, signed=asked.minimum < 0)


def ask_value(blank: GenericStats, form: Form, key: str, label: str, name: str) -> int:
    """Asks for one of a character's values where there is no character to read it from."""
    book, rating = blank.book, blank.book.ratings.get(name)
    kind = name.partition(".")[0]
    if kind in ("has", "condition", "overloaded", *book.game.predicates) or name.rpartition(".")[
        2
    ] in book.entries_of(book.game.picks[kind].collection if kind in book.game.picks else ""):
        return int(form.switch(key, capital(label)))
    typical = typical_values(rating)
    start = typical[len(typical) // 2] if rating else blank[name]
    if rating and rating.is_step_die:
        sizes = {str(each): rating_text(rating, each) for each in rating.steps}
        return int(form.choice(key, capital(label), sizes, str(start)))
    low = 0 if rating and rating.kind == "pool" else -LARGEST_STAT
    is_signed = rating is not None and rating.kind == "modifier"
    return form.stepper(key, capital(label), start, low, LARGEST_STAT, signed=is_signed)


class _FormAnswers(use_values.Answers):
    def __init__(self, form: Form, stats: GenericStats, words: Words) -> None:
        self._form, self._stats, self._words = form, stats, words

    def input(self, key: str, asked: RollInput, stats: GenericStats) -> int:
        return ask_input(self._form, key, asked, stats)

    def applies(self, modifier: Modifier) -> bool:
        """Situational modifiers that ask the same thing share one switch."""
        return self._form.switch(f"if-{slug(modifier.ask)}", modifier.ask, modifier.is_ticked)

    def absent_target_value(self, name: str, own_name: str) -> int:
        blank = self._stats.after(self._stats.character_type())
        return ask_value(blank, self._form, slug(name), self._words.name(name), own_name)

    def extra_bonus(self) -> int:
        return self._form.stepper(BONUS, "Extra bonus", 0, -MOST_BONUS, MOST_BONUS, signed=True)


def ask_use(
    stats: GenericStats,
    usable: Usable,
    form: Form,
    stat: str = "",
    target: GenericStats | None = None,
    *,
    is_character: bool = True,
) -> Use:
    """A page's roller has no character, so it asks for each value that the roll reads."""
    words = Words(stats.book, usable, stat)
    answers = _FormAnswers(form, stats, words)
    if is_character:
        return use_values.gather(stats, usable, stat, target, answers)
    read = usable.read_by_roll()
    values = {STAT: ask_value(stats, form, RATING, words.name(STAT), stat)} if stat else {}
    values |= {key: ask_input(form, key, each, None) for key, each in usable.inputs.items() if key in read}
    for name in use_values.unknown_names(usable, read, values):
        if name.startswith(TARGET):
            values[name] = answers.absent_target_value(name, use_values.target_name(name, stat))
        else:
            values[name] = ask_value(stats, form, slug(name), words.name(name), name)
    if BONUS in read:
        values[BONUS] = answers.extra_bonus()
    return Use(id=usable.id, stat=stat, values=values)


def page_check(book: GenericBook, usable: Usable, form: Form, stat: str) -> Check:
    """The roll that a page sets up. A foe's page knows its numbers, and any other page asks for them."""
    is_foe = book.homes.get(usable.id) == FOES
    stats = (
        GenericStats(book, foe_from_catalog(book, book.by_id[usable.id]))
        if is_foe
        else read_character(book, GenericStats, {})
    )
    check = check_of(stats, ask_use(stats, usable, form, stat, is_character=is_foe))
    assert check is not None
    return check


def outcome_name(outcome: GameOutcome) -> str:
    return outcome.name or capital(outcome.id.replace("-", " "))


def dice_name(dice: str) -> str:
    """Notation as the dice engine writes it, without empty groups, and without keeping one die of one."""
    written = parse(dice).notation
    written = re.sub(
        r"[+,]0d[0-9]+[a-z0-9!<>=]*(?![*/0-9a-z!<>=])|(?:^|(?<=\{))0d[0-9]+[a-z0-9!<>=]*[+,]", "", written
    )
    return re.sub(r"(?<![0-9)])(1d[0-9]+)k[hl]1(?![0-9])", r"\1", written)


def goal_words(book: GenericBook, check: Check) -> str:
    if check.their_dice:
        return f"against {dice_name(check.their_dice)}"
    if check.target is None:
        return ""
    return f"{number_text(check.target)} or {'more' if book.game.rolls[check.roll].under is None else 'less'}"


def outlook(book: GenericBook, check: Check) -> Outlook:
    outcomes, goal = book.outcomes[check.roll], goal_words(book, check)
    if not outcomes:
        return Outlook(goal, [])
    try:
        found = chances(book, check)
    except RollbookError as error:
        return Outlook(goal, [], f"There are no odds to show. {capital(error.message.rstrip('.'))}.")
    each_one = [(outcome_name(each), found.of[each.id]) for each in outcomes]
    good = [each for each in outcomes if each.kind in ("success", "partial")]
    note = "" if found.is_exact else "These dice can explode without end, so the rarest rolls are left out."
    if len(good) == 1 or not good:
        first = outcomes.index(good[0]) if good else 0
        return Outlook(goal, [each_one[first], *each_one[:first], *each_one[first + 1 :]], note)
    least = next((each for each in reversed(good) if each.kind == "partial"), good[-1])
    return Outlook(
        goal,
        [
            (f"{outcome_name(least)} or better", sum((found.of[each.id] for each in good), Fraction())),
            *each_one,
        ],
        note,
    )
