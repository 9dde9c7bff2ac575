"""How the simulator plays Q*. `views/tactics.py` says the same in words."""

from collections.abc import Mapping
from functools import lru_cache
from typing import cast

from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.model.effects import ACTION_POINTS
from rollbook.games.qstar.rules import attack_setup, attacks, events, odds
from rollbook.games.qstar.rules.attacks import Attack
from rollbook.games.qstar.rules.dice import Die
from rollbook.games.qstar.rules.rolls import Attempt
from rollbook.games.qstar.rules.state import MOST_NEARBY, Gear, Weapon
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.table import QStarSession
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics import Modifier, Stats, limits
from rollbook.rules.play import call
from rollbook.rules.simulation import Fight, Move, Tactician

# Something that costs no action points could otherwise be done for ever.
MOST_ACTIONS = 6
# What the attack form calls a weapon that is not a piece of gear.
_NOT_GEAR = "other"

QStarFight = Fight[QStarSession]


def is_used_by_itself(perk: Perk) -> bool:
    """Whether a perk gives its holder something at will. Without a limit, only the GM knows how often."""
    is_limited = any(each.uses is not None and not each.per_target for each in perk.use_limits)
    gives = any(not each.target and (each.change or each.set or each.lasting) for each in perk.consequences)
    return gives and is_limited and not perk.trigger


class QStarTactician(Tactician[QStarSession]):
    session_type = QStarSession
    book: QStar

    def take_turn(self, fight: QStarFight, key: str) -> None:
        update = fight.session[key]
        if not update.stats["can-act"]:
            return
        if key not in fight.memory:
            fight.memory[key] = _Fighter(fight, key)
        cast("_Fighter", fight.memory[key]).take_turn(fight)

    def supplies(self, stats: Stats) -> Mapping[str, int]:
        """The Acquisitions, and the uses of perks that do not come back during a fight."""
        left = {each.name: stats.amount_of(key) for key, each in self.book.acquisitions.items()}
        for perk in cast("QStarStats", stats).active_perks:
            for limit in (each for each in perk.use_limits if each.per not in ("turn", limits.COOLDOWN)):
                left[perk.name] = limits.uses_left(stats, limit, perk.id)
        return left


