"""Worked examples, played through the engine."""

from dataclasses import dataclass

from rollbook.dice.source import dice_source
from rollbook.errors import RollbookError
from rollbook.games.death_shatter.attempt import GM_CHECK, Attempt, skill_formula
from rollbook.games.death_shatter.costs import pay
from rollbook.games.death_shatter.model import DeathShatter, ExamplePayment, ExampleRoll
from rollbook.games.death_shatter.pool import Pool, reroll_with_karma, roll_pool, why_no_reroll
from rollbook.games.death_shatter.reports import result
from rollbook.rules.content import formula
from rollbook.rules.views.results import Result


@dataclass(frozen=True)
class PaymentRow:
    pools: dict[str, int]
    bad_luck: int


def play_roll(book: DeathShatter, example: ExampleRoll) -> Result:
    pool = Pool(example.dice, example.mastery, example.modifier, example.bad_luck)
    source = dice_source(faces=[*example.faces, *(new for _, new in example.karma)])
    rolled = roll_pool(book, pool, source)
    for old, _ in example.karma:
        free = [at for at, die in enumerate(rolled.dice) if die.face == old and not why_no_reroll(rolled, at)]
        if not free:
            raise RollbookError(f"no die that Karma may re-roll shows {old}")
        rolled = reroll_with_karma(book, rolled, free[0], source)
    source.finish()
    attempt = Attempt(title="", check=GM_CHECK, pool=pool, dc=example.dc, amounts={}, controls=())
    return result(book, attempt, rolled)


def play_payment(book: DeathShatter, example: ExamplePayment) -> list[PaymentRow]:
    """The pools at the start, and after each use."""
    skill = book.skills[example.skill] if example.skill else None
    rows = [PaymentRow(dict(example.pools), 0)]
    for _ in range(example.times):
        pools, written = rows[-1].pools, skill.cost if skill else example.cost
        cost = {
            pool: formula.evaluate(skill_formula(book, skill, dice), pools) for pool, dice in written.items()
        }
        paid = pay(pools, cost)
        bad_luck = rows[-1].bad_luck + len(paid.overdrawn) * book.number("overdraft-bad-luck")
        rows.append(PaymentRow({pool: paid.pools[pool] for pool in pools}, bad_luck))
    return rows
