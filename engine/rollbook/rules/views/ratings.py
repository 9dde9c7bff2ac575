"""Rates a table's fight by simulating it, for the GM screen."""

from collections.abc import Sequence

from rollbook.rules.simulation import MOST_ROUNDS, Simulation, Tally
from rollbook.rules.views.jobs import Job, JobProgress
from rollbook.rules.words import counted, joined

FEWEST_FIGHTS = 10
# A rating stops once both its rates are known to within this much, which takes at most 600 fights.
MARGIN = 0.04
# A crowd's fights are long, and a phone's battery is not.
MOST_TURNS = 40_000
_TURNS_BEFORE_A_FIRST_RATING = 400
_METHOD = (
    "Everyone who is standing fights as they now are, by the real rules, until one side is down. "
    "Nobody flees or talks, so clever players will do better than this."
)


def percent(rate: float) -> str:
    return f"{round(100 * rate)}%"


def headline(tally: Tally) -> str:
    """For example "wins 82%, someone falls 40%"."""
    return f"wins {percent(tally.win_rate)}, someone falls {percent(tally.fall_rate)}"


def rating_job(simulation: Simulation, stated_tactics: Sequence[str]) -> Job:
    """Shows a rough rating at once, and a sharper one after each further fight."""
    tally, turns, fraction = simulation.tally, 0, 0.0
    notes = [_METHOD, *stated_tactics]
    while fraction < 1:
        for _ in simulation.fight(tally.fights).turns():
            turns += 1
            yield None
        # The margin shrinks with the square root of the fights, so this grows evenly.
        fraction = min(1.0, max(fraction, (MARGIN / tally.margin) ** 2, turns / MOST_TURNS))
        is_worth_showing = tally.fights >= FEWEST_FIGHTS or turns >= _TURNS_BEFORE_A_FIRST_RATING
        yield _progress(tally, fraction, notes) if is_worth_showing else None


def _progress(tally: Tally, fraction: float, notes: list[str]) -> JobProgress:
    low, high = tally.interval
    stalled = f"{percent(tally.per_fight(tally.unfinished))} were undecided after {MOST_ROUNDS} rounds."
    return JobProgress(
        text=f"Party {headline(tally)}",
        detail=joined(
            f"From {counted(tally.fights, 'simulated fight')} of about "
            f"{counted(round(tally.average_rounds), 'round')}.",
            f"The chance to win is likely {percent(low)} to {percent(high)}.",
            stalled if tally.unfinished else "",
            by=" ",
        ),
        fraction=fraction,
        notes=notes,
        values={"fights": tally.fights, "win_rate": tally.win_rate, "fall_rate": tally.fall_rate},
    )
