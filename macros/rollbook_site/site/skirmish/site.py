"""What Skirmish's templates may ask."""

from functools import partial

from rollbook.games.skirmish.model import Move, Profession, Skirmish
from rollbook.games.skirmish.views import descriptions
from rollbook.games.skirmish.views.roller import play_example
from rollbook.rules.content import Entry, formula
from rollbook_site.site.catalog import Glance
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.skirmish import catalog_rows
from rollbook_site.site.skirmish.stat_rows import stat_rows
from rollbook_site.site.skirmish.tables import TABLES, Grid


class SkirmishSite(GameSite[Skirmish]):
    LEADING = ("actions", "skills", "professions")

    def __init__(self, book: Skirmish) -> None:
        super().__init__(book)
        self.bonus_words = partial(descriptions.bonus_words, book)
        self.play_example = partial(play_example, book)
        self.short_line = partial(descriptions.short_line, book)
        self.stat_rows = partial(stat_rows, book)

    def glance(self, entry: Entry) -> Glance | None:
        return catalog_rows.glance(self.book, entry)

    def description(self, entry: Entry) -> str:
        summary = super().description(entry)
        if isinstance(entry, Profession):
            return f"{summary} {self.bonus_words(entry)}"
        return f"{summary} {self.short_line(entry)}" if isinstance(entry, Move) else summary

    def grid(self, figure: str) -> Grid:
        return TABLES[figure](self.book)

    def moves_with(self, skill_id: str) -> list[Move]:
        """Those filed under a skill, and those that roll it or add it."""
        filed = {key for key, action in self.book.actions.items() if action.skill == skill_id}
        return [
            move
            for move in self.book.moves.values()
            if move.id in filed
            or skill_id in (check.skill for check in move.checks)
            or skill_id in formula.names(self.book.formula(move.shift or 0))
        ]

    def professions_with(self, skill_id: str) -> list[Profession]:
        return [each for each in self.book.professions.values() if each.bonuses.get(skill_id, 0) > 0]

    def causes_of(self, condition_id: str) -> list[Move]:
        return [
            move
            for move in self.book.moves.values()
            if any(each.starts == condition_id for each in move.effects_on("success", "critical"))
        ]
