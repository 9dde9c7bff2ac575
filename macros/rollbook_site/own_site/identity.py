"""The name, colours and logo of a project's site, in the form that the theme reads."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rollbook import RollbookError
from rollbook.games import FLAGSHIP
from rollbook.rules.content.declarations import Look
from rollbook.rules.names import slug
from rollbook_site.colours import Scheme, palette
from rollbook_site.content.problems import ContentError
from rollbook_site.pictures.logo import Logo, make_logo
from rollbook_site.pictures.picture_file import PictureFile
from rollbook_site.project_file import Project
from rollbook_site.site.game_site import GameSite

MANIFEST = "assets/app.webmanifest"


@dataclass(frozen=True)
class PageStyle:
    """A page takes its colours from `palette`, or else from `look`, or else from the style sheets."""

    corners: str
    look: Look | None = None
    palette: tuple[Scheme, Scheme] | None = None


@dataclass(frozen=True)
class Identity:
    title: str
    description: str
    logo: Logo
    # It ends the name of a downloaded save, as in `Wren.lantern-marsh.json`.
    file_suffix: str
    # The logo, the icons and the web manifest, by address.
    files: Mapping[str, bytes]


def page_styles(games: Mapping[str, GameSite[Any]], own: Project | None) -> dict[str, PageStyle]:
    """By game id, with "" for the pages of no game, which look like the first game's."""
    styles = {key: _page_style(key, each.book.game.look, own) for key, each in games.items()}
    return {"": next(iter(styles.values())), **styles}


def _page_style(game_id: str, look: Look | None, own: Project | None) -> PageStyle:
    # The style sheets' own colours and corners are this game's look.
    has_look = look is not None or game_id == FLAGSHIP
    corners = (own and own.corners) or (look.corners if look else "cut" if has_look else "round")
    accent, page = (own.colours.accent, own.colours.page) if own else ("", "")
    if has_look and not (accent or page):
        return PageStyle(corners, look)
    return PageStyle(corners, palette=palette(accent, page))


def identity_of(own: Project, games: Mapping[str, GameSite[Any]], logo_file: PictureFile | None) -> Identity:
    light, _ = palette(own.colours.accent, own.colours.page)
    try:
        # With no colour named, pages take each game's own, and white goes with all of them.
        die = light["neon"] if own.colours.accent or own.colours.page else "#ffffff"
        logo = make_logo(logo_file, die, light["night"])
    except RollbookError as error:
        raise ContentError([own.problem("logo", error.message)]) from None
    description = own.description or _description(games)
    manifest = json.dumps(_manifest(own.title, description, light["night"]), ensure_ascii=False)
    files = {**logo.files, MANIFEST: manifest.encode()}
    return Identity(own.title, description, logo, slug(own.title)[:30].strip("-") or "save", files)


def _description(games: Mapping[str, GameSite[Any]]) -> str:
    first, *others = games.values()
    if not others:
        return first.plain(first.book.game.summary)
    *names, last = (each.book.game.name for each in games.values())
    return f"Rules, dice and character sheets for {', '.join(names)} and {last}."


def _manifest(title: str, description: str, colour: str) -> dict[str, Any]:
    return {
        "name": title,
        "short_name": title,
        "description": description,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
            {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
            {"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
        ],
    }
