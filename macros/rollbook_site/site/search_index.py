"""What the search worker fetches. `web/search/index-format.ts` describes each field."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from rollbook.errors import RollbookError
from rollbook.rules.content import Entry, PageWords
from rollbook_site.site.game_site import GameSite, Page
from rollbook_site.site.passages import Part, parts_of
from rollbook_site.site.writer import Writer

Document = dict[str, Any]

# The other names of the pages that every game has, and what players ask them for.
_ALIASES = {
    "roll": ["dice roller"],
    "build": ["character builder", "builder"],
    "sheet": ["sheet"],
    "gm": ["DM screen"],
    "reference": ["cheat sheet", "quick reference"],
    "settings": ["settings", "house rules"],
}
_ASKS = {
    "roll": [
        "odds",
        "probability",
        "dice calculator",
        "roll dice online",
        "roll history",
        "compare two rolls",
    ],
    "build": ["character generator", "pregens", "premade ready-made sample characters"],
    "sheet": ["my saved characters", "print a blank sheet", "export, import or back up a character"],
    "gm": [
        "initiative tracker",
        "track initiative for my players",
        "combat encounter tracker",
        "run a fight",
        "GM tools",
    ],
    "reference": ["printable rules summary"],
    "glossary": ["definitions", "dictionary of terms"],
    "rulings": ["errata", "FAQ", "contradictions in the book"],
    "settings": ["optional variant rules"],
    "unwritten": ["missing or unfinished rules"],
}
_TYPES = {"rules": "rule", "terms": "term"}
_TOOLS = ("roll", "build", "sheet", "gm")

_SITE_PAGES: list[Document] = [
    {
        "url": "offline/",
        "name": "Offline",
        "asks": ["use with no signal, internet or wifi", "install the app", "download or update the site"],
        "summary": "Keep the whole rulebook, its dice and your sheets on this device.",
    },
    {
        "url": "credits/",
        "name": "Credits",
        "asks": [
            "who wrote this game",
            "who made this game",
            "designer",
            "author",
            "license",
            "about this site",
        ],
        "summary": "Who wrote the games, and what this site is.",
    },
]


def search_index(
    games: Mapping[str, GameSite[Any]], pages: Mapping[str, Page], render: Callable[[Page], str]
) -> dict[str, Any]:
    documents = [
        _page(games[page.game_id], page, render)
        for page in pages.values()
        if games[page.game_id].is_listed(page.url.split("/")[1])
    ]
    for game in games.values():
        _check_pages(game, pages)
        documents += _rulings_and_settings(game)
    documents += [{**page, "type": "page", "kind": "Page"} for page in _SITE_PAGES]
    return {
        "games": {key: _vocabulary(game) for key, game in games.items()},
        "documents": [_without_blanks(document) for document in documents],
    }


def _vocabulary(game: GameSite[Any]) -> dict[str, Any]:
    about = game.book.game
    return {
        "name": about.name,
        "aliases": [about.id, *about.search.aliases],
        "synonyms": about.search.synonyms,
    }


def _check_pages(game: GameSite[Any], pages: Mapping[str, Page]) -> None:
    for path in game.book.game.search.pages:
        if f"{game.id}/{path}/" not in pages:
            raise RollbookError(f"{game.id}: `search.pages` names '{path}', and the game has no such page")


def _page(game: GameSite[Any], page: Page, render: Callable[[Page], str]) -> Document:
    document = {"url": page.url, "name": page.title, "game": game.id}
    if entry := page.context.get("entry"):
        return document | _entry(game, page.context["collection"], entry, render(page))
    # Other pages only list or repeat what entries say, so their text is left out.
    path, about = page.url.removeprefix(game.id).strip("/"), game.book.game
    words = about.search.pages.get(path, PageWords())
    return document | {
        "type": "page",
        "kind": "Tool" if path in _TOOLS else "List" if path in about.collections else "Page",
        "aliases": [*_ALIASES.get(path, ()), *words.aliases] if path else [about.id, *about.search.aliases],
        "asks": [*_ASKS.get(path, ()), *words.asks],
        "summary": page.description,
    }


def marked_kind(entry: Entry, kind: str) -> str:
    return f"Starter kit {kind.lower()}" if entry.starter_kit else kind


def _entry(game: GameSite[Any], collection: str, entry: Entry, html: str) -> Document:
    kind = game.kind(collection, entry)
    written = {section.id: section for section in entry.sections}
    return {
        "type": "draft" if entry.draft else _TYPES.get(collection, "kit" if entry.starter_kit else "entry"),
        "kind": f"Homebrew {kind.lower()}" if entry.homebrew else marked_kind(entry, kind),
        "aliases": entry.aliases,
        "asks": entry.asks,
        "summary": game.plain(entry.summary),
        "flavour": game.plain(entry.flavour),
        "sections": [
            _section(part, asks=written[part.id].asks)
            if part.id in written
            else _section(part, isGenerated=bool(part.id))
            for part in parts_of(html)
        ],
    }


def _rulings_and_settings(game: GameSite[Any]) -> Iterator[Document]:
    def document(url: str, name: str, kind: str, texts: Iterable[str]) -> Document:
        write = Writer(game.book, game.mentions, url)
        top = parts_of("".join(map(write.block, texts)))[0]
        about = {"url": url, "name": name, "game": game.id, "type": "ruling", "kind": kind}
        return about | {"sections": [_section(top)]}

    for ruling in game.book.rulings.values():
        url = f"{game.id}/rulings/#{ruling.id}"
        is_ours = game.book.game.is_ours(ruling, "ruling")
        kind = "Homebrew ruling" if ruling.homebrew else "Our ruling" if is_ours else "Ruling"
        yield document(url, ruling.name, kind, [ruling.ruling]) | {"asks": ruling.asks}
    for setting in game.book.settings.values():
        url = f"{game.id}/settings/#{setting.id}"
        # The default comes first, since the first line is shown when no other fits better.
        options = [setting.options[key] for key in dict.fromkeys([setting.default, *setting.options])]
        yield document(url, setting.name, "Table setting", options) | {"type": "setting"}


def _section(part: Part, **more: Any) -> Document:
    return _without_blanks(asdict(part) | more)


def _without_blanks(fields: Document) -> Document:
    return {key: value for key, value in fields.items() if value}
