"""A sheet's forms for a fight and what follows it: damage, effects, rest, falling and the Great Cave."""

from collections.abc import Mapping
from dataclasses import replace

from rollbook.games.death_shatter.rules import damage, rest
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.state import MAX_DC
from rollbook.games.death_shatter.rules.stats import KARMA, DeadRingerStats, situation_id
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views.problems import CAIRNS, CAVE, ZERO
from rollbook.games.death_shatter.views.skill_forms import attack_form, use_form
from rollbook.games.death_shatter.views.wording import effect_address, effect_words
from rollbook.rules.content import Entry
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Change, Effect
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play import call
from rollbook.rules.views.common_forms import amount_form, button_form, end_effect_form, set_fields
from rollbook.rules.views.condition_form import condition_form
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.words import counted, signed

MOST_TURNS = 999
NONE = "none"
COUNTDOWN = "Effects count down as each of your turns starts. We count 2 turns as your next 2 turns."
_USUAL_DCS = (*range(2, 17), 18, 20)


def physical_weaknesses(stats: DeadRingerStats) -> dict[str, str]:
    types = stats.book.game.physical_types
    return {key: types[key].name for key in stats.character.vulnerable_to if key in types}


def damage_form(
    stats: DeadRingerStats, form: Form, dealer: tuple[str, DeadRingerStats] | None = None
) -> Plan:
    """At a table, `dealer` is the key and the stats of the member who deals it."""
    book, amount = stats.book, form.stepper("amount", "Damage", 1, 0, LARGEST_COUNT)
    physical, extra, attacker = NONE, 0, dealer[0] if dealer else ""
    if weaknesses := physical_weaknesses(stats):
        physical = form.choice("physical", "Weakness that it meets", {NONE: "None", **weaknesses}, NONE)
    if physical != NONE:
        pool = book.pool(book.game.physical_types[physical].attribute)
        dice = (
            dealer[1]
            if dealer
            else {pool.id: form.stepper("their-dice", f"Attacker's {pool.name}", 1, 0, MAX_DICE)}
        )
        extra = damage.vulnerability(book, physical, amount, dice)
    energies = {key: each.name for key, each in book.game.energy_types.items()}
    energy, cap = form.choice("energy", "Energy", {NONE: "None", **energies}, NONE), None
    is_weak = energy in stats.character.vulnerable_to
    is_vulnerable = energy != NONE and form.switch("vulnerable", "Vulnerable to it", is_weak)
    if damage.is_capped(stats, energy):
        cap = form.blank_stepper("cap", "Most turns that it can last at this table", 1, 1, LARGEST_COUNT)
    guards = stats.facing(attacker).situational("damage-reduction")
    asked = {situation_id(each, "damage-reduction"): each for each in guards}
    rule = call(
        damage.take_typed_damage,
        amount,
        damage.DamageTypes(physical, energy),
        [key for key, each in asked.items() if form.switch(key, each.ask, each.is_ticked)],
        is_vulnerable=is_vulnerable,
        cap=cap,
        extra=extra,
        attacker=attacker,
    )
    source = f" from {dealer[1].character.name or 'Unnamed'}" if dealer else ""
    return Plan(f"Take {amount} damage{source}", rule, "rules/damage-types")


def _condition(stats: DeadRingerStats, form: Form) -> Plan:
    condition = form.entry("condition", "Condition", stats.book.conditions)
    rule = call(
        DeadRingerUpdate.start_condition, condition.id, form.blank_stepper("turns", "Turns", 1, 1, MOST_TURNS)
    )
    return Plan(f"Become {condition.name}", rule, f"conditions/{condition.id}")


def _change_effect(stats: DeadRingerStats, form: Form) -> Plan:
    """The form behind a chip, which says what the effect does. It also gives a new condition."""
    plan = condition_form(stats, form)
    book, key = stats.book, str(form.shown["condition"].value)
    effect = next((each for each in stats.character.effects if each.id == key), None)
    condition = book.conditions.get(effect.condition if effect else key)
    about = [plain(book, condition.summary), plain(book, condition.text)] if condition else []
    if effect:
        about.insert(0, f"{effect.name}: {effect_words(book, effect)}.")
    notes = [*(about or plan.notes[:1]), COUNTDOWN]
    return replace(plan, notes=notes, link=effect_address(book, effect) if effect else plan.link)


def _set_dc(stats: DeadRingerStats, form: Form) -> Plan:
    if form.values.get("other") is None:
        options = {**{str(each): str(each) for each in _USUAL_DCS}, "0": "No DC"}
        now = str(stats.character.sheet_dc)
        usual = form.choice("dc", "What number did the GM give?", options, now if now in options else "0")
        form.side_by_side("dc", submits=True)
    typed = form.blank_stepper("other", "Another number", _USUAL_DCS[-1] + 1, 1, MAX_DC)
    form.show_first("dc" if typed is None else "other")
    dc = typed or int(usual)
    notes = [
        "The sheet's buttons roll against this wherever the GM sets the number: a DC, an enemy's armor, or "
        "the total of an attack to Dodge or Parry. The book has no usual DC, so the starting one is ours."
    ]
    title = f"Roll against DC {dc}" if dc else "Roll with no DC"
    return Plan(title, set_fields(sheet_dc=dc), "rules/setting-a-dc", notes=notes, is_quiet=True)


