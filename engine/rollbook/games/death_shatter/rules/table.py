"""A Death:Shatter fight: initiative, the actions in a turn, and one member acting on others."""

from collections.abc import Sequence

from rollbook.games.death_shatter.model import Check, DeathShatter, Skill
from rollbook.games.death_shatter.rules import labyrinths
from rollbook.games.death_shatter.rules.pool import roll_pool
from rollbook.games.death_shatter.rules.skill_use import SkillUse, Usage, check_use, perform_use
from rollbook.games.death_shatter.rules.state import ActionSpeed, Campaign, Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.mechanics import put
from rollbook.rules.play import InitiativeRoll, TableSession
from rollbook.rules.play.members import Encoded


class DeathShatterSession(TableSession[DeadRingerUpdate]):
    table_type, stats_type, update_type = Campaign, DeadRingerStats, DeadRingerUpdate
    book: DeathShatter
    table: Campaign

    def update_for(self, encoded: Encoded, key: str = "") -> DeadRingerUpdate:
        update = super().update_for(encoded, key)
        update.energy_cap = self.table.fire_cap
        return update

    def roll_initiative(self, key: str) -> InitiativeRoll | None:
        pool = self[key].stats.pool(self.book.game.initiative_pool)
        rolled = roll_pool(self.book, pool, self[key].dice("initiative"))
        return InitiativeRoll(tuple(die.face for die in rolled.dice), rolled.total) if pool.dice else None

    def reset_for_fight(self) -> None:
        super().reset_for_fight()
        self.change(spent={}, targets={})

    def start_turn(self, key: str) -> None:
        super().start_turn(key)
        self.change(spent=put(self.table.spent, key, ()))

    def end_fight(self) -> None:
        super().end_fight()
        labyrinths.after_fight(self)

    def unseat(self, *keys: str) -> None:
        labyrinths.keep_loot(self, keys)
        super().unseat(*keys)

    def is_away(self, key: str) -> bool:
        return super().is_away(key) or bool(self[key].stats["in-great-cave"])

    def actions_left(self, key: str) -> tuple[int, int]:
        """In all, and how many of those may be focus actions."""
        spent = self.table.spent.get(key, ())
        left = max(0, self[key].stats["actions"] - len(spent))
        return left, min(left, max(0, self.book.number("focus-actions-per-turn") - spent.count("focus")))

    def spend_actions(self, key: str, speeds: Sequence[ActionSpeed]) -> None:
        """Actions are counted only in a fight. They come back as the member's own turn starts."""
        lacking = ""
        for speed in speeds if self.table.order else ():
            if self.actions_left(key)[speed == "focus"]:
                self.change(spent={**self.table.spent, key: (*self.table.spent.get(key, ()), speed)})
            else:
                lacking = speed
        self[key].require(not lacking, "no-action-left", speed=lacking)

    def take_other_action(self, key: str, speed: ActionSpeed) -> None:
        self.spend_actions(key, [speed])
        self.require(self.table.order, "no-fight")


def speeds_of(usage: Usage) -> list[ActionSpeed]:
    """The actions that a use takes. A ritual takes the whole turn, if the GM allows it in a fight."""
    skill = usage.skill
    if usage.use.is_attack and usage.weapon:
        return [usage.weapon.speed]
    if skill is None or skill.actions == "none" or not usage.is_fresh:
        return []
    if skill.actions == "all" or skill.speed == ("ritual",):
        return ["focus", "flash"]
    return ["focus"] if "focus" in skill.speed else ["flash"] if "flash" in skill.speed else []


def can_react(book: DeathShatter, check: Check, weapon: Weapon) -> bool:
    return weapon.range == "melee" or check.against not in book.game.melee_reactions


def least_disposition(book: DeathShatter, skill: Skill | None) -> int | None:
    """The disposition that a skill needs of its target, if it reads one."""
    asked = skill.inputs.get(book.game.disposition_input) if skill else None
    return asked.minimum if asked else None


def use_on_members(
    session: DeathShatterSession, key: str, use: SkillUse, targets: Sequence[str], *, is_free: bool = False
) -> None:
    """A member attacks or uses a skill. The first of the targets resists, and spends an action to react."""
    book, user = session.book, session[key]
    usage = Usage(user.stats, use, [session[each].stats for each in targets])
    skill, check, target = usage.skill, usage.check, usage.target
    check_use(user, usage)
    session.spend_actions(key, [] if is_free else speeds_of(usage))
    session.require(not (skill and skill.speed == ("ritual",) and session.table.order), "ritual-in-a-fight")
    if usage.reaction in book.skills and book.skills[usage.reaction].reaction:
        session.spend_actions(targets[0], ["flash"])
        session[targets[0]].require(not session.is_down(targets[0]), "cannot-react")
    if use.is_attack and check and usage.weapon:
        session.require(can_react(book, check, usage.weapon), "melee-reaction")
    elif not (check and check.aimed_at == "allies") and targets:
        session.change(targets=put(session.table.targets, key, tuple(targets)))
    if skill and target and (least := least_disposition(book, skill)) is not None:
        score = target["disposition"]
        session[targets[0]].require(
            score >= least, "disposition-too-low", skill.address, least=least, score=score
        )
    if target and use.their_armor is not None and not target.character.worn:
        session.change(
            bare_armor=put(session.table.bare_armor, targets[0], max(0, use.their_armor - target["armor"]))
        )
    perform_use(user, usage, [session[each] for each in targets])
    session.release_held_effects()
