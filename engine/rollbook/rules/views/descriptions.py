"""The mechanics in words: where a number comes from, what an effect does, and what a requirement asks."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from rollbook.rules.content import Requirement, Rulebook, formula
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Effect, Modifier, Value
from rollbook.rules.names import POOL_COLLECTIONS
from rollbook.rules.words import joined, listing, number_text, signed

RequirementT = TypeVar("RequirementT", bound=Requirement)


def value_name(book: Rulebook, name: str) -> str:
    """What a reader calls a name in a formula."""
    if name in book.game.facts:
        return book.game.facts[name]
    pick, _, picked = name.partition(".")
    if picked and pick in book.game.picks:
        return book.name_at(f"{book.game.picks[pick].collection}/{picked}")
    key = name.removeprefix("stat.")
    pools = (book.record(f"{collection}/{key}") for collection in (*POOL_COLLECTIONS, "conditions"))
    named = (
        next(filter(None, pools), None)
        or book.stats.get(key)
        or book.resources.get(key)
        or book.game.inputs.get(key)
    )
    return named.name if named else key.replace("-", " ").replace(".", " ")


def formula_words(book: Rulebook, text: int | str) -> str:
    """A formula or a predicate as a reader would say it, such as "you wear no armor"."""
    return formula.describe(book.formula(text), lambda name: value_name(book, name))


def factor_words(factor: int | Fraction) -> str:
    return f"÷{factor.denominator}" if factor.numerator == 1 < factor.denominator else f"×{factor}"


def modifier_words(book: Rulebook, modifier: Modifier) -> str:
    """One line of a stat's working, such as "+2 Dodge" or "÷2 Prone"."""
    amount, source = modifier.amount, modifier.source
    source = source or (
        f"from {formula_words(book, modifier.formula)}" if isinstance(modifier.formula, str) else ""
    )
    words = {
        "base": joined(number_text(amount), source, by=" "),
        "add": f"{signed(amount)} {source}",
        "minimum": f"Never under {number_text(amount)}",
        "times": f"{factor_words(modifier.factor)} {source}",
        "round": f"Rounded down to a multiple of {amount}",
        "cap": f"At most {amount} {source}",
    }[modifier.operation]
    return f"{words}, if {modifier.ask[:1].lower()}{modifier.ask[1:]}" if modifier.ask else words


def source_lines(book: Rulebook, value: Value) -> list[str]:
    """A line for each step that made a difference."""
    return [modifier_words(book, step) for step in value.steps if step.amount or step.operation != "add"]


def change_words(book: Rulebook, targets: Sequence[str], amount: str, times: int | str | None = None) -> str:
    """For example "+2 Dodge and Parry", or "movement ×2"."""
    names = listing(book.adjustable.get(key, key) for key in targets) if targets else "nothing"
    if times is None:
        return f"{amount} {names}"
    return f"{names} {factor_words(formula.evaluate_exactly(book.formula(times), {}))}"


def link_words(effect: Effect) -> str:
    """Whom its bearer used it on, or who used it on them: "on Rat 1", "from Rose", or "" for nobody."""
    return effect.linked_name and f"{'from' if effect.caused_by else 'on'} {effect.linked_name}"


def requirement_words(book: Rulebook, needed: RequirementT, short_form: Callable[[RequirementT], str]) -> str:
    """`short_form` words the game's own kinds of requirement, and gives "" for the shared ones."""
    if parts := needed.parts():
        return listing(
            (requirement_words(book, part, short_form) for part in parts), "and" if needed.all else "or"
        )
    if needed.when:
        return formula_words(book, needed.when)
    return plain(book, needed.gear or needed.situation or "") or short_form(needed)
