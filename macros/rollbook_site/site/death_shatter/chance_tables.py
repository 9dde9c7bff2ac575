"""Odds that are worked out at build time, so that reading them needs no engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rollbook.games.death_shatter.model import Check, DeathShatter, Skill
from rollbook.games.death_shatter.rules.checks import Attempt
from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.pool_odds import chance_to_meet, contest_chances
from rollbook.games.death_shatter.views.check_forms import set_up
from rollbook.games.death_shatter.views.wording import input_for
from rollbook.rules.content import formula
from rollbook.rules.words import capital
from rollbook_site.site.cells import Cell, chance_cell

POOLS = range(1, 9)
COLUMNS = 5
SAMPLE_DCS = (4, 8, 12, 16, 20)


@dataclass(frozen=True, kw_only=True)
class ChanceTable:
    title: str = ""
    down: str
    across: str
    columns: Sequence[str]
    dcs: Sequence[int] = ()
    rows: Sequence[tuple[int, Sequence[Cell]]]
    note: str = ""


def dc_table(book: DeathShatter) -> ChanceTable:
    pools = range(1, 7)
    rows = [
        (dc, [chance_cell(chance_to_meet(book, Pool(dice), dc)) for dice in pools]) for dc in range(2, 25, 2)
    ]
    return ChanceTable(down="DC", across="Dice in the pool", columns=list(map(str, pools)), rows=rows)


def check_table(book: DeathShatter, skill: Skill, check: Check) -> ChanceTable | None:
    """A check's chance by pool size and by the number that most decides it. The rest stay as they start."""
    if check.measures or check.dice is not None:
        return None
    key, across, values = _columns(book, skill, check)

    def attempt(dice: int, value: int) -> Attempt:
        return set_up(book, skill, check, {key: value, "dice": dice}).attempt

    rows = [(dice, [chance_cell(_chance(book, attempt(dice, value))) for value in values]) for dice in POOLS]
    first = set_up(book, skill, check, {key: values[0], "dice": 1})
    plain = ("dice", "mastery", "modifier", "bad-luck", "their-total", key)
    fixed = [f"{control.label}: {control.value}" for control in first.controls if control.id not in plain]
    return ChanceTable(
        title=check.name,
        down="Dice",
        across=across,
        columns=list(map(str, values)),
        dcs=[attempt(1, value).dc or 0 for value in values]
        if key and check.dc is not None and not check.gm_dc
        else (),
        rows=rows,
        note=" ".join(
            filter(
                None, [_one_die_note(book, attempt, across, values, check), *(f"{each}." for each in fixed)]
            )
        ),
    )


def _columns(book: DeathShatter, skill: Skill, check: Check) -> tuple[str, str, Sequence[int]]:
    if check.against:
        theirs = "attack dice" if check.against == "attack" else book.pool(check.against).name
        goal = "win or tie" if check.wins_ties else "win"
        return "their-dice", f"Chance to {goal}, by their {theirs}", range(1, COLUMNS + 1)
    if check.gm_dc:
        return "dc", "DC that the GM sets", SAMPLE_DCS
    node = book.formula_of(skill, check.dc or 0)
    names = [name for name in formula.names(node) if name != "self"]
    if not names:
        return "", "DC", [formula.evaluate(node, {"self": 1})]
    name = min(names, key=lambda each: each in skill.inputs)
    asked = input_for(book, skill, name)
    return name, capital(asked.name), range(asked.start, asked.start + COLUMNS)


def _chance(book: DeathShatter, attempt: Attempt) -> Fraction:
    if attempt.opponent is not None:
        win, tie, _ = contest_chances(book, attempt.pool, attempt.opponent)
        return win + tie if attempt.check.wins_ties else win
    return chance_to_meet(book, attempt.pool, attempt.dc or 0)


def _one_die_note(
    book: DeathShatter,
    attempt: Callable[[int, int], Attempt],
    across: str,
    values: Sequence[int],
    check: Check,
) -> str:
    if check.against or check.gm_dc or any(_chance(book, attempt(1, value)) for value in values):
        return ""
    enough = next((value for value in range(values[-1], 30) if _chance(book, attempt(1, value))), None)
    return "One die cannot succeed" + (f" until {across} reaches {enough}." if enough else " at all.")
