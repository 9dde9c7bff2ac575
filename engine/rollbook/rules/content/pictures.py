"""A picture in an entry."""

from dataclasses import dataclass

from rollbook.rules.content.fields import Model, Prose


@dataclass(frozen=True, kw_only=True)
class Picture(Model):
    """`file` is a path within the `pictures` folder. `alt` describes it for a reader who cannot see it."""

    file: str
    alt: str
    caption: Prose = ""
