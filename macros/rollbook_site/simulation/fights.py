"""Plays one table's fight many times, and gives the result as `rollbook simulate --json` prints it."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import accumulate
from typing import NamedTuple

from rollbook.games import code_for
from rollbook.rules.codec import decode, encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.play import Table
from rollbook.rules.request import Json
from rollbook.rules.simulation import Fight, Simulation, Tally
from rollbook.rules.views.kits import AnySession
from rollbook.rules.words import listing
from rollbook_site.simulation.characters import entries_of
from rollbook_site.simulation.workers import share_out

# A batch is long enough to be worth sending to another process, and short enough to show progress.
_FEWEST_IN_A_BATCH, _MOST_IN_A_BATCH = 10, 40
_BATCHES = 50


class _Batch(NamedTuple):
    table: Json
    seed: int
    first: int
    fights: int


def session_of(book: Rulebook, table: Table | Json) -> AnySession:
    """For a table, or for a table as a save holds it."""
    session_type = code_for(book.game.id).table().session
    return session_type(book, table if isinstance(table, Table) else decode(session_type.table_type, table))


def play_fights(
    book: Rulebook, simulation: Simulation, fights: int, cores: int, advance: Callable[[int], object]
) -> Tally:
    """The tally does not depend on `cores`, since each fight's dice follow from the seed and its number."""
    table = encode_sparse(simulation.table)
    size = min(max(math.ceil(fights / _BATCHES), _FEWEST_IN_A_BATCH), _MOST_IN_A_BATCH)
    batches = [_Batch(table, simulation.seed, at, min(size, fights - at)) for at in range(0, fights, size)]
    total = Tally()
    with closing(share_out(book, _play, batches, cores)) as tallies:
        for tally in tallies:
            total += tally
            advance(tally.fights)
    return total


def _play(book: Rulebook, batch: _Batch) -> Tally:
    """A process keeps its simulation from batch to batch, since that gets quicker as it plays."""
    key = repr((batch.table, batch.seed))
    simulation = book.cache.get(key)
    if not isinstance(simulation, Simulation):
        table = session_of(book, batch.table).table
        simulation = book.cache[key] = Simulation(code_for(book.game.id), book, table, batch.seed)
    simulation.tally = Tally()
    return simulation.play(batch.fights, batch.first)


def result_of(book: Rulebook, simulation: Simulation, tally: Tally) -> Json:
    """Rates run from 0 to 1, and a member's numbers are averages for one fight."""
    lengths = sorted(tally.rounds)
    so_far = accumulate(tally.rounds[each] for each in lengths)
    median = next(length for length, count in zip(lengths, so_far, strict=True) if 2 * count >= tally.fights)
    return {
        "win_rate": tally.win_rate,
        "interval": list(tally.interval),
        "fall_rate": tally.fall_rate,
        "game": book.game.id,
        "fights": tally.fights,
        "seed": simulation.seed,
        "wins": tally.wins,
        "losses": tally.losses,
        "unfinished": tally.unfinished,
        "rounds": {
            "average": tally.average_rounds,
            "median": median,
            "fewest": lengths[0],
            "most": lengths[-1],
        },
        "members": list(_members(simulation.fight(0), tally)),
        "warnings": warnings_of(simulation),
        "tactics": code_for(book.game.id).stated_tactics(book),
        "unusable": _unusable(session_of(book, simulation.table)),
    }


def warnings_of(simulation: Simulation, *, only_foes: bool = False) -> list[str]:
    """Names whoever has nothing to attack with, since the result then says little about them."""
    fight = simulation.fight(0)
    names = [
        fight.session.name(key)
        for key, member in simulation.table.members.items()
        if (member.is_foe or not only_foes) and not fight.tactician.can_attack(fight, key)
    ]
    if not names:
        return []
    advice = code_for(fight.session.book.game.id).how_to_arm
    return [f"{listing(names)} {'has' if len(names) == 1 else 'have'} nothing to attack with. {advice}"]


def _unusable(session: AnySession) -> dict[str, str]:
    """Those of the party's own skills, perks and moves that the tactics never use, each with the reason."""
    held = {each for key in session.lined_up(foes=False) for each in entries_of(session[key].stats)}
    unusable = code_for(session.book.game.id).unusable_entries(session.book)
    return {address: reason for address, reason in unusable.items() if address in held}


def _members(fight: Fight[AnySession], tally: Tally) -> Iterator[Json]:
    session = fight.session
    for key in sorted(session.table.members, key=session.is_foe):
        spent, used = (
            {name: tally.per_fight(total) for (who, name), total in sorted(each.items()) if who == key}
            for each in (tally.spent, tally.used)
        )
        yield {
            "id": key,
            "name": session.name(key),
            "is_foe": session.is_foe(key),
            "health": session[key].stats.health,
            "targets": fight.tactics_of(key).targets,
            "stance": fight.tactics_of(key).stance,
            "fall_rate": tally.per_fight(tally.falls[key]),
            "damage_dealt": tally.per_fight(tally.dealt[key]),
            "damage_taken": tally.per_fight(tally.taken[key]),
            "healed": tally.per_fight(tally.healed[key]),
            "spent": spent,
            "used": used,
        }
