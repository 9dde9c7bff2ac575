"""What each entry of a YAML game is good for in a simulated fight, judged by the consequences it declares."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Literal, NamedTuple

from rollbook.errors import RollbookError
from rollbook.games.generic.model import GameConsequence, GenericBook
from rollbook.games.generic.model.book import ADVANCES
from rollbook.games.generic.rules.uses import Usable, loose_rolls
from rollbook.rules.content import Adjustment
from rollbook.rules.names import TARGET

# A `boost` helps its user's or an ally's numbers for a while, and a `hindrance` spoils an enemy's.
Kind = Literal["attack", "healing", "boost", "hindrance"]


class Role(NamedTuple):
    """`restores` are the resources that healing gives back. A free one does not take the user's turn."""

    usable: Usable
    kind: Kind
    restores: frozenset[str] = frozenset()
    is_aimed: bool = True
    is_free: bool = False
    # The conditions and the address by which its effect is known, if it has nothing else to give.
    starts: frozenset[str] = frozenset()

    @property
    def is_limited(self) -> bool:
        entry = self.usable.entry
        has_limit = entry and (entry.consumed or any(each.uses is not None for each in entry.limits))
        return bool(has_limit or self.usable.cost)


class Roles:
    """`by_id` holds each entry and loose roll that has a role."""

    def __init__(self, book: GenericBook) -> None:
        self.book = book
        usable = (
            key for key, each in book.by_id.items() if book.is_usable(each) and book.homes[key] != ADVANCES
        )
        self.usables = [*(Usable.named(book, key) for key in usable), *loose_rolls(book)]
        self._attacks = [each for each in self.usables if any(map(self._harms, self.hoped_for(each)))]
        self.by_id = {each.id: role for each in self.usables if (role := self._role(each))}

    @cached_property
    def vitals(self) -> frozenset[str]:
        """The resources whose loss takes someone out of the fight."""
        game = self.book.game
        names = (game.health, game.damage.overflows_to or "", *self._behind(["down"]))
        return frozenset(name for name in names if name in self.book.resources)

    @cached_property
    def ammunition(self) -> set[str]:
        """The entries that a use in a fight takes from its user."""
        following = (each for role in self.by_id.values() for each in role.usable.consequences)
        return {each.lose.rpartition("/")[2] for each in following if each.lose and not each.target}

    def fills(self, resource_id: str) -> bool:
        """Whether one of the vitals is a track that starts empty, so that more of it is worse."""
        return self.book.resources[resource_id].start == 0

    def hoped_for(self, usable: Usable) -> list[GameConsequence]:
        """The consequences of a use, without those that follow only a failure."""
        outcomes = usable.roll.all_outcomes if usable.roll else ()
        good = {name for each in outcomes if each.kind != "failure" for name in (each.id, each.kind)}
        return [each for each in usable.consequences if each.follows(good)]

    def vital_changes(self, consequence: GameConsequence) -> dict[str, int]:
        """By each of the vitals that it changes, 1 if that is for the better and otherwise -1."""
        health = self.book.game.health
        if consequence.damage is not None or consequence.heal is not None:
            return {health: -1 if consequence.heal is None else 1}
        signs = {key: self._sign(text) for key, text in (consequence.change or {}).items()}
        signs |= {key: self._sign(text) or -1 for key, text in (consequence.set or {}).items()}
        return {key: -sign if self.fills(key) else sign for key, sign in signs.items() if key in self.vitals}

    def adjustments(self, consequence: GameConsequence) -> list[Adjustment]:
        lasting = consequence.lasting
        condition = self.book.by_id.get(consequence.started_condition)
        started = (*(lasting.adjusts if lasting else ()), *(condition.adjusts if condition else ()))
        return [each for each in started if each.ticked or not each.ask]

    def _harms(self, consequence: GameConsequence) -> bool:
        burns = any(
            self.book.game.turns.damage in each.to and self._sign(each.by) > 0
            for each in self.adjustments(consequence)
        )
        return consequence.target and (burns or -1 in self.vital_changes(consequence).values())

    def _role(self, usable: Usable) -> Role | None:
        if usable.entry and usable.entry.learns:
            return None
        hoped = self.hoped_for(usable)
        conditions = (each.started_condition for each in hoped)
        starts = frozenset(filter(None, (usable.link, *conditions)))
        if any(each is usable for each in self._attacks):
            is_direct = any(each.target and self.vital_changes(each) for each in hoped)
            return Role(usable, "attack", starts=frozenset() if is_direct else starts)
        for is_aimed in (True, False):
            changes = (self.vital_changes(each) for each in hoped if each.target == is_aimed)
            if restores := frozenset(key for each in changes for key, sign in each.items() if sign > 0):
                return Role(usable, "healing", restores, is_aimed)
        for consequence in hoped:
            sign = sum(map(self._worth, self.adjustments(consequence)))
            if sign > 0 or (sign and consequence.target):
                is_free = not (usable.roll or usable.has_target)
                return Role(
                    usable,
                    "boost" if sign > 0 else "hindrance",
                    frozenset(),
                    consequence.target,
                    is_free,
                    starts,
                )
        return None

    def _worth(self, adjustment: Adjustment) -> int:
        """1 if it helps its bearer in a fight, -1 if it hurts them, and otherwise 0."""
        sign = self._sign(adjustment.by if adjustment.times is None else f"100*(({adjustment.times})-1)")
        if self.book.game.turns.damage in adjustment.to:
            return -sign
        return sign if self._read_in_a_fight.intersection(adjustment.to) else 0

    @cached_property
    def _read_in_a_fight(self) -> set[str]:
        """Every value that an attack, armor or the maximum of a vital resource depends on."""
        book = self.book
        names = [*book.names_in([book.game.damage.armor]), *map(book.stat_behind, self.vitals)]
        for attack in self._attacks:
            names += (
                *attack.adjusted_as,
                *attack.stat_options(),
                *(each.removeprefix(TARGET) for each in attack.read()),
            )
        return self._behind(names)

    def _behind(self, names: Iterable[str]) -> set[str]:
        """These names, and all that their formulas read."""
        book, found = self.book, list(names)
        for name in found:
            stat = book.stats.get(name.removeprefix("stat."))
            read = book.names_in(
                [book.game.predicates.get(name), *(part.by for part in (stat.parts if stat else ()))]
            )
            own = [stat.adjusted_as or name.removeprefix("stat.")] if stat else []
            found += [each for each in (*read, *own) if each not in found]
        return set(found)

    def _sign(self, text: int | str) -> int:
        """Whether a formula is above or below zero when all that it reads is a little above zero."""
        with suppress(RollbookError):
            value = self.book.number(text, defaultdict(lambda: 2))
            return (value > 0) - (value < 0)
        return 0
