"""Keep or drop among like dice that compound on their top face: roll and keep, as in `6d10!!kh3`.

The dice that explode outrank the rest, and are a smaller pool of the same kind, moved up by the top face.
This is what `series_ranking` does for any rolls, with each polynomial packed into one integer for speed.
"""

from math import comb, prod

from rollbook.dice.probability.loops import Loop
from rollbook.dice.probability.pools import pool, scored_faces, weight_of, within
from rollbook.dice.probability.series import Term, joined
from rollbook.dice.probability.tables import dense, unpack_signed
from rollbook.dice.syntax import Dice


def compounding_pool(dice: Dice) -> Term:
    count, kept, top = dice.count, dice.kept(dice.count), dice.faces[-1]
    stopping = scored_faces(dice, dice.faces[:-1])
    stop, again = weight_of(stopping), dice.weight_of(dice.exploding_faces)
    base = stop + again
    # What an explosion of all of the highest n dice adds to the total.
    steps = [top * len(within(kept, count - size, size)) for size in range(count + 1)]
    sizes = [size for size in range(count + 1) if steps[size]]
    width = sum([(4 * base**size).bit_length() for size in sizes]) // 8 + 1
    slot = 8 * width
    packed: dict[tuple[int, range], int] = {}

    def stopped(size: int, run: range) -> int:
        """The weights of the kept total of so many dice that did not explode."""
        if not run:
            return int(stop**size)
        if (size, run) not in packed:
            table = pool(stopping, size, run)
            weights = sum([weight << slot * total for total, weight in table.whole_weights.items()])
            packed[size, run] = weights * (stop**size // table.total)
        return packed[size, run]

    # The generating function of the highest n dice is numerators[n] over the loops of n and of fewer dice.
    numerators = [1] * (count + 1)
    for size in sizes:
        numerator = 0
        for going in range(size):
            if steps[going]:
                numerator = numerator * base**going - (numerator * again**going << slot * steps[going])
            low = stopped(size - going, within(kept, count - size, size - going))
            numerator += low * (comb(size, going) * again**going) * numerators[going] << slot * steps[going]
        numerators[size] = numerator
    loops = [Loop(((steps[size], again**size),), base**size - again**size) for size in sizes]
    weights = unpack_signed(numerators[count], width, numerators[count].bit_length() // slot + 1)
    table = dense(range(len(weights)), weights, prod([loop.stop for loop in loops]))
    return Term(table, joined([(loop, 1) for loop in loops]))
