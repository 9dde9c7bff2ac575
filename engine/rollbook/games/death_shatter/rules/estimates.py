"""Rough guesses at what a move is worth, in points of Resolve. They choose moves and decide no result."""

from collections.abc import Mapping
from functools import lru_cache

from rollbook.games.death_shatter.model import Check, Consequence, DeathShatter, Skill
from rollbook.games.death_shatter.rules import attacks, fight_skills, pool_odds
from rollbook.games.death_shatter.rules.checks import Attempt, work_out
from rollbook.games.death_shatter.rules.consequences import ATTACK_FACTS, CHOSEN_POOL
from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import EVERY_POOL, DeadRingerStats
from rollbook.games.death_shatter.rules.usage import Usage
from rollbook.rules.content.formula import Layered, Values

# With no map, an area holds this many enemies and no allies.
ENEMIES_IN_AN_AREA = 2
# Fights are short, so an effect is counted for no more turns than this.
_MOST_TURNS = 3
_HELD_TURNS = 2
_ENERGY_WORTH = 1.5
_USUAL_MARGIN = 3
# What one point of a value is worth each turn: as a share of the fighter's own attack, as a share of the
# enemy's, and in plain points. On an enemy, a point taken away counts as one given.
_WORTH_ON_SELF = {
    **dict.fromkeys(("damage-doublings", "free-attacks"), (1.0, 0.0, 0.0)),
    **dict.fromkeys(("attack-dice", CHOSEN_POOL), (0.2, 0.0, 0.0)),
    **dict.fromkeys(("armor-value", "attack-penalty"), (0.0, 0.1, 0.0)),
    **dict.fromkeys(("damage-bonus", "damage-reduction", "damage-returned"), (0.0, 0.0, 0.5)),
    "no-actions": (-1.0, 0.0, 0.0),
    "roll-bonus": (0.07, 0.0, 0.0),
    "damage-halvings": (0.0, 0.5, 0.0),
}
_WORTH_ON_ENEMY = {
    **dict.fromkeys(("no-actions", "lost-turns"), (0.0, 1.0, 0.0)),
    "imposed-bad-luck": (0.0, 0.2, 0.0),
    "armor-value": (-0.1, 0.0, 0.0),
    EVERY_POOL: (0.0, -0.2, 0.0),
}
_WORTH_OF_A_REACTION_DIE = (0.0, 0.1, 0.0)
_MOST_REMEMBERED = 4_096


