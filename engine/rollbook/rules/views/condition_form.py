"""The GM's form that gives a member a condition for some turns, changes how long one has left, or ends it."""

from collections.abc import Callable, Mapping

from rollbook.rules.content import Entry
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Effect, Stats
from rollbook.rules.play import CharacterUpdate, RuleCall, call
from rollbook.rules.play.timers import set_turns_left
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.third_person import third_person
from rollbook.rules.words import counted

MOST_TURNS = 999
USUAL_TURNS = (1, 2, 3, 4, 5, 10)
_OTHER, _UNTIMED, _END = "something-else", "untimed", "end"
_COUNTDOWNS = {
    "turn-start": "The count drops as each of their turns starts, and it ends at 0.",
    "through-turn": "The count drops as each of their turns starts, and it lasts to the end of the last one.",
    "turn-end": "The count drops as each of their turns ends, and it ends at 0.",
}


def condition_form(stats: Stats, form: Form, untimed: Callable[[str], RuleCall] | None = None) -> Plan:
    """`untimed` starts a condition that is given no turns, for a game whose conditions end by themselves."""
    book, held = stats.book, {each.id: each for each in stats.character.effects}
    taken = {*stats.automatic_conditions(), *(each.condition for each in held.values())}
    conditions = {key: each for key, each in book.collection("conditions").items() if key not in taken}
    key = _ask_which(stats, form, conditions)
    effect, condition = held.get(key), conditions.get(key)
    known = effect or condition
    name = known.name if known else form.name("What is it called?", "Marked")
    if effect:
        no_timer = {_UNTIMED: "No timer", _END: "End it now"}
    else:
        no_timer = {_UNTIMED: "Usual length" if untimed and condition else "No timer"}
    is_answered = form.strict or any(form.values.get(each) is not None for each in ("lasts", "turns"))
    lasts = _ask_how_long(form, no_timer)
    turns = lasts if isinstance(lasts, int) else None

    entry = book.collection("conditions").get(effect.condition if effect else key)
    about = [third_person()(plain(book, entry.summary))] if entry else []
    if not known:
        about = ["This is only a reminder, and changes no numbers."]
    if effect and lasts == _END:
        title, rule = f"{name} ends", call(CharacterUpdate.end_effect, key)
    elif effect:
        title = f"{name} has {counted(turns, 'turn')} left" if turns else f"{name} has no timer"
        rule = call(set_turns_left, key, turns)
    else:
        title = f"{name} for {counted(turns, 'turn')}" if turns else name
        if not condition:
            rule = call(CharacterUpdate.start_effect, Effect(name=name, turns=turns))
        else:
            rule = untimed(key) if untimed and not turns else call(_start_condition, key, turns)
    link = f"conditions/{entry.id}" if entry else ""
    # The turns of a new effect are told by its own event.
    label = "" if effect else f"Add {name}"
    # Until a length is tapped, none has been chosen.
    title = title if is_answered else name
    return Plan(title, rule, link, notes=[*about, _COUNTDOWNS[book.game.turns.timers]], label=label)


def _start_condition(update: CharacterUpdate, condition_id: str, turns: int | None) -> None:
    """Goes through the game's own update, which may know of an immunity."""
    update.start_condition(condition_id, turns)


def _ask_which(stats: Stats, form: Form, conditions: Mapping[str, Entry]) -> str:
    """What the member has now comes first."""
    effects = stats.character.effects
    names = {each.id: each.name for each in effects} | {key: each.name for key, each in conditions.items()}
    # A condition that they have already is changed, not given twice.
    asked = form.values.get("condition")
    if same := next((each for each in effects if each.condition and each.condition == asked), None):
        form.values = {**form.values, "condition": same.id}
    form.was_typed = True  # An effect that has just ended is refused, and never swapped for another.
    key = form.choice(
        "condition", "Condition", {**names, _OTHER: "Something else"}, next(iter(conditions), _OTHER)
    )
    form.side_by_side("condition", {each.id: _time_left(each) for each in effects})
    return key


def _time_left(effect: Effect) -> str:
    turns = effect.their_turns if effect.turns is None else effect.turns
    return "On now" if turns is None else f"{counted(turns, 'turn')} left" if turns else "Last turn"


def _ask_how_long(form: Form, others: Mapping[str, str]) -> int | str:
    """A number of turns, or a key of `others`."""
    usual = list(form.shown)
    if form.values.get("turns") is None or (form.strict and "lasts" in form.values):
        options = {str(each): counted(each, "turn") for each in USUAL_TURNS} | dict(others)
        if form.values.get("lasts") not in options and not form.strict:
            form.values = {**form.values, "lasts": None}
        chosen = form.choice("lasts", "For how long?", options, "1")
        form.side_by_side("lasts", submits=True)
    typed = form.blank_stepper("turns", "Another number of turns", 6, 1, MOST_TURNS)
    form.show_first(*usual, "lasts")
    return typed or (int(chosen) if chosen.isdigit() else chosen)
