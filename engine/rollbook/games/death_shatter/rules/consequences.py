"""What Death:Shatter adds to the consequences of a skill or an item: harm, immunities and linked effects."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.games.death_shatter.model import Consequence, DeathShatter, Lasting, ListedItem, Skill
from rollbook.games.death_shatter.rules import damage, events
from rollbook.games.death_shatter.rules.checks import work_out
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.rules.content import Entry, formula
from rollbook.rules.content.formula import KnownValues, Layered
from rollbook.rules.mechanics import Effect
from rollbook.rules.play import ConsequenceApplier

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.update import DeadRingerUpdate

CHOSEN_POOL = "chosen-pool"
# What a consequence can read about the attack that ended an effect, or that prompted its skill.
ATTACK_FACTS = ("attack-hit", "attack-avoided", "damage-prevented", "attacks-in-a-row")


def names_read(book: DeathShatter, skill: Skill, consequences: Iterable[Consequence]) -> set[str]:
    texts = (text for each in consequences for text in each.formulas())
    return {name for text in texts for name in formula.names(book.formula_of(skill, text))}


class SkillConsequences(ConsequenceApplier["DeadRingerUpdate", Consequence]):
    """`values` are what the skill's formulas read. An effect on `chosen-pool` goes to `chosen_pool`.

    With `is_imposed`, the user is only bearing what another's skill left on them.
    """

    def __init__(
        self,
        user: "DeadRingerUpdate",
        entry: Entry,
        targets: Sequence["DeadRingerUpdate"],
        values: KnownValues,
        chosen_pool: str = "",
        *,
        is_imposed: bool = False,
    ) -> None:
        super().__init__(user, entry, targets)
        self._values, self._chosen_pool, self._is_imposed = values, chosen_pool, is_imposed

    def number(self, text: int | str) -> int:
        return work_out(self.user.book, self.entry, text, Layered(self.results, self._values))

    def holds(self, predicate: int | str, bearer: "DeadRingerUpdate") -> bool:
        """What the skill's own formulas cannot read comes from whoever it happens to."""
        values = Layered(self.results, Layered(self._values, bearer.stats))
        return bool(work_out(self.user.book, self.entry, predicate, values))

    def roll(self, count: int, name: str) -> int:
        return super().roll(min(MAX_DICE, count), name)

    def apply(self, consequence: Consequence, bearer: "DeadRingerUpdate") -> None:
        if consequence.harm is None:
            super().apply(consequence, bearer)
        else:
            types = damage.DamageTypes(consequence.physical or "", consequence.energy or "")
            damage.harm(bearer, max(0, self.number(consequence.harm)), self.entry.name, types, self.user)

    def apply_lasting(self, consequence: Consequence, effect: Effect, bearer: "DeadRingerUpdate") -> None:
        lasting, address = consequence.lasting or Lasting(), self._address()
        changes = (
            replace(
                each,
                to=tuple(self._chosen_pool if key == CHOSEN_POOL else key for key in each.to),
                type=consequence.physical or "",
            )
            for each in effect.changes
        )
        effect = self._linked(replace(effect, changes=tuple(changes)), lasting, bearer)
        # An immunity guards against others, and not against your own backfires.
        is_own = bearer is self.user and not self._is_imposed
        if not is_own and effect.condition and (guard := bearer.stats.immunity_from(effect.condition)):
            bearer.emit(events.ConditionResisted(effect.name, guard.address))
            return
        if bearer is not self.user:
            is_held = isinstance(self.entry, Skill) and self.entry.held and effect.turns is None
            held_with = address if is_held and not lasting.stacks else ""
            effect = replace(effect, caused_by=self.user.member, held_with=held_with)
        elif not (effect.condition or lasting.stacks):
            effect = replace(effect, source=address)
        bearer.start_effect(effect, (lambda _: False) if lasting.stacks else None)

    def _address(self) -> str:
        key = self.entry.id
        return f"items/{key}" if isinstance(self.entry, ListedItem) else self.user.book.pool_address(key)

    def _linked(self, effect: Effect, lasting: Lasting, bearer: "DeadRingerUpdate") -> Effect:
        """The effect with whatever it needs to remember of this use."""
        if lasting.id or lasting.paired or lasting.shared or any(each.versus for each in effect.changes):
            other = next(iter(self.targets), None) if bearer is self.user else self.user
            # A plain `id` remembers the target only for what comes later, and is not "on" them yet.
            is_named = bearer is not self.user or lasting.paired or effect.changes
            effect = replace(
                effect,
                linked_to=other.member if other else "",
                linked_name=other.character.name if other and is_named else "",
                is_paired=lasting.paired,
                is_shared=lasting.shared,
                # Two timers would disagree, so a pair runs on the user's.
                turns=None if lasting.paired and bearer is not self.user else effect.turns,
            )
        if lasting.id and isinstance(self.entry, Skill):
            effect = replace(
                effect,
                origin=f"{self.entry.address}#{lasting.id}",
                charges=max(0, self.number(lasting.charges or 0)),
                starting_values=self._values_for_later(self.entry),
            )
        return effect

    def _values_for_later(self, skill: Skill) -> Mapping[str, int]:
        """Delayed consequences use the numbers of this use. Only an offer's inputs are asked for afresh."""
        book, written = self.user.book, skill.all_consequences
        names = names_read(book, skill, (each for each in written if each.after))
        names |= names_read(book, skill, (each for each in written if each.offered_by)) - set(skill.inputs)
        known = (name for name in sorted(names) if name in self.results or name in self._values)
        return {name: self.number(f"[{name}]") for name in known if name not in ATTACK_FACTS}
