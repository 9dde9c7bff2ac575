"""Damage, healing, turns and running effects."""

from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import pool_names
from rollbook.games.death_shatter.character.state import MOST_DICE, MOST_POINTS, Boost, Change, DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.characters.actions import Action, Plan
from rollbook.rules.characters.character import Problem, put
from rollbook.rules.views.forms import Form
from rollbook.rules.words import signed

MOST_TURNS = 999
NONE = "none"


def _damage(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    amount = form.stepper("amount", "Damage", 1, 0, MOST_POINTS)
    energies = book.game.energy_types
    energy = form.choice(
        "energy", "Energy", {NONE: "None", **{key: each.name for key, each in energies.items()}}, NONE
    )
    is_vulnerable = energy != NONE and form.switch("vulnerable", "I am vulnerable to it")
    if scene.is_capped(energy):
        scene.cap = form.blank_stepper("cap", "Most turns that it can last at your table", 1, 1, MOST_POINTS)
    dealt = scene.hurt(amount, scene.now.asked("damage-reduction", form), is_attack=True)
    if derived.resolve(scene.now):
        scene.suffer_energy(energy, dealt, is_vulnerable=is_vulnerable)
    return scene.plan(f"Take {amount} damage", "rules/damage-types")


def _heal(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, amount = Scene(book, character), form.stepper("amount", "Resolve regained", 1, 0, MOST_POINTS)
    scene.heal(amount)
    return scene.plan(f"Heal {amount}", "rules/resolve")


def _next_turn(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    scene.start_turn()
    return scene.plan("Next turn", "rules/time")


def _condition(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    condition = book.conditions[form.choice("condition", "Condition", book.conditions)]
    turns = form.blank_stepper("turns", "Turns", 1, 1, MOST_TURNS)
    guard = scene.now.immunity_from(condition.id)
    objections = [Problem(f"{guard.name} makes you immune to this.", f"skills/{guard.id}")] if guard else []
    scene.begin(Boost(name=condition.name, condition=condition.id, turns=turns))
    return scene.plan(f"Become {condition.name}", f"conditions/{condition.id}", objections)


def _boost(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    """Dice lent or taken by someone else, or any other effect that the GM gives."""
    scene = Scene(book, character)
    names = {**pool_names(book), **{key: book.game.adjustable[key] for key in book.game.gm_adjustable}}
    value = form.choice("value", "What changes", names)
    by = form.stepper("by", "By", 1, -MOST_DICE, MOST_DICE, signed=True)
    turns = form.blank_stepper("turns", "Turns", 1, 1, MOST_TURNS)
    name = form.text("name", "From") or "Effect"
    scene.begin(Boost(name=name, turns=turns, changes=(Change(to=(value,), by=by),)))
    return scene.plan(f"{signed(by)} {names[value]}")


def _end(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    boosts = {str(number): boost for number, boost in enumerate(character.boosts, 1)}
    ended = boosts[form.choice("effect", "Effect", {key: boost.name for key, boost in boosts.items()})]
    scene.end(lambda boost: boost is ended, quietly=True)
    return scene.plan(f"End {ended.name}")


def _drain(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    """A penalty or a refund from the GM. Unlike a cost, it brings no Bad Luck."""
    scene = Scene(book, character)
    pool = book.pool(form.choice("pool", "Pool", {key: book.pool(key) for key in pool_names(book)}))
    dice = form.stepper("dice", "Dice lost (a negative number restores)", 1, -MOST_DICE, MOST_DICE)
    before, base = scene.now.undrained(pool.id), scene.now.base[pool.id]
    after = max(0, min(base, before - dice))
    scene.change(drained=put(character.drained, pool.id, base - after))
    return scene.plan(f"{pool.name} {before} → {after}", "rules/costs")


def _bad_luck(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    by = form.stepper(
        "by",
        "Points gained or lost",
        book.number("misdeed-bad-luck"),
        -character.bad_luck,
        MOST_DICE,
        signed=True,
    )
    scene.change(bad_luck=character.bad_luck + by)
    return scene.plan(f"Bad Luck {character.bad_luck} → {character.bad_luck + by}", "rules/bad-luck")


ACTIONS = {
    "damage": Action(_damage, ("amount", "energy")),
    "heal": Action(_heal, ("amount",)),
    "next-turn": Action(_next_turn),
    "condition": Action(_condition, ("condition", "turns")),
    "boost": Action(_boost, ("value", "by", "turns")),
    "end": Action(_end, ("effect",)),
    "drain": Action(_drain, ("pool", "dice")),
    "bad-luck": Action(_bad_luck, ("by",)),
}
