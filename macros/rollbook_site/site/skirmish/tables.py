"""The figures: tables of odds, ranges and bonuses, all worked out from the content."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rollbook.dice.views import percent_text
from rollbook.games.skirmish.model import Check, Skirmish
from rollbook.games.skirmish.rules.judging import Matchup, Side
from rollbook.games.skirmish.rules.state import Fighter
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views import descriptions
from rollbook.rules.content import formula
from rollbook.rules.words import listing, signed

_BONUSES = range(0, 9)
_MOVING_BONUSES = range(0, 10)


@dataclass(frozen=True)
class Grid:
    """Cells are prose, so they may hold links. The first of a row heads it."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""


def _percents(book: Skirmish, matchup: Matchup) -> list[str]:
    return [percent_text(chance) for chance in matchup.chances(book) or ()]


def _support_dc(book: Skirmish) -> int:
    return int(book.settings["support-dc"].default)


def _against_dc(book: Skirmish, bonus: int, *, uses_luck: bool = False) -> list[str]:
    mine = Side(bonus=bonus, uses_luck=uses_luck)
    return _percents(book, Matchup(check=Check(kind="support"), mine=mine, dc=_support_dc(book)))


def _attack_odds(book: Skirmish) -> Grid:
    attack = SkirmishStats(book, Fighter()).matchup(None, Check(kind="attack", retaliation=True))
    rows = [
        [signed(lead), *_percents(book, replace(attack, mine=Side(bonus=lead), theirs=Side()))]
        for lead in range(-6, 7, 2)
    ]
    caption = "Your lead is your bonus minus their Resolve. The chance to hit includes criticals."
    return Grid(["Lead", "Hit", "Critical", "Retaliation"], rows, caption)


def _support_odds(book: Skirmish) -> Grid:
    rows = [[signed(bonus), *_against_dc(book, bonus)[:2]] for bonus in _BONUSES]
    return Grid(["Skill", "Success", "Critical"], rows, f"Against DC {_support_dc(book)}.")


def _luck_odds(book: Skirmish) -> Grid:
    rows = [
        [signed(bonus), _against_dc(book, bonus)[0], _against_dc(book, bonus, uses_luck=True)[0]]
        for bonus in _BONUSES[::2]
    ]
    caption = f"The chance to reach DC {_support_dc(book)}."
    return Grid(["Bonus", "As a skill", "Exchanged for Luck"], rows, caption)


def _ranges(book: Skirmish) -> Grid:
    by_tiles: dict[int, list[str]] = defaultdict(list)
    for action in book.actions.values():
        link = f"[[{action.address}]]"
        if action.range is not None:
            by_tiles[book.number(action.range)].append(link)
        for tag, tiles in action.range_against.items():
            by_tiles[book.number(tiles)].append(f"{tag} {link}")
    rows = [[str(tiles), ", ".join(by_tiles[tiles])] for tiles in sorted(by_tiles, reverse=True)]
    return Grid(["Tiles", "Actions"], rows)


def _movement(book: Skirmish) -> Grid:
    skills = formula.names(book.formula("movement"))
    spans: dict[int, list[int]] = defaultdict(list)
    for bonus in _MOVING_BONUSES:
        spans[book.number("movement", dict.fromkeys(skills, bonus))].append(bonus)
    heading = listing([book.skills[key].name for key in skills] or ["Any skill"])
    columns = [f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans.values()]
    return Grid([heading, *columns], [["Tiles", *map(str, spans)]])


def _professions(book: Skirmish) -> Grid:
    rows = [
        [
            f"[[professions/{key}]]",
            descriptions.bonus_words(book, each),
            ", ".join(f"[[{ability.address}]]" for ability in book.abilities_of(key)),
        ]
        for key, each in book.professions.items()
    ]
    return Grid(["Profession", "Bonus", "Abilities"], rows)


TABLES: dict[str, Callable[[Skirmish], Grid]] = {
    "attack-odds": _attack_odds,
    "support-odds": _support_odds,
    "luck-odds": _luck_odds,
    "ranges": _ranges,
    "movement": _movement,
    "professions": _professions,
}
