"""The GM's forms for a fight: one member attacks others, uses a skill on them, or takes damage."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rollbook.games.death_shatter.model import Attribute, Check, Skill
from rollbook.games.death_shatter.rules import table_actions
from rollbook.games.death_shatter.rules.checks import checks_of, work_out
from rollbook.games.death_shatter.rules.skill_costs import held_effect
from rollbook.games.death_shatter.rules.state import ActionSpeed
from rollbook.games.death_shatter.rules.table import REVERSED_TURNS, DeathShatterSession
from rollbook.games.death_shatter.rules.usage import SkillUse, Usage
from rollbook.games.death_shatter.views import check_choices, check_forms, fight_forms
from rollbook.games.death_shatter.views.skill_forms import IN_AREA, UseForm
from rollbook.rules.content import Entry, formula
from rollbook.rules.names import TARGET, meant_id
from rollbook.rules.play import call
from rollbook.rules.views.forms import Defence, Form
from rollbook.rules.views.map_forms import distance_notes
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.table_forms import choose_member, for_member
from rollbook.rules.words import counted, listing, signed, whole_percent

NOBODY = "nobody"
MOST_NAMED_TARGETS = 4
_OUT_OF_TURN = "A focus action on someone else's turn is for the GM to allow."
_SPEEDS: Mapping[ActionSpeed, str] = {"flash": "Flash", "focus": "Focus"}


def _choose_target(
    session: DeathShatterSession, form: Form, key: str, start: str | None, held_on: str = ""
) -> list[str]:
    """An action from a member's own sheet has no target, unless it names one or is `held_on` one."""
    names = {NOBODY: "Nobody here", **{other: session.name(other) for other in session.lined_up(but=key)}}
    start = held_on or (None if "do" in form.shown else start)
    chosen = form.choice("target", "Target", names, start if start in names else NOBODY)
    return [] if chosen == NOBODY else [chosen]


def _use_form(
    session: DeathShatterSession, form: Form, key: str, start: SkillUse, targets: Sequence[str]
) -> UseForm:
    form.starts["cover"] = session.table.cover.get(targets[0], 0) if targets else 0
    return UseForm(
        table_actions.stats_against(session, key, targets),
        form,
        table_actions.placed(session, key, start, targets),
        [session[each].stats for each in targets],
        session.armor_of(targets[0]) if targets else 0,
        table_actions.dc_shift(session, key, targets),
    )


def _plan(session: DeathShatterSession, key: str, filled: UseForm, targets: Sequence[str]) -> Plan:
    usage, who = filled.usage, session.name(key)
    is_free = bool(
        session.table.order and (usage.speeds() or "free" in filled.form.values)
    ) and filled.form.switch("free", "Free action")
    plan = filled.plan(
        lambda use: call(table_actions.use_on_members, key, use, tuple(targets), is_free=is_free)
    )
    if usage.weapon and targets and "check" in filled.form.shown:
        _show_defences(session, key, filled, targets)
    if targets and "check" in filled.form.shown:
        filled.form.defence = Defence(targets[0], "check", check_choices.defences(usage))
    warnings, target = list(plan.warnings), usage.target
    if usage.weapon and target and target.is_bare and (usage.use.their_armor or 0) <= target["armor"]:
        warnings.append("The book gives no armor value for a creature that wears none, so set one.")
    if _reverses_turns(usage) and session.table.order and not session.would_reversal_matter(key):
        warnings.append("Reversing the order would change nothing: too few others are left to act.")
    if not targets and any(control.startswith(IN_AREA) for control in filled.form.shown):
        warnings.append("Nobody is ticked. Tick those in the area, or apply the result by hand.")
        plan = replace(plan, remarks=[*plan.remarks, "It is applied to nobody at the table."])
    title = f"{who}: {plan.title}{_target_words(session, usage, targets)}"
    if session.table.turn not in ("", key) and "focus" in usage.speeds() and not is_free:
        note = f"It is {session.name(session.table.turn)}'s turn. This spends one of {who}'s own actions."
        plan = replace(plan, remarks=[*plan.remarks, note], needs_the_gm=_OUT_OF_TURN)
    # An attack's result names its target already.
    label = f"{who}: {plan.title}" if usage.use.is_attack else title
    notes = [*(distance_notes(session, key, targets[0]) if len(targets) == 1 else ()), *plan.notes]
    if usage.check and usage.check.aimed_at == "area" and key in session.positions:
        notes.insert(0, _area_note(session, usage.check))
    return replace(plan, title=title, notes=notes, label=label, warnings=warnings, actor=key)


