"""Writes the balance report as one HTML page, which needs no other file and runs no script."""

from collections.abc import Sequence

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rollbook.rules.request import Json
from rollbook.rules.words import capital, counted, listing
from rollbook_site import project
from rollbook_site.simulation.balance.charts import Bar, axis_marks, bar_chart
from rollbook_site.simulation.balance.wording import by_reason, label, points, summary


def report_page(report: Json, command: str) -> str:
    """`command` is what makes this report again."""
    environment = Environment(
        loader=FileSystemLoader(project.TEMPLATES / "balance"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "by_reason": by_reason,
        "capital": capital,
        "counted": counted,
        "label": label,
        "listing": listing,
        "percent": "{:.0%}".format,
        "points": points,
    }
    return environment.get_template("report.html").render(
        report=report,
        command=command,
        summary=summary(report),
        contest_chart=report["contest"] and _contest_chart(report["contest"]),
        purchase_charts=[_purchase_chart(each, report["purchases"]) for each in report["purchases"]],
    )


def _contest_chart(contest: Json) -> Markup:
    """Its bars start from an even match."""
    bars = [
        Bar(row["name"], 100 * row["win_rate"] - 50, 100 * low - 50, 100 * high - 50, row["verdict"])
        for row in contest["rows"]
        for low, high in [row["interval"]]
    ]
    reach = max(max(-each.low, each.high) for each in bars)
    step = next(each for each in (5, 10, 15, 20, 25) if 2 * each >= reach)
    title = f"How often each {contest['noun']} wins. The table below has the same numbers."
    return bar_chart(title, bars, range(-2 * step, 2 * step + 1, step), lambda mark: f"{mark + 50:g}%")


def _purchase_chart(chart: Json, charts: Sequence[Json]) -> Markup:
    """Charts in the same unit share a scale. What changed no fight is named under the chart instead."""
    bars = [
        Bar(row["name"], 100 * row["gain"], 100 * low, 100 * high, row["verdict"])
        for row in chart["rows"]
        for low, high in [row["gain_interval"]]
        if not row["changed_nothing"]
    ]
    if not bars:
        return Markup()
    alike = (row for each in charts if each["unit"] == chart["unit"] for row in each["rows"])
    ends = [100 * end for row in alike if not row["changed_nothing"] for end in row["gain_interval"]]
    title = f"{chart['title']}. The table below has the same numbers."
    return bar_chart(title, bars, axis_marks(min(ends), max(ends)), _signed)


def _signed(mark: float) -> str:
    return f"{mark:+g}".replace("-", "−") if mark else "0"
