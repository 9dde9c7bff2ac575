"""Reads a colour that an author names, and gives the hue and strength that the theme takes from it."""

import math
from typing import NamedTuple

# The OKLCH chroma at which a colour counts as fully saturated. Paler ones tint the site less.
_FULL_CHROMA = 0.1


class Tint(NamedTuple):
    """`hue` is an angle on the OKLCH wheel. `strength` runs from 0, for grey, to 1."""

    hue: int
    strength: float = 1


def rgb(colour: str) -> tuple[int, int, int]:
    """Takes `#b3541e` or a CSS name such as `teal`. Raises ValueError for anything else."""
    from PIL import ImageColor  # Most commands need no colour, so they do not wait for Pillow.

    red, green, blue = ImageColor.getrgb(colour)[:3]
    if max(red, green, blue) > 255:
        raise ValueError(f"{colour} is out of range")
    return red, green, blue


def as_hex(colour: str) -> str:
    return "#{:02x}{:02x}{:02x}".format(*rgb(colour))


def tint(colour: str) -> Tint:
    """Converts sRGB to OKLab with the matrices that define that space, and keeps its angle and radius."""
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (byte / 255 for byte in rgb(colour))
    ]
    cones = [
        math.cbrt(_dot(row, linear))
        for row in (
            (0.4122214708, 0.5363325363, 0.0514459929),
            (0.2119034982, 0.6806995451, 0.1073969566),
            (0.0883024619, 0.2817188376, 0.6299787005),
        )
    ]
    green_to_red = _dot((1.9779984951, -2.4285922050, 0.4505937099), cones)
    blue_to_yellow = _dot((0.0259040371, 0.7827717662, -0.8086757660), cones)
    return Tint(
        round(math.degrees(math.atan2(blue_to_yellow, green_to_red))) % 360,
        round(min(math.hypot(green_to_red, blue_to_yellow) / _FULL_CHROMA, 1), 2),
    )


def _dot(weights: tuple[float, ...], values: list[float]) -> float:
    return sum(weight * value for weight, value in zip(weights, values, strict=True))