def _reverses_turns(usage: Usage) -> bool:
    return any(
        REVERSED_TURNS in adjustment.to and work_out(usage.book, usage.entry, each.only_if, usage.values)
        for each in usage.consequences()
        if each.lasting
        for adjustment in each.lasting.adjusts
    )


def _target_words(session: DeathShatterSession, usage: Usage, targets: Sequence[str]) -> str:
    """A reversal is on nobody, and nor is a skill that only names an enemy to gain from its failure."""
    outcomes = {each.on for each in usage.consequences() if each.target}
    only_gains = usage.skill and usage.skill.aims_at_enemy and outcomes == {("failure",)}
    if not targets or only_gains or _reverses_turns(usage):
        return ""
    is_crowd = len(targets) > MOST_NAMED_TARGETS
    names = counted(len(targets), "creature") if is_crowd else listing(map(session.name, targets))
    return f" {'at' if usage.weapon else 'on'} {names}"


def attack(session: DeathShatterSession, form: Form) -> Plan:
    key = choose_member(session, form, "Attacker", session.table.turn)
    targets = _choose_target(session, form, key, session.opponent_of(key))
    stats, target = session[key].stats, session[targets[0]].stats if targets else None
    start = check_choices.start_attack(stats, form, target)
    return _plan(session, key, _use_form(session, form, key, start, targets), targets)


def _show_defences(session: DeathShatterSession, key: str, filled: UseForm, targets: Sequence[str]) -> None:
    """The defender chooses how to defend, so every choice shows its odds."""
    book, form, usage, odds = session.book, filled.form, filled.usage, {}
    ways = check_choices.ways_to_roll(filled.stats, usage.entry, usage.target, is_attack=usage.use.is_attack)
    # A command that is being carried out shows no odds.
    for name, (_, way) in () if form.strict else ways.items():
        other = _use_form(session, Form(form.values), key, way, targets)
        attempt, weapon = other.attempt, other.usage.weapon
        if attempt and weapon and not table_actions.can_react(book, attempt.check, weapon):
            odds[name] = "Melee only"
        elif attempt and (chance := check_forms.main_chance(book, attempt)) is not None:
            odds[name] = f"{whole_percent(chance)} to hit"
    form.side_by_side("check", odds)


def cover_words(session: DeathShatterSession, key: str) -> str:
    """For a member's row, such as "Cover −2"."""
    cover = session.table.cover.get(key)
    return f"Cover {signed(-cover)}" if cover else ""


def use(session: DeathShatterSession, form: Form) -> Plan:
    book, key = session.book, choose_member(session, form, "Who", session.table.turn)
    stats, asked = session[key].stats, meant_id(str(form.values.get("skill", "")), session.book.skills)
    quickest_first = sorted(stats.known_skills, key=lambda skill: "ritual" in skill.speed)
    special = {skill.id: skill for skill in quickest_first if skill.kind != "knack" and skill.is_active}
    options: dict[str, Entry] = {
        **special,
        **book.knacks(),
        **book.attributes,
        **({asked: book.skills[asked]} if asked else {}),
    }
    entry = form.entry("skill", "Skill", options)
    # The target decides which defenses are listed, and the check decides how targets are chosen.
    named, names = form.values.get("target"), {each: session.name(each) for each in session.table.members}
    likely = _likely_target(session, key) if named is None else meant_id(str(named), names)
    start = check_choices.choose_check(stats, form, entry, session[likely].stats if likely else None)
    targets = _choose_targets(session, form, key, entry, checks_of(book, entry)[start.check], start)
    if targets:
        control = (
            "modifier"
            if isinstance(entry, Attribute) and entry.adds_disposition
            else book.game.disposition_input
        )
        form.starts[control] = session[targets[0]].stats["disposition"]
        form.of_target.add(control)
    return _plan(session, key, _use_form(session, form, key, start, targets), targets)


