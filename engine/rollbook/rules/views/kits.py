"""What a game supplies to get a builder, a sheet, `rollbook character` and a GM screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from rollbook.dice.source import DiceSource, dice_source
from rollbook.errors import RollbookError
from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Fault, Rulebook
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.mechanics.state import Saved
from rollbook.rules.play import CharacterUpdate, RuleCall, TableSession
from rollbook.rules.play.table import read_character
from rollbook.rules.views import common_forms
from rollbook.rules.views.build_files import BuildFile
from rollbook.rules.views.builder_steps import BuilderScreen
from rollbook.rules.views.components import HealthBar
from rollbook.rules.views.forms import Form
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.views.screens import Advice, Block, Button, Screen, Tab

StatsT = TypeVar("StatsT", bound=Stats)
SessionT = TypeVar("SessionT", bound=TableSession[CharacterUpdate])
AnySession = TableSession[CharacterUpdate]


@dataclass(frozen=True, kw_only=True)
class CharacterKit(Generic[StatsT]):
    """Its functions take a character's stats, which also hold the rulebook and the character."""

    stats: type[StatsT]
    update: type[CharacterUpdate]
    narrator: type[Narrator]
    actions: Mapping[str, Action[StatsT]]
    # These two start from a blank character's stats. A build with no fields gives a blank character.
    from_build: Callable[[StatsT, BuildFile, DiceSource], Character]
    random_build: Callable[[StatsT, DiceSource], Mapping[str, object]]
    builder: Callable[[StatsT], BuilderScreen]
    sheet: Callable[[StatsT], Screen]
    # The sheet on paper. The flag asks for a blank one.
    printed: Callable[[StatsT, bool], Sequence[Block]]
    # What the page of an entry, given by its collection and id, says about the character.
    advice: Callable[[StatsT, str, str], Advice | None]
    # The character with the loadout that the rules suggest for it, and the names of what that holds.
    with_loadout: Callable[[StatsT], Character] = lambda stats: stats.character
    loadout_names: Callable[[StatsT], Sequence[str]] = lambda _stats: ()

    @cached_property
    def all_actions(self) -> dict[str, Action[StatsT]]:
        """The game's own, and those that every sheet has."""

        def on_character(form: Callable[[Rulebook, Saved, Form], Plan]) -> Callable[[StatsT, Form], Plan]:
            return lambda stats, filled: form(stats.book, stats.character, filled)

        shared = {
            name: Action(on_character(form), words)
            for name, (form, words) in common_forms.SAVED_FORMS.items()
        }
        return {
            **shared,
            "allow-build": Action(common_forms.allow_build),
            "pin": Action(common_forms.pin, ("entry", "pinned")),
            **self.actions,
        }

    def blank(self, book: Rulebook) -> StatsT:
        return self.stats(book, self.stats.character_type())

    def build(self, book: Rulebook, data: object, source: DiceSource) -> StatsT:
        build = BuildFile(book, data)
        character = self.from_build(self.blank(book), build, source)
        build.finish()
        return read_character(book, self.stats, encode_sparse(character))

    def ready_made_faults(self, book: Rulebook) -> Iterator[Fault]:
        for number, ready in enumerate(book.game.ready_made):
            try:
                causes = self.narrator(book).texts(
                    self.build(book, ready.build, dice_source(seed=0)).problems()
                )
            except RollbookError as error:
                causes = error.message.splitlines()
            yield from (Fault("game", "", ("ready_made", number), cause) for cause in causes)


@dataclass(frozen=True, kw_only=True)
class Prepared(Generic[SessionT]):
    """Something that a GM prepares and can export. A table holds each encoded, in the field `saved_in`."""

    noun: str
    saved_in: str
    model: type
    # Adds a `model` to the table, and gives its id there.
    add: Callable[[SessionT, Any], str]


@dataclass(frozen=True, kw_only=True)
class TableKit(Generic[SessionT, StatsT]):
    """Its functions take the table's session, and most also take a member's key."""

    session: type[SessionT]
    characters: CharacterKit[StatsT]
    actions: Mapping[str, Callable[[SessionT, Form], Plan]]
    # Asks for everything in a stat block but its name. It starts from the block being edited, or with the
    # flag from a blank character.
    foe_form: Callable[[StatsT, Form, bool], Character]
    # What a member's row says besides its health and effects: details, a warning, and a link to its page.
    row_details: Callable[[StatsT], tuple[Sequence[str], str, str]]
    # The details of a seated member's row, for a game whose table knows more than the character does.
    seated_details: Callable[[SessionT, str], Sequence[str]] | None = None
    # The health bar of a member's row. Its buttons are the sheet's, and the table sends them on.
    health_bar: Callable[[StatsT], HealthBar]
    # Given who acts now and a member, the one button on that member's row, such as an attack on it.
    row_button: Callable[[SessionT, str, str], Button | None]
    # The button on the row of a member who is down, such as Respawn, if `row_button` gives none.
    fallen_button: Callable[[SessionT, str], Button | None] | None = None
    # Starts a condition that the GM gives no turns, for a game whose conditions say when they end.
    untimed_condition: Callable[[str], RuleCall] | None = None
    # What heads the fight during a member's turn. The last block is the turn itself, and is folded to its
    # title and note. Those before it stay in view, so they hold only what is waiting for an answer.
    turn_blocks: Callable[[SessionT, str], Sequence[Block]]
    # What a member can do to others, shown above its own sheet.
    member_buttons: Callable[[SessionT, str], Sequence[Button]]
    # At most two more tabs.
    tabs: Callable[[SessionT], Sequence[Tab]] = lambda _session: ()
    # What heads the Fight tab between fights.
    between_fights: Callable[[SessionT], Sequence[Block]] = lambda _session: ()
    # Given the usual button that starts a fight, the one to show, if any.
    start_button: Callable[[SessionT, Button], Button | None] = lambda _session, usual: usual
    # The main button of a fight that cannot usefully go on, such as Respawn when the whole party is down.
    instead_of_next_turn: Callable[[SessionT], Button | None] = lambda _session: None
    # What heads the Map tab while it has no map, in a game that draws a map of another kind elsewhere.
    map_pointer: Callable[[SessionT], Sequence[Block]] = lambda _session: ()
    # What a member's row on the Party tab says of their money, if their sheet's status does not.
    money: Callable[[StatsT], str] = lambda _stats: ""
    # For each action of a sheet that the table has rules for, the table's action, which takes `member`.
    replaces: Mapping[str, str] = field(default_factory=dict)
    # What the form of a sheet's action adds during a fight, where a player would expect more of it.
    remarks_in_a_fight: Mapping[str, str] = field(default_factory=dict)
    # At a live table, those of `actions` that a player may take for their own character, besides `replaces`.
    player_actions: tuple[str, ...] = ()
    # Those of `actions` that no member takes, and whose names the players of a live table are told.
    public_actions: tuple[str, ...] = ()
    # What the players of a live table see of where they are, besides the grid of a fight.
    players_map: Callable[[SessionT], Sequence[Block]] = lambda _session: ()
    # A sheet's actions that get no button at the table.
    hides: tuple[str, ...] = ()
    # By the collection that lists them in a pack, what a GM prepares besides encounters.
    prepared: Mapping[str, Prepared[SessionT]] = field(default_factory=dict)
