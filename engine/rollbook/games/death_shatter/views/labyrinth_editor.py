"""The tabs in which the GM reads and changes a labyrinth's plan: one for the whole, and one for each room."""

from rollbook.games.death_shatter.model.labyrinths import Room
from rollbook.games.death_shatter.rules.labyrinth_plans import fitted, plan_of, plan_problems
from rollbook.games.death_shatter.rules.state import Labyrinth
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views.labyrinth_edit_forms import CAIRN_KINDS
from rollbook.games.death_shatter.views.labyrinth_map import room_map
from rollbook.games.death_shatter.views.labyrinth_tab import TAB, enter_buttons, plan_tab, room_tab
from rollbook.games.death_shatter.views.labyrinth_words import loot_words, trap_words
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.foe_choices import groups_text
from rollbook.rules.views.forms import NEW
from rollbook.rules.views.member_rows import tab_button
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted, joined


def plan_buttons(session: DeathShatterSession, key: str) -> list[Button]:
    """What can be done with one of the table's labyrinths as a whole."""
    own, was_left = {"labyrinth": key}, key in session.table.left_labyrinths
    return [
        *enter_buttons(session, key),
        Button("Export", "@export", {"collection": "labyrinths", "id": key}),
        *([asking("Start it over", "restart-labyrinth", own)] if was_left else []),
    ]


def _contents(session: DeathShatterSession, room: Room) -> str:
    return joined(
        groups_text(session, room.foes),
        *(each.name for each in room.traps),
        *(each.name for each in room.loot),
        {"none": "", "ordinary": "Cairn", "last": "The last cairn"}[room.cairn],
    )


def plan_blocks(session: DeathShatterSession, key: str) -> list[Block]:
    plan, own = plan_of(session.table, key), {"labyrinth": key}
    problems = plan_problems(session.book, plan, session.table.stat_blocks)
    drawn = room_map(
        plan,
        fitted(Labyrinth(name=plan.name), plan),
        detail="Tap a room to read or change it, or a + to add one.",
        tap=lambda room: tab_button(room.name, room_tab(key, room.id)),
        add=lambda column, row: asking("Add a room", "add-room", {**own, "column": column, "row": row}),
    )
    rooms = [
        Item(
            label=room.name,
            detail=joined("The entrance" if room is plan.entrance else "", _contents(session, room)),
            tap=tab_button(room.name, room_tab(key, room.id)),
            buttons=[asking("Remove", "remove-room", {**own, "room": room.id})] if plan.rooms[1:] else [],
        )
        for room in plan.rooms
    ]
    about = Item(
        label="Name, reward and notes",
        detail=joined(f"Sealing it pays {counted(plan.reward, 'credit')} each.", plan.notes, by="\n"),
        buttons=[asking("Edit", "edit-labyrinth", own)],
    )
    return [
        Block(title=f"Plan of {plan.name}", items=[drawn]),
        Block(
            title="Before it can be sealed",
            items=[Item(label=text) for text in DeathShatterNarrator(session.book).texts(problems)],
        ),
        Block(items=[about], buttons=[tab_button("Done", TAB), *plan_buttons(session, key)]),
        Block(title="Rooms", items=rooms, buttons=[asking("Add a room", "add-room", own)]),
    ]


def room_blocks(session: DeathShatterSession, key: str, room_id: str) -> list[Block]:
    book, plan = session.book, plan_of(session.table, key)
    room, own = plan.by_id[room_id], {"labyrinth": key, "room": room_id}

    def row(label: str, detail: str, action: str, **more: str) -> Item:
        return Item(label=label, detail=detail, buttons=[asking("Edit", action, {**own, **more})])

    words = {"What the players see": room.description, "Your notes": room.notes}
    boss = "The boss. Beating them unlocks the last cairn." if room.boss else ""
    contents = [
        *([row(groups_text(session, room.foes), boss, "edit-foes")] if room.foes else []),
        *(
            row(
                each.name, joined(f"{trap_words(book, each)}.", each.notes, by=" "), "edit-trap", trap=each.id
            )
            for each in room.traps
        ),
        *(row(each.name, loot_words(book, each), "edit-loot", loot=each.id) for each in room.loot),
    ]
    passages = [
        row(
            f"To {other.name}",
            joined("Secret" if each.secret else "", each.notes),
            "edit-passage",
            to=other.id,
        )
        for each in plan.passages_from(room_id)
        for other in [plan.by_id[each.beyond(room_id)]]
    ]
    return [
        Block(
            title=room.name,
            note=joined("The entrance" if room is plan.entrance else "", CAIRN_KINDS[room.cairn]),
            items=[Item(label=label, detail=text) for label, text in words.items() if text],
            buttons=[
                tab_button("Back to the plan", plan_tab(key)),
                asking("Edit the room", "edit-room", own),
            ],
        ),
        Block(
            title="Foes, traps and loot",
            items=contents,
            buttons=[
                *([] if room.foes else [asking("Add foes", "edit-foes", own)]),
                asking("Add a trap", "edit-trap", {**own, "trap": NEW}),
                asking("Add loot", "edit-loot", {**own, "loot": NEW}),
            ],
        ),
        Block(
            title="Passages",
            items=passages,
            buttons=[asking("Add a passage", "edit-passage", own)]
            if len(passages) < len(plan.rooms) - 1
            else [],
        ),
    ]
