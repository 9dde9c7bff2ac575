"""A Death:Shatter fight: initiative, the actions in a turn, and effects that change whose turn it is."""

from collections import Counter
from collections.abc import Sequence

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules import events, labyrinths, room_foes, travel
from rollbook.games.death_shatter.rules.from_catalog import foe_from_catalog
from rollbook.games.death_shatter.rules.pool import roll_pool
from rollbook.games.death_shatter.rules.state import ActionSpeed, Campaign
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.mechanics import Effect, put
from rollbook.rules.mechanics.turn_order import Turn
from rollbook.rules.play import InitiativeRoll, Table, TableSession
from rollbook.rules.play.members import Encoded

EXTRA_TURNS, LOST_TURNS, REVERSED_TURNS = "extra-turns", "lost-turns", "reversed-turns"


def _effect_on(update: DeadRingerUpdate, value: str) -> Effect | None:
    if not update.character.effects or value not in update.stats.adjusted:
        return None
    return next((each for each in update.character.effects if _changes(each, value)), None)


def _changes(effect: Effect, *values: str) -> bool:
    return any(value in change.to for change in effect.changes for value in values)


class DeathShatterSession(TableSession[DeadRingerUpdate]):
    table_type, stats_type, update_type = Campaign, DeadRingerStats, DeadRingerUpdate
    foe_from_catalog = foe_from_catalog
    book: DeathShatter
    table: Campaign

    def update_for(self, encoded: Encoded, key: str = "") -> DeadRingerUpdate:
        update = super().update_for(encoded, key)
        update.energy_cap, update.session = self.table.fire_cap, self
        return update

    def roll_initiative(self, key: str) -> InitiativeRoll | None:
        pool = self[key].stats.pool(self.book.game.initiative_pool)
        rolled = roll_pool(self.book, pool, self[key].dice("initiative"))
        return InitiativeRoll(tuple(die.face for die in rolled.dice), rolled.total) if pool.dice else None

    def reset_for_fight(self) -> None:
        super().reset_for_fight()
        self.change(spent={}, targets={}, streaks={}, moved_with=(), squares_bought=0)

    def start_turn(self, key: str) -> None:
        if lost := _effect_on(self[key], LOST_TURNS):
            self[key].end_effect(lost.id)
            self[key].emit(events.TurnChanged("skipped", lost.name))
            self.start_turn_after(self.turn)
            return
        super().start_turn(key)
        spent = {other: speeds for other, speeds in self.table.spent.items() if other != key}
        self.change(spent=spent, moved_with=(), squares_bought=0)
        self._renew_reactions()

    def _renew_reactions(self) -> None:
        """A reaction is made on others' turns, so its limit for each turn starts again with each of them."""
        skills = self.book.skills
        for update in self.members_with("uses"):
            counts = update.character.uses.get("turn", {})
            kept = {key: used for key, used in counts.items() if not (key in skills and skills[key].reaction)}
            if kept != counts:
                update.change(uses=put(update.character.uses, "turn", kept))

    def start_turn_after(self, turn: Turn) -> None:
        extra = _effect_on(self[turn.member], EXTRA_TURNS) if turn.member in turn.order else None
        if extra and extra.turns and not self.is_down(turn.member):
            self[turn.member].emit(events.TurnChanged("extra", extra.name))
            self.start_turn(turn.member)
        elif not self._start_reversed_turn(turn):
            super().start_turn_after(turn)

    def _start_reversed_turn(self, turn: Turn) -> bool:
        """If an effect says so, gives the turn to the last who has yet to act, other than its bearer."""
        for bearer in self.members_with("effects"):
            if effect := _effect_on(bearer, REVERSED_TURNS):
                after, is_changed = self._reversed(turn, bearer.member)
                if after:
                    bearer.end_effect(effect.id)
                    self.set_turn(after)
                    change = events.TurnChanged("reversed" if is_changed else "unchanged", effect.name)
                    self[after.member].emit(change)
                    self.start_turn(after.member)
                return after is not None
        return False

    def _reversed(self, turn: Turn, bearer: str) -> tuple[Turn | None, bool]:
        """The turn that a reversal brings next, if any, and whether another would have come without it."""
        if all(map(self.is_beaten_foe, turn.waiting)):
            turn = Turn(turn.order, turn.member, turn.round + 1)
        waiting = [key for key in turn.waiting if not self.is_beaten_foe(key)]
        if last := next((key for key in reversed(waiting) if key != bearer), None):
            return turn._replace(member=last, acted=turn.acted | {last}), last != waiting[0]
        return None, False

    def would_reversal_matter(self, key: str) -> bool:
        """Whether one more reversal by a member changes a turn, after those that they have waiting."""
        turn = self.turn
        for effect in self[key].character.effects:
            if _changes(effect, REVERSED_TURNS):
                turn = self._reversed(turn, key)[0] or turn
        return self._reversed(turn, key)[1]

    def end_turn(self, key: str) -> None:
        """What others gained for this turn only, such as a free attack, ends with it too."""
        for update in self.members_with("effects"):
            if update.member != key:
                update.end_effects(lambda effect: effect.turns == 0 and not effect.condition)
        super().end_turn(key)

    def require_time_runs(self, key: str) -> None:
        """Nobody else can act while a member takes extra turns."""
        turn = self.table.turn
        if turn not in ("", key) and (effect := _effect_on(self[turn], EXTRA_TURNS)):
            self[key].require(False, "no-actions", cause=effect.name)

    def release_held_effects(self) -> None:
        """A skill that is held on a creature ends once either of the two is down, or has left.

        So does a paired effect, which also ends with its other half.
        """
        bearers = self.members_with("effects")
        if not [
            each for one in bearers for each in one.character.effects if each.linked_to or each.held_with
        ]:
            return
        for update in bearers:
            for effect in update.character.effects:
                if effect.upkeep_rolls and effect.linked_to and not self._partner(update, effect):
                    update.end_effects(effect.__eq__)
        super().release_held_effects()
        for update in self.members_with("effects"):
            for effect in update.character.effects:
                if effect.is_paired and effect.linked_to and not self._is_pair_whole(update, effect):
                    update.end_effects(effect.__eq__)

    def _partner(self, update: DeadRingerUpdate, effect: Effect) -> DeadRingerUpdate | None:
        """The member that an effect is linked to, while both are standing at the table."""
        other = update.other(effect.linked_to)
        return None if other is None or other.stats.is_down or update.stats.is_down else other

    def _is_pair_whole(self, update: DeadRingerUpdate, effect: Effect) -> bool:
        other = self._partner(update, effect)
        if other is None:
            return False
        halves = (each for each in other.character.effects if each.is_paired and each.name == effect.name)
        return any(each.linked_to == update.member for each in halves)

    def end_fight(self) -> None:
        for update in self.members_with("effects"):
            update.end_effects(lambda effect: _changes(effect, EXTRA_TURNS, LOST_TURNS, REVERSED_TURNS))
            update.end_effects(lambda effect: effect.upkeep_rolls and "turn" in effect.until)
        super().end_fight()
        self.change(cover={})
        labyrinths.after_fight(self)

    def finish(self) -> Table:
        travel.after_command(self)
        return super().finish()

    def unseat(self, *keys: str) -> None:
        labyrinths.keep_loot(self, keys)
        room_foes.remember(self, keys)
        super().unseat(*keys)
        self.change(cover={key: each for key, each in self.table.cover.items() if key not in keys})

    def is_away(self, key: str) -> bool:
        return super().is_away(key) or bool(self[key].stats["in-great-cave"])

    def armor_of(self, key: str) -> int:
        """A member who has no armor value of their own has whatever the GM last typed for them."""
        stats = self[key].stats
        return max(0, stats["armor"] + (self.table.bare_armor.get(key, 0) if stats.is_bare else 0))

    def actions_left(self, key: str) -> tuple[int, int]:
        """In all, and how many of those may be focus actions."""
        spent = self.table.spent.get(key, ())
        left = self[key].stats["actions"] - len(spent)
        if left <= 0:
            return 0, 0
        return left, min(left, max(0, self.book.number("focus-actions-per-turn") - spent.count("focus")))

    def spend_actions(self, key: str, speeds: Sequence[ActionSpeed]) -> None:
        """Actions are counted only in a fight. They come back as the member's own turn starts."""
        lacking = ""
        for speed in speeds if self.table.order else ():
            if self.actions_left(key)[speed == "focus"]:
                self.change(spent={**self.table.spent, key: (*self.table.spent.get(key, ()), speed)})
            else:
                lacking = speed
        self[key].require(not lacking, "no-action-left", speed=lacking)

    def _spent_apart_from_moving(self, key: str) -> list[ActionSpeed]:
        return list((Counter(self.table.spent.get(key, ())) - Counter(self.table.moved_with)).elements())

    def _ways_to_move(self, key: str) -> list[tuple[int, list[ActionSpeed]]]:
        """Each mix of actions that could pay for the turn's moving, and the further squares that it gives.

        What moving has spent so far counts as unspent, so three short steps cost no more than one long one.
        """
        stats, size, others = self[key].stats, self.positions.square_size, self._spent_apart_from_moving(key)
        left, focus = (
            stats["actions"] - len(others),
            self.book.number("focus-actions-per-turn") - others.count("focus"),
        )
        if stats.is_down or stats.cause_of("no-actions"):
            return [(0, [])]
        squares: dict[ActionSpeed, int] = {
            "flash": stats["flash-move"] // size,
            "focus": stats["movement"] // size,
        }
        mixes: list[list[ActionSpeed]] = [
            ["focus" if at < focused else "flash" for at in range(count)]
            for count in range(max(0, left) + 1)
            for focused in range(min(count, max(0, focus)) + 1)
        ]
        return [(sum(squares[each] for each in mix) - self.table.squares_bought, mix) for mix in mixes]

    def movement_allowance(self, key: str) -> int:
        return max(squares for squares, _ in self._ways_to_move(key))

    def buy_movement(self, key: str, squares: int) -> int:
        """Spends as few actions as it can, and a flash action where that is enough."""
        bought, speeds = next(each for each in self._ways_to_move(key) if each[0] >= squares)
        self.change(
            spent=put(self.table.spent, key, (*self._spent_apart_from_moving(key), *speeds)),
            moved_with=tuple(speeds),
            squares_bought=self.table.squares_bought + bought,
        )
        self[key].emit(events.MovementPaid(tuple(speeds)))
        return bought

    def take_other_action(self, key: str, speed: ActionSpeed) -> None:
        self.spend_actions(key, [speed])
        self[key].require_can_act()
        self.require_time_runs(key)
        self.require(self.table.order, "no-fight")
