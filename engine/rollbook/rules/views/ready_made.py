"""Ready-made characters, bare or with their suggested loadout."""

from collections.abc import Mapping, Sequence

from rollbook.dice.source import DiceSource, dice_source
from rollbook.rules.content import Rulebook, find
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.views.kits import CharacterKit

Settings = Mapping[str, str]


def ready_made(
    kit: CharacterKit[Stats],
    book: Rulebook,
    ready_id: str,
    *,
    equipped: bool = False,
    table_settings: Settings | None = None,
    source: DiceSource | None = None,
) -> Character:
    """For example `ready_made(code.characters, book, "slag", equipped=True)`.

    Without a `source`, any dice of its build fall the same way each time.
    """
    ready = find({each.id: each for each in book.game.ready_made}, ready_id, "ready-made character")
    stats = kit.build(book, ready.build, source or dice_source(seed=0))
    return with_loadout(kit, stats, table_settings) if equipped else stats.character


def _under(stats: Stats, table_settings: Settings | None) -> Stats:
    own = stats.character
    return stats if table_settings is None else stats.after(own.with_fields(settings=table_settings))


def with_loadout(kit: CharacterKit[Stats], stats: Stats, table_settings: Settings | None = None) -> Character:
    """The table's settings, or else the character's own, decide what of the loadout is on offer."""
    return kit.with_loadout(_under(stats, table_settings)).with_fields(settings=stats.character.settings)


def loadout_names(
    kit: CharacterKit[Stats], book: Rulebook, ready_id: str, table_settings: Settings | None = None
) -> Sequence[str]:
    """What a ready-made character would get by being equipped."""
    return kit.loadout_names(_under(kit.stats(book, ready_made(kit, book, ready_id)), table_settings))


def equipped_note(kit: CharacterKit[Stats], book: Rulebook, table_settings: Settings) -> str:
    """What the GM screen says above the ready-made characters, if they come equipped."""
    comes_equipped = any(loadout_names(kit, book, each.id, table_settings) for each in book.game.ready_made)
    return "They come equipped with their suggested loadouts." if comes_equipped else ""
