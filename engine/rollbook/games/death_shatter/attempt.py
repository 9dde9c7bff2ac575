"""One check as a player sets it up: the pool, and what it is rolled against."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.pool import MAX_DICE, Pool
from rollbook.games.death_shatter.pool_odds import MAX_KARMA, pool_odds
from rollbook.games.death_shatter.skills import Check, Skill
from rollbook.rules.content import formula
from rollbook.rules.views.forms import Control, Form
from rollbook.rules.content import Entry, Input
from rollbook.rules.names import SELF, TARGET, formula_label
from rollbook.rules.words import capital

MAX_DC = 400
MAX_MODIFIER = 99

GM_CHECK = Check(gm_dc=True)


@dataclass(frozen=True, kw_only=True)
class Attempt:
    title: str
    check: Check
    pool: Pool
    dc: int | None = None
    opponent: Pool | int | None = None
    # Under the table setting that takes the higher of the two, an attack must also meet this armor.
    at_least: int | None = None
    karma: int = 0
    amounts: Mapping[str, int]
    controls: tuple[Control, ...]


def checks_of(entry: Entry | None) -> tuple[Check, ...]:
    """An attribute, or a bare pool, is rolled against the GM's DC."""
    return entry.checks if isinstance(entry, Skill) else (GM_CHECK,)


def skill_formula(book: DeathShatter, entry: Entry | None, text: int | str) -> formula.Node:
    amounts = entry.amounts if isinstance(entry, Skill) else {}
    return formula.expand(formula.parse(text), {**book.game.numbers, **amounts})


def input_for(book: DeathShatter, entry: Entry | None, name: str) -> Input:
    """How to ask for one name in a formula."""
    inputs = {**book.game.inputs, **(entry.inputs if isinstance(entry, Skill) else {})}
    key = name.removeprefix(TARGET)
    if key in inputs:
        named = inputs[key]
        label = formula_label(name, lambda _: named.name)
        return Input(name=label, start=named.start, minimum=named.minimum, maximum=named.maximum)
    pool = entry if key == SELF and entry else book.pool(key)
    return Input(name=formula_label(name, lambda _: pool.name), start=1, maximum=MAX_DICE)


def in_words(book: DeathShatter, entry: Entry | None, text: int | str) -> str:
    return formula.describe(skill_formula(book, entry, text), lambda name: input_for(book, entry, name).name)


def set_up(
    book: DeathShatter,
    entry: Entry | None,
    check: Check,
    values: Mapping[str, Any],
    starts: Mapping[str, int] | None = None,
) -> Attempt:
    """`entry` is a skill, an attribute, or None for a bare pool.

    A value that is left out comes from `starts`, or else is its control's own starting value.
    """
    controls = Form(values)
    controls.starts.update(starts or {})
    return SetUp(book, entry, check, controls).attempt()


class SetUp:
    """Asks for whatever a check reads and `known` does not hold. A character knows all its own pools."""

    def __init__(
        self,
        book: DeathShatter,
        entry: Entry | None,
        check: Check,
        controls: Form,
        known: Mapping[str, int] | None = None,
    ) -> None:
        self.book, self.entry, self.check, self.controls = book, entry, check, controls
        self.known = dict(known or {})

    def attempt(self, own: Pool | None = None, goal: Pool | int | None = None) -> Attempt:
        """`own` is a character's pool and `goal` a target's pool or armor. Neither then needs controls."""
        book, check, controls = self.book, self.check, self.controls
        dice, mastery = (own.dice, own.mastery) if own and check.dice is None else self.dice()
        raised_by = 0 if check.dc is None else self.work_out(check.dc)
        bonus = 0 if check.bonus is None else self.work_out(check.bonus)
        modifier = controls.stepper("modifier", "Modifier", 0, -MAX_MODIFIER, MAX_MODIFIER, signed=True)
        dc = None if check.dc is None else raised_by
        if check.gm_dc and isinstance(goal, int):
            dc = goal
        elif check.gm_dc:
            typical = int(pool_odds(book, Pool(dice, mastery)).mean)
            label = "GM's DC" if check.dc is None else "GM's base DC"
            named = controls.blank_stepper("dc", label, max(1, typical), 1, MAX_DC)
            dc = None if named is None else named + raised_by
        opponent = (goal if isinstance(goal, Pool) else self.opponent()) if check.against else None
        karma = 0 if self.entry else controls.stepper("karma", "Karma to count in the odds", 0, 0, MAX_KARMA)
        pool = replace(
            own or Pool(0), dice=dice, mastery=mastery, bad_luck=controls.switch("bad-luck", "Bad Luck")
        )
        pool = replace(pool, modifier=pool.modifier + modifier + bonus)
        return Attempt(
            title=" · ".join(filter(None, [self.entry.name if self.entry else "Pool", check.name])),
            check=check,
            pool=pool,
            dc=dc,
            opponent=opponent,
            karma=karma,
            amounts=self.amounts(),
            controls=tuple(controls.shown.values()),
        )

    def dice(self) -> tuple[int, int]:
        if self.check.dice is not None:
            return max(0, min(MAX_DICE, self.work_out(self.check.dice))), 0
        rolled = self.book.pool(self.check.pool) if self.check.pool else self.entry
        label = f"{rolled.name} dice" if rolled and self.check.pool else "Dice"
        dice = self.controls.stepper("dice", label, 1 if rolled else 3, 0, MAX_DICE)
        if rolled:
            self.known[rolled.id] = dice
        if rolled is self.entry:
            self.known[SELF] = dice
        if rolled and not isinstance(rolled, Skill):
            return dice, 0
        return dice, self.controls.stepper("mastery", "Mastery", 0, 0, dice, at_most="dice")

    def work_out(self, text: int | str) -> int:
        node = skill_formula(self.book, self.entry, text)
        for name in formula.names(node):
            if name not in self.known:
                asked = input_for(self.book, self.entry, name)
                label = capital(asked.name)
                self.known[name] = self.controls.stepper(
                    name, label, asked.start, asked.minimum, asked.maximum
                )
        return formula.evaluate(node, self.known)

    def opponent(self) -> Pool | int:
        against = str(self.check.against)
        name = "attack dice" if against == "attack" else self.book.pool(against).name
        dice = self.controls.stepper("their-dice", f"Their {name}", 1, 0, MAX_DICE)
        typical = int(pool_odds(self.book, Pool(dice)).mean)
        total = self.controls.blank_stepper("their-total", "Their total, if rolled", typical, 0, MAX_DC)
        return Pool(dice) if total is None else total

    def amounts(self) -> dict[str, int]:
        """X and Y, where the numbers that the player has set are enough to work them out."""
        written = self.entry.amounts if isinstance(self.entry, Skill) else {}
        nodes = {key: skill_formula(self.book, self.entry, key) for key in written if len(key) == 1}
        return {
            key.upper(): formula.evaluate(node, self.known)
            for key, node in nodes.items()
            if set(formula.names(node)) <= set(self.known)
        }
