"""The macros that pages call. mkdocs-macros-plugin loads this module."""

from typing import Any

from rollbook_site.site import manual_lists
from rollbook_site.site.whole_site import Site


def define_env(env: Any) -> None:
    def site() -> Site:
        built: Site = env.conf.plugins["rollbook"].site
        return built

    def generated_page() -> str:
        """The body of the page that the content puts at this address."""
        return _raw(site().render(site().pages[env.page.url]))

    def part(name: str) -> str:
        """One of `templates/parts/`, for a hand-written page."""
        return _raw(site().render_part((f"parts/{name}.html",), env.page.url))

    def game_names() -> dict[str, str]:
        """The name of each game on the site, by its id."""
        return {key: game.book.game.name for key, game in site().games.items()}

    env.macro(generated_page)
    env.macro(part)
    env.macro(game_names)
    env.macro(manual_lists.operation_list)
    env.macro(manual_lists.sheet_action_list)
    env.macro(manual_lists.table_action_list)


def _raw(html: str) -> str:
    """Wraps HTML in one block, so that Markdown leaves it unchanged."""
    return f'<div class="rb-page">\n{html}\n</div>'
