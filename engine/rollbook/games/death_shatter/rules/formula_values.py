"""The numbers that a skill's formulas read."""

from collections.abc import Mapping

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.content import Entry
from rollbook.rules.names import SELF, TARGET

_MOVEMENT = "movement-speed"


def kept_inputs(stats: DeadRingerStats, skill: Skill) -> dict[str, int]:
    """The skill's inputs that the character remembers in a resource."""
    return {key: stats.amount_of(each.kept_in) for key, each in skill.inputs.items() if each.kept_in}


class FormulaValues:
    """`self`, the user's pools, the first target's pools, and the inputs that are `given`."""

    def __init__(
        self, stats: DeadRingerStats, entry: Entry, target: DeadRingerStats | None, given: Mapping[str, int]
    ) -> None:
        self.stats, self.entry, self.target, self.given = stats, entry, target, given

    def __contains__(self, name: str) -> bool:
        if name in self.given or name == SELF:
            return True
        owner, key = self._owner(name), name.removeprefix(TARGET)
        if owner and name == f"{TARGET}resolve-stat":
            # A stat block gives its Resolve as a number, and names no Resolve stat.
            return owner.character.resolve_stat in owner.book.attributes
        return owner is not None and (key in owner.book.rollable or key == _MOVEMENT)

    def __getitem__(self, name: str) -> int:
        if name in self.given:
            return self.given[name]
        owner, key = self._owner(name), self.entry.id if name == SELF else name.removeprefix(TARGET)
        if owner is None or name not in self:
            raise KeyError(name)
        return owner[key] if key in ("resolve-stat", _MOVEMENT) else owner.dice(key)

    def _owner(self, name: str) -> DeadRingerStats | None:
        return self.target if name.startswith(TARGET) else self.stats
