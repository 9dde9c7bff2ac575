"""Q*'s parts of the GM screen: a member's row, the turn, and the Awards tab."""

from dataclasses import replace

from rollbook.games.qstar.rules.attacks import gives_free_attack, perk_use_problems
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.steps import xp_at
from rollbook.games.qstar.rules.table import QStarSession
from rollbook.games.qstar.views import items
from rollbook.games.qstar.views.table_forms import PARTY, award_names
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import capital, counted, joined


def row_details(stats: QStarStats) -> tuple[list[str], str, str]:
    if stats.is_down:
        return [], "Dying" if stats["dying"] else capital(stats.obstacle), ""
    # The Party tab has a player's numbers. A foe's are shown nowhere else.
    return [f"Parry {stats['parry']}"] if stats.character.typed_health else [], "", ""


def turn_blocks(session: QStarSession, key: str) -> list[Block]:
    stats = session[key].stats
    free = [
        f"{perk.name}: a free melee attack"
        for perk in stats.active_perks
        if perk.trigger and gives_free_attack(perk.adjustments) and not perk_use_problems(session, key, perk)
    ]
    points = replace(
        items.action_points_item(stats, "as-member", {"member": key, "do": "act"}),
        meter=(stats["action-points"], stats["max-action-points"]),
    )
    left = f"{counted(stats['action-points'], 'action point')} left"
    note = (
        f"{capital(stats.obstacle)}: cannot act."
        if stats.obstacle
        else joined(left, *free, f"Pace {stats['pace']} m")
    )
    # With nobody fixed, each form starts at whoever has the turn and lets the GM pick another.
    buttons = [asking("Other action", "take-action")]
    if len(session.table.members) > 1:
        buttons = [asking("Other attack", "attack"), asking("Contest", "contest"), *buttons]
    turn = Block(title=f"{session.name(key)}'s turn", note=note, items=[points], buttons=buttons)
    return [Block(title="Reactions", items=_parting_attacks(session)), turn]


def _parting_attacks(session: QStarSession) -> list[Item]:
    melee = next(key for key, each in session.book.weapon_skills.items() if each.attacks == "parry")
    return [
        Item(
            label=f"{session.name(key)}: {perk.name}",
            detail=f"On {session.name(mover)}",
            buttons=[asking("Attack", "attack", {"member": key, "target": mover, "skill": melee})],
        )
        for key, mover in session.table.leavers.items()
        if {key, mover} <= session.table.members.keys() and (perk := session.parting_perk(key))
    ]


def row_button(session: QStarSession, actor: str, key: str) -> Button | None:
    stats, args = session[key].stats, {"member": actor, "target": key}
    if stats["dead"]:
        return None
    if not session.are_allies(key, actor):
        return asking("Attack", "attack", args)
    return asking("Treat", "treat", args) if stats["wounds"] else None


def member_buttons(session: QStarSession, key: str) -> list[Button]:
    actions = ("attack", "treat", "contest") if len(session.table.members) > 1 else ("treat",)
    return [asking(capital(action), action, {"member": key}) for action in actions]


def awards_tab(session: QStarSession) -> list[Block]:
    book, party = session.book, session.lined_up(foes=False)
    if not party:
        return [
            Block(note="Nobody to reward yet.", buttons=[Button("Add the party", "@tab", {"tab": "party"})])
        ]
    least = book.number("spare-time-a-session")
    buttons = [asking(name, "award", {"to": PARTY, "what": key}) for key, name in award_names(book).items()]
    buttons.append(Button("New session", "award", {"to": PARTY, "what": "spare-time", "amount": least}))
    note = f"Each gets the whole amount. A new session gives {least} Spare Time."
    return [
        Block(title="For everyone", note=note, buttons=buttons),
        Block(title="For one", items=[_award_row(session, key) for key in party]),
    ]


def _award_row(session: QStarSession, key: str) -> Item:
    book, stats = session.book, session[key].stats
    held = (
        f"{each.name} {items.acquisition_words(stats, each.id, '/')}" for each in book.acquisitions.values()
    )
    return Item(
        label=session.name(key),
        value=f"Level {stats.level}",
        detail=joined(f"XP {stats['xp']:,}/{xp_at(book, stats.level + 1):,}", *held),
        buttons=[asking("Award", "award", {"to": key})],
    )
