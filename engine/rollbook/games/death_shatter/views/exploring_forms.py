"""The GM's forms for running a labyrinth that has a plan."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar, cast

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model.labyrinths import ListedLabyrinth, Loot, Trap
from rollbook.games.death_shatter.rules import exploring, labyrinths, table_actions, traps, travel
from rollbook.games.death_shatter.rules.labyrinth_plans import add_listed, key_of, progress_in
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.rules.usage import SkillUse
from rollbook.games.death_shatter.views import fight_forms
from rollbook.games.death_shatter.views.campaign_forms import choose_cairn, rejoining
from rollbook.games.death_shatter.views.kit import KIT
from rollbook.games.death_shatter.views.labyrinth_words import left_behind_words, trap_words
from rollbook.games.death_shatter.views.problems import SEALING, ZERO
from rollbook.games.death_shatter.views.skill_forms import UseForm
from rollbook.rules.content.prose import plain
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.play import call
from rollbook.rules.views.encounter_forms import ask_to_join
from rollbook.rules.views.foe_choices import can_rate
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import CharacterKit
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.ready_made import ready_made
from rollbook.rules.views.table_forms import choose_member, for_member
from rollbook.rules.words import counted, listing

PartT = TypeVar("PartT", Trap, Loot)

LISTED = "labyrinths/"
USUAL_GANG = 4


def listed(session: DeathShatterSession) -> dict[str, ListedLabyrinth]:
    """By address, those of the rules that this table is offered."""
    entries = on_offer(session.book, session.table.settings, session.book.labyrinths)
    return {LISTED + key: entry for key, entry in entries.items()}


def plan_names(session: DeathShatterSession) -> dict[str, str]:
    return {key: str(each.get("name")) for key, each in session.table.labyrinth_plans.items()}


def _ask_gang(session: DeathShatterSession, form: Form) -> list[Character]:
    """The ready-made characters to seat, each with what the table is offered of their loadout."""
    book, kit, gang = session.book, cast("CharacterKit[Stats]", KIT), []
    for place, each in enumerate(book.game.ready_made):
        if form.switch(
            f"seat-{each.id}", f"{each.build['name']}: {plain(book, each.summary)}", place < USUAL_GANG
        ):
            built = ready_made(kit, book, each.id, equipped=True, table_settings=session.table.settings)
            gang.append(built)
    return gang


def _is_listed(session: DeathShatterSession, address: str) -> bool:
    return address.startswith(LISTED) and address.removeprefix(LISTED) in session.book.labyrinths


def _run(session: DeathShatterSession, form: Form) -> Plan:
    """A listed labyrinth that the table has a copy of is that copy, so a second visit to its page goes on."""
    own, entries = plan_names(session), listed(session)
    if (asked := str(form.values.get("labyrinth"))) not in entries and _is_listed(session, asked):
        raise RollbookError("This table hides the starter kit. Show it in the settings on the Party tab.")
    form.was_typed = True
    key = form.choice("labyrinth", "Labyrinth", {**own, **{at: each.name for at, each in entries.items()}})
    name = entries[key].name if key in entries else own[key]
    copies = (at for at in own if own[at] == name and not progress_in(session.table, at).is_sealed)
    key = next(copies, key) if key in entries else key
    has_party = bool(session.lined_up(foes=False))
    gang = [] if has_party else _ask_gang(session, form)
    is_inside = session.table.labyrinth is not None and session.table.labyrinth.plan == key
    seating = (
        "Nobody is seated yet. Choose ready-made characters, or switch them all off to seat your own later."
    )
    return Plan(
        f"{'Go on in' if is_inside else 'Enter'} {name}",
        call(exploring.start, key.removeprefix(LISTED), gang, is_listed=key in entries),
        button="Go on" if is_inside else "Enter",
        is_quiet=is_inside and not gang,
        remarks=[f"The Gang has sealed {name} before, so this is a fresh copy of it."]
        if key in entries and name in own.values()
        else [],
        notes=[
            seating
            if not has_party
            else "The Gang is in it already."
            if is_inside
            else "The Gang starts at the entrance."
        ],
    )


def _copy(session: DeathShatterSession, form: Form) -> Plan:
    entry = form.entry("labyrinth", "Labyrinth", listed(session))
    return Plan(f"Copy {entry.name} to this table", call(add_listed, entry.id))


def _leave(session: DeathShatterSession, _form: Form) -> Plan:
    progress, plan, _ = exploring.whereabouts(session)
    if not labyrinths.can_be_sealed(progress):
        return Plan(f"Leave {plan.name}", call(travel.leave), SEALING)
    return Plan(
        f"Leave and seal {plan.name}",
        call(travel.leave),
        SEALING,
        button="Seal it",
        notes=[f"Each of the Gang gets {counted(plan.reward, 'credit')}."],
        warnings=list(filter(None, [left_behind_words(session)])),
    )


def _move(session: DeathShatterSession, form: Form) -> Plan:
    plan = exploring.whereabouts(session)[1]
    key = form.choice("room", "Room", {room.id: room.name for room in plan.rooms})
    return Plan(f"Go to {plan.by_id[key].name}", call(exploring.move, key))


def _find_passage(session: DeathShatterSession, form: Form) -> Plan:
    _, plan, here = exploring.whereabouts(session)
    if not (names := {key: plan.by_id[key].name for key in exploring.hidden_ways(session)}):
        raise RollbookError(f"No secret passage is left to find in {here.name}.")
    key = form.choice("room", "It leads to", names)
    return Plan(f"Search {here.name}", call(exploring.find_passage, key))


def _fight(session: DeathShatterSession, form: Form) -> Plan:
    room, others = exploring.whereabouts(session)[2], exploring.other_foes(session)
    title = f"Start the fight in {room.name}"
    plan = Plan(title, call(exploring.start_fight), button="Roll initiative", rolls_dice=True)
    if not others:
        return plan
    joins, names = ask_to_join(session, form), listing(map(session.name, others))
    return replace(
        plan,
        call=call(exploring.start_fight, others_join=joins),
        remarks=[f"The fight includes {names} as well." if joins else f"This clears {names} from the table."],
        is_rated=can_rate(session),
    )


def _skip_fight(session: DeathShatterSession, _form: Form) -> Plan:
    return Plan(
        f"Get past the foes in {exploring.whereabouts(session)[2].name}",
        call(exploring.settle_without_a_fight),
        remarks=["They count as beaten, but drop no credits."],
    )


def _choose(form: Form, key: str, parts: tuple[PartT, ...]) -> PartT:
    chosen = form.choice(key, key.capitalize(), {each.id: each.name for each in parts})
    return next(each for each in parts if each.id == chosen)


def _choose_who(session: DeathShatterSession, form: Form, start: str | None = None) -> str:
    if not (names := {key: session.name(key) for key in labyrinths.present(session)}):
        raise RollbookError("Nobody from the Gang is here. Seat them on the Party tab.")
    return form.choice("member", "Who", names, start)


def roll_against(session: DeathShatterSession, form: Form, key: str, trap: Trap, pool: str) -> UseForm:
    """The form of the pool's own check, which starts at the trap's DC."""
    if (check := traps.check_against_traps(session.book, pool)) is None:
        raise RollbookError(
            f"'{pool}' cannot be rolled against a DC. Edit {trap.name} to roll something else."
        )
    form.starts["dc"] = trap.dc
    start = table_actions.placed(session, key, SkillUse(pool, check), ())
    return UseForm(session[key].stats, form, start, dc_shift=table_actions.dc_shift(session, key, ()))


def trap_pools(session: DeathShatterSession) -> dict[str, str]:
    book = session.book
    return {key: each.name for key, each in book.rollable.items() if traps.check_against_traps(book, key)}


def _face_trap(session: DeathShatterSession, form: Form) -> Plan:
    progress, _, room = exploring.whereabouts(session)
    trap = _choose(form, "trap", room.traps)
    waiting = (
        key for key in labyrinths.able(session) if key not in progress.sprung.get(key_of(room, trap), ())
    )
    key = _choose_who(session, form, next(waiting, None))
    pool = form.choice("skill", "Rolls", trap_pools(session), trap.pool)
    plan = roll_against(session, form, key, trap, pool).plan(lambda use: call(traps.face, trap, use))
    form.show_best("member", "skill", "dc", "modifier", always=("trap",))
    notes = [f"{trap_words(session.book, trap, progress.dc_shift)}.", *plan.notes]
    return replace(plan, title=f"{session.name(key)}: {trap.name}", notes=notes, actor=key)


def _disarm(session: DeathShatterSession, form: Form) -> Plan:
    trap = _choose(form, "trap", exploring.whereabouts(session)[2].traps)
    is_set = form.switch("set", "Set it again")
    return Plan(f"{'Set' if is_set else 'Disarm'} {trap.name}", call(traps.set_trap, trap, is_set=is_set))


def _take_loot(session: DeathShatterSession, form: Form) -> Plan:
    loot = _choose(form, "loot", exploring.whereabouts(session)[2].loot)
    key = _choose_who(session, form) if exploring.is_carried(loot) else ""
    title = f"{session.name(key)}: Take {loot.name}" if key else f"Take {loot.name}"
    return Plan(title, call(exploring.take_loot, loot, key), actor=key)


def _share_spoils(session: DeathShatterSession, _form: Form) -> Plan:
    return Plan(f"Share out {counted(labyrinths.loot(session), 'credit')}", call(exploring.share_spoils))


def _pick_up(session: DeathShatterSession, form: Form) -> Plan:
    """It stands in for the sheet's own form, which still serves where there is no map, or to lose a pile."""
    key = choose_member(session, form, "Who")
    own = fight_forms.ACTIONS["collect"].form(session[key].stats, form)
    if form.shown["lost"].value or not (session.table.labyrinth and session.table.labyrinth.plan):
        return for_member(session, key, own)
    piles = session[key].character.dropped_credits
    pile = form.item("pile", "Pile", piles, lambda each: counted(each.credits, "credit"))
    title = f"{session.name(key)}: Pick up {counted(pile.credits, 'credit')}"
    remarks = ["That takes a flash action."] if session.table.order else []
    return Plan(title, call(exploring.pick_up, key, pile), ZERO, actor=key, remarks=remarks)


def _respawn_all(session: DeathShatterSession, form: Form) -> Plan:
    if not (keys := labyrinths.can_respawn(session)):
        raise RollbookError("Nobody is waiting to respawn.")
    cairn = choose_cairn(session, form)
    rule, remarks = call(travel.respawn_together, keys, cairn), rejoining(session) if cairn else []
    return Plan(f"Respawn {listing(map(session.name, keys))}", rule, ZERO, remarks=remarks)


ACTIONS: Mapping[str, Callable[[DeathShatterSession, Form], Plan]] = {
    "run-labyrinth": _run,
    "copy-labyrinth": _copy,
    "leave-labyrinth": _leave,
    "go-to-room": _move,
    "find-passage": _find_passage,
    "fight-room": _fight,
    "skip-fight": _skip_fight,
    "face-trap": _face_trap,
    "disarm-trap": _disarm,
    "take-loot": _take_loot,
    "share-spoils": _share_spoils,
    "pick-up": _pick_up,
    "respawn-all": _respawn_all,
}
