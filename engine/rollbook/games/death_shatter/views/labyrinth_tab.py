"""The Labyrinth tab: the labyrinths that a table can enter, or the map and room of the one that it is in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rollbook.games.death_shatter.rules import exploring, labyrinths, room_foes, travel
from rollbook.games.death_shatter.rules.labyrinth_plans import (
    known_to_players,
    plan_of,
    plan_problems,
    progress_in,
)
from rollbook.games.death_shatter.rules.state import Labyrinth
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views import table_screen
from rollbook.games.death_shatter.views.exploring_forms import listed
from rollbook.games.death_shatter.views.labyrinth_map import room_map
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.games.death_shatter.views.problems import CAIRN_STATES
from rollbook.games.death_shatter.views.room_blocks import (
    RoomBlocks,
    fight_button,
    leave_button,
    way_on_button,
    way_out_button,
)
from rollbook.rules.content.prose import plain
from rollbook.rules.content.starter_kit import KIT_NOTE
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.foes_tab import EXPORT_ALL
from rollbook.rules.views.member_rows import tab_button
from rollbook.rules.views.screens import Block, Button, Item, Tab
from rollbook.rules.words import counted, joined

TAB, PLAYERS_TAB = "labyrinth", "players-map"


def plan_tab(key: str) -> str:
    return f"plan-{key}"


def room_tab(key: str, room_id: str) -> str:
    return f"plan-{key}.{room_id}"


def tabs(session: DeathShatterSession) -> Iterator[Tab]:
    yield Tab(TAB, "Labyrinth", partial(_blocks, session))
    yield Tab(PLAYERS_TAB, "", partial(_players_blocks, session))
    for key in session.table.labyrinth_plans:
        yield Tab(plan_tab(key), "", partial(_editor_blocks, session, key))
        for room in plan_of(session.table, key).rooms:
            yield Tab(room_tab(key, room.id), "", partial(_editor_blocks, session, key, room.id))


def _editor_blocks(session: DeathShatterSession, key: str, room_id: str = "") -> list[Block]:
    from rollbook.games.death_shatter.views import labyrinth_editor as editor  # Play never needs it.

    return editor.room_blocks(session, key, room_id) if room_id else editor.plan_blocks(session, key)


def adding_buttons(session: DeathShatterSession) -> list[Button]:
    """The ways to get another labyrinth, and to take the table's own elsewhere."""
    return [
        asking("Generate a labyrinth", "generate-labyrinth"),
        asking("Start from blank", "new-labyrinth"),
        Button("Import a file", "@import"),
        *([EXPORT_ALL] if session.table.labyrinth_plans else []),
        asking("Enter one with no map", "enter-labyrinth"),
    ]


def enter_buttons(session: DeathShatterSession, key: str) -> list[Button]:
    progress = progress_in(session.table, key)
    if progress.is_sealed or progress is session.table.labyrinth:
        return []
    return [_enter_button(session, key)]


def _enter_button(session: DeathShatterSession, key: str, label: str = "Enter") -> Button:
    """With nobody seated, its form offers the ready-made characters."""
    return Button(
        label, "run-labyrinth", {"labyrinth": key}, asks=not session.lined_up(foes=False), is_primary=True
    )


def _own_row(session: DeathShatterSession, key: str) -> Item:
    plan, progress = plan_of(session.table, key), progress_in(session.table, key)
    so_far = (
        f"{len(progress.visited)} of {counted(len(plan.rooms), 'room')} visited",
        f"{progress.cairns.count('dismantled')} of {counted(len(progress.cairns), 'cairn')} dismantled",
    )
    size = counted(len(plan.rooms), "room"), counted(len(progress.cairns), "cairn")
    problems = plan_problems(session.book, plan, session.table.stat_blocks)
    return Item(
        label=plan.name,
        detail="Sealed" if progress.is_sealed else joined(*(so_far if progress.visited else size)),
        warning=" ".join(DeathShatterNarrator(session.book).texts(problems[:1])),
        buttons=[
            *enter_buttons(session, key),
            tab_button("Edit", plan_tab(key)),
            asking("Remove", "remove-labyrinth", {"labyrinth": key}),
        ],
    )


def _choices(session: DeathShatterSession) -> list[Block]:
    table, book = session.table, session.book
    others = [key for key in table.labyrinth_plans if not (table.labyrinth and table.labyrinth.plan == key)]
    held = {each.get("name") for each in table.labyrinth_plans.values()}
    ready = [
        Item(
            label=entry.name,
            detail=joined(plain(book, entry.summary), KIT_NOTE if entry.starter_kit else "", by=" "),
            link=address,
            buttons=[
                *(() if entry.name in held else [_enter_button(session, address)]),
                Button("Copy to edit", "copy-labyrinth", {"labyrinth": address}),
            ],
        )
        for address, entry in listed(session).items()
    ]
    rows = [_own_row(session, key) for key in others]
    return [
        Block(title="At this table", items=rows),
        Block(title="Ready to run", items=ready),
        Block(title="Make your own", buttons=adding_buttons(session)),
    ]


