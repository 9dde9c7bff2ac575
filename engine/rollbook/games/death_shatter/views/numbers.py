"""The numbers of a Dead-Ringer that new rules may change, besides the declared stats and resources."""

from collections.abc import Iterator

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.content import formula
from rollbook.rules.views.rule_changes import Number
from rollbook.rules.words import counted


def _dice(count: int) -> str:
    return counted(count, "die", "dice")


def numbers(stats: DeadRingerStats) -> Iterator[Number]:
    book = stats.book
    for key, pool in book.rollable.items():
        address = book.pool_address(key)
        yield Number(address, pool.name, stats.dice(key), address, _dice, is_sparse=True)
    for skill in stats.known_skills:
        yield from _skill_numbers(stats, skill)
    for weapon in stats.character.weapons:
        if kind := book.game.complexities.get(weapon.complexity):
            yield Number(f"damage:{weapon.id}", f"{weapon.name} damage", book.number(kind.dice), "", _dice)


def _skill_numbers(stats: DeadRingerStats, skill: Skill) -> Iterator[Number]:
    """A cost or a DC that reads a target or an input is not one number, and is left out."""

    def fixed(written: int | str) -> int | None:
        node = stats.book.formula_of(skill, written)
        return None if formula.names(node) else formula.evaluate(node, {})

    costs = [fixed(each) for each in skill.cost.values()]
    if None not in costs:
        total = sum(filter(None, costs))
        # Everyone has every knack, and most knacks are free.
        label, is_sparse = f"{skill.name} cost", skill.kind == "knack"
        yield Number(f"cost:{skill.address}", label, total, skill.address, _dice, is_sparse)
    for limit in skill.use_limits:
        if limit.uses is not None and (uses := fixed(limit.uses)) is not None:
            label = (
                f"{skill.name} cooldown" if limit.per == "cooldown" else f"{skill.name} uses a {limit.per}"
            )
            yield Number(f"uses-{limit.per}:{skill.address}", label, uses, skill.address)
    for check in skill.checks:
        if check.dc is not None and (dc := fixed(check.dc)) is not None:
            label = f"{skill.name} DC ({check.name})" if check.name else f"{skill.name} DC"
            yield Number(f"dc-{check.key}:{skill.address}", label, dc, skill.address)
