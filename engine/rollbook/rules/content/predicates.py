"""Predicates say when something applies. They are formulas, and hold when they do not come to 0."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from rollbook.rules.content.fields import Model, Predicate, Prose
from rollbook.rules.content.formula import Values
from rollbook.rules.content.rulebook import Rulebook


def all_hold(book: Rulebook, predicates: Iterable[int | str], values: Values) -> bool:
    # A plain loop takes half the time of `all`, and every rule comes through here.
    for predicate in predicates:  # noqa: SIM110
        if not book.number(predicate, values):
            return False
    return True


@dataclass(frozen=True, kw_only=True)
class Requirement(Model):
    """What a character needs: a predicate in `when`, or `all` or `any` of several requirements.

    `gear` and `situation` are for the GM to judge. A game may add short forms to `KINDS`, and then
    translates them in `predicate`.
    """

    KINDS: ClassVar[tuple[str, ...]] = ("all", "any", "when", "gear", "situation")

    all: tuple["Requirement", ...] = ()
    any: tuple["Requirement", ...] = ()
    when: Predicate | None = None
    gear: Prose | None = None
    situation: Prose | None = None

    def __post_init__(self) -> None:
        given = [kind for kind in self.KINDS if getattr(self, kind)]
        if len(given) != 1:
            found = " and ".join(given) or "none"
            raise ValueError(f"a requirement takes exactly one of {', '.join(self.KINDS)}; this has {found}")

    @property
    def predicate(self) -> int | str:
        """What must hold, for a requirement that is not a group."""
        return self.when or 1

    def parts(self) -> tuple[Self, ...]:
        return tuple(part for part in self.all or self.any if isinstance(part, type(self)))

    def leaves(self) -> Iterator[Self]:
        """Each single requirement, however deeply it is grouped."""
        if not self.parts():
            yield self
        for part in self.parts():
            yield from part.leaves()
