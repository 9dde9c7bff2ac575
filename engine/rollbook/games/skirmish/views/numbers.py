"""The numbers of a Skirmish character that new rules may change, besides the declared stats and resources."""

from collections.abc import Iterator

from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.views.rule_changes import Number


def numbers(stats: SkirmishStats) -> Iterator[Number]:
    book = stats.book
    for key, skill in book.skills.items():
        yield Number(f"skills/{key}", skill.name, stats[key], f"skills/{key}", is_sparse=True)
    see = book.game.budgets["skills"].see or ""
    yield Number("skill-points", "Skill points to spend", spending(stats, "skills").left, see)
    for move in stats.own_moves:
        if (damage := book.damage_of(move)) is not None:
            yield Number(f"damage:{move.address}", f"{move.name} damage", damage, move.address)
        for limit in move.all_limits:
            if limit.uses is not None:
                label = f"{move.name} {'cooldown' if limit.per == 'cooldown' else 'uses'}"
                yield Number(f"{limit.per}:{move.address}", label, stats.number(limit.uses), move.address)
