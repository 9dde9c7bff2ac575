"""The GM screen's form for using a listed item, on its owner or on another member."""

from rollbook.games.death_shatter.rules import item_use
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views.item_forms import choose_item, use_notes, use_warnings
from rollbook.rules.play import call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.table_forms import choose_actor, choose_member


def use_item(session: DeathShatterSession, form: Form) -> Plan:
    key = choose_actor(session, form)
    gear, listed = choose_item(session[key].stats, form)
    target = choose_member(session, form, "On", key, key="target") if listed.then else key
    return Plan(
        f"{session.name(key)} uses {gear.name}{'' if target == key else f' on {session.name(target)}'}",
        call(item_use.use_item_at_table, key, gear, listed, target),
        gear.listed_as,
        button="Use it",
        notes=use_notes(session[key].stats, listed),
        warnings=use_warnings(session[target].stats, listed),
        actor=key,
    )
