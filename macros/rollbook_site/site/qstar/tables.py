"""The figures: tables that are worked out at build time, so that reading them needs no engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rollbook.dice.views import percent_text
from rollbook.games.qstar.model import QStar, parse_task
from rollbook.games.qstar.model.effects import ROLLS
from rollbook.games.qstar.rules.dice import Die
from rollbook.games.qstar.rules.odds import chance_to_meet, critical_chance
from rollbook.games.qstar.rules.steps import xp_at
from rollbook.rules.content import formula
from rollbook.rules.words import capital, signed
from rollbook_site.site.cells import Cell, chance_cell

SAMPLE_TASKS = ("t4", "t5", "t6", "2t4", "2t6", "3t4")
LEVELS_SHOWN = 10
MOST_ROOMY_COLUMNS = 5
STATS_SHOWN = ("pace", "capacity", "perception", "parry")


@dataclass(frozen=True)
class Figure:
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    @property
    def is_dense(self) -> bool:
        return len(self.headings) > MOST_ROOMY_COLUMNS


def _plain(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Figure:
    return Figure(headings, [[Cell(str(value)) for value in row] for row in rows])


def _by_die(book: QStar, heading: str, goals: dict[str, tuple[int, int]]) -> Figure:
    dice = [Die(sides) for sides in book.game.dice]
    rows = [
        [Cell(label), *(chance_cell(chance_to_meet(die, difficulty) ** times) for die in dice)]
        for label, (times, difficulty) in goals.items()
    ]
    return Figure([heading, *map(str, dice)], rows)


def _ladder(book: QStar) -> Figure:
    return _by_die(
        book, "Difficulty", {f"{rung} {name}": (1, rung) for name, rung in book.game.ladder.items()}
    )


def _task_chances(book: QStar) -> Figure:
    goals = [parse_task(text)[0] for text in SAMPLE_TASKS]
    return _by_die(book, "Task", {str(goal): (goal.successes, goal.difficulty) for goal in goals})


def _circumstances(book: QStar) -> Figure:
    rows = [
        [
            each.ask,
            signed(book.number(each.by)),
            "Any" if ROLLS in each.to else capital(", ".join(book.targets[key] for key in each.to)),
        ]
        for each in book.game.circumstances
    ]
    return _plain(["Circumstance", "Modifier", "Roll"], rows)


def _fluencies(book: QStar) -> Figure:
    rows = [[each.name, each.task, each.upgrades] for each in book.game.fluencies]
    return _plain(["Step", "Task", "Upgrades at creation"], rows)


def _levels(book: QStar) -> Figure:
    influence = book.acquisitions["influence"]
    rows = [
        [
            level,
            f"{xp_at(book, level):,}",
            book.number("attribute-points-by", {"level": level}),
            book.number("skill-points-by", {"level": level}),
            "None" if influence.maximum is None else book.number(influence.maximum, {"level": level}),
        ]
        for level in range(1, LEVELS_SHOWN + 1)
    ]
    return _plain(["Level", "XP", "Attribute Points", "Skill Points", f"Max {influence.name}"], rows)


def _step_values(book: QStar) -> Figure:
    dice = book.game.dice
    rows: list[Sequence[object]] = [
        [
            capital(name),
            *(book.number(name, dict.fromkeys(formula.names(book.formula(name)), sides)) for sides in dice),
        ]
        for name in STATS_SHOWN
    ]
    rows.append(["Critical failure", *(percent_text(critical_chance(Die(sides))) for sides in dice)])
    return _plain(["Die", *(f"d{sides}" for sides in dice)], rows)


_FIGURES: dict[str, Callable[[QStar], Figure]] = {
    "circumstances": _circumstances,
    "fluencies": _fluencies,
    "ladder": _ladder,
    "levels": _levels,
    "step-values": _step_values,
    "task-chances": _task_chances,
}


def table(book: QStar, figure: str) -> Figure:
    return _FIGURES[figure](book)
