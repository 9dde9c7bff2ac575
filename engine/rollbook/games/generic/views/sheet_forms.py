"""The sheet's bookkeeping: damage, resources, conditions and the passing of time."""

from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.model.book import CONDITIONS
from rollbook.games.generic.rules.consequences import forget
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.games.generic.views.descriptions import stat_name
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play import RuleCall, call
from rollbook.rules.views.common_forms import button_form
from rollbook.rules.views.condition_form import condition_form
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import signed

next_turn = button_form("Next turn", call(GenericUpdate.next_turn))


def _health_amount(stats: GenericStats, form: Form, label: str) -> int:
    if not stats.book.game.health:
        raise RollbookError(f"{stats.book.game.name} keeps no health.")
    return form.stepper("amount", label, 1, 0, LARGEST_COUNT)


def damage(stats: GenericStats, form: Form) -> Plan:
    amount, rules = _health_amount(stats, form, "Damage"), stats.book.game.damage
    ignores_armor = rules.armor is not None and form.switch("ignore-armor", "Ignores armor")
    return Plan(
        f"Take {amount} damage", call(GenericUpdate.take_hit, amount, "", ignores_armor), rules.see or ""
    )


def heal(stats: GenericStats, form: Form) -> Plan:
    amount = min(_health_amount(stats, form, "Healing"), stats.max_health - stats.health)
    return Plan(f"Heal {amount}", call(GenericUpdate.heal, amount))


def change_resource(stats: GenericStats, form: Form) -> Plan:
    """A button sends a change and not a total, so that two quick taps both count."""
    resources = stats.book.resources
    key = form.choice("resource", "Resource", {key: each.name for key, each in resources.items()})
    resource = resources[key]
    by = form.stepper("by", f"Change to {resource.name}", 1, -resource.largest, resource.largest, signed=True)
    return Plan(f"{resource.name} {signed(by)}", call(GenericUpdate.gain, key, by), resource.see or "")


def change_stat(stats: GenericStats, form: Form) -> Plan:
    """For a lasting change that the story has made, and that no entry covers."""
    book = stats.book
    shown = [*book.ratings, *(key for key, each in book.game.stats.items() if not each.hidden)]
    shown += [book.stat_behind(key) for key, each in book.game.resources.items() if each.maximum is not None]
    key = form.choice("stat", "Stat", {key: stat_name(book, key) for key in shown})
    by = form.stepper("by", "Change", 1, -99, 99, signed=True)
    return Plan(f"Change {stat_name(book, key)} for good", call(GenericUpdate.improve, key, by))


def start_condition(condition_id: str) -> RuleCall:
    return call(GenericUpdate.start_condition, condition_id)


def condition(stats: GenericStats, form: Form) -> Plan:
    book, held = stats.book, {each.condition: each.name for each in stats.character.effects if each.condition}
    known = {key: each for key, each in book.entries_of(CONDITIONS).items() if each.when is None}
    key = form.choice("condition", "Condition", {**held, **known})
    name = known[key].name if key in known else held[key]
    if form.switch("on", "Active", key not in held) and key in known:
        return Plan(f"Add {name}", start_condition(key), remarks=[plain(book, known[key].summary)])
    return Plan(f"End {name}", call(GenericUpdate.end_condition, key))


def set_condition(stats: GenericStats, form: Form) -> Plan:
    """The GM screen's form for a condition and its turns, in words for the player."""
    plan = condition_form(stats, form, start_condition)
    known = stats.book.by_id.get(plan.link.rpartition("/")[2])
    return replace(plan, notes=[plain(stats.book, known.summary)] if known else plan.notes[:-1])


def moments(book: GenericBook) -> dict[str, str]:
    """The declared moments, and the built-in ones that anything in the game waits for."""
    used = {key for each in book.resources.values() for key in (*each.resets_at, *each.gains)}
    for entry in book.by_id.values():
        following = book.consequences_of(entry, book.game.rolls.get(book.roll_of(entry)))
        used |= {*entry.until, *(each.per for each in entry.limits)}
        used |= {each.lasting.until or "" for each in following if each.lasting}
    built_in = {"fight": "End of the fight", "day": "New day"}
    return {key: name for key, name in built_in.items() if key in used} | {
        key: each.name for key, each in book.game.moments.items()
    }


def pass_moment(stats: GenericStats, form: Form) -> Plan:
    book = stats.book
    key = form.choice("moment", "Moment", names := moments(book))
    moment = book.game.moments.get(key)
    return Plan(
        names[key],
        call(GenericUpdate.pass_declared_moment, key),
        (moment and moment.see) or "",
        remarks=[plain(book, moment.text)] if moment and moment.text else [],
        warnings=[f"You are {book.game.down_word}, so check that the rules allow this."]
        if stats.is_down
        else [],
    )


def forget_entry(stats: GenericStats, form: Form) -> Plan:
    key = form.choice(
        "entry", "What to remove", {key: stat_name(stats.book, key) for key in stats.character.learned}
    )
    return Plan(
        f"Remove {stat_name(stats.book, key)}", call(forget, key), remarks=["What it cost is not given back."]
    )
