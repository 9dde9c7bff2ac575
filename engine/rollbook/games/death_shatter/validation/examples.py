"""Worked examples, played through the engine."""

from typing import NamedTuple

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter, ExamplePayment, ExampleRoll
from rollbook.games.death_shatter.rules.checks import GM_CHECK, Attempt, RolledCheck, work_out
from rollbook.games.death_shatter.rules.pool import Pool, can_reroll, pay
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.rules.play.commands import Update, run_alone
from rollbook.rules.views.results import Result


class PaymentRow(NamedTuple):
    pools: dict[str, int]
    bad_luck: int


def play_roll(book: DeathShatter, example: ExampleRoll) -> Result:
    pool = Pool(example.dice, example.mastery, example.modifier, example.bad_luck)

    def rule(update: Update) -> None:
        rolled = RolledCheck(book, Attempt(None, GM_CHECK, pool, example.dc), update)
        for old, _ in example.karma:
            faces = enumerate(die.face for die in rolled.mine.dice)
            free = [at for at, face in faces if face == old and can_reroll(rolled.mine, at)]
            if not free:
                raise RollbookError(f"no die that Karma may re-roll shows {old}")
            rolled.reroll(free[0])
        rolled.report_dice()
        rolled.report_outcome({})

    request = {"faces": [*example.faces, *(new for _, new in example.karma)]}
    return DeathShatterNarrator(book).roll_result("", run_alone(book, request, rule).events)


def play_payment(book: DeathShatter, example: ExamplePayment) -> list[PaymentRow]:
    """The pools at the start, and after each use."""
    skill = book.skills[example.skill] if example.skill else None
    rows = [PaymentRow(dict(example.pools), 0)]
    for _ in range(example.times):
        pools, written = rows[-1].pools, skill.cost if skill else example.cost
        left, overdrawn = pay(
            pools, {pool: work_out(book, skill, dice, pools) for pool, dice in written.items()}
        )
        bad_luck = rows[-1].bad_luck + len(overdrawn) * book.number("overdraft-bad-luck")
        rows.append(PaymentRow({pool: left[pool] for pool in pools}, bad_luck))
    return rows
