"""The steps that a Dead-Ringer's rules are made of: drain, Bad Luck, effects and the Great Cave."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules import damage, events, later_consequences
from rollbook.games.death_shatter.rules.pool import pay
from rollbook.games.death_shatter.rules.state import DeadRinger
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.content import Limit
from rollbook.rules.mechanics import Effect, added, put
from rollbook.rules.mechanics.limits import times_used
from rollbook.rules.play import CharacterUpdate
from rollbook.rules.play.events import StatFound

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.table import DeathShatterSession

# Failed Heavy Armor checks are counted under the armor's id, until a sleep ends the day.
_FAILED_CHECKS = Limit(per="day")


class DeadRingerUpdate(CharacterUpdate):
    book: DeathShatter
    character: DeadRinger
    stats: DeadRingerStats
    # The most turns that an energy effect lasts, where a table setting caps it.
    energy_cap: int | None = None
    session: "DeathShatterSession | None" = None

    def other(self, key: str) -> "DeadRingerUpdate | None":
        """Another member of the table, if there is a table and they are still at it."""
        return self.session[key] if self.session and key in self.session.table.members else None

    def follow_effect(self, effect: Effect) -> None:
        later_consequences.follow_effect(self, effect)

    def set_resource(self, resource_id: str, amount: int) -> None:
        if resource_id == "armor-fit":
            self._fit_armor(has_passed=amount > 0)
        elif resource_id == "in-great-cave" and amount:
            self._enter_cave()
        else:
            super().set_resource(resource_id, amount)
        if resource_id == "resolve" and self.stats["barred-from-cairns"] and self.stats.health:
            super().set_resource("barred-from-cairns", 0)

    def start_effect(self, effect: Effect, replaces: Callable[[Effect], object] | None = None) -> None:
        """Unless `replaces` says otherwise, it replaces an effect of the same name on the same values."""
        values = [change.to for change in effect.changes]
        super().start_effect(
            effect,
            replaces or (lambda old: old.name == effect.name and [each.to for each in old.changes] == values),
        )

    def take_damage(self, amount: int, source: str = "", *, is_over_time: bool = False) -> None:
        damage.hurt(self, amount, source, is_over_time=is_over_time)

    def take_damage_over_time(self) -> None:
        if self.stats.health:
            super().take_damage_over_time()

    def require_awake(self) -> None:
        self.require(not self.stats["in-great-cave"], "in-great-cave")

    def start_condition(self, condition_id: str, turns: int | None = None) -> None:
        guard = self.stats.immunity_from(condition_id)
        self.require(not guard, "immune", guard.address if guard else "")
        super().start_condition(condition_id, turns)

    def set_undrained(self, pool: str, dice: int) -> None:
        """A penalty or a refund from the GM. Unlike a cost, it brings no Bad Luck."""
        self.change(drained=put(self.character.drained, pool, self.stats.base[pool] - dice))

    def pay(self, cost: Mapping[str, int]) -> None:
        """Drains pools. Each that has too few dice brings Bad Luck, however many it lacks."""
        before = {pool: self.stats.undrained(pool) for pool, dice in cost.items() if dice > 0}
        left, overdrawn = pay(before, {pool: cost[pool] for pool in before})
        for pool, dice in left.items():
            self.change(drained=added(self.character.drained, pool, before[pool] - dice))
            self.emit(events.DiceDrained(pool, before[pool], dice))
        for pool in overdrawn:
            self.gain_bad_luck(self.book.number("overdraft-bad-luck"), pool)

    def owe(self, cost: Mapping[str, int]) -> None:
        """Puts a cost off until the end of the next sleep."""
        for pool, dice in cost.items():
            self.change(owed=added(self.character.owed, pool, dice))
            self.emit(events.CostDeferred(pool, dice))

    def require_can_act(self) -> None:
        cause = self.stats.cause_of("no-actions")
        self.require(not cause, "no-actions", cause=cause)

    def require_can_react(self) -> None:
        """A reaction is a kind of flash action."""
        self.require_can_act()
        cause = self.stats.cause_of("no-reactions")
        self.require(not cause, "no-reactions", cause=cause)

    def gain_bad_luck(self, points: int, overdrawn: str = "") -> None:
        self.gain("bad-luck", points)
        self.emit(events.BadLuckGained(points, overdrawn))

    def spend_bad_luck(self) -> None:
        self.gain("bad-luck", -self.book.number("bad-luck-per-roll"))

    def require_armor_check_due(self) -> None:
        """A success lasts for that set of armor, and a failure stands until the wearer has slept."""
        if suit := self.character.worn:
            self.require(suit.fit != "passed", "armor-check-passed", name=suit.name)
            failures = times_used(self.character, _FAILED_CHECKS, suit.id)
            self.require(not failures, "armor-check-failed-today", name=suit.name)

    def _fit_armor(self, *, has_passed: bool) -> None:
        if suit := self.character.worn:
            self.save_item("armor", replace(suit, fit="passed" if has_passed else "failed"))
            if not has_passed:
                self.count_use([_FAILED_CHECKS], suit.id)
            self.emit(StatFound("movement", self.stats["movement"]))

    def _enter_cave(self) -> None:
        self.emit(events.EnteredCave(self.stats["credits"]))
        super().set_resource("in-great-cave", 1)
        self.set_resource("credits", 0)
        self.remove_effects(lambda _: True, is_expected=True)