class Estimates:
    def __init__(self, book: DeathShatter) -> None:
        self.book, self._average_die = book, (book.number("die-sides") + 1) / 2
        self._reactions = fight_skills.reactions(book)
        self.chance = lru_cache(_MOST_REMEMBERED)(self._chance)

    def _chance(self, pool: Pool, goal: Pool | int, also_meets: int | None = None) -> float:
        """The chance of meeting a DC, or of beating another pool."""
        if isinstance(goal, int):
            return float(pool_odds.chance_to_meet(self.book, pool, goal))
        if also_meets is not None:
            return float(pool_odds.chance_to_beat_both(self.book, pool, goal, also_meets))
        return float(pool_odds.contest_chances(self.book, pool, goal)[0])

    def success(self, attempt: Attempt) -> float:
        if isinstance(attempt.opponent, Pool):
            return self.chance(attempt.pool, attempt.opponent)
        return self.chance(attempt.pool, attempt.dc or 0)

    def attack(self, stats: DeadRingerStats, weapon: Weapon, armor: int) -> float:
        book, complexity = self.book, attacks.complexity_of(self.book, weapon)
        damage = book.number(complexity.dice) * self._average_die * (_ENERGY_WORTH if weapon.energy else 1)
        mishap = (
            attacks.mishap_chance(book, weapon) / book.number("percentile-sides") if complexity.mishap else 0
        )
        hits = self.chance(stats.pool(attacks.attack_pool(book, weapon)), armor) * (1 - mishap)
        return damage * (hits - (mishap if complexity.mishap == "rupture" else 0))

    def best_attack(self, stats: DeadRingerStats, target: DeadRingerStats) -> tuple[float, Weapon]:
        weapons = (
            *(each for each in stats.character.weapons if not each.fault),
            attacks.bare_hands(self.book),
        )
        rated = ((self.attack(stats, each, target["armor"]), each) for each in weapons)
        return max(rated, key=lambda pair: pair[0])

    def skill(self, usage: Usage, skill: Skill, enemy: DeadRingerStats) -> float:
        attempt = usage.attempt(usage.check) if usage.check else None
        (mine, weapon), theirs = self.best_attack(usage.stats, enemy), self.best_attack(enemy, usage.stats)[0]
        worth = self._of_check(usage, skill, usage.check, (mine, theirs, 1.0))
        for each in fight_skills.repeated_harm(skill):
            worth += _HELD_TURNS * self._of_check(usage, skill, each, (mine, theirs, 1.0))
        costs = usage.costs()
        own_damage = (costs.damage if costs else 0) + (self._average_die if skill.rolled_damage_cost else 0)
        drain = self._of_drain(usage.stats, costs.cost if costs else {}, weapon, enemy, theirs)
        return (self.success(attempt) if attempt else 1) * worth - own_damage - drain

    def _of_drain(
        self,
        stats: DeadRingerStats,
        cost: Mapping[str, int],
        weapon: Weapon,
        enemy: DeadRingerStats,
        theirs: float,
    ) -> float:
        """What the dice that a skill costs would have done in the rest of the fight."""
        drained = {pool: stats.character.drained.get(pool, 0) + dice for pool, dice in cost.items()}
        after = stats.changed({"drained": {**stats.character.drained, **drained}})
        weaker = self.attack(stats, weapon, enemy["armor"]) - self.attack(after, weapon, enemy["armor"])
        # Only the better of two reactions is ever rolled.
        dice_before, dice_after = (max(map(each.dice, self._reactions), default=0) for each in (stats, after))
        slower = (dice_before - dice_after) * _WORTH_OF_A_REACTION_DIE[1] * theirs
        return _MOST_TURNS * (weaker + slower)

    def _of_check(self, usage: Usage, skill: Skill, check: Check | None, scale: tuple[float, ...]) -> float:
        total = round(pool_odds.pool_odds(self.book, usage.attempt(check).pool).mean) if check else 0
        results = {**dict.fromkeys(ATTACK_FACTS, 0), "attack-hit": 1, "rolled": 0, "margin": _USUAL_MARGIN}
        results["total"], worth = total, 0.0
        values = Layered(results, Layered(usage.values, usage.stats))
        for each in fight_skills.on_success(skill, check):
            if not work_out(self.book, skill, each.only_if, values):
                continue
            if each.roll is not None:
                results["rolled"] = round(work_out(self.book, skill, each.roll, values) * self._average_die)
            if each.harm is not None:
                worth += work_out(self.book, skill, each.harm, values) * (1 if each.target else -1)
            if fight_skills.heals(each):
                worth += work_out(self.book, skill, (each.change or {})["resolve"], values)
            worth += self._of_effect(skill, each, values, scale)
        return worth * (ENEMIES_IN_AN_AREA if check and check.aimed_at == "area" else 1)

    def _of_effect(self, skill: Skill, each: Consequence, values: Values, scale: tuple[float, ...]) -> float:
        if (lasting := each.lasting) is None:
            return 0
        book, worth = self.book, 0.0
        pools = dict.fromkeys(fight_skills.fighting_pools(book), _WORTH_ON_SELF["attack-dice"])
        pools |= dict.fromkeys(fight_skills.reactions(book), _WORTH_OF_A_REACTION_DIE)
        table = _WORTH_ON_ENEMY if each.target else {**pools, **_WORTH_ON_SELF}
        for adjustment in lasting.adjusts:
            if adjustment.ticked or adjustment.versus or not adjustment.ask:
                shares = (zip(table[key], scale, strict=True) for key in adjustment.to if key in table)
                for_each_point = max((sum(a * b for a, b in pairs) for pairs in shares), default=0, key=abs)
                worth += work_out(book, skill, adjustment.by, values) * for_each_point
        turns = _HELD_TURNS if skill.held else work_out(book, skill, lasting.turns, values)
        healing = work_out(book, skill, lasting.on_end.get("resolve"), values)
        return worth * max(1, min(_MOST_TURNS, turns)) + healing / 2
