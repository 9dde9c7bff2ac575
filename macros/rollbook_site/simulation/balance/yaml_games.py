"""In a game that is YAML alone, a pick may offer only part of a collection, and may bring gear."""

from collections.abc import Mapping

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules.build_problems import options_of
from rollbook.games.generic.rules.creation import with_starting_gear
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.rules.content import Entry
from rollbook.rules.mechanics import Character, Stats
from rollbook_site.simulation.balance.builds import Builds


class YamlGameBuilds(Builds):
    book: GenericBook
    blank: GenericStats

    def options_of(self, pick_id: str) -> Mapping[str, Entry]:
        return options_of(self.blank, pick_id)

    def with_picks(self, stats: Stats, picks: Mapping[str, tuple[str, ...]]) -> Character:
        assert isinstance(stats, GenericStats)
        return with_starting_gear(self.book, stats.character.with_fields(picks=picks))
