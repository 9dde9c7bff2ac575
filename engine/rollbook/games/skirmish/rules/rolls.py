"""Rolling a check: the dice, the ways that a target can answer it, and abilities that shift a total."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rollbook.games.skirmish.model import Check, CheckKind, Move, Skill, Skirmish
from rollbook.games.skirmish.rules.events import RollMade, Shift
from rollbook.games.skirmish.rules.judging import Judgement, Matchup, Score, Side
from rollbook.games.skirmish.rules.shifts import shifted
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


class FallenDice(NamedTuple):
    """A roll whose dice have fallen, and whose totals an ability may still shift."""

    matchup: Matchup
    mine: Score
    theirs: Score | None

    def shifted(self, shifts: Sequence[Shift]) -> "FallenDice":
        def score(at: int, old: Score) -> Score:
            return old._replace(total=old.total + sum(each.by for each in shifts if each.side == at))

        if not shifts:
            return self
        return FallenDice(
            shifted(self.matchup, shifts), score(0, self.mine), self.theirs and score(1, self.theirs)
        )

    def judge(self, book: Skirmish) -> Judgement | None:
        return self.matchup.judge(book, self.mine, self.theirs)


def roll_matchup(
    book: Skirmish, matchup: Matchup, roller: Update, opponent: Update, entry_id: str
) -> RollMade:
    """Rolls both sides and judges them. The caller emits the event that it gives."""
    return report_roll(book, throw_dice(book, matchup, roller, opponent), roller, opponent, entry_id)


def _purposes(check: Check) -> tuple[str, str]:
    """What the roller's dice are for, and what the opponent's are."""
    purpose = _PURPOSES.get(check.kind, "check")
    return purpose, "attack" if purpose == "defence" else "defence"


def throw_dice(book: Skirmish, matchup: Matchup, roller: Update, opponent: Update) -> FallenDice:
    sides, (own, opposed) = book.number("die-sides"), _purposes(matchup.check)
    mine = matchup.mine.roll(sides, roller.dice(own))
    theirs = matchup.theirs.roll(sides, opponent.dice(opposed)) if matchup.theirs else None
    return FallenDice(matchup, mine, theirs)


def report_roll(
    book: Skirmish, fallen: FallenDice, roller: Update, opponent: Update, entry_id: str
) -> RollMade:
    (matchup, mine, theirs), judged = fallen, fallen.judge(book)
    own, opposed = _purposes(matchup.check)
    _report_dice(roller, matchup.mine, mine, own)
    if matchup.theirs and theirs:
        _report_dice(opponent, matchup.theirs, theirs, opposed)
    against = theirs.total if theirs else matchup.dc
    outcome = replace(judged.outcome, kind="success" if judged.succeeded else "failure") if judged else None
    roller.emit(CheckJudged(mine.total, against, theirs is not None, outcome))
    return RollMade(entry_id, matchup, mine, theirs, judged)


def _report_dice(update: Update, side: Side, score: Score, purpose: str) -> None:
    if score.faces:
        kept = score.faces.index(score.total - side.bonus)
        dice = (
            RolledDie(face) if at == kept else RolledDie(face, counts=False, marks=("dropped",))
            for at, face in enumerate(score.faces)
        )
        update.emit(DiceRolled(purpose, tuple(dice), score.total))


def defence_picks_check(checks: Sequence[Check]) -> bool:
    """Whether each check has a defence of its own, so that choosing a defence chooses the check."""
    return len(checks) == len(
        {each.against for each in checks if each.against and each.kind in ANSWERING_KINDS}
    )


def best_answer(book: Skirmish, found: Mapping[str, Answer]) -> str:
    """Aiming at a dog is the attacker's choice, and never the defender's."""
    sides = book.number("die-sides")
    return max(found, key=lambda key: (not found[key].uses_dog, found[key].side.average(sides)))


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
