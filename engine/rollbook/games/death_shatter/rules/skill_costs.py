"""What one use of a skill costs, whether the character may use it, and keeping a held skill up."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rollbook.dice import parse, roll_with
from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import damage
from rollbook.games.death_shatter.rules.checks import work_out
from rollbook.games.death_shatter.rules.stats import KARMA, DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.content import formula
from rollbook.rules.content.formula import Values
from rollbook.rules.mechanics import Effect, Problem, RolledDie, problem_unless
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.names import SELF
from rollbook.rules.play import DiceRolled


def held_effect(stats: DeadRingerStats, skill: Skill) -> Effect | None:
    """The effect that shows that a held skill is being kept up."""
    return next(
        (each for each in stats.character.effects if each.source == skill.address and each.upkeep_rolls), None
    )


class SkillCosts:
    """Fixed as the skill is activated. A roll that only follows up or keeps up an earlier use is free."""

    def __init__(
        self,
        stats: DeadRingerStats,
        skill: Skill,
        values: Values,
        situations: Collection[str],
        *,
        is_fresh: bool,
    ) -> None:
        self.stats, self.skill, self.values, self.is_fresh = stats, skill, values, is_fresh
        waivers = stats.chosen(f"free-{skill.id}", situations) if is_fresh else []
        self.waived_by = waivers[0].source if waivers else ""
        self.is_due = is_fresh and not waivers
        on_failure = skill.cost if skill.cost_on_failure is None else skill.cost_on_failure
        self.cost, self.cost_on_failure = (
            {pool: self._work_out(dice) for pool, dice in cost.items() if self.is_due}
            for cost in (skill.cost, on_failure)
        )
        self.damage = self._work_out(skill.damage_cost) if self.is_due else 0
        self.limits = [
            replace(each, uses=each.uses and self._work_out(each.uses)) for each in skill.use_limits
        ]
        self.unlimited_by = stats.cause_of(f"unlimited-{skill.id}", situations)
        if self.unlimited_by:
            self.limits = []

    def _work_out(self, text: int | str | None) -> int:
        return work_out(self.stats.book, self.skill, text, self.values)

    def objections(self, inputs: Values, *, counts_turns: bool = False) -> list[Problem]:
        """Only a fight at a table counts turns. Elsewhere, a limit for each turn is only a warning."""
        stats, skill = self.stats, self.skill
        found = problem_unless(stats.base[skill.id] or stats.dice(skill.id), "not-learned", skill.address)
        for key, asked in skill.inputs.items():
            if asked.at_most is not None and inputs[key] > (most := self._work_out(asked.at_most)):
                found.append(Problem("input-over-limit", skill.address, {"name": asked.name, "most": most}))
        if self.is_fresh:
            found += limit_problems(
                stats, (each for each in self.limits if counts_turns or each.per != "turn"), skill.address
            )
            found += [
                Problem("only-when", skill.address, {"when": each})
                for each in skill.only_when
                if not stats.holds(each)
            ]
        return found

    def pay_karma(self, update: DeadRingerUpdate) -> None:
        """Karma comes off before the roll."""
        self._charge(update, {pool: dice for pool, dice in self.cost.items() if pool == KARMA})

    def _charge(self, update: DeadRingerUpdate, cost: Mapping[str, int]) -> None:
        (update.owe if self.skill.pays_on_waking else update.pay)(cost)

    def pay_rest(self, update: DeadRingerUpdate, *, has_failed: bool) -> None:
        cost, amount = self.cost_on_failure if has_failed else self.cost, self.damage
        self._charge(update, {pool: dice for pool, dice in cost.items() if pool != KARMA})
        if self.is_due and self.skill.rolled_damage_cost:
            rolled = roll_with(parse(self.skill.rolled_damage_cost), update.dice("cost", is_follow_up=True))
            update.emit(DiceRolled("cost", tuple(map(RolledDie, rolled.faces)), rolled.total))
            amount += rolled.total
        if amount:
            damage.lose_resolve(update, amount)
        if self.is_fresh:
            update.count_use(self.limits, self.skill.id)

    def let_go(self, update: DeadRingerUpdate) -> None:
        """Before a held skill is used, its last effect ends, and so does any other held focus."""
        if self.skill.held:
            update.remove_effects(lambda effect: effect.source == self.skill.address, is_expected=True)
            focuses = {
                each.address for each in update.book.skills.values() if each.held and "focus" in each.speed
            }
            update.end_effects(lambda effect: self.skill.address in focuses and effect.source in focuses)

    def hold(self, update: DeadRingerUpdate, target: DeadRingerUpdate | None, *, has_failed: bool) -> None:
        """Remembers the pools that its DC first read, so that its own cost does not raise that DC."""
        skill, earlier = self.skill, None if self.is_fresh else held_effect(self.stats, self.skill)
        if not skill.held or (has_failed and skill.held == "until-failure"):
            return
        ended = update.remove_effects(lambda effect: effect.source == skill.address, is_expected=True)
        effect = ended[0] if ended else Effect(name=skill.name, source=skill.address)
        if skill.keeps_target and target:
            effect = replace(effect, linked_to=target.member, linked_name=target.character.name)
        read = self._own_pools_read() if self.is_fresh else earlier.starting_values if earlier else {}
        rolls = (earlier.upkeep_rolls if earlier else 0) + 1
        update.start_effect(
            replace(effect, upkeep_rolls=rolls, starting_values={**effect.starting_values, **read})
        )

    def _own_pools_read(self) -> dict[str, int]:
        book, skill = self.stats.book, self.skill
        written = [*skill.amounts, *(check.dc or 0 for check in skill.checks)]
        names = (name for text in written for name in formula.names(book.formula_of(skill, text)))
        return {name: self.values[name] for name in names if name == SELF or name in book.rollable}
