"""The GM screen's shared tabs."""

from dataclasses import replace
from functools import partial

from rollbook.rules.characters.common import settings_blocks
from rollbook.rules.characters.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.controls import LONGEST_LINE, Control
from rollbook.rules.tables.seating import NEW, AnySeats

MEMBER_TAB = "member-"
MOST_UNFOLDED = 8


def table_screen(seats: AnySeats) -> Screen:
    table = seats.table

    def standing(*, foes: bool) -> str:
        keys = seats.lined_up(foes=foes)
        return f"{sum(not seats.is_down(key) for key in keys)} of {len(keys)}"

    return Screen(
        subtitle=f"{seats.book.game.name} table",
        status=[
            Item(label="Round", value=str(table.round or "–")),
            Item(label="Party", value=standing(foes=False), detail="standing"),
            Item(label="Foes", value=standing(foes=True), detail="standing"),
            Item(label="Turn", value="Next", tap=Button("Next turn", "next-turn"))
            if table.order
            else Item(
                label="Fight",
                value="Start",
                tap=Button("Start a fight", "start-fight") if table.members else None,
            ),
        ],
        tabs=[
            Tab("fight", "Fight", partial(_fight, seats)),
            Tab("party", "Party", partial(_party, seats)),
            Tab("foes", "Foes", partial(_foes, seats)),
            *seats.rules.tabs(seats),
            *(Tab(MEMBER_TAB + key, "", partial(_member, seats, key)) for key in table.members),
        ],
    )


def _row(seats: AnySeats, key: str, *buttons: Button | None) -> Item:
    label = f"▶ {seats.name(key)}" if key == seats.table.turn else seats.name(key)
    opens = Button(seats.name(key), "@tab", {"tab": MEMBER_TAB + key})
    return replace(
        seats.glance(key), label=label, tap=opens, buttons=[button for button in buttons if button]
    )


def _fight(seats: AnySeats) -> list[Block]:
    table = seats.table
    if not table.members:
        buttons = [
            Button("Seat the party", "@tab", {"tab": "party"}),
            Button("Add foes", "@tab", {"tab": "foes"}),
        ]
        return [Block(note="Nobody is at the table yet.", buttons=buttons)]
    keys = seats.lined_up()
    if not table.order:
        rows = [_row(seats, key) for key in keys]
        return [
            Block(
                buttons=[
                    Button("Start a fight", "start-fight"),
                    Button("With real dice", "start-fight", asks=True),
                ]
            ),
            Block(items=rows),
        ]
    # Whoever acts now comes first, so that nobody scrolls to find the turn.
    at = table.order.index(table.turn)
    keys = [*table.order[at:], *table.order[:at], *keys[len(table.order) :]]
    rows = [_row(seats, key, seats.rules.row_button(seats, key)) for key in keys]
    return [
        *seats.rules.turn_blocks(seats, table.turn),
        Block(items=rows, buttons=[Button("End the fight", "end-fight")]),
    ]


def _party(seats: AnySeats) -> list[Block]:
    rows = []
    for key in seats.lined_up(foes=False):
        status = seats.rules.characters.sheet(seats.book, seats[key]).status
        row = _row(seats, key, Button("Hand back", "@hand-back", {"member": key}))
        rows.append(
            replace(
                row,
                detail=" · ".join(
                    filter(None, [*(f"{each.label} {each.value}" for each in status[1:]), row.detail])
                ),
            )
        )
    name = Control(id="text", label="Table's name", kind="line", value=seats.table.name, maximum=LONGEST_LINE)
    return [
        Block(items=rows, buttons=[Button("Add or update a character", "@seat")]),
        Block(
            title="This table",
            note="Its settings apply to everyone seated here.",
            items=[Item(label=name.label, control=name, tap=Button(name.label, "rename"))],
            buttons=[Button("Send the settings to the players", "@send-settings")],
        ),
        *settings_blocks(seats.book, seats.table),
    ]


def _foes(seats: AnySeats) -> list[Block]:
    blocks = [
        replace(
            seats.rules.glance(seats.book, seats.read(block)),
            label=name,
            meter=None,
            tap=Button("Edit", "stat-block", {"block": name}, asks=True),
            buttons=[Button("Add", "add-foes", {"block": name}, asks=True)],
        )
        for name, block in sorted(seats.table.stat_blocks.items())
    ]
    listed = [
        replace(
            seats.rules.glance(seats.book, foe),
            meter=None,
            link=address,
            buttons=[Button("Add", "add-foes", {"block": address}, asks=True)],
        )
        for address, foe in seats.rules.listed_foes(seats.book).items()
    ]
    rows = [_row(seats, key, Button("Remove", "leave", {"member": key})) for key in seats.lined_up(foes=True)]
    clearing = (
        [Button("Clear the beaten", "clear-foes"), Button("Clear all", "clear-foes", {"all": 1})]
        if rows
        else []
    )
    return [
        Block(
            title="Stat blocks",
            items=blocks,
            buttons=[Button("New foe", "stat-block", {"block": NEW}, asks=True)],
        ),
        Block(title="Listed foes", items=listed, is_folded=len(listed) > MOST_UNFOLDED),
        Block(title="At the table", items=rows, buttons=clearing),
    ]


def _member(seats: AnySeats, key: str) -> list[Block]:
    """The first tab of the member's own sheet, with each of its buttons aimed through the table."""

    def aimed(button: Button) -> Button:
        if button.action in seats.rules.replaces:
            return replace(
                button, action=seats.rules.replaces[button.action], args={**button.args, "member": key}
            )
        return replace(button, action="as-member", args={**button.args, "member": key, "do": button.action})

    def item(each: Item) -> Item:
        tap, less, more = (button and aimed(button) for button in (each.tap, each.less, each.more))
        return replace(each, tap=tap, less=less, more=more, buttons=list(map(aimed, each.buttons)))

    sheet = seats.rules.characters.sheet(seats.book, seats[key])
    tabs = [
        sheet.tabs[0].blocks(),
        [replace(block, is_folded=bool(block.title)) for block in sheet.tabs[1].blocks()],
    ]
    own = [
        replace(
            block,
            items=list(map(item, block.items)),
            buttons=[aimed(each) for each in block.buttons if seats.rules.replaces.get(each.action) != ""],
        )
        for tab in tabs
        for block in tab
    ]
    back = Button("Back to the fight", "@tab", {"tab": "fight"})
    place = [Button("Place in the order", "reorder", {"member": key}, asks=True)] if seats.table.order else []
    return [
        Block(
            title=seats.name(key),
            layout="tiles",
            items=list(map(item, sheet.status)),
            buttons=[back, *seats.rules.member_buttons(seats, key)],
        ),
        *own,
        Block(title="At this table", buttons=[*place, Button("Remove", "leave", {"member": key})]),
    ]
