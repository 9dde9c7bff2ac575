"""Makes a site's light and dark colours from the one or two that an author names."""

import colorsys

Rgb = tuple[int, int, int]
Scheme = dict[str, str]

# For a project that names no colour: a plain blue on a nearly grey page.
DEFAULT_ACCENT, DEFAULT_PAGE = "#2b5d8c", "#78808a"
# WCAG asks for 4.5 between text and its background.
LEAST_CONTRAST = 4.6

_MOST_PAGE_SATURATION = 0.4
# How light each of the style sheets' colours is, from 0 to 1.
_LIGHT = {"page": 0.955, "panel": 0.99, "sunk": 0.905, "line": 0.78, "ink": 0.11, "night": 0.1}
_DARK = {"page": 0.065, "panel": 0.105, "sunk": 0.15, "line": 0.23, "ink": 0.93}


def rgb(colour: str) -> Rgb:
    """Takes `#b3541e` or a CSS name such as `teal`. Raises ValueError for anything else."""
    from PIL import ImageColor  # Most commands need no colour, so they do not wait for Pillow.

    red, green, blue = ImageColor.getrgb(colour)[:3]
    if max(red, green, blue) > 255:
        raise ValueError(f"{colour} is out of range")
    return red, green, blue


def as_hex(colour: str) -> str:
    return "#{:02x}{:02x}{:02x}".format(*rgb(colour))


def contrast(first: str, second: str) -> float:
    """The ratio that WCAG defines, from 1 for the same colour to 21 for black on white."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, background: str) -> str:
    """The colour itself if text in it can be read on the background, or else its nearest shade that can."""
    hue, lightness, saturation = _hls(colour)
    step = -0.01 if contrast("black", background) > contrast("white", background) else 0.01
    while contrast(colour, background) < LEAST_CONTRAST and 0 < lightness + step < 1:
        lightness += step
        colour = _from_hls(hue, lightness, saturation)
    return colour


def palette(accent: str, page: str) -> tuple[Scheme, Scheme]:
    """The light and the dark values of the `--rb-` colours. If one colour is blank, it follows the other."""
    accent, page = accent or page or DEFAULT_ACCENT, page or accent or DEFAULT_PAGE
    hue, _, saturation = _hls(page)
    saturation = min(saturation, _MOST_PAGE_SATURATION)
    light, dark = (
        {name: _from_hls(hue, lightness, saturation) for name, lightness in shades.items()}
        for shades in (_LIGHT, _DARK)
    )
    for scheme, soft in ((light, 0.33), (dark, 0.72)):
        scheme["flame"] = readable(accent, scheme["sunk"])
        scheme["edge"] = readable(_from_hls(hue, 0.5, saturation / 2), scheme["panel"])
        scheme["soft"] = readable(_from_hls(hue, soft, saturation / 2), scheme["sunk"])
    # The header is dark in both schemes, so its accent is the dark scheme's.
    light |= {"neon": dark["flame"], "neon-line": "linear-gradient(var(--rb-neon) 0 0)"}
    light |= {"on-night": dark["soft"], "pointed": "var(--rb-flame)"}
    return light, dark | {"on-flame": dark["page"], "glow": "transparent"}


def _luminance(colour: str) -> float:
    parts = (byte / 255 for byte in rgb(colour))
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _hls(colour: str) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*(byte / 255 for byte in rgb(colour)))


def _from_hls(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, lightness, saturation)).hex()
