"""The numbers of a Q* character that new rules may change, besides the declared stats and resources."""

from collections.abc import Iterator

from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.rules.views.rule_changes import Number
from rollbook.rules.words import signed

_OWN_VALUES = {
    "level": "Level",
    "attribute-points": "Attribute Points to spend",
    "skill-points": "Skill Points to spend",
}


def _die(sides: int) -> str:
    return f"d{sides}" if sides else "no die"


def numbers(stats: QStarStats) -> Iterator[Number]:
    for key, label in _OWN_VALUES.items():
        yield Number(key, label, stats[key], "rules/improving")
    for key, pool in stats.book.pools.items():
        address, die = stats.book.pool_address(key), stats.die(key)
        yield Number(address, pool.name, die.sides, address, _die)
        yield Number(
            f"modifier:{address}", f"{pool.name} modifier", die.modifier, address, signed, is_sparse=True
        )
