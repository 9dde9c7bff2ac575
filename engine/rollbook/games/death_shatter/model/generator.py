"""What "Generate a labyrinth" works from: sizes, difficulties and lists of words. All of it is ours."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from rollbook.rules.content import Id, Model, PoolId, Refers

# The entrance, a room beyond it, the boss's room and the last cairn's.
SHORTEST_WAY = 4


def _check_range(name: str, number: int, low: int, high: int) -> None:
    if not low <= number <= high:
        raise ValueError(f"`{name}` runs from {low} to {high}, not {number:,}")


@dataclass(frozen=True, kw_only=True)
class FightTarget(Model):
    """The lowest and highest percentages of simulated fights that the party `wins`, and in which one `falls`.

    The search starts from foes whose threats add up to `threat` percent of the party's size.
    """

    wins: tuple[int, ...]
    falls: tuple[int, ...]
    threat: int

    def __post_init__(self) -> None:
        if not all(len(each) == 2 and 0 <= each[0] < each[1] <= 100 for each in (self.wins, self.falls)):
            raise ValueError("`wins` and `falls` are each a lower and a higher percentage, such as [70, 90]")
        _check_range("threat", self.threat, 1, 500)


@dataclass(frozen=True, kw_only=True)
class Difficulty(Model):
    """An average member avoids a trap `trap_avoided` times in 100, and else loses `trap_harm`% of Resolve.

    Sealing pays each member `days_of_pay` days of an average wage for each fight.
    """

    name: str
    fights: FightTarget
    boss: FightTarget
    trap_avoided: int
    trap_harm: int
    days_of_pay: int

    def __post_init__(self) -> None:
        for name in ("trap_avoided", "trap_harm", "days_of_pay"):
            _check_range(name, getattr(self, name), 1, 100)


@dataclass(frozen=True, kw_only=True)
class LabyrinthSize(Model):
    """`way` counts the rooms from the entrance to the last cairn, and `fights` those before the boss.

    The fights share `line_ups` different sets of foes, since each one has to be simulated.
    """

    name: str
    way: int
    loops: int
    side_rooms: int
    fights: int
    line_ups: int
    traps: int
    cairns: int

    def __post_init__(self) -> None:
        _check_range("way", self.way, SHORTEST_WAY, 12)
        _check_range("cairns", self.cairns, 2, self.way - 2)
        for name, most in {"loops": 5, "side_rooms": 8, "fights": 20, "line_ups": 6, "traps": 20}.items():
            _check_range(name, getattr(self, name), 1, most)


@dataclass(frozen=True, kw_only=True)
class TrapKind(Model):
    """A trap without its numbers."""

    name: str
    pool: PoolId
    energy: Annotated[str, Refers(("energy_types",))] | None = None
    notes: str = ""


@dataclass(frozen=True, kw_only=True)
class LabyrinthGenerator(Model):
    """Each list of rooms gives descriptions by name. `usual_foes` are chosen before the kit's other foes."""

    sizes: Mapping[Id, LabyrinthSize]
    difficulties: Mapping[Id, Difficulty]
    usual_foes: tuple[Annotated[str, Refers(("foes",))], ...] = ()
    first_words: tuple[str, ...]
    second_words: tuple[str, ...]
    entrances: Mapping[str, str]
    rooms: Mapping[str, str]
    boss_rooms: Mapping[str, str]
    last_rooms: Mapping[str, str]
    traps: tuple[TrapKind, ...]
    caches: tuple[str, ...]

    def __post_init__(self) -> None:
        if empty := [name for name, each in vars(self).items() if not each and name != "usual_foes"]:
            raise ValueError(f"`{empty[0]}` cannot be empty")
