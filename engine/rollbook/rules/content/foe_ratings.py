"""How dangerous a listed foe is. `rollbook rate` measures it, and the loader adds it to the game."""

from dataclasses import dataclass
from typing import Literal

from rollbook.rules.content.fields import Model

# Threats are measured against a party of this size, so they add up best for one.
RATED_PARTY = 4

Bound = Literal["none", "below", "above"]


@dataclass(frozen=True, kw_only=True)
class FoeRating(Model):
    """`threat` is how many ready-made characters one such foe is an even match for.

    With a `bound`, the foe is off the scale, and its true threat is below or above that number. `fights`
    were played for each size of fight that was tried, with `seed`.
    """

    threat: float
    bound: Bound = "none"
    fights: int
    seed: int
    # The foe is as it was when it was rated, but the game's other rules are not.
    rules_changed: bool = False
