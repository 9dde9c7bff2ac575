"""The roller on an entry's page. `pool` is a skill, an action or an ability, or none for the bare roller."""

from functools import partial

from rollbook.dice import odds
from rollbook.dice.views import odds_view
from rollbook.errors import RollbookError
from rollbook.games.skirmish.model import ExampleRoll, Skirmish
from rollbook.games.skirmish.rules.rolls import roll_matchup
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views import roll_forms
from rollbook.games.skirmish.views.descriptions import side_words
from rollbook.games.skirmish.views.narration import SkirmishNarrator
from rollbook.rules.codec import encode
from rollbook.rules.content import find
from rollbook.rules.play.commands import Update, run_alone
from rollbook.rules.play.table import read_character
from rollbook.rules.request import Json, Request, optional
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plain_sums import PlainSum
from rollbook.rules.views.previews import Preview, is_in_page, refuse_unknown_values, requested_check
from rollbook.rules.views.results import Result

_NOTATIONS = {"only": "1d{}", "higher": "2d{}kh1", "lower": "2d{}kl1"}


class _Roller:
    """The roll that a request's controls set up."""

    def __init__(self, book: Skirmish, request: Request) -> None:
        self.book, self.request, self.pool_id = book, request, optional(request, "pool", str) or ""
        entry = find(book.usable, self.pool_id, "skill, action or ability") if self.pool_id else None
        self.checks = book.checks_of(entry)
        check = requested_check(request, self.checks)
        self.title, self.form = (entry or check).name, Form(optional(request, "values", dict) or {})
        blank, has_switch = read_character(book, SkirmishStats, {}), not is_in_page(request)
        self.matchup, _ = roll_forms.ask_matchup(
            blank, entry, check, self.form, is_character=False, has_switch=has_switch
        )

    def roll(self) -> Result:
        def rule(update: Update) -> None:
            update.emit(roll_matchup(self.book, self.matchup, update, update, self.pool_id))

        return SkirmishNarrator(self.book).roll_result(
            self.title, run_alone(self.book, self.request, rule).events
        )


def preview(book: Skirmish, request: Request) -> Json:
    roller = _Roller(book, request)
    matchup, mine, sides = roller.matchup, roller.matchup.mine, book.number("die-sides")
    (goal, working), chances = roll_forms.outlook(book, matchup), roll_forms.labelled_chances(book, matchup)
    notation = f"{_NOTATIONS[mine.keep].format(sides)}{mine.bonus:+}"
    one_die = PlainSum(
        title=roller.title,
        dice=1,
        sides=sides,
        constant=mine.bonus,
        steps={"bonus": {"constant": 1}, "modifier": {"constant": 1}},
        held=("advantage", "disadvantage", "luck"),
    )
    return Preview(
        checks=[each.name for each in roller.checks],
        controls=roller.form.shown.values(),
        goal=goal,
        working=working,
        chances=chances,
        warning="No roll of yours can succeed." if chances and not chances[0][1] else "",
        button=f"Roll {side_words(book, mine)}",
        sum=one_die if mine.keep == "only" else None,
        odds=odds_view(odds(notation), matchup.dc) if request.get("chart") else None,
        main_controls=("bonus", "dc", "their-bonus"),
    ).view()


def roll(book: Skirmish, request: Request) -> Json:
    roller = _Roller(book, request)
    # A character's numbers include these, whether or not this check reads them.
    known = ["bonus", "luck-bonus", "stepped-down", "dc", *roller.form.shown]
    refuse_unknown_values(book, request, known, partial(preview, book))
    shown: Json = encode(roller.roll())
    return shown


def play_example(book: Skirmish, example: ExampleRoll) -> Result:
    roller = _Roller(book, encode(example))
    if unread := set(example.values) - set(roller.form.shown):
        raise RollbookError(f"this roll has no control '{min(unread)}'")
    return roller.roll()
