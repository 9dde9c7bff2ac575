"""A roll with its numbers filled in: making it, and judging it by its kind's outcomes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, cast

from rollbook.dice import Expression, Roll, parse
from rollbook.dice.bounds import most_dice
from rollbook.dice.rolling import check_throws, roll_checked
from rollbook.dice.source import DiceSource
from rollbook.errors import RollbookError
from rollbook.games.generic.model import GameEntry, GenericBook, RollKind, dice_text
from rollbook.games.generic.model.rolls import FACE_FACTS, THEIR
from rollbook.games.generic.rules import rerolls
from rollbook.games.generic.rules.events import RollJudged
from rollbook.games.generic.rules.faces import FaceReader
from rollbook.rules.content import Outcome
from rollbook.rules.content.formula import Values
from rollbook.rules.mechanics import RolledDie, judge
from rollbook.rules.play import DiceRolled
from rollbook.rules.play.commands import Update
from rollbook.rules.play.random_tables import rolled_dice

MOST_DICE = 100


class Check(NamedTuple):
    """`roll` is the id of its kind. `values` are whatever its outcomes read besides the dice."""

    roll: str
    dice: str
    their_dice: str
    target: int | None
    values: tuple[tuple[str, int], ...]


def notation(book: GenericBook, text: int | str, values: Values, entry: GameEntry | None = None) -> str:
    """Dice with a character's values and an entry's own dice put in."""
    key = text, entry.id if entry else ""
    if key not in book.written_dice:
        written = dice_text.with_dice_fields(text, book.dice_fields(entry))
        book.written_dice[key] = written, dice_text.formulas_in(written)
    written, formulas = book.written_dice[key]
    return _filled(written, *[book.number(each, values) for each in formulas])


@lru_cache(maxsize=1024)
def _filled(written: str, *numbers: int) -> str:
    filled = dice_text.filled(
        written, dict(zip(dice_text.formulas_in(written), numbers, strict=True)).__getitem__
    )
    if dice_text.has_dice(filled) and most_dice(parse(filled).root) > MOST_DICE:
        raise RollbookError(f"'{filled}' is more than the {MOST_DICE} dice that one roll may have")
    return filled


def throw(dice: str, source: DiceSource) -> Roll:
    """Rolls plain notation, which is parsed and checked only the first time."""
    return roll_checked(_expression(dice), source)


@lru_cache(maxsize=1024)
def _expression(dice: str) -> Expression:
    check_throws(expression := parse(dice))
    return expression


def names_read(book: GenericBook, roll: RollKind, entry: GameEntry | None) -> list[str]:
    """The values that must be known before the dice are rolled."""
    dice = (roll.dice, *(each.dice for each in roll.instead), roll.against)
    written = [dice_text.with_dice_fields(each, book.dice_fields(entry)) for each in dice if each is not None]
    formulas = (*(each.when for each in roll.instead), roll.goal)
    return list(
        dict.fromkeys([*book.names_in(formulas, written), *_read_by_outcomes(book, roll, facts=False)])
    )


def _read_by_outcomes(book: GenericBook, roll: RollKind, *, facts: bool) -> list[str]:
    names = book.names_in(text for each in roll.all_outcomes for text in each.when)
    return [name for name in names if (name in roll.facts) == facts]


def facts_read(book: GenericBook, roll: RollKind) -> list[str]:
    return _read_by_outcomes(book, roll, facts=True)


def set_up(book: GenericBook, roll_id: str, entry: GameEntry | None, values: Values) -> Check:
    roll = book.game.rolls[roll_id]
    dice = next((each.dice for each in roll.instead if book.number(each.when, values)), roll.dice)
    return Check(
        roll_id,
        notation(book, dice, values, entry),
        "" if roll.against is None else notation(book, roll.against, values, entry),
        None if roll.goal is None else book.number(roll.goal, values),
        tuple((name, int(values[name])) for name in book.read_by_outcomes[roll_id] if name not in roll.facts),
    )


def all_facts(
    roll: RollKind, check: Check, mine: Mapping[str, int], theirs: Mapping[str, int]
) -> dict[str, int]:
    """Each side gives its `total` and the facts of its faces. The margin is positive on the good side."""
    facts = {
        "rerolls": 0,
        **dict(check.values),
        **mine,
        **{THEIR + name: value for name, value in theirs.items()},
    }
    if theirs:
        facts["margin"] = mine["total"] - theirs["total"]
    elif check.target is not None:
        lead = mine["total"] - check.target
        facts |= {"target": check.target, "margin": lead if roll.under is None else -lead}
    return facts


def _not_dropped(die: RolledDie) -> RolledDie:
    marks = tuple("counted" if each == "dropped" else each for each in die.marks)
    return replace(die, counts=die.counts or "counted" in marks, marks=marks)


class RerollTerms(NamedTuple):
    """`price` gives what the next re-roll costs after so many, or None if there can be no more."""

    price: Callable[[int], Mapping[str, int] | None]
    pay: Callable[[str, int], None]


class OpenRoll:
    """A roll whose dice have fallen, and some of which may still be thrown again."""

    def __init__(
        self, book: GenericBook, check: Check, update: Update, opponent: Update, terms: RerollTerms | None
    ) -> None:
        self._book, self._check, self._update, self._terms = book, check, update, terms
        self.kind = book.game.rolls[check.roll]
        self.mine = self.first = throw(check.dice, update.dice("check"))
        self.theirs = throw(check.their_dice, opponent.dice("defence")) if check.their_dice else None
        # How many re-rolls there have been, and which dice they threw.
        self.done, self.changed = 0, set[int]()
        self._reader = FaceReader((*FACE_FACTS, *self.kind.counts), self.kind.counts)
        self._their_facts = (
            {"total": self.theirs.total, **self._reader.read(self.theirs)} if self.theirs else {}
        )
        self._judge()

    def _judge(self) -> None:
        kind, own = (
            self.kind,
            {"total": self.mine.total, **self._reader.read(self.mine), "rerolls": self.done},
        )
        self.facts = all_facts(kind, self._check, own, self._their_facts)
        self.outcome = judge(self._book, self._check.roll, self.facts) if kind.all_outcomes else None

    def has_failed(self) -> bool:
        return self.outcome is not None and self.outcome.kind == "failure"

    def price(self) -> Mapping[str, int] | None:
        """What the next re-roll costs, or None if there can be none."""
        return self._terms.price(self.done) if self._terms and self.kind.reroll else None

    def offered(self) -> dict[int, int]:
        """By the number that asks for its re-roll, the face of each die that may be thrown again."""
        if not self.kind.reroll or self.price() is None:
            return {}
        faces = rerolls.open_faces(self.mine, self.kind.reroll)
        return {self.done * rerolls.ROUND + at: face for at, face in faces.items()}

    def reroll(self, number: int) -> None:
        rule, terms, price, tapped = self.kind.reroll, self._terms, self.price(), number % rerolls.ROUND
        if terms is None or price is None or not rule or tapped not in rerolls.open_faces(self.mine, rule):
            raise RollbookError("That die cannot be re-rolled.")
        for key, amount in price.items():
            terms.pay(key, amount)
        again = [tapped] if rule.dice == "one" else list(rerolls.open_faces(self.mine, rule))
        self.mine = rerolls.rerolled(self.mine, again, self._update.dice("check"))
        self.done, self.changed = self.done + 1, self.changed | {*again}
        self._judge()


def roll_check(
    book: GenericBook,
    check: Check,
    update: Update,
    opponent: Update | None = None,
    entry_id: str = "",
    terms: RerollTerms | None = None,
) -> tuple[Outcome | None, dict[str, int]]:
    """Rolls both sides and reports them. Gives the outcome, and the facts that consequences may read."""
    roll = OpenRoll(book, check, update, opponent or update, terms)
    for number in update.rerolls_for(roll):
        roll.reroll(number)
    if update.context.is_narrated:
        _report(roll, check, update, opponent or update, entry_id)
    return roll.outcome, roll.facts


def _report(roll: OpenRoll, check: Check, update: Update, opponent: Update, entry_id: str) -> None:
    mine, theirs, outcome = roll.mine, roll.theirs, roll.outcome
    offered = [number % rerolls.ROUND for number in roll.offered()]
    dice = (
        rerolls.shown_dice(mine, roll.first, roll.changed, offered, roll.done)
        if roll.kind.reroll
        else rolled_dice(mine)
    )
    # A die that the outcome counted, such as a second six, is not shown as dropped.
    read = cast("GenericBook", update.book).names_in(outcome.when) if outcome else []
    counted = {face for key, each in roll.kind.counts.items() if key in read for face in each.faces}
    dice = tuple(_not_dropped(die) if die.face in counted else die for die in dice)
    update.emit(DiceRolled("check", dice, mine.total))
    if theirs:
        opponent.emit(DiceRolled("defence", rolled_dice(theirs), theirs.total))
    against = theirs.total if theirs else check.target
    sides, price = (check.dice, check.their_dice), roll.price() if offered else None
    update.emit(RollJudged(mine.total, against, bool(theirs), outcome, check.roll, entry_id, *sides, price))
