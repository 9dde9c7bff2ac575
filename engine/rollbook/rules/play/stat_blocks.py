"""A table's saved stat blocks, and the seated foes that were made from them."""

import re
from dataclasses import replace

from rollbook.rules.codec import encode_sparse
from rollbook.rules.mechanics import Character
from rollbook.rules.play import events
from rollbook.rules.play.commands import CommandContext
from rollbook.rules.play.foe_groups import follow_renamed_block, free_block_names
from rollbook.rules.play.patches import difference, patched
from rollbook.rules.play.table_session import TableSession
from rollbook.rules.play.update import CharacterUpdate


def foes_made_from(session: TableSession[CharacterUpdate], block: str) -> list[str]:
    """A format 1 table did not record where a foe came from, so there its numbered name tells."""
    made_from = session.table.made_from
    return [
        key
        for key in session.lined_up(foes=True)
        if made_from.get(key, without_number(session.name(key))) == block
    ]


def remove_stat_block(session: TableSession[CharacterUpdate], block: str) -> None:
    session.change(stat_blocks={key: each for key, each in session.table.stat_blocks.items() if key != block})


def save_stat_block(
    session: TableSession[CharacterUpdate], old_key: str, foe: Character, many: int, *, updates_seated: bool
) -> None:
    """Adds or replaces a stat block, and seats `many` more of the foe."""
    old = session.table.stat_blocks.get(old_key)
    seated = foes_made_from(session, old_key) if old else []
    remove_stat_block(session, old_key)
    key = next(key for key in free_block_names(foe.name) if key not in session.table.stat_blocks)
    block = encode_sparse(replace(foe, settings={}))
    session.change(
        stat_blocks={**session.table.stat_blocks, key: block},
        made_from={**session.table.made_from, **dict.fromkeys(seated, key)},
    )
    if old and key != old_key:
        follow_renamed_block(session, old_key, key)
    if seated and old and block != old:
        for member in seated if updates_seated else ():
            _apply_edit(session, member, difference(dict(old), block), str(old.get("name", "")), foe.name)
        session.emit(events.StatBlockEdited(tuple(seated), updates_seated))
    session.seat_foes(foe, many, key)


def _apply_edit(
    session: TableSession[CharacterUpdate], key: str, edit: dict[str, object], old_name: str, new_name: str
) -> None:
    """Changes only what was edited. The foe keeps its damage, but an edit neither beats nor revives it."""
    update, health = session[key], session.book.game.health
    name, left, most = update.character.name, update.stats.health, update.stats.max_health
    if without_number(name) == old_name:
        name = new_name + name.removeprefix(old_name)
    edited = session.update_for(patched(encode_sparse(update.character), {**edit, "name": name}))
    # The edit is reported as a whole, so these events are dropped.
    edited.context = CommandContext()
    wounded = edited.stats.max_health - (most - left)
    edited.set_health(max(1, wounded) if left > 0 else left)
    before = update.stats
    update.change(**vars(edited.character))
    if health and (was := before.amount_of(health)) != (now := update.stats.amount_of(health)):
        update.emit(events.ResourceChanged(health, was, now, update.stats.max_health))


def without_number(name: str) -> str:
    return re.sub(r" [0-9]+$", "", name)
