"""An attempt in words: what to expect before the roll, and what came of it."""

from collections.abc import Iterator
from fractions import Fraction

from rollbook.games.skirmish.attempt import Attempt
from rollbook.games.skirmish.judging import Judgement, Matchup, Score, Side
from rollbook.games.skirmish.model import Skirmish
from rollbook.games.skirmish.moves import Move
from rollbook.rules.content.prose import plain
from rollbook.rules.views.results import DiceRow, Result, ShownDie, Verdict, against_dc
from rollbook.rules.words import signed

_SUCCESS_LABELS = {"attack": "to hit", "defence": "to defend", "contest": "to win", "resistance": "to win"}
# Failure, then success.
_VERDICTS = {"attack": ("Miss", "Hit"), "defence": ("You are hit", "Defended")}


def notation(side: Side, sides: int) -> str:
    dice = {"only": f"1d{sides}", "higher": f"2d{sides}kh1", "lower": f"2d{sides}kl1"}[side.keep]
    return f"{dice}{side.bonus:+}"


def side_words(side: Side, sides: int) -> str:
    if side.known:
        return str(side.known.total)
    dice = f"d{sides}" if side.keep == "only" else f"{side.keep} of 2d{sides}"
    return dice + (signed(side.bonus) if side.bonus else "")


def button_words(matchup: Matchup) -> str:
    return f"Roll {side_words(matchup.mine, matchup.table.sides)}"


def outlook(matchup: Matchup) -> tuple[str, str]:
    """The goal, and a few words under it."""
    table, bonus = matchup.table, matchup.mine.bonus
    if matchup.theirs:
        return f"Against {side_words(matchup.theirs, table.sides)}", (
            f"The {'attacker' if table.attacker_wins_ties else 'defender'} wins ties"
        )
    span = f"{1 + bonus} to {table.sides + bonus}"
    if matchup.dc is None:
        return f"Totals {span}", ""
    is_support = matchup.check.kind == "support"
    return f"DC {matchup.dc}", (
        f"Critical at {matchup.dc + table.critical_margin} or more" if is_support else f"You can roll {span}"
    )


def labelled_chances(matchup: Matchup) -> list[tuple[str, Fraction]]:
    chances, check = matchup.chances(), matchup.check
    if chances is None:
        return []
    labelled = [(_SUCCESS_LABELS.get(check.kind, "to succeed"), chances.success)]
    if check.is_blow or check.kind == "support":
        labelled.append(("for their critical" if check.is_defending else "for a critical", chances.critical))
    if check.retaliation:
        labelled.append(
            (
                "that you may Retaliate" if check.is_defending else "that they may Retaliate",
                chances.retaliation,
            )
        )
    return labelled


def damage_done(attempt: Attempt, judged: Judgement) -> int:
    """The HP that the defender loses, whichever side that is."""
    check = attempt.matchup.check
    if not check.is_blow or judged.succeeded == check.is_defending:
        return 0
    return attempt.damage + (attempt.matchup.table.critical_damage if judged.critical else 0)


def condition_words(book: Skirmish, subject: str, condition_ids: tuple[str, ...]) -> Iterator[str]:
    for condition in (book.conditions[key] for key in condition_ids):
        yield f"{subject} {condition.name}. {plain(book, condition.summary)}"


def _verdict(matchup: Matchup, judged: Judgement, mine: Score, theirs: Score | None) -> Verdict:
    kind = matchup.check.kind
    if matchup.dc is not None and not judged.critical and not matchup.mine.is_stepped_down:
        return against_dc(judged.succeeded, mine.total - matchup.dc)
    words = _VERDICTS.get(kind, ("Failure", "Success"))[judged.succeeded]
    if judged.critical:
        words = {"attack": "Critical hit", "defence": "You take a critical hit"}.get(kind, "Critical success")
    elif theirs and theirs.total == mine.total:
        words += ", on a tie"
    return Verdict("success" if judged.succeeded else "failure", words)


