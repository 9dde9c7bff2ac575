"""Who wins a roll, and how often. The game's declared `outcomes` judge both a real roll and the odds."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from typing import Literal, NamedTuple

from rollbook.dice.source import DiceSource
from rollbook.games.skirmish.model import Check, Skirmish
from rollbook.rules.content import Outcome
from rollbook.rules.mechanics import judge, outcome_chances

# What an outcome's `when` may read about a roll. `content/skirmish/game/mechanics.yaml` explains each.
FACTS = ("margin", "natural", "step", "wins-ties", "may-retaliate")
# A defender's roll is judged as the attacker's, and the result is then turned round.
_JUDGED_AS = {"defence": "attack", "resistance": "contest"}
_MOST_KNOWN_CHANCES = 1_000


class Score(NamedTuple):
    total: int
    is_natural: bool = False
    faces: tuple[int, ...] = ()


class Chances(NamedTuple):
    success: Fraction
    critical: Fraction
    retaliation: Fraction


@dataclass(frozen=True)
class Judgement:
    """In an opposed roll the `outcome` is the attacker's. `succeeded` is as the roller sees it."""

    outcome: Outcome
    succeeded: bool

    @property
    def is_critical(self) -> bool:
        return self.outcome.id == "critical"

    @property
    def allows_retaliation(self) -> bool:
        return self.outcome.id == "retaliation"

    @cached_property
    def outcomes(self) -> tuple[str, ...]:
        """The words that the `on` of the roller's effects may match."""
        if not self.succeeded:
            return ("failure",)
        return ("success", "critical") if self.is_critical else ("success",)


@dataclass(frozen=True, kw_only=True)
class Side:
    """One party to a roll. With `known` they have rolled already."""

    bonus: int = 0
    advantage: bool = False
    disadvantage: bool = False
    # The names of the conditions that give advantage and disadvantage.
    helped_by: tuple[str, ...] = ()
    hindered_by: tuple[str, ...] = ()
    uses_luck: bool = False
    is_stepped_down: bool = False
    known: Score | None = None

    @cached_property
    def keep(self) -> Literal["only", "higher", "lower"]:
        edge = bool(self.advantage or self.helped_by) - bool(self.disadvantage or self.hindered_by)
        if self.uses_luck or edge < 0:
            return "lower"
        return "higher" if edge else "only"

    def roll(self, sides: int, source: DiceSource) -> Score:
        if self.known:
            return self.known
        kept = source.draw(sides)
        faces = (kept,) if self.keep == "only" else (kept, source.draw(sides))
        if self.keep != "only":
            kept = min(faces) if self.keep == "lower" else max(faces)
        return Score(kept + self.bonus, kept == sides, faces)

    def scores(self, sides: int) -> list[tuple[Score, int]]:
        """Each score with the number of ways to roll it."""
        if self.known:
            return [(self.known, 1)]
        faces = range(1, sides + 1)
        higher = range(1, 2 * sides, 2)
        ways = {"only": [1] * sides, "higher": higher, "lower": higher[::-1]}[self.keep]
        return [(Score(face + self.bonus, face == sides), ways[face - 1]) for face in faces]

    def average(self, sides: int) -> Fraction:
        """The mean total, which is enough to tell the better of two rolls."""
        return Fraction(self.known.total) if self.known else _average_face(self.keep, sides) + self.bonus


@cache
def _average_face(keep: str, sides: int) -> Fraction:
    scores = Side(advantage=keep == "higher", disadvantage=keep == "lower").scores(sides)
    return Fraction(sum(score.total * ways for score, ways in scores), sum(ways for _, ways in scores))


@dataclass(frozen=True, kw_only=True)
class Matchup:
    """A check that is ready to roll: against `theirs`, against `dc`, or with neither for a bare total.

    `damage` is what a plain hit does, whichever side takes it, and a critical adds `critical_damage`.
    """

    check: Check
    mine: Side
    theirs: Side | None = None
    dc: int | None = None
    attacker_wins_ties: bool = False
    damage: int = 0
    critical_damage: int = 0

    @property
    def kind(self) -> str:
        """The id of its list among the game's `outcomes`."""
        return _JUDGED_AS.get(self.check.kind, self.check.kind)

    def judge(self, book: Skirmish, mine: Score, theirs: Score | None) -> Judgement | None:
        """None if there is nothing to judge the roll against."""
        if theirs is None and self.dc is None:
            return None
        theirs = theirs or Score(self.dc or 0)
        attack, defence = (theirs, mine) if self.check.is_defending else (mine, theirs)
        margin, natural = result = attack.total - defence.total, attack.is_natural
        if result not in self._judged:
            outcome = judge(book, self.kind, {**self._facts(), "margin": margin, "natural": natural})
            self._judged[result] = Judgement(outcome, (outcome.kind == "success") != self.check.is_defending)
        return self._judged[result]

    @cached_property
    def _judged(self) -> dict[tuple[int, bool], Judgement]:
        """A simulation rolls the same matchup many times."""
        return {}

    def chances(self, book: Skirmish) -> Chances | None:
        if self.theirs is None and self.dc is None:
            return None
        known = book.known_chances
        if not isinstance(chances := known.get(self), Chances):
            if len(known) > _MOST_KNOWN_CHANCES:
                known.clear()
            chances = known[self] = self._count_chances(book)
        return chances

    def _count_chances(self, book: Skirmish) -> Chances:
        """Rolls with the same margin end alike, so each margin is judged only once."""
        sides, margins = book.number("die-sides"), defaultdict[tuple[int, bool], int](int)
        mine, theirs = self.mine.scores(sides), (self.theirs or Side(known=Score(self.dc or 0))).scores(sides)
        pairs = product(theirs, mine) if self.check.is_defending else product(mine, theirs)
        for (attack, attack_ways), (defence, defence_ways) in pairs:
            margins[attack.total - defence.total, attack.is_natural] += attack_ways * defence_ways
        facts = self._facts()
        rolls = (
            ({**facts, "margin": by, "natural": natural}, ways) for (by, natural), ways in margins.items()
        )
        chances = outcome_chances(book, self.kind, rolls)
        wins = {each.id for each in book.game.outcomes[self.kind] if each.kind == "success"}
        success, never = sum((chances[key] for key in wins), Fraction()), Fraction()
        return Chances(
            1 - success if self.check.is_defending else success,
            chances.get("critical", never),
            chances.get("retaliation", never),
        )

    def damage_done(self, judged: Judgement) -> int:
        """The HP that the defender loses, whichever side that is."""
        if not self.check.is_blow or judged.outcome.kind != "success":
            return 0
        return self.damage + (self.critical_damage if judged.is_critical else 0)

    def _facts(self) -> dict[str, int]:
        """The facts that are known before the dice fall."""
        step = bool(self.theirs and self.theirs.is_stepped_down) - self.mine.is_stepped_down
        return {
            "step": -step if self.check.is_defending else step,
            "wins-ties": self.attacker_wins_ties,
            "may-retaliate": self.check.retaliation,
        }
