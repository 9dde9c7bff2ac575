"""One check: its pool, what that is rolled against, and how it comes out."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rollbook.games.death_shatter.model import Check, DeathShatter, Skill
from rollbook.games.death_shatter.rules.events import KarmaUse, PoolJudged
from rollbook.games.death_shatter.rules.pool import (
    MAX_DICE,
    Pool,
    PoolRoll,
    can_reroll,
    reroll_with_karma,
    roll_pool,
)
from rollbook.rules.content import Entry, Outcome, formula
from rollbook.rules.content.formula import KnownValues, Values
from rollbook.rules.mechanics import RolledDie, judge
from rollbook.rules.play import DiceRolled
from rollbook.rules.play.commands import Update

GM_CHECK = Check(gm_dc=True)
# What a command calls the use of a skill that starts without a roll.
ACTIVATE = "activate"


class CheckOptions(NamedTuple):
    """What a player sets for a check. The other side has `their_dice`, unless `their_total` is known."""

    modifier: int = 0
    gm_dc: int | None = None
    their_dice: int = 1
    their_total: int | None = None
    bad_luck: bool = False


class Attempt(NamedTuple):
    """A check that is ready to roll. Under one table setting, an attack must win and also meet `armor`."""

    entry: Entry | None
    check: Check
    pool: Pool
    dc: int | None = None
    opponent: Pool | int | None = None
    armor: int | None = None
    is_attack: bool = False


def checks_of(book: DeathShatter, entry: Entry | None, *, is_attack: bool = False) -> dict[str, Check | None]:
    """By their keys. An attribute or a bare pool is rolled against the GM's DC.

    A skill whose checks all follow an earlier use is first activated with no roll.
    """
    checks = (
        book.game.attack_checks if is_attack else entry.checks if isinstance(entry, Skill) else (GM_CHECK,)
    )
    return {
        **({ACTIVATE: None} if all(check.follows for check in checks) else {}),
        **{each.key: each for each in checks},
    }


def work_out(book: DeathShatter, entry: Entry | None, text: int | str | None, values: Values) -> int:
    return formula.evaluate(book.formula_of(entry, text), values) if isinstance(text, str) else text or 0


def known_amounts(book: DeathShatter, entry: Entry | None, values: KnownValues) -> dict[str, int]:
    """A skill's X and Y, where the values are enough to work them out."""
    nodes = {
        key: book.formula_of(entry, key)
        for key in (entry.amounts if isinstance(entry, Skill) else ())
        if len(key) == 1
    }
    return {
        key.upper(): formula.evaluate(node, values)
        for key, node in nodes.items()
        if all(name in values for name in formula.names(node))
    }


def rolled_pool(book: DeathShatter, entry: Entry | None, check: Check, own: Pool, values: Values) -> Pool:
    """The character's own pool, unless the check rolls a number of plain dice."""
    if check.dice is None:
        return own
    return replace(own, dice=max(0, min(MAX_DICE, work_out(book, entry, check.dice, values))), mastery=0)


def make_attempt(
    book: DeathShatter,
    entry: Entry | None,
    check: Check,
    own: Pool,
    values: Values,
    options: CheckOptions,
    goal: Pool | int | None = None,
) -> Attempt:
    """`goal` is a target's pool or armor, which stands in for what the options say."""
    dc = None if check.dc is None else work_out(book, entry, check.dc, values)
    if check.gm_dc:
        dc = goal if isinstance(goal, int) else None if options.gm_dc is None else options.gm_dc + (dc or 0)
    typed = Pool(options.their_dice) if options.their_total is None else options.their_total
    opponent = (goal if isinstance(goal, Pool) else typed) if check.against else None
    modifier = own.modifier + options.modifier + work_out(book, entry, check.bonus, values)
    pool = rolled_pool(book, entry, check, own, values)
    if (pool.modifier, pool.bad_luck) != (modifier, options.bad_luck):
        pool = replace(pool, modifier=modifier, bad_luck=options.bad_luck)
    return Attempt(entry, check, pool, dc, opponent)


class RolledCheck:
    """Rolls an attempt's pool, and then the other side's. Karma may change `mine` before it is reported."""

    def __init__(
        self, book: DeathShatter, attempt: Attempt, roller: Update, defender: Update | None = None
    ) -> None:
        self.book, self.attempt, self.roller, self.defender = book, attempt, roller, defender or roller
        self.purpose = "attack" if attempt.check.strikes else "check"
        self.mine, opponent = roll_pool(book, attempt.pool, roller.dice(self.purpose)), attempt.opponent
        self.theirs = (
            roll_pool(book, opponent, self.defender.dice("defence")) if isinstance(opponent, Pool) else None
        )
        self.against = (
            self.theirs.total if self.theirs else opponent if isinstance(opponent, int) else attempt.dc
        )

    def reroll(self, index: int) -> None:
        self.mine = reroll_with_karma(self.book, self.mine, index, self.roller.dice("karma"))

    def report_dice(self) -> None:
        self.roller.emit(DiceRolled(self.purpose, _dice_of(self.mine, is_own=True), self.mine.total))
        if self.theirs:
            self.defender.emit(DiceRolled("defence", _dice_of(self.theirs, is_own=False), self.theirs.total))

    def report_outcome(
        self, amounts: Mapping[str, int], karma_use: KarmaUse = "", karma_left: int = 0, mishap: str = ""
    ) -> Outcome | None:
        """A roll with nothing to beat has no outcome, unless it has no dice or its weapon fails."""
        attempt, mine, is_contest = self.attempt, self.mine, self.attempt.opponent is not None
        facts = {
            "total": mine.total,
            "dice": len(mine.dice),
            "against": self.against or 0,
            "armor": mine.total if attempt.armor is None else attempt.armor,
            "contest": is_contest,
            "their-dice": len(self.theirs.dice) if self.theirs else 1,
            "jammed": mishap == "jam",
            "ruptured": mishap == "rupture",
        }
        outcome = (
            judge(self.book, "pool", facts) if self.against is not None or mishap or not mine.dice else None
        )
        takes_karma = not mishap and any(can_reroll(mine, at) for at in range(len(mine.dice)))
        self.roller.emit(
            PoolJudged(
                mine.total,
                self.against,
                is_contest,
                outcome,
                entry=attempt.entry.id if attempt.entry else "",
                check=attempt.check.key,
                is_attack=attempt.is_attack,
                pool=attempt.pool,
                armor=attempt.armor,
                amounts=amounts,
                karma_spent=mine.karma_spent,
                karma_use=karma_use if takes_karma else "",
                karma_left=karma_left,
            )
        )
        return outcome


def _dice_of(rolled: PoolRoll, *, is_own: bool) -> tuple[RolledDie, ...]:
    dice = []
    for at, die in enumerate(rolled.dice):
        marks = {"mastered": die.mastered, "dropped": die.dropped, "karma": die.added or die.was is not None}
        was, reroll = die.was or die.was_for_free, at if is_own and can_reroll(rolled, at) else None
        dice.append(
            RolledDie(die.face, not die.dropped, tuple(mark for mark in marks if marks[mark]), was, reroll)
        )
    return tuple(dice)
