"""Plans the balance report's fights, and has them played."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass, field, replace
from itertools import combinations, islice
from random import Random
from typing import TypeVar

from rollbook.games import GAME_IDS, code_for
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.simulation import MOST_SEED
from rollbook_site.simulation.balance import bouts
from rollbook_site.simulation.balance.bouts import Batch, Bout, BoutResult
from rollbook_site.simulation.balance.builds import Builds, Purchase
from rollbook_site.simulation.balance.death_shatter import DeathShatterBuilds
from rollbook_site.simulation.balance.estimates import FEWEST_TEAMS
from rollbook_site.simulation.balance.qstar import QStarBuilds
from rollbook_site.simulation.balance.yaml_games import YamlGameBuilds
from rollbook_site.simulation.workers import share_out

# More teams narrow an interval better than more fights each do, but a team takes time to build.
_FIGHTS_OF_A_TEAM = 8
_MOST_TEAMS = 400
_SHARE_ON_TRIAL = 4
# A purchase with a requirement needs a crowd to choose its teams from.
_FEWEST_CROWDS = 4
_TOO_FEW = "The builder's Random button too seldom makes a character who can have it."
_OWN_BUILDS: Mapping[str, type[Builds]] = {"death-shatter": DeathShatterBuilds, "qstar": QStarBuilds}

TaskT = TypeVar("TaskT")
ResultT = TypeVar("ResultT")
Team = Sequence[Character]
# Given a total and a noun, it shows progress, and gives the function that counts some more.
ShowProgress = Callable[[int, str], AbstractContextManager[Callable[[int], object]]]


@dataclass(frozen=True, kw_only=True)
class Options:
    """`fights` are for each comparison. With `only`, just the entries at those addresses are measured."""

    fights: int
    team_size: int
    seed: int
    cores: int = 1
    settings: Mapping[str, str] = field(default_factory=dict)
    only: Collection[str] = ()

    @property
    def teams(self) -> int:
        return min(_MOST_TEAMS, max(FEWEST_TEAMS, self.fights // _FIGHTS_OF_A_TEAM))


@dataclass
class Findings:
    """Each comparison has one result for each of its teams."""

    pairs: dict[tuple[str, str], list[BoutResult]] = field(default_factory=dict)
    purchases: list[tuple[Purchase, list[BoutResult]]] = field(default_factory=list)
    # By address, with the reason.
    not_measured: dict[str, str] = field(default_factory=dict)
    unusable: dict[str, str] = field(default_factory=dict)


def builds_type(book: Rulebook) -> type[Builds]:
    return _OWN_BUILDS.get(book.game.id, Builds) if book.game.id in GAME_IDS else YamlGameBuilds


class Study:
    def __init__(self, builds: Builds, options: Options, show_progress: ShowProgress) -> None:
        self._builds, self._options, self._show_progress = builds, options, show_progress
        self._book, self._found = builds.book, Findings()

    def run(self) -> Findings:
        found, builds = self._found, self._builds
        unusable = code_for(self._book.game.id).unusable_entries(self._book)
        found.unusable = {key: why for key, why in unusable.items() if self._is_wanted(key)}
        found.not_measured = {
            key: why for key, why in builds.left_out().items() if self._is_wanted(key) and key not in unusable
        }
        wanted = [
            each
            for each in builds.purchases()
            if self._is_wanted(each.address) and each.address not in unusable
        ]
        if not (wanted or any(map(self._is_wanted, builds.main_options))):
            return found
        crowd = self._crowd()
        pairs, purchases = self._pairs(crowd), self._purchases(crowd, wanted)
        trial = max(FEWEST_TEAMS, self._options.teams // _SHARE_ON_TRIAL)
        tried = self._played([each[:trial] for _, each in purchases], "trial fight")
        # A purchase that made no difference to any trial fight is not worth the rest.
        rest = [
            [] if all(each.is_mirrored for each in results) else planned[trial:]
            for (_, planned), results in zip(purchases, tried, strict=True)
        ]
        played = self._played([*pairs.values(), *rest], "fight")
        found.pairs = dict(zip(pairs, played, strict=False))
        found.purchases = [
            (purchase, first + later)
            for (purchase, _), first, later in zip(purchases, tried, played[len(pairs) :], strict=True)
        ]
        return found

    def _played(self, comparisons: Sequence[Sequence[Bout]], noun: str) -> list[list[BoutResult]]:
        tasks = [bout for each in comparisons for bout in each]
        results = iter(self._shared_out(bouts.play_bout, tasks, [2 * each.fights for each in tasks], noun))
        return [list(islice(results, len(each))) for each in comparisons]

    def _is_wanted(self, address: str) -> bool:
        return not self._options.only or address in self._options.only

    def _shared_out(
        self,
        work: Callable[[Rulebook, TaskT], ResultT],
        tasks: Sequence[TaskT],
        sizes: Sequence[int],
        noun: str,
    ) -> list[ResultT]:
        done = []
        with (
            self._show_progress(sum(sizes), noun) as advance,
            closing(share_out(self._book, work, tasks, self._options.cores)) as results,
        ):
            for result, size in zip(results, sizes, strict=True):
                done.append(result)
                advance(size)
        return done

    def _crowd(self) -> list[Stats]:
        """Enough random characters that each option of the main pick is all but sure to fill its teams."""
        options, builds = self._options, self._builds
        needed = options.teams * options.team_size
        size = (needed + 4 * math.sqrt(needed)) * max(_FEWEST_CROWDS, len(builds.main_options))
        seeds = Random(options.seed)
        batches = [
            Batch(int(seeds.random() * MOST_SEED), options.settings)
            for _ in range(math.ceil(size / bouts.CHARACTERS_IN_A_BATCH))
        ]
        sizes = [bouts.CHARACTERS_IN_A_BATCH] * len(batches)
        made = self._shared_out(bouts.make_characters, batches, sizes, "new character")
        characters = (each for batch in made for each in batch)
        return [builds.equipped(builds.blank.after(each), number) for number, each in enumerate(characters)]

    def _teams(self, crowd: Sequence[Stats], suits: Callable[[Stats], bool]) -> list[Sequence[Stats]]:
        """Nobody is on two teams of one comparison. It gives none if there would be too few to judge by."""
        size = self._options.team_size
        chosen = list(islice(filter(suits, crowd), self._options.teams * size))
        teams: list[Sequence[Stats]] = [
            chosen[at : at + size] for at in range(0, len(chosen) - size + 1, size)
        ]
        return teams if len(teams) >= FEWEST_TEAMS else []

    def _bouts(self, meetings: Sequence[tuple[Team, Team]]) -> list[Bout]:
        """The nth meeting of every comparison has the same seeds, so that luck falls alike on them."""
        options = self._options
        each = max(1, round(options.fights / 2 / len(meetings)))
        return [
            Bout(team, rivals, options.settings, options.seed, number * each, each)
            for number, (team, rivals) in enumerate(meetings)
        ]

    def _pairs(self, crowd: Sequence[Stats]) -> dict[tuple[str, str], list[Bout]]:
        builds, teams = self._builds, dict[str, list[Team]]()
        for address in builds.main_options:
            followers = [each for each in crowd if builds.main_option_of(each) == address]
            if own := self._teams(followers, lambda _: True):
                teams[address] = [[each.character for each in team] for team in own]
            elif self._is_wanted(address):
                self._found.not_measured[address] = _TOO_FEW
        if len(builds.main_options) == 1:
            noun = self._book.game.picks[builds.main_pick].name
            self._found.not_measured |= dict.fromkeys(teams, f"There is no other {noun} to set it against.")
        fewest = min(map(len, teams.values()), default=0)
        return {
            (one, other): self._bouts(list(zip(teams[one][:fewest], teams[other], strict=False)))
            for one, other in combinations(teams, 2)
            if self._is_wanted(one) or self._is_wanted(other)
        }

    def _purchases(
        self, crowd: Sequence[Stats], wanted: Sequence[Purchase]
    ) -> list[tuple[Purchase, list[Bout]]]:
        planned = []
        for purchase in wanted:
            teams = self._teams(crowd, purchase.suits)
            if not teams and purchase.waived:
                purchase, teams = replace(purchase, note=purchase.waived), self._teams(crowd, lambda _: True)
            if not teams:
                self._found.not_measured[purchase.address] = _TOO_FEW
                continue
            pairs = [list(map(purchase.pair, team)) for team in teams]
            meetings = [([more for _, more in team], [less for less, _ in team]) for team in pairs]
            planned.append((purchase, self._bouts(meetings)))
        return planned
