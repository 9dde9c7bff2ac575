"""The emblems of patrons, professions and the like, which are Material Design icons."""

from functools import cache
from importlib.resources import files

from markupsafe import Markup

from rollbook.errors import RollbookError
from rollbook.rules.names import nearest, slug


@cache
def emblem_svg(name: str) -> Markup:
    icons = files("material") / "templates" / ".icons" / "material"
    if name != slug(name) or len(name) > 100 or not (icons / f"{name}.svg").is_file():
        known = (each.name.removesuffix(".svg") for each in icons.iterdir() if each.name[:1] == name[:1])
        raise RollbookError(
            f"there is no Material Design icon '{name[:40]}' to use as an emblem{nearest(name, known)}"
        )
    return Markup((icons / f"{name}.svg").read_text(encoding="utf-8"))