def _other_effect(stats: DeadRingerStats, form: Form) -> Plan:
    """Dice lent or taken by someone else, or any other effect that the GM gives."""
    names = {
        key: stats.book.adjustable[key] for key in (*stats.book.rollable, *stats.book.game.gm_adjustable)
    }
    value, by = (
        form.choice("value", "What changes", names),
        form.stepper("by", "By", 1, -MAX_DICE, MAX_DICE, signed=True),
    )
    turns = form.blank_stepper("turns", "Turns", 1, 1, MOST_TURNS)
    effect = Effect(name=form.name("From", "Effect"), turns=turns, changes=(Change(to=(value,), by=by),))
    return Plan(f"{signed(by)} {names[value]}", call(DeadRingerUpdate.start_effect, effect))


def _drain(stats: DeadRingerStats, form: Form) -> Plan:
    pool = form.entry("pool", "Pool", stats.book.rollable)
    dice, before = (
        form.stepper("dice", "Dice lost (a negative number restores)", 1, -MAX_DICE, MAX_DICE),
        stats.undrained(pool.id),
    )
    after = max(0, min(stats.base[pool.id], before - dice))
    notes = ["To re-roll with Karma, tap a die in a result. This form only sets how much is left."]
    rule = call(DeadRingerUpdate.set_undrained, pool.id, after)
    return Plan(
        f"{pool.name} {before} → {after}", rule, "rules/costs", notes=notes if pool.id == KARMA else ()
    )


def _bad_luck(stats: DeadRingerStats, form: Form) -> Plan:
    held, start = stats["bad-luck"], stats.book.number("misdeed-bad-luck")
    by = form.stepper("by", "Points gained or lost", start, -held, MAX_DICE, signed=True)
    return Plan(
        f"Bad Luck {held} → {held + by}", call(DeadRingerUpdate.gain, "bad-luck", by), "rules/bad-luck"
    )


def _sleep(_stats: DeadRingerStats, form: Form) -> Plan:
    is_home = form.switch("home", "At home, hideout or patron lodging")
    return Plan(
        "Sleep at home" if is_home else "Good night's sleep",
        call(rest.go_to_sleep, is_home=is_home),
        "rules/sleep",
    )


def _collect(stats: DeadRingerStats, form: Form) -> Plan:
    pile = form.item(
        "pile", "Pile", stats.character.dropped_credits, lambda each: counted(each.credits, "credit")
    )
    is_lost = form.switch("lost", "The labyrinth was sealed, so they are lost")
    title = f"{'Lose' if is_lost else 'Pick up'} {counted(pile.credits, 'credit')}"
    return Plan(title, call(rest.collect, pile, is_lost=is_lost), ZERO)


def _swap_pools(stats: DeadRingerStats, form: Form) -> Plan:
    attributes: Mapping[str, Entry] = {
        key: each for key, each in stats.book.attributes.items() if key != KARMA
    }
    first = form.entry("first", "Swap", {**attributes, **stats.book.knacks()})
    alike = attributes if first.id in attributes else stats.book.knacks()
    second = form.entry("second", "With", {key: each for key, each in alike.items() if each is not first})
    return Plan(f"Swap {first.name} and {second.name}", call(rest.swap_pools, first.id, second.id), CAVE)


def _change_resolve_stat(stats: DeadRingerStats, form: Form) -> Plan:
    others = {
        key: each
        for key, each in stats.book.attributes.items()
        if each.resolve_stat and key != stats.character.resolve_stat
    }
    stat = form.entry("attribute", "New Resolve stat", others)
    return Plan(f"Make {stat.name} your Resolve stat", call(rest.change_resolve_stat, stat.id), CAVE)


_GOING_HOME = "You keep your credits, and wait at home until the Gang returns."
_STAYS_SPENT = "By our ruling, drained dice, Karma and daily uses do not come back."
_RESETTING = "The labyrinth's enemies, traps and puzzles reset."

ACTIONS: Mapping[str, Action[DeadRingerStats]] = {
    "use": Action(use_form, ("skill",)),
    "attack": Action(attack_form, ("weapon",)),
    "damage": Action(damage_form, ("amount", "energy")),
    "heal": Action(
        amount_form(
            "Resolve regained",
            "Heal {amount}",
            lambda amount: call(DeadRingerUpdate.heal, amount),
            "rules/resolve",
        ),
        ("amount",),
    ),
    "next-turn": Action(button_form("Next turn", call(DeadRingerUpdate.start_turn), "rules/time")),
    "condition": Action(_condition, ("condition", "turns")),
    "change-effect": Action(_change_effect, ("condition", "turns")),
    "set-dc": Action(_set_dc, ("other",)),
    "boost": Action(_other_effect, ("value", "by", "turns")),
    "end": Action(end_effect_form("effect", "Effect"), ("effect",)),
    "drain": Action(_drain, ("pool", "dice")),
    "bad-luck": Action(_bad_luck, ("by",)),
    "cairn-rest": Action(button_form("Rest at a cairn", call(rest.rest_at_cairn), CAIRNS, _RESETTING)),
    "sleep": Action(_sleep),
    "new-session": Action(button_form("New session", call(rest.new_session), "rules/karma-dice")),
    "respawn": Action(button_form("Respawn at a cairn", call(rest.respawn), ZERO, _STAYS_SPENT)),
    "go-home": Action(button_form("Go home", call(rest.sleep, is_home=True), ZERO, _GOING_HOME)),
    "revive": Action(button_form("Be revived", call(rest.revive), ZERO)),
    "collect": Action(_collect, ("pile",)),
    "enter-cave": Action(button_form("Enter the Great Cave", call(rest.enter_cave), CAVE)),
    "cave-swap": Action(_swap_pools, ("first", "second")),
    "cave-resolve-stat": Action(_change_resolve_stat, ("attribute",)),
    "leave-cave": Action(button_form("Wake at home", call(rest.leave_cave), CAVE)),
}
