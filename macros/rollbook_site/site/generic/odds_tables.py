"""The exact chance of every outcome of a roll, for each value of the stat that it is rolled with."""

from dataclasses import dataclass

from rollbook.dice.views import percent_text
from rollbook.errors import RollbookError
from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules import uses
from rollbook.games.generic.rules.chances import chances
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import BONUS, Usable
from rollbook.games.generic.views.descriptions import rating_text
from rollbook.games.generic.views.roll_forms import RATING, ask_use, outcome_name, typical_values
from rollbook.games.generic.views.words import Words
from rollbook.rules.names import slug
from rollbook.rules.play.table import read_character
from rollbook.rules.views.forms import Control, Form
from rollbook.rules.words import capital, listing, number_text
from rollbook_site.site.cells import Cell, chance_cell


@dataclass(frozen=True)
class OddsTable:
    """`down` names what changes from row to row."""

    caption: str
    down: str
    columns: list[str]
    rows: list[tuple[str, list[Cell]]]


def odds_table(book: GenericBook, usable: Usable) -> OddsTable | None:
    outcomes = book.outcomes.get(usable.roll_id)
    if not outcomes:
        return None
    asked, usable = usable, usable.stand_in(is_only_rolled=True)
    blank, stat, form = (
        read_character(book, GenericStats, {}),
        next(iter(usable.stat_options()), ""),
        Form({}),
    )
    ask_use(blank, usable, form, stat, is_character=False)
    varied = stat or next((name for name in usable.read_by_roll() if name in book.ratings), "")
    key, rating = RATING if stat else slug(varied), book.ratings.get(varied)
    rows, are_exact = [], True
    for value in typical_values(rating) if key in form.shown else [0]:
        try:
            check = uses.check_of(blank, ask_use(blank, usable, Form({key: value}), stat, is_character=False))
            assert check is not None
            found = chances(book, check)
        except RollbookError:
            continue
        are_exact &= found.is_exact
        cells = [Cell(percent_text(each), chance_cell(each).shade) for each in found.of.values()]
        rows.append((rating_text(rating, value) if varied else "Chance", cells))
    held = [
        _held(each) for each in form.shown.values() if each.id not in (key, BONUS) and each.kind != "switch"
    ]
    whose = "" if usable is asked else f" for {usable.name}"
    caption = (
        f"The {'exact ' * are_exact}chance of each outcome{whose}{f', with {listing(held)}' if held else ''}."
    )
    homes = {book.homes.get(each) for each in usable.stat_options()}
    kind = (
        book.game.collections.get(homes.pop() or "")
        if len(homes) == 1 and usable.stat_options()[1:]
        else None
    )
    down = (
        capital(Words(book, usable).name("stat" if stat else varied).removeprefix("the "))
        if varied
        else "Roll"
    )
    return (
        OddsTable(caption, kind.singular if kind else down, [outcome_name(each) for each in outcomes], rows)
        if rows
        else None
    )


def _held(control: Control) -> str:
    value = dict(control.options).get(str(control.value)) or number_text(int(control.value or 0))
    return f"{control.label[:1].lower()}{control.label[1:]} at {value}"
