"""The forms that save, edit, remove and start an encounter."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.rules.content import LONGEST_NAME, Entry
from rollbook.rules.content.encounters import (
    ENCOUNTERS,
    LONGEST_NOTES,
    MOST_GROUPS,
    BattleMap,
    Encounter,
    FoeGroup,
    StatBlocks,
)
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.names import meant_id
from rollbook.rules.play import call, encounters
from rollbook.rules.play.foe_groups import foe_of
from rollbook.rules.views.foe_choices import ask_groups, can_rate, group_name, groups_text, listed_foes
from rollbook.rules.views.forms import NEW, Form
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import counted, listing


def saved_names(session: AnySession) -> dict[str, str]:
    """By id, in alphabetical order."""
    names = {key: str(each.get("name")) for key, each in session.table.encounters.items()}
    return dict(sorted(names.items(), key=lambda each: each[1].casefold()))


def listed_encounters(session: AnySession) -> dict[str, Entry]:
    """By address, the entries that this table is offered."""
    entries = on_offer(session.book, session.table.settings, session.book.encounters)
    return {f"{ENCOUNTERS}/{key}": entry for key, entry in entries.items()}


def _choose(form: Form, options: Mapping[str, str | Entry], start: str | None = None) -> str:
    """An encounter that has gone is refused, so that a form never falls back to another."""
    given = form.values.get("encounter")
    if given is not None and not form.was_typed and not meant_id(str(given), options):
        raise RollbookError("That encounter is no longer there, so nothing was changed.")
    return form.choice("encounter", "Encounter", options, start)


def is_busy(session: AnySession) -> bool:
    """Whether starting an encounter would disturb a fight, or foes who are still standing."""
    return not all(map(session.is_down, session.lined_up(foes=True)))


def start_encounter(session: AnySession, form: Form) -> Plan:
    key = _choose(form, {**saved_names(session), **listed_encounters(session)})
    (encounter, carried), is_fight = encounters.encounter_at(session, key), bool(session.table.order)
    joins = is_busy(session) and ask_to_join(session, form, key)
    foes = (foe_of(session, group, carried) for group in encounter.foes)
    is_average = any(foe and foe.health_dice for foe in foes) and form.switch(
        "average", "Give each foe its average health"
    )
    leaving = encounters.leaving_foes(session, joins=joins)
    has_party = any(not session.is_away(each) for each in session.lined_up(foes=False))
    notes = [
        *(["The fight that is on ends."] if is_fight and not joins else []),
        *([f"This clears {counted(len(leaving), 'foe')} from the table."] if leaving else []),
        f"It seats {groups_text(session, encounter.foes)}.",
        *(["They act last in the fight that is on."] if is_fight and joins else []),
        *(
            ["Its map takes the place of the table's."]
            if encounter.map and session.table.map and not joins
            else []
        ),
    ]
    waits = [] if has_party or (is_fight and joins) else ["Seat the party, and then start the fight."]
    rule = call(encounters.start_encounter, key, joins=joins, takes_average=is_average)
    return Plan(
        f"Start {encounter.name}",
        rule,
        button="Start",
        notes=notes,
        remarks=waits,
        is_rated=can_rate(session),
    )


def ask_to_join(session: AnySession, form: Form, key: str = "") -> bool:
    """Whether new foes, such as those of the encounter `key`, join those who are standing or replace them.

    A request must say, so that a second tap on Start neither restarts the fight nor doubles its foes.
    """
    if form.strict and "others" not in form.values:
        standing = [each for each in session.lined_up(foes=True) if not session.is_down(each)]
        is_same = any(session.table.came_with.get(each) == key for each in standing)
        cause = "This encounter has been started already" if is_same else "Other foes are still standing"
        raise RollbookError(f"{cause}. To start it anyway, set 'others' to replace or join.")
    options = {"replace": "Replace them", "join": "Join them"}
    chosen = form.choice(
        "others", "Foes are still standing", options, "join" if session.table.order else None
    )
    form.side_by_side("others")
    return chosen == "join"


def edit_encounter(session: AnySession, form: Form) -> Plan:
    """A new one starts from the foes at the table, and a listed one is saved as a copy."""
    key = _choose(form, {NEW: "New", **saved_names(session), **listed_encounters(session)}, NEW)
    old, carried = (None, {}) if key == NEW else encounters.encounter_at(session, key)
    seated, made_up = encounters.foes_at_the_table(session)
    if old is None and len(seated) > MOST_GROUPS:
        raise RollbookError(
            f"An encounter may have {MOST_GROUPS} kinds of foe, and the table has {len(seated)}."
        )
    groups, carried = (old.foes, carried) if old else (seated, made_up)
    if not (groups or form.strict):
        offered = [*sorted(session.table.stat_blocks), *listed_foes(session)]
        groups = tuple(FoeGroup.of(each, 1, session.table.stat_blocks) for each in offered[:1])
    typed = _limited(form, "name", form.name("Name", "", old.name if old else ""), LONGEST_NAME)
    groups = ask_groups(session, form, groups, carried, needs_one=True)
    layout, groups = _ask_map(session, form, old, groups, seated)
    notes = _limited(
        form, "notes", form.text("notes", "Notes", old.notes if old else "", long=True), LONGEST_NOTES
    )
    if not groups:
        return Plan(
            "Save an encounter", call(_require_foes, form.strict), button="Save", notes=["Choose its foes."]
        )
    name = encounters.free_name(session, key, typed or _usual_name(session, groups))
    rule = call(_save, key, name, groups, notes, layout, carried)
    told = (
        ["Foes are saved as their stat blocks have them, without damage or effects."]
        if seated and not old
        else []
    )
    label = f"Save {name}" if key == NEW or key in session.table.encounters else f"Save a copy of {name}"
    title = label if typed else "Save an encounter"
    alone = call(encounters.seat_alone, groups, carried)
    return Plan(
        title, rule, button="Save", label=label, notes=told, is_rated=can_rate(session), rated_call=alone
    )


def _limited(form: Form, key: str, text: str, longest: int) -> str:
    """The page then stops the typing at the limit. The model refuses a longer text from anywhere else."""
    form.shown[key] = replace(form.shown[key], maximum=longest)
    return text


def _usual_name(session: AnySession, groups: Sequence[FoeGroup]) -> str:
    return listing(dict.fromkeys(group_name(session, each) for each in groups))[:LONGEST_NAME].strip()


def _require_foes(_session: AnySession, is_confirmed: bool) -> None:
    if is_confirmed:
        raise RollbookError("An encounter needs at least one foe.")


def _save(
    session: AnySession,
    key: str,
    name: str,
    groups: tuple[FoeGroup, ...],
    notes: str,
    layout: BattleMap | None,
    carried: StatBlocks,
) -> None:
    encounters.save_encounter(
        session, key, Encounter(name=name, foes=groups, notes=notes, map=layout), carried
    )


def _ask_map(
    session: AnySession,
    form: Form,
    old: Encounter | None,
    groups: Sequence[FoeGroup],
    seated: Sequence[FoeGroup],
) -> tuple[BattleMap | None, tuple[FoeGroup, ...]]:
    """The encounter's map, and its groups with their squares on that map."""
    own, current = old.map if old else None, encounters.map_at_the_table(session)
    options = {
        **({"own": "The one saved with it"} if own else {}),
        **({"table": "The table's, with everyone's places"} if current else {}),
        "none": "None",
    }
    start = "own" if own else "none" if old else "table"
    chosen = form.choice("map", "Battle map", options, start) if own or current else "none"
    if chosen == "own":
        return own, tuple(groups)
    free = {each.key: list(each.squares) for each in seated} if chosen == "table" else {}
    placed = []
    for group in groups:
        squares = free.get(group.key, [])
        placed.append(replace(group, squares=tuple(squares[: group.count])))
        del squares[: group.count]
    return current if chosen == "table" else None, tuple(placed)


def remove_encounter(session: AnySession, form: Form) -> Plan:
    names = saved_names(session)
    key = _choose(form, names)
    return Plan(f"Remove {names[key]}", call(encounters.remove_encounter, key), button="Remove")


ACTIONS: Mapping[str, Callable[[AnySession, Form], Plan]] = {
    "encounter": edit_encounter,
    "start-encounter": start_encounter,
    "remove-encounter": remove_encounter,
}
