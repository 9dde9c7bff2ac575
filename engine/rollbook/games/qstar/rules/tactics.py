"""How the simulator plays Q*. `views/tactics.py` says the same in words."""

from collections.abc import Mapping
from typing import cast

from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.model.effects import ACTION_POINTS
from rollbook.games.qstar.rules import attacks, events
from rollbook.games.qstar.rules.attack_choice import AttackChooser, unasked
from rollbook.games.qstar.rules.rolls import Attempt
from rollbook.games.qstar.rules.state import MOST_NEARBY
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.table import QStarSession
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.rules.mechanics import Stats, limits
from rollbook.rules.mechanics.sharing_stats import shared
from rollbook.rules.play import call
from rollbook.rules.simulation import Fight, Move, Tactician

# Something that costs no action points could otherwise be done for ever.
MOST_ACTIONS = 6

QStarFight = Fight[QStarSession]


def is_used_by_itself(perk: Perk) -> bool:
    """Whether a perk gives its holder something at will. Without a limit, only the GM knows how often."""
    is_limited = any(each.uses is not None and not each.per_target for each in perk.use_limits)
    gives = any(not each.target and (each.change or each.set or each.lasting) for each in perk.consequences)
    return gives and is_limited and not perk.trigger


class QStarTactician(Tactician[QStarSession]):
    session_type = QStarSession
    book: QStar

    def __init__(self, book: QStar) -> None:
        super().__init__(book)
        self._fighters: dict[tuple[str, Stats], _Fighter] = {}

    def take_turn(self, fight: QStarFight, key: str) -> None:
        if fight.session[key].stats["can-act"]:
            if (known_as := (key, fight.like(key))) not in self._fighters:
                self._fighters[known_as] = _Fighter(fight, key)
            self._fighters[known_as].take_turn(fight)

    def can_attack(self, fight: QStarFight, key: str) -> bool:
        return bool(_Fighter(fight, key).attacks.weapons)

    def supplies(self, stats: Stats) -> Mapping[str, int]:
        return _supplies(cast(QStarStats, stats))


class _Fighter:
    """One member's choices. `Fight.memory` holds whom each member last attacked in melee."""

    def __init__(self, fight: QStarFight, key: str) -> None:
        session, seated = fight.session, cast(QStarStats, fight.like(key))
        self.key, self.book, self.stance = key, session.book, fight.tactics_of(key).stance
        self.attacks = AttackChooser(session, key, seated)
        self.perks = list(filter(is_used_by_itself, seated.active_perks))
        # The best skill that heals, if it is above the lowest die.
        best = max(self.book.healing_skills, key=seated.__getitem__, default="")
        self.healing_skill = (
            best if best and seated[best] > self.book.sides(0) and self.stance != "reckless" else ""
        )

    def take_turn(self, fight: QStarFight) -> None:
        for perk in self.perks:
            self._use_perk(fight, perk)
        target, has_attacked = "", False
        for _ in range(MOST_ACTIONS):
            if fight.is_over:
                return
            may_attack = self.attacks.weapons and not (has_attacked and self.stance == "guarded")
            patient = self.healing_skill and self._patient(fight, is_idle=not may_attack)
            if patient and self._treat(fight, patient):
                continue
            if not (may_attack and self.attacks.offences(fight.session)):
                return
            if target not in fight.enemies(self.key):
                target = fight.target_for(self.key)
            if not self._attack(fight, target):
                return
            has_attacked = True

    def _attack(self, fight: QStarFight, target: str) -> bool:
        session, key, next_to = fight.session, self.key, fight.memory
        next_to[key] = ""
        crowd = list(map(next_to.get, fight.allies(key))).count(target)
        plan = self.attacks.plan(session, target, min(MOST_NEARBY, 1 + crowd))
        next_to[key] = target if plan.is_melee else ""
        if not fight.do(plan.move):
            return False
        for event in session.context.events if session.table.killer else ():
            if isinstance(event, events.PerkTriggered) and not event.gives_free_attack:
                fight.count_use(key, f"perks/{event.perk}")
        return True

    def _use_perk(self, fight: QStarFight, perk: Perk) -> None:
        stats, health = fight.session[self.key].stats, self.book.game.health
        heals = any(health in (each.change or each.set or ()) for each in perk.consequences)
        if not attacks.perk_limits(stats, perk) and (stats["under-half-health"] or not heals):
            rule = call(QStarSession.as_members, [self.key], call(QStarUpdate.use_perk, perk.id))
            args = {"member": self.key, "do": "use-perk", "perk": perk.id}
            fight.do(Move(rule, "as-member", args.copy, self.key, [(self.key, f"perks/{perk.id}")]))

    def _patient(self, fight: QStarFight, *, is_idle: bool) -> str:
        """An ally whom a plain success would get up. One who will not attack also treats the worst hurt."""
        session, standing = fight.session, fight.allies(self.key)
        least = self.book.number(self.book.skills[self.healing_skill].heals or 0, {"extras": 0})
        for key in session.table.members:
            is_fallen_ally = key not in standing and session.are_allies(key, self.key)
            if is_fallen_ally and least > max(0, -session[key].stats.health):
                return key
        hurt = [key for key in standing if session[key].stats["wounds"]] if is_idle else []
        return min(hurt, key=lambda key: session[key].stats.health, default="")

    def _treat(self, fight: QStarFight, patient: str) -> bool:
        book, key, stats, skill = self.book, self.key, fight.session[self.key].stats, self.healing_skill
        if (cost := book.number("usual-treatment-cost")) > stats[ACTION_POINTS]:
            return False
        attempt = Attempt(
            sides=stats.rolled_sides(skill),
            modifiers=unasked(stats.roll_modifiers(skill)),
            difficulty=book.number("default-difficulty"),
            heals=book.skills[skill].heals,
        )
        args = {"member": key, "target": patient} | ({"skill": skill} if len(book.healing_skills) > 1 else {})
        rule = call(QStarSession.treat, key, patient, skill, attempt, cost)
        return fight.do(Move(rule, "treat", args.copy, key, [(key, f"skills/{skill}")]))


@shared
def _supplies(stats: QStarStats) -> dict[str, int]:
    """The Acquisitions, and the uses of perks that do not come back during a fight."""
    left = {each.name: stats.amount_of(key) for key, each in stats.book.acquisitions.items()}
    for perk in stats.active_perks:
        for limit in (each for each in perk.use_limits if each.per not in ("turn", limits.COOLDOWN)):
            left[perk.name] = limits.uses_left(stats, limit, perk.id)
    return left


TACTICIAN = QStarTactician