def _consequences(book: Skirmish, attempt: Attempt, judged: Judgement) -> Iterator[str]:
    is_defending, move = attempt.matchup.check.is_defending, attempt.move
    if lost := damage_done(attempt, judged):
        yield f"{'You' if is_defending else 'They'} lose {lost} HP."
    if judged.retaliation:
        loss = book.number("retaliation-damage")
        yield f"{'You' if is_defending else 'They'} may Retaliate for {loss} HP."
    if move:
        yield from _effects(book, move, judged)
    if judged.critical and not (move and move.critical_inflicts):
        yield "The Event Director says what else the critical does."


def _effects(book: Skirmish, move: Move, judged: Judgement) -> Iterator[str]:
    if not judged.succeeded:
        yield from condition_words(book, "You are", move.gains_on_failure)
        return
    yield from condition_words(
        book, "They are", move.inflicts + (move.critical_inflicts if judged.critical else ())
    )
    yield from (f"You are no longer {book.conditions[key].name}." for key in move.removes)
    if move.heals:
        yield f"They regain {book.number(move.heals.by)} HP."


def _thresholds(matchup: Matchup, mine: Score) -> str:
    """For a player whose opponent rolls elsewhere: the totals at which the outcome turns."""
    table, check = matchup.table, matchup.check
    stepped = " Your result is then one step worse." if matchup.mine.is_stepped_down else ""
    if check.kind == "attack" and mine.is_natural:
        return f"A natural {table.sides}: a critical hit.{stepped}"
    wins_ties = table.attacker_wins_ties != check.is_defending
    parts = [f"You win against {mine.total - (not wins_ties)} or less"]
    if check.kind == "attack":
        parts.append(f"you score a critical against {mine.total - table.critical_margin} or less")
    if check.retaliation and check.is_defending:
        parts.append(f"you may Retaliate against {mine.total - table.retaliation_margin} or less")
    elif check.retaliation:
        parts.append(f"they may Retaliate with {mine.total + table.retaliation_margin} or more")
    return f"{'; '.join(parts)}.{stepped}"


def shown_dice(side: Side, score: Score, tap: int | None = None, verb: str = "") -> tuple[ShownDie, ...]:
    """With a `tap`, the die that counts can be tapped to do `verb`."""
    kept = score.faces.index(side.kept(score.faces))
    return tuple(
        (ShownDie(face=face) if tap is None else ShownDie(face=face, reroll=tap, verb=verb))
        if at == kept
        else ShownDie(face=face, counts=False, marks=("dropped",))
        for at, face in enumerate(score.faces)
    )


def result(
    book: Skirmish, attempt: Attempt, mine: Score, theirs: Score | None, tap_hint: str = "", verb: str = ""
) -> Result:
    """With a `tap_hint`, the die that counts can be tapped."""
    matchup = attempt.matchup
    judged, sides = matchup.judge(mine, theirs), matchup.table.sides
    rows = [DiceRow(label="", dice=shown_dice(matchup.mine, mine, 0 if tap_hint else None, verb))]
    if matchup.theirs and theirs and theirs.faces:
        rows = [
            DiceRow(label="You", dice=rows[0].dice),
            DiceRow(label="Them", dice=shown_dice(matchup.theirs, theirs)),
        ]
    parts = [
        side_words(matchup.mine, sides),
        "" if matchup.dc is None else f"DC {matchup.dc}",
        f"against {theirs.total}" if theirs else "",
        *attempt.remarks,
    ]
    detail = ", ".join(filter(None, parts))
    verdict = _verdict(matchup, judged, mine, theirs) if judged else None
    outcome = " ".join(_consequences(book, attempt, judged)) if judged else ""
    if not judged and matchup.check.is_opposed:
        outcome = _thresholds(matchup, mine)
    line = f"{attempt.title} ({detail}): [{', '.join(map(str, mine.faces))}] = {mine.total}."
    return Result(
        title=attempt.title,
        detail=detail,
        rows=tuple(rows),
        total=mine.total,
        verdict=verdict,
        text=f"{line} {verdict.text}." if verdict else line,
        outcome=outcome,
        hint=tap_hint,
    )
