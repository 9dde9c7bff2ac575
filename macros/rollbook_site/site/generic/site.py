"""What a YAML game's templates may ask."""

from functools import partial

from rollbook.games.generic.model import GameEntry, GenericBook
from rollbook.games.generic.model.book import ADVANCES, CONDITIONS, FOES
from rollbook.games.generic.rules.from_catalog import foe_from_catalog
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import Usable
from rollbook.games.generic.views.roller import play_example
from rollbook.rules.content import Entry
from rollbook_site.site.catalog import Glance
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.generic import odds_tables, stat_rows

_MOST_LEADING = 3


class GenericSite(GameSite[GenericBook]):
    def __init__(self, book: GenericBook) -> None:
        super().__init__(book)
        self.folder = "generic"
        own = [
            name
            for name in book.game.collections
            if name not in ("rules", "terms", "tables", ADVANCES, CONDITIONS, FOES)
        ]
        # What can be rolled is what a player looks up most.
        own.sort(key=lambda name: not any(map(book.roll_of, book.entries_of(name).values())))
        self.LEADING = tuple(own[:_MOST_LEADING])
        self.play_example = partial(play_example, book)
        self.stat_rows = partial(stat_rows.stat_rows, book)
        self.outcome_rows = partial(stat_rows.outcome_rows, book)
        self.roll_words = partial(stat_rows.roll_words, book)
        self.number_rows = partial(stat_rows.number_rows, book)
        self.odds_table = partial(odds_tables.odds_table, book)
        self.usable = partial(Usable.named, book)

    def advises_on(self, collection: str) -> bool:
        return collection in self.book.custom and collection not in (FOES, "tables")

    def glance(self, entry: Entry) -> Glance | None:
        book, health = self.book, self.book.game.health
        if not (isinstance(entry, GameEntry) and book.homes.get(entry.id) == FOES and health):
            return None
        stats = GenericStats(book, foe_from_catalog(book, entry))
        return Glance({book.resources[health].name: str(stats.max_health)})

    def glossary(self) -> list[tuple[str, Entry]]:
        book, words = self.book, super().glossary()
        rated = [
            (book.homes[key], book.by_id[key]) for key in book.ratings if book.homes[key] != "attributes"
        ]
        return sorted([*words, *rated], key=lambda word: word[1].name.lower().removeprefix("the "))

    def rolled_with(self, entry: GameEntry) -> list[str]:
        """The addresses of the entries that name this stat as one to roll with."""
        book = self.book
        return [
            book.address(key)
            for key, each in book.by_id.items()
            if entry.id in each.stat and book.roll_of(each)
        ]
