"""One game's pages, and what their templates may ask about the game."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

from rollbook.api import Engine
from rollbook.games import code_for
from rollbook.rules.content import Entry, Rulebook, Ruling, Topic
from rollbook.rules.content.prose import NAMED_PAGES, link_name, plain
from rollbook.rules.views import foe_ratings, table_rolls
from rollbook.rules.views.ready_made import loadout_names
from rollbook_site.site import catalog, custom_entries, page_words
from rollbook_site.site.addresses import entry_url
from rollbook_site.site.mentions import Mentions
from rollbook_site.site.references import referrers

BookT = TypeVar("BookT", bound=Rulebook)

# A menu holds page addresses and named groups of them.
Menu = list["str | dict[str, Menu]"]


@dataclass(frozen=True, kw_only=True)
class Page:
    """`templates` are tried in order. `description` is what a chat app shows under the link."""

    url: str
    title: str
    description: str
    game_id: str
    templates: tuple[str, ...]
    context: Mapping[str, Any] = field(default_factory=dict)


class GameSite(Generic[BookT]):
    """A game adds its own pages, labels and menu by overriding.

    It supplies `stat_rows(entry, write)` and `play_example(roll)` for the shared templates.
    """

    # The collections that stand at the top of the menu.
    LEADING: tuple[str, ...] = ()

    def __init__(self, book: BookT) -> None:
        self.book = book
        self.id = book.game.id
        self.mentions = Mentions(book)
        self.code = code_for(self.id)
        # The folder of the game's own templates.
        self.folder = self.id
        # What has changed since the last edition, if the project names one.
        self.changes: Any = None
        self.field_rows = partial(custom_entries.field_rows, book)
        self.field_line = partial(custom_entries.field_line, book)
        self.filters = partial(custom_entries.filters, book)
        self.filter_facts = partial(custom_entries.filter_facts, book)
        self.table_rows = custom_entries.table_rows
        self.glance_filters = catalog.filters
        self.tactics_words = partial(catalog.tactics_words, book)
        self.rating_label = partial(foe_ratings.rating_label, book)
        self.rating_sentences = partial(foe_ratings.rating_sentences, book)
        self.total_threat = partial(foe_ratings.total_threat, book)
        self.threat_in_words = foe_ratings.THREAT_IN_WORDS

    def pages(self) -> Iterator[Page]:
        game = self.book.game
        yield self.page("", game.name, self.plain(game.summary), "game.html")
        about = f"Make a {game.name} roll or type any dice, and see the exact odds."
        yield self.page("roll/", "Roll", about, "parts/roll.html")
        yield self.page(
            "build/", "Build a character", f"Make a {game.name} character, step by step.", "build.html"
        )
        yield self.page(
            "sheet/", "Character sheet", f"Play a {game.name} character, and keep it safe.", "sheet.html"
        )
        yield self.page(
            "gm/", "GM screen", f"Run a {game.name} fight and campaign, with no server.", "gm.html"
        )
        for name in NAMED_PAGES:
            yield self.page(f"{name}/", *page_words.named_page(self.book, name), f"{name}.html")
        if game.packs:
            about = page_words.homebrew_about(self.book)
            yield self.page("homebrew/", "Homebrew", about, "homebrew.html")
        if self.changes is not None:
            about = f"What has changed in {game.name} since the last edition."
            yield self.page("changes/", "What changed", about, "changes.html")
        for name, kind in game.collections.items():
            templates = (f"{name}-list.html", "collection.html")[name in self.book.custom :]
            yield self.page(f"{name}/", kind.name, self.plain(kind.summary), *templates, collection=name)
        for name, entry in self.book.entries():
            path = f"{name}/{entry.id}/"
            templates = (
                "custom-entry.html" if name in self.book.custom else f"{name}-entry.html",
                "entry.html",
            )
            description = self.description(entry)
            if entry.homebrew:
                description = f"Homebrew. {description}"
            elif entry.starter_kit:
                description = f"Our starter kit, not the book's. {description}"
            yield self.page(path, entry.name, description, *templates, collection=name, entry=entry)

    def page(self, path: str, title: str, description: str, *templates: str, **context: Any) -> Page:
        return Page(
            url=f"{self.id}/{path}",
            title=title,
            description=description,
            game_id=self.id,
            templates=tuple(
                name for template in templates for name in (f"{self.folder}/{template}", template)
            ),
            context=context,
        )

    def redirects(self) -> Iterator[tuple[str, str]]:
        """Pairs of an entry's former address and its current one."""
        for name, entry in self.book.entries():
            for former in entry.former_ids:
                yield entry_url(self.id, name, former), entry_url(self.id, name, entry.id)

    def menu(self) -> Menu:
        top = ["roll", "build", "sheet", "gm", *self.LEADING]
        if self.book.game.packs:
            top.append("homebrew")
        if self.changes is not None:
            top.append("changes")
        chapters = self.chapters.items()
        menu: Menu = [
            f"{self.id}/",
            *self.urls(*top),
            *({chapter: self.urls(*(f"rules/{rule.id}" for rule in rules))} for chapter, rules in chapters),
            {"Lists": self.urls(*(name for name in self.book.game.collections if name not in self.LEADING))},
            *self.urls("glossary", "reference"),
            {page_words.additions_heading(self.book): self.urls("rulings", "settings", "unwritten")},
        ]
        return [each for each in menu if isinstance(each, str) or all(each.values())]

    def is_listed(self, path: str) -> bool:
        """A game that is YAML alone keeps its empty pages out of the menu and the search."""
        book = self.book
        if path not in NAMED_PAGES or not book.game.by_author:
            return True
        contents = {
            "rulings": book.rulings,
            "settings": book.settings,
            "unwritten": any(entry.unwritten for _, entry in book.entries()),
            "glossary": self.glossary(),
        }
        return bool(contents.get(path, True))

    @cached_property
    def chapters(self) -> dict[str, list[Topic]]:
        chapters: dict[str, list[Topic]] = defaultdict(list)
        for _, entry in self.book.entries():
            if isinstance(entry, Topic):
                chapters[entry.chapter].append(entry)
        return chapters

    def next_rule(self, rule: Topic) -> list[Topic]:
        rules = [each for chapter in self.chapters.values() for each in chapter]
        return rules[rules.index(rule) + 1 :][:1]

    def urls(self, *paths: str) -> Menu:
        return [f"{self.id}/{path}/" for path in paths if self.is_listed(path)]

    def roller(self, pool_id: str | None) -> dict[str, Any]:
        """A roller's request and its first views, so that it draws before the engine is up."""
        request = {"game": self.id, "pool": pool_id, "in_page": True}
        preview = self.code.operations["check.preview"]
        first = preview(self.book, request)
        others = [preview(self.book, {**request, "check": at}) for at in range(1, len(first["checks"]))]
        return {"request": request, "views": [first, *others]}

    def table_roller(self, address: str) -> dict[str, Any]:
        request = {"game": self.id, "table": address}
        return {"request": request, "views": [table_rolls.preview(self.book, request)]}

    def advises_on(self, collection: str) -> bool:
        """Whether these entries' pages should start the engine to ask about the active character."""
        return collection not in ("rules", "terms", "foes", *self.book.custom)

    def builder_start(self) -> dict[str, Any]:
        """The builder's first step, and each ready-made character with its sheet, to use with no engine."""
        engine = Engine({self.id: self.book})

        def made(screen: str, **options: str | bool) -> dict[str, Any]:
            save = engine.answer({"op": "character.new", "game": self.id, "seed": 0, **options})["save"]
            view = engine.answer({"op": "character.view", "game": self.id, "save": save, "screen": screen})
            return {"save": save, "view": view}

        def equipped(ready_id: str) -> dict[str, Any]:
            names = loadout_names(self.code.characters, self.book, ready_id)
            return (
                {"equipped": {**made("sheet", ready_made=ready_id, equipped=True), "loadout": names}}
                if names
                else {}
            )

        ready = [
            {"summary": self.plain(each.summary), **made("sheet", ready_made=each.id), **equipped(each.id)}
            for each in self.book.game.ready_made
        ]
        return {"blank": made("builder"), "ready": ready, "marksReadyMade": self.book.has_our_ready_made}

    def plain(self, text: str) -> str:
        return plain(self.book, text)

    def kind(self, collection: str, entry: Entry) -> str:
        return self.book.game.collections[collection].singular

    def glance(self, entry: Entry) -> catalog.Glance | None:
        """What a list compares about a piece of gear or a foe."""
        return None

    def glances(self, collection: str) -> dict[str, catalog.Glance]:
        return catalog.glances(self.book, collection, self.glance)

    def description(self, entry: Entry) -> str:
        return self.plain(entry.summary)

    def name_of(self, address: str) -> str:
        return link_name(self.book, address)

    def glossary(self) -> list[tuple[str, Entry]]:
        """Terms, and whatever else the prose treats as one of the game's words."""
        words = [
            (name, entry)
            for name, entry in self.book.entries()
            if name in ("terms", "attributes", "conditions") or (name == "rules" and entry.mentions)
        ]
        return sorted(words, key=lambda word: word[1].name.lower().removeprefix("the "))

    @cached_property
    def referrers(self) -> dict[str, list[str]]:
        return referrers(self.book, self.mentions)

    @cached_property
    def rulings_on(self) -> dict[str, list[Ruling]]:
        notes: dict[str, list[Ruling]] = defaultdict(list)
        for ruling in self.book.rulings.values():
            for address in dict.fromkeys(touched.partition("#")[0] for touched in ruling.touches):
                notes[address].append(ruling)
        return notes
