"""Running effects in words."""

from collections.abc import Sequence

from rollbook.games.death_shatter.attempt import in_words, skill_formula
from rollbook.games.death_shatter.character.standing import adjustable_names
from rollbook.games.death_shatter.character.state import Boost
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.content import formula
from rollbook.rules.adjustments import Adjustment
from rollbook.rules.content import Entry
from rollbook.rules.words import counted, listing
from rollbook.rules.words import signed

_MOMENTS = {"attack": "attack", "damage": "damage from an attack", "roll": "roll"}


def _change_words(book: DeathShatter, values: Sequence[str], amount: str) -> str:
    names = adjustable_names(book)
    named = [names.get(value, value) for value in values]
    is_switch = all(value.startswith("free-") or value in book.game.switches for value in values)
    return ", ".join(named) if is_switch else f"{amount} {listing(named)}"


def effect_words(book: DeathShatter, entry: Entry | None, effect: Adjustment) -> str:
    node = skill_formula(book, entry, effect.by)
    amount = (
        f"+({in_words(book, entry, effect.by)})"
        if formula.names(node)
        else signed(formula.evaluate(node, {}))
    )
    facts = [book.game.facts[fact] for fact in effect.when]
    asked = f" (if: {effect.ask})" if effect.ask else ""
    return _change_words(book, effect.to, amount) + (f" while {listing(facts)}" if facts else "") + asked


def boost_words(book: DeathShatter, boost: Boost) -> str:
    condition = book.conditions.get(boost.condition)
    parts = [
        *(_change_words(book, change.to, signed(change.by)) for change in boost.changes),
        *(effect_words(book, condition, each) for each in (condition.effects if condition else ())),
    ]
    if boost.heals_at_end:
        parts.append(f"heals {boost.heals_at_end}")
    return ", ".join([*parts, _duration(book, boost)])


def _duration(book: DeathShatter, boost: Boost) -> str:
    if boost.until:
        moments = {**adjustable_names(book), **_MOMENTS}
        return f"until your next {moments.get(boost.until, boost.until)}"
    if boost.turns is None:
        if boost.held_by:
            return "while its user maintains focus"
        return f"maintained for {counted(boost.streak, 'turn')}" if boost.streak else "until you end it"
    return counted(boost.turns, "more turn") if boost.turns else "ends with this turn"
