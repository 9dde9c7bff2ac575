"""The forms that every GM screen has: seating, stat blocks, turns, and acting as a member."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import cast

from rollbook.errors import RollbookError
from rollbook.rules.content import Entry
from rollbook.rules.content.starter_kit import KIT_NOTE
from rollbook.rules.mechanics import Stats
from rollbook.rules.mechanics.state import LONGEST_LINE
from rollbook.rules.play import RuleCall, call, foe_groups, rolled_health, stat_blocks
from rollbook.rules.play.table import MOST_MEMBERS
from rollbook.rules.views import common_forms, encounter_forms, map_forms
from rollbook.rules.views.condition_form import condition_form
from rollbook.rules.views.foe_choices import can_rate, foe_note, listed_foes
from rollbook.rules.views.forms import NEW, Form
from rollbook.rules.views.kits import AnySession, StatsT, TableKit
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import counted, listing


def choose_member(
    session: AnySession,
    form: Form,
    label: str,
    start: str | None = None,
    *,
    key: str = "member",
    but: str = "",
) -> str:
    names = {each: session.name(each) for each in session.lined_up(but=but)}
    return form.choice(key, label, names, start if start in names else None)


def choose_actor(session: AnySession, form: Form, label: str = "Who") -> str:
    """Starts at whoever has the turn, or between fights at the first member."""
    return choose_member(session, form, label, session.table.turn or next(iter(session.lined_up()), None))


def choose_from_party(
    session: AnySession, form: Form, key: str, label: str, everyone: tuple[str, str]
) -> list[str]:
    """One member of the party, or all of them. `everyone` is the id and the label of that choice."""
    party = {each: session.name(each) for each in session.lined_up(foes=False)}
    chosen = form.choice(key, label, {everyone[0]: everyone[1], **party}, everyone[0])
    return list(party) if chosen == everyone[0] else [chosen]


def for_member(session: AnySession, key: str, plan: Plan, rule: RuleCall | None = None) -> Plan:
    """A sheet's plan as one member's at the table. `rule` is the table's own rule for it, if it has one."""
    who = session.name(key)
    rule = rule or call(AnySession.as_members, [key], plan.call)
    return replace(
        plan,
        title=f"{who}: {plan.title}",
        label=plan.label and f"{who}: {plan.label}",
        call=rule,
        actor=key,
        is_quiet=False,
    )


def _on_session(name: str, *arguments: object) -> RuleCall:
    """Calls a step of a fight by name, so that the game's own version of it runs."""
    return call(_run_method, name, arguments)


def _run_method(session: AnySession, name: str, arguments: tuple[object, ...]) -> None:
    getattr(session, name)(*arguments)


def start_fight(session: AnySession, _form: Form) -> Plan:
    if session.book.game.turns.rolled_by == "nobody":
        return Plan("Start a fight", _on_session("start_fight"))
    notes = (
        ["Only those who tie for a place in the order roll."]
        if session.book.game.turns.rolled_by == "ties"
        else []
    )
    return Plan(
        "Start a fight", _on_session("start_fight"), button="Roll initiative", notes=notes, rolls_dice=True
    )


def own_turn_form(
    between_fights: Callable[[StatsT, Form], Plan] | None,
) -> Callable[[AnySession, Form], Plan]:
    """A member's own turn button, which moves the whole table on during a fight.

    Between fights it fills in this form of the member's sheet, or with None it starts a fight.
    """

    def ask(session: AnySession, form: Form) -> Plan:
        key = choose_actor(session, form)
        if session.table.order:
            return Plan("Next turn", _on_session("end_turn_of", key), actor=key)
        if between_fights is None:
            return start_fight(session, form)
        return for_member(session, key, between_fights(cast("StatsT", session[key].stats), form))

    return ask


