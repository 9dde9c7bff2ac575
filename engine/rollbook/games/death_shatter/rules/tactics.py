"""Chooses the moves of a simulated Death:Shatter fight. `views/tactics.py` says the same in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from rollbook.games.death_shatter.model import Check, DeathShatter, Skill
from rollbook.games.death_shatter.rules import fight_skills, healing_tactics, karma_tactics, table_actions
from rollbook.games.death_shatter.rules.estimates import ENEMIES_IN_AN_AREA, Estimates
from rollbook.games.death_shatter.rules.playbooks import Option, Playbook, can_pay, start_of
from rollbook.games.death_shatter.rules.rolling import Roll
from rollbook.games.death_shatter.rules.simulated_moves import move_of
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats, situation_id
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.rules.usage import SkillUse, Usage
from rollbook.rules.mechanics import Stats
from rollbook.rules.play.commands import Update
from rollbook.rules.simulation import Fight, Tactician

DeathShatterFight = Fight[DeathShatterSession]

_MOST_MOVES_IN_A_TURN = 8
# How much a reaction must lower the chance of being hit. One that drains dice must lower it twice as much.
_LEAST_GAIN = 0.05


class DeathShatterTactician(Tactician[DeathShatterSession]):
    session_type = DeathShatterSession
    book: DeathShatter

    def __init__(self, book: DeathShatter) -> None:
        super().__init__(book)
        self._estimates = Estimates(book)
        self._reactions = fight_skills.reactions(book)
        self._playbooks: dict[object, Playbook] = {}

    def supplies(self, stats: Stats) -> Mapping[str, int]:
        own = cast(DeadRingerStats, stats)
        found: Counter[str] = Counter()
        for key, dice in own.character.drained.items():
            found[self.book.name_at(self.book.pool_address(key))] -= dice
        for gear in own.character.gear:
            found[gear.name] += gear.count
        return found

    def rerolls(self, fight: DeathShatterFight, update: Update, roll: object) -> Iterator[int]:
        return karma_tactics.rerolls(cast(Roll, roll))

    def _playbook(self, fight: DeathShatterFight, key: str) -> Playbook:
        start, drained = cast(DeadRingerStats, fight.like(key)), fight.session[key].character.drained
        mark = (start, *drained.items())
        if mark not in self._playbooks:
            stats = start.after(start.character.with_fields(drained=drained))
            self._playbooks[mark] = Playbook(self._estimates, stats)
        return self._playbooks[mark]

    # A turn.

    def take_turn(self, fight: DeathShatterFight, key: str) -> None:
        session, update = fight.session, fight.session[key]
        if update.stats.is_down:
            return
        self._keep_up(fight, key)
        if not (fight.is_over or update.stats.is_down):
            healing_tactics.heal(fight, key, self._playbook(fight, key))
        target, is_guarded = "", fight.tactics_of(key).stance == "guarded"
        tried: list[object] = []
        for _ in range(_MOST_MOVES_IN_A_TURN):
            if fight.is_over or update.stats.is_down or update.stats.cause_of("no-actions"):
                return
            left, focus = session.actions_left(key)
            is_free = bool(update.stats.cause_of("free-attacks"))
            if not (left or is_free):
                return
            if target not in fight.enemies(key):
                target = self._target(fight, key)
            option = self._choose(fight, key, target, (left, focus), tried, prepares=not is_guarded)
            if option is None:
                return
            if not self._make(fight, key, option, target) or option.skill:
                tried.append(option.skill or option.use.weapon)
            elif is_guarded:
                return

    def _target(self, fight: DeathShatterFight, key: str) -> str:
        """One who may attack only whoever has hypnotized them does so."""
        for effect in fight.session[key].character.effects:
            if effect.linked_to in fight.enemies(key) and any(
                "no-attacks" in each.to for each in effect.changes
            ):
                return effect.linked_to
        return fight.target_for(key)

    def _choose(
        self,
        fight: DeathShatterFight,
        key: str,
        target: str,
        actions: tuple[int, int],
        tried: Sequence[object],
        *,
        prepares: bool,
    ) -> Option | None:
        """The best option that the actions left allow. One that prepares an attack comes before it."""
        stats, (left, focus) = fight.session[key].stats, actions
        enemy = cast(DeadRingerStats, fight.like(target))
        is_free = bool(stats.cause_of("free-attacks"))
        possible = [
            each
            for each in self._playbook(fight, key).options(enemy, stats.character.weapons)
            if (is_free and each.weapon)
            or (len(each.speeds) <= left and (focus or "focus" not in each.speeds))
            if (each.skill or each.use.weapon) not in tried
            if not (each.skill and _is_running(stats, each.skill))
        ]
        best = next((each for each in possible if not each.prepares), None)
        if best and best.weapon and prepares and left > 1:
            second = next((each for each in possible if each.speeds == ("flash",)), None)
            return second if second and second.prepares else best
        return best

    def _make(self, fight: DeathShatterFight, key: str, option: Option, target: str) -> bool:
        use, check = option.use, option.check
        if check and check.aimed_at != "one":
            return fight.do(move_of(fight.session, key, use, self._reached(fight, key, check, target)))
        if not option.is_aimed:
            return fight.do(move_of(fight.session, key, use, ()))
        stats, weapon = fight.session[key].stats, option.weapon
        if weapon and weapon.range != "melee" and fight_skills.RANGED_REROLLS in stats.adjusted:
            use = self._with_ranged_rerolls(fight, key, use)
        checks = option.skill.checks if option.skill else self.book.game.attack_checks
        return self._strike(fight, key, use, checks, weapon, target)

    def _with_ranged_rerolls(self, fight: DeathShatterFight, key: str, use: SkillUse) -> SkillUse:
        if fight.session.actions_left(key)[0] < 2 or fight.tactics_of(key).stance == "guarded":
            return use
        offered = fight.session[key].stats.situational(fight_skills.RANGED_REROLLS)
        return use._replace(
            situations=frozenset(situation_id(each, fight_skills.RANGED_REROLLS) for each in offered)
        )

    def _reached(self, fight: DeathShatterFight, key: str, check: Check, target: str) -> tuple[str, ...]:
        session = fight.session
        if check.aimed_at == "allies":
            return tuple(each for each in session.lined_up(but=key) if each in fight.allies(key))
        enemies = fight.enemies(key)
        inside = [*enemies[enemies.index(target) :], *enemies][: min(len(enemies), ENEMIES_IN_AN_AREA)]
        return tuple(sorted(inside, key=session.table.order.index))

    # What goes on from turn to turn.

    def _keep_up(self, fight: DeathShatterFight, key: str) -> None:
        """Makes the rolls that running effects call for as a member's turn starts."""
        session = fight.session
        for holder in session.members_with("effects"):
            for effect in holder.character.effects:
                skill = self.book.skills.get(effect.source.removeprefix("skills/")) if effect.source else None
                is_due = skill and (
                    holder.member == key or (skill.maintained_on == "both-turns" and effect.linked_to == key)
                )
                if skill and is_due and not (fight.is_over or holder.stats.is_down):
                    self._roll_again(fight, holder.member, skill, effect.upkeep_rolls, effect.linked_to)

    def _roll_again(
        self, fight: DeathShatterFight, key: str, skill: Skill, rolls: int, linked_to: str
    ) -> None:
        session, update = fight.session, fight.session[key]
        opening = next(iter(fight_skills.usable_checks(self.book, skill)), None) if rolls else None
        if opening and skill.checks:
            use = start_of(update.stats, skill, opening)._replace(is_kept_up=True)
            use = use._replace(inputs={**use.inputs, **({skill.counts: rolls} if skill.counts else {})})
            fight.do(move_of(session, key, use, (linked_to,) if linked_to else ()))
        for check in fight_skills.repeated_harm(skill):
            if not (fight.is_over or update.stats.is_down):
                reached = self._reached(fight, key, check, fight.target_for(key))
                targets = reached if check.aimed_at == "area" else reached[:1]
                fight.do(move_of(session, key, start_of(update.stats, skill, check.key), targets))

    # Being attacked.

    def _strike(
        self,
        fight: DeathShatterFight,
        key: str,
        use: SkillUse,
        checks: Sequence[Check],
        weapon: Weapon | None,
        target: str,
    ) -> bool:
        """The target defends as well as it can, and then strikes back if a skill of its own offers that."""
        session, defender = fight.session, fight.session[target]
        armor = session.armor_of(target) if weapon else None
        check, defence = self._defence(fight, key, use, checks, weapon, target)
        if not fight.do(
            move_of(session, key, use, (target,), check=check, defence=defence, their_armor=armor)
        ):
            return False
        for offer in defender.character.effects:
            if offer.charges and offer.linked_to == key and offer.source and not offer.origin:
                self._strike_back(fight, target, self.book.skills[offer.source.removeprefix("skills/")], key)
        return True

    def _strike_back(self, fight: DeathShatterFight, key: str, skill: Skill, target: str) -> None:
        stats, enemy = fight.session[key].stats, fight.session[target].stats
        check = next((each for each in skill.checks if each.strikes and not each.against), None)
        if check and not (stats.is_down or enemy.is_down):
            weapon = self._estimates.best_attack(stats, enemy)[1]
            use = start_of(stats, skill, check.key)._replace(weapon=weapon.id)
            if can_pay(Usage(stats, use, [enemy])):
                self._strike(fight, key, use, skill.checks, weapon, target)

    def _defence(
        self,
        fight: DeathShatterFight,
        key: str,
        use: SkillUse,
        checks: Sequence[Check],
        weapon: Weapon | None,
        target: str,
    ) -> tuple[str, str]:
        """The check and the defending skill that leave the attacker the least chance."""
        session, best = fight.session, (use.check, "")
        stats = session[target].stats
        if fight.tactics_of(target).stance == "reckless" or not session.actions_left(target)[0]:
            return best
        answers = [each for each in checks if each.against in self._reactions]
        if not answers or stats.cause_of("no-actions") or stats.cause_of("no-reactions"):
            return best
        pool, armor = session[key].stats.pool(use.pool), session.armor_of(target) if weapon else 0
        also_meets = armor if weapon and stats.setting("reacting") == "higher" else None
        unopposed = self._estimates.chance(pool, armor)
        least = unopposed - _LEAST_GAIN
        for check in answers:
            reaction = stats.pool(str(check.against))
            if reaction.dice and (not weapon or table_actions.can_react(self.book, check, weapon)):
                chance = self._estimates.chance(pool, reaction, also_meets)
                # A Parry may open a counter-attack, so the later reaction wins a tie if the target has one.
                if chance < least or (chance == least and stats.prompted_skills):
                    least, best = chance, (check.key, "")
        for skill, stopped in self._playbook(fight, target).defences:
            if (weapon or skill.defence == "avoids") and unopposed * (1 - stopped) + _LEAST_GAIN < least:
                least, best = unopposed * (1 - stopped), (use.check, skill.id)
        return best


def _is_running(stats: DeadRingerStats, skill: Skill) -> bool:
    """A second held focus would end the first."""
    return any(
        each.source == skill.address or (skill.held and each.upkeep_rolls) for each in stats.character.effects
    )


TACTICIAN = DeathShatterTactician
