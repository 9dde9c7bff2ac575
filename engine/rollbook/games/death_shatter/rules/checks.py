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
# The other side's dice are numbered from here for re-rolls, which is past the end of any pool.
THEIR_DICE = 100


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
    # An effect makes it fail without a roll.
    is_doomed: bool = False
    defence: "Defence | None" = None


class Defence(NamedTuple):
    """A skill that the target rolls against its own DC. If it `avoids`, a success makes the attack miss."""

    pool: Pool
    dc: int
    avoids: bool


def checks_of(book: DeathShatter, entry: Entry | None, *, is_attack: bool = False) -> dict[str, Check | None]:
    """By their keys. An attribute or a bare pool is rolled against the GM's DC.

    A skill whose checks all follow an earlier use is first activated with no roll. What its effects
    offer has no roll either.
    """
    checks = (
        book.game.attack_checks if is_attack else entry.checks if isinstance(entry, Skill) else (GM_CHECK,)
    )
    return {
        **({ACTIVATE: None} if all(check.follows for check in checks) else {}),
        **{each.key: each for each in checks},
        **dict.fromkeys(entry.offers if isinstance(entry, Skill) and not is_attack else ()),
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
    opponent = goal if check.against else None
    if check.against and not isinstance(goal, Pool):
        opponent = Pool(options.their_dice) if options.their_total is None else options.their_total
    modifier = own.modifier + options.modifier + work_out(book, entry, check.bonus, values)
    pool = rolled_pool(book, entry, check, own, values)
    if (pool.modifier, pool.bad_luck) != (modifier, options.bad_luck):
        pool = replace(pool, modifier=modifier, bad_luck=options.bad_luck)
    return Attempt(entry, check, pool, dc, opponent)


class RolledCheck:
    """Rolls an attempt's pool, and then the other side's. Karma may change either before it is reported."""

    def __init__(
        self, book: DeathShatter, attempt: Attempt, roller: Update, defender: Update | None = None
    ) -> None:
        self.book, self.attempt, self.roller, self.defender = book, attempt, roller, defender or roller
        self.purpose = "attack" if attempt.check.strikes else "check"
        self.mine = roll_pool(book, attempt.pool, roller.dice(self.purpose))
        theirs = attempt.defence.pool if attempt.defence else attempt.opponent
        self.theirs = (
            roll_pool(book, theirs, self.defender.dice("defence")) if isinstance(theirs, Pool) else None
        )

    @property
    def against(self) -> int | None:
        opponent = self.attempt.opponent
        if isinstance(opponent, Pool):
            return self.theirs.total if self.theirs else None
        return self.attempt.dc if opponent is None else opponent

    @property
    def is_defended(self) -> bool:
        """Whether the target's own check, if they made one, met its DC."""
        return bool(self.attempt.defence and self.theirs and self.theirs.meets(self.attempt.defence.dc))

    @property
    def is_avoided(self) -> bool:
        """Whether the other side won with a reaction. A tie is theirs, unless this check `wins_ties`."""
        if self.attempt.defence:
            return self.attempt.defence.avoids and self.is_defended
        has_dice = not self.theirs or bool(self.theirs.dice)
        winning_total = (self.against or 0) + (0 if self.attempt.check.wins_ties else 1)
        return self.attempt.opponent is not None and has_dice and self.mine.total < winning_total

    def reroll(self, index: int) -> None:
        self.mine = reroll_with_karma(self.book, self.mine, index, self.roller.dice("karma"))

    def report_dice(self, *, they_have_karma: bool = False) -> None:
        self.roller.emit(DiceRolled(self.purpose, _dice_of(self.mine, 0), self.mine.total))
        if self.theirs:
            dice = _dice_of(self.theirs, THEIR_DICE if they_have_karma else None)
            self.defender.emit(DiceRolled("defence", dice, self.theirs.total))

    def report_outcome(
        self,
        amounts: Mapping[str, int],
        karma_use: KarmaUse = "",
        karma_left: int = 0,
        mishap: str = "",
        *,
        target: str = "",
        defence: str = "",
        is_by_foe: bool = False,
    ) -> Outcome | None:
        """A roll with nothing to beat has no outcome, unless it has no dice, is avoided or has a mishap."""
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
            "doomed": attempt.is_doomed,
            "avoided": not is_contest and self.is_avoided,
        }
        is_decided = self.against is not None or mishap or facts["avoided"] or not mine.dice
        outcome = judge(self.book, "pool", facts) if is_decided else None
        if not self.roller.context.is_narrated:
            return outcome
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
                target=target,
                defence=defence,
                is_by_foe=is_by_foe,
                is_paid=karma_use != "untracked",
            )
        )
        return outcome


def _dice_of(rolled: PoolRoll, first: int | None) -> tuple[RolledDie, ...]:
    """`first` is the number that asks for a re-roll of the first die, or None if none can be re-rolled."""
    dice = []
    for at, die in enumerate(rolled.dice):
        marks = {"mastered": die.mastered, "dropped": die.dropped, "karma": die.added or die.was is not None}
        was = die.was or die.was_for_free
        reroll = first + at if first is not None and can_reroll(rolled, at) else None
        dice.append(
            RolledDie(die.face, not die.dropped, tuple(mark for mark in marks if marks[mark]), was, reroll)
        )
    return tuple(dice)
