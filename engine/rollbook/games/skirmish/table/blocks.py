"""What the GM sees of a turn: open reactions, the actions left, and a button on each row."""

from rollbook.games.skirmish.character import derived
from rollbook.games.skirmish.model import Condition, address_of
from rollbook.games.skirmish.moves import Move
from rollbook.games.skirmish.table import acting, aiming, offers
from rollbook.games.skirmish.table.state import Fight, Offer, are_allies, interrupter
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted
from rollbook.rules.content.prose import plain


def turn_blocks(seats: Fight, key: str) -> list[Block]:
    items = [_offer_item(seats, offer) for offer in offers.open_offers(seats)]
    blocks = [Block(title="Reactions", items=items)]
    if cutting_in := interrupter(seats):
        passes = [
            Button("Pass", "decline", {"member": cutting_in, "skill": move})
            for move in seats[cutting_in].combat.extra_actions
            if move in seats.book.moves
        ]
        buttons = [*member_buttons(seats, cutting_in), *passes]
        note = " ".join([*_extra_actions(seats, cutting_in), "No movement."])
        blocks.append(Block(title=f"First: {seats.name(cutting_in)}", note=note, buttons=buttons))
    buttons = [*_ready_moves(seats, key), *_parting_blows(seats, key)]
    if _has_action(seats, key):
        buttons = [*member_buttons(seats, key), *buttons]
    return [*blocks, Block(title=f"{seats.name(key)}'s turn", note=_turn_note(seats, key), buttons=buttons)]


def _offer_item(seats: Fight, offer: Offer) -> Item:
    move, args = seats.book.moves[offer.move], {"member": offer.member, "skill": offer.move}
    is_tied = offers.is_tied_to_target(move)
    return Item(
        label=f"{seats.name(offer.member)}: {move.name}",
        detail=f"On {seats.name(offer.target)}" if is_tied else plain(seats.book, move.summary),
        link=address_of(move),
        buttons=[
            Button("Use", "use", args, asks=bool(move.checks)),
            Button("Pass", "decline", args),
        ],
    )


def _has_action(seats: Fight, key: str) -> bool:
    combat = seats[key].combat
    return not seats.is_down(key) and (not combat.has_acted or bool(combat.extra_actions))


def _extra_actions(seats: Fight, key: str) -> list[str]:
    return [
        f"{seats.book.moves[move].name}: {counted(left, 'action')} left."
        for move, left in seats[key].combat.extra_actions.items()
        if move in seats.book.moves
    ]


def _turn_note(seats: Fight, key: str) -> str:
    book, fighter = seats.book, seats[key]
    if seats.is_down(key):
        return "At 0 HP, and cannot act."
    said = [
        "Action taken." if fighter.combat.has_acted else "1 action left.",
        *_extra_actions(seats, key),
        f"Move {counted(derived.movement(book, fighter).total, 'tile')}.",
    ]
    sources = {held.id: held.source for held in fighter.conditions if held.source in seats.table.members}
    for condition in derived.active_conditions(book, fighter):
        cause = f" by {seats.name(sources[condition.id])}" if condition.id in sources else ""
        said.append(
            f"{condition.name}{cause if condition.restricts else ''}: {plain(book, condition.summary)}"
        )
    return " ".join(said)


def _ready_moves(seats: Fight, key: str) -> list[Button]:
    """The legal moves that are neither attacks nor support, such as Dash."""
    held = {each.id for each in seats[key].conditions}

    def is_ready(move: Move) -> bool:
        if "hostile" in move.tags or acting.is_support(move) or not {"action", "free"} & set(move.speed):
            return False
        return held.issuperset(move.removes) and not aiming.objections(
            seats, aiming.Aim(actor=key, entry=move)
        )

    return [
        Button(move.name, "use", {"member": key, "skill": move.id}, asks=bool(move.checks))
        for move in filter(is_ready, acting.own_moves(seats, key))
    ]


def _parting_blows(seats: Fight, key: str) -> list[Button]:
    if not derived.movement(seats.book, seats[key]).total:
        return []
    return [
        Button(move.name, "parting-blow", {"target": key, "skill": move.id}, asks=True)
        for move in acting.parting_blows(seats.book)
        if acting.able_to_strike(seats, key, move)
    ]


def member_buttons(_seats: Fight, key: str) -> list[Button]:
    return [
        Button("Attack…", "attack", {"member": key}, asks=True),
        Button("Support…", "support", {"member": key}, asks=True),
    ]


def row_button(seats: Fight, key: str) -> Button | None:
    """What whoever acts now would most likely do to this member."""
    actor = interrupter(seats) or seats.table.turn
    if key == actor or seats.is_down(actor):
        return None
    args, is_ally = {"member": actor, "target": key}, are_allies(seats, actor, key)
    if not is_ally and seats.is_down(key):
        return None
    if not is_ally and not _has_only_support_left(seats, actor):
        return Button("Attack", "attack", args, asks=True)
    is_hurt = is_ally and any(each.at_hp is not None for each in _conditions_if_hurt(seats, key))
    return Button("Heal" if is_hurt else "Support", "support", args, asks=True)


def _conditions_if_hurt(seats: Fight, key: str) -> list[Condition]:
    fighter = seats[key]
    return derived.active_conditions(seats.book, fighter) if fighter.hp_lost else []


def _has_only_support_left(seats: Fight, key: str) -> bool:
    combat = seats[key].combat
    granted = [
        seats.book.moves[move].extra_actions for move in combat.extra_actions if move in seats.book.moves
    ]
    return combat.has_acted and bool(granted) and all(each and each.only == "support" for each in granted)