def _blocks(session: DeathShatterSession) -> list[Block]:
    progress, choices = session.table.labyrinth, _choices(session)
    if progress is None:
        note = f"The Gang is outside, and has sealed {counted(session.table.sealed, 'labyrinth')}."
        return [Block(note=note), *choices]
    others = Block(
        title="Other labyrinths",
        items=[item for block in choices for item in block.items],
        buttons=adding_buttons(session),
        is_folded=True,
    )
    return [*(_inside(session) if progress.plan else table_screen.unmapped_blocks(session, progress)), others]


def _with_piles_left(session: DeathShatterSession, progress: Labyrinth) -> Labyrinth:
    return replace(progress, piles=travel.piles_left(session), spoils=labyrinths.spoils(session))


def _inside(session: DeathShatterSession) -> list[Block]:
    progress, plan, here = exploring.whereabouts(session)
    room = RoomBlocks(session)
    drawn = room_map(
        plan,
        _with_piles_left(session, progress),
        detail="Tap a room to move the Gang there.",
        foes=partial(room_foes.standing, session, progress),
        tap=lambda each: None if each is here else Button(each.name, "go-to-room", {"room": each.id}),
    )
    cairns = [
        Item(label=f"Cairn in {plan.by_id[key].name}", detail=CAIRN_STATES[state].capitalize())
        for key, state in zip(progress.cairn_rooms, progress.cairns, strict=True)
    ]
    piles = [
        Item(
            label=f"{session.name(key)}'s {counted(pile.credits, 'credit')}",
            detail=f"In {plan.by_id[at].name}",
        )
        for key in session.lined_up(foes=False)
        for pile in session[key].character.dropped_credits
        if (at := progress.piles.get(pile.id))
    ]
    piles += (
        Item(label=f"{counted(credits, 'credit')} from beaten foes", detail=f"In {plan.by_id[at].name}")
        for at, credits in labyrinths.spoils(session).items()
    )
    buttons = [
        tab_button("Read or edit the plan", plan_tab(progress.plan)),
        tab_button("Show the players' map", PLAYERS_TAB),
        leave_button(session, "Leave the labyrinth"),
    ]
    return [
        *_gang_blocks(session),
        Block(items=[drawn]),
        room.here(),
        room.ways_on(),
        Block(title=plan.name, note=plan.notes, buttons=buttons),
        Block(title="So far", items=[*cairns, *piles, *table_screen.counts(progress)], is_folded=True),
    ]


def _gang_blocks(session: DeathShatterSession) -> Iterator[Block]:
    """What stands in the way of going on: nobody is seated, or someone has fallen."""
    if not session.lined_up(foes=False):
        yield Block(note="Nobody is seated yet.", buttons=[tab_button("Seat the Gang", "party")])
    yield from table_screen.fallen_blocks(session)


def _players_blocks(session: DeathShatterSession) -> list[Block]:
    blocks = players_map(session) or [Block(note="The Gang is not in a labyrinth that has a map.")]
    return [*blocks, Block(buttons=[tab_button("Back to the GM's map", TAB)])]


def players_map(session: DeathShatterSession) -> list[Block]:
    """It is drawn from what the players may know, and from nothing else."""
    progress = session.table.labyrinth
    if not (progress and progress.plan):
        return []
    known = known_to_players(plan_of(session.table, progress.plan), progress)
    assert known is not None
    here = known.by_id[progress.room]
    drawn = room_map(
        known, _with_piles_left(session, progress), detail="The rooms that the Gang has been in."
    )
    return [Block(title=known.name, items=[drawn]), Block(title=here.name, note=here.description)]


def map_pointer(session: DeathShatterSession) -> list[Block]:
    """A GM may look for the labyrinth's rooms on the Map tab, which holds the grid of a fight."""
    if not (session.table.labyrinth and session.table.labyrinth.plan):
        return []
    note = f"The rooms of {session.table.labyrinth.name} are on the Labyrinth tab. This map is for one fight."
    return [Block(note=note, buttons=[tab_button("Show the rooms", TAB)])]


def between_fights(session: DeathShatterSession) -> list[Block]:
    """The way back to the Gang's room, or on a new table the offer of a first session."""
    table = session.table
    if table.labyrinth and table.labyrinth.plan:
        _, plan, room = exploring.whereabouts(session)
        back = tab_button("Show the map", TAB)
        where = Item(label=f"The Gang is in {room.name}", detail=plan.name, buttons=[back])
        return [*table_screen.fallen_blocks(session), Block(items=[where])]
    is_new = not (table.labyrinth or table.labyrinth_plans or table.foes_seated or table.sealed)
    offers = [
        Item(
            label=entry.name,
            detail=plain(session.book, entry.summary),
            link=address,
            buttons=[_enter_button(session, address, "Run it")],
        )
        for address, entry in listed(session).items()
    ]
    return [Block(items=offers[:1])] if is_new else []


def start_button(session: DeathShatterSession, usual: Button) -> Button | None:
    """In a room that has foes, the fight to start is the room's own."""
    has_foes = not all(map(session.is_down, session.lined_up(foes=True)))
    if not (session.table.labyrinth and session.table.labyrinth.plan):
        return usual if has_foes or not session.table.labyrinth_plans else None
    if way_back := table_screen.way_back_button(session):
        return way_back
    progress, _, room = exploring.whereabouts(session)
    if room_foes.standing(session, progress, room):
        return fight_button(session)
    if labyrinths.can_be_sealed(progress):
        return way_out_button(session)
    return usual if has_foes else way_on_button(session)
