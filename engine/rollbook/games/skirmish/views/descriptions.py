"""Moves, conditions, professions and rolls in a few words, for pages, screens and paper."""

from rollbook.games.skirmish.model import Check, Condition, Move, MoveEffect, Profession, Skirmish
from rollbook.games.skirmish.rules.judging import Side
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.content import Limit
from rollbook.rules.content.prose import plain
from rollbook.rules.views.descriptions import formula_words
from rollbook.rules.views.third_person import third_person
from rollbook.rules.words import capital, counted, joined, signed

_SPEEDS = {"free": "free action", "move": "your movement", "called-for": "when called for"}
_ENDINGS = {
    "next-roll": "after your next roll",
    "next-attack": "after your next attack roll",
    "next-hit": "after your next hit",
    "this-turn": "when this turn ends",
    "next-turn": "when your next turn ends",
    "their-next-turn": "when the next turn of whoever caused it ends",
}


def speed_words(move: Move) -> str:
    return capital(" or ".join(_SPEEDS.get(speed, speed) for speed in move.speed))


def range_words(book: Skirmish, move: Move) -> str:
    if move.range is not None:
        return counted(book.number(move.range), "tile")
    return ", ".join(
        f"{counted(book.number(tiles), 'tile')} against {tag} attacks"
        for tag, tiles in move.range_against.items()
    )


def limit_words(book: Skirmish, move: Move) -> str:
    def words(limit: Limit) -> str:
        uses = book.number(limit.uses or 0)
        if limit.per == "cooldown":
            return f"wait {counted(uses, 'turn')} between uses"
        times, period = (
            "once" if uses == 1 else f"{uses} times",
            "combat" if limit.per == "fight" else limit.per,
        )
        return joined(times, "target" if limit.per_target else "", period, by=" per ")

    return capital("; ".join(words(each) for each in move.all_limits if each.uses))


def check_words(book: Skirmish, check: Check) -> str:
    rolled = book.skills[check.skill].name if check.skill else "Bonus"
    if check.fixed_bonus is not None:
        rolled += f" {book.number(check.fixed_bonus)}"
    if check.is_opposed:
        return f"{rolled} against {book.skills[check.against].name if check.against else 'the attack'}"
    return f"{rolled} against the DC" if check.kind == "support" else rolled


def short_line(book: Skirmish, move: Move) -> str:
    rolled = check_words(book, move.checks[0]) if move.checks else ""
    return joined(speed_words(move), rolled, range_words(book, move), limit_words(book, move))


def effect_words(book: Skirmish, effect: MoveEffect) -> str:
    """For example "They regain 1 HP.", for a player who must pass it on or write it down."""
    who = "They" if effect.target else "You"
    said = [f"If {formula_words(book, effect.only_if)}:"] if effect.only_if != 1 else []
    if condition := book.conditions.get(effect.starts or ""):
        summary = plain(book, condition.summary)
        said.append(f"{who} are {condition.name}. {third_person()(summary) if effect.target else summary}")
    elif effect.ends:
        said.append(f"{who} are no longer {book.conditions[effect.ends].name}.")
    elif effect.change:
        for key, text in effect.change.items():
            by = book.number(text)
            said.append(f"{who} {'lose' if by < 0 else 'regain'} {abs(by)} {book.resources[key].name}.")
    elif effect.target:
        said.append("The move's page says what happens to them.")
    return " ".join(said)


def ending_words(book: Skirmish, condition: Condition) -> str:
    if condition.predicate is None:
        return ", or ".join(_ENDINGS[ending] for ending in condition.ends)
    written = plain(book, condition.ends_when)
    return written or f"when this stops being true: {formula_words(book, condition.predicate)}"


def condition_words(book: Skirmish, condition: Condition) -> str:
    ending = ending_words(book, condition)
    return joined(plain(book, condition.summary), ending and f"It usually ends {ending}.", by=" ")


def bonus_words(book: Skirmish, profession: Profession) -> str:
    return ", ".join(f"{signed(by)}\u00a0{book.skills[key].name}" for key, by in profession.bonuses.items())


def side_words(book: Skirmish, side: Side) -> str:
    """For example "higher of 2d20+7"."""
    if side.known:
        return str(side.known.total)
    sides = book.number("die-sides")
    dice = f"d{sides}" if side.keep == "only" else f"{side.keep} of 2d{sides}"
    return dice + (signed(side.bonus) if side.bonus else "")


def dice_words(book: Skirmish, side: Side) -> str:
    """Short enough for a button, such as "d20+7". A second die must be named beside it."""
    return f"d{book.number('die-sides')}" + (signed(side.bonus) if side.bonus else "")


def profession_words(stats: SkirmishStats) -> str:
    key = stats.character.profession
    return stats.book.name_at(f"professions/{key}") if key else "No profession yet"


def extra_action_words(stats: SkirmishStats) -> list[str]:
    moves, left = stats.book.moves, stats.character.extra_actions
    return [f"{moves[key].name}: {counted(left[key], 'action')} left." for key in left if key in moves]
