"""An attack from a sheet or at a table, and the perks that change it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from rollbook.games.qstar.model import Effect, Perk, QStar
from rollbook.games.qstar.model.effects import ATTACK_TARGETS, DAMAGE_DIE, FREE_ATTACK, MELEE_COST
from rollbook.games.qstar.rules import events
from rollbook.games.qstar.rules.checks import skill_problems
from rollbook.games.qstar.rules.dice import Die, roll_amount
from rollbook.games.qstar.rules.odds import chance_to_meet
from rollbook.games.qstar.rules.rolls import Attempt, extras, roll_attempt
from rollbook.games.qstar.rules.state import Weapon
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.table import QStarSession
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics import Problem, problem_unless, put
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.play import DiceRolled

# Past this many totals without a further wound, a formula is taken never to give one.
_FURTHEST_TOTAL = 200


@dataclass(frozen=True)
class PerkBonus:
    """What the `perks` in use do to one attack. `damage_name` is what the extra damage die is called."""

    perks: tuple[str, ...] = ()
    cost: int = 0
    is_free: bool = False
    damage_die: Die | None = None
    damage_name: str = ""

    def cost_of(self, weapon: Weapon) -> int:
        return 0 if self.is_free else max(0, weapon.cost + self.cost)

    def with_perk(self, stats: QStarStats, perk: Perk, effects: Sequence[Effect]) -> Self:
        """A second perk that would make the attack free is not used up."""
        if self.is_free and gives_free_attack(effects):
            return self
        bonus = replace(
            self, perks=(*self.perks, perk.id), is_free=self.is_free or gives_free_attack(effects)
        )
        for effect in effects:
            if MELEE_COST in effect.to:
                bonus = replace(bonus, cost=bonus.cost + stats.number(effect.by))
            if DAMAGE_DIE in effect.to:
                die = Die(stats.number(effect.by) or stats.book.sides(0))
                bonus = replace(bonus, damage_die=die, damage_name=effect.ask or perk.name)
        return bonus


@dataclass(frozen=True)
class Attack:
    """`gear_name` is empty unless the weapon is a piece of the attacker's gear."""

    weapon: Weapon
    attempt: Attempt
    bonus: PerkBonus
    gear_name: str = ""

    @cached_property
    def cost(self) -> int:
        return self.bonus.cost_of(self.weapon)

    def wounds(self, book: QStar, total: int) -> int:
        if total not in self._wounds:
            values = {"weapon": self.weapon.damage, "extras": extras(book, total)}
            self._wounds[total] = book.number("hit-wounds", values)
        return self._wounds[total]

    @cached_property
    def _wounds(self) -> dict[int, int]:
        """By the total. A simulation makes the same attack many times."""
        return {}


def gives_free_attack(effects: Iterable[Effect]) -> bool:
    return any(FREE_ATTACK in effect.to for effect in effects)


def attack_effects(stats: QStarStats, perk: Perk, *, costs_apply: bool) -> list[Effect]:
    """A perk's effects on an attack. Those on its cost apply only to a melee attack in a fight."""
    targets = set(ATTACK_TARGETS if costs_apply else [DAMAGE_DIE])
    return [each for each in perk.adjustments if targets.intersection(each.to) and stats.holds(*each.when)]


def perk_limits(stats: QStarStats, perk: Perk) -> list[Problem]:
    return limit_problems(stats, perk.use_limits, f"perks/{perk.id}")


def perk_use_problems(session: QStarSession, key: str, perk: Perk, target: str = "") -> list[Problem]:
    """Why a member cannot use a perk on their next attack. One that follows a kill needs another enemy."""
    address, is_due = f"perks/{perk.id}", not perk.trigger or session.table.killer == key
    return [
        *problem_unless(is_due, "needs-melee-kill", address),
        *problem_unless(
            not (perk.trigger and target and session.is_down(target)), "needs-another-enemy", address
        ),
        *perk_limits(session[key].stats, perk),
    ]


def known_weapons(session: QStarSession, key: str) -> tuple[Weapon, ...]:
    return session.table.weapons.get(key) or session[key].character.weapons


def usual_weapon(book: QStar, skill: str) -> Weapon:
    return Weapon(skill=skill, damage=book.number("usual-damage"), cost=book.number("usual-attack-cost"))


