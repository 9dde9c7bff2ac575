"""One member attacks others or uses a skill on them: the actions, the reaction, and what it prompts."""

from collections.abc import Sequence

from rollbook.games.death_shatter.model import Check, DeathShatter, Skill
from rollbook.games.death_shatter.rules import attacks, later_consequences, objections
from rollbook.games.death_shatter.rules.rolling import Rolled
from rollbook.games.death_shatter.rules.skill_use import perform_use
from rollbook.games.death_shatter.rules.state import Streak, Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.rules.usage import SkillUse, Usage
from rollbook.rules.content import Limit
from rollbook.rules.mechanics import Effect, put
from rollbook.rules.mechanics.state import LARGEST_COUNT


def can_react(book: DeathShatter, check: Check, weapon: Weapon) -> bool:
    return weapon.range == "melee" or check.against not in book.game.melee_reactions


def least_disposition(book: DeathShatter, skill: Skill | None) -> int | None:
    """The disposition that a skill needs of its target, if it reads one."""
    asked = skill.inputs.get(book.game.disposition_input) if skill else None
    return asked.minimum if asked else None


def placed(session: DeathShatterSession, key: str, use: SkillUse, targets: Sequence[str]) -> SkillUse:
    """A use, with who makes it and against whom."""
    opponent, is_in_a_fight = targets[0] if targets else "", bool(session.table.order)
    if (use.member, use.opponent, use.is_in_a_fight) == (key, opponent, is_in_a_fight):
        return use
    return use._replace(member=key, opponent=opponent, is_in_a_fight=is_in_a_fight)


def stats_against(session: DeathShatterSession, key: str, targets: Sequence[str]) -> DeadRingerStats:
    """A member's stats, with the effects that allies share against the first target."""
    stats, lent = session[key].stats, [effect for _, effect in _shared_effects(session, key, targets)]
    return (
        stats.after(stats.character.with_fields(effects=(*stats.character.effects, *lent))) if lent else stats
    )


def _shared_effects(
    session: DeathShatterSession, key: str, targets: Sequence[str]
) -> list[tuple[str, Effect]]:
    return [
        (ally.member, effect)
        for ally in session.members_with("effects")
        for effect in ally.character.effects
        if effect.is_shared and effect.linked_to in targets[:1]
        if ally.member != key and session.are_allies(key, ally.member)
    ]


def dc_shift(session: DeathShatterSession, key: str, targets: Sequence[str]) -> int:
    """The labyrinth changes only what the Gang rolls, and not when they roll against each other."""
    is_against_it = not session.is_foe(key) and all(map(session.is_foe, targets[:1]))
    return session.table.labyrinth.dc_shift if session.table.labyrinth and is_against_it else 0


def use_on_members(
    session: DeathShatterSession, key: str, use: SkillUse, targets: Sequence[str], *, is_free: bool = False
) -> None:
    """The first of the targets resists, and spends an action to react."""
    user, others, use = session[key], [session[each] for each in targets], placed(session, key, use, targets)
    shared = _shared_effects(session, key, targets)
    usage = Usage(
        stats_against(session, key, targets) if shared else user.stats, use, [each.stats for each in others]
    )
    skill = usage.skill
    objections.check_use(user, usage, others)
    _spend_actions(session, usage, is_free=is_free)
    if targets:
        _meet_target(session, usage, targets)
    if skill and skill.held and (usage.is_fresh or (skill.keeps_target and usage.use.is_kept_up)):
        _release_earlier_targets(session, key, skill, targets)
    rolled = perform_use(user, usage, others)
    if (
        skill
        and skill.actions == "all"
        and usage.is_fresh
        and not is_free
        and skill.actions_on in (None, rolled.kind)
    ):
        session.spend_actions(key, ["flash"] * session.actions_left(key)[0])
    if usage.weapon and targets:
        for ally, effect in shared:
            if "attack" in effect.until and not usage.stats.is_waiting(effect, use.situations):
                session[ally].end_effect(effect.id)
        if use.is_in_a_fight:
            _prompt_target(session, usage, rolled)
    session.release_held_effects()


def _spend_actions(session: DeathShatterSession, usage: Usage, *, is_free: bool) -> None:
    key, skill, is_in_a_fight = usage.use.member, usage.skill, usage.use.is_in_a_fight
    session.spend_actions(key, [*([] if is_free else usage.speeds()), *usage.speeds_of_switches()])
    session.require_time_runs(key)
    if is_in_a_fight and usage.actionless_counter:
        session[key].count_use([Limit(per="turn")], usage.actionless_counter)
    session.require(not (skill and skill.speed == ("ritual",) and is_in_a_fight), "ritual-in-a-fight")


def _meet_target(session: DeathShatterSession, usage: Usage, targets: Sequence[str]) -> None:
    """Checks the first target's reaction and disposition, and remembers what the GM said of it."""
    book, use, check, target = session.book, usage.use, usage.check, session[targets[0]]
    if session.table.map and check and (usage.weapon or (check.feet is not None and check.aimed_at == "one")):
        feet = attacks.reach_of(usage.stats, usage.weapon) if usage.weapon else book.number(check.feet or 0)
        session[use.member].object_to(session.positions.range_problems(use.member, target.member, feet))
    reaction = book.skills.get(usage.reaction or use.defence)
    if reaction and reaction.reaction:
        session.spend_actions(target.member, ["flash"])
        target.require(not target.stats.is_down, "cannot-react")
        target.require_can_react()
        session.require_time_runs(target.member)
    if usage.defence and (costs := usage.defence.costs()):
        target.object_to(costs.objections(usage.defence.values, counts_turns=use.is_in_a_fight))
    if use.is_attack and check and usage.weapon:
        session.require(can_react(book, check, usage.weapon), "melee-reaction")
    elif not (check and check.aimed_at == "allies"):
        session.change(targets=put(session.table.targets, use.member, tuple(targets)))
    if usage.skill and (least := least_disposition(book, usage.skill)) is not None:
        score = target.stats["disposition"]
        target.require(score >= least, "disposition-too-low", usage.skill.address, least=least, score=score)
    if usage.weapon and use.cover != session.table.cover.get(target.member, 0):
        session.change(cover=put(session.table.cover, target.member, use.cover))
    if (
        use.their_armor is not None
        and target.stats.is_bare
        and use.their_armor != session.armor_of(target.member)
    ):
        bare = max(0, use.their_armor - target.stats["armor"])
        session.change(bare_armor=put(session.table.bare_armor, target.member, bare))


def _release_earlier_targets(
    session: DeathShatterSession, key: str, skill: Skill, targets: Sequence[str]
) -> None:
    """Using a held skill on another creature frees whomever it held before."""
    for other in session.members_with("effects"):
        if other.member not in targets:
            other.end_effects(lambda effect: effect.caused_by == key and effect.held_with == skill.address)


def _prompt_target(session: DeathShatterSession, usage: Usage, rolled: Rolled) -> None:
    key, target = usage.use.member, session[usage.use.opponent]
    last = session.table.streaks.get(key)
    before = last.attacks if last and last.target == target.member else 0
    streak = Streak(target=target.member, attacks=min(LARGEST_COUNT, before + 1))
    session.change(streaks={**session.table.streaks, key: streak})
    if target.stats.prompted_skills and not (target.stats.is_down or session.is_down(key)):
        avoided_with = (usage.reaction or usage.use.defence) if rolled.facts["attack-avoided"] else ""
        facts = {**rolled.facts, "attacks-in-a-row": streak.attacks}
        later_consequences.prompt_skills(target, session[key], facts, avoided_with)
