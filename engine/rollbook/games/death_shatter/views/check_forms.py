"""The controls of one check, and the odds that are shown before it is rolled."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rollbook.games.death_shatter.model import Check, DeathShatter, Skill
from rollbook.games.death_shatter.rules import pool_odds as odds
from rollbook.games.death_shatter.rules.checks import (
    Attempt,
    CheckOptions,
    known_amounts,
    make_attempt,
    rolled_pool,
)
from rollbook.games.death_shatter.rules.pool import MAX_DICE, Pool
from rollbook.games.death_shatter.rules.state import MAX_DC
from rollbook.games.death_shatter.views.wording import in_words, input_for, pool_words
from rollbook.rules.content import Entry, formula
from rollbook.rules.content.formula import KnownValues
from rollbook.rules.names import SELF
from rollbook.rules.views.forms import Control, Form
from rollbook.rules.words import capital, joined, whole_percent

MAX_MODIFIER = 99


class CheckForm:
    """Asks for whatever a check reads that is not `known`. The answers gather in `inputs`."""

    def __init__(
        self, book: DeathShatter, entry: Entry | None, form: Form, known: KnownValues | None = None
    ) -> None:
        self.book, self.entry, self.form, self.known = book, entry, form, known or {}
        self.inputs: dict[str, int] = {}
        self.karma = 0

    def __contains__(self, name: str) -> bool:
        return name in self.inputs or name in self.known

    def __getitem__(self, name: str) -> int:
        if name not in self:
            asked = input_for(self.book, self.entry, name)
            label, low, high = capital(asked.name), asked.minimum, asked.maximum
            self.inputs[name] = (
                int(self.form.switch(name, label, bool(asked.start)))
                if (low, high) == (0, 1)
                else self.form.stepper(name, label, asked.start, low, high)
            )
        return self.inputs[name] if name in self.inputs else self.known[name]

    def ask_inputs(self, *texts: int | str | None, but: tuple[str, ...] = ()) -> None:
        for name in (
            name for text in texts for name in formula.names(self.book.formula_of(self.entry, text or 0))
        ):
            if name not in but:
                self[name]

    def ask_pool(self, check: Check) -> Pool:
        """For a roller on a page, which has no character to take the dice from."""
        if check.dice is not None:
            return Pool(0)
        rolled = self.book.pool(check.pool) if check.pool else self.entry
        dice = self.form.stepper(
            "dice",
            f"{rolled.name} dice" if rolled and check.pool else "Dice",
            1 if rolled else 3,
            0,
            MAX_DICE,
        )
        self.inputs |= {
            **({rolled.id: dice} if rolled else {}),
            **({SELF: dice} if rolled is self.entry else {}),
        }
        if rolled and not isinstance(rolled, Skill):
            return Pool(dice)
        return Pool(dice, self.form.stepper("mastery", "Mastery", 0, 0, dice, at_most="dice"))

    def ask_options(self, check: Check, own: Pool, goal: Pool | int | None = None) -> CheckOptions:
        """A target's pool or armor, given as `goal`, needs no controls."""
        book, form, options = self.book, self.form, CheckOptions()
        self.ask_inputs(check.dice, check.dc, check.bonus)
        modifier = form.stepper("modifier", "Modifier", 0, -MAX_MODIFIER, MAX_MODIFIER, signed=True)
        if check.gm_dc and not isinstance(goal, int):
            pool = rolled_pool(book, self.entry, check, own, self)
            label, typical = (
                "GM's DC" if check.dc is None else "GM's base DC",
                self._typical(Pool(pool.dice, pool.mastery)),
            )
            options = CheckOptions(gm_dc=form.blank_stepper("dc", label, max(1, typical), 1, MAX_DC))
        if check.against and not isinstance(goal, Pool):
            name = "attack dice" if check.against == "attack" else book.pool(check.against).name
            dice = form.stepper("their-dice", f"Their {name}", 1, 0, MAX_DICE)
            total = form.blank_stepper(
                "their-total", "Their total, if rolled", self._typical(Pool(dice)), 0, MAX_DC
            )
            options = CheckOptions(their_dice=dice, their_total=total)
        if self.entry is None:
            self.karma = form.stepper("karma", "Karma to count in the odds", 0, 0, odds.MAX_KARMA)
        return options._replace(modifier=modifier, bad_luck=form.switch("bad-luck", "Bad Luck"))

    def _typical(self, pool: Pool) -> int:
        return int(odds.pool_odds(self.book, pool).mean)


