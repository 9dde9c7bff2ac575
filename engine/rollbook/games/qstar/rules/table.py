"""A Q* table: turn order, what happens as turns pass, and one member treating or opposing another."""

from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.model.effects import ACTION_POINTS, FREE_ATTACK
from rollbook.games.qstar.rules import action_costs, events
from rollbook.games.qstar.rules.checks import skill_problems
from rollbook.games.qstar.rules.dice import roll_die
from rollbook.games.qstar.rules.from_catalog import foe_from_catalog
from rollbook.games.qstar.rules.rolls import Attempt, roll_attempt
from rollbook.games.qstar.rules.state import QStarTable
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.play import InitiativeRoll, RuleCall, TableSession


class QStarSession(TableSession[QStarUpdate]):
    table_type = QStarTable
    foe_from_catalog = foe_from_catalog
    stats_type = QStarStats
    update_type = QStarUpdate
    book: QStar
    table: QStarTable

    def roll_initiative(self, key: str) -> InitiativeRoll | None:
        update = self[key]
        if update.stats["dead"]:
            return None
        roll = roll_die(update.stats.turn_order_die, update.dice("initiative"))
        update.emit(events.TurnOrderRolled(roll))
        return InitiativeRoll(roll.faces, roll.total, {"critical": roll.is_critical, "sides": roll.die.sides})

    def reset_for_fight(self) -> None:
        self.change(killer="", leavers={})
        super().reset_for_fight()

    def start_turn(self, key: str) -> None:
        self.change(killer="", leavers={})
        super().start_turn(key)

    def _move_cost(self, key: str) -> int:
        return action_costs.usual_cost(self[key].stats, self.book.game.move_action)

    def movement_allowance(self, key: str) -> int | None:
        """Each Move action covers the member's Pace."""
        stats, cost, pace = self[key].stats, self._move_cost(key), super().movement_allowance(key)
        if not (pace and stats["can-act"]):
            return 0
        return pace * (stats[ACTION_POINTS] // cost) if cost else None

    def buy_movement(self, key: str, squares: int) -> int:
        pace = super().movement_allowance(key) or 1
        moves = -(-squares // pace)
        for _ in range(moves):
            action_costs.take_action(self[key], self.book.game.move_action, self._move_cost(key))
        return moves * pace

    def parting_perk(self, key: str) -> Perk | None:
        """A perk whose free attack needs no kill, and so answers an enemy who steps out of reach."""
        stats = self[key].stats
        for perk in stats.active_perks if stats["can-act"] else ():
            is_free = any(FREE_ATTACK in each.to for each in perk.adjustments)
            if (
                is_free
                and not perk.trigger
                and not limit_problems(stats, perk.use_limits, f"perks/{perk.id}")
            ):
                return perk
        return None

    def can_strike_a_leaver(self, key: str) -> bool:
        return self.parting_perk(key) is not None

    def strike_at_leaver(self, key: str, mover: str, distance: int) -> None:
        if perk := self.parting_perk(key):
            self.change(leavers={**self.table.leavers, key: mover})
            self[key].emit(events.PerkTriggered(perk.id, True))

    def release_held_effects(self) -> None:
        """Q* has no effect that one member holds on another."""

    def pass_over(self, key: str) -> None:
        """A beaten foe still bleeds, and its timers still run."""
        if not self[key].stats["dead"]:
            self[key].start_turn()

    def end_fight(self) -> None:
        super().end_fight()
        if dying := tuple(key for key in self.lined_up(foes=False) if self[key].stats["dying"]):
            self.emit(events.StillDying(dying))

    def end_fight_of(self, key: str) -> None:
        """A member's own button ends the whole table's fight, so that the two cannot drift apart."""
        self[key].require(False, "ends-whole-fight")
        self.end_fight()

    def rest(self, key: str, rule: RuleCall) -> None:
        """A day does not pass for one member of a fight, and a beaten foe does not sleep it off."""
        self[key].require(key not in self.table.order, "rest-in-a-fight")
        self[key].require(not self.is_beaten_foe(key), "beaten-foe-rests")
        rule.run(self[key])

    def take_action(self, key: str, action: str, cost: int) -> None:
        """Outside a fight nothing costs action points."""
        if self.table.order:
            self[key].require(key == self.table.turn, "not-their-turn")
            action_costs.take_action(self[key], action, cost)

    def require_able(self, key: str, skill: str) -> None:
        """Objects if the member cannot use the skill, or cannot act at all."""
        stats = self[key].stats
        self[key].object_to(skill_problems(stats, skill))
        if not stats["can-act"]:
            self[key].require(
                False, "member-down" if stats.is_down else "member-blocked", obstacle=stats.obstacle
            )

    def pay_for_action(self, key: str, cost: int, *, is_reaction: bool = False) -> None:
        """Outside a fight there are no turns, and nothing costs action points."""
        if self.table.order:
            update, held = self[key], self[key].stats[ACTION_POINTS]
            update.require(is_reaction or key == self.table.turn, "not-their-turn")
            update.require(cost <= held, "member-lacks-points", cost=cost, held=held)
            update.gain(ACTION_POINTS, -cost)

    def treat(self, key: str, patient: str, skill: str, attempt: Attempt, cost: int) -> None:
        self.require_able(key, skill)
        self.pay_for_action(key, cost)
        self[patient].require_alive()
        self[patient].heal(roll_attempt(self[key], attempt).healed)

    def contest(self, key: str, skill: str, target: str, their_skill: str, attempt: Attempt) -> None:
        self.require_able(key, skill)
        is_usable = not skill_problems(self[target].stats, their_skill)
        self[target].require(is_usable, "opponent-cannot-use", f"skills/{their_skill}")
        self.emit(events.ContestWon(key if roll_attempt(self[key], attempt).is_success else target))
