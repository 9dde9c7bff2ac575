"""What happened over many simulated fights."""

import math
from collections import Counter
from dataclasses import dataclass, field

# How many standard deviations either side of an estimate hold the true rate 95 times in 100.
_Z_95 = 1.96


@dataclass
class Tally:
    """Every number is a sum over the fights, so tallies of different fights add up with `+`.

    The counters go by a member's key. Damage and healing are in points of the game's health.
    """

    fights: int = 0
    wins: int = 0
    losses: int = 0
    # The fights in which at least one of the party went down, even if they got up again.
    fights_with_a_fall: int = 0
    # By a number of rounds, how many fights lasted that long.
    rounds: Counter[int] = field(default_factory=Counter)
    falls: Counter[str] = field(default_factory=Counter)
    # What enemies lost to a member's moves. Damage over time, such as a burn, counts only as `taken`.
    dealt: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    healed: Counter[str] = field(default_factory=Counter)
    # By a member and the name of a supply, such as Karma, how much less of it they had at the end.
    spent: Counter[tuple[str, str]] = field(default_factory=Counter)
    # By a member and an entry's address, how often they used it.
    used: Counter[tuple[str, str]] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: own + getattr(other, name) for name, own in vars(self).items()})

    @property
    def unfinished(self) -> int:
        """The fights that reached the limit on rounds. They do not count as won."""
        return self.fights - self.wins - self.losses

    @property
    def win_rate(self) -> float:
        return self.per_fight(self.wins)

    @property
    def fall_rate(self) -> float:
        return self.per_fight(self.fights_with_a_fall)

    @property
    def interval(self) -> tuple[float, float]:
        """Where the true win rate lies, with 95% confidence."""
        return wilson_interval(self.wins, self.fights)

    @property
    def margin(self) -> float:
        """Half the width of the wider of two intervals: the win rate's and the fall rate's."""
        intervals = (self.interval, wilson_interval(self.fights_with_a_fall, self.fights))
        return max(high - low for low, high in intervals) / 2

    @property
    def average_rounds(self) -> float:
        return self.per_fight(sum(rounds * fights for rounds, fights in self.rounds.items()))

    def per_fight(self, total: int) -> float:
        return total / self.fights if self.fights else 0.0


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate. Unlike the textbook one, it still holds near 0% and 100%."""
    if not trials:
        return 0.0, 1.0
    square = _Z_95**2
    middle = (hits + square / 2) / (trials + square)
    half = _Z_95 * math.sqrt(hits * (trials - hits) / trials + square / 4) / (trials + square)
    return 0.0 if hits == 0 else middle - half, 1.0 if hits == trials else middle + half
