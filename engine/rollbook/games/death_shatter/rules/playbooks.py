"""What each fighter could do against each other one, best first. It is worked out once for many fights.

A plan depends only on how its fighters began and on the dice drained since. That keeps one fight from
depending on which fights were played before it.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rollbook.games.death_shatter.model import Check, Skill
from rollbook.games.death_shatter.rules import attacks, fight_skills
from rollbook.games.death_shatter.rules.consequences import CHOSEN_POOL
from rollbook.games.death_shatter.rules.estimates import Estimates
from rollbook.games.death_shatter.rules.formula_values import kept_inputs
from rollbook.games.death_shatter.rules.state import ActionSpeed, Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.usage import SkillUse, Usage
from rollbook.rules.content import formula
from rollbook.rules.names import TARGET, slug

# A skill that is worth less than this is not worth its cost, or the action that a Dodge could use.
LEAST_WORTH = 1.0


class Option(NamedTuple):
    """An attack with a `weapon`, or the start of a `skill`. One that `prepares` lasts for the next attack."""

    worth: float
    use: SkillUse
    speeds: tuple[ActionSpeed, ...]
    weapon: Weapon | None = None
    skill: Skill | None = None
    check: Check | None = None
    is_aimed: bool = True
    prepares: bool = False


def start_of(stats: DeadRingerStats, skill: Skill, check: str) -> SkillUse:
    """A use with its inputs where the form would start them."""
    starts = {key: each.start for key, each in {**stats.book.game.inputs, **skill.inputs}.items()}
    return SkillUse(skill.id, check, inputs={**starts, **kept_inputs(stats, skill)})


def can_pay(usage: Usage) -> bool:
    """The tactics never overdraw a pool, since that brings Bad Luck."""
    costs = usage.costs()
    owed = (*costs.cost.items(), *costs.cost_on_failure.items()) if costs else ()
    return all(usage.stats.undrained(pool) >= dice for pool, dice in owed)


class Playbook:
    """One fighter's options, with some dice drained."""

    def __init__(self, estimates: Estimates, stats: DeadRingerStats) -> None:
        self.estimates, self.stats, self.book = estimates, stats, stats.book
        self._skills: dict[DeadRingerStats, list[Option]] = {}
        self._healing: dict[DeadRingerStats, list[Option]] = {}
        self._ranked: dict[object, list[Option]] = {}

    def options(self, enemy: DeadRingerStats, weapons: tuple[Weapon, ...]) -> list[Option]:
        """`weapons` are the fighter's as they now are, since each use makes a mishap likelier."""
        key = (enemy, *[(each.uses, each.fault) for each in weapons])
        if key not in self._ranked:
            if enemy not in self._skills:
                self._skills[enemy] = [
                    each for each in self._skill_options(enemy) if each.worth >= LEAST_WORTH
                ]
            working = (*(each for each in weapons if not each.fault), attacks.bare_hands(self.book))
            found = [*(self._attack(each, enemy) for each in working), *self._skills[enemy]]
            self._ranked[key] = sorted(found, key=lambda each: -each.worth)
        return self._ranked[key]

    def _attack(self, weapon: Weapon, enemy: DeadRingerStats) -> Option:
        check = next(each for each in self.book.game.attack_checks if not each.against)
        use = SkillUse(attacks.attack_pool(self.book, weapon), check.key, True, weapon=weapon.id)
        worth = self.estimates.attack(self.stats, weapon, enemy["armor"])
        return Option(worth, use, (weapon.speed,), weapon, check=check)

    @cached_property
    def _starts(self) -> list[tuple[Skill, str, Check | None]]:
        known = (each for each in self.stats.known_skills if self.stats.holds(*each.only_when))
        return [
            (each, *pair) for each in known for pair in fight_skills.usable_checks(self.book, each).items()
        ]

    def _skill_options(self, enemy: DeadRingerStats) -> Iterator[Option]:
        for skill, key, check in self._starts:
            due, use = fight_skills.on_success(skill, check), start_of(self.stats, skill, key)
            effects = [each.lasting for each in due if each.lasting and not each.target]
            if any(CHOSEN_POOL in each.to for effect in effects for each in effect.adjusts):
                weapon = self.estimates.best_attack(self.stats, enemy)[1]
                use = use._replace(chosen_pool=attacks.attack_pool(self.book, weapon))
            # A consequence that asks whom it is for goes to the user only if there is no target.
            asks = frozenset(slug(each.ask) for each in due if each.ask)
            is_aimed = bool(check) and not asks and (skill.keeps_target or self._reads_a_target(skill, check))
            usage = Usage(self.stats, use._replace(situations=asks), [enemy] if is_aimed else [])
            if can_pay(usage) and not any(map(fight_skills.heals, due)):
                worth = self.estimates.skill(usage, skill, enemy)
                prepares = any(each.until == "attack" for each in effects)
                yield Option(worth, usage.use, (*usage.speeds(),), None, skill, check, is_aimed, prepares)

    def _reads_a_target(self, skill: Skill, check: Check | None) -> bool:
        is_on_target = any(each.target for each in (check.consequences if check else ()))
        read = formula.names(self.book.formula_of(skill, check.dc or 0)) if check else ()
        return bool(
            is_on_target or (check and check.against) or any(each.startswith(TARGET) for each in read)
        )

    def healing(self, enemy: DeadRingerStats) -> list[Option]:
        if enemy not in self._healing:
            worthwhile = (each for each in self._healing_options(enemy) if each.worth >= LEAST_WORTH)
            self._healing[enemy] = sorted(worthwhile, key=lambda each: -each.worth)
        return self._healing[enemy]

    def _healing_options(self, enemy: DeadRingerStats) -> Iterator[Option]:
        for skill, key, check in self._starts:
            if heals := [each for each in fight_skills.on_success(skill, check) if fight_skills.heals(each)]:
                asks = frozenset(slug(each.ask) for each in heals if each.ask)
                usage = Usage(self.stats, start_of(self.stats, skill, key), [self.stats])
                if can_pay(usage):
                    worth, use = (
                        self.estimates.skill(usage, skill, enemy),
                        usage.use._replace(situations=asks),
                    )
                    yield Option(worth, use, (*usage.speeds(),), None, skill, check)

    @cached_property
    def defences(self) -> list[tuple[Skill, float]]:
        """Each skill that can answer an attack, and the share of attacks that it stops. Softening is half."""
        found = []
        for skill in (each for each in self.stats.known_skills if each.defence):
            usage = Usage(self.stats, start_of(self.stats, skill, skill.checks[0].key), [self.stats])
            if can_pay(usage):
                chance = self.estimates.success(usage.attempt(skill.checks[0]))
                found.append((skill, chance if skill.defence == "avoids" else chance / 2))
        return found
