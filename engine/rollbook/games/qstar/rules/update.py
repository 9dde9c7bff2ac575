"""How a Q* character takes wounds, holds Acquisitions, and goes through a fight."""

from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.model.effects import ACTION_POINTS
from rollbook.games.qstar.rules import events
from rollbook.games.qstar.rules.state import QStarCharacter
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.rules.content import Consequence
from rollbook.rules.mechanics import Stats
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.mechanics.resources import with_amount
from rollbook.rules.mechanics.sharing_stats import shared
from rollbook.rules.play import CharacterUpdate, CommandContext, ConsequenceApplier, RuleCall
from rollbook.rules.play.events import ResourceChanged


class QStarUpdate(CharacterUpdate):
    book: QStar
    character: QStarCharacter
    stats: QStarStats

    def __init__(self, stats: Stats, context: CommandContext, member: str = "") -> None:
        super().__init__(stats, context, member)
        self._at_start, self.allows_debt = stats, False
        self._reported: dict[str, int] = {}

    def with_debt(self, rule: RuleCall) -> None:
        """Runs a builder's rule. It may overspend, so that going back on a choice refunds its exact cost."""
        self.allows_debt = True
        rule.run(self)

    def set_resource(self, resource_id: str, amount: int) -> None:
        """In play an Acquisition goes into no new debt. What goes over its maximum is reported as lost."""
        if resource_id not in self.book.acquisitions:
            super().set_resource(resource_id, amount)
            return
        at_start = self._at_start.amount_of(resource_id)
        wanted = amount if self.allows_debt else max(amount, min(0, at_start))
        if (saved := with_amount(self.stats, resource_id, wanted)) != self.character.resources:
            self.change(resources=saved)
        # The event includes what a perk or a flaw has moved since the last one, which nothing else reports.
        before, held = self._reported.get(resource_id, at_start), self.stats.amount_of(resource_id)
        self._reported[resource_id] = held
        if held != before:
            self.emit(ResourceChanged(resource_id, before, held, self.stats.maximum_of(resource_id)))
        if wanted > held:
            self.emit(events.AcquisitionLost(resource_id, wanted - held, held))

    def finish(self) -> QStarCharacter:
        """Any change may have moved a maximum, so the resources are brought back within their limits."""
        if not self.context.is_narrated and _is_within_limits(self.stats):
            return self.character
        for key in (*self.book.acquisitions, ACTION_POINTS):
            self.gain(key, 0)
        if self.character.carried_loot > (loot := max(0, self.stats["loot"])):
            self.change(carried_loot=loot)
        return self.character

    # Wounds.

    def take_damage(self, amount: int, source: str = "", *, is_over_time: bool = False) -> None:
        """A heavy hit incapacitates, however much Health is left."""
        super().take_damage(amount, source, is_over_time=is_over_time)
        is_heavy = amount > self.book.number("heavy-hit")
        if is_heavy:
            self.change(is_knocked_out=True)
        if is_heavy or self.stats.health <= 0:
            self.emit(events.Incapacitated(bool(self.stats["dead"]), bool(self.stats["dying"])))

    def heal(self, amount: int) -> None:
        """Any healing also ends the incapacitation from a heavy hit."""
        self._forget_wounds_past_death()
        super().heal(amount)
        if amount and self.character.is_knocked_out:
            self.change(is_knocked_out=False)

    def _forget_wounds_past_death(self) -> None:
        """An older save may hold wounds beyond the lowest Health, which would swallow any healing."""
        key, saved = self.book.game.health, self.character.resources
        if saved.get(key, 0) < -self.stats["wounds"]:
            self.change(resources={**saved, key: -self.stats["wounds"]})

    def require_alive(self) -> None:
        self.require(not self.stats["dead"], "dead-do-not-heal")

    def heal_if_alive(self, amount: int) -> None:
        self.require_alive()
        self.heal(amount)

    # Fights.

    def reset_for_fight(self) -> None:
        super().reset_for_fight()
        if self.character.adjacent_enemies:
            self.change(adjacent_enemies=0)

    def spend_action_points(self, amount: int) -> None:
        """A negative amount is regained, which even someone who cannot act may do."""
        self.spend(ACTION_POINTS, amount)
        self.require(amount <= 0 or self.stats["can-act"], "cannot-act", obstacle=self.stats.obstacle)

    def pay_action_points(self, cost: int) -> None:
        """Even an action that costs nothing needs someone who can act."""
        self.spend(ACTION_POINTS, cost)
        self.require(self.stats["can-act"], "cannot-act", obstacle=self.stats.obstacle)

    def use_perk(self, perk_id: str) -> None:
        stats, perk, address = self.stats, self.book.perks[perk_id], f"perks/{perk_id}"
        self.require(not stats.is_dormant(perk), "perk-dormant", address)
        self.object_to(limit_problems(stats, perk.use_limits, address))
        self.require(stats["can-act"], "cannot-act", obstacle=stats.obstacle)
        self.apply_perk(perk)

    def apply_perk(self, perk: Perk) -> None:
        ConsequenceApplier[QStarUpdate, Consequence](self, perk).apply_all(perk.consequences)
        self.count_use(perk.use_limits, perk.id)


@shared
def _is_within_limits(stats: QStarStats) -> bool:
    saved = stats.character.resources
    keys = (*stats.book.acquisitions, ACTION_POINTS)
    is_settled = all(with_amount(stats, key, stats.amount_of(key)) == saved for key in keys)
    return is_settled and stats.character.carried_loot <= max(0, stats["loot"])
