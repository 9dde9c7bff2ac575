"""Finds foes for a labyrinth's fights by simulating them against the seated party."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from rollbook.games.death_shatter.code import CODE
from rollbook.games.death_shatter.model.generator import Difficulty, FightTarget, LabyrinthSize
from rollbook.games.death_shatter.rules.generator import line_ups
from rollbook.games.death_shatter.rules.generator.draws import Draws
from rollbook.games.death_shatter.rules.generator.line_ups import Candidate, LineUp
from rollbook.games.death_shatter.rules.state import DeadRinger
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.rules.codec import Range
from rollbook.rules.content.encounters import FoeGroup
from rollbook.rules.content.foe_ratings import RATED_PARTY
from rollbook.rules.play.foe_groups import foe_of
from rollbook.rules.simulation import Simulation, table_of

# A line-up is accepted after this many fights, and the search for one stops after `MOST_SEARCHED`.
FIGHTS_MEASURED = 48
MOST_SEARCHED = 120
_BATCH = 8
# After n fights, a line-up is dropped if it misses its target by more than this many points divided by n.
_PATIENCE = 160

Fights = Annotated[int, Range(0, FIGHTS_MEASURED)]


@dataclass(frozen=True, kw_only=True)
class TunedFight:
    """Some foes, and how the simulated fights against them went. With no party, none were played."""

    foes: tuple[FoeGroup, ...]
    fights: Fights = 0
    wins: Fights = 0
    falls: Fights = 0

    def __post_init__(self) -> None:
        if max(self.wins, self.falls) > self.fights:
            raise ValueError("there cannot be more wins or falls than fights")

    def miss(self, target: FightTarget) -> int:
        """By how many points it is harder than the target. It is negative if easier, and 0 within it."""
        wins, falls = (percent(each, self.fights) for each in (self.wins, self.falls))
        harder = max(target.wins[0] - wins, falls - target.falls[1], 0)
        return harder or -max(wins - target.wins[1], target.falls[0] - falls, 0)


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """The boss's fight comes last in `fights`, which is empty if there were no foes to choose from."""

    party: tuple[str, ...] = ()
    fights: tuple[TunedFight, ...] = ()
    played: int = 0


class Step(NamedTuple):
    """How far the search has got: the line-up that it is on, counted from 0, and the fights for that one."""

    line_up: int
    fights: int


def percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole)


def rested_party(session: DeathShatterSession) -> list[DeadRinger]:
    """Everyone of the party as after a night's sleep, in an order that does not depend on the table."""
    passing = ("resolve", "bad-luck", "respawns", "in-great-cave")
    return [
        each.with_fields(
            resources={key: amount for key, amount in each.resources.items() if key not in passing},
            effects=(),
            drained={},
            uses={},
        )
        for each in sorted((session[key].character for key in session.lined_up(foes=False)), key=_name)
    ]


def _name(character: DeadRinger) -> str:
    return character.name


class Tuner:
    def __init__(self, session: DeathShatterSession, seed: int) -> None:
        self.session, self.seed, self.party = session, seed, rested_party(session)
        self.played = self._searched = self._number = 0
        self._fights: list[TunedFight] = []

    @property
    def tuning(self) -> Tuning:
        return Tuning(party=tuple(map(_name, self.party)), fights=tuple(self._fights), played=self.played)

    def steps(self, size: LabyrinthSize, difficulty: Difficulty) -> Iterator[Step | None]:
        """Pauses after each simulated turn. Each search starts from what the one before it has learned."""
        draws, foes = Draws(self.seed, "foes"), line_ups.candidates(self.session)
        targets = [*[difficulty.fights] * min(size.line_ups, size.fights), difficulty.boss]
        strength, fights = 100 * (len(self.party) or RATED_PARTY), self._fights
        for self._number, target in enumerate(targets if foes else ()):
            is_boss, used = self._number == len(targets) - 1, [each.foes[0].key for each in fights]
            choice = line_ups.in_order_of_choice(draws, foes, used, is_boss=is_boss)
            line_up, fight = yield from self._search(choice, target, strength * target.threat // 100, is_boss)
            fights.append(fight)
            if self.party:
                strength = (strength + 100 * line_up.threat // target.threat) // 2

    def _search(
        self, foes: Sequence[Candidate], target: FightTarget, total: int, is_boss: bool
    ) -> Generator[Step | None, None, tuple[LineUp, TunedFight]]:
        """The first line-up that stays within the target, or else the one that came nearest."""
        tried: dict[LineUp, tuple[Simulation, TunedFight]] = {}
        self._searched = 0
        while self._searched < MOST_SEARCHED and (
            line_up := line_ups.nearest_line_up(foes, max(1, total), tried, is_boss=is_boss)
        ):
            if not self.party:
                return line_up, TunedFight(foes=line_up.groups)
            simulation = self._simulation(line_up)
            fight = yield from self._measure(simulation, line_up, target)
            tried[line_up] = simulation, fight
            if not (miss := fight.miss(target)):
                return line_up, fight
            total = _next_total(line_up.threat, miss, fight)
        # Few fights flatter a line-up, so each one's miss counts for more the less it was measured.
        best = min(
            tried, key=lambda each: abs(tried[each][1].miss(target)) + _PATIENCE // tried[each][1].fights
        )
        return best, (yield from self._measure(tried[best][0], best, None))

    def _simulation(self, line_up: LineUp) -> Simulation:
        session = self.session
        foes = [
            foe.with_fields(name=f"{foe.name} {number + 1}")
            for group in line_up.groups
            if (foe := foe_of(session, group))
            for number in range(group.count)
        ]
        table = table_of(CODE, session.book, self.party, foes, session.table.settings)
        # A different seed for each line-up keeps one run of luck from misleading the whole search.
        return Simulation(CODE, session.book, table, self.seed * 10_000 + self.played)

    def _measure(
        self, simulation: Simulation, line_up: LineUp, target: FightTarget | None
    ) -> Generator[Step | None, None, TunedFight]:
        """Plays up to `FIGHTS_MEASURED`, and stops early once the line-up is clearly off its target."""
        tally = simulation.tally
        while True:
            fight = TunedFight(
                foes=line_up.groups, fights=tally.fights, wins=tally.wins, falls=tally.fights_with_a_fall
            )
            is_off = target and tally.fights and abs(fight.miss(target)) * tally.fights > _PATIENCE
            if is_off or tally.fights >= FIGHTS_MEASURED:
                return fight
            for _ in range(_BATCH):
                yield from simulation.turns(1, tally.fights)
                self.played, self._searched = self.played + 1, self._searched + 1
                yield Step(self._number, self._searched)


def _next_total(threat: int, miss: int, fight: TunedFight) -> int:
    """A fight that always goes the same way says little about how far off it is, so the step is then long."""
    is_one_sided = not fight.falls if miss < 0 else not fight.wins
    step = 150 if is_one_sided else 108 + abs(miss) // 2
    return threat * step // 100 if miss < 0 else threat * 100 // step