class TableForms:
    """The form that seats a player reads more of the save than a session holds, so the handler adds it."""

    def __init__(self, kit: TableKit[AnySession, Stats]) -> None:
        self.kit = kit

    def actions(self) -> Mapping[str, Callable[[AnySession, Form], Plan]]:
        def on_table(name: str) -> Callable[[AnySession, Form], Plan]:
            return lambda session, form: common_forms.SAVED_FORMS[name][0](session.book, session.table, form)

        return {
            **{name: on_table(name) for name in common_forms.SAVED_FORMS},
            # A table has no build, so there is never anything to allow.
            "allow-build": common_forms.button_form("GM allows the build", common_forms.set_fields()),
            "stat-block": self.stat_block,
            "add-foes": self.add_foes,
            "leave": self.leave,
            "come-back": self.come_back,
            "clear-foes": self.clear_foes,
            "as-member": self.as_member,
            "set-condition": self.set_condition,
            "start-fight": start_fight,
            "next-turn": common_forms.button_form("Next turn", _on_session("next_turn")),
            "reorder": self.reorder,
            "end-fight": common_forms.button_form("End the fight", _on_session("end_fight")),
            "import": self.import_file,
            **encounter_forms.ACTIONS,
            **map_forms.ACTIONS,
            **self.kit.actions,
        }

    def stat_block(self, session: AnySession, form: Form) -> Plan:
        """Saves a foe for reuse, and seats some of it."""
        blocks = session.table.stat_blocks
        key = form.choice("block", "Stat block", {NEW: "New", **{name: name for name in blocks}}, NEW)
        old, is_new = session.update_for(blocks.get(key, {})).stats, key not in blocks
        # Each foe's name needs room for its number.
        name = form.name("Name", "Foe", old.character.name)[: LONGEST_LINE - 4]
        foe = replace(self.kit.foe_form(old, form, is_new), name=name)
        if not is_new and form.switch("remove", "Remove this stat block"):
            title = f"Remove the stat block for {old.character.name}"
            users = foe_groups.users_of_block(session, key)
            warnings = [f"It is still among the foes of {listing(users)}."] if users else []
            return Plan(title, call(stat_blocks.remove_stat_block, key), warnings=warnings)
        seated = [] if is_new else stat_blocks.foes_made_from(session, key)
        updates = bool(seated) and form.switch(
            "update-seated", f"Update the {len(seated)} at the table", True
        )
        many = form.stepper("count", "Add to the table", int(is_new), 0, MOST_MEMBERS)
        title = f"Add {many} × {name}" if is_new and many else f"Save {name}"
        rule = call(stat_blocks.save_stat_block, key, foe, many, updates_seated=updates)
        return Plan(title, rule, label=f"Save {name}", is_rated=many > 0 and can_rate(session))

    def add_foes(self, session: AnySession, form: Form) -> Plan:
        """From one of the table's stat blocks, or from a foe that the rulebook lists."""
        blocks, listed = session.table.stat_blocks, listed_foes(session)
        foes = {
            **{name: session.update_for(block).character for name, block in blocks.items()},
            **{address: session.listed_foe(entry.id) for address, entry in listed.items()},
        }
        options: dict[str, str | Entry] = {**{name: name for name in blocks}, **listed}
        options = {NEW: "A foe of your own", **options} if listed else options
        start = None if form.strict and len(foes) > 1 else next(iter(foes), None)
        if (key := form.choice("block", "Stat block", options, start)) == NEW:
            return self.stat_block(session, form)
        notes = {
            at: foe_note(session, foe, listed[at].id if at in listed else "") for at, foe in foes.items()
        }
        form.as_list("block", {**notes, NEW: "Type in a name and a few numbers."}, "Find a foe")
        foe, many = foes[key], form.stepper("count", "How many", 1, 1, MOST_MEMBERS)
        is_average = bool(foe.health_dice) and form.switch("average", "Average health")
        rule = call(rolled_health.seat_foes, foe, many, key, takes_average=is_average)
        is_ours = key in listed and listed[key].starter_kit
        return Plan(
            f"Add {many} × {foe.name}", rule, notes=[KIT_NOTE] if is_ours else [], is_rated=can_rate(session)
        )

    def import_file(self, session: AnySession, form: Form) -> Plan:
        from rollbook.rules.views.prepared_files import import_form  # A fight never needs it.

        return import_form(self.kit, session, form)

    def leave(self, session: AnySession, form: Form) -> Plan:
        key = choose_member(session, form, "Who")
        return Plan(f"Remove {session.name(key)}", _on_session("unseat", key))

    def come_back(self, session: AnySession, form: Form) -> Plan:
        key = choose_member(session, form, "Who", next(iter(session.table.away), None))
        if key not in session.table.away:
            raise RollbookError(f"{session.name(key)} is not away.")
        return Plan(f"Bring {session.name(key)} back", call(AnySession.bring_back, key))

    def clear_foes(self, session: AnySession, form: Form) -> Plan:
        everyone = form.switch("all", "Those still standing too")
        keys = [key for key in session.lined_up(foes=True) if everyone or session.is_down(key)]
        return Plan(f"Clear {counted(len(keys), 'foe')}", _on_session("unseat", *keys))

    def as_member(self, session: AnySession, form: Form) -> Plan:
        """Any action of a member's own sheet. Where the table has rules for that action, they apply."""
        key, actions = choose_member(session, form, "Who"), self.kit.characters.all_actions
        name = form.choice("do", "Action", {each: each for each in actions})
        if name in self.kit.replaces:
            form.values = {**form.values, "member": key}
            return self.actions()[self.kit.replaces[name]](session, form)
        plan = for_member(session, key, actions[name].form(session[key].stats, form))
        remark = self.kit.remarks_in_a_fight.get(name) if session.table.order else None
        return replace(plan, remarks=[*plan.remarks, remark]) if remark else plan

    def set_condition(self, session: AnySession, form: Form) -> Plan:
        key = choose_actor(session, form)
        return for_member(session, key, condition_form(session[key].stats, form, self.kit.untimed_condition))

    def reorder(self, session: AnySession, form: Form) -> Plan:
        """Moves a member in the order, or brings a latecomer into it."""
        order = session.table.order
        if not order:
            raise RollbookError("no fight is on")
        key = choose_member(session, form, "Who")
        last = len({*order, key})
        place = form.stepper(
            "place", "Place in the order", order.index(key) + 1 if key in order else last, 1, last
        )
        return Plan(f"{session.name(key)} acts in place {place}", call(AnySession.move_in_order, key, place))
