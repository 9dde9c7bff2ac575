"""What happens as the Gang explores a labyrinth that has a plan. No event holds the GM's notes."""

from rollbook.rules.play import Event


class RoomEntered(Event):
    """`stopped_short` means that foes or a trap in this room ended a longer walk."""

    room: str
    name: str
    stopped_short: bool = False


class PassageFound(Event):
    pass


class RoomCleared(Event):
    name: str


class SpoilsLeft(Event):
    """Beaten foes' credits lie unshared in the room of this name."""

    name: str
    credits: int


class SpoilsLost(Event):
    """The labyrinth was sealed with these still in the room of this name."""

    name: str
    credits: int


class StillFallen(Event):
    names: tuple[str, ...]


class TrapHit(Event):
    name: str
    victim: str
    dice: str
    amount: int


class LastCairnUnlocked(Event):
    pass


class GangWoke(Event):
    """Nobody was left standing, so the Gang is now at the cairn in the room of this name."""

    name: str


class GangLeft(Event):
    name: str
    is_sealed: bool


class LootTaken(Event):
    name: str
