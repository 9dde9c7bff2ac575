"""A roll as it is set up: its die, what it must beat, who helps, and its chances."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rollbook.games.qstar import odds
from rollbook.games.qstar.die import Die
from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.stacking import TypedModifier, stacked
from rollbook.rules.views.forms import Form
from rollbook.rules.words import capital, counted

LARGEST_MODIFIER = 30
HIGHEST_DIFFICULTY = 99
MOST_HELPERS = 9


@dataclass(frozen=True)
class Opponent:
    die: Die
    is_active: bool = False
    rerolls_ties: bool = False


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """With neither `difficulty` nor `opponent`, only the total matters."""

    title: str
    sides: int
    modifiers: Sequence[TypedModifier] = ()
    difficulty: int | None = None
    opponent: Opponent | None = None
    helpers: int = 0
    helper: Die | None = None
    heals: int | str | None = None

    @property
    def die(self) -> Die:
        return Die(self.sides, sum(each.amount for each in stacked(self.modifiers)))

    def modifier_notes(self) -> list[str]:
        return [*map(str, stacked(self.modifiers)), *self.stacking_notes()]

    def stacking_notes(self) -> list[str]:
        counting = stacked(self.modifiers)
        return [f"{each} does not stack." for each in self.modifiers if each.amount and each not in counting]


def ask_sides(book: QStar, form: Form, key: str, label: str) -> int:
    options = {str(sides): f"d{sides}" for sides in book.game.dice}
    return int(form.choice(key, label, options, str(book.number("average-die"))))


def ask_modifier(
    form: Form, key: str = "modifier", label: str = "Modifier", origin: str = ""
) -> TypedModifier:
    amount = form.stepper(key, label, 0, -LARGEST_MODIFIER, LARGEST_MODIFIER, signed=True)
    return TypedModifier(label.lower(), amount, origin=origin or key)


def ask_difficulty(book: QStar, form: Form) -> int:
    return form.stepper("dc", "Difficulty", book.number("default-difficulty"), 0, HIGHEST_DIFFICULTY)


def ask_opponent(book: QStar, form: Form) -> Opponent:
    die = Die(
        ask_sides(book, form, "their-die", "Their die"),
        ask_modifier(form, "their-modifier", "Their modifier").amount,
    )
    return Opponent(die, is_active=form.switch("defending", "You are defending"))


def with_helpers(book: QStar, form: Form, attempt: Attempt, start: int) -> Attempt:
    helpers = form.stepper("helpers", "Helpers", start, 0, MOST_HELPERS)
    if not helpers:
        return attempt
    sides = ask_sides(book, form, "helper-die", "Helpers' die")
    helper = Die(sides, ask_modifier(form, "helper-modifier", "Helpers' modifier").amount)
    return replace(attempt, helpers=helpers, helper=helper)


def extras(book: QStar, total: int) -> int:
    return book.number("extras-for", {"total": total})


def difficulty_name(book: QStar, difficulty: int) -> str:
    return next((name for name, rung in book.game.ladder.items() if rung == difficulty), "")


def goal(book: QStar, attempt: Attempt) -> tuple[str, str]:
    """What the roll is against, and a few words more."""
    helped = counted(attempt.helpers, "helper") if attempt.helpers else ""
    if attempt.opponent:
        return "Contest", ", ".join(filter(None, [f"Against {attempt.opponent.die}", helped]))
    if attempt.difficulty is None:
        return "Highest first", ""
    words = [difficulty_name(book, attempt.difficulty), helped]
    return f"Difficulty {attempt.difficulty}", capital(", ".join(filter(None, words)))


def chances(book: QStar, attempt: Attempt) -> list[tuple[str, Fraction]]:
    die, opponent, difficulty = attempt.die, attempt.opponent, attempt.difficulty
    bonuses = odds.help_chances(book, attempt.helper, attempt.helpers) if attempt.helper else {0: Fraction(1)}

    def over_help(chance: Callable[[Die], Fraction]) -> Fraction:
        return sum((weight * chance(die.plus(bonus)) for bonus, weight in bonuses.items()), Fraction(0))

    critical = ("to fail critically", odds.critical_chance(die))
    if opponent:
        win = over_help(lambda helped: _chance_to_win(helped, opponent))
        return [("to win", win), ("to lose", 1 - win), critical]
    if difficulty is None:
        return []
    for_extra = next((total for total in range(difficulty, difficulty + 100) if extras(book, total)), None)
    success = ("to succeed", over_help(lambda helped: odds.chance_to_meet(helped, difficulty)))
    if for_extra is None:
        return [success, critical]
    return [
        success,
        ("with Extras", over_help(lambda helped: odds.chance_to_meet(helped, for_extra))),
        critical,
    ]


def _chance_to_win(die: Die, opponent: Opponent) -> Fraction:
    sides = (opponent.die, die) if opponent.is_active else (die, opponent.die)
    win, tie, loss = odds.contest_chances(*sides)
    active_wins = win / (win + loss) if opponent.rerolls_ties else win + tie
    return 1 - active_wins if opponent.is_active else active_wins
