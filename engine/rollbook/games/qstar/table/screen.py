"""Q*'s parts of the Fight tab: a member at a glance, the turn, and what a row offers."""

from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.parts import number
from rollbook.games.qstar.character.state import QStarCharacter
from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.table.attack_perks import awake_perks, is_on_offer
from rollbook.games.qstar.table.state import QSeats, figures_of
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted


def glance(book: QStar, character: QStarCharacter) -> Item:
    figures = Figures(book, character)
    health, most = figures.health, figures.max_health.total
    # The Party tab has a player's numbers. A foe's are shown nowhere else.
    numbers = [f"Parry {figures.parry.total}"] if character.typed_health and not figures.is_down else []
    state = "Dying" if "dying" in figures.facts else figures.state
    return Item(
        label=character.name,
        value=f"{number(health)}/{most}",
        meter=(max(0, health), most),
        detail=" · ".join([*numbers, *_in_force(book, character)]),
        warning=state if figures.is_down else "",
        is_dim=figures.is_down,
    )


def _in_force(book: QStar, character: QStarCharacter) -> list[str]:
    timers = [
        *(
            (book.conditions[key].name, character.condition_turns.get(key, 0))
            for key in character.conditions
            if key in book.conditions
        ),
        *((each.origin, each.turns) for each in character.boosts),
    ]
    return [f"{name} ({counted(turns, 'turn')})" if turns else name for name, turns in timers]


def turn_blocks(seats: QSeats, key: str) -> list[Block]:
    figures = figures_of(seats, key)
    held, most = figures.character.action_points, figures.max_action_points.total
    free = [
        f"{perk.name}: a free melee attack"
        for perk in awake_perks(figures)
        if perk.free_attack and perk.on_melee_kill and is_on_offer(seats, key, perk)
    ]
    spending: dict[str, int | str] = {"member": key, "do": "act"}
    points = Item(
        label="Action points",
        value=str(held),
        meter=(held, most),
        detail=" · ".join([f"Pace {figures.pace.total} m", *free]),
        warning=f"{figures.state}: cannot act." if figures.state else "",
        less=Button("Spend 1", "as-member", {**spending, "amount": 1}) if held else None,
        more=Button("Regain 1", "as-member", {**spending, "amount": -1}) if held < most else None,
    )
    # With nobody fixed, each form starts at whoever has the turn and lets the GM pick another.
    buttons = [
        *([Button("Other attack", "attack", asks=True)] if len(seats.table.members) > 1 else []),
        *([Button("Contest", "contest", asks=True)] if len(seats.table.members) > 1 else []),
        Button("Condition", "condition", asks=True),
    ]
    return [Block(title=f"{seats.name(key)}'s turn", items=[points], buttons=buttons)]


def row_button(seats: QSeats, key: str) -> Button | None:
    members, turn = seats.table.members, seats.table.turn
    is_opponent = members[key].is_foe != members[turn].is_foe
    if not (is_opponent or members[key].character.get("wounds")) or _is_dead(seats, key):
        return None
    label, action = ("Attack", "attack") if is_opponent else ("Treat", "treat")
    return Button(label, action, {"member": turn, "target": key}, asks=True)


def _is_dead(seats: QSeats, key: str) -> bool:
    # Every row asks this, and the table already knows who is down.
    return seats.is_down(key) and figures_of(seats, key).is_dead


def member_buttons(seats: QSeats, key: str) -> list[Button]:
    deeds = ("attack", "treat", "contest") if len(seats.table.members) > 1 else ("treat",)
    return [Button(deed.capitalize(), deed, {"member": key}, asks=True) for deed in deeds]
