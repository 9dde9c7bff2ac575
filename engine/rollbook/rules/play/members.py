"""What a table keeps of each character who sits at it."""

from collections.abc import Mapping
from dataclasses import dataclass

# A character as a save holds it. It is decoded only when a rule or a view needs it.
Encoded = Mapping[str, object]


@dataclass(frozen=True, kw_only=True)
class Member:
    """`revision` is that of the player's save that the character came from."""

    character: Encoded
    is_foe: bool = False
    revision: int = 0
