"""Handing a character listed gear: one entry at a time, or the whole loadout of their patron."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rollbook.games.death_shatter.model import DeathShatter, ListedGear
from rollbook.games.death_shatter.rules import events
from rollbook.games.death_shatter.rules.from_catalog import item_from_catalog, loadout_of
from rollbook.games.death_shatter.rules.state import Armor, DeadRinger, Gear, Weapon
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.content.starter_kit import KIT_SETTING
from rollbook.rules.play import RuleCall, trading
from rollbook.rules.play.commands import short_id

Carried = Weapon | Armor | Gear


def carried(character: DeadRinger) -> Iterator[tuple[str, Carried]]:
    """Everything that the character has, each after the name of its list."""
    for field in ("weapons", "armor", "gear"):
        yield from ((field, item) for item in getattr(character, field))


def count_of(item: Carried) -> int:
    return item.count if isinstance(item, Gear) else 1


def deliver(update: DeadRingerUpdate, listed: ListedGear, count: int = 1, *, wears: bool = False) -> None:
    """Free of charge. Items join a pile of their kind, while each weapon and suit has a line of its own."""
    field, item = item_from_catalog(update.book, listed)
    if isinstance(item, Gear):
        pile = next((each for each in update.character.gear if each.listed_as == item.listed_as), None)
        if pile:
            trading.change_count(update, field, pile.id, count)
        else:
            update.save_item(field, replace(item, count=count))
        return
    if isinstance(item, Armor) and wears:
        if worn := update.character.worn:
            update.save_item(field, replace(worn, is_worn=False))
            update.emit(events.ArmorTakenOff(worn.name))
        update.save_item(field, replace(item, is_worn=True))
        count -= 1
    for _ in range(count):
        update.save_item(field, item)


def _pieces(book: DeathShatter, listed: Iterable[ListedGear]) -> Iterator[tuple[str, Carried]]:
    """A piece's id follows from its entry, so two copies that both take a loadout merge into one."""
    copies = [item_from_catalog(book, each) for each in listed]
    for (field, item), count in Counter(copies).items():
        for number in range(1 if isinstance(item, Gear) else count):
            item_id = short_id(type(item).__name__.lower(), f"loadout/{item.listed_as}/{number}")
            piece = replace(item, id=item_id)
            yield field, replace(piece, count=count) if isinstance(piece, Gear) else piece


def with_loadout(book: DeathShatter, character: DeadRinger) -> DeadRinger:
    """The character with their patron's loadout, or as they are if none is on offer or they took one."""
    listed = [] if character.loadout else loadout_of(book, character)
    for field, piece in _pieces(book, listed):
        held = {each.id: each for each in getattr(character, field)}
        if isinstance(piece, Armor):
            piece = replace(piece, is_worn=character.worn is None)
        elif isinstance(piece, Gear) and piece.id in held:
            piece = replace(held[piece.id], count=held[piece.id].count + piece.count)
        character = character.with_fields(**{field: tuple({**held, piece.id: piece}.values())})
    return character.with_fields(loadout=character.patron) if listed else character


def _taken_pieces(book: DeathShatter, character: DeadRinger) -> list[tuple[str, Carried]]:
    """The loadout as it was handed over, even if the table has hidden it or the patron has changed since."""
    then = DeadRinger(picks={"patron": (character.loadout,)}, settings={KIT_SETTING: "shown"})
    return list(_pieces(book, loadout_of(book, then)))


def missing_pieces(book: DeathShatter, character: DeadRinger) -> list[str]:
    """The names of the loadout's pieces that have been sold, lost or used up."""
    held = {item.id: count_of(item) for _, item in carried(character)}
    return [each.name for _, each in _taken_pieces(book, character) if held.get(each.id, 0) < count_of(each)]


def return_loadout(update: DeadRingerUpdate) -> None:
    """What the character has added to it stays."""
    missing = missing_pieces(update.book, update.character)
    update.require(not missing, "loadout-incomplete", name=next(iter(missing), ""))
    held = {item.id for _, item in carried(update.character)}
    for field, piece in _taken_pieces(update.book, update.character):
        if piece.id in held:
            trading.change_count(update, field, piece.id, -count_of(piece))
    update.change(loadout="")


def take_loadout(update: DeadRingerUpdate) -> None:
    """It takes the place of any loadout that was taken before, so nobody ends up with two."""
    if update.character.loadout == update.character.patron:
        update.require(False, "loadout-taken")
    return_loadout(update)
    equipped = with_loadout(update.book, update.character)
    update.change(**{name: getattr(equipped, name) for name in ("weapons", "armor", "gear", "loadout")})


def swap_loadout_after(update: DeadRingerUpdate, choice_of_patron: RuleCall) -> None:
    """In the builder, a loadout that is still whole follows the choice of patron."""
    choice_of_patron.run(update)
    character = update.character
    if character.loadout not in ("", character.patron) and not missing_pieces(update.book, character):
        take_loadout(update)
