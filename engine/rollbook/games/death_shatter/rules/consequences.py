"""What Death:Shatter adds to applying a skill's consequences: harm, immunities and held effects."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.games.death_shatter.model import Consequence, Skill
from rollbook.games.death_shatter.rules import damage, events
from rollbook.games.death_shatter.rules.checks import work_out
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.content import Entry
from rollbook.rules.content.formula import KnownValues, Layered
from rollbook.rules.mechanics import Effect
from rollbook.rules.play import ConsequenceApplier

CHOSEN_POOL = "chosen-pool"


class SkillConsequences(ConsequenceApplier[DeadRingerUpdate, Consequence]):
    """`values` are what the skill's formulas read. An effect on `chosen-pool` goes to `chosen_pool`."""

    def __init__(
        self,
        user: DeadRingerUpdate,
        entry: Entry,
        targets: Sequence[DeadRingerUpdate],
        values: KnownValues,
        chosen_pool: str,
    ) -> None:
        super().__init__(user, entry, targets)
        self._values, self._chosen_pool = values, chosen_pool

    def number(self, text: int | str) -> int:
        return work_out(self.user.book, self.entry, text, Layered(self.results, self._values))

    def holds(self, predicate: int | str, bearer: DeadRingerUpdate) -> bool:
        """What the skill's own formulas cannot read comes from whoever it happens to."""
        values = Layered(self.results, Layered(self._values, bearer.stats))
        return bool(work_out(self.user.book, self.entry, predicate, values))

    def roll(self, count: int, name: str) -> int:
        return super().roll(min(MAX_DICE, count), name)

    def apply(self, consequence: Consequence, bearer: DeadRingerUpdate) -> None:
        if consequence.harm is None:
            super().apply(consequence, bearer)
        else:
            hurt = damage.hurt(bearer, max(0, self.number(consequence.harm)), self.entry.name)
            damage.suffer_energy(bearer, consequence.energy or "", hurt.dealt)

    def start_effect(self, effect: Effect, bearer: DeadRingerUpdate) -> None:
        address = self.user.book.pool_address(self.entry.id)
        changes = (
            replace(each, to=tuple(self._chosen_pool if key == CHOSEN_POOL else key for key in each.to))
            for each in effect.changes
        )
        effect = replace(effect, changes=tuple(changes))
        # An immunity guards against others, and not against your own backfires.
        if bearer is self.user:
            bearer.start_effect(effect if effect.condition else replace(effect, source=address))
        elif effect.condition and (guard := bearer.stats.immunity_from(effect.condition)):
            bearer.emit(events.ConditionResisted(effect.name, guard.address))
        else:
            is_held = isinstance(self.entry, Skill) and self.entry.held and effect.turns is None
            held_with = address if is_held else ""
            bearer.start_effect(replace(effect, caused_by=self.user.member, held_with=held_with))
