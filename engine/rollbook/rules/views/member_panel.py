"""A member's own sheet on the GM screen, in the GM's words, with each button sent through the table."""

from collections.abc import Callable, Iterable

from rollbook.rules.copying import with_fields
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.components import with_buttons
from rollbook.rules.views.member_rows import SeatedMember
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.third_person import third_person


def member_panel(member: SeatedMember) -> list[Block]:
    kit, session, key, sheet = member.kit, member.session, member.key, member.sheet()
    reword = third_person(session.table.members[key].character)

    def sent(button: Button) -> Button:
        return member.sent(with_fields(button, label=reword(button.label), hint=reword(button.hint)))

    def items(own: Iterable[Item]) -> list[Item]:
        return [with_buttons(_reworded(each, reword), sent) for each in own]

    def buttons(own: Iterable[Button]) -> list[Button]:
        # Two of a sheet's buttons can become the same button at a table.
        kept = [sent(each) for each in own if each.action not in kit.hides]
        return [each for at, each in enumerate(kept) if each not in kept[:at]]

    own = [
        with_fields(
            block,
            title=reword(block.title),
            note=reword(block.note),
            items=items(block.items),
            buttons=buttons(block.buttons),
            is_folded=bool(block.title) if tab.at_table == "folded" else block.is_folded,
        )
        for tab in sheet.tabs
        if tab.at_table
        for block in tab.blocks()
    ]
    place = [asking("Place in the order", "reorder", {"member": key})] if session.table.order else []
    # A player's form says what would be lost with them.
    remove = Button("Remove", "leave", {"member": key}, asks=not session.is_foe(key))
    return [
        Block(
            title=session.name(key),
            note=member.row().detail,
            layout="small-tiles",
            items=[member.health(), *items(sheet.status)],
        ),
        Block(
            layout="line",
            items=member.chips(),
            buttons=[*kit.member_buttons(session, key), member.add_condition()],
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
