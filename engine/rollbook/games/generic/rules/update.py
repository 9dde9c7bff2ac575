"""How a character of a YAML game changes: damage, resources that set something off, conditions and time."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.generic.model import GameConsequence, GenericBook
from rollbook.games.generic.rules import events
from rollbook.games.generic.rules.consequences import Applier
from rollbook.games.generic.rules.state import GenericCharacter
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.rules.mechanics import Effect, added
from rollbook.rules.play import CharacterUpdate
from rollbook.rules.play.events import DamageTaken, ResourceChanged

# A full track may fill another, but not for ever.
DEEPEST_CHAIN = 10


class GenericUpdate(CharacterUpdate):
    book: GenericBook
    stats: GenericStats
    character: GenericCharacter
    _depth = 0

    def set_resource(self, resource_id: str, amount: int) -> None:
        """Reaching the maximum or the minimum sets off the resource's `when_full` or `when_empty`."""
        resource, was_down = self.book.resources[resource_id], self.stats.is_down
        before, most = self.stats.amount_of(resource_id), self.stats.maximum_of(resource_id)
        least = self.stats.number(resource.minimum)
        after = max(least, min(amount, resource.largest if most is None else min(most, resource.largest)))
        if after == before:
            return
        # The save holds the difference from the start, which may itself have moved past a limit.
        start, others = self.stats.number(resource.start), dict(self.character.resources)
        saved = after if resource.keeps_amount else after - start
        others.pop(resource_id, None)
        self.change(resources=others if after == start else {**others, resource_id: saved})
        self.emit(ResourceChanged(resource_id, before, after, most))
        if self.stats.is_down and not was_down:
            self.emit(events.WentDown())
        self.follow(
            resource.when_full if after == most else resource.when_empty if after == least else (),
            resource.name,
        )

    def gain_or_report_limit(self, resource_id: str, amount: int) -> None:
        told = len(self.context.events)
        self.gain(resource_id, amount)
        if amount and len(self.context.events) == told:
            self.emit(events.LimitReached(resource_id, amount > 0))

    def follow(
        self, consequences: tuple[GameConsequence, ...], name: str, facts: Mapping[str, int] = {}
    ) -> None:
        """Applies what a resource, a moment or a hit sets off."""
        if not consequences:
            return
        if self._depth >= DEEPEST_CHAIN:
            raise RollbookError(
                f"{name} keeps setting itself off; the rules stop after {DEEPEST_CHAIN} steps"
            )
        self._depth += 1
        try:
            applier = Applier(self, name)
            applier.results |= facts
            applier.apply_all(consequences)
        finally:
            self._depth -= 1

    # Health.

    def take_hit(self, amount: int, source: str = "", ignores_armor: bool = False) -> None:
        armor = self.book.game.damage.armor
        absorbed = 0 if armor is None or ignores_armor else max(0, min(amount, self.stats.number(armor)))
        if absorbed:
            self.emit(events.DamageAbsorbed(absorbed, amount))
        self.take_damage(max(0, amount) - absorbed, source)

    def take_damage(self, amount: int, source: str = "", *, is_over_time: bool = False) -> None:
        self.emit(DamageTaken(amount, source, is_over_time))
        excess, overflow = amount - max(0, self.stats.health), self.book.game.damage.overflows_to
        self.set_health(self.stats.health - amount)
        if overflow and excess > 0:
            self.gain(overflow, excess if self.book.resources[overflow].start == 0 else -excess)
        if amount > 0:
            self.follow(self.book.game.damage.then, "Damage", {"hit": amount, "excess": max(0, excess)})

    def heal(self, amount: int) -> None:
        self.set_health(self.stats.health + max(0, amount))

    def set_health(self, left: int) -> None:
        if health := self.book.game.health:
            self.set_resource(health, self.stats.max_health - left if self.book.health_fills else left)

    # Stats, conditions and time.

    def improve(self, key: str, by: int) -> None:
        """Changes a stat for good. A rating stops at its minimum and its maximum."""
        stat, rating = self.book.stat_behind(key), self.book.ratings.get(key)
        if rating and not self.character.is_foe:
            rank, low, high = (
                self.stats.own_rank(key),
                rating.rank_of(rating.low),
                rating.rank_of(rating.high),
            )
            by = max(min(low, rank), min(max(high, rank), rank + by)) - rank
        before = self.stats[stat]
        self.change(improved=added(self.character.improved, stat, by))
        self.emit(events.StatChanged(stat, before, self.stats[stat]))

    def start_condition(self, condition_id: str, turns: int | None = None) -> None:
        self.start_effect(
            Effect(name=self.book.by_id[condition_id].name, condition=condition_id, turns=turns)
        )

    def start_effect(self, effect: Effect, replaces: Callable[[Effect], object] | None = None) -> None:
        """A condition that is given no length has its own. Any other effect replaces its own earlier use."""
        condition = self.book.by_id.get(effect.condition)
        if condition and effect.turns is None and not effect.until:
            effect = replace(effect, turns=condition.turns, until=condition.until)
        if effect.source and not condition:
            super().start_effect(effect, lambda old: (old.source, old.name) == (effect.source, effect.name))
        else:
            super().start_effect(effect, replaces)

    def pass_declared_moment(self, moment_id: str) -> None:
        """The moment, and each one that it includes."""
        passing = [moment_id]
        for key in passing:
            included = self.book.game.moments[key].includes if key in self.book.game.moments else ()
            passing += [each for each in included if each not in passing]
        if moment_id not in self.book.game.moments or self.book.game.moments[moment_id].ends_timers:
            self.end_effects(lambda effect: effect.turns is not None)
        self.pass_moment(*passing)
        for moment in filter(None, map(self.book.game.moments.get, passing)):
            self.follow(moment.then, moment.name)

    def next_turn(self) -> None:
        """A sheet has one button for the end of a turn and the start of the next."""
        self.end_turn()
        self.start_turn()
