"""What Q*'s templates may ask."""

from functools import partial
from typing import Any

from rollbook.games.qstar.model import Check, Example, Feature, Perk, QStar, Skill
from rollbook.games.qstar.model.effects import ROLLS
from rollbook.games.qstar.rules.dice import stacked
from rollbook.games.qstar.views.descriptions import effect_lines, needs_words
from rollbook.games.qstar.views.roller import play_example
from rollbook.rules.content import Entry
from rollbook.rules.mechanics import Modifier
from rollbook_site.site.catalog import Glance
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.qstar import catalog_rows, stat_line, tables


class QStarSite(GameSite[QStar]):
    LEADING = ("skills", "attributes", "perks")

    def __init__(self, book: QStar) -> None:
        super().__init__(book)
        self.first_rules = [book.rules[key] for key in book.game.start_here]
        self.play_example = partial(play_example, book)
        self.stat_rows = partial(stat_line.stat_rows, book)
        self.table = partial(tables.table, book)

    def kind(self, collection: str, entry: Entry) -> str:
        if isinstance(entry, Skill):
            return f"{self.book.attributes[entry.attribute].family} skill"
        return super().kind(collection, entry)

    def glance(self, entry: Entry) -> Glance | None:
        return catalog_rows.glance(self.book, entry)

    def description(self, entry: Entry) -> str:
        return f"{super().description(entry)} {self.short_stat_line(entry)}".strip()

    def glossary(self) -> list[tuple[str, Entry]]:
        words = [*super().glossary(), *(("acquisitions", each) for each in self.book.acquisitions.values())]
        return sorted(words, key=lambda word: word[1].name.lower())

    def short_stat_line(self, entry: Entry) -> str:
        needs = (
            [f"Needs {needs_words(self.book, entry)}"]
            if isinstance(entry, Perk) and entry.requirement
            else []
        )
        return " · ".join([*needs, *(effect_lines(self.book, entry) if isinstance(entry, Feature) else [])])

    def rule_roller(self, check: Check) -> dict[str, Any]:
        """A bare roller with one check only."""
        request = {"game": self.id, "pool": None, "only": check}
        return {"request": request, "views": [self.code.operations["check.preview"](self.book, request)]}

    def play_stack(self, example: Example) -> tuple[list[bool], int]:
        """Whether each modifier counts, and their total."""
        given = [Modifier(each.name, each.by, type=each.type, origin=each.origin) for each in example.stack]
        counting = stacked(given)
        return [each in counting for each in given], sum(each.amount for each in counting)

    def bearing_on(self, entry: Entry) -> list[tuple[str, Feature]]:
        """The features that change or require a skill, an attribute or an Acquisition."""
        keys = {*self.book.roll_targets(entry.id), f"max-{entry.id}"} - {ROLLS}
        features = [(name, each) for name, each in self.book.entries() if isinstance(each, Feature)]
        return [(name, each) for name, each in features if keys & stat_line.touched(each)]
