"""The parts of a rulebook that every game has."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from rollbook.rules.content.custom_fields import CustomField, RandomTable
from rollbook.rules.content.declarations import Budget, Grid, Look, Outcome, Pick, Resource, Stat, Turns
from rollbook.rules.content.fields import Formula, Holds, Id, Link, Model, Predicate, Prose, Refers
from rollbook.rules.content.foe_ratings import FoeRating
from rollbook.rules.content.pictures import Picture

# One of the tables that the game's engine can draw into a page.
Figure = Annotated[str, Holds("figure")]
# What players type into search when this is the answer, such as "how do I heal". Only search reads it.
Asks = tuple[str, ...]

LONGEST_NAME = 80


def _check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME or "\n" in name:
        raise ValueError(f"a name is one line of 1 to {LONGEST_NAME} characters")


@dataclass(frozen=True, kw_only=True)
class Input(Model):
    """A number that a formula needs and only the table knows, such as the turns a focus has been held."""

    name: str
    start: int = 0
    minimum: int = 0
    maximum: int = 99
    # A limit that follows the character. Going past it is for the GM to allow.
    at_most: Formula | None = None
    # A resource that remembers it between uses. A sheet starts the input at that amount.
    kept_in: Annotated[str, Refers(("resources",))] | None = None

    def __post_init__(self) -> None:
        if not self.minimum <= self.start <= self.maximum:
            raise ValueError(f"`start` must lie between {self.minimum} and {self.maximum}")


@dataclass(frozen=True, kw_only=True)
class Section(Model):
    """A heading and its text. The id is the heading's permanent anchor."""

    id: Id
    name: str
    text: Prose = ""
    figure: Figure | None = None
    asks: Asks = ()


@dataclass(frozen=True, kw_only=True)
class Record(Model):
    """`homebrew` names the pack that added this, or that `replaces` the book's. The loader sets it.

    It also lists the fields that a pack or a project has `rewritten` whole, and those it has only `edited`.
    """

    id: Id
    name: str
    homebrew: str = ""
    replaces: bool = False
    rewritten: tuple[str, ...] = field(default=(), compare=False)
    edited: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        _check_name(self.name)

    @property
    def is_changed(self) -> bool:
        """Whether a pack or a project added it or changed it, as homebrew or as the author's own."""
        return bool(self.homebrew or self.replaces or self.rewritten)

    @property
    def label(self) -> str:
        """Its name, for a list that has no room for a badge."""
        return f"{self.name} (homebrew)" if self.homebrew else self.name


@dataclass(frozen=True, kw_only=True)
class Entry(Record):
    """Anything with a page of its own.

    `automation` says whether a sheet applies the entry's rule, the table narrates it, or the book has not
    written it. `left_to_you` tells players which part of an applied rule the sheet does not do for them.
    `emblem` names the Material Design icon that stands for the entry, such as `fire`. An entry of the
    `starter_kit` is ours and not the book's, and a table setting hides it.
    """

    summary: Prose
    aliases: tuple[str, ...] = ()
    asks: Asks = ()
    former_ids: tuple[Id, ...] = ()
    flavour: Prose = ""
    text: Prose = ""
    sections: tuple[Section, ...] = ()
    see_also: tuple[Link, ...] = ()
    draft: bool = False
    unwritten: Prose = ""
    ours: Prose = ""
    automation: Literal["applied", "narrative", "unwritten"] | None = None
    left_to_you: Prose = ""
    everyday_word: bool = False
    mentions: tuple[str, ...] | None = None
    emblem: Annotated[str, Holds("emblem")] = ""
    pictures: tuple[Picture, ...] = ()
    starter_kit: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if len({section.id for section in self.sections}) < len(self.sections):
            raise ValueError("each of an entry's `sections` needs its own `id`")
        if self.draft and not self.unwritten:
            raise ValueError("a draft needs `unwritten`, to say what the book leaves out")
        if self.automation == "unwritten" and not self.unwritten:
            raise ValueError("`automation: unwritten` needs `unwritten`, to say what the book leaves out")
        if self.left_to_you and self.automation is None:
            raise ValueError("`left_to_you` needs `automation`, which is applied, narrative or unwritten")

    @property
    def label(self) -> str:
        return f"{self.name} (starter kit)" if self.starter_kit and not self.homebrew else super().label


@dataclass(frozen=True, kw_only=True)
class CustomEntry(Entry):
    """An entry of a collection that a designer has declared. The loader gathers its `fields`."""

    fields: Mapping[str, Any] = field(default_factory=dict)
    table: RandomTable | None = None


@dataclass(frozen=True, kw_only=True)
class Term(Entry):
    """A glossary word that has no other entry."""


