"""The lines of a labyrinth's page: its figures, and what each room holds."""

from collections.abc import Iterator

from markupsafe import Markup

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.model.labyrinths import ListedLabyrinth, Room
from rollbook.games.death_shatter.views.labyrinth_words import loot_words, trap_words
from rollbook.rules.words import counted, joined
from rollbook_site.site.writer import Writer

Rows = Iterator[tuple[str, Markup | str]]


def labyrinth_rows(listed: ListedLabyrinth) -> Rows:
    yield "Rooms", str(len(listed.rooms))
    yield "Cairns", str(len(listed.cairn_rooms))
    yield "Reward", f"{counted(listed.reward, 'credit')} each"


def room_rows(book: DeathShatter, listed: ListedLabyrinth, room: Room, write: Writer) -> Rows:
    if room.foes:
        groups = (
            Markup("{} × {}").format(each.count, write.link(each.key, preview=True) if each.foe else each.key)
            for each in room.foes
        )
        yield "Boss" if room.boss else "Foes", Markup(", ").join(groups)
    for trap in room.traps:
        yield "Trap", joined(f"{trap.name}.", f"{trap_words(book, trap)}.", trap.notes, by=" ")
    for loot in room.loot:
        name = write.link(loot.item, loot.name, preview=True) if loot.item else loot.name
        words = loot_words(book, loot)
        yield "Loot", Markup("{} ({})").format(name, words) if words else name
    if room.cairn != "none":
        yield (
            "Cairn",
            "The last one, locked until the boss is beaten." if room.cairn == "last" else "Unlocked.",
        )
    for passage in listed.passages:
        if passage.rooms[0] == room.id and (passage.secret or passage.notes):
            other = listed.by_id[passage.beyond(room.id)].name
            yield "Secret passage" if passage.secret else "Passage", f"To {other}. {passage.notes}".strip()
