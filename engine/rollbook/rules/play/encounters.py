"""A table's saved encounters: saving the foes that are there as one, and starting one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from rollbook.errors import RollbookError
from rollbook.rules.codec import decode, encode_sparse
from rollbook.rules.content import LONGEST_NAME, find
from rollbook.rules.content.encounters import ENCOUNTERS, BattleMap, Encounter, FoeGroup, StatBlocks
from rollbook.rules.content.foes import FOES
from rollbook.rules.mechanics.grid import LARGEST_SIDE, SMALLEST_SIDE, Map
from rollbook.rules.play import foe_groups, map_actions
from rollbook.rules.play.foe_groups import Session
from rollbook.rules.play.members import Encoded
from rollbook.rules.play.stat_blocks import without_number
from rollbook.rules.play.table import MOST_MEMBERS

MOST_ENCOUNTERS = 50


def encounter_at(session: Session, key: str) -> tuple[Encounter, StatBlocks]:
    """A saved encounter by its id, or a listed one by its address, with the stat blocks that it carries."""
    if key.startswith(f"{ENCOUNTERS}/"):
        listed = find(session.book.encounters, key.removeprefix(f"{ENCOUNTERS}/"), "encounter")
        return listed.encounter, needed_blocks(session, encode_sparse(listed.encounter), listed.stat_blocks)
    return decode(Encounter, dict(find(session.table.encounters, key, "encounter")), strict=True), {}


def needed_blocks(session: Session, saved: Encoded, carried: StatBlocks) -> StatBlocks:
    """Those that its groups name, and those that stand in for a listed foe which these rules lack."""
    keys = [
        group.get("stat_block") or f"{FOES}/{group['foe']}"
        for group in foe_groups.saved_groups(saved)
        if "foe" not in group or not foe_groups.listed_id(session.book, group["foe"])
    ]
    return {key: carried[key] for key in keys if key in carried}


def check_foes(session: Session, saved: Encoded, carried: StatBlocks) -> None:
    """Each foe of an encounter or a labyrinth from outside must be listed, or have a sound stat block."""
    for group in (decode(FoeGroup, each) for each in foe_groups.saved_groups(saved)):
        if group.foe and foe_groups.listed_id(session.book, group.foe):
            continue
        if group.key not in carried:
            name = (group.foe or group.key)[:LONGEST_NAME]
            raise RollbookError(f"its foe '{name}' is neither in these rules nor among its `stat_blocks`")
        try:
            session.update_for(carried[group.key])
        except RollbookError as error:
            raise RollbookError(f"the stat block '{group.key[:LONGEST_NAME]}': {error.message}") from None


def with_own_blocks(session: Session, saved: Encoded, carried: StatBlocks) -> Encoded:
    """Gives the table the stat blocks that an encoded encounter or labyrinth needs, and names them in it."""
    names = foe_groups.adopt_stat_blocks(session, needed_blocks(session, saved, carried))
    renamed: Encoded = foe_groups.with_blocks_renamed(saved, names)
    return renamed


def save_encounter(session: Session, key: str, encounter: Encounter, carried: StatBlocks) -> str:
    """Replaces the one at `key`, or adds one. If its name is taken, it gets a number after the name."""
    held = session.table.encounters
    if key not in held:
        if len(held) >= MOST_ENCOUNTERS:
            raise RollbookError(f"A table may hold {MOST_ENCOUNTERS} encounters. Remove one first.")
        key = next(each for _ in count() if (each := session.context.new_id("encounter")) not in held)
    saved = with_own_blocks(session, encode_sparse(encounter), carried)
    session.change(encounters={**held, key: {**saved, "name": free_name(session, key, encounter.name)}})
    return key


def free_name(session: Session, key: str, name: str) -> str:
    taken = {each.get("name") for other, each in session.table.encounters.items() if other != key}
    names = (f"{name[: LONGEST_NAME - 5]} ({at})" if at > 1 else name for at in count(1))
    return next(each for each in names if each not in taken)


def remove_encounter(session: Session, key: str) -> None:
    session.change(
        encounters={other: each for other, each in session.table.encounters.items() if other != key}
    )


def foes_at_the_table(session: Session) -> tuple[tuple[FoeGroup, ...], StatBlocks]:
    """The seated foes as groups. One whose stat block is gone gets a new one, which comes second."""
    table, blocks = session.table, dict[str, Encoded]()
    members: dict[FoeGroup, list[str]] = {}
    for key in (key for key in table.members if session.is_foe(key)):
        name = without_number(session.name(key))
        group = FoeGroup.of(table.made_from.get(key) or name, 1, table.stat_blocks)
        if foe_groups.foe_of(session, group) is None:
            group = FoeGroup(stat_block=name)
            blocks.setdefault(name, _unhurt(session, key, name))
        members.setdefault(group, []).append(key)
    tokens = table.map.tokens if table.map else {}
    groups = (
        replace(group, count=len(keys), squares=tuple(tokens[key] for key in keys if key in tokens))
        for group, keys in members.items()
    )
    return tuple(groups), blocks


def _unhurt(session: Session, key: str, name: str) -> Encoded:
    foe, health = session[key].character, session.book.game.health
    resources = {each: amount for each, amount in foe.resources.items() if each != health}
    encoded: Encoded = encode_sparse(
        foe.with_fields(name=name, resources=resources, effects=(), uses={}, settings={})
    )
    return encoded


def map_at_the_table(session: Session) -> BattleMap | None:
    if not (board := session.table.map):
        return None
    party = tuple(board.tokens[key] for key in _party(session) if key in board.tokens)
    return BattleMap(width=board.width, height=board.height, walls=board.walls, party=party)


def _party(session: Session) -> list[str]:
    """In the order that they were seated, which a fight does not change."""
    return [key for key in session.table.members if not session.is_foe(key) and not session.is_away(key)]


def check_map(encounter: Encounter) -> None:
    """Raises a ValueError if a square is not on the map, or holds two things."""
    if layout := encounter.map:
        if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (layout.width, layout.height)):
            raise ValueError(f"a map has {SMALLEST_SIDE} to {LARGEST_SIDE} squares on a side")
        squares = [*layout.party, *(square for group in encounter.foes for square in group.squares)]
        _map_with(layout, {str(at): square for at, square in enumerate(squares)})


def _map_with(layout: BattleMap, tokens: Mapping[str, str]) -> Map:
    return Map(width=layout.width, height=layout.height, walls=layout.walls, tokens=tokens)


def leaving_foes(session: Session, *, joins: bool) -> list[str]:
    """Those that starting an encounter takes off the table. The beaten stay only in a fight that goes on."""
    if joins and session.table.order:
        return []
    return [key for key in session.lined_up(foes=True) if not joins or session.is_down(key)]


def start_encounter(session: Session, key: str, *, joins: bool, takes_average: bool = False) -> None:
    """Seats its foes and starts a fight. With `joins` they join the foes and the fight that are there.

    With nobody of the party to fight them, they are only seated.
    """
    encounter, carried = encounter_at(session, key)
    leaving = leaving_foes(session, joins=joins)
    if (room := MOST_MEMBERS - len(session.table.members) + len(leaving)) < encounter.size:
        raise RollbookError(f"{encounter.name} has {encounter.size} foes, and the table has room for {room}.")
    if session.table.order and not joins:
        session.end_fight()
    if leaving:
        session.unseat(*leaving)
    encounter = decode(Encounter, with_own_blocks(session, encode_sparse(encounter), carried))
    seated = foe_groups.seat_groups(session, encounter.foes, takes_average=takes_average)
    kept = {
        member: each for member, each in session.table.came_with.items() if member in session.table.members
    }
    session.change(came_with={**kept, **{member: key for keys in seated for member in keys}})
    if encounter.map and not (joins and session.table.map):
        _lay_out(session, encounter.map, encounter.foes, seated)
    if not session.table.order and _party(session):
        map_actions.match_tokens_to_members(session)
        session.start_fight()


def seat_alone(session: Session, groups: Sequence[FoeGroup], carried: StatBlocks) -> None:
    """Seats these foes in place of all others, so that a rating can be made of a copy of the table."""
    session.unseat(*session.lined_up(foes=True))
    saved = with_own_blocks(session, {"foes": encode_sparse(groups)}, carried)
    foe_groups.seat_groups(session, (decode(FoeGroup, each) for each in foe_groups.saved_groups(saved)))


def _lay_out(
    session: Session, layout: BattleMap, groups: Sequence[FoeGroup], seated: list[list[str]]
) -> None:
    """Whoever has no square of their own lines up as a newcomer does."""
    tokens = dict(zip(_party(session), layout.party, strict=False))
    for group, keys in zip(groups, seated, strict=True):
        tokens |= zip(keys, group.squares, strict=False)
    session.change(map=_map_with(layout, tokens))
