"""The steps that change one character: HP, conditions, paying for a move, turns and rest."""

from collections.abc import Collection
from dataclasses import replace
from typing import Self

from rollbook.games.skirmish.model import Move, MoveEffect, Skirmish
from rollbook.games.skirmish.model.conditions import MOMENTS
from rollbook.games.skirmish.rules import events, legality
from rollbook.games.skirmish.rules.state import Fighter
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.mechanics import Effect, added, put
from rollbook.rules.play import CharacterUpdate, CommandContext, ConsequenceApplier


class SkirmishUpdate(CharacterUpdate):
    book: Skirmish
    character: Fighter
    stats: SkirmishStats
    # Whether the character has a place in the turn order of a table.
    is_in_fight = False
    is_foe = False

    def __init__(self, stats: SkirmishStats, context: CommandContext, member: str = "") -> None:
        super().__init__(stats, context, member)
        self._stats_at_start = stats

    def finish(self) -> Fighter:
        """Reports the moves that the command has opened."""
        if not self.context.is_narrated:
            return self.character
        for move in legality.on_offer(self.stats):
            if move not in legality.on_offer(self._stats_at_start):
                waits = move.trigger and move.trigger.at_turn_end
                self.emit(events.MoveOpened(move.id, timing="waiting" if waits else "now"))
        return self.character

    # HP and conditions.

    def set_resource(self, resource_id: str, amount: int) -> None:
        before = self.stats
        super().set_resource(resource_id, amount)
        if self.character.fell_earlier and not self.stats.is_down:
            self.change(fell_earlier=False)
        for key in self.book.automatic_conditions if self.context.is_narrated else ():
            if self.stats.has_condition(key) != before.has_condition(key):
                self.emit(events.ConditionChanged(key, self.stats.has_condition(key)))

    def take_hit(self, amount: int, source: str = "") -> None:
        """Damage that no defence was rolled against. Like any hit, it may open a reaction."""
        if amount:
            self.take_damage(amount, source)
            self.open_moves(["hit"])

    def open_moves(self, happened: Collection[str], action_id: str = "") -> None:
        """The moves that these events trigger take the place of those that were open."""
        is_quiet = not self.character.openings and self.stats.triggers.isdisjoint(happened)
        if (
            not is_quiet
            and (opened := legality.opened_by(self.stats, happened, action_id)) != self.character.openings
        ):
            self.change(openings=opened)

    def set_condition(self, condition_id: str, is_active: bool) -> None:
        """A condition that has left the rules can only be removed."""
        if not is_active:
            self.end_condition(condition_id)
        elif condition_id in self.book.conditions:
            self.start_timed(Effect(name="", condition=condition_id))

    def start_timed(self, effect: Effect, causer: Self | None = None, is_between_turns: bool = False) -> None:
        """Starts an effect. A condition that is given no duration lasts as its own `ends` say."""

        def turn_ends(update: SkirmishUpdate, turns: int) -> int:
            """A turn in progress is not one of the next. Between turns, the one on screen has not begun."""
            return turns + (update.character.is_own_turn and not is_between_turns)

        condition = self.book.conditions.get(effect.condition)
        ends = condition.ends if condition and effect.turns is None and not effect.until else ()
        turns = 1 if "next-turn" in ends else effect.turns
        timed = replace(
            effect,
            name=condition.name if condition else effect.name,
            until=effect.until or tuple(each for each in ends if each in MOMENTS),
            turns=turns and turn_ends(self, turns),
            caused_by=causer.member if causer else "",
            their_turns=turn_ends(causer, 1) if causer and "their-next-turn" in ends else None,
        )
        self.start_effect(timed)

    # Moves.

    def pay_for(self, move: Move, target_name: str = "") -> None:
        """Spends the action and the opening, and counts the use."""
        fighter = self.character
        if move.takes_action and (giver := legality.extra_action_for(self.stats, move)):
            self.change(extra_actions=added(fighter.extra_actions, giver, -1))
        elif move.takes_action:
            # A player who does not count turns is never told that the action is gone.
            self.change(has_acted=fighter.turn > 0)
        if move.all_limits:
            self.count_use(move.all_limits, move.id, target_name)
        if move.id in fighter.openings:
            self.change(openings=tuple(key for key in fighter.openings if key != move.id))

    def apply_move(
        self,
        move: Move,
        outcomes: tuple[str, ...],
        target: Self | None = None,
        is_between_turns: bool = False,
    ) -> None:
        """Applies the effects for these outcomes. A sheet has no target, and leaves theirs to be told."""
        if move.effects:
            _MoveEffects(self, move, target, is_between_turns).apply_all(move.effects, outcomes)
        if move.extra_actions and "success" in outcomes:
            count = self.book.number(move.extra_actions.count)
            self.change(extra_actions=put(self.character.extra_actions, move.id, count))

    # Turns and combats.

    def start_turn(self) -> None:
        self.change(turn=self.character.turn + 1, is_own_turn=True, has_acted=False)
        super().start_turn()

    def end_turn(self) -> None:
        """Ends the turn in progress, whoever's it is, and sets off the moves that wait for a fall."""
        if self.character.is_own_turn:
            super().end_turn()
        self.pass_moment("this-turn")
        fighter = self.character
        if fighter.is_own_turn or fighter.extra_actions or fighter.openings:
            self.change(is_own_turn=False, extra_actions={}, openings=())
        for move in legality.on_offer(self.stats):
            self.emit(events.MoveMade(move.id, is_automatic=True))
            self.pay_for(move)
            self.apply_move(move, ("success",))

    def new_turn(self) -> None:
        self.end_turn()
        self.start_turn()

    def reset_for_fight(self) -> None:
        """Every effect ends, apart from a condition that has left the rules."""
        known = ("", *self.book.conditions)
        self.end_effects(lambda effect: effect.condition in known, is_expected=bool(self.member))
        self.change(
            initiative=None, turn=0, is_own_turn=False, has_acted=False, extra_actions={}, openings=()
        )
        if self.stats.is_down and any(move.is_triggered_by("down") for move in self.stats.own_moves):
            self.change(fell_earlier=True)
        super().reset_for_fight()

    def new_combat(self) -> None:
        """In the middle of a table's fight, this would put one member out of step with the rest."""
        self.require(not self.is_in_fight, "in-a-fight")
        self.reset_for_fight()

    def rest(self) -> None:
        self.require(not (self.is_foe and self.stats.is_down), "beaten-foe-rests")
        self.new_combat()
        self.pass_moment("day")


class _MoveEffects(ConsequenceApplier[SkirmishUpdate, MoveEffect]):
    """A `shift` does nothing here, since it belongs to the roll that it changes."""

    def __init__(
        self, user: SkirmishUpdate, move: Move, target: SkirmishUpdate | None, is_between_turns: bool
    ) -> None:
        super().__init__(user, move, [target] if target else [])
        self._address, self._is_between_turns = move.address, is_between_turns
        self._causer: SkirmishUpdate | None = None

    def apply(self, consequence: MoveEffect, bearer: SkirmishUpdate) -> None:
        if consequence.ends:
            bearer.end_condition(consequence.ends, is_expected=False)
        self._causer = self.user if consequence.target else None
        super().apply(consequence, bearer)

    def start_effect(self, effect: Effect, bearer: SkirmishUpdate) -> None:
        bearer.start_timed(replace(effect, source=self._address), self._causer, self._is_between_turns)
