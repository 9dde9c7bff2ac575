"""What Death:Shatter's templates may ask."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, partial
from typing import ClassVar, get_args

from markupsafe import Markup

from rollbook.games.death_shatter.model import DeathShatter, Faction, ListedItem, Skill, Speed
from rollbook.games.death_shatter.model.labyrinths import ListedLabyrinth
from rollbook.games.death_shatter.rules.labyrinth_plans import fitted
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.reputation import attitude
from rollbook.games.death_shatter.rules.routes import Route, cheapest_route, open_at_creation
from rollbook.games.death_shatter.rules.state import Labyrinth
from rollbook.games.death_shatter.validation import examples
from rollbook.games.death_shatter.validation.design_review import learnable
from rollbook.games.death_shatter.views.advice import OWNED
from rollbook.games.death_shatter.views.labyrinth_map import room_map
from rollbook.rules.content import Entry
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.names import POOL_COLLECTIONS
from rollbook.rules.views.room_map import RoomMap
from rollbook_site.site.catalog import Glance
from rollbook_site.site.death_shatter import catalog_rows, chance_tables, labyrinth_rows, stat_line, trees
from rollbook_site.site.game_site import GameSite
from rollbook_site.site.tree_layout import Drawing
from rollbook_site.site.writer import Writer


class DeathShatterSite(GameSite[DeathShatter]):
    LEADING = ("skills", "attributes", "patrons")

    AUDIENCE_NAMES: ClassVar[dict[str, str]] = {
        "dead-ringers": "Dead-Ringers in general",
        "everyone": "Anyone else",
        "recruits": "Possible recruits",
    }

    def __init__(self, book: DeathShatter) -> None:
        super().__init__(book)
        self.attitude = partial(attitude, book)
        self.cheapest_route = partial(cheapest_route, book)
        self.open_at_creation = partial(open_at_creation, book)
        self.dc_table = partial(chance_tables.dc_table, book)
        self.play_payment = partial(examples.play_payment, book)
        self.play_example = partial(examples.play_roll, book)
        self.loadout = partial(catalog_rows.loadout, book)
        self.room_rows = partial(labyrinth_rows.room_rows, book)
        self.first_session = next(iter(on_offer(book, {}, book.labyrinths).values()), None)
        self.short_stat_line = partial(stat_line.short_stat_line, book)

    def advises_on(self, collection: str) -> bool:
        return collection in (*POOL_COLLECTIONS, *OWNED)

    def kind(self, collection: str, entry: Entry) -> str:
        if isinstance(entry, ListedItem):
            return catalog_rows.ITEM_KINDS[entry.kind]
        return entry.kind.capitalize() if isinstance(entry, Skill) else super().kind(collection, entry)

    def glance(self, entry: Entry) -> Glance | None:
        return catalog_rows.glance(self.book, entry)

    def description(self, entry: Entry) -> str:
        summary = super().description(entry)
        return f"{summary} {self.short_stat_line(entry)}" if isinstance(entry, Skill) else summary

    def stat_rows(self, entry: Entry, write: Writer) -> list[tuple[str, Markup | str]]:
        if isinstance(entry, Skill):
            return list(stat_line.StatLine(self.book, entry, write).rows())
        if isinstance(entry, ListedLabyrinth):
            return list(labyrinth_rows.labyrinth_rows(entry))
        return list(catalog_rows.catalog_rows(self.book, entry, write))

    def labyrinth_map(self, listed: ListedLabyrinth) -> RoomMap:
        return room_map(listed, fitted(Labyrinth(name=listed.name), listed), is_numbered=True)

    def weeks_by_attribute(self, route: Route) -> dict[int, int]:
        """From the fewest dice that an attribute can have, until more no longer shorten the training."""
        least = self.book.game.starting_dice["attribute"]
        weeks = {dice: route.weeks(self.book, dice) for dice in range(least, MAX_DICE)}
        return {dice: each for dice, each in weeks.items() if each != weeks.get(dice - 1)}

    def is_learnable(self, skill: Skill) -> bool:
        return skill.id in learnable(self.book)

    def check_tables(self, skill: Skill) -> list[chance_tables.ChanceTable]:
        return [
            table for check in skill.checks if (table := chance_tables.check_table(self.book, skill, check))
        ]

    def finder_filters(self) -> dict[str, tuple[str, list[tuple[str, str]]]]:
        """Each filter's label and options. The keys are those of `finder_facts` and of the address."""
        book = self.book
        drained = {
            pool: book.pool(pool).name for skill in book.skills.values() for pool in self.drained_pools(skill)
        }
        attributes = dict.fromkeys(skill.attribute for skill in book.skills.values())
        kinds = dict.fromkeys(skill.kind for skill in book.skills.values())
        return {
            "attribute": ("Attribute", [(key, book.attributes[key].name) for key in attributes]),
            "kind": ("Kind", [(kind, kind.capitalize()) for kind in kinds]),
            "patron": ("Patron", [(patron.id, patron.label) for patron in book.patrons.values()]),
            "speed": ("Speed", [(speed, speed.capitalize()) for speed in get_args(Speed)]),
            "drains": ("Drains", sorted(drained.items())),
        }

    def finder_facts(self, skill: Skill) -> dict[str, str | None]:
        return {
            "data-attribute": skill.attribute,
            "data-kind": skill.kind,
            "data-patron": skill.patron,
            "data-speed": " ".join(skill.speed),
            "data-drains": " ".join(self.drained_pools(skill)) or None,
            "data-new": "yes" if open_at_creation(self.book, skill) else None,
        }

    def tree(self, root: Entry) -> list[Drawing]:
        """A tradition's boons, or a patron's apart from those."""
        if isinstance(root, Skill):
            return trees.skill_tree(self.skills_where(lambda skill: skill.tradition == root.id))
        return trees.skill_tree(
            self.skills_where(lambda skill: skill.patron == root.id and not skill.tradition)
        )

    def skills_where(self, fits: Callable[[Skill], bool]) -> list[Skill]:
        return [skill for skill in self.book.skills.values() if fits(skill)]

    def drained_pools(self, skill: Skill) -> list[str]:
        return list({**skill.cost, **(skill.cost_on_failure or {})})

    @cached_property
    def skills_by(self) -> dict[tuple[str, str], list[Skill]]:
        """Skills by what they do to another entry, as in `skills_by["drains", "dodge"]`."""
        index: dict[tuple[str, str], list[Skill]] = defaultdict(list)
        for skill in self.book.skills.values():
            relations = {
                "drains": self.drained_pools(skill),
                "needs": skill.prerequisites(),
                "inflicts": skill.inflicts,
                "guards": skill.immunities,
                "attribute": [skill.attribute],
                "patron": [skill.patron or ""],
            }
            for relation, others in relations.items():
                for other in others:
                    index[relation, other].append(skill)
        return index

    @cached_property
    def powers(self) -> dict[str, Faction]:
        """Patrons and factions together, by address."""
        return {
            f"{name}/{entry.id}": entry for name, entry in self.book.entries() if isinstance(entry, Faction)
        }