def attack_from_sheet(update: QStarUpdate, attack: Attack) -> None:
    """A sheet sees no enemies, so the player vouches for a kill or for an enemy who is leaving."""
    update.object_to(skill_problems(update.stats, attack.weapon.skill))
    update.pay_action_points(attack.cost)
    for perk in (update.book.perks[key] for key in attack.bonus.perks):
        update.object_to(perk_limits(update.stats, perk))
        update.count_use(perk.use_limits, perk.id)
    _roll_for_wounds(update, attack)
    if not attack.gear_name:
        update.change(weapons=_with_latest(attack.weapon, update.character.weapons))


def make_attack(session: QStarSession, attack: Attack, key: str, target_key: str, enemies: int) -> None:
    """`enemies` is how many stand next to the target of a melee attack."""
    book, bonus, target = session.book, attack.bonus, session[target_key]
    session.require_able(key, attack.weapon.skill)
    session.pay_for_action(key, attack.cost, is_reaction=bonus.is_free)
    for perk_id in bonus.perks:
        session[key].object_to(perk_use_problems(session, key, book.perks[perk_id], target_key))
        session[key].count_use(book.perks[perk_id].use_limits, perk_id)
    target.require(not target.stats["dead"], "target-dead")
    if session.table.leavers.get(key) == target_key:
        session.change(leavers=put(session.table.leavers, key, ""))
    elif session.table.map and key in (positions := session.positions):
        reach = positions.reach_of(key) if book.skills[attack.weapon.skill].attacks == "parry" else None
        session[key].object_to(positions.range_problems(key, target_key, reach))

    was_standing, skill = not target.stats.is_down, book.skills[attack.weapon.skill]
    if enemies != target.character.adjacent_enemies:
        target.change(adjacent_enemies=enemies)
    if (wounds := _roll_for_wounds(session[key], attack)) is not None:
        target.take_damage(wounds, skill.name)
    if not attack.gear_name:
        _remember_weapon(session, key, attack.weapon)
    session.change(killer="")
    if skill.attacks == "parry" and session.table.order and was_standing and target.stats.is_down:
        _reward_melee_kill(session, key)


def _roll_for_wounds(attacker: QStarUpdate, attack: Attack) -> int | None:
    """None for a miss."""
    weapon, bonus = attack.weapon, attack.bonus
    judged = roll_attempt(attacker, attack.attempt, "attack")
    if not judged.is_success:
        attacker.emit(events.AttackResolved(weapon.skill, None, weapon.damage))
        return None
    extra = 0
    if bonus.damage_die:
        roll = roll_amount(bonus.damage_die, attacker.dice("damage", is_follow_up=True))
        attacker.emit(DiceRolled("damage", roll.dice, roll.total, bonus.damage_name))
        extra = roll.total
    wounds = attack.wounds(attacker.book, judged.total) + extra
    attacker.emit(events.AttackResolved(weapon.skill, wounds, weapon.damage, bonus.damage_name, extra))
    return wounds


def _with_latest(weapon: Weapon, earlier: Iterable[Weapon]) -> tuple[Weapon, ...]:
    return (weapon, *(each for each in earlier if each.skill != weapon.skill))


def _remember_weapon(session: QStarSession, key: str, weapon: Weapon) -> None:
    weapons = _with_latest(weapon, known_weapons(session, key))
    if session.is_foe(key):
        if weapons != session[key].character.weapons:
            session[key].change(weapons=weapons)
    elif weapons != session.table.weapons.get(key):
        seated = {each: held for each, held in session.table.weapons.items() if each in session.table.members}
        session.change(weapons={**seated, key: weapons})


def _reward_melee_kill(session: QStarSession, key: str) -> None:
    session.change(killer=key)
    for perk in session[key].stats.active_perks:
        if perk.trigger == "melee-kill" and not perk_use_problems(session, key, perk):
            session[key].emit(events.PerkTriggered(perk.id, gives_free_attack(perk.adjustments)))
            if perk.consequences:
                session[key].apply_perk(perk)


def chance_to_incapacitate(attack: Attack, defender: QStarStats) -> Fraction:
    """Sums over each total that falls short by itself. From the first that does not, every hit is enough."""
    book, die, damage_die = defender.book, attack.attempt.die, attack.bonus.damage_die
    needed, lowest = min(defender.health, book.number("heavy-hit") + 1), attack.attempt.difficulty or 0
    chance = Fraction(0)
    for total in range(lowest, lowest + _FURTHEST_TOTAL):
        short = needed - attack.wounds(book, total)
        if short <= 0:
            return chance + chance_to_meet(die, total)
        if damage_die:
            exactly = chance_to_meet(die, total) - chance_to_meet(die, total + 1)
            # A damage die cannot fail critically, so it always makes up 1.
            chance += exactly * (chance_to_meet(damage_die, short) if short > 1 else 1)
    return chance
