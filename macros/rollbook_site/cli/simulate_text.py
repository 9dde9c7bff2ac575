"""Puts the results of `rollbook simulate` into words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from statistics import fmean

from rollbook.rules.content import Rulebook
from rollbook.rules.content.tactics import STANCES_IN_WORDS, TARGETS_IN_WORDS
from rollbook.rules.request import Json
from rollbook.rules.simulation import MOST_ROUNDS
from rollbook.rules.words import counted, listing, whole_percent
from rollbook_site.cli.journal_text import told_lines
from rollbook_site.cli.text_layout import columns, wrapped

# An average below this would be printed as 0.0.
_LEAST_SHOWN = 0.05
_OUTCOMES = {"win": "The party wins", "loss": "The party loses", "unfinished": "Neither side has won"}


def percent(rate: float) -> str:
    return whole_percent(Fraction(rate))


def result_lines(book: Rulebook, result: Json) -> Iterator[str]:
    groups = _groups(result["members"])
    yield from wrapped([_title(book, groups), "", *_warnings(result), *_headlines(result), ""])
    yield from _member_table(book, groups)
    yield from wrapped(
        [
            "Damage and healing are averages for one fight. A group's row is for each one of them.",
            *_supplies(book, groups),
            *_listed("How the foes fight", _foes_tactics(groups)),
            *_listed("Tactics", result["tactics"]),
            *_listed("Never used by these tactics", _unused(book, result["unusable"])),
            *_listed("Setting up", result["notes"]),
            "",
            f"Seed {result['seed']}. Repeat this run with --seed {result['seed']}, "
            "and add --watch to read one of its fights.",
        ]
    )


def watched_lines(book: Rulebook, watched: Json) -> Iterator[str]:
    yield _title(book, _groups(watched["members"]))
    yield f"This is fight {watched['fight']:,} of --seed {watched['seed']}."
    yield from _listed("Setting up", [*watched["warnings"], *watched["notes"]])
    names = [_one_line(member["name"]) for member in watched["members"]]
    for number, lines in groupby(watched["journal"], key=lambda line: line["round"]):
        told = (each for line in lines for each in told_lines(_one_line(line["text"]), names))
        yield from ("", f"Round {number}", *(f"  {each}" for each in told))
    yield from ("", f"{_OUTCOMES[watched['outcome']]} after {counted(watched['rounds'], 'round')}.")
    health = book.resources[book.game.health].name
    for member in watched["members"]:
        left = "down" if member["is_down"] else f"{member['health']} {health} left"
        yield f"  {_one_line(member['name'])}: {left}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _groups(members: Sequence[Json]) -> list[tuple[str, list[Json]]]:
    """Foes whose names differ only in a last number share a row. Each group comes after its label."""
    groups: dict[tuple[str, str], list[Json]] = {}
    for member in members:
        key = ("", re.sub(r" \d+$", "", member["name"])) if member["is_foe"] else (member["id"], "")
        groups.setdefault(key, []).append(member)
    return [
        (_one_line(f"{name} × {len(group)}" if len(group) > 1 else group[0]["name"]), group)
        for (_, name), group in groups.items()
    ]


def _title(book: Rulebook, groups: Sequence[tuple[str, list[Json]]]) -> str:
    party, foes = ([label for label, group in groups if group[0]["is_foe"] == side] for side in (False, True))
    return f"{book.game.name}: {listing(party)} against {listing(foes)}"


def _warnings(result: Json) -> list[str]:
    return [line for each in result["warnings"] for line in (f"Warning: {_one_line(each)}", "")]


def _foes_tactics(groups: Sequence[tuple[str, list[Json]]]) -> list[str]:
    """Kinds of foe that fight alike share a line."""
    labels: dict[str, dict[str, None]] = {}
    for label, group in groups:
        for foe in (each for each in group if each["is_foe"]):
            targets, stance = TARGETS_IN_WORDS[foe["targets"]], STANCES_IN_WORDS[foe["stance"]]
            labels.setdefault(f"({foe['stance']}): {targets} {stance}", {})[label] = None
    return [f"{listing(each)} {words}" for words, each in labels.items()]


def _headlines(result: Json) -> Iterator[str]:
    low, high = result["interval"]
    rounds = result["rounds"]
    yield (
        f"The party wins {percent(result['win_rate'])} of {counted(result['fights'], 'fight')} "
        f"(95% interval: {low:.1%} to {high:.1%})."
    )
    yield f"Someone in the party falls in {percent(result['fall_rate'])} of them."
    yield (
        f"A fight lasts {rounds['average']:.1f} rounds on average. "
        f"The shortest took {rounds['fewest']}, and the longest {rounds['most']}."
    )
    if result["unfinished"]:
        stalled = counted(result["unfinished"], "fight was", "fights were")
        yield f"{stalled} undecided after {MOST_ROUNDS} rounds, which does not count as a win."


def _member_table(book: Rulebook, groups: Sequence[tuple[str, list[Json]]]) -> list[str]:
    rows: list[Sequence[str]] = [
        ("", book.resources[book.game.health].name, "Falls", "Deals", "Takes", "Regains")
    ]
    for is_foe, side in groupby(groups, key=lambda each: each[1][0]["is_foe"]):
        rows.append(("Foes" if is_foe else "Party", *[""] * 5))
        for label, group in side:
            health, falls, *amounts = (
                fmean(member[key] for member in group)
                for key in ("health", "fall_rate", "damage_dealt", "damage_taken", "healed")
            )
            rows.append((f"  {label}", f"{health:.0f}", percent(falls), *(f"{each:.1f}" for each in amounts)))
    return columns(rows, numbers=range(1, 6))


def _supplies(book: Rulebook, groups: Sequence[tuple[str, list[Json]]]) -> Iterator[str]:
    for key, heading in (("spent", "Spent in an average fight"), ("used", "Times used in an average fight")):
        lines = []
        for label, group in groups:
            totals = sum((Counter(member[key]) for member in group), Counter[str]())
            amounts = [
                f"{book.name_at(name) if key == 'used' else name} {_amount(total / len(group))}"
                for name, total in totals.most_common()
            ]
            lines += [f"{label}: {', '.join(amounts)}"] if amounts else []
        yield from _listed(heading, lines or (["Nothing."] if key == "spent" else []))


def _amount(average: float) -> str:
    return f"{average:.1f}" if average >= _LEAST_SHOWN else "<0.1"


def _unused(book: Rulebook, unusable: Json) -> list[str]:
    """Entries that have the same reason share a line."""
    by_reason: dict[str, list[str]] = {}
    for address, reason in unusable.items():
        by_reason.setdefault(reason, []).append(book.name_at(address))
    return [f"{listing(names)}: {reason}" for reason, names in by_reason.items()]


def _listed(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", heading, *(f"  {_one_line(line)}" for line in lines)] if lines else []