class RollerSetup(NamedTuple):
    attempt: Attempt
    controls: tuple[Control, ...]
    amounts: Mapping[str, int]
    karma: int


def set_up(
    book: DeathShatter,
    entry: Entry | None,
    check: Check,
    values: Mapping[str, object],
    starts: Mapping[str, int] | None = None,
) -> RollerSetup:
    """A check with no character. A value that is left out comes from `starts`, or else from its control."""
    asking = CheckForm(book, entry, Form(values))
    asking.form.starts.update(starts or {})
    own = asking.ask_pool(check)
    attempt = make_attempt(book, entry, check, own, asking, asking.ask_options(check, own))
    return RollerSetup(
        attempt, tuple(asking.form.shown.values()), known_amounts(book, entry, asking), asking.karma
    )


def title_of(attempt: Attempt) -> str:
    return joined(attempt.entry.name if attempt.entry else "Pool", attempt.check.name)


def goal_words(book: DeathShatter, attempt: Attempt) -> tuple[str, str]:
    """What the pool is rolled against, and where that comes from."""
    spread, written, opponent = odds.pool_odds(book, attempt.pool), attempt.check.dc, attempt.opponent
    is_fixed, span = spread.minimum == spread.maximum, f"{spread.minimum} to {spread.maximum}"
    if opponent is not None:
        against = f"Against {pool_words(book, opponent) if isinstance(opponent, Pool) else opponent}"
        if attempt.check.wins_ties:
            against += (
                f". A tie is enough, so {whole_percent(main_chance(book, attempt) or Fraction(0))} in all"
            )
        return "Contest", against
    if attempt.dc is None:
        return (
            f"Always {spread.minimum}" if is_fixed else f"Totals {span}",
            f"Average {float(spread.mean):.1f}",
        )
    if written is not None and formula.names(formula.parse(written)) and not attempt.check.gm_dc:
        return f"DC {attempt.dc}", in_words(book, attempt.entry, written)
    return f"DC {attempt.dc}", f"Always rolls {spread.minimum}" if is_fixed else f"Can roll {span}"


def chances(book: DeathShatter, attempt: Attempt, karma: int = 0) -> list[tuple[str, Fraction]]:
    pool, dc, opponent, defence = attempt.pool, attempt.dc, attempt.opponent, attempt.defence
    if defence and defence.avoids:
        gets_through = 1 - odds.chance_to_meet(book, defence.pool, defence.dc)
        return [("to hit", gets_through * odds.chance_to_meet(book, pool, dc or 0))]
    if attempt.armor is not None and isinstance(opponent, Pool):
        return [("to win", odds.chance_to_beat_both(book, pool, opponent, attempt.armor))]
    if opponent is not None:
        return list(
            zip(("to win", "to tie", "to lose"), odds.contest_chances(book, pool, opponent), strict=True)
        )
    if dc is None:
        return []
    with_karma = (
        [(f"with {karma} Karma", odds.chance_to_meet(book, pool, dc, karma))]
        if karma and not pool.bad_luck
        else []
    )
    return [("to succeed", odds.chance_to_meet(book, pool, dc)), *with_karma]


def main_chance(book: DeathShatter, attempt: Attempt) -> Fraction | None:
    """The chance that the roll does what the roller wants, if there is anything to beat."""
    found = [chance for _, chance in chances(book, attempt)]
    return sum(found[1 : 2 if attempt.check.wins_ties else 1], found[0]) if found else None


def warning(book: DeathShatter, attempt: Attempt, karma: int = 0) -> str:
    best = odds.pool_odds(book, attempt.pool).maximum
    if attempt.is_doomed:
        return ""
    if attempt.pool.dice == 0:
        return "A pool with no dice always fails."
    if attempt.dc is not None and best is not None and best < attempt.dc:
        return f"This pool cannot succeed, because its highest total is {best}."
    return "You cannot spend Karma while you have Bad Luck." if karma and attempt.pool.bad_luck else ""
