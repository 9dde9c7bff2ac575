"""The words that the balance report's page and the terminal share."""

from collections.abc import Iterator, Sequence

from rollbook.rules.request import Json
from rollbook.rules.words import counted, listing

_MOST_NAMED = 3


def label(row: Json) -> str:
    return f"{row['name']} (homebrew)" if row["homebrew"] else str(row["name"])


def points(gain: float) -> str:
    """A change of a rate in percentage points, such as "+2.5"."""
    rounded = round(100 * gain, 1)
    return f"{rounded:+.1f}".replace("-", "−") if rounded else "0.0"


def by_reason(rows: Sequence[Json]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for row in rows:
        names.setdefault(row["reason"], []).append(label(row))
    return names


def summary(report: Json) -> list[str]:
    """Names only the results whose intervals leave out an even match."""
    contest = report["contest"]
    found = [*([_contest(contest)] if contest else []), *map(_purchases, report["purchases"])]
    rows = [row for chart in (*([contest] if contest else []), *report["purchases"]) for row in chart["rows"]]
    if unclear := sum(row["verdict"] == "unclear" and not row.get("changed_nothing") for row in rows):
        found.append(
            f"{counted(unclear, 'result is', 'results are')} too close to tell. "
            "Raise --fights to settle more: four times as many halve the intervals."
        )
    return found


def _contest(contest: Json) -> str:
    def clear(verdict: str, side: str) -> Iterator[str]:
        rows = [row for row in contest["rows"] if row["verdict"] == verdict]
        if names := [f"{row['name']} ({row['win_rate']:.0%})" for row in rows]:
            verb = "wins" if len(names) == 1 else "win"
            yield f"{listing(names)} {verb} clearly {side} than half the time."

    found = [*clear("better", "more"), *clear("worse", "less")]
    return f"{contest['title']}: {' '.join(found) or 'no result is clearly above or below a half.'}"


def _purchases(chart: Json) -> str:
    better, worse = ([row for row in chart["rows"] if row["verdict"] == each] for each in ("better", "worse"))
    if all(row["changed_nothing"] for row in chart["rows"]):
        return f"{chart['title']}: of {len(chart['rows'])} tried, none made any difference to a fight."
    text = f"{chart['title']}: of {len(chart['rows'])} tried, "
    if better:
        unit = f" for each {chart['unit']} spent" if chart["unit"] else ""
        best, *others = better[:_MOST_NAMED]
        text += f"{counted(len(better), 'clearly helps', 'clearly help')}. "
        text += f"{best['name']} adds {100 * best['gain']:.1f} percentage points to the win rate{unit}."
        if others:
            following = listing(f"{row['name']} ({100 * row['gain']:.1f})" for row in others)
            text += f" Next {'is' if len(others) == 1 else 'are'} {following}."
    else:
        text += "none clearly helps."
    if idle := sum(row["changed_nothing"] for row in chart["rows"]):
        text += f" {idle} made no difference to any fight."
    if worse:
        text += (
            f" With these tactics, a team does clearly worse with {listing(row['name'] for row in worse)}."
        )
    return text
