"""The GM screen's shared tabs."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Stats, turn_order
from rollbook.rules.play.dice import DiceNeeded
from rollbook.rules.views import map_tab
from rollbook.rules.views.blocks import asking, name_item, settings_blocks
from rollbook.rules.views.components import Combatant
from rollbook.rules.views.foe_choices import listed_foes
from rollbook.rules.views.foes_tab import FoesTab
from rollbook.rules.views.forms import NEW
from rollbook.rules.views.kits import AnySession, TableKit
from rollbook.rules.views.member_panel import member_panel, member_shop
from rollbook.rules.views.member_rows import MEMBER_TAB, SeatedMember, tab_button
from rollbook.rules.views.ready_made import equipped_note
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.views.shop_entrance import SHOP_TAB
from rollbook.rules.words import joined

_NEW_FOE = asking("Add a foe", "stat-block", {"block": NEW})
_END_FIGHT = Button("End the fight", "end-fight")


class TableScreen:
    def __init__(self, kit: TableKit[AnySession, Stats], session: AnySession) -> None:
        self.kit, self.session, self.table = kit, session, session.table
        self._member = partial(SeatedMember, kit, session)
        self._foes = FoesTab(kit, session)
        self._rolls_initiative = session.book.game.turns.rolled_by != "nobody"

    def screen(self) -> Screen:
        session, table = self.session, self.table

        def standing(label: str, *, foes: bool) -> Item:
            keys = session.lined_up(foes=foes)
            count = sum(not (session.is_down(key) or session.is_away(key)) for key in keys)
            return Item(label=label, value=f"{count} of {len(keys)}", detail="standing")

        return Screen(
            subtitle=f"{session.book.game.name} table",
            status=[
                Item(label="Round", value=str(table.round or "–")),
                standing("Party", foes=False),
                standing("Foes", foes=True),
                self._going_on(),
            ],
            tabs=[
                Tab("fight", "Fight", self._fight),
                Tab("map", "Map", self._map),
                Tab("party", "Party", self._party),
                Tab("foes", "Foes", self._foes.blocks),
                *self.kit.tabs(session),
                *self._foes.tabs(),
                Tab("order", "", self._order),
                Tab("acting", "", self._acting),
                *(Tab(MEMBER_TAB + key, "", partial(self._panel, key)) for key in table.members),
                *(
                    Tab(MEMBER_TAB + key + SHOP_TAB, "", partial(self._shop, key))
                    for key in session.lined_up(foes=False)
                ),
            ],
        )

    def _going_on(self) -> Item:
        """The buttons that stay under the GM's thumb. `tap` moves the fight on."""
        session, foes = self.session, self.session.lined_up(foes=True)
        # Where the rules list foes, the GM most likely wants one of those.
        add = asking(_NEW_FOE.label, "add-foes") if listed_foes(session) else _NEW_FOE
        if not self.table.order:
            hint = "Rolls initiative" if self._rolls_initiative else ""
            start = Button("Start a fight", "start-fight", hint=hint, is_primary=True)
            tap = self.kit.start_button(session, start) if self.table.members else None
            return Item(label="Fight", value="Start", tap=tap, buttons=[add])
        is_won = bool(foes) and all(map(session.is_down, foes))
        next_turn = Button(f"Next: {session.name(self._next_up())}", "next-turn")
        instead = _END_FIGHT if is_won else self.kit.instead_of_next_turn(session)
        return Item(
            label="Turn",
            value="Next",
            tap=replace(instead or next_turn, is_primary=True),
            buttons=[add, *([next_turn] if instead else [])],
        )

    def _next_up(self) -> str:
        """Tries the next turn on a copy of the table, since a game may give an extra turn or skip one."""
        trial = type(self.session)(self.session.book, self.table)
        with suppress(DiceNeeded):
            trial.next_turn()
            return trial.table.turn or self.table.turn
        if trial.turn != self.session.turn:
            return trial.table.turn
        coming = [*self.session.turn.waiting, *self.table.order]
        standing = (key for key in coming if not self.session.is_beaten_foe(key))
        return next(standing, turn_order.next_turn(self.session.turn).member)

    def _fight(self) -> list[Block]:
        session, table, keys = self.session, self.table, self.session.lined_up()
        if not table.order:
            own = self.kit.between_fights(session)
            return [
                *own,
                self._foes.rating(),
                *self._before_a_fight(),
                *self._foes.notes_in_use(),
                *self._foes.offer(is_folded=bool(own)),
            ]
        *prompts, turn = self.kit.turn_blocks(session, table.turn)
        buttons = [tab_button("Change the order", "order"), _END_FIGHT]
        if any(map(session.is_beaten_foe, keys)):
            buttons.insert(1, Button("Clear the beaten", "clear-foes"))
        order = Block(items=self._rows_in_order(), buttons=buttons)
        return [*prompts, replace(turn, is_folded=True), order, *self._foes.notes_in_use()]

    def _rows_in_order(self) -> list[Combatant]:
        """Whoever acts now comes first, so that nobody scrolls to find the turn."""
        session, turn = self.session, self.table.turn
        actor = session.interrupter() or turn
        return [
            self._member(key).row(
                None if session.is_away(key) else self.kit.row_button(session, actor, key),
                map_tab.position_words(session, actor, key),
                is_in_order=True,
            )
            for key in dict.fromkeys([turn, *session.turn.waiting, *session.lined_up()])
        ]

    def _map(self) -> list[Block]:
        """It has the prompts and the rows too, since a move is often followed by an attack."""
        session, turn = self.session, self.table.turn
        if self.table.map is None:
            return [*self.kit.map_pointer(session), *map_tab.no_map_blocks(session)]
        if not turn:
            return [map_tab.board_block(session, {}), *map_tab.map_settings_blocks(session)]
        (*prompts, actions), rows = self.kit.turn_blocks(session, turn), self._rows_in_order()
        return [
            *(replace(each, is_urgent=True) for each in prompts),
            map_tab.board_block(session, {row.member: row.buttons[0] for row in rows if row.buttons}),
            replace(actions, title=f"{session.name(turn)}'s actions", is_folded=True),
            Block(items=rows),
            *map_tab.map_settings_blocks(session),
        ]

    def _before_a_fight(self) -> list[Block]:
        session, rows = (
            self.session,
            [self._member(key).row(is_in_order=True) for key in self.session.lined_up()],
        )
        seating, ready = Button("Seat a player's character", "@seat"), self._ready_made()
        dice = [asking("Start with real dice", "start-fight")] if rows and self._rolls_initiative else []
        # A table that is still being set up from the ready-made characters keeps them in view.
        names = {each.label for each in ready.items}
        is_new = all(session.name(key) in names for key in self.table.members) and not self.table.foes_seated
        if is_new or not rows:
            note = "Seat the party, add a foe, and start a fight. Tap a ready-made character to seat them."
            return [Block(note=note, buttons=[seating]), ready, Block(items=rows, buttons=dice)]
        has_own_party = any(session.name(key) not in names for key in session.lined_up(foes=False))
        return [Block(items=rows, buttons=[seating, *dice]), replace(ready, is_folded=has_own_party)]

    def _ready_made(self) -> Block:
        session, book = self.session, self.session.book
        seated = {session.name(key): key for key in session.lined_up(foes=False)}
        items = [
            Item(
                label=name,
                detail=plain(book, each.summary),
                chosen=name in seated,
                tap=asking("Remove", "leave", {"member": seated[name]})
                if name in seated
                else Button("Seat", "@ready-made", {"ready_made": each.id}),
            )
            for each in book.game.ready_made
            for name in [str(each.build["name"])]
        ]
        return Block(
            title=f"Ready-made characters{', by us' if book.has_our_ready_made else ''}",
            note=equipped_note(self.kit.characters, book, self.table.settings),
            items=items,
        )

    def _order(self) -> list[Block]:
        order = self.table.order
        if not order:
            return self._before_a_fight()

        def row(place: int, key: str) -> Item:
            steps = {"Earlier": place - 1, "Later": place + 1}
            return Item(
                label=f"{place}. {self.session.name(key)}",
                detail=joined(
                    "Foe" if self.session.is_foe(key) else "Party",
                    "acting now" if key == self.table.turn else "",
                ),
                buttons=[
                    Button(label, "reorder", {"member": key, "place": to})
                    for label, to in steps.items()
                    if 1 <= to <= len(order)
                ],
            )

        return [
            Block(
                title="The order of each round",
                note="Nobody acts twice in a round, or loses a turn, by being moved.",
                items=[row(place, key) for place, key in enumerate(order, 1)],
            )
        ]

    def _acting(self) -> list[Block]:
        """The sheet that a wide screen shows beside the order until the GM picks another."""
        key = self.session.interrupter() or self.table.turn or next(iter(self.session.lined_up()), None)
        return self._panel(key) if key else [Block(note="The sheet of whoever you select is shown here.")]

    def _panel(self, key: str) -> list[Block]:
        return member_panel(self._member(key))

    def _shop(self, key: str) -> list[Block]:
        return member_shop(self._member(key))

    def _party(self) -> list[Block]:
        rows = [
            member.row(
                Button("Hand back", "@hand-back", {"member": member.key}),
                [
                    *(f"{each.label} {each.value}" for each in member.sheet().status),
                    self.kit.money(member.stats),
                ],
            )
            for member in map(self._member, self.session.lined_up(foes=False))
        ]
        return [
            Block(
                items=rows,
                buttons=[Button("Add or update a character", "@seat"), Button("Invite players", "@invite")],
            ),
            replace(self._ready_made(), is_folded=True),
            Block(
                title="This table",
                note="Its settings apply to everyone seated here.",
                items=[name_item(self.table, "Table's name")],
                buttons=[Button("Send the settings to the players", "@send-settings")],
            ),
            *settings_blocks(self.session.book, self.table),
        ]
