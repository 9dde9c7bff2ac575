"""What a table's save holds while the table is live. None of it is undone with a step of play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rollbook.errors import RollbookError
from rollbook.rules.codec import MOST_ITEMS, decode, encode_sparse
from rollbook.rules.play.members import Encoded
from rollbook.rules.play.room import latest
from rollbook.rules.play.saves import Save

MOST_TOLD = 60
MOST_WAITING = 24
MOST_WAITING_FROM_ONE = 3
# Older entries keep only their words.
_TOLD_WITH_DICE = 8
_TOLD_ROOM = 60_000


@dataclass(frozen=True, kw_only=True)
class Told:
    """One command as the players are told of it. `step` is the id of its undo step.

    `members` are the players whose characters it concerns, and `version` is the one that it gave them.
    `payers` names, by a die's `reroll` number, who may tap that die. `resume` never leaves the GM's device.
    """

    number: int = 0
    step: str
    label: str
    text: str
    actor: str = ""
    members: tuple[str, ...] = ()
    version: str = ""
    has_dice: bool = False
    is_secret: bool = False
    result: Encoded | None = None
    payers: Mapping[str, str] = field(default_factory=dict)
    resume: Encoded | None = None
    # The step whose roll it changes, and the step that it takes back.
    replaces: str = ""
    undoes: str = ""


@dataclass(frozen=True, kw_only=True)
class Option:
    id: str
    label: str
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Waiting:
    """A command that waits for the GM to allow it, or for its `defender` to choose one of `options`.

    `sender` is the member whose player sent it, and is empty if the GM did. `objections` are those that the
    GM is asked to allow, or has allowed.
    """

    id: str
    sender: str = ""
    action: str
    args: Encoded
    throws: Encoded = field(default_factory=dict)
    title: str = ""
    public_title: str = ""
    objections: tuple[str, ...] = ()
    # The defender has chosen already, so allowing it does not ask them again.
    is_answered: bool = False
    defender: str = ""
    control: str = ""
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Live:
    """`players` are the members who are played from another device, and `hidden` the foes that none sees."""

    shows_numbers: bool = False
    hides_new_foes: bool = False
    is_secret: bool = False
    allows_real_dice: bool = False
    asks_for_foes: bool = False
    players: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    waiting: tuple[Waiting, ...] = ()
    told: tuple[Told, ...] = ()

    def telling(self, entry: Told) -> "Live":
        number = self.told[-1].number + 1 if self.told else 1
        told = [*self.told, replace(entry, number=number)][-MOST_TOLD:]
        if len(told) > _TOLD_WITH_DICE:
            told[-_TOLD_WITH_DICE - 1] = replace(
                told[-_TOLD_WITH_DICE - 1], result=None, resume=None, payers={}
            )
        return replace(self, told=tuple(told))

    def told_of(self, step: str) -> Told | None:
        return next((each for each in reversed(self.told) if each.step == step and not each.undoes), None)

    def hiding(self, keys: tuple[str, ...], *, is_hidden: bool) -> "Live":
        """A foe who has left stays in the list, since an undo may bring it back."""
        others = [key for key in self.hidden if key not in keys]
        return replace(self, hidden=tuple([*others, *(keys if is_hidden else ())][-MOST_ITEMS:]))

    def without(self, waiting_id: str) -> "Live":
        return replace(self, waiting=tuple(each for each in self.waiting if each.id != waiting_id))

    def holding(self, command: Waiting) -> "Live":
        others = self.without(command.id).waiting
        own = sum(each.sender == command.sender for each in others) if command.sender else 0
        if len(others) >= MOST_WAITING or own >= MOST_WAITING_FROM_ONE:
            raise RollbookError(
                "Too much is waiting for an answer already. Settle or cancel some of it first."
            )
        return replace(self, waiting=(*others, command))


def live_of(save: Save) -> Live:
    if save.live is None:
        raise RollbookError("This table is not live.")
    try:
        return decode(Live, save.live, strict=True)
    except RollbookError as error:
        raise RollbookError(f"this table's 'live' cannot be read: {error.message}") from None


def with_live(save: Save, live: Live) -> Save:
    encoded = encode_sparse(live)
    if live.told:
        encoded["told"] = latest(encoded["told"], None, _TOLD_ROOM)
    return replace(save, live=encoded)


def without_live(save: Save, live: Live) -> Save:
    """A hand-back may then carry each line of the journal that the players were told word for word."""
    told = {(each.version, each.text): each.members for each in live.told if each.members}
    sources = [[*source, *told.get((source[0], line), ())] for line, source in save.sourced_lines()]
    return replace(save, live=None, journal_sources=sources or None)
