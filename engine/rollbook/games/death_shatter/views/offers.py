"""What effects let members do at once, such as a free attack. The GM screen shows these first."""

from dataclasses import replace

from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views import play_tabs
from rollbook.rules.views.screens import Block, Button, Item


def offer_blocks(session: DeathShatterSession) -> list[Block]:
    rows: list[Item] = []
    for update in session.members_with("effects"):
        for effect in () if update.stats.is_down else update.character.effects:
            if buttons := play_tabs.offer_buttons(update.stats, effect):
                args = {"member": update.member}
                if update.other(effect.linked_to) and not session.is_down(effect.linked_to):
                    args["target"] = effect.linked_to
                declining = Button(
                    "Decline", "as-member", {"member": update.member, "do": "end", "effect": effect.id}
                )
                sent = [replace(each, args={**each.args, **args}) for each in buttons]
                row = play_tabs.effect_row(update.stats, effect, [*sent, declining])
                rows.append(replace(row, label=f"{session.name(update.member)}: {row.label}"))
    return [Block(title="Ready to use", items=rows, is_urgent=True)]
