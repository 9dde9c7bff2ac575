"""What a game's package hands to the rest of Rollbook."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

from rollbook.rules.content import Fault, Finding, Rulebook, find
from rollbook.rules.content.foes import FOES
from rollbook.rules.request import Json, Request

if TYPE_CHECKING:
    from rollbook.rules.mechanics import Character, Stats
    from rollbook.rules.play.migrations import Migration
    from rollbook.rules.simulation import Tactician
    from rollbook.rules.views.kits import AnySession, CharacterKit, TableKit
    from rollbook.rules.views.plain_sums import PlainSum


@dataclass(frozen=True, kw_only=True)
class GameCode:
    """Every game's package has the same layout, so its parts are found by name.

    Each is imported when it is first wanted, since the page waits for every import.
    """

    package: str
    book_type: type[Rulebook]
    figures: tuple[str, ...] = ()
    # How a character's own fields merge when both copies changed them. See `rules/play/merging.py`.
    merge_rules: Mapping[str, str] = field(default_factory=dict)
    # What a merge calls a field, where that is not its name. See `rules/views/merge_wording.py`.
    field_labels: Mapping[str, str] = field(default_factory=dict)
    # Fields whose keys are among the character's numbers. A change to one is told as that number's.
    fields_behind_numbers: tuple[str, ...] = ()

    def record_text(self, book: Rulebook, record: object) -> str:
        """The game's own words for a record in a character, or "" if it has none."""
        return str(self._part("views.narration", "record_text", lambda *_: "")(book, record))

    def _part(self, module: str, name: str, default: object = None) -> Any:
        return getattr(import_module(f"{self.package}.{module}"), name, default)

    def faults(self, book: Rulebook) -> Iterable[Fault]:
        """What is wrong with a whole rulebook."""
        check: Callable[[Rulebook], Iterable[Fault]] = self._part("validation", "faults")
        return check(book)

    def smoke_check(self, book: Rulebook) -> Iterable[Fault]:
        """Plays the homebrew once. It runs only on a book with no other fault."""
        check: Callable[[Rulebook], Iterable[Fault]] = self._part("validation", "smoke_check", lambda _: ())
        return check(book)

    def findings(self, book: Rulebook) -> Iterable[Finding]:
        """What a designer would want to know about a book that loads and plays."""
        review: Callable[[Rulebook], Iterable[Finding]] = self._part("validation", "findings", lambda _: ())
        return review(book)

    def dice_request(self, book: Rulebook, dice: "PlainSum") -> Json | None:
        """The request for dice in the text, where the game has rules of its own for them."""
        request: Json | None = self._part("views.roller", "dice_request", lambda *_: None)(book, dice)
        return request

    def listed_foe(self, book: Rulebook, foe_id: str) -> "Character":
        """One of the rulebook's foes, with average health."""
        entry = find(book.collection(FOES), foe_id, "foe")
        foe: Character = self._part("rules.from_catalog", "foe_from_catalog")(book, entry)
        return foe

    @property
    def operations(self) -> Mapping[str, Callable[[Rulebook, Request], Json]]:
        return {f"check.{name}": self._part("views.roller", name) for name in ("preview", "roll")}

    @property
    def characters(self) -> "CharacterKit[Stats]":
        kit: CharacterKit[Stats] = self._part("views.kit", "KIT")
        return kit

    def table(self) -> "TableKit[AnySession, Stats]":
        kit: TableKit[AnySession, Stats] = self._part("views.table_kit", "TABLE_KIT")
        return kit

    def tactician(self, book: Rulebook) -> "Tactician[AnySession]":
        """What chooses the moves in a simulated fight."""
        tactician: Tactician[AnySession] = self._part("rules.tactics", "TACTICIAN")(book)
        return tactician

    def stated_tactics(self, book: Rulebook) -> list[str]:
        """What the tactician does, in sentences. Targets are chosen in the same way in every game."""
        health = book.resources[book.game.health].name if book.game.health else "health"
        targets = (
            f"The party attacks the foe with the least {health} left, at random among equals. "
            "A foe follows the tactics on its page, or else picks a target at random."
        )
        return [targets, *self._part("views.tactics", "stated_tactics")(book)]

    @property
    def how_to_arm(self) -> str:
        """What to tell the author of a fighter who has nothing to attack with."""
        return str(self._part("views.tactics", "HOW_TO_ARM", ""))

    def unusable_entries(self, book: Rulebook) -> dict[str, str]:
        """By address, each skill, perk or move that the tactician never uses, with a sentence saying why."""
        return dict(self._part("views.tactics", "unusable_entries")(book))

    @property
    def migrations(self) -> "Mapping[int, Migration]":
        migrations: Mapping[int, Migration] = self._part("migrations", "MIGRATIONS")
        return migrations
