"""The table's forms: pick who, what and whom, each starting at a sensible choice."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from rollbook.errors import RollbookError
from rollbook.games.skirmish.attempt import MOST_TOTAL
from rollbook.games.skirmish.character import changes, derived, legality, using
from rollbook.games.skirmish.model import Skill, Skirmish, address_of
from rollbook.games.skirmish.moves import Ability, Move
from rollbook.games.skirmish.table import aiming, effects, offers, sides
from rollbook.games.skirmish.table.aiming import Aim
from rollbook.games.skirmish.table.rolling import rolled
from rollbook.games.skirmish.table.state import Fight, SkirmishTable, are_allies, interrupter
from rollbook.rules.characters.actions import Plan, at_once, unless
from rollbook.rules.characters.character import put
from rollbook.rules.views.forms import Controls
from rollbook.rules.tables import turns
from rollbook.rules.tables.seating import for_member

TablePlan = Plan[SkirmishTable]


def own_moves(seats: Fight, key: str) -> list[Move]:
    fighter = seats[key]
    return [
        move
        for move in seats.book.moves.values()
        if (not isinstance(move, Ability) or move.profession == fighter.profession)
        and (fighter.dogs or not move.needs_dog)
    ]


def is_support(move: Move) -> bool:
    return any(check.kind == "support" for check in move.checks)


def parting_blows(book: Skirmish) -> list[Move]:
    return [move for move in book.moves.values() if move.trigger and move.trigger.event == "left-reach"]


def _has_target(move: Move) -> bool:
    """A defence made from a sheet is against something that is not at the table."""
    is_opposed = any(check.against for check in move.checks) and move.speed != ("called-for",)
    return is_opposed or is_support(move) or "hostile" in move.tags or bool(move.inflicts or move.heals)


def _is_friendly(move: Move) -> bool:
    return "hostile" not in move.tags and not any(check.is_opposed for check in move.checks)


def _all_but(seats: Fight, but: str) -> list[str]:
    everyone = seats.lined_up()
    return [key for key in everyone if key != but]


def _actor(seats: Fight, form: Controls) -> str:
    start = interrupter(seats) or seats.table.turn or next(iter(seats.lined_up()), None)
    return seats.choose(form, "member", "Who", start=start)


def _likely_target(seats: Fight, actor: str, move: Move, others: list[str]) -> str:
    book, offer, bound = seats.book, offers.offer_for(seats, actor, move), aiming.bound_to(seats, actor, move)
    holders = [held.source for held in seats[actor].conditions if held.id in move.removes]
    mover = seats.table.turn if move in parting_blows(book) else ""
    for key in (offer.target if offer else "", bound[0] if bound else "", *holders, mover):
        if key in others and not seats.is_down(key):
            return key
    is_friendly = _is_friendly(move)

    def unsuited(key: str) -> tuple[bool, bool, bool]:
        is_no_use = (
            bool(using.healing_objections(book, move, derived.hp(book, seats[key])))
            if move.heals
            else seats.is_down(key)
        )
        return are_allies(seats, actor, key) != is_friendly, is_no_use, key == actor

    return min(others, key=unsuited)


def _aim(seats: Fight, form: Controls, actor: str, entry: Skill | Move) -> Aim:
    if not isinstance(entry, Move):
        return Aim(actor=actor, entry=entry)
    aim = Aim(actor=actor, entry=entry, offer=offers.offer_for(seats, actor, entry))
    but = "" if _is_friendly(entry) else actor
    others = _all_but(seats, but)
    if not (others and _has_target(entry)):
        return aim
    given = form.values.get("target")
    start = str(given) if given in others else _likely_target(seats, actor, entry, others)
    target = seats.choose(form, "target", "Target", start=start, but=but)
    if entry.range is None:
        return replace(aim, target=target)
    if aim.offer and aim.offer.target == target and aim.offer.distance is not None:
        distance: int | None = form.stepper(
            "distance", "Distance in tiles", aim.offer.distance, 0, MOST_TOTAL
        )
    else:
        distance = form.blank_stepper("distance", "Distance in tiles", 1, 0, MOST_TOTAL)
    return replace(aim, target=target, distance=distance)


def _planned(seats: Fight, form: Controls, aim: Aim) -> TablePlan:
    if aim.move is None or aim.move.checks:
        return rolled(seats, aim, form)
    return _on_target(seats, aim, aim.move) if aim.target else _on_self(seats, form, aim, aim.move)


def _on_self(seats: Fight, form: Controls, aim: Aim, move: Move) -> TablePlan:
    plan = using.unrolled(seats.book, seats[aim.actor], move, form)
    plan = replace(plan, objections=aiming.objections(seats, aim), warnings=())
    offers.spend(seats, aim.actor, move, aim.offer)
    return for_member(seats, aim.actor, plan)


def _on_target(seats: Fight, aim: Aim, move: Move) -> TablePlan:
    book, actor, target = seats.book, aim.actor, aim.target
    objections, warnings = aiming.objections(seats, aim), aiming.warnings(seats, aim)
    before, is_between = {key: seats[key] for key in (actor, target)}, aim.is_between_turns(seats)
    seats[actor] = using.applied(book, seats[actor], move)
    offers.spend(seats, actor, move, aim.offer)
    effects.affect(seats, actor, target, move, critical=False, is_between=is_between)
    if move.damage is not None:
        hurt = changes.with_hp(book, seats[target], -book.number(move.damage))
        seats[target] = changes.in_combat(hurt, openings=legality.opened_by(book, hurt, {"hit"}))
    effects.tell_changes(seats, before)
    offers.collect(seats, target, actor, distance=aim.offer.distance if aim.offer else None)
    title, link = aim.title(seats), address_of(move)
    return at_once(seats.table, title, *seats.notes, objections=objections, warnings=warnings, link=link)


def _one_of(seats: Fight, form: Controls, label: str, entries: Mapping[str, Skill | Move]) -> TablePlan:
    actor = _actor(seats, form)
    entry = entries[form.choice("skill", label, entries, next(iter(entries)))]
    return _planned(seats, form, _aim(seats, form, actor, entry))


def use(seats: Fight, form: Controls) -> TablePlan:
    return _one_of(seats, form, "Action", seats.book.usable)


def roll_skill(seats: Fight, form: Controls) -> TablePlan:
    return _one_of(seats, form, "Skill", seats.book.skills)


def attack(seats: Fight, form: Controls) -> TablePlan:
    """Starts at the attack that the actor rolls best, of those that are legal and in range."""
    actor = _actor(seats, form)
    moves = {
        move.id: move
        for move in own_moves(seats, actor)
        if move.speed == ("action",) and "hostile" in move.tags and move.checks and not is_support(move)
    }
    if not moves:
        raise RollbookError(f"{seats.name(actor)} has no attack")
    # The form asks for the distance before the attack, so it is aimed with one that has a range.
    aim = _aim(seats, form, actor, min(moves.values(), key=lambda move: move.range is None))
    fighter = sides.placed(seats, aim)

    def merit(move: Move) -> tuple[bool, bool, bool, Fraction]:
        return (
            seats.book.damage_of(move) is not None,
            not aiming.too_far(seats, replace(aim, entry=move)),
            not legality.objections(seats.book, fighter, move),
            sides.average(derived.standing(seats.book, fighter, move, move.checks[0])),
        )

    chosen = form.choice("skill", "Attack", moves, max(moves.values(), key=merit).id)
    return _planned(seats, form, replace(aim, entry=moves[chosen]))


def likely_support(seats: Fight, actor: str, target: str, moves: list[Move]) -> Move:
    """Healing where it would work, and otherwise the first action that suits a friend or an enemy."""
    book, is_enemy = seats.book, not are_allies(seats, actor, target)
    hp = derived.hp(book, seats[target])
    return min(
        moves,
        key=lambda move: (
            ("hostile" in move.tags) != is_enemy,
            move.heals is None and not hp,
            bool(using.healing_objections(book, move, hp)),
            move.heals is None,
        ),
    )


def support(seats: Fight, form: Controls) -> TablePlan:
    actor = _actor(seats, form)
    moves = {move.id: move for move in own_moves(seats, actor) if is_support(move)}
    if not moves:
        raise RollbookError(f"{seats.name(actor)} has no support action")
    target, start = str(form.values.get("target")), next(iter(moves))
    if target in seats.table.members:
        start = likely_support(seats, actor, target, list(moves.values())).id
    move = moves[form.choice("skill", "Action", moves, start)]
    return _planned(seats, form, _aim(seats, form, actor, move))


def parting_blow(seats: Fight, form: Controls) -> TablePlan:
    """An attack on someone who is moving away, by any one of the others."""
    moves = {move.id: move for move in parting_blows(seats.book)}
    move = moves[form.choice("skill", "Reaction", moves, next(iter(moves), None))]
    mover = seats.choose(
        form, "target", "Who moves", start=seats.table.turn or next(iter(seats.lined_up()), None)
    )
    start = able_to_strike(seats, mover, move) or next(iter(_all_but(seats, mover)), None)
    actor = seats.choose(form, "member", "Who attacks", start=start, but=mover)
    return _planned(seats, form, Aim(actor=actor, entry=move, target=mover))


def able_to_strike(seats: Fight, mover: str, move: Move) -> str | None:
    enemies = (
        key for key in seats.lined_up(foes=not seats.table.members[mover].is_foe) if not seats.is_down(key)
    )
    return next((key for key in enemies if not legality.objections(seats.book, seats[key], move)), None)


def decline(seats: Fight, form: Controls) -> TablePlan:
    """Gives up a member's open reaction, or the extra actions that a move gave it."""
    key, moves = _actor(seats, form), seats.book.moves
    move = moves[form.choice("skill", "Action", moves)]
    seats.change(
        offers=tuple(each for each in seats.table.offers if (each.member, each.move) != (key, move.id))
    )
    fighter = seats[key]
    seats[key] = changes.in_combat(fighter, extra_actions=put(fighter.combat.extra_actions, move.id, 0))
    return at_once(seats.table, f"{seats.name(key)} passes on {move.name}")


def turn_from_sheet(seats: Fight, form: Controls) -> TablePlan:
    """A sheet's own turn buttons move the whole table on, so that the two cannot drift apart."""
    key, turn = _actor(seats, form), seats.table.turn
    if not turn:
        return turns.start_fight(seats, form)
    said = f"This ends {seats.name(turn)}'s turn."
    objections = unless(key == turn, said, "rules/turns")
    return replace(turns.next_turn(seats, form), objections=objections)
