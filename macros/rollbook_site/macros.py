"""The macros that pages call. mkdocs-macros-plugin loads this module."""

from typing import Any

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

    env.macro(generated_page)
    env.macro(part)


def _raw(html: str) -> str:
    """Wraps HTML in one block, so that Markdown leaves it unchanged."""
    return f'<div class="rb-page">\n{html}\n</div>'
