"""The thin layer between the site and MkDocs."""

import json
import logging
import re
import shutil
from html import escape
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemBytecodeCache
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
from rollbook_site import project
from rollbook_site.bundle import ensure_bundle
from rollbook_site.cli.output import print_warning
from rollbook_site.content.code_links import check_code_links
from rollbook_site.html_page import HtmlPage
from rollbook_site.own_site.help_pages import help_sources, without_marks
from rollbook_site.own_site.identity import Identity
from rollbook_site.project_file import read_project
from rollbook_site.project_games import load_games_of
from rollbook_site.relay import RELAY_FILE, relay_json
from rollbook_site.release import SERVICE_WORKER, stamp_release
from rollbook_site.site.game_site import Menu
from rollbook_site.site_loading import site_of
from rollbook_site.theme_values import theme_values
from rollbook_site.watching import watch_project

# Marks a folder as a built site, which a later build may replace.
MARKER = "rollbook.json"

_log = logging.getLogger("mkdocs.plugins.rollbook")

_GENERATED = "---\nrender_macros: true\n---\n{{ generated_page() }}\n"
_ROLL_PAGE = "roll.md"
# Of `docs/`, a project's site takes only these.
_FOR_ANY_SITE = ("index.md", _ROLL_PAGE, "offline.md", "credits.md", "assets/retire-sw.js")
_HEADING = re.compile(r'<h2 id="([^"]+)"[^>]*>(.*?)</h2>', re.DOTALL)
_TOOL = re.compile(r"<rb-(roll-page|builder|sheet|gm)[\s>]")
_UNUSED_THEME_FILES = re.compile(r"assets/(javascripts/|images/favicon|.*\.map$)")


class RollbookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    is_serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.is_serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        try:
            path = config.extra.get("project")
            own = read_project(Path(path)) if path else None
            # A warning in the log would stop a strict build.
            loaded = load_games_of(own, packs=_packs(config), warn=print_warning)
            check_code_links(loaded)
            self.site = site_of(loaded, own, _packs(config), print_warning)
            # Drawn now, since a failure within a macro would end the process.
            for page in self.site.pages.values():
                self.site.render(page)
            self.bundle = ensure_bundle().for_games(self.site.games)
            self.theme_values = theme_values(self.site, self.bundle, is_serving=self.is_serving)
        except RollbookError as error:
            raise PluginError(str(error)) from error
        config.theme.dirs.insert(0, str(project.THEME))
        if own and (identity := self.site.identity):
            # The theme escapes nothing itself.
            config.site_name, config.site_description = escape(identity.title), escape(identity.description)
            config.copyright = escape(own.footer)
            config.theme.update(logo=identity.logo.address, favicon="assets/icon-192.png")
        self.in_menu: set[str] = set()
        config.nav = self._whole_menu(list(config.nav or []))
        return config

    def _whole_menu(self, written: list[Any]) -> list[Any]:
        """`written` is the menu of `mkdocs.yml`. A project has its help pages in place of the manual."""
        at = next(index for index, item in enumerate(written) if _ROLL_PAGE in str(item))
        before, after = written[: at + 1], written[at + 1 :]
        games: Menu = [{game.book.game.name: game.menu()} for game in self.site.games.values()]
        if self.site.own:
            after = [{"Help": list(help_sources())}, *(item for item in after if "Manual" not in item)]
            if len(games) == 1:
                # The home page stands for the only game's front page, and its menu is the site's.
                before, games = written[:at], next(iter(self.site.games.values())).menu()[1:]
        return [*before, *self._nav(games), *after]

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
        if self.site.identity:
            self._make_own(files, config, self.site.identity)
        for address, data in self.site.pictures.published().items():
            files.append(File.generated(config, address, content=data))
        for url in self.site.pages:
            level = InclusionLevel.INCLUDED if url in self.in_menu else InclusionLevel.NOT_IN_NAV
            source = File.generated(config, _source(url), content=_GENERATED, inclusion=level)
            source.page = HtmlPage(None, source, config)
            files.append(source)
        for address, text in {
            **self.site.files,
            MARKER: json.dumps({"version": version("rollbook")}),
            RELAY_FILE: relay_json(config.extra.get("relay", self.site.own.relay if self.site.own else "")),
        }.items():
            files.append(File.generated(config, address, content=text.encode()))
        for address, path in self.bundle.files.items():
            files.append(File.generated(config, address, abs_src_path=str(path)))
        return files

    def _make_own(self, files: Files, config: MkDocsConfig, identity: Identity) -> None:
        """Swaps Rollbook's manual, logo and icons for the project's help pages, logo and icons."""
        for file in list(files):
            if file.src_dir == config.docs_dir and file.src_uri not in _FOR_ANY_SITE:
                files.remove(file)
            elif file.src_uri == _ROLL_PAGE and len(self.site.games) == 1:
                file.inclusion = InclusionLevel.NOT_IN_NAV
        for address, data in identity.files.items():
            files.append(File.generated(config, address, content=data))
        for name, markdown in help_sources().items():
            files.append(File.generated(config, name, content=markdown))

    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> Navigation:
        """Puts each page that is in no menu under its game's section, so that the menu opens there."""
        sections = {page.url: page.parent for page in nav.pages}
        for file in files.documentation_pages():
            if file.page and file.url in self.site.pages and file.url not in self.in_menu:
                file.page.parent = sections.get(f"{self.site.pages[file.url].game_id}/")
        return nav

    def on_env(self, env: Environment, *, config: MkDocsConfig, files: Files) -> Environment:
        env.bytecode_cache = _compiled_templates()
        env.globals["rollbook"] = self.theme_values
        env.tests["tool_page"] = lambda html: bool(_TOOL.search(html or ""))
        return env

    @event_priority(100)
    def on_page_markdown(self, markdown: str, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return without_marks(markdown)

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
        if self.site.own:
            watch_project(server, self.site.own)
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


def _compiled_templates() -> BytecodeCache:
    """Jinja compiles a template again whenever its text has changed."""
    folder = project.cache_folder() / f"theme-{version('jinja2')}"
    folder.mkdir(exist_ok=True)
    return FileSystemBytecodeCache(str(folder))


def _packs(config: MkDocsConfig) -> list[Path]:
    return list(map(Path, config.extra.get("packs", ())))


def _source(url: str) -> str:
    """A name that MkDocs turns into this address, without making the page its section's index."""
    return f"{url.rstrip('/')}.md"
