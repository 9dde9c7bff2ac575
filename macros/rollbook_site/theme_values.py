"""What the theme's templates read as `rollbook`, and the page's scripts as `config`."""

from collections import defaultdict
from importlib.metadata import version
from typing import Any

from rollbook_site.bundle import Bundle
from rollbook_site.own_site import help_pages
from rollbook_site.own_site.identity import page_styles
from rollbook_site.site.shortcuts import Shortcut, shortcuts
from rollbook_site.site.whole_site import Site


def theme_values(site: Site, bundle: Bundle, *, is_serving: bool) -> dict[str, Any]:
    games_by_shortcuts: dict[tuple[Shortcut, ...], list[str]] = defaultdict(list)
    for key, game in site.games.items():
        games_by_shortcuts[shortcuts(game)].append(key)
    return {
        **bundle.web,
        "flagship": next(iter(site.games)),
        "styles": page_styles(site.games, site.own),
        "shortcuts": games_by_shortcuts,
        "logo": site.identity and site.identity.logo,
        "tagline": "" if site.own else "A rulebook that rolls",
        "browser": _browser_config(site, bundle) | {"offline": not is_serving},
    }


def _browser_config(site: Site, bundle: Bundle) -> dict[str, Any]:
    """`web/config.ts` describes each field."""
    return {
        **bundle.runtime,
        "engine": bundle.web["engine"],
        "search": bundle.web["search"],
        "searchIndex": site.search_url(),
        "games": site.data_urls(),
        "gameNames": {key: each.book.game.name for key, each in site.games.items()},
        "release": version("rollbook"),
        "app": "" if site.own else "Rollbook",
        "fileSuffix": site.identity.file_suffix if site.identity else "rollbook",
        "diceHelp": f"{help_pages.FOLDER if site.own else 'manual'}/dice/",
    }
