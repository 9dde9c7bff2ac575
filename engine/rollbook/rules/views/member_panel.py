"""A member's own sheet on the GM screen, in the GM's words, with each button sent through the table."""

from collections.abc import Callable, Iterable

from rollbook.rules.copying import with_fields
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.components import with_buttons
from rollbook.rules.views.member_rows import MEMBER_TAB, SeatedMember, tab_button
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.shop_entrance import shop_tab
from rollbook.rules.views.third_person import third_person


class _Rewording:
    def __init__(self, member: SeatedMember) -> None:
        self.member, self.reword = member, third_person(member.session.table.members[member.key].character)

    def sent(self, button: Button) -> Button:
        reword = self.reword
        return self.member.sent(with_fields(button, label=reword(button.label), hint=reword(button.hint)))

    def items(self, own: Iterable[Item]) -> list[Item]:
        return [with_buttons(_reworded(each, self.reword), self.sent) for each in own]

    def block(self, own: Block) -> Block:
        # Two of a sheet's buttons can become the same button at a table.
        kept = [self.sent(each) for each in own.buttons if each.action not in self.member.kit.hides]
        if own.is_urgent and self.member.stats.is_down:
            kept = self._with_open_way_first(kept)
        return with_fields(
            own,
            title=self.reword(own.title),
            note=self.reword(own.note),
            items=self.items(own.items),
            buttons=[each for at, each in enumerate(kept) if each not in kept[:at]],
        )

    def _with_open_way_first(self, ways_back: list[Button]) -> list[Button]:
        """A fallen member's sheet cannot know which way back is open at this table."""
        kit, session, key = self.member.kit, self.member.session, self.member.key
        if not (best := kit.fallen_button and kit.fallen_button(session, key)):
            return ways_back
        first = [each for each in ways_back if (each.action, each.args) == (best.action, best.args)]
        rest = (with_fields(each, is_primary=False) for each in ways_back if each not in first)
        return [with_fields(first[0], is_primary=True), *rest] if first else ways_back


def member_shop(member: SeatedMember) -> list[Block]:
    shop, name = shop_tab(member.sheet()), member.session.name(member.key)
    if shop is None:
        return member_panel(member)
    first, *rest = map(_Rewording(member).block, shop.blocks())
    back = tab_button(f"Back to {name}", MEMBER_TAB + member.key)
    return [with_fields(first, title=f"Shop for {name}", buttons=[back]), *rest]


def member_panel(member: SeatedMember) -> list[Block]:
    kit, session, key, sheet = member.kit, member.session, member.key, member.sheet()
    rewording = _Rewording(member)
    own = [
        with_fields(block, is_folded=bool(block.title)) if tab.at_table == "folded" else block
        for tab in sheet.tabs
        if tab.at_table
        for block in map(rewording.block, tab.blocks())
    ]
    shopping = [tab_button("Shop", member.shop_tab)] if shop_tab(sheet) and not session.is_foe(key) else []
    place = [asking("Place in the order", "reorder", {"member": key})] if session.table.order else []
    # A player's form says what would be lost with them.
    remove = Button("Remove", "leave", {"member": key}, asks=not session.is_foe(key))
    return [
        Block(
            title=session.name(key),
            note=member.row().detail,
            layout="small-tiles",
            items=[member.health(), *rewording.items(sheet.status)],
        ),
        Block(
            layout="line",
            items=member.chips(),
            buttons=[*kit.member_buttons(session, key), member.add_condition(), *shopping],
        ),
        *own,
        Block(title="At this table", buttons=[*place, remove]),
    ]


def _reworded(item: Item, reword: Callable[[str], str]) -> Item:
    return with_fields(
        item,
        label=reword(item.label),
        detail=reword(item.detail),
        warning=reword(item.warning),
        sources=list(map(reword, item.sources)),
    )
