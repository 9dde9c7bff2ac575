"""One use of a skill, an attribute or a weapon, as far as it is known before any die is rolled."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollbook.games.death_shatter.model import Check, Consequence, Skill
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.checks import (
    Attempt,
    CheckOptions,
    Defence,
    checks_of,
    make_attempt,
    work_out,
)
from rollbook.games.death_shatter.rules.formula_values import FormulaValues
from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.skill_costs import SkillCosts, held_effect
from rollbook.games.death_shatter.rules.state import ActionSpeed
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.mechanics import Effect, total_of
from rollbook.rules.names import slug

PERFECT_ROLLS = "perfect-rolls"
IMPOSED_BAD_LUCK = "imposed-bad-luck"


class SkillUse(NamedTuple):
    """A command's arguments. `pool` is a skill or attribute, and `check` the key of one of its checks."""

    pool: str
    check: str
    is_attack: bool = False
    is_kept_up: bool = False
    options: CheckOptions = CheckOptions()
    # The numbers that formulas read and only the player knows, such as a target's dice at a sheet.
    inputs: Mapping[str, int] = {}
    # The ids of the situational modifiers and consequences that apply.
    situations: frozenset[str] = frozenset()
    chosen_pool: str = ""
    keeps_bad_luck: bool = False
    weapon: str = attacks.BARE_HANDS
    is_vulnerable: bool = False
    # At a table: the armor that the GM gives the target, and whether its reaction takes its Bad Luck.
    their_armor: int | None = None
    their_bad_luck: bool = False
    # At a table: the keys of the user and of the first target, and a skill that the target defends with.
    member: str = ""
    opponent: str = ""
    defence: str = ""
    is_in_a_fight: bool = False
    # What the labyrinth adds to the GM's DC or the target's armor.
    dc_shift: int = 0
    # What the GM takes off an attack roll for the target's cover.
    cover: int = 0


