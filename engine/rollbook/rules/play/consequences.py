"""Applies what an entry's content says will happen when it is used: its `then`, or a perk's `gives`."""

from collections.abc import Collection, Iterable, Sequence
from typing import Generic, TypeVar

from rollbook.rules.content import Consequence, Entry
from rollbook.rules.content.formula import Layered
from rollbook.rules.mechanics import Effect
from rollbook.rules.mechanics.effects import effect_from
from rollbook.rules.play.events import AmountFound
from rollbook.rules.play.update import CharacterUpdate

UpdateT = TypeVar("UpdateT", bound=CharacterUpdate)
ConsequenceT = TypeVar("ConsequenceT", bound=Consequence)


class ConsequenceApplier(Generic[UpdateT, ConsequenceT]):
    """Applies the consequences of one use of an entry. A game's subclass adds its own kinds.

    A sheet has no `targets`, so there a consequence that is for the target is left out.
    """

    def __init__(self, user: UpdateT, entry: Entry, targets: Sequence[UpdateT] = ()) -> None:
        self.user, self.entry, self.targets = user, entry, targets
        # What the formulas can read of this use, such as the last total `rolled`.
        self.results = {"rolled": 0}

    def apply_all(self, consequences: Iterable[ConsequenceT], outcomes: Collection[str] = ()) -> None:
        for each in consequences:
            for bearer in self._bearers(each) if each.follows(outcomes) else ():
                if self.holds(each.only_if, bearer):
                    self.apply(each, bearer)

    def _bearers(self, consequence: ConsequenceT) -> Sequence[UpdateT]:
        """Those whom it happens to. A number that is only reported is reported once, by the user."""
        if not self.targets:
            return () if consequence.target else [self.user]
        is_reported = consequence.roll is not None or consequence.amount is not None
        return self.targets if (consequence.target or consequence.ask) and not is_reported else [self.user]

    def apply(self, consequence: ConsequenceT, bearer: UpdateT) -> None:
        if consequence.roll is not None:
            self.results["rolled"] = self.roll(self.number(consequence.roll), consequence.name)
            self.user.emit(AmountFound(consequence.name, self.results["rolled"]))
        if consequence.amount is not None:
            self.user.emit(AmountFound(consequence.name, self.number(consequence.amount)))
        for key, text in (consequence.change or {}).items():
            bearer.gain(key, self.number(text))
        for key, text in (consequence.set or {}).items():
            bearer.set_resource(key, bearer.stats.number(text))
        if lasting := consequence.lasting:
            condition = lasting.condition and bearer.book.name_at(f"conditions/{lasting.condition}")
            name = consequence.name or condition or self.entry.name
            self.apply_lasting(consequence, effect_from(lasting, name, self.number), bearer)

    # What a game may do its own way.

    def number(self, text: int | str) -> int:
        """Works a formula out with the user's numbers."""
        return self.user.book.number(text, Layered(self.results, self.user.stats))

    def holds(self, predicate: int | str, bearer: UpdateT) -> bool:
        return bool(self.user.book.number(predicate, Layered(self.results, bearer.stats)))

    def roll(self, count: int, name: str) -> int:
        return self.user.roll_total("effect", count, self.user.book.number("die-sides"), name)

    def apply_lasting(self, consequence: ConsequenceT, effect: Effect, bearer: UpdateT) -> None:
        self.start_effect(effect, bearer)

    def start_effect(self, effect: Effect, bearer: UpdateT) -> None:
        bearer.start_effect(effect)
