"""Rolls of dice notation as the tray shows them."""

from collections.abc import Iterator, Sequence

from rollbook.dice import Group, Roll, wording
from rollbook.dice.views import WholeDie, roll_text, roll_view, sub_roll_text, warnings_view, whole_dice
from rollbook.rules.codec import encode, encode_sparse
from rollbook.rules.request import Json
from rollbook.rules.views.results import Result, ShownDie, Verdict, against_dc, against_opponent


def roll_result(roll: Roll) -> Json:
    view, expression, target, verdict = roll_view(roll), roll.expression, roll.target, _verdict(roll)
    text, detail = view["text"], view["reading"]
    if target and verdict and not target.is_typed:
        detail += f"; {target.label}"
        text += f" ({target.label})" if roll.band else f" ({target.label}: {verdict.text.lower()})"
    title = " · ".join(filter(None, [expression.notation, expression.comment]))
    result = Result(title=title, detail=detail, rows=(), total=roll.total, verdict=verdict, text=text)
    return {**_shown(result, _rows(roll), [roll]), "target": view["target"], "band": view["band"]}


def contest_result(mine: Roll, theirs: Roll) -> Json:
    verdict = against_opponent(mine.total - theirs.total)
    result = Result(
        title=f"{mine.expression.notation} against {theirs.expression.notation}",
        detail=f"{mine.total} against {theirs.total}",
        rows=(),
        total=mine.total,
        verdict=verdict,
        text=f"{roll_text(mine)} against {roll_text(theirs)}. {verdict.text}.",
    )
    return _shown(result, [*_rows(mine, "You"), *_rows(theirs, "Them")], [mine, theirs])


def _shown(result: Result, rows: list[Json], rolls: Sequence[Roll]) -> Json:
    warnings = warnings_view(each for roll in rolls for each in roll.warnings)
    return {**encode(result), "rows": rows, "warnings": warnings}


def _verdict(roll: Roll) -> Verdict | None:
    if band := roll.band:
        text = f"Band: {band.label}"
        return Verdict("failure" if band.low is None else "success" if band.high is None else "tie", text)
    return None if roll.margin is None else against_dc(bool(roll.success), roll.margin)


def _rows(roll: Roll, side: str = "") -> list[Json]:
    return [
        {
            "label": f"{side} {label}".strip(),
            "dice": [_shown_die(each) for group in groups for each in whole_dice(group)],
        }
        for label, groups in _labelled_groups(roll)
    ]


def _labelled_groups(roll: Roll) -> Iterator[tuple[str, Sequence[Group]]]:
    """A row for each outermost sub-roll, and one for each group of dice outside them."""
    done = 0
    for member in (member for members in roll.sub_rolls for member in members if not member.depth):
        yield from (_own_row(roll, group) for group in roll.groups[done : member.groups.start])
        yield sub_roll_text(member), roll.groups[member.groups.start : member.groups.stop]
        done = member.groups.stop
    yield from (_own_row(roll, group) for group in roll.groups[done:])


def _own_row(roll: Roll, group: Group) -> tuple[str, Sequence[Group]]:
    notation = wording.notation(group.node) if len(roll.groups) > 1 else ""
    purpose = "(how many dice)" if group.is_count else ""
    return " ".join(filter(None, [notation, group.label, purpose])), [group]


def _shown_die(whole: WholeDie) -> Json:
    die, throws = whole
    was = sum(throws) if "clamped" in die.marks else None
    note = "+".join(map(str, throws)) if len(throws) > 1 else ""
    shown: Json = encode_sparse(
        ShownDie(face=die.value, was=was, counts=die.counts, marks=die.marks, note=note)
    )
    return shown