class Usage:
    """The first of `targets` resists."""

    def __init__(
        self, stats: DeadRingerStats, use: SkillUse, targets: Sequence[DeadRingerStats] = ()
    ) -> None:
        self.use, self.book, self.has_targets = use, stats.book, bool(targets)
        self.entry = stats.book.pool(use.pool)
        self.skill = self.entry if isinstance(self.entry, Skill) else None
        checks = self.book.attack_checks if use.is_attack else checks_of(self.book, self.entry)
        self.check = checks[use.check]
        self.weapon = attacks.weapon_by_id(stats, use.weapon) if self.check and self.check.strikes else None
        is_melee = self.weapon is not None and self.weapon.range == "melee"
        facts = {"is-attacking": self.weapon is not None, "is-melee-attack": is_melee}
        self.stats = stats.facing(use.opponent, facts)
        self.target = targets[0].facing(use.member) if targets else None
        self.takes_up_an_offer = bool(self.skill and not self.check and use.check in self.skill.offers)
        self.is_start_or_upkeep = not (self.takes_up_an_offer or (self.check and self.check.follows))
        self.is_fresh = self.is_start_or_upkeep and not use.is_kept_up
        self.held = held_effect(stats, self.skill) if self.skill and not self.is_fresh else None
        begun = self.offer or self.held
        self.values = FormulaValues(
            self.stats, self.entry, self.target, {**use.inputs, **(begun.starting_values if begun else {})}
        )
        # The pool that the target reacts with, if the check is against one.
        self.reaction = (
            str(self.check.against)
            if self.target and self.check and self.check.against in self.book.rollable
            else ""
        )
        # The target's use of a skill in answer to this one.
        self.defence: Usage | None = self._answer(self.target) if self.target and use.defence else None

    @property
    def offer(self) -> Effect | None:
        """The effect whose offer this takes up."""
        if not (self.skill and self.takes_up_an_offer):
            return None
        origin = f"{self.skill.address}#{self.use.check}"
        return next((each for each in self.stats.character.effects if each.origin == origin), None)

    def _answer(self, target: DeadRingerStats) -> "Usage":
        skill, use = self.book.skills[self.use.defence], self.use
        answer = SkillUse(
            skill.id,
            skill.checks[0].key,
            options=CheckOptions(bad_luck=use.their_bad_luck),
            inputs={key: each.start for key, each in {**self.book.game.inputs, **skill.inputs}.items()},
            situations=use.situations,
            member=use.opponent,
            opponent=use.member,
            is_in_a_fight=use.is_in_a_fight,
        )
        return Usage(target, answer, [self.stats])

    def costs(self) -> SkillCosts | None:
        return (
            SkillCosts(self.stats, self.skill, self.values, self.use.situations, is_fresh=self.is_fresh)
            if self.skill
            else None
        )

    def is_on(self, value: str) -> str:
        """The name of whatever turns a value such as `free-attacks` on for this use, or ""."""
        return self.stats.cause_of(value, self.use.situations)

    # Consequences.

    def written_consequences(self) -> list[Consequence]:
        """Those that this use sets in motion, whether they happen now or after an effect ends."""
        if self.skill and self.takes_up_an_offer:
            offered = (each for each in self.skill.all_consequences if each.offered_by == self.use.check)
            return [replace(each, on=(), offered_by=None) for each in offered]
        written = self.check.consequences if self.check else self.skill.consequences if self.skill else ()
        return [each for each in written if not each.offered_by] if written else []

    def consequences(self) -> list[Consequence]:
        """A sheet leaves out what is for a target, and what the player says is not for them."""
        return [
            each
            for each in self.written_consequences()
            if self.has_targets
            or not (each.target or (each.ask and slug(each.ask) not in self.use.situations))
        ]

    def consequences_now(self) -> list[Consequence]:
        return [each for each in self.consequences() if not each.after]

    @property
    def is_armor_check(self) -> bool:
        return any("armor-fit" in (each.set or ()) for each in self.consequences())

    @property
    def needs_an_outcome(self) -> bool:
        """Whether something depends on success or failure. A held skill simply goes on until it fails."""
        return not (self.skill and self.skill.held) and any(each.on for each in self.consequences_now())

    def charges_spent(self) -> int:
        spends = next((each.spends for each in self.consequences() if each.spends is not None), 1)
        return work_out(self.book, self.entry, spends, self.values)

    @property
    def deals_damage(self) -> bool:
        written = self.written_consequences
        return self.weapon is not None or any(each.target and each.harm is not None for each in written())

    # Actions.

    @property
    def actionless_counter(self) -> str:
        """Where a use that takes no action is counted, if an effect still allows one in this turn."""
        counter = f"actionless-{self.entry.id}"
        return (
            counter
            if self.is_fresh and self.stats.bonus(counter) > self.stats[f"uses.turn.{counter}"]
            else ""
        )

    def speeds(self) -> list[ActionSpeed]:
        """The actions that it takes. A ritual takes the whole turn, if the GM allows it in a fight."""
        skill = self.skill
        if self.use.is_attack and self.weapon:
            return [] if self.is_on("free-attacks") else [self.weapon.speed]
        if skill is None or skill.actions == "none" or not self.is_fresh or self.actionless_counter:
            return []
        if (skill.actions == "all" and not skill.actions_on) or skill.speed == ("ritual",):
            return ["focus", "flash"]
        return _speeds_of(skill)

    def speeds_of_switches(self) -> list[ActionSpeed]:
        """Ticking the switch of a skill that is not passive takes that skill's action."""
        if not self.use.situations:
            return []
        return [
            speed
            for skill in self.stats.known_skills
            if "passive" not in skill.speed and skill is not self.skill
            if any(
                each.ask and slug(f"{skill.name}-{value}") in self.use.situations
                for each in skill.effects
                for value in each.to
            )
            for speed in _speeds_of(skill)
        ]

    # The roll.

    @property
    def is_perfect(self) -> bool:
        return not self.weapon and any(
            each.ask for each in self.stats.chosen(PERFECT_ROLLS, self.use.situations)
        )

    def own_pool(self, check: Check) -> Pool:
        stats, situations, rolled = self.stats, self.use.situations, check.pool or self.entry.id
        penalty = self.target.bonus("attack-penalty") + self.use.cover if self.weapon and self.target else 0
        if stats.adjusted.isdisjoint((rolled, "roll-bonus", "attack-dice", "ranged-rerolls")):
            return stats.pool(rolled, modifier=-penalty)
        dice = stats.dice(rolled, total_of(stats.chosen(rolled, situations)) - stats.bonus(rolled))
        bonus = 0 if check.measures else total_of(stats.chosen("roll-bonus", situations))
        if not self.weapon:
            return stats.pool(rolled, dice=dice, modifier=bonus)
        dice += total_of(stats.chosen("attack-dice", situations))
        pool = stats.pool(rolled, dice=dice, modifier=bonus - penalty)
        rerolls = stats.chosen("ranged-rerolls", situations) if self.weapon.range != "melee" else []
        return replace(pool, reroll_up_to=max(each.amount for each in rerolls)) if rerolls else pool

    def goal(self) -> Pool | int | None:
        """The target's reaction, or else its armor."""
        target, use = self.target, self.use
        if not (target and self.reaction):
            return use.their_armor
        dice = 0 if target.cause_of(f"fails-{self.reaction}") else None
        pool = target.pool(self.reaction, dice=dice, modifier=target.bonus("roll-bonus"))
        has_bad_luck = use.their_bad_luck or target.cause_of(IMPOSED_BAD_LUCK, use.situations)
        return replace(pool, bad_luck=True) if has_bad_luck else pool

    def doomed_by(self, check: Check) -> str:
        """The name of an effect that makes this check fail without a roll, or ""."""
        return "" if check.measures else self.is_on(f"fails-{check.pool or self.entry.id}")

    def attempt(self, check: Check) -> Attempt:
        stats, use, options = self.stats, self.use, self.use.options
        if not check.measures and self.is_on(IMPOSED_BAD_LUCK):
            options = options._replace(bad_luck=True)
        attempt = make_attempt(
            self.book, self.entry, check, self.own_pool(check), self.values, options, self.goal()
        )
        if self.is_perfect:
            attempt = attempt._replace(pool=replace(attempt.pool, mastery=attempt.pool.dice))
        if self.doomed_by(check):
            attempt = attempt._replace(pool=Pool(0), is_doomed=True)
        also_meets_armor = self.reaction and stats.setting("reacting") == "higher"
        return Attempt(
            self.entry,
            check,
            attempt.pool,
            dc=self._adjusted_dc(attempt.dc) if check.gm_dc else attempt.dc,
            opponent=attempt.opponent,
            is_doomed=attempt.is_doomed,
            armor=self._adjusted_dc(use.their_armor) if also_meets_armor else None,
            is_attack=use.is_attack,
            defence=self._defence_roll(),
        )

    def _adjusted_dc(self, dc: int | None) -> int | None:
        if dc is None:
            return None
        is_halved = self.use.is_attack and self.is_on("armor-halvings")
        return max(0, (-(-dc // 2) if is_halved else dc) + self.use.dc_shift)

    def _defence_roll(self) -> Defence | None:
        if not (self.defence and self.defence.skill and self.defence.check):
            return None
        theirs = self.defence.attempt(self.defence.check)
        return Defence(theirs.pool, theirs.dc or 0, self.defence.skill.defence == "avoids")


def _speeds_of(skill: Skill) -> list[ActionSpeed]:
    return ["focus"] if "focus" in skill.speed else ["flash"] if "flash" in skill.speed else []
