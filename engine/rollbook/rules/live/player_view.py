"""The table as its players see it: one part that all of them share, and a small part for each."""

from dataclasses import replace
from typing import NotRequired, TypedDict

from rollbook.rules.codec import encode_sparse
from rollbook.rules.copying import with_fields
from rollbook.rules.live import prompts
from rollbook.rules.live.following import TableCopy, table_copy
from rollbook.rules.live.permissions import OWN_DEVICE_ACTIONS, own_buttons
from rollbook.rules.live.secrets import Secrets
from rollbook.rules.live.state import Live, Told
from rollbook.rules.mechanics import Stats
from rollbook.rules.play.saves import Save
from rollbook.rules.views import map_tab
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.components import Board, Combatant, HealthBar
from rollbook.rules.views.kits import AnySession, TableKit
from rollbook.rules.views.member_rows import OWN_TURN
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.vitals import effect_chips
from rollbook.rules.words import joined


class SharedView(TypedDict):
    """`rows` and `log` are keyed, and `order` lists the rows, so that a turn changes little of this."""

    name: str
    round: int
    heading: str
    order: list[str]
    rows: dict[str, Combatant]
    board: NotRequired[Board]
    rooms: list[Block]
    log: dict[str, Told]


class SeatView(TypedDict):
    """`buttons` has one for a row, such as Attack. `end_turn` is there during the member's own turn."""

    buttons: dict[str, Button]
    prompts: list[Item]
    actions: list[Block]
    end_turn: NotRequired[Button]
    copy: TableCopy
    own_device_actions: list[str]


class PlayerViews:
    def __init__(self, kit: TableKit[AnySession, Stats], save: Save, live: Live, secrets: Secrets) -> None:
        self.kit, self.save, self.live, self.secrets = kit, save, live, secrets
        self.session = session = secrets.players_session()
        self.table, self.keys = session.table, session.lined_up()
        self.turn_blocks = kit.turn_blocks(session, self.table.turn) if self.table.turn else []

    def shared(self) -> SharedView:
        session, table, turn = self.session, self.table, self.table.turn
        heading = (
            "Waiting for the GM" if turn in session.unseen else f"{session.name(turn)}'s turn" if turn else ""
        )
        view = SharedView(
            name=table.name,
            round=table.round,
            heading=heading or "No fight is on",
            order=[
                key for key in dict.fromkeys([turn, *session.turn.waiting, *self.keys]) if key in self.keys
            ],
            rows={key: encode_sparse(self._row(key)) for key in self.keys},
            rooms=encode_sparse(list(self.kit.players_map(session))),
            log={str(each.number): encode_sparse(with_fields(each, resume=None)) for each in self.live.told},
        )
        if table.map:
            view["board"] = encode_sparse(map_tab.board(session, {}, masked=self.secrets.masked))
        return view

    def _row(self, key: str) -> Combatant:
        session, kit = self.session, self.kit
        stats, is_masked = session[key].stats, key in self.secrets.masked
        details, warning, link = ((), "", "") if is_masked else kit.row_details(stats)
        health = with_fields(kit.health_bar(stats), pad=None, tap=None)
        if is_masked:
            health = HealthBar(label="", warning=health.warning if stats.is_down else "")
        return Combatant(
            label=session.name(key),
            detail=joined("Away" if session.is_away(key) else "", *details),
            warning=warning,
            link=link,
            is_dim=stats.is_down,
            member=key,
            side="foe" if session.is_foe(key) else "party",
            health=health,
            is_turn=key == self.table.turn,
            is_in_order=True,
            chips=effect_chips(stats),
        )

    def seat(self, member: str) -> SeatView:
        session, table = self.session, self.table
        can_aim = table.order and not session.is_away(member)
        present = [key for key in self.keys if can_aim and not session.is_away(key)]
        buttons = {key: button for key in present if (button := self.kit.row_button(session, member, key))}
        view = SeatView(
            buttons=encode_sparse(buttons),
            prompts=self.secrets.unnamed(
                encode_sparse(
                    [*prompts.for_player(self.live, member), *self._offers(member), *self._way_back(member)]
                )
            ),
            actions=self.secrets.unnamed(encode_sparse(self._actions(member))),
            copy=table_copy(self.save, member),
            own_device_actions=list(OWN_DEVICE_ACTIONS),
        )
        if table.turn == member:
            view["end_turn"] = encode_sparse(Button("End my turn", OWN_TURN, {"member": member}))
        return view

    def _own(self, member: str, buttons: list[Button], turn: str = "") -> list[Button]:
        """A button that is aimed at a hidden foe would name it."""
        seen = (each for each in buttons if each.args.get("target") not in self.session.unseen)
        return own_buttons(self.kit, member, seen, turn)

    def _offers(self, member: str) -> list[Item]:
        """The reactions and other chances that the GM screen shows for this member."""
        offers = []
        for block in self.turn_blocks[:-1]:
            whole = (
                [Item(label=block.title, detail=block.note, buttons=block.buttons)] if not block.items else []
            )
            for item in (*block.items, *whole):
                if buttons := self._own(member, list(item.buttons)):
                    offers.append(Item(label=item.label, detail=item.detail, link=item.link, buttons=buttons))
        return offers

    def _way_back(self, member: str) -> list[Item]:
        """A fallen character's sheet cannot know which way back is open at this table."""
        session, fallen_button = self.session, self.kit.fallen_button
        is_down = session.is_down(member) and not session.is_away(member)
        if not (is_down and fallen_button and (button := fallen_button(session, member))):
            return []
        return [Item(label=f"{session.name(member)} is down.", is_dim=True, buttons=[button])]

    def _actions(self, member: str) -> list[Block]:
        session, turn = self.session, self.table.turn
        block = self.turn_blocks[-1] if self.turn_blocks else Block()
        buttons = self._own(member, [*block.buttons], turn)
        usual = self._own(member, list(self.kit.member_buttons(session, member)))
        buttons += [
            each
            for each in usual
            if all(each.action != one.action or each.args != one.args for one in buttons)
        ]
        buttons.append(asking("Roll dice", prompts.ROLL_DICE))
        return [Block(note=block.note if turn == member else "", buttons=buttons), *self._settings(member)]

    def _settings(self, member: str) -> list[Block]:
        own = self.table.members[member].character.get("settings", {})
        mine = replace(self.table, settings=own)  # type: ignore[arg-type]
        book, table = self.session.book, self.table
        if all(mine.setting(book, key) == table.setting(book, key) for key in book.settings):
            return []
        chosen = "~".join(f"{key}.{option}" for key, option in table.settings.items())
        note = "This table's settings differ from your sheet's, so some of your sheet's numbers may too."
        return [
            Block(
                note=note,
                buttons=[asking("Take the table's settings", "take-settings", {"settings": chosen})],
            )
        ]