class _Fighter:
    """One member's choices during one fight."""

    def __init__(self, fight: QStarFight, key: str) -> None:
        session = fight.session
        self.key, self.update, self.book = key, session[key], session.book
        self.stance, self.weapons = fight.tactics_of(key).stance, _weapons_of(session, key)
        self.side = [each for each in session.table.members if session.are_allies(key, each)]
        self.perks = list(filter(is_used_by_itself, self.update.stats.active_perks))
        # Whom the member last attacked in melee, and so stands next to.
        self.next_to = ""

    def take_turn(self, fight: QStarFight) -> None:
        for perk in self.perks:
            self._use_perk(fight, perk)
        target, has_attacked = "", False
        for _ in range(MOST_ACTIONS):
            if fight.is_over:
                return
            may_attack = self.weapons and not (has_attacked and self.stance == "guarded")
            if (patient := self._patient(fight, is_idle=not may_attack)) and self._treat(fight, patient):
                continue
            if target not in fight.enemies(self.key):
                target = fight.target_for(self.key)
            if not (may_attack and self._attack(fight, target)):
                return
            has_attacked = True

    def _use_perk(self, fight: QStarFight, perk: Perk) -> None:
        stats, health = self.update.stats, self.book.game.health
        heals = any(health in (each.change or each.set or ()) for each in perk.consequences)
        if not attacks.perk_limits(stats, perk) and (stats["under-half-health"] or not heals):
            rule = call(QStarSession.as_members, [self.key], call(QStarUpdate.use_perk, perk.id))
            args = {"member": self.key, "do": "use-perk", "perk": perk.id}
            fight.do(Move(rule, "as-member", args.copy, self.key, [(self.key, f"perks/{perk.id}")]))

    # Treatment.

    def _patient(self, fight: QStarFight, *, is_idle: bool) -> str:
        """An ally whom a plain success would get up. One who will not attack also treats the worst hurt."""
        session, standing = fight.session, fight.allies(self.key)
        if self.stance == "reckless" or not (is_idle or len(standing) < len(self.side)):
            return ""
        if not (skill := self._healing_skill()):
            return ""
        least = self.book.number(self.book.skills[skill].heals or 0, {"extras": 0})
        for key in self.side:
            if key not in standing and least > max(0, -session[key].stats.health):
                return key
        hurt = (key for key in standing if is_idle and session[key].stats["wounds"])
        return min(hurt, key=lambda key: session[key].stats.health, default="")

    def _healing_skill(self) -> str:
        """The best skill that heals, if it is above the lowest die."""
        stats = self.update.stats
        best = max(self.book.healing_skills, key=stats.__getitem__, default="")
        return best if best and stats[best] > self.book.sides(0) else ""

    def _treat(self, fight: QStarFight, patient: str) -> bool:
        book, key, stats, skill = self.book, self.key, self.update.stats, self._healing_skill()
        if (cost := book.number("usual-treatment-cost")) > stats[ACTION_POINTS]:
            return False
        attempt = Attempt(
            sides=stats.rolled_sides(skill),
            modifiers=_unasked(stats.roll_modifiers(skill)),
            difficulty=book.number("default-difficulty"),
            heals=book.skills[skill].heals,
        )
        args = {"member": key, "target": patient} | ({"skill": skill} if len(book.healing_skills) > 1 else {})
        rule = call(QStarSession.treat, key, patient, skill, attempt, cost)
        return fight.do(Move(rule, "treat", args.copy, key, [(key, f"skills/{skill}")]))

    # Attacks.

    def _attack(self, fight: QStarFight, target: str) -> bool:
        session, key, stats = fight.session, self.key, self.update.stats
        others = (cast(_Fighter | None, fight.memory.get(each)) for each in fight.allies(key) if each != key)
        enemies = min(MOST_NEARBY, 1 + sum(each.next_to == target for each in others if each))
        options = []
        for weapon, gear in self.weapons:
            is_melee = self.book.skills[weapon.skill].attacks == "parry"
            bonus = attack_setup.perk_bonus(
                stats,
                lambda perk: not attacks.perk_use_problems(session, key, perk, target),
                lambda perk: bool(perk.trigger),
                costs_apply=is_melee,
            )
            if stats[weapon.skill] and bonus.cost_of(weapon) <= stats[ACTION_POINTS]:
                defender = session[target].stats
                defender = attack_setup.surrounded(defender, enemies) if is_melee else defender
                attack = Attack(
                    weapon, _attempt(stats, defender, weapon.skill), bonus, gear.name if gear else ""
                )
                options.append((attack, gear, defender))
        if not options:
            return False
        attack, gear, defender = (
            options[0] if len(options) == 1 else max(options, key=lambda each: _worth(each[0]))
        )
        skill, is_melee = attack.weapon.skill, bool(attack.attempt.against_stat)

        def args() -> dict[str, object]:
            has_choice = any(each.weapon and each.weapon.skill == skill for each in stats.carried_weapons)
            chosen = {"weapon": gear.id if gear else _NOT_GEAR} if has_choice else {}
            return {"member": key, "target": target, "skill": skill, **chosen} | (
                {"enemies": enemies} if is_melee else {}
            )

        uses = [(key, f"skills/{skill}"), *((key, f"perks/{each}") for each in attack.bonus.perks)]
        rule = call(attacks.make_attack, attack, key, target, defender.character.adjacent_enemies)
        self.next_to = target if is_melee else ""
        if not fight.do(Move(rule, "attack", args, key, uses)):
            return False
        for event in session.context.events:
            if isinstance(event, events.PerkTriggered) and not event.gives_free_attack:
                fight.count_use(key, f"perks/{event.perk}")
        return True


def _weapons_of(session: QStarSession, key: str) -> list[tuple[Weapon, Gear | None]]:
    """The usable weapons that a member carries or has typed in. With none, the attack form's own start."""
    stats, book = session[key].stats, session.book
    held: list[tuple[Weapon, Gear | None]] = [
        (each.weapon, each) for each in stats.carried_weapons if each.weapon
    ]
    held += [(each, None) for each in attacks.known_weapons(session, key) if each.skill in book.weapon_skills]
    if not any(stats[weapon.skill] for weapon, _ in held):
        held = [(attacks.usual_weapon(book, attack_setup.best_skill(stats)), None)]
    return [(weapon, gear) for weapon, gear in held if stats[weapon.skill]]


def _unasked(modifiers: list[Modifier]) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if not each.ask)


def _attempt(attacker: QStarStats, defender: QStarStats, skill: str) -> Attempt:
    book = attacker.book
    is_melee = book.skills[skill].attacks == "parry"
    return Attempt(
        sides=attacker.rolled_sides(skill),
        modifiers=_unasked(
            [*attacker.roll_modifiers(skill), *attack_setup.target_modifiers(defender, skill)]
        ),
        difficulty=attack_setup.parry_to_meet(defender) if is_melee else book.number("default-difficulty"),
        against_stat="parry" if is_melee else "",
    )


def _worth(attack: Attack) -> tuple[bool, float]:
    """A free attack comes first. After that it is the chance to hit, times the damage, for each point."""
    chance = _chance_to_hit(attack.attempt.die, attack.attempt.difficulty or 0)
    return not attack.cost, chance * attack.weapon.damage / max(1, attack.cost)


@lru_cache(maxsize=512)
def _chance_to_hit(die: Die, difficulty: int) -> float:
    return float(odds.chance_to_meet(die, difficulty))


TACTICIAN = QStarTactician
