"""Death:Shatter's formulas, pools, weapons, effects and requirements in words."""

import re
from collections.abc import Mapping, Sequence

from rollbook.games.death_shatter.model import DeathShatter, Requirement, Skill
from rollbook.games.death_shatter.rules.pool import MAX_DICE, Pool
from rollbook.games.death_shatter.rules.state import Course, Weapon
from rollbook.rules.content import Adjustment, Entry, Input, formula
from rollbook.rules.mechanics import Change, Effect
from rollbook.rules.names import SELF, TARGET, formula_label
from rollbook.rules.views import descriptions
from rollbook.rules.words import counted, listing, signed

_MOMENTS = {"attack": "attack", "damage": "damage from an attack", "roll": "roll", "turn": "turn comes"}
_SINGULARS = {"dice": "die", "feet": "foot", "turns": "turn", "points": "point", "targets": "target"}
_ONE_OF_MANY = re.compile(rf"(\b1 (?:extra |more )?)({'|'.join(_SINGULARS)})\b")


def input_for(book: DeathShatter, entry: Entry | None, name: str) -> Input:
    """How to ask for one name in a formula."""
    inputs = {**book.game.inputs, **(entry.inputs if isinstance(entry, Skill) else {})}
    key = name.removeprefix(TARGET)
    if named := inputs.get(key):
        return Input(
            name=formula_label(name, lambda _: named.name),
            start=named.start,
            minimum=named.minimum,
            maximum=named.maximum,
        )
    pool = entry if key == SELF and entry else book.pool(key)
    return Input(name=formula_label(name, lambda _: pool.name), start=1, maximum=MAX_DICE)


def in_words(book: DeathShatter, entry: Entry | None, text: int | str) -> str:
    """One of an entry's formulas as a reader would say it, such as "14 − Stealth"."""
    return formula.describe(book.formula_of(entry, text), lambda name: input_for(book, entry, name).name)


def with_amounts(text: str, amounts: Mapping[str, int]) -> str:
    """Prose with X and Y replaced by their values."""
    text = re.sub(r"\b[A-Z](?=\b|d[0-9])", lambda letter: str(amounts.get(letter[0], letter[0])), text)
    return _ONE_OF_MANY.sub(lambda found: found[1] + _SINGULARS[found[2]], text)


def pool_words(book: DeathShatter, pool: Pool) -> str:
    return f"{pool.dice}d{book.number('die-sides')}" + (signed(pool.modifier) if pool.modifier else "")


def damage_words(book: DeathShatter, weapon: Weapon) -> str:
    """For example "3d6 Blunt and Fire"."""
    names, complexity = book.game.damage_types(), book.game.complexities.get(weapon.complexity)
    types = " and ".join(names[key] for key in (weapon.physical, weapon.energy) if key in names)
    return f"{book.number(complexity.dice) if complexity else 0}d{book.number('die-sides')} {types}"


def disposition_words(book: DeathShatter, score: int) -> str:
    """For example "Friendly (+2)"."""
    return f"{disposition_name(book, score)} ({signed(score)})"


def disposition_name(book: DeathShatter, score: int) -> str:
    """The nearest named disposition towards zero."""
    marks = [mark for mark in book.dispositions.values() if min(0, score) <= mark.modifier <= max(0, score)]
    return max(marks, key=lambda mark: abs(mark.modifier)).name


def course_name(book: DeathShatter, course: Course) -> str:
    name = book.skills[course.subject].name if course.subject in book.skills else course.subject
    return f"Mastery in {name}" if course.kind == "mastery" else name


def requirement_words(book: DeathShatter, needed: Requirement) -> str:
    def short_form(leaf: Requirement) -> str:
        level = f" at Mastery {leaf.mastery}" if leaf.mastery else ""
        if leaf.skill:
            return book.skills[leaf.skill].name + level
        if leaf.any_skill_of:
            return f"any {book.attributes[leaf.any_skill_of].name} skill{level}"
        return (
            f"{book.patrons[leaf.patron].name} as patron"
            if leaf.patron
            else f"the {book.roles[str(leaf.role)].name} role"
        )

    return descriptions.requirement_words(book, needed, short_form)


def _change_words(book: DeathShatter, values: Sequence[str], amount: str, times: int | str | None) -> str:
    """A value that is only on or off is named without an amount."""
    if values and all(map(book.is_switch, values)):
        return listing(book.adjustable.get(value, value) for value in values)
    return descriptions.change_words(book, values, amount, times)


def adjustment_words(book: DeathShatter, entry: Entry | None, adjustment: Adjustment) -> str:
    node = book.formula_of(entry, adjustment.by)
    amount = (
        f"+({in_words(book, entry, adjustment.by)})"
        if formula.names(node)
        else signed(formula.evaluate(node, {}))
    )
    facts = [descriptions.formula_words(book, each) for each in adjustment.when]
    words = _change_words(book, adjustment.to, amount, adjustment.times)
    return (
        words
        + (f" while {listing(facts)}" if facts else "")
        + (f" (if: {adjustment.ask})" if adjustment.ask else "")
    )


def _running_change_words(book: DeathShatter, change: Change) -> str:
    whom = {None: "", "linked": " against that creature", "others": " against any other creature"}
    facts = [book.game.facts[str(each)] for each in change.when if each in book.game.facts]
    words = _change_words(book, change.to, signed(change.by), change.times) + whom[change.versus]
    if change.ask and not change.versus:
        facts.append("its switch is ticked")
    return f"{words} when {listing(facts)}" if facts else words


def effect_address(book: DeathShatter, effect: Effect) -> str:
    """The page that explains an effect, if there is one."""
    pages = (effect.source, f"conditions/{effect.condition}", "rules/damage-types" if effect.group else "")
    return next((each for each in pages if book.record(each)), "")


def effect_words(book: DeathShatter, effect: Effect) -> str:
    """What a running effect does, and how long it lasts."""
    condition = book.conditions.get(effect.condition)
    parts = [
        *filter(None, [descriptions.link_words(effect)]),
        *(_running_change_words(book, change) for change in effect.changes),
        *(adjustment_words(book, condition, each) for each in (condition.effects if condition else ())),
        *(f"heals {by}" if key == "resolve" else f"{signed(by)} {key}" for key, by in effect.on_end.items()),
        *([f"{effect.charges} left to use"] if effect.charges and effect.origin else []),
    ]
    return ", ".join([*parts, _duration(book, effect)])


def _duration(book: DeathShatter, effect: Effect) -> str:
    if effect.is_pending:
        return "starts with your next turn"
    if effect.condition and effect.turns == 0:
        return "until a turn of yours next starts or ends"
    if effect.charges and not effect.origin:
        return "ready to use until the end of this turn"
    if effect.until:
        moments = (_MOMENTS.get(each) or book.adjustable.get(each, each) for each in effect.until)
        lapses = " or the end of this turn" if effect.turns == 0 else ""
        return f"until your next {listing(moments, 'or')}{lapses}"
    if effect.turns is not None:
        return counted(effect.turns, "more turn") if effect.turns else "ends with this turn"
    if effect.is_paired and effect.caused_by and not effect.held_with:
        return "for as long as it lasts on its user"
    if effect.held_with:
        return "while its user maintains focus"
    return (
        f"maintained for {counted(effect.upkeep_rolls, 'turn')}"
        if effect.upkeep_rolls
        else "until you end it"
    )
