"""Rolls a check, a contest or a whole task. The helpers roll first, then you, and then your opponent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from rollbook.games.qstar.model import Goal, QStar
from rollbook.games.qstar.rules import events, odds
from rollbook.games.qstar.rules.dice import Die, Roll, roll_die, stacked, stacked_total
from rollbook.rules.content import Outcome, Rulebook
from rollbook.rules.mechanics import Modifier, judge
from rollbook.rules.play import DiceRolled
from rollbook.rules.play.commands import Update


@dataclass(frozen=True)
class Opponent:
    """`member` is who they are, if they sit at the same table."""

    die: Die
    is_active: bool = False
    rerolls_ties: bool = False
    member: str = ""


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """A roll as it is set up. With neither `difficulty` nor `opponent`, only the total matters."""

    sides: int
    modifiers: tuple[Modifier, ...] = ()
    difficulty: int | None = None
    # The id of the target's stat, if the difficulty is one.
    against_stat: str = ""
    opponent: Opponent | None = None
    helpers: int = 0
    helper: Die | None = None
    heals: int | str | None = None

    @cached_property
    def die(self) -> Die:
        return Die(self.sides, stacked_total(self.modifiers))

    @cached_property
    def counted_modifiers(self) -> tuple[Modifier, ...]:
        return tuple(stacked(self.modifiers))

    def plus(self, *modifiers: Modifier) -> Self:
        return replace(self, modifiers=(*self.modifiers, *modifiers))


def extras(book: Rulebook, total: int) -> int:
    return book.number("extras-for", {"total": total})


def _judge_check(book: Rulebook, roll: Roll, difficulty: int) -> Outcome:
    return judge(book, "check", {"critical": roll.is_critical, "margin": roll.total - difficulty})


def _help_bonus(book: Rulebook, helps: Sequence[Roll]) -> int:
    helped = any(_judge_check(book, each, book.number("help-difficulty")).kind == "success" for each in helps)
    return odds.help_bonus(book, helped, sum(each.is_critical for each in helps))


def roll_attempt(update: Update, attempt: Attempt, purpose: str = "check") -> events.RollJudged:
    """Reports the deciding dice first, and then those of the helpers and of any ties."""
    book, helper, against = update.book, attempt.helper, attempt.difficulty
    helps = [roll_die(helper, update.dice("help")) for _ in range(attempt.helpers)] if helper else []
    bonus = _help_bonus(book, helps) if helps else None
    die = attempt.die.plus(bonus) if bonus else attempt.die
    outcome: Outcome | None
    if attempt.opponent:
        mine, against, outcome = _roll_contest(update, die, attempt.opponent)
    else:
        mine = roll_die(die, update.dice(purpose))
        outcome = _judge_check(book, mine, against or 0) if against is not None or mine.is_critical else None
        if update.context.is_narrated:
            update.emit(DiceRolled(purpose, mine.dice, mine.total))
    for number, each in enumerate(helps, 1):
        update.emit(events.HelperRolled("help", each.dice, each.total, number=number))

    judged = events.RollJudged(mine.total, against, bool(attempt.opponent), outcome, die)
    judged.modifiers, judged.is_critical = attempt.counted_modifiers, mine.is_critical
    judged.help_bonus, judged.against_stat = bonus, attempt.against_stat
    if judged.is_success and (attempt.heals or update.context.is_narrated):
        judged.extras = extras(book, mine.total)
        judged.healed = book.number(attempt.heals or 0, {"extras": judged.extras})
    update.emit(judged)
    return judged


def _roll_contest(update: Update, die: Die, opponent: Opponent) -> tuple[Roll, int, Outcome]:
    """Your deciding roll, your opponent's total, and the outcome."""
    other, rounds = Update(update.book, update.context, opponent.member), []
    while True:
        mine, theirs = roll_die(die, update.dice("check")), roll_die(opponent.die, other.dice("defence"))
        facts = {
            "margin": mine.total - theirs.total,
            "critical": mine.is_critical,
            "their-critical": theirs.is_critical,
            "defending": opponent.is_active,
            "reroll-ties": opponent.rerolls_ties,
        }
        if (outcome := judge(update.book, "contest", facts)).kind != "tie":
            break
        rounds.append((events.TieRolled, mine, theirs))
    for event, own, opposed in [(DiceRolled, mine, theirs), *rounds]:
        update.emit(event("check", own.dice, own.total))
        other.emit(event("defence", opposed.dice, opposed.total))
    return mine, theirs.total, outcome


def roll_task(update: Update, die: Die, goal: Goal, spare_time: int) -> int:
    """Rolls until the task is done or the Spare Time is gone, and gives the number of successes."""
    successes = 0
    while successes < goal.successes and spare_time:
        roll = roll_die(die, update.dice("check"))
        is_success = _judge_check(update.book, roll, goal.difficulty).kind == "success"
        update.emit(events.TaskRolled("check", roll.dice, roll.total, is_success=is_success))
        successes, spare_time = successes + is_success, spare_time - 1
    outcome = judge(update.book, "task", {"margin": successes - goal.successes})
    update.emit(events.TaskJudged(successes, goal.successes, False, outcome, die, goal))
    return successes


def chance_of_success(book: QStar, attempt: Attempt) -> Fraction:
    """The exact chance of winning the contest or meeting the difficulty, over all that helpers may roll."""
    opponent, difficulty = attempt.opponent, attempt.difficulty or 0
    bonuses = odds.help_chances(book, attempt.helper, attempt.helpers) if attempt.helper else {0: Fraction(1)}

    def chance(die: Die) -> Fraction:
        return _chance_to_win(die, opponent) if opponent else odds.chance_to_meet(die, difficulty)

    return sum((weight * chance(attempt.die.plus(bonus)) for bonus, weight in bonuses.items()), Fraction(0))


def _chance_to_win(die: Die, opponent: Opponent) -> Fraction:
    sides = (opponent.die, die) if opponent.is_active else (die, opponent.die)
    win, tie, loss = odds.contest_chances(*sides)
    active_wins = win / (win + loss) if opponent.rerolls_ties else win + tie
    return 1 - active_wins if opponent.is_active else active_wins
