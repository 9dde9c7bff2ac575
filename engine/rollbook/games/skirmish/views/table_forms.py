"""The table's forms: who does what to whom, each starting at a sensible choice, and a foe's stat block."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from rollbook.errors import RollbookError
from rollbook.games.skirmish.model import Move, Skirmish
from rollbook.games.skirmish.rules import legality, table_moves
from rollbook.games.skirmish.rules.moves import Use
from rollbook.games.skirmish.rules.state import MOST_HP, MOST_POINTS, MOST_REACH, NO_PROFESSION, Fighter
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.table import SkirmishSession
from rollbook.games.skirmish.views import move_forms
from rollbook.games.skirmish.views.build_file import new_fighter
from rollbook.games.skirmish.views.narration import SkirmishNarrator
from rollbook.games.skirmish.views.roll_forms import MoreOptions
from rollbook.games.skirmish.views.shift_forms import plan_with_shift
from rollbook.games.skirmish.views.target_forms import ask_roll, ask_target
from rollbook.rules.names import meant_id
from rollbook.rules.play import call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.map_forms import distance_notes
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.table_forms import choose_actor, choose_member

# What a sheet's form has for a target that it cannot see. A table's form names a member instead.
_SHEET_CONTROLS = ("target", "check", "alone", "their-bonus", "their-total", "their-hp", "their-stepped-down")


def use(session: SkirmishSession, form: Form) -> Plan:
    """A request that was written for a sheet keeps its controls, and still obeys the table's timing."""
    actor, usable = _choose_actor(session, form), session.book.usable
    entry = form.entry("skill", "Action", usable, next(iter(usable)))
    members = {key: session.name(key) for key in session.table.members}
    has_member = meant_id(str(form.values.get("target", "")), members)

    def usual() -> Plan:
        if "do" in form.shown and not has_member and any(key in form.values for key in _SHEET_CONTROLS):
            return _plan(
                session, form, replace(move_forms.ask_use(session[actor].stats, entry, form), actor=actor)
            )
        return _plan(session, form, ask_roll(session, form, ask_target(session, form, actor, entry)))

    return plan_with_shift(entry, form, usual, actor, session.name)


def roll_skill(session: SkirmishSession, form: Form) -> Plan:
    actor, skills = _choose_actor(session, form), session.book.skills
    skill = form.entry("skill", "Skill", skills, next(iter(skills)))
    return _plan(session, form, ask_roll(session, form, Use(entry=skill, actor=actor)))


def attack(session: SkirmishSession, form: Form) -> Plan:
    """Starts at the attack that the actor rolls best, of those that are legal and in range."""
    book, actor = session.book, _choose_actor(session, form)
    moves = {
        move.id: move
        for move in session[actor].stats.own_moves
        if move.takes_action and move.is_hostile and move.checks and not move.is_support
    }
    if not moves:
        raise RollbookError(f"{session.name(actor)} has no attack")
    # The form asks for the distance before the attack, so it is aimed with one that has a range.
    aimed = ask_target(session, form, actor, min(moves.values(), key=lambda move: move.range is None))
    stats = table_moves.stats_in_position(session, aimed)

    def merit(move: Move) -> tuple[bool, bool, bool, Fraction]:
        return (
            book.damage_of(move) is not None,
            not legality.range_problems(stats, move, aimed.distance),
            legality.can_use(stats, move),
            stats.side(move, move.checks[0]).average(book.number("die-sides")),
        )

    chosen = form.entry("skill", "Attack", moves, max(moves.values(), key=merit).id)
    return _plan(session, form, ask_roll(session, form, replace(aimed, entry=chosen)))


def support(session: SkirmishSession, form: Form) -> Plan:
    """Starts at healing where that would work, and otherwise at what suits a friend or an enemy."""
    actor, target = _choose_actor(session, form), str(form.values.get("target"))
    stats = session[actor].stats
    moves = {move.id: move for move in stats.own_moves if move.is_support}
    if not moves:
        raise RollbookError(f"{session.name(actor)} has no support action")

    def unsuited(move: Move) -> tuple[bool, ...]:
        if target not in session.table.members:
            return ()
        return (
            move.is_hostile == session.are_allies(actor, target),
            move.heals is None and session.is_down(target),
            bool(legality.healing_problems(stats, move, session[target].stats.health)),
            move.heals is None,
        )

    chosen = form.entry("skill", "Action", moves, min(moves.values(), key=unsuited).id)
    return _plan(session, form, ask_roll(session, form, ask_target(session, form, actor, chosen)))


def parting_blow(session: SkirmishSession, form: Form) -> Plan:
    """An attack on someone who is moving away, by any one of the others."""
    moves = parting_blows(session)
    move = form.entry("skill", "Reaction", moves, next(iter(moves), None))
    start = session.table.turn or next(iter(session.lined_up()), None)
    mover = choose_member(session, form, "Who moves", start, key="target")
    start = able_to_strike(session, mover, move) or next(iter(session.lined_up(but=mover)), None)
    actor = choose_member(session, form, "Who attacks", start, but=mover)
    return _plan(session, form, ask_roll(session, form, Use(entry=move, actor=actor, target=mover)))