@dataclass(frozen=True, kw_only=True)
class WorkedExample(Model):
    """Its text works formulas out with the values in `given`. Each game adds what its engine can play."""

    name: str
    text: Prose
    section: Id | None = None
    given: Mapping[Id, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Topic(Entry):
    """One page of the rules. Chapters group the menu."""

    chapter: str = "How to play"
    examples: tuple[WorkedExample, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        anchors = {None, *(section.id for section in self.sections)}
        for example in self.examples:
            if example.section not in anchors:
                raise ValueError(
                    f"the example '{example.name}' follows no section: there is no '{example.section}'"
                )


@dataclass(frozen=True, kw_only=True)
class Ruling(Record):
    """A call where a book disagrees with itself or stops short."""

    topic: str = "Other rulings"
    book: tuple[Prose, ...] = ()
    ruling: Prose
    why: Prose = ""
    touches: tuple[Link, ...] = ()
    asks: Asks = ()


@dataclass(frozen=True, kw_only=True)
class Setting(Record):
    """A choice that each table makes for itself."""

    options: Mapping[Id, Prose]
    default: Id
    see: Link
    ruling: Annotated[str, Refers(("rulings",))] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.default not in self.options:
            raise ValueError(f"the default '{self.default}' is not one of {', '.join(self.options)}")


@dataclass(frozen=True, kw_only=True)
class Collection(Model):
    """What the site calls one kind of entry, and the fields that a designer has declared for it."""

    name: str
    singular: str
    summary: Prose
    fields: Mapping[Id, CustomField] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ReferenceCard(Model):
    """One box of the table reference."""

    name: str
    see: Link
    text: Prose = ""
    figure: Figure | None = None
    homebrew: str = ""


@dataclass(frozen=True, kw_only=True)
class SheetField(Model):
    """A free-text field of the character sheet, with the lines that it gets on paper."""

    name: str
    lines: int = 1


@dataclass(frozen=True, kw_only=True)
class ReadyMade(Model):
    """A character to start playing with. `build` has the form of a build file."""

    id: Id
    summary: Prose
    build: Mapping[str, Any]
    homebrew: str = ""

    def __post_init__(self) -> None:
        if not self.build.get("name"):
            raise ValueError("a ready-made character's `build` needs a `name`")


@dataclass(frozen=True, kw_only=True)
class Pack(Model):
    """A homebrew pack's name and credit. Files at the top of the pack belong to `game`.

    `by_author` marks a project's changes to a built-in game as its author's own, and so not homebrew.
    """

    name: str
    authors: tuple[str, ...] = ()
    summary: str = ""
    game: str = ""
    by_author: bool = False

    def __post_init__(self) -> None:
        _check_name(self.name)


@dataclass(frozen=True, kw_only=True)
class HouseRule(Model):
    """A change of a pack's that has no page to be marked on, such as a removal or a new number."""

    pack: str
    heading: str
    name: str
    detail: str


@dataclass(frozen=True, kw_only=True)
class PageWords(Model):
    """How search finds a page that is not an entry."""

    aliases: tuple[str, ...] = ()
    asks: Asks = ()


@dataclass(frozen=True, kw_only=True)
class SearchWords(Model):
    """A game's own vocabulary. Only search reads it."""

    # Other names of the game itself.
    aliases: tuple[str, ...] = ()
    # A word of the pages, and what players type in its place.
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # By address within the game, such as `patrons` for that list.
    pages: Mapping[Id, PageWords] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Game(Model):
    """A game's credit, the numbers that its engine and its prose both read, and its mechanics."""

    id: Id
    name: str
    authors: tuple[str, ...]
    credit: Prose = ""
    summary: Prose
    collections: Mapping[Id, Collection]
    numbers: Mapping[Id, Formula] = field(default_factory=dict)
    inputs: Mapping[Id, Input] = field(default_factory=dict)
    reference: tuple[ReferenceCard, ...] = ()
    sheet_fields: Mapping[Id, SheetField] = field(default_factory=dict)
    ready_made: tuple[ReadyMade, ...] = ()
    packs: tuple[Pack, ...] = ()
    search: SearchWords = field(default_factory=SearchWords)
    stats: Mapping[Id, Stat] = field(default_factory=dict)
    resources: Mapping[Id, Resource] = field(default_factory=dict)
    # The id of the resource that damage takes away.
    health: Id = ""
    # Named predicates, which others can then read by name. Every game has `down`.
    predicates: Mapping[Id, Predicate] = field(default_factory=dict)
    # How a page words a named predicate, such as "you wear no armor".
    facts: Mapping[Id, str] = field(default_factory=dict)
    picks: Mapping[Id, Pick] = field(default_factory=dict)
    budgets: Mapping[Id, Budget] = field(default_factory=dict)
    # For each kind of check, its outcomes in the order that they are tried.
    outcomes: Mapping[Id, tuple[Outcome, ...]] = field(default_factory=dict)
    turns: Turns = field(default_factory=Turns)
    grid: Grid = field(default_factory=Grid)
    look: Look | None = None
    # The loader sets the rest. Every word of a game that is YAML alone is `by_author`, and a built-in game
    # is `revised` once its author has changed it. `rewritten` holds paths such as `numbers.die-sides`.
    by_author: bool = False
    revised: bool = False
    rewritten: tuple[str, ...] = ()
    edited: tuple[str, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    # By a foe's id. A foe that has changed since it was rated is left out.
    foe_ratings: Mapping[Id, FoeRating] = field(default_factory=dict)

    def has_our_numbers(self, *keys: str) -> bool:
        """Whether nobody has changed these numbers, so that a screen may still call them our defaults."""
        return not self.by_author and all(f"numbers.{key}" not in self.rewritten for key in keys)

    def is_ours(self, record: Record, field_name: str) -> bool:
        """Whether a field, such as a ruling's `ruling`, holds Rollbook's words and must be marked so."""
        return not self.by_author and field_name not in record.rewritten
