"""What the GM sees of a turn: open reactions, the actions left, and the details and button of each row."""

from rollbook.games.skirmish.model import Move
from rollbook.games.skirmish.rules import legality, table_moves
from rollbook.games.skirmish.rules.moves import Use
from rollbook.games.skirmish.rules.state import Offer
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.table import SkirmishSession, is_tied_to_target
from rollbook.games.skirmish.views.descriptions import extra_action_words
from rollbook.games.skirmish.views.table_forms import able_to_strike, parting_blows
from rollbook.rules.content.prose import plain
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.third_person import third_person
from rollbook.rules.words import counted


def row_details(stats: SkirmishStats) -> tuple[list[str], str, str]:
    fighter, profession = stats.character, stats.book.professions.get(stats.character.profession)
    details = [
        profession.name if profession else "",
        counted(stats["dogs"], "dog") if stats["has-dog"] else "",
        f"Reach {fighter.reach}" if fighter.reach else "",
    ]
    return details, "", ""


def _automatic_conditions(stats: SkirmishStats) -> list[str]:
    return [each.name for each in stats.conditions.values() if each.predicate is not None]


def row_button(session: SkirmishSession, actor: str, key: str) -> Button | None:
    """What whoever acts now would most likely do to this member."""
    args, is_ally, stats = (
        {"member": actor, "target": key},
        session.are_allies(actor, key),
        session[key].stats,
    )
    if key == actor or session.is_down(actor) or (stats.is_down and not is_ally):
        return None
    if not is_ally and not _has_only_support_left(session[actor].stats):
        return asking("Attack", "attack", args)
    needs_healing = is_ally and stats["hurt"] and _automatic_conditions(stats)
    return asking("Heal" if needs_healing else "Support", "support", args)


def _has_only_support_left(stats: SkirmishStats) -> bool:
    moves, fighter = stats.book.moves, stats.character
    granted = [moves[key].extra_actions for key in fighter.extra_actions if key in moves]
    return fighter.has_acted and bool(granted) and all(each and each.only == "support" for each in granted)


def member_buttons(_session: SkirmishSession, key: str) -> list[Button]:
    return [asking("Attack…", "attack", {"member": key}), asking("Support…", "support", {"member": key})]


def turn_blocks(session: SkirmishSession, key: str) -> list[Block]:
    offers = [_offer_item(session, offer) for offer in session.shown_offers()]
    blocks = [Block(title="Reactions", items=offers)]
    if first := session.interrupter():
        moves = filter(session.book.moves.__contains__, session[first].character.extra_actions)
        passes = [Button("Pass", "decline", {"member": first, "skill": move}) for move in moves]
        note = " ".join([*extra_action_words(session[first].stats), "No movement."])
        blocks.append(
            Block(
                title=f"First: {session.name(first)}",
                note=note,
                buttons=[*member_buttons(session, first), *passes],
            )
        )
    stats = session[key].stats
    has_action = not stats.is_down and (not stats.character.has_acted or stats.character.extra_actions)
    buttons = member_buttons(session, key) if has_action else []
    buttons += [
        Button(move.name, "use", {"member": key, "skill": move.id}, asks=bool(move.checks))
        for move in stats.own_moves
        if _is_ready(session, key, move)
    ]
    buttons += [
        asking(move.name, "parting-blow", {"target": key, "skill": move.id})
        for move in parting_blows(session).values()
        if stats["movement"] and key not in session.positions and able_to_strike(session, key, move)
    ]
    buttons += [
        asking(f"{session.name(other)}: {move.name}", "use", {"member": other, "skill": move.id})
        for other in session.table.order
        for move in session[other].stats.own_moves
        if move.shift is not None and legality.can_use(session[other].stats, move)
    ]
    return [
        *blocks,
        Block(title=f"{session.name(key)}'s turn", note=_turn_note(session, stats), buttons=buttons),
    ]


def _offer_item(session: SkirmishSession, offer: Offer) -> Item:
    move, args = session.book.moves[offer.move], {"member": offer.member, "skill": offer.move}
    return Item(
        label=f"{session.name(offer.member)}: {move.name}",
        detail=f"On {session.name(offer.target)}"
        if is_tied_to_target(move) or move.is_triggered_by("left-reach")
        else third_person()(plain(session.book, move.summary)),
        link=move.address,
        buttons=[Button("Use", "use", args, asks=bool(move.checks)), Button("Pass", "decline", args)],
    )


def _is_ready(session: SkirmishSession, key: str, move: Move) -> bool:
    """Whether this is a legal and useful move that is neither an attack nor support, such as Dash."""
    if move.is_hostile or move.is_support or {"action", "free"}.isdisjoint(move.speed):
        return False
    ended = (each.ends for each in move.effects if each.ends and not each.target)
    is_useful = all(map(session[key].stats.has_condition, ended))
    return is_useful and not any(table_moves.problems(session, Use(entry=move, actor=key)))


def _turn_note(session: SkirmishSession, stats: SkirmishStats) -> str:
    if stats.is_down:
        return "At 0 HP, and cannot act."
    said = [
        "Action taken." if stats.character.has_acted else "1 action left.",
        *extra_action_words(stats),
        f"Move {counted(stats['movement'], 'tile')}.",
    ]
    causers = {each.condition: each.caused_by for each in stats.character.effects}
    for key, condition in stats.conditions.items():
        is_bound = condition.restricts and causers.get(key) in session.table.members
        cause = f" by {session.name(causers[key])}" if is_bound else ""
        # It is being read during the turn that it calls the next.
        summary = plain(stats.book, condition.summary).replace("your next turn", "this turn")
        said.append(f"{condition.name}{cause}: {third_person()(summary)}")
    return " ".join(said)
