"""The form that generates a labyrinth, and the words for what was measured in it."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import replace

from rollbook.dice.source import dice_source
from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model.generator import Difficulty, FightTarget, LabyrinthSize
from rollbook.games.death_shatter.model.labyrinths import LONGEST_NOTE, LabyrinthPlan
from rollbook.games.death_shatter.rules.generator.contents import Furnisher
from rollbook.games.death_shatter.rules.generator.line_ups import candidates
from rollbook.games.death_shatter.rules.generator.tuning import (
    FIGHTS_MEASURED,
    TunedFight,
    Tuner,
    Tuning,
    percent,
    rested_party,
)
from rollbook.games.death_shatter.rules.labyrinth_plans import add_plan
from rollbook.games.death_shatter.rules.state import MOST_LABYRINTHS
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views.kit import KIT
from rollbook.rules.codec import decode, encode_sparse
from rollbook.rules.content.foe_ratings import RATED_PARTY
from rollbook.rules.play import call
from rollbook.rules.views.foe_choices import groups_text
from rollbook.rules.views.forms import Form
from rollbook.rules.views.jobs import Job, JobProgress
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import counted, joined, listing

MOST_SEED = 999_999
_TITLE = "Generate a labyrinth"
_NO_FOES = (
    "No foes are on offer, so its rooms are left without any and nothing is simulated. To get foes, show the "
    "starter kit or make a stat block, both on the Foes tab."
)
_NO_PARTY = (
    f"Nobody is seated, so nothing is simulated. Its foes are chosen by their ratings, for {RATED_PARTY} "
    "ready-made characters."
)
_NOT_RENEWED = (
    "These figures are for the foes that it was generated with, and a rested party. Editing does not renew "
    "them, but the rating in each room is for its foes and the party as they are."
)
_OWN_FOES = "No listed foes are on offer, so it uses this table's stat blocks."


def generate_labyrinth(session: DeathShatterSession, form: Form) -> Plan:
    """A page runs the job, and sends its `tuning` with the command. Without that, the command simulates."""
    generator, table = session.book.game.labyrinth_generator, session.table
    if len(table.labyrinth_plans) >= MOST_LABYRINTHS:
        raise RollbookError(f"A table may hold {MOST_LABYRINTHS} labyrinths. Remove one first.")
    sizes, levels = generator.sizes, generator.difficulties
    size = sizes[
        form.choice("size", "Size", {key: each.name for key, each in sizes.items()}, next(iter(sizes)))
    ]
    form.side_by_side("size", {key: counted(each.fights + 1, "fight") for key, each in sizes.items()})
    names = {key: each.name for key, each in levels.items()}
    difficulty = levels[form.choice("difficulty", "Difficulty", names, [*levels][len(levels) // 2])]
    form.side_by_side("difficulty")
    # The seed on offer is another after each labyrinth that is added.
    offered = zlib.crc32(repr([*table.members, *table.labyrinth_plans, table.sealed]).encode()) % 9_999 + 1
    seed = form.stepper("seed", "Seed (any number)", offered, 0, MOST_SEED)
    if not form.strict:
        return Plan(
            _TITLE,
            call(_wait_for_the_job),
            button="Generate",
            notes=[
                *([_meaning(difficulty)] if candidates(session) else []),
                "The difficulties, names and descriptions are ours, not the book's.",
            ],
            warnings=_limits(session),
            job=lambda: _job(session, seed, size, difficulty),
        )
    if "tuning" in form.values:
        tuning = _read(form.document("tuning"))
    else:
        tuner = Tuner(session, seed)
        for _ in tuner.steps(size, difficulty):
            pass
        tuning = tuner.tuning
    plan = generated(session, seed, size, difficulty, tuning)
    remarks = [*_limits(session), *_outcome(difficulty, tuning)]
    return Plan(_TITLE, call(add_plan, plan), label=f"Generate {plan.name}", remarks=remarks)


def _wait_for_the_job(_session: DeathShatterSession) -> None:
    """A form that has not been confirmed has no labyrinth to try adding yet."""


def _read(text: str) -> Tuning:
    try:
        return decode(Tuning, json.loads(text), strict=True)
    except (ValueError, RecursionError):
        raise RollbookError("'tuning' is not the result of this form's job") from None


def _job(session: DeathShatterSession, seed: int, size: LabyrinthSize, difficulty: Difficulty) -> Job:
    tuner, count = Tuner(session, seed), min(size.line_ups, size.fights) + 1
    for step in tuner.steps(size, difficulty):
        yield step and JobProgress(
            text="Trying foes for the boss" if step.line_up == count - 1 else "Trying foes for the rooms",
            detail=f"Set {step.line_up + 1} of {count}, after {counted(tuner.played, 'simulated fight')}.",
            fraction=(step.line_up + step.fights / (step.fights + FIGHTS_MEASURED)) / count,
        )
    result = json.dumps(encode_sparse(tuner.tuning))
    yield JobProgress(text="Building the labyrinth", detail="", fraction=1, result={"tuning": result})


def generated(
    session: DeathShatterSession, seed: int, size: LabyrinthSize, difficulty: Difficulty, tuning: Tuning
) -> LabyrinthPlan:
    def room_notes(fight: TunedFight | None, is_boss: bool) -> str:
        if fight is None:
            return f"Add {'a boss' if is_boss else 'foes'} here. None were on offer when this was generated."
        measured = _measured(fight, difficulty.boss if is_boss else difficulty.fights)
        return f"Generated with {groups_text(session, fight.foes)}. {measured}"

    plan = Furnisher(_party(session), session.table.settings, seed, size, difficulty).plan(
        tuning.fights, room_notes
    )
    notes = joined(
        f"Generated from seed {seed}, as {size.name} and {difficulty.name}. It is ours, not the book's.",
        *_limits(session),
        joined(*_outcome(difficulty, tuning), _NOT_RENEWED if tuning.played else "", by=" "),
        _meaning(difficulty) if candidates(session) else "",
        _method(tuning),
        by="\n",
    )
    return replace(plan, notes=notes[:LONGEST_NOTE])


def _party(session: DeathShatterSession) -> list[DeadRingerStats]:
    """With nobody seated, traps and loot are made for the first ready-made characters."""
    book = session.book
    if seated := rested_party(session):
        return [DeadRingerStats(book, each.with_fields(settings=session.table.settings)) for each in seated]
    ready = book.game.ready_made[:RATED_PARTY]
    return [KIT.build(book, each.build, dice_source(seed=0)) for each in ready] or [KIT.blank(book)]


def _limits(session: DeathShatterSession) -> list[str]:
    if not (foes := candidates(session)):
        return [_NO_FOES]
    return [
        *([] if foes[0].group.foe else [_OWN_FOES]),
        *([] if session.lined_up(foes=False) else [_NO_PARTY]),
    ]


def _band(band: Sequence[int]) -> str:
    low, high = band
    return f"at least {low}%" if high == 100 else f"at most {high}%" if low == 0 else f"{low}% to {high}%"


def _meaning(difficulty: Difficulty) -> str:
    rooms, boss = difficulty.fights, difficulty.boss
    return (
        f"On {difficulty.name}, a rested party wins {_band(rooms.wins)} of the rooms' fights, and someone "
        f"falls in {_band(rooms.falls)} of them. It wins {_band(boss.wins)} of fights against the boss, and "
        f"someone falls in {_band(boss.falls)}."
    )


def _rates(fights: Sequence[TunedFight]) -> str:
    def spread(rates: list[int]) -> str:
        return f"{min(rates)}% to {max(rates)}%" if len(set(rates)) > 1 else f"{rates[0]}%"

    wins = spread([percent(each.wins, each.fights) for each in fights])
    return f"won {wins}, and someone fell in {spread([percent(each.falls, each.fights) for each in fights])}"


def _measured(fight: TunedFight, target: FightTarget) -> str:
    if not fight.fights:
        return "That was chosen by ratings, and was not simulated."
    miss = fight.miss(target)
    return joined(
        f"Of {fight.fights} simulated fights the party {_rates([fight])}.",
        f"That is {'harder' if miss > 0 else 'easier'} than was asked for." if miss else "",
        by=" ",
    )


def _outcome(difficulty: Difficulty, tuning: Tuning) -> list[str]:
    """What was measured, and which fights are off their target."""
    if len(tuning.fights) < 2 or not all(each.fights for each in tuning.fights):
        return []
    *rooms, boss = tuning.fights
    lines = [
        f"In the rooms' simulated fights the party {_rates(rooms)}.",
        f"Against the boss it {_rates([boss])}.",
    ]
    misses, off_target = [each.miss(difficulty.fights) for each in rooms], []
    for word, sign in (("harder", 1), ("easier", -1)):
        off = sum(sign * each > 0 for each in misses)
        which = [
            *([f"{off} of the rooms' {counted(len(rooms), 'set')} of foes"] if off else []),
            *(["the boss"] if sign * boss.miss(difficulty.boss) > 0 else []),
        ]
        if which:
            off_target.append(f"{listing(which)} {word} than {difficulty.name}")
    if off_target:
        lines.append(f"The nearest foes that it found left {', and '.join(off_target)}.")
    return lines


def _method(tuning: Tuning) -> str:
    if not tuning.played:
        return ""
    return (
        f"Each rate comes from {FIGHTS_MEASURED} fights, so it may be off by 15 points. Each fight was "
        "played by itself, with simple tactics, against foes of average health. The party was "
        f"{listing(each or 'Unnamed' for each in tuning.party or ('',))}."
    )
