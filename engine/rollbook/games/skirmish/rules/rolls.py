"""Rolling a check: the dice, the ways that a target can answer it, and abilities that shift a total."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rollbook.games.skirmish.model import Check, CheckKind, Move, Skill, Skirmish
from rollbook.games.skirmish.rules.events import RollMade
from rollbook.games.skirmish.rules.judging import Matchup, Score, Side
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.mechanics import RolledDie
from rollbook.rules.play import CheckJudged, DiceRolled
from rollbook.rules.play.commands import Update

ANSWERING_KINDS: Mapping[CheckKind, CheckKind] = {
    "attack": "defence",
    "contest": "resistance",
    "resistance": "contest",
}
_PURPOSES = {"attack": "attack", "defence": "defence", "resistance": "defence", "initiative": "initiative"}


@dataclass(frozen=True, kw_only=True)
class Answer:
    """One way for the target to meet a roll. `asked` is the roller's check that calls for it."""

    name: str
    asked: Check
    check: Check
    side: Side
    uses_dog: bool


def roll_matchup(
    book: Skirmish, matchup: Matchup, roller: Update, opponent: Update, entry_id: str
) -> RollMade:
    """Rolls both sides and judges them. The caller emits the event that it gives."""
    purpose = _PURPOSES.get(matchup.check.kind, "check")
    mine, theirs = _roll_side(roller, matchup.mine, purpose), None
    if matchup.theirs:
        theirs = _roll_side(opponent, matchup.theirs, "attack" if purpose == "defence" else "defence")
    judged = matchup.judge(book, mine, theirs)
    against = theirs.total if theirs else matchup.dc
    outcome = replace(judged.outcome, kind="success" if judged.succeeded else "failure") if judged else None
    roller.emit(CheckJudged(mine.total, against, theirs is not None, outcome))
    return RollMade(entry_id, matchup, mine, theirs, judged)


def _roll_side(update: Update, side: Side, purpose: str) -> Score:
    score = side.roll(update.book.number("die-sides"), update.dice(purpose))
    if score.faces:
        kept = score.faces.index(score.total - side.bonus)
        dice = (
            RolledDie(face) if at == kept else RolledDie(face, counts=False, marks=("dropped",))
            for at, face in enumerate(score.faces)
        )
        update.emit(DiceRolled(purpose, tuple(dice), score.total))
    return score


def answers(target: SkirmishStats, checks: Sequence[Check]) -> dict[str, Answer]:
    """The ways that the target can meet any of these checks, by the id of the skill or action rolled."""
    found: dict[str, Answer] = {}
    for asked in checks:
        for reply, check in _replies(target.book, asked):
            uses_dog = isinstance(reply, Move) and reply.uses_dog
            entry = reply if check.fixed_bonus is not None else target.book.skills[check.skill or ""]
            if entry.id not in found and (target["has-dog"] or not uses_dog):
                side = target.side(reply, check)
                found[entry.id] = Answer(
                    name=entry.name, asked=asked, check=check, side=side, uses_dog=uses_dog
                )
    return found


def _replies(book: Skirmish, asked: Check) -> Iterator[tuple[Skill | Move, Check]]:
    """The actions that meet a roll, and last the bare skill, which anyone can fall back on."""
    kind, skill = ANSWERING_KINDS.get(asked.kind), asked.against
    if kind and skill:
        for reply in book.actions.values():
            yield from ((reply, each) for each in reply.checks if (each.kind, each.skill) == (kind, skill))
        yield book.skills[skill], Check(kind=kind, skill=skill, retaliation=asked.retaliation)
