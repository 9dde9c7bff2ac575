"""What a live table adds to the GM screen: its options, and hiding foes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypedDict

from rollbook.rules.codec import encode_sparse
from rollbook.rules.copying import with_fields
from rollbook.rules.live import prompts
from rollbook.rules.live.state import Live
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.components import Combatant
from rollbook.rules.views.forms import Control
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.member_rows import MEMBER_TAB
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import joined

HIDE, SET_OPTION = "hide", "live-option"
# By the id of its control, the field of `Live` that each option sets, and its label.
OPTIONS: Mapping[str, tuple[str, str]] = {
    "secret": ("is_secret", "Roll in secret"),
    "numbers": ("shows_numbers", "Show players the foes' numbers, such as health and armor"),
    "hide-new": ("hides_new_foes", "Hide each new foe until I reveal it"),
    "ask-for-foes": ("asks_for_foes", "Ask me how a foe defends against a player"),
    "real-dice": ("allows_real_dice", "Let players type in real dice, which are marked as such"),
}


class GmView(TypedDict):
    """`prompts` wait for the GM's answer, and `blocks` hold the options."""

    prompts: list[Item]
    blocks: list[Block]
    is_secret: bool


def _hide_button(live: Live, key: str) -> Button:
    is_hidden = key in live.hidden
    return Button("Reveal" if is_hidden else "Hide", HIDE, {"member": key, "hidden": int(not is_hidden)})


def gm_view(live: Live, session: AnySession) -> GmView:
    switches = [
        Item(
            label=label,
            control=Control(id=key, label=label, kind="switch", value=int(getattr(live, name))),
            tap=Button(label, SET_OPTION),
        )
        for key, (name, label) in OPTIONS.items()
    ]
    foes = [
        Item(
            label=session.name(key),
            detail="Hidden" if key in live.hidden else "",
            buttons=[_hide_button(live, key)],
        )
        for key in session.lined_up(foes=True)
    ]
    has_hidden = any(key in live.hidden for key in session.table.members)
    everyone = Button("Reveal all" if has_hidden else "Hide all", HIDE, {"hidden": int(not has_hidden)})
    blocks = [
        Block(title="Rolls and secrets", items=switches, buttons=[asking("Roll dice", prompts.ROLL_DICE)]),
        Block(
            title="Hidden foes",
            note="Players are not sent a hidden foe's name, row or token."
            if foes
            else "No foe is at the table.",
            items=foes,
            buttons=[everyone] if foes[1:] else [],
        ),
    ]
    return GmView(
        prompts=encode_sparse(prompts.for_gm(live, session)),
        blocks=encode_sparse(blocks),
        is_secret=live.is_secret,
    )


def with_live_marks(screen: Screen, live: Live, session: AnySession) -> Screen:
    """A row says if it is a hidden foe's or a player's, and each foe's own panel can hide or reveal it."""

    def marked(item: Item) -> Item:
        key = item.member if isinstance(item, Combatant) else ""
        if key in live.players:
            return with_fields(item, detail=joined("Player", item.detail))
        return with_fields(item, warning=joined("Hidden", item.warning)) if key in live.hidden else item

    def blocks(tab: Tab) -> Sequence[Block]:
        drawn, key = list(tab.blocks()), tab.id.removeprefix(MEMBER_TAB)
        if key in session.table.members and session.is_foe(key):
            drawn[1] = replace(drawn[1], buttons=[*drawn[1].buttons, _hide_button(live, key)])
        return [replace(each, items=list(map(marked, each.items))) for each in drawn]

    return replace(screen, tabs=[replace(tab, blocks=partial(blocks, tab)) for tab in screen.tabs])
