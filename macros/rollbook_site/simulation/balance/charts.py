"""Draws the balance report's bars with their intervals, as SVG that the page's own styles colour."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import tostring

import pygal
from markupsafe import Markup
from pygal.etree import etree
from pygal.style import Style

# In pixels on a phone. A wider page scales the whole chart up.
_WIDTH, _ROW, _AXIS = 360, 24, 40
_FONT_SIZE = 12
_LONGEST_LABEL = 20
_MOST_STEPS = 5


class Bar(NamedTuple):
    """`verdict` becomes the bar's class."""

    label: str
    value: float
    low: float
    high: float
    verdict: str


def axis_marks(low: float, high: float) -> list[float]:
    """Round numbers that cover a range, and 0 with it."""
    low, high = min(low, 0), max(high, 0)
    least = (high - low or 1) / _MOST_STEPS
    power = 10 ** math.floor(math.log10(least))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= least)
    return [round(each * step, 6) for each in range(math.floor(low / step), math.ceil(high / step) + 1)]


def bar_chart(
    title: str, bars: Sequence[Bar], marks: Sequence[float], word: Callable[[float], str]
) -> Markup:
    """The bars start from 0. `word` gives the label of one of the axis's `marks`."""
    # pygal would otherwise use lxml wherever that is installed.
    etree.to_etree()
    chart = pygal.HorizontalBar(
        width=_WIDTH,
        height=_ROW * len(bars) + _AXIS,
        margin=4,
        margin_right=14,
        show_legend=False,
        truncate_label=_LONGEST_LABEL,
        range=(marks[0], marks[-1]),
        style=Style(label_font_size=_FONT_SIZE, major_label_font_size=_FONT_SIZE),
        js=(),
        css=(),
    )
    chart.x_labels = [each.label for each in reversed(bars)]
    chart.y_labels = [{"value": each, "label": word(each)} for each in marks]
    values = [
        {"value": each.value, "ci": {"low": each.low, "high": each.high}, "node": {"class": each.verdict}}
        for each in reversed(bars)
    ]
    chart.add(title, values)
    svg = chart.render_tree()
    # These hold pygal's own styles, and the data for its tooltips.
    for parent in list(svg.iter()):
        parent[:] = [
            each for each in parent if each.tag not in ("defs", "desc", "title") and not callable(each.tag)
        ]
    svg.attrib = {"viewBox": svg.attrib["viewBox"], "role": "img", "aria-label": title}
    return Markup(tostring(svg, encoding="unicode"))