def parting_blows(session: SkirmishSession) -> Mapping[str, Move]:
    return {key: move for key, move in session.book.moves.items() if move.is_triggered_by("left-reach")}


def able_to_strike(session: SkirmishSession, mover: str, move: Move) -> str | None:
    enemies = (key for key in session.lined_up(foes=not session.is_foe(mover)) if not session.is_down(key))
    return next((key for key in enemies if legality.can_use(session[key].stats, move)), None)


def decline(session: SkirmishSession, form: Form) -> Plan:
    key, move = _choose_actor(session, form), form.entry("skill", "Action", session.book.moves)
    return Plan(
        f"{session.name(key)} passes on {move.name}", call(SkirmishSession.decline, key, move.id), actor=key
    )


def _choose_actor(session: SkirmishSession, form: Form) -> str:
    interrupter = session.interrupter()
    return choose_member(session, form, "Who", interrupter) if interrupter else choose_actor(session, form)


def _plan(session: SkirmishSession, form: Form, asked: Use) -> Plan:
    names = [session.name(key) for key in (asked.actor, asked.target) if key]
    plan = move_forms.plan_for(
        session.book, asked, call(table_moves.use_at_table, asked), names if asked.answer else ()
    )
    title = " on ".join([f"{names[0]}: {plan.title}", *names[1:]])
    warnings = _warnings(session, asked, asked.move) if asked.move and asked.target else ()
    _fold(session, form, asked)
    has_left = asked.move is not None and asked.move.is_triggered_by("left-reach")
    notes = [*([] if has_left else distance_notes(session, asked.actor, asked.target)), *plan.notes]
    if (
        (defence := form.shown.get("defence"))
        and defence.value != defence.options[0][0]
        and "defence" not in form.values
    ):
        notes.append("This starts at the better defense, which is our default.")
    return replace(plan, title=title, notes=notes, warnings=warnings, actor=asked.actor)


def _fold(session: SkirmishSession, form: Form, asked: Use) -> None:
    """The button that opens a form says who acts, except for a blow at someone who moves away."""
    is_parting = asked.move is not None and asked.move.is_triggered_by("left-reach")
    on_a_sheet = move_forms.sheet_controls(session[asked.actor].stats, asked.entry)
    first = ["member", "skill"] if is_parting else ["skill"]
    if asked.target:
        first += [
            "target",
            "defence",
            "dc",
            *(key for key in on_a_sheet if key == "luck"),
            "distance",
        ]
    form.show_best(*first, *on_a_sheet, always=() if is_parting else ("member", "do"))


def _warnings(session: SkirmishSession, asked: Use, move: Move) -> list[str]:
    found = []
    if table_moves.is_range_left_to_gm(session, asked):
        too_far = legality.range_problems(session[asked.actor].stats, move, asked.distance)
        found += [
            f"{text} Here the Event Director decides."
            for text in SkirmishNarrator(session.book).texts(too_far)
        ]
    if asked.target == asked.actor:
        found.append(f"The book does not say whether {move.name} may be used on oneself.")
    elif not move.heals and session.is_down(asked.target):
        found.append(f"{session.name(asked.target)} is already at 0 HP.")
    return found


def _attack_skills(book: Skirmish) -> list[str]:
    """The skill of the rulebook's first attack, and the one that defends against it."""
    check = next(check for move in book.actions.values() for check in move.checks if check.kind == "attack")
    return [key for key in (check.skill, check.against) if key]


def foe_form(old: SkirmishStats, form: Form, is_new: bool) -> Fighter:
    book = old.book
    starts = dict.fromkeys(book.skills, book.number("foe-skill")) if is_new else old.character.skill_points
    max_hp = form.stepper("hp", "HP", old.max_health, 1, MOST_HP)
    points = {
        key: form.stepper(key, each.name, starts.get(key, 0), 0, MOST_POINTS)
        for key, each in book.skills.items()
    }
    professions = {NO_PROFESSION: "None", **{key: each.name for key, each in book.professions.items()}}
    profession = form.choice(
        "profession", "Profession", professions, old.character.profession or NO_PROFESSION
    )
    more = MoreOptions(form, label="A longer reach, or dogs")
    reach = more.stepper("reach", "Reach", old["reach"], 1, MOST_REACH)
    dogs = more.stepper("dogs", "Attack dogs", old["dogs"], 0, book.resources["dogs"].largest)
    if is_new:
        form.show_first("name", "hp", *_attack_skills(book))
    return replace(
        new_fighter("" if profession == NO_PROFESSION else profession, points, dogs),
        max_hp=None if max_hp == book.number("max-hp") else max_hp,
        reach=None if reach == book.number("melee-range") else reach,
    )
