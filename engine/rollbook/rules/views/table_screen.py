"""The GM screen's shared tabs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from rollbook.rules.mechanics import Stats
from rollbook.rules.views.blocks import asking, name_item, out_of, settings_blocks
from rollbook.rules.views.components import with_buttons
from rollbook.rules.views.descriptions import timed_name
from rollbook.rules.views.forms import NEW
from rollbook.rules.views.kits import AnySession, TableKit
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import joined

OWN_TURN = "sheet-turn"
MEMBER_TAB = "member-"
MOST_UNFOLDED = 8


class TableScreen:
    def __init__(self, kit: TableKit[AnySession, Stats], session: AnySession) -> None:
        self.kit, self.session, self.table = kit, session, session.table

    def screen(self) -> Screen:
        session, table = self.session, self.table

        def standing(label: str, *, foes: bool) -> Item:
            keys = session.lined_up(foes=foes)
            return Item(
                label=label,
                value=f"{sum(not session.is_down(key) for key in keys)} of {len(keys)}",
                detail="standing",
            )

        going_on = Item(label="Turn", value="Next", tap=Button("Next turn", "next-turn"))
        if not table.order:
            going_on = Item(
                label="Fight",
                value="Start",
                tap=Button("Start a fight", "start-fight") if table.members else None,
            )
        return Screen(
            subtitle=f"{session.book.game.name} table",
            status=[
                Item(label="Round", value=str(table.round or "–")),
                standing("Party", foes=False),
                standing("Foes", foes=True),
                going_on,
            ],
            tabs=[
                Tab("fight", "Fight", self._fight),
                Tab("party", "Party", self._party),
                Tab("foes", "Foes", self._foes),
                *self.kit.tabs(session),
                *(Tab(MEMBER_TAB + key, "", partial(self._member, key)) for key in table.members),
            ],
        )

    def _summary(
        self, stats: Stats, label: str, details: Sequence[str], tap: Button | None, button: Button | None
    ) -> Item:
        """A character's health, some details, and its effects."""
        _, warning, link = self.kit.row_details(stats)
        health, most = stats.health, stats.max_health
        return Item(
            label=label,
            value=out_of(health, most),
            meter=(max(0, health), most),
            detail=joined(*details, *map(timed_name, stats.character.effects)),
            warning=warning,
            link=link,
            is_dim=stats.is_down,
            tap=tap,
            buttons=[button] if button else [],
        )

    def _row(self, key: str, button: Button | None = None, *first: str) -> Item:
        name = self.session.name(key)
        label = f"▶ {name}" if key == self.table.turn else name
        tap = Button(name, "@tab", {"tab": MEMBER_TAB + key})
        if key in self.table.away:
            button, first = button or Button("Bring back", "come-back", {"member": key}), ("Away", *first)
        kit, stats = self.kit, self.session[key].stats
        details = kit.seated_details(self.session, key) if kit.seated_details else kit.row_details(stats)[0]
        return self._summary(stats, label, [*first, *details], tap, button)

    def _fight(self) -> list[Block]:
        session, table, keys = self.session, self.table, self.session.lined_up()
        if not keys:
            buttons = [
                Button("Seat the party", "@tab", {"tab": "party"}),
                Button("Add foes", "@tab", {"tab": "foes"}),
            ]
            return [Block(note="Nobody is at the table yet.", buttons=buttons)]
        if not table.order:
            buttons = [Button("Start a fight", "start-fight"), asking("With real dice", "start-fight")]
            return [Block(buttons=buttons), Block(items=[self._row(key) for key in keys])]
        # Whoever acts now comes first, so that nobody scrolls to find the turn.
        keys = list(dict.fromkeys([table.turn, *session.turn.waiting, *keys]))
        actor = session.interrupter() or table.turn
        rows = [
            self._row(key, None if session.is_away(key) else self.kit.row_button(session, actor, key))
            for key in keys
        ]
        return [
            *self.kit.turn_blocks(session, table.turn),
            Block(items=rows, buttons=[Button("End the fight", "end-fight")]),
        ]

    def _party(self) -> list[Block]:
        rows = []
        for key in self.session.lined_up(foes=False):
            numbers = self.kit.party_numbers(self.session[key].stats)
            rows.append(self._row(key, Button("Hand back", "@hand-back", {"member": key}), *numbers))
        return [
            Block(items=rows, buttons=[Button("Add or update a character", "@seat")]),
            Block(
                title="This table",
                note="Its settings apply to everyone seated here.",
                items=[name_item(self.table, "Table's name")],
                buttons=[Button("Send the settings to the players", "@send-settings")],
            ),
            *settings_blocks(self.session.book, self.table),
        ]

    def _foes(self) -> list[Block]:
        session = self.session

        def to_add(stats: Stats, label: str, key: str) -> Item:
            adding = asking("Add", "add-foes", {"block": key})
            return replace(
                self._summary(stats, label, self.kit.row_details(stats)[0], None, adding), meter=None
            )

        blocks = [
            replace(
                to_add(session.update_for(block).stats, name, name),
                tap=asking("Edit", "stat-block", {"block": name}),
            )
            for name, block in sorted(self.table.stat_blocks.items())
        ]
        listed = [
            replace(to_add(session.stats_type(session.book, foe), foe.name, address), link=address)
            for address, foe in self.kit.listed_foes(session).items()
        ]
        rows = [
            self._row(key, Button("Remove", "leave", {"member": key})) for key in session.lined_up(foes=True)
        ]
        clearing = [Button("Clear the beaten", "clear-foes"), Button("Clear all", "clear-foes", {"all": 1})]
        return [
            Block(
                title="Stat blocks", items=blocks, buttons=[asking("New foe", "stat-block", {"block": NEW})]
            ),
            Block(title="Listed foes", items=listed, is_folded=len(listed) > MOST_UNFOLDED),
            Block(title="At the table", items=rows, buttons=clearing if rows else []),
        ]

    def _member(self, key: str) -> list[Block]:
        """The member's own sheet, with each of its buttons sent through the table."""
        kit, session = self.kit, self.session

        def sent(button: Button) -> Button:
            if button.action.startswith("@"):
                return button
            if action := kit.replaces.get(button.action):
                # During a fight a member's own turn button starts somebody else's turn, and must say so.
                label = "Next turn" if action == OWN_TURN and self.table.order else button.label
                return replace(button, label=label, action=action, args={**button.args, "member": key})
            return replace(
                button, action="as-member", args={**button.args, "member": key, "do": button.action}
            )

        def item(each: Item) -> Item:
            return with_buttons(each, sent)

        def shown(buttons: Iterable[Button]) -> list[Button]:
            # Two of a sheet's buttons can become the same button at a table.
            kept = [sent(each) for each in buttons if each.action not in kit.hides]
            return [each for at, each in enumerate(kept) if each not in kept[:at]]

        sheet = kit.characters.sheet(session[key].stats)
        own = [
            replace(
                block,
                items=list(map(item, block.items)),
                buttons=shown(block.buttons),
                is_folded=bool(block.title) if tab.at_table == "folded" else block.is_folded,
            )
            for tab in sheet.tabs
            if tab.at_table
            for block in tab.blocks()
        ]
        tiles = [item(each) for each in (sheet.health, *sheet.status) if each]
        buttons = [Button("Back to the fight", "@tab", {"tab": "fight"}), *kit.member_buttons(session, key)]
        place = [asking("Place in the order", "reorder", {"member": key})] if self.table.order else []
        # A player's form says what would be lost with them.
        remove = Button("Remove", "leave", {"member": key}, asks=not session.is_foe(key))
        return [
            Block(title=session.name(key), layout="tiles", items=tiles, buttons=buttons),
            *own,
            Block(title="At this table", buttons=[*place, remove]),
        ]
