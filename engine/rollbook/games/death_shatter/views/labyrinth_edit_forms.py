"""The GM's forms for changing a labyrinth's plan. Edits stay out of the journal, which players see."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import labyrinths as model
from rollbook.games.death_shatter.model.labyrinths import CairnKind, LabyrinthPlan, Loot, Passage, Room, Trap
from rollbook.games.death_shatter.rules import labyrinth_edits as edits
from rollbook.games.death_shatter.rules import labyrinth_plans as plans
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views.exploring_forms import plan_names, trap_pools
from rollbook.rules.content import LONGEST_NAME
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.play import call
from rollbook.rules.play.encounters import seat_alone
from rollbook.rules.views.foe_choices import ask_groups, can_rate
from rollbook.rules.views.forms import NEW, Form
from rollbook.rules.views.plans import Plan

PartT = TypeVar("PartT", Trap, Loot)
# Asks for an edit to a plan, and gives the form's title and the edited plan.
Edit = Callable[[DeathShatterSession, Form, LabyrinthPlan], tuple[str, LabyrinthPlan]]

NONE = "none"
CAIRN_KINDS: Mapping[CairnKind, str] = {
    "none": "No cairn",
    "ordinary": "A cairn",
    "last": "The last cairn, locked until the boss is beaten",
}


def _name(form: Form, if_blank: str, start: str = "") -> str:
    name = form.name("Name", if_blank, start)
    form.shown["name"] = replace(form.shown["name"], maximum=LONGEST_NAME)
    return name


def _note(form: Form, key: str, label: str, start: str) -> str:
    text = form.text(key, label, start, long=True)
    form.shown[key] = replace(form.shown[key], maximum=model.LONGEST_NOTE)
    return text


def _choose_plan(session: DeathShatterSession, form: Form) -> str:
    inside = session.table.labyrinth
    return form.choice("labyrinth", "Labyrinth", plan_names(session), inside.plan or None if inside else None)


def _room_names(plan: LabyrinthPlan, but: str = "") -> dict[str, str]:
    return {room.id: room.name for room in plan.rooms if room.id != but}


def _choose_room(form: Form, plan: LabyrinthPlan) -> Room:
    # A form that is open on a room which has since gone must not fall back to another room.
    form.was_typed = True
    return plan.by_id[form.choice("room", "Room", _room_names(plan))]


def _editing(edit: Edit) -> Callable[[DeathShatterSession, Form], Plan]:
    def ask(session: DeathShatterSession, form: Form) -> Plan:
        key = _choose_plan(session, form)
        try:
            title, plan = edit(session, form, plans.plan_of(session.table, key))
        except ValueError as error:
            raise RollbookError(f"That cannot be saved: {str(error).replace('`', '')}.") from None
        button = "Remove it" if title.startswith("Remove") else "Save"
        return Plan(title, call(plans.change_plan, key, plan), button=button, is_quiet=True)

    return ask


def _new(_session: DeathShatterSession, form: Form) -> Plan:
    name = _name(form, "Labyrinth")[:LONGEST_NAME]
    entrance = Room(id="room-1", name="Entrance", column=(model.COLUMNS + 1) // 2, row=1)
    return Plan(
        f"Make {name}",
        call(plans.add_plan, LabyrinthPlan(name=name, rooms=(entrance,))),
        notes=["It starts with one room, its entrance."],
    )


def _remove(session: DeathShatterSession, form: Form) -> Plan:
    key = _choose_plan(session, form)
    notes = ["Its plan and the Gang's progress in it are removed from this table. Undo brings them back."]
    return Plan(f"Remove {plan_names(session)[key]}", call(plans.remove_plan, key), notes=notes)


def _start_over(session: DeathShatterSession, form: Form) -> Plan:
    key = _choose_plan(session, form)
    notes = ["Its cairns, foes, traps and loot are all back, as if the Gang had never been there."]
    return Plan(f"Start {plan_names(session)[key]} over", call(plans.forget_progress, key), notes=notes)


def _labyrinth(_session: DeathShatterSession, form: Form, plan: LabyrinthPlan) -> tuple[str, LabyrinthPlan]:
    return f"Edit {plan.name}", replace(
        plan,
        name=_name(form, plan.name, plan.name),
        reward=form.stepper("reward", "Credits each for sealing it", plan.reward, 0, model.MOST_REWARD),
        notes=_note(form, "notes", "Your notes", plan.notes),
    )


def _ask_about_room(form: Form, room: Room, name: str) -> Room:
    return replace(
        room,
        name=_name(form, room.name, name),
        description=_note(form, "description", "What the players see", room.description),
        notes=_note(form, "notes", "Your notes", room.notes),
        cairn=form.one_of("cairn", "Cairn", CAIRN_KINDS, room.cairn),
        column=form.stepper("column", "Column on the map", room.column, 1, model.COLUMNS),
        row=form.stepper("row", "Row on the map", room.row, 1, model.ROWS),
    )


def _add_room(_session: DeathShatterSession, form: Form, plan: LabyrinthPlan) -> tuple[str, LabyrinthPlan]:
    key, (column, row) = edits.new_id("room", plan.rooms), edits.free_square(plan)
    room = _ask_about_room(form, Room(id=key, name=key.replace("-", " ").title(), column=column, row=row), "")
    nearest = min(reversed(plan.rooms), key=lambda each: edits.distance(each, room.column, room.row))
    other = form.choice("to", "Passage from", {NONE: "No passage yet", **_room_names(plan)}, nearest.id)
    form.show_first("labyrinth", "name", "to", "cairn")
    plan = edits.with_room(plan, room)
    passages = () if other == NONE else (Passage(rooms=(other, key)),)
    return f"Add {room.name}", replace(plan, passages=(*plan.passages, *passages))


def _room(_session: DeathShatterSession, form: Form, plan: LabyrinthPlan) -> tuple[str, LabyrinthPlan]:
    old = _choose_room(form, plan)
    room = _ask_about_room(form, old, old.name)
    is_entrance = old is not plan.entrance and form.switch("entrance", "Make this the entrance")
    return f"Edit {old.name}", edits.with_room(plan, room, is_entrance=is_entrance)


def _remove_room(_session: DeathShatterSession, form: Form, plan: LabyrinthPlan) -> tuple[str, LabyrinthPlan]:
    room = _choose_room(form, plan)
    return f"Remove {room.name}", edits.without_room(plan, room.id)


def _passage(_session: DeathShatterSession, form: Form, plan: LabyrinthPlan) -> tuple[str, LabyrinthPlan]:
    room = _choose_room(form, plan)
    old = {each.beyond(room.id): each for each in plan.passages_from(room.id)}
    others = sorted(plan.rooms, key=lambda each: edits.distance(each, room.column, room.row))[1:]
    start = next((each.id for each in others if each.id not in old), None)
    key = form.choice("to", "Other room", _room_names(plan, room.id), start)
    passage, words = old.get(key, Passage(rooms=(room.id, key))), f"passage to {plan.by_id[key].name}"
    passage = replace(
        passage,
        secret=form.switch("secret", "It is secret", passage.secret),
        notes=_note(form, "notes", "Your notes", passage.notes),
    )
    if key in old and form.switch("remove", "Remove this passage"):
        return f"Remove the {words}", replace(plan, passages=edits.without_part(plan.passages, passage.id))
    title = f"Edit the {words}" if key in old else f"Add a {words}"
    return title, replace(plan, passages=edits.with_part(plan.passages, passage))


def _foes(session: DeathShatterSession, form: Form, plan: LabyrinthPlan) -> tuple[str, LabyrinthPlan]:
    room = _choose_room(form, plan)
    foes = ask_groups(session, form, room.foes, most=model.MOST_IN_A_ROOM, largest=model.MOST_FOES_IN_A_ROOM)
    boss = form.switch("boss", "They are the boss: beating them unlocks the last cairn", room.boss)
    return f"Foes in {room.name}", edits.with_room(plan, replace(room, foes=foes, boss=boss))


def _rated_foes(session: DeathShatterSession, form: Form) -> Plan:
    plan = _editing(_foes)(session, form)
    foes = ask_groups(session, Form({key: each.value for key, each in form.shown.items()}), ())
    return replace(plan, is_rated=bool(foes) and can_rate(session), rated_call=call(seat_alone, foes, {}))


def _choose_part(form: Form, key: str, parts: tuple[PartT, ...]) -> PartT | None:
    chosen = form.choice(key, key.capitalize(), {NEW: "New", **{each.id: each.name for each in parts}}, NEW)
    return next((each for each in parts if each.id == chosen), None)


def _optional(form: Form, key: str, label: str, names: Mapping[str, str], start: str | None) -> str | None:
    """What has left the rules stays on offer until the GM changes it."""
    chosen = form.choice(
        key, label, {NONE: "None", **({start: start} if start else {}), **names}, start or NONE
    )
    return None if chosen == NONE else chosen


def _saved(
    form: Form, parts: tuple[PartT, ...], old: PartT | None, new: PartT
) -> tuple[str, tuple[PartT, ...]]:
    if old and form.switch("remove", "Remove it"):
        return f"Remove {old.name}", edits.without_part(parts, old.id)
    return f"{'Edit' if old else 'Add'} {new.name}", edits.with_part(parts, new)


def _trap(session: DeathShatterSession, form: Form, plan: LabyrinthPlan) -> tuple[str, LabyrinthPlan]:
    room, game = _choose_room(form, plan), session.book.game
    old = _choose_part(form, "trap", room.traps)
    trap = old or Trap(id=edits.new_id("trap", room.traps), name="Trap", dc=4)
    physical = {key: each.name for key, each in game.physical_types.items()}
    energy = {key: each.name for key, each in game.energy_types.items()}
    trap = replace(
        trap,
        name=_name(form, trap.name, old.name if old else ""),
        pool=form.choice("skill", "Roll to avoid it", trap_pools(session), trap.pool),
        dc=form.stepper("dc", "DC", trap.dc, 1, model.MAX_DC),
        damage_dice=form.stepper(
            "damage", "Damage dice on a failure", trap.damage_dice, 0, model.MOST_TRAP_DICE
        ),
        damage_type=_optional(form, "type", "Damage type", physical, trap.damage_type),
        energy=_optional(form, "energy", "Energy", energy, trap.energy),
        notes=_note(form, "notes", "Your notes", trap.notes),
    )
    title, traps = _saved(form, room.traps, old, trap)
    return title, edits.with_room(plan, replace(room, traps=traps))


def _loot(session: DeathShatterSession, form: Form, plan: LabyrinthPlan) -> tuple[str, LabyrinthPlan]:
    room, book = _choose_room(form, plan), session.book
    old = _choose_part(form, "loot", room.loot)
    loot = old or Loot(id=edits.new_id("loot", room.loot), name="Loot")
    items = {
        f"{collection}/{key}": entry.label
        for collection in model.ITEM_COLLECTIONS
        for key, entry in on_offer(book, session.table.settings, book.collection(collection)).items()
    }
    name = _name(form, "", old.name if old else "")
    item = _optional(form, "item", "Listed item", items, loot.item)
    loot = replace(
        loot,
        name=name or (book.name_at(item) if item else "Loot"),
        item=item,
        credits=form.stepper("credits", "Credits to share", loot.credits, 0, model.MOST_REWARD),
        shards=form.stepper("shards", "Shards for each", loot.shards, 0, model.MOST_SHARDS_FOUND),
    )
    title, kept = _saved(form, room.loot, old, loot)
    return title, edits.with_room(plan, replace(room, loot=kept))


ACTIONS: Mapping[str, Callable[[DeathShatterSession, Form], Plan]] = {
    "new-labyrinth": _new,
    "remove-labyrinth": _remove,
    "restart-labyrinth": _start_over,
    "edit-labyrinth": _editing(_labyrinth),
    "add-room": _editing(_add_room),
    "edit-room": _editing(_room),
    "remove-room": _editing(_remove_room),
    "edit-passage": _editing(_passage),
    "edit-foes": _rated_foes,
    "edit-trap": _editing(_trap),
    "edit-loot": _editing(_loot),
}
