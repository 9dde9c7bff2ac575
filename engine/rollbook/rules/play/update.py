"""The steps that every game's rules are made of: changing resources, effects, uses, picks and items."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rollbook.rules.content import Limit
from rollbook.rules.copying import with_fields
from rollbook.rules.mechanics import (
    Character,
    Effect,
    ListItem,
    Problem,
    Stats,
    effects,
    limits,
    put,
    resources,
)
from rollbook.rules.mechanics.sharing_stats import SharingStats
from rollbook.rules.play import events
from rollbook.rules.play.commands import CommandContext, SavedUpdate


class CharacterUpdate(SavedUpdate):
    """Carries one character through a command. `stats` always describes the character as it now is."""

    def __init__(self, stats: Stats, context: CommandContext, member: str = "") -> None:
        super().__init__(stats.book, context, member)
        self.stats, self.character = stats, stats.character

    def change(self, **fields: object) -> None:
        self.stats = self.stats.changed(fields)
        self.character = self.stats.character

    def finish(self) -> Character:
        return self.character

    # Resources.

    def set_resource(self, resource_id: str, amount: int) -> None:
        """The amount is held between the resource's minimum and maximum."""
        if not self.context.is_narrated and isinstance(self.stats, SharingStats):
            self.stats = self.stats.with_amount(resource_id, amount)
            self.character = self.stats.character
            return
        before = self.stats.amount_of(resource_id)
        saved = resources.with_amount(self.stats, resource_id, amount)
        if saved == self.character.resources:
            return
        self.change(resources=saved)
        if (after := self.stats.amount_of(resource_id)) != before:
            self.emit(events.ResourceChanged(resource_id, before, after, self.stats.maximum_of(resource_id)))

    def gain(self, resource_id: str, amount: int) -> None:
        self.set_resource(resource_id, self.stats.amount_of(resource_id) + amount)

    def spend(self, resource_id: str, amount: int) -> None:
        """Objects if the character has too little. If the GM allows it, they spend what they have."""
        held = self.stats.amount_of(resource_id)
        self.require(amount <= max(0, held), "too-little", resource_id, cost=amount, held=held)
        self.gain(resource_id, -amount)

    def take_damage(self, amount: int, source: str = "", *, is_over_time: bool = False) -> None:
        self.emit(events.DamageTaken(amount, source, is_over_time))
        self.gain(self.book.game.health, -amount)

    def heal(self, amount: int) -> None:
        self.gain(self.book.game.health, amount)

    def set_health(self, left: int) -> None:
        self.set_resource(self.book.game.health, left)

    # Effects.

    def start_effect(self, effect: Effect, replaces: Callable[[Effect], object] | None = None) -> None:
        """Unless `replaces` says otherwise, gaining a condition again restarts it."""
        self.remove_effects(
            replaces or (lambda old: old.condition and old.condition == effect.condition), is_expected=True
        )
        started = with_fields(effect, id=effect.id or self.context.new_id("effect"))
        self.change(effects=(*self.character.effects, started))
        self.emit(events.EffectStarted(started))

    def end_effects(self, fits: Callable[[Effect], object], *, is_expected: bool = False) -> list[Effect]:
        """Nothing comes of an effect that was waiting for a moment, if it ends before that moment."""
        ended = self.remove_effects(fits, is_expected=is_expected)
        for effect in ended:
            if not effect.until:
                self.follow_effect(effect)
        return ended

    def run_out_effects(self, fits: Callable[[Effect], object], *, is_expected: bool = False) -> None:
        """Ends these effects, and also any that follow from them and fit too."""
        while self.end_effects(fits, is_expected=is_expected):
            pass

    def follow_effect(self, effect: Effect) -> None:
        """Does whatever the content says comes after an effect that has just ended."""

    def remove_effects(self, fits: Callable[[Effect], object], *, is_expected: bool = False) -> list[Effect]:
        """Takes effects away with nothing following from them, as when they are replaced."""
        ended = [effect for effect in self.character.effects if fits(effect)]
        if ended:
            self.change(effects=tuple(effect for effect in self.character.effects if not fits(effect)))
        for effect in ended:
            self.emit(events.EffectEnded(effect, is_expected))
        return ended

    def end_effect(self, effect_id: str) -> None:
        self.end_effects(lambda effect: effect.id == effect_id, is_expected=True)

    def start_condition(self, condition_id: str, turns: int | None = None) -> None:
        name = self.book.name_at(f"conditions/{condition_id}")
        self.start_effect(Effect(name=name, condition=condition_id, turns=turns))

    def end_condition(self, condition_id: str, *, is_expected: bool = True) -> None:
        self.end_effects(lambda effect: effect.condition == condition_id, is_expected=is_expected)

    # Time.

    def pass_moment(
        self,
        *moments: str,
        spares: Callable[[Effect], object] | None = None,
        follow: Callable[[Effect], None] | None = None,
    ) -> None:
        """A moment such as `turn`, `fight` or `day` ends effects, and refills uses and resources.

        An effect that `spares` accepts waits for a later one. `follow` stands in for `follow_effect`.
        """
        if self.character.effects:
            for effect in self.remove_effects(
                lambda each: any(map(each.until.__contains__, moments)) and not (spares and spares(each))
            ):
                for key, amount in effect.on_end.items():
                    self.gain(key, amount)
                (follow or self.follow_effect)(effect)
        for moment in moments:
            if (
                self.character.uses
                and (uses := limits.after_moment(self.character.uses, moment)) != self.character.uses
            ):
                self.change(uses=uses)
            if moment in self.book.refilling_moments:
                self._refill(moment)

    def _refill(self, moment: str) -> None:
        for key, resource in self.book.refilled_resources.items():
            if moment in resource.resets_at:
                self.set_resource(key, self.stats.number(resource.start))
            if moment in resource.gains:
                self.gain(key, self.stats.number(resource.gains[moment]))

    def start_turn(self) -> None:
        """An effect that runs out now still deals its damage, and still changes this turn's gains."""
        timers = self.book.game.turns.timers
        self._end_run_out_effects()
        if self.character.effects and any(each.is_pending for each in self.character.effects):
            self.change(effects=tuple(replace(each, is_pending=False) for each in self.character.effects))
        self.take_damage_over_time()
        self.pass_moment("turn")
        if timers != "turn-end" and self.character.effects:
            self.change(effects=effects.counted_down(self.character.effects))
        if timers == "turn-start":
            self._end_run_out_effects()

    def take_damage_over_time(self) -> None:
        """The damage that burning, bleeding and the like deal as each turn starts."""
        for modifier in self.stats.modifiers(self.book.game.turns.damage):
            self.take_damage(modifier.amount, modifier.source, is_over_time=True)

    def end_turn(self) -> None:
        if self.book.game.turns.timers == "turn-end" and self.character.effects:
            self.change(effects=effects.counted_down(self.character.effects))
        self._end_run_out_effects()
        self.pass_moment("turn-end")

    def reset_for_fight(self) -> None:
        """Forgets the last fight. It happens as a fight starts and as it ends."""
        self.pass_moment("fight")

    def _end_run_out_effects(self) -> None:
        if self.character.effects:
            self.run_out_effects(lambda effect: effect.turns == 0)

    # Uses, picks and items.

    def count_use(self, entry_limits: Iterable[Limit], entry_id: str, target: str = "") -> None:
        """A limit for each target is counted only if there is a target."""
        for limit in entry_limits:
            if target or not limit.per_target:
                self.change(uses=limits.after_use(self.stats, limit, entry_id, target))
                self.emit(events.UseCounted(entry_id, limit.per))

    def set_pick(self, pick_id: str, *entry_ids: str) -> None:
        self.change(picks=put(self.character.picks, pick_id, tuple(dict.fromkeys(filter(None, entry_ids)))))

    def toggle_pick(self, pick_id: str, entry_id: str) -> None:
        held = self.character.picks.get(pick_id, ())
        self.set_pick(
            pick_id, *([each for each in held if each != entry_id] if entry_id in held else [*held, entry_id])
        )

    def set_points(self, budget_id: str, entry_id: str, points: int) -> None:
        placed = put(self.character.points_in(budget_id), entry_id, points)
        self.change(points=put(self.character.points, budget_id, placed))

    def save_item(self, field: str, item: ListItem) -> None:
        """Replaces the item with the same id in one of the character's lists, or adds it with a new id."""
        items: Sequence[ListItem] = getattr(self.character, field)
        kind, is_new = type(item).__name__.lower(), all(each.id != item.id for each in items)
        if is_new:
            item = replace(item, id=self.context.new_id(kind))
        self.change(
            **{
                field: (*items, item)
                if is_new
                else tuple(item if each.id == item.id else each for each in items)
            }
        )
        self.emit(events.ItemChanged(kind, item.id, "added" if is_new else "edited"))

    def remove_item(self, field: str, item: ListItem) -> None:
        items: Sequence[ListItem] = getattr(self.character, field)
        self.change(**{field: tuple(each for each in items if each.id != item.id)})
        self.emit(events.ItemChanged(type(item).__name__.lower(), item.id, "removed"))

    def allow_problems(self, problems: Sequence[Problem]) -> None:
        """The GM lets these problems of the build stand."""
        self.change(allowed=(*self.character.allowed, *(each.key for each in problems)))
        for problem in problems:
            self.emit(events.ProblemAllowed(problem))
