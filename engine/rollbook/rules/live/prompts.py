"""The prompts for commands that are waiting, as the GM and each player see them."""

from rollbook.rules.live.state import Live, Waiting
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.screens import Button, Item

ANSWER, ALLOW, DISMISS, ROLL_DICE = "answer", "allow-request", "dismiss", "roll-dice"
# The argument that names a waiting command.
PROMPT = "prompt"


def _answers(live: Live, waiting: Waiting) -> list[Button]:
    about = {PROMPT: waiting.id}
    return [
        *(
            Button(each.label, ANSWER, {**about, waiting.control: each.id}, hint=each.note)
            for each in waiting.options
        ),
        asking("Real dice…" if live.allows_real_dice else "Options…", ANSWER, about),
    ]


def for_player(live: Live, member: str) -> list[Item]:
    items = []
    for each in live.waiting:
        if each.defender == member:
            items.append(
                Item(label=each.public_title, detail="How do you defend?", buttons=_answers(live, each))
            )
        elif each.sender == member:
            detail = (
                "Waiting for the defense to be chosen."
                if each.defender
                else "You have asked the GM to allow it."
            )
            cancel = Button("Cancel", DISMISS, {PROMPT: each.id})
            items.append(Item(label=each.public_title, detail=detail, is_dim=True, buttons=[cancel]))
    return items


def for_gm(live: Live, session: AnySession) -> list[Item]:
    def item(waiting: Waiting) -> Item:
        about, members = {PROMPT: waiting.id}, session.table.members
        if not waiting.defender:
            who = session.name(waiting.sender) if waiting.sender in members else ""
            asks = (
                f"{who}'s player asks you to allow it." if who else "The table has changed since you asked."
            )
            buttons = [Button("Allow", ALLOW, about, is_primary=True), Button("Refuse", DISMISS, about)]
            return Item(
                label=waiting.title, detail=asks, warning=" ".join(waiting.objections), buttons=buttons
            )
        name = session.name(waiting.defender) if waiting.defender in members else "Someone who has left"
        is_players = waiting.defender in live.players
        return Item(
            label=waiting.title,
            detail=f"Waiting for {name}'s player. You can answer for them."
            if is_players
            else f"How does {name} defend?",
            buttons=[*_answers(live, waiting), Button("Cancel", DISMISS, about)],
        )

    return list(map(item, live.waiting))
