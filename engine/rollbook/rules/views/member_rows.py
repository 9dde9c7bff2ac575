"""How a seated member looks on the GM screen: its row, its health bar and its chips."""

from collections.abc import Sequence

from rollbook.rules.copying import with_fields
from rollbook.rules.mechanics import Stats
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.components import Chip, Combatant, HealthBar
from rollbook.rules.views.kits import AnySession, TableKit
from rollbook.rules.views.screens import Button, Screen
from rollbook.rules.views.shop_entrance import SHOP_TAB
from rollbook.rules.views.vitals import effect_chips
from rollbook.rules.words import joined

MEMBER_TAB = "member-"
OWN_TURN = "sheet-turn"
SET_CONDITION = "set-condition"


def tab_button(label: str, tab: str) -> Button:
    return Button(label, "@tab", {"tab": tab})


class SeatedMember:
    def __init__(self, kit: TableKit[AnySession, Stats], session: AnySession, key: str) -> None:
        self.kit, self.session, self.key, self.stats = kit, session, key, session[key].stats

    def sheet(self) -> Screen:
        return self.kit.characters.sheet(self.stats)

    @property
    def shop_tab(self) -> str:
        return MEMBER_TAB + self.key + SHOP_TAB

    def sent(self, button: Button) -> Button:
        """A button of the member's own sheet, made to act through the table's rules."""
        if button.action == "@tab" and str(button.args["tab"]).endswith(SHOP_TAB):
            return with_fields(button, args={"tab": self.shop_tab})
        if button.action.startswith("@"):
            return button
        args = {**button.args, "member": self.key}
        if action := self.kit.replaces.get(button.action):
            # During a fight a member's own turn button starts somebody else's turn, and must say so.
            label = "Next turn" if action == OWN_TURN and self.session.table.order else button.label
            return with_fields(button, label=label, action=action, args=args)
        return with_fields(button, action="as-member", args={**args, "do": button.action})

    def health(self) -> HealthBar:
        bar = self.kit.health_bar(self.stats)
        pad = bar.pad and with_fields(bar.pad, buttons=[*map(self.sent, bar.pad.buttons)])
        return with_fields(bar, pad=pad, tap=bar.tap and self.sent(bar.tap))

    def add_condition(self) -> Button:
        return asking("Add a condition", SET_CONDITION, {"member": self.key})

    def chips(self) -> list[Chip]:
        return effect_chips(
            self.stats,
            lambda each: asking(each.name, SET_CONDITION, {"member": self.key, "condition": each.id}),
        )

    def row(
        self, button: Button | None = None, numbers: Sequence[str] = (), *, is_in_order: bool = False
    ) -> Combatant:
        """With no `button`, the row offers to bring back one who is away or has fallen."""
        kit, session, key, name = self.kit, self.session, self.key, self.session.name(self.key)
        details, warning, link = kit.row_details(self.stats)
        if kit.seated_details:
            details = kit.seated_details(session, key)
        if session.is_away(key):
            button, details = button or Button("Bring back", "come-back", {"member": key}), ["Away", *details]
        elif self.stats.is_down and kit.fallen_button:
            button = button or kit.fallen_button(session, key)
        health = self.health()
        return Combatant(
            label=name,
            value=health.value,
            meter=health.meter,
            detail=joined(*dict.fromkeys([*numbers, *details])),
            warning=warning,
            link=link,
            is_dim=self.stats.is_down,
            tap=tab_button(name, MEMBER_TAB + key),
            buttons=[button] if button else [],
            member=key,
            side="foe" if session.is_foe(key) else "party",
            health=health,
            emblem="" if session.is_foe(key) else self.sheet().emblem,
            is_turn=key == session.table.turn,
            is_in_order=is_in_order,
            chips=self.chips(),
            add_condition=self.add_condition(),
        )
