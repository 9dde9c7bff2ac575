"""The sheet's bookkeeping: HP, conditions, turns, combats and rest."""

from dataclasses import replace

from rollbook.games.skirmish.character import changes, legality
from rollbook.games.skirmish.character.derived import hp
from rollbook.games.skirmish.character.fighter import MOST_COUNT, Combat, Fighter
from rollbook.games.skirmish.character.using import applied
from rollbook.games.skirmish.model import Skirmish
from rollbook.rules.characters.actions import Plan, at_once
from rollbook.rules.views.forms import Controls
from rollbook.rules.content.prose import plain


def _step(book: Skirmish, before: Fighter, after: Fighter, label: str, *notes: str) -> Plan[Fighter]:
    return at_once(after, label, *notes, *changes.differences(book, before, after))


def damage(book: Skirmish, fighter: Fighter, form: Controls) -> Plan[Fighter]:
    amount = form.stepper("amount", "Damage", 1, 0, MOST_COUNT)
    after = changes.with_hp(book, fighter, -amount)
    if amount:
        after = changes.in_combat(after, openings=legality.opened_by(book, after, {"hit"}))
    return _step(book, fighter, after, f"Take {amount} damage")


def heal(book: Skirmish, fighter: Fighter, form: Controls) -> Plan[Fighter]:
    """Records HP from any source. Whether the Heal action was legal is checked on the healer's sheet."""
    amount = form.stepper("amount", "HP", 1, 0, MOST_COUNT)
    after = changes.with_hp(book, fighter, amount)
    return _step(book, fighter, after, f"Regain {hp(book, after) - hp(book, fighter)} HP")


def condition(book: Skirmish, fighter: Fighter, form: Controls) -> Plan[Fighter]:
    held = {each.id: each.id for each in fighter.conditions}
    known = {key: each for key, each in book.conditions.items() if each.at_hp is None}
    key = form.choice("condition", "Condition", {**held, **known})
    name = known[key].name if key in known else key
    if not form.switch("on", "Active", key not in held):
        return at_once(changes.without(fighter, [key]), f"No longer {name}")
    if key not in known:
        return at_once(fighter, f"Still {name}")
    return at_once(changes.gaining(book, fighter, [key]), f"Now {name}", plain(book, known[key].summary))


def turn_over(book: Skirmish, fighter: Fighter) -> tuple[Fighter, list[str]]:
    """Ends the turn in progress, whoever's it is, and sets off what waits for that."""
    if fighter.combat.is_own_turn:
        ticked = tuple(
            replace(each, turn_ends_left=each.turn_ends_left - 1) if each.turn_ends_left else each
            for each in fighter.conditions
            if each.turn_ends_left != 1
        )
        fighter = replace(fighter, conditions=ticked)
    fighter = changes.after_endings(book, fighter, {"this-turn"})
    fighter, notes = changes.in_combat(fighter, is_own_turn=False, extra_actions={}, openings=()), []
    for move in filter(legality.waits_for_a_fall, legality.on_offer(book, fighter)):
        fighter = applied(book, fighter, move)
        notes.append(f"{move.name}: {plain(book, move.summary)}")
    return fighter, notes


def end_turn(book: Skirmish, fighter: Fighter, _form: Controls) -> Plan[Fighter]:
    after, notes = turn_over(book, fighter)
    return _step(book, fighter, after, "End turn", *notes)


def new_turn(book: Skirmish, fighter: Fighter, _form: Controls) -> Plan[Fighter]:
    after, notes = turn_over(book, fighter)
    after = turn_begun(after)
    return _step(book, fighter, after, f"Turn {after.combat.turn}", *notes)


def turn_begun(fighter: Fighter) -> Fighter:
    cooldowns = {key: left - 1 for key, left in fighter.combat.cooldowns.items() if left > 1}
    turn = fighter.combat.turn + 1
    return changes.in_combat(fighter, turn=turn, is_own_turn=True, has_acted=False, cooldowns=cooldowns)


def out_of_combat(book: Skirmish, fighter: Fighter) -> Fighter:
    return replace(changes.without(fighter, book.conditions), combat=Combat())


def new_combat(book: Skirmish, fighter: Fighter, _form: Controls) -> Plan[Fighter]:
    note = "Your abilities are ready and any dogs are back. Your HP stays as it is."
    return _step(book, fighter, out_of_combat(book, fighter), "New combat", note)


def sleep(book: Skirmish, fighter: Fighter, _form: Controls) -> Plan[Fighter]:
    after = replace(out_of_combat(book, fighter), hp_lost=0)
    return _step(
        book,
        fighter,
        after,
        "Rest",
        "You regain all your HP, and your abilities are ready again. This rule is ours, not the book's.",
    )
