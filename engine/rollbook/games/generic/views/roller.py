"""The roller on a page. `pool` is an entry or a kind of roll. With none, it offers each kind of roll."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from rollbook.dice import odds
from rollbook.dice.views import odds_view
from rollbook.errors import RollbookError
from rollbook.games.generic.model import ExampleRoll, GenericBook
from rollbook.games.generic.rules import uses
from rollbook.games.generic.rules.checks import roll_check
from rollbook.games.generic.rules.uses import BONUS, Usable
from rollbook.games.generic.views import roll_forms
from rollbook.games.generic.views.descriptions import stat_name
from rollbook.games.generic.views.narration import GenericNarrator
from rollbook.rules.codec import encode
from rollbook.rules.content import find
from rollbook.rules.play.commands import run_alone
from rollbook.rules.request import Json, Request, optional
from rollbook.rules.views.forms import Form
from rollbook.rules.views.previews import Preview, refuse_unknown_values, requested_check
from rollbook.rules.views.results import Result
from rollbook.rules.words import capital


def checks_of(book: GenericBook, pool: str) -> list[tuple[str, Usable, str]]:
    """Each tab of a roller: its name, what it rolls, and the stat that it is rolled with."""
    if not pool:
        rolls = (Usable(book, None, key).stand_in(is_only_rolled=True) for key in book.game.rolls)
        return [(each.name, each, next(iter(each.stat_options()), "")) for each in rolls]
    find({**book.by_id, **book.game.rolls}, pool[:80], "entry or roll")
    usable = Usable.named(book, pool).stand_in(is_only_rolled=True)
    stats = (usable.stat_options() or [""]) if usable.roll else []
    return [(stat_name(book, key) or usable.name, usable, key) for key in stats]


class Roller:
    """The roll that a request's controls set up."""

    def __init__(self, book: GenericBook, request: Request) -> None:
        self.book, self.request = book, request
        pool = optional(request, "pool", str) or ""
        self.checks = checks_of(book, pool)
        _, self.usable, stat = requested_check(request, self.checks)
        self.form = Form(optional(request, "values", dict) or {})
        self.check = roll_forms.page_check(book, self.usable, self.form, stat)
        is_open = len(self.usable.stat_options()) > 1
        self.title = f"{self.usable.name} ({stat_name(book, stat)})" if is_open and pool else self.usable.name
        if is_open and not pool and roll_forms.RATING in self.form.shown:
            self.form.shown[roll_forms.RATING] = replace(self.form.shown[roll_forms.RATING], label="Stat")

    def roll(self) -> Result:
        entry_id = self.usable.entry.id if self.usable.entry else ""
        context = run_alone(
            self.book, self.request, lambda update: roll_check(self.book, self.check, update, None, entry_id)
        )
        return GenericNarrator(self.book).roll_result(self.title, context.events)


def preview(book: GenericBook, request: Request) -> Json:
    roller = Roller(book, request)
    check, outlook, chart = roller.check, roll_forms.outlook(book, roller.check), None
    if request.get("chart"):
        sign = "" if roller.usable.roll and roller.usable.roll.under is None else "<="
        with suppress(RollbookError):
            chart = odds_view(
                odds(check.dice if check.target is None else f"{check.dice} vs {sign}{check.target}")
            )
    return Preview(
        checks=[name for name, _, _ in roller.checks],
        controls=roller.form.shown.values(),
        goal=capital(outlook.goal) or roller.title,
        working="",
        chances=outlook.chances,
        warning=outlook.note,
        button=f"Roll {roll_forms.dice_name(check.dice)}",
        odds=chart,
        main_controls=list(roller.form.shown),
    ).view()


def roll(book: GenericBook, request: Request) -> Json:
    roller = Roller(book, request)
    refuse_unknown_values(book, request, [BONUS, *roller.form.shown], partial(preview, book))
    shown: Json = encode(roller.roll())
    return shown


def play_example(book: GenericBook, example: ExampleRoll) -> Result:
    """An example gives `stat` the value that the roller calls its rating."""
    values = {roll_forms.RATING if key == uses.STAT else key: value for key, value in example.values.items()}
    roller = Roller(book, {"pool": example.pool, "values": values, "faces": list(example.faces)})
    if unread := set(values) - set(roller.form.shown):
        known = [uses.STAT if key == roll_forms.RATING else key for key in roller.form.shown]
        raise RollbookError(f"this roll reads no '{min(unread)}', only {', '.join(known) or 'its dice'}")
    return roller.roll()
