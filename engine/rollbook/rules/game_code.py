"""What a game's package hands to the rest of Rollbook."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rollbook.rules.plain_sums import PlainSum
from rollbook.rules.request import Json
from rollbook.rules.rulebook import Fault, Finding, Rulebook

if TYPE_CHECKING:
    from rollbook.rules.characters.kit import CharacterKit
    from rollbook.rules.tables.table import TableRules


@dataclass(frozen=True, kw_only=True)
class GameCode:
    """`faults` checks a whole rulebook of `book_type`, `findings` reviews its design, and
    `operations` answer requests from one.
    """

    book_type: type[Rulebook]
    figures: tuple[str, ...] = ()
    faults: Callable[[Any], Iterable[Fault]]
    # Tries the homebrew out. It runs only on a book with no other fault.
    rehearsal: Callable[[Any], Iterable[Fault]] = lambda _book: ()
    findings: Callable[[Any], Iterable[Finding]] = lambda _book: ()
    operations: Mapping[str, Callable[[Any, Mapping[str, Any]], Json]]
    # The request for dice in the text, where the game has rules of its own for them.
    dice_request: Callable[[Any, PlainSum], Json | None] = lambda _book, _dice: None
    characters: "CharacterKit | None" = None
    # Gives the GM screen's rules. It is a function so that only a GM waits for them to be imported.
    table: Callable[[], "TableRules"] | None = None
