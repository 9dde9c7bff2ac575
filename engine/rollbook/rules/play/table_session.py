"""Seating a table's members, and how a fight starts, goes on and ends."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from typing import Any, ClassVar

from rollbook.errors import RollbookError
from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import find
from rollbook.rules.content.foes import FOES
from rollbook.rules.mechanics import Character, Effect, effects, turn_order
from rollbook.rules.mechanics.turn_order import Rank, Turn
from rollbook.rules.play import events, map_actions
from rollbook.rules.play.commands import RuleCall
from rollbook.rules.play.initiative import InitiativeRoll as InitiativeRoll
from rollbook.rules.play.initiative import initiative_order
from rollbook.rules.play.members import Member
from rollbook.rules.play.positions import Positions
from rollbook.rules.play.table import MOST_MEMBERS, Table
from rollbook.rules.play.table_update import TableUpdate, UpdateT_co


class TableSession(TableUpdate[UpdateT_co]):
    """Carries a table through a command.

    Each game has a subclass, which names its types and extends the steps of a fight.
    """

    foe_from_catalog: ClassVar[Callable[[Any, Any], Character]]

    def finish(self) -> Table:
        self.release_held_effects()
        if self.table.map and {*self.table.map.tokens} != {*self.table.members} - {*self.table.away}:
            map_actions.match_tokens_to_members(self)
        return super().finish()

    def end_command(self) -> None:
        self.release_held_effects()
        super().end_command()

    def opponent_of(self, key: str) -> str | None:
        """The first of the other side who is still standing. On a map it is the nearest who is in sight."""
        others, positions = self.lined_up(foes=not self.is_foe(key)), self.positions
        if key in positions:
            others.sort(
                key=lambda each: (positions.is_behind_a_wall(key, each), positions.distance(key, each) or 0)
            )
        return next((other for other in others if not (self.is_down(other) or self.is_away(other))), None)

    @property
    def positions(self) -> Positions:
        return Positions(self)

    def as_members(self, keys: Sequence[str], *rules: RuleCall) -> None:
        """Runs some of a sheet's rules for each of these members."""
        for key in keys:
            for rule in rules:
                rule.run(self[key])

    # Seating.

    def seat(self, key: str, member: Member) -> None:
        """Seats a player's character, or replaces the copy that is here. A newcomer to a fight acts last."""
        joins_fight = bool(self.table.order) and key not in self.table.members
        self.change(members={**self.table.members, key: member})
        self._updates.pop(key, None)
        self.join_order(*([key] if joins_fight else []))
        self.emit(events.MembersSeated((key,), joins_fight))

    def listed_foe(self, foe_id: str) -> Character:
        """One of the rulebook's foes, with average health."""
        return type(self).foe_from_catalog(self.book, find(self.book.collection(FOES), foe_id, "foe"))

    def seat_foes(self, foe: Character, many: int, block: str = "") -> None:
        """Each gets a number after its name. Those who arrive during a fight act last."""
        table, taken = self.table, set(map(self.name, self.table.members))
        names = (name for number in count(1) if (name := f"{foe.name} {number}") not in taken)
        keys = (
            key for number in count(table.foes_seated + 1) if (key := f"foe-{number}") not in table.members
        )
        added = {
            key: Member(character=encode_sparse(replace(foe, name=name, settings={})), is_foe=True)
            for key, name in islice(
                zip(keys, names, strict=True), min(many, MOST_MEMBERS - len(table.members))
            )
        }
        self.change(
            members={**table.members, **added},
            foes_seated=table.foes_seated + len(added),
            made_from={**table.made_from, **dict.fromkeys(added if block else (), block)},
        )
        self.join_order(*added)
        act_last = bool(added and table.order)
        self.emit(events.MembersSeated(tuple(added), act_last, many - len(added), are_foes=True))

    def unseat(self, *keys: str) -> None:
        self.emit(events.MembersRemoved(keys))
        self.leave_order(*keys)
        table = self.table
        self.change(
            members={key: member for key, member in table.members.items() if key not in keys},
            away=tuple(key for key in table.away if key not in keys),
            made_from={key: block for key, block in table.made_from.items() if key not in keys},
        )

    def send_away(self, key: str) -> None:
        """The member leaves this fight, and stays out of later ones until it is brought back."""
        self.change(away=tuple(dict.fromkeys((*self.table.away, key))))
        self.emit(events.MembersAway((key,)))
        self.leave_order(key)

    def bring_back(self, *keys: str) -> None:
        """Those who come back during a fight act last."""
        if back := tuple(key for key in self.table.away if key in keys):
            self.change(away=tuple(key for key in self.table.away if key not in back))
            self.join_order(*back)
            self.emit(events.MembersReturned(back))

    # Turns.

    @property
    def turn(self) -> Turn:
        table = self.table
        acted = turn_order.up_to(table.order, table.turn) if table.acted is None else frozenset(table.acted)
        return Turn(table.order, table.turn, table.round, acted)

    def set_turn(self, turn: Turn) -> None:
        is_plain = turn.acted == turn_order.up_to(turn.order, turn.member)
        acted = None if is_plain else tuple(sorted(turn.acted))
        self.change(order=turn.order, turn=turn.member, round=turn.round, acted=acted)

    def join_order(self, *keys: str) -> None:
        """Puts members last in the order, if a fight is on."""
        if self.table.order:
            self.set_turn(self.turn._replace(order=tuple(dict.fromkeys((*self.table.order, *keys)))))

    def leave_order(self, *keys: str) -> None:
        """If one of them was acting, the next turn starts. The last member to leave ends the fight."""
        if not self.table.order:
            return
        if not turn_order.without(self.turn, keys).order:
            self.end_fight()
        elif self.table.turn in keys:
            self.end_turn(self.table.turn)
            self.start_turn_after(turn_order.without(self.turn, keys))
        else:
            self.set_turn(turn_order.without(self.turn, keys))

    def move_in_order(self, key: str, place: int) -> None:
        """One who has acted in this round does not act again in it, and one who has not still does."""
        self.bring_back(key)
        self.set_turn(turn_order.moved(self.turn, key, place))

    def start_fight(self) -> None:
        """Beaten foes do not roll. They are put last, in case they get up again."""
        if not self.table.members:
            raise RollbookError("seat someone before starting a fight")
        keys = self.lined_up()
        away = tuple(filter(self.is_away, keys))
        beaten = [key for key in keys if key not in away and self.is_beaten_foe(key)]
        rolling = [key for key in keys if key not in (*away, *beaten)]
        if not rolling:
            raise RollbookError("Nobody can fight: everyone at the table is beaten or away.")
        self.require(not self.table.order, "fight-is-on")
        self.reset_for_fight()
        order = (*initiative_order(self, rolling), *beaten)
        self.set_turn(Turn(order, order[0], 1, frozenset(order[:1])))
        self.emit(events.FightStarted(order))
        if away:
            self.emit(events.MembersAway(away))
        self.start_turn(order[0])

    def next_turn(self) -> None:
        if not self.table.order:
            raise RollbookError("no fight is on")
        self.end_turn(self.table.turn)
        self.start_turn_after(self.turn)

    def start_turn_after(self, turn: Turn) -> None:
        """Beaten foes are passed over. A fallen player keeps their turn, since things may happen in it."""
        turn = turn_order.next_turn(turn)
        if self.is_beaten_foe(turn.member) and not all(map(self.is_beaten_foe, turn.order)):
            while self.is_beaten_foe(turn.member):
                self.pass_over(turn.member)
                turn = turn_order.next_turn(turn)
        self.set_turn(turn)
        self.start_turn(turn.member)

    def end_turn_of(self, key: str) -> None:
        """A member's own turn button moves the whole table on, so that the two cannot drift apart."""
        self.require(key == self.table.turn, "ends-another-turn", turn=self.table.turn)
        self.next_turn()

    def end_fight(self) -> None:
        self.set_turn(Turn())
        self.reset_for_fight()
        self.emit(events.FightEnded())

    # The steps that a game extends.

    def roll_initiative(self, key: str) -> InitiativeRoll | None:
        """None for a member who does not roll, and who then acts after those who did."""
        raise NotImplementedError

    def interrupter(self) -> str | None:
        """Whoever has an extra action to take before the turn goes on."""
        return None

    def movement_allowance(self, key: str) -> int | None:
        """The squares that a member may move in a turn, or that its remaining actions would buy."""
        movement = self.book.game.grid.movement
        return None if movement is None else self[key].stats.number(movement) // self.positions.square_size

    def buy_movement(self, key: str, squares: int) -> int:
        """Where moving takes actions, spends enough for these squares, and gives how many it got."""
        return 0

    def can_strike_a_leaver(self, key: str) -> bool:
        """Whether a member could now make an attack of opportunity on an enemy who leaves its reach."""
        return False

    def strike_at_leaver(self, key: str, mover: str, distance: int) -> None:
        """Offers that attack. `distance` is how far away the mover was as it left."""

    def reset_for_fight(self) -> None:
        for key in self.table.members:
            self[key].reset_for_fight()

    def start_turn(self, key: str) -> None:
        self.emit(events.TurnStarted(key, self.table.round))
        map_actions.change_map(self, moved=0)
        self[key].start_turn()

    def pass_over(self, key: str) -> None:
        """What happens to a beaten foe in place of its turn."""

    def end_turn(self, key: str) -> None:
        self[key].end_turn()
        self.count_down_effects_caused_by(key)
        self.release_held_effects()

    def count_down_effects_caused_by(self, key: str) -> None:
        """Ends effects that last until a turn of whoever caused them, also if that turn will never come."""

        def is_over(effect: Effect) -> bool:
            causer = effect.caused_by
            has_no_turn = causer not in self.table.order or self.is_beaten_foe(causer)
            return effect.their_turns is not None and (effect.their_turns == 0 or has_no_turn)

        for update in self.members_with("effects"):
            if any(effect.their_turns for effect in update.character.effects):
                update.change(effects=effects.counted_down_for(update.character.effects, key))
                update.end_effects(is_over)

    def release_held_effects(self) -> None:
        """Ends effects that another member was keeping up, once they have stopped or fallen."""

        def is_released(effect: Effect) -> bool:
            holder = effect.caused_by
            if holder not in self.table.members or self.is_down(holder):
                return True
            return not any(
                own.upkeep_rolls and own.source == effect.held_with for own in self[holder].character.effects
            )

        for update in self.members_with("effects"):
            if any(effect.held_with for effect in update.character.effects):
                update.end_effects(lambda effect: effect.held_with and is_released(effect))

    def rank(self, key: str, facts: Mapping[str, int]) -> Rank:
        return turn_order.rank_of(self[key].stats, {"foe": self.is_foe(key), **facts})
