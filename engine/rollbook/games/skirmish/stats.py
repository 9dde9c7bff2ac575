"""The structured fields of moves and conditions in a few words, for pages, the sheet and paper."""

from rollbook.games.skirmish.model import Condition, Profession, Skirmish
from rollbook.games.skirmish.moves import Check, Move
from rollbook.rules.words import capital, counted
from rollbook.rules.words import signed

_SPEEDS = {
    "action": "action",
    "free": "free action",
    "reaction": "reaction",
    "move": "your movement",
    "called-for": "when called for",
}
_ENDINGS = {
    "next-roll": "after your next roll",
    "next-attack": "after your next attack roll",
    "next-hit": "after your next hit",
    "this-turn": "when this turn ends",
    "next-turn": "when your next turn ends",
    "their-next-turn": "when the next turn of whoever caused it ends",
}


def speed_words(move: Move) -> str:
    return capital(" or ".join(_SPEEDS[speed] for speed in move.speed))


def range_words(book: Skirmish, move: Move) -> str:
    if move.range is not None:
        return counted(book.number(move.range), "tile")
    return ", ".join(
        f"{counted(book.number(tiles), 'tile')} against {tag} attacks"
        for tag, tiles in move.range_against.items()
    )


def limit_words(move: Move) -> str:
    if move.once_per_target:
        return "Once per target per combat"
    if move.per_combat:
        return f"{'Once' if move.per_combat == 1 else f'{move.per_combat} times'} per combat"
    return f"Wait {counted(move.cooldown, 'turn')} between uses" if move.cooldown else ""


def check_words(book: Skirmish, check: Check) -> str:
    rolled = book.skills[check.skill].name if check.skill else "Bonus"
    if check.fixed_bonus is not None:
        rolled += f" {book.number(check.fixed_bonus)}"
    if check.is_opposed:
        return f"{rolled} against {book.skills[check.against].name if check.against else 'the attack'}"
    return f"{rolled} against the DC" if check.kind == "support" else rolled


def short_line(book: Skirmish, move: Move) -> str:
    rolled = check_words(book, move.checks[0]) if move.checks else ""
    return " · ".join(filter(None, [speed_words(move), rolled, range_words(book, move), limit_words(move)]))


def bonus_words(book: Skirmish, profession: Profession) -> str:
    return ", ".join(f"{signed(by)}\u00a0{book.skills[key].name}" for key, by in profession.bonuses.items())


def ending_words(book: Skirmish, condition: Condition) -> str:
    if condition.at_hp is not None:
        return f"when you are above {book.number(condition.at_hp)} HP"
    return ", or ".join(_ENDINGS[ending] for ending in condition.ends)
