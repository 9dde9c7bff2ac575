"""Chooses the weapon and the perks for a simulated member's next attack."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from rollbook.games.qstar.model.effects import ACTION_POINTS
from rollbook.games.qstar.rules import attack_setup, attacks, odds
from rollbook.games.qstar.rules.attacks import Attack, PerkBonus
from rollbook.games.qstar.rules.dice import Die
from rollbook.games.qstar.rules.rolls import Attempt
from rollbook.games.qstar.rules.state import Gear, Weapon
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.table import QStarSession
from rollbook.rules.mechanics import Modifier
from rollbook.rules.mechanics.sharing_stats import shared
from rollbook.rules.play import call
from rollbook.rules.simulation import Move

# What the attack form calls a weapon that is not a piece of gear.
_NOT_GEAR = "other"


class PlannedAttack(NamedTuple):
    move: Move
    is_melee: bool


class _Offence(NamedTuple):
    """What the attacker brings to an attack with the weapon at one place in their list."""

    place: int
    bonus: PerkBonus
    sides: int
    modifiers: tuple[Modifier, ...]


class _Defence(NamedTuple):
    """`neighbours` is what the target's own count of adjacent enemies becomes after a melee attack."""

    parry: int
    neighbours: int
    neighbours_if_shot: int
    # For each weapon skill, in the book's order.
    modifiers: tuple[tuple[Modifier, ...], ...]


class AttackChooser:
    """One member's, for many fights. Most turns meet a situation that an earlier one has met."""

    def __init__(self, session: QStarSession, key: str, seated: QStarStats) -> None:
        self._key, self._book = key, session.book
        self.weapons = _weapons_of(seated, session.table.weapons.get(key) or seated.character.weapons)
        self._offences: dict[Hashable, tuple[_Offence, ...]] = {}
        self._plans: dict[Hashable, PlannedAttack] = {}

    def offences(self, session: QStarSession) -> tuple[_Offence, ...]:
        """One for each weapon that the member can pay for now."""
        stats = session[self._key].stats
        known_as = stats.working, session.table.killer == self._key
        if known_as not in self._offences:
            found = (self._offence(session, stats, place) for place in range(len(self.weapons)))
            self._offences[known_as] = tuple(filter(None, found))
        return self._offences[known_as]

    def plan(self, session: QStarSession, target: str, enemies: int) -> PlannedAttack:
        """`enemies` is how many would stand next to the target of a melee attack."""
        situation = target, enemies, self.offences(session), _defence(session[target].stats, enemies)
        if not (plan := self._plans.get(situation)):
            plan = self._plans[situation] = self._best(session[self._key].stats, *situation)
        return plan

    def _offence(self, session: QStarSession, stats: QStarStats, place: int) -> _Offence | None:
        weapon = self.weapons[place][0]
        bonus = attack_setup.perk_bonus(
            stats,
            lambda perk: not attacks.perk_use_problems(session, self._key, perk),
            lambda perk: bool(perk.trigger),
            costs_apply=self._is_melee(weapon),
        )
        if not stats[weapon.skill] or bonus.cost_of(weapon) > stats[ACTION_POINTS]:
            return None
        return _Offence(place, bonus, stats[weapon.skill], unasked(stats.roll_modifiers(weapon.skill)))

    def _is_melee(self, weapon: Weapon) -> bool:
        return self._book.skills[weapon.skill].attacks == "parry"

    def _attack(self, offence: _Offence, defence: _Defence) -> Attack:
        book, (weapon, gear) = self._book, self.weapons[offence.place]
        attempt = Attempt(
            sides=offence.sides,
            modifiers=offence.modifiers + defence.modifiers[list(book.weapon_skills).index(weapon.skill)],
            difficulty=defence.parry if self._is_melee(weapon) else book.number("default-difficulty"),
            against_stat="parry" if self._is_melee(weapon) else "",
        )
        return Attack(weapon, attempt, offence.bonus, gear.name if gear else "")

    def _best(
        self, stats: QStarStats, target: str, enemies: int, offences: tuple[_Offence, ...], defence: _Defence
    ) -> PlannedAttack:
        best = max(offences, key=lambda each: _worth(self._attack(each, defence)))
        key, (weapon, gear), is_melee = (
            self._key,
            self.weapons[best.place],
            self._is_melee(self.weapons[best.place][0]),
        )
        args: dict[str, object] = {"member": key, "target": target, "skill": weapon.skill}
        if any(each.weapon and each.weapon.skill == weapon.skill for each in stats.carried_weapons):
            args["weapon"] = gear.id if gear else _NOT_GEAR
        if is_melee:
            args["enemies"] = enemies
        uses = [(key, f"skills/{weapon.skill}"), *((key, f"perks/{each}") for each in best.bonus.perks)]
        neighbours = defence.neighbours if is_melee else defence.neighbours_if_shot
        rule = call(attacks.make_attack, self._attack(best, defence), key, target, neighbours)
        return PlannedAttack(Move(rule, "attack", args.copy, key, uses), is_melee)


def unasked(modifiers: list[Modifier]) -> tuple[Modifier, ...]:
    """Those that need no switch."""
    return tuple(each for each in modifiers if not each.ask)


def _weapons_of(stats: QStarStats, typed: tuple[Weapon, ...]) -> list[tuple[Weapon, Gear | None]]:
    """The usable weapons that a member carries or has typed in. With none, the attack form's own start."""
    held: list[tuple[Weapon, Gear | None]] = [
        (each.weapon, each) for each in stats.carried_weapons if each.weapon
    ]
    held += [(each, None) for each in typed if each.skill in stats.book.weapon_skills]
    if not any(stats[weapon.skill] for weapon, _ in held):
        held = [(attacks.usual_weapon(stats.book, attack_setup.best_skill(stats)), None)]
    return [(weapon, gear) for weapon, gear in held if stats[weapon.skill]]


@shared
def _defence(defender: QStarStats, enemies: int) -> _Defence:
    crowded = attack_setup.surrounded(defender, enemies)
    return _Defence(
        attack_setup.parry_to_meet(crowded),
        crowded.character.adjacent_enemies,
        defender.character.adjacent_enemies,
        tuple(unasked(attack_setup.target_modifiers(defender, key)) for key in defender.book.weapon_skills),
    )


def _worth(attack: Attack) -> tuple[bool, float]:
    """A free attack comes first. After that it is the chance to hit, times the damage, for each point."""
    chance = _chance_to_hit(attack.attempt.die, attack.attempt.difficulty or 0)
    return not attack.cost, chance * attack.weapon.damage / max(1, attack.cost)


@lru_cache(maxsize=512)
def _chance_to_hit(die: Die, difficulty: int) -> float:
    return float(odds.chance_to_meet(die, difficulty))
