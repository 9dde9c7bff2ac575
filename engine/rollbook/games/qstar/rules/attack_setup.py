"""What goes into an attack before it is rolled. The forms and the simulator both set one up with these."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from rollbook.games.qstar.model import Condition, Effect, Perk
from rollbook.games.qstar.rules.attacks import PerkBonus, attack_effects, gives_free_attack
from rollbook.games.qstar.rules.dice import modifiers_from
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.rules.mechanics import Modifier


def best_skill(stats: QStarStats) -> str:
    """Between equal dice, it is melee for the armed, and otherwise the game's usual gun."""
    skills, gun = stats.book.weapon_skills, stats.book.game.usual_gun
    return max(
        skills, key=lambda key: (stats[key], (skills[key].attacks == "parry") == stats["armed"], key == gun)
    )


def target_modifiers(
    defender: QStarStats, skill: str, name_of: Callable[[Condition], str] = attrgetter("name")
) -> list[Modifier]:
    """What the target's conditions, such as Prone, do to an attack with this skill."""
    book, found = defender.book, []
    for condition in defender.conditions.values():
        effects = (each for each in condition.attackers if defender.holds(*each.when))
        found += modifiers_from(book, effects, book.roll_targets(skill), name_of(condition))
    return found


def surrounded(defender: QStarStats, enemies: int) -> QStarStats:
    """The target of a melee attack, with so many enemies next to it."""
    if enemies == max(1, defender.character.adjacent_enemies):
        return defender
    return defender.after(defender.character.with_fields(adjacent_enemies=enemies))


def parry_to_meet(defender: QStarStats) -> int:
    return 0 if defender.is_down else defender["parry"]


def perk_bonus(
    stats: QStarStats,
    is_legal: Callable[[Perk], bool],
    is_likely_free: Callable[[Perk], bool],
    switch: Callable[[Perk, str, bool], bool] = lambda _perk, _ask, start: start,
    *,
    costs_apply: bool,
) -> PerkBonus:
    """`switch` answers a perk's question. It is told whether the perk is likely meant."""
    bonus = PerkBonus()

    def starts_on(perk: Perk, effects: Sequence[Effect]) -> bool:
        is_likely = stats.holds(effects[0].starts_on)
        if gives_free_attack(effects):
            is_likely = not bonus.is_free and (is_likely or is_likely_free(perk))
        return is_likely and is_legal(perk)

    for perk in stats.active_perks:
        if effects := attack_effects(stats, perk, costs_apply=costs_apply):
            ask = effects[0].ask
            if switch(perk, ask, starts_on(perk, effects)) if ask else is_legal(perk):
                bonus = bonus.with_perk(stats, perk, effects)
    return bonus
