"""Gathers the values that a character's use of an entry reads. Forms and the simulator share this."""

from collections.abc import Mapping, Sequence

from rollbook.games.generic.model import RollInput
from rollbook.games.generic.model.book import ADVANCES
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import BONUS, STAT, Usable, Use
from rollbook.rules.mechanics import Modifier
from rollbook.rules.names import TARGET


class Answers:
    """What only the player can say. This class leaves all but some `inputs` as a form would start them."""

    def __init__(self, inputs: Mapping[str, int] = {}) -> None:
        self.inputs = inputs

    def input(self, key: str, asked: RollInput, stats: GenericStats) -> int:
        return self.inputs.get(key, min(asked.first, input_values(asked, stats)[-1]))

    def applies(self, modifier: Modifier) -> bool:
        return modifier.is_ticked

    def absent_target_value(self, name: str, own_name: str) -> int:
        return 0

    def extra_bonus(self) -> int:
        return 0


def input_values(asked: RollInput, stats: GenericStats) -> Sequence[int]:
    """All that the character may set an input to, from the lowest up."""
    if asked.switch or asked.options:
        return sorted(asked.options.values()) or (0, 1)
    return range(asked.minimum, max(asked.minimum, stats.number(asked.maximum)) + 1)


def best_stat(stats: GenericStats, usable: Usable) -> str:
    """The stat that a form starts with. For an advance it is one that can still rise."""
    options = usable.stat_options()
    if not usable.roll:
        return next((key for key in options if not stats.is_at_maximum(key)), next(iter(options), ""))
    return max(options, key=stats.__getitem__, default="")


def unknown_names(usable: Usable, read: Sequence[str], known: Mapping[str, int]) -> list[str]:
    """The names among those read whose values come from the character or from the target."""
    facts = (*(usable.roll.facts if usable.roll else ()), "rolled", *usable.book.number_fields(usable.entry))
    return [name for name in read if name not in (*known, *facts, BONUS)]


def target_name(name: str, stat: str) -> str:
    """What the target itself calls a value such as `target.defense`."""
    return stat if name == TARGET + STAT else name.removeprefix(TARGET)


def gather(
    stats: GenericStats, usable: Usable, stat: str, target: GenericStats | None, answers: Answers
) -> Use:
    book, read, values = stats.book, usable.read(), dict[str, int]()

    def ticked(modifiers: Sequence[Modifier]) -> int:
        return sum(each.amount for each in modifiers if each.operation == "add" and answers.applies(each))

    def with_situation(name: str) -> int:
        rating, extra = book.ratings.get(name), ticked(stats.situational(name))
        if rating and rating.is_step_die:
            return rating.value_at(stats.value(name).total + extra)
        return stats[name] + extra

    if stat:
        is_raised = book.homes.get(usable.id) == ADVANCES and stat in book.ratings
        values[STAT] = stats[book.stat_behind(stat)] if is_raised else with_situation(stat)
    values |= {key: answers.input(key, each, stats) for key, each in usable.inputs.items()}
    for name in unknown_names(usable, read, values):
        if name.startswith(TARGET):
            own = target_name(name, stat)
            values[name] = target[own] if target else answers.absent_target_value(name, own)
        elif stats.situational(name):
            values[name] = with_situation(name)
    if BONUS in read:
        adjusted = usable.adjusted_as
        values[BONUS] = stats.bonus(*adjusted) + ticked(stats.situational(*adjusted)) + answers.extra_bonus()
    return Use(id=usable.id, stat=stat, values=values)
