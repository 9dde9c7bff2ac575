"""The exact chance of every outcome of a roll, for each value of the stat that it is rolled with."""

from contextlib import suppress
from dataclasses import dataclass

from rollbook.dice.views import percent_text
from rollbook.errors import RollbookError
from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules.chances import chances
from rollbook.games.generic.rules.uses import BONUS, Usable
from rollbook.games.generic.views.descriptions import rating_text, stat_name
from rollbook.games.generic.views.roll_forms import RATING, outcome_name, page_check, typical_values
from rollbook.rules.names import slug
from rollbook.rules.views.forms import Control, Form
from rollbook.rules.words import number_text
from rollbook_site.site.cells import Cell, chance_cell


@dataclass(frozen=True)
class OddsTable:
    """`down` names what changes from row to row."""

    caption: str
    down: str
    columns: list[str]
    rows: list[tuple[str, list[Cell]]]


def odds_table(book: GenericBook, asked: Usable) -> OddsTable | None:
    outcomes = book.outcomes.get(asked.roll_id)
    if not outcomes:
        return None
    usable, form = asked.stand_in(is_only_rolled=True), Form({})
    stat = next(iter(usable.stat_options()), "")
    page_check(book, usable, form, stat)
    varied = stat or next((name for name in usable.read_by_roll() if name in book.ratings), "")
    key, rating = RATING if stat else slug(varied), book.ratings.get(varied)
    labels = {each: rating_text(rating, each) for each in typical_values(rating)}
    rows, are_exact = [], True
    for value, label in labels.items() if key in form.shown else [(0, "Chance")]:
        with suppress(RollbookError):
            found = chances(book, page_check(book, usable, Form({key: value}), stat))
            are_exact &= found.is_exact
            rows.append(
                (label, [Cell(percent_text(each), chance_cell(each).shade) for each in found.of.values()])
            )
    held = [
        _held(each) for each in form.shown.values() if each.id not in (key, BONUS) and each.kind != "switch"
    ]
    caption = (
        "The exact chance of each outcome"
        if are_exact
        else "The chance of each outcome, leaving out the rarest rolls"
    )
    caption += "" if usable is asked else f" for {usable.name}"
    caption += f". {' '.join(held)}" if held else "."
    down = _heading(book, usable, varied) if key in form.shown else "Roll"
    return OddsTable(caption, down, [outcome_name(each) for each in outcomes], rows) if rows else None


def _heading(book: GenericBook, usable: Usable, varied: str) -> str:
    """The stat's name, or what such stats are called if the player chooses among several."""
    options = usable.stat_options()
    homes = {book.homes.get(each, "") for each in options}
    if not options[1:]:
        return stat_name(book, varied)
    return book.game.collections[homes.pop()].singular if len(homes) == 1 and all(homes) else "Stat"


def _held(control: Control) -> str:
    value = dict(control.options).get(str(control.value)) or number_text(int(control.value or 0))
    return f"{control.label}: {value}."
