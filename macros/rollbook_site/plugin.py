"""The thin layer between the site and MkDocs."""

import json
import logging
import re
import shutil
from html import escape
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from rollbook import RollbookError
from rollbook.games import FLAGSHIP
from rollbook_site import project
from rollbook_site.bundle import ensure_bundle
from rollbook_site.cli.output import print_warning
from rollbook_site.content.code_links import check_code_links
from rollbook_site.content.loader import load_games
from rollbook_site.html_page import HtmlPage
from rollbook_site.release import SERVICE_WORKER, stamp_release
from rollbook_site.site.game_site import Menu
from rollbook_site.site.whole_site import Site

# Marks a folder as a built site, which a later build may replace.
MARKER = "rollbook.json"

_log = logging.getLogger("mkdocs.plugins.rollbook")

_GENERATED = "---\nrender_macros: true\n---\n{{ generated_page() }}\n"
_GAMES_MENU_AFTER = "roll.md"
_HEADING = re.compile(r'<h2 id="([^"]+)"[^>]*>(.*?)</h2>', re.DOTALL)
_TOOL = re.compile(r"<rb-(roll-page|builder|sheet|gm)[\s>]")
_UNUSED_THEME_FILES = re.compile(r"assets/(javascripts/|images/favicon|.*\.map$)")


class RollbookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    is_serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.is_serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        try:
            # A warning in the log would stop a strict build.
            loaded = load_games(project.CONTENT, packs=_packs(config), warn=print_warning)
            check_code_links(loaded)
            self.site = Site({key: game.book for key, game in loaded.items()})
            # Drawn now, since a failure within a macro would end the process.
            for page in self.site.pages.values():
                self.site.render(page)
            self.bundle = ensure_bundle()
        except RollbookError as error:
            raise PluginError(str(error)) from error
        config.theme.dirs.insert(0, str(project.THEME))
        browser = {
            **self.bundle.runtime,
            "engine": self.bundle.web["engine"],
            "search": self.bundle.web["search"],
            "searchIndex": self.site.search_url(),
            "games": self.site.data_urls(),
            "gameNames": {key: each.book.game.name for key, each in self.site.games.items()},
            "release": version("rollbook"),
            "offline": not self.is_serving,
        }
        looks = {key: each.book.game.look for key, each in self.site.games.items()}
        config.extra["rollbook"] = {
            **self.bundle.web,
            "flagship": FLAGSHIP,
            "looks": looks,
            "browser": browser,
        }
        self.in_menu: set[str] = set()
        written = list(config.nav or [])
        at = next(index for index, item in enumerate(written) if _GAMES_MENU_AFTER in str(item)) + 1
        games: Menu = [{game.book.game.name: game.menu()} for game in self.site.games.values()]
        config.nav = [*written[:at], *self._nav(games), *written[at:]]
        return config

    def _nav(self, menu: Menu) -> list[Any]:
        self.in_menu.update(item for item in menu if isinstance(item, str))
        return [
            _source(item)
            if isinstance(item, str)
            else {escape(name): self._nav(part) for name, part in item.items()}
            for item in menu
        ]

    def on_files(self, files: Files, *, config: MkDocsConfig) -> Files:
        for file in [file for file in files if _UNUSED_THEME_FILES.match(file.src_uri)]:
            files.remove(file)
        for url in self.site.pages:
            level = InclusionLevel.INCLUDED if url in self.in_menu else InclusionLevel.NOT_IN_NAV
            source = File.generated(config, _source(url), content=_GENERATED, inclusion=level)
            source.page = HtmlPage(None, source, config)
            files.append(source)
        for address, text in {
            **self.site.files,
            MARKER: json.dumps({"version": version("rollbook")}),
        }.items():
            files.append(File.generated(config, address, content=text.encode()))
        for address, path in self.bundle.files.items():
            files.append(File.generated(config, address, abs_src_path=str(path)))
        return files

    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> Navigation:
        """Puts each page that is in no menu under its game's section, so that the menu opens there."""
        sections = {page.url: page.parent for page in nav.pages}
        for file in files.documentation_pages():
            if file.page and file.url in self.site.pages and file.url not in self.in_menu:
                file.page.parent = sections[f"{self.site.pages[file.url].game_id}/"]
        return nav

    def on_env(self, env: Environment, *, config: MkDocsConfig, files: Files) -> Environment:
        env.tests["tool_page"] = lambda html: bool(_TOOL.search(html or ""))
        return env

    def on_page_content(self, html: str, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        # Set only now, after the macros have run, since they would treat a title as a template.
        if generated := self.site.pages.get(page.url):
            game = self.site.games[generated.game_id].book.game
            page.title = escape(generated.title)
            page.meta.update(
                description=escape(generated.description), game=escape(game.name), game_id=game.id
            )
            headings = [(anchor, re.sub("<[^>]+>", "", name)) for anchor, name in _HEADING.findall(html)]
            page.toc = get_toc(
                [{"level": 2, "id": key, "name": name, "children": []} for key, name in headings]
            )
        # A wide table in the manual scrolls sideways, and a keyboard must be able to do that too.
        return html.replace("<table>", '<table tabindex="0">')

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        if self.is_serving:
            # An offline cache would hide each edit, even one left by a built site at the same address.
            shutil.copyfile(folder / "assets" / "retire-sw.js", folder / SERVICE_WORKER)
        else:
            stamp_release(folder, self.bundle.web["serviceWorker"])

    def on_serve(self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Any) -> LiveReloadServer:
        for folder in (
            project.CONTENT,
            project.TEMPLATES,
            project.THEME,
            project.ROOT / "web",
            *_packs(config),
        ):
            server.watch(str(folder))

        def rebuild() -> None:
            """Rebuilds, and survives a failure, after which MkDocs would hold requests until a good build."""
            try:
                builder()
            except Abort:
                _log.error("Still serving the last good site.")

        server.builder = rebuild
        return server


def _packs(config: MkDocsConfig) -> list[Path]:
    return list(map(Path, config.extra.get("packs", ())))


def _source(url: str) -> str:
    """A name that MkDocs turns into this address, without making the page its section's index."""
    return f"{url.rstrip('/')}.md"
