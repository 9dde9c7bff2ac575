"""The book's colours, which are the site's own."""

from rollbook.rules.content import Rulebook
from rollbook.rules.content.declarations import Look
from rollbook_site.colours import palette
from rollbook_site.project_file import Project

# The hues of the style sheets, for a game that has no `look`.
_DEFAULT_LOOK = Look(page_hue=295, accent_hue=225)


def colours_of(book: Rulebook, own: Project | None) -> dict[str, str | tuple[float, float, int]]:
    """Each is `#rrggbb`, or a lightness, chroma and hue in OKLCH."""
    look = book.game.look
    if own and (own.colours.accent or own.colours.page or look is None):
        light, _ = palette(own.colours.accent, own.colours.page)
        names = {"accent": "flame", "bright": "neon", "night": "night", "tint": "page", "hairline": "line"}
        return {name: light[on_site] for name, on_site in names.items()}
    look = look or _DEFAULT_LOOK
    return {
        "accent": (0.42, 0.1, look.accent_hue),
        "bright": (0.84, 0.1, look.accent_hue),
        "night": (0.2, 0.04, look.page_hue),
        "tint": (0.96, 0.014, look.page_hue),
        "hairline": (0.82, 0.03, look.page_hue),
    }