def _likely_target(session: DeathShatterSession, key: str) -> str | None:
    """Whomever this member last used a skill on, or else an enemy."""
    earlier = (other for other in session.table.targets.get(key, ()) if other in session.table.members)
    return next((other for other in earlier if not session.is_away(other)), session.opponent_of(key))


def _area_note(session: DeathShatterSession, check: Check) -> str:
    if check.feet is not None:
        return f"The map ticks those within {session.book.number(check.feet)} ft who are not behind a wall."
    if session.positions.marked_squares():
        return "The map ticks those in the marked area."
    return "Mark an area on the map to have those in it ticked."


def _in_area(session: DeathShatterSession, key: str, check: Check) -> Sequence[str]:
    """Those whom the map puts in the skill's own radius or in the marked area, or else those hit last."""
    positions = session.positions
    if key in positions and check.feet is not None:
        return positions.around(key, session.book.number(check.feet))
    return positions.in_marked_area() if positions.marked_squares() else session.table.targets.get(key, ())


def _choose_targets(
    session: DeathShatterSession, form: Form, key: str, entry: Entry, check: Check | None, start: SkillUse
) -> list[str]:
    present = [other for other in session.lined_up(but=key) if not session.is_away(other)]
    standing = [other for other in present if not session.is_down(other)]
    if check and check.aimed_at == "allies":
        return [other for other in standing if session.are_allies(key, other)]
    if check and check.aimed_at == "area":
        inside = _in_area(session, key, check)
        return [
            other for other in standing if form.switch(IN_AREA + other, session.name(other), other in inside)
        ]
    read = formula.names(session.book.formula_of(entry, check.dc or 0)) if check else ()
    is_hostile = check and (check.against or check.strikes or any(name.startswith(TARGET) for name in read))
    harms = check and any(
        each.target and each.harm is not None for each in check.consequences if not each.after
    )
    if isinstance(entry, Skill) and entry.target_is == "down":
        fallen = (other for other in present if other not in standing and session.are_allies(key, other))
        return _choose_target(session, form, key, next(fallen, None))
    is_aimed = isinstance(entry, Skill) and (entry.aims_at_enemy or start.check in entry.offers)
    likely = _likely_target(session, key) if is_hostile or harms or is_aimed else None
    held = held_effect(session[key].stats, entry) if isinstance(entry, Skill) else None
    return _choose_target(session, form, key, likely, held.linked_to if held else "")


def damage(session: DeathShatterSession, form: Form) -> Plan:
    """The sheet's own form, which starts from the table's cap on fire. It may ask who dealt it."""
    key = choose_member(session, form, "Who")
    stats, attacker = session[key].stats, NOBODY
    if session.table.fire_cap:
        form.starts["cap"] = session.table.fire_cap
    if fight_forms.physical_weaknesses(stats) or any(each.linked_to for each in stats.character.effects):
        names = {NOBODY: "Nobody here", **{other: session.name(other) for other in session.lined_up(but=key)}}
        attacker = form.choice("from", "Dealt by", names, NOBODY)
    dealer = None if attacker == NOBODY else (attacker, session[attacker].stats)
    return for_member(session, key, fight_forms.damage_form(stats, form, dealer))


def other_action(session: DeathShatterSession, form: Form) -> Plan:
    key = choose_member(session, form, "Who", session.table.turn)
    speed = form.one_of("speed", "Speed", _SPEEDS)
    return Plan(
        f"{session.name(key)} takes a {speed} action",
        call(DeathShatterSession.take_other_action, key, speed),
        actor=key,
        needs_the_gm=_OUT_OF_TURN if speed == "focus" and session.table.turn not in ("", key) else "",
    )
