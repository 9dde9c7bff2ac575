"""Everything that the site publishes, as a plain function of the content. Nothing here knows MkDocs."""

import json
from collections.abc import Mapping
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError
from markdown_it import MarkdownIt
from markupsafe import Markup

from rollbook.errors import RollbookError
from rollbook.games import GAME_IDS
from rollbook.rules.content import Rulebook
from rollbook.rules.names import slug
from rollbook.rules.words import counted, signed
from rollbook_site import project
from rollbook_site.bundle import fingerprint
from rollbook_site.content.problems import ContentError
from rollbook_site.content.schemas import schemas
from rollbook_site.editions.published_schema import published_schema
from rollbook_site.own_site.help_pages import help_documents
from rollbook_site.own_site.identity import identity_of
from rollbook_site.pictures import SitePictures
from rollbook_site.project_file import Project
from rollbook_site.site.addresses import api_url, relative, schema_url
from rollbook_site.site.emblems import emblem_svg
from rollbook_site.site.game_site import GameSite, Page
from rollbook_site.site.published_data import published_data
from rollbook_site.site.search_index import search_index
from rollbook_site.site.search_packing import packed
from rollbook_site.site.shortcuts import shortcuts
from rollbook_site.site.writer import Writer

SEARCH_INDEX = "search/entries.json"


class Site:
    """`own` is the project that the site is made from. Without one it is Rollbook's own site."""

    def __init__(
        self, books: Mapping[str, Rulebook], own: Project | None = None, pictures: SitePictures | None = None
    ) -> None:
        self.own, self.pictures = own, pictures or SitePictures()
        self.games = {key: _game_site(book) for key, book in books.items()}
        if own and own.last_edition_path:
            _add_changes(self.games, own, own.last_edition_path)
        self.pages = {page.url: page for game in self.games.values() for page in game.pages()}
        self.identity = identity_of(own, self.games, self.pictures.logo) if own else None
        self._rendered: dict[str, str] = {}
        self._templates = Environment(
            loader=FileSystemLoader(project.TEMPLATES),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.filters.update(counted=counted, signed=signed, slug=slug, emblem_svg=emblem_svg)
        self._templates.filters["markdown"] = _markdown
        self._templates.globals["shortcuts"] = shortcuts
        entries = (entry for book in books.values() for _, entry in book.entries())
        self._templates.globals["emblems"] = sorted({entry.emblem for entry in entries if entry.emblem})

    def render(self, page: Page) -> str:
        if page.url not in self._rendered:
            try:
                html = self.render_part(page.templates, page.url, page.game_id, page=page, **page.context)
            except (RollbookError, TemplateError) as error:
                raise RollbookError(f"the page /{page.url} cannot be drawn: {error}") from error
            self._rendered[page.url] = html
        return self._rendered[page.url]

    def render_part(self, templates: tuple[str, ...], url: str, game_id: str = "", **context: Any) -> str:
        """A page of no game is drawn with the first game."""
        game = self.games[game_id or next(iter(self.games))]
        return self._templates.select_template(templates).render(
            site=self,
            game=game,
            book=game.book,
            write=Writer(game.book, game.mentions, url),
            url=partial(relative, page_url=url),
            **context,
        )

    @cached_property
    def search_index(self) -> dict[str, Any]:
        index = search_index(self.games, self.pages, self.render)
        if self.own:
            index["documents"] += help_documents()
        return index

    @cached_property
    def files(self) -> dict[str, str]:
        """What is published besides pages and the bundle, by address."""
        files = {SEARCH_INDEX: _compact(packed(self.search_index))}
        for key, game in self.games.items():
            files[api_url(key)] = _compact(published_data(game.book))
            files[f"schemas/v1/{key}.json"] = _compact(published_schema(game.book))
            files |= {schema_url(key, name): _compact(schema) for name, schema in schemas(game.book).items()}
            for former, current in game.redirects():
                files[f"{former}index.html"] = self.render_part(
                    ("redirect.html",), former, to=self.pages[current]
                )
        return files

    def search_url(self) -> str:
        return _versioned_url(SEARCH_INDEX, self.files)

    def data_urls(self) -> dict[str, str]:
        """Each game's JSON, with a query that changes with it, so that no cache serves an old one."""
        return {key: _versioned_url(api_url(key), self.files) for key in self.games}


def _game_site(book: Rulebook) -> GameSite[Any]:
    package = book.game.id.replace("-", "_") if book.game.id in GAME_IDS else "generic"
    site: GameSite[Any] = import_module(f"rollbook_site.site.{package}").SITE(book)
    return site


def _add_changes(games: Mapping[str, GameSite[Any]], own: Project, last_edition: Path) -> None:
    from rollbook_site.editions.page import add_changes  # It imports this module.

    try:
        add_changes(games, last_edition)
    except RollbookError as error:
        raise ContentError([own.problem("last_edition", error.message)]) from None


def _markdown(text: str) -> Markup:
    """With no HTML and no images, so that it can neither run a script nor call another host."""
    return Markup(MarkdownIt("commonmark", {"html": False}).disable("image").render(text))


def _versioned_url(address: str, files: Mapping[str, str]) -> str:
    return f"{address}?v={fingerprint(files[address].encode())}"


def _compact(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
