"""The emblems of patrons, professions and the like, which are Material Design icons."""

from importlib.resources import files

from markupsafe import Markup

from rollbook.errors import RollbookError
from rollbook.rules.names import slug


def emblem_svg(name: str) -> Markup:
    icon = files("material") / "templates" / ".icons" / "material" / f"{name}.svg"
    if name != slug(name) or not icon.is_file():
        raise RollbookError(f"there is no Material Design icon '{name[:40]}' to use as an emblem")
    return Markup(icon.read_text(encoding="utf-8"))
